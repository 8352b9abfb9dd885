mod drawing;
mod files;
mod photos;
mod screens;

use super::digits::settle;
use super::model::Chances;
use super::{CellReading, Photo};
use crate::board::{Cell, Digit};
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
    let reading = photo.read().unwrap_or_else(|error| panic!("{case}: {error}"));
    assert_same(&reading.cells, drawn, case);
}

/// `EASY` seen clearly, but for its 2 in r1c4, which has this chance of being a 7.
fn seen_as_seven(chance: f32) -> [Chances; 81] {
    let mut chances = [[0.0; 10]; 81];
    for (chances, symbol) in chances.iter_mut().zip(EASY.chars()) {
        chances[symbol.to_digit(10).unwrap_or(0) as usize] = 1.0;
    }
    chances[3][2] = 1.0 - chance;
    chances[3][7] = chance;
    chances
}

#[test]
fn the_rules_settle_a_doubtful_digit_which_stays_doubtful() {
    let settled = settle(&seen_as_seven(0.8));
    assert_eq!(settled[3], super::digits::SettledCell { digit: Digit::new(2), is_doubtful: true });
    assert_eq!(settled.iter().filter(|cell| cell.is_doubtful).count(), 1);
}

#[test]
fn the_rules_leave_a_clear_digit_alone() {
    assert_eq!(settle(&seen_as_seven(0.97))[3].digit, Digit::new(7));
}
