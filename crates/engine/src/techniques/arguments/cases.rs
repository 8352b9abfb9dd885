//! The argument by cases: one of some candidates is true, and a chain from each rules out the same.
//!
//! After the parts of the pattern that gives the candidates, a step has for each branch a `Case`
//! for every candidate that starts it, and then the parts of its chain. The branch with no chain
//! comes last.

use super::pattern::{Pattern, Recognised};
use crate::board::{Candidate, CandidateSet, Position};
use crate::explain::eureka::syntax::{self, Basis};
use crate::explain::words::removals;
use crate::explain::{ExplanationBuilder, LinkKind, Node, Text, text};
use crate::proof::{Effect, Part, Step};
use crate::techniques::families::chains::{
    Chain, ChainReach, LinkReason, MAX_PREMISES, StrongLink, ruled_out,
};
use crate::techniques::own::{WrittenArgument, clashing_with_all};
use crate::techniques::{Findings, Flow, Search};

/// More cases than this are no longer a pattern that anyone would follow.
pub const MAX_OPTIONS: usize = 6;

/// Candidates of which one is true, by some pattern.
pub struct Stem {
    pub options: CandidateSet,
    /// The premises, deadly pattern and parts that show it.
    pub basis: Step,
}

struct CaseChain {
    from: CandidateSet,
    chain: Chain,
}

/// Lists the shortest argument for each conclusion. Those that need no chain are left out.
///
/// Few patterns lead anywhere, so each comes with just its options, and `stem` gives the rest.
pub fn find<P>(
    search: &Search,
    found: &mut Findings,
    mut patterns: Vec<(CandidateSet, P)>,
    stem: impl Fn(&P) -> Stem,
) -> Flow {
    patterns.retain(|(options, _)| (2..=MAX_OPTIONS).contains(&options.len()));
    if patterns.is_empty() {
        return Flow::Continue(());
    }
    let steps = ChainReach::with(search, |reach| {
        let patterns = patterns.iter().take_while(|_| search.spend(40).is_continue());
        let fruitful = patterns.filter(|(options, _)| !reach.common(options).is_empty());
        let stems = Vec::from_iter(fruitful.map(|(_, pattern)| stem(pattern)));
        shortest(search, reach, &stems)
    });
    found.add_smallest(search.position, steps)
}

fn shortest(search: &Search, reach: &mut ChainReach, stems: &[Stem]) -> Vec<Step> {
    // For each target, the size of the shortest argument so far, and its stem.
    let mut best: Vec<Option<(usize, &Stem, Candidate)>> = vec![None; 729];
    for stem in stems.iter().take_while(|_| search.spend(40).is_continue()) {
        for target in reach.common(&stem.options).iter() {
            let links: usize = stem.options.iter().map(|it| reach.distance(it, target)).sum();
            let size = 2 * links + stem.options.len() + stem.basis.premises.len();
            search.budget.charge(10);
            if links > 0 && best[target.index()].is_none_or(|(known, ..)| size < known) {
                best[target.index()] = Some((size, stem, target));
            }
        }
    }
    let argued = best.into_iter().flatten().take_while(|_| search.spend(100).is_continue());
    let steps = argued.filter_map(|(_, stem, target)| {
        Some(step(search.position, stem, &branches(reach, stem, target)?))
    });
    steps.filter(|step| step.premises.len() <= MAX_PREMISES).collect()
}

/// Candidates that go on by the same chain share a branch, as long as that leaves two.
fn branches(reach: &mut ChainReach, stem: &Stem, target: Candidate) -> Option<Vec<CaseChain>> {
    let mut branches: Vec<CaseChain> = Vec::new();
    for (option, number) in stem.options.iter().zip(1..) {
        let chain = reach.chain(option, target)?;
        let may_join = branches.len() > 1 || number < stem.options.len();
        match branches.iter_mut().find(|branch| branch.chain == chain && may_join) {
            Some(branch) => branch.from.insert(option),
            None => branches.push(CaseChain { from: option.into(), chain }),
        }
    }
    branches.sort_by_key(|branch| branch.chain.0.is_empty());
    Some(branches)
}

fn step(position: &Position, stem: &Stem, branches: &[CaseChain]) -> Step {
    let mut step = stem.basis.clone();
    let mut gone = *position.candidates();
    for CaseChain { from, chain } in branches {
        let direct = clashing_with_all(position, *from);
        gone = gone & chain.0.iter().fold(direct, |all, link| all | ruled_out(position, link.to));
        let along = chain.removing(CandidateSet::EMPTY);
        step.cite(along.premises);
        step.parts.extend(from.iter().map(|at| Part::Case(Effect::Place(at))).chain(along.parts));
    }
    Step { remove: gone.iter().collect(), ..step }
}

/// The parts of a step that come before its branches.
pub fn layout(step: &Step) -> &[Part] {
    let is_case = |part: &Part| matches!(part, Part::Case(_));
    &step.parts[..step.parts.iter().position(is_case).unwrap_or(step.parts.len())]
}

/// What is said of the pattern that gives the cases, apart from its beats.
pub struct StemSummary {
    pub headline: Text,
    /// Why one of the candidates is true, in a sentence or two.
    pub in_brief: Text,
}

/// Tells why one of the candidates is true.
type StemIntroduction = dyn Fn(&Position, &mut ExplanationBuilder) -> StemSummary;

pub struct Cases {
    stem: Stem,
    branches: Vec<CaseChain>,
    /// How notation names the pattern.
    named: Basis,
    introduce: Box<StemIntroduction>,
}

impl Cases {
    pub fn read(
        position: &Position,
        step: &Step,
        stem: Stem,
        named: Basis,
        introduce: impl Fn(&Position, &mut ExplanationBuilder) -> StemSummary + 'static,
    ) -> Recognised {
        let start =
            |part: &Part| if let Part::Case(Effect::Place(at)) = *part { Some(at) } else { None };
        let mut runs = step.parts[layout(step).len()..]
            .chunk_by(|a, b| start(a).is_some() == start(b).is_some());
        let mut branches = Vec::new();
        while let Some(starts) = runs.next() {
            let from = starts.iter().map(start).collect::<Option<CandidateSet>>()?;
            let chain = Chain::of_parts(position, runs.next().unwrap_or_default())?;
            let is_entered = |link: &StrongLink| {
                from.iter()
                    .all(|at| CandidateSet::from(link.from).is_subset(&position.clashing_with(at)))
            };
            if !chain.0.first().is_none_or(is_entered) {
                return None;
            }
            branches.push(CaseChain { from, chain });
        }
        let covered = branches.iter().fold(CandidateSet::EMPTY, |all, branch| all | branch.from);
        let fits = branches.len() > 1 && branches.len() <= MAX_OPTIONS && covered == stem.options;
        fits.then(|| Box::new(Self { stem, branches, named, introduce: Box::new(introduce) }) as _)
    }
}

impl CaseChain {
    fn written(&self, basis: Option<Basis>) -> syntax::Chain {
        let mut nodes = vec![syntax::Node { basis, ..self.from.into() }];
        for &StrongLink { from, to, reason, .. } in &self.chain.0 {
            nodes.extend([from, to].map(|Node { digit, cells }| match reason {
                LinkReason::House(_) | LinkReason::Clue(_) => {
                    syntax::Node::from(CandidateSet::of(cells, digit))
                }
                LinkReason::Set(set) => CandidateSet::of(set, digit).into(),
            }));
        }
        let links = [LinkKind::Weak, LinkKind::Strong].repeat(self.chain.0.len());
        syntax::Chain { nodes, links, is_closed: false }
    }
}

impl Pattern for Cases {
    fn full_step(&self, position: &Position) -> Step {
        step(position, &self.stem, &self.branches)
    }

    fn tell(&self, position: &Position, step: &Step, out: &mut ExplanationBuilder) {
        let StemSummary { headline, in_brief } = (self.introduce)(position, out);
        let pattern_marks = out.scene.candidates.clone();
        let mut named = Some(self.named);
        let chains = self.branches.iter().map(|branch| branch.written(named.take())).collect();
        let argument = WrittenArgument::of_cases(position, chains);
        argument.tell(position, step.removed(), out);
        for (candidate, role) in pattern_marks {
            if out.scene.role_of(candidate).is_none() {
                out.scene.mark(candidate, role);
            }
        }
        argument.conclude(position, step, out);
        out.headline(headline);
        out.gist(|| {
            text!(
                "{in_brief} Follow the arrows from each ringed start, in its own colour: every case \
                 takes {removals}.",
                in_brief,
                removals = removals(step.removed())
            )
        });
    }
}
