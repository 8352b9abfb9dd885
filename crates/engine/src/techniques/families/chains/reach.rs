//! What each candidate rules out along chains, for arguments that start from several.

use super::flood::Flood;
use super::graph::{Assertion, Graph};
use super::walk::GraphWalk;
use super::{Chain, grouped};
use crate::board::{Candidate, CandidateSet};
use crate::techniques::Search;
use crate::techniques::finding::bit_table::{BLOCK_BITS, Block, insert, shared};
use crate::techniques::finding::budget::Budget;

/// The most strong links in one branch.
const MAX_LINKS: usize = 5;

/// For each number of strong links, all that a candidate rules out with no more than those.
type Levels = [CandidateSet; MAX_LINKS + 1];

/// What has been worked out for a position.
pub struct ReachTables {
    /// For each candidate that has been followed.
    levels: Vec<Option<Box<Levels>>>,
    /// For each candidate, the numbers of all that it rules out and perhaps of some more. It is
    /// empty where the position has too many candidates to number.
    at_most: Vec<Block>,
}

impl ReachTables {
    fn new(graph: &Graph, budget: &Budget) -> Self {
        let targets = Vec::from_iter(graph.position.each_candidate());
        let mut at_most = Vec::new();
        if targets.len() <= BLOCK_BITS {
            at_most = Flood::new(graph, budget, &targets).reach(MAX_LINKS);
            for (number, &Candidate { cell, digit }) in targets.iter().enumerate() {
                let mut add = |rival: Candidate| insert(&mut at_most[rival.index()], number);
                for other in graph.position.digits(cell).without(digit) {
                    add(cell.with(other));
                }
                for peer in graph.position.places(digit) & cell.peers(graph.position.rules()) {
                    add(peer.with(digit));
                }
            }
        }
        Self { levels: vec![None; 729], at_most }
    }
}

pub struct ChainReach<'a> {
    graph: &'a Graph,
    walk: GraphWalk<'a>,
    reach_tables: ReachTables,
}

impl<'a> ChainReach<'a> {
    /// Chains may pass through groups and small almost locked sets.
    pub fn with<T>(search: &Search, work: impl FnOnce(&mut ChainReach) -> T) -> T {
        let graph = Graph::of(search, grouped(false));
        let reach_tables =
            search.reach_tables.take().unwrap_or_else(|| ReachTables::new(&graph, &search.budget));
        let mut reach = ChainReach {
            graph: &graph,
            walk: GraphWalk::new(&graph, &search.budget),
            reach_tables,
        };
        let result = work(&mut reach);
        search.reach_tables.set(Some(reach.reach_tables));
        result
    }

    fn start(&mut self, from: Candidate) {
        self.walk.start(self.graph.against(from).map(|node| Assertion::new(node, false)));
    }

    fn levels(&mut self, from: Candidate) -> &Levels {
        let levels =
            self.reach_tables.levels[from.index()].take().unwrap_or_else(|| self.follow(from));
        self.reach_tables.levels[from.index()].insert(levels)
    }

    fn follow(&mut self, from: Candidate) -> Box<Levels> {
        let mut levels: Box<Levels> = Box::new([self.graph.position.clashing_with(from); _]);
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

    /// A quick test, which spares following most candidates.
    fn may_agree(&self, options: &CandidateSet) -> bool {
        if self.reach_tables.at_most.is_empty() {
            return true;
        }
        let mut common = [u64::MAX; _];
        for digit in options.digits() {
            for cell in options[digit] {
                common = shared(common, self.reach_tables.at_most[cell.with(digit).index()]);
            }
        }
        common != Block::default()
    }

    /// The candidates that each of these rules out.
    pub fn common(&mut self, options: &CandidateSet) -> CandidateSet {
        if !self.may_agree(options) {
            return CandidateSet::EMPTY;
        }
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
        for _ in 1..2 * links {
            self.walk.advance(|_| true);
        }
        let against = Vec::from_iter(self.graph.against(target));
        let ends = self.walk.latest().iter().filter(|end| against.contains(&end.node()));
        ends.filter_map(|&end| self.graph.chain(&self.walk.path(end))).min_by_key(Chain::size)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::{CellSet, DigitSet};
    use crate::techniques::{Control, Wanted};
    use crate::testing::puzzles;

    #[test]
    fn the_quick_test_hides_nothing_that_following_each_candidate_shows() {
        let control = Control::default();
        let mut agreements = 0;
        for position in puzzles().step_by(4) {
            ChainReach::with(
                &Search::new(&position, None, Wanted::All, false, &control),
                |reach| {
                    for cell in position.open() {
                        let options = position.among(CellSet::of(cell), DigitSet::ALL);
                        let each = options.iter().map(|option| reach.levels(option)[MAX_LINKS]);
                        let expected = each.fold(*position.candidates(), |a, b| a & b);
                        assert!(reach.common(&options) == expected, "{cell} of {position}");
                        agreements += usize::from(!expected.is_empty());
                    }
                },
            );
        }
        assert!(agreements > 0);
    }
}
