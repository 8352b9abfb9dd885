//! Compares the finders of basic, finned and sashimi fish with trying every choice of lines.
//!
//! The enumeration works on row and column numbers, and shares no code with the finders.

use std::collections::BTreeSet;

use proptest::prelude::*;

use crate::board::{Cell, Digit, Position, Premise};
use crate::proof::{Part, Step};
use crate::search::solution;
use crate::testing::{findings, position, puzzles, seeded};

/// A base line and a cover line, each counted from 0.
type Crossing = (usize, usize);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Finning {
    Basic,
    Finned,
    Sashimi,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct PlainFish {
    base: Vec<usize>,
    cover: Vec<usize>,
    kind: Finning,
    gone: BTreeSet<Crossing>,
}

/// Every fish of up to four lines that removes something. Those of one line are singles and claims.
fn enumerate(places: &[Crossing]) -> Vec<PlainFish> {
    let has = |lines: u32, line: usize| lines >> line & 1 == 1;
    let members = |lines: u32| (0..9).filter(|&line| has(lines, line)).collect::<Vec<usize>>();
    let choices = |of: u32| (1..512_u32).filter(move |it| it & !of == 0 && it.count_ones() <= 4);
    let sees = |a: Crossing, b: Crossing| {
        a.0 == b.0 || a.1 == b.1 || (a.0 / 3, a.1 / 3) == (b.0 / 3, b.1 / 3)
    };
    let mut all = Vec::new();
    for base in choices(places.iter().fold(0, |lines, at| lines | 1 << at.0)) {
        let (own, others): (Vec<Crossing>, Vec<Crossing>) =
            places.iter().partition(|at| has(base, at.0));
        let covers = choices(own.iter().fold(0, |lines, at| lines | 1 << at.1));
        for cover in covers.filter(|cover| cover.count_ones() == base.count_ones()) {
            let fins = Vec::from_iter(own.iter().filter(|at| !has(cover, at.1)));
            let is_gone =
                |at: &&Crossing| has(cover, at.1) && fins.iter().all(|&&fin| sees(fin, **at));
            let gone: BTreeSet<_> = others.iter().filter(is_gone).copied().collect();
            if gone.is_empty() {
                continue;
            }
            let body = |line| own.iter().filter(|at| at.0 == line && has(cover, at.1)).count();
            let kind = match fins.first() {
                None => Finning::Basic,
                Some(_) if members(base).into_iter().all(|line| body(line) >= 2) => Finning::Finned,
                Some(_) => Finning::Sashimi,
            };
            all.push(PlainFish { base: members(base), cover: members(cover), kind, gone });
        }
    }
    all
}

/// Whether the finders may leave a fish out.
fn is_excused(
    fish: &PlainFish,
    all: &[PlainFish],
    listed: &[PlainFish],
    places: &[Crossing],
) -> bool {
    let in_line = |line| places.iter().filter(move |at: &&Crossing| at.0 == line);
    let rests_on_a_single = |fish: &PlainFish| {
        fish.kind == Finning::Basic && fish.base.iter().any(|&line| in_line(line).count() == 1)
    };
    if fish.kind == Finning::Basic {
        return rests_on_a_single(fish);
    }
    let is_part = |other: &PlainFish| {
        other.base.len() < fish.base.len() && other.base.iter().all(|line| fish.base.contains(line))
    };
    let by_part = |target: &Crossing| {
        let in_box = |at: &Crossing| (at.0 / 3, at.1 / 3) == (target.0 / 3, target.1 / 3);
        fish.base.iter().any(|&line| in_line(line).all(in_box))
            || all.iter().any(|other| is_part(other) && other.gone.contains(target))
    };
    let does_as_much = |other: &PlainFish| {
        other.base == fish.base
            && other.kind <= fish.kind
            && fish.gone.is_subset(&other.gone)
            && (listed.contains(other) || rests_on_a_single(other))
    };
    fish.gone.iter().all(by_part) || all.iter().any(does_as_much)
}

/// Gives the kinds and sizes of the fish that were listed.
fn compare(position: &Position) -> BTreeSet<(Finning, usize)> {
    let mut steps: Vec<(Finning, Step)> = Vec::new();
    for (kind, prefix) in
        [(Finning::Basic, ""), (Finning::Finned, "finned-"), (Finning::Sashimi, "sashimi-")]
    {
        for (name, size) in [("x-wing", 2), ("swordfish", 3), ("jellyfish", 4)] {
            let found = findings(&format!("{prefix}{name}"), position);
            assert!(found.iter().all(|step| step.premises.len() == size), "{found:?}");
            steps.extend(found.into_iter().map(|step| (kind, step)));
        }
    }
    for (digit, by_rows) in Digit::all().flat_map(|digit| [(digit, true), (digit, false)]) {
        let place = |cell: Cell| {
            let row = cell.index() / 9;
            let column = cell.index() % 9;
            if by_rows { (row, column) } else { (column, row) }
        };
        let as_plain = |(kind, step): &(Finning, Step)| {
            let base = step.premises.iter().map(|premise| match *premise {
                Premise::Digit(of, line) if of == digit && (line.index() < 9) == by_rows => {
                    Some(line.slot())
                }
                _ => None,
            });
            let cover = step
                .parts
                .iter()
                .map(|part| if let Part::House(line) = part { Some(line.slot()) } else { None });
            let gone = step.remove.iter().map(|gone| place(gone.cell)).collect();
            Some(PlainFish {
                base: base.collect::<Option<_>>()?,
                cover: cover.collect::<Option<_>>()?,
                kind: *kind,
                gone,
            })
        };
        let places: Vec<_> =
            Cell::all().filter(|cell| position.has(cell.with(digit))).map(place).collect();
        let all = enumerate(&places);
        let listed = Vec::from_iter(steps.iter().filter_map(as_plain));
        assert_eq!(BTreeSet::from_iter(&listed).len(), listed.len(), "{position:?}");
        for fish in &listed {
            assert!(all.contains(fish), "no fish of {digit}: {fish:?}{position:?}");
        }
        for fish in all.iter().filter(|fish| fish.base.len() > 1 && !listed.contains(fish)) {
            let is_excused = is_excused(fish, &all, &listed, &places);
            assert!(is_excused, "missed on {digit}, by rows {by_rows}: {fish:?}{position:?}");
        }
    }
    steps.iter().map(|(kind, step)| (*kind, step.premises.len())).collect()
}

#[test]
fn the_examples_have_no_other_fish_of_lines() {
    let examples = super::TECHNIQUES.iter().map(|technique| position(technique.example));
    assert_eq!(BTreeSet::from_iter(examples.flat_map(|example| compare(&example))).len(), 9);
}

proptest! {
    #![proptest_config(seeded(40))]

    /// A solution with some false candidates added, which is far richer in fish than a puzzle.
    #[test]
    fn every_fish_of_lines_is_listed_unless_a_simpler_one_does_its_work(
        puzzle in 0..20usize,
        density in 20..45u8,
        draws in prop::collection::vec(0..100u8, 729),
    ) {
        let solution = solution(&puzzles().nth(puzzle).unwrap()).unwrap();
        let mut position = Position::EMPTY;
        for (candidate, draw) in Position::EMPTY.each_candidate().zip(draws) {
            if draw >= density && !solution.contains(candidate) {
                position.remove(candidate);
            }
        }
        compare(&position);
    }
}
