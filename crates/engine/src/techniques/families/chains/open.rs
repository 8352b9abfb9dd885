//! Finds, for each candidate, the shortest chain whose two ends both rule it out.

use super::chain::{Chain, list_shortest};
use super::flood::Flood;
use super::graph::{Assertion, Graph};
use super::link_rules::LinkRules;
use super::through_clues::ClueChain;
use super::walk::GraphWalk;
use crate::techniques::arguments::pattern::Pattern;
use crate::techniques::finding::bit_table::BLOCK_BITS;
use crate::techniques::{Findings, Flow, Search, Wanted};

/// How many equally long chains are compared for the one with the smallest sets.
const RIVALS: usize = 4;

pub fn find(search: &Search, found: &mut Findings, rules: LinkRules) -> Flow {
    let is_first_only = search.wanted == Wanted::First;
    find_within(search, found, rules, &|links| if is_first_only { links } else { usize::MAX })
}

/// `longest` tells how many links are still of interest once a chain of so many has been found.
pub fn find_within(
    search: &Search,
    found: &mut Findings,
    rules: LinkRules,
    longest: &dyn Fn(usize) -> usize,
) -> Flow {
    if !rules.may_remove_anything(search) {
        return Flow::Continue(());
    }
    let position = search.position;
    let graph = Graph::of(search, rules);
    let mut walk = GraphWalk::new(&graph, &search.budget);
    let mut chains = Vec::new();
    let mut most_links = rules.most_links;
    let targets = Vec::from_iter(position.each_candidate());
    let mut done = 0;
    'batches: for batch in targets.chunks(BLOCK_BITS) {
        let mut flood = Flood::new(&graph, &search.budget, batch);
        let mut links = 0;
        while links < most_links
            && search.spend(graph.nodes.len()).is_continue()
            && let Some(promising) = flood.advance()
        {
            links += 1;
            for target in promising.map(|index| batch[index]) {
                if search.spend(1).is_break() {
                    break 'batches;
                }
                search.budget.progress(done, targets.len());
                done += 1;
                walk.start(graph.against(target).map(|node| Assertion::new(node, false)));
                let chain = shortest(&graph, &mut walk, most_links);
                let Some(chain) = chain.filter(|chain| rules.accept(chain)) else { continue };
                most_links = most_links.min(longest(chain.0.len()));
                chains.push((chain, target));
            }
        }
    }
    // Ties go to the first target in reading order.
    chains.sort_by_key(|&(_, target)| target);
    if rules.through_clues {
        // One that needs no clue belongs to another technique.
        chains.retain(|(chain, target)| {
            let step = ClueChain(chain.clone()).full_step(position);
            !step.clues.is_empty() && step.remove.contains(target)
        });
    }
    let chains = chains.into_iter().map(|(chain, target)| (chain, target.into())).collect();
    list_shortest(position, chains, found, |chain| {
        if rules.through_clues {
            return ClueChain(chain.clone()).full_step(position);
        }
        if rules.twins_only { chain.remote_pair_step(position) } else { chain.open_step(position) }
    })
}

/// Walks on until one of the nodes that the walk started from, as false, comes out true.
fn shortest(graph: &Graph, walk: &mut GraphWalk, most_links: usize) -> Option<Chain> {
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
