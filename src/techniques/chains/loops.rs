//! Finds, for each link that would remove something as part of a loop, the shortest such loop.

use super::chain::{list_shortest, ruled_out_by_both};
use super::graph::{Claim, Graph, Rules};
use super::walk::Walk;
use crate::board::CandidateSet;
use crate::techniques::{Findings, Flow, Search};

pub fn find(search: &Search, found: &mut Findings, rules: Rules) -> Flow {
    let position = search.position;
    let graph = Graph::new(search, rules);
    let components = components(&graph);
    let component = |claim: Claim| components[claim.index()];
    let mut walk = Walk::new(&graph);
    let (mut loops, mut closers) = (Vec::new(), Vec::new());
    // For each candidate, the size of the simplest loop so far that removes it.
    let mut best = vec![(usize::MAX, 0); 729];
    // Each loop also runs backwards through the opposite claims, and one direction is enough.
    for start in claims(&graph).filter(|&claim| component(claim) < component(claim.opposite())) {
        search.progress(start.index(), components.len())?;
        let is_on_loop = |claim| component(claim) == component(start);
        let before = graph.before(start).filter(|&last| is_on_loop(last));
        closers.clear();
        closers.extend(before.filter_map(|last| Some((last, removals(&graph, last, start)?))));
        walk.start([start]);
        let mut nodes = 1;
        while !closers.is_empty() && walk.advance(is_on_loop) {
            nodes += 1;
            for (last, aim) in closers.extract_if(.., |(last, _)| walk.has_reached(*last)) {
                if aim.iter().all(|gone| best[gone.index()].0 < nodes / 2) {
                    continue;
                }
                let mut path = walk.path(last);
                path.rotate_left(usize::from(start.is_true()));
                let Some(chain) = graph.chain(&path) else { continue };
                let size = chain.size();
                if size.0 >= rules.fewest_links && aim.iter().any(|at| size < best[at.index()]) {
                    let gone = chain.loop_removals(position);
                    gone.iter().for_each(|at| best[at.index()] = size.min(best[at.index()]));
                    loops.push((chain, gone));
                }
            }
        }
    }
    // A plain loop is not listed as a grouped one, but it still beats those that only dress it up.
    loops.retain_mut(|(chain, aim)| {
        let size = chain.size();
        *aim = aim.iter().filter(|at| best[at.index()] == size).collect();
        rules.accept(chain)
    });
    list_shortest(position, loops, found, |chain| chain.removing(chain.loop_removals(position)))
}

/// What the link between two claims removes if it lies on a loop.
fn removals(graph: &Graph, from: Claim, to: Claim) -> Option<CandidateSet> {
    let (a, b) = (graph.nodes[from.node()], graph.nodes[to.node()]);
    let gone = if from.is_true() {
        ruled_out_by_both(graph.position, a, b)
    } else if a.digit != b.digit {
        graph.strong_link(from, to)?.locked_out(graph.position)
    } else {
        return None;
    };
    (!gone.is_empty()).then_some(gone)
}

fn claims(graph: &Graph) -> impl Iterator<Item = Claim> + use<> {
    (0..graph.nodes.len()).flat_map(|node| [false, true].map(|is_true| Claim::new(node, is_true)))
}

/// Numbers the claims so that those that lead to each other get the same number, by Kosaraju's
/// method. A loop stays within one number.
pub fn components(graph: &Graph) -> Vec<usize> {
    let mut seen = vec![false; 2 * graph.nodes.len()];
    let mut is_new = |claim: Claim| !std::mem::replace(&mut seen[claim.index()], true);
    let (mut finished, mut trail) = (Vec::new(), Vec::new());
    for root in claims(graph) {
        if is_new(root) {
            trail.push((root, graph.after(root)));
        }
        while let Some((claim, onward)) = trail.last_mut() {
            if let Some(next) = onward.find(|&next| is_new(next)) {
                trail.push((next, graph.after(next)));
            } else {
                finished.push(*claim);
                trail.pop();
            }
        }
    }
    let (mut components, mut waiting) = (vec![0; finished.len()], Vec::new());
    for (number, &root) in (1..).zip(finished.iter().rev()) {
        waiting.push(root);
        while let Some(claim) = waiting.pop() {
            if components[claim.index()] == 0 {
                components[claim.index()] = number;
                waiting.extend(graph.before(claim).filter(|other| components[other.index()] == 0));
            }
        }
    }
    components
}
