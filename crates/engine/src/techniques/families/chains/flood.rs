//! Walks from many targets at once, a bit for each, to learn which are worth a walk of their own.
//!
//! It keeps no paths and lets them double back, so it may promise a chain that a walk does not
//! find. But it misses none, and never overstates a length.

use super::graph::{Assertion, Graph};
use crate::board::Candidate;
use crate::techniques::finding::bit_table::{Block, insert, numbers, shared, union, without};
use crate::techniques::finding::budget::Budget;

/// A flood takes one block of targets. Few positions have more candidates.
type Targets = Block;
const NONE: Targets = [0; _];

fn add(targets: &mut Targets, more: Targets) {
    *targets = union(*targets, more);
}

/// What one more link did for the targets.
struct Wave {
    /// These reached something new.
    advanced: Targets,
    /// These have now made some node both true and false.
    contradicted: Targets,
}

pub struct Flood<'a> {
    graph: &'a Graph,
    budget: &'a Budget<'a>,
    /// Whether the latest claims are true ones.
    is_true: bool,
    /// For each claim, the targets that have reached it.
    reached: Vec<Targets>,
    /// For each claim, the targets that have yet to go on from it.
    latest: Vec<Targets>,
    /// The targets that have been handed out.
    closed: Targets,
}

impl<'a> Flood<'a> {
    pub fn new(graph: &'a Graph, budget: &'a Budget, targets: &[Candidate]) -> Self {
        let mut indices = [None; 729];
        for (index, target) in (0..=u8::MAX).zip(targets) {
            indices[target.index()] = Some(index);
        }
        let mut latest = vec![NONE; 2 * graph.nodes.len()];
        for node in 0..graph.nodes.len() {
            let start = &mut latest[Assertion::new(node, false).index()];
            let mut start_from = |target: Candidate| {
                if let Some(index) = indices[target.index()] {
                    insert(start, usize::from(index));
                }
            };
            graph.for_each_ruled_out(node, &mut start_from);
            if graph.has_clue_links() {
                graph.ruled_out_by_clues(node).for_each(start_from);
            }
        }
        Self { graph, budget, is_true: false, reached: latest.clone(), latest, closed: NONE }
    }

    /// Takes one more inference. Gives the indices of the targets that now make some node both true
    /// and false for the first time, or `None` once nothing new is reached.
    ///
    /// The two halves of a chain are walked at once, so one of n strong links shows after n calls.
    pub fn advance(&mut self) -> Option<impl Iterator<Item = usize> + use<>> {
        let Wave { advanced, contradicted } = self.propagate();
        add(&mut self.closed, contradicted);
        (advanced != NONE).then(|| numbers(contradicted))
    }

    /// For each candidate, the targets that it may rule out by a chain of at most so many strong
    /// links.
    pub fn reach(mut self, links: usize) -> Vec<Targets> {
        for _ in 1..2 * links {
            self.propagate();
        }
        let mut table = vec![NONE; 729];
        for node in 0..self.graph.nodes.len() {
            // A chain holds backwards too, so those that reach a candidate are those that it
            // reaches.
            let sources = self.reached[Assertion::new(node, true).index()];
            self.graph.for_each_ruled_out(node, |it| add(&mut table[it.index()], sources));
        }
        table
    }

    /// Follows one more link from every target.
    fn propagate(&mut self) -> Wave {
        let graph = self.graph;
        let latest = &mut self.latest[..];
        let claims =
            |is_true| (0..graph.nodes.len()).map(move |node| Assertion::new(node, is_true));
        let mut active = 0;
        for from in claims(self.is_true) {
            latest[from.index()] = without(latest[from.index()], self.closed);
            latest[from.opposite().index()] = NONE;
            active += usize::from(latest[from.index()] != NONE);
        }
        self.budget.charge(active * graph.nodes.len().div_ceil(64));
        for &[from, to] in graph.links_from(self.is_true) {
            latest[to as usize] = union(latest[to as usize], latest[from as usize]);
        }
        self.is_true = !self.is_true;
        let mut advanced = NONE;
        let mut contradicted = NONE;
        for to in claims(self.is_true) {
            let new = without(latest[to.index()], self.reached[to.index()]);
            latest[to.index()] = new;
            add(&mut self.reached[to.index()], new);
            add(&mut advanced, new);
            add(&mut contradicted, shared(new, self.reached[to.opposite().index()]));
        }
        Wave { advanced, contradicted }
    }
}
