//! Tells a puzzle from the solution or the progress that a file keeps beside it.

use super::FileRecord;
use crate::board::Position;

/// Whether `later` has every filled digit of `earlier`.
pub fn extends(later: &Position, earlier: &Position) -> bool {
    earlier.filled().all(|at| later.digit(at.cell) == Some(at.digit))
}

pub fn solves(solution: &Position, puzzle: &Position) -> bool {
    !puzzle.open().is_empty() && solution.is_solved() && extends(solution, puzzle)
}

/// Leaves out each full grid that solves the puzzle just before it.
pub fn without_solutions(
    records: impl Iterator<Item = FileRecord>,
) -> impl Iterator<Item = FileRecord> {
    let mut previous: Option<Position> = None;
    records.filter(move |record| {
        let position = record.as_ref().ok().map(|puzzle| &puzzle.position);
        let pair = position.zip(previous.as_ref());
        if pair.is_some_and(|(solution, puzzle)| solves(solution, puzzle)) {
            return false;
        }
        previous = position.cloned();
        true
    })
}
