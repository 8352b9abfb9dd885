//! Every technique and term in one list, and the entry of one technique.

use egui::Ui;
use engine::explain::words::{and, capital};
use engine::explain::{Term, Text, text};
use engine::formats::first_position;
use engine::generate::{fresh_seed, practice_position};
use engine::learn::{unit_of, units};
use engine::solve::Solver;
use engine::techniques::{Technique, catalogue};

use super::{LearnPage, top_bar};
use crate::app::document::Document;
use crate::app::document::job::Derived;
use crate::app::screens::surroundings::Surroundings;
use crate::app::views::board::BoardContents;
use crate::app::views::explanation::Reader;
use crate::app::views::palette::difficulty_colour;
use crate::app::views::technique_search::TechniqueSearch;
use crate::app::views::{Action, Command, View};
use crate::app::widgets::theme::tones;
use crate::app::widgets::{
    Button, Icon, ListRow, ROW_HEIGHT, foot, heading, long_list, page, quiet, wide,
};

pub struct Library {
    search: TechniqueSearch,
    /// The technique on the board. In the list, it is the one that was pointed at last.
    technique: &'static Technique,
    /// The seed of a fresh example. Without one, the example is the lesson's own.
    seed: Option<u64>,
    /// The term that has been pointed at since the technique was, if any.
    term: Option<(&'static str, Term)>,
    found: Derived<(&'static Technique, Option<u64>), Option<Reader>>,
    is_open: bool,
    /// The example of the open entry, as far as it has been read.
    reader: Option<Reader>,
}

enum LibraryRow {
    Heading(&'static str),
    Technique(&'static Technique, String),
    Term(&'static str, Term),
}

impl Default for Library {
    fn default() -> Self {
        Self {
            search: TechniqueSearch::default(),
            technique: catalogue()[0],
            seed: None,
            term: None,
            found: Derived::default(),
            is_open: false,
            reader: None,
        }
    }
}

impl LearnPage for Library {
    fn update(&mut self, around: &Surroundings) {
        self.found.update(
            around.ctx,
            &(self.technique, self.seed),
            |(technique, seed), control| {
                let position = match seed {
                    Some(seed) => practice_position(technique, seed),
                    None => first_position(technique.example()).ok()?,
                };
                let solver = Solver { control: control.clone(), ..Solver::new(&position) };
                let step = solver.only(&[technique]).next_step(&position)?;
                Some(Reader::of_example(&position, step).at_end())
            },
        );
        if self.is_open
            && self.reader.is_none()
            && let Some(Some(found)) = self.found.current()
        {
            let reader = found.clone().at_start();
            self.reader = Some(match unit_of(self.technique) {
                Some(unit) => reader.with_action("Take the unit", Command::Study(unit)),
                None => reader.with_action("Practise this", Command::Practise(self.technique)),
            });
        }
    }

    fn reader(&self) -> Option<&Reader> {
        self.reader.as_ref()
    }

    fn technique(&self) -> Option<&'static Technique> {
        self.term.is_none().then_some(self.technique)
    }

    fn board(&self) -> Option<BoardContents<'_>> {
        self.reader().or(self.found.latest()?.as_ref()).map(Reader::board)
    }

    fn offers(&self, action: Action) -> bool {
        match self.reader() {
            Some(reader) => reader.offers(action),
            None => action == Action::Confirm && !self.is_open,
        }
    }

    fn dismiss(&mut self) -> bool {
        self.reader = None;
        std::mem::take(&mut self.is_open)
    }

    fn execute(&mut self, command: Command, _: &Document, around: &mut Surroundings) {
        match (command, &mut self.reader) {
            (Command::Do(action), Some(reader)) => around.commands.extend(reader.perform(action)),
            (Command::Do(Action::Confirm), None) => self.is_open = true,
            _ => {}
        }
    }

    fn show(&mut self, ui: &mut Ui, view: &mut View) {
        if self.is_open { self.show_entry(ui, view) } else { self.show_list(ui, view) }
    }
}

impl Library {
    pub fn is_open(&self) -> bool {
        self.is_open
    }

    fn rows(&self, view: &View) -> Vec<LibraryRow> {
        let matching = |technique: &'static Technique| {
            let summary = || view.record.of(technique.id).summary();
            let detail = match self.search.other_name(technique) {
                Some(name) => format!("also “{name}”"),
                None => summary().unwrap_or_else(|| technique.family.name().into()),
            };
            self.search.finds(technique).then_some(LibraryRow::Technique(technique, detail))
        };
        let taught = units().filter_map(|unit| unit.technique());
        let further = catalogue().iter().copied().filter(|it| unit_of(it).is_none());
        let terms = Term::all().into_iter().filter(|(name, _)| self.search.matches(name));
        let sections = [
            ("In the course", Vec::from_iter(taught.filter_map(matching))),
            ("Further reading", further.filter_map(matching).collect()),
            ("Glossary", terms.map(|(name, term)| LibraryRow::Term(name, term)).collect()),
        ];
        let sections = sections.into_iter().filter(|(_, rows)| !rows.is_empty());
        sections
            .flat_map(|(title, rows)| [LibraryRow::Heading(title)].into_iter().chain(rows))
            .collect()
    }

    /// Gives whether that was a change.
    fn point_at(&mut self, row: &LibraryRow) -> bool {
        let earlier_technique = self.technique;
        let earlier_term = self.term;
        match *row {
            LibraryRow::Technique(technique, _) => {
                self.technique = technique;
                self.term = None;
            }
            LibraryRow::Term(name, term) => self.term = Some((name, term)),
            LibraryRow::Heading(_) => {}
        }
        if self.technique != earlier_technique {
            self.seed = None;
        }
        self.technique != earlier_technique || self.term != earlier_term
    }

    fn show_list(&mut self, ui: &mut Ui, view: &mut View) {
        let placeholder = "Search for a technique or a word";
        let has_changed = self.search.field_named(ui, "Search the library", placeholder).changed();
        let rows = self.rows(view);
        if has_changed && rows.get(1).is_some_and(|best| self.point_at(best)) {
            ui.ctx().request_repaint();
        }
        foot(ui, |ui| match self.term {
            Some((name, term)) => {
                let meaning =
                    text!("{name}: {meaning}", name = capital(name), meaning = term.meaning());
                view.notice(ui, &meaning, tones(ui).accent, |_, _| {});
            }
            None => {
                let label = view.words(&text!("Read: {technique}", technique = self.technique));
                let size = wide(ui);
                view.action(ui, Action::Confirm, |it| {
                    it.label(&label).icon(Icon::Book).min_size(size).primary()
                });
            }
        });
        if rows.is_empty() {
            ui.label(quiet("No technique or term goes by that name."));
        }
        long_list(ui, "library", ROW_HEIGHT, rows.len(), None, |ui, index| {
            let (name, row) = match &rows[index] {
                LibraryRow::Heading(title) => {
                    ui.add_space(6.0);
                    ui.label(quiet(*title));
                    return;
                }
                &LibraryRow::Term(name, term) => {
                    let selected = self.term == Some((name, term));
                    (
                        capital(name),
                        ListRow { detail: term.meaning(), selected, ..ListRow::default() },
                    )
                }
                LibraryRow::Technique(technique, detail) => {
                    let selected = self.term.is_none() && *technique == self.technique;
                    let dot = Some(difficulty_colour(ui, technique.difficulty));
                    (Text::of(&technique), ListRow { detail, selected, dot, ..ListRow::default() })
                }
            };
            let response = ListRow { text: &view.words(&name), ..row }.show(ui);
            let is_pointed = response.clicked() || response.hovered() || response.has_focus();
            let has_changed = is_pointed && self.point_at(&rows[index]);
            if has_changed || response.clicked() {
                self.is_open = response.clicked() && self.term.is_none();
                ui.ctx().request_repaint();
            }
        });
    }

    fn show_entry(&mut self, ui: &mut Ui, view: &mut View) {
        let technique = self.technique;
        top_bar(ui, view, "Library", |ui| {
            if ui.add(Button::new("Another example").flat()).clicked() {
                self.seed = Some(fresh_seed());
                self.reader = None;
                ui.ctx().request_repaint();
            }
        });
        let example = egui::Panel::bottom("example").exact_size(ui.available_height() * 0.55);
        let frame = egui::Frame::new().inner_margin(egui::Margin { top: 8, ..Default::default() });
        example.frame(frame).resizable(false).show(ui, |ui| match &mut self.reader {
            Some(reader) => reader.show(ui, view),
            None => {
                ui.label(quiet("Finding an example…"));
            }
        });
        page(ui, technique.id, |ui| {
            ui.label(heading(view.words(&Text::of(&technique))));
            view.say(ui, &technique.lesson.idea());
            view.say(ui, &text!("How to spot it: {advice}", advice = technique.lesson.spotting()));
            let mut about = format!("Family: {}.", technique.family.name());
            if view.is_technical && !technique.needs.is_variant() {
                about += &format!(" Difficulty {}.", technique.difficulty);
            }
            if !technique.other_names.is_empty() {
                about += &format!(
                    " Other names for it, or for kinds of it: {}.",
                    and(technique.other_names)
                );
            }
            ui.label(quiet(about));
        });
    }
}
