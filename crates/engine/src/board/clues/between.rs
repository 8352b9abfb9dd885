//! Narrowing a between line.

use super::sum::groups_in_sight;
use super::{Narrowed, Possible};
use crate::board::{Cell, CellSet, Digit, DigitSet, Rules};

#[derive(Clone, Debug, PartialEq)]
pub struct Between {
    pub ends: [Cell; 2],
    /// The inner cells, in groups that all see each other.
    pub groups: Vec<CellSet>,
}

impl Between {
    /// `None` if it has no inner cell, and so says nothing.
    pub(super) fn new(path: &[Cell], rules: &Rules) -> Option<Self> {
        let &[first, ref inner @ .., last] = path else { return None };
        let groups = groups_in_sight(inner.iter().copied().collect(), rules);
        (!groups.is_empty()).then_some(Self { ends: [first, last], groups })
    }

    pub fn inner(&self) -> CellSet {
        self.groups.iter().copied().collect()
    }

    pub(super) fn cells(&self) -> CellSet {
        self.inner() | self.ends.into_iter().collect()
    }

    /// Whether the inner cells can be filled from between these two digits.
    pub fn has_room(&self, a: Digit, b: Digit, possible: &Possible) -> bool {
        let room = DigitSet::between(a, b);
        self.groups.iter().all(|&group| {
            group.iter().all(|cell| possible[cell].intersects(room))
                && (possible.digits_in(group) & room).len() >= group.len()
        })
    }

    pub(super) fn narrow(&self, possible: &mut Possible) -> Narrowed {
        let [first, last] = self.ends;
        let [mut firsts, mut lasts, mut inner] = [DigitSet::EMPTY; 3];
        for a in possible[first] {
            for b in possible[last].filter(|b| self.has_room(a, b, possible)) {
                firsts.insert(a);
                lasts.insert(b);
                inner |= DigitSet::between(a, b);
            }
        }
        possible.keep(first, firsts)?;
        possible.keep(last, lasts)?;
        self.inner().iter().try_for_each(|cell| possible.keep(cell, inner))?;
        Ok(DigitSet::EMPTY)
    }
}
