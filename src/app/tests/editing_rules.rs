//! Typing in the rules of a variant, and correcting them.

use egui::{Key, Modifiers};
use engine::board::{Cage, Position, Rule, Setup, Size};
use engine::formats::exact_line;
use engine::testing::cells;

use super::{Window, small_killer};
use crate::app::views::ScreenName;

fn editor() -> Window {
    let mut window = Window::fresh(None);
    window.click("Type it in");
    assert!(!window.shows("Jigsaw"));
    window.click("Killer and more");
    window
}

fn small_editor() -> Window {
    let mut window = editor();
    window.menu(&["Rules", "4x4"]);
    window
}

impl Window {
    fn extend_by(&mut self, arrows: &[Key]) {
        for &arrow in arrows {
            self.press(Modifiers::SHIFT, arrow);
        }
    }

    fn drag_over(&mut self, from: &str, to: &str) {
        self.drag(from.parse().unwrap(), to.parse().unwrap());
    }

    fn clues(&self) -> Vec<String> {
        self.board().setup().clues().map(|clue| clue.to_string()).collect()
    }
}

#[test]
fn a_killer_takes_only_shifted_arrows_and_sums() {
    use Key::{ArrowDown as Down, ArrowRight as Right};
    let mut window = small_editor();
    window.click("Cages");
    let cages: [(&[Key], &str); 8] = [
        (&[Right], "3"),
        (&[Down], "4"),
        (&[Down], "6"),
        (&[Down], "5"),
        (&[Down], "5"),
        (&[Right, Down], "8"),
        (&[], "4"),
        (&[Right], "5"),
    ];
    for (arrows, sum) in cages {
        window.extend_by(arrows);
        window.type_line(sum);
    }
    window.expect("8 cages. Exactly one solution.");
    window.keys(&[Key::Enter]);
    assert_eq!((window.screen(), window.position()), (ScreenName::Play, &small_killer()));
}

#[test]
fn a_sum_of_two_figures_is_one_change_and_an_impossible_one_is_named_and_kept() {
    let mut window = editor();
    window.drag_over("r1c1", "r1c3");
    window.type_line("2");
    assert!(!window.shows("cannot add"));
    window.type_line("0");
    window.drag_over("r2c1", "r3c1");
    window.type_line("18");
    window.expect("The cage at r2c1 cannot add to 18: its 2 cells make from 3 to 17.");
    window.keys(&[Key::Enter]);
    assert_eq!(window.screen(), ScreenName::Edit);
    window.click("Undo");
    assert_eq!(window.clues(), ["cage 20 r1c1 r1c2 r1c3"]);
    window.press(Modifiers::COMMAND, Key::Y);

    let mut window = window.relaunch();
    window.press(Modifiers::COMMAND, Key::N);
    assert_eq!(window.board().extras.faulty, cells("r2c1 r3c1"));
    window.click("r3c1, ");
    window.type_line("12");
    assert_eq!(window.clues(), ["cage 20 r1c1 r1c2 r1c3", "cage 12 r2c1 r3c1"]);
    window.expect("2 cages, with 76 cells in none. More than 1,000 solutions");
}

#[test]
fn boxes_regions_and_switches_make_the_puzzle_that_is_played() {
    use Key::{ArrowDown as Down, ArrowLeft as Left, ArrowRight as Right, ArrowUp as Up};
    let mut window = small_editor();
    window.menu(&["Anti-king", "Anti-king", "Diagonal from the top left", "Jigsaw"]);
    window.extend_by(&[Down, Up, Right, Right]);
    window.keys(&[Key::Space]);
    window.expect("has 3 cells, and needs 4");
    window.click("r1c4, ");
    window.extend_by(&[Down, Left, Left]);
    window.keys(&[Key::Space]);
    assert!(!window.shows("needs 4"));
    window.click("Regions");
    window.drag_over("r3c2", "r3c3");
    window.keys(&[Key::Space]);
    window.click("Digits");
    window.click("r4c4, ");
    window.type_line("53");
    window.click("Done");
    let rules =
        ["diagonal falling", "extra-region r3c2 r3c3"].map(|it| it.parse::<Rule>().unwrap());
    let setup = Setup::plain(Size::Four).with_regions(b"1112122233443344").with_rules(rules);
    assert_eq!(
        window.position(),
        &Position::of_setup(setup).unwrap().with_givens([engine::testing::candidate("3r4c4")])
    );
}

#[test]
fn correcting_a_sum_keeps_the_game() {
    let mut setup = small_killer().rules().setup().clone();
    setup.rules[6] = Cage { cells: cells("r4c1"), sum: None }.into();
    setup.rules[7] = Cage { cells: cells("r4c2 r4c3"), sum: Some(4) }.into();
    let mut window = Window::playing(&exact_line(&Position::of_setup(setup).unwrap()));
    window.place("1r1c1");
    window.expect("There is no solution");
    window.click("Edit the givens");
    window.click("r4c2, ");
    window.type_line("5");
    window.click("r4c1, ");
    window.type_line("4");
    window.click("Done");
    assert_eq!(window.position().puzzle(), small_killer());
    assert_eq!(window.position().placed(), cells("r1c1"));
}
