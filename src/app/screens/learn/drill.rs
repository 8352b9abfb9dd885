//! The drills of a round, one at a time.

use std::borrow::Cow;

use egui::{Context, Ui};

use super::foot;
use super::marks::Marks;
use crate::app::document::Document;
use crate::app::document::job::{Job, poll};
use crate::app::screens::surroundings::Surroundings;
use crate::app::views::board::Contents;
use crate::app::views::explanation::Reader;
use crate::app::views::hint::Hint;
use crate::app::views::{Action, Command, View};
use crate::app::widgets::theme::tones;
use crate::app::widgets::{Icon, page, quiet, title};
use crate::board::Notes;
use crate::explain::{Beat, Explanation, Scene, text};
use crate::generate::fresh_seed;
use crate::learn::{Attempt, Day, Drill, GUIDED, Placement, Record, Reply, Round, Solution, Task};
use crate::solve::{Advice, whereabouts};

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
    stage: Stage,
    slips: usize,
}

enum Stage {
    Searching,
    /// With what is wrong with the marks as they stand.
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
        let (round, record) = (self.round.clone(), record.clone());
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
                let (marks, dealt_in) = (Marks::new(&drill), self.round.clone());
                Current { drill, dealt_in, marks, stage: Stage::Searching, slips: 0 }
            });
        }
        self.current.iter_mut().for_each(|current| current.marks.update(ctx));
    }

    fn is_placement(&self) -> bool {
        matches!(self.round, Round::Placement(_))
    }

    pub fn reader(&self) -> Option<&Reader> {
        if let Stage::Over(_, reader) = &self.current.as_ref()?.stage { Some(reader) } else { None }
    }

    pub fn board(&self) -> Option<Contents<'_>> {
        let Current { drill, marks, stage, .. } = self.current.as_ref()?;
        let help = &drill.help.scene;
        let scene = match stage {
            Stage::Over(_, reader) => reader.board().scene.into_owned(),
            Stage::Searching => help.clone(),
            // The drawing shows its own faults.
            Stage::Wrong(_) if marks.is_drawing() => help.clone(),
            Stage::Wrong(beat) | Stage::Nudged(beat) => {
                Scene { set_aside: help.set_aside, ..beat.scene.clone() }
            }
            Stage::Hinted(hint) => Scene {
                set_aside: help.set_aside,
                guides: help.guides.clone(),
                ..*hint.scene.clone()
            },
        };
        let mut contents = Contents { scene: Cow::Owned(scene), ..Contents::of(&drill.position) };
        if drill.is_bare {
            contents.scene.to_mut().set_aside = *drill.position.candidates();
            contents = contents.with_notes(Notes::EMPTY);
        }
        match stage {
            Stage::Over(..) => {}
            Stage::Wrong(_) => marks.draw_under(&mut contents),
            _ => marks.draw_on(&mut contents),
        }
        Some(contents)
    }

    /// Closes a hint, and gives whether there was one.
    pub fn dismiss(&mut self) -> bool {
        let stage = self.current.as_mut().map(|current| &mut current.stage);
        let hint = stage.filter(|stage| matches!(stage, Stage::Hinted(_) | Stage::Nudged(_)));
        hint.map(|stage| *stage = Stage::Searching).is_some()
    }

    pub fn offers(&self, action: Action) -> bool {
        let Some(current) = self.current.as_ref().filter(|_| self.job.is_none()) else {
            return false;
        };
        match (self.reader(), action) {
            (Some(reader), _) => reader.offers(action),
            (None, Action::Confirm) => {
                current.marks.answer().is_some() && !matches!(current.stage, Stage::Wrong(_))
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
            (Command::Do(action), Stage::Over(_, reader)) => {
                return around.commands.extend(reader.perform(action));
            }
            (_, Stage::Over(..)) => return,
            (Command::Do(Action::Confirm), _) => {
                match current.marks.answer().map(|answer| current.drill.judge(&answer)) {
                    Some(Ok(found)) if current.slips == 0 => {
                        current.over(Attempt::RightAtOnce, found)
                    }
                    Some(Ok(found)) => current.over(Attempt::RightInTheEnd, found),
                    Some(Err(why)) if current.slips < most_slips => Stage::Wrong(why),
                    _ => current.give_up(),
                }
            }
            (Command::Do(Action::Hint), Stage::Hinted(hint)) => match hint.press(document) {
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
        let ending = if let Stage::Over(attempt, _) = stage { Some(attempt) } else { None };
        let is_slip = matches!(ending, None | Some(Attempt::GaveUp));
        let first_slip = (is_slip && current.slips == 0).then_some(Attempt::Slip);
        (current.stage, current.slips) = (stage, current.slips + usize::from(is_slip));
        for attempt in first_slip.into_iter().chain(ending) {
            self.round.note(&current.drill, attempt, &mut around.settings.scores, Day::today());
        }
    }

    pub fn show(&mut self, ui: &mut Ui, view: &mut View) {
        let is_placement = self.is_placement();
        let Some(Current { drill, dealt_in, marks, stage, .. }) = &mut self.current else {
            let waiting = if self.job.is_some() {
                "Setting up a board…"
            } else {
                "There is no drill to give."
            };
            return drop(ui.label(quiet(waiting)));
        };
        if let Stage::Over(attempt, reader) = stage {
            verdict(ui, *attempt, dealt_in, view);
            return reader.show(ui, view);
        }
        let (name, progress) =
            (view.words(&drill.title), progress(dealt_in, &view.settings.scores));
        egui::Sides::new().shrink_left().truncate().show(
            ui,
            |ui| ui.label(title(name)),
            |ui| ui.label(quiet(progress)),
        );
        foot(ui, |ui| {
            marks.controls(ui, drill, view);
            ui.horizontal(|ui| buttons(ui, marks.is_drawing(), is_placement, view));
        });
        if let Stage::Hinted(hint) = stage {
            return hint.show(ui, view);
        }
        let mut said = |ui: &mut Ui| {
            match stage {
                Stage::Wrong(why) => view.notice(ui, &why.text, tones(ui).bad, |_, _| {}),
                Stage::Nudged(hint) => view.notice(ui, &hint.text, tones(ui).accent, |_, _| {}),
                _ => {}
            }
            let is_crowded = marks.is_drawing() && matches!(stage, Stage::Wrong(_));
            if !drill.help.text.is_empty() && !is_crowded {
                view.say(ui, &drill.help.text);
            }
            if let (Task::Pattern(it), Round::Unit(_, ..GUIDED), false) =
                (&drill.task, &*dealt_in, marks.is_drawing())
            {
                let spotting = text!("How to spot it: {}", it.technique.lesson.spotting());
                view.sentence(ui, &spotting, tones(ui).weak);
            }
            marks.instructions(ui, view);
        };
        // A drawing scrolls by itself.
        if drill.replies.contains(&Reply::Chain) { said(ui) } else { page(ui, "drill", said) }
    }
}

impl Current {
    fn over(&self, attempt: Attempt, solution: Solution) -> Stage {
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
        Stage::Over(attempt, reader.leading_to("Go on", Command::NextStage).into())
    }

    fn give_up(&self) -> Stage {
        self.over(Attempt::GaveUp, self.drill.solution())
    }

    fn hint(&self) -> Stage {
        let position = self.drill.position.clone();
        match &self.drill.task {
            Task::Idea(question) => Stage::Nudged(question.hint(&position).into()),
            Task::Pattern(exercise) => {
                let step = exercise.simplest().clone();
                let look_at = whereabouts(&position, &step);
                Stage::Hinted(Hint::of(Advice::Step { position, step, look_at }))
            }
        }
    }

    fn forget_objection(&mut self) {
        if matches!(self.stage, Stage::Wrong(_)) {
            self.stage = Stage::Searching;
        }
    }
}

fn progress(round: &Round, record: &Record) -> String {
    match round {
        Round::Unit(_, rung) => format!("Drill {} of {GUIDED}", rung % GUIDED + 1),
        Round::Placement(it) => {
            format!("Question {} of {} at most", it.answered + 1, Placement::most_questions())
        }
        Round::Free(technique) => record.of(technique.id).summary().unwrap_or_default(),
        Round::Mixed => match record.due(Day::today()).len() {
            0 => Action::MixDrills.label().into(),
            due => format!("{due} to review"),
        },
    }
}

fn verdict(ui: &mut Ui, attempt: Attempt, round: &Round, view: &mut View) {
    let (sentence, tint) = match (attempt, round) {
        (Attempt::RightInTheEnd, Round::Unit(_, GUIDED..)) => (
            "Right. An unaided drill counts when it is right at once, so another follows.",
            tones(ui).good,
        ),
        (Attempt::GaveUp, Round::Unit(..)) => {
            ("Here is the answer. Another drill follows.", tones(ui).accent)
        }
        (Attempt::GaveUp, _) => ("Here is the answer.", tones(ui).accent),
        _ => ("Right.", tones(ui).good),
    };
    view.notice(ui, &sentence.into(), tint, |_, _| {});
}

fn buttons(ui: &mut Ui, is_drawing: bool, is_placement: bool, view: &mut View) {
    (ui.spacing_mut().item_spacing.x, ui.spacing_mut().button_padding.x) = (4.0, 9.0);
    if is_drawing {
        view.action(ui, Action::Undo, |it| it.icon_only());
    }
    view.action(ui, Action::Erase, |it| it.label("Clear").icon(None));
    if is_placement {
        view.action(ui, Action::Reveal, |it| it.label("I don’t know this"));
    } else {
        view.action(ui, Action::Hint, |it| it);
        view.action(ui, Action::Reveal, |it| it);
    }
    ui.with_layout(egui::Layout::right_to_left(egui::Align::Center), |ui| {
        view.action(ui, Action::Confirm, |it| it.label("Check").icon(Icon::Tick).primary());
    });
}
