//! The names of things on the board, and the tables of which cell lies where.

use std::fmt;
use std::str::FromStr;
use std::sync::LazyLock;

use super::{CellSet, HouseSet};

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
        self.houses()[1]
    }

    pub const fn column(self) -> House {
        self.houses()[2]
    }

    pub(crate) const fn box_(self) -> House {
        self.houses()[0]
    }

    /// Box first: that is where people look first, so sentences prefer it.
    pub const fn houses(self) -> [House; 3] {
        CELL_HOUSES[self.index()].0
    }

    /// The same three houses, as a set.
    pub(crate) const fn house_set(self) -> HouseSet {
        CELL_HOUSES[self.index()].1
    }

    /// The 20 other cells that share a house with this one.
    pub const fn peers(self) -> CellSet {
        PEERS[self.index()]
    }

    pub(crate) fn sees(self, other: Self) -> bool {
        self.peers().contains(other)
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

    /// Whether the rules forbid both being true.
    pub(crate) fn clashes_with(self, other: Self) -> bool {
        if self.cell == other.cell {
            self.digit != other.digit
        } else {
            self.digit == other.digit && self.cell.sees(other.cell)
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HouseKind {
    Row,
    Column,
    Box,
}

impl HouseKind {
    pub const ALL: [Self; 3] = [Self::Row, Self::Column, Self::Box];

    pub const fn word(self) -> &'static str {
        ["row", "column", "box"][self as usize]
    }

    pub const fn plural(self) -> &'static str {
        ["rows", "columns", "boxes"][self as usize]
    }

    /// The house of this kind at `index`, counted from 0.
    pub const fn house(self, index: usize) -> House {
        House::from_index(9 * self as usize + index)
    }

    pub const fn houses(self) -> HouseSet {
        HouseSet::from_bits(0x1ff << (9 * self as usize))
    }

    /// The cells of several houses of this kind. Bit n stands for the house at index n.
    pub fn cells_of(self, slots: u32) -> CellSet {
        UNIONS[self as usize][slots as usize % 512]
    }
}

/// A row, a column or a box. It prints as `row 4`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct House(u8);

impl House {
    /// Its nine cells, in reading order.
    pub fn members(self) -> impl Iterator<Item = Cell> {
        MEMBERS[self.index()].into_iter()
    }

    /// Rows, then columns, then boxes.
    pub fn all() -> impl DoubleEndedIterator<Item = Self> + Clone {
        (0..27).map(Self)
    }

    /// Boxes, then rows, then columns: the order in which people find things.
    pub(crate) fn boxes_first() -> impl Iterator<Item = Self> + Clone {
        (18..27).chain(0..18).map(Self)
    }

    pub(crate) const fn from_index(index: usize) -> Self {
        debug_assert!(index < 27);
        Self(index as u8)
    }

    pub(crate) const fn index(self) -> usize {
        self.0 as usize
    }

    pub const fn kind(self) -> HouseKind {
        HouseKind::ALL[self.index() / 9]
    }

    /// Which row, column or box it is, counted from 0.
    pub const fn slot(self) -> usize {
        self.index() % 9
    }

    pub const fn cells(self) -> CellSet {
        HOUSE_CELLS[self.index()]
    }

    /// The short name: `r4`, `c2` or `b5`.
    pub(crate) fn code(self) -> &'static str {
        const CODES: &str = "r1r2r3r4r5r6r7r8r9c1c2c3c4c5c6c7c8c9b1b2b3b4b5b6b7b8b9";
        &CODES[2 * self.index()..][..2]
    }

    pub(crate) fn from_code(code: &str) -> Option<Self> {
        let &[letter, number @ b'1'..=b'9'] = code.as_bytes() else { return None };
        let kind = HouseKind::ALL.into_iter().find(|kind| kind.word().as_bytes()[0] == letter)?;
        Some(kind.house(usize::from(number - b'1')))
    }
}

/// The tables below have room for any byte, so that looking in them needs no check of the index.
const BYTES: usize = 256;

static CELL_HOUSES: [([House; 3], HouseSet); BYTES] = {
    let mut table = [([House(0); 3], HouseSet::EMPTY); BYTES];
    let mut index = 0;
    while index < 81 {
        let row = index / 9;
        let column = index % 9;
        let [a, b, c] = [House(18 + row / 3 * 3 + column / 3), House(row), House(9 + column)];
        table[index as usize] = ([a, b, c], HouseSet::of(a).with(b).with(c));
        index += 1;
    }
    table
};

static HOUSE_CELLS: [CellSet; BYTES] = {
    let mut table = [CellSet::EMPTY; BYTES];
    let mut index = 0;
    while index < 81 {
        let houses = Cell::from_index(index).houses();
        let mut which = 0;
        while which < 3 {
            let house = houses[which].index();
            table[house] = CellSet::from_bits(table[house].bits() | 1 << index);
            which += 1;
        }
        index += 1;
    }
    table
};

static MEMBERS: [[Cell; 9]; 27] = {
    let mut table = [[Cell::from_index(0); 9]; 27];
    let mut index = 0;
    while index < 81 {
        let cell = Cell::from_index(index);
        let row = index / 9;
        let column = index % 9;
        table[row][column] = cell;
        table[9 + column][row] = cell;
        table[18 + row / 3 * 3 + column / 3][row % 3 * 3 + column % 3] = cell;
        index += 1;
    }
    table
};

/// For each kind of house, the cells of each choice of them.
static UNIONS: [[CellSet; 512]; 3] = {
    let mut table = [[CellSet::EMPTY; 512]; 3];
    let mut index = 0;
    while index < 3 * 512 {
        let kind: usize = index / 512;
        let slots: usize = index % 512;
        if slots > 0 {
            let first = HOUSE_CELLS[9 * kind + slots.trailing_zeros() as usize];
            let rest = table[kind][slots & (slots - 1)];
            table[kind][slots] = CellSet::from_bits(first.bits() | rest.bits());
        }
        index += 1;
    }
    table
};

static PEERS: [CellSet; BYTES] = {
    let mut table = [CellSet::EMPTY; BYTES];
    let mut index = 0;
    while index < 81 {
        let [a, b, c] = Cell::from_index(index).houses();
        let seen = a.cells().bits() | b.cells().bits() | c.cells().bits();
        table[index] = CellSet::from_bits(seen & !(1 << index));
        index += 1;
    }
    table
};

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

impl fmt::Display for House {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.kind().word(), self.slot() + 1)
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
    fn peers_are_the_cells_in_line_or_in_the_same_box() {
        for (a, b) in (0..81).flat_map(|a| (0..81).map(move |b| (a, b))) {
            let same_box = (a / 27, a % 9 / 3) == (b / 27, b % 9 / 3);
            let expected = a != b && (a / 9 == b / 9 || a % 9 == b % 9 || same_box);
            assert_eq!(Cell::from_index(a).sees(Cell::from_index(b)), expected, "{a} {b}");
        }
    }

    #[test]
    fn the_members_of_a_house_are_its_cells_in_reading_order() {
        assert!(House::all().all(|house| house.members().eq(house.cells())));
    }

    #[test]
    fn names_read_back() {
        for cell in Cell::all() {
            assert_eq!(cell.to_string().parse(), Ok(cell));
        }
        for house in House::all() {
            assert_eq!(House::from_code(house.code()), Some(house));
        }
        assert_eq!("r4c5".parse::<Cell>().unwrap().box_().to_string(), "box 5");
        for bad in ["", "r0c1", "r1c", "r1c10", "é1c1"] {
            assert!(bad.parse::<Cell>().is_err() && bad.parse::<Candidate>().is_err(), "{bad}");
        }
    }
}
