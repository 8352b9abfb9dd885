//! The bound on a finder's work, and the way to stop it from outside.
//!
//! Work is counted, never timed, so the same position always gives the same findings. A unit is
//! about one round of a tight loop, such as one link followed or one fact drawn.

use std::cell::Cell;
use std::ops::ControlFlow;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU32, Ordering};

/// The work allowed to a search that runs after every move.
pub const QUICK: u64 = 10_000_000;
/// The work allowed to a slow search.
pub const SLOW: u64 = 100_000_000;
/// The work allowed where giving up would leave a puzzle unsolved or unrated.
pub const LAST_RESORT: u64 = 2_000_000_000;
/// The most steps that one technique lists for one position.
pub const MAX_FINDINGS: usize = 2000;

/// `Break` when a finder must stop. Finders pass it up with `?`.
pub type Flow = ControlFlow<()>;

/// Lets another thread watch a search and stop it. Clones share their state.
#[derive(Clone, Debug, Default)]
pub struct Control {
    cancelled: Arc<AtomicBool>,
    progress: Arc<AtomicU32>,
}

impl Control {
    /// For a part of the work: it stops with the whole, but its progress is not the whole's.
    pub fn without_progress(&self) -> Self {
        Self { cancelled: self.cancelled.clone(), progress: Arc::default() }
    }

    pub fn cancel(&self) {
        self.cancelled.store(true, Ordering::Relaxed);
    }

    pub fn is_cancelled(&self) -> bool {
        self.cancelled.load(Ordering::Relaxed)
    }

    /// How far the running search has come, from 0 to 1.
    pub fn progress(&self) -> f32 {
        f32::from_bits(self.progress.load(Ordering::Relaxed))
    }

    pub fn set_progress(&self, done: usize, total: usize) {
        self.progress.store((done as f32 / total.max(1) as f32).to_bits(), Ordering::Relaxed);
    }
}

/// Counts the work of the running finder against its limit.
pub struct Budget<'a> {
    control: &'a Control,
    limit: Cell<u64>,
    spent: Cell<u64>,
    is_cut_short: Cell<bool>,
}

impl<'a> Budget<'a> {
    pub fn new(control: &'a Control, limit: u64) -> Self {
        Self { control, limit: limit.into(), spent: 0.into(), is_cut_short: false.into() }
    }

    /// Starts the count again, for the next finder.
    pub fn renew(&self, limit: u64) {
        self.limit.set(limit);
        self.spent.set(0);
        self.is_cut_short.set(false);
    }

    /// Counts some work, and breaks if the limit is passed or the search is cancelled.
    #[inline]
    pub fn spend(&self, work: usize) -> Flow {
        self.charge(work);
        if self.spent.get() > self.limit.get() || self.is_cancelled() {
            self.cut_short();
            return Flow::Break(());
        }
        Flow::Continue(())
    }

    /// Counts work in a place that cannot stop. The next [`Self::spend`] acts on it.
    #[inline]
    pub fn charge(&self, work: usize) {
        self.spent.set(self.spent.get() + work as u64);
    }

    /// Allows at most this much more work.
    pub fn tighten(&self, more: u64) {
        self.limit.set(self.limit.get().min(self.spent.get() + more));
    }

    pub fn control(&self) -> &'a Control {
        self.control
    }

    /// Counts the work of a search that was run on its behalf.
    pub fn absorb(&self, other: &Budget) {
        self.spent.set(self.spent.get() + other.spent());
        self.is_cut_short.set(self.is_cut_short() || other.is_cut_short());
    }

    pub fn spent(&self) -> u64 {
        self.spent.get()
    }

    /// Records that the finder has not looked everywhere.
    pub fn cut_short(&self) {
        self.is_cut_short.set(true);
    }

    pub fn is_cut_short(&self) -> bool {
        self.is_cut_short.get()
    }

    pub fn is_cancelled(&self) -> bool {
        self.control.is_cancelled()
    }

    /// Reports how far a slow finder has come.
    pub fn progress(&self, done: usize, total: usize) {
        self.control.set_progress(done, total);
    }
}
