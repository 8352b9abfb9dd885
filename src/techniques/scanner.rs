//! The search behind subsets and basic fish: n things that have only n options between them.
//!
//! [`locked_sets`] is the search as finders run it. [`trials`] is the same search slowed down, with
//! every combination and its verdict, for people to watch.

use crate::board::{BitSet, CandidateSet, CellSet, DigitSet, House, Position, combinations};
use crate::explain::words::{and, number, plural, removals};
use crate::explain::{Beat, Role, Scene};

fn union_of<K, V>(keys: K, options: &impl Fn(K::Member) -> V) -> V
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
    let mut scanner = combinations(pool, size);
    std::iter::from_fn(move || {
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
            Self::Naked => position.among(cells.shared_houses().cells() - cells, digits),
            Self::Hidden => position.among(cells, !digits),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// A member is a filled cell, or a digit that the house has already.
    Settled,
    /// A member has one option, so it is a single.
    Single,
    /// The union is larger than the combination.
    TooMany,
    /// The union is smaller than the combination, so the position has no solution.
    TooFew,
    /// A subset that removes nothing.
    Idle,
    /// A subset that removes something.
    Useful,
}

/// One combination that the scanner tries.
#[derive(Clone, Debug, PartialEq)]
pub struct Trial {
    pub cells: CellSet,
    pub digits: DigitSet,
    pub verdict: Verdict,
    pub beat: Beat,
}

/// Every combination of `size` cells or digits of a house, in the scanner's order.
pub fn trials(position: &Position, house: House, size: usize, view: View) -> Vec<Trial> {
    let places = |digit| position.places_in(digit, house);
    match view {
        View::Naked => combinations(house.cells(), size)
            .map(|cells| {
                let members =
                    cells.iter().map(|cell| (cell.to_string(), position.digits(cell).len()));
                let digits = union_of(cells, &|cell| position.digits(cell));
                judge(position, house, view, cells, digits, members.collect())
            })
            .collect(),
        View::Hidden => combinations(DigitSet::ALL, size)
            .map(|digits| {
                let members = digits.iter().map(|digit| (digit.to_string(), places(digit).len()));
                judge(position, house, view, union_of(digits, &places), digits, members.collect())
            })
            .collect(),
    }
}

/// `members` holds the name of each and how many options it has.
fn judge(
    position: &Position,
    house: House,
    view: View,
    cells: CellSet,
    digits: DigitSet,
    members: Vec<(String, usize)>,
) -> Trial {
    let (size, names) = (members.len(), and(members.iter().map(|(name, _)| name)));
    let with_options =
        |count| members.iter().find(|member| member.1 == count).map(|member| &member.0);
    let (union_size, union, option, key) = match view {
        View::Naked => (digits.len(), format!("hold {}", and(digits)), "candidate", "cells"),
        View::Hidden => (cells.len(), format!("fit {}", and(cells)), "place", "digits"),
    };
    let options = format!("{} {option}{}", number(union_size), plural(union_size, "", "s"));
    let tally = format!("Between them, {names} {union}: {options} for {} {key}", number(size));
    let gone = view.removals(position, cells, digits);
    let (verdict, text) = if let Some(name) = with_options(0) {
        (
            Verdict::Settled,
            format!("{name} has no {option} left to choose from, so {names} are passed over."),
        )
    } else if let Some(name) = with_options(1) {
        (
            Verdict::Single,
            format!("{name} has only one {option}. That is a single, so {names} are passed over."),
        )
    } else if union_size > size {
        (Verdict::TooMany, format!("{tally}. That is too many to lock anything in."))
    } else if union_size < size {
        (Verdict::TooFew, format!("{tally}. That is too few, so this position has no solution."))
    } else if gone.is_empty() {
        (Verdict::Idle, format!("{tally}. That is a subset, but it has nothing to remove."))
    } else {
        (Verdict::Useful, format!("{tally}. That is a subset, and it removes {}.", removals(gone)))
    };
    let mut scene = Scene::default();
    let role = if matches!(verdict, Verdict::Idle | Verdict::Useful) {
        Role::Pattern
    } else {
        Role::Cause
    };
    scene.shade_houses(house, Role::Pattern);
    scene.shade_cells(cells, role);
    scene.mark(position.among(cells, digits), role);
    if verdict == Verdict::Useful {
        scene.mark(gone, Role::Removed);
    }
    Trial { cells, digits, verdict, beat: Beat::new(text, scene) }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::HouseKind;
    use crate::testing::{JAGGED, cells, position};

    #[test]
    fn all_84_triples_are_tried_and_the_jagged_one_qualifies() {
        let trials = trials(&position(JAGGED), HouseKind::Row.house(3), 3, View::Naked);
        assert_eq!(trials.len(), 84);
        assert_eq!(
            (trials[0].cells, trials[0].verdict),
            (cells("r4c1 r4c2 r4c3"), Verdict::Settled)
        );
        let useful = trials.iter().filter(|trial| trial.verdict == Verdict::Useful);
        assert_eq!(useful.map(|trial| trial.cells).collect::<Vec<_>>(), [cells("r4c4 r4c5 r4c6")]);
    }

    #[test]
    fn the_watched_search_agrees_with_the_fast_one() {
        let position = position(JAGGED);
        for (house, size) in House::all().flat_map(|house| (2..=4).map(move |size| (house, size))) {
            let watched = |view| -> Vec<_> {
                let all = trials(&position, house, size, view).into_iter();
                let subsets =
                    all.filter(|trial| matches!(trial.verdict, Verdict::Idle | Verdict::Useful));
                subsets.map(|trial| (trial.cells, trial.digits)).collect()
            };
            let naked = locked_sets(house.cells(), size, |cell| position.digits(cell));
            let hidden = locked_sets(DigitSet::ALL, size, |digit| position.places_in(digit, house));
            assert_eq!(watched(View::Naked), naked.collect::<Vec<_>>());
            assert_eq!(
                watched(View::Hidden),
                hidden.map(|(digits, cells)| (cells, digits)).collect::<Vec<_>>()
            );
        }
    }
}
