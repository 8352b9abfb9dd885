//! What a step rests on besides its premises, and what that demands of the digits.

use std::fmt;
use std::str::FromStr;

use super::{Clue, ClueId, DerivedSum, Narrowed, Possible, Sum};
use crate::board::{Candidate, CellSet, HouseSet, NameError, Position, Rules};

/// It prints and parses as `#3`, or as a derived sum such as `+r1 -#3 -#5`.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Citation {
    Clue(ClueId),
    Sum(DerivedSum),
}

impl Citation {
    /// `None` if the rules lack something that it names.
    pub fn condition(&self, position: &Position) -> Option<Condition> {
        let rules = position.rules();
        Some(match self {
            Self::Clue(id) => Condition::Clue(rules.clue(*id)?.clone()),
            Self::Sum(derived) => Condition::Sum(derived.work_out(rules)?.among_open(position)),
        })
    }

    /// The cells whose digits it is about, filled or not.
    pub fn cells(&self, rules: &Rules) -> CellSet {
        let cells = match self {
            Self::Clue(id) => rules.clue(*id).map(Clue::cells),
            Self::Sum(derived) => derived.work_out(rules).map(|sum| sum.cells()),
        };
        cells.unwrap_or_default()
    }

    /// Every clue that it names.
    pub fn clues(&self) -> Vec<ClueId> {
        match self {
            Self::Clue(id) => vec![*id],
            Self::Sum(derived) => derived.clues().collect(),
        }
    }

    /// The houses that it counts whole.
    pub fn houses(&self) -> HouseSet {
        match self {
            Self::Clue(_) => HouseSet::EMPTY,
            Self::Sum(derived) => derived.houses(),
        }
    }
}

impl fmt::Display for Citation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Clue(id) => write!(f, "#{}", id.0),
            Self::Sum(derived) => derived.fmt(f),
        }
    }
}

impl FromStr for Citation {
    type Err = NameError;

    fn from_str(text: &str) -> Result<Self, NameError> {
        let citation = match text.strip_prefix('#') {
            Some(number) => number.parse().ok().map(ClueId).map(Self::Clue),
            None => DerivedSum::parse(text).map(Self::Sum),
        };
        citation.ok_or_else(|| NameError::new(text, "a clue such as #3, or a sum such as +r1 -#3"))
    }
}

/// A citation, worked out for one position.
#[derive(Clone, Debug, PartialEq)]
pub enum Condition {
    Clue(Clue),
    Sum(Sum),
}

impl Condition {
    pub fn cells(&self) -> CellSet {
        match self {
            Self::Clue(clue) => clue.cells(),
            Self::Sum(sum) => sum.cells(),
        }
    }

    /// Drops digits that no filling uses. It may keep some, but never those of a full clue.
    pub fn narrow(&self, possible: &mut Possible) -> Narrowed {
        match self {
            Self::Clue(clue) => clue.narrow(possible),
            Self::Sum(sum) => sum.narrow(possible),
        }
    }

    /// Whether it would have no filling if the candidate, which may lie outside it, were true.
    pub fn rules_out(&self, candidate: Candidate, mut possible: Possible, rules: &Rules) -> bool {
        let Candidate { cell, digit } = candidate;
        for peer in self.cells() & cell.peers(rules) {
            possible[peer].remove(digit);
        }
        possible[cell] = digit.into();
        self.narrow(&mut possible).is_err()
    }
}
