//! Finding a chosen technique on the board.

use std::borrow::Cow;

use egui::{Context, Ui};

use super::library::score;
use crate::app::document::Document;
use crate::app::document::job::{Job, poll};
use crate::app::screens::surroundings::Surroundings;
use crate::app::views::board::Contents;
use crate::app::views::explanation::Reader;
use crate::app::views::hint::Hint;
use crate::app::views::{Action, BoardInput, Command, Held, Selection, View};
use crate::app::widgets::theme::tones;
use crate::app::widgets::{Button, Icon, heading, page, quiet, segments};
use crate::board::{Candidate, CandidateSet, CellSet, DigitSet};
use crate::explain::{Role, Scene, Text, text};
use crate::generate::practice_position;
use crate::learn::{Answer, Exercise, Record};
use crate::solve::{Advice, whereabouts};
use crate::techniques::Technique;

pub struct Practice {
    technique: &'static Technique,
    job: Option<Job<Option<Exercise>>>,
    pub exercise: Option<Exercise>,
    selection: Selection,
    highlighted: DigitSet,
    marks_result: bool,
    cells: CellSet,
    candidates: CandidateSet,
    stage: Stage,
    /// Only the first try counts, and not one that had a hint.
    is_scored: bool,
}

enum Stage {
    /// With what was said of the last wrong answer.
    Searching(Option<Text>),
    Hinted(Hint),
    Over {
        was_found: bool,
        reader: Box<Reader>,
    },
}

impl Practice {
    pub fn new(ctx: &Context, technique: &'static Technique, seed: u64) -> Self {
        let job =
            Job::once(ctx, move |_| Exercise::new(technique, practice_position(technique, seed)));
        Self {
            technique,
            job: Some(job),
            exercise: None,
            selection: Selection::default(),
            highlighted: DigitSet::EMPTY,
            marks_result: false,
            cells: CellSet::EMPTY,
            candidates: CandidateSet::EMPTY,
            stage: Stage::Searching(None),
            is_scored: false,
        }
    }

    pub fn update(&mut self) {
        self.exercise = poll(&mut self.job).flatten().or(self.exercise.take());
    }

    pub fn reader(&self) -> Option<&Reader> {
        if let Stage::Over { reader, .. } = &self.stage { Some(reader) } else { None }
    }

    pub fn board(&self) -> Option<Contents<'_>> {
        let exercise = self.exercise.as_ref()?;
        let mut scene = match &self.stage {
            Stage::Over { reader, .. } => return Some(reader.board()),
            Stage::Hinted(hint) => Scene::clone(&hint.scene),
            Stage::Searching(_) => Scene::default(),
        };
        match self.answer() {
            Some(Answer::Cells(cells)) => scene.shade_cells(cells, Role::Pattern),
            Some(Answer::Result(marked)) if exercise.simplest().place.is_empty() => {
                scene.mark(marked, Role::Removed)
            }
            Some(Answer::Result(marked)) => scene.mark(marked, Role::Placed),
            None => {}
        }
        let mut contents =
            Contents { scene: Cow::Owned(scene), ..Contents::of(&exercise.position) };
        (contents.extras.unfaded, contents.extras.highlighted_digits) = (true, self.highlighted);
        self.selection.draw_on(&mut contents.extras);
        Some(contents)
    }

    fn answer(&self) -> Option<Answer> {
        match self.marks_result {
            true => (!self.candidates.is_empty()).then_some(Answer::Result(self.candidates)),
            false => (!self.cells.is_empty()).then_some(Answer::Cells(self.cells)),
        }
    }

    pub fn take(&mut self, input: BoardInput) {
        match input {
            BoardInput::Click(at, _) | BoardInput::DoubleClick(at) => {
                self.selection = at.cell.into();
                self.mark(at);
            }
            BoardInput::Digit(digit, Held::Alt) => {
                self.highlighted = self.highlighted ^ digit.into()
            }
            BoardInput::Digit(digit, _) => {
                self.selection.cursor().into_iter().for_each(|cell| self.mark(cell.with(digit)))
            }
            BoardInput::Arrow { rows, columns, .. } => {
                self.selection.follow(BoardInput::Arrow { rows, columns, extend: false })
            }
            _ => {}
        }
    }

    fn mark(&mut self, candidate: Candidate) {
        let Some(exercise) = &self.exercise else { return };
        if !self.marks_result {
            self.cells = self.cells ^ candidate.cell.into();
        } else if self.candidates.contains(candidate) {
            self.candidates.remove(candidate);
        } else if exercise.position.has(candidate) {
            self.candidates.insert(candidate);
        }
    }

    /// Gives whether there was one.
    pub fn close_hint(&mut self) -> bool {
        let has_hint = matches!(self.stage, Stage::Hinted(_));
        if has_hint {
            self.stage = Stage::Searching(None);
        }
        has_hint
    }

    pub fn offers(&self, action: Action) -> bool {
        match (self.reader(), action) {
            (Some(reader), _) => reader.offers(action),
            (None, Action::Confirm | Action::Erase) => self.answer().is_some(),
            (None, Action::Hint | Action::Reveal) => self.exercise.is_some(),
            _ => false,
        }
    }

    pub fn perform(&mut self, action: Action, document: &Document, around: &mut Surroundings) {
        let (Some(exercise), answer) = (&self.exercise, self.answer()) else { return };
        let (position, simplest, again) =
            (&exercise.position, exercise.simplest(), Command::Practise(self.technique));
        let over = |was_found, reader: Reader| Stage::Over {
            was_found,
            reader: reader.with_action("Another", again).into(),
        };
        self.stage = match (action, &mut self.stage, answer) {
            (_, Stage::Over { reader, .. }, _) => {
                return around.commands.extend(reader.perform(action));
            }
            (Action::Erase, ..) => return (self.cells, self.candidates) = Default::default(),
            (Action::Confirm, _, Some(answer)) => match exercise.judge(answer) {
                Ok(step) => over(true, Reader::of_example(position, step.clone()).at_end()),
                Err(reply) => Stage::Searching(Some(reply)),
            },
            (Action::Hint, Stage::Searching(_), _) => {
                let look_at = whereabouts(position, simplest);
                Stage::Hinted(Hint::of(Advice::Step {
                    position: position.clone(),
                    step: simplest.clone(),
                    look_at,
                }))
            }
            (Action::Hint, Stage::Hinted(hint), _) => match hint.press(document) {
                Some(_) => over(false, Reader::of_example(position, simplest.clone())),
                None => return,
            },
            (Action::Reveal, ..) => over(false, Reader::of_example(position, simplest.clone())),
            _ => return,
        };
        self.score(&mut around.settings.scores);
    }

    fn score(&mut self, record: &mut Record) {
        if !std::mem::replace(&mut self.is_scored, true) {
            record.add(self.technique, matches!(self.stage, Stage::Over { was_found: true, .. }));
        }
    }

    pub fn show(&mut self, ui: &mut Ui, view: &mut View) {
        let (technique, record) = (self.technique, &view.settings.scores);
        egui::Sides::new().show(
            ui,
            |ui| view.action(ui, Action::Dismiss, |it| it.label("Lesson").icon(Icon::Back).flat()),
            |ui| ui.label(quiet(score(record, technique).unwrap_or_default())),
        );
        if let Stage::Over { was_found, reader } = &mut self.stage {
            if *was_found {
                view.notice(ui, &"Right. Here is why it works.".into(), tones(ui).good, |_, _| {});
            }
            if let Some(next) = record.suggestion().filter(|&next| next != technique) {
                let label = view.words(&text!("Suggested next: {}", next));
                view.on_click(ui.add(Button::new(&label)), Command::Practise(next));
            }
            return reader.show(ui, view);
        }
        ui.label(heading(view.words(&text!("Find it: {}", technique))));
        if self.exercise.is_none() {
            ui.label(quiet("Setting up a position…"));
            return;
        }
        self.controls(ui, view);
        ui.separator();
        match &self.stage {
            Stage::Hinted(hint) => hint.show(ui, view),
            stage => page(ui, "practice", |ui| {
                if let Stage::Searching(Some(reply)) = stage {
                    view.notice(ui, reply, tones(ui).bad, |_, _| {});
                }
                view.say(ui, &text!("How to spot it: {}", technique.lesson.spotting()));
                view.sentence(ui, &technique.lesson.idea(), tones(ui).weak);
            }),
        }
    }

    fn controls(&mut self, ui: &mut Ui, view: &mut View) {
        ui.label("Find one on the board, and click to mark either:");
        let kinds = [(false, "Its cells"), (true, "What it places or removes")];
        self.marks_result = segments(ui, self.marks_result, &kinds).unwrap_or(self.marks_result);
        ui.horizontal(|ui| {
            ui.label(quiet("Highlight"));
            ui.spacing_mut().item_spacing.x = 0.0;
            crate::app::views::number_pad::highlight_keys(
                ui,
                self.highlighted,
                egui::vec2(28.0, 28.0),
                view,
            );
        });
        ui.horizontal(|ui| {
            view.action(ui, Action::Confirm, |it| it.label("Check").icon(Icon::Tick).primary());
            view.action(ui, Action::Erase, |it| it.label("Clear").icon(None));
            if !matches!(self.stage, Stage::Hinted(_)) {
                view.action(ui, Action::Hint, |it| it);
            }
            view.action(ui, Action::Reveal, |it| it);
        });
    }
}
