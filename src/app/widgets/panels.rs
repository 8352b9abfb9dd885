//! Boxes that hold other things.

use std::time::Duration;

use egui::{Color32, Frame, ScrollArea, Sense, Stroke, Ui, UiBuilder, Vec2};

use super::button::Button;
use super::text::quiet;
use super::theme::{PADDING, RADIUS, tones};

/// A raised panel on the window's backdrop.
pub fn card(ui: &Ui) -> Frame {
    let frame = Frame::new().fill(tones(ui).panel).stroke(Stroke::new(1.0, tones(ui).line));
    frame.corner_radius(2.0 * RADIUS).inner_margin(PADDING)
}

/// A message in a tinted box.
pub fn notice(ui: &mut Ui, tint: Color32, contents: impl FnOnce(&mut Ui)) {
    let edge = Stroke::new(1.0, tint.gamma_multiply(0.45));
    let frame = Frame::new().fill(tint.gamma_multiply(0.1)).stroke(edge);
    frame.corner_radius(RADIUS + 2.0).inner_margin(10).show(ui, |ui| {
        ui.set_width(ui.available_width());
        contents(ui);
    });
}

/// Fills the room that is left, and scrolls if that is too little.
pub fn page<T>(ui: &mut Ui, name: &str, contents: impl FnOnce(&mut Ui) -> T) -> T {
    let area = ScrollArea::vertical().id_salt(name).auto_shrink(false).min_scrolled_height(0.0);
    let shown = area.show(ui, |ui| {
        // The contents stay clear of the scroll bar.
        ui.set_width((ui.available_width() - 8.0).max(0.0));
        contents(ui)
    });
    shown.inner
}

/// Fills the room that is left, and scrolls both ways if that is less than `size`.
pub fn at_least(ui: &mut Ui, size: Vec2, contents: impl FnOnce(&mut Ui)) {
    let room = ui.available_size();
    if room.max(size) == room {
        return contents(ui);
    }
    ScrollArea::both().auto_shrink(false).show(ui, |ui| {
        let (rect, _) = ui.allocate_exact_size(room.max(size), Sense::hover());
        contents(&mut ui.new_child(UiBuilder::new().max_rect(rect)));
    });
}

/// Says that work is going on, with a Stop button. Gives whether that was pressed.
pub fn progress(ui: &mut Ui, label: &str, share: Option<f32>) -> bool {
    let (_, stopped) = egui::Sides::new().shrink_left().truncate().show(
        ui,
        |ui| ui.label(quiet(label)),
        |ui| ui.add(Button::new("Stop")).clicked(),
    );
    if let Some(share) = share {
        ui.ctx().request_repaint_after(Duration::from_millis(200));
        ui.add(egui::ProgressBar::new(share).desired_height(4.0).fill(tones(ui).accent))
            .accessible_name(label);
    }
    stopped
}

/// A row of buttons at the foot of a card, whatever is above it.
pub fn foot(ui: &mut Ui, contents: impl FnOnce(&mut Ui)) {
    let panel = egui::Panel::bottom("foot of the card").frame(Frame::NONE);
    panel.show_separator_line(false).resizable(false).show(ui, |ui| {
        ui.add_space(6.0);
        contents(ui);
    });
}

/// The size of a button that spans its card.
pub fn wide(ui: &Ui) -> Vec2 {
    Vec2::new(ui.available_width(), 34.0)
}
