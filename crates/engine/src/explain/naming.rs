//! The choices that a reader has about names.

use serde::{Deserialize, Serialize};

use crate::board::Cell;

/// How cells and columns are named.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Naming {
    /// `r4c4`.
    #[default]
    RowColumn,
    /// `d4`: column letter, row number.
    Letters,
}

impl Naming {
    /// The label of a column, counted from 0.
    pub fn column(self, slot: usize) -> char {
        char::from(slot as u8 + if self == Self::Letters { b'a' } else { b'1' })
    }

    pub fn cell(self, cell: Cell) -> String {
        match self {
            Self::RowColumn => cell.to_string(),
            Self::Letters => {
                format!("{}{}", self.column(cell.column().slot()), cell.row().slot() + 1)
            }
        }
    }
}

/// Which name a technique goes by, where forums have another than ours.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum TechniqueNames {
    /// `Lone single`.
    #[default]
    Ours,
    /// `Lone single (naked single)`.
    Both,
    /// `Naked single`.
    Forum,
}
