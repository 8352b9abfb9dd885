//! The strong links of a position, worked out once for all the finders that use them.

use crate::board::{Candidate, Cell, CellSet, Digit, House, Position};

/// The only two places for a digit in a house.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ConjugatePair {
    pub house: House,
    pub cells: [Cell; 2],
}

pub struct Links {
    /// The cells with exactly two candidates.
    pub bivalue: CellSet,
    /// The pairs of all digits, sorted by digit.
    pairs: Vec<ConjugatePair>,
    /// Where each digit's pairs begin, and where the last ones end.
    starts: [usize; 10],
}

impl Links {
    pub fn new(position: &Position) -> Self {
        let mut pairs = Vec::with_capacity(9 * 27);
        let mut starts = [0; 10];
        for digit in Digit::all() {
            let places = |house| position.places_in(digit, house);
            let houses = position.rules().houses().filter(|house| places(house).len() == 2).iter();
            pairs.extend(
                houses.filter_map(|house| {
                    Some(ConjugatePair { house, cells: places(house).pair()? })
                }),
            );
            starts[digit.index() + 1] = pairs.len();
        }
        Self { bivalue: position.bivalue_cells(), pairs, starts }
    }

    /// Rows, then columns, then boxes. Two cells that pair up in a line and a box come twice.
    pub fn pairs(&self, digit: Digit) -> &[ConjugatePair] {
        &self.pairs[self.starts[digit.index()]..self.starts[digit.index() + 1]]
    }
}

/// The cells that form a conjugate pair with a candidate.
pub fn partners(position: &Position, Candidate { cell, digit }: Candidate) -> CellSet {
    let others =
        cell.houses(position.rules()).map(|house| position.places_in(digit, house).without(cell));
    others.into_iter().map(|it| if it.has_several() { CellSet::EMPTY } else { it }).collect()
}

/// A house in which these two cells are the digit's only places, a line before a box.
pub fn conjugate_house(position: &Position, digit: Digit, a: Cell, b: Cell) -> Option<House> {
    let pair = CellSet::of(a).with(b);
    pair.shared_houses(position.rules())
        .iter()
        .find(|&house| position.places_in(digit, house) == pair)
}
