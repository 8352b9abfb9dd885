//! What a worksheet sets, and the controls that choose it.

use std::collections::BTreeSet;

use egui::{Grid, Ui};
use engine::explain::words::{and, counted};
use engine::explain::{Text, text};
use engine::formats::Puzzle;
use engine::generate::{Level, Request, Symmetry};
use engine::learn::{ceiling_of, in_learning_order};
use engine::session::NodeId;
use engine::techniques::{Control, Technique};
use export::{MAX_ITEMS, Worksheet, WorksheetError};

use crate::app::document::Document;
use crate::app::shell::dialogs::form::{or_any, picker, technique_picker};
use crate::app::views::View;
use crate::app::views::technique_search::{TechniqueSearch, nothing_found};
use crate::app::widgets::{ROW_HEIGHT, checkbox, long_list, quiet, segments};

#[derive(Clone, Copy, PartialEq)]
enum Source {
    Patterns,
    NewPuzzles,
    OpenPuzzles,
    Moves,
}

/// The exercises are made again whenever any of this changes.
#[derive(Clone, PartialEq)]
pub struct SheetContents {
    source: Source,
    techniques: Vec<&'static Technique>,
    request: Request,
    pub count: usize,
    moves: BTreeSet<NodeId>,
    /// The id of the game that `moves` belong to.
    game: String,
    pub seed: u64,
}

/// How the list of techniques is being looked through.
#[derive(Default)]
pub struct TechniqueList {
    search: TechniqueSearch,
    /// The technique that is still to be scrolled into view.
    pub to_reveal: Option<&'static Technique>,
}

pub type Made = Result<Worksheet, WorksheetError>;
type Maker = Box<dyn FnOnce(&Control) -> Made + Send>;

impl Default for SheetContents {
    fn default() -> Self {
        Self {
            source: Source::Patterns,
            techniques: Vec::new(),
            request: Request { level: Some(Level::Medium), ..Request::default() },
            count: 8,
            moves: BTreeSet::new(),
            game: String::new(),
            seed: 0,
        }
    }
}

impl SheetContents {
    pub fn ask_for(&mut self, technique: &'static Technique) {
        self.source = Source::Patterns;
        self.techniques = vec![technique];
    }

    /// Lets go of the moves that are no longer on the line being followed.
    pub fn follow(&mut self, document: &Document) {
        if self.game != document.id {
            self.game.clone_from(&document.id);
            self.moves.clear();
        }
        self.moves.retain(|id| document.timeline().line().contains(id));
    }

    /// Whether the exercises are drawn by chance, as many as are asked for.
    pub fn is_drawn(&self) -> bool {
        matches!(self.source, Source::Patterns | Source::NewPuzzles)
    }

    /// There is none until something has been chosen.
    pub fn maker(&self, document: &Document) -> Option<Maker> {
        let Self { count, seed, .. } = *self;
        Some(match self.source {
            Source::Patterns if self.techniques.is_empty() => return None,
            Source::OpenPuzzles if document.is_blank() => return None,
            Source::Moves if self.moves.is_empty() => return None,
            Source::Patterns => {
                let techniques = self.techniques.clone();
                Box::new(move |control| Worksheet::exercises(&techniques, count, seed, control))
            }
            Source::NewPuzzles => {
                let ceiling = self.request.technique.map(ceiling_of);
                // The spare puzzles for a rare technique have no symmetry.
                let symmetry = if ceiling.is_some() { Symmetry::None } else { Symmetry::HalfTurn };
                let level = if ceiling.is_some() { None } else { self.request.level };
                let request = Request { ceiling, symmetry, level, ..self.request };
                Box::new(move |control| Worksheet::generated(&request, count, seed, control))
            }
            Source::OpenPuzzles => of_open_puzzles(document),
            Source::Moves => {
                let timeline = document.timeline().clone();
                let line = timeline.line().iter().copied();
                let moves = Vec::from_iter(line.filter(|id| self.moves.contains(id)));
                Box::new(move |_| Worksheet::moves(&timeline, &moves))
            }
        })
    }

    pub fn show(&mut self, ui: &mut Ui, list: &mut TechniqueList, view: &View) {
        let sources = [
            (Source::Patterns, "Find the pattern"),
            (Source::NewPuzzles, "New puzzles"),
            (Source::OpenPuzzles, "Open puzzles"),
            (Source::Moves, "Timeline"),
        ];
        self.source = segments(ui, self.source, &sources).unwrap_or(self.source);
        match self.source {
            Source::Patterns => self.choose_techniques(ui, list, view),
            Source::NewPuzzles => self.choose_request(ui, view),
            Source::OpenPuzzles => {
                ui.label(about_open_puzzles(view.document));
            }
            Source::Moves => self.choose_moves(ui, view),
        }
    }

    fn choose_techniques(&mut self, ui: &mut Ui, list: &mut TechniqueList, view: &View) {
        let ticked_so_far = if self.techniques.is_empty() {
            "Tick the techniques to be found.".into()
        } else {
            view.words(&text!(
                "To be found: {techniques}",
                techniques = and(self.techniques.iter())
            ))
        };
        ui.add(egui::Label::new(quiet(ticked_so_far)).truncate());
        list.search.field(ui);
        let found = list.search.narrow(in_learning_order());
        if found.is_empty() {
            nothing_found(ui);
        }
        let to_reveal = if ui.is_sizing_pass() { None } else { list.to_reveal.take() };
        let reveal = found.iter().position(|&technique| Some(technique) == to_reveal);
        long_list(ui, "techniques to find", ROW_HEIGHT, found.len(), reveal, |ui, index| {
            let technique = found[index];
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
            technique_picker(ui, "Hardest step", &mut request.technique, view.settings.wording());
            if request.technique.is_none() {
                picker(ui, "Level", &mut request.level, or_any(Level::ALL), |level| {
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
}

/// Sets those that the Puzzles tab comes to list, or else the one that is open.
fn of_open_puzzles(document: &Document) -> Maker {
    let Some((file, _)) = document.collection.clone() else {
        let title = Some(document.session().title.clone()).filter(|it| !it.is_empty());
        let puzzle = Puzzle { title, ..document.start().clone().into() };
        return Box::new(move |control| Worksheet::puzzles(&[puzzle], control));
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
    checkbox(ui, &mut is_on, view.words(label)).changed()
}
