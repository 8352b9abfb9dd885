//! Which puzzles of a file are listed, and in what order.

use std::cmp::Reverse;
use std::ops::RangeInclusive;

use engine::solve::{Appraisal, Level, Rating};
use engine::techniques::{Difficulty, Technique};

use super::record::CompactRecord;

pub const HIGHEST: Difficulty = Difficulty(120);

/// The ratings of the classic puzzles of one level.
pub fn span_of(level: Level) -> RangeInclusive<Difficulty> {
    let next = Level::ALL.get(level as usize + 1);
    level.lowest()..=next.map_or(HIGHEST, |next| Difficulty(next.lowest().0 - 1))
}

pub fn level_spanning(ratings: &RangeInclusive<Difficulty>) -> Option<Level> {
    Level::ALL.into_iter().find(|&level| span_of(level) == *ratings)
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Order {
    #[default]
    AsInFile,
    EasiestFirst,
    HardestFirst,
    /// This and the next go by effort.
    QuickestFirst,
    LongestFirst,
    /// By the hardest technique that each needs, so that like stands with like.
    ByTechnique,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Query {
    /// This may be part of a puzzle's title, part of its digits, or its number in the file.
    pub text: String,
    pub ratings: Option<RangeInclusive<Difficulty>>,
    /// A technique that the simplest path must use.
    pub technique: Option<&'static Technique>,
    pub order: Order,
}

impl Query {
    pub(super) fn needs_ratings(&self) -> bool {
        self.ratings.is_some() || self.technique.is_some() || self.order != Order::AsInFile
    }

    pub(super) fn matches_text(&self, index: usize, record: &CompactRecord) -> bool {
        let wanted = self.text.trim().to_lowercase();
        // A few digits would be found in most puzzles, so they are taken for a number.
        let is_grid = wanted.len() >= 9;
        if wanted.is_empty() || wanted.parse() == Ok(index + 1) {
            return true;
        }
        let Ok(puzzle) = record.record() else { return false };
        let is_in_title = puzzle.title.is_some_and(|title| title.to_lowercase().contains(&wanted));
        is_in_title || (is_grid && puzzle.position.to_string().contains(&wanted.replace('0', ".")))
    }

    /// The records that pass the other filters, in order. Those with no rating come last.
    pub(super) fn arrange<'a>(
        &self,
        records: &[usize],
        appraisal: impl Fn(usize) -> Option<&'a Appraisal>,
    ) -> Vec<usize> {
        let rated = |index: &usize| match appraisal(*index) {
            Some(Appraisal::Rated(rating, used)) => Some((rating, &used[..])),
            _ => None,
        };
        let mut rows = records.to_vec();
        if let Some(range) = &self.ratings {
            let is_within = |rating: &Rating| {
                if rating.is_on_scale() {
                    range.contains(&rating.hardest)
                } else {
                    level_spanning(range) == Some(rating.level())
                }
            };
            rows.retain(|index| rated(index).is_some_and(|(rating, _)| is_within(rating)));
        }
        if let Some(technique) = self.technique {
            rows.retain(|index| rated(index).is_some_and(|(_, used)| used.contains(&technique)));
        }
        let rating = |index: &usize| {
            rated(index).map(|(rating, _)| (rating.level().lowest(), rating.hardest))
        };
        let effort = |index: &usize| rated(index).and_then(|(rating, _)| rating.effort);
        match self.order {
            Order::AsInFile => {}
            Order::EasiestFirst => rows.sort_by_cached_key(|it| (rating(it).is_none(), rating(it))),
            Order::HardestFirst => rows.sort_by_cached_key(|it| Reverse(rating(it))),
            Order::QuickestFirst => {
                rows.sort_by_cached_key(|it| (effort(it).is_none(), effort(it)))
            }
            Order::LongestFirst => rows.sort_by_cached_key(|it| Reverse(effort(it))),
            Order::ByTechnique => rows.sort_by_cached_key(|index| {
                let hardest = rated(index).and_then(|(_, used)| used.first());
                (hardest.is_none(), hardest.map(|it| (it.difficulty, it.name)), rating(index))
            }),
        }
        rows
    }
}
