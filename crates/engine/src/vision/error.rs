//! Why a picture could not be read.

use super::{MAX_BYTES, MAX_PIXELS, MAX_SIDE};

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PictureError {
    #[error("No Sudoku was found in this picture; the whole grid must be in view.")]
    NoGrid,
    #[error("This picture shows a {0}x{0} grid; only 9x9 Sudoku is read from pictures.")]
    OtherSize(usize),
    #[error(
        "This picture shows the cages of a killer Sudoku; only classic Sudoku is read from pictures."
    )]
    Killer,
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
