use super::*;
use crate::board::CLASSIC;
use crate::solve::Toolkit;
use crate::techniques::{confirm_name, is_single, technique_of};
use crate::testing::{EASY, PADDED, position, puzzles};

fn hardest(path: &[Step]) -> Option<Difficulty> {
    path.iter().filter_map(difficulty).max()
}

/// Puzzles that take more than basics, but no forcing.
fn samples() -> impl Iterator<Item = Position> {
    let is_middling = |start: &Position| {
        let path = Solver::new(start).solve(start).steps;
        Length::of(&path).steps > 1 && hardest(&path) < Some(Difficulty(76))
    };
    puzzles().filter(is_middling).take(5).chain([position(PADDED)])
}

/// The step as far as it still concludes anything, if it is proved and is still its pattern.
fn holding(solver: &Solver, position: &Position, step: &Step) -> Option<Step> {
    let mut step = step.clone();
    step.remove.retain(|&candidate| position.has(candidate));
    step.place.retain(|&candidate| position.has(candidate));
    solver.check(position, &step).ok()?;
    confirm_name(position, &mut step);
    technique_of(&step).map(|_| step)
}

/// Whether singles and these steps, each used as soon as it holds, fill the grid.
fn prove_the_solve(solver: &Solver, start: &Position, steps: &[&Step]) -> bool {
    let mut position = start.clone();
    loop {
        let grid = position.grid();
        let lone = CLASSIC.premises().find(|premise| premise.option_count(grid, &CLASSIC) == 1);
        if let Some(single) = lone.and_then(|premise| premise.first_option(grid, &CLASSIC)) {
            position.place(single);
        } else if let Some(step) = steps.iter().find_map(|step| holding(solver, &position, step)) {
            step.apply_to(&mut position);
        } else {
            return position.is_solved();
        }
    }
}

#[test]
fn a_short_path_is_proved_is_no_harder_and_has_no_step_to_spare() {
    let mut steps = [0, 0];
    for start in samples() {
        let solver = Solver::new(&start);
        let [simplest, short] =
            [PathKind::Simplest, PathKind::Short].map(|kind| solver.solve_by(&start, kind).steps);
        let mut position = start.clone();
        for step in &short {
            assert_eq!(holding(&solver, &position, step).as_ref(), Some(step), "{start}");
            step.apply_to(&mut position);
        }
        assert!(position.is_solved() && hardest(&short) <= hardest(&simplest), "{start}");
        let beyond = Vec::from_iter(short.iter().filter(|step| !is_single(step)));
        assert!(prove_the_solve(&solver, &start, &beyond));
        for dropped in 0..beyond.len() {
            let rest = [&beyond[..dropped], &beyond[dropped + 1..]].concat();
            assert!(!prove_the_solve(&solver, &start, &rest), "{start}: {:?}", beyond[dropped]);
        }
        steps = [steps[0] + Length::of(&simplest).steps, steps[1] + Length::of(&short).steps];
    }
    assert!(steps[1] * 3 < steps[0] * 2, "{steps:?}");
}

#[test]
fn the_shortest_path_is_no_longer_than_the_short_one_and_both_repeat() {
    let start = position(PADDED);
    let path = |kind| Solver::new(&start).solve_by(&start, kind).steps;
    let short = path(PathKind::Short);
    let shortest = path(PathKind::Shortest);
    assert!(Length::of(&shortest).steps <= Length::of(&short).steps);
    assert_eq!(path(PathKind::Short), short);
}

#[test]
fn a_path_uses_only_the_techniques_that_are_switched_on() {
    let start = position(PADDED);
    let free = Solver::new(&start).solve_by(&start, PathKind::Short).steps;
    let used = free.iter().filter(|step| !is_single(step)).map(|step| step.technique().into());
    let toolkit = Toolkit { switched_off: used.take(3).collect(), ..Toolkit::default() };
    let path = toolkit.solver(None).solve_by(&start, PathKind::Short);
    assert_eq!(path.outcome, Outcome::Solved);
    assert!(!path.steps.iter().any(|step| toolkit.switched_off.contains(step.technique())));
    assert!(!path.steps.iter().any(Step::assumes_unique));
}

#[test]
fn each_path_that_is_shown_solves_and_a_cancelled_search_keeps_the_last() {
    let start = position(PADDED);
    let solver = Solver::new(&start);
    let mut shown = Vec::new();
    let simplest = solver.solve(&start).steps;
    let kept = solver.shorten(&start, simplest, Goal::Solved, PathKind::Short, &mut |path| {
        shown.push(path.to_vec());
        if shown.len() == 2 {
            solver.control.cancel();
        }
    });
    assert!(shown.len() == 2 && kept == shown[1]);
    for path in &shown {
        let beyond = Vec::from_iter(path.iter().filter(|step| !is_single(step)));
        assert!(prove_the_solve(&solver, &start, &beyond));
    }
}

#[test]
fn a_puzzle_that_cannot_be_solved_keeps_its_simplest_path() {
    for start in [position(&EASY.replacen('.', "5", 1)), position(&EASY.replace(['2', '3'], "."))] {
        let solver = Solver::new(&start);
        let simplest = solver.solve(&start);
        let shortest = solver.solve_by(&start, PathKind::Shortest);
        assert!(simplest.outcome != Outcome::Solved && simplest.steps == shortest.steps);
    }
}

#[test]
fn a_short_path_takes_a_few_small_steps_in_place_of_a_large_one() {
    let start = position(PADDED);
    let largest = |kind| {
        let path = Solver::new(&start).solve_by(&start, kind).steps;
        path.iter().map(|step| step.premises.len()).max()
    };
    assert!(largest(PathKind::Short) <= Some(6) && largest(PathKind::Simplest) > Some(12));
}
