//! The Sudoku Explainer 1.2.1 scale: a fixed list of rows, of which the first that applies is used.
//!
//! The rows run the catalogue's finders, cut down to what the scale knows of each technique.

pub(super) mod advance;
mod direct;
#[cfg(test)]
mod tests;

use super::families::{
    als, chains, fish, forcing, intersections, singles, subsets, uniqueness, wings,
};
use super::finding::budget::LAST_RESORT;
use super::scale::advance::Advance;
use super::{Changed, Difficulty, Findings, Flow, Search, Technique};
use crate::proof::{Effect, Step};

enum Row {
    /// A technique that the scale rates as the catalogue does.
    Plain(&'static Technique),
    /// A technique, where it leaves a hidden single.
    Direct(&'static Technique, u8),
    /// Aligned exclusion with so many base cells.
    Aligned(usize, u8),
    Other(fn(&Search, Difficulty) -> Option<Advance>),
}

const ROWS: &[Row] = &[
    Row::Plain(&singles::LONE_SQUARE),
    Row::Plain(&singles::HIDDEN_SINGLE),
    Row::Direct(&intersections::POINTING, 17),
    Row::Direct(&intersections::CLAIMING, 19),
    Row::Direct(&subsets::HIDDEN_PAIR, 20),
    Row::Plain(&singles::LONE_SINGLE),
    Row::Direct(&subsets::HIDDEN_TRIPLE, 25),
    Row::Plain(&intersections::POINTING),
    Row::Plain(&intersections::CLAIMING),
    Row::Plain(&subsets::NAKED_PAIR),
    Row::Plain(&fish::X_WING),
    Row::Plain(&subsets::HIDDEN_PAIR),
    Row::Plain(&subsets::NAKED_TRIPLE),
    Row::Plain(&subsets::JAGGED_TRIPLE),
    Row::Plain(&fish::SWORDFISH),
    Row::Plain(&subsets::HIDDEN_TRIPLE),
    Row::Plain(&wings::XY_WING),
    Row::Plain(&wings::XYZ_WING),
    Row::Other(uniqueness::rate_loops),
    Row::Plain(&subsets::NAKED_QUAD),
    Row::Plain(&fish::JELLYFISH),
    Row::Plain(&subsets::HIDDEN_QUAD),
    Row::Other(uniqueness::rate_graves),
    Row::Aligned(2, 62),
    Row::Other(chains::rate),
    Row::Aligned(3, 75),
    Row::Other(forcing::rate),
];

/// For each row, its [`Search::changed`].
pub type Changes = [Changed; ROWS.len()];

/// The scale's next step. Steps that are no harder than `reached` cannot raise a rating, so a row
/// may give many of those at once. `None` if the search was cancelled or ran out of work.
pub fn advance(mut search: Search, reached: Difficulty, changes: &mut Changes) -> Option<Advance> {
    search.budget.renew(LAST_RESORT);
    ROWS.iter().zip(changes).find_map(|(row, changed)| {
        search.changed = *changed;
        let mut gather = |find: &dyn Fn(&mut Findings) -> Flow| {
            let steps = search.gather(find);
            if steps.is_empty() {
                *changed = search.unsearched();
            }
            steps
        };
        match *row {
            Row::Plain(technique) => {
                let steps = gather(&|found| (technique.find)(&search, found));
                let offer =
                    |step: &Step| Advance::new(technique.difficulty_of(step), step.effects());
                Advance::cheapest(steps.iter().map(offer).collect(), reached)
            }
            Row::Direct(technique, tenths) => {
                let steps = gather(&|found| (technique.find)(&search, found));
                let single =
                    steps.iter().find_map(|step| direct::single_left(search.position, step))?;
                Some(Advance::new(Difficulty(tenths), [Effect::Place(single)]))
            }
            Row::Aligned(size, tenths) => {
                let steps = gather(&|found| als::find_aligned(&search, found, &[size]));
                Some(Advance::new(Difficulty(tenths), steps.first()?.effects()))
            }
            Row::Other(rate) => rate(&search, reached),
        }
    })
}
