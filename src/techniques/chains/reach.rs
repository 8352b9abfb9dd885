//! What each candidate rules out along chains, for arguments that start from several.

use std::rc::Rc;

use super::graph::{Claim, Graph};
use super::walk::Walk;
use super::{Chain, grouped};
use crate::board::{Candidate, CandidateSet};
use crate::techniques::Search;

/// The most strong links in one branch.
const MAX_LINKS: usize = 5;

/// For each number of strong links, all that a candidate rules out with no more than those.
type Levels = [CandidateSet; MAX_LINKS + 1];

pub struct Reach<'a> {
    graph: &'a Graph,
    walk: Walk<'a>,
    known: Vec<Option<Rc<Levels>>>,
}

impl<'a> Reach<'a> {
    /// Chains may pass through groups and small almost locked sets.
    pub fn with<T>(search: &Search, work: impl FnOnce(&mut Reach) -> T) -> T {
        let graph = Graph::of(search, grouped(false));
        work(&mut Reach {
            graph: &graph,
            walk: Walk::new(&graph, &search.budget),
            known: vec![None; 729],
        })
    }

    fn start(&mut self, from: Candidate) {
        self.walk.start(self.graph.against(from).map(|node| Claim::new(node, false)));
    }

    fn levels(&mut self, from: Candidate) -> Rc<Levels> {
        if let Some(known) = &self.known[from.index()] {
            return known.clone();
        }
        let mut levels = [self.graph.position.grid().clashing_with(from); MAX_LINKS + 1];
        self.start(from);
        for links in 1..=MAX_LINKS {
            levels[links] = levels[links - 1];
            self.walk.advance(|_| true);
            for claim in self.walk.latest() {
                self.graph.ruled_out_by(claim.node()).for_each(|gone| levels[links].insert(gone));
            }
            self.walk.advance(|_| true);
        }
        self.known[from.index()].insert(Rc::new(levels)).clone()
    }

    /// The candidates that each of these rules out.
    pub fn common(&mut self, options: CandidateSet) -> CandidateSet {
        let mut common = *self.graph.position.candidates();
        for option in options.iter() {
            if !common.is_empty() {
                common = common & self.levels(option)[MAX_LINKS];
            }
        }
        common
    }

    /// The fewest strong links by which one candidate rules out the other.
    pub fn distance(&mut self, from: Candidate, target: Candidate) -> usize {
        self.levels(from).iter().take_while(|level| !level.contains(target)).count()
    }

    /// Such a chain. It is empty if the two clash.
    pub fn chain(&mut self, from: Candidate, target: Candidate) -> Option<Chain> {
        let links = self.distance(from, target);
        if links == 0 {
            return Some(Chain(Vec::new()));
        }
        self.start(from);
        (1..2 * links).for_each(|_| _ = self.walk.advance(|_| true));
        let ends = self
            .walk
            .latest()
            .iter()
            .filter(|end| self.graph.ruled_out_by(end.node()).any(|it| it == target));
        ends.filter_map(|&end| self.graph.chain(&self.walk.path(end))).min_by_key(Chain::size)
    }
}
