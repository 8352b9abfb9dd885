//! Scans in the background, and works out there all that the list shows of each pattern.

use egui::Context;

use crate::app::job::Job;
use crate::app::widgets::brief_result;
use crate::board::{CandidateSet, Position};
use crate::proof::Step;
use crate::solve::{Diagnosis, Solver, diagnose_from, singles_after};
use crate::techniques::{Goal, Technique, explain};

pub struct Entry {
    pub step: Step,
    pub headline: String,
    pub result: String,
    /// The candidates that it is about.
    pub involved: CandidateSet,
    /// The candidates that are gone after it.
    pub settled: CandidateSet,
    /// How many cells it fills, with the singles that follow.
    pub unlocks: usize,
}

/// One technique's findings.
pub struct Group {
    pub technique: &'static Technique,
    pub entries: Vec<Entry>,
    pub cut_short: bool,
}

pub enum Message {
    Diagnosis(Diagnosis),
    Group(Group),
}

pub fn scan(
    ctx: &Context,
    mut solver: Solver,
    start: Position,
    position: Position,
    goal: Goal,
) -> Job<Message> {
    Job::spawn(ctx, move |worker| {
        worker.send(Message::Diagnosis(diagnose_from(&start, &position)));
        solver.control = worker.control.clone();
        solver.list(&position, goal, |listing| {
            let entry = |step: Step| Entry {
                headline: explain(&position, &step, false).headline,
                result: if step.is_idle() { "removes nothing".into() } else { brief_result(&step) },
                involved: step.involved(&position),
                settled: step.settled(&position),
                unlocks: singles_after(&position, &step),
                step,
            };
            let entries = listing.steps.into_iter().map(entry).collect();
            worker.control.set_progress(0, 1);
            worker.send(Message::Group(Group {
                technique: listing.technique,
                entries,
                cut_short: listing.cut_short,
            }));
        });
    })
}
