//! Follows a supposition to all that it forces, nearest first, and remembers each cause.

use std::ops::Range;

use crate::board::{Literal, Position, Premise, PremiseNumber};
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
    left: [u16; Premise::COUNT],
}

/// Suppositions about one position, and the literals that have followed from them.
pub struct Net {
    propagation: Propagation,
    /// Each premise's options in the position, as nine bits.
    at_start: [u16; Premise::COUNT],
    /// The same, less the false literals that have been followed up.
    left: [u16; Premise::COUNT],
    /// Each literal comes after its causes.
    trail: Vec<(Literal, Cause)>,
    /// For each literal, its place in the trail counted from 1, or 0.
    places: [u16; Literal::COUNT],
    lemmas: Vec<Lemma>,
    work: usize,
}

impl Net {
    pub fn new(position: &Position, propagation: Propagation) -> Self {
        let mut left = [0; Premise::COUNT];
        for slot in truths(position).flat_map(Literal::slots) {
            left[slot.choice.index()] |= slot.bit;
        }
        let trail = Vec::with_capacity(512);
        let places = [0; Literal::COUNT];
        Self { propagation, at_start: left, left, trail, places, lemmas: Vec::new(), work: 0 }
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
                    .options(self.at_start(premise_number))
                    .filter(|&other| other != literal);
                others.for_each(|other| visit(other.opposite()));
            }
            Cause::Lemma(index) => self.lemma(index).needs.iter().copied().for_each(visit),
        }
    }

    /// How many literals have been drawn and taken back since the last call.
    pub fn take_work(&mut self) -> usize {
        std::mem::take(&mut self.work)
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
        for place in stretch {
            let Some(&(literal, _)) = self.trail.get(place) else { break };
            if literal.is_true() {
                continue;
            }
            let start = self.trail.len();
            for slot in &literal.slots()[self.first_slot()..] {
                let others = self.left[slot.choice.index()] & !slot.bit;
                if self.propagation != Propagation::Links {
                    self.left[slot.choice.index()] = others;
                }
                if others & others.wrapping_sub(1) == 0 {
                    // With no others, the position had a single here, and this denies it.
                    let last = slot.choice.options(others).next().unwrap_or(literal.opposite());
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
            let slots = literal.slots();
            let mut rivals = 0_u64;
            for (index, slot) in slots.iter().enumerate().skip(self.first_slot()) {
                rivals |= u64::from(self.left[slot.choice.index()] & !slot.bit) << (16 * index);
            }
            for bit in numbers_in(0, rivals) {
                let rival = slots[bit / 16].choice.option(bit % 16);
                self.add(rival.opposite(), Cause::Clash(literal))?;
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
