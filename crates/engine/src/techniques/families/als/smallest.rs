//! Keeps only the patterns that are the smallest way to remove some candidate.
//!
//! Most results can be reached again with padded sets, hundreds of times over. All the patterns
//! that tie for smallest are kept, so the list does not depend on how the board is turned.

use crate::board::{Candidate, CandidateSet};
use crate::proof::Step;
use crate::techniques::{Findings, Flow, Search, Wanted};

const WORK_PER_OFFER: usize = 10;
/// It is high, so that the bound on work is a bound on memory too.
const WORK_PER_KEPT_OFFER: usize = 100;

pub struct Smallest<'a, P> {
    /// For each candidate, the size of the smallest pattern so far that removes it.
    sizes: Vec<usize>,
    offers: Vec<(usize, P, CandidateSet)>,
    search: &'a Search<'a>,
    /// No larger pattern is wanted at all. It falls only where just the first finding is wanted.
    pub limit: usize,
}

impl<'a, P: Ord> Smallest<'a, P> {
    pub fn new(search: &'a Search) -> Self {
        Self { sizes: vec![usize::MAX; 729], offers: Vec::new(), search, limit: usize::MAX }
    }

    /// A larger pattern than this is not wanted for this candidate.
    pub fn bound(&self, candidate: Candidate) -> usize {
        self.sizes[candidate.index()].min(self.limit)
    }

    pub fn offer(&mut self, size: usize, pattern: P, gone: CandidateSet) {
        if size > self.limit {
            return;
        }
        self.search.budget.charge(WORK_PER_OFFER);
        let mut is_wanted = false;
        for digit in gone.digits() {
            for cell in gone[digit] {
                let smallest = &mut self.sizes[cell.with(digit).index()];
                is_wanted |= size <= *smallest;
                *smallest = size.min(*smallest);
            }
        }
        if is_wanted {
            self.search.budget.charge(WORK_PER_KEPT_OFFER);
            self.offers.push((size, pattern, gone));
            if self.search.wanted == Wanted::First {
                self.limit = size;
            }
        }
    }

    /// Hands over each pattern that is kept once, smallest first.
    pub fn list(
        mut self,
        found: &mut Findings,
        step_of: impl Fn(&P, CandidateSet) -> Step,
    ) -> Flow {
        let is_smallest = |size, gone: Candidate| self.sizes[gone.index()] == size;
        self.offers.retain(|(size, _, gone)| gone.iter().any(|gone| is_smallest(*size, gone)));
        self.offers.sort_unstable();
        self.offers.dedup();
        self.offers.iter().try_for_each(|(_, pattern, gone)| found.add(step_of(pattern, *gone)))
    }
}
