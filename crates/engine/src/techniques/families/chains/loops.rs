//! Finds, for each link that would remove something as part of a loop, the shortest such loop.

use super::chain::{Chain, ChainSize, list_shortest, ruled_out_by_both};
use super::graph::{Assertion, Graph};
use super::link_rules::LinkRules;
use super::walk::GraphWalk;
use crate::board::{CandidateSet, CellSet};
use crate::techniques::finding::bit_table::{Rows, common};
use crate::techniques::{Findings, Flow, Search, Wanted};

pub fn find(search: &Search, found: &mut Findings, rules: LinkRules) -> Flow {
    let position = search.position;
    let graph = Graph::of(search, rules);
    let loops = shortest(search, &graph, rules, search.wanted == Wanted::First);
    list_shortest(position, loops, found, |chain| chain.removing(chain.loop_removals(position)))
}

/// The loops, each with the candidates that no simpler one removes. With `first_only`, those
/// longer than the shortest may be left out.
fn shortest(
    search: &Search,
    graph: &Graph,
    rules: LinkRules,
    first_only: bool,
) -> Vec<(Chain, CandidateSet)> {
    let position = search.position;
    let components = components(graph);
    let mut most_links = usize::MAX;
    let component = |claim: Assertion| components[claim.index()];
    let mut walk = GraphWalk::new(graph, &search.budget);
    let mut loops = Vec::new();
    let mut closers = Vec::new();
    // For each candidate, the size of the simplest loop so far that removes it.
    let mut best = vec![ChainSize { links: usize::MAX, premises: 0 }; 729];
    // Each loop also runs backwards through the opposite claims, and one direction is enough.
    for start in claims(graph).filter(|&claim| component(claim) < component(claim.opposite())) {
        if search.spend(graph.row(start).len()).is_break() {
            break;
        }
        search.budget.progress(start.index(), components.len());
        let is_on_loop = |claim| component(claim) == component(start);
        let before = graph.before(start).filter(|&last| is_on_loop(last));
        closers.clear();
        closers.extend(before.filter(|&last| removes_something(graph, last, start)));
        walk.start([start]);
        let mut nodes = 1;
        while !closers.is_empty() && nodes / 2 < most_links && walk.advance(is_on_loop) {
            nodes += 1;
            for last in closers.extract_if(.., |last| walk.has_reached(*last)) {
                if nodes / 2 < rules.fewest_links {
                    continue;
                }
                let targets = removals(graph, last, start);
                if targets.iter().all(|gone| best[gone.index()].links < nodes / 2) {
                    continue;
                }
                let mut path = walk.path(last);
                path.rotate_left(usize::from(start.is_true()));
                let Some(chain) = graph.chain(&path) else { continue };
                let size = chain.size();
                if targets.iter().any(|at| size < best[at.index()]) {
                    let gone = chain.loop_removals(position);
                    gone.iter().for_each(|at| best[at.index()] = size.min(best[at.index()]));
                    if first_only && rules.accept(&chain) {
                        most_links = size.links;
                    }
                    loops.push((chain, gone));
                }
            }
        }
    }
    // A plain loop is not listed as a grouped one, but it still beats those that only dress it up.
    loops.retain_mut(|(chain, targets)| {
        let size = chain.size();
        *targets = targets.iter().filter(|at| best[at.index()] == size).collect();
        rules.accept(chain) && !targets.is_empty()
    });
    // If plain loops beat the one that set the bound, a longer one may come first after all.
    if most_links != usize::MAX && loops.iter().all(|(chain, _)| chain.0.len() > most_links) {
        return shortest(search, graph, rules, false);
    }
    loops
}

/// Whether [`removals`] gives any. Most links give none, and this tells so sooner.
fn removes_something(graph: &Graph, from: Assertion, to: Assertion) -> bool {
    let a = graph.nodes[from.node()];
    let b = graph.nodes[to.node()];
    if from.is_true() {
        return if a.digit == b.digit {
            graph.sights[from.node()].intersects(graph.sights[to.node()])
        } else {
            graph.position.digits_in(a.cells).len() > 2
        };
    }
    if a.digit == b.digit {
        return false;
    }
    graph.set_between(from, to).is_some_and(|set| {
        let mut others = set.digits.without(a.digit).without(b.digit).iter();
        others.any(|digit| !set.sight[digit].is_empty())
    })
}

/// What the link between two claims removes if it lies on a loop.
fn removals(graph: &Graph, from: Assertion, to: Assertion) -> CandidateSet {
    let a = graph.nodes[from.node()];
    let b = graph.nodes[to.node()];
    if from.is_true() {
        return ruled_out_by_both(&graph.position, a, b);
    }
    let mut gone = graph.set_between(from, to).map_or(CandidateSet::EMPTY, |set| set.sight);
    gone[a.digit] = CellSet::EMPTY;
    gone[b.digit] = CellSet::EMPTY;
    gone
}

fn claims(graph: &Graph) -> impl Iterator<Item = Assertion> + use<> {
    (0..graph.nodes.len())
        .flat_map(|node| [false, true].map(|is_true| Assertion::new(node, is_true)))
}

/// Numbers the claims so that those that lead to each other get the same number, by Kosaraju's
/// method. A loop stays within one number.
pub fn components(graph: &Graph) -> Vec<usize> {
    let mut unseen = Unseen::new(graph);
    let mut finished = Vec::with_capacity(2 * graph.nodes.len());
    let mut trail = Vec::with_capacity(2 * graph.nodes.len());
    for root in claims(graph) {
        trail.extend(unseen.take(root));
        while let Some(&claim) = trail.last() {
            match unseen.take_among(graph.row(claim), !claim.is_true()) {
                Some(next) => trail.push(next),
                None => finished.extend(trail.pop()),
            }
        }
    }
    let mut components = vec![0; finished.len()];
    let mut unseen = Unseen::new(graph);
    for (number, &root) in (1..).zip(finished.iter().rev()) {
        trail.extend(unseen.take(root));
        while let Some(claim) = trail.pop() {
            components[claim.index()] = number;
            let before = graph.row(claim.opposite());
            trail.extend(std::iter::from_fn(|| unseen.take_among(before, !claim.is_true())));
        }
    }
    components
}

/// The nodes not yet met as false, and as true. As bits, they sift a whole row at once.
struct Unseen(Rows);

impl Unseen {
    fn new(graph: &Graph) -> Self {
        let mut rows = Rows::new(2, graph.nodes.len());
        (0..2).for_each(|row| rows.row_mut(row).fill(u64::MAX));
        Self(rows)
    }

    /// Gives the claim back the first time only.
    fn take(&mut self, claim: Assertion) -> Option<Assertion> {
        let row = usize::from(claim.is_true());
        let is_new = self.0.contains(row, claim.node());
        self.0.remove(row, claim.node());
        is_new.then_some(claim)
    }

    fn take_among(&mut self, nodes: &[u64], is_true: bool) -> Option<Assertion> {
        let node = common(nodes, self.0.row(usize::from(is_true))).next()?;
        self.take(Assertion::new(node, is_true))
    }
}
