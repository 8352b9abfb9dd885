//! What one grid of a picture was found to hold.

use super::Pixels;
use super::grid::Mesh;
use super::straighten::{SIDE, straighten};
use crate::board::{CellSet, Digit, DigitSet, Position};

/// Top left, top right, bottom right, bottom left; each as shares (0 to 1) of the picture's width
/// and height. They are the grid's own, so a grid on its side starts at another of the picture's.
pub type Corners = [[f32; 2]; 4];

#[derive(Clone)]
pub struct PictureReading {
    /// A small board takes the top left corner.
    pub cells: [CellReading; 81],
    /// The rules that were seen, with no digits.
    pub board: Position,
    pub gap: Option<Gap>,
    pub corners: Corners,
    mesh: Mesh,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct CellReading {
    pub digit: Option<Digit>,
    pub is_given: bool,
    pub marks: DigitSet,
    pub is_doubtful: bool,
}

/// Why a reading may not be the whole puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Gap {
    #[error("the picture has lines, circles or dots that are not read")]
    OtherMarkings,
    #[error("the cages at {0} could not be made out")]
    Cages(CellSet),
    #[error("as read it has several solutions, so a given or a rule may have been missed")]
    SeveralSolutions,
    #[error("as read it has no solution, so a given or a rule may have been misread")]
    NoSolution,
}

impl PictureReading {
    pub(super) fn new(
        cells: [CellReading; 81],
        board: Position,
        gap: Option<Gap>,
        mesh: Mesh,
        pixels: &Pixels,
    ) -> Self {
        let share = |place: f32, length: usize| (place / length as f32).clamp(0.0, 1.0);
        let corners =
            mesh.corners().map(|it| [share(it.x, pixels.width), share(it.y, pixels.height)]);
        Self { cells, board, gap, corners, mesh }
    }

    /// Exactly the grid, with its cells evenly spaced. `pixels` are those that were read.
    pub(super) fn straightened(&self, pixels: &Pixels) -> Pixels {
        straighten(pixels, &self.mesh, 2 * SIDE)
    }

    fn those(&self, test: impl Fn(&CellReading) -> bool) -> CellSet {
        self.board.rules().cells().filter(|cell| test(&self.cells[cell.index()]))
    }

    /// Whether no cell is surely open.
    pub fn is_full(&self) -> bool {
        self.those(|cell| cell.digit.is_none() && !cell.is_doubtful).is_empty()
    }

    /// Whether it has the rules and the large digits of the other, as far as both are sure.
    pub fn repeats(&self, other: &Self) -> bool {
        let agree = |(a, b): (&CellReading, &CellReading)| {
            a.digit == b.digit || a.is_doubtful || b.is_doubtful
        };
        self.board == other.board && self.cells.iter().zip(&other.cells).all(agree)
    }

    /// Whether it is a full grid in one type, as a solution is printed.
    pub(super) fn is_solution(&self) -> bool {
        self.those(|cell| !cell.is_given).is_empty()
    }

    pub(super) fn is_mostly_doubt(&self) -> bool {
        let doubtful = self.those(|cell| cell.is_doubtful);
        let others = self.those(|cell| cell.digit.is_some() || !cell.marks.is_empty()) - doubtful;
        // Where the rules are drawn, a few cells may be all that there is to read.
        doubtful.len() > others.len().max(2 * self.board.rules().size().side())
    }
}
