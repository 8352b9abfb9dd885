//! What the cells hold, decided with the whole board in view.

use std::array::from_fn;

use super::digits::{self, Settled};
use super::judge::{Judge, Values};
use super::model::{Chances, Guess, NO_DIGIT};
use super::straighten::Tile;
use super::{CellReading, givens, handwriting, marks};
use crate::board::{Cell, CellSet};
use crate::search::Solutions;

pub struct Contents {
    pub cells: [CellReading; 81],
    /// Of the givens.
    pub solutions: Solutions,
}

/// `sums` are the cells whose corner holds a cage's sum, which is no mark.
pub fn read(
    tiles: &[Tile; 81],
    guesses: &[Guess; 81],
    sums: CellSet,
    judge: &mut Judge,
) -> Contents {
    let mut cells = [CellReading::default(); 81];
    let chances = digits::large(guesses, judge.board.rules().size(), &mut cells);
    let read = with_handwriting(tiles, guesses, &chances, judge);
    let read = read.unwrap_or_else(|| in_type(tiles, &chances, judge));
    for ((cell, read), guess) in cells.iter_mut().zip(read).zip(guesses) {
        let is_doubtful = cell.is_doubtful || read.is_doubtful || guess.is_covered;
        *cell = CellReading { marks: cell.marks, is_doubtful, ..read };
    }
    let givens: Values = cells.map(|cell| if cell.is_given { cell.digit } else { None });
    let solution = judge.solution(&givens);
    let solutions = if solution.is_some() { Solutions::One } else { judge.count(&givens) };
    let filled = judge.with_givens(&cells.map(|cell| cell.digit));
    marks::read(guesses, &filled, sums, &mut cells);
    marks::question(&filled, solution.as_ref(), &mut cells);
    for cell in handwriting::unexplained(tiles, guesses, &cells) {
        cells[cell.index()].is_doubtful = true;
    }
    Contents { cells, solutions }
}

/// Every digit is type, so its look must tell whose it is.
fn in_type(tiles: &[Tile; 81], chances: &[Chances; 81], judge: &mut Judge) -> [CellReading; 81] {
    let Settled { values, doubtful, .. } = digits::settle(chances, judge);
    let givens = givens::among(&values, tiles, judge);
    from_fn(|index| CellReading {
        digit: values[index],
        is_given: givens.contains(Cell::from_index(index)),
        is_doubtful: doubtful.contains(Cell::from_index(index)),
        ..CellReading::default()
    })
}

/// Print gives the givens, and their solution helps with the rest. `None` unless there are both.
fn with_handwriting(
    tiles: &[Tile; 81],
    guesses: &[Guess; 81],
    chances: &[Chances; 81],
    judge: &mut Judge,
) -> Option<[CellReading; 81]> {
    let filled = CellSet::ALL.filter(|cell| chances[cell.index()][0] < 0.5);
    if !handwriting::is_present(guesses) {
        return None;
    }
    let written = handwriting::chances(tiles, guesses, filled);
    let by_hand = filled.filter(|cell| written[cell.index()] > 0.5);
    // For the givens, a cell that is written in is an empty one.
    let printed = from_fn(|index| {
        let written = written[index];
        from_fn(|digit| (1.0 - written) * chances[index][digit] + written * NO_DIGIT[digit])
    });
    let Settled { values, doubtful, solutions } = digits::settle(&printed, judge);
    // A puzzle that was copied out by hand has no print.
    let rules = judge.board.rules();
    if solutions != Solutions::One
        && !rules.has_clues()
        && (filled - by_hand).len() < rules.size().side()
    {
        return None;
    }
    let solution = judge.solution(&values);
    let ghosts = handwriting::ghosts(tiles, filled, by_hand);
    Some(from_fn(|index| {
        let cell = Cell::from_index(index);
        if ghosts.contains(cell) {
            return CellReading { is_doubtful: true, ..CellReading::default() };
        }
        let Some(digit) = values[index] else {
            let read = digits::written(cell, &chances[index], solution.as_ref());
            // A given may be hiding among the player's digits.
            let is_doubtful = read.is_doubtful || solution.is_none() && doubtful.contains(cell);
            return CellReading { is_doubtful, ..read };
        };
        let is_doubtful = doubtful.contains(cell);
        CellReading { digit: Some(digit), is_given: true, is_doubtful, ..CellReading::default() }
    }))
}
