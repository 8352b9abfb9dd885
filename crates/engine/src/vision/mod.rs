//! A picture in, puzzles out.
//!
//! `grid` finds the cells, `straighten` cuts them out, and `model` says what each seems to hold.
//! `markings` reads the rules, and `contents` then decides the cells with the whole board in view.

mod contents;
mod decode;
mod digits;
mod error;
mod givens;
mod grid;
mod guesses;
mod handwriting;
mod homes;
mod judge;
mod likeliest;
mod look;
mod markings;
mod marks;
mod model;
mod network;
pub mod pdf;
mod pixels;
mod reading;
mod sighting;
mod signature;
mod straighten;
#[cfg(test)]
mod tests;

pub use decode::{MAX_BYTES, MAX_PIXELS, MAX_SIDE};
pub use error::PictureError;
pub use pixels::Pixels;
pub use reading::{CellReading, Corners, Gap, PictureReading};
pub use signature::{is_pdf, is_picture};

use crate::board::Size;
use sighting::GridSighting;

/// The most grids that are read from one picture.
const MAX_GRIDS: usize = 40;

/// A photo or a screenshot, decoded and upright.
pub struct Photo {
    pixels: Pixels,
}

impl Photo {
    pub fn decode(bytes: &[u8]) -> Result<Self, PictureError> {
        decode::file(bytes).map(|pixels| Self { pixels })
    }

    /// Takes pixels as the clipboard gives them.
    pub fn from_rgba(width: usize, height: usize, rgba: Vec<u8>) -> Result<Self, PictureError> {
        decode::rgba(width, height, rgba).map(|pixels| Self { pixels })
    }

    /// A copy to show, never larger than the picture itself.
    pub fn preview(&self, longest_side: usize) -> Pixels {
        self.pixels.shrunk(longest_side)
    }

    /// The grid of a reading of this picture, laid flat, to show.
    pub fn straightened(&self, reading: &PictureReading) -> Pixels {
        reading.straightened(&self.pixels)
    }

    /// Every puzzle in it: the largest first, and those of one size in reading order. There is at
    /// least one. Printed solutions are left out, unless there is nothing else.
    pub fn read(&self) -> Result<Vec<PictureReading>, PictureError> {
        let meshes = grid::find(&self.pixels)?.into_iter().take(MAX_GRIDS);
        let sightings = meshes.map(|mesh| GridSighting::of(&self.pixels, mesh));
        let readings = sightings.filter(GridSighting::is_sudoku).map(|it| it.reading(&self.pixels));
        let (unclear, mut readings): (Vec<_>, Vec<_>) =
            readings.partition(PictureReading::is_mostly_doubt);
        // Beside a real puzzle, a small grid that makes none is a calendar or a keypad.
        let is_believed =
            |it: &PictureReading| it.board.rules().size() == Size::Nine || it.gap.is_none();
        if readings.iter().any(is_believed) {
            readings.retain(is_believed);
        }
        if !unclear.is_empty() || !readings.iter().all(PictureReading::is_solution) {
            readings.retain(|reading| !reading.is_solution());
        }
        match (readings.is_empty(), unclear.is_empty()) {
            (false, _) => Ok(readings),
            (true, false) => Err(PictureError::Unclear),
            (true, true) => Err(PictureError::NoGrid),
        }
    }

    /// Reads whatever lies within corners that a user placed, however roughly.
    pub fn read_within(&self, corners: Corners) -> PictureReading {
        let size = [self.pixels.width as f32, self.pixels.height as f32];
        let in_pixels = |share: f32, axis: usize| {
            if share.is_nan() { 0.0 } else { share.clamp(-0.5, 1.5) * size[axis] }
        };
        let corners = corners.map(|[x, y]| grid::Point::new(in_pixels(x, 0), in_pixels(y, 1)));
        GridSighting::of(&self.pixels, grid::near(&self.pixels, corners)).reading(&self.pixels)
    }
}

/// The value that `share` of the others lie below.
fn quantile(values: impl IntoIterator<Item = f32>, share: f32) -> Option<f32> {
    let mut values = Vec::from_iter(values);
    let rank = ((values.len() as f32 * share) as usize).min(values.len().checked_sub(1)?);
    Some(*values.select_nth_unstable_by(rank, f32::total_cmp).1)
}

fn median(values: impl IntoIterator<Item = f32>) -> Option<f32> {
    quantile(values, 0.5)
}
