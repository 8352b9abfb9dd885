//! Keeps out rules from outside that would keep every later search running without end.

use crate::board::{CandidateSet, Position};
use crate::search::solutions_within;

/// The most guesses that it may take to find two solutions of a variant, or all that it has.
pub const MAX_GUESSES: u64 = 2_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "the search for this puzzle's solutions is over the limit of {MAX_GUESSES} guesses; check its rules for a slip"
)]
pub struct TooManyGuesses;

/// Up to two solutions of the position. Those of its givens alone must be within reach too.
pub fn solutions_within_limit(position: &Position) -> Result<Vec<CandidateSet>, TooManyGuesses> {
    let search = |position: &Position| {
        solutions_within(position, 2, &mut { MAX_GUESSES }).map_err(|_| TooManyGuesses)
    };
    let puzzle = position.puzzle();
    if puzzle != *position {
        search(&puzzle)?;
    }
    search(position)
}
