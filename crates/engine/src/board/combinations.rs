//! The combinations scanner: every k-subset of a set, once.

use super::BitSet;

/// The largest subset that can be asked for. No house has more members.
const MOST: usize = 9;

/// The subsets of `pool` with `size` members, in lexicographic order.
/// It is lazy, does not allocate and does not recurse.
pub fn combinations<S: BitSet>(pool: S, size: usize) -> Combinations<S> {
    debug_assert!(size <= MOST);
    let mut untried = [S::default(); MOST + 1];
    untried[0] = pool;
    let counts = [pool.size() as u8; MOST + 1];
    Combinations { size, depth: Some(0), chosen: [S::default(); MOST + 1], untried, counts }
}

/// See [`combinations`].
pub struct Combinations<S> {
    size: usize,
    /// How many members are picked; `None` once every subset has been given.
    depth: Option<usize>,
    /// At each depth, the members picked so far.
    chosen: [S; MOST + 1],
    /// At each depth, the members still to be tried as the next pick.
    untried: [S; MOST + 1],
    /// How many those are. Counting them each time would be most of the work.
    counts: [u8; MOST + 1],
}

impl<S: BitSet> Combinations<S> {
    /// The next subset whose every prefix passes `viable`. A prefix that fails is not extended,
    /// which skips all the subsets that begin with it.
    pub fn next_viable(&mut self, mut viable: impl FnMut(S) -> bool) -> Option<S> {
        loop {
            let depth = self.depth?;
            if depth == self.size {
                self.depth = depth.checked_sub(1);
                return Some(self.chosen[depth]);
            }
            if usize::from(self.counts[depth]) < self.size - depth {
                self.depth = depth.checked_sub(1);
                continue;
            }
            let pick = S::only(self.untried[depth].lowest()?);
            self.untried[depth] = self.untried[depth] - pick;
            self.counts[depth] -= 1;
            let prefix = self.chosen[depth] | pick;
            if viable(prefix) {
                self.chosen[depth + 1] = prefix;
                self.untried[depth + 1] = self.untried[depth];
                self.counts[depth + 1] = self.counts[depth];
                self.depth = Some(depth + 1);
            }
        }
    }
}

impl<S: BitSet> Iterator for Combinations<S> {
    type Item = S;

    fn next(&mut self) -> Option<S> {
        self.next_viable(|_| true)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::{Digit, DigitSet};

    #[test]
    fn gives_every_subset_once_in_lexicographic_order() {
        for pool in (0..512).map(DigitSet::from_bits) {
            for size in 0..=9 {
                let subsets = (0..512).map(DigitSet::from_bits);
                let mut expected: Vec<_> = subsets
                    .filter(|set| set.is_subset(pool) && set.len() == size)
                    .map(|set| set.to_string())
                    .collect();
                expected.sort();
                let found: Vec<_> = combinations(pool, size).map(|set| set.to_string()).collect();
                assert_eq!(found, expected);
            }
        }
        assert_eq!(combinations(DigitSet::ALL, 3).count(), 84);
    }

    #[test]
    fn a_failed_prefix_is_not_extended() {
        let one = Digit::new(1).unwrap();
        let mut asked = 0;
        let first = combinations(DigitSet::ALL, 3).next_viable(|prefix| {
            asked += 1;
            !prefix.contains(one)
        });
        assert_eq!((first, asked), (DigitSet::parse("234"), 4));
    }
}
