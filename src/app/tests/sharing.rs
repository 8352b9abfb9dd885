//! What is shared, and that none of it presents a solve of a position that has no solution.

use egui::{Key, Modifiers, OutputCommand};
use egui_kittest::kittest::Queryable;
use engine::techniques::name_of;
use engine::testing::{JAGGED, PADDED};

use super::Window;

const CAUSE: &str = "There is no solution, because the 6 in r1c2 is wrong.";

fn with_a_wrong_digit() -> Window {
    Window::exploring(&format!(":0000:x:{}:::", JAGGED.replacen('.', "+6", 1)))
}

#[test]
fn a_walkthrough_and_a_quiz_are_refused_before_a_name_is_asked_for() {
    let mut window = with_a_wrong_digit();
    for item in ["Walkthrough", "Quiz"] {
        window.export(&["Web page", item, "Save…"]);
        window.expect(CAUSE);
        window.keys(&[Key::Escape]);
    }
}

#[test]
fn no_post_step_or_picture_of_a_step_is_copied() {
    for item in ["Forum post", "This step", "Picture"] {
        let mut window = with_a_wrong_digit();
        window.paste("(4=1)r4c4 - (1=7)r4c6 - (7=4)r4c5 => -4 r5c4");
        window.export(&[item, "Copy"]);
        window.expect(&format!("Not copied. {CAUSE}"));
    }
}

#[test]
fn a_presentation_names_the_wrong_digit_and_does_not_solve_on() {
    let mut window = with_a_wrong_digit();
    window.keys(&[Key::F5, Key::PageDown, Key::PageDown]);
    window.expect(CAUSE);
}

#[test]
fn a_post_goes_through_the_chosen_step_though_it_has_not_been_applied() {
    let mut window = Window::exploring(PADDED);
    window.press(Modifiers::SHIFT, Key::G);
    window.keys(&[Key::P]);
    let chosen = window.app().screen.reader().unwrap().step().unwrap().clone();
    let moves = window.timeline().move_count();
    window.export(&["Forum post"]);
    window.harness.get_by_label("Copy").click();
    let OutputCommand::CopyText(post) = window.copied() else { panic!("no text was copied") };
    let first_step = post.lines().find(|line| line.starts_with("1. ")).unwrap();
    assert!(first_step.contains(name_of(&chosen).as_str()), "{post}");
    assert_eq!(window.timeline().move_count(), moves);
}
