//! Evidence that a puzzle has exactly one solution.

use crate::board::{CandidateSet, Position};
use crate::search::{Solutions, count_solutions};

/// Evidence that a puzzle has exactly one solution. Uniqueness techniques cannot run without it,
/// and it tells them nothing of what the solution is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Unique {
    /// The candidates of the puzzle as it was set. A second solution has to be made of these.
    root: CandidateSet,
}

impl Unique {
    /// The evidence for the puzzle that `start` is a position of, if there is any.
    ///
    /// The puzzle is the givens. Where those are too few and nothing has been placed, as in a
    /// Sukaku, it is the givens with the candidates as they stand.
    pub fn establish(start: &Position) -> Option<Self> {
        let proper = |puzzle: &Position| {
            (count_solutions(puzzle) == Solutions::One).then(|| Self { root: *puzzle.candidates() })
        };
        proper(&start.puzzle()).or_else(|| proper(start.placed().is_empty().then_some(start)?))
    }

    /// Whether the position can be reached from the puzzle, so that the evidence holds for it.
    pub fn covers(&self, position: &Position) -> bool {
        let placed = position.filled().filter(|at| !position.is_given(at.cell));
        (placed.collect::<CandidateSet>() | *position.candidates()).is_subset(&self.root)
    }

    /// The candidates that a deadly pattern may be made of. A given is never among them.
    pub fn swappable(&self) -> &CandidateSet {
        &self.root
    }
}
