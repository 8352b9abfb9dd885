//! The 81 cells that most sites accept in a link.

use crate::formats::symbols::{cell_value, run_of_81};
use crate::formats::{Fault, Puzzle};

pub fn plain_board(board: &str) -> Result<Puzzle, Fault> {
    run_of_81(board).map(Puzzle::from).ok_or_else(|| {
        match board.chars().position(|c| cell_value(c).is_none()) {
            Some(index) => Fault::Malformed(format!(
                "character {} of the link's puzzle is not a digit",
                index + 1
            )),
            None => Fault::wrong_length(board.len()),
        }
    })
}
