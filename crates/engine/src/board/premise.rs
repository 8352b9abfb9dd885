//! The facts that make up the rules, of which a classic puzzle has 324.

use std::fmt;
use std::str::FromStr;

use super::{
    Candidate, CandidateGrid, CandidateSet, Cell, CellSet, Digit, House, NameError, Rules,
};

/// A fact of the form "one of these is true".
/// It prints and parses as `r4c4`, `7r4`, `7c2` or `7b5`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Premise {
    /// The cell holds one of its candidates.
    Cell(Cell),
    /// The digit has a place in the house.
    Digit(Digit, House),
}

impl Premise {
    /// Those of the cells, rows, columns and boxes come first.
    pub(crate) const MAIN_COUNT: usize = 81 + 9 * House::MAIN_COUNT;
    pub(crate) const COUNT: usize = 81 + 9 * House::COUNT;

    /// The premises that a candidate would meet: its cell, and its digit in each of its houses.
    pub(crate) fn met_by(
        candidate: Candidate,
        rules: &Rules,
    ) -> impl Iterator<Item = Self> + use<> {
        let Candidate { cell, digit } = candidate;
        let in_houses = cell.houses(rules).map(move |house| Self::Digit(digit, house));
        std::iter::once(Self::Cell(cell)).chain(in_houses)
    }

    /// Below [`Self::COUNT`], for tables.
    pub(crate) const fn index(self) -> usize {
        match self {
            Self::Cell(cell) => cell.index(),
            Self::Digit(digit, house) if house.index() < House::MAIN_COUNT => {
                81 + House::MAIN_COUNT * digit.index() + house.index()
            }
            Self::Digit(digit, house) => 81 + 9 * house.index() + digit.index(),
        }
    }

    pub fn cells(self, rules: &Rules) -> CellSet {
        match self {
            Self::Cell(cell) => cell.into(),
            Self::Digit(_, house) => house.cells(rules),
        }
    }

    pub(crate) fn is_met_by(self, candidate: Candidate, rules: &Rules) -> bool {
        match self {
            Self::Cell(cell) => cell == candidate.cell,
            Self::Digit(digit, house) => {
                digit == candidate.digit && house.cells(rules).contains(candidate.cell)
            }
        }
    }

    /// The candidates that could still meet it.
    pub fn options(self, grid: &CandidateGrid, rules: &Rules) -> CandidateSet {
        match self {
            Self::Cell(cell) => CandidateSet::of(cell, grid.digits(cell)),
            Self::Digit(digit, house) => {
                CandidateSet::of(grid.places(digit) & house.cells(rules), digit)
            }
        }
    }

    pub(crate) fn option_count(self, grid: &CandidateGrid, rules: &Rules) -> usize {
        match self {
            Self::Cell(cell) => grid.digits(cell).len(),
            Self::Digit(digit, house) => (grid.places(digit) & house.cells(rules)).len(),
        }
    }

    pub(crate) fn first_option(self, grid: &CandidateGrid, rules: &Rules) -> Option<Candidate> {
        Some(match self {
            Self::Cell(cell) => cell.with(grid.digits(cell).first()?),
            Self::Digit(digit, house) => {
                (grid.places(digit) & house.cells(rules)).first()?.with(digit)
            }
        })
    }
}

impl fmt::Display for Premise {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Cell(cell) => cell.fmt(f),
            Self::Digit(digit, house) => digit.fmt(f).and_then(|()| f.write_str(house.code())),
        }
    }
}

impl fmt::Debug for Premise {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl FromStr for Premise {
    type Err = NameError;

    fn from_str(text: &str) -> Result<Self, NameError> {
        let mut chars = text.chars();
        let premise = match chars.next().and_then(Digit::from_char) {
            Some(digit) => House::from_code(chars.as_str()).map(|house| Self::Digit(digit, house)),
            None => text.parse().ok().map(Self::Cell),
        };
        premise.ok_or_else(|| NameError::new(text, "a premise, such as r4c4 or 7b5"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn there_are_324_with_nine_options_each_and_names_that_read_back() {
        let rules = &crate::board::CLASSIC;
        assert_eq!(rules.premises().count(), 324);
        for (index, premise) in rules.premises().enumerate() {
            assert_eq!(premise.index(), index);
            assert_eq!(premise.to_string().parse(), Ok(premise));
            let options = premise.options(&CandidateGrid::FULL, rules);
            assert_eq!(options.len(), 9);
            assert!(options.iter().all(|it| Premise::met_by(it, rules).any(|met| met == premise)));
        }
    }
}
