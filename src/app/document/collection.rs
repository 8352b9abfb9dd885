//! The puzzles of a file that holds many.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, OnceLock, PoisonError};
use std::time::{Duration, Instant};

use egui::Context;
use engine::board::Position;
use engine::formats::{FileRecord, Puzzle};
use engine::solve::{Appraisal, appraise};
use engine::techniques::{Control, Technique};
use rayon::prelude::*;

use super::job::Job;
use super::query::Query;
use super::record::CompactRecord;
use super::title::is_a_name;

/// While a file is being rated, its list changes no more often than this, so that it can be read.
const BETWEEN_LISTS: Duration = Duration::from_millis(400);

/// The records that the list shows, in its order.
#[derive(Clone)]
pub struct Shown {
    pub query: Query,
    pub rows: Arc<[usize]>,
    /// Whether every record has been looked at.
    pub is_complete: bool,
}

/// Shared by the documents that are opened from it, one after another.
pub struct Collection {
    pub name: String,
    records: Vec<CompactRecord>,
    pub bad_count: usize,
    /// One position for each kind of variant among its records.
    kinds: Vec<Position>,
    appraisals: Vec<OnceLock<Appraisal>>,
    shown: Mutex<Shown>,
    /// The latest query, which `shown` may have yet to catch up with.
    asked: Mutex<Query>,
}

impl Collection {
    pub(super) fn new(name: String, records: Vec<CompactRecord>) -> Self {
        let bad_count = records.iter().filter(|record| record.is_bad()).count();
        let mut kinds = BTreeMap::new();
        for position in records.iter().filter_map(CompactRecord::variant) {
            kinds.entry(position.rules().setup().kind()).or_insert_with(|| position.clone());
        }
        let kinds = kinds.into_values().collect();
        let appraisals = vec![OnceLock::new(); records.len()];
        let all = Shown {
            query: Query::default(),
            rows: (0..records.len()).collect(),
            is_complete: true,
        };
        Self {
            name,
            records,
            bad_count,
            kinds,
            appraisals,
            shown: all.into(),
            asked: Mutex::default(),
        }
    }

    pub fn len(&self) -> usize {
        self.records.len()
    }

    pub fn has_variants(&self) -> bool {
        !self.kinds.is_empty()
    }

    /// Whether a technique fits a classic puzzle, or any variant that is here.
    pub fn may_need(&self, technique: &Technique) -> bool {
        self.kinds.iter().chain([&Position::EMPTY]).any(|position| technique.fits(position))
    }

    pub fn record(&self, index: usize) -> FileRecord {
        self.records[index].record()
    }

    /// What a record is called once it is open.
    pub fn name_of(&self, index: usize) -> String {
        let title = self.record(index).ok().and_then(|puzzle| puzzle.title);
        let name = title.filter(|title| is_a_name(title));
        name.unwrap_or_else(|| format!("{}, puzzle {}", self.name, index + 1))
    }

    /// A record as a line of a saved list, with its number here and its rating if that is known.
    pub fn row(&self, index: usize) -> Option<String> {
        let rating = self.appraisal(index).map(|appraisal| match appraisal {
            Appraisal::Rated(rating, _) => rating.to_string(),
            Appraisal::Faulty(fault) => fault.to_lowercase(),
        });
        Some(self.record(index).ok()?.as_row(index + 1, rating.as_deref()))
    }

    pub fn shown(&self) -> Shown {
        self.shown.lock().unwrap_or_else(PoisonError::into_inner).clone()
    }

    pub fn show(&self, shown: Shown) {
        *self.shown.lock().unwrap_or_else(PoisonError::into_inner) = shown;
    }

    /// The next good record of the list, or its first if this one is not listed.
    pub fn after(&self, index: usize) -> Option<usize> {
        let rows = self.shown().rows;
        let next = rows.iter().position(|&row| row == index).map_or(0, |place| place + 1);
        rows[next..].iter().copied().find(|&row| !self.records[row].is_bad())
    }

    /// The good record before this one in the list.
    pub fn before(&self, index: usize) -> Option<usize> {
        let rows = self.shown().rows;
        let place = rows.iter().position(|&row| row == index)?;
        rows[..place].iter().copied().rfind(|&row| !self.records[row].is_bad())
    }

    /// A record has no appraisal until a worker has made it.
    pub fn appraisal(&self, index: usize) -> Option<&Appraisal> {
        self.appraisals[index].get()
    }

    fn appraise(&self, index: usize, control: &Control) {
        if self.appraisal(index).is_none()
            && !control.is_cancelled()
            && let Ok(puzzle) = self.record(index)
            && let Some(appraisal) = appraise(&puzzle.position, &control.without_progress())
        {
            let _ = self.appraisals[index].set(appraisal);
        }
    }

    /// Appraises these records, and wakes the window after each.
    pub fn rate(self: &Arc<Self>, ctx: &Context, mut rows: Vec<usize>) -> Job<()> {
        let collection = self.clone();
        rows.retain(|&index| self.appraisal(index).is_none());
        Job::spawn(ctx, move |worker| {
            for index in rows {
                collection.appraise(index, &worker.control);
                worker.send(());
            }
        })
    }

    /// Appraises all that the list shows, and sends once that is done.
    pub fn rate_shown(self: &Arc<Self>, ctx: &Context) -> Job<()> {
        let collection = self.clone();
        let rows = self.shown().rows;
        Job::once(ctx, move |control| collection.appraise_all(&rows, control, |_| {}))
    }

    /// `on_batch` is given the number that are done, every so often.
    fn appraise_all(&self, rows: &[usize], control: &Control, mut on_batch: impl FnMut(usize)) {
        let mut done = 0;
        for batch in rows.chunks(64).take_while(|_| !control.is_cancelled()) {
            batch.par_iter().for_each(|&index| self.appraise(index, control));
            done += batch.len();
            control.set_progress(done, rows.len());
            on_batch(done);
        }
    }

    /// Finds the rows for a query. One that needs ratings gives longer lists as they come in.
    pub fn search(self: &Arc<Self>, ctx: &Context, query: Query) -> Job<Shown> {
        *self.asked.lock().unwrap_or_else(PoisonError::into_inner) = query.clone();
        let collection = self.clone();
        Job::spawn(ctx, move |worker| {
            collection.find(&query, &worker.control, |shown| worker.send(shown));
        })
    }

    /// The puzzles that the list comes to show, however far its rating has got. This rates the rest.
    /// There are none if it is cancelled.
    pub fn wanted_puzzles(&self, control: &Control) -> impl Iterator<Item = Puzzle> + use<'_> {
        let query = self.asked.lock().unwrap_or_else(PoisonError::into_inner).clone();
        let mut rows = Vec::new();
        self.find(&query, control, |shown| {
            if shown.is_complete {
                rows = shown.rows.to_vec();
            }
        });
        rows.into_iter().filter_map(|index| self.record(index).ok())
    }

    /// The last list that it delivers is the complete one, unless it is cancelled.
    fn find(&self, query: &Query, control: &Control, mut deliver: impl FnMut(Shown)) {
        let is_wanted = |&index: &usize| {
            !control.is_cancelled() && query.matches_text(index, &self.records[index])
        };
        let matching = Vec::from_iter((0..self.len()).filter(is_wanted));
        let mut send = |looked_at: &[usize]| {
            let rows = query.arrange(looked_at, |index| self.appraisal(index)).into();
            let is_complete = looked_at.len() == matching.len();
            if !control.is_cancelled() {
                deliver(Shown { query: query.clone(), rows, is_complete });
            }
        };
        let to_rate = if query.needs_ratings() { &matching[..] } else { &[] };
        let mut sent_at = Instant::now();
        self.appraise_all(to_rate, control, |done| {
            if sent_at.elapsed() > BETWEEN_LISTS {
                send(&matching[..done]);
                sent_at = Instant::now();
            }
        });
        send(&matching);
    }
}
