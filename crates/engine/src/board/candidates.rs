//! Sets of candidates: a light one for algebra, and one that answers by cell as fast as by digit.

use std::fmt;
use std::ops::{BitAnd, BitOr, BitOrAssign, Index, IndexMut, Sub};

use super::{Candidate, Cell, CellSet, Digit, DigitSet, Rules};

/// A set of candidates, kept as the cells of each digit. Index it with a digit.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct CandidateSet([CellSet; 9]);

impl CandidateSet {
    pub const EMPTY: Self = Self([CellSet::EMPTY; 9]);

    /// Each of these digits in each of these cells.
    pub fn of(cells: impl Into<CellSet>, digits: impl Into<DigitSet>) -> Self {
        let cells = cells.into();
        let digits = digits.into();
        // A mask stands in for a branch, which would be taken at random.
        let kept = |index| 0_u128.wrapping_sub(digits.contains(Digit::from_index(index)).into());
        Self(std::array::from_fn(|index| CellSet::from_bits(cells.bits() & kept(index))))
    }

    pub fn is_empty(&self) -> bool {
        self.cells().is_empty()
    }

    pub fn len(&self) -> usize {
        self.0.iter().map(|cells| cells.len()).sum()
    }

    pub fn contains(&self, candidate: Candidate) -> bool {
        self[candidate.digit].contains(candidate.cell)
    }

    pub fn is_subset(&self, other: &Self) -> bool {
        (*self - *other).is_empty()
    }

    pub fn intersects(&self, other: &Self) -> bool {
        !(*self & *other).is_empty()
    }

    pub fn insert(&mut self, candidate: Candidate) {
        self[candidate.digit].insert(candidate.cell);
    }

    pub fn remove(&mut self, candidate: Candidate) {
        self[candidate.digit].remove(candidate.cell);
    }

    /// The cells that have any.
    pub fn cells(&self) -> CellSet {
        self.0.iter().copied().collect()
    }

    /// The digits that occur anywhere.
    pub fn digits(&self) -> DigitSet {
        self.digits_in(CellSet::ALL)
    }

    /// The digits that occur in any of these cells.
    pub fn digits_in(&self, cells: CellSet) -> DigitSet {
        let add = |bits, own: &CellSet| bits << 1 | u16::from(own.intersects(cells));
        DigitSet::from_bits(self.0.iter().rev().fold(0, add))
    }

    /// The digits of one cell.
    pub fn at(&self, cell: Cell) -> DigitSet {
        self.digits_in(cell.into())
    }

    /// In reading order of cells, then by digit.
    pub fn iter(&self) -> impl Iterator<Item = Candidate> + use<> {
        let set = *self;
        set.cells().iter().flat_map(move |cell| set.at(cell).iter().map(move |d| cell.with(d)))
    }

    fn zip(self, other: Self, combine: impl Fn(CellSet, CellSet) -> CellSet) -> Self {
        Self(std::array::from_fn(|index| combine(self.0[index], other.0[index])))
    }
}

impl Index<Digit> for CandidateSet {
    type Output = CellSet;
    fn index(&self, digit: Digit) -> &CellSet {
        &self.0[digit.index()]
    }
}

impl IndexMut<Digit> for CandidateSet {
    fn index_mut(&mut self, digit: Digit) -> &mut CellSet {
        &mut self.0[digit.index()]
    }
}

impl BitOr for CandidateSet {
    type Output = Self;
    fn bitor(self, other: Self) -> Self {
        self.zip(other, BitOr::bitor)
    }
}

impl BitOrAssign for CandidateSet {
    fn bitor_assign(&mut self, other: Self) {
        self.0.iter_mut().zip(&other.0).for_each(|(cells, &more)| *cells |= more);
    }
}

impl BitAnd for CandidateSet {
    type Output = Self;
    fn bitand(self, other: Self) -> Self {
        self.zip(other, BitAnd::bitand)
    }
}

impl Sub for CandidateSet {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        self.zip(other, Sub::sub)
    }
}

impl From<Candidate> for CandidateSet {
    fn from(candidate: Candidate) -> Self {
        Self::of(candidate.cell, candidate.digit)
    }
}

impl FromIterator<Candidate> for CandidateSet {
    fn from_iter<I: IntoIterator<Item = Candidate>>(candidates: I) -> Self {
        let mut set = Self::EMPTY;
        candidates.into_iter().for_each(|candidate| set.insert(candidate));
        set
    }
}

impl fmt::Debug for CandidateSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter()).finish()
    }
}

/// Candidates kept both by cell and by digit.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct CandidateGrid {
    by_digit: CandidateSet,
    by_cell: [DigitSet; 81],
}

impl CandidateGrid {
    /// Every digit in every cell.
    pub const FULL: Self =
        Self { by_digit: CandidateSet([CellSet::ALL; 9]), by_cell: [DigitSet::ALL; 81] };

    /// For a caller that has both views at hand. They must agree.
    pub(super) fn from_views(by_digit: CandidateSet, by_cell: [DigitSet; 81]) -> Self {
        Self { by_digit, by_cell }
    }

    pub fn digits(&self, cell: Cell) -> DigitSet {
        self.by_cell[cell.index()]
    }

    pub fn places(&self, digit: Digit) -> CellSet {
        self.by_digit[digit]
    }

    pub fn as_set(&self) -> &CandidateSet {
        &self.by_digit
    }

    pub fn has(&self, candidate: Candidate) -> bool {
        self.digits(candidate.cell).contains(candidate.digit)
    }

    pub fn insert(&mut self, candidate: Candidate) {
        self.by_digit.insert(candidate);
        self.by_cell[candidate.cell.index()].insert(candidate.digit);
    }

    pub fn remove(&mut self, candidate: Candidate) {
        self.by_digit.remove(candidate);
        self.by_cell[candidate.cell.index()].remove(candidate.digit);
    }

    /// Removes everything that clashes with `chosen`, which itself stays.
    pub fn choose(&mut self, chosen: Candidate, rules: &Rules) {
        let Candidate { cell, digit } = chosen;
        for other in self.digits(cell).without(digit) {
            self.remove(cell.with(other));
        }
        for peer in self.places(digit) & cell.peers(rules) {
            self.by_cell[peer.index()].remove(digit);
        }
        self.by_digit[digit] -= cell.peers(rules);
    }

    /// The candidates that `candidate` would rule out.
    pub fn clashing_with(&self, candidate: Candidate, rules: &Rules) -> CandidateSet {
        let Candidate { cell, digit } = candidate;
        let mut clashing = CandidateSet::of(cell, self.digits(cell));
        clashing[digit] = self.places(digit) & cell.peers(rules);
        clashing
    }
}

impl From<CandidateSet> for CandidateGrid {
    fn from(by_digit: CandidateSet) -> Self {
        let mut by_cell = [DigitSet::EMPTY; 81];
        for digit in Digit::all() {
            by_digit[digit].iter().for_each(|cell| by_cell[cell.index()].insert(digit));
        }
        Self { by_digit, by_cell }
    }
}
