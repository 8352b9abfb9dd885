//! An argument of several steps: the question, its answer, a graph of the steps, and one of them.

use egui::Ui;
use engine::board::{Candidate, CellSet, Position, Premise};
use engine::explain::words::capital;
use engine::explain::{ExplanationBuilder, Role, Text, text};
use engine::proof::Effect;
use engine::session::{Change, State};

use super::action::Action;
use super::board::BoardContents;
use super::command::Command;
use super::context::View;
use super::explanation::Reader;
use super::graph::{GraphNode, graph};
use crate::app::document::job::{Job, poll};
use crate::app::document::{Argument, ArgumentPage, Document};
use crate::app::widgets::{Button, Icon, quiet, title};

pub struct ArgumentView {
    question: Text,
    job: Option<Job<Argument>>,
    argument: Argument,
    page: usize,
    /// Whether the page's node is still to be scrolled into view.
    moved: bool,
    pub reader: Option<Reader>,
}

impl ArgumentView {
    pub fn new(question: impl Into<Text>, job: Job<Argument>) -> Self {
        let question = question.into();
        let argument = Argument::default();
        Self { question, job: Some(job), argument, page: 0, moved: false, reader: None }
    }

    /// Why a move is wrong in a position that can be solved.
    pub fn against(effect: Effect, sound: Position, document: &Document) -> Self {
        let Candidate { cell, digit } = effect.candidate();
        let question = match effect {
            Effect::Place(_) => text!("Why is {cell} not {digit}?", cell, digit),
            Effect::Remove(_) => text!("Why must {digit} stay in {cell}?", digit, cell),
        };
        let job = document
            .ask(&Default::default(), move |_, solver| Argument::refuting(&sound, solver, effect));
        Self::new(question, job)
    }

    pub fn update(&mut self) {
        if let Some(argument) = poll(&mut self.job) {
            self.argument = argument;
            self.job = None;
            self.turn_to(0);
        }
    }

    pub fn turn_to(&mut self, page: usize) {
        let pages = &self.argument.pages;
        let Some(content) = pages.get(page) else { return };
        let reader = match content {
            ArgumentPage::BadMove { before, effect, clash } => bad_move(before, *effect, *clash),
            ArgumentPage::Step(reason) => Reader::of_example(&reason.position, reason.step.clone())
                .numbered(self.step_number(page)),
            ArgumentPage::DeadEnd(position, premise) => dead_end(position, *premise),
        };
        let onward = pages.get(page + 1).map(|next| match next {
            ArgumentPage::DeadEnd(..) => "To the end".into(),
            _ => text!("To step {number}", number = self.step_number(page + 1)),
        });
        self.reader = Some(match onward {
            Some(label) => reader.with_action(label, Command::TurnTo(page + 1)),
            None => reader,
        });
        self.page = page;
        self.moved = true;
    }

    fn step_number(&self, page: usize) -> usize {
        // Steps count from 1, and a bad move on the first page is no step.
        if matches!(self.argument.pages[0], ArgumentPage::BadMove { .. }) { page } else { page + 1 }
    }

    /// The page's picture. A wrong digit is marked as wrong for as long as it stands there.
    pub fn board(&self) -> Option<BoardContents<'_>> {
        let mut contents = self.reader.as_ref()?.board();
        let wrong = self.argument.wrong_digit();
        let standing = wrong.filter(|at| contents.position.digit(at.cell) == Some(at.digit));
        contents.extras.faulty = standing.map_or(CellSet::EMPTY, |at| at.cell.into());
        Some(contents)
    }

    /// Takes all the room that it is given.
    pub fn show(&mut self, ui: &mut Ui, view: &mut View) {
        let question = view.words(&self.question);
        egui::Sides::new().shrink_left().truncate().show(
            ui,
            |ui| ui.label(title(question)),
            |ui| view.action(ui, Action::Dismiss, |it| it.label("Close").icon(Icon::Cross)),
        );
        if self.job.is_some() {
            ui.label(quiet("Working it out…"));
            return;
        }
        view.say(ui, &self.argument.answer);
        if let Some(id) = self.argument.go_back_to {
            let button = ui.add(Button::new("Go back to just before it").icon(Icon::Undo));
            let tip = "Your next move starts a new branch; the old one is kept";
            view.on_click(button.on_hover_text(tip), Command::Resume(id));
        }
        if !self.argument.branch.is_empty() {
            let button = Button::new("Put it on the timeline").icon(Icon::Fork);
            if ui.add(button).on_hover_text("As a branch, which can be saved and shared").clicked()
            {
                view.send(Command::ShowPath(self.argument.branch.clone(), 0));
            }
        }
        if let Some(reader) = &mut self.reader {
            if self.argument.pages.len() == 1 {
                ui.separator();
                return reader.show(ui, view);
            }
            // A short argument leaves its room to the sentences.
            let graph_height =
                (40.0 * self.argument.pages.len() as f32).min(ui.available_height() * 0.45);
            let panel = egui::Panel::bottom("argument's step").resizable(false);
            let frame =
                egui::Frame::new().inner_margin(egui::Margin { top: 8, ..Default::default() });
            let panel = panel.frame(frame).exact_size(ui.available_height() - graph_height);
            panel.show(ui, |ui| reader.show(ui, view));
        }
        let node = |(page, content): (usize, &ArgumentPage)| {
            let labels = content.labels(self.step_number(page));
            let rests_on = match content {
                ArgumentPage::BadMove { .. } => Vec::new(),
                ArgumentPage::Step(reason) => reason.rests_on.clone(),
                ArgumentPage::DeadEnd(..) => (0..page).collect(),
            };
            GraphNode {
                label: view.words(&labels.short),
                about: view.words(&labels.tooltip),
                rests_on,
            }
        };
        let nodes: Vec<_> = self.argument.pages.iter().enumerate().map(node).collect();
        let chosen = graph(ui, &nodes, self.page, std::mem::take(&mut self.moved));
        view.commands.extend(chosen.map(Command::TurnTo));
    }
}

fn bad_move(before: &Position, effect: Effect, clash: Option<engine::board::Cell>) -> Reader {
    let mut told = ExplanationBuilder::new(true);
    let at = effect.candidate();
    let position = match effect {
        Effect::Place(_) => State::from(before.clone()).after(&Change::Place(at).into()).position,
        Effect::Remove(_) => {
            told.scene.mark(at, Role::Removed);
            before.clone()
        }
    };
    told.scene.shade_cells(at.cell, Role::Removed);
    let sentence = match (effect, clash) {
        (_, Some(other)) => {
            let shared = CellSet::of(at.cell).with(other).shared_houses(position.rules());
            told.scene.shade_houses(shared, Role::Removed);
            told.scene.label_houses(Role::Removed, "shared house");
            text!(
                "{cell} cannot be {digit}, since {other} is {digit} already.",
                cell = at.cell,
                digit = at.digit,
                other
            )
        }
        (Effect::Place(_), None) => {
            text!("The {digit} in {cell} is wrong.", digit = at.digit, cell = at.cell)
        }
        (Effect::Remove(_), None) => {
            text!("Removing {digit} from {cell} was wrong.", digit = at.digit, cell = at.cell)
        }
    };
    told.say(sentence);
    Reader::new("The bad move", &position, told.finish())
}

fn dead_end(position: &Position, premise: Premise) -> Reader {
    let mut told = ExplanationBuilder::new(true);
    told.scene.shade_cells(premise.cells(position.rules()) & position.open(), Role::Removed);
    let failure = match premise {
        Premise::Cell(cell) => text!("{cell} has no [candidate] left.", cell),
        Premise::Digit(digit, house) => {
            told.scene.shade_houses(house, Role::Removed);
            told.scene.label_houses(Role::Removed, "no place left");
            text!("{house} has no place left for {digit}.", house = capital(house), digit)
        }
    };
    told.say(text!(
        "{failure} Every step on the way was forced, so the fault lies before them.",
        failure
    ));
    Reader::new("The contradiction", position, told.finish())
}
