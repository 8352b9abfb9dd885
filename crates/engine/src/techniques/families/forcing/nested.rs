//! Contradictions that need inner proofs: where a supposition stalls, further suppositions are
//! tried inside it, and those that fail are ruled out.

use std::cmp::Reverse;

use super::argument;
use super::net::{Cause, Lemma, Net, Propagation, truths};
use crate::board::Literal;
use crate::techniques::{Findings, Flow, Search, Wanted};

/// Levels of inner proofs. No known puzzle needs more than two.
const DEEPEST: usize = 6;
/// Once a solve has a proof, it draws this many more literals in search of a shorter one.
const WORK_FOR_A_SHORTER: u64 = 600_000;

pub fn find(search: &Search, found: &mut Findings) -> Flow {
    let proofs = shortest(search, (search.wanted == Wanted::First).then_some(WORK_FOR_A_SHORTER));
    let net = Net::new(search.position, Propagation::Singles);
    let mut steps =
        proofs.into_iter().map(|(result, lemma)| argument::step(&net, result, lemma.parts));
    steps.try_for_each(|step| found.add(step))
}

/// Results with their proofs, shortest first, all of the least depth that gives any.
/// With `patience` it does only that much more work once it has one.
pub fn shortest(search: &Search, patience: Option<u64>) -> Vec<(Literal, Lemma)> {
    let mut prover = Prover {
        search,
        net: Net::new(search.position, Propagation::Singles),
        candidates: truths(search.position).collect(),
    };
    let targets = prover.most_promising();
    let mut proofs = Vec::new();
    // Where singles refute something the position is not hard, and going deeper is wasted.
    let deepest = if targets.len() < prover.candidates.len() { 1 } else { DEEPEST };
    for depth in 1..=deepest {
        for (done, &target) in targets.iter().enumerate() {
            search.budget.progress(done, targets.len());
            if let Some(lemma) = prover.refute(target, depth) {
                proofs.push((target.opposite(), lemma));
                if let Some(patience) = patience {
                    search.budget.charge(prover.net.take_work());
                    search.budget.tighten(patience);
                }
            }
        }
        if !proofs.is_empty() {
            break;
        }
    }
    proofs.sort_by_key(|(_, lemma)| lemma.parts.len());
    proofs
}

struct Prover<'a> {
    search: &'a Search<'a>,
    net: Net<'a>,
    candidates: Vec<Literal>,
}

impl Prover<'_> {
    fn must_stop(&mut self) -> bool {
        self.search.spend(self.net.take_work()).is_break()
    }

    /// The open candidates that singles do not refute, those with the most consequences first.
    fn most_promising(&mut self) -> Vec<Literal> {
        let mark = self.net.mark();
        let mut ranked = Vec::new();
        for &literal in &self.candidates {
            if self.net.is_open(literal) && self.net.follow(literal, Cause::Supposed).is_ok() {
                ranked.push((Reverse(self.net.trail().len()), literal));
            }
            self.net.back_to(&mark);
        }
        ranked.sort_by_key(|&(consequences, _)| consequences);
        ranked.into_iter().map(|(_, literal)| literal).collect()
    }

    /// Shows that a literal leads to a conflict, with at most `depth` levels of inner proofs.
    fn refute(&mut self, supposed: Literal, depth: usize) -> Option<Lemma> {
        if self.must_stop() {
            return None;
        }
        let mark = self.net.mark();
        let mut state = self.net.follow(supposed, Cause::Supposed);
        while state.is_ok() {
            let inner = self.inner_proofs(depth);
            if inner.is_empty() {
                break;
            }
            state = inner.into_iter().try_for_each(|(result, lemma)| {
                let cause = self.net.cite(lemma);
                self.net.follow(result, cause)
            });
        }
        let lemma = state.err().and_then(|met| argument::refutation(&self.net, mark.literals, met));
        self.net.back_to(&mark);
        lemma
    }

    /// What can be ruled out as things stand, by proofs of the least depth below `depth`.
    fn inner_proofs(&mut self, depth: usize) -> Vec<(Literal, Lemma)> {
        let plain = self.refuted_by_singles();
        if !plain.is_empty() || depth == 1 {
            return plain;
        }
        let targets = self.most_promising();
        let mut tries = (1..depth).flat_map(|depth| targets.iter().map(move |&at| (at, depth)));
        Vec::from_iter(tries.find_map(|(at, depth)| Some((at.opposite(), self.refute(at, depth)?))))
    }

    /// Shortest first, so that a long proof is used only if the short ones are not enough.
    fn refuted_by_singles(&mut self) -> Vec<(Literal, Lemma)> {
        let mark = self.net.mark();
        let mut proofs = Vec::new();
        let mut is_harmless = [false; Literal::COUNT];
        for &literal in &self.candidates {
            if is_harmless[literal.index()] || !self.net.is_open(literal) {
                continue;
            }
            match self.net.follow(literal, Cause::Supposed) {
                // It leads to no conflict, so neither does anything that it leads to.
                Ok(()) => {
                    for (implied, _) in &self.net.trail()[mark.literals..] {
                        is_harmless[implied.index()] = true;
                    }
                }
                Err(conflict) => {
                    let lemma = argument::refutation(&self.net, mark.literals, conflict);
                    proofs.extend(lemma.map(|lemma| (literal.opposite(), lemma)));
                }
            }
            self.net.back_to(&mark);
        }
        proofs.sort_by_key(|(_, lemma)| lemma.parts.len() + lemma.needs.len());
        proofs
    }
}
