//! Follows every supposition once, and finds the shortest proof of each result: by contradiction,
//! or because all the cases of a cell, a house or a candidate agree on it.

use std::ops::{ControlFlow, Range};

use super::closure::Closure;
use super::net::{Cause, Conflict, Net, Reach, truths};
use super::sizes::Sizes;
use super::{argument, inner_patterns};
use crate::board::{Candidate, CellSet, Literal, Position, Premise, PremiseNumber};
use crate::proof::{Part, Step};
use crate::techniques::{Findings, Flow, Search, Wanted};

/// The proofs that a technique looks for.
#[derive(Clone, Copy)]
pub struct Style {
    pub reach: Reach,
    /// Whether it splits on the options of this premise.
    pub splits: fn(&Position, Premise) -> bool,
    /// Whether what both sides of a conflict rest on counts twice, as on the rating scale.
    pub counts_sides_apart: bool,
}

/// The outline of a proof.
#[derive(Clone, Copy, Debug)]
enum Shape {
    /// The result follows whether this fact holds or not.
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
    shape: Shape,
}

impl Proof {
    /// Shortest first. Among equals a direct proof is easier to follow than a contradiction.
    fn rank(&self) -> (u16, u8) {
        let shape = match self.shape {
            Shape::Either(_) => 0,
            Shape::Cases(choice) => 1 + u8::from(matches!(choice.premise(), Premise::Digit(..))),
            Shape::Contradiction => 3,
        };
        (self.size, shape)
    }
}

/// What each supposition leads to.
struct Outcomes {
    /// The facts reached, each with the size of its proof.
    facts: Vec<(Literal, u16)>,
    /// For each supposition, its stretch of `facts`.
    stretches: Vec<Range<u32>>,
}

pub struct Survey<'a> {
    search: &'a Search<'a>,
    style: Style,
    net: Net,
    sizes: Sizes,
    outcomes: Outcomes,
    /// For each fact, how many cases in a row have reached it, and their sizes together.
    tally: Vec<(u8, u16)>,
    proofs: Vec<Proof>,
    /// Larger proofs are of no interest.
    bound: u16,
    /// Proofs up to this size are wanted even where there is a shorter one.
    wanted: u16,
}

pub fn find(search: &Search, found: &mut Findings, style: Style) -> Flow {
    let mut survey =
        Survey::new(search, style, if search.goal == Wanted::First { 0 } else { u16::MAX });
    let proofs = survey.shortest()?;
    proofs.into_iter().filter_map(|proof| survey.step(proof)).try_for_each(|step| found.add(step))
}

impl<'a> Survey<'a> {
    pub fn new(search: &'a Search, style: Style, wanted: u16) -> Self {
        Self {
            search,
            style,
            net: Net::new(search.position, style.reach),
            sizes: Sizes::default(),
            outcomes: Outcomes { facts: Vec::new(), stretches: vec![0..0; Literal::COUNT] },
            tally: vec![(0, 0); Literal::COUNT],
            proofs: Vec::new(),
            bound: u16::MAX,
            wanted,
        }
    }

    /// The shortest proof of each result, shortest first.
    pub fn shortest(&mut self) -> ControlFlow<(), Vec<Proof>> {
        let position = self.search.position;
        let reach = self.style.reach;
        if reach != Reach::Links {
            self.explore_all()?;
        }
        for truth in truths(position).filter(|_| reach != Reach::OneDigit) {
            // A denial that leads nowhere agrees with nothing.
            let leads_on = self.outcomes.stretches[truth.opposite().index()].len() > 1;
            if leads_on && position.digits(truth.candidate().cell).len() > 2 {
                self.agree([truth, truth.opposite()].into_iter(), Shape::Either(truth));
            }
            for slot in truth.slots() {
                let choice = slot.choice;
                let options = self.net.at_start(slot.choice);
                let is_first = options & (slot.bit - 1) == 0;
                if is_first
                    && options != slot.bit
                    && (self.style.splits)(position, choice.premise())
                    && (reach != Reach::Links || self.explore_chains(choice)?)
                {
                    self.agree(choice.options(options), Shape::Cases(choice));
                }
            }
        }
        let mut proofs = std::mem::take(&mut self.proofs);
        let mut seen = [false; Literal::COUNT];
        proofs.retain(|proof| proof.size <= self.bound);
        proofs.sort_by_key(Proof::rank);
        proofs.retain(|proof| !std::mem::replace(&mut seen[proof.result.index()], true));
        ControlFlow::Continue(proofs)
    }

    fn explore_all(&mut self) -> Flow {
        let position = self.search.position;
        let reach = self.style.reach;
        let total = position.candidates().len();
        let has_templates = reach == Reach::OneDigit && position.clashes().is_empty();
        for (done, truth) in truths(position).enumerate() {
            self.search.budget.progress(done, total);
            let Candidate { cell, digit } = truth.candidate();
            // One digit alone can refute only the places that lie in none of its templates.
            let doubtful = if has_templates { self.search.stranded(digit) } else { CellSet::ALL };
            if doubtful.contains(cell) {
                self.explore(truth)?;
            }
            let rivals = position.places(digit) & cell.peers();
            if rivals.is_subset(doubtful) {
                self.explore(truth.opposite())?;
            }
        }
        Flow::Continue(())
    }

    /// Follows the chains from a premise's options if they agree on anything, and says whether they do.
    fn explore_chains(&mut self, choice: PremiseNumber) -> ControlFlow<(), bool> {
        self.search.spend(1)?;
        let search = self.search;
        let options = self.net.at_start(choice);
        let closure =
            search.along_links.get_or_init(|| Closure::new(search.position, &self.net).into());
        let agrees = closure.agrees(choice, options);
        for option in choice.options(options).filter(|_| agrees) {
            if self.outcomes.stretches[option.index()].is_empty() {
                self.explore(option)?;
            }
        }
        ControlFlow::Continue(agrees)
    }

    fn suppose(&mut self, fact: Literal) -> Result<(), Conflict> {
        self.net.follow(fact, Cause::Supposed)?;
        if self.style.reach == Reach::Patterns {
            inner_patterns::follow(&mut self.net)
        } else {
            Ok(())
        }
    }

    /// Like `suppose`, but a wave at a time, until all further proofs would be larger than the bound.
    fn suppose_within_bound(&mut self, fact: Literal) -> Result<(), Conflict> {
        self.net.begin(fact, Cause::Supposed)?;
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
        let conflict = match self.style.reach {
            Reach::Singles => self.suppose_within_bound(supposed).err(),
            _ => self.suppose(supposed).err(),
        };
        if conflict.is_some() || self.style.reach != Reach::OneDigit {
            let sizes = match self.style.reach {
                Reach::Links => self.sizes.measure_chains(&self.net),
                _ => self.sizes.measure(&self.net),
            };
            // The fact that met a conflict does not count as reached.
            let reached = &self.net.trail()[..sizes.len() - usize::from(conflict.is_some())];
            let outcomes = reached.iter().zip(sizes).map(|(&(fact, _), &size)| (fact, size));
            let from = self.outcomes.facts.len() as u32;
            self.outcomes.facts.extend(outcomes.filter(|&(_, size)| size < self.bound));
            self.outcomes.stretches[supposed.index()] = from..self.outcomes.facts.len() as u32;
        }
        if let Some(conflict) = conflict {
            let side = |fact| self.sizes.of(&self.net, fact);
            let size = if self.style.counts_sides_apart {
                side(conflict.0) + side(conflict.0.opposite())
            } else {
                self.sizes.of_conflict(&self.net, conflict)
            };
            self.offer(Proof { result: supposed.opposite(), size, shape: Shape::Contradiction });
        }
        self.net.back_to(&start);
        self.search.spend(self.net.take_work())
    }

    /// Offers what all these suppositions lead to.
    fn agree(&mut self, cases: impl Iterator<Item = Literal>, shape: Shape) {
        let mut first = 0..0;
        let mut count = 0;
        for case in cases {
            let Range { start, end } = self.outcomes.stretches[case.index()];
            let stretch = start as usize..end as usize;
            let mut is_alive = false;
            for &(fact, size) in &self.outcomes.facts[stretch.clone()] {
                let (reached, total) = &mut self.tally[fact.index()];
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
            let (result, _) = self.outcomes.facts[index];
            let (reached, size) = std::mem::take(&mut self.tally[result.index()]);
            if reached == count {
                self.offer(Proof { result, size, shape });
            }
        }
    }

    fn offer(&mut self, proof: Proof) {
        if proof.size <= self.bound {
            self.proofs.push(proof);
            self.bound = proof.size.max(self.wanted);
        }
    }

    /// Follows the proof's suppositions again, to write it down.
    fn step(&mut self, proof: Proof) -> Option<Step> {
        let start = self.net.mark();
        let (mut parts, cases) = match proof.shape {
            Shape::Either(fact) => (vec![], vec![fact, fact.opposite()]),
            Shape::Cases(choice) => {
                let cases = choice.options(self.net.at_start(choice)).collect();
                (vec![Part::Cases(choice.premise())], cases)
            }
            Shape::Contradiction => {
                let conflict = self.suppose(proof.result.opposite()).err();
                let lemma = conflict.and_then(|met| argument::refutation(&self.net, 0, met));
                self.net.back_to(&start);
                (lemma?.parts, vec![])
            }
        };
        for case in cases {
            let _ = self.suppose(case);
            parts.extend(argument::case(&self.net, proof.result));
            self.net.back_to(&start);
        }
        Some(argument::step(proof.result, parts))
    }
}
