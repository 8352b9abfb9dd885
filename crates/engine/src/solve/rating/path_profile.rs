//! Where a puzzle is hard, and what techniques are worth in it.

use std::collections::HashSet;

use crate::board::Position;
use crate::proof::Step;
use crate::solve::{SearchCost, Solver, Turn, backtrack};
use crate::techniques::{Difficulty, Family, Technique, catalogue, difficulty, technique_of};

/// On the scale, subsets of two are at most this hard, and all larger ones are harder.
const HARDEST_PAIR: Difficulty = Difficulty(34);

/// One step of the path.
#[derive(Clone, Debug, PartialEq)]
pub struct PathPoint {
    pub step: Step,
    pub difficulty: Difficulty,
    /// How many different results the patterns at most this hard offered.
    pub available: usize,
}

/// One way of solving with guesses.
#[derive(Clone, Debug, PartialEq)]
pub struct Method {
    pub name: &'static str,
    pub cost: SearchCost,
    /// The turns that led to the solution. Plain backtracking keeps none.
    pub turns: Vec<Turn>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum ProfilePart {
    Step(PathPoint),
    Method(Method),
}

/// How one technique figures in a list of steps.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Usage {
    pub technique: &'static Technique,
    pub count: usize,
    /// The index of its first step.
    pub first: usize,
    /// The difficulty of its hardest step.
    pub hardest: Difficulty,
}

/// Delivers the solver's path step by step, and then the methods. The solver's control stops it.
pub fn profile(start: &Position, solver: &Solver, mut deliver: impl FnMut(ProfilePart)) {
    let mut before = start.clone();
    solver.advance(&mut start.clone(), |step| {
        let difficulty = difficulty(&step).unwrap_or_default();
        let available = results_available(&before, solver, difficulty);
        step.apply_to(&mut before);
        deliver(ProfilePart::Step(PathPoint { step, difficulty, available }));
    });
    let mut report = |name, (turns, cost)| {
        if !solver.control.is_cancelled() {
            deliver(ProfilePart::Method(Method { name, cost, turns }));
        }
    };
    report("Backtracking", (Vec::new(), backtrack(start, &solver.control)));
    for (name, techniques) in [
        ("Singles only", basics(false)),
        ("Singles and pairs", basics(true)),
        ("Your techniques", solver.techniques.clone()),
    ] {
        report(name, Solver { techniques, ..solver.clone() }.solve_guessing(start));
    }
}

fn results_available(position: &Position, solver: &Solver, hardest: Difficulty) -> usize {
    let results = solver.rivals(position, hardest).into_iter().map(|it| (it.place, it.remove));
    // A last resort is not scanned for, but the step that was taken counts.
    results.collect::<HashSet<_>>().len().max(1)
}

fn basics(with_pairs: bool) -> Vec<&'static Technique> {
    let is_wanted = |technique: &&Technique| match technique.family {
        Family::Singles => true,
        Family::Subsets => with_pairs && technique.difficulty <= HARDEST_PAIR,
        _ => false,
    };
    catalogue().iter().copied().filter(is_wanted).collect()
}

/// The known techniques among the steps, hardest first.
pub fn tally<'a>(steps: impl IntoIterator<Item = &'a Step>) -> Vec<Usage> {
    let used = Vec::from_iter(steps.into_iter().map(|step| (technique_of(step), step)));
    let usage = |&technique: &&'static Technique| {
        let uses = (0..used.len()).filter(|&index| used[index].0 == Some(technique));
        let first = uses.clone().next()?;
        let hardest = uses.clone().filter_map(|index| difficulty(used[index].1)).max()?;
        Some(Usage { technique, count: uses.count(), first, hardest })
    };
    catalogue().iter().rev().filter_map(usage).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{JAGGED, position};

    #[test]
    fn the_pairs_are_the_naked_and_the_hidden_one() {
        let added = basics(true).into_iter().filter(|it| !basics(false).contains(it));
        assert_eq!(added.map(Technique::id).collect::<Vec<_>>(), ["naked-pair", "hidden-pair"]);
    }

    #[test]
    fn a_profile_is_the_path_and_then_four_methods_unless_cancelled() {
        let start = position(JAGGED);
        let solver = Solver::new(&start);
        let mut steps = Vec::new();
        let mut methods = Vec::new();
        profile(&start, &solver, |part| match part {
            ProfilePart::Step(point) => steps.push(point.step),
            ProfilePart::Method(method) => methods.push(method.cost),
        });
        assert_eq!(steps, solver.solve(&start).steps);
        assert!(methods.len() == 4 && methods.iter().all(|cost| cost.solved));
        assert!(methods[1].guesses > 0 && methods[3].guesses == 0);
        solver.control.cancel();
        profile(&start, &solver, |part| panic!("{part:?}"));
    }

    #[test]
    fn a_tally_puts_the_hardest_first_and_skips_the_unknown() {
        let steps = ["hidden-single", "unheard-of", "x-wing", "hidden-single"]
            .map(|id| Step { technique: id.into(), ..Step::default() });
        let rows = tally(&steps).into_iter().map(|row| (row.technique.id, row.count, row.first));
        assert_eq!(rows.collect::<Vec<_>>(), [("x-wing", 1, 2), ("hidden-single", 2, 0)]);
    }
}
