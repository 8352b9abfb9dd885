//! Arranges the patterns as the rows of a list: filtered, grouped, folded and sorted.

use std::cmp::Reverse;
use std::collections::HashMap;

use engine::board::{Candidate, Cell, Digit};
use engine::proof::Step;
use engine::techniques::{Family, Technique};

use crate::app::document::{ListedPattern, TechniqueGroup};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Filter {
    pub technique: Option<&'static Technique>,
    pub digit: Option<Digit>,
    pub follows_selection: bool,
    /// The selected cell, while the filter follows it.
    pub cell: Option<Cell>,
    pub removes: Option<Candidate>,
    /// Only the patterns after which routine work solves the puzzle.
    pub cracking: bool,
    pub by_unlocks: bool,
    pub unfolded: bool,
}

impl Filter {
    pub fn hides_any(&self) -> bool {
        self.technique.is_some()
            || self.digit.is_some()
            || self.cell.is_some()
            || self.removes.is_some()
            || self.cracking
    }

    fn admits(&self, technique: &Technique, entry: &ListedPattern) -> bool {
        self.technique.is_none_or(|only| only == technique)
            && (!self.cracking || entry.unlocks.cracks())
            && self.digit.is_none_or(|digit| !entry.involved[digit].is_empty())
            && self.cell.is_none_or(|cell| entry.involved.cells().contains(cell))
            && self
                .removes
                .is_none_or(|at| entry.settled.contains(at) && !entry.step.place.contains(&at))
    }
}

/// A pattern, by its group and its place there.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct PatternPlace {
    pub group: usize,
    pub index: usize,
}

impl PatternPlace {
    pub fn pattern(self, groups: &[TechniqueGroup]) -> &ListedPattern {
        &groups[self.group].entries[self.index]
    }
}

/// The patterns of one group that pass the filter.
#[derive(Clone, Default)]
struct Passed {
    count: usize,
    /// Those of them that head their result.
    leaders: Vec<PatternPlace>,
}

/// Something that opens and closes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Fold {
    Family(Family),
    Technique(&'static str),
    SameResult(PatternPlace),
}

impl Fold {
    pub fn technique(technique: &Technique) -> Self {
        Self::Technique(technique.id)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PatternRow {
    Family {
        family: Family,
        count: usize,
        open: bool,
    },
    /// `folded` of its `count` patterns stand under simpler ones with the same result.
    Technique {
        group: usize,
        count: usize,
        folded: usize,
        open: bool,
    },
    /// `alike` others have the same result, and `open` says whether those are showing.
    Pattern {
        place: PatternPlace,
        alike: usize,
        open: bool,
    },
    /// One that stands under a simpler pattern with the same result.
    Alike(PatternPlace),
}

#[derive(Default)]
pub struct PatternOutline {
    pub rows: Vec<PatternRow>,
    /// The row to scroll to.
    pub reveal: Option<PatternPlace>,
    /// The patterns that head their result, in the list's order, whether or not they are showing.
    leaders: Vec<PatternPlace>,
    /// The folds that the user has opened or closed.
    chosen: HashMap<Fold, bool>,
    /// The filter that `rows` was made for, unless they are out of date.
    made_for: Option<Filter>,
}

impl PatternOutline {
    pub fn invalidate(&mut self) {
        self.made_for = None;
    }

    pub fn forget_position(&mut self) {
        self.chosen.retain(|fold, _| !matches!(fold, Fold::SameResult(_)));
        self.invalidate();
    }

    pub fn set_open(&mut self, fold: Fold, open: bool) {
        if self.chosen.insert(fold, open) != Some(open) {
            self.invalidate();
        }
    }

    fn is_open(&self, fold: Fold, by_default: bool) -> bool {
        self.chosen.get(&fold).copied().unwrap_or(by_default)
    }

    pub fn refresh(&mut self, groups: &[TechniqueGroup], filter: &Filter) {
        if self.made_for.as_ref() == Some(filter) {
            return;
        }
        self.made_for = Some(filter.clone());
        let mut first_with_result = HashMap::new();
        let mut alike: HashMap<PatternPlace, Vec<PatternPlace>> = HashMap::new();
        let mut passed = vec![Passed::default(); groups.len()];
        for (at, group) in groups.iter().enumerate() {
            for (index, entry) in group.entries.iter().enumerate() {
                if !filter.admits(group.technique, entry) {
                    continue;
                }
                let place = PatternPlace { group: at, index };
                let result = (&entry.step.place, &entry.step.remove);
                let leader = *first_with_result.entry(result).or_insert(place);
                passed[at].count += 1;
                if leader == place || filter.unfolded || entry.step.is_idle() {
                    passed[at].leaders.push(place);
                } else {
                    alike.entry(leader).or_default().push(place);
                }
            }
        }
        let mut rows = Vec::new();
        let mut leaders = Vec::new();
        let list = |rows: &mut Vec<PatternRow>, places: &[PatternPlace]| {
            for &place in places {
                let others = alike.get(&place).map_or(&[][..], Vec::as_slice);
                let open = self.is_open(Fold::SameResult(place), false);
                rows.push(PatternRow::Pattern { place, alike: others.len(), open });
                if open {
                    rows.extend(others.iter().copied().map(PatternRow::Alike));
                }
            }
        };
        if filter.by_unlocks {
            leaders.extend(passed.iter().flat_map(|group| &group.leaders));
            leaders
                .sort_by_cached_key(|place: &PatternPlace| Reverse(place.pattern(groups).unlocks));
            list(&mut rows, &leaders);
        }
        let mut left: Vec<usize> =
            (0..groups.len()).filter(|&at| passed[at].count > 0 && !filter.by_unlocks).collect();
        while let Some(&first) = left.first() {
            let family = groups[first].technique.family;
            let members: Vec<_> =
                left.extract_if(.., |&mut at| groups[at].technique.family == family).collect();
            // Only the simplest family starts open, which keeps hundreds of patterns calm.
            let family_open = self.is_open(Fold::Family(family), rows.is_empty());
            rows.push(PatternRow::Family {
                family,
                count: members.iter().map(|&at| passed[at].count).sum(),
                open: family_open,
            });
            for group in members {
                let Passed { count, leaders: places } = &passed[group];
                let open = self.is_open(Fold::technique(groups[group].technique), true);
                leaders.extend(places);
                if family_open {
                    rows.push(PatternRow::Technique {
                        group,
                        count: *count,
                        folded: count - places.len(),
                        open,
                    });
                    list(&mut rows, if open { places } else { &[] });
                }
            }
        }
        self.rows = rows;
        self.leaders = leaders;
    }

    pub fn neighbour<'a>(
        &mut self,
        groups: &'a [TechniqueGroup],
        current: Option<&Step>,
        forward: bool,
    ) -> Option<&'a Step> {
        let step = |place: PatternPlace| &place.pattern(groups).step;
        let count = self.leaders.len();
        let index = match self.leaders.iter().position(|&place| Some(step(place)) == current) {
            Some(index) if forward => (index + 1) % count,
            Some(index) => (index + count - 1) % count,
            None if forward => 0,
            None => count.checked_sub(1)?,
        };
        let place = *self.leaders.get(index)?;
        let technique = groups[place.group].technique;
        self.set_open(Fold::Family(technique.family), true);
        self.set_open(Fold::technique(technique), true);
        self.reveal = Some(place);
        Some(step(place))
    }
}
