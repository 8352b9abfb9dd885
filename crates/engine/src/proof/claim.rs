//! What a sentence of an explanation asserts, as a value that can be proved.

use super::Effect;
use crate::board::{Candidate, CandidateSet, CellSet, DerivedSum, DigitSets, Sum};

/// Something that is true or false of a way to fill the board.
#[derive(Clone, Debug, PartialEq)]
pub enum Proposition {
    /// At least one of these candidates is true. With none, this is a contradiction.
    OneOf(CandidateSet),
    /// Each of these candidates is false.
    NoneOf(CandidateSet),
    AllOf(Vec<Proposition>),
    AnyOf(Vec<Proposition>),
    /// Each of the first cells sees each of the second, apart from itself.
    See(CellSet, CellSet),
    /// These cells, which all see each other, hold one of these sets of digits.
    Combination(CellSet, DigitSets),
    /// Adding and subtracting these houses and clues gives this sum.
    Adds(DerivedSum, Sum),
    /// These candidates are a deadly pattern, so one of its cells takes some other digit.
    Deadly(CandidateSet),
    /// The count leaves nothing to spare, so each link is used by a truth.
    Balanced(Tally),
}

/// The two sides of an argument by counting.
#[derive(Clone, Debug, PartialEq)]
pub struct Tally {
    /// Each is said to have a true member.
    pub truths: Vec<CandidateSet>,
    /// Each is said to have at most one.
    pub links: Vec<CandidateSet>,
}

impl Proposition {
    pub const CONTRADICTION: Self = Self::OneOf(CandidateSet::EMPTY);

    pub fn one_of(candidates: impl Into<CandidateSet>) -> Self {
        Self::OneOf(candidates.into())
    }

    pub fn none_of(candidates: impl Into<CandidateSet>) -> Self {
        Self::NoneOf(candidates.into())
    }

    pub fn is(candidate: Candidate) -> Self {
        Self::one_of(candidate)
    }

    pub fn all_of(parts: impl IntoIterator<Item = Self>) -> Self {
        Self::AllOf(parts.into_iter().collect())
    }

    pub fn any_of(parts: impl IntoIterator<Item = Self>) -> Self {
        Self::AnyOf(parts.into_iter().collect())
    }

    /// Each digit of these candidates goes in one of the cells where it is among them.
    pub fn each_digit_of(candidates: CandidateSet) -> Self {
        let places = |digit| Self::one_of(CandidateSet::of(candidates[digit], digit));
        Self::all_of(candidates.digits().iter().map(places))
    }

    /// Each cell of these candidates takes one of the digits that it has among them.
    pub fn each_cell_of(candidates: CandidateSet) -> Self {
        let digits = |cell| Self::one_of(CandidateSet::of(cell, candidates.at(cell)));
        Self::all_of(candidates.cells().iter().map(digits))
    }

    pub fn at_most_one_of(candidates: CandidateSet) -> Self {
        let only = |kept: Candidate| Self::none_of(candidates - kept.into());
        Self::any_of(candidates.iter().map(only).chain([Self::none_of(candidates)]))
    }

    pub fn see(cells: impl Into<CellSet>, others: impl Into<CellSet>) -> Self {
        Self::See(cells.into(), others.into())
    }

    pub fn all_see_each_other(cells: CellSet) -> Self {
        Self::See(cells, cells)
    }
}

impl From<Effect> for Proposition {
    fn from(effect: Effect) -> Self {
        match effect {
            Effect::Place(candidate) => Self::is(candidate),
            Effect::Remove(candidate) => Self::none_of(candidate),
        }
    }
}

/// If all the suppositions hold, so does the conclusion.
#[derive(Clone, Debug, PartialEq)]
pub struct Claim {
    pub suppositions: Vec<Proposition>,
    pub conclusion: Proposition,
}
