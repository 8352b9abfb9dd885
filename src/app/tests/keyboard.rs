//! Working dialogs, lists and menus with no mouse.

use egui::{Key, Modifiers};
use egui_kittest::kittest::Queryable;
use engine::testing::{EASY, JAGGED};

use super::Window;
use crate::app::views::ScreenName;

impl Window {
    fn focus(&mut self, label: &str) {
        self.harness.get_by_label(label).focus();
        self.settle();
    }
}

#[test]
fn a_kind_is_chosen_and_made_with_enter() {
    let mut window = Window::fresh(None);
    window.press(Modifiers::COMMAND, Key::G);
    window.focus("Choose: Kind");
    window.keys(&[Key::Enter]);
    window.focus("Killer");
    window.keys(&[Key::Enter]);
    assert!(!egui::Popup::is_any_open(&window.harness.ctx));
    assert!(window.harness.get_by_label("Choose: Kind").is_focused());
    window.keys(&[Key::Escape]);
    window.press(Modifiers::COMMAND, Key::G);
    window.keys(&[Key::Enter]);
    assert_eq!(window.screen(), ScreenName::Play);
    assert!(window.position().rules().has_clues());
}

#[test]
fn the_list_of_keys_scrolls_and_closes() {
    let mut window = Window::playing(EASY);
    window.harness.set_size(egui::vec2(900.0, 600.0));
    window.keys(&[Key::F1]);
    let top = |window: &Window| window.harness.get_by_label("A picture").rect().top();
    assert!(top(&window) > 600.0);
    window.keys(&[Key::End]);
    window.until("the end is in view", |window| top(window) < 600.0);
    window.keys(&[Key::Enter]);
    assert!(!window.shows("Keys and mouse"));
}

#[test]
fn escape_on_a_control_only_goes_back_to_the_board() {
    let mut window = Window::playing(JAGGED);
    window.keys(&[Key::H]);
    window.focus("Which technique?");
    window.keys(&[Key::Escape]);
    window.expect("Look at");
    window.keys(&[Key::Escape]);
    assert!(!window.shows("Look at"));
}

#[test]
fn the_down_arrow_opens_a_menu() {
    let mut window = Window::playing(EASY);
    window.keys(&[Key::F10, Key::ArrowDown]);
    window.expect("Open a recent file");
}

#[test]
fn enter_explains_the_simplest_pattern_where_none_is_chosen() {
    let mut window = Window::exploring(JAGGED);
    window.expect("Explain the simplest");
    window.keys(&[Key::Enter]);
    assert!(!window.shows("Explain the simplest") && window.shows("1 of "));
}

#[test]
fn one_enter_too_many_leaves_a_finished_solve_at_its_end() {
    let mut window = Window::exploring(EASY);
    window.click("Solve from here");
    window.keys(&[Key::End, Key::Enter]);
    assert!(window.position().is_solved());
}
