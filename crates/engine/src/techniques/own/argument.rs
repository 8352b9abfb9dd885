//! A written chain, or a Kraken of several, followed in a position; and what it comes to.

use super::ground::{Clues, DeadlyTest, Ground};
use super::objection::Objection;
use super::statement::{Statement, by_digit, clashing_with_all};
use super::trace::{Justification, Trace, Tracer};
use crate::board::{Candidate, CandidateSet, CellSet, Position, Premise};
use crate::explain::eureka::syntax::{Chain, Piece};
use crate::explain::words::joined;
use crate::explain::{LinkKind, Text, text};
use crate::proof::{Effect, Part, ProofError, Step};
use crate::techniques::finding::almost_locked::Als;
use crate::techniques::finding::consequences::Implied;

/// The most links in one argument, unless it is a forcing net. Each is a beat with a picture.
pub const MAX_LINKS: usize = 400;
/// The work allowed for the links of one argument. Real ones take a thousandth of it.
pub const MAX_WORK: u64 = 20_000_000;

pub struct WrittenArgument {
    /// As they were followed: a Kraken's branches all lead away from its stem.
    pub chains: Vec<Chain>,
    pub is_kraken: bool,
    /// It ends with the first that has a fault.
    pub traces: Vec<Trace>,
    /// For a Kraken whose links all hold, why one of its branches must be taken.
    pub stem: Option<Result<Ground, Objection>>,
}

/// The one chain of each branch, if none is written in pieces.
pub fn plain_chains(branches: &[Vec<Piece>]) -> Option<Vec<Chain>> {
    let only = |pieces: &Vec<Piece>| match &pieces[..] {
        [Piece::Chain(chain)] => Some(match &chain.nodes[..] {
            [whole] => whole.inner.as_deref().unwrap_or(chain).clone(),
            _ => chain.clone(),
        }),
        _ => None,
    };
    branches.iter().map(only).collect()
}

pub fn link_count(chain: &Chain) -> usize {
    chain.nodes.len()
        + chain.nodes.iter().flat_map(|it| &it.inner).map(|it| link_count(it)).sum::<usize>()
}

impl WrittenArgument {
    pub fn follow(position: &Position, mut chains: Vec<Chain>, is_deadly: DeadlyTest) -> Self {
        let mut tracer = Tracer { position, is_deadly, work: &mut { MAX_WORK } };
        let is_kraken = chains.len() > 1;
        let mut traces = Vec::<Trace>::new();
        for chain in &mut chains {
            if is_kraken && matches!(chain.links[..], [LinkKind::Strong, .., LinkKind::Weak]) {
                chain.nodes.reverse();
                chain.links.reverse();
            }
            if traces.iter().all(|trace| trace.fault.is_none()) {
                traces.push(tracer.trace(chain, is_kraken));
            }
        }
        let holds = traces.iter().all(|trace| trace.fault.is_none());
        let stem = (is_kraken && holds).then(|| {
            let case =
                |trace: &Trace| if trace.starts_true { trace.nodes[0].any_of() } else { None };
            let cases = traces.iter().map(case).collect::<Option<_>>().map(Statement);
            let cases = cases.ok_or("each must begin with one case, and go on by a weak link")?;
            let basis = chains.iter().find_map(|chain| chain.nodes[0].basis);
            tracer.one_of(cases.candidates(), Clues { basis, set: CellSet::EMPTY })
        });
        Self { chains, is_kraken, traces, stem }
    }

    /// Branches of which one is known to be taken.
    pub fn of_cases(position: &Position, chains: Vec<Chain>) -> Self {
        let is_deadly = &|_| Err(ProofError::NotDeadly);
        let mut tracer = Tracer { position, is_deadly, work: &mut { MAX_WORK } };
        let traces = chains.iter().map(|chain| tracer.trace(chain, true)).collect();
        Self { chains, is_kraken: true, traces, stem: None }
    }

    /// The number of the first link that does not hold, counted from 1 over all branches.
    pub fn bad_link(&self) -> Option<usize> {
        let (last, earlier) = self.traces.split_last()?;
        let before: usize = earlier.iter().map(|trace| trace.reasons.len()).sum();
        Some(before + last.fault.as_ref()?.index + 1)
    }

    /// A sentence on what is wrong with its links, if anything is.
    pub fn fault(&self) -> Option<Text> {
        if let Some(Err(objection)) = &self.stem {
            return Some(text!(
                "The branches do not cover every case: {why}.",
                why = objection.why
            ));
        }
        let bad = self.traces.last()?.fault.as_ref()?;
        Some(text!(
            "Link {number}, {written}, does not hold: {why}.",
            number = self.bad_link()?,
            written = bad.written,
            why = bad.objection.why
        ))
    }

    pub fn grounds(&self) -> impl Iterator<Item = &Ground> {
        self.stem.iter().flatten().chain(self.traces.iter().flat_map(Trace::grounds))
    }

    pub fn is_loop(&self, position: &Position) -> bool {
        let [trace] = &self.traces[..] else { return false };
        trace.loop_links(position, &mut { MAX_WORK }).is_some()
    }

    pub fn has_brackets(&self) -> bool {
        self.chains.iter().flat_map(|chain| &chain.nodes).any(|node| node.inner.is_some())
    }

    /// Whether any of its links is said to rest on a pattern.
    pub fn names_a_pattern(&self) -> bool {
        self.chains.iter().flat_map(|chain| &chain.nodes).any(|node| node.basis.is_some())
    }

    /// What follows from its ends, from a loop's links, or from every branch. Its links must hold.
    pub fn outcome(&self, position: &Position) -> Implied {
        let work = &mut { MAX_WORK };
        let [trace] = &self.traces[..] else {
            let each = self.traces.iter().map(|trace| along(position, trace, work));
            return each.reduce(Implied::common).unwrap_or_default();
        };
        let Some(ends) = trace.ends() else { return Implied::default() };
        let loop_links = trace.loop_links(position, work);
        let gone = if loop_links.is_some() {
            locked_out(position, trace, ends)
        } else {
            CandidateSet::EMPTY
        };
        let pairs = loop_links.unwrap_or(vec![ends.map(|index| &trace.nodes[index])]);
        let either = |[a, b]: [&Statement; 2]| {
            Implied::of(position, a, work).common(Implied::of(position, b, work))
        };
        pairs.into_iter().map(either).fold(Implied { gone, ..Implied::default() }, Implied::joined)
    }

    /// The step that draws these conclusions from it. Nothing says yet that they follow.
    pub fn step(&self, position: &Position, effects: &[Effect]) -> Step {
        let mut premises = Vec::new();
        let outcome = self.outcome(position);
        let singles = effects.iter().filter_map(|effect| match *effect {
            Effect::Place(at) => outcome.leaves_single(position, at),
            Effect::Remove(_) => None,
        });
        for premise in self.grounds().flat_map(Ground::premises).chain(singles) {
            if !premises.contains(&premise) && !position.meets(premise) {
                premises.push(premise);
            }
        }
        Step {
            deadly: self.grounds().find_map(Ground::deadly).unwrap_or_default().iter().collect(),
            written: Some(
                joined(self.chains.iter().map(Chain::written), " || ").to_string().into(),
            ),
            is_own: true,
            ..Step::argument(effects.iter().copied(), premises)
        }
    }

    /// Its parts as the chain techniques store them, if it is that simple.
    pub fn as_chain_parts(&self, position: &Position) -> Option<Vec<Part>> {
        let [trace] = &self.traces[..] else { return None };
        let [first, last] = trace.ends()?;
        let group = |index| match Vec::from_iter(by_digit(trace.key(index, position)))[..] {
            [node] => Some(Part::Group(node.digit, node.cells)),
            _ => None,
        };
        let mut parts = Vec::new();
        for index in (first..last).step_by(2) {
            let Justification::Grounds(grounds) = &trace.reasons[index] else { return None };
            parts.push(group(index)?);
            match grounds[..] {
                [Ground::Premise(Premise::Digit(..))] => {}
                [Ground::Premise(Premise::Cell(cell))] => parts.push(Part::Cells(cell.into())),
                [Ground::Set(cells)] => parts.push(Part::Cells(cells)),
                _ => return None,
            }
            parts.push(group(index + 1)?);
        }
        Some(parts)
    }
}

/// What follows in one branch of a Kraken.
fn along(position: &Position, trace: &Trace, work: &mut u64) -> Implied {
    let of = |(index, node): (usize, &Statement)| {
        if trace.is_true(index) {
            Implied::of(position, node, work)
        } else {
            Implied { gone: node.any_of().unwrap_or_default(), ..Implied::default() }
        }
    };
    trace.nodes.iter().enumerate().map(of).fold(Implied::default(), Implied::joined)
}

/// In a loop an almost locked set loses just one of its linking digits, and so uses all the others.
fn locked_out(position: &Position, trace: &Trace, [first, last]: [usize; 2]) -> CandidateSet {
    let key = |index: usize| trace.key(index, position);
    let is_joined = |index: usize| {
        let next = if index == last { first } else { index + 1 };
        key(next).is_subset(&clashing_with_all(position, key(index)))
    };
    let mut gone = CandidateSet::EMPTY;
    if (first + 1..=last).step_by(2).all(is_joined) {
        for index in (first..last).step_by(2) {
            if let Justification::Grounds(grounds) = &trace.reasons[index]
                && let [Ground::Set(cells)] = grounds[..]
                && let Some(set) = Als::new(position, cells)
            {
                gone |= set.sight
                    - CandidateSet::of(CellSet::ALL, (key(index) | key(index + 1)).digits());
            }
        }
    }
    gone
}

impl Implied {
    fn of(position: &Position, truth: &Statement, work: &mut u64) -> Self {
        Self { placed: truth.places(), gone: truth.rules_out(position, work) }
    }

    fn common(self, other: Self) -> Self {
        Self { placed: self.placed & other.placed, gone: self.gone & other.gone }
    }

    fn joined(self, other: Self) -> Self {
        Self { placed: self.placed | other.placed, gone: self.gone | other.gone }
    }

    /// The premise that its removals leave with just this candidate. People state such a digit as
    /// a chain's result.
    pub fn leaves_single(&self, position: &Position, at: Candidate) -> Option<Premise> {
        if self.placed.contains(at) {
            return None;
        }
        let is_left = |premise: &Premise| {
            let options = position.options(*premise);
            options.len() > 1 && options - self.gone == at.into()
        };
        Premise::met_by(at, position.rules()).into_iter().find(is_left)
    }
}
