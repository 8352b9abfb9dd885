//! The puzzles that come with the program.

use crate::formats::{self, Puzzle};
use crate::session::Session;

/// One to a line, each with its title.
const EXAMPLES: &str = include_str!("../../assets/examples.txt");

fn puzzles() -> impl Iterator<Item = Puzzle> {
    formats::read(EXAMPLES.as_bytes()).flatten()
}

pub fn titles() -> impl Iterator<Item = String> {
    puzzles().map(|puzzle| puzzle.title.unwrap_or_default())
}

pub fn open(index: usize) -> Session {
    puzzles().nth(index).unwrap_or_else(|| crate::board::Position::EMPTY.into()).to_session("")
}

/// What the first launch shows.
pub fn first() -> Session {
    open(0)
}
