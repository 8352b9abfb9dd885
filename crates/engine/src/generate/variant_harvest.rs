//! Remakes the practice positions of the techniques for variants.

use std::collections::BTreeMap;

use super::cages::random_cages;
use super::shuffle::turned;
use super::variants::{Variant, dug, puzzle};
use super::{Random, Sampler};
use crate::board::{Cage, Position, Rule, Setup, Size};
use crate::proof::Step;
use crate::solve::{Level, Solver};
use crate::techniques::{
    Control, Cost, Difficulty, Technique, catalogue, explain, technique, technique_of,
};

/// How many positions each technique keeps. The first is its example.
const KEPT: usize = 3;
/// These are too seldom the simplest step, so they are also taken wherever routine has run out.
const RARE: [&str; 2] = ["overlap", "sum-algebra"];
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

#[test]
#[ignore = "writes assets/variant-practice"]
fn remake_variant_practice() {
    let mut best = BTreeMap::<&str, Vec<(usize, Position)>>::new();
    let made = PUZZLES.into_iter().flat_map(|(variant, level, count)| {
        (0..count).filter_map(move |seed| puzzle(variant, Some(level), seed, &Control::default()))
    });
    for mut position in made.chain((0..WITH_EXTREME_CAGES).filter_map(with_extreme_cages)) {
        let is_x = position.rules().setup().has_all(Rule::diagonals());
        let mut solver = Solver::new(&position);
        solver.techniques.retain(|it| it.cost != Cost::LastResort);
        let mut seen = BTreeMap::<&str, Vec<(usize, Position)>>::new();
        for step in solver.solve(&position).steps {
            let technique = technique_of(&step).unwrap();
            let mut steps = vec![(step.clone(), 0)];
            if technique.difficulty > ROUTINE {
                steps.extend(RARE.into_iter().filter_map(|id| rare_step(id, &solver, &position)));
            }
            for &(ref step, rank) in &steps {
                let technique = technique_of(step).unwrap();
                // Pointing is plainest along a diagonal, and the rest are met in plain killers.
                let is_wanted = match technique.id {
                    "general-pointing" => is_x,
                    "sum-algebra" => true,
                    _ => !position.rules().has_clues() || position.givens().is_empty(),
                };
                if technique.needs.is_variant()
                    && is_wanted
                    && (rank == 1 || seen.get(technique.id).is_none_or(|it| it.len() < 8))
                {
                    let score = awkwardness(&position, step).unwrap() + 10_000 * rank;
                    seen.entry(technique.id).or_default().push((score, position.clone()));
                }
            }
            step.apply_to(&mut position);
        }
        for (id, own) in seen {
            best.entry(id).or_default().extend(own.into_iter().min_by_key(|it| it.0));
        }
    }
    for technique in catalogue().iter().filter(|it| it.needs.is_variant()) {
        let mut own = best.remove(technique.id).unwrap_or_default();
        own.sort_by_key(|it| it.0);
        let own = own.iter().map(|it| &it.1).filter(|it| is_found_in_each_guise(technique, it));
        let own = Vec::from_iter(own.take(KEPT));
        assert!(own.len() >= KEPT, "{technique:?} came up in only {} puzzles", own.len());
        let lines: String = own.iter().map(|it| crate::testing::line(it) + "\n").collect();
        let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/../../assets/variant-practice");
        std::fs::write(format!("{folder}/{}.jsonl", technique.id), lines).unwrap();
    }
}
