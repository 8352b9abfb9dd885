//! Typing a puzzle in, and correcting one.

use egui::{Key, Modifiers};
use engine::testing::{EASY, JAGGED, cells, position};

use super::Window;
use crate::app::views::ScreenName;

#[test]
fn a_typed_puzzle_is_appraised_as_it_grows_and_opens_unspoilt() {
    let mut window = Window::exploring(JAGGED);
    window.press(Modifiers::COMMAND, Key::N);
    window.type_line(&EASY[..18]);
    window.expect("More than 1,000 solutions");
    window.type_line(&EASY[18..]);
    assert!(window.shows("36 givens. Exactly one solution. Easy.") && !window.shows("taken out"));
    window.click("Setter’s mode");
    window.expect("36 givens. Exactly one solution. Easy, ER 1.2.");
    assert!(window.shows("givens could be taken out") && window.shows(", redundant"));
    window.click("Done");
    assert_eq!((window.position(), window.timeline().move_count()), (&position(EASY), 0));
    assert_eq!(window.screen(), ScreenName::Play);
    assert!(
        window.shows("r1c1, empty") && !window.shows("candidates 3") && !window.shows("single")
    );
}

#[test]
fn escape_leaves_the_editor_and_what_was_typed_outlives_the_window() {
    let mut window = Window::playing(JAGGED);
    window.press(Modifiers::COMMAND, Key::N);
    window.type_line("1.2");
    window.keys(&[Key::Escape]);
    assert_eq!((window.screen(), window.position()), (ScreenName::Play, &position(JAGGED)));
    let mut window = window.relaunch();
    window.press(Modifiers::COMMAND, Key::N);
    window.type_line("3");
    assert!(window.board().position.to_string().starts_with("1.23."));
}

#[test]
fn a_symmetry_leads_to_each_mirror_image_and_erases_them_together() {
    let mut window = Window::fresh(None);
    window.click("Type it in");
    window.menu(&["Setter’s mode", "Choose a symmetry", "Half turn"]);
    window.click("Digit 1");
    assert_eq!(window.board().extras.wanted, cells("r9c9"));
    window.type_line("2.34");
    assert_eq!(window.board().position.givens(), cells("r1c1 r9c9 r1c3 r9c7"));
    window.click("r1c1, ");
    window.click("Erase");
    assert_eq!(window.board().position.givens(), cells("r1c3 r9c7"));
}

#[test]
fn an_improper_puzzle_opens_and_can_be_corrected() {
    let mut window = Window::playing(
        "895.....7..79...6...65..3.....34.6.9.....81...2.....4..7...5.....8......9..6....5",
    );
    window.expect("several solutions");
    window.click("Edit the givens");
    window.expect("solutions so far");
    window.click("r9c1, given 9");
    window.keys(&[Key::Num3]);
    window.expect("Exactly one solution");
    window.click("Done");
    assert!(window.timeline().unique().is_some());
}

#[test]
fn a_correction_is_kept_apart_from_the_typed_draft() {
    let mut window = Window::playing(EASY);
    window.press(Modifiers::COMMAND, Key::N);
    window.type_line("1.2");
    window.keys(&[Key::Escape]);
    window.menu(&["Edit", "Edit the givens"]);
    window.type_line("4");
    let mut window = window.relaunch();
    assert_eq!(window.screen(), ScreenName::EditGivens);
    assert!(window.board().position.to_string().starts_with("4..26"));
    window.click("Done");
    window.press(Modifiers::COMMAND, Key::N);
    assert!(window.board().position.to_string().starts_with("1.2.."));
}

#[test]
fn a_correction_keeps_every_move_that_still_holds() {
    let mut window = Window::playing(EASY);
    window.place("3r1c2");
    window.place("4r1c1");
    let timeline = window.timeline().clone();
    window.menu(&["Edit", "Edit the givens"]);
    window.type_into("Title", "Monday");
    window.click("Done");
    assert_eq!((window.session().title.as_str(), window.timeline()), ("Monday", &timeline));

    window.menu(&["Edit", "Edit the givens"]);
    window.type_line("4");
    window.click("Done");
    assert_eq!(window.position().placed(), cells("r1c2"));
    window.expect("1 move no longer held");
    window.click("Start");
    assert!(window.shows("Monday, 2 of 45 filled") && window.shows("Monday, 1 of 44 filled"));
}

/// A newspaper's page with its reader's digits, of which the 2 in r1c3 is wrong.
const PAGE: &str =
    "532070000600195000098000060800760003426853791700920006060000284000419635000080179";

#[test]
fn a_typed_page_points_to_its_wrong_digit_and_takes_the_players_digits_as_theirs() {
    let mut window = Window::fresh(None);
    window.click("Type it in");
    window.type_line(PAGE);
    window.expect("Removing the digit in r1c3 gives a solution.");
    window.click("My own digits");
    for cell in ["r1c3, ", "r5c2, "] {
        window.click(cell);
    }
    let mut window = window.relaunch();
    window.press(Modifiers::COMMAND, Key::N);
    window.expect("and 2 of your own. Exactly one solution.");
    window.click("Done");
    assert_eq!(window.position().placed(), cells("r1c3 r5c2"));
    window.click("Check my work");
    window.expect("The digit in r1c3 is wrong.");
}

#[test]
fn a_pasted_page_with_no_solution_shows_what_is_wrong_and_can_be_mended() {
    let mut window = Window::playing(PAGE);
    window.click("Hint");
    window.click("Show me what");
    window.expect("Removing the digit in r1c3 gives a solution.");
    assert_eq!(window.board().extras.faulty, cells("r1c3"));
    for label in
        ["Edit the givens", "My own digits", "r1c3, ", "Done", "Check my work", "Erase just that"]
    {
        window.click(label);
    }
    assert!(window.app().document.fault().is_none());
}
