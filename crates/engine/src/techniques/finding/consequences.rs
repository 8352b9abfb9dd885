//! What follows from some premises alone, and which of them it needs.

use std::ops::ControlFlow;

use crate::board::{CandidateGrid, CandidateSet, CellSet, Citation, Position, Premise};
use crate::proof::{Effect, ProofError, Step, Unique, check_within};
use crate::search::{Demands, OutOfWork, satisfy};
use crate::techniques::Control;

/// The most facts in a marked pattern. The largest known patterns have about forty.
pub const MAX_FACTS: usize = 60;
/// About a second. A twenty-cell pattern of set logic takes a tenth of it.
pub const MAX_WORK: u64 = 60_000_000;

#[derive(Clone, Debug, PartialEq)]
pub enum Consequences {
    /// The step cites only the facts that it needs. It is idle if nothing follows.
    Step(Box<Step>),
    /// The facts cannot all hold, so something is wrong with the position.
    Contradictory,
    TooLarge,
}

/// What must be so.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Implied {
    pub placed: CandidateSet,
    pub gone: CandidateSet,
}

impl Implied {
    /// Leaves out the removals that its placements make by themselves.
    pub fn effects(self, position: &Position) -> Vec<Effect> {
        let cleared = |gone, at| gone - position.clashing_with(at);
        let gone = self.placed.iter().fold(self.gone, cleared);
        self.placed.iter().map(Effect::Place).chain(gone.iter().map(Effect::Remove)).collect()
    }
}

/// The clues that lie wholly in the cells among the facts count too.
pub fn consequences(position: &Position, facts: &[Premise], control: &Control) -> Consequences {
    let marked = Step::argument([], facts.iter().copied()).premise_cells();
    let is_marked =
        |cells: CellSet| cells.intersects(marked) && (cells & position.open()).is_subset(marked);
    let clues = position.rules().clues().filter(|(_, clue)| is_marked(clue.cells()));
    let clues = Vec::from_iter(clues.map(|(id, _)| Citation::Clue(id)));
    let conditions = Vec::from_iter(clues.iter().filter_map(|cited| cited.condition(position)));
    let facts = Vec::from_iter(facts.iter().copied().filter(|&fact| !position.meets(fact)));
    let work = &mut { MAX_WORK };
    let demands = Demands { position, premises: &facts, conditions: &conditions };
    match outcome(demands, control, work) {
        Err(OutOfWork) => Consequences::TooLarge,
        Ok(None) => Consequences::Contradictory,
        Ok(Some(outcome)) => {
            let step = Step::argument(outcome.effects(position), facts).with_clues(clues);
            Consequences::Step(trimmed(step, 0, position, None, work).into())
        }
    }
}

/// What the facts imply, or `None` if they cannot be met at all.
pub fn outcome(
    demands: Demands,
    control: &Control,
    work: &mut u64,
) -> Result<Option<Implied>, OutOfWork> {
    let Demands { position, premises: facts, .. } = demands;
    // The candidates that stay, if there is a way to meet the facts among these.
    let mut way = |grid: CandidateGrid| {
        let mut found = None;
        let _ = satisfy(demands, grid, work, &mut |left| {
            found = Some(*left.as_set());
            ControlFlow::Break(())
        })?;
        if control.is_cancelled() { Err(OutOfWork) } else { Ok(found) }
    };
    let Some(first) = way(*position.grid())? else { return Ok(None) };
    // Each way that is found acquits every candidate that it leaves standing.
    let mut gone = *position.candidates() - first;
    for suspect in gone.iter() {
        let mut grid = *position.grid();
        grid.choose(suspect, position.rules());
        if gone.contains(suspect) {
            gone = gone - way(grid)?.unwrap_or_default();
        }
    }
    let left = facts.iter().map(|fact| position.options(*fact) - gone);
    let placed = left.filter(|options| options.len() == 1).fold(CandidateSet::EMPTY, |a, b| a | b);
    Ok(Some(Implied { placed, gone }))
}

/// Drops each premise that the step can do without, the latest first, while there is work left.
/// The first `kept` stay in any case.
pub fn trimmed(
    mut step: Step,
    kept: usize,
    position: &Position,
    unique: Option<&Unique>,
    work: &mut u64,
) -> Step {
    for index in (kept..step.premises.len()).rev() {
        let dropped = step.premises.remove(index);
        if !matches!(check_within(&step, position, unique, work), Ok(()) | Err(ProofError::Idle)) {
            step.premises.insert(index, dropped);
        }
    }
    for index in (0..step.clues.len()).rev() {
        let dropped = step.clues.remove(index);
        if check_within(&step, position, unique, work).is_err() {
            step.clues.insert(index, dropped);
        }
    }
    step
}
