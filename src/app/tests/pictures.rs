//! Opening a picture, and mending what was read from it.

use std::sync::Arc;

use egui::{ColorImage, Event, Key, Modifiers, vec2};
use egui_kittest::kittest::Queryable;
use engine::board::{Cell, Position};
use engine::explain::Naming;
use engine::testing::{EASY, JAGGED, candidate, position};
use export::{Figure, rasterise};

use super::Window;
use crate::app::views::board::BoardContents;
use crate::app::views::{ScreenName, palette};

fn screenshot(position: &Position) -> ColorImage {
    let board = BoardContents::of(position);
    let picture = board.picture(palette::of_theme(false), Naming::RowColumn);
    let pixels = rasterise(&Figure { picture, title: "", caption: &[] }, 1.0).unwrap();
    let size = [pixels.width() as usize, pixels.height() as usize];
    ColorImage::from_rgba_premultiplied(size, pixels.data())
}

impl Window {
    fn paste_picture(&mut self, image: ColorImage) {
        self.harness.event(Event::PasteImage(Arc::new(image)));
        self.settle();
    }
}

#[test]
fn a_pasted_screenshot_leads_to_a_hint_in_two_presses() {
    let mut stuck = position(JAGGED);
    stuck.place(candidate("9r1c4"));
    stuck.remove(candidate("5r8c4"));
    let mut window = Window::fresh(None);
    window.paste_picture(screenshot(&stuck));
    assert_eq!(window.screen(), ScreenName::Picture);
    window.expect("have exactly one solution");
    window.keys(&[Key::Enter]);
    assert_eq!((window.screen(), window.position()), (ScreenName::Play, &stuck));
    window.keys(&[Key::H]);
    window.expect("Look at");
}

#[test]
fn marks_from_which_nothing_was_removed_are_still_there_in_play() {
    let mut window = Window::fresh(None);
    window.paste_picture(screenshot(&position(JAGGED)));
    window.keys(&[Key::Enter]);
    assert_eq!(window.board().extras.notes.unwrap().corner, *position(JAGGED).candidates());
}

#[test]
fn a_reading_is_mended_by_a_click_and_a_key_and_leaving_keeps_the_game() {
    let mut window = Window::playing(EASY);
    let before = window.session().clone();
    window.paste_picture(screenshot(&position(JAGGED)));
    window.keys(&[Key::Escape]);
    assert_eq!((window.screen(), window.session()), (ScreenName::Play, &before));
    window.paste_picture(screenshot(&position(JAGGED)));
    window.click("r1c2, ");
    window.keys(&[Key::Num6]);
    window.expect("have no solution");
    window.keys(&[Key::Num7, Key::Space]);
    window.click("r8c4, ");
    window.press(Modifiers::SHIFT, Key::Num5);
    window.click("Explore it");
    let read = window.position();
    let cell = Cell::at(0, 1);
    assert_eq!((window.screen(), read.puzzle()), (ScreenName::Explore, position(JAGGED)));
    assert!(read.digit(cell).is_some() && !read.is_given(cell) && !read.has(candidate("5r8c4")));
}

#[test]
fn a_picture_with_no_grid_says_so_and_its_corners_can_be_placed() {
    let mut window = Window::fresh(None);
    window.paste_picture(ColorImage::filled([400, 300], egui::Color32::WHITE));
    window.expect("Drag the four rings");
    window.keys(&[Key::Escape]);
    assert_eq!(window.screen(), ScreenName::Start);

    window.paste_picture(screenshot(&position(JAGGED)));
    window.click("Move the corners");
    let corner = |window: &Window| window.harness.get_by_label("Top left corner").rect().center();
    let home = corner(&window);
    window.drag_between(home, home + vec2(150.0, 170.0));
    assert_ne!(window.board().position.puzzle(), position(JAGGED));
    window.drag_between(corner(&window), home + vec2(4.0, -3.0));
    window.click("Use these corners");
    assert_eq!(window.board().position.puzzle(), position(JAGGED));
}

#[test]
fn a_picture_file_opens_and_a_cut_one_is_refused() {
    let folder = tempfile::tempdir().unwrap();
    let board = position(JAGGED);
    let contents = BoardContents::of(&board);
    let picture = contents.picture(palette::of_theme(true), Naming::RowColumn);
    let png = Figure { picture, title: "", caption: &[] }.png(1.0).unwrap();
    let [whole, cut] = ["whole.png", "cut.png"].map(|name| folder.path().join(name));
    std::fs::write(&whole, &png).unwrap();
    std::fs::write(&cut, &png[..png.len() / 3]).unwrap();
    let mut window = Window::fresh(Some(whole));
    window.click("Play it");
    assert_eq!((window.position(), window.session().title.as_str()), (&board, "whole.png"));
    window.open(&cut);
    window.expect("Could not open cut.png");
}
