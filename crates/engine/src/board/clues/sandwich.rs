//! Narrowing a sandwich. Its crusts are the 1 and the highest digit.

use std::ops::RangeInclusive;

use super::{DigitSets, Fillings, Narrowed, NoFilling, Possible};
use crate::board::{Cell, CellSet, Digit, DigitSet, Size};

#[derive(Clone, Debug, PartialEq)]
pub struct Sandwich {
    pub path: Vec<Cell>,
    pub crusts: DigitSet,
    /// The other digits of the board.
    pub middle: DigitSet,
    /// The sets of those that have the sum.
    pub fillings: Vec<DigitSet>,
}

/// One pair of places for the crusts.
#[derive(Clone, Copy)]
pub struct Slices {
    pub crusts: [Cell; 2],
    pub inside: CellSet,
    pub outside: CellSet,
}

impl Sandwich {
    pub(super) fn new(path: &[Cell], sum: u32, size: Size) -> Self {
        let crusts = DigitSet::of(Digit::from_index(0)).with(size.highest());
        let middle = size.digits() - crusts;
        let mut fillings = DigitSets::adding_to(sum).listed();
        fillings.retain(|digits| digits.is_subset(middle));
        Self { path: path.to_vec(), crusts, middle, fillings }
    }

    /// How many cells can lie between the crusts.
    pub fn lengths(&self) -> RangeInclusive<usize> {
        let lengths = self.fillings.iter().map(|digits| digits.len());
        lengths.clone().min().unwrap_or(1)..=lengths.max().unwrap_or(0)
    }

    /// The places that can take the two crusts, and are rightly far apart.
    pub fn slicings(&self, possible: &Possible) -> Vec<Slices> {
        let all: CellSet = self.path.iter().copied().collect();
        let crusts_of = |cell: Cell| possible[cell] & self.crusts;
        let mut slicings = Vec::new();
        for stretch in self.lengths().flat_map(|length| self.path.windows(length + 2)) {
            let &[first, ref inner @ .., last] = stretch else { continue };
            let [a, b] = [first, last].map(crusts_of);
            if !a.is_empty() && !b.is_empty() && a | b == self.crusts {
                let inside: CellSet = inner.iter().copied().collect();
                let outside = (all - inside).without(first).without(last);
                slicings.push(Slices { crusts: [first, last], inside, outside });
            }
        }
        slicings
    }

    /// The digits that each cell can have with the crusts in these places, if there is a way.
    pub fn sliced(&self, slices: Slices, possible: &Possible) -> Result<Possible, NoFilling> {
        let mut left = *possible;
        (slices.inside | slices.outside)
            .iter()
            .try_for_each(|cell| left.keep(cell, self.middle))?;
        let [first, last] = slices.crusts;
        for [cell, other] in [[first, last], [last, first]] {
            let is_taken = !(left[other] & self.crusts).has_several();
            left.keep(cell, if is_taken { self.crusts - left[other] } else { self.crusts })?;
        }
        let [inside, outside] = [slices.inside, slices.outside].map(|it| Fillings::new(it, &left));
        let fitting = self.fillings.iter().copied().filter(|&digits| {
            inside.digit_sets().contains(digits)
                && outside.digit_sets().contains(self.middle - digits)
        });
        inside.narrow(fitting.clone().collect(), &mut left)?;
        outside.narrow(fitting.map(|digits| self.middle - digits).collect(), &mut left)?;
        Ok(left)
    }

    pub(super) fn narrow(&self, possible: &mut Possible) -> Narrowed {
        let mut used = [DigitSet::EMPTY; 9];
        for slices in self.slicings(possible) {
            let Ok(left) = self.sliced(slices, possible) else { continue };
            for (digits, &cell) in used.iter_mut().zip(&self.path) {
                *digits |= left[cell];
            }
        }
        self.path.iter().zip(used).try_for_each(|(&cell, digits)| possible.keep(cell, digits))?;
        Ok(DigitSet::EMPTY)
    }
}
