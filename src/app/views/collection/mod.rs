//! The list of the puzzles in a file that holds many.

mod filters;

use std::sync::Arc;

use egui::{Rect, Sense, Ui, WidgetInfo, vec2};
use engine::board::Position;
use engine::explain::Text;
use engine::explain::words::counted;
use engine::solve::Appraisal;

use super::action::Action;
use super::command::Command;
use super::context::View;
use super::thumbnail;
use crate::app::document::job::{Job, poll};
use crate::app::document::loading::PuzzleSource;
use crate::app::document::{Collection, Query, Shown};
use crate::app::widgets::theme::{CONTROL, RADIUS, SMALL, bold, regular, tones};
use crate::app::widgets::{
    Button, LONGEST_LINE, excerpt, focus_ring, long_list, modal, one_line, progress, quiet,
};

const ROW_HEIGHT: f32 = 54.0;

#[derive(Default)]
pub struct PuzzleList {
    /// What the controls say, once the list has been shown. The collection keeps what was found,
    /// so that it outlasts the opening of another puzzle.
    query: Option<Query>,
    search: Option<Job<Shown>>,
    /// Whether the list is to be saved as soon as it is complete.
    is_to_be_saved: bool,
    /// Rates the complete list, so that the file can have every rating.
    rating_to_save: Option<Job<()>>,
    /// The records in view, and the job that rates them.
    rating: Option<(Vec<usize>, Job<()>)>,
    /// The puzzle under the pointer, which the board shows.
    pub preview: Option<Previewed>,
}

pub struct Previewed {
    /// Its place in the file.
    pub index: usize,
    pub position: Position,
}

impl PuzzleList {
    pub fn show(&mut self, ui: &mut Ui, view: &mut View) {
        let Some((collection, current)) = &view.document.collection else { return };
        let is_new = self.query.is_none();
        let shown = self.search(ui, collection, view);
        if heading(ui, collection, &shown, view) {
            self.is_to_be_saved = true;
        }
        if self.is_to_be_saved {
            self.save_when_complete(ui, collection, &shown, view);
        } else if let Some(job) = self.search.as_ref().filter(|job| job.progress() > 0.0)
            && progress(ui, "Rating the puzzles…", Some(job.progress()))
        {
            self.search = None;
        }
        if shown.rows.is_empty() && self.search.is_none() {
            ui.label("No puzzle matches.");
        }
        let reveal = if is_new { shown.rows.iter().position(|row| row == current) } else { None };
        let mut in_view = Vec::new();
        long_list(ui, "puzzles", ROW_HEIGHT, shown.rows.len(), reveal, |ui, place| {
            let index = shown.rows[place];
            in_view.push(index);
            self.row(ui, collection, index, index == *current, view);
        });
        if self.rating.as_ref().is_none_or(|(rated, _)| *rated != in_view) {
            self.rating = Some((in_view.clone(), collection.rate(ui.ctx(), in_view)));
        }
    }

    /// A list that is still being rated lacks puzzles or their ratings, so that is finished first.
    fn save_when_complete(
        &mut self,
        ui: &Ui,
        collection: &Arc<Collection>,
        shown: &Shown,
        view: &mut View,
    ) {
        let query = self.query.as_ref().unwrap_or(&shown.query);
        let is_complete = shown.is_complete && shown.query == *query;
        let mut is_ready = poll(&mut self.rating_to_save).is_some();
        let mut is_stopped = false;
        let mut is_closed = false;
        if !is_ready {
            let ctx = ui.ctx();
            let share = if is_complete {
                self.rating_to_save.get_or_insert_with(|| collection.rate_shown(ctx)).progress()
            } else {
                self.search.get_or_insert_with(|| collection.search(ctx, query.clone())).progress()
            };
            is_closed = modal(ctx, "Save these puzzles", 380.0, |ui| {
                ui.label("Each puzzle is saved with its rating. Once all are rated, you can name the file.");
                is_stopped = progress(ui, "Rating the puzzles…", Some(share));
                is_ready = is_complete
                    && ui.add(Button::new("Save now, with the ratings so far")).clicked();
            });
        }
        if is_stopped {
            self.search = None;
        }
        if is_ready {
            view.send(Command::SavePuzzles(collection.clone()));
        }
        if is_ready || is_stopped || is_closed {
            self.is_to_be_saved = false;
            self.rating_to_save = None;
        }
    }

    /// Draws the controls, and keeps the list in step with them.
    fn search(&mut self, ui: &mut Ui, collection: &Arc<Collection>, view: &View) -> Shown {
        while let Some(found) = poll(&mut self.search) {
            collection.show(found);
        }
        let shown = collection.shown();
        let asked = self.query.take().or_else(|| shown.is_complete.then(|| shown.query.clone()));
        let query = self.query.insert(asked.clone().unwrap_or_else(|| shown.query.clone()));
        filters::show(ui, query, collection, view);
        if asked.as_ref() != Some(query) {
            self.search = Some(collection.search(ui.ctx(), query.clone()));
        }
        shown
    }

    fn row(
        &mut self,
        ui: &mut Ui,
        collection: &Arc<Collection>,
        index: usize,
        selected: bool,
        view: &mut View,
    ) {
        let tones = tones(ui);
        let record = collection.record(index);
        let (rect, response) =
            ui.allocate_exact_size(vec2(ui.available_width(), ROW_HEIGHT), Sense::click());
        let (name, detail) = match &record {
            Ok(puzzle) => {
                let rating = match collection.appraisal(index) {
                    None => "Rating…".into(),
                    Some(&Appraisal::Faulty(fault)) => fault.into(),
                    Some(Appraisal::Rated(rating, used)) => {
                        let hardest = used.first().map(|&it| view.words(&Text::of(&it)));
                        let effort = rating.effort.map(|effort| effort.words().into());
                        let parts = [Some(rating.to_string()), hardest, effort];
                        Vec::from_iter(parts.into_iter().flatten()).join(" · ")
                    }
                };
                let givens = counted(puzzle.position.givens().len(), "given");
                let detail = if puzzle.position.is_classic() {
                    format!("{rating} · {givens}")
                } else {
                    format!("{} · {rating}", puzzle.position.rules().setup().kind())
                };
                (puzzle.title.as_deref().unwrap_or_default(), detail)
            }
            Err(error) => ("Could not be read", error.to_string()),
        };
        let number = index + 1;
        let name = excerpt(name, LONGEST_LINE);
        let name =
            if name.is_empty() { format!("Puzzle {number}") } else { format!("{number}. {name}") };
        response.widget_info(|| {
            WidgetInfo::selected(egui::Role::Button, true, selected, format!("{name}, {detail}"))
        });
        if selected || response.hovered() {
            let fill = if selected { tones.accent_wash } else { tones.control };
            ui.painter().rect_filled(rect, RADIUS, fill);
        }
        focus_ring(ui, &response, rect);
        let ink = if record.is_ok() { tones.text } else { tones.bad };
        for (top, text, font, ink) in
            [(9.0, &name, bold(CONTROL), ink), (29.0, &detail, regular(SMALL), tones.weak)]
        {
            let line = one_line(ui, text, font, ink, rect.width() - 76.0);
            ui.painter().galley(rect.min + vec2(62.0, top), line, ink);
        }
        if let Ok(puzzle) = record {
            let square = Rect::from_min_size(rect.min + vec2(6.0, 4.0), vec2(46.0, 46.0));
            let position = &puzzle.position;
            thumbnail::paint(
                ui,
                square,
                position.rules().setup(),
                position.givens(),
                position.placed(),
            );
            if !selected && (response.hovered() || response.has_focus()) {
                self.preview = Some(Previewed { index, position: puzzle.position });
            }
        }
        view.on_click(response, Command::Open(PuzzleSource::Record(collection.clone(), index)));
    }
}

/// Gives whether the list was asked to be saved.
fn heading(ui: &mut Ui, collection: &Collection, shown: &Shown, view: &mut View) -> bool {
    let good = counted(collection.len() - collection.bad_count, "puzzle");
    let summary = if !shown.is_complete {
        format!("{} of {good}, so far", shown.rows.len())
    } else if shown.rows.len() < collection.len() {
        format!("{} of {good}", shown.rows.len())
    } else if collection.bad_count == 0 {
        format!("{}: {good}", collection.name)
    } else {
        format!("{}: {good}, {}", collection.name, counted(collection.bad_count, "bad record"))
    };
    let buttons = |ui: &mut Ui| {
        view.action(ui, Action::NextInFile, |it| it.icon_only());
        view.action(ui, Action::PreviousInFile, |it| it.icon_only());
        let save = ui.add_enabled(!shown.rows.is_empty(), Button::new("Save these…"));
        save.on_hover_text(
            "The puzzles of this list, one to a line, with their numbers and ratings",
        )
        .clicked()
    };
    let sides = egui::Sides::new().shrink_left().truncate();
    let (_, is_to_be_saved) = sides.show(ui, |ui| ui.label(quiet(summary)), buttons);
    is_to_be_saved
}
