//! Every unit's lessons and drills, with right answers and with near misses.

use super::exercise::{Exercise, result_of};
use super::*;
use crate::board::{CLASSIC, Candidate, CandidateSet, CellSet, DigitSet, Position, Premise};
use crate::explain::{Beat, Role, Scene};
use crate::generate::{Request, generate};
use crate::proof::{Step, check};
use crate::search::solution;
use crate::solve::Solver;
use crate::techniques::own::Sketch;
use crate::techniques::{ChainKind, Control, Technique, difficulty, technique_of};
use crate::testing::{JAGGED, candidates, cells, findings, position};

/// The units whose boards are classic, and whose patterns are shown by their cells or their links.
fn classic_units() -> impl Iterator<Item = &'static Unit> {
    units().filter(|unit| unit.technique().is_none_or(|it| !it.needs.is_variant()))
}

fn exercise(drill: &Drill) -> Option<&Exercise> {
    if let Task::Pattern(exercise) = &drill.task { Some(exercise) } else { None }
}

fn drawn(position: &Position, nodes: &[Candidate]) -> Answer {
    let mut sketch = Sketch::default();
    let solver = Solver::new(position);
    for &node in nodes {
        sketch.add(node.into(), &sketch.read(&solver.judge(position)));
    }
    Answer::Chain(sketch)
}

fn right_answer(drill: &Drill) -> Answer {
    match (&drill.task, drill.reply) {
        (Task::Idea(question), _) => question.answer(&drill.position),
        (Task::Pattern(it), Reply::Chain) => drawn(&it.position, &ChainKind::nodes(it.simplest())),
        (Task::Pattern(it), Reply::Cells) => {
            Answer::Cells(it.simplest().pattern_cells(&it.position))
        }
        (Task::Pattern(it), _) => Answer::Result(result_of(it.simplest())),
    }
}

/// Whether the board shows what is wrong: what spoils the pattern, or that it has nothing to act
/// on.
fn shows_the_fault(Beat { text, scene, .. }: &Beat) -> bool {
    let roles = scene.candidates.iter().map(|it| it.1);
    let mut roles = roles.chain(scene.cells.iter().filter(|it| !it.0.is_empty()).map(|it| it.1));
    roles.any(|role| matches!(role, Role::Exception | Role::Unreached))
        || scene.houses.iter().any(|it| it.1 == Role::Exception)
        || ["removes nothing", "nothing is removed", "a real pattern"]
            .iter()
            .any(|words| text.as_str().contains(words) && !scene.is_empty())
}

#[test]
fn every_unit_has_its_idea_and_a_search_with_a_false_lead() {
    for unit in units() {
        let idea = unit.idea().unwrap();
        assert!(idea.told.beats.len() >= 3, "{}", unit.id());
        if unit.technique().is_some() {
            let has_lead = |beat: &Beat| beat.heading == Some("A false lead".into());
            assert!(unit.search(7).unwrap().told.beats.iter().any(has_lead), "{}", unit.id());
        }
    }
}

#[test]
fn every_rung_of_every_unit_takes_its_right_answer_and_help_thins_out() {
    for unit in units() {
        let drills =
            Vec::from_iter((0..unit.rungs()).map(|it| Drill::of_unit(unit, it, 3).unwrap()));
        for drill in &drills {
            let found = drill.judge(&right_answer(drill));
            match found.unwrap_or_else(|why| panic!("{}: {}", unit.id(), why.text)) {
                Solution::Told(beat) => assert!(!beat.text.is_empty()),
                Solution::Step(step) => {
                    let solved = solution(&drill.position).unwrap();
                    assert!(!step.is_idle() && step.remove.iter().all(|&it| !solved.contains(it)));
                    assert_eq!(
                        check(&step, &drill.position, Solver::new(&drill.position).unique.as_ref()),
                        Ok(())
                    );
                }
            }
        }
        if let [first, .., last] = &drills[..]
            && unit.technique().is_some()
        {
            assert!(!first.help.scene.is_empty(), "{}", unit.id());
            assert!(last.help == Beat::default() && last.highlighted.is_none());
            assert!(first.position.candidates().len() <= last.position.candidates().len());
        }
    }
}

/// The question that follows the right answer, if one does.
fn follow_up(drill: &Drill) -> Option<FollowUp> {
    let answer = right_answer(drill);
    let Ok(Solution::Step(step)) = drill.judge(&answer) else { return None };
    drill.follow_up(&answer, &step)
}

#[test]
fn a_pattern_that_is_found_must_be_followed_by_all_of_its_result_and_nothing_else() {
    let mut unasked = Vec::new();
    for unit in classic_units().filter(|unit| unit.technique().is_some()) {
        let drill = Drill::of_unit(unit, GUIDED, 4).unwrap();
        let Some(asked) = follow_up(&drill) else {
            unasked.push(unit.id());
            continue;
        };
        let judge = |marked: CandidateSet| asked.judge(&Answer::Result(marked));
        let result = result_of(asked.step());
        let shown = &asked.prompt.scene;
        assert!(result.iter().all(|at| shown.role_of(at) != Some(Role::Removed)), "{}", unit.id());
        assert!(matches!(judge(result), Verdict::Right(_)), "{}", unit.id());
        assert!(matches!(judge(CandidateSet::EMPTY), Verdict::Unfinished(_)), "{}", unit.id());
        let solved = solution(&drill.position).unwrap();
        let is_placing = !asked.step().place.is_empty();
        let unsound =
            drill.position.each_candidate().filter(|&at| solved.contains(at) != is_placing);
        for stray in unsound {
            let Verdict::Wrong(why) = judge(result | stray.into()) else {
                panic!("{} takes {stray}", unit.id())
            };
            assert_eq!(why.scene.role_of(stray), Some(Role::Exception));
        }
    }
    assert_eq!(unasked, ["lone-single", "simple-colors"]);
}

#[test]
fn a_wrong_removal_is_shown_a_way_to_fill_the_pattern_beside_it() {
    let technique = crate::techniques::technique("jagged-triple").unwrap();
    let mut drill = Drill::of_technique(technique, GUIDED, 1).unwrap();
    drill.position = position(JAGGED);
    drill.task = Task::Pattern(Exercise::new(technique, &[], position(JAGGED)).unwrap().into());
    let answer = Answer::Cells(cells("r4c4 r4c5 r4c6"));
    let Ok(Solution::Step(step)) = drill.judge(&answer) else { panic!() };
    let asked = drill.follow_up(&answer, &step).unwrap();
    for (marked, reply) in [
        ("7r1c2", "The 7 in r1c2 stays. The pattern could put its 7 in r4c"),
        ("5r8c4", "The 5 in r8c4 stays. The pattern can be filled with no 5 at all"),
        ("4r4c4", "The 4 in r4c4 stays. It is part of the pattern"),
    ] {
        let Verdict::Wrong(why) = asked.judge(&Answer::Result(candidates(marked))) else {
            panic!()
        };
        assert!(why.text.as_str().starts_with(reply), "{}", why.text);
    }
}

#[test]
fn less_of_a_chain_is_drawn_on_each_rung_and_none_in_the_placement() {
    let unit = units().find(|unit| unit.id() == "x-chain").unwrap();
    let drills = [0, 1, 2, GUIDED].map(|rung| Drill::of_unit(unit, rung, 2).unwrap());
    assert_eq!(drills.each_ref().map(|drill| drill.head_start.len()), [4, 2, 1, 0]);
    for drill in &drills[..3] {
        let nodes = ChainKind::nodes(exercise(drill).unwrap().simplest());
        assert!(nodes.starts_with(&drill.head_start) && !drill.help.scene.guides.is_empty());
    }
    assert!(drills[3].highlighted.is_some());
    for unit in units().filter(|unit| unit.placement) {
        let drill = Drill::of_placement(unit, 2).unwrap();
        assert!(drill.head_start.is_empty() && follow_up(&drill).is_none());
    }
}

#[test]
fn the_cells_that_could_be_a_pivot_are_the_only_ones_tinted() {
    let unit = units().find(|unit| unit.id() == "xy-wing").unwrap();
    let drill = Drill::of_unit(unit, 0, 1).unwrap();
    assert!(!drill.help.scene.cells.is_empty() && drill.highlighted.is_none());
}

/// The position with one more candidate in one of the step's premises, where that ends the pattern.
fn spoiled(
    technique: &'static Technique,
    at: &Position,
    step: &Step,
) -> Vec<(Position, Candidate)> {
    let mut premises = step.premises.clone();
    if premises.is_empty() {
        premises.extend(step.deadly.iter().map(|it| Premise::Cell(it.cell)));
    }
    let absent = CandidateSet::of(at.open(), DigitSet::ALL) - *at.candidates();
    let extras = Vec::from_iter(
        absent.iter().filter(|&it| premises.iter().any(|premise| premise.is_met_by(it, &CLASSIC))),
    );
    let is_ended = |(spoiled, _): &(Position, Candidate)| {
        let steps = Solver::with_evidence(None).only(&[technique]).scan(spoiled);
        let cells = step.pattern_cells(at);
        steps.iter().all(|it| it.premises != step.premises && it.pattern_cells(spoiled) != cells)
    };
    let some = extras.iter().step_by(extras.len() / 6 + 1);
    some.map(|&extra| (at.clone().with_any(extra), extra)).filter(is_ended).collect()
}

/// What the board shows when the step's own answer is given in a spoiled position.
fn objection(drill: &Drill, step: &Step, spoiled: &Position) -> Option<Scene> {
    if drill.reply != Reply::Chain {
        let figure = exercise(drill)?.technique.figure?;
        return Some(figure.object(spoiled, step.pattern_cells(&drill.position))?.scene);
    }
    let mut sketch = Sketch::default();
    let solver = Solver::with_evidence(None);
    ChainKind::nodes(step).into_iter().find_map(|node| {
        sketch.add(node.into(), &sketch.read(&solver.judge(spoiled)));
        let report = sketch.read(&solver.judge(spoiled));
        report.fault.map(|_| report.scene)
    })
}

#[test]
fn one_candidate_too_many_is_shown_on_the_board_for_every_technique() {
    let mut seldom = Vec::new();
    // No candidate makes or spoils a lone square.
    for (unit, technique) in
        classic_units().filter_map(|unit| Some((unit, unit.technique()?))).skip(1)
    {
        let mut tried = 0;
        let mut pointed_at = 0;
        for seed in 0..12 {
            let drill = Drill::of_unit(unit, seed as u8 % 6, seed).unwrap();
            let step = exercise(&drill).unwrap().simplest();
            for (spoiled, extra) in spoiled(technique, &drill.position, step) {
                let shown = objection(&drill, step, &spoiled);
                // Nothing can search for a rectangle here, and it may still hold by another house.
                tried += usize::from(shown.is_some() || !step.assumes_unique());
                let role = shown.and_then(|scene| scene.role_of(extra));
                pointed_at += usize::from(role == Some(Role::Exception));
            }
        }
        // Another candidate can be as much to blame as the one that was added.
        if tried == 0 || 3 * pointed_at < tried {
            seldom.push((technique, pointed_at, tried));
        }
    }
    assert_eq!(seldom, []);
}

#[test]
fn one_cell_or_one_link_astray_is_shown_on_the_board_for_every_technique() {
    for (unit, technique) in classic_units().filter_map(|unit| Some((unit, unit.technique()?))) {
        let mut refused = 0;
        for seed in 0..2 {
            let drill = Drill::of_unit(unit, GUIDED, seed).unwrap();
            let position = &drill.position;
            let step = exercise(&drill).unwrap().simplest();
            let cells = step.pattern_cells(position);
            let nodes = ChainKind::nodes(step);
            let misses: Vec<Answer> = match drill.reply {
                Reply::Chain => {
                    let strays = position.each_candidate().filter(|at| !nodes.contains(at));
                    let ending_on = |stray| [&nodes[..nodes.len() - 1], &[stray]].concat();
                    strays.step_by(9).map(|stray| drawn(position, &ending_on(stray))).collect()
                }
                _ => {
                    let swapped = cells.iter().flat_map(|left| {
                        let near = (left.peers(&CLASSIC) & position.open()) - cells;
                        near.iter().step_by(2).map(move |stray| cells.without(left).with(stray))
                    });
                    swapped.map(Answer::Cells).collect()
                }
            };
            let real: Vec<CellSet> = findings(technique.id, position)
                .iter()
                .map(|it| it.pattern_cells(position))
                .collect();
            for miss in misses {
                match (drill.judge(&miss), &miss) {
                    (Err(why), _) => {
                        assert!(shows_the_fault(&why), "{technique:?}: {why:?}");
                        refused += 1;
                    }
                    (Ok(_), Answer::Cells(cells)) => assert!(real.contains(cells)),
                    (Ok(_), _) => {}
                }
            }
        }
        assert!(refused >= 2, "{technique:?}");
    }
}

#[test]
fn a_wrong_answer_about_an_idea_is_shown_on_the_board() {
    for unit in units().filter(|unit| unit.technique().is_none()) {
        for rung in 0..GUIDED {
            let drill = Drill::of_unit(unit, rung, 5).unwrap();
            let wrong = match right_answer(&drill) {
                Answer::Cells(cells) => Answer::Cells(!cells),
                Answer::Digits(digits) => Answer::Digits(!digits),
                Answer::Result(right) => Answer::Result(*drill.position.candidates() - right),
                Answer::Chain(_) => unreachable!(),
            };
            let why = drill.judge(&wrong).err().unwrap();
            assert!(shows_the_fault(&why), "{}: {why:?}", unit.id());
        }
    }
}

#[test]
fn a_mixed_drill_brings_back_what_is_due_and_does_not_name_it() {
    let mut record = Record::default();
    let known = Vec::from_iter(units().take_while(|unit| unit.id() != "sees"));
    for unit in &known {
        record.set_known(unit, true, Day(0));
    }
    record.add("x-wing", false, Day(0));
    let drill = Drill::mixed(&record, Day(1), 9).unwrap();
    assert_eq!((drill.id, drill.title.as_str()), ("x-wing", "Find the next step"));
    assert!(!drill.help.text.as_str().contains("Wing") && drill.help.scene.is_empty());
    assert!(drill.judge(&right_answer(&drill)).is_ok());
    Round::Mixed.note(&drill, Attempt::RightAtOnce, &mut record, Day(1));
    assert!(record.due(Day(1)).is_empty());
    let ids = Vec::from_iter((0..8).map(|seed| Drill::mixed(&record, Day(1), seed).unwrap().id));
    assert!(
        ids.iter().any(|&id| id != ids[0])
            && ids.iter().all(|&id| known.iter().any(|it| it.id() == id))
    );
}

#[test]
fn a_units_puzzle_has_it_as_the_hardest_step_and_needs_nothing_later() {
    for (place, technique) in classic_units().filter_map(Unit::technique).enumerate() {
        let request = Request {
            technique: Some(technique),
            ceiling: Some(ceiling_of(technique)),
            ..Request::default()
        };
        let mut made = Vec::new();
        generate(&request, 1, 1, &Control::default(), |puzzle| {
            made.push(puzzle);
            std::ops::ControlFlow::Continue(())
        })
        .unwrap_or_else(|unmet| panic!("{unmet}"));
        let steps = Solver::new(&made[0]).solve(&made[0]).steps;
        let hardest = steps.iter().max_by_key(|step| difficulty(step)).unwrap();
        assert_eq!(hardest.technique(), technique.id);
        assert!(
            steps.iter().all(|it| course::taught()[..=place].contains(&technique_of(it).unwrap()))
        );
    }
}

#[test]
fn every_page_shows_only_what_is_on_its_board() {
    let position = super::course::board();
    for page in units().flat_map(|unit| &unit.pages) {
        page.assert_fits(&position);
    }
}
