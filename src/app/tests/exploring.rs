//! The board, the patterns, the scanner and the timeline.

use egui::{Key, Modifiers};
use egui_kittest::kittest::Queryable;
use engine::board::Cell;
use engine::explain::Role;
use engine::proof::Step;
use engine::session::{NodeId, to_ron};
use engine::testing::{EASY, JAGGED, PADDED, candidate, position};

use super::Window;
use crate::app::document::examples;
use crate::app::views::ScreenName;

#[test]
fn a_solve_with_a_branch_and_a_note_is_saved_and_replays_after_reopening() {
    let folder = tempfile::tempdir().unwrap();
    let puzzle = folder.path().join("puzzle.txt");
    let saved = folder.path().join("solve.ron");
    std::fs::write(&puzzle, JAGGED).unwrap();
    let mut window = Window::exploring(EASY);
    window.open(&puzzle);
    assert_eq!(*window.position(), position(JAGGED));

    window.click("Jagged triple: 1, 4 and 7 in row 4");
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
    window.write_note("Note on move 1", "Try \"this\" first");
    window.press(Modifiers::COMMAND, Key::S);
    window.give_path(&saved.with_extension(""));
    assert!(!window.app().document.is_unsaved());

    let mut reopened = Window::fresh(Some(saved));
    assert_eq!(to_ron(reopened.session()), to_ron(window.session()));
    assert_eq!(reopened.timeline().note(reopened.timeline().along(1)), "Try \"this\" first");
    reopened.menu(&["Branch 2 of 2", "1: Jagged triple"]);
    reopened.expect("remove 4 and 7 from r4c2 and r4c3, and 4 from r5c4");
    reopened.menu(&["Branch 1 of 2", "2: Claiming"]);
    reopened.harness.state_mut().settings.speed = 8.0;
    reopened.click("Replay");
    reopened.until("the replay ends", |window| window.position().is_solved());
}

#[test]
fn an_example_lists_its_patterns_in_words_and_then_rests() {
    let mut window = Window::fresh(None);
    window.click("A jagged triple");
    assert_eq!(window.screen(), ScreenName::Explore);
    window.expect("Jagged triple: 1, 4 and 7 in row 4 Removes 4 and 7 from r4c2 and r4c3");
    assert!(window.shows("Legend: the triple") && window.shows("Legend: removed"));
    assert!(window.shows("Harder patterns") && !window.shows("Fish"));
    window.click("Harder patterns");
    window.expect("Fish");
    // This panics if the window keeps asking to be repainted.
    window.harness.run_steps(4);
    window.harness.run();
    window.menu(&["Edit", "Settings", "Packed notation", "The forum's", "Close"]);
    window.expect("Naked triple with gaps: 1,4,7 in row 4 r4c23≠47, r5c4≠4");
    window.menu(&["File", "Examples", "A gentle start"]);
    assert_eq!(*window.position(), position(EASY));
}

#[test]
fn every_example_opens_with_its_pattern_drawn() {
    assert_eq!(examples::all().len(), 12);
    let mut window = Window::fresh(None);
    for example in examples::all() {
        window.menu(&["File", "Examples", example.title()]);
        let step = window.app().screen.reader().and_then(|reader| reader.step());
        assert_eq!(step.map(Step::technique), Some(example.technique.id));
        assert!(!window.board().scene.is_empty());
    }
}

#[test]
fn next_is_the_main_button_until_the_last_sentence() {
    let mut window = Window::exploring(JAGGED);
    window.keys(&[Key::N, Key::Enter, Key::Enter]);
    assert!(window.shows("3 of 3") && window.timeline().move_count() == 0);
    window.keys(&[Key::Enter]);
    assert_eq!(window.timeline().move_count(), 1);
}

#[test]
fn where_no_move_cracks_the_puzzle_the_filter_offers_the_shortest_path() {
    let mut window = Window::exploring(PADDED);
    window.menu(&["Solver", "Clear the basics"]);
    window.menu(&["Options", "Only moves that crack the puzzle"]);
    window.expect("No single move found here cracks the puzzle.");
    window.click("Find the shortest path");
    assert!(window.timeline().state(window.timeline().tip()).position.is_solved());
}

#[test]
fn the_guide_is_in_the_help_menu() {
    let mut window = Window::fresh(None);
    window.menu(&["Help", "User guide", "Notation"]);
    assert!(window.shows("is a strong link") && !window.shows("|---"));
    // The harness panics on any letter that the typeface lacks.
    let headings = include_str!("../../../docs/guide.md").lines().filter(|it| it.starts_with("##"));
    for heading in headings {
        window
            .harness
            .query_all_by_label(heading.trim_start_matches(['#', ' ']))
            .last()
            .unwrap()
            .click_accesskit();
        window.settle();
    }
}

#[test]
fn the_keyboard_places_toggles_erases_and_undoes() {
    let mut window = Window::exploring(EASY);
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
    let mut window = Window::exploring(JAGGED);
    window.click("r1c4, candidates 4 9");
    window.press(Modifiers::SHIFT, Key::Num4);
    window.harness.get_by_label_contains("4 in box 2 fits only r1c5").hover();
    window.settle();
    assert_eq!(window.board().scene.role_of(candidate("4r1c5")), Some(Role::Placed));
}

#[test]
fn filters_narrow_the_list() {
    let mut window = Window::exploring(JAGGED);
    window.menu(&["Filter by technique", "Jagged triple (naked triple with gaps): "]);
    assert!(window.shows("1, 4 and 7 in row 4") && !window.shows("Pointing: "));
    window.menu(&["Filter by digit", "Digit 8"]);
    window.expect("No pattern matches the filter");
    window.click("Show all patterns");
    window.click("r5c4, candidates");
    window.press(Modifiers::COMMAND, Key::Num4);
    window.expect("What removes 4 from r5c4?");
    assert!(!window.shows("Pointing: "));
    window.click("Show all patterns");
    let listed = window.app().document.findings.count();
    window.menu(&["Options", "Also patterns that remove nothing"]);
    assert!(window.app().document.findings.count() > listed);
}

#[test]
fn slow_searches_run_on_request_and_techniques_can_be_switched_off() {
    let mut window = Window::exploring(JAGGED);
    let listed = window.app().document.findings.count();
    window.menu(&["Filter by technique", "Template"]);
    window.click("Search deeper");
    assert!(window.app().document.findings.count() > listed);
    window.menu(&["Solver", "Choose techniques", "Beginner", "Close"]);
    assert_eq!(window.app().document.findings.count(), 0);
    window.click("Solve from here");
    window.expect("Stuck after 0 steps");
}

#[test]
fn letters_name_cells_everywhere() {
    let mut window = Window::exploring(JAGGED);
    window.menu(&["Edit", "Settings", "Name cells like d4", "Close"]);
    window.click("1, 4 and 7 in row 4");
    window.expect("Look at d4, e4 and f4");
    window.expect("d4, candidates 1 4");
    assert!(!window.shows("r4c4"));
}

#[test]
fn a_branch_is_named_and_deleted_and_undo_takes_both_back() {
    let mut window = Window::exploring(JAGGED);
    window.click("Solve from here");
    let solved = window.timeline().move_count();
    window.click("r1c2, ");
    window.keys(&[Key::Num7, Key::PageUp]);
    window.menu(&["Branch 2 of 2"]);
    window.type_into("Branch name", "A hunch");
    assert_eq!(window.timeline().branch_name(window.timeline().tip()), "A hunch");
    window.menu(&["Delete this branch"]);
    assert_eq!(window.timeline().move_count(), solved);
    let saved = engine::session::load(&engine::session::to_ron(window.session())).unwrap();
    assert_eq!(saved.timeline.move_count(), solved);
    window.click("Undo");
    window.expect("Branch 2 of 2 A hunch");
    window.click("Undo");
    assert!(window.shows("Branch 2 of 2") && !window.shows("A hunch"));
}

#[test]
fn colouring_annotates_a_position_without_forking_the_solve() {
    let mut window = Window::exploring(JAGGED);
    window.click("Solve from here");
    let moves = window.timeline().move_count();
    window.menu(&["Colour", "Colour cells F"]);
    window.click("r1c2, ");
    window.menu(&["Colour F", "Colour candidates A"]);
    window.keys(&[Key::Num8, Key::Num6, Key::Escape, Key::PageDown]);
    window.expect("r1c2, candidates 6 7, colour F");
    let saved = engine::session::load(&engine::session::to_ron(window.session())).unwrap().timeline;
    let colours = saved.colours(saved.cursor());
    assert_eq!((saved.move_count(), colours.cells.get(&Cell::at(0, 1))), (moves, Some(&5)));
    assert_eq!(Vec::from_iter(colours.candidates.keys()), [&candidate("6r1c2")]);
    window.click("Undo");
    window.click("Undo");
    assert!(window.app().document.colours().is_empty());
}

#[test]
fn runs_of_singles_fold_and_a_note_is_shown_in_full() {
    let mut window = Window::exploring(EASY);
    window.click("Solve from here");
    assert!(window.shows("45 singles") && !window.shows("2. "));
    let note = "A long note. ".repeat(30) + "The end.";
    window.write_note("Note on move 1", &note);
    assert!(!window.shows(&note), "it is in its field, and shows only once");
    window.keys(&[Key::PageDown]);
    window.expect(&note);
    window.click("44 singles");
    window.expect("2. ");
}

#[test]
fn a_replay_can_ask_the_question_before_it_gives_the_answer() {
    let mut window = Window::exploring(JAGGED);
    window.menu(&["Speed", "Show each move from its first sentence"]);
    window.click("Solve from here");
    let removed = window.timeline().line_moves().next().unwrap().step().unwrap().remove[0];
    let is_struck = |window: &Window| window.board().scene.role_of(removed) == Some(Role::Removed);
    assert!(window.shows("1 of ") && !is_struck(&window));
    window.click("Replay");
    window.until("the answer comes", is_struck);
    assert_eq!(window.timeline().cursor(), NodeId::START);
}

#[test]
fn several_digits_are_highlighted_at_once() {
    let mut window = Window::exploring(JAGGED);
    window.click("Highlight 4");
    window.press(Modifiers::ALT, Key::Num7);
    assert_eq!(window.board().extras.highlighted_digits.to_string(), "47");
}

#[test]
fn the_rating_tab_shows_what_enter_would_apply() {
    let mut window = Window::exploring(JAGGED);
    window.keys(&[Key::N]);
    window.click("Rating");
    window.keys(&[Key::Enter]);
    assert_eq!(window.timeline().move_count(), 0);
    window.keys(&[Key::H; 4]);
    assert!(window.shows("Apply") && !window.board().scene.is_empty());
    window.apply();
    assert!(!window.position().has(candidate("5r8c4")));
}
