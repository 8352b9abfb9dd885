//! Finds, for each candidate, the shortest chain whose two ends both rule it out.

use super::chain::{Chain, list_shortest, ruled_out_by_both};
use super::graph::{Claim, Graph, Rules};
use super::walk::Walk;
use crate::board::{CandidateSet, Position};
use crate::proof::Step;
use crate::techniques::{Findings, Flow, Goal, Search};

/// How many equally long chains are compared for the one with the smallest sets.
const RIVALS: usize = 4;

pub fn find(search: &Search, found: &mut Findings, rules: Rules) -> Flow {
    let position = search.position;
    let graph = Graph::new(search, rules);
    let mut walk = Walk::new(&graph);
    let (mut chains, mut most_links) = (Vec::new(), rules.most_links);
    let mut safe = CandidateSet::EMPTY;
    let total = position.candidates().len();
    for (done, target) in position.candidates().iter().enumerate() {
        search.progress(done, total)?;
        if safe.contains(target) {
            continue;
        }
        walk.start(graph.against(target).map(|node| Claim::new(node, false)));
        if let Some(chain) = shortest(&graph, &mut walk, most_links) {
            if rules.accept(&chain) {
                if search.goal == Goal::First {
                    most_links = chain.0.len();
                }
                chains.push((chain, target.into()));
            }
        } else if walk.latest().is_empty() && !walk.has_clashed {
            // The target leads to no contradiction, so neither does anything that it leads to.
            for claim in walk.reached().iter().filter(|claim| claim.is_true()) {
                let node = graph.nodes[claim.node()];
                if !node.cells.has_several() && !rules.twins_only {
                    safe[node.digit] |= node.cells;
                }
            }
        }
    }
    list_shortest(position, chains, found, |chain| step(position, chain, rules))
}

/// Walks on until one of the nodes that the walk started from, as false, comes out true.
fn shortest(graph: &Graph, walk: &mut Walk, most_links: usize) -> Option<Chain> {
    for nodes in 2..=2 * most_links {
        // Both halves of a chain are walked at once, so they must have met by its middle.
        let is_too_late = nodes > most_links + 1 && !walk.has_clashed;
        if is_too_late || !walk.advance(|_| true) {
            return None;
        }
        let ends = walk.latest().iter().filter(|claim| walk.started_at(claim.opposite()));
        let chains = ends.take(RIVALS).filter_map(|&end| graph.chain(&walk.path(end)));
        if let Some(chain) = chains.min_by_key(Chain::size) {
            return Some(chain);
        }
    }
    None
}

fn step(position: &Position, chain: &Chain, rules: Rules) -> Step {
    let [first, last] = chain.ends();
    if rules.twins_only {
        let ends = first.cells | last.cells;
        return chain.removing(position.among(ends.common_peers(), position.digits_in(ends)));
    }
    match first.cells.single().filter(|_| first == last) {
        Some(cell) => {
            Step { place: vec![cell.with(first.digit)], ..chain.removing(CandidateSet::EMPTY) }
        }
        None => chain.removing(ruled_out_by_both(position, first, last)),
    }
}
