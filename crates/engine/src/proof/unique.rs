//! Evidence that a puzzle has exactly one solution.

use crate::board::{CandidateSet, Position};
use crate::search::{Solutions, count_solutions};

/// Evidence that a puzzle has exactly one solution. Uniqueness techniques cannot run without it,
/// and it tells them nothing of what the solution is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Unique {
    givens: CandidateSet,
    /// The candidates of the puzzle as it was set. A second solution has to be made of these.
    root: CandidateSet,
}

impl Unique {
    /// The evidence for the puzzle that `start` is a position of, if there is any.
    ///
    /// The puzzle is the givens. Where those are too few and nothing has been placed, as in a
    /// Sukaku, it is the givens with the candidates as they stand.
    pub fn establish(start: &Position) -> Option<Self> {
        // A swap that keeps the classic rules may break any other.
        if !start.is_classic() {
            return None;
        }
        let proper = |puzzle: &Position| {
            let evidence = || Self { givens: *puzzle.filled_set(), root: *puzzle.candidates() };
            (count_solutions(puzzle) == Solutions::One).then(evidence)
        };
        let by_candidates = || if start.placed().is_empty() { proper(start) } else { None };
        proper(&start.puzzle()).or_else(by_candidates)
    }

    /// Whether the position can be reached from the puzzle, so that the evidence holds for it. It
    /// must have the same givens, and nothing else that the puzzle did not allow.
    pub fn covers(&self, position: &Position) -> bool {
        let allowed = self.givens | self.root;
        position.is_classic()
            && position.givens() == self.givens.cells()
            && position.candidates().is_subset(&allowed)
            && position.filled_set().is_subset(&allowed)
    }

    /// The candidates that a deadly pattern may be made of. A given is never among them.
    pub fn swappable(&self) -> &CandidateSet {
        &self.root
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::proof::ProofError;
    use crate::solve::Solver;
    use crate::techniques::technique;
    use crate::testing::{EASY, candidate, position};

    #[test]
    fn the_evidence_holds_along_a_solve_and_for_no_other_givens() {
        let puzzle = position(EASY);
        let unique = Unique::establish(&puzzle).unwrap();
        let end = Solver::new(&puzzle).solve(&puzzle).end;
        assert!(unique.covers(&puzzle) && unique.covers(&end));
        let mut changed = end.clone();
        let mut erased = end.clone();
        changed.place_given(candidate("3r1c4"));
        erased.erase(candidate("2r1c4").cell);
        assert!([changed, erased, end.with_all_given()].iter().all(|it| !unique.covers(it)));
    }

    #[test]
    fn one_puzzles_evidence_is_not_used_on_an_ambiguous_one() {
        let rectangle = technique("unique-rectangle-1").unwrap();
        let proper = position(rectangle.example);
        let solver = Solver::new(&proper).only(&[rectangle]);
        let step = &solver.scan(&proper)[0];
        // The same candidates, in a puzzle that has a single given.
        let mut ambiguous = Position::EMPTY;
        ambiguous.place_given(proper.puzzle().filled().next().unwrap());
        (*ambiguous.candidates() - *proper.candidates()).iter().for_each(|it| ambiguous.remove(it));
        assert_eq!(count_solutions(&ambiguous.puzzle()), Solutions::Several);
        assert_eq!(solver.scan(&ambiguous), []);
        assert_eq!(solver.check(&ambiguous, step), Err(ProofError::NotUnique));
    }
}
