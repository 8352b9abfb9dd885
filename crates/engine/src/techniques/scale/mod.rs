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

enum ScaleRow {
    /// A technique that the scale rates as the catalogue does.
    Plain(&'static Technique),
    /// A technique, where it leaves a hidden single.
    Direct(&'static Technique, u8),
    /// Aligned exclusion with so many base cells.
    Aligned(usize, u8),
    Other(fn(&Search, Difficulty) -> Option<Advance>),
}

const ROWS: &[ScaleRow] = &[
    ScaleRow::Plain(&singles::LONE_SQUARE),
    ScaleRow::Plain(&singles::HIDDEN_SINGLE),
    ScaleRow::Direct(&intersections::POINTING, 17),
    ScaleRow::Direct(&intersections::CLAIMING, 19),
    ScaleRow::Direct(&subsets::HIDDEN_PAIR, 20),
    ScaleRow::Plain(&singles::LONE_SINGLE),
    ScaleRow::Direct(&subsets::HIDDEN_TRIPLE, 25),
    ScaleRow::Plain(&intersections::POINTING),
    ScaleRow::Plain(&intersections::CLAIMING),
    ScaleRow::Plain(&subsets::NAKED_PAIR),
    ScaleRow::Plain(&fish::X_WING),
    ScaleRow::Plain(&subsets::HIDDEN_PAIR),
    ScaleRow::Plain(&subsets::NAKED_TRIPLE),
    ScaleRow::Plain(&subsets::JAGGED_TRIPLE),
    ScaleRow::Plain(&fish::SWORDFISH),
    ScaleRow::Plain(&subsets::HIDDEN_TRIPLE),
    ScaleRow::Plain(&wings::XY_WING),
    ScaleRow::Plain(&wings::XYZ_WING),
    ScaleRow::Other(uniqueness::rate_loops),
    ScaleRow::Plain(&subsets::NAKED_QUAD),
    ScaleRow::Plain(&fish::JELLYFISH),
    ScaleRow::Plain(&subsets::HIDDEN_QUAD),
    ScaleRow::Other(uniqueness::rate_graves),
    ScaleRow::Aligned(2, 62),
    ScaleRow::Other(chains::rate),
    ScaleRow::Aligned(3, 75),
    ScaleRow::Other(forcing::rate),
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
            ScaleRow::Plain(technique) => {
                let steps = gather(&|found| (technique.find)(&search, found));
                let offer =
                    |step: &Step| Advance::new(technique.difficulty_of(step), step.effects());
                Advance::cheapest(steps.iter().map(offer).collect(), reached)
            }
            ScaleRow::Direct(technique, tenths) => {
                let steps = gather(&|found| (technique.find)(&search, found));
                let single =
                    steps.iter().find_map(|step| direct::single_left(search.position, step))?;
                Some(Advance::new(Difficulty(tenths), [Effect::Place(single)]))
            }
            ScaleRow::Aligned(size, tenths) => {
                let steps = gather(&|found| als::find_aligned(&search, found, &[size]));
                Some(Advance::new(Difficulty(tenths), steps.first()?.effects()))
            }
            ScaleRow::Other(rate) => rate(&search, reached),
        }
    })
}
