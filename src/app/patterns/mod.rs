//! The patterns panel: every pattern in the current position.

mod findings;
mod outline;
mod view;

use egui::Context;

use super::desk::{Desk, Revision};
use super::job::{Job, poll};
use super::settings::{Settings, Toolkit};
use crate::board::{Candidate, Position};
use crate::explain::Scene;
use crate::proof::Step;
use crate::solve::Diagnosis;
use crate::techniques::{Cost, Goal, Technique};
use findings::{Group, Message};
use outline::{Filter, Outline};

/// What a scan depends on. When any of it changes, the scan starts again.
#[derive(PartialEq)]
struct Subject {
    session: Revision,
    position: Position,
    toolkit: Toolkit,
    with_idle: bool,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Depth {
    #[default]
    Usual,
    Deeper,
}

#[derive(Default)]
pub struct Patterns {
    subject: Option<Subject>,
    job: Option<Job<Message>>,
    depth: Depth,
    /// The techniques of the running search that have yet to report.
    awaited: Vec<&'static Technique>,
    /// In the order that the techniques are tried.
    groups: Vec<Group>,
    pub diagnosis: Option<Diagnosis>,
    with_idle: bool,
    filter: Filter,
    outline: Outline,
    /// The pattern under the pointer, with its picture.
    preview: Option<(Step, Scene)>,
}

impl Patterns {
    /// Scans again if the position or the settings have changed, and takes in what has been found.
    pub fn keep_up(&mut self, ctx: &Context, desk: &Desk, settings: &Settings) {
        let is_current = self.subject.as_ref().is_some_and(|subject| {
            (subject.session, &subject.position, &subject.toolkit, subject.with_idle)
                == (desk.identity(), desk.position(), &settings.toolkit, self.with_idle)
        });
        if !is_current {
            let (position, toolkit) = (desk.position().clone(), settings.toolkit.clone());
            self.subject = Some(Subject {
                session: desk.identity(),
                position,
                toolkit,
                with_idle: self.with_idle,
            });
            (self.groups, self.preview, self.diagnosis, self.filter.removes) = Default::default();
            self.outline.forget_position();
            self.start(ctx, desk, settings, Depth::Usual);
        }
        while let Some(message) = poll(&mut self.job) {
            self.outline.invalidate();
            match message {
                Message::Diagnosis(diagnosis) => self.diagnosis = Some(diagnosis),
                Message::Group(group) => self.take_in(group, settings),
            }
        }
    }

    fn take_in(&mut self, group: Group, settings: &Settings) {
        self.awaited.retain(|&technique| technique != group.technique);
        match self.groups.iter_mut().find(|known| known.technique == group.technique) {
            // A deeper search that was stopped must not lose what the usual one found.
            Some(known) if group.cut_short && group.entries.len() < known.entries.len() => {
                known.cut_short = true
            }
            Some(known) => *known = group,
            None => self.groups.push(group),
        }
        if self.depth == Depth::Deeper {
            let order = settings.toolkit.ordered();
            self.groups.sort_by_key(|group| {
                order.iter().position(|&technique| technique == group.technique)
            });
        }
    }

    fn start(&mut self, ctx: &Context, desk: &Desk, settings: &Settings, depth: Depth) {
        let mut solver = settings.toolkit.solver(desk.timeline().unique());
        if depth == Depth::Deeper {
            solver.thorough = true;
            let chosen = self.filter.technique.filter(|technique| technique.cost != Cost::Quick);
            solver.techniques.retain(|&technique| {
                technique.cost != Cost::Quick && chosen.is_none_or(|chosen| chosen == technique)
            });
        }
        let goal = if self.with_idle { Goal::AllWithIdle } else { Goal::All };
        (self.depth, self.awaited) = (depth, solver.techniques.clone());
        self.job =
            Some(findings::scan(ctx, solver, desk.start().clone(), desk.position().clone(), goal));
    }

    /// Runs the searches that are too slow to run after every move.
    pub fn search_deeper(&mut self, ctx: &Context, desk: &Desk, settings: &Settings) {
        if !self.is_scanning() {
            self.start(ctx, desk, settings, Depth::Deeper);
        }
    }

    pub fn is_scanning(&self) -> bool {
        self.job.is_some()
    }

    pub fn count(&self) -> usize {
        self.groups.iter().map(|group| group.entries.len()).sum()
    }

    pub fn preview(&self) -> Option<&Scene> {
        self.preview.as_ref().map(|(_, scene)| scene)
    }

    pub fn ask_what_removes(&mut self, candidate: Candidate) {
        self.filter = Filter { removes: Some(candidate), ..Filter::default() };
    }

    /// Gives whether there was a question to clear.
    pub fn clear_question(&mut self) -> bool {
        self.filter.removes.take().is_some()
    }

    /// The pattern after or before this one in the list, which is unfolded to show it.
    pub fn neighbour(&mut self, current: Option<&Step>, forward: bool) -> Option<Step> {
        self.outline.refresh(&self.groups, &self.filter);
        self.outline.neighbour(&self.groups, current, forward).cloned()
    }
}
