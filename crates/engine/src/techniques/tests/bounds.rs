//! No position makes any finder work or list without end. Work is counted, never timed.

use super::*;
use crate::board::DigitSet;
use crate::techniques::finding::budget::MAX_FINDINGS;
use crate::testing::{EASY, JAGGED, candidate};

/// A finder stops at its next look at the budget, which is at most this much work later.
const OVERRUN: u64 = 400_000;

/// A Sukaku with this many candidates in each cell: its digit in a solution, and seeded others.
fn crowded(per_cell: usize, seed: u64) -> Position {
    use rand::{Rng, SeedableRng};
    let mut random = rand_xoshiro::SplitMix64::seed_from_u64(seed);
    let mut crowded = Position::EMPTY;
    for Candidate { cell, digit } in solution(&position(EASY)).unwrap().iter() {
        let mut digits = DigitSet::of(digit);
        while digits.len() < per_cell {
            digits.insert(Digit::from_index((random.next_u64() % 9) as usize));
        }
        crowded.keep_only(cell, digits);
    }
    crowded
}

/// Positions that are near empty, crowded with patterns, or broken in each way there is.
fn awkward_positions() -> Vec<Position> {
    let sparse = |head: &str| position(&format!("{head:.<81}"));
    let mut no_candidate = position(JAGGED);
    let mut wrong_digit = position(EASY);
    let mut no_solution = crowded(3, 3);
    no_candidate.keep_only(Cell::at(3, 3), DigitSet::EMPTY);
    wrong_digit.place(candidate("5r1c1"));
    solution(&position(EASY)).unwrap().iter().step_by(5).for_each(|it| no_solution.remove(it));
    let mut all_alike = Position::EMPTY;
    Cell::all().for_each(|cell| all_alike.keep_only(cell, DigitSet::parse("12").unwrap()));
    let near_empty = [Position::EMPTY, sparse("1"), sparse("123456...4")];
    let broken = [sparse("11"), no_candidate, wrong_digit, no_solution, all_alike];
    near_empty
        .into_iter()
        .chain([crowded(2, 1), crowded(3, 2), crowded(5, 4)])
        .chain(broken)
        .collect()
}

fn listed(search: &Search, technique: &Technique, work: u64) -> Vec<Step> {
    let mut steps = Vec::new();
    let flow = search.run_within(technique, work, &mut |step| {
        steps.push(step);
        Flow::Continue(())
    });
    assert!(flow.is_continue(), "a bound must not end the whole scan: {technique:?}");
    steps
}

#[test]
fn every_finder_counts_its_work_and_says_when_it_runs_out() {
    for (technique, position, _) in examples() {
        let unique = Unique::establish(&position);
        let control = Control::default();
        let search = Search::new(&position, unique.as_ref(), Wanted::All, true, &control);
        listed(&search, technique, 0);
        assert!(search.budget.spent() > 0 && search.was_cut_short(), "{technique:?}");
    }
}

#[test]
fn every_finder_keeps_to_its_bound_on_awkward_positions() {
    const WORK: u64 = 200_000;
    for position in awkward_positions() {
        let unique = Unique::establish(&position);
        let control = Control::default();
        let search = Search::new(&position, unique.as_ref(), Wanted::All, true, &control);
        for technique in catalogue() {
            let steps = listed(&search, technique, WORK);
            let spent = search.budget.spent();
            assert!(spent <= WORK + OVERRUN, "{technique:?} did {spent}{position:?}");
            assert!(steps.len() <= MAX_FINDINGS, "{technique:?}{position:?}");
            for step in steps.iter().step_by(steps.len() / 8 + 1) {
                assert_eq!(check(step, &position, unique.as_ref()), Ok(()), "{step:?}{position:?}");
                assert!(technique.recognise(&position, step).is_some(), "{step:?}{position:?}");
                assert!(!explain(&position, step, true).beats.is_empty());
            }
        }
    }
}

#[test]
fn a_swarm_of_death_blossoms_is_cut_short_and_says_so() {
    let position = crowded(5, 4);
    let mut cut_short = Vec::new();
    Solver::new(&position).list(&position, Wanted::All, |listing| {
        if listing.cut_short {
            cut_short.push((listing.technique.id, listing.steps.len()));
        }
    });
    assert_eq!(cut_short, [("death-blossom", MAX_FINDINGS)]);
}

#[test]
fn no_bound_cuts_the_usual_scan_of_our_puzzles_short() {
    for position in puzzles().chain(examples().map(|(_, position, _)| position)) {
        let _ = Solver::new(&position).list_usual(&position, Wanted::All, |listing| {
            assert!(!listing.cut_short, "{:?}{position:?}", listing.technique);
        });
    }
}
