//! Clues: some cells, and a condition on their digits.
//!
//! A clue says two things. `Clue::holds` is its definition. Its `Condition` drops the digits that no
//! filling uses: it may be cautious, but it is exact on a full clue. The checker, the counter,
//! chains and forcing know a clue only by these.

mod areas;
mod between;
mod cage;
mod citation;
mod clue;
mod condition;
mod derived;
mod digit_sets;
mod holding;
mod joined;
mod kind;
mod partners;
mod sandwich;
mod shape;
mod sum;
#[cfg(test)]
mod tests;
mod tight;

use std::ops::{Index, IndexMut};

pub use areas::{Area, Crossing, SumLimits};
pub use between::Between;
pub use cage::Cage;
pub use citation::{Citation, ClueId};
pub use clue::Clue;
pub use condition::{Condition, common_totals};
pub use derived::{Addend, DerivedSum};
pub use digit_sets::{DigitSets, Fillings};
pub use holding::Holding;
pub(super) use joined::joined_sums;
pub use kind::{ClueKind, Mark};
pub use partners::Partners;
pub use sandwich::{Sandwich, Slices};
pub use sum::{Sum, Term, Totals, groups_in_sight};
pub(super) use tight::tight_sums;

use super::{CandidateSet, Cell, CellSet, Digit, DigitSet};

/// The digits that each cell may hold. A filled cell may hold just its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Possible(pub [DigitSet; 81]);

impl Possible {
    /// The digits that any of these cells may hold.
    pub fn digits_in(&self, cells: CellSet) -> DigitSet {
        cells.iter().map(|cell| self[cell]).collect()
    }

    /// Those of the cells that may hold the digit.
    pub fn places(&self, digit: Digit, cells: CellSet) -> CellSet {
        cells.filter(|cell| self[cell].contains(digit))
    }

    /// What these cells may hold, as candidates.
    pub fn among(&self, cells: CellSet) -> CandidateSet {
        cells.iter().flat_map(|cell| self[cell].iter().map(move |digit| cell.with(digit))).collect()
    }

    pub fn without(mut self, lost: CandidateSet) -> Self {
        lost.iter().for_each(|it| self[it.cell].remove(it.digit));
        self
    }

    /// Leaves the cell only these of its digits, and fails if that is none.
    #[inline]
    pub fn keep(&mut self, cell: Cell, digits: DigitSet) -> Result<(), NoFilling> {
        self[cell] &= digits;
        if self[cell].is_empty() { Err(NoFilling) } else { Ok(()) }
    }
}

impl Index<Cell> for Possible {
    type Output = DigitSet;

    fn index(&self, cell: Cell) -> &DigitSet {
        &self.0[cell.index()]
    }
}

impl IndexMut<Cell> for Possible {
    fn index_mut(&mut self, cell: Cell) -> &mut DigitSet {
        &mut self.0[cell.index()]
    }
}

/// There is no way to fill a clue.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NoFilling;

/// What a narrowing gives: some digits that every filling has.
pub type Narrowed = Result<DigitSet, NoFilling>;
