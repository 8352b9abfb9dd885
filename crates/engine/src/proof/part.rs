//! The pieces of a pattern, in a vocabulary that all techniques share.

use std::fmt;
use std::str::FromStr;

use super::Effect;
use crate::board::{Candidate, CellSet, Digit, DigitSet, House, NameError, Premise};

/// One piece of a step's pattern: a fish's cover house, a chain's node, an almost locked set.
///
/// Each technique gives its own meaning to the parts of its steps and to their order. Sessions
/// store them, so that meaning must not change once released.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Part {
    /// Written `b5`.
    House(House),
    /// Written `r4c4 r4c5`.
    Cells(CellSet),
    /// Written `147`.
    Digits(DigitSet),
    /// A digit in one cell, or in any of several. Written `7: r4c4 r4c5`.
    Group(Digit, CellSet),
    /// A premise taken the other way: at most one of its options is true. Written `link 7r4`.
    Link(Premise),
    /// Opens a supposition that is going to fail. Written `if r4c5=7` or `if r4c5-7`.
    Suppose(Effect),
    /// The first candidate is false because the second is true. Written `r4c6-7 by r4c5=7`.
    RuledOut(Candidate, Candidate),
    /// The candidate is false because it would leave a clue no filling. The number is that clue's
    /// place among those that the step cites. Written `r4c6-7 by clue 0`.
    Unfitting(Candidate, u8),
    /// The candidate is the last option of the premise. Written `r4c6=3 by 3r4`.
    Forced(Candidate, Premise),
    /// The premise has no option left, which refutes the latest supposition. Written `fails 3r4`.
    Impossible(Premise),
    /// Each option of the premise is tried in turn. Written `cases r4c5`.
    Cases(Premise),
    /// Opens a case, and ends the one before. Written `case r4c5=7`.
    Case(Effect),
}

impl Part {
    fn parse_inference(text: &str) -> Option<Self> {
        let (first, rest) = text.split_once(' ')?;
        Some(match first {
            "if" => Self::Suppose(rest.parse().ok()?),
            "link" => Self::Link(rest.parse().ok()?),
            "fails" => Self::Impossible(rest.parse().ok()?),
            "cases" => Self::Cases(rest.parse().ok()?),
            "case" => Self::Case(rest.parse().ok()?),
            _ => {
                let cause = rest.strip_prefix("by ")?;
                match (first.parse().ok()?, cause.parse()) {
                    (Effect::Remove(gone), Ok(Effect::Place(by))) => Self::RuledOut(gone, by),
                    (Effect::Remove(gone), Err(_)) => {
                        Self::Unfitting(gone, cause.strip_prefix("clue ")?.parse().ok()?)
                    }
                    (Effect::Place(forced), _) => Self::Forced(forced, cause.parse().ok()?),
                    _ => return None,
                }
            }
        })
    }
}

impl fmt::Display for Part {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::House(house) => f.write_str(house.code()),
            Self::Cells(cells) => cells.fmt(f),
            Self::Digits(digits) if digits.is_empty() => f.write_str("0"),
            Self::Digits(digits) => digits.fmt(f),
            Self::Group(digit, cells) => write!(f, "{digit}: {cells}"),
            Self::Link(premise) => write!(f, "link {premise}"),
            Self::Suppose(effect) => write!(f, "if {effect}"),
            Self::RuledOut(gone, by) => {
                write!(f, "{} by {}", Effect::Remove(*gone), Effect::Place(*by))
            }
            Self::Unfitting(gone, cited) => write!(f, "{} by clue {cited}", Effect::Remove(*gone)),
            Self::Forced(forced, premise) => write!(f, "{} by {premise}", Effect::Place(*forced)),
            Self::Impossible(premise) => write!(f, "fails {premise}"),
            Self::Cases(premise) => write!(f, "cases {premise}"),
            Self::Case(effect) => write!(f, "case {effect}"),
        }
    }
}

impl FromStr for Part {
    type Err = NameError;

    fn from_str(text: &str) -> Result<Self, NameError> {
        let group = || {
            let (digit, list) = text.split_once(':')?;
            Some(Self::Group(DigitSet::parse(digit)?.single()?, CellSet::parse(list)?))
        };
        (House::from_code(text).map(Self::House))
            .or_else(|| CellSet::parse(text).map(Self::Cells))
            .or_else(|| DigitSet::parse(text.trim_start_matches('0')).map(Self::Digits))
            .or_else(group)
            .or_else(|| Self::parse_inference(text))
            .ok_or_else(|| NameError::new(text, "a part of a pattern, such as b5 or 7: r4c4 r4c5"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_kind_reads_back() {
        let argument =
            "link 7r4,if r4c5-7,r4c6-7 by r4c5=7,r4c6=3 by 3r4,fails r4c4,cases 3b1,case r4c5=7";
        let pattern = ["b5", "r4", "r4c4 r4c5", "", "147", "0", "7: r4c4 r4c5", "7: "];
        for text in argument.split(',').chain(pattern) {
            assert_eq!(text.parse::<Part>().unwrap().to_string(), text);
        }
        assert!("77: r4c0".parse::<Part>().is_err());
    }
}
