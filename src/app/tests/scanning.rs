//! The scanner and the search by eye, in Explore and before a class.

use egui::Key;
use egui_kittest::kittest::Queryable;
use engine::explain::Role;
use engine::testing::{EASY, JAGGED, candidate, position};

use super::Window;
use crate::app::views::ScreenName;

const THE_TRIPLE: &str = "Jagged triple: 1, 4 and 7 in row 4 and box 5";

impl Window {
    pub(super) fn reading_the_jagged_triple() -> Self {
        let mut window = Self::fresh(None);
        window.click("A jagged triple");
        window
    }

    fn scanning_row_4() -> Self {
        let mut window = Self::reading_the_jagged_triple();
        window.click("Watch the scanner find it");
        window
    }

    fn scan_until(&mut self, text: &str) {
        self.keys(&[Key::Enter]);
        self.until(text, |window| window.shows(text));
    }
}

#[test]
fn a_subset_opens_the_scanner_on_its_house_with_the_reason_for_the_count() {
    let mut window = Window::scanning_row_4();
    window.expect("Row 4: 1 of 10 sets tried");
    window.expect("5 empty cells give");
    window.expect("so there are 10 sets. A whole house would have 84.");
    window.click("Next set");
    window.expect("Set 2 of 10");
    window.scan_until("That is a jagged triple");
    window.expect("Row 4: 10 of 10 sets tried, with a find");
    assert_eq!(window.board().scene.role_of(candidate("4r5c4")), Some(Role::Removed));
    window.click("Apply");
    assert!(!window.position().has(candidate("4r5c4")));
    window.expect("Row 4: 1 of 10 sets tried");
}

#[test]
fn the_scanner_runs_from_house_to_house_and_ends_on_finds_to_explain_and_apply() {
    let mut window = Window::exploring(JAGGED);
    window.click("Scanner");
    window.expect("Which three cells hold only three digits?");
    window.expect("Row 4: 10 sets to try");
    window.scan_until("That is a jagged triple");
    window.click("Box 5: ");
    window.expect("Column 1: 4 of 4 sets tried");
    window.click("Skip to what is found");
    window.expect("in the 27 houses");
    window.click(&format!("Explain: {THE_TRIPLE}"));
    window.expect("Look at r4c4, r4c5 and r4c6");
    window.click("Back to the scanner");
    window.click(&format!("Apply: {THE_TRIPLE}"));
    assert!(!window.position().has(candidate("4r5c4")) && !window.shows(THE_TRIPLE));
    window.expect("in the 27 houses");
}

#[test]
fn the_kind_and_the_house_can_be_chosen_and_the_map_works_by_keyboard() {
    let mut window = Window::exploring(JAGGED);
    window.click("Scanner");
    window.menu(&["What to look for", "Hidden pairs"]);
    window.click("Row 4: ");
    window.expect("5 missing digits give");
    window.harness.get_by_label_contains("Map of the houses").focus();
    window.settle();
    window.keys(&[Key::ArrowRight]);
    window.expect("Row 5: 1 of");
}

#[test]
fn a_full_board_has_no_set_to_try() {
    let mut window = Window::exploring(EASY);
    window.click("Solve from here");
    window.keys(&[Key::End]);
    window.click("Scanner");
    window.keys(&[Key::Enter, Key::Period, Key::Comma, Key::F5, Key::PageDown]);
    window.expect("there is no set to try");
}

#[test]
fn the_scanner_is_presented_and_goes_on_in_explore_from_where_the_class_left_it() {
    let mut window = Window::scanning_row_4();
    window.keys(&[Key::F5, Key::PageDown, Key::ArrowRight, Key::PageUp]);
    assert_eq!(window.screen(), ScreenName::Present);
    window.expect("Set 2 of 10");
    window.scan_until("That is a jagged triple");
    assert!(!window.shows("Apply"));
    window.click("Explain");
    window.expect("Where to look");
    window.keys(&[Key::Escape, Key::Escape]);
    assert_eq!((window.screen(), window.position()), (ScreenName::Explore, &position(JAGGED)));
    window.expect("Set 10 of 10");
}

#[test]
fn the_search_by_eye_looks_for_a_technique_on_the_board_as_it_stands() {
    let mut window = Window::exploring(JAGGED);
    window.click("Scanner");
    window.click("Search by eye");
    window.click("Jagged triple finds one");
    window.expect("take the houses one at a time");
    window.click("Show all");
    let before = window.position().clone();
    window.click("Apply");
    assert_ne!(*window.position(), before);
    window.type_into("Search the techniques", "lone sq");
    assert!(!window.shows("Pointing"));
    window.click("Lone square");
    window.click("Show all");
    window.expect("has nothing to give here");
    window.click("Back to the scanner");
    window.expect("Set 1 of");
}
