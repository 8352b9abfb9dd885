//! Each narrowing against the definition of its clue, by trying every filling.

use proptest::prelude::*;

use super::*;
use crate::board::{CLASSIC, Position, Rule, Setup};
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
        let cage = Clue::Cage(Cage { cells, sum: (off > 0).then(|| 4 * cells.len() as u32 + off - 3) });
        let mut narrowed = possible;
        let outcome = cage.narrow(&mut narrowed).ok().map(|required| (narrowed, required));
        prop_assert_eq!(outcome, by_trial(cells, &possible, |digit| cage.holds(digit)));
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
