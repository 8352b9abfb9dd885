//! Dropping the steps of a path that lead nowhere.

use std::cmp::Reverse;

use super::portable_step::Reusable;
use crate::board::{CellSet, Position};
use crate::proof::Step;
use crate::solve::{Goal, Routine, Solver};
use crate::techniques::{difficulty, in_full, is_single, renamed, technique_of};

/// Gives a step as it stands in a position, if it holds there.
type Holding<'a> = &'a dyn Fn(&Reusable, &Position) -> Option<Step>;

impl Solver {
    /// The path without any step beyond singles that the rest can do without. Each step that
    /// stays is still a named pattern, and no harder than it was. It is quick, because it takes a
    /// step to hold only where its premises have no more options than they had.
    pub(crate) fn trim(&self, start: &Position, path: Vec<Step>, goal: Goal) -> Vec<Step> {
        self.trim_by(start, path, goal, &|offer, position| self.still_named(offer, position))
    }

    /// The same, but the checker decides: a pointing pair still holds as a pointing triple.
    pub(super) fn trim_fully(&self, start: &Position, path: Vec<Step>, goal: Goal) -> Vec<Step> {
        self.trim_by(start, path, goal, &|offer, position| {
            let proved = || offer.left_in(position).filter(|it| self.check(position, it).is_ok());
            self.named(offer, offer.in_position(position).or_else(proved)?, position)
        })
    }

    fn trim_by(
        &self,
        start: &Position,
        mut path: Vec<Step>,
        goal: Goal,
        holding: Holding,
    ) -> Vec<Step> {
        let singles = self.limited_to(Routine::Singles);
        loop {
            let mut steps = Reusable::along(start, path.iter().cloned());
            steps.retain(|reusable| !is_single(&reusable.step));
            let mut order = Vec::from_iter(0..steps.len());
            order.sort_by_key(|&index| Reverse((steps[index].step.size(), index)));
            let mut kept = Vec::from_iter(0..steps.len());
            for dropped in order {
                let rest = Vec::from_iter(kept.iter().copied().filter(|&index| index != dropped));
                let offered = rest.iter().map(|&index| &steps[index]).collect();
                if let Some(shorter) = singles.replay(start, offered, holding, goal) {
                    kept = rest;
                    path = shorter;
                }
            }
            // A step that removes more in its new position may have made another needless.
            if kept.len() == steps.len() || self.control.is_cancelled() {
                return path;
            }
        }
    }

    /// Makes its own steps, and each of the offered steps as soon as it holds, until the goal is
    /// reached.
    fn replay(
        &self,
        start: &Position,
        mut offered: Vec<&Reusable>,
        holding: Holding,
        goal: Goal,
    ) -> Option<Vec<Step>> {
        let mut position = start.clone();
        let mut path = Vec::new();
        while !self.pursue(&mut position, CellSet::ALL, goal, |single| path.push(single)) {
            let holds = |(index, offer)| Some((index, holding(offer, &position)?));
            let (index, step) = offered.iter().copied().enumerate().find_map(holds)?;
            offered.remove(index);
            step.apply_to(&mut position);
            path.push(step);
        }
        Some(path)
    }

    /// The offer as it stands in this position, if it is still a pattern that may be used.
    pub(super) fn still_named(&self, offer: &Reusable, position: &Position) -> Option<Step> {
        self.named(offer, offer.in_position(position)?, position)
    }

    fn named(&self, offer: &Reusable, step: Step, position: &Position) -> Option<Step> {
        let step = renamed(position, step);
        if step.is_own {
            return Some(step);
        }
        let is_allowed = self.techniques.contains(&technique_of(&step)?)
            && difficulty(&step) <= difficulty(&offer.step);
        is_allowed.then(|| in_full(position, step, self.unique.as_ref()))
    }
}
