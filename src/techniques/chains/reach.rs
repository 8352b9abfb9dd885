//! What each candidate rules out along chains, for arguments that start from several.

use super::graph::{Claim, Graph};
use super::walk::Walk;
use super::{Chain, grouped};
use crate::board::{Candidate, CandidateSet};
use crate::techniques::Search;

/// The most strong links in one branch.
const MAX_LINKS: usize = 5;

/// For each number of strong links, all that a candidate rules out with no more than those.
type Levels = [CandidateSet; MAX_LINKS + 1];

/// The levels of each candidate that has been followed in a position.
#[derive(Default)]
pub struct Followed(Vec<Option<Box<Levels>>>);

pub struct Reach<'a> {
    graph: &'a Graph,
    walk: Walk<'a>,
    followed: Followed,
}

impl<'a> Reach<'a> {
    /// Chains may pass through groups and small almost locked sets.
    pub fn with<T>(search: &Search, work: impl FnOnce(&mut Reach) -> T) -> T {
        let (graph, mut followed) = (Graph::of(search, grouped(false)), search.followed.take());
        followed.0.resize(729, None);
        let mut reach = Reach { graph: &graph, walk: Walk::new(&graph, &search.budget), followed };
        let result = work(&mut reach);
        search.followed.set(reach.followed);
        result
    }

    fn start(&mut self, from: Candidate) {
        self.walk.start(self.graph.against(from).map(|node| Claim::new(node, false)));
    }

    fn levels(&mut self, from: Candidate) -> &Levels {
        let levels = self.followed.0[from.index()].take().unwrap_or_else(|| self.follow(from));
        self.followed.0[from.index()].insert(levels)
    }

    fn follow(&mut self, from: Candidate) -> Box<Levels> {
        let mut levels: Box<Levels> = Box::new([self.graph.position.grid().clashing_with(from); _]);
        self.start(from);
        for links in 1..=MAX_LINKS {
            self.walk.advance(|_| true);
            levels[links] = levels[links - 1] | self.graph.ruled_out_by_any(self.walk.latest());
            if links < MAX_LINKS {
                self.walk.advance(|_| true);
            }
        }
        levels
    }

    /// The candidates that each of these rules out.
    pub fn common(&mut self, options: &CandidateSet) -> CandidateSet {
        let mut common = *self.graph.position.candidates();
        for digit in options.digits() {
            for cell in options[digit] {
                common = common & self.levels(cell.with(digit))[MAX_LINKS];
                if common.is_empty() {
                    return common;
                }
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
