//! Measures the proof of every literal in a net at once.

use super::net::{Cause, Conflict, Net};
use crate::board::Literal;
use crate::techniques::finding::bit_table::insert;

/// Enough for a trail that settles every candidate and then meets a conflict.
const WORDS: usize = 730_usize.div_ceil(64);

/// A set of places in the trail.
type Places = [u64; WORDS];

/// For each place in a trail, how many literals its proof has.
#[derive(Default)]
pub struct Sizes {
    sizes: Vec<u16>,
    /// Most literals are plain clashes. Those share the set of their cause, and lack only
    /// themselves.
    set_of: Vec<u16>,
    sets: Vec<Places>,
}

impl Sizes {
    pub fn clear(&mut self) {
        self.sizes.clear();
        self.set_of.clear();
        self.sets.clear();
    }

    /// Measures what the trail has gained since the last call, and gives the sizes of all of it.
    pub fn measure(&mut self, net: &Net) -> &[u16] {
        for (place, &(literal, cause)) in net.trail().iter().enumerate().skip(self.sizes.len()) {
            if let Cause::Clash(by) = cause {
                let by = net.place_of(by).unwrap_or(0);
                self.sizes.push(self.sizes[by] + 1);
                self.set_of.push(self.set_of[by]);
                continue;
            }
            let mut set = [0; WORDS];
            net.for_each_cause((literal, cause), |cause| self.gather(net, cause, &mut set));
            insert(&mut set, place);
            self.sizes.push(count(&set[..=place / 64]));
            self.set_of.push(self.sets.len() as u16);
            self.sets.push(set);
        }
        &self.sizes
    }

    /// Along single links each proof is a chain, one longer than that of its cause.
    pub fn measure_chains(&mut self, net: &Net) -> &[u16] {
        for &entry in net.trail() {
            let mut size = 1;
            match entry {
                // By far the commonest case is worth a short cut.
                (_, Cause::Clash(by)) => size += self.of(net, by),
                _ => net.for_each_cause(entry, |cause| size += self.of(net, cause)),
            }
            self.sizes.push(size);
        }
        &self.sizes
    }

    pub fn of(&self, net: &Net, literal: Literal) -> u16 {
        net.place_of(literal).map_or(0, |place| self.sizes[place])
    }

    /// The literals behind the two sides of a conflict, counting those they share once.
    pub fn of_conflict(&self, net: &Net, Conflict(literal): Conflict) -> u16 {
        let mut set = [0; WORDS];
        self.gather(net, literal, &mut set);
        self.gather(net, literal.opposite(), &mut set);
        count(&set)
    }

    fn gather(&self, net: &Net, literal: Literal, set: &mut Places) {
        let Some(place) = net.place_of(literal) else { return };
        let behind = &self.sets[usize::from(self.set_of[place])];
        set.iter_mut().zip(behind).for_each(|(word, more)| *word |= more);
        insert(set, place);
    }
}

fn count(words: &[u64]) -> u16 {
    words.iter().map(|word| word.count_ones() as u16).sum()
}
