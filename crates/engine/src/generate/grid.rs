//! A filled grid.

use crate::board::{Cell, CellSet, Digit, Position};

/// A digit for every cell, in reading order.
pub type Grid = [Digit; 81];

/// The puzzle that shows these cells of the grid.
pub fn showing(grid: &Grid, givens: CellSet) -> Position {
    let shown = |index| givens.contains(Cell::from_index(index)).then_some(grid[index]);
    Position::from_givens(std::array::from_fn(shown))
}
