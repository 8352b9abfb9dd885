//! The 324 facts that make up the rules.

use std::fmt;
use std::str::FromStr;

use super::{Candidate, CandidateGrid, CandidateSet, Cell, CellSet, Digit, House, NameError};

/// One of the 324 facts of the form "one of these is true".
/// It prints and parses as `r4c4`, `7r4`, `7c2` or `7b5`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Premise {
    /// The cell holds one of its candidates.
    Cell(Cell),
    /// The digit has a place in the house.
    Digit(Digit, House),
}

impl Premise {
    pub(crate) const COUNT: usize = 324;

    pub(crate) fn all() -> impl Iterator<Item = Self> {
        let digits = Digit::all().flat_map(|d| House::all().map(move |h| Self::Digit(d, h)));
        Cell::all().map(Self::Cell).chain(digits)
    }

    /// The four premises that a candidate would meet.
    pub(crate) fn met_by(candidate: Candidate) -> [Self; 4] {
        let [a, b, c] = candidate.cell.houses().map(|house| Self::Digit(candidate.digit, house));
        [Self::Cell(candidate.cell), a, b, c]
    }

    /// Below [`Self::COUNT`], for tables.
    pub(crate) const fn index(self) -> usize {
        match self {
            Self::Cell(cell) => cell.index(),
            Self::Digit(digit, house) => 81 + 27 * digit.index() + house.index(),
        }
    }

    pub fn cells(self) -> CellSet {
        match self {
            Self::Cell(cell) => cell.into(),
            Self::Digit(_, house) => house.cells(),
        }
    }

    pub(crate) fn is_met_by(self, candidate: Candidate) -> bool {
        match self {
            Self::Cell(cell) => cell == candidate.cell,
            Self::Digit(digit, house) => {
                digit == candidate.digit && house.cells().contains(candidate.cell)
            }
        }
    }

    /// The candidates that could still meet it.
    pub fn options(self, grid: &CandidateGrid) -> CandidateSet {
        match self {
            Self::Cell(cell) => CandidateSet::of(cell, grid.digits(cell)),
            Self::Digit(digit, house) => {
                CandidateSet::of(grid.places(digit) & house.cells(), digit)
            }
        }
    }

    pub(crate) fn option_count(self, grid: &CandidateGrid) -> usize {
        match self {
            Self::Cell(cell) => grid.digits(cell).len(),
            Self::Digit(digit, house) => (grid.places(digit) & house.cells()).len(),
        }
    }

    pub(crate) fn first_option(self, grid: &CandidateGrid) -> Option<Candidate> {
        Some(match self {
            Self::Cell(cell) => cell.with(grid.digits(cell).first()?),
            Self::Digit(digit, house) => (grid.places(digit) & house.cells()).first()?.with(digit),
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
        assert_eq!(Premise::all().count(), Premise::COUNT);
        for (index, premise) in Premise::all().enumerate() {
            assert_eq!(premise.index(), index);
            assert_eq!(premise.to_string().parse(), Ok(premise));
            let options = premise.options(&CandidateGrid::FULL);
            assert_eq!(options.len(), 9);
            assert!(options.iter().all(|option| Premise::met_by(option).contains(&premise)));
        }
    }
}
