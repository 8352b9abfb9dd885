//! The one table of pairs that serves dots, whispers, thermometers and palindromes.

use super::{Narrowed, NoFilling, Possible};
use crate::board::{Cell, Digit, DigitSet, Rules};

/// Two cells, and which digits they may hold together.
#[derive(Clone, Debug, PartialEq)]
pub struct Partners {
    pub cells: [Cell; 2],
    /// For each cell and each of its digits, the digits that the other may then hold.
    tables: [[DigitSet; 9]; 2],
}

impl Partners {
    pub fn new(cells: [Cell; 2], fit: &dyn Fn(Digit, Digit) -> bool, rules: &Rules) -> Self {
        let must_differ = cells[0].sees(cells[1], rules);
        let mut tables = [[DigitSet::EMPTY; 9]; 2];
        for first in rules.digits() {
            for second in
                rules.digits().filter(|it| fit(first, it) && !(must_differ && it == first))
            {
                tables[0][first.index()].insert(second);
                tables[1][second.index()].insert(first);
            }
        }
        Self { cells, tables }
    }

    /// What the other cell may hold, if the one on this side has one of these digits.
    #[inline]
    pub fn across(&self, side: usize, digits: DigitSet) -> DigitSet {
        digits.iter().map(|digit| self.tables[side][digit.index()]).collect()
    }

    /// Whether no digit of one cell has a partner in the other.
    pub fn fails(&self, possible: &Possible) -> bool {
        !self.across(0, possible[self.cells[0]]).intersects(possible[self.cells[1]])
    }

    /// Tells whether either cell has lost a digit.
    fn narrow(&self, possible: &mut Possible) -> Result<bool, NoFilling> {
        let [first, second] = self.cells;
        let before = [possible[first], possible[second]];
        possible.keep(second, self.across(0, possible[first]))?;
        possible.keep(first, self.across(1, possible[second]))?;
        Ok(before != [possible[first], possible[second]])
    }

    /// The digits that each of its fillings has.
    fn required(&self, possible: &Possible) -> DigitSet {
        let [first, second] = self.cells.map(|cell| possible[cell]);
        let sure_with = |digit: Digit| {
            let partners = self.tables[0][digit.index()] & second;
            if partners.has_several() { digit.into() } else { partners.with(digit) }
        };
        let of_second = if second.has_several() { DigitSet::EMPTY } else { second };
        first.iter().fold(DigitSet::ALL, |all, digit| all & sure_with(digit)) | of_second
    }

    /// Goes along the pairs and back, until nothing changes.
    pub(super) fn narrow_all(pairs: &[Self], possible: &mut Possible) -> Narrowed {
        let mut has_changed = true;
        while std::mem::take(&mut has_changed) {
            for pair in pairs {
                pair.narrow(possible)?;
            }
            for pair in pairs.iter().rev().skip(1) {
                has_changed |= pair.narrow(possible)?;
            }
        }
        Ok(pairs.iter().map(|pair| pair.required(possible)).collect())
    }
}
