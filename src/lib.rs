#![doc = include_str!("../docs/library.md")]
#![warn(missing_docs)]

#[cfg(feature = "gui")]
mod app;
mod cli;

#[cfg(feature = "window-bench")]
#[doc(hidden)]
pub use app::{App, Host};
pub use cli::run;
pub use engine::board::{Candidate, Cell, Digit, House, NameError, Position, Premise};
use engine::formats::Puzzle;
pub use engine::formats::ReadError;
pub use engine::proof::{Effect, ProofError, Step};
pub use engine::search::{Solutions, count_solutions};
pub use engine::solve::{Outcome, Path, PathKind, Solver};
pub use engine::techniques::own::ArgumentError;
pub use engine::techniques::{Technique, technique};

/// Every technique of classic Sudoku, simplest first.
pub fn catalogue() -> &'static [&'static Technique] {
    engine::techniques::classic_catalogue()
}

/// The techniques that can apply under the rules of `position`, simplest first.
pub fn catalogue_for(position: &Position) -> Vec<&'static Technique> {
    engine::techniques::catalogue().iter().copied().filter(|it| it.fits(position)).collect()
}

/// Explains a step of `position`, a sentence per beat.
pub fn explanation(position: &Position, step: &Step) -> Vec<String> {
    engine::techniques::explain(position, step, false)
        .beats
        .into_iter()
        .map(|beat| beat.text.into())
        .collect()
}

/// The classic puzzles of a file in any format that the program opens, one at a time. A bad record
/// or a variant gives an error in its place. A session gives the position at its cursor.
pub fn read_puzzles<'a>(
    input: impl std::io::Read + 'a,
) -> impl Iterator<Item = Result<Position, ReadError>> + 'a {
    engine::formats::read(input)
        .map(|record| record.and_then(|puzzle| engine::formats::classic_only(puzzle.position)))
}

/// A puzzle under any rules, with what its source says of it.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Reading {
    /// The board, with its rules.
    pub position: Position,
    /// The setter's own statement of the rules, or nothing.
    pub prose: String,
    /// The reasons why this may not be the whole puzzle. A sure reading has none.
    pub unsure: Vec<String>,
}

/// The same as [`read_puzzles`], but variants are read too.
pub fn read_any_puzzles<'a>(
    input: impl std::io::Read + 'a,
) -> impl Iterator<Item = Result<Reading, ReadError>> + 'a {
    let reading = |Puzzle { position, prose, unsure, .. }| Reading { position, prose, unsure };
    engine::formats::read(input).map(move |record| record.map(reading))
}

/// Makes a puzzle from its rules.
///
/// `givens` has a digit or a `.` for each of 81, 36 or 16 cells. `regions` has a character for each
/// cell's region, or is empty for the usual boxes. A rule is written as in a session, such as
/// `cage 15 r1c1 r1c2`, `diagonal rising` or `anti-knight`.
pub fn variant(givens: &str, regions: &str, rules: &[&str]) -> Result<Position, ReadError> {
    engine::formats::of_rules(givens, regions, rules)
}
