//! Every figure against the finders, on the practice positions and on positions along real solves.

use crate::board::{CandidateSet, CellSet, Position};
use crate::explain::{Explanation, Role};
use crate::generate::practice_positions;
use crate::proof::Step;
use crate::solve::Solver;
use crate::techniques::{Family, Technique, catalogue, technique};
use crate::testing::{JAGGED, candidate, cells, confined, findings, position, puzzles};

fn figured() -> impl Iterator<Item = &'static Technique> {
    catalogue().iter().copied().filter(|technique| technique.figure.is_some())
}

fn search(technique: &'static Technique, position: &Position) -> (Option<Step>, Explanation) {
    let step = Solver::new(position).only(&[technique]).next_step(position);
    let told = technique.figure.unwrap().search(technique, position, step.as_ref());
    (step, told)
}

fn headings(told: &Explanation) -> Vec<&str> {
    told.beats.iter().filter_map(|beat| Some(beat.heading.as_ref()?.as_str())).collect()
}

#[test]
fn a_search_looks_rules_out_tries_a_false_lead_and_ends_on_the_finders_step() {
    for technique in figured() {
        let mut with_leads = 0;
        for position in practice_positions(technique, 1).take(6) {
            let (step, told) = search(technique, &position);
            let mut parts = headings(&told);
            with_leads += usize::from(parts.contains(&"A false lead"));
            parts.retain(|&part| part != "A false lead");
            assert_eq!(parts, ["Where to look", "What to rule out", "The find"], "{technique:?}");
            let step = step.unwrap();
            let last = &told.beats.last().unwrap().scene;
            assert!(step.effects().all(|effect| last.role_of(effect.candidate()).is_some()));
        }
        assert!(with_leads >= 4, "{technique:?} has a false lead in only {with_leads} of six");
    }
}

#[test]
fn any_position_can_be_searched_and_only_what_is_there_is_marked() {
    let mut positions =
        vec![Position::EMPTY, position(&"1".repeat(81)), confined("r1c1 1, r1c2 1")];
    for mut at in puzzles().step_by(5).take(6) {
        for (step, index) in Solver::new(&at).solve(&at).steps.into_iter().zip(0..) {
            if index % 15 == 0 {
                positions.push(at.clone());
            }
            step.apply_to(&mut at);
        }
        positions.push(at);
    }
    for (technique, position) in figured().flat_map(|it| positions.iter().map(move |at| (it, at))) {
        let (step, told) = search(technique, position);
        let end = if step.is_some() { "The find" } else { "The end" };
        assert_eq!(headings(&told).last(), Some(&end), "{technique:?} {position:?}");
        for beat in &told.beats[..told.beats.len() - 1] {
            let sentence = beat.text.as_str();
            assert!(!sentence.contains("  ") && !sentence.contains(" ."), "{sentence}");
            assert!(beat.scene.candidates.iter().all(|&(at, _)| position.has(at)), "{sentence}");
        }
    }
}

#[test]
fn nothing_is_said_against_a_real_pattern() {
    for technique in figured() {
        for position in practice_positions(technique, 2).take(6) {
            for step in findings(technique.id, &position) {
                let cells = step.pattern_cells(&position);
                let objection = technique.figure.unwrap().object(&position, cells);
                // Two sets may share a cell, which the cells alone do not tell.
                let may_overlap = technique.family == Family::AlmostLockedSets;
                assert!(objection.is_none() || may_overlap, "{objection:?} {step:?} {position:?}");
            }
        }
    }
}

#[test]
fn what_a_search_rules_out_is_never_the_heart_of_a_real_pattern() {
    // Singles are looked for without candidates, and large sets are only left until last.
    let is_strict =
        |it: &&Technique| ![Family::Singles, Family::AlmostLockedSets].contains(&it.family);
    for technique in figured().filter(is_strict) {
        for position in practice_positions(technique, 3).take(10) {
            for step in findings(technique.id, &position) {
                let [_, sieve] = technique.figure.unwrap().guidance(&position, &step).unwrap();
                let shown = (*position.candidates() - sieve.scene.set_aside).cells();
                let corners: CellSet = step.deadly.iter().map(|it| it.cell).collect();
                let heart = if corners.is_empty() { step.premise_cells() } else { corners };
                assert!(heart.is_subset(shown), "{}: {step:?}{position:?}", sieve.text);
            }
        }
    }
}

#[test]
fn a_chute_is_spoiled_by_the_digits_that_neither_twin_sees() {
    let open = confined("r1c1 12, r2c4 12, r3c7 345, r3c8 345, r3c9 123");
    let (sentence, marked) = spoilers("chute-remote-pair", &open, cells("r1c1 r2c4"));
    assert!(sentence.starts_with("The 1 in r3c9 and the 2 in r3c9 see neither twin"), "{sentence}");
    assert_eq!(marked.cells(), cells("r3c9"));
}

fn spoilers(id: &str, position: &Position, cells: CellSet) -> (String, CandidateSet) {
    let beat = technique(id).unwrap().figure.unwrap().object(position, cells).unwrap();
    let marks = beat.scene.candidates.iter().filter(|(_, role)| *role == Role::Exception);
    (beat.text.into(), marks.map(|&(at, _)| at).collect())
}

#[test]
fn the_extra_place_of_a_fish_and_the_extra_digit_of_a_triple_are_named_and_marked() {
    let almost = confined("3r2 r2c2 r2c7, 3r6 r6c2 r6c5 r6c7");
    let (sentence, marked) = spoilers("x-wing", &almost, cells("r2c2 r2c7 r6c2 r6c7"));
    assert!(sentence.starts_with("The 3 in r6c5 spoils it. With it, rows 2 and 6"), "{sentence}");
    assert_eq!(marked, candidate("3r6c5").into());
    let (sentence, marked) = spoilers("jagged-triple", &position(JAGGED), cells("r1c2 r1c3 r3c1"));
    assert!(sentence.starts_with("These three cells hold four digits"), "{sentence}");
    assert_eq!(marked.len(), 1);
}
