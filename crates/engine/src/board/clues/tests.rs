//! Each narrowing against the definition of its clue, by trying every filling.

use proptest::prelude::*;

use super::*;
use crate::board::{CLASSIC, Position, Rule, Setup, Size};
use crate::generate::variants::random_grid;
use crate::generate::{Random, lines};
use crate::testing::seeded;

/// The digits that each cell has in some filling that obeys, and those that all such fillings have.
fn by_trial(
    cells: CellSet,
    possible: &Possible,
    holds: impl Fn(&dyn Fn(Cell) -> Digit) -> bool,
) -> Option<(Possible, DigitSet)> {
    let mut fillings = vec![Vec::new()];
    for cell in cells {
        let grown = |filling: Vec<_>| {
            possible[cell].iter().map(move |it| [filling.clone(), vec![(cell, it)]].concat())
        };
        fillings = fillings.into_iter().flat_map(grown).collect();
    }
    fillings.retain(|filling| holds(&|cell| filling.iter().find(|it| it.0 == cell).unwrap().1));
    let mut used = *possible;
    cells.iter().for_each(|cell| used[cell] = DigitSet::EMPTY);
    fillings.iter().flatten().for_each(|&(cell, digit)| used[cell].insert(digit));
    let required =
        fillings.iter().map(|filling| filling.iter().map(|it| it.1).collect::<DigitSet>());
    Some((used, required.reduce(|a, b| a & b)?))
}

/// A few cells of the top left of the board, with some digits for each.
fn any_cells() -> impl Strategy<Value = (CellSet, Possible)> {
    let cell = (0..4_usize, 0..5_usize, 0..512_u16, 0..512_u16, 0..9_usize);
    prop::collection::vec(cell, 1..=5).prop_map(|drawn| {
        let mut possible = Possible([DigitSet::ALL; 81]);
        for &(row, column, a, b, kept) in &drawn {
            let bits = if kept < 5 { a & b } else { a };
            possible[Cell::at(row, column)] =
                DigitSet::from_bits(bits).with(Digit::from_index(kept));
        }
        (drawn.iter().map(|it| Cell::at(it.0, it.1)).collect(), possible)
    })
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn a_cage_keeps_just_the_digits_of_its_fillings((cells, possible) in any_cells(), off in 0..12_u32) {
        let sum = (off > 0).then(|| 4 * cells.len() as u32 + off - 3);
        let Rule::Clue(cage) = Cage { cells, sum }.into() else { panic!() };
        let mut narrowed = possible;
        let outcome = Condition::of(&cage, &CLASSIC).narrow(&mut narrowed).ok().map(|required| (narrowed, required));
        prop_assert_eq!(outcome, by_trial(cells, &possible, |digit| cage.holds(digit, Size::Nine.highest())));
    }

    #[test]
    fn a_sum_keeps_the_digits_and_just_the_totals_of_its_fillings(
        (cells, possible) in any_cells(),
        drawn in prop::collection::vec(prop::sample::select(&[1, 1, 1, -1, 2]), 5),
        off in -8..8,
    ) {
        let mut weights = [0; 81];
        cells.iter().zip(&drawn).for_each(|(cell, &weight)| weights[cell.index()] = weight);
        let total = 5 * weights.iter().sum::<i32>() + off;
        let sum = Sum::of_weights(&weights, total, &CLASSIC);
        prop_assert!(sum.cells() == cells && sum.terms.iter().all(|term| term.cells.all_see_each_other(&CLASSIC)));
        let holds = |digit: &dyn Fn(Cell) -> Digit| {
            let differ = |term: &Term| term.cells.iter().map(digit).collect::<DigitSet>().len() == term.cells.len();
            let made: i32 = cells.iter().map(|cell| weights[cell.index()] * i32::from(digit(cell).value())).sum();
            assert_eq!(sum.holds(digit), made == total);
            made == total && sum.terms.iter().all(differ)
        };
        let mut narrowed = possible;
        let outcome = sum.narrow(&mut narrowed).ok();
        let expected = by_trial(cells, &possible, holds);
        // A term that keeps all its totals is left alone, though sight may rule out some of its digits.
        let totals = |left: Possible| Vec::from_iter(sum.terms.iter().map(|term| term.totals(&left)));
        prop_assert_eq!(outcome.map(|_| totals(narrowed)), expected.map(|it| totals(it.0)));
        prop_assert!(expected.is_none_or(|(used, _)| cells.iter().all(|it| used[it].is_subset(narrowed[it]))));
        prop_assert!(outcome.zip(expected).is_none_or(|(required, (_, all))| required.is_subset(all)));
    }
}

/// Some digits for each cell. Most keep the one that they have in the grid.
fn some_digits(grid: &CandidateSet, cells: CellSet, size: Size, random: &mut Random) -> Possible {
    let mut possible = Possible([size.digits(); 81]);
    let most = if cells.len() > 6 { 2 } else { 4 };
    for cell in cells {
        let others =
            (0..random.index(most + 1)).map(|_| Digit::from_index(random.index(size.side())));
        possible[cell] = others.collect();
        if possible[cell].is_empty() || random.index(8) > 0 {
            possible[cell] |= grid.at(cell);
        }
    }
    possible
}

#[test]
fn each_kind_of_clue_is_narrowed_as_its_definition_says() {
    let unmarked = Mark::ALL.map(ClueKind::Unmarked);
    for kind in ClueKind::ALL.into_iter().chain(unmarked) {
        let mut outcomes = [0; 2];
        for seed in 0..150 {
            let random = &mut Random::new(seed, 0);
            let size = if seed % 3 == 0 { Size::Six } else { Size::Nine };
            let board = Position::of_setup(Setup::plain(size)).unwrap();
            let rules = board.rules();
            let [grid, other] =
                [(); 2].map(|()| (0..).find_map(|_| random_grid(&board, random)).unwrap());
            let Some(clue) = lines::clue_on(&grid, kind, rules.setup(), random) else { continue };
            let cells = clue.cells();
            let possible = some_digits(&grid, cells, size, random);
            let obeys = |digit: &dyn Fn(Cell) -> Digit| {
                let is_alone =
                    |a: Cell| (a.peers(rules) & cells).iter().all(|b| digit(a) != digit(b));
                cells.iter().all(is_alone) && clue.holds(digit, size.highest())
            };
            let condition = Condition::of(&clue, rules);
            let expected = by_trial(cells, &possible, obeys);
            let mut narrowed = possible;
            let outcome = condition.narrow(&mut narrowed).ok();
            outcomes[usize::from(expected.is_some())] += 1;
            if let Some((used, in_all)) = expected {
                assert!(outcome.is_some_and(|required| required.is_subset(in_all)), "{clue}");
                assert!(used.among(cells).is_subset(&narrowed.among(cells)), "{clue}");
            }
            // The middle cell of a palindrome is no part of its condition.
            if condition.is_exact() && condition.cells() == cells {
                assert_eq!(outcome.map(|_| narrowed), expected.map(|(used, _)| used), "{clue}");
            }
            // On a full clue in which nothing clashes, every narrowing is the definition.
            for full in [grid, other] {
                let mut possible =
                    Possible(std::array::from_fn(|it| full.at(Cell::from_index(it))));
                let holds = clue.holds(|cell| full.at(cell).first().unwrap(), size.highest());
                assert_eq!(condition.narrow(&mut possible).is_ok(), holds, "{clue}");
                outcomes[usize::from(holds)] += 1;
            }
        }
        assert!(outcomes.iter().all(|&count| count > 5), "{kind:?}: {outcomes:?}");
    }
}

/// Worked out by hand from the rules as setters state them.
#[test]
fn each_definition_takes_one_filling_and_refuses_a_near_one() {
    let row = "r1c1 r1c2 r1c3 r1c4 r1c5 r1c6 r1c7 r1c8 r1c9";
    for (text, right, wrong) in [
        ("thermo r1c1 r1c2 r1c3", "259", "295"),
        ("arrow r1c1 / r1c2 r2c4", "633", "634"),
        ("arrow r1c1 r1c2 / r1c3 r1c4", "1587", "5187"),
        ("difference 1 r1c1 r1c2", "54", "53"),
        ("ratio 2 r1c1 r1c2", "63", "64"),
        ("sum-pair 5 r1c1 r1c2", "14", "15"),
        ("greater r1c1 r1c2", "43", "34"),
        ("whisper 5 r1c1 r1c2 r1c3", "271", "273"),
        ("renban r1c1 r1c2 r2c4", "534", "535"),
        ("palindrome r1c3 r2c4 r3c5", "717", "771"),
        ("between r1c1 r1c2 r1c3", "852", "825"),
        ("region-sum r1c2 r1c3 / r1c4", "347", "348"),
        ("little-killer 8 r1c2 r2c1", "35", "36"),
        (&format!("sandwich 7 {row}"), "293415678", "923415678"),
        ("odd r1c1", "7", "8"),
        ("even r1c1", "8", "7"),
        ("quadruple 112 r1c3 r1c4 r2c3 r2c4", "1291", "1292"),
    ] {
        let Ok(Rule::Clue(clue)) = text.parse() else { panic!("{text}") };
        assert_eq!((clue.to_string(), clue.fault(CLASSIC.setup())), (text.into(), None));
        let holds = |digits: &str| {
            let place = |cell| clue.cells().iter().position(|it| it == cell).unwrap();
            clue.holds(
                |cell| Digit::from_char(digits.as_bytes()[place(cell)].into()).unwrap(),
                Size::Nine.highest(),
            )
        };
        assert_eq!([holds(right), holds(wrong)], [true, false], "{text}");
    }
}

#[test]
fn a_misshapen_clue_is_refused_with_what_it_needs() {
    for (text, lack) in [
        ("thermo r1c1 r1c2 r1c1", "each of its cells only once"),
        ("arrow r1c1 r1c2", "cells in each of its parts"),
        ("arrow r1c1 r1c2 r1c3 r1c4 / r2c1", "a pill of at most three cells"),
        ("difference 1 r1c1", "two cells"),
        ("difference r1c1 r1c2", "a number"),
        ("ratio 4000000000 r1c1 r1c2", "a number that two digits can fit"),
        ("renban 3 r1c1 r1c2", "no number"),
        ("whisper 0 r1c1 r1c2", "a gap that two digits can have"),
        ("region-sum r1c3 r1c4 / r1c5", "each of its segments within one box"),
        ("little-killer 4000000000 r1c1", "a sum that its cells can make"),
        ("sandwich 5 r1c1 r1c2", "a whole row or column"),
        ("quadruple 10 r1c1 r1c2", "one digit of the board for each"),
    ] {
        let faults = Setup::plain(Size::Nine).with_rules([text.parse().unwrap()]).faults();
        assert!(faults.len() == 1 && faults[0].to_string().ends_with(lack), "{text}: {faults:?}");
    }
}

#[test]
fn a_line_whose_order_is_lost_is_drawn_along_its_cells() {
    let strokes = |text: &str| {
        let Ok(Rule::Clue(clue)) = text.parse() else { panic!() };
        let stroke = |cells: Vec<Cell>| Vec::from_iter(cells.iter().map(Cell::to_string)).join(" ");
        Vec::from_iter(clue.strokes().into_iter().map(stroke))
    };
    assert_eq!(strokes("arrow r4c1 / r1c1 r2c1 r3c1"), ["r4c1 r3c1 r2c1 r1c1"]);
    assert_eq!(strokes("renban r1c1 r1c3 r2c2"), ["r1c1 r2c2 r1c3"]);
    assert_eq!(strokes("renban r1c1 r1c3 r2c2 r3c2"), ["r1c1 r2c2 r3c2", "r2c2 r1c3"]);
}

#[test]
fn a_set_of_digits_knows_its_total() {
    for digits in DigitSets::ALL.iter() {
        assert_eq!(digits.total(), digits.iter().map(|it| u32::from(it.value())).sum::<u32>());
    }
}

#[test]
fn a_derived_sum_is_worked_out_from_its_houses_and_cages() {
    let rules = ["cage 30 r1c1 r1c2 r1c3 r1c4 r1c5", "cage 17 r1c7 r1c8 r1c9 r2c9"];
    let setup = Setup::plain(Size::Nine).with_rules(rules.map(|it| it.parse::<Rule>().unwrap()));
    let board = Position::of_setup(setup).unwrap();
    let worked_out = |text: &str| {
        let cited: Citation = text.parse().unwrap();
        assert_eq!(cited.to_string(), text);
        let Condition::Sum(sum) = cited.condition(&board)? else { panic!() };
        Some(crate::explain::sums::equation(&sum).as_str().replace('\u{a0}', " "))
    };
    assert_eq!(worked_out("+r1 -#0").unwrap(), "r1c6 + r1c7 + r1c8 + r1c9 = 15");
    assert_eq!(worked_out("+r1 -#0 -#1").unwrap(), "r2c9 = r1c6 + 2");
    assert_eq!([worked_out("+r1 -#2"), worked_out("+d1 -#0")], [None, None]);
}
