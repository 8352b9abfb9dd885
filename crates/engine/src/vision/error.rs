//! Why a picture could not be read.

use super::{MAX_BYTES, MAX_PIXELS, MAX_SIDE};

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PictureError {
    #[error("No Sudoku was found in this picture; the whole grid must be in view.")]
    NoGrid,
    #[error("This picture shows a {0}x{0} grid; only 9x9, 6x6 and 4x4 are supported.")]
    OtherSize(usize),
    #[error("Most of this grid is too unclear to read; try a sharper picture with no glare.")]
    Unclear,
    #[error(
        "This picture is over the limit of {} megapixels, {} pixels a side or {} MiB.",
        MAX_PIXELS / 1_000_000,
        MAX_SIDE,
        MAX_BYTES >> 20
    )]
    TooLarge,
    #[error("This picture is damaged or cut short.")]
    Damaged,
    #[error("This picture is empty.")]
    Empty,
    #[error("This is not a PNG, JPEG, WebP, GIF or BMP picture.")]
    OtherFormat,
}
