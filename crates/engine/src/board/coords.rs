//! Digits, cells and candidates, and their names.

use std::fmt;
use std::str::FromStr;
use std::sync::LazyLock;

use super::{House, HouseKind};

/// Text that does not name what it should.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{text:?} is not {expected}")]
pub struct NameError {
    text: String,
    expected: &'static str,
}

impl NameError {
    pub(crate) fn new(text: &str, expected: &'static str) -> Self {
        Self { text: text.chars().take(40).collect(), expected }
    }
}

/// A digit from 1 to 9.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Digit(u8);

impl Digit {
    /// The digit with this value, if it is from 1 to 9.
    pub const fn new(value: u8) -> Option<Self> {
        if value >= 1 && value <= 9 { Some(Self(value - 1)) } else { None }
    }

    /// From 1 to 9.
    pub const fn value(self) -> u8 {
        self.0 + 1
    }

    /// All nine, in rising order.
    pub fn all() -> impl DoubleEndedIterator<Item = Self> + Clone {
        (0..9).map(Self)
    }

    pub const fn from_index(index: usize) -> Self {
        debug_assert!(index < 9);
        Self(index as u8)
    }

    pub const fn index(self) -> usize {
        self.0 as usize
    }

    pub(crate) fn from_char(c: char) -> Option<Self> {
        Self::new(c.to_digit(10)? as u8)
    }

    pub const fn to_char(self) -> char {
        (b'1' + self.0) as char
    }
}

/// One of the 81 cells. It prints and parses as `r4c7`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell(u8);

impl Cell {
    /// The cell in this row and column, both counted from 1.
    pub const fn new(row: u8, column: u8) -> Option<Self> {
        match (row, column) {
            (1..=9, 1..=9) => Some(Self(9 * (row - 1) + column - 1)),
            _ => None,
        }
    }

    /// All 81, in reading order.
    pub fn all() -> impl DoubleEndedIterator<Item = Self> + Clone {
        (0..81).map(Self)
    }

    /// The place in reading order, from 0 to 80.
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    pub const fn from_index(index: usize) -> Self {
        debug_assert!(index < 81);
        Self(index as u8)
    }

    /// The cell at this row and column, both counted from 0.
    pub const fn at(row: usize, column: usize) -> Self {
        Self::from_index(9 * row + column)
    }

    pub const fn row(self) -> House {
        HouseKind::Row.house(self.index() / 9)
    }

    pub const fn column(self) -> House {
        HouseKind::Column.house(self.index() % 9)
    }

    /// The cell so many rows down and columns across, if there is one.
    pub fn moved(self, down: i32, across: i32) -> Option<Self> {
        let along = |line: House, by: i32| u8::try_from(line.slot() as i32 + 1 + by).ok();
        Self::new(along(self.row(), down)?, along(self.column(), across)?)
    }

    pub const fn with(self, digit: Digit) -> Candidate {
        Candidate { cell: self, digit }
    }
}

/// A digit in a cell. It prints and parses as `7r4c1`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Candidate {
    /// Where.
    pub cell: Cell,
    /// What.
    pub digit: Digit,
}

impl Candidate {
    /// From 0 to 728, for tables.
    pub(crate) const fn index(self) -> usize {
        9 * self.cell.index() + self.digit.index()
    }
}

impl fmt::Display for Digit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Write::write_char(f, self.to_char())
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

impl Cell {
    /// `r4c7`.
    pub(crate) fn name(self) -> &'static str {
        static NAMES: LazyLock<String> = LazyLock::new(|| {
            (0..81).map(|index| format!("r{}c{}", index / 9 + 1, index % 9 + 1)).collect()
        });
        &NAMES[4 * self.index()..][..4]
    }
}

impl fmt::Display for Candidate {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.digit, self.cell)
    }
}

macro_rules! debug_as_display {
    ($($name:ty),*) => {$(
        impl fmt::Debug for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                fmt::Display::fmt(self, f)
            }
        }
    )*};
}
debug_as_display!(Digit, Cell, Candidate, House);

impl FromStr for Cell {
    type Err = NameError;

    fn from_str(text: &str) -> Result<Self, NameError> {
        match *text.as_bytes() {
            [b'r' | b'R', row @ b'1'..=b'9', b'c' | b'C', column @ b'1'..=b'9'] => {
                Ok(Self(9 * (row - b'1') + column - b'1'))
            }
            _ => Err(NameError::new(text, "a cell, such as r4c7")),
        }
    }
}

impl FromStr for Candidate {
    type Err = NameError;

    fn from_str(text: &str) -> Result<Self, NameError> {
        let mut chars = text.chars();
        let digit = chars.next().and_then(Digit::from_char);
        match (digit, chars.as_str().parse()) {
            (Some(digit), Ok(cell)) => Ok(Self { cell, digit }),
            _ => Err(NameError::new(text, "a candidate, such as 7r4c1")),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_read_back() {
        for cell in Cell::all() {
            assert_eq!(cell.to_string().parse(), Ok(cell));
        }
        for house in crate::board::HouseSet::ALL {
            assert_eq!(House::from_code(house.code()), Some(house));
        }
        for bad in ["", "r0c1", "r1c", "r1c10", "é1c1"] {
            assert!(bad.parse::<Cell>().is_err() && bad.parse::<Candidate>().is_err(), "{bad}");
        }
    }
}
