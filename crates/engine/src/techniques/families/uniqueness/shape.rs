//! The kinds of deadly pattern that have two digits in each cell.

use crate::board::{CandidateSet, Position};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum DeadlyShape {
    Rectangle,
    /// A rectangle with some corners placed.
    Avoidable,
    /// Two digits in six cells or more.
    Loop,
    /// Two digits in every open cell.
    Grave,
}

impl DeadlyShape {
    /// Whether a pattern has its cells and digits. The checker verifies that it is deadly.
    pub fn fits(self, position: &Position, pattern: CandidateSet) -> bool {
        let cells = pattern.cells();
        let has_two_digits = pattern.digits().len() == 2;
        let is_open = cells.is_subset(position.open());
        pattern.len() == 2 * cells.len()
            && match self {
                Self::Rectangle => has_two_digits && cells.len() == 4 && is_open,
                Self::Avoidable => has_two_digits && cells.len() == 4 && !is_open,
                Self::Loop => has_two_digits && cells.len() > 4 && is_open,
                Self::Grave => cells == position.open(),
            }
    }
}
