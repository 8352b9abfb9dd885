//! What a step rests on besides its premises, and what that demands of the digits.

use std::fmt;
use std::str::FromStr;

use super::{Clue, Condition, DerivedSum};
use crate::board::{Cell, CellSet, HouseSet, NameError, Position, Rules};

/// Which clue of a puzzle is meant. It prints as `#3`, or with a pair as `#3:r1c1:r1c2`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct ClueId {
    /// Its place among the rules, from 0.
    pub rule: u8,
    /// The two neighbours that are meant, where the rule is about all that have no mark.
    pub pair: Option<[Cell; 2]>,
}

impl ClueId {
    pub fn index(self) -> usize {
        self.rule.into()
    }

    pub(super) fn parse(text: &str) -> Option<Self> {
        let words = Vec::from_iter(text.strip_prefix('#')?.splitn(3, ':'));
        let pair = match words[1..] {
            [] => None,
            [a, b] => Some([a.parse().ok()?, b.parse().ok()?]),
            _ => return None,
        };
        Some(Self { rule: words[0].parse().ok()?, pair })
    }
}

impl fmt::Display for ClueId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "#{}", self.rule)?;
        self.pair.iter().flatten().try_for_each(|cell| write!(f, ":{cell}"))
    }
}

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
            Self::Clue(id) => rules.condition(*id)?.clone(),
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
            Self::Clue(id) => id.fmt(f),
            Self::Sum(derived) => derived.fmt(f),
        }
    }
}

impl FromStr for Citation {
    type Err = NameError;

    fn from_str(text: &str) -> Result<Self, NameError> {
        let citation = ClueId::parse(text).map(Self::Clue);
        let citation = citation.or_else(|| DerivedSum::parse(text).map(Self::Sum));
        citation.ok_or_else(|| NameError::new(text, "a clue such as #3, or a sum such as +r1 -#3"))
    }
}
