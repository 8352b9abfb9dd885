//! All that singles alone lead to, each fact with as few singles behind it as can be found.

use super::why::argument;
use crate::board::{Candidate, CandidateSet, Cell, CellSet, Position, Premise};
use crate::solve::{Goal, Reason};
use crate::techniques::single_for;

/// Singles placed breadth first: always one that rests on the fewest others. Unlike a solve it
/// goes on past a dead end, since one that is met later may need fewer steps.
pub(super) struct Cascade<'a> {
    start: &'a Position,
    end: Position,
    order: Vec<Candidate>,
    placed: CandidateSet,
    /// For each cell that was filled, itself and the cells that had to be filled first.
    behind: [CellSet; 81],
}

impl<'a> Cascade<'a> {
    pub fn new(start: &'a Position) -> Self {
        let mut cascade = Self {
            start,
            end: start.clone(),
            order: Vec::new(),
            placed: CandidateSet::EMPTY,
            behind: [CellSet::EMPTY; 81],
        };
        while let Some((single, needed)) = cascade.nearest_single() {
            cascade.end.place(single);
            cascade.order.push(single);
            cascade.placed.insert(single);
            cascade.behind[single.cell.index()] = needed.with(single.cell);
        }
        cascade
    }

    /// An argument for each cell or digit that runs out of options.
    pub fn dead_ends(&self) -> impl Iterator<Item = (Vec<Reason>, Premise)> {
        let failed = self
            .start
            .rules()
            .premises()
            .filter(|&premise| self.end.option_count(premise) == 0 && !self.end.meets(premise));
        failed.filter_map(|premise| {
            let options = self.start.options(premise);
            Some((self.argue(options, Goal::Unmeetable(premise))?, premise))
        })
    }

    /// An argument that removes or places the candidate, if singles do.
    pub fn settle(&self, candidate: Candidate) -> Option<Vec<Reason>> {
        self.argue(candidate.into(), Goal::Settled(candidate))
    }

    fn nearest_single(&self) -> Option<(Candidate, CellSet)> {
        let grid = self.end.grid();
        let singles =
            self.start.rules().premises().filter(|premise| self.end.option_count(*premise) == 1);
        let with_needs = singles.filter_map(|premise| {
            let single = premise.first_option(grid, self.start.rules())?;
            Some((single, self.needed_for(self.start.options(premise) - single.into())))
        });
        with_needs.min_by_key(|(_, needed)| needed.len())
    }

    /// The cells to fill so that these candidates are gone.
    fn needed_for(&self, gone: CandidateSet) -> CellSet {
        let filled = self.start.open() - self.end.open();
        let causes = |Candidate { cell, digit }| {
            (self.placed[digit] & cell.peers(self.start.rules())) | (filled & cell.into())
        };
        let mut choices: Vec<_> = gone.iter().map(causes).collect();
        // Those with no choice go first, so that the rest can share what they bring in.
        choices.sort_by_key(|causes| causes.len());
        choices.into_iter().fold(CellSet::EMPTY, |needed, causes| {
            let with = |cause: Cell| needed | self.behind[cause.index()];
            causes.iter().map(with).min_by_key(|cells| cells.len()).unwrap_or(needed)
        })
    }

    fn argue(&self, gone: CandidateSet, goal: Goal) -> Option<Vec<Reason>> {
        let needed = self.needed_for(gone);
        let mut position = self.start.clone();
        let mut path = Vec::new();
        for &single in self.order.iter().filter(|single| needed.contains(single.cell)) {
            let step = single_for(&position, single)?;
            step.apply_to(&mut position);
            path.push(step);
        }
        argument(self.start, path, goal)
    }
}
