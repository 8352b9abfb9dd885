//! A deadly pattern, and the candidates that can still prevent it.

use crate::board::{CandidateSet, CellSet, DigitSet, Position, Premise};
use crate::proof::{Part, Step};

pub struct Deadly {
    /// Two digits in each of its cells. Some may be placed, or no longer candidates.
    pub pattern: CandidateSet,
    /// The other candidates of its cells. One of them is true.
    pub guardians: CandidateSet,
    /// The cells that have guardians.
    pub roof: CellSet,
}

impl Deadly {
    pub fn new(position: &Position, pattern: CandidateSet) -> Self {
        let guardians = position.among(pattern.cells(), DigitSet::ALL) - pattern;
        Self { pattern, guardians, roof: guardians.cells() }
    }

    /// The pattern's own digits that are still candidates in these cells.
    pub fn own(&self, position: &Position, cells: impl Into<CellSet>) -> CandidateSet {
        position.among(cells, DigitSet::ALL) & self.pattern
    }

    /// A step whose one part is the roof. `None` if nothing goes.
    pub fn step(
        &self,
        gone: CandidateSet,
        premises: impl IntoIterator<Item = Premise>,
    ) -> Option<Step> {
        (!gone.is_empty()).then(|| Step {
            deadly: self.pattern.iter().collect(),
            ..Step::removing(gone, premises).with_parts([Part::Cells(self.roof)])
        })
    }
}
