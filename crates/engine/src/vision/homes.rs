//! The place that each digit's mark keeps to, on a board that has such places.

use std::array::from_fn;

use super::marks::{CLEAR, MapPlace, distance, peak};
use super::median;
use super::model::{Guess, MAP};
use crate::board::{Digit, DigitSet};

/// The column and the row of each digit: as on a phone, with 789 on top, and down the columns.
const LAYOUTS: [fn(usize) -> [usize; 2]; 3] = [
    |digit| [digit % 3, digit / 3],
    |digit| [digit % 3, 2 - digit / 3],
    |digit| [digit / 3, digit % 3],
];
/// Fewer marks than this may agree with a layout by chance.
const FEWEST_MARKS: usize = 15;

pub struct Homes([MapPlace; 9]);

impl Homes {
    /// One digit in an odd typeface may be misread all over the board, so only most need agree.
    pub fn of(guesses: &[Guess; 81]) -> Option<Self> {
        let open = guesses.iter().filter(|guess| !guess.has_lone_digit());
        let peaks =
            open.flat_map(|guess| (0..9).map(move |digit| (digit, peak(guess, digit, |_| 0.0))));
        let seen = Vec::from_iter(
            peaks.filter(|(_, (_, odds))| *odds > CLEAR).map(|(digit, (place, _))| (digit, place)),
        );
        let third = |along: f32| ((along + 0.5) * 3.0) as usize / MAP;
        LAYOUTS.into_iter().find_map(|slot| {
            let agreeing = seen.iter().filter(|(digit, place)| place.map(third) == slot(*digit));
            if seen.len() < FEWEST_MARKS || 4 * agreeing.clone().count() < 3 * seen.len() {
                return None;
            }
            // A home may lie between two places of the map.
            let line = |axis: usize, line: usize| {
                let places =
                    agreeing.clone().map(|(_, place)| place[axis]).filter(|&it| third(it) == line);
                let middle = median(places.clone()).unwrap_or(1.8 + 3.7 * line as f32);
                let near = places.filter(|it| (it - middle).abs() <= 1.0).chain([middle]);
                near.clone().sum::<f32>() / near.count() as f32
            };
            Some(Self(from_fn(|digit| from_fn(|axis| line(axis, slot(digit)[axis])))))
        })
    }

    pub fn distance(&self, digit: Digit, place: MapPlace) -> f32 {
        distance(self.0[digit.index()], place)
    }

    /// The digits whose mark stands in the middle of a cell.
    pub fn central_digits(&self) -> DigitSet {
        DigitSet::ALL.filter(|digit| self.distance(digit, [(MAP - 1) as f32 / 2.0; 2]) < 2.0)
    }
}
