//! Decides the pencil marks. Each is read by its shape. Where this board turns out to keep every
//! digit in a place of its own, that place helps with a mark that is faint or drawn over.

use std::array::from_fn;

use super::model::{Guess, MAP};
use super::{CellReading, median};
use crate::board::{CLASSIC, Cell, Digit, DigitSet};

// All of these are log odds.
const CLEAR: f32 = 1.5;
const DOUBTFUL: f32 = 0.5;
const AT_HOME: f32 = 3.0;
/// For each squared step from home.
const FALL: f32 = 2.5;
const AWAY_FROM_HOME: f32 = -4.0;
/// For a digit that a large one in the same row, column or box has taken.
const TAKEN: f32 = -2.0;
/// On a board with hardly any marks, a faint one is likelier to be dirt.
const UNMARKED_BOARD: f32 = -2.0;

/// Column and row on the model's map.
type MapPlace = [f32; 2];

fn place(at: usize) -> MapPlace {
    [(at % MAP) as f32, (at / MAP) as f32]
}

fn distance(a: MapPlace, b: MapPlace) -> f32 {
    (a[0] - b[0]).abs().max((a[1] - b[1]).abs())
}

pub fn has_clear_mark(guess: &Guess) -> bool {
    !guess.has_lone_digit() && guess.marks.as_flattened().iter().any(|&odds| odds > CLEAR)
}

/// Where a digit is likeliest in a cell, and its odds there. `bias` adds to the odds of a place.
fn peak(guess: &Guess, digit: usize, bias: impl Fn(MapPlace) -> f32) -> (MapPlace, f32) {
    let odds =
        guess.marks.iter().enumerate().map(|(at, odds)| (place(at), odds[digit] + bias(place(at))));
    odds.max_by(|a, b| a.1.total_cmp(&b.1)).unwrap_or_default()
}

/// The place of each digit that has been seen, if the board keeps to such places.
fn homes(open: &[&Guess]) -> Option<[Option<MapPlace>; 9]> {
    let seen: [Vec<MapPlace>; 9] = from_fn(|digit| {
        let peaks = open.iter().map(|guess| peak(guess, digit, |_| 0.0));
        peaks.filter(|&(_, odds)| odds > CLEAR).map(|(place, _)| place).collect()
    });
    let homes = seen.each_ref().map(|places| {
        if places.len() < 2 {
            return None;
        }
        let middle = |axis: usize| median(places.iter().map(|place| place[axis]));
        let middle = [middle(0)?, middle(1)?];
        // A home may lie between two places of the map.
        let near = Vec::from_iter(places.iter().filter(|&&it| distance(it, middle) <= 1.0));
        let mean = |axis: usize| near.iter().map(|it| it[axis]).sum::<f32>() / near.len() as f32;
        (!near.is_empty()).then(|| [mean(0), mean(1)])
    });
    let total: usize = seen.iter().map(Vec::len).sum();
    let at_home = (seen.iter().zip(homes))
        .flat_map(|(places, home)| places.iter().filter_map(move |&it| Some(distance(it, home?))))
        .filter(|&distance| distance <= 1.3);
    let known = Vec::from_iter(homes.into_iter().flatten());
    let are_apart = (0..known.len()).all(|a| (0..a).all(|b| distance(known[a], known[b]) >= 2.0));
    (total >= 15 && are_apart && at_home.count() * 10 >= total * 9).then_some(homes)
}

pub fn read(guesses: &[Guess; 81], cells: &mut [CellReading; 81]) {
    let is_open =
        |cell: &Cell| cells[cell.index()].digit.is_none() && cells[cell.index()].marks.is_empty();
    let open = Vec::from_iter(Cell::all().filter(is_open));
    let homes = homes(&Vec::from_iter(open.iter().map(|cell| &guesses[cell.index()])));
    let is_unmarked = guesses.iter().filter(|guess| has_clear_mark(guess)).count() < 2;
    for cell in open {
        let taken: DigitSet =
            cell.peers(&CLASSIC).iter().filter_map(|it| cells[it.index()].digit).collect();
        let peaks = Vec::from_iter(Digit::all().enumerate().map(|(index, digit)| {
            let bias = |place| match homes.and_then(|homes| homes[index]) {
                Some(home) => (AT_HOME - FALL * distance(place, home).powi(2)).max(AWAY_FROM_HOME),
                None => 0.0,
            };
            let (place, odds) = peak(&guesses[cell.index()], index, bias);
            let prior =
                TAKEN * f32::from(taken.contains(digit)) + UNMARKED_BOARD * f32::from(is_unmarked);
            (digit, place, odds + prior)
        }));
        let reading = &mut cells[cell.index()];
        for &(digit, place, odds) in &peaks {
            // One shape is one mark, however many digits it resembles.
            let is_outdone = odds < CLEAR
                && peaks.iter().any(|&(_, rival_place, rival_odds)| {
                    rival_odds > odds && distance(rival_place, place) < 1.0
                });
            // A shape that outdoes its rivals is some mark, even if it is no clear one.
            let odds = odds + if homes.is_none() { 1.0 } else { 0.0 };
            if odds > 0.0 && !is_outdone {
                reading.marks.insert(digit);
            }
            reading.is_doubtful |= odds.abs() < DOUBTFUL && !is_outdone;
        }
    }
}
