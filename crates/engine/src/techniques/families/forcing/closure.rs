//! All that chains of links lead to from each candidate, as bits and without the chains.
//!
//! It tells at little cost which few premises are worth following case by case.

use super::net::{Net, truths};
use crate::board::{CLASSIC, Literal, Position, PremiseNumber, Slot};
use crate::techniques::finding::bit_table::Rows;

pub struct Closure {
    /// For each candidate, its number among those of the position.
    numbers: [u16; 729],
    /// For each candidate taken as true, the literals that follow: two columns to a candidate.
    literals: Rows,
}

impl Closure {
    /// `net` must hold no supposition.
    pub fn new(position: &Position, net: &Net) -> Self {
        let mut numbers = [0; 729];
        let count = position.candidates().len();
        for (number, truth) in (0..).zip(truths(position)) {
            numbers[truth.index() / 2] = number;
        }
        let number = |literal: Literal| usize::from(numbers[literal.index() / 2]);
        let mut literals = Rows::new(count, 2 * count);
        let mut next = Rows::new(count, count);
        let others = |slot: &Slot| {
            slot.choice.options(net.at_start(slot.choice) & !slot.bit, position.rules())
        };
        for truth in truths(position) {
            let own = number(truth);
            let rivals = || truth.slots(position.rules()).iter().flat_map(others);
            literals.insert(own, 2 * own + 1);
            rivals().for_each(|rival| literals.insert(own, 2 * number(rival)));
            for slot in
                truth.slots(position.rules()).iter().filter(|slot| others(slot).nth(1).is_none())
            {
                // Whatever rules this one out leads to the other option. A single leads to itself.
                let forced = number(others(slot).next().unwrap_or(truth));
                rivals().for_each(|rival| next.insert(number(rival), forced));
            }
        }
        let mut has_grown = true;
        while std::mem::take(&mut has_grown) {
            for from in 0..count {
                next.members(from).for_each(|to| has_grown |= literals.absorb(from, to));
            }
        }
        Self { numbers, literals }
    }

    /// Whether some literal follows from each of these options of the premise.
    pub fn agrees(&self, premise_number: PremiseNumber, options: u16) -> bool {
        let row = |option: Literal| self.literals.row(self.numbers[option.index() / 2].into());
        let shared = |word| {
            premise_number.options(options, &CLASSIC).fold(u64::MAX, |all, it| all & row(it)[word])
        };
        (0..self.literals.words).any(|word| shared(word) != 0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::techniques::families::forcing::net::{Cause, Propagation};
    use crate::testing::puzzles;

    #[test]
    fn the_closure_holds_just_what_following_each_candidate_reaches() {
        for position in puzzles() {
            let mut net = Net::new(&position, Propagation::Links);
            let closure = Closure::new(&position, &net);
            let start = net.mark();
            let all = Vec::from_iter(truths(&position).flat_map(|it| [it.opposite(), it]));
            for (number, truth) in truths(&position).enumerate() {
                net.follow(truth, Cause::Supposed).unwrap();
                let reached = (0..all.len()).filter(|&it| net.place_of(all[it]).is_some());
                assert!(closure.literals.members(number).eq(reached), "{truth:?} in {position}");
                net.back_to(&start);
            }
        }
    }
}
