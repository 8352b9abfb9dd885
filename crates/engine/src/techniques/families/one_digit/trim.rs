//! Drops the premises that a step can do without.

use std::ops::ControlFlow;

use crate::board::{CandidateGrid, Premise};
use crate::proof::{Effect, Step};
use crate::search::{Demands, satisfy};
use crate::techniques::{Flow, Search};

/// The work allowed for one conclusion. A premise stays if the proof would be harder than this
/// without it.
const WORK_PER_PROOF: u64 = 4_000;

/// Tries to do without each premise in turn, the last first. None may be met already.
pub fn trimmed(mut step: Step, search: &Search) -> ControlFlow<(), Step> {
    let denial = |effect: Effect| {
        let mut grid = *search.position.grid();
        effect.opposite().impose_on(&mut grid, search.position.rules());
        grid
    };
    let mut denials = Vec::from_iter(step.effects().map(denial));
    for index in (0..step.premises.len()).rev() {
        search.spend(1)?;
        let premise = step.premises.remove(index);
        if let Some(unproved) =
            denials.iter().position(|grid| !refutes(search, &step.premises, grid))
        {
            step.premises.insert(index, premise);
            // The conclusion that needed this premise is the likeliest to need the next.
            denials.swap(0, unproved);
        }
    }
    ControlFlow::Continue(step)
}

fn refutes(search: &Search, premises: &[Premise], grid: &CandidateGrid) -> bool {
    let mut work = WORK_PER_PROOF;
    let verdict =
        satisfy(Demands::of(search.position, premises), *grid, &mut work, &mut |_| Flow::Break(()));
    search.budget.charge((WORK_PER_PROOF - work) as usize);
    verdict == Ok(Flow::Continue(()))
}
