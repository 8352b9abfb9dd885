//! The strong links of a position, worked out once for all the finders that use them.

use std::cell::OnceCell;

use super::one_digit::templates;
use crate::board::{Cell, CellSet, Digit, House, Position};

/// The only two places for a digit in a house.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ConjugatePair {
    pub house: House,
    pub cells: [Cell; 2],
}

pub struct Links {
    /// The cells with exactly two candidates.
    pub bivalue: CellSet,
    pairs: [Vec<ConjugatePair>; 9],
    partners: Vec<CellSet>,
    stranded: [OnceCell<CellSet>; 9],
}

impl Links {
    pub fn new(position: &Position) -> Self {
        let mut pairs: [Vec<ConjugatePair>; 9] = Default::default();
        let mut partners = vec![CellSet::EMPTY; 729];
        for digit in Digit::all() {
            for house in House::all() {
                let Some([a, b]) = position.places_in(digit, house).pair() else { continue };
                pairs[digit.index()].push(ConjugatePair { house, cells: [a, b] });
                partners[a.with(digit).index()].insert(b);
                partners[b.with(digit).index()].insert(a);
            }
        }
        Self { bivalue: position.bivalue_cells(), pairs, partners, stranded: Default::default() }
    }

    /// Rows, then columns, then boxes. Two cells that pair up in a line and a box come twice.
    pub fn pairs(&self, digit: Digit) -> &[ConjugatePair] {
        &self.pairs[digit.index()]
    }

    /// The cells that form a conjugate pair with this one.
    pub fn partners(&self, cell: Cell, digit: Digit) -> CellSet {
        self.partners[cell.with(digit).index()]
    }

    /// The digit's places that lie in none of its templates. No argument about this digit alone
    /// can remove any other, so one-digit finders need look no further.
    pub fn stranded(&self, position: &Position, digit: Digit) -> CellSet {
        *self.stranded[digit.index()].get_or_init(|| templates::stranded(position, digit))
    }
}

/// A house in which these two cells are the digit's only places, a line before a box.
pub fn conjugate_house(position: &Position, digit: Digit, a: Cell, b: Cell) -> Option<House> {
    let pair = CellSet::of(a).with(b);
    pair.shared_houses().iter().find(|&house| position.places_in(digit, house) == pair)
}
