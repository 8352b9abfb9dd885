//! The ways to fill cells that all differ. They are kept as the sets of digits that they use, of
//! which there are 512, and never as fillings, of which there may be 362,880.

use std::ops::{BitAnd, BitOr, Sub};

use super::{Narrowed, NoFilling, Possible, Totals};
use crate::board::{Cell, CellSet, Digit, DigitSet};

const WORDS: usize = 8;
/// The digits that choose a set's bit within its word. The others choose the word.
const LOW_DIGITS: usize = 6;
/// For each low digit, the bits of a word whose sets have it.
const HAVING: [u64; LOW_DIGITS] = [
    0xaaaa_aaaa_aaaa_aaaa,
    0xcccc_cccc_cccc_cccc,
    0xf0f0_f0f0_f0f0_f0f0,
    0xff00_ff00_ff00_ff00,
    0xffff_0000_ffff_0000,
    0xffff_ffff_0000_0000,
];

/// A set of sets of digits, such as a cage's combinations.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct DigitSets([u64; WORDS]);

static ADDING_TO: [DigitSets; 46] = {
    let mut table = [DigitSets::EMPTY; 46];
    let mut bits = 0;
    while bits < 512 {
        let digits = DigitSet::from_bits(bits);
        table[digits.total() as usize].insert(digits);
        bits += 1;
    }
    table
};

impl DigitSets {
    pub const EMPTY: Self = Self([0; WORDS]);
    pub const ALL: Self = Self([u64::MAX; WORDS]);

    pub fn adding_to(total: u32) -> Self {
        ADDING_TO.get(total as usize).copied().unwrap_or_default()
    }

    pub fn adding_to_any(totals: Totals) -> Self {
        totals.iter().map(Self::adding_to).fold(Self::EMPTY, BitOr::bitor)
    }

    /// The runs of so many digits, such as 345.
    pub fn runs_of(length: usize) -> Self {
        let run = |first: usize| (first..first + length).map(Digit::from_index).collect();
        (0..10_usize.saturating_sub(length)).map(run).collect()
    }

    /// Every set that has this digit.
    pub fn having(digit: Digit) -> Self {
        Self::ALL.with_added(digit)
    }

    pub const fn insert(&mut self, digits: DigitSet) {
        self.0[digits.bits() as usize / 64] |= 1 << (digits.bits() % 64);
    }

    pub fn contains(self, digits: DigitSet) -> bool {
        self.0[usize::from(digits.bits()) / 64] >> (digits.bits() % 64) & 1 == 1
    }

    pub fn is_empty(self) -> bool {
        self.0.iter().fold(0, |all, word| all | word) == 0
    }

    pub fn iter(self) -> impl Iterator<Item = DigitSet> {
        self.0.into_iter().zip(0..).flat_map(|(mut word, index): (u64, u16)| {
            std::iter::from_fn(move || {
                let bit = (word != 0).then(|| word.trailing_zeros() as u16)?;
                word &= word - 1;
                Some(DigitSet::from_bits(64 * index + bit))
            })
        })
    }

    /// In the order that tables of combinations give: 159, 168, 249.
    pub fn listed(self) -> Vec<DigitSet> {
        let mut sets = Vec::from_iter(self.iter());
        sets.sort_by_key(|set| std::cmp::Reverse(set.bits().reverse_bits()));
        sets
    }

    /// The digits that every set has.
    pub fn common(self) -> DigitSet {
        self.iter().fold(DigitSet::ALL, BitAnd::bitand)
    }

    pub fn totals(self) -> Totals {
        self.iter().map(DigitSet::total).collect()
    }

    /// Each set that lacks the digit, with the digit put in.
    #[inline]
    fn with_added(self, digit: Digit) -> Self {
        Self(match digit.index().checked_sub(LOW_DIGITS) {
            None => self.0.map(|word| word << (1 << digit.index()) & HAVING[digit.index()]),
            Some(high) => std::array::from_fn(|index| {
                if index >> high & 1 == 1 { self.0[(index ^ 1 << high) % WORDS] } else { 0 }
            }),
        })
    }

    /// Each set that has the digit, with the digit taken out.
    #[inline]
    fn with_removed(self, digit: Digit) -> Self {
        Self(match digit.index().checked_sub(LOW_DIGITS) {
            None => self.0.map(|word| (word & HAVING[digit.index()]) >> (1 << digit.index())),
            Some(high) => std::array::from_fn(|index| {
                if index >> high & 1 == 0 { self.0[(index ^ 1 << high) % WORDS] } else { 0 }
            }),
        })
    }

    fn zip(self, other: Self, combine: impl Fn(u64, u64) -> u64) -> Self {
        Self(std::array::from_fn(|index| combine(self.0[index], other.0[index])))
    }
}

impl BitAnd for DigitSets {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        self.zip(other, |a, b| a & b)
    }
}

impl BitOr for DigitSets {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        self.zip(other, |a, b| a | b)
    }
}

impl Sub for DigitSets {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        self.zip(other, |a, b| a & !b)
    }
}

impl FromIterator<DigitSet> for DigitSets {
    fn from_iter<I: IntoIterator<Item = DigitSet>>(sets: I) -> Self {
        let mut all = Self::EMPTY;
        sets.into_iter().for_each(|digits| all.insert(digits));
        all
    }
}

/// All the ways to give some cells different digits.
pub struct Fillings {
    /// The cells that have a choice, each with the sets that the cells before it can use.
    choices: [(Cell, DigitSets); 9],
    count: usize,
    digit_sets: DigitSets,
}

impl Fillings {
    pub fn new(cells: CellSet, possible: &Possible) -> Self {
        let choices = [(Cell::at(0, 0), DigitSets::EMPTY); 9];
        let mut fillings = Self { choices, count: 0, digit_sets: DigitSets::EMPTY };
        let open = cells.filter(|cell| possible[cell].has_several());
        let settled = possible.digits_in(cells - open);
        if cells.len() > choices.len() || settled.len() != (cells - open).len() {
            return fillings;
        }
        fillings.digit_sets.insert(settled);
        for cell in open {
            let before = fillings.digit_sets;
            let grown = (possible[cell] - settled).iter().map(|digit| before.with_added(digit));
            fillings.digit_sets = grown.fold(DigitSets::EMPTY, BitOr::bitor);
            fillings.choices[fillings.count] = (cell, before);
            fillings.count += 1;
        }
        fillings
    }

    /// The sets of digits that they use.
    pub fn digit_sets(&self) -> DigitSets {
        self.digit_sets
    }

    /// Keeps in each cell the digits that it has in some filling with an allowed set.
    pub fn narrow(&self, allowed: DigitSets, possible: &mut Possible) -> Narrowed {
        let usable = self.digit_sets & allowed;
        if usable.is_empty() {
            return Err(NoFilling);
        }
        let mut wanted = usable;
        for &(cell, before) in self.choices[..self.count].iter().rev() {
            let mut earlier = DigitSets::EMPTY;
            possible[cell] = possible[cell].filter(|digit| {
                let leading_here = wanted.with_removed(digit) & before;
                earlier = earlier | leading_here;
                !leading_here.is_empty()
            });
            wanted = earlier;
        }
        Ok(usable.common())
    }
}
