//! What a node of a chain says.

use crate::board::{CandidateSet, CellSet, DigitSet, Position};
use crate::explain::Node;
use crate::proof::Proposition;

/// More would take long to compare. Leaving some out only makes a statement say less.
const MAX_SETS: usize = 40;

/// Each of these sets of candidates has a true member.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Statement(pub Vec<CandidateSet>);

impl Statement {
    /// What is known if one of the two is true.
    pub fn or(&self, other: &Self) -> Self {
        let unions = self.0.iter().flat_map(|&own| other.0.iter().map(move |&any| own | any));
        Self(unions.take(MAX_SETS).collect())
    }

    pub fn all<'a>(statements: impl IntoIterator<Item = &'a Self>) -> Self {
        Self(statements.into_iter().flat_map(|it| it.0.iter().copied()).take(MAX_SETS).collect())
    }

    pub fn as_true(&self) -> Proposition {
        Proposition::all_of(self.0.iter().copied().map(Proposition::OneOf))
    }

    pub fn as_false(&self) -> Proposition {
        Proposition::any_of(self.0.iter().copied().map(Proposition::NoneOf))
    }

    /// Its set, if it has just one.
    pub fn any_of(&self) -> Option<CandidateSet> {
        if let [any] = self.0[..] { Some(any) } else { None }
    }

    pub fn candidates(&self) -> CandidateSet {
        self.0.iter().fold(CandidateSet::EMPTY, |all, &more| all | more)
    }

    pub fn cells(&self) -> CellSet {
        self.candidates().cells()
    }

    /// Whether the two cannot both be true, which is a weak link.
    pub fn excludes(&self, other: &Self, position: &Position, work: &mut u64) -> bool {
        !can_hold([&self.0[..], &other.0].concat(), position, work)
    }

    /// The candidates that are false if it is true.
    pub fn rules_out(&self, position: &Position, work: &mut u64) -> CandidateSet {
        if let Some(any) = self.any_of() {
            return clashing_with_all(position, any);
        }
        let near =
            position.among(self.cells() | self.cells().any_peers(position.rules()), DigitSet::ALL);
        near.iter().filter(|&at| self.excludes(&Self(vec![at.into()]), position, work)).collect()
    }

    /// The candidates that are true if it is.
    pub fn places(&self) -> CandidateSet {
        Self(self.0.iter().copied().filter(|any| any.len() == 1).collect()).candidates()
    }
}

pub fn clashing_with_all(position: &Position, any: CandidateSet) -> CandidateSet {
    any.iter().fold(*position.candidates(), |all, at| all & position.clashing_with(at))
}

/// A set as the ends of links in a picture: one for each of its digits.
pub fn by_digit(any: CandidateSet) -> impl Iterator<Item = Node> {
    any.digits().iter().map(move |digit| Node { digit, cells: any[digit] })
}

/// Whether each set can have a member with no two clashing. Out of work it says yes, which never
/// lets a link pass.
fn can_hold(mut sets: Vec<CandidateSet>, position: &Position, work: &mut u64) -> bool {
    let Some(left) = work.checked_sub(10 * sets.len() as u64) else { return true };
    *work = left;
    let Some(fewest) = (0..sets.len()).min_by_key(|&index| sets[index].len()) else { return true };
    sets.swap_remove(fewest).iter().any(|chosen| {
        let clashing = position.clashing_with(chosen);
        can_hold(sets.iter().map(|&any| any - clashing).collect(), position, work)
    })
}
