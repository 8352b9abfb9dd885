//! The ways to move cells and rename digits that keep the rules, and so keep every deduction.

use super::random::Random;
use crate::board::{Candidate, Cell, Digit, Position};

/// The position under one of the 3,359,232 x 9! symmetries of the classic rules, all equally
/// likely. A variant is only turned or mirrored.
pub fn shuffled(position: &Position, random: &mut Random) -> Position {
    if !position.is_classic() {
        return turned(position, [(); 3].map(|()| random.below(2) == 1));
    }
    let rows = line_order(random);
    let columns = line_order(random);
    let digits = random.permutation::<9>();
    let transposed = random.below(2) == 1;
    let moved = |Candidate { cell, digit }| {
        let row = rows[cell.row().slot()];
        let column = columns[cell.column().slot()];
        let cell = if transposed { Cell::at(column, row) } else { Cell::at(row, column) };
        cell.with(Digit::from_index(digits[digit.index()]))
    };
    carried_over(position, Position::EMPTY, moved)
}

pub(super) fn turned(
    position: &Position,
    [flips_rows, flips_columns, transposes]: [bool; 3],
) -> Position {
    let setup = position.rules().setup();
    let flipped = |slot: usize, flips| if flips { setup.size.side() - 1 - slot } else { slot };
    let moved = |cell: Cell| {
        let row = flipped(cell.row().slot(), flips_rows);
        let column = flipped(cell.column().slot(), flips_columns);
        if transposes { Cell::at(column, row) } else { Cell::at(row, column) }
    };
    match Position::of_setup(setup.moved(moved)) {
        Ok(board) => carried_over(position, board, |at| moved(at.cell).with(at.digit)),
        Err(_) => position.clone(),
    }
}

/// Puts the digits and candidates of a position on an empty board.
fn carried_over(
    position: &Position,
    mut result: Position,
    moved: impl Fn(Candidate) -> Candidate,
) -> Position {
    for at in position.filled() {
        if position.is_given(at.cell) {
            result.place_given(moved(at));
        } else {
            result.place(moved(at));
        }
    }
    position.removed().iter().for_each(|gone| result.remove(moved(gone)));
    result
}

/// An order of nine lines that keeps each three together.
fn line_order(random: &mut Random) -> [usize; 9] {
    let [chutes, within @ ..]: [[usize; 3]; 4] = std::array::from_fn(|_| random.permutation());
    std::array::from_fn(|line| 3 * chutes[line / 3] + within[line / 3][line % 3])
}
