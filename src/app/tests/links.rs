//! A setter's link is checked before it is played.

use egui::Key;
use engine::board::Rule;

use super::Window;
use crate::app::views::ScreenName;

const LINES: &str = include_str!("../../../tests/fixtures/formats/setters/lines.txt");
const LACKING: &str = include_str!("../../../tests/fixtures/formats/setters/entropic.txt");

fn checking(link: &str) -> Window {
    let mut window = Window::fresh(None);
    window.paste(link);
    window.expect("Check the rules");
    window
}

#[test]
fn a_reading_stands_beside_the_setters_words_and_is_played_as_it_is() {
    let mut window = checking(LINES);
    window.expect("Purple lines are renbans.");
    window.expect("As read, it has exactly one solution.");
    let read = window.clues();
    window.keys(&[Key::Enter]);
    assert_eq!((window.screen(), window.clues()), (ScreenName::Play, read));
    assert!(window.session().unsure.is_empty());
}

#[test]
fn a_correction_is_counted_again_and_can_be_undone() {
    let mut window = checking(LINES);
    let read = window.clues();
    window.click("purple line");
    window.menu(&["Whisper, gap 5"]);
    window.expect("As read, it has no solution.");
    window.click("Undo");
    window.click("Anti-king");
    assert!(window.board().setup().rules.contains(&Rule::AntiKing));
    assert_eq!(window.clues(), read);
}

#[test]
fn a_puzzle_with_a_rule_that_we_lack_is_played_and_kept_with_nothing_checked() {
    let mut window = checking(LACKING);
    window.expect("entropic");
    window.keys(&[Key::Enter]);
    let setup = window.position().rules().setup().clone();
    assert!(matches!(&setup.rules[..], [Rule::Unknown(drawings)] if !drawings.is_empty()));
    let open = window.position().candidates().iter().next().unwrap();
    window.place(&open.to_string());
    window.keys(&[Key::M]);
    window.expect("cannot be checked");
    let window = window.relaunch();
    assert_eq!(window.position().rules().setup(), &setup);
    window.expect("Orange lines are entropic.");
}
