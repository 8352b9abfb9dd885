//! The drills of a round, one at a time.

mod current;
mod marks;
mod panel;

use egui::Context;
use engine::generate::fresh_seed;
use engine::learn::{Attempt, Day, Drill, Record, Round};

use crate::app::document::Document;
use crate::app::document::job::{Job, poll};
use crate::app::screens::surroundings::Surroundings;
use crate::app::views::board::BoardContents;
use crate::app::views::explanation::Reader;
use crate::app::views::{Action, Command};
use current::{Current, DrillStage};

pub struct DrillView {
    pub round: Round,
    job: Option<Job<Option<Drill>>>,
    current: Option<Current>,
}

impl DrillView {
    pub fn new(ctx: &Context, round: Round, record: &Record) -> Self {
        let mut view = Self { round, job: None, current: None };
        view.deal(ctx, record);
        view
    }

    /// The last drill stays in view until the next is ready.
    pub fn deal(&mut self, ctx: &Context, record: &Record) {
        let round = self.round.clone();
        let record = record.clone();
        self.job = Some(Job::once(ctx, move |_| round.drill(&record, Day::today(), fresh_seed())));
    }

    #[cfg(test)]
    pub fn drill(&self) -> Option<&Drill> {
        self.current.as_ref().map(|current| &current.drill)
    }

    pub fn update(&mut self, ctx: &Context) {
        if let Some(drill) = poll(&mut self.job) {
            self.job = None;
            self.current = drill.map(|drill| Current::new(drill, self.round.clone()));
        }
        if let Some(current) = &mut self.current {
            current.marks.update(ctx);
        }
    }

    fn is_placement(&self) -> bool {
        matches!(self.round, Round::Placement(_))
    }

    pub fn reader(&self) -> Option<&Reader> {
        if let DrillStage::Over(_, reader) = &self.current.as_ref()?.stage {
            Some(reader)
        } else {
            None
        }
    }

    pub fn board(&self) -> Option<BoardContents<'_>> {
        self.current.as_ref().map(Current::board)
    }

    /// Closes a hint, and gives whether there was one.
    pub fn dismiss(&mut self) -> bool {
        let Some(current) = &mut self.current else { return false };
        let has_hint = matches!(current.stage, DrillStage::Hinted(_) | DrillStage::Nudged(_));
        if has_hint {
            current.stage = DrillStage::Searching;
        }
        has_hint
    }

    pub fn offers(&self, action: Action) -> bool {
        if self.job.is_some() {
            return false;
        }
        let Some(current) = &self.current else { return false };
        match (self.reader(), action) {
            (Some(reader), _) => reader.offers(action),
            (None, Action::Confirm) => {
                current.marks.answer().is_some() && !current.stage.is_checked()
            }
            (None, Action::Hint) => !self.is_placement(),
            (None, Action::Reveal) => true,
            _ => current.marks.offers(action),
        }
    }

    pub fn execute(&mut self, command: Command, document: &Document, around: &mut Surroundings) {
        let Some(current) = &mut self.current else { return };
        let stage = match (command, &mut current.stage) {
            (Command::Do(action), DrillStage::Over(_, reader)) => {
                return around.commands.extend(reader.perform(action));
            }
            (_, DrillStage::Over(..)) => return,
            (Command::Do(Action::Confirm), _) => {
                let Some(answer) = current.marks.answer() else { return };
                current.check(&answer)
            }
            (Command::Do(Action::Hint), DrillStage::Hinted(hint)) => match hint.press(document) {
                Some(_) => current.give_up(),
                None => return,
            },
            (Command::Do(Action::Hint), _) => current.hint(),
            (Command::Do(Action::Reveal), _) => current.give_up(),
            (Command::Do(action), _) => {
                current.marks.perform(action);
                return current.forget_check();
            }
            (Command::Board(input), _) if current.marks.take(input) => {
                return current.forget_check();
            }
            _ => return,
        };
        let ending = if let DrillStage::Over(attempt, _) = stage { Some(attempt) } else { None };
        let is_slip = stage.is_slip();
        let first_slip = (is_slip && current.slips == 0).then_some(Attempt::Slip);
        current.stage = stage;
        if is_slip {
            current.slips += 1;
        }
        for attempt in first_slip.into_iter().chain(ending) {
            self.round.note(&current.drill, attempt, around.record, Day::today());
        }
    }
}
