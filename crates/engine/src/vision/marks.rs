//! Decides the pencil marks. Each is read by its shape. Where this board turns out to keep every
//! digit in a place of its own, that place settles a mark that is faint, odd or drawn over.

use super::CellReading;
use super::homes::Homes;
use super::model::{Guess, MAP};
use crate::board::{CandidateSet, Cell, CellSet, Digit, Position};

// All of these are log odds.
pub const CLEAR: f32 = 1.5;
const DOUBTFUL: f32 = 0.5;
const AT_HOME: f32 = 3.0;
/// For each squared step from home.
const FALL: f32 = 2.5;
/// For the shape of another digit there.
const STRANGER: f32 = 1.0;
/// For a digit that a large one in the same row, column or box has taken.
const TAKEN: f32 = -2.0;
/// On a board with hardly any marks, a faint one is likelier to be dirt.
const UNMARKED_BOARD: f32 = -2.0;

/// From the map's top left corner: the part that a cage's sum surely takes up, and the part that it may.
const SUM: MapPlace = [6.0, 4.0];
const LARGE_SUM: MapPlace = [7.0, 5.5];

/// Column and row on the model's map.
pub type MapPlace = [f32; 2];

fn place(at: usize) -> MapPlace {
    [(at % MAP) as f32, (at / MAP) as f32]
}

pub fn distance(a: MapPlace, b: MapPlace) -> f32 {
    (a[0] - b[0]).abs().max((a[1] - b[1]).abs())
}

pub fn has_clear_mark(guess: &Guess) -> bool {
    !guess.has_lone_digit() && guess.marks.as_flattened().iter().any(|&odds| odds > CLEAR)
}

/// Whether two clear marks stand side by side.
pub fn has_two(guess: &Guess) -> bool {
    let clear = (0..9).map(|digit| peak(guess, digit, |_| 0.0)).filter(|&(_, odds)| odds > CLEAR);
    let columns = clear.map(|([x, _], _)| x);
    columns.clone().fold(0.0, f32::max) - columns.fold(f32::MAX, f32::min) >= 2.0
}

/// Where a digit is likeliest in a cell, and its odds there. `bias` adds to the odds of a place.
pub fn peak(guess: &Guess, digit: usize, bias: impl Fn(MapPlace) -> f32) -> (MapPlace, f32) {
    let odds =
        guess.marks.iter().enumerate().map(|(at, odds)| (place(at), odds[digit] + bias(place(at))));
    odds.max_by(|a, b| a.1.total_cmp(&b.1)).unwrap_or_default()
}

/// `filled` has the large digits, and `sums` are the cells with a cage's sum in their corner.
pub fn read(
    guesses: &[Guess; 81],
    filled: &Position,
    sums: CellSet,
    cells: &mut [CellReading; 81],
) {
    let homes = Homes::of(guesses);
    let is_unmarked = guesses.iter().filter(|guess| has_clear_mark(guess)).count() < 2;
    for cell in filled.open().filter(|cell| cells[cell.index()].marks.is_empty()) {
        let guess = &guesses[cell.index()];
        let cage = filled
            .rules()
            .setup()
            .cages()
            .find(|it| sums.contains(cell) && it.cells.contains(cell));
        let sum = cage.and_then(|cage| cage.sum).map(|sum| sum.to_string());
        let peaks = Vec::from_iter(filled.rules().digits().iter().map(|digit| {
            let [right, bottom] = match &sum {
                Some(sum) if sum.contains(digit.to_char()) => LARGE_SUM,
                Some(_) => SUM,
                None => [0.0; 2],
            };
            let hidden = |[x, y]: MapPlace| if x < right && y < bottom { f32::MIN } else { 0.0 };
            let (place, odds) = match &homes {
                Some(homes) => at_home(guess, digit, homes, hidden),
                None => peak(guess, digit.index(), hidden),
            };
            let is_taken = !filled.has(cell.with(digit));
            (
                digit,
                place,
                odds + TAKEN * f32::from(is_taken) + UNMARKED_BOARD * f32::from(is_unmarked),
            )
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

/// A shape at a digit's home is that digit, even if it looks more like another.
fn at_home(
    guess: &Guess,
    digit: Digit,
    homes: &Homes,
    bias: impl Fn(MapPlace) -> f32,
) -> (MapPlace, f32) {
    let bias = |place| bias(place) - FALL * homes.distance(digit, place).powi(2);
    let as_any = (0..9).map(|other| {
        let (place, odds) = peak(guess, other, bias);
        (place, odds + if other == digit.index() { AT_HOME } else { STRANGER })
    });
    as_any.max_by(|a, b| a.1.total_cmp(&b.1)).unwrap_or_default()
}

/// Where nearly all marks keep a rule, those that break it may well be misread. The rules are that
/// no mark repeats a large digit that it sees, and that a cell's marks include its true digit.
pub fn question(filled: &Position, solution: Option<&CandidateSet>, cells: &mut [CellReading; 81]) {
    let marks = cells.map(|cell| cell.marks);
    let marked = filled.open().filter(|cell| !marks[cell.index()].is_empty());
    let is_stale = |cell: Cell| !marks[cell.index()].is_subset(filled.digits(cell));
    let lacks_truth =
        |cell: Cell| solution.is_some_and(|it| !it.at(cell).is_subset(marks[cell.index()]));
    for breaking in [marked.filter(is_stale), filled.open().filter(lacks_truth)] {
        if 4 * breaking.len() <= marked.len() {
            for cell in breaking {
                cells[cell.index()].is_doubtful = true;
            }
        }
    }
}
