//! What the scanner looks for, and what it combines to find that.

use crate::board::{Cell, CellSet, Digit, DigitSet, House, Position, Premise, Rules};
use crate::explain::{Phrase, Text};
use crate::proof::Step;
use crate::techniques::finding::locked_sets::View;
use crate::techniques::{Family, technique_of};

/// Subsets of one size, either naked or hidden.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sought {
    pub(super) size: usize,
    pub(super) view: View,
}

/// A naked subset combines cells and counts their digits, and a hidden one does the reverse.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CellOrDigit {
    Cell(Cell),
    Digit(Digit),
}

impl Sought {
    pub const NAKED_TRIPLES: Self = Self { size: 3, view: View::Naked };

    /// Every kind that has a technique, smallest first.
    pub const ALL: [Self; 6] = [
        Self { size: 2, view: View::Naked },
        Self { size: 2, view: View::Hidden },
        Self::NAKED_TRIPLES,
        Self { size: 3, view: View::Hidden },
        Self { size: 4, view: View::Naked },
        Self { size: 4, view: View::Hidden },
    ];

    /// The kind of subset that a step is, and the house that it lies in.
    pub fn behind(step: &Step, rules: &Rules) -> Option<(Self, House)> {
        technique_of(step).filter(|technique| technique.family == Family::Subsets)?;
        let (sought, house) = match *step.premises.first()? {
            Premise::Cell(_) => {
                let cells = step.premise_cells();
                (Self { size: cells.len(), view: View::Naked }, cells.shared_houses(rules).first()?)
            }
            Premise::Digit(_, house) => {
                (Self { size: step.premise_digits().len(), view: View::Hidden }, house)
            }
        };
        Self::ALL.contains(&sought).then_some((sought, house))
    }

    /// What sets are picked from: the empty cells of the house, or its missing digits.
    pub fn members(self, position: &Position, house: House) -> Vec<CellOrDigit> {
        match self.view {
            View::Naked => empty_cells(position, house).iter().map(CellOrDigit::Cell).collect(),
            View::Hidden => {
                missing_digits(position, house).iter().map(CellOrDigit::Digit).collect()
            }
        }
    }

    /// What a member may go with: the digits, or the cells of the house.
    pub fn options(self, position: &Position, house: House) -> Vec<CellOrDigit> {
        match self.view {
            View::Naked => position.rules().digits().iter().map(CellOrDigit::Digit).collect(),
            View::Hidden => position.members(house).map(CellOrDigit::Cell).collect(),
        }
    }
}

pub(super) fn empty_cells(position: &Position, house: House) -> CellSet {
    house.cells(position.rules()) & position.open()
}

pub(super) fn missing_digits(position: &Position, house: House) -> DigitSet {
    position.rules().digits()
        - DigitSet::from_iter(position.members(house).filter_map(|cell| position.digit(cell)))
}

impl CellOrDigit {
    /// Whether the two are a cell and one of its candidates.
    pub fn goes_with(self, other: Self, position: &Position) -> bool {
        match (self, other) {
            (Self::Cell(cell), Self::Digit(digit)) | (Self::Digit(digit), Self::Cell(cell)) => {
                position.has(cell.with(digit))
            }
            _ => false,
        }
    }
}

impl Phrase for CellOrDigit {
    fn append_to(&self, text: &mut Text) {
        match self {
            Self::Cell(cell) => text.push(cell),
            Self::Digit(digit) => text.push(digit),
        }
    }
}
