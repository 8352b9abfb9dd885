//! Turns a net that is written in Kraken form back into the parts of a forcing step.

use super::phrases::{lack, statement};
use crate::board::{Candidate, CandidateSet, Position, Premise};
use crate::explain::eureka::syntax::{Basis, Chain, Node, Piece};
use crate::explain::{LinkKind, Text, text};
use crate::proof::{Effect, Part};

/// What holds inside a supposition.
#[derive(Clone, Copy, Default)]
struct BranchState {
    trues: CandidateSet,
    falses: CandidateSet,
    /// The latest true candidate, which is the likeliest cause of what comes next.
    latest: Option<Candidate>,
}

impl BranchState {
    fn with(mut self, effect: Effect) -> Self {
        match effect {
            Effect::Place(at) => {
                self.trues.insert(at);
                self.latest = Some(at);
            }
            Effect::Remove(at) => self.falses.insert(at),
        }
        self
    }
}

struct KrakenReader<'a> {
    position: &'a Position,
    parts: Vec<Part>,
}

/// The parts of the argument for `result`, and the premises that they name.
pub fn parts_of_net(
    position: &Position,
    branches: &[Vec<Piece>],
    result: Effect,
) -> Result<(Vec<Part>, Vec<Premise>), Text> {
    let mut reader = KrakenReader { position, parts: Vec::new() };
    match branches {
        [only] => reader.refutation(BranchState::default(), result.opposite(), only)?,
        _ => reader.cases(branches, result)?,
    }
    let mut premises = Vec::new();
    for part in &reader.parts {
        if let Part::Forced(_, premise) | Part::Impossible(premise) | Part::Cases(premise) = part
            && !premises.contains(premise)
        {
            premises.push(*premise);
        }
    }
    Ok((reader.parts, premises))
}

impl KrakenReader<'_> {
    fn candidates(&self, node: &Node) -> Result<CandidateSet, Text> {
        if let [any] = node.all_of[..] {
            let present = any & *self.position.candidates();
            if !present.is_empty() {
                return Ok(present);
            }
        }
        Err(text!(
            "In a forcing net, {node} must stand for candidates that are there.",
            node = written(node)
        ))
    }

    fn candidate(&self, node: &Node) -> Result<Candidate, Text> {
        let any = self.candidates(node)?;
        match any.iter().next() {
            Some(only) if any.len() == 1 => Ok(only),
            _ => Err(text!(
                "In a forcing net, {node} must be a single candidate.",
                node = written(node)
            )),
        }
    }

    /// The candidate that a branch or an inner proof supposes true.
    fn start(&self, pieces: &[Piece]) -> Result<Candidate, Text> {
        match pieces.first() {
            Some(Piece::Chain(chain)) => self.candidate(&chain.nodes[0]),
            _ => Err("Each branch must begin with the candidate that it supposes.".into()),
        }
    }

    fn cases(&mut self, branches: &[Vec<Piece>], result: Effect) -> Result<(), Text> {
        let first = self.start(branches.first().map_or(&[], |it| it))?;
        let starts: CandidateSet = branches.iter().flat_map(|it| self.start(it)).collect();
        let is_stem = |it: &Premise| self.position.options(*it) == starts;
        let is_supposed_true = |branch: &Vec<Piece>| match branch.first() {
            Some(Piece::Chain(chain)) => chain.links.first() != Some(&LinkKind::Strong),
            _ => false,
        };
        let are_options = starts.len() == branches.len() && branches.iter().all(is_supposed_true);
        let stem = Premise::met_by(first, self.position.rules()).into_iter().find(is_stem);
        let cases = match (stem, branches) {
            (Some(premise), _) if are_options => {
                self.parts.push(Part::Cases(premise));
                let mut cases = Vec::from_iter(
                    branches.iter().flat_map(|it| Some((Effect::Place(self.start(it).ok()?), it))),
                );
                cases.sort_by_cached_key(|&(supposed, _)| supposed);
                cases
            }
            (_, [if_so, if_not]) => {
                vec![(Effect::Place(first), if_so), (Effect::Remove(first), if_not)]
            }
            _ => return Err("The branches do not cover every case.".into()),
        };
        for (supposed, pieces) in cases {
            self.parts.push(Part::Case(supposed));
            let mut known = BranchState::default().with(supposed);
            self.pieces(&mut known, pieces)?;
            let is_reached = match result {
                Effect::Place(at) => known.trues.contains(at),
                Effect::Remove(at) => self.rule_out(&mut known, at),
            };
            if !is_reached {
                return Err(text!(
                    "If {supposed}, it does not show that {result}.",
                    supposed = statement(supposed),
                    result = statement(result)
                ));
            }
        }
        Ok(())
    }

    fn refutation(
        &mut self,
        known: BranchState,
        supposed: Effect,
        pieces: &[Piece],
    ) -> Result<(), Text> {
        let Some((&Piece::DeadEnd(premise), pieces)) = pieces.split_last() else {
            return Err(
                "A supposition must end in a cell or a house that has no option left.".into()
            );
        };
        let mut known = known.with(supposed);
        self.parts.push(Part::Suppose(supposed));
        self.pieces(&mut known, pieces)?;
        if let Some(left) = (self.position.options(premise) - known.falses).iter().next() {
            return Err(text!(
                "It does not come to {lack}: {left} is still possible.",
                lack = lack(premise),
                left
            ));
        }
        self.parts.push(Part::Impossible(premise));
        Ok(())
    }

    fn pieces(&mut self, known: &mut BranchState, pieces: &[Piece]) -> Result<(), Text> {
        for piece in pieces {
            match piece {
                Piece::Chain(chain) => self.chain(known, chain)?,
                Piece::InnerProof(inner) => {
                    let supposed = self.start(inner)?;
                    self.refutation(*known, Effect::Place(supposed), inner)?;
                    known.falses.insert(supposed);
                }
                Piece::DeadEnd(premise) => {
                    return Err(text!(
                        "Only the end of a supposition can be {lack}.",
                        lack = lack(*premise)
                    ));
                }
            }
        }
        Ok(())
    }

    fn chain(&mut self, known: &mut BranchState, chain: &Chain) -> Result<(), Text> {
        let first = self.candidates(&chain.nodes[0])?;
        let starts_false = match chain.links.first() {
            Some(&link) => link == LinkKind::Strong,
            None => first.is_subset(&known.falses),
        };
        let mut lost = CandidateSet::EMPTY;
        for (index, node) in chain.nodes.iter().enumerate() {
            let is_false = index.is_multiple_of(2) == starts_false;
            let sign = index.checked_sub(1).map(|before| chain.links[before]);
            let why = if node.basis.is_some_and(|basis| basis != Basis::Unnamed) {
                Some("a forcing net cannot rest on a pattern".into())
            } else if is_false && sign == Some(LinkKind::Strong) {
                Some("it follows a strong link, so it would have to be weak".into())
            } else if !is_false && sign == Some(LinkKind::Weak) {
                Some("it follows a weak link, so it would have to be strong".into())
            } else if is_false {
                lost = self.candidates(node)?;
                let left = lost.iter().find(|&at| !self.rule_out(known, at));
                left.map(|at| text!("nothing so far rules out {at}", at))
            } else {
                let forced = self.candidate(node)?;
                let is_forced =
                    index == 0 && known.trues.contains(forced) || self.force(known, forced, lost);
                *known = known.with(Effect::Place(forced));
                (!is_forced).then(|| {
                    text!("{forced} is not the last option of its cell or of a house", forced)
                })
            };
            if let Some(why) = why {
                return Err(text!(
                    "The link to {node} does not hold: {why}.",
                    node = written(node),
                    why
                ));
            }
        }
        Ok(())
    }

    /// Gives whether the candidate is false.
    fn rule_out(&mut self, known: &mut BranchState, gone: Candidate) -> bool {
        let mut causes = known.latest.into_iter().chain(known.trues.iter());
        if let Some(by) = causes
            .find(|by| !known.falses.contains(gone) && by.clashes_with(gone, self.position.rules()))
        {
            self.parts.push(Part::RuledOut(gone, by));
            known.falses.insert(gone);
        }
        known.falses.contains(gone)
    }

    /// Gives whether a premise has only `forced` left, now that these of its options are `lost`.
    fn force(&mut self, known: &BranchState, forced: Candidate, lost: CandidateSet) -> bool {
        let others = |premise: &Premise| self.position.options(*premise) - forced.into();
        let mut near = Vec::from_iter(Premise::met_by(forced, self.position.rules()));
        near.sort_by_cached_key(|premise| (others(premise) != lost, *premise));
        let premise = near.into_iter().find(|premise| others(premise).is_subset(&known.falses));
        self.parts.extend(premise.map(|premise| Part::Forced(forced, premise)));
        premise.is_some()
    }
}

fn written(node: &Node) -> Text {
    Chain { nodes: vec![node.clone()], ..Chain::default() }.written()
}
