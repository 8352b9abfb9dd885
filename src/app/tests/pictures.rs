//! Opening a picture, and mending what was read from it.

use std::sync::Arc;

use egui::{ColorImage, Event, Key, Modifiers, vec2};
use egui_kittest::kittest::Queryable;
use engine::board::{Cell, Notes, Position};
use engine::explain::Naming;
use engine::formats;
use engine::generate::variants::Variant;
use engine::techniques::Control;
use engine::testing::{EASY, JAGGED, candidate, position};
use export::{Figure, rasterise};

use super::Window;
use crate::app::document::loading::new_variant;
use crate::app::views::board::BoardContents;
use crate::app::views::{ScreenName, palette};

fn screenshot(position: &Position) -> ColorImage {
    image_of(&BoardContents::of(position))
}

fn bare_screenshot(position: &Position) -> ColorImage {
    image_of(&BoardContents::of(position).with_notes(Notes::EMPTY))
}

fn image_of(board: &BoardContents) -> ColorImage {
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

#[test]
fn a_killers_picture_leads_to_a_hint() {
    let killer = new_variant(Variant::Killer, None, 1, &Control::default()).unwrap().position;
    let mut window = Window::fresh(None);
    window.paste_picture(bare_screenshot(&killer));
    window.expect("cages have exactly one solution");
    window.keys(&[Key::Enter]);
    assert_eq!(window.screen(), ScreenName::Play);
    assert!(window.position().rules().setup().has_all(killer.rules().setup().rules.clone()));
    window.keys(&[Key::H]);
    window.expect("Look at");
}

#[test]
fn markings_that_are_not_read_open_the_editor_over_the_picture() {
    let thermos = ["thermo r1c1 r1c2 r1c3 r2c3", "thermo r7c5 r6c5 r5c5 r5c6"];
    let givens = format!("{}9", ".".repeat(80));
    let mut window = Window::fresh(None);
    window.paste_picture(bare_screenshot(&formats::of_rules(&givens, "", &thermos).unwrap()));
    assert_eq!(window.screen(), ScreenName::Edit);
    window.expect("Trace the picture’s rules");
    assert_eq!(window.board().position.to_string(), givens);
}

#[test]
fn each_grid_of_a_picture_is_offered_and_keeps_what_was_mended() {
    let halves = [EASY, JAGGED].map(|line| bare_screenshot(&position(line)));
    let [width, height] = halves[0].resolution();
    let pixels = halves.iter().flat_map(|half| half.pixels().iter().copied()).collect();
    let mut window = Window::fresh(None);
    window.paste_picture(ColorImage::new([width, 2 * height], pixels));
    window.expect("Grid 1 of 2");
    window.click("r1c1, ");
    window.keys(&[Key::Num4, Key::PageDown]);
    assert_eq!(window.board().position.puzzle(), position(JAGGED));
    window.keys(&[Key::PageUp, Key::Enter]);
    assert_eq!(window.position().to_string(), format!("4{}", &EASY[1..]));
}

#[test]
fn what_was_mended_is_dropped_only_on_leaving_twice() {
    let mut window = Window::playing(EASY);
    window.paste_picture(screenshot(&position(JAGGED)));
    window.click("r1c2, ");
    window.keys(&[Key::Num3, Key::Escape]);
    assert_eq!(window.screen(), ScreenName::Picture);
    window.expect("Leaving would drop what you have mended");
    window.keys(&[Key::Escape]);
    assert_eq!(window.screen(), ScreenName::Play);
}
