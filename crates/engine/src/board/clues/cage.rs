//! A killer's cage.

use super::{Clue, ClueKind, DigitSets, Fillings, Possible};
use crate::board::{CellSet, DigitSet, Rule, RulesFault, Size};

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

    pub fn fault(self, size: Size) -> Option<RulesFault> {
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
}

impl From<Cage> for Rule {
    fn from(Cage { cells, sum }: Cage) -> Self {
        Clue::of_parts(ClueKind::Cage, sum, vec![cells.iter().collect()]).into()
    }
}
