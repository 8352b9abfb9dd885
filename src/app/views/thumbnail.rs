//! A board too small to read, in which the givens, the progress and the kind of puzzle still show.

use egui::{Rect, Stroke, Ui, vec2};
use engine::board::{Cell, CellSet, Setup, Size};

use super::palette::{colour, palette};
use crate::app::widgets::theme::tones;

pub fn paint(ui: &Ui, rect: Rect, setup: &Setup, givens: CellSet, placed: CellSet) {
    let tones = tones(ui);
    let is_classic = *setup == Setup::plain(Size::Nine);
    let gap = if is_classic { (rect.width() / 48.0).round().max(1.0) } else { 0.0 };
    let pitch = ((rect.width() - gap) / setup.size.side() as f32).floor();
    let along = |slot: usize| slot as f32 * pitch + (slot / 3) as f32 * gap;
    let square = |cell: Cell| {
        let corner = rect.min + vec2(along(cell.column().slot()), along(cell.row().slot()));
        Rect::from_min_size(corner, vec2(pitch - 1.0, pitch - 1.0))
    };
    let diagonals = setup.diagonals().map(|diagonal| diagonal.cells(setup.size));
    let shaded: CellSet = diagonals.chain(setup.shaded_regions()).collect();
    for cell in setup.size.cells() {
        let fill = if givens.contains(cell) {
            tones.weak
        } else if placed.contains(cell) {
            colour(palette(ui).placed)
        } else if shaded.contains(cell) {
            tones.line.lerp_to_gamma(tones.accent, 0.3)
        } else {
            tones.line
        };
        ui.painter().rect_filled(square(cell), pitch / 8.0, fill);
    }
    if is_classic {
        return;
    }
    // Boxes and clues together would be a tangle at this size.
    let clues = Vec::from_iter(setup.cages().map(|cage| cage.cells));
    let stroke = Stroke::new(1.0, if clues.is_empty() { tones.text } else { tones.weak });
    let lines =
        setup.clues().filter(|clue| clue.cage().is_none() && clue.outside(setup.size).is_none());
    for cells in lines.flat_map(|clue| clue.strokes()) {
        let points = cells.into_iter().map(|cell| square(cell).center()).collect();
        ui.painter().line(points, Stroke::new(1.5, tones.accent));
    }
    for cells in if clues.is_empty() { setup.region_cells() } else { clues } {
        for cell in cells {
            let edges = square(cell).expand(0.5);
            let is_edge =
                |down, across| cell.moved(down, across).is_none_or(|it| !cells.contains(it));
            for (by, x, y) in [(-1, edges.left(), edges.top()), (1, edges.right(), edges.bottom())]
            {
                if is_edge(0, by) {
                    ui.painter().vline(x, edges.y_range(), stroke);
                }
                if is_edge(by, 0) {
                    ui.painter().hline(edges.x_range(), y, stroke);
                }
            }
        }
    }
}
