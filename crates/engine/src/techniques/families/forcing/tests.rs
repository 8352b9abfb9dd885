use super::argument::{length, nesting};
use super::*;
use crate::board::Position;
use crate::explain::Role;
use crate::proof::{Effect, Part, ProofError, check, check_within};
use crate::search::solution;
use crate::solve::{Outcome, Solver};
use crate::techniques::tests::telling::assert_told_truly;
use crate::techniques::{Control, Flow, Search, Wanted, explain, technique};
use crate::testing::{DEEP, EASY, beats, candidate, confined, findings, position, results};

/// Each technique with a pattern, a result that it gives, and a change that spoils it.
const PATTERNS: [(&str, &str, &str, [&str; 2]); 4] = [
    (
        "nishio-forcing",
        "1r2 r2c2 r2c5, 1r5 r5c1 r5c8, 1r8 r8c1 r8c5 r8c8",
        "r1c1<>1",
        ["r8c8", "r8c8 r8c9"],
    ),
    ("cell-forcing", "r1c1 123, r1c5 14, r1c6 24, r5c1 35, r5c9 45", "r1c9<>4", ["35", "356"]),
    (
        "house-forcing",
        "1r1 r1c1 r1c4 r1c7, r5c1 12, r9c4 13, r9c9 23, r4c7 12",
        "r5c9<>2",
        ["r4c7 12", "r4c7 123"],
    ),
    ("dynamic-forcing", "r1c5 12, r5c1 13, r5c5 234, r5c6 34", "r1c1<>1", ["234", "2345"]),
];

fn effect(text: &str) -> Effect {
    text.parse().unwrap()
}

fn first_of(id: &str, position: &Position) -> Step {
    Solver::new(position).only(&[technique(id).unwrap()]).next_step(position).unwrap()
}

fn example(id: &str) -> (Position, Step) {
    let position = position(technique(id).unwrap().example);
    let step = first_of(id, &position);
    (position, step)
}

#[test]
fn each_finds_its_pattern_and_is_silent_once_that_is_spoilt() {
    for (id, limits, result, [from, to]) in PATTERNS {
        assert!(results(id, &confined(limits)).contains(&result.into()), "{id}");
        assert!(
            !results(id, &confined(&limits.replace(from, to))).contains(&result.into()),
            "{id}"
        );
    }
}

#[test]
fn each_case_is_a_line_of_the_kraken_and_has_its_own_colour() {
    let position = confined(PATTERNS[1].1);
    let is_wanted = |step: &Step| step.effects().eq([effect("r1c9-4")]);
    let step = findings("cell-forcing", &position).into_iter().find(is_wanted).unwrap();
    let told = explain(&position, &step, true);
    let lines = Vec::from_iter(told.notation.unwrap().branches().iter().map(ToString::to_string));
    assert_eq!(lines, ["(1)r1c1-(1=4)r1c5", "(2)r1c1-(2=4)r1c6", "(3)r1c1-(3=5)r5c1-(5=4)r5c9"]);
    let last = &told.beats.last().unwrap().scene;
    for (end, case) in ["4r1c5", "4r1c6", "4r5c9"].into_iter().zip(0..) {
        assert_eq!(last.role_of(candidate(end)), Some(Role::InCase { case, is_true: true }));
    }
}

#[test]
fn nested_forcing_is_silent_where_singles_refute_every_false_candidate() {
    let mut position = position(EASY);
    let path = Solver::new(&position).solve(&position);
    for step in &path.steps[..30] {
        step.apply_to(&mut position);
    }
    assert_eq!(findings("nested-forcing", &position), []);
}

#[test]
fn a_scan_gives_each_result_once_and_the_shortest_first() {
    for id in TECHNIQUES.iter().map(|technique| technique.id).take(4) {
        let (position, first) = example(id);
        let steps = findings(id, &position);
        assert_eq!(steps[0], first, "{id}");
        assert!(steps.is_sorted_by_key(|step| length(&step.parts)), "{id}");
        let results: std::collections::BTreeSet<_> = steps.iter().flat_map(Step::effects).collect();
        assert_eq!(results.len(), steps.len(), "{id}");
    }
}

#[test]
fn every_inference_is_needed() {
    for technique in TECHNIQUES {
        let (position, step) = example(technique.id);
        for index in 0..step.parts.len() {
            let mut edited = step.clone();
            edited.parts.remove(index);
            let pattern = technique.recognise(&position, &edited);
            assert!(pattern.is_none(), "{technique:?} without {}", step.parts[index]);
        }
    }
}

#[test]
fn the_deepest_puzzle_is_solved_by_steps_that_are_quick_to_check() {
    let mut position = position(DEEP);
    let mut solver = Solver::new(&position);
    // The expert patterns would spare it the nesting.
    solver.techniques.retain(|it| it.family == Family::Forcing || it.difficulty < Difficulty(45));
    let path = solver.solve(&position);
    assert_eq!(path.outcome, Outcome::Solved);
    assert_eq!(path.steps.iter().map(|step| nesting(&step.parts)).max(), Some(2));
    for step in path.steps {
        assert_eq!(check_within(&step, &position, solver.unique.as_ref(), &mut 200_000), Ok(()));
        assert!(
            !explain(&position, &step, false).headline.as_str().starts_with("from"),
            "{step:?}"
        );
        assert_told_truly(&step, &position, solver.unique.as_ref());
        step.apply_to(&mut position);
    }
}

#[test]
fn the_checker_takes_no_argument_on_trust() {
    let (position, step) = example("nested-forcing");
    assert_eq!(check(&Step { parts: vec![], ..step.clone() }, &position, None), Ok(()));
    let uncited = Step { premises: step.premises[..1].to_vec(), ..step.clone() };
    assert!(matches!(check(&uncited, &position, None), Err(ProofError::Unproved(_))));
    for truth in (solution(&position).unwrap() & *position.candidates()).iter() {
        let mut forged = Step { remove: vec![truth], ..step.clone() };
        forged.parts[0] = Part::Suppose(Effect::Place(truth));
        assert!(check(&forged, &position, None).is_err(), "{forged:?}");
    }
}

#[test]
fn an_endless_nest_is_told_from_its_premises() {
    let (position, mut step) = example("nested-forcing");
    step.parts.splice(0..0, vec![step.parts[0]; 100_000]);
    assert_eq!(check(&step, &position, None), Ok(()));
    assert!(explain(&position, &step, true).headline.as_str().starts_with("from"));
}

#[test]
fn cases_are_told_one_at_a_time() {
    let position = confined(PATTERNS[1].1);
    let steps = findings("cell-forcing", &position);
    let step = steps.iter().find(|step| step.effects().eq([effect("r1c9-4")])).unwrap();
    assert_eq!(
        beats(&position, step)[..4],
        [
            "r1c1 must be 1, 2 or 3. Try each in turn.",
            "Suppose r1c1 is 1.",
            "r1c5 cannot be 1 (r1c1 is 1), so it is 4.",
            "Then r1c9 is not 4, because row 1 has room for only one 4.",
        ]
    );
    let second = &explain(&position, step, true).beats[4];
    assert_eq!(second.heading.as_ref().unwrap().as_str(), "Case 2: r1c1 is 2");
    assert_eq!(second.scene.candidates, [(effect("r1c1=2").candidate(), Role::AssumedTrue)]);
}

#[test]
fn an_inner_proof_follows_its_result_and_leaves_no_trace() {
    let (position, step) = example("nested-forcing");
    let beats = explain(&position, &step, true).beats;
    let opening = beats.iter().position(|beat| beat.depth == 1).unwrap();
    let after = beats[opening..].iter().find(|beat| beat.depth == 0).unwrap();
    assert!(beats[opening - 1].text.as_str().ends_with("as an inner proof shows."));
    assert!(beats[opening].heading.as_ref().unwrap().as_str().starts_with("Inner proof"));
    let supposed = step.parts[1..].iter().find_map(|part| match part {
        Part::Suppose(effect) => Some(effect.candidate()),
        _ => None,
    });
    assert_eq!(beats[opening].scene.role_of(supposed.unwrap()), Some(Role::AssumedTrue));
    assert_ne!(after.scene.role_of(supposed.unwrap()), Some(Role::AssumedTrue));
}

#[test]
fn a_cancelled_search_gives_nothing() {
    let position = position(DEEP);
    let control = Control::default();
    let search = Search::new(&position, None, Wanted::All, true, &control);
    control.cancel();
    assert!(nested::shortest(&search, None).is_empty());
    assert_eq!(search.run(&TECHNIQUES[3], &mut |_| panic!()), Flow::Break(()));
}

#[test]
fn what_if_refutes_what_is_false_and_fills_the_grid_from_what_is_true() {
    let position = position(EASY);
    let solution = solution(&position).unwrap();
    for candidate in position.candidates().iter() {
        let mut both = [Effect::Place(candidate), Effect::Remove(candidate)];
        both.rotate_left(usize::from(!solution.contains(candidate)));
        let [right, wrong] = both.map(|assumption| what_if(&position, assumption));
        assert!(right.step.is_none());
        assert!(right.explanation.beats.last().unwrap().text.as_str().contains("fills the grid"));
        let step = wrong.step.unwrap();
        assert!(step.effects().eq([both[0]]) && check(&step, &position, None).is_ok());
        assert!(wrong.explanation.headline.as_str().starts_with("if"), "{step:?}");
    }
}

#[test]
fn what_if_says_when_nothing_follows() {
    let ending = |text| {
        what_if(&position(DEEP), effect(text)).explanation.beats.pop().unwrap().text.to_string()
    };
    assert!(ending("r1c3=3").starts_with("Nothing more follows"));
    assert_eq!(ending("r1c3=5"), "5 is not a candidate of r1c3.");
}

#[test]
fn in_the_last_picture_of_a_net_an_arrow_reaches_all_that_follows_from_a_start() {
    for id in ["dynamic-forcing", "nested-forcing"] {
        let (position, step) = example(id);
        let scene = explain(&position, &step, true).beats.pop().unwrap().scene;
        assert!(scene.links.iter().any(|link| link.is_joint), "{id}");
        for &(at, role) in &scene.candidates {
            let is_start = scene.starts.iter().any(|&(start, _)| start == at);
            let is_reached = scene.links.iter().any(|link| link.to == at.into());
            assert!(is_start || is_reached || !matches!(role, Role::InCase { .. }), "{id}: {at}");
        }
    }
}
