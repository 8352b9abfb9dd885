//! The search behind subsets and basic fish: n things that have only n options between them.

use crate::board::{BitSet, CandidateSet, CellSet, DigitSet, Position, combinations};

pub fn union_of<K, V>(keys: K, options: &impl Fn(K::Member) -> V) -> V
where
    K: BitSet + IntoIterator<Item = K::Member>,
    V: BitSet,
{
    keys.into_iter().fold(V::default(), |union, key| union | options(key))
}

/// Each `size` members of `pool` that have exactly `size` options in all, with those options.
/// A member with a single option is a single, and takes no part.
pub fn locked_sets<K, V>(
    pool: K,
    size: usize,
    options: impl Fn(K::Member) -> V,
) -> impl Iterator<Item = (K, V)>
where
    K: BitSet + IntoIterator<Item = K::Member>,
    V: BitSet,
{
    // Every member is joined in, if only as nothing: a branch here would be taken at random.
    let pool = pool.into_iter().fold(K::default(), |kept, key| {
        let fits = (2..=size).contains(&options(key).size());
        kept | std::hint::select_unpredictable(fits, K::only(key), K::default())
    });
    // Most pools are too small, and are spared a scanner.
    let mut scanner = (pool.size() >= size).then(|| combinations(pool, size));
    std::iter::from_fn(move || {
        let scanner = scanner.as_mut()?;
        loop {
            let keys = scanner.next_viable(|prefix| union_of(prefix, &options).size() <= size)?;
            let union = union_of(keys, &options);
            if union.size() == size {
                return Some((keys, union));
            }
        }
    })
}

/// Which way round a house is read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum View {
    /// Combine cells, and gather their candidates.
    Naked,
    /// Combine digits, and gather their places.
    Hidden,
}

impl View {
    /// What a subset with these cells and digits removes.
    pub fn removals(self, position: &Position, cells: CellSet, digits: DigitSet) -> CandidateSet {
        match self {
            Self::Naked => position.among(cells.common_peers(position.rules()), digits),
            Self::Hidden => position.among(cells, !digits),
        }
    }
}
