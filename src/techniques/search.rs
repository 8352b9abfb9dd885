//! What a finder is given, and where it hands its findings.

use std::cell::{Cell as Slot, OnceCell};
use std::ops::ControlFlow;
use std::rc::Rc;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU32, Ordering};

use super::Technique;
use super::als::AlsIndex;
use super::chains::Graph;
use super::forcing::Closure;
use super::links::Links;
use super::uniqueness::Deadly;
use crate::board::{CellSet, Position};
use crate::proof::{Step, Unique};

/// `Break` when the caller has heard enough. Finders pass it up with `?`.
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

/// How much the caller wants. It lets a finder skip work, and never changes what a finding is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    /// Only the first finding will be used.
    First,
    /// Every instance that changes something.
    All,
    /// Those, and the patterns that remove nothing, where a technique has a finite list of them.
    AllWithIdle,
}

/// One position to search, with the tables that finders share. It holds no solution.
pub struct Search<'a> {
    pub position: &'a Position,
    /// Present only if the puzzle has exactly one solution and uniqueness may be used.
    pub unique: Option<&'a Unique>,
    pub goal: Goal,
    /// Whether to go on to the sizes that are too slow for the default scan.
    pub thorough: bool,
    /// The cells that have lost a candidate since this finder last found nothing, or else all.
    /// A pattern that rests on none of them was there before, so it removes nothing and may be skipped.
    pub changed: CellSet,
    control: &'a Control,
    cut_short: Slot<bool>,
    links: OnceCell<Links>,
    als: OnceCell<Rc<AlsIndex>>,
    pub(super) rectangles: OnceCell<Vec<Deadly>>,
    pub(super) latest_graph: Slot<Option<Rc<Graph>>>,
    /// Where chains lead from each candidate, once a forcing technique has followed them.
    pub(super) along_links: OnceCell<Box<Closure>>,
}

impl<'a> Search<'a> {
    pub fn new(
        position: &'a Position,
        unique: Option<&'a Unique>,
        goal: Goal,
        thorough: bool,
        control: &'a Control,
    ) -> Self {
        let unique = unique.filter(|unique| unique.covers(position));
        let (cut_short, links, als, rectangles, latest_graph, along_links) = Default::default();
        Self {
            position,
            unique,
            goal,
            thorough,
            changed: CellSet::ALL,
            control,
            cut_short,
            links,
            als,
            rectangles,
            latest_graph,
            along_links,
        }
    }

    /// Runs one technique's finder, and hands `sink` what it finds.
    pub fn run(&self, technique: &Technique, sink: &mut dyn FnMut(Step) -> Flow) -> Flow {
        self.cut_short.set(false);
        self.go_on()?;
        let keep_idle = self.goal == Goal::AllWithIdle;
        (technique.find)(self, &mut Findings { technique: technique.id, keep_idle, sink })
    }

    /// Whether a bound on work stopped the last finder before it had looked everywhere.
    pub fn was_cut_short(&self) -> bool {
        self.cut_short.get()
    }

    /// For a finder that reached a bound on its work.
    pub(super) fn cut_short(&self) {
        self.cut_short.set(true);
    }

    /// Breaks once the search is cancelled. Slow finders ask often.
    pub(super) fn go_on(&self) -> Flow {
        if self.control.is_cancelled() { Flow::Break(()) } else { Flow::Continue(()) }
    }

    /// Reports how far a slow finder has come, and breaks once the search is cancelled.
    pub(super) fn progress(&self, done: usize, total: usize) -> Flow {
        self.control.set_progress(done, total);
        self.go_on()
    }

    /// Whether a pattern with this result is worth building.
    pub(super) fn wants(&self, removes_something: bool) -> bool {
        removes_something || self.goal == Goal::AllWithIdle
    }

    pub(super) fn links(&self) -> &Links {
        self.links.get_or_init(|| Links::new(self.position))
    }

    /// The almost locked sets. Where there are too many to keep, the finder counts as cut short.
    pub(super) fn als(&self) -> &Rc<AlsIndex> {
        let index = self.als.get_or_init(|| Rc::new(AlsIndex::new(self.position)));
        if !index.is_complete {
            self.cut_short();
        }
        index
    }
}

/// Takes a finder's steps to the caller.
pub struct Findings<'a> {
    technique: &'static str,
    keep_idle: bool,
    sink: &'a mut dyn FnMut(Step) -> Flow,
}

impl<'a> Findings<'a> {
    /// For a caller that wants only what the steps conclude.
    pub(super) fn unnamed(sink: &'a mut dyn FnMut(Step) -> Flow) -> Self {
        Self { technique: "", keep_idle: false, sink }
    }

    /// Hands over a step under the running technique's id. One that changes nothing is dropped
    /// unless those were asked for.
    pub fn add(&mut self, mut step: Step) -> Flow {
        if step.is_idle() && !self.keep_idle {
            return Flow::Continue(());
        }
        step.technique = self.technique.into();
        (self.sink)(step)
    }
}
