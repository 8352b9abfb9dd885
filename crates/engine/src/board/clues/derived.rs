//! A sum that follows from adding and subtracting houses and clues, as in the rule of 45.

use std::fmt;

use super::{ClueId, Sum};
use crate::board::{CellSet, House, HouseSet, Rules};

/// Far more than any sum of ours has. It keeps a made-up one from overflowing.
const MAX_ADDENDS: usize = 200;

/// Cells whose total the rules give. It prints as `r1` or `#3`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Addend {
    House(House),
    Clue(ClueId),
}

impl Addend {
    /// Its cells and their total, if the rules have it.
    pub fn cells_and_total(self, rules: &Rules) -> Option<(CellSet, u32)> {
        match self {
            Self::House(house) if rules.houses().contains(house) => {
                Some((house.cells(rules), rules.size().house_total()))
            }
            Self::House(_) => None,
            Self::Clue(id) => rules.clue(id).and_then(|clue| Some((clue.cells(), clue.total()?))),
        }
    }

    fn parse(text: &str) -> Option<Self> {
        match text.strip_prefix('#') {
            Some(number) => Some(Self::Clue(ClueId(number.parse().ok()?))),
            None => House::from_code(text).map(Self::House),
        }
    }
}

/// It holds no cell and no total, so that there is nothing in it to take on trust.
/// It prints as `+r1 +r2 -#3 -#5`.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct DerivedSum {
    pub added: Vec<Addend>,
    pub subtracted: Vec<Addend>,
}

impl DerivedSum {
    /// These houses less these clues.
    pub fn of(houses: HouseSet, clues: impl IntoIterator<Item = ClueId>) -> Self {
        Self {
            added: houses.iter().map(Addend::House).collect(),
            subtracted: clues.into_iter().map(Addend::Clue).collect(),
        }
    }

    fn addends(&self) -> impl Iterator<Item = (Addend, i32)> {
        let added = self.added.iter().map(|&addend| (addend, 1));
        added.chain(self.subtracted.iter().map(|&addend| (addend, -1)))
    }

    pub fn houses(&self) -> HouseSet {
        let house =
            |(addend, _)| if let Addend::House(house) = addend { Some(house) } else { None };
        self.addends().filter_map(house).collect()
    }

    pub fn clues(&self) -> impl Iterator<Item = ClueId> {
        self.addends().filter_map(|it| if let (Addend::Clue(id), _) = it { Some(id) } else { None })
    }

    /// The cells that do not cancel, and their total. `None` if the rules lack an addend.
    pub fn work_out(&self, rules: &Rules) -> Option<Sum> {
        if self.addends().count() > MAX_ADDENDS {
            return None;
        }
        let mut weights = [0; 81];
        let mut total = 0;
        for (addend, sign) in self.addends() {
            let (cells, own) = addend.cells_and_total(rules)?;
            cells.iter().for_each(|cell| weights[cell.index()] += sign);
            total += sign * own as i32;
        }
        Some(Sum::of_weights(&weights, total, rules))
    }

    pub(super) fn parse(text: &str) -> Option<Self> {
        let mut sum = Self::default();
        for word in text.split(' ') {
            match word.split_at_checked(1)? {
                ("+", addend) => sum.added.push(Addend::parse(addend)?),
                ("-", addend) => sum.subtracted.push(Addend::parse(addend)?),
                _ => return None,
            }
        }
        Some(sum)
    }
}

impl fmt::Display for DerivedSum {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let word = |(addend, sign): (Addend, i32)| {
            let sign = if sign > 0 { '+' } else { '-' };
            match addend {
                Addend::House(house) => format!("{sign}{}", house.code()),
                Addend::Clue(id) => format!("{sign}#{}", id.0),
            }
        };
        f.write_str(&Vec::from_iter(self.addends().map(word)).join(" "))
    }
}
