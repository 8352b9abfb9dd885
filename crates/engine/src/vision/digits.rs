//! Decides the large digits. The rules may settle a doubtful one, and never touch a clear one.

use std::array::from_fn;

use super::model::{Chances, Guess, NO_DIGIT};
use super::{CellReading, marks, median, quantile};
use crate::board::{CLASSIC, Cell, CellSet, Digit, DigitSet, Position};
use crate::search::{Solutions, count_solutions};

/// A reading with this chance is clear.
const CLEAR: f32 = 0.93;
/// Readings with less chance than this are not put to the rules.
const UNLIKELY: f32 = 0.004;
/// How many readings of the whole board are put to the rules.
const BOARDS_TRIED: usize = 200;
/// How much less likely a board is taken to be if it has several solutions, or none.
const ODDS_OF_SEVERAL: f32 = 0.05;
const ODDS_OF_NONE: f32 = 0.002;

type Values = [Option<Digit>; 81];

pub fn read(guesses: &[Guess; 81], cells: &mut [CellReading; 81]) {
    let heights = Heights::of(guesses);
    let mut chances = guesses.each_ref().map(|guess| guess.lone);
    for ((guess, cell), chances) in guesses.iter().zip(&mut *cells).zip(&mut chances) {
        if guess.has_lone_digit() && heights.is_mark(guess.height) {
            let (digit, chance) = likeliest(chances);
            cell.marks = DigitSet::from_iter(digit);
            cell.is_doubtful = chance < 0.6;
            *chances = NO_DIGIT;
        }
    }
    for (cell, SettledCell { digit, is_doubtful }) in cells.iter_mut().zip(settle(&chances)) {
        cell.digit = digit;
        cell.is_doubtful |= is_doubtful;
    }
}

/// The usual heights on this board. Only they can tell a mark in the middle from a small digit.
struct Heights {
    digit: f32,
    mark: Option<f32>,
}

impl Heights {
    fn of(guesses: &[Guess; 81]) -> Self {
        let lone = guesses.iter().filter(|it| it.has_lone_digit()).map(|it| it.height);
        let tall = quantile(lone.clone(), 0.8).unwrap_or(0.0);
        let digit = median(lone.clone().filter(|&height| height > 0.7 * tall));
        let marked = guesses.iter().filter(|it| marks::has_clear_mark(it)).map(|it| it.height);
        // A board with hardly a digit may be all candidates.
        let digit = digit.filter(|&height| lone.count() >= 8 || height > 0.3).unwrap_or(0.5);
        let mark = if marked.clone().count() >= 3 { median(marked) } else { None };
        Self { digit, mark }
    }

    fn is_mark(&self, height: f32) -> bool {
        let mark = self.mark.unwrap_or(0.45 * self.digit).min(0.9 * self.digit);
        height < (mark * self.digit).sqrt()
    }
}

fn readings(chances: &Chances) -> impl Iterator<Item = (Option<Digit>, f32)> + '_ {
    (0..).map(Digit::new).zip(chances.iter().copied())
}

fn likeliest(chances: &Chances) -> (Option<Digit>, f32) {
    readings(chances).max_by(|a, b| a.1.total_cmp(&b.1)).unwrap_or_default()
}

fn clashing(values: &Values) -> CellSet {
    let digit = |cell: Cell| values[cell.index()];
    let has_twin = |cell: Cell| cell.peers(&CLASSIC).iter().any(|peer| digit(peer) == digit(cell));
    Cell::all().filter(|&cell| digit(cell).is_some() && has_twin(cell)).collect()
}

/// Whether there are some digits, most of them clear and at peace with the rules.
pub fn are_plausible(guesses: &[Guess; 81]) -> bool {
    let best = guesses.each_ref().map(|guess| likeliest(&guess.lone));
    let digits = best.iter().filter(|(digit, _)| digit.is_some());
    let all = digits.clone().count();
    let clear = digits.filter(|(_, chance)| *chance > 0.8).count();
    clear >= 4 && 2 * clear >= all && 3 * clashing(&best.map(|(digit, _)| digit)).len() <= 2 * all
}

#[derive(Debug, PartialEq)]
pub struct SettledCell {
    pub digit: Option<Digit>,
    /// Whether it is worth a second look.
    pub is_doubtful: bool,
}

/// Chooses the likeliest reading of the whole board, given what the rules make of each.
pub fn settle(chances: &[Chances; 81]) -> [SettledCell; 81] {
    let best = chances.each_ref().map(likeliest);
    let sureness = best.map(|(_, chance)| chance);
    let mut boards: Vec<(Values, f32)> = vec![(best.map(|(digit, _)| digit), 1.0)];
    for cell in (0..81).filter(|&cell| sureness[cell] < CLEAR) {
        let options =
            Vec::from_iter(readings(&chances[cell]).filter(|&(_, chance)| chance >= UNLIKELY));
        for (values, odds) in std::mem::take(&mut boards) {
            boards.extend(options.iter().map(|&(digit, chance)| {
                let mut values = values;
                values[cell] = digit;
                (values, odds * chance / sureness[cell])
            }));
        }
        boards.sort_by(|a, b| b.1.total_cmp(&a.1));
        boards.truncate(BOARDS_TRIED);
    }
    let judged = boards.into_iter().map(|(values, odds)| {
        let solutions = count_solutions(&Position::from_givens(values));
        let belief = match solutions {
            Solutions::One => 1.0,
            Solutions::Several => ODDS_OF_SEVERAL,
            Solutions::None => ODDS_OF_NONE,
        };
        (values, solutions, odds * belief)
    });
    let (values, solutions, _) =
        judged.max_by(|a, b| a.2.total_cmp(&b.2)).unwrap_or(([None; 81], Solutions::Several, 0.0));

    let mut settled =
        from_fn(|cell| SettledCell { digit: values[cell], is_doubtful: sureness[cell] < CLEAR });
    // The fault may be the player's, so the digits stay, and the likeliest misreads are pointed out.
    if solutions != Solutions::One {
        let mut suspects = Vec::from_iter((0..81).filter(|&cell| sureness[cell] < 0.998));
        suspects.sort_by(|&a, &b| sureness[a].total_cmp(&sureness[b]));
        for cell in suspects.into_iter().take(3) {
            settled[cell].is_doubtful = true;
        }
        for cell in clashing(&values).iter() {
            settled[cell.index()].is_doubtful = true;
        }
    }
    settled
}
