//! The drills of a round, one at a time.

mod marks;
mod panel;

use std::borrow::Cow;

use egui::Context;
use engine::board::Notes;
use engine::explain::{Beat, Explanation, Scene};
use engine::generate::fresh_seed;
use engine::learn::{Attempt, Day, Drill, Record, Round, Solution, Task};
use engine::solve::{Advice, whereabouts};

use crate::app::document::Document;
use crate::app::document::job::{Job, poll};
use crate::app::screens::surroundings::Surroundings;
use crate::app::views::board::BoardContents;
use crate::app::views::explanation::Reader;
use crate::app::views::hint::Hint;
use crate::app::views::{Action, Command};
use marks::Marks;

pub struct DrillView {
    pub round: Round,
    job: Option<Job<Option<Drill>>>,
    current: Option<Current>,
}

struct Current {
    drill: Drill,
    /// The round as it stood when this drill was dealt.
    dealt_in: Round,
    marks: Marks,
    stage: DrillStage,
    slips: usize,
}

enum DrillStage {
    Searching,
    /// The beat says what is wrong with the marks as they stand.
    Wrong(Box<Beat>),
    Hinted(Hint),
    /// An idea's hint is one sentence.
    Nudged(Box<Beat>),
    Over(Attempt, Box<Reader>),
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
            self.current = drill.map(|drill| {
                let marks = Marks::new(&drill);
                let dealt_in = self.round.clone();
                Current { drill, dealt_in, marks, stage: DrillStage::Searching, slips: 0 }
            });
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
        let Current { drill, marks, stage, .. } = self.current.as_ref()?;
        let help = &drill.help.scene;
        let scene = match stage {
            DrillStage::Over(_, reader) => reader.board().scene.into_owned(),
            DrillStage::Searching => help.clone(),
            // The drawing shows its own faults.
            DrillStage::Wrong(_) if marks.is_drawing() => help.clone(),
            DrillStage::Wrong(beat) | DrillStage::Nudged(beat) => {
                Scene { set_aside: help.set_aside, ..beat.scene.clone() }
            }
            DrillStage::Hinted(hint) => Scene {
                set_aside: help.set_aside,
                guides: help.guides.clone(),
                ..*hint.scene.clone()
            },
        };
        let mut contents =
            BoardContents { scene: Cow::Owned(scene), ..BoardContents::of(&drill.position) };
        if drill.is_bare {
            contents.scene.to_mut().set_aside = *drill.position.candidates();
            contents = contents.with_notes(Notes::EMPTY);
        }
        match stage {
            DrillStage::Over(..) => {}
            DrillStage::Wrong(_) => marks.draw_under(&mut contents),
            _ => marks.draw_on(&mut contents),
        }
        Some(contents)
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
                current.marks.answer().is_some() && !matches!(current.stage, DrillStage::Wrong(_))
            }
            (None, Action::Hint) => !self.is_placement(),
            (None, Action::Reveal) => true,
            _ => current.marks.offers(action),
        }
    }

    pub fn execute(&mut self, command: Command, document: &Document, around: &mut Surroundings) {
        // The placement allows for one stray click.
        let most_slips = if self.is_placement() { 1 } else { usize::MAX };
        let Some(current) = &mut self.current else { return };
        let stage = match (command, &mut current.stage) {
            (Command::Do(action), DrillStage::Over(_, reader)) => {
                return around.commands.extend(reader.perform(action));
            }
            (_, DrillStage::Over(..)) => return,
            (Command::Do(Action::Confirm), _) => {
                match current.marks.answer().map(|answer| current.drill.judge(&answer)) {
                    Some(Ok(found)) if current.slips == 0 => {
                        current.over(Attempt::RightAtOnce, found)
                    }
                    Some(Ok(found)) => current.over(Attempt::RightInTheEnd, found),
                    Some(Err(why)) if current.slips < most_slips => DrillStage::Wrong(why),
                    _ => current.give_up(),
                }
            }
            (Command::Do(Action::Hint), DrillStage::Hinted(hint)) => match hint.press(document) {
                Some(_) => current.give_up(),
                None => return,
            },
            (Command::Do(Action::Hint), _) => current.hint(),
            (Command::Do(Action::Reveal), _) => current.give_up(),
            (Command::Do(action), _) => {
                current.marks.perform(action);
                return current.forget_objection();
            }
            (Command::Board(input), _) if current.marks.take(input) => {
                return current.forget_objection();
            }
            _ => return,
        };
        let ending = if let DrillStage::Over(attempt, _) = stage { Some(attempt) } else { None };
        let is_slip = matches!(ending, None | Some(Attempt::GaveUp));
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

impl Current {
    fn over(&self, attempt: Attempt, solution: Solution) -> DrillStage {
        let position = &self.drill.position;
        let reader = match solution {
            Solution::Step(step) => Reader::of_example(position, step),
            Solution::Told(beat) => {
                let told = Explanation { beats: vec![*beat], ..Explanation::default() };
                Reader::new(self.drill.title.clone(), position, told)
            }
        };
        let is_read = attempt != Attempt::GaveUp || matches!(self.dealt_in, Round::Placement(_));
        let reader = if is_read { reader.at_end() } else { reader };
        DrillStage::Over(attempt, reader.with_action("Go on", Command::NextStage).into())
    }

    fn give_up(&self) -> DrillStage {
        self.over(Attempt::GaveUp, self.drill.solution())
    }

    fn hint(&self) -> DrillStage {
        let position = self.drill.position.clone();
        match &self.drill.task {
            Task::Idea(question) => DrillStage::Nudged(question.hint(&position).into()),
            Task::Pattern(exercise) => {
                let step = exercise.simplest().clone();
                let look_at = whereabouts(&position, &step);
                DrillStage::Hinted(Hint::of(Advice::Step { position, step, look_at }))
            }
        }
    }

    fn forget_objection(&mut self) {
        if matches!(self.stage, DrillStage::Wrong(_)) {
            self.stage = DrillStage::Searching;
        }
    }
}
