//! A chain that is being drawn, node by node.

use super::Judge;
use super::onward::onward;
use crate::board::{Candidate, CandidateSet};
use crate::explain::eureka::syntax::Chain;
use crate::explain::{ExplanationBuilder, LinkKind, Role, Scene, Text, text};
use crate::proof::Step;

/// Far more than anyone draws.
const MAX_NODES: usize = 100;

/// Its links are strong and weak in turn, beginning with a strong one. Only the last may fail.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Sketch {
    nodes: Vec<CandidateSet>,
}

/// What a sketch comes to in a position.
#[derive(Default)]
pub struct Reading {
    /// Those that hold, each in notation and with why it does.
    pub links: Vec<(LinkKind, Text, Text)>,
    /// The last node that those lead to.
    pub reached: CandidateSet,
    /// Why the last link does not hold.
    pub fault: Option<Text>,
    pub scene: Scene,
    pub is_loop: bool,
    /// What it proves, not yet named.
    pub step: Option<Step>,
    /// The nodes that could come next.
    pub onward: Vec<CandidateSet>,
}

fn kind_of_link(index: usize) -> LinkKind {
    if index.is_multiple_of(2) { LinkKind::Strong } else { LinkKind::Weak }
}

fn chain(nodes: &[CandidateSet], links: Vec<LinkKind>) -> Chain {
    Chain { nodes: nodes.iter().map(|&it| it.into()).collect(), links, is_closed: false }
}

impl Sketch {
    pub fn is_empty(&self) -> bool {
        self.nodes.is_empty()
    }

    fn last(&self) -> Option<CandidateSet> {
        self.nodes.last().copied()
    }

    /// Adds a node. It takes the place of the last one if the link to that fails.
    pub fn add(&mut self, node: CandidateSet, reading: &Reading) {
        self.nodes.truncate(reading.links.len() + 1);
        if self.last() != Some(node) && self.nodes.len() < MAX_NODES {
            self.nodes.push(node);
        }
    }

    /// Puts a candidate in the last node, or takes it out.
    pub fn toggle(&mut self, at: Candidate) {
        let last = self.nodes.pop().unwrap_or_default();
        let changed = if last.contains(at) { last - at.into() } else { last | at.into() };
        self.nodes.extend((!changed.is_empty()).then_some(changed));
    }

    fn chain(&self) -> Chain {
        let links = (1..self.nodes.len()).map(|index| kind_of_link(index - 1)).collect();
        chain(&self.nodes, links)
    }

    /// Quick enough to run on each click.
    pub fn read(&self, judge: &Judge) -> Reading {
        let position = judge.position;
        let mut reading = Reading::default();
        let Some(&first) = self.nodes.first() else { return reading };
        let argument = judge.follow(vec![self.chain()]);
        let mut out = ExplanationBuilder::new(true);
        let trace = &argument.traces[0];
        let link = |index: usize| {
            let ends = &self.nodes[index..index + 2];
            let kind = kind_of_link(index);
            (kind, chain(ends, vec![kind]).written(), trace.reason(index, position))
        };
        reading.links = (0..trace.reasons.len()).map(link).collect();
        reading.fault = trace.fault.as_ref().map(|bad| {
            let kind = if bad.kind == LinkKind::Strong {
                text!("[strong link]")
            } else {
                text!("[weak link]")
            };
            text!("That is no {kind}: {why}.", kind, why = bad.objection.why)
        });
        argument.tell(position, CandidateSet::EMPTY, &mut out);
        if self.nodes.len() == 1 {
            out.scene.mark(first, Role::AssumedFalse);
        }
        reading.is_loop = trace.loop_links(position, &mut { u64::from(u32::MAX) }).is_some();
        reading.step = judge.conclude(&argument, &[]).ok();
        if let Some(step) = &reading.step {
            argument.conclude(position, step, &mut out);
        }
        reading.scene = out.scene;
        reading.reached = self.nodes[reading.links.len()];
        reading.onward = onward(position, reading.reached, kind_of_link(reading.links.len()));
        reading.onward.retain(|node| {
            *node == first && reading.links.len() > 2
                || !self.nodes[..=reading.links.len()].contains(node)
        });
        reading
    }

    /// Its step under the name of the technique that recognises it. This runs finders.
    pub fn named_step(&self, judge: &Judge) -> Option<Step> {
        let argument = (!self.is_empty()).then(|| judge.follow(vec![self.chain()]))?;
        let step = judge.conclude(&argument, &[]).ok()?;
        Some(judge.named(step, &Vec::from_iter(argument.as_chain_parts(judge.position)), &[]))
    }
}
