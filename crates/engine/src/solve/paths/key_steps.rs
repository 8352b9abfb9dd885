//! A solve as experts tell it: only the steps that matter, with the basics taken for granted.

use super::portable_step::Reusable;
use crate::board::{CellSet, Position};
use crate::proof::Step;
use crate::solve::{Goal, PathKind, Routine, Routines, Solver, Unlock};

/// A step beyond basics, in a position where no basics are left.
pub struct KeyStep {
    /// The basics that lead to its position from the key step before, or from the start.
    pub basics: Vec<Step>,
    pub position: Position,
    pub step: Step,
    /// Its place among the steps that were made. Those that were added come after them all.
    pub source: usize,
}

pub struct Outline {
    pub steps: Vec<KeyStep>,
    /// The position after the last step and the basics that follow it.
    pub end: Position,
    /// What the last step leaves to do, or the start if there is no step.
    pub ending: Unlock,
}

impl Solver {
    /// Outlines a solve from `start`. It uses the steps that were made, each given with its
    /// position, as far as they hold and are needed, and goes on by the short path. The step at
    /// the place `kept` stays even if the rest can do without it.
    pub fn outline(
        &self,
        start: &Position,
        made: &[(&Position, &Step)],
        kept: Option<usize>,
    ) -> Outline {
        let mut offers =
            Vec::from_iter(made.iter().map(|&(at, step)| Reusable::new(start, at, step.clone())));
        let mut outline = self.outline_with(start, &offers, 0..offers.len());
        while !outline.end.is_solved() && !self.control.is_cancelled() {
            let mut position = outline.end.clone();
            for step in self.solve_by(&outline.end, PathKind::Short).steps {
                offers.push(Reusable::new(start, &position, step.clone()));
                step.apply_to(&mut position);
            }
            let longer = self.outline_with(start, &offers, 0..offers.len());
            if longer.end == outline.end {
                return longer;
            }
            outline = longer;
        }
        for dropped in Vec::from_iter(outline.steps.iter().rev().map(|key| key.source)) {
            let rest = outline.steps.iter().map(|key| key.source).filter(|&it| it != dropped);
            let shorter = self.outline_with(start, &offers, rest);
            let has_kept =
                |outline: &Outline| outline.steps.iter().any(|it| Some(it.source) == kept);
            if shorter.end.is_solved() && has_kept(&shorter) == has_kept(&outline) {
                outline = shorter;
            }
        }
        outline
    }

    /// Makes the basics, and each of the chosen offers as soon as it holds.
    fn outline_with(
        &self,
        start: &Position,
        offers: &[Reusable],
        chosen: impl Iterator<Item = usize>,
    ) -> Outline {
        let mut left =
            Vec::from_iter(chosen.filter(|&it| !Routine::Basics.covers(&offers[it].step)));
        let basics = self.limited_to(Routine::Basics);
        let mut end = start.clone();
        let mut steps: Vec<KeyStep> = Vec::new();
        let mut cleared = Vec::new();
        while !basics.pursue(&mut end, CellSet::ALL, Goal::Solved, |step| cleared.push(step)) {
            let holding =
                |&source: &usize| Some((source, self.still_named(&offers[source], &end)?));
            let Some((source, step)) = left.iter().find_map(holding) else { break };
            left.retain(|&other| other != source);
            let position = end.clone();
            step.apply_to(&mut end);
            steps.push(KeyStep { basics: std::mem::take(&mut cleared), position, step, source });
        }
        let ending = match steps.last() {
            Some(last) => Routines::of(self).unlocked_by(&last.step, &last.position),
            None => Routines::of(self).unlocked_by(&Step::default(), start),
        };
        Outline { steps, end, ending }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::proof::check;
    use crate::solve::Length;
    use crate::testing::{PADDED, position};

    #[test]
    fn an_outline_is_a_whole_proof_however_much_of_the_solve_was_made() {
        let start = position(PADDED);
        let solver = Solver::new(&start);
        let mut at = start.clone();
        let mut made = Vec::new();
        let path = solver.solve(&start).steps;
        for step in &path {
            made.push((at.clone(), step));
            step.apply_to(&mut at);
        }
        let basics = solver.limited_to(Routine::Basics);
        for count in [0, path.len() / 2, path.len()] {
            let made = Vec::from_iter(made[..count].iter().map(|(at, step)| (at, *step)));
            let outline = solver.outline(&start, &made, None);
            let mut at = basics.solve(&start).end;
            for KeyStep { position, step, .. } in &outline.steps {
                assert_eq!((position, check(step, &at, solver.unique.as_ref())), (&at, Ok(())));
                step.apply_to(&mut at);
                at = basics.solve(&at).end;
            }
            assert!(at.is_solved() && outline.ending.cracks());
            assert!(outline.steps.len() < Length::of(&path).steps);
        }
    }
}
