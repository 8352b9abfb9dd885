//! The cells, one to a character, that most sites accept in a link.

use crate::formats::symbols::cell_value;
use crate::formats::{Fault, Puzzle, small};

pub fn plain_board(board: &str) -> Result<Puzzle, Fault> {
    let value = |(c, number)| {
        let cause = || format!("character {number} of the link's puzzle is not a digit");
        cell_value(c).ok_or_else(|| Fault::Malformed(cause()))
    };
    let values = board.chars().zip(1_usize..).map(value).collect::<Result<Vec<_>, _>>()?;
    small::of_values(&values)
}
