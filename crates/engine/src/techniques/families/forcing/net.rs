//! Follows a supposition to all that it forces, nearest first, and remembers each cause.

use std::ops::Range;

use super::clues::NetClues;
use crate::board::{Candidate, Literal, Position, Premise, PremiseNumber, Rules};
use crate::proof::Part;
use crate::techniques::finding::bit_table::numbers_in;

/// Which inferences may be drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Propagation {
    /// Only along links that the position has already, so each literal has one cause.
    Links,
    /// Consequences combine, but only for the supposed digit.
    OneDigit,
    /// Consequences combine: every single that appears is placed.
    Singles,
    /// So are intersections, pairs and X-Wings. Such proofs are measured, but not written down.
    Patterns,
}

/// Why a literal holds.
#[derive(Clone, Copy, Debug)]
pub enum Cause {
    Supposed,
    /// It is false because it clashes with this true one.
    Clash(Literal),
    /// It is true because the premise has no other option left.
    Last(PremiseNumber),
    /// It is false because it would leave the clue with this index no filling.
    Clue(u8),
    /// It is false by the lemma with this index.
    Lemma(u16),
}

/// An argument that holds wherever some literals do.
#[derive(Clone, Debug, Default)]
pub struct Lemma {
    pub needs: Vec<Literal>,
    pub parts: Vec<Part>,
}

/// A true literal whose opposite holds too.
#[derive(Clone, Copy, Debug)]
pub struct Conflict(pub Literal);

/// A state of the net to come back to.
pub struct Mark {
    pub literals: usize,
    lemmas: usize,
    left: [u16; Premise::MAIN_COUNT],
}

/// Suppositions about one position, and the literals that have followed from them.
pub struct Net<'a> {
    pub position: &'a Position,
    pub rules: &'a Rules,
    /// Empty where the puzzle has no clues, or the propagation uses none.
    pub clues: NetClues,
    propagation: Propagation,
    /// Each premise's options in the position, as nine bits.
    at_start: [u16; Premise::COUNT],
    /// The same, less the false literals that have been followed up. Those of extra houses are not kept.
    left: [u16; Premise::MAIN_COUNT],
    /// Each literal comes after its causes.
    trail: Vec<(Literal, Cause)>,
    /// For each literal, its place in the trail counted from 1, or 0.
    places: [u16; Literal::COUNT],
    lemmas: Vec<Lemma>,
    work: usize,
}

impl<'a> Net<'a> {
    pub fn new(position: &'a Position, propagation: Propagation) -> Self {
        let rules = position.rules();
        let mut at_start = [0; Premise::COUNT];
        for truth in truths(position) {
            for slot in truth.slots(rules).iter().copied().chain(truth.extra_slots(rules)) {
                at_start[slot.choice.index()] |= slot.bit;
            }
        }
        let uses_clues = propagation == Propagation::Singles && rules.has_clues();
        Self {
            position,
            rules,
            clues: if uses_clues { NetClues::new(position) } else { NetClues::default() },
            propagation,
            at_start,
            left: std::array::from_fn(|index| at_start[index]),
            trail: Vec::with_capacity(512),
            places: [0; Literal::COUNT],
            lemmas: Vec::new(),
            work: 0,
        }
    }

    pub fn trail(&self) -> &[(Literal, Cause)] {
        &self.trail
    }

    /// Where a literal stands in the trail, if it holds.
    pub fn place_of(&self, literal: Literal) -> Option<usize> {
        usize::from(self.places[literal.index()]).checked_sub(1)
    }

    pub fn is_open(&self, literal: Literal) -> bool {
        self.places[literal.index()] == 0 && self.places[literal.opposite().index()] == 0
    }

    pub fn at_start(&self, premise_number: PremiseNumber) -> u16 {
        self.at_start[premise_number.index()]
    }

    pub fn left(&self, premise_number: PremiseNumber) -> u16 {
        self.left[premise_number.index()]
    }

    pub fn lemma(&self, index: u16) -> &Lemma {
        &self.lemmas[usize::from(index)]
    }

    /// Visits the literals that one rests on directly.
    pub fn for_each_cause(
        &self,
        (literal, cause): (Literal, Cause),
        mut visit: impl FnMut(Literal),
    ) {
        match cause {
            Cause::Supposed => {}
            Cause::Clash(by) => visit(by),
            Cause::Last(premise_number) => {
                let others = premise_number
                    .options(self.at_start(premise_number), self.rules)
                    .filter(|&other| other != literal);
                others.for_each(|other| visit(other.opposite()));
            }
            Cause::Clue(index) => self.known_of_clue(index, literal).for_each(visit),
            Cause::Lemma(index) => self.lemma(index).needs.iter().copied().for_each(visit),
        }
    }

    /// How many literals have been drawn and taken back since the last call.
    pub fn take_work(&mut self) -> usize {
        std::mem::take(&mut self.work)
    }

    pub fn charge(&mut self, work: usize) {
        self.work += work;
    }

    pub fn mark(&self) -> Mark {
        Mark { literals: self.trail.len(), lemmas: self.lemmas.len(), left: self.left }
    }

    pub fn back_to(&mut self, mark: &Mark) {
        self.work += self.trail.len() - mark.literals;
        for (literal, _) in self.trail.drain(mark.literals..) {
            self.places[literal.index()] = 0;
        }
        self.lemmas.truncate(mark.lemmas);
        self.left = mark.left;
    }

    /// Adds a literal and all that follows, up to the first conflict.
    pub fn follow(&mut self, literal: Literal, cause: Cause) -> Result<(), Conflict> {
        let start = self.trail.len();
        self.begin(literal, cause)?;
        self.follow_from(start)
    }

    /// Adds a literal and what clashes with it.
    pub fn begin(&mut self, literal: Literal, cause: Cause) -> Result<(), Conflict> {
        let start = self.trail.len();
        self.add(literal, cause)?;
        self.rule_out(start..self.trail.len())
    }

    /// Keeps a lemma, so that literals can cite it.
    pub fn cite(&mut self, lemma: Lemma) -> Cause {
        self.lemmas.push(lemma);
        Cause::Lemma((self.lemmas.len() - 1) as u16)
    }

    /// Follows up the false literals from this place in the trail on.
    pub fn follow_from(&mut self, next: usize) -> Result<(), Conflict> {
        self.follow_up(next..usize::MAX)
    }

    /// Follows up the false literals in this stretch of the trail, as far as the trail comes to
    /// reach.
    pub fn follow_up(&mut self, stretch: Range<usize>) -> Result<(), Conflict> {
        if self.position.is_classic() {
            return self.follow_main_houses(stretch);
        }
        // A wave at a time, so that a clue is looked at once for all that its cells have lost.
        let mut wave = stretch.start..stretch.end.min(self.trail.len());
        while !wave.is_empty() {
            self.follow_main_houses(wave.clone())?;
            self.follow_extra_houses(wave.clone())?;
            self.follow_clues(wave.clone())?;
            wave = wave.end..stretch.end.min(self.trail.len());
        }
        Ok(())
    }

    fn follow_extra_houses(&mut self, wave: Range<usize>) -> Result<(), Conflict> {
        for place in wave {
            let (literal, _) = self.trail[place];
            if literal.is_true() {
                continue;
            }
            for slot in literal.extra_slots(self.rules) {
                let others =
                    slot.choice.options(self.at_start(slot.choice) & !slot.bit, self.rules);
                let mut left = others.filter(|other| {
                    self.propagation == Propagation::Links
                        || self.place_of(other.opposite()).is_none()
                });
                let last = left.next().unwrap_or(literal.opposite());
                if left.next().is_none() {
                    drop(left);
                    self.begin(last, Cause::Last(slot.choice))?;
                }
            }
        }
        Ok(())
    }

    fn follow_main_houses(&mut self, stretch: Range<usize>) -> Result<(), Conflict> {
        for place in stretch {
            let Some(&(literal, _)) = self.trail.get(place) else { break };
            if literal.is_true() {
                continue;
            }
            let start = self.trail.len();
            for slot in &literal.slots(self.rules)[self.first_slot()..] {
                let others = self.left[slot.choice.index()] & !slot.bit;
                if self.propagation != Propagation::Links {
                    self.left[slot.choice.index()] = others;
                }
                if others & others.wrapping_sub(1) == 0 {
                    // With no others, the position had a single here, and this denies it.
                    let last = slot
                        .choice
                        .options(others, self.rules)
                        .next()
                        .unwrap_or(literal.opposite());
                    self.add(last, Cause::Last(slot.choice))?;
                }
            }
            if start < self.trail.len() {
                self.rule_out(start..self.trail.len())?;
            }
        }
        Ok(())
    }

    /// Adds a literal, unless it is known, without following it up.
    #[inline]
    pub fn add(&mut self, literal: Literal, cause: Cause) -> Result<(), Conflict> {
        if self.places[literal.index()] != 0 {
            return Ok(());
        }
        self.trail.push((literal, cause));
        self.places[literal.index()] = self.trail.len() as u16;
        // A chain of links stands by itself, whatever other chains have shown.
        if self.places[literal.opposite().index()] == 0 || self.propagation == Propagation::Links {
            return Ok(());
        }
        Err(Conflict(if literal.is_true() { literal } else { literal.opposite() }))
    }

    /// Adds what clashes with the true literals in this stretch of the trail.
    #[inline]
    fn rule_out(&mut self, stretch: Range<usize>) -> Result<(), Conflict> {
        for place in stretch {
            let (literal, _) = self.trail[place];
            if !literal.is_true() {
                continue;
            }
            // One loop over all the slots' options ends less often, and so runs faster, than four.
            let slots = literal.slots(self.rules);
            let mut rivals = 0_u64;
            for (index, slot) in slots.iter().enumerate().skip(self.first_slot()) {
                rivals |= u64::from(self.left[slot.choice.index()] & !slot.bit) << (16 * index);
            }
            for bit in numbers_in(0, rivals) {
                let rival = slots[bit / 16].choice.option(bit % 16, self.rules);
                self.add(rival.opposite(), Cause::Clash(literal))?;
            }
            if !self.position.is_classic() {
                let Candidate { cell, digit } = literal.candidate();
                for peer in cell.further_peers(self.rules) & self.position.places(digit) {
                    self.add(Literal::truth(peer.with(digit)).opposite(), Cause::Clash(literal))?;
                }
            }
        }
        Ok(())
    }

    /// A candidate's first slot is its cell, which an argument about one digit never uses.
    fn first_slot(&self) -> usize {
        usize::from(self.propagation == Propagation::OneDigit)
    }
}

/// Every candidate of the position as a true literal, in reading order.
pub fn truths(position: &Position) -> impl Iterator<Item = Literal> {
    position.each_candidate().map(Literal::truth)
}
