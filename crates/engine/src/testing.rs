//! Shorthand for the tests of every crate in the workspace.

#[cfg(test)]
use proptest::test_runner::{Config, RngSeed};

use crate::board::{CLASSIC, Candidate, CandidateSet, Cell, CellSet, DigitSet, Position, Premise};
use crate::explain::words;
use crate::proof::{Step, Unique, check};
use crate::solve::Solver;
use crate::techniques::{explain, technique};

/// Singles solve it.
pub const EASY: &str =
    "...26.7.168..7..9.19...45..82.1...4...46.29...5...3.28..93...74.4..5..367.3.18...";

/// Has a jagged triple in r4c456.
pub const JAGGED: &str =
    "3....528.498712563.5.86349.8.....952....8931691..367481...24875.8.....24.....8.39";

/// Loki. With singles alone it needs three levels of assumption.
pub const DEEP: &str =
    "57....9..........8.1.........168..4......28.9..2.9416.....2.....6.9.82.4...41.6..";

/// Has an SK loop, and needs nested forcing after it.
pub const EASTER_MONSTER: &str =
    "1.......2.9.4...5...6...7...5.9.3.......7.......85..4.7.....6...3...9.8...2.....1";

/// Has an exocet, and needs nested forcing after it.
pub const GOLDEN_NUGGET: &str =
    ".......39.....1..5..3.5.8....8.9...6.7...2...1..4.......9.8..5..2....6..4..7.....";

/// Its simplest path takes 25 steps beyond singles, of which 11 lead nowhere.
pub const PADDED: &str =
    "..27.8..38...2.46..7.........8..3.7593..6.2....4...........75.2...6..........9.8.";

/// The project's own puzzles, from easy to hard, one per line.
pub fn puzzles() -> impl Iterator<Item = Position> {
    include_str!("../../../tests/fixtures/puzzles.txt")
        .lines()
        .filter(|line| !line.starts_with('#'))
        .map(position)
}

/// A property test that runs the same cases every time.
#[cfg(test)]
pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(81), failure_persistence: None, ..Config::default() }
}

/// From an 81-character line, a library line, or a variant in any format.
pub fn position(line: &str) -> Position {
    crate::formats::first_position(line).unwrap_or_else(|error| panic!("{error}: {line}"))
}

/// A line that [`position`] reads back.
pub fn line(position: &Position) -> String {
    crate::formats::exact_line(position)
}

/// `7r4c1`.
pub fn candidate(name: &str) -> Candidate {
    name.parse().unwrap()
}

/// `7r4c1 4r4c2`.
pub fn candidates(names: &str) -> CandidateSet {
    names.split_whitespace().map(candidate).collect()
}

/// `r4c1 r4c2`.
pub fn cells(names: &str) -> CellSet {
    names.split_whitespace().map(|name| name.parse::<Cell>().unwrap()).collect()
}

/// An empty board with some premises narrowed: `r1c1 12, 5b9 r7c7 r8c8` leaves r1c1 with 1 and 2,
/// and 5 with two places in box 9.
pub fn confined(limits: &str) -> Position {
    let mut position = Position::EMPTY;
    for limit in limits.split(',') {
        let (premise, kept) = limit.trim().split_once(' ').unwrap();
        match premise.parse().unwrap() {
            Premise::Cell(cell) => position.keep_only(cell, DigitSet::parse(kept).unwrap()),
            Premise::Digit(digit, house) => {
                (house.cells(&CLASSIC) - cells(kept))
                    .iter()
                    .for_each(|cell| position.remove(cell.with(digit)));
            }
        }
    }
    position
}

/// Everything that one technique finds. Each step has passed the checker.
pub fn findings(id: &str, position: &Position) -> Vec<Step> {
    let steps = Solver::new(position).only(&[technique(id).unwrap()]).scan(position);
    let unique = Unique::establish(position);
    for step in &steps {
        assert_eq!(check(step, position, unique.as_ref()), Ok(()), "{step:?}{position:?}");
    }
    steps
}

/// The result of each finding, as `r4c23<>47`.
pub fn results(id: &str, position: &Position) -> Vec<String> {
    findings(id, position).iter().map(|step| words::result(step).into()).collect()
}

/// The sentences that explain a step.
pub fn beats(position: &Position, step: &Step) -> Vec<String> {
    explain(position, step, false).beats.into_iter().map(|beat| beat.text.into()).collect()
}
