//! One stable sort for the whole crate.
//!
//! The standard library's is compiled anew for every call, which came to a tenth of the program and
//! of its build time. Only sorts of plain values, and the few that are hot, call that one directly.

use std::cmp::Ordering;

pub trait OrderBy<T> {
    /// Sorts by a key that is worked out once for each item. Ties keep their order.
    fn order_by<K: PartialOrd>(&mut self, key: impl FnMut(&T) -> K);
}

impl<T> OrderBy<T> for [T] {
    fn order_by<K: PartialOrd>(&mut self, key: impl FnMut(&T) -> K) {
        if self.len() > 1 {
            let keys = Vec::from_iter(self.iter().map(key));
            // What has no order, such as NaN, goes last.
            let is_odd = |at: usize| keys[at].partial_cmp(&keys[at]).is_none();
            let compare = |a: usize, b: usize| {
                keys[a].partial_cmp(&keys[b]).unwrap_or_else(|| is_odd(a).cmp(&is_odd(b)))
            };
            for (to, from) in swaps(keys.len(), &compare).into_iter().enumerate() {
                self.swap(to, from);
            }
        }
    }
}

/// For each place in turn, the place to swap it with.
fn swaps(count: usize, compare: &dyn Fn(usize, usize) -> Ordering) -> Vec<usize> {
    let mut sources = Vec::from_iter(0..count);
    sources.sort_by(|&a, &b| compare(a, b));
    for to in 0..count {
        // An item whose place has been filled already was moved to where its successor came from.
        while sources[to] < to {
            sources[to] = sources[sources[to]];
        }
    }
    sources
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing::seeded;

    proptest! {
        #![proptest_config(seeded(200))]

        #[test]
        fn it_sorts_as_the_standard_library_does(keys in prop::collection::vec(0..9_u8, 0..60)) {
            let mut ours = Vec::from_iter(keys.into_iter().enumerate());
            let mut expected = ours.clone();
            ours.order_by(|&(_, key)| key);
            expected.sort_by_key(|&(_, key)| key);
            prop_assert_eq!(ours, expected);
        }
    }

    #[test]
    fn nan_goes_last() {
        let mut numbers = [2.0, f32::NAN, 1.0, 3.0];
        numbers.order_by(|&number| number);
        assert!(numbers[..3] == [1.0, 2.0, 3.0] && numbers[3].is_nan());
    }
}
