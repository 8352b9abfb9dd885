//! Arranges the patterns as the rows of a list: filtered, grouped, folded and sorted.

use std::cmp::Reverse;
use std::collections::HashMap;

use engine::board::{Candidate, Cell, Digit};
use engine::proof::Step;
use engine::solve::{Routine, Unlock};
use engine::techniques::{Difficulty, Family, Technique};

use crate::app::document::{ListedPattern, TechniqueGroup};

/// The hidden triple, which is the last of the patterns that the list opens on.
const HARDEST_SIMPLE: Difficulty = Difficulty(40);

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

/// The simple or the harder patterns of one family, which stand under one heading.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Section {
    pub family: Family,
    is_simple: bool,
}

impl Section {
    fn of(technique: &Technique) -> Self {
        let is_simple =
            Routine::Basics.includes(technique) && technique.difficulty <= HARDEST_SIMPLE;
        Self { family: technique.family, is_simple }
    }
}

/// Something that opens and closes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Fold {
    /// All the sections that are not simple, where there are simple ones too.
    Harder,
    Section(Section),
    SameResult(PatternPlace),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PatternRow {
    Heading {
        fold: Fold,
        count: usize,
        open: bool,
        is_nested: bool,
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

impl PatternRow {
    pub fn place(self) -> Option<PatternPlace> {
        match self {
            Self::Pattern { place, .. } | Self::Alike(place) => Some(place),
            Self::Heading { .. } => None,
        }
    }
}

#[derive(Default)]
pub struct PatternOutline {
    pub rows: Vec<PatternRow>,
    /// What every row that is showing unlocks, if that is the same for all and so not worth saying.
    pub common_unlock: Option<Unlock>,
    /// The patterns that head their result, in the list's order, whether or not they are showing.
    leaders: Vec<PatternPlace>,
    /// The others, by the pattern that heads their result.
    alike: HashMap<PatternPlace, Vec<PatternPlace>>,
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
        self.gather(groups, filter);
        self.rows.clear();
        let unlocks = |place: &PatternPlace| place.pattern(groups).unlocks;
        if filter.by_unlocks {
            self.leaders.sort_by_key(|place| Reverse(unlocks(place)));
            self.list(&self.leaders.clone());
        } else {
            self.list_by_section(groups);
        }
        let shown = Vec::from_iter(self.rows.iter().filter_map(|row| Some(unlocks(&row.place()?))));
        let is_common = shown.len() > 1 && shown.iter().all(|&it| it == shown[0]);
        self.common_unlock = if is_common { Some(shown[0]) } else { None };
    }

    /// Finds the patterns that pass the filter, and folds those with the same result.
    fn gather(&mut self, groups: &[TechniqueGroup], filter: &Filter) {
        self.leaders.clear();
        self.alike.clear();
        let mut first_with_result = HashMap::new();
        for (group, TechniqueGroup { technique, entries, .. }) in groups.iter().enumerate() {
            for (index, entry) in entries.iter().enumerate() {
                if !filter.admits(technique, entry) {
                    continue;
                }
                let place = PatternPlace { group, index };
                let result = (&entry.step.place, &entry.step.remove);
                let leader = *first_with_result.entry(result).or_insert(place);
                if leader == place || filter.unfolded || entry.step.is_idle() {
                    self.leaders.push(place);
                } else {
                    self.alike.entry(leader).or_default().push(place);
                }
            }
        }
    }

    /// The simple sections start open, or else the first. That keeps hundreds of patterns calm.
    fn list_by_section(&mut self, groups: &[TechniqueGroup]) {
        let section_of = |place: &PatternPlace| Section::of(groups[place.group].technique);
        let mut left = std::mem::take(&mut self.leaders);
        left.sort_by_key(|place| !section_of(place).is_simple);
        let has_simple = left.first().is_some_and(|place| section_of(place).is_simple);
        let mut shows_harder = None;
        while let Some(section) = left.first().map(section_of) {
            let is_nested = has_simple && !section.is_simple;
            if is_nested && shows_harder.is_none() {
                shows_harder = Some(self.heading(Fold::Harder, left.len(), false, false));
            }
            let members = Vec::from_iter(left.extract_if(.., |place| section_of(place) == section));
            let starts_open = section.is_simple || self.rows.is_empty();
            if shows_harder != Some(false)
                && self.heading(Fold::Section(section), members.len(), starts_open, is_nested)
            {
                self.list(&members);
            }
            self.leaders.extend(members);
        }
    }

    /// Adds the row of a fold, and gives whether it is open.
    fn heading(&mut self, fold: Fold, count: usize, starts_open: bool, is_nested: bool) -> bool {
        let open = self.is_open(fold, starts_open);
        self.rows.push(PatternRow::Heading { fold, count, open, is_nested });
        open
    }

    fn list(&mut self, places: &[PatternPlace]) {
        for &place in places {
            let others = self.alike.get(&place).map_or(&[][..], Vec::as_slice);
            let open = self.is_open(Fold::SameResult(place), false);
            self.rows.push(PatternRow::Pattern { place, alike: others.len(), open });
            if open {
                self.rows.extend(others.iter().copied().map(PatternRow::Alike));
            }
        }
    }

    /// Opens all that hides this step's row, and gives its place if it is listed.
    pub fn unfold_to(&mut self, groups: &[TechniqueGroup], step: &Step) -> Option<PatternPlace> {
        let is_it = |place: &PatternPlace| place.pattern(groups).step == *step;
        let (leader, place) = self.leaders.iter().find_map(|leader| {
            let others = self.alike.get(leader).into_iter().flatten();
            Some((*leader, std::iter::once(leader).chain(others).copied().find(is_it)?))
        })?;
        let section = Section::of(groups[leader.group].technique);
        if !self.rows.iter().any(|row| row.place() == Some(leader)) {
            self.set_open(Fold::Section(section), true);
            if !section.is_simple {
                self.set_open(Fold::Harder, true);
            }
        }
        if place != leader {
            self.set_open(Fold::SameResult(leader), true);
        }
        Some(place)
    }

    pub fn neighbour<'a>(
        &self,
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
        Some(step(*self.leaders.get(index)?))
    }
}
