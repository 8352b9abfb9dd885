//! A plain search for candidates that meet a list of premises with no two clashing.

use std::ops::ControlFlow;

use crate::board::{Candidate, CandidateGrid, Premise};

/// The search used up the work it was allowed before it had an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OutOfWork;

/// Calls `visit` with each way to meet all the premises from the candidates in `grid`, until it
/// breaks. Each premise looked at costs one unit of `work`.
pub fn satisfy(
    premises: &[Premise],
    grid: CandidateGrid,
    work: &mut u64,
    visit: &mut dyn FnMut(&CandidateGrid) -> ControlFlow<()>,
) -> Result<ControlFlow<()>, OutOfWork> {
    Backtracker { failures: [0; Premise::COUNT], work, visit }.descend(premises.to_vec(), grid)
}

struct Backtracker<'a> {
    /// How often each premise has run out of options. Branching on those that fail most leads to
    /// a contradiction's core instead of trying everything around it.
    failures: [u32; Premise::COUNT],
    work: &'a mut u64,
    visit: &'a mut dyn FnMut(&CandidateGrid) -> ControlFlow<()>,
}

impl Backtracker<'_> {
    fn descend(
        &mut self,
        mut unmet: Vec<Premise>,
        mut grid: CandidateGrid,
    ) -> Result<ControlFlow<()>, OutOfWork> {
        loop {
            *self.work = self.work.checked_sub(unmet.len() as u64).ok_or(OutOfWork)?;
            let Some(premise) = self.tightest(&unmet, &grid) else {
                return Ok((self.visit)(&grid));
            };
            let Some(option) = premise.first_option(&grid) else {
                self.failures[premise.index()] += 1;
                return Ok(ControlFlow::Continue(()));
            };
            if premise.option_count(&grid) == 1 {
                choose(option, &mut unmet, &mut grid);
                continue;
            }
            let mut rest = unmet.clone();
            let mut chosen = grid;
            choose(option, &mut rest, &mut chosen);
            if self.descend(rest, chosen)?.is_break() {
                return Ok(ControlFlow::Break(()));
            }
            grid.remove(option);
        }
    }

    /// A premise with no choice left, or else the one with the fewest options for its failures.
    fn tightest(&self, unmet: &[Premise], grid: &CandidateGrid) -> Option<Premise> {
        let mut best: Option<Branching> = None;
        for &premise in unmet {
            let options = premise.option_count(grid) as u64;
            if options <= 1 {
                return Some(premise);
            }
            let weight = u64::from(self.failures[premise.index()]) + 1;
            if best.is_none_or(|best| options * best.weight < best.options * weight) {
                best = Some(Branching { premise, options, weight });
            }
        }
        best.map(|best| best.premise)
    }
}

/// A premise to branch on. The fewer options it has for its weight, the better it is.
#[derive(Clone, Copy)]
struct Branching {
    premise: Premise,
    options: u64,
    weight: u64,
}

fn choose(option: Candidate, unmet: &mut Vec<Premise>, grid: &mut CandidateGrid) {
    grid.choose(option);
    unmet.retain(|premise| !premise.is_met_by(option));
}
