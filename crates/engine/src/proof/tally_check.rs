//! Proves a claim by counting, where trying every filling would take too long.

use super::{Proposition, Tally};
use crate::board::{Candidate, CandidateSet, Rules};

fn times_in(sets: &[CandidateSet], candidate: Candidate) -> usize {
    sets.iter().filter(|set| set.contains(candidate)).count()
}

impl Tally {
    /// Whether the links are real, as many as the truths, and used up at least as fast.
    pub(super) fn adds_up(&self, rules: &Rules) -> bool {
        let is_link = |link: &CandidateSet| {
            link.iter().all(|a| link.iter().all(|b| a == b || a.clashes_with(b, rules)))
        };
        let is_covered = |at| times_in(&self.links, at) >= times_in(&self.truths, at);
        self.truths.len() == self.links.len()
            && self.links.iter().all(is_link)
            && self.truths.iter().flat_map(CandidateSet::iter).all(is_covered)
    }

    /// What it takes for granted.
    pub(super) fn needs(&self) -> Proposition {
        Proposition::all_of(self.truths.iter().copied().map(Proposition::OneOf))
    }

    /// Each link has a true member that serves as many truths as it uses links.
    pub(super) fn outcome(&self) -> Proposition {
        let is_thrifty = |&at: &Candidate| times_in(&self.links, at) == times_in(&self.truths, at);
        let is_used =
            |link: &CandidateSet| Proposition::OneOf(link.iter().filter(is_thrifty).collect());
        Proposition::all_of(self.links.iter().map(is_used))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::Premise;
    use crate::proof::claim_check::ClaimError;
    use crate::proof::{Claim, ClaimChecker};
    use crate::testing::{JAGGED, candidates, position};

    #[test]
    fn a_count_needs_its_truths_and_just_as_many_real_links_that_cover_them() {
        let position = position(JAGGED);
        let facts = |names: &str| Vec::from_iter(names.split(' ').map(|it| it.parse().unwrap()));
        let options =
            |names| Vec::from_iter(facts(names).iter().map(|it: &Premise| position.options(*it)));
        let triple = "r4c4 r4c5 r4c6";
        let judged = |links, named| {
            let conclusion = Proposition::Balanced(Tally { truths: options(triple), links });
            let claim = Claim { suppositions: Vec::new(), conclusion };
            ClaimChecker::new(&position, None)
                .accept(&claim, &crate::proof::Facts::of(&facts(named)))
        };
        assert_eq!(judged(options("1r4 4r4 7r4"), triple), Ok(()));
        assert_eq!(judged(options("1r4 4r4 7r4"), "r4c4 r4c5"), Err(ClaimError::Unproved));
        let mut with_false_link = options("1r4 4r4 7r4");
        with_false_link[0] |= candidates("2r9c9");
        for links in [options("1r4 4r4 3r4"), options("1r4 4r4 7r4 3r4"), with_false_link] {
            assert_eq!(judged(links, triple), Err(ClaimError::Unproved));
        }
    }
}
