//! The puzzles that come with the program.

use std::sync::LazyLock;

use engine::formats::{self, Puzzle};

/// One to a line, each with its title.
const LINES: &str = include_str!("../../../assets/examples.txt");

pub fn all() -> &'static [Puzzle] {
    static ALL: LazyLock<Vec<Puzzle>> =
        LazyLock::new(|| formats::read(LINES.as_bytes()).flatten().collect());
    &ALL
}
