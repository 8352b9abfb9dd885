//! Drops the premises that a step can do without.

use crate::board::{CandidateGrid, Position, Premise};
use crate::proof::Step;
use crate::search::satisfy;
use crate::techniques::Flow;

/// For proving one conclusion. A premise stays if the proof would be harder than this without it.
const WORK_PER_PROOF: u64 = 4_000;

/// Tries to do without each premise in turn, the last first. None may be met already.
pub fn trimmed(mut step: Step, position: &Position) -> Step {
    let denial = |change: fn(&mut CandidateGrid, _), candidate| {
        let mut grid = *position.grid();
        change(&mut grid, candidate);
        grid
    };
    let placed = step.place.iter().map(|&at| denial(CandidateGrid::remove, at));
    let removed = step.remove.iter().map(|&at| denial(CandidateGrid::choose, at));
    let mut denials: Vec<_> = placed.chain(removed).collect();
    for index in (0..step.premises.len()).rev() {
        let premise = step.premises.remove(index);
        if let Some(unproved) = denials.iter().position(|grid| !refutes(&step.premises, grid)) {
            step.premises.insert(index, premise);
            // The conclusion that needed this premise is the likeliest to need the next.
            denials.swap(0, unproved);
        }
    }
    step
}

fn refutes(premises: &[Premise], grid: &CandidateGrid) -> bool {
    let mut work = WORK_PER_PROOF;
    satisfy(premises, *grid, &mut work, &mut |_| Flow::Break(())) == Ok(Flow::Continue(()))
}
