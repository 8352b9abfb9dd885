//! All that chains of links lead to from each candidate, as bits and without the chains.
//!
//! It tells at little cost which few premises are worth following case by case.

use super::net::{Net, truths};
use crate::board::{Literal, Position, PremiseNumber, Slot};
use crate::techniques::finding::bit_table::Rows;

pub struct Closure {
    /// For each candidate, its number among those of the position.
    numbers: [u16; 729],
    /// For each candidate taken as true, the facts that follow: two columns to a candidate.
    facts: Rows,
}

impl Closure {
    /// `net` must hold no supposition.
    pub fn new(position: &Position, net: &Net) -> Self {
        let mut numbers = [0; 729];
        let count = position.candidates().len();
        (0..).zip(truths(position)).for_each(|(number, truth)| numbers[truth.index() / 2] = number);
        let number = |fact: Literal| usize::from(numbers[fact.index() / 2]);
        let mut facts = Rows::new(count, 2 * count);
        let mut next = Rows::new(count, count);
        let others = |slot: &Slot| slot.choice.options(net.at_start(slot.choice) & !slot.bit);
        for truth in truths(position) {
            let own = number(truth);
            let rivals = || truth.slots().iter().flat_map(others);
            facts.insert(own, 2 * own + 1);
            rivals().for_each(|rival| facts.insert(own, 2 * number(rival)));
            for slot in truth.slots().iter().filter(|slot| others(slot).nth(1).is_none()) {
                // Whatever rules this one out leads to the other option. A single leads to itself.
                let forced = number(others(slot).next().unwrap_or(truth));
                rivals().for_each(|rival| next.insert(number(rival), forced));
            }
        }
        let mut has_grown = true;
        while std::mem::take(&mut has_grown) {
            for from in 0..count {
                next.members(from).for_each(|to| has_grown |= facts.absorb(from, to));
            }
        }
        Self { numbers, facts }
    }

    /// Whether some fact follows from each of these options of the premise.
    pub fn agrees(&self, choice: PremiseNumber, options: u16) -> bool {
        let row = |option: Literal| self.facts.row(self.numbers[option.index() / 2].into());
        let shared = |word| choice.options(options).fold(u64::MAX, |all, it| all & row(it)[word]);
        (0..self.facts.words).any(|word| shared(word) != 0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::techniques::families::forcing::net::{Cause, Reach};
    use crate::testing::puzzles;

    #[test]
    fn it_holds_just_what_following_each_candidate_reaches() {
        for position in puzzles() {
            let mut net = Net::new(&position, Reach::Links);
            let closure = Closure::new(&position, &net);
            let start = net.mark();
            let all = Vec::from_iter(truths(&position).flat_map(|it| [it.opposite(), it]));
            for (number, truth) in truths(&position).enumerate() {
                net.follow(truth, Cause::Supposed).unwrap();
                let reached = (0..all.len()).filter(|&it| net.place_of(all[it]).is_some());
                assert!(closure.facts.members(number).eq(reached), "{truth:?} in {position}");
                net.back_to(&start);
            }
        }
    }
}
