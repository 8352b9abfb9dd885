//! Where each small digit stands: candidates, and notes in their two styles.

use super::{Geometry, Picture, Point};
use crate::board::{Candidate, Cell, DigitSet};

/// The size of a candidate's digit, in cells.
pub const SIZE: f32 = 0.235;
/// How much of a cell's width a line of notes may take.
const LINE_WIDTH: f32 = 0.88;
/// Centre notes are larger than corner notes, so that a lone 5 can be told for one or the other.
const CENTRE_SCALE: f32 = 1.25;
/// Their size between two rows of corner notes.
const CROWDED_SCALE: f32 = 1.1;

/// One small digit on the board.
#[derive(Clone, Copy)]
pub struct Spot {
    pub candidate: Candidate,
    pub at: Point,
    /// Its size against that of a candidate.
    pub scale: f32,
    pub is_note: bool,
}

impl Spot {
    /// A candidate at its fixed place.
    pub fn fixed(geometry: &Geometry, candidate: Candidate) -> Self {
        Self { candidate, at: geometry.slot(candidate), scale: 1.0, is_note: false }
    }

    /// A note at `offset` cells from the middle of its cell.
    fn note(geometry: &Geometry, candidate: Candidate, offset: Point, scale: f32) -> Self {
        let at = geometry.pencilled_at(candidate.cell, offset);
        Self { candidate, at, scale, is_note: true }
    }
}

impl Picture<'_> {
    pub(super) fn spots(&self, geometry: &Geometry) -> Vec<Spot> {
        let (candidates, notes) = self.pencilled();
        let mut spots: Vec<_> = candidates.iter().map(|at| Spot::fixed(geometry, at)).collect();
        for cell in notes.all().cells() {
            let corner = notes.corner.at(cell);
            let centre = notes.centre.at(cell);
            if centre.is_empty() {
                let note =
                    |digit| Spot { is_note: true, ..Spot::fixed(geometry, cell.with(digit)) };
                spots.extend(corner.iter().map(note));
            } else {
                spots.extend(round_the_edge(geometry, cell, corner));
                let largest = if corner.is_empty() { CENTRE_SCALE } else { CROWDED_SCALE };
                spots.extend(self.centre_line(geometry, cell, centre, largest));
            }
        }
        spots
    }

    fn centre_line(
        &self,
        geometry: &Geometry,
        cell: Cell,
        digits: DigitSet,
        largest: f32,
    ) -> impl Iterator<Item = Spot> {
        // A mark or a chip needs more room than a bare digit.
        let room = move |digit| match self.colour_of(cell.with(digit)) {
            Some(_) => 1.45 * SIZE,
            None if self.extras.highlighted_digits.contains(digit) => 1.1 * SIZE,
            None => 0.64 * SIZE,
        };
        let width: f32 = digits.iter().map(room).sum();
        let scale = largest.min(LINE_WIDTH / width);
        digits.iter().scan(-width / 2.0, move |left, digit| {
            let middle = *left + room(digit) / 2.0;
            *left += room(digit);
            Some(Spot::note(geometry, cell.with(digit), Point::new(middle * scale, 0.0), scale))
        })
    }
}

/// Corner notes in a row along the top and one along the bottom, clear of the centre line.
fn round_the_edge(geometry: &Geometry, cell: Cell, digits: DigitSet) -> impl Iterator<Item = Spot> {
    let count = digits.len();
    let on_top = count.div_ceil(2).max(count.min(2));
    let (scale, reach) = if on_top <= 3 { (0.88, 0.32) } else { (0.72, 0.35) };
    digits.iter().enumerate().map(move |(index, digit)| {
        let (y, place, in_row) = match index.checked_sub(on_top) {
            None => (-0.32, index, on_top),
            Some(place) => (0.32, place, count - on_top),
        };
        let x = reach * (2.0 * place as f32 / (in_row - 1).max(1) as f32 - 1.0);
        Spot::note(geometry, cell.with(digit), Point::new(x, y), scale)
    })
}
