//! What a path or an argument is to reach.

use crate::board::{Candidate, Cell, Position, Premise};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    /// Every cell is filled.
    Solved,
    Filled(Cell),
    /// The candidate is removed, or else placed.
    Settled(Candidate),
    /// The premise has no option left.
    Unmeetable(Premise),
}

impl Goal {
    pub(super) fn is_reached(self, position: &Position) -> bool {
        match self {
            Self::Solved => position.open().is_empty(),
            Self::Filled(cell) => position.digit(cell).is_some(),
            Self::Settled(candidate) => !position.has(candidate),
            Self::Unmeetable(premise) => {
                position.option_count(premise) == 0 && !position.meets(premise)
            }
        }
    }
}
