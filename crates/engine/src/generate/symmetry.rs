//! The symmetries that the givens of a puzzle can have.

use crate::board::{Cell, CellSet};

/// The pattern that the givens make.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Symmetry {
    /// No pattern
    #[default]
    None,
    /// The same upside down, as in newspapers
    HalfTurn,
    /// The same after a quarter turn
    QuarterTurn,
    /// The left mirrors the right
    Mirror,
    /// The top mirrors the bottom
    Flip,
    /// Mirrored in the diagonal from r1c1 to r9c9
    Diagonal,
    /// All of these at once
    Full,
}

impl Symmetry {
    pub const ALL: [Self; 7] = [
        Self::None,
        Self::HalfTurn,
        Self::QuarterTurn,
        Self::Mirror,
        Self::Flip,
        Self::Diagonal,
        Self::Full,
    ];

    pub fn name(self) -> &'static str {
        ["None", "Half turn", "Quarter turn", "Mirror", "Flip", "Diagonal", "Full"][self as usize]
    }

    /// The cell and those that must be given whenever it is.
    pub fn images(self, cell: Cell) -> CellSet {
        let r = cell.row().slot();
        let c = cell.column().slot();
        let turns = [(r, c), (8 - r, 8 - c), (c, 8 - r), (8 - c, r)];
        let images: &[_] = match self {
            Self::None => &turns[..1],
            Self::HalfTurn => &turns[..2],
            Self::QuarterTurn => &turns,
            Self::Mirror => &[(r, c), (r, 8 - c)],
            Self::Flip => &[(r, c), (8 - r, c)],
            Self::Diagonal => &[(r, c), (c, r)],
            Self::Full => &[turns, turns.map(|(r, c)| (c, r))].concat(),
        };
        images.iter().map(|&(row, column)| Cell::at(row, column)).collect()
    }
}
