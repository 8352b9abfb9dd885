//! Clues: some cells, and a condition on their digits.
//!
//! A clue says two things. `holds` is its definition. `narrow` drops the digits that no filling
//! uses: it may be cautious, but it is exact on a full clue. The checker, the counter, chains and
//! forcing know a clue only by these.

mod areas;
mod cage;
mod citation;
mod derived;
mod digit_sets;
mod sum;
#[cfg(test)]
mod tests;
mod tight;

use std::fmt;
use std::ops::{Index, IndexMut};

pub use areas::{Area, Crossing, SumLimits};
pub use cage::Cage;
pub use citation::{Citation, Condition};
pub use derived::{Addend, DerivedSum};
pub use digit_sets::{DigitSets, Fillings};
pub use sum::{Sum, Term, Totals};
pub(super) use tight::tight_sums;

use super::{Cell, CellSet, Digit, DigitSet, RulesFault, Size};

/// A clue's place among the rules of its puzzle, from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct ClueId(pub u8);

impl ClueId {
    pub fn index(self) -> usize {
        self.0.into()
    }
}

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

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Clue {
    Cage(Cage),
}

impl Clue {
    pub fn cells(&self) -> CellSet {
        match self {
            Self::Cage(cage) => cage.cells,
        }
    }

    /// Those of its cells that it makes see each other.
    pub fn distinct_cells(&self) -> CellSet {
        match self {
            Self::Cage(cage) => cage.cells,
        }
    }

    /// Whether a full board obeys it.
    pub fn holds(&self, digit: impl Fn(Cell) -> Digit) -> bool {
        match self {
            Self::Cage(cage) => cage.holds(digit),
        }
    }

    pub fn narrow(&self, possible: &mut Possible) -> Narrowed {
        match self {
            Self::Cage(cage) => cage.narrow(possible),
        }
    }

    /// What its cells add to, if it says.
    pub fn total(&self) -> Option<u32> {
        match self {
            Self::Cage(cage) => cage.sum,
        }
    }

    pub fn cage(&self) -> Option<Cage> {
        match *self {
            Self::Cage(cage) => Some(cage),
        }
    }

    /// What a sentence calls it, such as `15 cage`.
    pub fn name(&self) -> String {
        match self {
            Self::Cage(Cage { sum: Some(sum), .. }) => format!("{sum} cage"),
            Self::Cage(_) => "cage".into(),
        }
    }

    pub(super) fn moved(&self, moved: impl Fn(Cell) -> Cell) -> Self {
        match *self {
            Self::Cage(cage) => {
                Self::Cage(Cage { cells: cage.cells.iter().map(moved).collect(), ..cage })
            }
        }
    }

    pub(super) fn statement(&self) -> &'static str {
        match self {
            Self::Cage(_) => "The digits in a cage differ, and add to the number in its corner.",
        }
    }

    pub(super) fn fault(&self, size: Size) -> Option<RulesFault> {
        match self {
            Self::Cage(cage) => cage.fault(size),
        }
    }

    /// From the first word of what it prints as, and the rest.
    pub(super) fn parse(kind: &str, rest: &str) -> Option<Self> {
        match kind {
            "cage" => Cage::parse(rest).map(Self::Cage),
            _ => None,
        }
    }
}

impl fmt::Display for Clue {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Cage(cage) => cage.fmt(f),
        }
    }
}
