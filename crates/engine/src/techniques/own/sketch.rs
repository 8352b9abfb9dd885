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
pub struct SketchReport {
    /// The links that hold, each with its kind, its notation and why it holds.
    pub links: Vec<(LinkKind, Text, Text)>,
    /// The last node that those lead to.
    pub reached: CandidateSet,
    /// Why the last link does not hold.
    pub fault: Option<Text>,
    pub scene: Scene,
    /// The same without what the chain proves.
    pub bare_scene: Scene,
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
    pub fn add(&mut self, node: CandidateSet, report: &SketchReport) {
        self.nodes.truncate(report.links.len() + 1);
        if self.last() != Some(node) && self.nodes.len() < MAX_NODES {
            self.nodes.push(node);
        }
    }

    /// Puts a candidate in the last node, or takes it out.
    pub fn toggle(&mut self, at: Candidate) {
        let last = self.nodes.pop().unwrap_or_default();
        let changed = if last.contains(at) { last - at.into() } else { last | at.into() };
        if !changed.is_empty() {
            self.nodes.push(changed);
        }
    }

    fn chain(&self) -> Chain {
        let links = (1..self.nodes.len()).map(|index| kind_of_link(index - 1)).collect();
        chain(&self.nodes, links)
    }

    /// Quick enough to run on each click.
    pub fn read(&self, judge: &Judge) -> SketchReport {
        let position = judge.position;
        let mut report = SketchReport::default();
        let Some(&first) = self.nodes.first() else { return report };
        let argument = judge.follow(vec![self.chain()]);
        let mut out = ExplanationBuilder::new(true);
        let trace = &argument.traces[0];
        let link = |index: usize| {
            let ends = &self.nodes[index..index + 2];
            let kind = kind_of_link(index);
            (kind, chain(ends, vec![kind]).written(), trace.reason(index, position))
        };
        report.links = (0..trace.reasons.len()).map(link).collect();
        report.fault = trace.fault.as_ref().map(|bad| {
            let why = &bad.objection.why;
            match bad.kind {
                LinkKind::Strong => text!("That is no [strong link]: {why}.", why),
                LinkKind::Weak => text!("That is no [weak link]: {why}.", why),
            }
        });
        argument.tell(position, CandidateSet::EMPTY, &mut out);
        if self.nodes.len() == 1 {
            out.scene.mark(first, Role::AssumedFalse);
        }
        report.bare_scene = out.scene.clone();
        report.is_loop = trace.loop_links(position, &mut { u64::from(u32::MAX) }).is_some();
        report.step = judge.conclude(&argument, &[]).ok();
        if let Some(step) = &report.step {
            argument.conclude(position, step, &mut out);
        }
        report.scene = out.scene;
        report.reached = self.nodes[report.links.len()];
        report.onward = onward(position, report.reached, kind_of_link(report.links.len()));
        report.onward.retain(|node| {
            *node == first && report.links.len() > 2
                || !self.nodes[..=report.links.len()].contains(node)
        });
        report
    }

    /// Its step under the name of the technique that recognises it. This runs finders.
    pub fn named_step(&self, judge: &Judge) -> Option<Step> {
        if self.is_empty() {
            return None;
        }
        let argument = judge.follow(vec![self.chain()]);
        let step = judge.conclude(&argument, &[]).ok()?;
        Some(judge.named(step, &Vec::from_iter(argument.as_chain_parts(judge.position)), &[]))
    }
}
