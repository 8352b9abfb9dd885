//! Why is this so? The few steps of a path that one fact really rests on.

use crate::board::{Candidate, CellSet, Position, Premise};
use crate::proof::{Effect, MAX_WORK, Step, check_within};
use crate::solve::paths::portable_step::{Reusable, needs};
use crate::solve::rating::puzzle_report::puzzle_of;
use crate::solve::{Diagnosis, Goal, Outcome, PathKind, Solver, dead_end, diagnose};
use crate::techniques::{Cost, catalogue, is_single, renamed, single_for};

/// One step of an argument.
#[derive(Clone, Debug)]
pub struct Reason {
    /// Holds only what the reasons before this one have done.
    pub position: Position,
    pub step: Step,
    /// The earlier reasons that this one needs directly.
    pub rests_on: Vec<usize>,
}

impl Reason {
    /// Which of the reasons can be proved from another position as well, given those before them
    /// that can.
    pub fn hold_in(reasons: &[Self], position: &Position) -> Vec<bool> {
        let mut position = position.clone();
        let holds = |reason: &Self| {
            let holds = check_within(&reason.step, &position, None, &mut { MAX_WORK }).is_ok();
            if holds {
                reason.step.apply_to(&mut position);
            }
            holds
        };
        reasons.iter().map(holds).collect()
    }
}

/// Uses the tools, each as soon as it holds, until the goal is reached. Gives those that were used.
fn attempt<'a>(start: &Position, tools: &[&'a Reusable], goal: Goal) -> Option<Vec<&'a Reusable>> {
    let mut position = start.clone();
    let mut waiting = tools.to_vec();
    let mut used = Vec::new();
    while !goal.is_reached(&position) {
        let (index, step) = waiting
            .iter()
            .enumerate()
            .find_map(|(index, tool)| Some((index, tool.in_position(&position)?)))?;
        step.apply_to(&mut position);
        used.push(waiting.remove(index));
    }
    Some(used)
}

/// Drops tools in the given order, each if the goal can be reached without it. No tool that is left
/// can be spared.
fn prune<'a>(
    start: &Position,
    mut kept: Vec<&'a Reusable>,
    order: impl Iterator<Item = &'a Reusable>,
    goal: Goal,
) -> Vec<&'a Reusable> {
    for dropped in order {
        let rest: Vec<_> =
            kept.iter().copied().filter(|&tool| !std::ptr::eq(tool, dropped)).collect();
        if rest.len() < kept.len()
            && let Some(used) = attempt(start, &rest, goal)
        {
            kept = used;
        }
    }
    kept
}

/// The shortest argument found among steps that lead from `start` to the goal.
pub(super) fn argument(start: &Position, path: Vec<Step>, goal: Goal) -> Option<Vec<Reason>> {
    let tools = Reusable::along(start, path);
    let all = attempt(start, &Vec::from_iter(&tools), goal)?;
    // Which steps survive depends on the order of dropping, so a few orders are tried.
    let strides = [1, 7, 13].into_iter().flat_map(|stride| [(stride, true), (stride, false)]);
    let orders = strides.map(|(stride, backward): (usize, bool)| {
        let mut order: Vec<_> = (0..all.len()).collect();
        order.sort_by_key(|index| index % stride);
        if backward {
            order.reverse();
        }
        prune(start, all.clone(), order.into_iter().map(|index| all[index]), goal)
    });
    let mut position = start.clone();
    let mut reasons = Vec::<Reason>::new();
    for tool in orders.min_by_key(Vec::len)? {
        // In another position than it was found in, a pattern may have changed its shape.
        let step = renamed(&position, tool.in_position(&position)?);
        let needed = needs(start, &position, &step);
        let supplies =
            |earlier: &Reason| !(earlier.step.settled(&earlier.position) & needed).is_empty();
        let rests_on = (0..reasons.len()).filter(|&index| supplies(&reasons[index])).collect();
        let reason = Reason { position: position.clone(), step, rests_on };
        reason.step.apply_to(&mut position);
        reasons.push(reason);
    }
    Some(reasons)
}

impl Solver {
    /// The steps that the goal rests on; none if it holds at the start. The argument draws on the
    /// steps already `taken` from the start, and goes on from there by a path of this kind.
    pub fn why(
        &self,
        start: &Position,
        taken: &[Step],
        goal: Goal,
        kind: PathKind,
    ) -> Result<Vec<Reason>, Outcome> {
        let mut position = start.clone();
        let mut path = Vec::new();
        let mut rest = Vec::new();
        for step in taken {
            if !goal.is_reached(&position) {
                step.apply_to(&mut position);
                path.push(step.clone());
            }
        }
        if !self.pursue(&mut position.clone(), CellSet::ALL, goal, |step| rest.push(step)) {
            let is_cancelled = self.control.is_cancelled();
            return Err(if is_cancelled { Outcome::Cancelled } else { Outcome::Stuck });
        }
        path.extend(self.shorten(&position, rest, goal, kind, &mut |_| {}));
        argument(start, path, goal).ok_or(Outcome::Stuck)
    }

    /// As [`Self::why`], with the position that it argues from. That is the puzzle as it was set
    /// where `start` is faulty or holds the answer already, so that the progress which came with
    /// an imported puzzle can be asked about too.
    pub fn why_from_start(
        &self,
        start: &Position,
        taken: &[Step],
        goal: Goal,
        kind: PathKind,
    ) -> Option<(Position, Vec<Reason>)> {
        if diagnose(start) == Diagnosis::Proper && !goal.is_reached(start) {
            return Some((start.clone(), self.why(start, taken, goal, kind).ok()?));
        }
        let puzzle = puzzle_of(start);
        let reasons = self.why(&puzzle, &[], goal, kind).ok()?;
        Some((puzzle, reasons))
    }

    /// What a correct placement amounted to: the steps beyond singles that it rests on, and then
    /// the one that places it. Empty if the techniques of the default scan do not reach it.
    pub(crate) fn techniques_behind(&self, position: &Position, placed: Candidate) -> Vec<Step> {
        if let Some(single) = single_for(position, placed) {
            return vec![single];
        }
        let mut quick = Self { techniques: catalogue().to_vec(), thorough: false, ..self.clone() };
        quick.techniques.retain(|technique| matches!(technique.cost, Cost::Quick | Cost::Deepens));
        let reasons =
            quick.why(position, &[], Goal::Settled(placed), PathKind::Simplest).unwrap_or_default();
        let places = |step: &Step| step.place.contains(&placed);
        let steps = reasons.into_iter().map(|reason| reason.step);
        let steps: Vec<_> = steps.filter(|step| !is_single(step) || places(step)).collect();
        if steps.last().is_some_and(places) { steps } else { Vec::new() }
    }

    /// For a position with no solution, the steps that lead to a cell or a digit with no option.
    pub fn contradiction(&self, start: &Position) -> Option<(Vec<Reason>, Premise)> {
        let mut end = start.clone();
        let mut path = Vec::new();
        self.advance(&mut end, |step| path.push(step));
        let premise = dead_end(&end)?;
        Some((argument(start, path, Goal::Unmeetable(premise))?, premise))
    }

    /// The simplest pattern that makes this placement, or this removal.
    pub(crate) fn justify(&self, position: &Position, effect: Effect) -> Option<Step> {
        self.find(position, |step| match effect {
            Effect::Place(candidate) => step.place.contains(&candidate),
            Effect::Remove(candidate) => {
                !step.place.contains(&candidate) && step.settled(position).contains(candidate)
            }
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::Cell;
    use crate::proof::check;
    use crate::search::solution;
    use crate::techniques::Family;
    use crate::testing::{EASY, GOLDEN_NUGGET, JAGGED, candidate, position, puzzles};

    /// The position after these steps, if each of them passes the checker in turn.
    fn follow<'a>(
        start: &Position,
        solver: &Solver,
        steps: impl IntoIterator<Item = &'a Step>,
    ) -> Option<Position> {
        steps.into_iter().try_fold(start.clone(), |mut position, step| {
            check(step, &position, solver.unique.as_ref()).ok()?;
            step.apply_to(&mut position);
            Some(position)
        })
    }

    #[test]
    fn an_answer_stands_alone_and_has_no_step_to_spare() {
        for start in puzzles().step_by(2) {
            let solver = Solver::new(&start);
            let path = solver.solve(&start).steps;
            let cell = path
                .iter()
                .skip(path.len() / 2)
                .find_map(|step| Some(step.place.first()?.cell))
                .unwrap();
            let reasons = solver.why(&start, &[], Goal::Filled(cell), PathKind::Short).unwrap();
            let reaches = |skipped: Option<usize>| {
                let steps = reasons
                    .iter()
                    .enumerate()
                    .filter(|&(at, _)| Some(at) != skipped)
                    .map(|(_, reason)| &reason.step);
                follow(&start, &solver, steps).is_some_and(|end| end.digit(cell).is_some())
            };
            assert!(reaches(None), "{start}");
            let is_single = |at: &usize| reasons[*at].step.premises.len() == 1;
            let all_simple = (0..reasons.len()).all(|at| is_single(&at));
            assert!(!all_simple || (0..reasons.len()).all(|at| !reaches(Some(at))), "{start}");
            assert!(
                (0..reasons.len() - 1)
                    .all(|at| reasons.iter().any(|later| later.rests_on.contains(&at))),
                "{start}"
            );
        }
    }

    #[test]
    fn a_fact_of_the_start_needs_no_steps_and_a_first_step_needs_one() {
        let start = position(JAGGED);
        let why = |goal| Solver::new(&start).why(&start, &[], goal, PathKind::Short).unwrap().len();
        assert_eq!(
            (why(Goal::Filled(Cell::at(0, 0))), why(Goal::Settled(candidate("7r4c2")))),
            (0, 1)
        );
    }

    #[test]
    fn progress_that_came_with_the_puzzle_is_argued_from_its_givens() {
        let puzzle = position(EASY);
        let placed = candidate("4r1c1");
        let solver = Solver::new(&puzzle);
        let mut start = puzzle.clone();
        start.place(placed);
        let ask = |start: &Position, cell| {
            solver.why_from_start(start, &[], Goal::Filled(cell), PathKind::Short)
        };
        let (from, reasons) = ask(&start, placed.cell).unwrap();
        let end = follow(&from, &solver, reasons.iter().map(|reason| &reason.step)).unwrap();
        assert_eq!((&from, end.digit(placed.cell)), (&puzzle, Some(placed.digit)));
        assert_eq!(ask(&start, Cell::at(0, 1)).unwrap().0, start);
        start.place(candidate("5r1c1"));
        assert_eq!(ask(&start, Cell::at(0, 1)).unwrap().0, puzzle);
    }

    #[test]
    fn a_placement_amounts_to_more_than_a_single_where_singles_are_stuck() {
        for mut position in puzzles().take(6) {
            let solver = Solver::new(&position);
            let mut singles = Solver::new(&position);
            singles.techniques.retain(|technique| technique.family == Family::Singles);
            for step in singles.solve(&position).steps {
                let behind = solver.techniques_behind(&position, step.place[0]);
                assert!(behind.len() == 1 && follow(&position, &solver, &behind).is_some());
                step.apply_to(&mut position);
            }
            let truth = solution(&position).unwrap();
            for at in position.candidates().iter().step_by(7) {
                match &solver.techniques_behind(&position, at)[..] {
                    [] => assert!(!truth.contains(at), "{at}{position:?}"),
                    [patterns @ .., last] => {
                        assert!(truth.contains(at) && last.place == [at]);
                        assert!(!patterns.is_empty() && !patterns.iter().any(is_single));
                    }
                }
            }
        }
    }

    #[test]
    fn a_lucky_guess_amounts_to_nothing() {
        let start = position(GOLDEN_NUGGET);
        let guess = (solution(&start).unwrap() & *start.candidates()).iter().next().unwrap();
        assert_eq!(Solver::new(&start).techniques_behind(&start, guess), []);
    }

    #[test]
    fn a_wrong_digit_leads_to_a_premise_with_no_option() {
        let mut start = position(EASY);
        let solver = Solver::new(&start);
        start.place(candidate("5r1c1"));
        let (reasons, premise) = solver.contradiction(&start).unwrap();
        let end = follow(&start, &solver, reasons.iter().map(|reason| &reason.step)).unwrap();
        assert!(end.options(premise).is_empty() && !end.meets(premise));
    }

    #[test]
    fn only_true_steps_hold_without_the_wrong_digit() {
        let before = position(EASY);
        let solver = Solver::new(&before);
        let mut lost = before.clone();
        let solution = follow(&before, &solver, &solver.solve(&before).steps).unwrap();
        let mut spared = 0;
        let mut blamed = 0;
        for wrong in
            before.candidates().iter().filter(|at| solution.digit(at.cell) != Some(at.digit))
        {
            lost.clone_from(&before);
            lost.place(wrong);
            let (reasons, _) = solver.contradiction(&lost).unwrap();
            for (reason, holds) in reasons.iter().zip(Reason::hold_in(&reasons, &before)) {
                let is_true = |at: &Candidate| solution.digit(at.cell) == Some(at.digit);
                assert!(!holds || reason.step.place.iter().all(is_true), "{wrong}");
                if holds {
                    spared += 1;
                } else {
                    blamed += 1;
                }
            }
        }
        assert!(spared > 0 && blamed > 0);
    }
}
