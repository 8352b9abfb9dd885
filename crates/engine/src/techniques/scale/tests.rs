use super::*;
use crate::proof::Unique;
use crate::search::solution;
use crate::techniques::{Control, Wanted};
use crate::testing::{DEEP, confined, position, puzzles};

/// Patterns on an empty board, with the ratings that the scale's table gives them.
const PATTERNS: [(&str, u8); 18] = [
    ("5b1 r1c1", 12),
    ("5r1 r1c1", 15),
    ("5b1 r1c1 r1c2, 5b2 r1c4 r2c4", 17),
    ("1r1 r1c1 r1c5, 2r1 r1c1 r1c5, 3r1 r1c1 r1c9", 20),
    ("r1c1 5", 23),
    ("5b1 r1c1 r1c2", 26),
    ("5r1 r1c1 r1c2", 28),
    ("r1c1 12, r1c5 12", 30),
    ("1r1 r1c1 r1c5, 1r5 r5c1 r5c5", 32),
    ("1r1 r1c1 r1c5, 2r1 r1c1 r1c5", 34),
    ("r1c1 12, r1c5 23, r1c9 13", 36),
    ("r1c1 12, r1c5 13, r5c1 23", 42),
    ("r1c1 123, r1c2 456, r1c7 14, r1c8 16, r2c3 15", 62),
    // A loop of four cells has eight candidates: 6.5, and a tenth for exceeding 4.
    ("r1c1 12, r1c5 23, r5c5 34, r5c1 14", 66),
    // A skyscraper is a chain of one digit, too short to add anything.
    ("1r1 r1c1 r1c5, 1r5 r5c1 r5c6", 66),
    // A W-Wing is a mixed chain with eight candidates.
    ("r1c1 12, r5c5 12, 1r9 r9c1 r9c5", 71),
    // So is an open chain of two-candidate cells, here with ten.
    ("r1c1 12, r1c5 23, r5c5 34, r5c9 14", 72),
    // Three chains with 4, 6 and 4 candidates: 8.0, and a tenth each for 4, 6 and 8.
    ("1r1 r1c1 r1c4 r1c7, r5c1 12, r9c4 13, r9c9 23, r4c7 12", 83),
];

#[test]
fn each_pattern_is_rated_by_its_row() {
    for (limits, tenths) in PATTERNS {
        let position = confined(limits);
        let control = Control::default();
        let search = Search::new(&position, None, Wanted::All, false, &control);
        let advance = advance(search, Difficulty(0), &mut [Changed::ALL; _]).unwrap();
        assert_eq!(advance.difficulty, Difficulty(tenths), "{limits}");
    }
}

#[test]
fn length_adds_a_tenth_at_each_limit() {
    for (tenths, limit) in (0..).zip([4, 6, 8, 12, 16, 24, 32, 48, 64, 96, 128]) {
        assert_eq!(Difficulty::for_length(limit + 2), tenths);
        assert_eq!(Difficulty::for_length(limit + 3), tenths + 1);
    }
}

#[test]
fn every_row_agrees_with_the_solution() {
    for mut position in puzzles().chain([position(DEEP)]) {
        let solution = solution(&position).unwrap();
        let unique = Unique::establish(&position);
        let control = Control::default();
        while !position.is_solved() {
            let search = Search::new(&position, unique.as_ref(), Wanted::All, false, &control);
            let advance = advance(search, Difficulty(100), &mut [Changed::ALL; _]).unwrap();
            for &effect in &advance.effects {
                let is_true = solution.contains(effect.candidate());
                assert_eq!(is_true, matches!(effect, Effect::Place(_)), "{effect}{position:?}");
            }
            advance.apply_to(&mut position);
        }
    }
}
