//! Follows one written chain in a position, link by link, as far as it holds.

use super::ground::{Clues, DeadlyTest, Ground, Inquiry};
use super::objection::{self, Objection};
use super::statement::{Statement, clashing_with_all};
use crate::board::{CandidateSet, CellSet, Position};
use crate::explain::eureka::syntax::{Chain, Node};
use crate::explain::{LinkKind, Text, text};

#[derive(Clone, Debug, PartialEq)]
pub enum Justification {
    /// A weak link: its ends clash.
    Clash,
    /// A weak link that also needs these starred nodes from earlier in the chain.
    Memory(Statement),
    /// A strong link, with a ground for each pair of its ends' sets.
    Grounds(Vec<Ground>),
    /// A strong link to a chain in brackets, which holds if the other end is false.
    Inner(Box<Trace>),
}

#[derive(Clone, Debug, PartialEq)]
pub struct BadLink {
    /// How many links of its chain come before it.
    pub index: usize,
    pub kind: LinkKind,
    /// The link in notation.
    pub written: Text,
    /// The candidates of the node that it leads to.
    pub to: CandidateSet,
    pub objection: Objection,
}

/// Nodes that are false and true in turn.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Trace {
    pub starts_true: bool,
    /// The nodes that it reaches. The first is missing if that is the fault.
    pub nodes: Vec<Statement>,
    pub reasons: Vec<Justification>,
    pub fault: Option<BadLink>,
}

pub struct Tracer<'a> {
    pub position: &'a Position,
    pub is_deadly: DeadlyTest<'a>,
    pub work: &'a mut u64,
}

impl Tracer<'_> {
    /// With `remembers_start`, a first node that is supposed true may be used again later.
    pub fn trace(&mut self, chain: &Chain, remembers_start: bool) -> Trace {
        let starts_true = chain.links.first().is_none_or(|&first| first == LinkKind::Weak);
        let mut trace = Trace { starts_true, ..Trace::default() };
        let (nodes, links) = spelled_out(chain);
        let mut inner = None;
        let mut memory = Vec::new();
        for (index, node) in nodes.iter().enumerate() {
            let is_true = trace.is_true(index);
            let partner = if is_true { index.checked_sub(1) } else { Some(index + 1) };
            let partner = partner.and_then(|at| nodes.get(at).copied());
            let followed = self.statement(node, partner).and_then(|(to, own_inner)| {
                let reason = match index.checked_sub(1) {
                    None => None,
                    Some(before) if !is_true => {
                        Some(self.weak(&trace.nodes[before], &to, &memory)?)
                    }
                    Some(before) if links[before] == LinkKind::Weak => {
                        return Err("it follows a weak link, so it would have to be strong".into());
                    }
                    Some(before) => Some(match own_inner.clone().or(inner.take()) {
                        Some(inner) => Justification::Inner(inner),
                        None => {
                            self.strong(&trace.nodes[before], &to, clues(nodes[before], node))?
                        }
                    }),
                };
                inner = if is_true { None } else { own_inner };
                Ok((to, reason))
            });
            match followed {
                Ok((to, reason)) => {
                    if is_true && node.is_starred && (index > 0 || remembers_start) {
                        memory.push(to.clone());
                    }
                    trace.nodes.push(to);
                    trace.reasons.extend(reason);
                }
                Err(objection) => {
                    trace.fault = Some(bad_link(&nodes, &links, index, objection));
                    break;
                }
            }
        }
        trace
    }

    /// `partner` is the node at the other end of its strong link.
    fn statement(
        &mut self,
        node: &Node,
        partner: Option<&Node>,
    ) -> Result<(Statement, Option<Box<Trace>>), Objection> {
        let Some(inner) = &node.inner else {
            let present = |&written: &CandidateSet| {
                let present = written & *self.position.candidates();
                if present.is_empty() {
                    return Err(objection::to_node(self.position, written));
                }
                Ok(present)
            };
            return Ok((
                Statement(node.all_of.iter().map(present).collect::<Result<_, _>>()?),
                None,
            ));
        };
        let Some(&[spoiler]) = partner.map(|it| &it.all_of[..]) else {
            return Err("a chain in brackets needs a strong link to a plain node".into());
        };
        let mut position = self.position.clone();
        spoiler.iter().for_each(|at| position.remove(at));
        let mut tracer = Tracer { position: &position, is_deadly: self.is_deadly, work: self.work };
        let trace = tracer.trace(inner, false);
        if let Some(BadLink { written, objection, .. }) = trace.fault {
            let why =
                text!("within the brackets, at {written}, {why}", written, why = objection.why);
            return Err(Objection { why, ..objection });
        }
        let known = trace.known(&position, self.work).ok_or("the brackets hold no strong link")?;
        Ok((known, Some(trace.into())))
    }

    fn weak(
        &mut self,
        from: &Statement,
        to: &Statement,
        memory: &[Statement],
    ) -> Result<Justification, Objection> {
        if from.excludes(to, self.position, self.work) {
            return Ok(Justification::Clash);
        }
        let clashing = |any: &&CandidateSet| {
            any.iter().any(|at| !(self.position.clashing_with(at) & to.candidates()).is_empty())
        };
        let recalled =
            Statement(memory.iter().flat_map(|it| &it.0).filter(clashing).copied().collect());
        if Statement::all([from, &recalled]).excludes(to, self.position, self.work) {
            Ok(Justification::Memory(recalled))
        } else {
            Err(objection::to_exclusion(from, to, self.position.rules()))
        }
    }

    fn strong(
        &mut self,
        from: &Statement,
        to: &Statement,
        clues: Clues,
    ) -> Result<Justification, Objection> {
        let mut grounds = Vec::new();
        for any in from.0.iter().flat_map(|&own| to.0.iter().map(move |&other| own | other)) {
            let ground = self.one_of(any, clues)?;
            if !grounds.contains(&ground) {
                grounds.push(ground);
            }
        }
        Ok(Justification::Grounds(grounds))
    }

    pub fn one_of(&mut self, any: CandidateSet, clues: Clues) -> Result<Ground, Objection> {
        let ground = Inquiry::new(self.position, any, self.is_deadly, self.work).ground(clues);
        ground.ok_or_else(|| match *self.work {
            0..2000 => "it is too large to check".into(),
            _ => objection::to_one_of(self.position, any, clues, self.is_deadly),
        })
    }
}

/// The nodes and links of a chain, with the link that closes it if it only says that it is a loop.
pub fn spelled_out(chain: &Chain) -> (Vec<&Node>, Vec<LinkKind>) {
    let mut nodes = Vec::from_iter(&chain.nodes);
    let mut links = chain.links.clone();
    let starts_true = links.first().is_none_or(|&first| first == LinkKind::Weak);
    let ends_true = links.len().is_multiple_of(2) == starts_true;
    let candidates = |node: &Node| Statement(node.all_of.clone()).candidates();
    let is_back = !(candidates(nodes[0]) & candidates(nodes[links.len()])).is_empty();
    if chain.is_closed && (ends_true || !is_back) {
        nodes.push(&chain.nodes[0]);
        links.push(if starts_true && !ends_true { LinkKind::Strong } else { LinkKind::Weak });
    }
    (nodes, links)
}

pub fn clues(from: &Node, to: &Node) -> Clues {
    let is_set = from.cells == to.cells && from.inner.is_none();
    Clues { set: if is_set { to.cells } else { CellSet::EMPTY }, basis: to.basis.or(from.basis) }
}

/// The link into the node at `index`, or out of it if it is the first.
pub fn bad_link(
    nodes: &[&Node],
    links: &[LinkKind],
    index: usize,
    objection: Objection,
) -> BadLink {
    let link = index.saturating_sub(1);
    let kind = links.get(link).copied();
    let ends = nodes.iter().skip(link).take(2).map(|&node| node.clone()).collect();
    let written = Chain { nodes: ends, links: Vec::from_iter(kind), is_closed: false }.written();
    let to = Statement(nodes[index].all_of.clone()).candidates();
    BadLink { index: link, kind: kind.unwrap_or(LinkKind::Weak), written, to, objection }
}

impl Trace {
    pub fn is_true(&self, index: usize) -> bool {
        index.is_multiple_of(2) == self.starts_true
    }

    /// The places of its first false node and its last true one. One of those two nodes is true.
    pub fn ends(&self) -> Option<[usize; 2]> {
        let last = (0..self.nodes.len()).rfind(|&index| self.is_true(index))?;
        let first = usize::from(self.starts_true);
        (first < last).then_some([first, last])
    }

    /// If it is a loop, the two ends of each weak link, with the closing one last.
    pub fn loop_links(&self, position: &Position, work: &mut u64) -> Option<Vec<[&Statement; 2]>> {
        let [first, last] = self.ends().filter(|[first, last]| last - first > 1)?;
        let has_memory = self.reasons.iter().any(|it| matches!(it, Justification::Memory(_)));
        let closing = [&self.nodes[last], &self.nodes[first]];
        let inside = self.nodes[first + 1..last].chunks_exact(2).map(|pair| [&pair[0], &pair[1]]);
        (!has_memory && closing[0].excludes(closing[1], position, work))
            .then(|| inside.chain([closing]).collect())
    }

    /// All that it shows, as one statement.
    fn known(&self, position: &Position, work: &mut u64) -> Option<Statement> {
        let ends = self.ends()?.map(|index| &self.nodes[index]);
        let pairs = self.loop_links(position, work).unwrap_or(vec![ends]);
        Some(Statement::all(&Vec::from_iter(pairs.iter().map(|[a, b]| a.or(b)))))
    }

    pub fn grounds(&self) -> Vec<&Ground> {
        let each = self.reasons.iter().flat_map(|reason| match reason {
            Justification::Grounds(grounds) => grounds.iter().collect(),
            Justification::Inner(inner) => inner.grounds(),
            Justification::Clash | Justification::Memory(_) => Vec::new(),
        });
        each.collect()
    }

    /// The set of a node by which the chain runs: for an almost locked set, its linking digit.
    pub fn key(&self, index: usize, position: &Position) -> CandidateSet {
        let own = &self.nodes[index].0;
        let is_true = self.is_true(index);
        let across = if is_true { Some(index + 1) } else { index.checked_sub(1) };
        let across = across.and_then(|at| self.nodes.get(at));
        let links = |&&any: &&CandidateSet| {
            let ruled_out = clashing_with_all(position, any);
            across.is_some_and(|other| other.0.iter().any(|it| it.is_subset(&ruled_out)))
        };
        let key = if is_true {
            own.iter().rfind(links).or(own.last())
        } else {
            own.iter().find(links).or(own.first())
        };
        key.copied().unwrap_or_default()
    }
}
