//! Finds every Sudoku deduction in a position, proves it and explains it.
//!
//! ```
//! use sudoku_lens::{Outcome, Position, Solver};
//!
//! let puzzle: Position =
//!     "...26.7.168..7..9.19...45..82.1...4...46.29...5...3.28..93...74.4..5..367.3.18...".parse()?;
//! let solver = Solver::new(&puzzle);
//!
//! let first = &solver.scan(&puzzle)[0];
//! assert_eq!(first.technique(), "hidden-single");
//! for sentence in sudoku_lens::explanation(&puzzle, first) {
//!     println!("{sentence}");
//! }
//!
//! let path = solver.solve(&puzzle);
//! assert_eq!(path.outcome, Outcome::Solved);
//! assert!(path.end.to_string().starts_with("435269781"));
//! # Ok::<(), sudoku_lens::ReadError>(())
//! ```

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
