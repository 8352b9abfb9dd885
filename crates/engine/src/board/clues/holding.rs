//! Narrowing a quadruple.

use super::{Narrowed, Possible};
use crate::board::{CellSet, Digit, DigitSet};

/// The cells hold each of the digits, as often as it is listed.
#[derive(Clone, Debug, PartialEq)]
pub struct Holding {
    pub cells: CellSet,
    pub digits: Vec<Digit>,
}

impl Holding {
    pub(super) fn narrow(&self, possible: &mut Possible) -> Narrowed {
        let mut used = Possible([DigitSet::EMPTY; 81]);
        deal(&self.digits, self.cells, possible, &mut used);
        self.cells.iter().try_for_each(|cell| possible.keep(cell, used[cell]))?;
        Ok(self.digits.iter().copied().collect())
    }
}

/// Tries each way to give the digits a free cell each, and notes what the cells then hold. Tells
/// whether there is one.
fn deal(digits: &[Digit], free: CellSet, possible: &Possible, used: &mut Possible) -> bool {
    let Some((&digit, rest)) = digits.split_first() else {
        free.iter().for_each(|cell| used[cell] = possible[cell]);
        return true;
    };
    let places =
        possible.places(digit, free).filter(|it| deal(rest, free.without(it), possible, used));
    places.iter().for_each(|cell| used[cell].insert(digit));
    !places.is_empty()
}
