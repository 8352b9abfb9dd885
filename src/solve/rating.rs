//! How hard a puzzle is.

use super::{Outcome, Solver};
use crate::board::Position;
use crate::techniques::{Control, Difficulty, difficulty};

/// The hardest step of the default path, if that reaches the end.
pub fn rate(position: &Position, control: &Control) -> Option<Difficulty> {
    let path = Solver { control: control.clone(), ..Solver::new(position) }.solve(position);
    (path.outcome == Outcome::Solved)
        .then(|| path.steps.iter().filter_map(difficulty).max().unwrap_or_default())
}
