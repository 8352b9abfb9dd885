//! Reading and writing other programs' puzzles.

mod error;
mod library;
mod symbols;

pub use error::{Fault, ReadError};
pub use library::library_line;

use std::io::{BufRead, BufReader, Read};
use std::str::FromStr;

use crate::board::{CandidateSet, Position};

/// A puzzle as a file holds it.
#[derive(Clone, Debug, PartialEq)]
pub struct Puzzle {
    pub position: Position,
    pub title: Option<String>,
    /// The player's own notes. They may be partial or wrong, so nothing is deduced from them.
    pub notes: CandidateSet,
}

impl From<Position> for Puzzle {
    fn from(position: Position) -> Self {
        Self { position, title: None, notes: CandidateSet::EMPTY }
    }
}

/// The puzzles of a file, one at a time.
pub fn read<'a>(input: impl Read + 'a) -> impl Iterator<Item = Result<Puzzle, ReadError>> + 'a {
    let lines = BufReader::new(input).lines().map_while(Result::ok);
    lines
        .filter(|line| !line.is_empty() && !line.starts_with('#'))
        .map(|line| line.parse().map(|position: Position| position.into()))
}

impl FromStr for Position {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        let line = text.split_whitespace().next().unwrap_or_default();
        let plain = || symbols::run_of_81(line).ok_or(Fault::CellCount(line.len()));
        library::parse(text).unwrap_or_else(plain).map_err(|fault| fault.at(1))
    }
}
