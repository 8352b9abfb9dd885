//! The Play screen.

use egui::{Key, Modifiers};
use egui_kittest::kittest::Queryable;
use engine::board::{Cell, Digit, NoteStyle, Notes};
use engine::search::solution;
use engine::session::{Session, State, to_ron};
use engine::testing::{EASY, JAGGED, candidate, candidates, cells, position};

use super::Window;
use crate::app::views::ScreenName;

fn notes(window: &Window) -> Notes {
    window.app().document.state().visible_notes()
}

#[test]
fn a_whole_game_by_mouse_ends_in_a_summary_a_review_and_the_next_puzzle() {
    let mut window = Window::playing(JAGGED);
    assert_eq!(window.board().extras.notes, Some(Notes::EMPTY));
    window.menu(&["Edit", "Settings", "Pick the digit first", "Close"]);
    window.click("Hint");
    let solved = solution(&position(JAGGED)).unwrap();
    for digit in Digit::all() {
        let open = solved[digit] & position(JAGGED).open();
        window.click(&format!("Digit {digit}, {} left", open.len()));
        for cell in open.iter() {
            window.click(&format!("{cell}, "));
        }
    }
    assert!(window.shows("Solved") && window.shows("with 1 hint") && window.shows("Hidden single"));
    assert!(window.shows("Claiming"), "singles alone do not solve it");
    assert!(window.session().game.seconds > 0);

    window.click("Review my game");
    window.expect("You never stalled, and made no mistake.");
    window.click("Back to my game");
    window.click("Next puzzle");
    assert!(window.app().document.name().starts_with("Puzzle of ") && window.shows("Medium"));
    assert!(!window.shows("ER "), "Play gives the level in a word");
    assert_eq!((window.screen(), window.timeline().move_count()), (ScreenName::Play, 0));
}

#[test]
fn the_selection_shades_its_houses_and_its_digit() {
    let mut window = Window::playing(EASY);
    window.click("r1c4, given 2");
    let extras = window.board().extras;
    assert_eq!((extras.shaded.len(), extras.highlighted_digits.to_string()), (20, "2".into()));
}

#[test]
fn notes_go_into_several_cells_in_one_move_and_a_placement_clears_them() {
    let mut window = Window::playing(EASY);
    window.drag(Cell::at(0, 0), Cell::at(0, 2));
    window.harness.get_by_label("r2c3, empty").click_modifiers(Modifiers::COMMAND);
    window.settle();
    assert_eq!(window.board().extras.selected, cells("r1c1 r1c2 r1c3 r2c3"));
    window.press(Modifiers::SHIFT, Key::Num3);
    window.click("Centre note");
    window.click("Digit 5, ");
    window.expect("r1c1, notes 3, centre notes 5");
    assert_eq!(window.timeline().move_count(), 2);

    window.click("Digit");
    window.place("3r1c2");
    assert_eq!((notes(&window).corner.len(), notes(&window).centre.len()), (0, 3));
    window.click("Undo");
    assert_eq!(notes(&window).corner, candidates("3r1c1 3r1c2 3r1c3 3r2c3"));
    window.menu(&["Edit", "Settings", "A digit clears the notes", "Close"]);
    window.place("3r1c2");
    assert_eq!(notes(&window).corner, candidates("3r1c1 3r1c3 3r2c3"));
}

#[test]
fn a_game_can_be_played_by_keyboard_alone() {
    let mut window = Window::playing(EASY);
    window.keys(&[Key::ArrowRight, Key::Num4, Key::ArrowRight]);
    window.press(Modifiers::SHIFT, Key::ArrowRight);
    window.press(Modifiers::COMMAND, Key::Num3);
    window.keys(&[Key::Space, Key::Num5, Key::Space, Key::Space, Key::Num6]);
    assert!(
        window.shows("r1c1, placed 4") && window.shows("r1c3, notes 5, centre notes 3, colour F")
    );
    window.keys(&[Key::Delete, Key::Delete]);
    window.expect("r1c3, empty");
    window.keys(&[Key::F]);
    window.expect("r1c1, placed 4");
    window.expect("r1c2, candidates 3");
}

#[test]
fn candidates_is_a_switch_that_leaves_the_players_notes_alone() {
    let mut window = Window::playing(EASY);
    window.click("r1c1, ");
    window.press(Modifiers::SHIFT, Key::Num9);
    window.click("Candidates");
    window.expect("r1c1, candidates 3 4 5");
    window.press(Modifiers::SHIFT, Key::Num5);
    assert!(window.shows("r1c1, candidates 3 4") && !window.shows("r1c1, candidates 3 4 5"));
    window.click("Erase");
    window.expect("r1c1, candidates 3 4 5");
    window.click("Candidates");
    assert_eq!(
        window.board().extras.notes,
        Some(Notes { corner: candidates("9r1c1"), ..Notes::EMPTY })
    );
}

#[test]
fn play_keeps_the_players_game_whatever_the_solver_does_in_explore() {
    let mut window = Window::playing(EASY);
    window.place("3r1c2");
    window.place("5r1c3");
    let own = window.position().clone();
    for solve_from in [Key::End, Key::Home] {
        window.keys(&[Key::F3, solve_from]);
        window.click("Solve from here");
        window.click("Last position");
        assert!(window.position().is_solved());
        window = window.relaunch();
        window.click("Start");
        window.expect("2 of 45 filled");
        window.click("Play");
        window.click("Undo");
        for _ in 0..3 {
            window.press(Modifiers::COMMAND | Modifiers::SHIFT, Key::Z);
        }
        assert_eq!(*window.position(), own);
        assert!(!window.shows("Solved"));
    }
}

#[test]
fn steps_applied_in_explore_count_as_help() {
    let mut window = Window::exploring(EASY);
    window.keys(&[Key::G, Key::F2]);
    window.expect("with 45 steps made for you");
}

#[test]
fn a_hint_comes_a_little_at_a_time_and_works_from_the_players_notes() {
    let start = position(JAGGED);
    let noted = State::new(start.clone(), Notes::of(NoteStyle::Corner, *start.candidates()));
    let mut window = Window::playing(&to_ron(&Session::new("", noted)));
    window.click("r1c2, ");
    window.press(Modifiers::SHIFT, Key::Num7);
    window.click("Hint");
    window.expect("a note is missing: your notes in r1c2");
    window.click("Mend my notes");
    window.press(Modifiers::SHIFT, Key::Num3);
    window.click("Hint");
    window.expect("a note is wrong: r1c2");
    window.click("Mend my notes");

    window.click("Hint");
    assert!(window.shows("Look at box 5.") && !window.shows("Pointing"));
    window.click("Which technique?");
    assert!(window.shows("The technique is Pointing.") && !window.shows("locked"));
    window.click("Show the pattern");
    window.expect("5 in box 5 is locked to r5c4 and r6c4");
    window.click("Explain it");
    window.click("Apply");
    assert!(!notes(&window).corner.contains(candidate("5r8c4")));

    // Once the player has made that elimination by hand, the hint goes on to the next.
    window.click("Undo");
    for cell in ["r8c4, ", "r9c4, "] {
        window.click(cell);
        window.press(Modifiers::SHIFT, Key::Num5);
    }
    window.keys(&[Key::H; 3]);
    assert!(window.shows("Here is the pattern") && !window.shows("5 in box 5"));
    window.keys(&[Key::H]);
    window.apply();
    assert!(
        !window.position().has(candidate("5r8c4"))
            && window.timeline().line_moves().last().unwrap().step().is_some()
    );
}

#[test]
fn check_my_work_marks_the_wrong_digit_and_erases_just_that() {
    let mut window = Window::playing(EASY);
    for name in ["3r1c2", "5r1c1", "9r9c9"] {
        window.place(name);
    }
    assert!(!window.shows("wrong"), "nothing is given away unasked");
    window.click("Check my work");
    assert!(window.shows("The digit in r1c1 is wrong.") && window.shows("r1c1, placed 5, wrong"));
    window.click("Why is it wrong?");
    assert!(window.shows("Why is r1c1 not 5?") && window.shows("r1c1, placed 5, wrong"));
    assert_eq!(window.board().scene.role_of(candidate("5r1c1")), None);
    window.keys(&[Key::Escape]);
    window.click("Erase just that");
    assert_eq!(window.position().placed(), cells("r1c2 r9c9"));
    window.click("Check my work");
    window.expect("every digit is right");
}

#[test]
fn the_timer_pauses_behind_a_blank_board_and_rests_when_it_is_hidden() {
    let mut window = Window::playing(EASY);
    window.click("r1c1, ");
    window.until("a second has passed", |window| window.shows("0:01"));
    window.click("Pause");
    let seconds = window.session().game.seconds;
    window.harness.run_steps(60);
    assert_eq!(
        (window.session().game.seconds, window.board().position.givens().len()),
        (seconds, 0)
    );
    window.click("Resume");
    window.keys(&[Key::T]);
    window.harness.run_steps(60);
    assert!(window.session().game.seconds > seconds && !window.shows("0:0"));
    // This panics if the window keeps asking to be repainted.
    window.harness.run();
}

#[test]
fn mending_notes_does_not_single_out_the_answer() {
    let mut window = Window::playing(EASY);
    window.click("r1c1, ");
    window.press(Modifiers::COMMAND, Key::Num3);
    window.click("Hint");
    window.click("Mend my notes");
    assert_eq!(notes(&window).centre, engine::testing::candidates("3r1c1 4r1c1 5r1c1"));
}

#[test]
fn new_gives_a_killer_to_one_who_plays_a_killer() {
    let mut window = Window::fresh(None);
    window.press(Modifiers::COMMAND, Key::G);
    window.menu(&["Choose: Kind", "Killer", "Make it"]);
    let first = window.position().clone();
    window.menu(&["New", "Easy"]);
    assert!(window.position().rules().has_clues() && *window.position() != first);
}
