//! The characters that stand for cells.

use crate::board::{Digit, Position};

/// Whether the character is one of the usual ways to write an empty cell.
pub fn is_blank(c: char) -> bool {
    matches!(c, '.' | '0' | '_' | 'x' | 'X' | '*' | '-' | '?')
}

/// A digit or a blank; `None` for any other character.
pub fn cell_value(c: char) -> Option<Option<Digit>> {
    if is_blank(c) { Some(None) } else { Digit::from_char(c).map(Some) }
}

/// The puzzle, if the text is exactly 81 cells.
pub fn run_of_81(text: &str) -> Option<Position> {
    let bytes: &[u8; 81] = text.as_bytes().try_into().ok()?;
    let mut values = [None; 81];
    for (value, &byte) in values.iter_mut().zip(bytes) {
        *value = cell_value(byte.into())?;
    }
    Some(Position::from_givens(values))
}
