//! Plain grids whose size follows from the number of their cells.

use super::marks::{self, CellEntry, MarksAre};
use super::symbols::cell_value;
use super::{Fault, Puzzle};
use crate::board::{Digit, Position, Setup, Size};

/// The puzzle of a board with this many cells, in reading order.
pub fn of_values(values: &[Option<Digit>]) -> Result<Puzzle, Fault> {
    if let Ok(classic) = values.try_into() {
        return Ok(Position::from_givens(classic).into());
    }
    let size = Size::of_area(values.len()).ok_or_else(|| Fault::wrong_length(values.len()))?;
    let mut entries = [CellEntry::Empty; 81];
    for (cell, &value) in size.cells().iter().zip(values) {
        entries[cell.index()] = CellEntry::from_value(value);
    }
    marks::puzzle_under(Setup::plain(size), &entries, MarksAre::Notes)
}

/// The cells of a word that has a character for each cell of a board of any size.
pub fn values(word: &str) -> Option<Vec<Option<Digit>>> {
    Size::of_area(word.len())?;
    word.chars().map(cell_value).collect()
}

/// Nothing but their number says that 16 or 36 cells are a puzzle, and not an id or a piece of a
/// classic one. So they must not clash, and must have as many givens as a proper puzzle needs.
pub fn if_plausible(values: &[Option<Digit>]) -> Option<Puzzle> {
    let fewest_givens = match Size::of_area(values.len())? {
        Size::Four => 4,
        Size::Six => 8,
        Size::Nine => return None,
    };
    let puzzle = of_values(values).ok()?;
    let position = &puzzle.position;
    (position.givens().len() >= fewest_givens && position.clashes().is_empty()).then_some(puzzle)
}
