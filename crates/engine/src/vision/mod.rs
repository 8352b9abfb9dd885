//! A picture in, digits and pencil marks out.
//!
//! `grid` finds the cells, `straighten` cuts them out, and `model` says what each seems to hold.
//! `digits`, `marks` and `givens` then decide with the whole board in view.

mod decode;
mod digits;
mod error;
mod givens;
mod grid;
mod marks;
mod model;
mod pixels;
mod reading;
mod signature;
mod straighten;
#[cfg(test)]
mod tests;

pub use decode::{MAX_BYTES, MAX_PIXELS, MAX_SIDE};
pub use error::PictureError;
pub use pixels::Pixels;
pub use reading::{CellReading, Corners, PictureReading};
pub use signature::is_picture;

use reading::GridSighting;

/// Of several things that look like grids, this many are read before giving up.
const GRIDS_TRIED: usize = 3;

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

    /// Reads the largest grid that has something in it.
    pub fn read(&self) -> Result<PictureReading, PictureError> {
        let sighting = (grid::find(&self.pixels)?.into_iter().take(GRIDS_TRIED))
            .map(|mesh| GridSighting::of(&self.pixels, mesh))
            .find(GridSighting::is_sudoku)
            .ok_or(PictureError::NoGrid)?;
        if sighting.is_killer() { Err(PictureError::Killer) } else { Ok(sighting.reading()) }
    }

    /// Reads whatever lies within corners that a user placed, however roughly.
    pub fn read_within(&self, corners: Corners) -> PictureReading {
        let size = [self.pixels.width as f32, self.pixels.height as f32];
        let in_pixels = |share: f32, axis: usize| {
            if share.is_nan() { 0.0 } else { share.clamp(-0.5, 1.5) * size[axis] }
        };
        let corners = corners.map(|[x, y]| grid::Point::new(in_pixels(x, 0), in_pixels(y, 1)));
        GridSighting::of(&self.pixels, grid::near(&self.pixels, corners)).reading()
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
