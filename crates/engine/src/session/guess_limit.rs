//! Keeps out rules from outside that would keep every later search running without end.

use crate::board::{CandidateSet, Position};
use crate::search::solutions_within;

/// The most guesses that it may take to find two solutions of a variant, or all that it has. The
/// hardest killer that we know takes a third as many.
pub const MAX_GUESSES: u64 = 1_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "the search for this puzzle's solutions is over the limit of {MAX_GUESSES} guesses; check its rules for a slip"
)]
pub struct TooManyGuesses;

/// Up to two solutions of the position. Those of its givens alone must be within reach too.
pub fn solutions_within_limit(position: &Position) -> Result<Vec<CandidateSet>, TooManyGuesses> {
    solutions_or_refusal(position, MAX_GUESSES)
}

fn solutions_or_refusal(
    position: &Position,
    guesses: u64,
) -> Result<Vec<CandidateSet>, TooManyGuesses> {
    let search = |position: &Position| {
        solutions_within(position, 2, &mut { guesses }).map_err(|_| TooManyGuesses)
    };
    let puzzle = position.puzzle();
    if puzzle != *position {
        search(&puzzle)?;
    }
    search(position)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::{Rule, Setup, Size};

    #[test]
    fn progress_does_not_excuse_givens_that_take_too_many_guesses() {
        let setup = Setup::plain(Size::Six).with_rules(Rule::diagonals());
        let mut position = Position::of_setup(setup).unwrap();
        let solution = solutions_within_limit(&position).unwrap()[0];
        solution.iter().for_each(|at| position.place(at));
        assert_eq!(solutions_or_refusal(&position, 3), Err(TooManyGuesses));
        assert_eq!(solutions_or_refusal(&position.with_all_given(), 3), Ok(vec![solution]));
    }
}
