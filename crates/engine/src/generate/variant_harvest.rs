//! Remakes the practice positions of the techniques for variants.

use std::collections::BTreeMap;

use super::variants::{Variant, puzzle};
use crate::board::Position;
use crate::proof::Step;
use crate::solve::{Level, Solver};
use crate::techniques::{Control, Cost, catalogue, explain, technique_of};

/// How many positions each technique keeps. The first is its example.
const KEPT: usize = 3;
const PUZZLES: [(Variant, Level, u64); 7] = [
    (Variant::Killer, Level::Easy, 6),
    (Variant::Killer, Level::Medium, 10),
    (Variant::Killer, Level::Hard, 30),
    (Variant::Killer, Level::Fiendish, 40),
    (Variant::Jigsaw, Level::Hard, 20),
    (Variant::X, Level::Medium, 20),
    (Variant::Windoku, Level::Hard, 20),
];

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

#[test]
#[ignore = "writes assets/variant-practice"]
fn remake_variant_practice() {
    let mut best = BTreeMap::<&str, Vec<(usize, Position)>>::new();
    for (variant, level, count) in PUZZLES {
        for seed in 0..count {
            let mut position = puzzle(variant, Some(level), seed, &Control::default()).unwrap();
            let mut solver = Solver::new(&position);
            solver.techniques.retain(|it| it.cost != Cost::LastResort);
            let mut seen = BTreeMap::<&str, Vec<(usize, Position)>>::new();
            for step in solver.solve(&position).steps {
                let technique = technique_of(&step).unwrap();
                // Pointing is plainest along a diagonal.
                let is_wanted = technique.id != "general-pointing" || variant == Variant::X;
                if technique.needs.is_variant()
                    && is_wanted
                    && seen.get(technique.id).is_none_or(|it| it.len() < 8)
                {
                    let score = awkwardness(&position, &step).unwrap();
                    seen.entry(technique.id).or_default().push((score, position.clone()));
                }
                step.apply_to(&mut position);
            }
            for (id, own) in seen {
                best.entry(id).or_default().extend(own.into_iter().min_by_key(|it| it.0));
            }
        }
    }
    for technique in catalogue().iter().filter(|it| it.needs.is_variant()) {
        let mut own = best.remove(technique.id).unwrap_or_default();
        own.sort_by_key(|it| it.0);
        if own.len() < KEPT {
            println!("{technique:?} came up in only {} puzzles", own.len());
        }
        let lines: String =
            own.iter().take(KEPT).map(|(_, it)| crate::testing::line(it) + "\n").collect();
        let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/../../assets/variant-practice");
        std::fs::write(format!("{folder}/{}.jsonl", technique.id), lines).unwrap();
    }
}
