//! Every pattern in the current position, found in the background with all that a list shows of it.

use egui::Context;
use engine::board::{CandidateSet, Position};
use engine::explain::{Explanation, Text};
use engine::proof::Step;
use engine::session::Timeline;
use engine::solve::{Routines, Solver, Toolkit, Unlock};
use engine::techniques::{Cost, Technique, Wanted, explain};

use super::job::{Job, poll};

pub struct ListedPattern {
    pub step: Step,
    /// The most specific name that it goes by.
    pub name: Text,
    pub headline: Text,
    /// The candidates that it is about.
    pub involved: CandidateSet,
    /// The candidates that are gone after it.
    pub settled: CandidateSet,
    pub unlocks: Unlock,
}

/// One technique's findings.
pub struct TechniqueGroup {
    pub technique: &'static Technique,
    pub entries: Vec<ListedPattern>,
    pub cut_short: bool,
}

/// What a scan depends on. When any of it changes, the scan starts again.
struct ScanSubject {
    position: Position,
    toolkit: Toolkit,
    with_idle: bool,
    solver: Solver,
}

/// How far the findings have come, so that a list knows when it is out of date.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Edition {
    /// How many scans have begun.
    pub scan: u64,
    /// How many groups the latest scan has delivered.
    groups: u64,
}

#[derive(Default)]
pub struct Findings {
    subject: Option<ScanSubject>,
    job: Option<Job<TechniqueGroup>>,
    /// Whether the latest search was for the slow techniques.
    is_deep: bool,
    /// The techniques of the running search that have yet to report.
    awaited: Vec<&'static Technique>,
    /// In the order that the techniques are tried.
    groups: Vec<TechniqueGroup>,
    edition: Edition,
}

impl Findings {
    pub(super) fn update(
        &mut self,
        ctx: &Context,
        timeline: &Timeline,
        toolkit: &Toolkit,
        with_idle: bool,
    ) {
        let position = &timeline.current().position;
        let is_current = self.subject.as_ref().is_some_and(|subject| {
            subject.position == *position
                && subject.toolkit == *toolkit
                && subject.with_idle == with_idle
        });
        if !is_current {
            let solver = toolkit.solver(timeline.unique());
            let position = position.clone();
            let toolkit = toolkit.clone();
            self.subject = Some(ScanSubject { position, toolkit, with_idle, solver });
            self.groups = Vec::new();
            self.edition = Edition { scan: self.edition.scan + 1, groups: 0 };
            self.start(ctx, false, |_| true);
        }
        while let Some(group) = poll(&mut self.job) {
            self.take_in(group, toolkit);
        }
    }

    fn take_in(&mut self, group: TechniqueGroup, toolkit: &Toolkit) {
        self.edition.groups += 1;
        self.awaited.retain(|&technique| technique != group.technique);
        match self.groups.iter_mut().find(|known| known.technique == group.technique) {
            // A deeper search that was stopped must not lose what the usual one found.
            Some(known) if group.cut_short && group.entries.len() < known.entries.len() => {
                known.cut_short = true
            }
            Some(known) => *known = group,
            None => self.groups.push(group),
        }
        if self.is_deep {
            let order = toolkit.ordered();
            self.groups
                .sort_by_cached_key(|group| order.iter().position(|&it| it == group.technique));
        }
    }

    fn start(&mut self, ctx: &Context, is_deep: bool, is_included: impl Fn(&Technique) -> bool) {
        let Some(ScanSubject { position, with_idle, solver, .. }) = &self.subject else { return };
        let position = position.clone();
        let mut solver = solver.clone();
        let wanted = if *with_idle { Wanted::AllWithIdle } else { Wanted::All };
        let routines = Routines::of(&solver);
        solver.thorough = is_deep;
        solver.techniques.retain(|technique| is_included(technique));
        self.is_deep = is_deep;
        self.awaited = solver.techniques.clone();
        self.job = Some(Job::spawn(ctx, move |worker| {
            solver.control = worker.control.clone();
            solver.list(&position, wanted, |listing| {
                let entry = |step: Step| {
                    let Explanation { name, headline, .. } = explain(&position, &step, false);
                    let involved = step.involved(&position);
                    let settled = step.settled(&position);
                    let unlocks = routines.unlocked_by(&step, &position);
                    ListedPattern { step, name, headline, involved, settled, unlocks }
                };
                // Entries are slow to make, and someone who steps quickly leaves many scans behind.
                let steps = listing.steps.into_iter().take_while(|_| worker.is_heard());
                let entries = steps.map(entry).collect();
                let technique = listing.technique;
                let cut_short = listing.cut_short;
                worker.control.set_progress(0, 1);
                worker.send(TechniqueGroup { technique, entries, cut_short });
            });
        }));
    }

    /// Runs the searches that are too slow to run after every move: one technique's, or all.
    pub fn search_deeper(&mut self, ctx: &Context, only: Option<&'static Technique>) {
        let only = only.filter(|technique| technique.cost != Cost::Quick);
        self.start(ctx, true, |technique| {
            technique.cost != Cost::Quick && only.is_none_or(|only| only == technique)
        });
    }

    pub fn stop(&self) {
        if let Some(job) = &self.job {
            job.cancel();
        }
    }

    pub fn groups(&self) -> &[TechniqueGroup] {
        &self.groups
    }

    pub fn edition(&self) -> Edition {
        self.edition
    }

    pub fn is_scanning(&self) -> bool {
        self.job.is_some()
    }

    pub fn is_deep(&self) -> bool {
        self.is_deep
    }

    /// During a deeper search, the technique that it is at and how far that has come.
    pub fn deep_progress(&self) -> Option<(&'static Technique, f32)> {
        if !self.is_deep {
            return None;
        }
        let job = self.job.as_ref()?;
        Some((self.awaited.first()?, job.progress()))
    }

    pub fn count(&self) -> usize {
        self.groups.iter().map(|group| group.entries.len()).sum()
    }
}
