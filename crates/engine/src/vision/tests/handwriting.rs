//! A printed puzzle, filled in with strokes that the model was never trained on.

use super::drawing::{Style, game};
use super::photos::photograph;
use crate::board::{CandidateSet, Cell, Digit};
use crate::search::solution;
use crate::testing::{EASY, position};
use crate::vision::digits::written;
use crate::vision::{CellReading, Photo};

/// The digits 1 to 9, ten units high.
const STROKES: [&str; 9] = [
    "M1.5 2.5L4 0L3.4 10",
    "M.5 2C1 -1 6.5 -.5 5.5 3C5 5.5 2 8 .3 10C2 9.3 4.5 9.8 6.8 9.5",
    "M.8 1C4 -1.5 8 2.5 2.5 4.6C8.5 4.5 6.5 12 .3 9",
    "M2.5 0L.3 6.3L7 6M4.8 2.5L4.3 10",
    "M6 .2L1.6 .3L1 4.3C7 2.5 8.5 11.5 .4 9.3",
    "M5 0C0 2 -.8 10 3.2 10C7.5 9.5 6.5 3.5 .8 6.6",
    "M.2 .5L6.3 .1L2.6 10M2 5.3L6.4 5",
    "M5.5 1C3 -1.5 -1.5 1.5 2.8 4.6C9 8.5 3.5 11.5 1 9.2C-.8 6.5 5 4 5.7 1.2",
    "M5.6 1C2 -1.8 -2 4.5 2.2 4.8C4 4.8 5.4 3 5.8 .8L4.8 10",
];

fn write(digit: u8, [x, y]: [f32; 2], height: f32, ink: &str) -> String {
    format!(
        "<path d='{}' transform='translate({x} {y}) scale({}) translate(-3.3 -5)' fill='none' \
         stroke='{ink}' stroke-width='{}' stroke-linecap='round' stroke-linejoin='round'/>",
        STROKES[usize::from(digit) - 1],
        height / 10.0,
        0.4 / height,
    )
}

fn middle(index: usize) -> [f32; 2] {
    [index % 9, index / 9].map(|it| it as f32 + 0.46 + 0.02 * (index % 5) as f32)
}

/// In ink as black as the print, so that only their shape sets the digits apart.
fn filled_in(digits: &[(usize, u8)], more: &str) -> Photo {
    let written = digits.iter().map(|&(index, digit)| write(digit, middle(index), 0.62, "#222"));
    let style = Style { overlay: String::from_iter(written) + more, ..Style::default() };
    photograph(&style.screen(&game(EASY, &[], 0), 3), 0.1)
}

fn right_digits() -> Vec<(usize, u8)> {
    let puzzle = position(EASY);
    let all = solution(&puzzle).unwrap();
    let open = all.iter().filter(|at| !puzzle.is_given(at.cell));
    open.map(|at| (at.cell.index(), at.digit.value())).collect()
}

#[test]
fn print_gives_the_givens_of_a_finished_page() {
    let digits = right_digits();
    super::assert_reads(&filled_in(&digits, ""), &game(EASY, &digits, 0), "a finished page");
}

#[test]
fn a_small_hand_writes_digits_and_not_notes() {
    let digits = right_digits();
    let written = digits.iter().map(|&(index, digit)| write(digit, middle(index), 0.3, "#22a"));
    let style = Style { overlay: written.collect(), ..Style::default() };
    super::assert_reads(
        &style.screen(&game(EASY, &[], 0), 3),
        &game(EASY, &digits, 0),
        "a small hand",
    );
}

#[test]
fn a_clear_mistake_is_kept_and_pointed_out() {
    let mut digits = right_digits();
    digits.truncate(12);
    assert_eq!(digits[0], (0, 4));
    digits[0].1 = 3;
    let reading = filled_in(&digits, "").read().unwrap().remove(0);
    super::assert_same(&reading.cells, &game(EASY, &digits, 0), "a mistake");
    assert!(reading.cells[0].is_doubtful);
}

#[test]
fn notes_are_read_and_what_was_rubbed_out_is_not() {
    let notes = write(3, [0.22, 0.27], 0.32, "#222") + &write(4, [0.56, 0.27], 0.32, "#222");
    let ghost = write(8, middle(1), 0.6, "#eee");
    let cells = filled_in(&[(2, 5)], &(notes + &ghost)).read().unwrap().remove(0).cells;
    assert_eq!((cells[0].digit, cells[0].marks.to_string()), (None, "34".into()));
    assert_eq!((cells[1].digit, cells[2].digit), (None, Digit::new(5)));
}

#[test]
fn the_solution_settles_an_unclear_digit_and_never_a_clear_one() {
    let cell = Cell::at(0, 0);
    let truth = CandidateSet::from_iter([cell.with(Digit::new(4).unwrap())]);
    let seen_as_nine = |chance: f32| {
        let mut chances = [0.0; 10];
        chances[4] = 1.0 - chance;
        chances[9] = chance;
        let CellReading { digit, is_doubtful, .. } = written(cell, &chances, Some(&truth));
        (digit.unwrap().value(), is_doubtful)
    };
    assert_eq!([0.3, 0.7, 0.999].map(seen_as_nine), [(4, false), (4, true), (9, true)]);
}
