//! A plain search for candidates that meet some premises and conditions with no two clashing.

use std::ops::ControlFlow;

use crate::board::{Candidate, CandidateGrid, CellSet, Condition, Position, Premise, Rules};

/// The search used up the work it was allowed before it had an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OutOfWork;

/// Narrowing a condition costs as much as looking at this many premises.
const CONDITION_WORK: u64 = 100;

/// What is to be met.
#[derive(Clone, Copy)]
pub struct Demands<'a> {
    /// It gives the rules, and the digits of the filled cells.
    pub position: &'a Position,
    /// None of these is met by a filled cell.
    pub premises: &'a [Premise],
    pub conditions: &'a [Condition],
}

impl<'a> Demands<'a> {
    pub fn of(position: &'a Position, premises: &'a [Premise]) -> Self {
        Self { position, premises, conditions: &[] }
    }
}

/// Calls `visit` with each way to meet the demands from the candidates in `grid`, until it breaks.
/// Each premise looked at costs one unit of `work`.
pub fn satisfy(
    demands: Demands,
    grid: CandidateGrid,
    work: &mut u64,
    visit: &mut dyn FnMut(&CandidateGrid) -> ControlFlow<()>,
) -> Result<ControlFlow<()>, OutOfWork> {
    let Demands { position, premises, conditions } = demands;
    let mut unmet = premises.to_vec();
    // A condition is exact only once its cells are filled.
    let cells = CellSet::from_iter(conditions.iter().map(Condition::cells));
    unmet.extend((cells & position.open()).iter().map(Premise::Cell));
    let rules = position.rules();
    Backtracker { demands, rules, failures: [0; Premise::COUNT], work, visit }.descend(unmet, grid)
}

struct Backtracker<'a> {
    demands: Demands<'a>,
    rules: &'a Rules,
    /// How often each premise has run out of options. Branching on those that fail most leads to
    /// a contradiction's core instead of trying everything around it.
    failures: [u16; Premise::COUNT],
    work: &'a mut u64,
    visit: &'a mut dyn FnMut(&CandidateGrid) -> ControlFlow<()>,
}

impl Backtracker<'_> {
    fn descend(
        &mut self,
        mut unmet: Vec<Premise>,
        mut grid: CandidateGrid,
    ) -> Result<ControlFlow<()>, OutOfWork> {
        let work_a_round = CONDITION_WORK * self.demands.conditions.len() as u64;
        loop {
            *self.work =
                self.work.checked_sub(unmet.len() as u64 + work_a_round).ok_or(OutOfWork)?;
            if work_a_round > 0 && !self.narrow(&mut grid) {
                return Ok(ControlFlow::Continue(()));
            }
            let Some(premise) = self.tightest(&unmet, &grid) else {
                return Ok((self.visit)(&grid));
            };
            let Some(option) = premise.first_option(&grid, self.rules) else {
                self.blame(premise);
                return Ok(ControlFlow::Continue(()));
            };
            if premise.option_count(&grid, self.rules) == 1 {
                self.choose(option, &mut unmet, &mut grid);
                continue;
            }
            let mut rest = unmet.clone();
            let mut chosen = grid;
            self.choose(option, &mut rest, &mut chosen);
            if self.descend(rest, chosen)?.is_break() {
                return Ok(ControlFlow::Break(()));
            }
            grid.remove(option);
        }
    }

    fn blame(&mut self, premise: Premise) {
        let count = &mut self.failures[premise.index()];
        *count = count.saturating_add(1);
    }

    /// Removes what the conditions rule out, and tells whether each may still have a filling.
    fn narrow(&mut self, grid: &mut CandidateGrid) -> bool {
        let mut possible = self.demands.position.possible_among(grid);
        for condition in self.demands.conditions {
            if condition.narrow(&mut possible).is_err() {
                for cell in condition.cells() {
                    self.blame(Premise::Cell(cell));
                }
                return false;
            }
        }
        for cell in self.demands.position.open() {
            for digit in grid.digits(cell) - possible[cell] {
                grid.remove(cell.with(digit));
            }
        }
        true
    }

    /// A premise with no choice left, or else the one with the fewest options for its failures.
    fn tightest(&self, unmet: &[Premise], grid: &CandidateGrid) -> Option<Premise> {
        let mut best: Option<Branching> = None;
        for &premise in unmet {
            let options = premise.option_count(grid, self.rules) as u64;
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

    fn choose(&self, option: Candidate, unmet: &mut Vec<Premise>, grid: &mut CandidateGrid) {
        grid.choose(option, self.rules);
        unmet.retain(|premise| !premise.is_met_by(option, self.rules));
    }
}

/// A premise to branch on. The fewer options it has for its weight, the better it is.
#[derive(Clone, Copy)]
struct Branching {
    premise: Premise,
    options: u64,
    weight: u64,
}
