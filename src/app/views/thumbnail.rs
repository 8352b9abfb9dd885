//! A board too small to read, in which the givens and the progress still show.

use egui::{Rect, Ui, vec2};
use engine::board::{Cell, CellSet};

use super::palette::{colour, palette};
use crate::app::widgets::theme::tones;

pub fn paint(ui: &Ui, rect: Rect, givens: CellSet, placed: CellSet) {
    let tones = tones(ui);
    let gap = (rect.width() / 48.0).round().max(1.0);
    let pitch = ((rect.width() - gap) / 9.0).floor();
    let along = |slot: usize| slot as f32 * pitch + (slot / 3) as f32 * gap;
    for cell in Cell::all() {
        let corner = rect.min + vec2(along(cell.column().slot()), along(cell.row().slot()));
        let fill = if givens.contains(cell) {
            tones.weak
        } else if placed.contains(cell) {
            colour(palette(ui).placed)
        } else {
            tones.line
        };
        let square = Rect::from_min_size(corner, vec2(pitch - 1.0, pitch - 1.0));
        ui.painter().rect_filled(square, pitch / 8.0, fill);
    }
}
