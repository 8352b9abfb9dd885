//! The dialog that puts a worksheet together.

use std::collections::BTreeSet;

use egui::{DragValue, Grid, Ui};
use engine::explain::words::{and, counted};
use engine::explain::{Text, Wording, text};
use engine::formats::Puzzle;
use engine::generate::{Level, Request, Symmetry, fresh_seed};
use engine::learn::{ceiling_of, in_learning_order};
use engine::session::NodeId;
use engine::techniques::{Control, Technique};
use export::{MAX_ITEMS, Paper, PerPage, Worksheet, WorksheetError};

use super::form::{or_any, picker};
use crate::app::document::Document;
use crate::app::document::job::{Job, poll};
use crate::app::views::{Command, View};
use crate::app::widgets::theme::tones;
use crate::app::widgets::{
    Button, ROW_HEIGHT, button_row, long_list, progress, quiet, segments, text_field,
};

/// The height of the list that the contents are picked from.
const LIST_HEIGHT: f32 = 156.0;

#[derive(Clone, Copy, Default, PartialEq)]
enum SheetContents {
    #[default]
    Patterns,
    NewPuzzles,
    OpenPuzzles,
    Moves,
}

type Made = Result<Worksheet, WorksheetError>;

pub struct WorksheetForm {
    contents: SheetContents,
    techniques: Vec<&'static Technique>,
    request: Request,
    count: usize,
    moves: BTreeSet<NodeId>,
    /// The id of the game that `moves` belong to.
    game: String,
    title: String,
    paper: Paper,
    per_page: PerPage,
    with_answers: bool,
    pub(super) job: Option<Job<Made>>,
    fault: Option<String>,
}

impl Default for WorksheetForm {
    fn default() -> Self {
        Self {
            contents: SheetContents::default(),
            techniques: Vec::new(),
            request: Request { level: Some(Level::Medium), ..Request::default() },
            count: 8,
            moves: BTreeSet::new(),
            game: String::new(),
            title: String::new(),
            paper: Paper::default(),
            per_page: PerPage::default(),
            with_answers: true,
            job: None,
            fault: None,
        }
    }
}

type Maker = Box<dyn FnOnce(&Control) -> Made + Send>;

/// Sets those that the Puzzles tab comes to list, or else the one that is open.
fn of_open_puzzles(document: &Document) -> Maker {
    let Some((file, _)) = document.collection.clone() else {
        let title = Some(document.session().title.clone()).filter(|it| !it.is_empty());
        let puzzle = Puzzle { title, ..document.start().clone().into() };
        let puzzles = if document.is_blank() { Vec::new() } else { vec![puzzle] };
        return Box::new(move |control| Worksheet::puzzles(&puzzles, control));
    };
    Box::new(move |control| {
        // One too many shows the excess.
        let puzzles = Vec::from_iter(file.wanted_puzzles(control).take(MAX_ITEMS + 1));
        Worksheet::puzzles(&puzzles, control)
    })
}

/// Says which puzzles [`of_open_puzzles`] would set.
fn about_open_puzzles(document: &Document) -> String {
    match &document.collection {
        _ if document.is_blank() => "Open a puzzle, or a file of puzzles, first.".into(),
        None => "The puzzle that is open. Open a file of puzzles to print several.".into(),
        Some((file, _)) if !file.shown().is_complete => {
            "The puzzles that the Puzzles tab will list once all are rated.".into()
        }
        Some((file, _)) => format!(
            "The {} that the Puzzles tab lists, in its order. Its filters narrow them down.",
            counted(file.shown().rows.len(), "puzzle")
        ),
    }
}

/// A row with a box to tick. Gives whether it was clicked.
fn ticked(ui: &mut Ui, mut is_on: bool, label: &Text, view: &View) -> bool {
    ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Truncate);
    ui.checkbox(&mut is_on, view.words(label)).changed()
}

impl WorksheetForm {
    /// Gives whether the dialog should close.
    pub fn show(&mut self, ui: &mut Ui, view: &mut View) -> bool {
        match poll(&mut self.job) {
            Some(Ok(sheet)) => {
                self.job = None;
                let sheet = self.dressed(sheet, view.settings.wording());
                view.send(Command::SaveWorksheet(sheet.into()));
                return true;
            }
            Some(Err(fault)) => {
                self.fault = Some(fault.to_string());
                self.job = None;
            }
            None => {}
        }
        if self.game != view.document.id {
            self.game.clone_from(&view.document.id);
            self.moves.clear();
        }
        self.moves.retain(|&id| view.document.timeline().line().contains(&id));
        ui.add_enabled_ui(self.job.is_none(), |ui| {
            let kinds = [
                (SheetContents::Patterns, "Find the pattern"),
                (SheetContents::NewPuzzles, "New puzzles"),
                (SheetContents::OpenPuzzles, "Open puzzles"),
                (SheetContents::Moves, "Timeline"),
            ];
            if let Some(contents) = segments(ui, self.contents, &kinds) {
                self.contents = contents;
                self.fault = None;
            }
            ui.allocate_ui(egui::vec2(ui.available_width(), LIST_HEIGHT), |ui| {
                ui.set_min_height(LIST_HEIGHT);
                self.choose_contents(ui, view)
            });
            ui.separator();
            Grid::new("layout").spacing([16.0, 6.0]).show(ui, |ui| self.layout(ui));
        });
        if let Some(fault) = &self.fault {
            ui.colored_label(tones(ui).bad, fault);
        }
        if let Some(job) = &self.job {
            let is_stopped = progress(ui, "Making the exercises…", Some(job.progress()));
            if is_stopped {
                self.job = None;
            }
        }
        let mut closed = false;
        button_row(ui, |ui| {
            let is_chosen = match self.contents {
                SheetContents::Patterns => !self.techniques.is_empty(),
                SheetContents::NewPuzzles => true,
                SheetContents::OpenPuzzles => !view.document.is_blank(),
                SheetContents::Moves => !self.moves.is_empty(),
            };
            let save = Button::new("Save as PDF…").primary();
            if ui.add_enabled(is_chosen && self.job.is_none(), save).clicked() {
                self.job = Some(Job::once(ui.ctx(), self.maker(view.document)));
                self.fault = None;
            }
            closed = ui.add(Button::new("Cancel")).clicked();
        });
        closed
    }

    fn maker(&self, document: &Document) -> Maker {
        let count = self.count;
        let seed = fresh_seed();
        match self.contents {
            SheetContents::Patterns => {
                let techniques = self.techniques.clone();
                Box::new(move |control| Worksheet::exercises(&techniques, count, seed, control))
            }
            SheetContents::NewPuzzles => {
                let ceiling = self.request.technique.map(ceiling_of);
                // The spare puzzles for a rare technique have no symmetry.
                let symmetry = if ceiling.is_some() { Symmetry::None } else { Symmetry::HalfTurn };
                let level = if ceiling.is_some() { None } else { self.request.level };
                let request = Request { ceiling, symmetry, level, ..self.request };
                Box::new(move |control| Worksheet::generated(&request, count, seed, control))
            }
            SheetContents::OpenPuzzles => of_open_puzzles(document),
            SheetContents::Moves => {
                let timeline = document.timeline().clone();
                let line = timeline.line().iter().copied();
                let moves = Vec::from_iter(line.filter(|id| self.moves.contains(id)));
                Box::new(move |_| Worksheet::moves(&timeline, &moves))
            }
        }
    }

    fn dressed(&self, mut sheet: Worksheet, wording: Wording) -> Worksheet {
        if !self.title.trim().is_empty() {
            sheet.title = self.title.trim().into();
        }
        sheet.paper = self.paper;
        sheet.per_page = self.per_page;
        sheet.with_answers = self.with_answers;
        sheet.wording = wording;
        sheet
    }

    fn choose_contents(&mut self, ui: &mut Ui, view: &View) {
        match self.contents {
            SheetContents::Patterns => self.choose_techniques(ui, view),
            SheetContents::NewPuzzles => self.choose_request(ui, view),
            SheetContents::OpenPuzzles => {
                ui.label(about_open_puzzles(view.document));
            }
            SheetContents::Moves => self.choose_moves(ui, view),
        }
    }

    fn choose_techniques(&mut self, ui: &mut Ui, view: &View) {
        let ticked_so_far = if self.techniques.is_empty() {
            "Tick the techniques to be found.".into()
        } else {
            view.words(&text!("In turn: {techniques}", techniques = and(self.techniques.iter())))
        };
        ui.add(egui::Label::new(quiet(ticked_so_far)).truncate());
        let all = Vec::from_iter(in_learning_order());
        long_list(ui, "techniques to find", ROW_HEIGHT, all.len(), None, |ui, index| {
            let technique = all[index];
            let was_on = self.techniques.contains(&technique);
            if !ticked(ui, was_on, &Text::of(&technique), view) {
                return;
            }
            if was_on {
                self.techniques.retain(|&other| other != technique);
            } else {
                self.techniques.push(technique);
            }
        });
    }

    fn choose_request(&mut self, ui: &mut Ui, view: &View) {
        ui.label(quiet("Choose a difficulty, or the technique that is the hardest step."));
        let request = &mut self.request;
        Grid::new("puzzles").spacing([16.0, 6.0]).show(ui, |ui| {
            picker(ui, "Hardest step", &mut request.technique, or_any(in_learning_order()), |it| {
                it.map_or("Any technique".into(), |it| view.words(&Text::of(&it)))
            });
            if request.technique.is_none() {
                picker(ui, "Difficulty", &mut request.level, or_any(Level::ALL), |level| {
                    level.map_or("Any", Level::name)
                });
            }
        });
    }

    fn choose_moves(&mut self, ui: &mut Ui, view: &View) {
        let timeline = view.document.timeline();
        let line = &timeline.line()[1..];
        ui.label(quiet(if line.is_empty() {
            "The timeline has no moves yet. Solve from here, in Explore, fills it."
        } else {
            "Tick the moves to ask for. Each is set with its note."
        }));
        long_list(ui, "moves to ask for", ROW_HEIGHT, line.len(), None, |ui, index| {
            let id = line[index];
            let Some((_, played)) = timeline.came_from(id) else { return };
            let label = text!(
                "{number}. {description}",
                number = index + 1,
                description = played.describe()
            );
            let was_on = self.moves.contains(&id);
            if !ticked(ui, was_on, &label, view) {
                return;
            }
            if was_on {
                self.moves.remove(&id);
            } else {
                self.moves.insert(id);
            }
        });
    }

    fn layout(&mut self, ui: &mut Ui) {
        ui.label("How many");
        let is_counted =
            matches!(self.contents, SheetContents::Patterns | SheetContents::NewPuzzles);
        ui.add_enabled(is_counted, DragValue::new(&mut self.count).range(1..=MAX_ITEMS))
            .accessible_name("Number of exercises");
        ui.end_row();
        ui.label("Title");
        let field = text_field(&mut self.title, "One that suits the contents").desired_width(284.0);
        ui.add_sized([300.0, 26.0], field).accessible_name("Title of the worksheet");
        ui.end_row();
        ui.label("Paper");
        self.paper =
            segments(ui, self.paper, &Paper::ALL.map(|it| (it, it.name()))).unwrap_or(self.paper);
        ui.end_row();
        ui.label("Boards a page");
        let counts = PerPage::ALL.map(|it| (it, it.count().to_string()));
        let options = counts.each_ref().map(|(it, count)| (*it, count.as_str()));
        self.per_page = segments(ui, self.per_page, &options).unwrap_or(self.per_page);
        ui.end_row();
        ui.label("");
        ui.checkbox(&mut self.with_answers, "Answers follow, with their reasons");
        ui.end_row();
    }
}
