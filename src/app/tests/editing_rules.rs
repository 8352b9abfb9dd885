//! Typing in the rules of a variant, and correcting them.

use egui::{Key, Modifiers};
use egui_kittest::kittest::Queryable;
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

    pub(super) fn clues(&self) -> Vec<String> {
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
    window.expect("2 cages and 76 uncaged cells. More than 1,000 solutions");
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

impl Window {
    fn pick_pen(&mut self, name: &str) {
        self.menu(&["Kind of clue", name]);
    }
}

#[test]
fn each_way_of_drawing_gives_its_clue_and_one_undo_takes_it_back() {
    use Key::{ArrowDown as Down, ArrowRight as Right};
    let mut window = editor();
    window.click("Clues");
    window.drag_over("r1c1", "r1c3");
    window.pick_pen("Arrow from a pill");
    window.drag_over("r2c1", "r2c5");
    window.pick_pen("Renban");
    window.click("r3c1, ");
    window.extend_by(&[Right]);
    window.keys(&[Key::Num3, Key::Space]);
    window.pick_pen("Black dot");
    window.click("r5c1, ");
    window.extend_by(&[Down]);
    window.keys(&[Key::Space]);
    window.pick_pen("Little killer");
    window.drag_over("r7c1", "r8c2");
    window.type_line("15");
    let drawn = [
        "thermo r1c1 r1c2 r1c3",
        "arrow r2c1 r2c2 / r2c3 r2c4 r2c5",
        "renban r3c1 r3c2 r4c3",
        "ratio 2 r5c1 r6c1",
        "little-killer 15 r7c1 r8c2 r9c3",
    ];
    assert_eq!(window.clues(), drawn);
    window.click("Undo");
    assert_eq!(window.clues(), drawn[..4]);
}

#[test]
fn a_setter_sees_what_is_open_and_what_is_spare_and_reads_the_link_back() {
    let mut window = small_editor();
    window.menu(&["Setter’s mode", "Clues"]);
    window.drag_over("r1c1", "r1c4");
    window.expect("12 solutions so far.");
    window.expect("Logic without forcing fills 4 of 16 cells.");
    let digits = window.board().extras.notes.unwrap().all();
    assert_eq!(digits.at("r2c1".parse().unwrap()).to_string(), "34");
    window.drag_over("r4c4", "r2c4");
    window.drag_over("r3c2", "r2c2");
    window.expect("no solution");
    window.menu(&["Undo", "Undo"]);
    window.drag_over("r3c4", "r3c1");
    window.drag_over("r2c3", "r2c4");
    window.drag_over("r1c2", "r2c2");
    window.expect("Exactly one solution.");
    assert!(
        window.board().extras.spare_clues.iter().any(|it| it.to_string() == "thermo r1c2 r2c2")
    );
    let drawn = window.clues();
    window.menu(&["Export…", "Position"]);
    window.harness.get_by_label("Copy").click();
    let egui::OutputCommand::CopyText(link) = window.copied() else { panic!("no text") };
    assert!(link.starts_with("https://www.f-puzzles.com/"));
    let mut other = Window::fresh(None);
    other.paste(&link);
    assert_eq!((other.screen(), other.clues()), (ScreenName::Play, drawn));
}
