//! The names of houses. Which cells a house has is for the [`Rules`](super::Rules) to say.

use std::fmt;
use std::sync::LazyLock;

use super::{CLASSIC, Cell, CellSet, Diagonal, HouseSet, Size};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HouseKind {
    Row,
    Column,
    /// A jigsaw's regions are its boxes.
    Box,
    Diagonal,
    ExtraRegion,
}

/// Where the houses of each kind begin among all houses, and where the last end.
const STARTS: [usize; 6] = [0, 9, 18, 27, 29, House::COUNT];

impl HouseKind {
    /// Every cell lies in one house of each of these.
    pub const MAIN: [Self; 3] = [Self::Row, Self::Column, Self::Box];
    pub const ALL: [Self; 5] =
        [Self::Row, Self::Column, Self::Box, Self::Diagonal, Self::ExtraRegion];

    pub const fn word(self) -> &'static str {
        ["row", "column", "box", "diagonal", "extra region"][self as usize]
    }

    pub const fn plural(self) -> &'static str {
        ["rows", "columns", "boxes", "diagonals", "extra regions"][self as usize]
    }

    /// The house of this kind at `index`, counted from 0.
    pub const fn house(self, index: usize) -> House {
        House::from_index(STARTS[self as usize] + index)
    }

    /// All that any puzzle could have.
    pub const fn houses(self) -> HouseSet {
        HouseSet::from_bits((1 << STARTS[self as usize + 1]) - (1 << STARTS[self as usize]))
    }

    /// The cells of several classic houses of this kind. Bit n stands for the house at index n.
    pub fn cells_of(self, slots: u32) -> CellSet {
        UNIONS[self as usize][slots as usize % 512]
    }
}

/// Cells that hold every digit once: a row, a column or a box, or in a variant also a diagonal or
/// an extra region. It prints as `row 4`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct House(u8);

impl House {
    pub const MAX_EXTRA_REGIONS: usize = 20;
    /// The rows, columns and boxes come first.
    pub(crate) const MAIN_COUNT: usize = 27;
    pub(crate) const COUNT: usize = Self::MAIN_COUNT + 2 + Self::MAX_EXTRA_REGIONS;

    /// Its nine cells on a classic board, in reading order. For a variant, ask
    /// [`Position::members`](super::Position::members).
    pub fn members(self) -> impl Iterator<Item = Cell> {
        self.cells(&CLASSIC).iter()
    }

    pub(crate) const fn from_index(index: usize) -> Self {
        debug_assert!(index < Self::COUNT);
        Self(index as u8)
    }

    pub(crate) const fn index(self) -> usize {
        self.0 as usize
    }

    pub const fn kind(self) -> HouseKind {
        match self.0 {
            0..9 => HouseKind::Row,
            9..18 => HouseKind::Column,
            18..27 => HouseKind::Box,
            27..29 => HouseKind::Diagonal,
            _ => HouseKind::ExtraRegion,
        }
    }

    /// Which house of its kind it is, counted from 0.
    pub const fn slot(self) -> usize {
        if self.index() < STARTS[4] { self.index() % 9 } else { self.index() - STARTS[4] }
    }

    /// The short name: `r4`, `c2`, `b5`, `d1` or `e3`.
    pub fn code(self) -> &'static str {
        static CODES: LazyLock<Vec<String>> = LazyLock::new(|| {
            let code = |house: House| format!("{:.1}{}", house.kind().word(), house.slot() + 1);
            HouseSet::ALL.iter().map(code).collect()
        });
        &CODES[self.index()]
    }

    pub(crate) fn from_code(code: &str) -> Option<Self> {
        let (letter, _) = code.split_at_checked(1)?;
        let kind = HouseKind::ALL.into_iter().find(|kind| kind.word().starts_with(letter))?;
        kind.houses().iter().find(|house| house.code() == code)
    }
}

impl fmt::Display for House {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.kind() {
            HouseKind::Diagonal => write!(f, "the {} diagonal", Diagonal::BOTH[self.slot()].word()),
            kind => write!(f, "{} {}", kind.word(), self.slot() + 1),
        }
    }
}

/// For each main kind of house, the cells of each choice of them.
static UNIONS: [[CellSet; 512]; 3] = {
    let boxes = Size::Nine.boxes();
    let mut table = [[CellSet::EMPTY; 512]; 3];
    let mut index = 0;
    while index < 81 {
        table[0][1 << (index / 9)].insert(Cell::from_index(index));
        table[1][1 << (index % 9)].insert(Cell::from_index(index));
        table[2][1 << boxes[index]].insert(Cell::from_index(index));
        index += 1;
    }
    let mut index = 0;
    while index < 3 * 512 {
        let unions = &mut table[index / 512];
        let slots: usize = index % 512;
        let rest = slots & slots.wrapping_sub(1);
        unions[slots] = CellSet::from_bits(unions[slots - rest].bits() | unions[rest].bits());
        index += 1;
    }
    table
};
