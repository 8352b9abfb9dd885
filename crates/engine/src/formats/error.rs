//! Why input could not be read.

use std::fmt;

use crate::board::{RulesFault, Size};
use crate::session::{TooManyGuesses, clean_line};

/// How deep XML and JSON may nest. Real files go about ten deep.
pub const MAX_NESTING: usize = 128;

/// Input that was refused: the cause, and the line where there is one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReadError {
    pub(crate) line: Option<usize>,
    pub(crate) fault: Fault,
}

impl ReadError {
    /// The line of the input, counted from 1, if the cause lies in one.
    pub fn line(&self) -> Option<usize> {
        self.line
    }

    pub(super) fn is_over_limit(&self) -> bool {
        matches!(self.fault, Fault::OverLimit { .. })
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // A cause may quote the input.
        let cause = clean_line(&self.fault.to_string());
        match self.line {
            Some(line) => write!(f, "line {line}: {cause}"),
            None => cause.fmt(f),
        }
    }
}

impl std::error::Error for ReadError {}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Fault {
    #[error("no Sudoku found; expected 81 cells on a line or in nine rows, or a saved game")]
    NoPuzzle,
    #[error("a puzzle has 81 cells, and this has {0}")]
    CellCount(usize),
    #[error("a row has 9 cells, and this has {0}")]
    RowLength(usize),
    #[error("a grid has 9 rows, and the one that starts here has {0}")]
    RowCount(usize),
    #[error("this is a {0}x{0} grid; only 9x9, 6x6 and 4x4 are supported")]
    OtherSize(usize),
    #[error(
        "these cells make no {0}x{0} puzzle, which has enough givens from 1 to {0} and no clash; a classic puzzle has 81 cells"
    )]
    NotSmall(usize),
    #[error("this is a variant puzzle with a rule that is not supported ({0})")]
    Variant(String),
    #[error("this is a variant puzzle ({0}); only classic Sudoku is read here")]
    NotClassic(String),
    #[error(
        "this seems to be a variant puzzle whose rules cannot be read: by the classic rules alone it has {classic}, and it comes with {remarks}"
    )]
    UnreadRules { remarks: String, classic: &'static str },
    #[error(
        "this link holds no puzzle itself and needs its site's server, which is never contacted; open it in a browser and copy the puzzle from there, or use a long link that holds it, which has `?load=`, `/fpuz`, `/scl` or `/ctc` in it"
    )]
    NeedsServer,
    #[error(
        "no puzzle could be read from this link, and no site is ever contacted; open it in a browser and copy the puzzle from there"
    )]
    UnknownLink,
    #[error(
        "the grid that can be read here is full, and seems to be the solution of a puzzle written beside it in an unknown form"
    )]
    SolutionOnly,
    #[error(
        "this grid has both -1 and 0, so its digits may count from 0; write them from 1 to 9, with one kind of blank"
    )]
    CountsFromZero,
    #[error("{0}")]
    Rules(#[from] RulesFault),
    #[error("{0}")]
    Unsettled(#[from] TooManyGuesses),
    #[error("{0}")]
    Ambiguous(&'static str),
    #[error("{what} is over the limit of {limit}")]
    OverLimit { what: &'static str, limit: String },
    #[error("cannot be read: {0}")]
    Unreadable(String),
    #[error("{0}")]
    Malformed(String),
}

impl Fault {
    /// The fault of a run of cells that is not 81 long.
    pub fn wrong_length(cells: usize) -> Self {
        match cells {
            16 | 36 | 144 | 256 | 625 => Self::wrong_square(cells.isqrt()),
            _ => Self::CellCount(cells),
        }
    }

    /// The fault of a square of cells that is not 9x9, and that could not be read.
    pub fn wrong_square(side: usize) -> Self {
        if Size::of_side(side).is_some() { Self::NotSmall(side) } else { Self::OtherSize(side) }
    }

    pub fn over_bytes(what: &'static str, limit: usize) -> Self {
        Self::OverLimit { what, limit: format!("{} MiB", limit >> 20) }
    }

    pub fn too_deep(what: &'static str) -> Self {
        Self::OverLimit { what, limit: format!("{MAX_NESTING} levels") }
    }

    pub fn at(self, line: usize) -> ReadError {
        ReadError { line: Some(line), fault: self }
    }
}

impl From<Fault> for ReadError {
    fn from(fault: Fault) -> Self {
        Self { line: None, fault }
    }
}

impl From<std::io::Error> for ReadError {
    fn from(error: std::io::Error) -> Self {
        Fault::Unreadable(error.to_string()).into()
    }
}
