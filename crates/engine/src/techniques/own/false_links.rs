//! What a chain says of its links that is false, though the chain holds without it.
//!
//! Following a chain asks of each link only what its place needs. The writer may have said more:
//! that a link is strong where a weak one would do, or that it rests on a certain pattern.

use super::argument::{MAX_WORK, WrittenArgument};
use super::ground::{Clues, DeadlyTest, Inquiry};
use super::objection::{self, Objection};
use super::statement::{Statement, clashing_with_all};
use super::trace::{BadLink, Justification, Trace, Tracer, bad_link, clues, spelled_out};
use crate::board::{CandidateSet, CellSet, Position};
use crate::explain::eureka::syntax::{Basis, Chain, Node};
use crate::explain::{LinkKind, Text, text};

/// Something that the writer said and that is not so.
#[derive(Clone, Debug)]
pub struct FalseClaim {
    pub sentence: Text,
    /// The link that it is about, counted from 1 over all branches.
    pub link: Option<usize>,
    /// The candidates that show it to be false.
    pub spoilers: Box<CandidateSet>,
}

impl From<Text> for FalseClaim {
    fn from(sentence: Text) -> Self {
        Self { sentence, link: None, spoilers: Box::default() }
    }
}

impl WrittenArgument {
    /// In the order written, as far as its links could be followed.
    pub fn false_links(&self, position: &Position, is_deadly: DeadlyTest) -> Vec<FalseClaim> {
        let mut tracer = Tracer { position, is_deadly, work: &mut { MAX_WORK } };
        let mut claims = Vec::new();
        let mut earlier = 0;
        for (chain, trace) in self.chains.iter().zip(&self.traces) {
            for bad in tracer.false_links(chain, trace, self.is_kraken) {
                let number = earlier + bad.index + 1;
                let sentence = text!(
                    "Link {number}, {written}, is not as written: {why}.",
                    number,
                    written = bad.written,
                    why = bad.objection.why
                );
                let spoilers = bad.objection.spoilers;
                claims.push(FalseClaim { sentence, link: Some(number), spoilers });
            }
            earlier += trace.reasons.len();
        }
        if matches!(self.stem, Some(Ok(_))) {
            let cases = [self.cases()];
            for basis in self.chains.iter().filter_map(|chain| chain.nodes[0].basis) {
                if let Err(Objection { why, spoilers }) = tracer.any_rests_on(&cases, basis) {
                    let sentence =
                        text!("The cases do not come from the pattern named: {why}.", why);
                    claims.push(FalseClaim { sentence, link: None, spoilers });
                }
            }
        }
        claims
    }

    /// The candidates with which its branches begin.
    pub fn cases(&self) -> CandidateSet {
        let firsts = self.traces.iter().filter_map(|trace| trace.nodes.first());
        firsts.fold(CandidateSet::EMPTY, |all, first| all | first.candidates())
    }
}

impl Tracer<'_> {
    /// A branch's first node names the pattern of its stem, which is not looked at here.
    fn false_links(&mut self, chain: &Chain, trace: &Trace, is_branch: bool) -> Vec<BadLink> {
        let (nodes, links) = spelled_out(chain);
        let mut found = Vec::new();
        for index in 0..trace.nodes.len() {
            let mut objections = Vec::new();
            if index > 0 && !trace.is_true(index) && links[index - 1] == LinkKind::Strong {
                let clues = clues(nodes[index - 1], nodes[index]);
                let ends = [&trace.nodes[index - 1], &trace.nodes[index]];
                objections.extend(self.also_strong(ends, clues).err().map(|it| (index, it)));
            }
            let is_stem = is_branch && index == 0;
            let is_repeat = index == chain.nodes.len();
            if let Some(basis) = nodes[index].basis
                && !is_stem
                && !is_repeat
            {
                objections.extend(self.false_basis(&nodes, trace, index, basis));
            }
            objections.extend(self.false_within(&nodes, trace, index));
            found.extend(objections.into_iter().map(|(to, it)| bad_link(&nodes, &links, to, it)));
        }
        // Both ends of a link may name its pattern.
        found.dedup();
        found
    }

    /// A weak link that is written as strong must be both. Between sets, that is said of the digit
    /// that links them.
    fn also_strong(&mut self, [from, to]: [&Statement; 2], clues: Clues) -> Result<(), Objection> {
        let pairs = from.0.iter().flat_map(|&own| to.0.iter().map(move |&other| (own, other)));
        let clash = |&(own, other): &(CandidateSet, CandidateSet)| {
            other.is_subset(&clashing_with_all(self.position, own))
        };
        let mut linking = Vec::from_iter(pairs.clone().filter(clash));
        if linking.is_empty() {
            linking.extend(pairs);
        }
        let mut first = None;
        for (own, other) in linking {
            match self.one_of(own | other, clues) {
                Ok(_) => return Ok(()),
                Err(objection) => first = first.or(Some(objection)),
            }
        }
        first.map_or(Ok(()), |objection| {
            Err(Objection {
                why: text!("it is only a [weak link], since {why}", why = objection.why),
                ..objection
            })
        })
    }

    /// The objection to the pattern that a node names, with the node that its link leads to.
    fn false_basis(
        &mut self,
        nodes: &[&Node],
        trace: &Trace,
        index: usize,
        basis: Basis,
    ) -> Option<(usize, Objection)> {
        // A strong link is known by the node that it leads to.
        let own = if trace.is_true(index) { index } else { index + 1 };
        // In `(3-4)r8c1{UR:…}` the pattern may belong to the link into the 3.
        let shares_cells = index > 1 && nodes[index - 1].cells == nodes[index].cells;
        let earlier = (shares_cells && !trace.is_true(index)).then(|| index - 1);
        let is_followed = |to: &usize| (1..trace.nodes.len()).contains(to);
        if basis == Basis::Unnamed || !is_followed(&own) && trace.fault.is_some() {
            return None;
        }
        let mut links = Vec::new();
        for to in [own].into_iter().chain(earlier).filter(is_followed) {
            links.extend(trace.nodes[to - 1].or(&trace.nodes[to]).0);
        }
        let objection = self.any_rests_on(&links, basis).err()?;
        Some((own.min(trace.nodes.len() - 1), objection))
    }

    /// Passes if the pattern shows, for one of these sets, that it has a true member.
    fn any_rests_on(&mut self, sets: &[CandidateSet], basis: Basis) -> Result<(), Objection> {
        let mut holds = |&any: &CandidateSet| {
            Inquiry::new(self.position, any, self.is_deadly, self.work).rests_on(basis)
        };
        if sets.iter().any(&mut holds) {
            return Ok(());
        }
        let &first = sets.first().ok_or("no strong link rests on the pattern that it names")?;
        let clues = Clues { set: CellSet::EMPTY, basis: Some(basis) };
        Err(objection::to_one_of(self.position, first, clues, self.is_deadly))
    }

    /// The same objections within a chain in brackets, if this node is one.
    fn false_within(
        &mut self,
        nodes: &[&Node],
        trace: &Trace,
        index: usize,
    ) -> Vec<(usize, Objection)> {
        let Some(chain) = &nodes[index].inner else { return Vec::new() };
        let partner = if trace.is_true(index) { index.saturating_sub(1) } else { index + 1 };
        let link = index.min(partner);
        let Some(Justification::Inner(inner)) = trace.reasons.get(link) else { return Vec::new() };
        let mut position = self.position.clone();
        trace.nodes[partner].candidates().iter().for_each(|at| position.remove(at));
        let mut tracer = Tracer { position: &position, is_deadly: self.is_deadly, work: self.work };
        let within = |BadLink { written, objection, .. }| {
            let why =
                text!("within the brackets, at {written}, {why}", written, why = objection.why);
            (link + 1, Objection { why, ..objection })
        };
        tracer.false_links(chain, inner, false).into_iter().map(within).collect()
    }
}
