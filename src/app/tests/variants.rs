//! Playing, exploring, keeping and sharing a variant.

use egui::{Key, Modifiers, OutputCommand};
use engine::board::{Cage, DigitSet, Position, Rule, Setup, Size};
use engine::formats::{exact_line, first_position};
use engine::testing::{EASY, cells};

use super::{Window, small_killer};

fn playing_killer() -> Window {
    Window::playing(&exact_line(&small_killer()))
}

#[test]
fn a_small_killer_states_its_rules_and_takes_only_its_own_digits_and_cells() {
    let mut window = playing_killer();
    window.expect("4x4 killer. Each row, column and box holds 1 to 4 once. The digits in a cage");
    window.expect("r1c1, empty, 3 cage with r1c2");
    assert!(window.shows("Digit 4, 4 left") && !window.shows("Digit 5") && !window.shows("r5c1, "));
    window.click("r1c1, ");
    window.keys(&[Key::ArrowUp, Key::Num5]);
    assert_eq!(
        (window.board().extras.selected, window.timeline().move_count()),
        (cells("r4c1"), 0)
    );
    window.keys(&[Key::Num3, Key::M]);
    window.expect("The digit in r4c1 is wrong.");
}

#[test]
fn hints_finish_a_killer_and_the_record_keeps_its_time_apart() {
    let mut window = playing_killer();
    for _ in 0..60 {
        if window.position().is_solved() {
            break;
        }
        window.keys(&[Key::H; 4]);
        window.apply();
    }
    assert_eq!(window.position().to_string(), "1234341221434321");
    assert_eq!(window.app().record.games.in_order()[0].variant, "4x4 killer");
}

#[test]
fn struck_combinations_outlast_the_selection_and_the_window() {
    let mut window = playing_killer();
    window.click("r2c1, ");
    assert!(!window.shows("Strike out"));
    window.keys(&[Key::K]);
    window.click("Strike out 14");
    window.click("r2c2, ");
    window.expect("Strike out 14");
    let mut window = window.relaunch();
    window.click("r3c1, ");
    window.click("Combinations");
    assert!(window.shows("Bring back 14") && window.shows("Strike out 23"));
}

#[test]
fn a_selection_shows_the_sum_of_its_cages_and_digits() {
    let mut window = playing_killer();
    window.drag("r1c1".parse().unwrap(), "r1c3".parse().unwrap());
    window.expect("The chosen cells add to 3, plus 1 unknown digit.");
    window.place("1r2c3");
    window.drag("r1c1".parse().unwrap(), "r1c3".parse().unwrap());
    window.expect("The 3 chosen cells add to 6.");
}

#[test]
fn a_solve_is_saved_reopened_and_replayed_with_a_level_and_no_rating() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("killer.ron");
    let mut window = playing_killer();
    window.click("Explore");
    window.click("Rating");
    assert!(
        window.shows("for classic puzzles only")
            && !window.shows(", ER ")
            && !window.shows("Effort:")
    );
    window.click("Solve from here");
    window.save_as(&path);
    let mut window = Window::fresh(Some(path));
    assert_eq!(window.position(), &small_killer());
    window.keys(&[Key::End]);
    assert!(window.position().is_solved());
}

#[test]
fn puzzles_with_the_same_digits_stay_apart_in_a_list_and_among_the_games() {
    let other = |sum| {
        let cage = Cage { cells: cells("r1c1 r1c2"), sum: Some(sum) };
        Position::of_setup(Setup::plain(Size::Nine).with_rules([Rule::from(cage)])).unwrap()
    };
    let lines = [other(3), other(17), small_killer()].map(|it| exact_line(&it));
    let mut window = Window::playing(&lines.join("\n"));
    assert_eq!(window.position(), &other(3));
    for wanted in [other(17), small_killer()] {
        window.press(Modifiers::COMMAND, Key::PageDown);
        assert_eq!(window.position(), &wanted);
    }
    window.click("Start");
    assert!(
        window.shows("puzzle 1, 0 of 81 filled Killer")
            && window.shows("puzzle 2, 0 of 81 filled Killer")
    );
    window.expect("puzzle 3, 0 of 16 filled 4x4 killer");
}

#[test]
fn what_is_copied_keeps_the_rules() {
    let mut window = playing_killer();
    window.harness.event(egui::Event::Copy);
    let OutputCommand::CopyText(text) = window.copied() else { panic!() };
    assert_eq!(first_position(&text), Ok(small_killer()));
    window.export(&["Position", "Format"]);
    assert!(
        window.shows("would drop a rule") && window.shows("JSON") && !window.shows("Forum grid")
    );
}

#[test]
fn only_the_techniques_that_fit_are_listed() {
    for (puzzle, is_killer) in [(EASY.into(), false), (exact_line(&small_killer()), true)] {
        let mut window = Window::exploring(&puzzle);
        window.menu(&["Solver", "Choose techniques"]);
        let lists =
            |id| window.shows(&format!("Try {}", engine::techniques::technique(id).unwrap().name));
        assert_eq!([lists("clue-chain"), lists("sk-loop")], [is_killer, !is_killer]);
    }
}

#[test]
fn a_new_variant_is_made_to_order_and_followed_by_another_of_its_kind() {
    let mut window = Window::fresh(None);
    window.press(Modifiers::COMMAND, Key::G);
    window.menu(&["Choose: Kind", "6x6", "Choose: Level"]);
    assert!(!window.shows("Symmetry"));
    window.menu(&["Easy", "Make it"]);
    let first = window.position().clone();
    window.keys(&[Key::G]);
    window.click("Next puzzle");
    assert_ne!(window.position(), &first);
    assert_eq!([&first, window.position()].map(|it| it.rules().size()), [Size::Six; 2]);
}

#[test]
fn the_library_shows_a_killer_technique_on_a_killer_whatever_is_open() {
    let mut window = Window::playing(EASY);
    window.click("Learn");
    window.click("Library and glossary");
    window.type_into("Search the library", "innies");
    window.click("Read: ");
    assert!(window.board().position.rules().has_clues() && window.shows("Killer. "));
    assert_eq!(window.app().screen.reader().unwrap().step().unwrap().technique(), "innies");
}

#[test]
fn a_hint_that_narrows_a_cage_leaves_its_digits_as_notes() {
    let example = engine::techniques::technique("cage-combinations").unwrap().example();
    let mut window = Window::playing(&exact_line(&first_position(example).unwrap().puzzle()));
    for _ in 0..10 {
        if !window.position().removed().is_empty() {
            break;
        }
        window.keys(&[Key::H; 4]);
        window.apply();
    }
    let narrowed = window.position().among(window.position().removed().cells(), DigitSet::ALL);
    assert!(!narrowed.is_empty() && window.board().extras.notes.unwrap().centre == narrowed);
    window.click("Undo");
    assert!(window.board().extras.notes.unwrap().is_empty());
}
