mod drawing;
mod files;
mod handwriting;
mod photos;
mod screens;
mod variants;

use super::digits::{Settled, settle};
use super::judge::Judge;
use super::model::Chances;
use super::{CellReading, Photo};
use crate::board::{Cell, Digit, Position};
use crate::testing::EASY;

/// Right digits for some of the empty cells of `EASY`, by index.
const PLACED: [(usize, u8); 5] = [(0, 4), (1, 3), (20, 7), (40, 8), (80, 9)];

#[track_caller]
fn assert_same(read: &[CellReading; 81], drawn: &[CellReading; 81], case: &str) {
    for ((cell, read), drawn) in Cell::all().zip(read).zip(drawn) {
        assert_eq!(CellReading { is_doubtful: false, ..*read }, *drawn, "{cell} of {case}");
    }
    assert!(read.iter().filter(|cell| cell.is_doubtful).count() <= 4, "doubts in {case}");
}

#[track_caller]
fn assert_reads(photo: &Photo, drawn: &[CellReading; 81], case: &str) {
    let readings = photo.read().unwrap_or_else(|error| panic!("{case}: {error}"));
    assert_eq!(readings.len(), 1, "grids in {case}");
    assert!(readings[0].board.is_classic(), "rules in {case}");
    assert_same(&readings[0].cells, drawn, case);
}

/// `EASY` seen clearly, but for its 2 in r1c4, which has this chance of being a 7.
fn seen_as_seven(chance: f32) -> Settled {
    let mut chances: [Chances; 81] = [[0.0; 10]; 81];
    for (chances, symbol) in chances.iter_mut().zip(EASY.chars()) {
        chances[symbol.to_digit(10).unwrap_or(0) as usize] = 1.0;
    }
    chances[3][2] = 1.0 - chance;
    chances[3][7] = chance;
    settle(&chances, &mut Judge::new(Position::EMPTY))
}

#[test]
fn the_rules_settle_a_doubtful_digit_which_stays_doubtful() {
    let settled = seen_as_seven(0.8);
    assert_eq!((settled.values[3], settled.doubtful), (Digit::new(2), Cell::at(0, 3).into()));
}

#[test]
fn the_rules_leave_a_clear_digit_alone() {
    assert_eq!(seen_as_seven(0.97).values[3], Digit::new(7));
}
