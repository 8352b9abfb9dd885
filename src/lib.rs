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
pub use engine::formats::ReadError;
pub use engine::proof::{Effect, ProofError, Step};
pub use engine::search::{Solutions, count_solutions};
pub use engine::solve::{Outcome, Path, PathKind, Solver};
pub use engine::techniques::own::ArgumentError;
pub use engine::techniques::{Technique, catalogue, technique};

/// Explains a step of `position`, a sentence per beat.
pub fn explanation(position: &Position, step: &Step) -> Vec<String> {
    engine::techniques::explain(position, step, false)
        .beats
        .into_iter()
        .map(|beat| beat.text.into())
        .collect()
}

/// The puzzles of a file in any format that the program opens, one at a time. A bad record gives
/// an error in its place. A session gives the position at its cursor.
pub fn read_puzzles<'a>(
    input: impl std::io::Read + 'a,
) -> impl Iterator<Item = Result<Position, ReadError>> + 'a {
    engine::formats::read(input).map(|record| record.map(|puzzle| puzzle.position))
}
