//! What must hold on a puzzle of every kind of rule, and what the checker must refuse there.

use rayon::prelude::*;

use super::*;
use crate::board::{Cage, CellSet, ClueKind, Rule, Setup, Size};
use crate::generate::variants::{self, Variant, dug, random_grid};
use crate::generate::{Random, lines};
use crate::proof::ProofError;
use crate::solve::{Level, Outcome};
use crate::testing::JAGGED;

/// The rules of a board, with cages of up to three cells over about half of some solution.
fn with_some_cages(setup: Setup, random: &mut Random) -> Option<Setup> {
    let grid = random_grid(&Position::of_setup(setup.clone()).ok()?, random)?;
    let mut free = setup.size.cells();
    let mut cages = Vec::new();
    while 2 * free.len() > setup.size.cells().len() {
        let start = free.iter().nth(random.index(free.len()))?;
        let cells = (CellSet::of(start).neighbours() & free)
            .iter()
            .take(2)
            .collect::<CellSet>()
            .with(start);
        let digits = grid.digits_in(cells);
        free -= cells;
        let sum = (random.below(6) > 0).then(|| digits.total());
        cages.extend((digits.len() == cells.len()).then(|| Cage { cells, sum }.into()));
    }
    Some(setup.with_rules(cages))
}

/// A minimal puzzle of each kind, and of some mixtures. The seed picks them.
fn puzzles_of_every_kind(seed: u64) -> Vec<Position> {
    let control = &Control::default();
    let made = |variant, level| variants::puzzle(variant, level, seed, control).unwrap();
    let mut puzzles = Vec::from_iter(Variant::ALL.map(|variant| made(variant, None)));
    puzzles.push(made(Variant::Killer, Some(Level::Fiendish)));
    let [nine, six, four] = Size::ALL.map(Setup::plain);
    let jigsaw = puzzles[1].rules().setup().clone();
    let short_region = Rule::ExtraRegion(crate::testing::cells("r1c1 r4c5 r5c9 r9c4"));
    let setups = [
        (nine.clone().with_rules([Rule::AntiKnight]), false),
        (nine.clone().with_rules([Rule::AntiKing, short_region]), false),
        (nine.clone().with_rules(Rule::disjoint_groups(Size::Nine)), false),
        (nine.with_rules(Rule::diagonals()), true),
        (jigsaw, true),
        (six.with_rules([Rule::AntiKnight]), true),
        (four, true),
    ];
    for (setup, has_cages) in setups {
        let attempt = |index| {
            let random = &mut Random::new(seed, index);
            let setup =
                if has_cages { with_some_cages(setup.clone(), random)? } else { setup.clone() };
            dug(setup, None, random, control)
        };
        puzzles.extend((0..).find_map(attempt));
    }
    puzzles
}

#[test]
fn every_step_along_a_puzzle_of_each_kind_is_sound() {
    let checked = |puzzle: Position| {
        assert_eq!(Solver::new(&puzzle).solve(&puzzle).outcome, Outcome::Solved, "{puzzle:?}");
        assert_path_is_sound(puzzle, 25, assert_sound)
    };
    assert!(puzzles_of_every_kind(1).into_par_iter().map(checked).sum::<usize>() > 3_000);
}

/// A minimal puzzle of each mixture of thermometers, arrows, dots and lines.
fn puzzles_with_lines(seed: u64) -> Vec<Position> {
    let sizes = [Size::Nine, Size::Six];
    let recipes =
        Vec::from_iter(lines::MIXTURES.iter().flat_map(|&it| sizes.map(|size| (it, size))));
    recipes.into_par_iter().map(|(kinds, size)| lines::puzzle(size, kinds, seed)).collect()
}

#[test]
fn every_step_along_a_puzzle_with_each_kind_of_clue_is_sound() {
    let puzzles = puzzles_with_lines(1);
    for kind in ClueKind::ALL {
        let has_it = |it: &Position| it.rules().setup().clues().any(|clue| clue.kind() == kind);
        assert!(puzzles.iter().any(has_it), "{kind:?}");
    }
    let checked = |puzzle| assert_path_is_sound(puzzle, 30, assert_sound);
    assert!(puzzles.into_par_iter().map(checked).sum::<usize>() > 3_000);
}

/// The same at every position: `SEEDS=20 cargo test --release variant_sweep -- --ignored`.
#[test]
#[ignore = "takes minutes for each seed"]
fn variant_sweep_proves_every_step_along_generated_puzzles() {
    let seeds: u64 = std::env::var("SEEDS").map_or(1, |count| count.parse().unwrap());
    let of_seed = |seed| [puzzles_of_every_kind(seed), puzzles_with_lines(seed)].concat();
    let puzzles = Vec::from_iter((2..2 + seeds).flat_map(of_seed));
    let count = puzzles.len();
    let checked =
        puzzles.into_par_iter().map(|puzzle| assert_path_is_sound(puzzle, 1, assert_sound));
    println!("{} steps along {count} puzzles are sound", checked.sum::<usize>());
}

/// The same digits and candidates under one more rule.
fn with_rule(classic: &Position, rule: Rule) -> Position {
    let board = Position::of_setup(Setup::plain(Size::Nine).with_rules([rule])).unwrap();
    let mut position = board.with_givens(classic.puzzle().filled());
    classic.filled().for_each(|at| {
        if !classic.is_given(at.cell) {
            position.place(at)
        }
    });
    classic.removed().iter().for_each(|gone| position.remove(gone));
    position
}

#[test]
fn the_checker_refuses_a_uniqueness_step_on_a_variant() {
    let classic = position(technique("unique-rectangle-1").unwrap().example);
    let step = &findings("unique-rectangle-1", &classic)[0];
    let corner = step.deadly[0].cell;
    let sum = solution(&classic).unwrap().at(corner).total();
    let killer = with_rule(&classic, Cage { cells: corner.into(), sum: Some(sum) }.into());
    assert!(solution(&killer).is_some() && Unique::establish(&killer).is_none());
    let evidence = Unique::establish(&classic);
    assert_eq!(check(step, &killer, evidence.as_ref()), Err(ProofError::UniqueInVariant));
}

#[test]
fn the_checker_refuses_a_premise_that_the_rules_lack() {
    let six = Position::of_setup(Setup::plain(Size::Six)).unwrap();
    for (position, premise) in [
        (&six, "7r1"),
        (&six, "1r7"),
        (&six, "r7c7"),
        (&six, "1b7"),
        (&Position::EMPTY, "1d1"),
        (&Position::EMPTY, "1e1"),
    ] {
        let step = Step::argument(["r1c1-1".parse().unwrap()], [premise.parse().unwrap()]);
        assert_eq!(check(&step, position, None), Err(ProofError::NotARule(premise.into())));
    }
    let step = Step::argument(["r4c2-4".parse().unwrap()], []).with_clues(["#0".parse().unwrap()]);
    assert_eq!(check(&step, &position(JAGGED), None), Err(ProofError::NotARule("#0".into())));
}

#[test]
fn the_checker_refuses_a_derived_sum_that_has_been_edited() {
    let cages = ["cage 20 r1c1 r1c2 r1c3 r1c4", "cage 17 r1c5 r1c6", "cage 11 r1c7 r1c8 r1c9 r2c9"];
    let setup = Setup::plain(Size::Nine).with_rules(cages.map(|it| it.parse::<Rule>().unwrap()));
    let position = Position::of_setup(setup).unwrap();
    for id in ["innies", "outies"] {
        let step = &findings(id, &position)[0];
        let [Citation::Sum(derived)] = &step.clues[..] else { panic!() };
        let mut edits = vec![derived.clone(); 3];
        edits[0].subtracted.remove(0);
        edits[1].subtracted.push(derived.subtracted[0]);
        let moved = edits[2].subtracted.remove(0);
        edits[2].added.push(moved);
        for edited in edits {
            let step = step.clone().with_clues([Citation::Sum(edited)]);
            assert!(check(&step, &position, None).is_err(), "{step:?}");
            assert!(technique(id).unwrap().recognise(&position, &step).is_none());
        }
    }
}

#[test]
fn the_checker_rejects_a_dropped_clue() {
    for (_, position, steps) in examples() {
        for index in 0..steps[0].clues.len() {
            let mut weakened = steps[0].clone();
            weakened.clues.remove(index);
            assert!(check(&weakened, &position, None).is_err(), "{weakened:?}");
        }
    }
}

#[test]
fn a_solver_has_only_the_techniques_that_fit_its_puzzle() {
    let has = |id: &str, variant| {
        let puzzle = variants::puzzle(variant, None, 1, &Control::default()).unwrap();
        Solver::new(&puzzle).techniques.contains(&technique(id).unwrap())
    };
    assert!(
        has("innies", Variant::Killer) && has("exocet", Variant::X) && has("aic", Variant::Six)
    );
    assert!(
        !has("bug", Variant::X)
            && !has("exocet", Variant::Jigsaw)
            && !has("innies", Variant::Windoku)
    );
    assert_eq!(Solver::new(&Position::EMPTY).techniques, classic_catalogue());
}
