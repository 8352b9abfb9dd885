//! One rule beyond rows, columns and regions.

use std::fmt;
use std::str::FromStr;

use super::{Drawing, Negative, Size};
use crate::board::{Cell, CellSet, Clue, NameError};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Diagonal {
    /// From the top left corner.
    Falling,
    /// From the bottom left corner.
    Rising,
}

impl Diagonal {
    pub const BOTH: [Self; 2] = [Self::Falling, Self::Rising];

    pub const fn word(self) -> &'static str {
        ["falling", "rising"][self as usize]
    }

    pub fn cells(self, size: Size) -> CellSet {
        let column = |row| if self == Self::Falling { row } else { size.side() - 1 - row };
        (0..size.side()).map(|row| Cell::at(row, column(row))).collect()
    }
}

/// It prints and parses as `diagonal rising`, `anti-knight` or `cage 15 r1c1 r1c2`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Rule {
    Diagonal(Diagonal),
    /// No digit repeats in these cells. With a cell for every digit, they are a house.
    ExtraRegion(CellSet),
    /// Cells that are a knight's move apart differ.
    AntiKnight,
    /// Cells that touch, even at a corner, differ.
    AntiKing,
    /// Cells that share a side do not differ by 1.
    NonConsecutive,
    Negative(Negative),
    Clue(Clue),
    /// The puzzle has a rule that we lack, for which its setter has drawn this.
    Unknown(Vec<Drawing>),
}

impl Rule {
    pub fn diagonals() -> [Self; 2] {
        Diagonal::BOTH.map(Self::Diagonal)
    }

    /// The four windows of a Windoku.
    pub fn windows() -> [Self; 4] {
        let window = |top: usize, left: usize| {
            Self::ExtraRegion((0..9).map(|at| Cell::at(top + at / 3, left + at % 3)).collect())
        };
        [window(1, 1), window(1, 5), window(5, 1), window(5, 5)]
    }

    /// For each place in a usual box, the cells that have that place in theirs.
    pub fn disjoint_groups(size: Size) -> Vec<Self> {
        let boxes = super::Setup::plain(size).region_cells();
        let group = |place| boxes.iter().filter_map(|cells| cells.iter().nth(place)).collect();
        (0..size.side()).map(group).map(Self::ExtraRegion).collect()
    }

    pub fn clue(&self) -> Option<&Clue> {
        if let Self::Clue(clue) = self { Some(clue) } else { None }
    }

    pub fn negative(&self) -> Option<Negative> {
        match self {
            Self::NonConsecutive => Some(Negative::NON_CONSECUTIVE),
            Self::Negative(negative) => Some(negative.clone()),
            _ => None,
        }
    }

    /// The cells that it names.
    pub fn cells(&self, size: Size) -> CellSet {
        match self {
            Self::Diagonal(diagonal) => diagonal.cells(size),
            Self::ExtraRegion(cells) => *cells,
            Self::AntiKnight | Self::AntiKing | Self::NonConsecutive | Self::Unknown(_) => {
                CellSet::EMPTY
            }
            Self::Negative(negative) => negative.except.iter().flatten().copied().collect(),
            Self::Clue(clue) => clue.cells(),
        }
    }

    /// The cells in which it allows no digit twice, if it has such a group.
    pub fn distinct_cells(&self, size: Size) -> CellSet {
        match self {
            Self::Diagonal(_) | Self::ExtraRegion(_) => self.cells(size),
            _ => self.clue().map_or(CellSet::EMPTY, Clue::distinct_cells),
        }
    }

    /// The cells that it makes differ from this one.
    pub(super) fn sight_from(&self, cell: Cell, size: Size) -> CellSet {
        let apart = |other: Cell| {
            let down = cell.row().slot().abs_diff(other.row().slot());
            let across = cell.column().slot().abs_diff(other.column().slot());
            [down.min(across), down.max(across)]
        };
        match self {
            Self::AntiKnight => size.cells().filter(|other| apart(other) == [1, 2]),
            Self::AntiKing => size.cells().filter(|other| apart(other)[1] == 1),
            _ if self.distinct_cells(size).contains(cell) => {
                self.distinct_cells(size).without(cell)
            }
            _ => CellSet::EMPTY,
        }
    }
}

impl fmt::Display for Rule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Diagonal(diagonal) => write!(f, "diagonal {}", diagonal.word()),
            Self::ExtraRegion(cells) => write!(f, "extra-region {cells}"),
            Self::AntiKnight => f.write_str("anti-knight"),
            Self::AntiKing => f.write_str("anti-king"),
            Self::NonConsecutive => f.write_str("non-consecutive"),
            Self::Negative(negative) => negative.fmt(f),
            Self::Clue(clue) => clue.fmt(f),
            Self::Unknown(drawings) => {
                write!(f, "unknown {}", serde_json::to_string(drawings).map_err(|_| fmt::Error)?)
            }
        }
    }
}

impl FromStr for Rule {
    type Err = NameError;

    fn from_str(text: &str) -> Result<Self, NameError> {
        let rule = match text.split_once(' ').unwrap_or((text, "")) {
            ("diagonal", word) => {
                Diagonal::BOTH.into_iter().find(|it| it.word() == word).map(Self::Diagonal)
            }
            ("extra-region", cells) => CellSet::parse(cells).map(Self::ExtraRegion),
            ("anti-knight", "") => Some(Self::AntiKnight),
            ("anti-king", "") => Some(Self::AntiKing),
            ("non-consecutive", "") => Some(Self::NonConsecutive),
            ("negative", rest) => Negative::parse(rest).map(Self::Negative),
            ("unknown", drawings) => serde_json::from_str(drawings).ok().map(Self::Unknown),
            (kind, rest) => Clue::parse(kind, rest).map(Self::Clue),
        };
        rule.ok_or_else(|| NameError::new(text, "a rule, such as cage 15 r1c1 r1c2"))
    }
}
