//! Where users make an argument of their own: by drawing a chain, marking facts or pasting notation.

mod marking;
mod writing;

use egui::{Context, Frame, Panel, Ui};
use engine::board::{Cell, DigitSet};
use engine::explain::words::outcome;
use engine::explain::{Role, text};
use engine::proof::Step;
use engine::solve::Solver;
use engine::techniques::{finest_name, technique_of};

use crate::app::document::Document;
use crate::app::views::board::BoardContents;
use crate::app::views::drawing::{Drawing, Subject};
use crate::app::views::explanation::Reader;
use crate::app::views::palette::role_colour;
use crate::app::views::{Action, BoardInput, Command, Held, View};
use crate::app::widgets::{Icon, quiet, segments, title};
use marking::Marking;
use writing::Writing;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Way {
    Draw,
    Mark,
    Write,
}

/// Each way keeps its work while another is in view.
pub struct Workbench {
    subject: Subject,
    way: Way,
    drawing: Drawing,
    marking: Marking,
    writing: Writing,
    /// The drawn or marked argument, while it is being read beat by beat.
    telling: Option<Reader>,
}

impl Workbench {
    pub fn new(document: &Document) -> Self {
        let solver = Solver::with_evidence(document.timeline().unique().cloned());
        let subject = Subject { position: document.position().clone(), solver };
        Self {
            subject,
            way: Way::Draw,
            drawing: Drawing::default(),
            marking: Marking::default(),
            writing: Writing::default(),
            telling: None,
        }
    }

    pub fn turn_to(&mut self, way: Way) {
        self.way = way;
        self.telling = None;
        self.writing.wants_focus = way == Way::Write;
    }

    /// In another position it starts afresh, in the same way.
    pub fn follow(&mut self, document: &Document) {
        if self.subject.position != *document.position() {
            *self = Self { way: self.way, ..Self::new(document) };
        }
    }

    pub fn write(&mut self, text: String) {
        self.turn_to(Way::Write);
        self.writing.text = text;
        self.writing.wants_focus = false;
    }

    /// `highlighted` narrows the strong links that are shown.
    pub fn update(&mut self, ctx: &Context, highlighted: DigitSet) {
        match self.way {
            Way::Draw => self.drawing.update(ctx, &self.subject, highlighted),
            Way::Mark => self.marking.update(ctx, &self.subject),
            Way::Write => self.writing.update(ctx, &self.subject),
        }
    }

    /// Whether a worker has yet to say what the argument comes to.
    pub fn is_busy(&self) -> bool {
        match self.way {
            Way::Draw => self.drawing.is_busy(),
            Way::Mark => self.marking.is_busy(),
            Way::Write => self.writing.is_busy(),
        }
    }

    fn step(&self) -> Option<&Step> {
        match self.way {
            Way::Draw => self.drawing.step(),
            Way::Mark => self.marking.step(),
            Way::Write => None,
        }
    }

    pub fn reader(&self) -> Option<&Reader> {
        if self.way == Way::Write { self.writing.reader.as_ref() } else { self.telling.as_ref() }
    }

    pub fn reader_mut(&mut self) -> Option<&mut Reader> {
        if self.way == Way::Write { self.writing.reader.as_mut() } else { self.telling.as_mut() }
    }

    /// Gives `None` for an action that is not its own to decide on.
    pub fn offers(&self, action: Action) -> Option<bool> {
        let is_making = self.way != Way::Write && self.telling.is_none();
        let has_work = match self.way {
            Way::Draw => self.drawing.can_undo(),
            Way::Mark => self.marking.can_undo(),
            Way::Write => false,
        };
        Some(match action {
            Action::Undo | Action::Erase | Action::StartOver => is_making && has_work,
            Action::ShowStrongLinks | Action::ShowWaysOn => is_making && self.way == Way::Draw,
            Action::NextKindOfFact => is_making && self.way == Way::Mark,
            Action::Confirm | Action::Reveal if is_making => self.step().is_some(),
            Action::Redo => false,
            _ => return None,
        })
    }

    /// Carries out an action that it offers.
    pub fn perform(&mut self, action: Action) -> Option<Command> {
        let position = &self.subject.position;
        match (action, self.way) {
            (Action::Confirm, _) => {
                let step = self.step()?.clone();
                return Some(Command::Apply(position.clone().into(), step.into()));
            }
            (Action::Reveal, _) => {
                self.telling = self.step().map(|step| Reader::of_pattern(position, step.clone()))
            }
            (_, Way::Draw) => self.drawing.perform(action, &self.subject),
            (_, Way::Mark) => self.marking.perform(action, position),
            (_, Way::Write) => {}
        }
        None
    }

    /// Goes back from reading to making, and gives whether there was any reading.
    pub fn stop_telling(&mut self) -> bool {
        self.telling.take().is_some()
    }

    /// `cursor` is the cell that a digit key is about.
    pub fn take(&mut self, input: BoardInput, cursor: Option<Cell>) {
        let only_looks =
            matches!(input, BoardInput::Arrow { .. } | BoardInput::Digit(_, Held::Alt));
        if only_looks || self.stop_telling() {
            return;
        }
        match self.way {
            Way::Draw => self.drawing.take(input, cursor, &self.subject),
            Way::Mark => self.marking.take(input, cursor, &self.subject.position),
            Way::Write => {}
        }
    }

    pub fn board(&self) -> BoardContents<'_> {
        let bare = BoardContents::of(&self.subject.position);
        let mut contents = match (self.reader(), self.way) {
            (Some(reader), _) => return reader.board(),
            (None, Way::Draw) => bare.with_scene(&self.drawing.scene),
            (None, Way::Mark) => bare.with_scene(&self.marking.scene),
            (None, Way::Write) => bare,
        };
        // The next candidate may be anywhere.
        contents.extras.unfaded = true;
        contents
    }

    /// Takes all the room that it is given.
    pub fn show(&mut self, ui: &mut Ui, view: &mut View) {
        let (label, icon) = match self.telling {
            Some(_) => ("Back", Icon::Back),
            None => ("Close", Icon::Cross),
        };
        egui::Sides::new().show(
            ui,
            |ui| ui.label(title("Your own argument")),
            |ui| view.action(ui, Action::Dismiss, |it| it.label(label).icon(icon)),
        );
        if let Some(reader) = &mut self.telling {
            ui.separator();
            return reader.show(ui, view);
        }
        let ways = [
            (Action::DrawChain, Way::Draw),
            (Action::MarkPattern, Way::Mark),
            (Action::PasteChain, Way::Write),
        ];
        let current = ways.iter().find(|(_, way)| *way == self.way).map(|&(action, _)| action);
        let chosen = segments(ui, current, &ways.map(|(action, _)| (Some(action), action.label())));
        view.commands.extend(chosen.flatten().map(Command::Do));
        ui.add_space(2.0);
        if self.way == Way::Write {
            return self.writing.show(ui, view);
        }
        let foot = Panel::bottom("own argument's result").frame(Frame::NONE).resizable(false);
        foot.show_separator_line(false).show(ui, |ui| self.result(ui, view));
        match self.way {
            Way::Draw => self.drawing.show(ui, &self.subject, view),
            _ => self.marking.show(ui, view),
        }
    }

    fn result(&self, ui: &mut Ui, view: &mut View) {
        ui.add_space(6.0);
        if let Some(step) = self.step() {
            let sentence = if technique_of(step).is_some() {
                let name = finest_name(&self.subject.position, step);
                text!("{name}: it {has_outcome}.", name, has_outcome = outcome(step))
            } else {
                text!("It {has_outcome}.", has_outcome = outcome(step))
            };
            let tint = role_colour(ui, Role::Placed);
            let shown = egui::ScrollArea::vertical().id_salt("result").max_height(120.0);
            shown
                .min_scrolled_height(120.0)
                .show(ui, |ui| view.notice(ui, &sentence, tint, |_, _| {}));
        } else if self.is_busy() && self.way == Way::Mark {
            ui.label(quiet("Working it out…"));
        }
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 4.0;
            view.action(ui, Action::Undo, |it| it.icon_only());
            view.action(ui, Action::StartOver, |it| it);
            ui.with_layout(egui::Layout::right_to_left(egui::Align::Center), |ui| {
                view.action(ui, Action::Confirm, |it| it.label("Apply").primary());
                view.action(ui, Action::Reveal, |it| it.label("Explain"));
            });
        });
    }
}
