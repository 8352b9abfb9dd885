//! Follows every supposition once, and finds the shortest proof of each result: by contradiction,
//! or because all the cases of a cell, a house or a candidate agree on it.

use std::ops::{ControlFlow, Range};

use super::closure::Closure;
use super::net::{Cause, Conflict, Net, Propagation, truths};
use super::sizes::Sizes;
use super::{argument, inner_patterns};
use crate::board::{Candidate, CellSet, Literal, Position, Premise, PremiseNumber};
use crate::proof::{Part, Step};
use crate::techniques::{Findings, Flow, Search, Wanted};

/// The proofs that a technique looks for.
#[derive(Clone, Copy)]
pub struct ProofStyle {
    pub propagation: Propagation,
    /// Whether it splits on the options of this premise.
    pub splits: fn(&Position, Premise) -> bool,
    /// Whether what both sides of a conflict rest on counts twice, as on the rating scale.
    pub counts_sides_apart: bool,
}

/// The outline of a proof.
#[derive(Clone, Copy, Debug)]
enum ProofOutline {
    /// The result follows whether this literal holds or not.
    Either(Literal),
    /// It follows from each option of the premise.
    Cases(PremiseNumber),
    /// Its opposite leads to a conflict.
    Contradiction,
}

#[derive(Clone, Copy, Debug)]
pub struct Proof {
    pub result: Literal,
    /// The true and false candidates in it.
    pub size: u16,
    outline: ProofOutline,
}

impl Proof {
    /// Shortest first. Among equals a direct proof is easier to follow than a contradiction.
    fn rank(&self) -> (u16, u8) {
        let outline = match self.outline {
            ProofOutline::Either(_) => 0,
            ProofOutline::Cases(premise_number) => {
                1 + u8::from(matches!(premise_number.premise(), Premise::Digit(..)))
            }
            ProofOutline::Contradiction => 3,
        };
        (self.size, outline)
    }
}

/// What each supposition leads to.
struct Outcomes {
    /// The literals reached, each with the size of its proof.
    literals: Vec<(Literal, u16)>,
    /// For each supposition, its stretch of `literals`.
    stretches: Vec<Range<u32>>,
}

pub struct Survey<'a> {
    search: &'a Search<'a>,
    style: ProofStyle,
    net: Net<'a>,
    sizes: Sizes,
    outcomes: Outcomes,
    /// For each literal, how many cases in a row have reached it, and their sizes together.
    tally: Vec<(u8, u16)>,
    proofs: Vec<Proof>,
    /// Larger proofs are of no interest.
    bound: u16,
    /// Proofs up to this size are wanted even where there is a shorter one.
    always_kept: u16,
}

pub fn find(search: &Search, found: &mut Findings, style: ProofStyle) -> Flow {
    let always_kept = if search.wanted == Wanted::First { 0 } else { u16::MAX };
    let mut survey = Survey::new(search, style, always_kept);
    let proofs = survey.shortest()?;
    proofs.into_iter().filter_map(|proof| survey.step(proof)).try_for_each(|step| found.add(step))
}

impl<'a> Survey<'a> {
    pub fn new(search: &'a Search, style: ProofStyle, always_kept: u16) -> Self {
        Self {
            search,
            style,
            net: Net::new(search.position, style.propagation),
            sizes: Sizes::default(),
            outcomes: Outcomes { literals: Vec::new(), stretches: vec![0..0; Literal::COUNT] },
            tally: vec![(0, 0); Literal::COUNT],
            proofs: Vec::new(),
            bound: u16::MAX,
            always_kept,
        }
    }

    /// The shortest proof of each result, shortest first.
    pub fn shortest(&mut self) -> ControlFlow<(), Vec<Proof>> {
        let propagation = self.style.propagation;
        if propagation != Propagation::Links {
            self.explore_all()?;
        }
        if propagation != Propagation::OneDigit {
            self.split_into_cases()?;
        }
        let mut proofs = std::mem::take(&mut self.proofs);
        let mut seen = [false; Literal::COUNT];
        proofs.retain(|proof| proof.size <= self.bound);
        proofs.sort_by_key(Proof::rank);
        proofs.retain(|proof| !std::mem::replace(&mut seen[proof.result.index()], true));
        ControlFlow::Continue(proofs)
    }

    /// Offers what the cases of each candidate, and those of each premise, agree on.
    fn split_into_cases(&mut self) -> Flow {
        let position = self.search.position;
        let propagation = self.style.propagation;
        for truth in truths(position) {
            // A denial that leads nowhere agrees with nothing.
            let leads_on = self.outcomes.stretches[truth.opposite().index()].len() > 1;
            if leads_on && position.digits(truth.candidate().cell).len() > 2 {
                self.agree([truth, truth.opposite()].into_iter(), ProofOutline::Either(truth));
            }
            for slot in truth
                .slots(position.rules())
                .iter()
                .copied()
                .chain(truth.extra_slots(position.rules()))
            {
                let premise_number = slot.choice;
                let options = self.net.at_start(slot.choice);
                let is_first = options & (slot.bit - 1) == 0;
                if is_first
                    && options != slot.bit
                    && (self.style.splits)(position, premise_number.premise())
                    && (propagation != Propagation::Links || self.explore_chains(premise_number)?)
                {
                    self.agree(
                        premise_number.options(options, position.rules()),
                        ProofOutline::Cases(premise_number),
                    );
                }
            }
        }
        Flow::Continue(())
    }

    fn explore_all(&mut self) -> Flow {
        let position = self.search.position;
        let propagation = self.style.propagation;
        let total = position.candidates().len();
        let has_templates = propagation == Propagation::OneDigit && position.clashes().is_empty();
        for (done, truth) in truths(position).enumerate() {
            self.search.budget.progress(done, total);
            let Candidate { cell, digit } = truth.candidate();
            // One digit alone can refute only the places that lie in none of its templates.
            let doubtful = if has_templates { self.search.stranded(digit) } else { CellSet::ALL };
            if doubtful.contains(cell) {
                self.explore(truth)?;
            }
            let rivals = position.places(digit) & cell.peers(position.rules());
            if rivals.is_subset(doubtful) {
                self.explore(truth.opposite())?;
            }
        }
        Flow::Continue(())
    }

    /// Says whether the chains from a premise's options agree on anything, and if so follows them.
    fn explore_chains(&mut self, premise_number: PremiseNumber) -> ControlFlow<(), bool> {
        self.search.spend(1)?;
        let search = self.search;
        let options = self.net.at_start(premise_number);
        let closure =
            search.along_links.get_or_init(|| Closure::new(search.position, &self.net).into());
        // The closure knows only the classic links.
        if search.position.is_classic() && !closure.agrees(premise_number, options) {
            return ControlFlow::Continue(false);
        }
        for option in premise_number.options(options, self.search.position.rules()) {
            if self.outcomes.stretches[option.index()].is_empty() {
                self.explore(option)?;
            }
        }
        ControlFlow::Continue(true)
    }

    fn suppose(&mut self, literal: Literal) -> Result<(), Conflict> {
        self.net.follow(literal, Cause::Supposed)?;
        if self.style.propagation == Propagation::Patterns {
            inner_patterns::follow(&mut self.net)
        } else {
            Ok(())
        }
    }

    /// Like `suppose`, but a wave at a time, until all further proofs would exceed the bound.
    fn suppose_within_bound(&mut self, literal: Literal) -> Result<(), Conflict> {
        self.net.begin(literal, Cause::Supposed)?;
        let mut wave = 0..self.net.trail().len();
        while self.sizes.measure(&self.net)[wave.clone()].iter().any(|&size| size < self.bound) {
            self.net.follow_up(wave.clone())?;
            wave = wave.end..self.net.trail().len();
        }
        Ok(())
    }

    fn explore(&mut self, supposed: Literal) -> Flow {
        let start = self.net.mark();
        self.sizes.clear();
        let conflict = match self.style.propagation {
            Propagation::Singles => self.suppose_within_bound(supposed).err(),
            _ => self.suppose(supposed).err(),
        };
        if conflict.is_some() || self.style.propagation != Propagation::OneDigit {
            let sizes = match self.style.propagation {
                Propagation::Links => self.sizes.measure_chains(&self.net),
                _ => self.sizes.measure(&self.net),
            };
            // The literal that met a conflict does not count as reached.
            let reached = &self.net.trail()[..sizes.len() - usize::from(conflict.is_some())];
            let outcomes = reached.iter().zip(sizes).map(|(&(literal, _), &size)| (literal, size));
            let from = self.outcomes.literals.len() as u32;
            self.outcomes.literals.extend(outcomes.filter(|&(_, size)| size < self.bound));
            self.outcomes.stretches[supposed.index()] = from..self.outcomes.literals.len() as u32;
        }
        if let Some(conflict) = conflict {
            let side = |literal| self.sizes.of(&self.net, literal);
            let size = if self.style.counts_sides_apart {
                side(conflict.0) + side(conflict.0.opposite())
            } else {
                self.sizes.of_conflict(&self.net, conflict)
            };
            self.offer(Proof {
                result: supposed.opposite(),
                size,
                outline: ProofOutline::Contradiction,
            });
        }
        self.net.back_to(&start);
        self.search.spend(self.net.take_work())
    }

    /// Offers what all these suppositions lead to.
    fn agree(&mut self, cases: impl Iterator<Item = Literal>, outline: ProofOutline) {
        let mut first = 0..0;
        let mut count = 0;
        for case in cases {
            let Range { start, end } = self.outcomes.stretches[case.index()];
            let stretch = start as usize..end as usize;
            let mut is_alive = false;
            for &(literal, size) in &self.outcomes.literals[stretch.clone()] {
                let (reached, total) = &mut self.tally[literal.index()];
                // Arithmetic, because a branch here is taken at random.
                let is_agreed = *reached == count;
                *reached += u8::from(is_agreed);
                *total += size * u16::from(is_agreed);
                is_alive |= is_agreed;
            }
            if count == 0 {
                first = stretch;
            }
            count += 1;
            if !is_alive {
                break;
            }
        }
        for index in first {
            let (result, _) = self.outcomes.literals[index];
            let (reached, size) = std::mem::take(&mut self.tally[result.index()]);
            if reached == count {
                self.offer(Proof { result, size, outline });
            }
        }
    }

    fn offer(&mut self, proof: Proof) {
        if proof.size <= self.bound {
            self.proofs.push(proof);
            self.bound = proof.size.max(self.always_kept);
        }
    }

    /// Follows the proof's suppositions again, to write it down.
    fn step(&mut self, proof: Proof) -> Option<Step> {
        let start = self.net.mark();
        let mut parts = Vec::new();
        let cases = match proof.outline {
            ProofOutline::Either(literal) => vec![literal, literal.opposite()],
            ProofOutline::Cases(premise_number) => {
                parts.push(Part::Cases(premise_number.premise()));
                premise_number
                    .options(self.net.at_start(premise_number), self.search.position.rules())
                    .collect()
            }
            ProofOutline::Contradiction => {
                let conflict = self.suppose(proof.result.opposite()).err();
                let lemma = conflict.and_then(|met| argument::refutation(&self.net, 0, met));
                self.net.back_to(&start);
                return Some(argument::step(&self.net, proof.result, lemma?.parts));
            }
        };
        for case in cases {
            let _ = self.suppose(case);
            parts.extend(argument::case(&self.net, proof.result));
            self.net.back_to(&start);
        }
        Some(argument::step(&self.net, proof.result, parts))
    }
}
