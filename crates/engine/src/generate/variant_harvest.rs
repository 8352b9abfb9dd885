//! Remakes the practice positions of the techniques for variants.

use std::collections::BTreeMap;

use rayon::prelude::*;

use super::cages::random_cages;
use super::shuffle::turned;
use super::variants::{Variant, dug, puzzle};
use super::{Random, Sampler, lines};
use crate::board::{Cage, ClueKind, Mark, Position, Rule, Setup, Size};
use crate::proof::Step;
use crate::solve::{Level, Solver};
use crate::techniques::{
    Control, Cost, Difficulty, Family, Needs, Technique, catalogue, explain, technique,
    technique_of,
};

/// How many positions each technique keeps. The first is its example.
const KEPT: usize = 3;
/// These are too seldom the simplest step, so they are also taken wherever routine has run out.
const RARE: [&str; 6] =
    ["overlap", "sum-algebra", "set-equivalence", "small-forcing", "polarity-count", "joined-sums"];
const ROUTINE: Difficulty = Difficulty(27);
const PUZZLES: [(Variant, Level, u64); 7] = [
    (Variant::Killer, Level::Easy, 6),
    (Variant::Killer, Level::Medium, 10),
    (Variant::Killer, Level::Hard, 30),
    (Variant::Killer, Level::Fiendish, 40),
    (Variant::Jigsaw, Level::Hard, 20),
    (Variant::X, Level::Medium, 20),
    (Variant::Windoku, Level::Hard, 20),
];

const WITH_EXTREME_CAGES: u64 = 500;
/// How many puzzles are made of each mixture of lines.
const LINE_SEEDS: u64 = 12;

/// A puzzle with givens, and with only high and low cages, as setters make them for sum algebra.
fn with_extreme_cages(seed: u64) -> Option<Position> {
    let random = &mut Random::new(seed, 0);
    let mut cages = random_cages(&Sampler::Uniform.draw(random), Level::Hard, random)?;
    let size = |cage: &Cage| cage.cells.len() as u32;
    cages.retain(|cage| cage.sum.is_some_and(|sum| sum.abs_diff(5 * size(cage)) > size(cage)));
    let setup = Setup::plain(Size::Nine).with_rules(cages.into_iter().map(Rule::from));
    dug(setup, None, random, &Control::default())
}

/// What makes a poor lesson: no near miss beside it, a long telling, and a board too full or too
/// empty to learn from.
fn awkwardness(position: &Position, step: &Step) -> Option<usize> {
    let technique = technique_of(step)?;
    let search = technique.figure?.search(technique, position, Some(step));
    let parts = search.beats.iter().filter(|beat| beat.heading.is_some()).count();
    let told = explain(position, step, false);
    let letters: usize = told.beats.iter().map(|beat| beat.text.as_str().len()).sum();
    let is_typical = told.name.as_str() == technique.name || technique.id == "long-sum";
    let faults =
        usize::from(parts < 4) + usize::from(!is_typical) + usize::from(told.beats.len() < 3);
    Some(1000 * faults + letters + 4 * position.open().len().abs_diff(55))
}

/// The technique's first step, ranked 1 if it removes something that no simpler one does, and else 2.
fn rare_step(id: &str, solver: &Solver, position: &Position) -> Option<(Step, usize)> {
    let own = technique(id)?;
    let step = solver.clone().only(&[own]).next_step(position)?;
    let mut simpler = solver.clone();
    simpler.techniques.retain(|it| it.difficulty < own.difficulty);
    let mut left = step.settled(position);
    for other in simpler.scan(position) {
        left = left - other.settled(position);
    }
    Some((step, if left.is_empty() { 2 } else { 1 }))
}

/// Where two areas give the same sum, which of them is named depends on how the board is turned.
fn is_found_in_each_guise(technique: &'static Technique, position: &Position) -> bool {
    (0..8).all(|way| {
        let guise = turned(position, [1, 2, 4].map(|bit| way & bit != 0));
        Solver::new(&guise).only(&[technique]).next_step(&guise).is_some()
    })
}

/// The position of a puzzle at which each wanted technique shows best, with its awkwardness.
fn best_in(
    mut position: Position,
    is_wanted: impl Fn(&Technique, &Position) -> bool,
) -> Vec<(&'static str, usize, Position)> {
    let mut solver = Solver::new(&position);
    solver.techniques.retain(|it| it.cost != Cost::LastResort);
    let mut seen = BTreeMap::<&str, Vec<(usize, Position)>>::new();
    let mut steps = solver.solve(&position).steps.into_iter();
    loop {
        let next = steps.next();
        let mut offered = Vec::from_iter(next.clone().map(|step| (step, 0)));
        if next.as_ref().and_then(technique_of).is_none_or(|it| it.difficulty > ROUTINE) {
            let rare = RARE
                .into_iter()
                .filter(|&id| technique(id).is_some_and(|it| is_wanted(it, &position)));
            offered.extend(rare.filter_map(|id| rare_step(id, &solver, &position)));
        }
        for (step, rank) in offered {
            let technique = technique_of(&step).unwrap();
            if is_wanted(technique, &position)
                && (rank == 1 || seen.get(technique.id).is_none_or(|it| it.len() < 8))
            {
                let score = awkwardness(&position, &step).unwrap() + 10_000 * rank;
                seen.entry(technique.id).or_default().push((score, position.clone()));
            }
        }
        let Some(step) = next else { break };
        step.apply_to(&mut position);
    }
    let best = |(id, own): (_, Vec<(usize, Position)>)| {
        own.into_iter().min_by_key(|it| it.0).map(|(score, at)| (id, score, at))
    };
    seen.into_iter().filter_map(best).collect()
}

fn write(techniques: impl Fn(&Technique) -> bool, mut found: Vec<(&str, usize, Position)>) {
    found.sort_by_key(|it| it.1);
    let mut rare = Vec::new();
    for technique in catalogue().iter().filter(|it| techniques(it)) {
        let own = found.iter().filter(|it| it.0 == technique.id).map(|it| &it.2);
        let own = Vec::from_iter(own.filter(|it| is_found_in_each_guise(technique, it)).take(KEPT));
        rare.extend((own.len() < KEPT).then_some((technique, own.len())));
        let lines: String = own.iter().map(|it| crate::testing::line(it) + "\n").collect();
        let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/../../assets/variant-practice");
        std::fs::write(format!("{folder}/{}.jsonl", technique.id), lines).unwrap();
    }
    assert!(rare.is_empty(), "these came up in too few puzzles: {rare:?}");
}

/// Whether it is for puzzles with clues other than cages.
fn is_for_lines(technique: &Technique) -> bool {
    match technique.needs {
        Needs::ClueOf(kinds) => !kinds.contains(&ClueKind::Cage),
        needs => needs == Needs::Lines,
    }
}

#[test]
#[ignore = "writes assets/variant-practice"]
fn remake_variant_practice() {
    let is_own = |technique: &Technique| technique.needs.is_variant() && !is_for_lines(technique);
    // Pointing is plainest along a diagonal, and the rest are met in plain killers.
    let is_wanted = |technique: &Technique, position: &Position| match technique.id {
        "general-pointing" => position.rules().setup().has_all(Rule::diagonals()),
        "sum-algebra" => true,
        _ => is_own(technique) && (!position.rules().has_clues() || position.givens().is_empty()),
    };
    let made = PUZZLES.into_iter().flat_map(|(variant, level, count)| {
        (0..count).filter_map(move |seed| puzzle(variant, Some(level), seed, &Control::default()))
    });
    let made = made.chain((0..WITH_EXTREME_CAGES).filter_map(with_extreme_cages));
    write(is_own, made.flat_map(|it| best_in(it, is_wanted)).collect());
}

#[test]
#[ignore = "writes assets/variant-practice"]
fn remake_variant_practice_of_lines() {
    use ClueKind::*;
    let alone: [&[_]; 12] = [
        &[(Whisper, 12)],
        &[(Whisper, 14)],
        &[(Whisper, 16)],
        &[(Renban, 8)],
        &[(Palindrome, 5)],
        &[(Between, 7)],
        &[(Marked(Mark::Difference), 16)],
        &[(Marked(Mark::Ratio), 12)],
        &[(Marked(Mark::Sum), 14)],
        &[(Quadruple, 8)],
        &[(Sandwich, 8)],
        &[(Odd, 6), (Even, 6)],
    ];
    let recipes = Vec::from_iter(
        lines::MIXTURES
            .into_iter()
            .chain(alone)
            .flat_map(|it| (0..LINE_SEEDS).map(move |seed| (it, seed))),
    );
    // A rule is learnt best where it stands alone.
    let is_wanted =
        |technique: &Technique, position: &Position| match (technique.family, technique.needs) {
            (Family::OneClue, Needs::ClueOf(own))
                if !["little-killer", "missing-mark"].contains(&technique.id) =>
            {
                position.rules().setup().clues().all(|clue| own.contains(&clue.kind()))
            }
            _ => is_for_lines(technique),
        };
    let found = recipes
        .into_par_iter()
        .flat_map(|(kinds, seed)| best_in(lines::puzzle(Size::Nine, kinds, seed), is_wanted));
    write(is_for_lines, found.collect());
}
