//! The pieces of a pattern, in a vocabulary that all techniques share.

use std::fmt;
use std::str::FromStr;

use crate::board::{Cell, CellSet, Digit, DigitSet, House, NameError};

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
}

impl fmt::Display for Part {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let list =
            |cells: &CellSet| cells.iter().map(|c| c.to_string()).collect::<Vec<_>>().join(" ");
        match self {
            Self::House(house) => f.write_str(&house.code()),
            Self::Cells(cells) => f.write_str(&list(cells)),
            Self::Digits(digits) if digits.is_empty() => f.write_str("0"),
            Self::Digits(digits) => digits.fmt(f),
            Self::Group(digit, cells) => write!(f, "{digit}: {}", list(cells)),
        }
    }
}

impl FromStr for Part {
    type Err = NameError;

    fn from_str(text: &str) -> Result<Self, NameError> {
        let cells = |list: &str| -> Option<CellSet> {
            list.split_whitespace().map(|name| name.parse::<Cell>().ok()).collect()
        };
        let group = || {
            let (digit, list) = text.split_once(':')?;
            Some(Self::Group(DigitSet::parse(digit)?.single()?, cells(list)?))
        };
        (House::from_code(text).map(Self::House))
            .or_else(|| cells(text).map(Self::Cells))
            .or_else(|| DigitSet::parse(text.trim_start_matches('0')).map(Self::Digits))
            .or_else(group)
            .ok_or_else(|| NameError::new(text, "a part of a pattern, such as b5 or 7: r4c4 r4c5"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_kind_reads_back() {
        for text in ["b5", "r4", "r4c4 r4c5", "", "147", "0", "7: r4c4 r4c5", "7: "] {
            assert_eq!(text.parse::<Part>().unwrap().to_string(), text);
        }
        assert!("77: r4c0".parse::<Part>().is_err());
    }
}
