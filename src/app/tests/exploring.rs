//! The board, the patterns, the scanner and the timeline.

use egui::{Key, Modifiers};
use egui_kittest::kittest::Queryable;

use super::Window;
use crate::explain::Role;
use crate::session::NodeId;
use crate::testing::{EASY, JAGGED, candidate, position};

#[test]
fn open_explain_apply_branch_save_reopen_and_replay() {
    let folder = tempfile::tempdir().unwrap();
    let (puzzle, saved) = (folder.path().join("puzzle.txt"), folder.path().join("solve.ron"));
    std::fs::write(&puzzle, JAGGED).unwrap();
    let mut window = Window::with(EASY);
    window.open(&puzzle);
    assert_eq!(*window.position(), position(JAGGED));

    window.click("Subsets");
    window.click("1,4,7 in r4c456");
    window.expect("Look at r4c4, r4c5 and r4c6, which share row 4 and box 5.");
    window.click("Next");
    window.expect("between them they hold only 1, 4 and 7");
    window.click("Back");
    assert!(!window.shows("between them they hold only"));
    window.click("Show all");
    window.expect("remove 4 and 7 from r4c2 and r4c3, and 4 from r5c4");
    window.click("Apply");
    assert!(!window.position().has(candidate("4r5c4")));

    window.click("Undo");
    window.click("Solve from here");
    assert_eq!(window.timeline().children(NodeId::START).len(), 2);
    window
        .harness
        .get_by_role_and_label(egui::accesskit::Role::MultilineTextInput, "Note on move 1")
        .focus();
    window.harness.step();
    window.harness.event(egui::Event::Text("Try \"this\" first".into()));
    window.settle();
    window.click("Save");
    window.give_path(&saved.with_extension(""));
    assert!(!window.app().desk.is_unsaved());

    let mut reopened = Window::launch(None, Some(saved));
    assert_eq!(reopened.app().desk.session(), window.app().desk.session());
    assert_eq!(reopened.timeline().note(reopened.timeline().along(1)), "Try \"this\" first");
    reopened.menu(&["Branch 2 of 2", "1: Jagged triple"]);
    reopened.expect("remove 4 and 7 from r4c2 and r4c3, and 4 from r5c4");
    reopened.menu(&["Branch 1 of 2", "2: Pointing"]);
    reopened.harness.state_mut().settings.speed = 8.0;
    reopened.click("Play");
    reopened.until("the replay ends", |window| window.position().is_solved());
}

#[test]
fn the_first_launch_lists_patterns_and_then_rests() {
    let mut window = Window::launch(None, None);
    window.expect("Pointing (2)");
    // This panics if the window keeps asking to be repainted.
    window.harness.run();
    window.menu(&["File", "Examples", "A gentle start"]);
    assert_eq!(*window.position(), position(EASY));
}

#[test]
fn the_keyboard_places_toggles_erases_and_undoes() {
    let mut window = Window::with(EASY);
    window.keys(&[Key::ArrowRight, Key::ArrowRight, Key::Num7]);
    window.expect("r1c2, placed 7, clashes");
    window.expect("the digit in r1c2 is wrong");
    window.keys(&[Key::Delete]);
    window.expect("r1c2, candidates 3");
    window.keys(&[Key::ArrowLeft]);
    window.press(Modifiers::SHIFT, Key::Num5);
    window.expect("r1c1, candidates 3 4");
    assert!(!window.position().has(candidate("5r1c1")));
    window.press(Modifiers::COMMAND, Key::Z);
    window.expect("r1c1, candidates 3 4 5");
    window.press(Modifiers::COMMAND, Key::Y);
    assert!(!window.position().has(candidate("5r1c1")));
    window.click("r1c4, given 2");
    window.keys(&[Key::Num9]);
    window.expect("r1c4 is a given");
}

#[test]
fn a_pattern_made_by_hand_is_listed_and_previewed() {
    let mut window = Window::with(JAGGED);
    window.click("r1c4, candidates 4 9");
    window.press(Modifiers::SHIFT, Key::Num4);
    window.harness.get_by_label_contains("4 in box 2 fits only r1c5").hover();
    window.settle();
    assert_eq!(
        window.app().patterns.preview().unwrap().role_of(candidate("4r1c5")),
        Some(Role::Placed)
    );
}

#[test]
fn filters_narrow_the_list() {
    let mut window = Window::with(JAGGED);
    window.menu(&["Filter by technique", "Jagged triple ("]);
    assert!(window.shows("1,4,7 in r4c456") && !window.shows("Pointing (2)"));
    window.menu(&["Filter by digit", "Digit 8"]);
    window.expect("No pattern matches the filter");
    window.click("Show all patterns");
    window.click("r5c4, candidates");
    window.press(Modifiers::COMMAND, Key::Num4);
    window.expect("What removes 4 from r5c4?");
    assert!(!window.shows("Pointing ("));
    window.click("Show all patterns");
    let listed = window.app().patterns.count();
    window.menu(&["Options", "Also patterns that remove nothing"]);
    assert!(window.app().patterns.count() > listed);
}

#[test]
fn slow_searches_run_on_request_and_techniques_can_be_switched_off() {
    let mut window = Window::with(JAGGED);
    let listed = window.app().patterns.count();
    window.menu(&["Filter by technique", "Template"]);
    window.click("Search deeper");
    assert!(window.app().patterns.count() > listed);
    window.menu(&["Puzzle", "Choose techniques", "Beginner", "Close"]);
    assert_eq!(window.app().patterns.count(), 0);
    window.click("Solve from here");
    window.expect("Stuck after 0 steps");
}

#[test]
fn the_scanner_steps_through_84_combinations() {
    let mut window = Window::with(JAGGED);
    window.click("Scanner");
    window.expect("84 combinations, against 504 ordered picks or 729 free ones.");
    // The 28 that hold the filled r4c1 are passed over.
    window.expect("Combination 29 of 84");
    window.click("Next combination");
    window.expect("Combination 30 of 84");
    window.click("Run the scanner");
    window.until("it stops at the subset", |window| {
        window.shows("That is a subset, and it removes 4 and 7")
    });
    assert_eq!(
        window.app().scanner.scene().unwrap().role_of(candidate("4r5c4")),
        Some(Role::Removed)
    );
}

#[test]
fn letters_name_cells_everywhere() {
    let mut window = Window::with(JAGGED);
    window.menu(&["View", "Name cells like d4"]);
    window.click("Subsets");
    window.click("1,4,7 in d4,e4,f4");
    window.expect("Look at d4, e4 and f4");
    window.expect("d4, candidates 1 4");
    assert!(!window.shows("r4c4"));
}

#[test]
fn a_typed_puzzle_starts_a_history_of_its_own() {
    let mut window = Window::with(JAGGED);
    window.keys(&[Key::N, Key::Enter]);
    window.press(Modifiers::COMMAND, Key::N);
    EASY.chars().for_each(|c| window.harness.key_press(Key::from_name(&c.to_string()).unwrap()));
    window.settle();
    window.expect("36 givens. The puzzle has exactly one solution.");
    window.click("Done");
    window.click("Discard");
    assert_eq!((window.position(), window.timeline().ids().len()), (&position(EASY), 1));
    assert!(window.app().desk.is_unsaved());
}
