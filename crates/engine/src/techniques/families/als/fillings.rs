//! Sets of ways to fill two cells, for aligned exclusion.

use std::ops::{BitAnd, BitOr, Sub};
use std::sync::LazyLock;

use crate::board::{CellSet, DigitSet, HouseKind};

/// Some of the 81 ways to fill two cells. They are kept as a set of cells, whose operations are
/// quick: the row is the digit of the first cell, and the column is that of the second.
#[derive(Clone, Copy)]
pub struct Fillings(CellSet);

/// For each set of digits, by its bits, the ways that use all of them.
pub static USING_ALL: LazyLock<[Fillings; 512]> = LazyLock::new(|| {
    std::array::from_fn(|bits| {
        let digits = DigitSet::from_bits(bits as u16).iter().map(DigitSet::of);
        let using = digits.map(|digit| Fillings::first_in(digit) | Fillings::second_in(digit));
        using.fold(Fillings::ALL, BitAnd::bitand)
    })
});

impl Fillings {
    pub const NONE: Self = Self(CellSet::EMPTY);
    const ALL: Self = Self(CellSet::ALL);
    /// The ways that give both cells the same digit. They are the diagonal, so every tenth bit.
    pub const REPEATS: Self = Self(CellSet::from_bits(((1 << 90) - 1) / ((1 << 10) - 1)));

    /// The ways in which each cell takes one of its own digits.
    #[inline]
    pub fn of(first: DigitSet, second: DigitSet) -> Self {
        Self::first_in(first) & Self::second_in(second)
    }

    #[inline]
    pub fn first_in(digits: DigitSet) -> Self {
        Self(HouseKind::Row.cells_of(digits.bits().into()))
    }

    #[inline]
    pub fn second_in(digits: DigitSet) -> Self {
        Self(HouseKind::Column.cells_of(digits.bits().into()))
    }

    pub fn is_empty(self) -> bool {
        self.0.is_empty()
    }

    pub fn intersects(self, other: Self) -> bool {
        self.0.intersects(other.0)
    }
}

impl BitAnd for Fillings {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitOr for Fillings {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl Sub for Fillings {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 - other.0)
    }
}
