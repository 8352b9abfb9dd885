//! Random numbers that depend on the seed alone, whatever the machine or the number of threads.

use std::hash::{BuildHasher, RandomState};

use rand::{Rng, SeedableRng};
use rand_xoshiro::{SplitMix64, Xoshiro256PlusPlus};
use rayon::prelude::*;

/// The most jobs that each thread is given in one round of [`in_order`].
const LARGEST_SHARE: u64 = 128;

/// A seed for a user who names none.
pub fn fresh_seed() -> u64 {
    RandomState::new().hash_one(0)
}

/// xoshiro256++. Ranges and shuffles are made here, since `rand` may change its own in any release.
pub struct Random(Xoshiro256PlusPlus);

impl Random {
    /// Each piece of work has a stream of its own, so it does not matter which thread does it.
    pub fn new(seed: u64, stream: u64) -> Self {
        let key = SplitMix64::seed_from_u64(seed).next_u64();
        Self(Xoshiro256PlusPlus::seed_from_u64(key.wrapping_add(stream)))
    }

    /// Exactly uniform below `bound`, by Lemire's method.
    pub fn below(&mut self, bound: u64) -> u64 {
        loop {
            let product = u128::from(self.0.next_u64()) * u128::from(bound);
            let low = product as u64;
            if low >= bound || low >= bound.wrapping_neg() % bound {
                return (product >> 64) as u64;
            }
        }
    }

    pub fn index(&mut self, length: usize) -> usize {
        self.below(length as u64) as usize
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.index(last + 1));
        }
    }

    pub fn permutation<const N: usize>(&mut self) -> [usize; N] {
        let mut order = std::array::from_fn(|index| index);
        self.shuffle(&mut order);
        order
    }

    /// Any one of these, each as likely as the next.
    pub fn member_of<T>(&mut self, mut members: impl Iterator<Item = T> + Clone) -> Option<T> {
        let count = members.clone().count();
        members.nth(self.index(count.max(1)))
    }
}

/// `job(0)`, `job(1)` and so on without end, worked out ahead on all cores. Rounds start small, so
/// that little is wasted on a caller who wants only a few.
pub fn in_order<T: Send>(job: impl Fn(u64) -> T + Sync) -> impl Iterator<Item = T> {
    let threads = rayon::current_num_threads() as u64;
    let mut done = 0;
    std::iter::repeat_with(move || {
        let start = done;
        done += (done / 8).clamp(threads, LARGEST_SHARE * threads);
        (start..done).into_par_iter().map(&job).collect::<Vec<_>>()
    })
    .flatten()
}
