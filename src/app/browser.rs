//! The puzzles of a file that holds many.

use std::collections::HashMap;
use std::ops::Range;
use std::sync::Arc;

use egui::{Rect, Sense, Ui, WidgetInfo, vec2};

use super::command::Command;
use super::job::{Job, poll};
use super::theme::{SMALL, bold, regular, tones};
use super::widgets::{Icon, Outlet, focus_ring, hint, icon_button, long_list, one_line};
use crate::board::{Cell, Digit, Position};
use crate::explain::words::counted;
use crate::formats::{Puzzle, Record};
use crate::solve::{Diagnosis, diagnose};
use crate::techniques::Control;

const ROW_HEIGHT: f32 = 54.0;

/// A record, kept small in the usual case of givens alone, since there may be a million.
pub enum Shelved {
    Givens([Option<Digit>; 81], Option<Box<str>>),
    Other(Box<Record>),
}

impl From<Record> for Shelved {
    fn from(record: Record) -> Self {
        match record {
            Ok(Puzzle { position, title, notes })
                if notes.is_empty() && position == position.puzzle() =>
            {
                Self::Givens(
                    std::array::from_fn(|index| position.digit(Cell::from_index(index))),
                    title.map(Into::into),
                )
            }
            other => Self::Other(other.into()),
        }
    }
}

impl Shelved {
    pub fn record(&self) -> Record {
        match self {
            Self::Givens(values, title) => Ok(Puzzle {
                title: title.as_deref().map(Into::into),
                ..Position::from_givens(*values).into()
            }),
            Self::Other(record) => (**record).clone(),
        }
    }

    pub fn is_bad(&self) -> bool {
        matches!(self, Self::Other(record) if record.is_err())
    }
}

pub struct Browser {
    pub name: String,
    shelf: Arc<[Shelved]>,
    bad: usize,
    pub current: Option<usize>,
    reveal: bool,
    ratings: HashMap<usize, String>,
    /// Rates the rows that were in view when it started.
    rating: Option<Job<(usize, String)>>,
    rating_rows: Range<usize>,
    /// The puzzle under the pointer, which the board shows.
    pub preview: Option<Position>,
}

/// A puzzle's difficulty in a few words, or what is wrong with it. `None` if cancelled.
fn appraise(position: &Position, control: &Control) -> Option<String> {
    Some(match diagnose(position) {
        Diagnosis::Proper => crate::solve::rate(position, control)?.to_string(),
        Diagnosis::SeveralSolutions(_) => "Several solutions".into(),
        Diagnosis::Mistakes { .. } => "Has a mistake".into(),
        _ => "No solution".into(),
    })
}

impl Browser {
    pub fn new(name: String, shelf: Vec<Shelved>) -> Self {
        let bad = shelf.iter().filter(|entry| entry.is_bad()).count();
        Self {
            name,
            shelf: shelf.into(),
            bad,
            current: None,
            reveal: false,
            ratings: HashMap::new(),
            rating: None,
            rating_rows: 0..0,
            preview: None,
        }
    }

    pub fn record(&self, index: usize) -> Option<Record> {
        self.shelf.get(index).map(Shelved::record)
    }

    pub fn choose(&mut self, index: usize) {
        (self.current, self.reveal) = (Some(index), true);
    }

    /// The nearest good record after or before the open one.
    pub fn neighbour(&self, forward: bool) -> Option<usize> {
        let is_good = |&index: &usize| !self.shelf[index].is_bad();
        match forward {
            true => (self.current.map_or(0, |current| current + 1)..self.shelf.len()).find(is_good),
            false => (0..self.current?).rfind(is_good),
        }
    }

    pub fn show(&mut self, ui: &mut Ui, outlet: &mut Outlet) {
        let mut summary =
            format!("{}: {}", self.name, counted(self.shelf.len() - self.bad, "puzzle"));
        if self.bad > 0 {
            summary += &format!(", {}", counted(self.bad, "bad record"));
        }
        let buttons = |ui: &mut Ui| {
            outlet.on_click(
                icon_button(ui, Icon::Forward, "Next puzzle", self.neighbour(true).is_some()),
                Command::NextPuzzle,
            );
            outlet.on_click(
                icon_button(ui, Icon::Back, "Previous puzzle", self.neighbour(false).is_some()),
                Command::PreviousPuzzle,
            );
        };
        egui::Sides::new().shrink_left().truncate().show(ui, |ui| ui.label(hint(summary)), buttons);
        while let Some((index, rating)) = poll(&mut self.rating) {
            self.ratings.insert(index, rating);
        }
        let (reveal, mut in_view) =
            (self.current.filter(|_| std::mem::take(&mut self.reveal)), None::<Range<usize>>);
        self.preview = None;
        long_list(ui, "puzzles", ROW_HEIGHT, self.shelf.len(), reveal, |ui, index| {
            in_view.get_or_insert(index..index).end = index + 1;
            self.row(ui, index, outlet);
        });
        self.rate(ui.ctx(), in_view.unwrap_or_default());
    }

    fn rate(&mut self, ctx: &egui::Context, rows: Range<usize>) {
        if rows == self.rating_rows {
            return;
        }
        self.rating_rows = rows.clone();
        let (shelf, unrated) = (
            self.shelf.clone(),
            Vec::from_iter(rows.filter(|index| !self.ratings.contains_key(index))),
        );
        self.rating = Some(Job::spawn(ctx, move |worker| {
            for index in unrated {
                let rating = shelf[index]
                    .record()
                    .ok()
                    .and_then(|puzzle| appraise(&puzzle.position, &worker.control));
                rating.into_iter().for_each(|rating| worker.send((index, rating)));
            }
        }));
    }

    fn row(&mut self, ui: &mut Ui, index: usize, outlet: &mut Outlet) {
        let (tones, record, selected) =
            (tones(ui), self.shelf[index].record(), self.current == Some(index));
        let (rect, response) =
            ui.allocate_exact_size(vec2(ui.available_width(), ROW_HEIGHT), Sense::click());
        let (name, detail) = match &record {
            Ok(puzzle) => {
                let rating = self.ratings.get(&index).map_or("Rating…", String::as_str);
                let givens = counted(puzzle.position.givens().len(), "given");
                (puzzle.title.as_deref().unwrap_or_default(), format!("{rating} · {givens}"))
            }
            Err(error) => ("Could not be read", outlet.naming.text(&error.to_string())),
        };
        let name = if name.is_empty() {
            format!("Puzzle {}", index + 1)
        } else {
            format!("{}. {name}", index + 1)
        };
        response.widget_info(|| {
            WidgetInfo::selected(egui::Role::Button, true, selected, format!("{name}, {detail}"))
        });
        let painter = ui.painter();
        if selected || response.hovered() {
            painter.rect_filled(
                rect,
                6.0,
                if selected { tones.accent_wash } else { tones.control },
            );
        }
        focus_ring(ui, &response, rect);
        let (ink, width) =
            (if record.is_ok() { tones.text } else { tones.fault() }, rect.width() - 76.0);
        painter.galley(
            rect.min + vec2(62.0, 9.0),
            one_line(ui, &name, bold(13.5), ink, width),
            ink,
        );
        painter.galley(
            rect.min + vec2(62.0, 29.0),
            one_line(ui, &detail, regular(SMALL), tones.weak, width),
            ink,
        );
        if let Ok(puzzle) = record {
            let corner = rect.min + vec2(6.0, 4.0);
            for cell in Cell::all() {
                let along = |slot: usize| (slot * 5 + slot / 3) as f32;
                let square = Rect::from_min_size(
                    corner + vec2(along(cell.column().slot()), along(cell.row().slot())),
                    vec2(4.0, 4.0),
                );
                painter.rect_filled(
                    square,
                    0.0,
                    if puzzle.position.digit(cell).is_some() { tones.weak } else { tones.line },
                );
            }
            if !selected && (response.hovered() || response.has_focus()) {
                self.preview = Some(puzzle.position);
            }
        }
        outlet.on_click(response, Command::OpenRecord(index));
    }
}
