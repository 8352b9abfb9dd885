//! A breadth-first walk through the graph, one inference at a time.

use super::graph::{Assertion, Graph};
use crate::techniques::finding::bit_table::{Rows, numbers_in};
use crate::techniques::finding::budget::Budget;

/// Keeps its buffers from one walk to the next.
pub struct GraphWalk<'a> {
    graph: &'a Graph,
    budget: &'a Budget<'a>,
    /// The nodes that have been reached as false, and as true.
    seen: Rows,
    /// For each claim reached, the one it follows from. A starting claim follows from itself.
    parents: Vec<Assertion>,
    reached: Vec<Assertion>,
    /// Where the latest claims begin in `reached`.
    latest: usize,
    /// Whether some node has come out both true and false.
    pub has_clashed: bool,
}

impl<'a> GraphWalk<'a> {
    pub fn new(graph: &'a Graph, budget: &'a Budget) -> Self {
        Self {
            graph,
            budget,
            seen: Rows::new(2, graph.nodes.len()),
            parents: vec![Assertion::default(); 2 * graph.nodes.len()],
            reached: Vec::with_capacity(2 * graph.nodes.len()),
            latest: 0,
            has_clashed: false,
        }
    }

    /// Starts again from these claims, which are all true or all false.
    pub fn start(&mut self, claims: impl IntoIterator<Item = Assertion>) {
        self.seen.clear();
        self.reached.clear();
        self.latest = 0;
        self.has_clashed = false;
        claims.into_iter().for_each(|claim| self.reach(claim, claim));
    }

    /// Takes one more inference from the latest claims, to those that are `allowed`.
    /// Says whether it reached any.
    pub fn advance(&mut self, allowed: impl Fn(Assertion) -> bool) -> bool {
        let end = self.reached.len();
        for index in self.latest..end {
            let from = self.reached[index];
            let is_true = !from.is_true();
            for (word, &bits) in self.graph.row(from).iter().enumerate() {
                for node in numbers_in(word, bits & !self.seen.row(usize::from(is_true))[word]) {
                    let to = Assertion::new(node, is_true);
                    let clashes = self.has_reached(to.opposite());
                    self.has_clashed |= clashes;
                    if allowed(to) && !(clashes && self.doubles_back(from, to)) {
                        self.reach(to, from);
                    }
                }
            }
        }
        self.budget.charge(self.reached.len() - self.latest);
        self.latest = end;
        end < self.reached.len()
    }

    pub fn latest(&self) -> &[Assertion] {
        &self.reached[self.latest..]
    }

    pub fn has_reached(&self, claim: Assertion) -> bool {
        self.seen.contains(usize::from(claim.is_true()), claim.node())
    }

    /// Whether the walk started from this claim.
    pub fn started_at(&self, claim: Assertion) -> bool {
        self.has_reached(claim) && self.parents[claim.index()] == claim
    }

    /// The claims that lead to one that was reached, in order.
    pub fn path(&self, end: Assertion) -> Vec<Assertion> {
        let mut path: Vec<_> = self.back_from(end).collect();
        path.reverse();
        path
    }

    fn back_from(&self, end: Assertion) -> impl Iterator<Item = Assertion> {
        std::iter::successors(Some(end), |&claim| {
            Some(self.parents[claim.index()]).filter(|&parent| parent != claim)
        })
    }

    /// A path may come back to where it started, but to no other node: the stretch in between
    /// would be a shorter chain of its own, and the rest would only retrace its steps.
    fn doubles_back(&self, from: Assertion, to: Assertion) -> bool {
        !self.started_at(to.opposite()) && self.back_from(from).any(|on| on == to.opposite())
    }

    fn reach(&mut self, claim: Assertion, parent: Assertion) {
        self.seen.insert(usize::from(claim.is_true()), claim.node());
        self.parents[claim.index()] = parent;
        self.reached.push(claim);
    }
}
