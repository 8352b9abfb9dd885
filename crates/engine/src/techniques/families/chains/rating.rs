//! Chains and loops as the Sudoku Explainer scale has them.

use super::chain::node_count;
use super::graph::{Assertion, Graph};
use super::link_rules::LinkRules;
use super::loops::components;
use super::walk::GraphWalk;
use super::{AIC, X_CHAIN, XY_CHAIN, open};
use crate::board::{CLASSIC, CandidateSet, CellSet, Digit, DigitSet};
use crate::proof::{Effect, Step};
use crate::techniques::scale::advance::Advance;
use crate::techniques::{Difficulty, Search};

/// What one chain or loop would give. Of equally hard ones, the scale takes the shortest.
struct Offer {
    length: usize,
    advance: Advance,
}

pub fn rate(search: &Search, reached: Difficulty) -> Option<Advance> {
    // Whatever a chain or a loop of any kind removes, a mixed chain removes too.
    let mut offers = chains(search, AIC, 70, reached);
    let to_beat = offers.first()?.advance.difficulty;
    if to_beat > reached {
        // An open chain of two-candidate cells counts as mixed.
        let mut others = rings(search, X_CHAIN, 65, to_beat);
        others.extend(chains(search, X_CHAIN, 66, reached));
        others.extend(rings(search, XY_CHAIN, 65, to_beat));
        others.extend(rings(search, AIC, 70, to_beat));
        offers.splice(0..0, others);
        offers.sort_by_key(|offer| offer.length);
    }
    Advance::cheapest(offers.into_iter().map(|offer| offer.advance).collect(), reached)
}

fn offer(base: u8, length: usize, effects: impl Iterator<Item = Effect>) -> Offer {
    Offer {
        length,
        advance: Advance::new(Difficulty(base + Difficulty::for_length(length)), effects),
    }
}

/// A candidate that a chain removes counts at both of its ends. One that it places is an end.
/// Only the cheapest are sought, and those that are no harder than `reached`.
fn chains(search: &Search, rules: LinkRules, base: u8, reached: Difficulty) -> Vec<Offer> {
    let rated = |step: &Step| {
        offer(base, node_count(step) + 2 * usize::from(step.place.is_empty()), step.effects())
    };
    let longest = |links: usize| {
        let tenths = Difficulty::for_length(2 * links + 2).max(reached.0.saturating_sub(base));
        Difficulty::longest_for(tenths) / 2
    };
    search
        .gather(|found| open::find_within(search, found, rules, &longest))
        .iter()
        .map(rated)
        .collect()
}

/// The shortest loop through each weak link. Every second candidate of a loop is true, and the
/// scale removes what sees both halves, next to each other or not, but only from other cells.
fn rings(search: &Search, rules: LinkRules, base: u8, hardest: Difficulty) -> Vec<Offer> {
    if !rules.may_remove_anything(search) {
        return Vec::new();
    }
    let graph = Graph::of(search, rules);
    let components = components(&graph);
    let mut walk = GraphWalk::new(&graph, &search.budget);
    let mut offers = Vec::new();
    let fruitful = fruitful(&graph, &components);
    for start in (0..graph.nodes.len()).map(|node| Assertion::new(node, false)) {
        let is_on_loop = |claim: Assertion| components[claim.index()] == components[start.index()];
        if !fruitful[components[start.index()]] {
            continue;
        }
        walk.start([start]);
        for _ in 1..Difficulty::longest_for(hardest.0 - base) {
            if !walk.advance(is_on_loop) {
                break;
            }
        }
        for last in graph.before(start).filter(|&last| walk.has_reached(last)) {
            let path = walk.path(last);
            let mut seen = [CandidateSet::EMPTY; 2];
            let mut own = CellSet::EMPTY;
            for claim in &path {
                let node = graph.nodes[claim.node()];
                seen[usize::from(claim.is_true())][node.digit] |= node.cells.common_peers(&CLASSIC);
                own |= node.cells;
            }
            let gone = seen[0] & seen[1] & search.position.among(!own, DigitSet::ALL);
            if path.len() >= 4 && !gone.is_empty() {
                offers.push(offer(base, path.len(), gone.iter().map(Effect::Remove)));
            }
        }
    }
    offers
}

/// For each component, whether some candidate sees both a false node of it and a true one.
fn fruitful(graph: &Graph, components: &[usize]) -> Vec<bool> {
    let count = components.iter().max().map_or(0, |last| last + 1);
    let mut fruitful = vec![false; count];
    let mut seen = Vec::new();
    for digit in Digit::all() {
        seen.clear();
        seen.resize(count, [CellSet::EMPTY; 2]);
        for node in (0..graph.nodes.len()).filter(|&node| graph.nodes[node].digit == digit) {
            for is_true in [false, true] {
                let component = components[Assertion::new(node, is_true).index()];
                let seen = &mut seen[component];
                seen[usize::from(is_true)] |= graph.sights[node];
                fruitful[component] |= seen[0].intersects(seen[1]);
            }
        }
    }
    fruitful
}
