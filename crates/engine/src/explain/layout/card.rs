//! The card on which a scene shows its working. It covers a block of cells that matter little.

use super::{Canvas, Point, Shape, Stroke, Weight, width_of};
use crate::board::{Cell, CellSet};
use crate::explain::{CardLine, Role};

/// The card's lengths are in ninths of the grid, so that it is no larger on a small board.
const TEXT_SIZE: f32 = 0.28;
const LINE_HEIGHT: f32 = 0.34;
const COLUMN_GAP: f32 = 0.22;
const PADDING: f32 = 0.13;
const MOST_COLUMNS: usize = 4;

/// What it costs to hide a cell, over and above the 1 for any cell.
const HIDING_A_MARK: f32 = 10_000.0;
const HIDING_THE_PATTERN: f32 = 100.0;
const HIDING_THE_FOCUS: f32 = 12.0;
/// A digit or a cage beside the pattern is often the reason for what is said of it.
const HIDING_A_REASON: f32 = 6.0;
/// What each cell of distance from the pattern costs.
const DISTANCE: f32 = 1.0;

/// One way to lay the card down.
struct Place {
    cells: CellSet,
    /// How many lines a column has.
    rows: usize,
}

/// Whether the lines are combinations, and not the working of a sum.
fn is_a_list(lines: &[CardLine]) -> bool {
    lines.iter().all(|line| !line.text.contains(' '))
}

impl Canvas<'_> {
    fn card_units(&self, ninths: f32) -> f32 {
        self.units(ninths * self.geometry.size.side() as f32 / 9.0)
    }

    fn line_width(&self, line: &CardLine) -> f32 {
        self.card_units(width_of(&line.text) * TEXT_SIZE)
    }

    /// The distance from a line to the next one down, and to the one in the next column.
    fn card_pitch(&self) -> Point {
        let widest =
            self.picture.scene.card.iter().map(|line| self.line_width(line)).fold(0.0, f32::max);
        Point::new(widest + self.card_units(COLUMN_GAP), self.card_units(LINE_HEIGHT))
    }

    /// What the lines take, in columns of so many rows.
    fn card_extent(&self, rows: usize) -> Point {
        let columns = self.picture.scene.card.len().div_ceil(rows);
        let pitch = self.card_pitch();
        Point::new(columns as f32 * pitch.x - self.card_units(COLUMN_GAP), rows as f32 * pitch.y)
    }

    fn card_places(&self) -> Vec<Place> {
        let lines = &self.picture.scene.card;
        let side = self.geometry.size.side();
        // A sum is read downwards.
        let most_columns = if is_a_list(lines) {
            lines.len().div_ceil(3).min(MOST_COLUMNS)
        } else {
            lines.len().div_ceil(8)
        };
        let mut places = Vec::new();
        for rows in (1..=most_columns).map(|columns| lines.len().div_ceil(columns)) {
            let Point { x, y } = self.card_extent(rows);
            let in_cells =
                |length: f32| (length + self.card_units(2.0 * PADDING)) / self.geometry.cell;
            let [wide, high] =
                [x, y].map(|length| (in_cells(length).ceil() as usize).clamp(1, side));
            for top in 0..=side - high {
                for left in 0..=side - wide {
                    let cells =
                        (0..wide * high).map(|at| Cell::at(top + at / wide, left + at % wide));
                    places.push(Place { cells: cells.collect(), rows });
                }
            }
        }
        places
    }

    fn best_card_place(&self) -> Option<Place> {
        let scene = self.picture.scene;
        let marked: CellSet = self.picture.marks().map(|(at, _)| at.cell).collect();
        let tinted = scene.cells.iter().map(|&(cells, _)| cells);
        let outlined = scene.outlines.iter().map(|&(cells, _)| cells);
        let pattern: CellSet = tinted.chain(outlined).collect();
        let in_focus = self.picture.in_focus();
        let subject = [pattern, marked, in_focus].into_iter().find(|cells| !cells.is_empty());
        let middle = |cells| {
            let (min, max) = self.geometry.bounds(cells, 0.0);
            (min + max) * (0.5 / self.geometry.cell)
        };
        let target = middle(subject.unwrap_or(self.geometry.cells()));
        let rules = self.picture.position.rules();
        let clues = rules
            .setup()
            .clues()
            .map(|clue| clue.cells())
            .filter(|cells| cells.intersects(pattern));
        let reasons = clues.collect::<CellSet>()
            | (pattern.any_peers(rules) & self.picture.position.filled_cells());
        let weights = [
            (marked, HIDING_A_MARK),
            (pattern, HIDING_THE_PATTERN),
            (in_focus, HIDING_THE_FOCUS),
            (reasons, HIDING_A_REASON),
            (self.geometry.cells(), 1.0),
        ];
        let costed = self.card_places().into_iter().map(|place| {
            let hidden =
                weights.iter().map(|&(cells, weight)| (cells & place.cells).len() as f32 * weight);
            (hidden.sum::<f32>() + DISTANCE * (middle(place.cells) - target).length(), place)
        });
        costed.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, place)| place)
    }

    pub(super) fn card(&mut self) {
        let lines = &self.picture.scene.card;
        if lines.is_empty() {
            return;
        }
        let Some(Place { cells, rows }) = self.best_card_place() else { return };
        let palette = self.picture.palette;
        let (min, max) = self.geometry.bounds(cells, self.geometry.snap(self.units(0.03)));
        let stroke = Stroke { width: self.geometry.line(0.028), colour: palette.link };
        let fill = palette.role(Role::Cause).over(palette.paper, 0.07);
        self.shapes.push(Shape::Rect { min, max, radius: self.card_units(0.12), fill, stroke });
        let pitch = self.card_pitch();
        let corner = (min + max - self.card_extent(rows)) * 0.5;
        for (index, line) in lines.iter().enumerate() {
            let down = (index % rows) as f32 + 0.5;
            // The figures of a sum stand under each other.
            let spare = pitch.x - self.card_units(COLUMN_GAP) - self.line_width(line);
            let across =
                (index / rows) as f32 * pitch.x + if is_a_list(lines) { 0.0 } else { spare };
            self.card_line(corner + Point::new(across, down * pitch.y), line);
        }
    }

    fn card_line(&mut self, start: Point, line: &CardLine) {
        let palette = self.picture.palette;
        let size = self.card_units(TEXT_SIZE);
        if !line.is_struck {
            return self.phrase(start, &line.text, size, Weight::Bold, palette.given);
        }
        self.phrase(start, &line.text, size, Weight::Regular, palette.faded_candidate);
        // It slants, so that it hides no digit's middle bar.
        let lead = Point::new(-0.1, 0.2) * size;
        let end = start + Point::new(self.line_width(line), 0.0);
        let stroke = Stroke { width: self.card_units(0.022).max(1.0), colour: palette.fault };
        self.shapes.push(Shape::line(vec![start + lead, end - lead], stroke));
    }
}
