//! Puzzles and practice positions, judged by the solver and the brute force.

use std::collections::HashSet;
use std::ops::ControlFlow;

use super::practice::{Fit, entries, is_rare, puzzles_needing};
use super::random::Random;
use super::*;
use crate::board::CLASSIC;
use crate::board::{Cell, Position};
use crate::search::{Solutions, count_solutions};
use crate::solve::{Solver, rate};
use crate::techniques::{Control, Technique, catalogue, difficulty, technique};
use crate::testing::position;

fn try_making(request: Request, count: usize) -> Result<Vec<Position>, Unmet> {
    let mut puzzles = Vec::new();
    generate(&request, 1, count, &Control::default(), |puzzle| {
        assert_eq!(count_solutions(&puzzle), Solutions::One);
        puzzles.push(puzzle);
        ControlFlow::Continue(())
    })?;
    assert_eq!(puzzles.iter().collect::<HashSet<_>>().len(), count);
    Ok(puzzles)
}

fn made(request: Request, count: usize) -> Vec<Position> {
    try_making(request, count).unwrap()
}

fn needing(id: &str) -> Request {
    Request { technique: technique(id), ..Request::default() }
}

fn has_spare_given(puzzle: &Position) -> bool {
    puzzle.givens().iter().any(|cell| {
        let mut fewer = puzzle.clone();
        fewer.erase(cell);
        count_solutions(&fewer) == Solutions::One
    })
}

fn assert_needs(puzzle: &Position, wanted: &Technique) {
    let steps = Solver::new(puzzle).solve(puzzle).steps;
    let at = steps.iter().position(|step| step.technique() == wanted.id).expect(wanted.id);
    assert!(steps[..at].iter().all(|step| difficulty(step) <= difficulty(&steps[at])), "{puzzle}");
}

#[test]
fn both_samplers_fill_every_house() {
    for grid in Sampler::ALL.into_iter().flat_map(|sampler| sampler.grids(3).take(300)) {
        for house in CLASSIC.houses().iter() {
            let digits: HashSet<_> = house.members().map(|cell| grid[cell.index()]).collect();
            assert_eq!(digits.len(), 9);
        }
    }
}

#[test]
fn a_bound_that_does_not_divide_the_range_is_still_uniform() {
    // Without the refusals, multiples of three would come up half of the time.
    let mut random = Random::new(0, 0);
    let draws = std::iter::repeat_with(|| random.below(3 << 62)).take(9000);
    let multiples = draws.filter(|draw| draw.is_multiple_of(3)).count();
    assert!((2800..3200).contains(&multiples), "{multiples}");
}

#[test]
fn puzzles_are_minimal_or_not_as_asked() {
    for symmetry in [Symmetry::None, Symmetry::HalfTurn] {
        for (minimal, spare) in [(Minimal::Yes, false), (Minimal::No, true)] {
            let puzzles = made(Request { symmetry, minimal, ..Request::default() }, 10);
            assert!(puzzles.iter().all(|puzzle| has_spare_given(puzzle) == spare));
        }
    }
    assert!(!made(Request::default(), 20).iter().any(has_spare_given));
}

#[test]
fn the_givens_keep_their_symmetry() {
    type Image = fn(usize, usize) -> (usize, usize);
    let quarter: Image = |r, c| (c, 8 - r);
    let diagonal: Image = |r, c| (c, r);
    let cases: [(Symmetry, Image); 7] = [
        (Symmetry::HalfTurn, |r, c| (8 - r, 8 - c)),
        (Symmetry::QuarterTurn, quarter),
        (Symmetry::Mirror, |r, c| (r, 8 - c)),
        (Symmetry::Flip, |r, c| (8 - r, c)),
        (Symmetry::Diagonal, diagonal),
        (Symmetry::Full, quarter),
        (Symmetry::Full, diagonal),
    ];
    for (symmetry, image) in cases {
        for puzzle in made(Request { symmetry, minimal: Minimal::No, ..Request::default() }, 5) {
            let images = puzzle.givens().iter().map(|at| image(at.index() / 9, at.index() % 9));
            assert!(images.map(|(r, c)| Cell::at(r, c)).all(|cell| puzzle.is_given(cell)));
        }
    }
}

#[test]
fn a_puzzle_for_a_technique_needs_it_and_nothing_harder_before() {
    for id in ["lone-square", "lone-single", "jagged-triple", "x-wing", "w-wing", "xy-chain"] {
        for puzzle in made(needing(id), 2) {
            assert_needs(&puzzle, technique(id).unwrap());
        }
    }
}

#[test]
fn a_rare_technique_is_served_from_the_bundle() {
    let is_bundled = |rare: &&&Technique| is_rare(rare) && !puzzles_needing(rare).is_empty();
    let rare = crate::techniques::classic_catalogue()
        .iter()
        .filter(is_bundled)
        .find(|t| t.difficulty.0 > 23)
        .unwrap();
    for puzzle in made(needing(rare.id), 2) {
        assert_needs(&puzzle, rare);
    }
}

#[test]
fn puzzles_have_the_rating_or_the_word_asked_for() {
    let rating = |puzzle| rate(&puzzle, &Control::default()).unwrap();
    for puzzle in made(Request { rating: "4.0-5.0".parse().ok(), ..Request::default() }, 3) {
        assert!((40..=50).contains(&rating(puzzle).hardest.0));
    }
    for level in Level::ALL {
        let puzzles = made(Request { level: Some(level), ..Request::default() }, 2);
        assert!(puzzles.into_iter().all(|puzzle| rating(puzzle).word() == level.name()));
    }
}

#[test]
fn a_request_that_cannot_be_met_says_why() {
    let why = |request| try_making(request, 1).unwrap_err().to_string();
    let rated = |range: &str, request| Request { rating: range.parse().ok(), ..request };
    assert_eq!(
        why(rated("1.0-2.0", needing("xy-wing"))),
        "A puzzle that needs XY-Wing is rated at least 4.2."
    );
    assert!(why(rated("13-14", Request::default())).contains("ratings run from 1.0-11.9"));
    assert!(why(rated("1.3-1.4", Request::default())).contains("no such step"));
    let easy = Request { level: Some(Level::Easy), ..Request::default() };
    assert!(why(rated("7-", easy)).starts_with("No puzzle is both Easy"));
    assert!(why(needing("template")).contains("practice positions"));
    let hopeless = Request { minimal: Minimal::Yes, ..needing("nested-forcing") };
    assert!(why(Request { symmetry: Symmetry::Full, ..hopeless }).contains("in 500 attempts"));
}

#[test]
fn rating_ranges_are_read_or_refused() {
    let read = |text: &str| text.parse::<RatingRange>().map(|range| range.to_string());
    for (text, range) in
        [("4.2", "4.2-4.2"), ("4 - 5", "4.0-5.0"), ("7-", "7.0-11.9"), ("-2", "1.0-2.0")]
    {
        assert_eq!(read(text).unwrap(), range);
    }
    for text in ["", "-", "5-4", "4.25", "nan", "inf", "1e9", "1-2-3", "hard"] {
        assert!(read(text).is_err(), "{text}");
    }
}

#[test]
fn generation_stops_when_the_caller_breaks_or_cancels() {
    let control = Control::default();
    let request = Request::default();
    assert_eq!(generate(&request, 1, usize::MAX, &control, |_| ControlFlow::Break(())), Ok(()));
    let ended = generate(&request, 1, usize::MAX, &control, |_| {
        assert!(!control.is_cancelled());
        control.cancel();
        ControlFlow::Continue(())
    });
    assert_eq!(ended, Err(Unmet::Cancelled));
}

#[test]
fn every_technique_is_served_fresh_positions_in_which_it_is_found() {
    for &technique in catalogue() {
        let served = [0, 1, 2].map(|seed| practice_position(technique, seed));
        // A variant has few guises, so two may be the same.
        let others = if technique.needs.is_variant() { &served[1..] } else { &served[1..2] };
        assert!(others.iter().any(|it| *it != served[0]));
        assert!(served[0] == practice_position(technique, 0));
        for position in served {
            assert_eq!(count_solutions(&position), Solutions::One, "{technique:?}");
            let found = Solver::new(&position).only(&[technique]).next_step(&position);
            assert!(found.is_some(), "{technique:?}{position:?}");
        }
    }
}

/// A change to the catalogue can make this fail. The first line of the bundle says how to remake
/// it.
#[test]
fn the_bundle_is_true_to_the_solver() {
    for &technique in catalogue() {
        for (_, line) in entries(technique).filter(|&(fit, _)| fit != Fit::Applies.word()) {
            let next = Solver::new(&position(line)).next_step(&position(line)).unwrap();
            assert_eq!(next.technique(), technique.id, "{line}");
        }
    }
}

#[test]
fn a_shuffle_keeps_givens_placed_digits_and_removed_candidates() {
    let sizes = |at: &Position| (at.givens().len(), at.placed().len(), at.removed().len());
    for (_, line) in entries(technique("aic").unwrap()) {
        let moved = shuffle::shuffled(&position(line), &mut Random::new(5, 0));
        assert_eq!(sizes(&moved), sizes(&position(line)));
    }
}

#[test]
fn each_variant_comes_in_each_of_its_levels_with_one_solution() {
    let control = &Control::default();
    for variant in variants::Variant::ALL {
        for &level in variant.levels() {
            let puzzle = variants::puzzle(variant, Some(level), 1, control).unwrap();
            let kind = puzzle.rules().setup().kind();
            assert_eq!((kind.as_str(), count_solutions(&puzzle)), (variant.name(), Solutions::One));
            assert_eq!(rate(&puzzle, control).unwrap().to_string(), level.name());
        }
        let [a, b, c] = [1, 1, 2].map(|seed| variants::puzzle(variant, None, seed, control));
        assert!(a == b && a != c);
    }
}
