//! A killer's cage.

use std::fmt;

use super::{Clue, DigitSets, Fillings, Narrowed, Possible};
use crate::board::{Cell, CellSet, Digit, DigitSet, Rule, RulesFault, Size};

/// Cells whose digits differ, and add to the sum if there is one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Cage {
    pub cells: CellSet,
    pub sum: Option<u32>,
}

impl Cage {
    /// The sets of digits that could fill it on an empty board, in the order that tables give.
    pub fn combinations(self, size: Size) -> Vec<DigitSet> {
        let possible = Possible([size.digits(); 81]);
        (Fillings::new(self.cells, &possible).digit_sets() & self.allowed()).listed()
    }

    /// The sets of digits, of any size, that have its sum.
    pub fn allowed(self) -> DigitSets {
        self.sum.map_or(DigitSets::ALL, DigitSets::adding_to)
    }

    pub(super) fn holds(self, digit: impl Fn(Cell) -> Digit) -> bool {
        let digits: DigitSet = self.cells.iter().map(digit).collect();
        digits.len() == self.cells.len() && self.sum.is_none_or(|sum| sum == digits.total())
    }

    pub(super) fn narrow(self, possible: &mut Possible) -> Narrowed {
        Fillings::new(self.cells, possible).narrow(self.allowed(), possible)
    }

    pub(super) fn fault(self, size: Size) -> Option<RulesFault> {
        let Self { cells, sum } = self;
        RulesFault::of_group("cage", cells, size).or_else(|| {
            let sum = sum?;
            let count = cells.len() as u32;
            let least = count * (count + 1) / 2;
            let most = least + count * (size.side() as u32 - count);
            let fault = RulesFault::ImpossibleSum { cells, sum, least, most };
            (!(least..=most).contains(&sum)).then_some(fault)
        })
    }

    pub(super) fn parse(text: &str) -> Option<Self> {
        let with_sum =
            text.split_once(' ').and_then(|(sum, cells)| Some((sum.parse().ok()?, cells)));
        let cells = CellSet::parse(with_sum.map_or(text, |(_, cells)| cells))?;
        Some(Self { cells, sum: with_sum.map(|(sum, _)| sum) })
    }
}

impl From<Cage> for Rule {
    fn from(cage: Cage) -> Self {
        Self::Clue(Clue::Cage(cage))
    }
}

impl fmt::Display for Cage {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.sum {
            Some(sum) => write!(f, "cage {sum} {}", self.cells),
            None => write!(f, "cage {}", self.cells),
        }
    }
}
