//! A sum that follows from adding and subtracting houses and clues, as in the rule of 45.

use std::fmt;

use super::{Clue, ClueId, ClueKind, Sum};
use crate::board::{Cell, CellSet, House, HouseSet, Rules};

/// Far more than any sum of ours has. It keeps a made-up one from overflowing.
const MAX_ADDENDS: usize = 200;

/// How often each cell counts, and what they then add to.
pub type Equation = ([i32; 81], i32);

fn counting(cells: impl IntoIterator<Item = (Cell, i32)>, total: u32) -> Equation {
    let mut weights = [0; 81];
    for (cell, weight) in cells {
        weights[cell.index()] += weight;
    }
    (weights, total as i32)
}

fn each(cells: &[Cell], weight: i32) -> impl Iterator<Item = (Cell, i32)> {
    cells.iter().map(move |&cell| (cell, weight))
}

impl Clue {
    /// What it says as one sum. An arrow says that its shaft less its circle is 0.
    pub(super) fn equation(&self) -> Option<Equation> {
        if self.kind() != ClueKind::Arrow {
            return Some(counting(each(self.path(), 1), self.total()?));
        }
        let circle = self.circle().iter().rev().copied().zip([-1, -10, -100]);
        Some(counting(each(self.path(), 1).chain(circle), 0))
    }
}

/// Something that the rules say as a sum. It prints as `r1`, `#3` or `#3/0/2`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Addend {
    House(House),
    Clue(ClueId),
    /// One segment of a region sum line less another, each by its place from 0.
    Segments(ClueId, [u8; 2]),
}

impl Addend {
    /// Every sum that the clues say.
    pub(super) fn of_clues(rules: &Rules) -> Vec<Self> {
        let mut addends = Vec::new();
        for (id, clue) in rules.clues() {
            addends.extend(clue.equation().map(|_| Self::Clue(id)));
            let count =
                if clue.kind() == ClueKind::RegionSum { clue.parts().len() as u8 } else { 0 };
            let pairs = (0..count).flat_map(|last| (0..last).map(move |first| [first, last]));
            addends.extend(pairs.map(|places| Self::Segments(id, places)));
        }
        addends
    }

    /// `None` if the rules lack it.
    pub fn equation(self, rules: &Rules) -> Option<Equation> {
        match self {
            Self::House(house) => rules.houses().contains(house).then(|| {
                counting(
                    house.cells(rules).iter().map(|cell| (cell, 1)),
                    rules.size().house_total(),
                )
            }),
            Self::Clue(id) => rules.clue(id)?.equation(),
            Self::Segments(id, places) => {
                let line = rules.clue(id).filter(|clue| clue.kind() == ClueKind::RegionSum)?;
                let [first, last] = places.map(|place| line.parts().get(usize::from(place)));
                Some(counting(each(first?, 1).chain(each(last?, -1)), 0))
            }
        }
    }

    /// The cells that it adds, and those that it takes away.
    pub(super) fn sides(self, rules: &Rules) -> [CellSet; 2] {
        let (weights, _) = self.equation(rules).unwrap_or(([0; 81], 0));
        [1, -1].map(|sign| rules.cells().filter(|cell| weights[cell.index()].signum() == sign))
    }

    /// What its cells add to, if it is a plain sum such as a house or a cage.
    pub fn total(self, rules: &Rules) -> Option<u32> {
        match self {
            Self::House(_) => Some(rules.size().house_total()),
            Self::Clue(id) => rules.clue(id)?.total(),
            Self::Segments(..) => None,
        }
    }

    pub fn clue(self) -> Option<ClueId> {
        match self {
            Self::House(_) => None,
            Self::Clue(id) | Self::Segments(id, _) => Some(id),
        }
    }

    fn parse(text: &str) -> Option<Self> {
        match Vec::from_iter(text.splitn(3, '/'))[..] {
            [id, a, b] => {
                Some(Self::Segments(ClueId::parse(id)?, [a.parse().ok()?, b.parse().ok()?]))
            }
            _ => ClueId::parse(text)
                .map(Self::Clue)
                .or_else(|| House::from_code(text).map(Self::House)),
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

    /// Each with its sign.
    pub fn addends(&self) -> impl Iterator<Item = (Addend, i32)> {
        let added = self.added.iter().map(|&addend| (addend, 1));
        added.chain(self.subtracted.iter().map(|&addend| (addend, -1)))
    }

    pub fn houses(&self) -> HouseSet {
        let house =
            |(addend, _)| if let Addend::House(house) = addend { Some(house) } else { None };
        self.addends().filter_map(house).collect()
    }

    pub fn clues(&self) -> impl Iterator<Item = ClueId> {
        self.addends().filter_map(|(addend, _)| addend.clue())
    }

    /// The cells that do not cancel, and their total. `None` if the rules lack an addend.
    pub fn work_out(&self, rules: &Rules) -> Option<Sum> {
        if self.addends().count() > MAX_ADDENDS {
            return None;
        }
        let mut weights = [0; 81];
        let mut total = 0;
        for (addend, sign) in self.addends() {
            let (own_weights, own_total) = addend.equation(rules)?;
            for (weight, own) in weights.iter_mut().zip(own_weights) {
                *weight += sign * own;
            }
            total += sign * own_total;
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
                Addend::Clue(id) => format!("{sign}{id}"),
                Addend::Segments(id, [first, last]) => format!("{sign}{id}/{first}/{last}"),
            }
        };
        f.write_str(&Vec::from_iter(self.addends().map(word)).join(" "))
    }
}
