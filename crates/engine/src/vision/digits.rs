//! Decides the large digits. The rules may settle an unclear one, and never touch a clear one.

use std::array::from_fn;

use super::homes::Homes;
use super::judge::{Judge, Values};
use super::likeliest::{Choices, combinations};
use super::model::{Chances, Guess, NO_DIGIT};
use super::{CellReading, handwriting, marks, median, quantile};
use crate::board::{CandidateSet, Cell, CellSet, Digit, DigitSet, Size};
use crate::search::Solutions;

/// A reading with this chance is clear.
const CLEAR: f32 = 0.93;
/// The same for a digit that fits the one solution, as a misread one seldom would.
const BORNE_OUT: f32 = 0.7;
/// The same for a digit written by hand, of which the model is too sure.
const CLEARLY_WRITTEN: f32 = 0.99;
/// Readings with less chance than this are not put to the rules.
const UNLIKELY: f32 = 0.004;
/// How much less likely a board is taken to be if it has several solutions, or none.
const ODDS_OF_SEVERAL: f32 = 0.05;
const ODDS_OF_NONE: f32 = 0.002;

/// The chances of each cell's large digit. A lone digit that is small becomes a mark instead.
pub fn large(guesses: &[Guess; 81], size: Size, cells: &mut [CellReading; 81]) -> [Chances; 81] {
    let tallest_mark = tallest_mark(guesses);
    let central = Homes::of(guesses).map_or(DigitSet::ALL, |homes| homes.central_digits());
    let mut chances = guesses.each_ref().map(|guess| guess.lone);
    for ((guess, cell), chances) in guesses.iter().zip(cells).zip(&mut chances) {
        // What is taken away here leaves the cell unclear.
        chances[size.side() + 1..].fill(0.0);
        let (digit, chance) = likeliest(chances);
        if digit.is_some_and(|digit| central.contains(digit)) && guess.height < tallest_mark {
            cell.marks = DigitSet::from_iter(digit);
            cell.is_doubtful =
                chance < 0.6 || guess.height > 0.85 * tallest_mark || guess.is_written();
            *chances = NO_DIGIT;
        }
    }
    chances
}

/// Only the usual heights on this board can tell a mark in the middle from a small digit.
fn tallest_mark(guesses: &[Guess; 81]) -> f32 {
    /// Whatever else there is, a digit of this height is no mark.
    const SURELY_A_DIGIT: f32 = 0.36;
    let lone = guesses.iter().filter(|it| it.has_lone_digit());
    if handwriting::is_present(guesses) {
        // A hand's digits may be far smaller than the print, and its notes are of any size.
        let written = median(lone.clone().filter(|it| it.is_written()).map(|it| it.height));
        let small = quantile(lone.map(|it| it.height), 0.25);
        return written.into_iter().chain(small).map(|it| 0.7 * it).fold(SURELY_A_DIGIT, f32::min);
    }
    let lone = lone.map(|it| it.height);
    let tall = quantile(lone.clone(), 0.8).unwrap_or(0.0);
    let digit = median(lone.clone().filter(|&height| height > 0.7 * tall));
    // A board with hardly a digit may be all candidates.
    let digit = digit.filter(|&height| lone.clone().count() >= 8 || height > 0.3).unwrap_or(0.5);
    let marked = guesses.iter().filter(|it| marks::has_clear_mark(it)).map(|it| it.height);
    let mark = if marked.clone().count() >= 3 { median(marked.clone()) } else { None };
    let mark = mark.unwrap_or(0.45 * digit).min(0.9 * digit);
    let tallest = (mark * digit).sqrt().min(SURELY_A_DIGIT);
    // Nobody has a board full of single marks, so those are the digits of a small, neat hand.
    let small = lone.filter(|&height| height < tallest);
    match median(small.clone()) {
        Some(height) if small.count() >= 8 + 2 * marked.count() => 0.7 * height,
        _ => tallest,
    }
}

fn readings(chances: &Chances) -> impl Iterator<Item = (Option<Digit>, f32)> + '_ {
    (0..).map(Digit::new).zip(chances.iter().copied())
}

fn likeliest(chances: &Chances) -> (Option<Digit>, f32) {
    readings(chances).max_by(|a, b| a.1.total_cmp(&b.1)).unwrap_or_default()
}

/// Whether there are some digits, most of them clear and at peace with the rules.
pub fn are_plausible(guesses: &[Guess; 81], judge: &Judge) -> bool {
    let fits = |digit: &Digit| judge.board.rules().digits().contains(*digit);
    let best = guesses.each_ref().map(|guess| likeliest(&guess.lone));
    let all = best.iter().filter(|(digit, _)| digit.is_some()).count();
    let best = best.map(|(digit, chance)| (digit.filter(fits), chance));
    let clear = best.iter().filter(|(digit, chance)| digit.is_some() && *chance > 0.8).count();
    let clashing = judge.with_givens(&best.map(|(digit, _)| digit)).clashes();
    clear >= 4 && 2 * clear >= all && 3 * clashing.len() <= 2 * all
}

pub struct Settled {
    pub values: Values,
    /// The cells that are worth a second look.
    pub doubtful: CellSet,
    pub solutions: Solutions,
}

/// Chooses the likeliest reading of the whole board, given what the rules make of each.
pub fn settle(chances: &[Chances; 81], judge: &mut Judge) -> Settled {
    let sureness = chances.each_ref().map(|it| likeliest(it).1);
    let choices: [_; 81] = from_fn(|cell| {
        let least = if sureness[cell] < CLEAR { UNLIKELY } else { 1.0 };
        Choices::among(readings(&chances[cell]), least)
    });
    let mut best =
        Settled { values: [None; 81], doubtful: CellSet::EMPTY, solutions: Solutions::Several };
    let mut best_odds = 0.0;
    for reading in combinations(&choices) {
        if reading.odds <= best_odds {
            break;
        }
        let values = from_fn(|cell| reading.chosen[cell]);
        let solutions = judge.count(&values);
        let belief = match solutions {
            Solutions::One => 1.0,
            Solutions::Several => ODDS_OF_SEVERAL,
            Solutions::None => ODDS_OF_NONE,
        };
        if reading.odds * belief > best_odds {
            best_odds = reading.odds * belief;
            best = Settled { values, solutions, ..best };
        }
    }
    best.doubtful = CellSet::ALL.filter(|cell| {
        let digit = best.values[cell.index()];
        let is_borne_out = digit.is_some() && best.solutions == Solutions::One;
        choices[cell.index()].chance_of(digit) < if is_borne_out { BORNE_OUT } else { CLEAR }
    });
    // The fault may be the player's, so the digits stay, and the likeliest misreads are pointed out.
    let clashes = judge.with_givens(&best.values).clashes();
    best.doubtful |= clashes;
    if best.solutions != Solutions::One && clashes.is_empty() {
        let mut suspects =
            Vec::from_iter(Cell::all().filter(|cell| sureness[cell.index()] < 0.998));
        suspects.sort_by(|a, b| sureness[a.index()].total_cmp(&sureness[b.index()]));
        best.doubtful |= suspects.into_iter().take(3).collect::<CellSet>();
    }
    best
}

/// A cell that the player may have written in. `solution` is that of the givens, if they have one.
pub fn written(cell: Cell, chances: &Chances, solution: Option<&CandidateSet>) -> CellReading {
    let (seen, sureness) = likeliest(chances);
    let Some(right) = solution.and_then(|solution| solution.at(cell).single()) else {
        return CellReading {
            digit: seen,
            is_doubtful: sureness < CLEARLY_WRITTEN,
            ..CellReading::default()
        };
    };
    let chance_of_right = chances[usize::from(right.value())];
    // A player writes the right digit far more often than any one wrong one.
    let digit = if seen.is_none() || sureness >= CLEARLY_WRITTEN {
        seen
    } else if chance_of_right >= UNLIKELY && chance_of_right > chances[0] {
        Some(right)
    } else if chances[0] > 0.15 * sureness {
        None
    } else {
        seen
    };
    // A wrong digit is a mistake or a misreading, and only the player can say which.
    let is_doubtful = match seen {
        None => sureness < CLEAR,
        Some(seen) => seen != right || chances[0] > 1.0 - CLEAR,
    };
    CellReading { digit, is_doubtful, ..CellReading::default() }
}
