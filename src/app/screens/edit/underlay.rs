//! The editor over a straightened picture, whose markings are to be traced.

use egui::{Color32, Rect, Slider, Ui};
use engine::board::{CellSet, Position};
use engine::formats::Puzzle;

use super::{Edit, Tool};
use crate::app::document::picture::PictureToTrace;
use crate::app::views::Settings;
use crate::app::widgets::quiet;

pub struct Underlay {
    pub picture: PictureToTrace,
    /// How strongly it shows, from 0 to 1.
    strength: f32,
    /// Whether a puzzle that was being typed is stored, and must not be written over.
    pub spares_draft: bool,
}

impl Underlay {
    /// It is painted last and faintly, since the board's own paper would hide it.
    pub fn paint(&self, ui: &Ui, grid: Rect) {
        // Over a dark board, white paper would soon drown the light digits.
        let opacity = if ui.visuals().dark_mode { self.strength.powi(2) } else { self.strength };
        let tint = Color32::WHITE.gamma_multiply(opacity);
        egui::Image::new(&self.picture.straightened).tint(tint).paint_at(ui, grid);
    }

    pub fn controls(&mut self, ui: &mut Ui) {
        ui.horizontal(|ui| {
            let label = ui.label(quiet("The picture shows"));
            let slider = Slider::new(&mut self.strength, 0.0..=0.9).show_value(false);
            ui.add(slider).labelled_by(label.id);
        });
    }

    /// The doubtful cells that still hold what was read.
    pub fn doubtful(&self, digits: &Position) -> CellSet {
        let Puzzle { position, picture, .. } = &self.picture.puzzle;
        let doubtful = picture.as_ref().map(|seen| seen.doubtful).unwrap_or_default();
        (doubtful & digits.rules().cells())
            .filter(|cell| digits.digit(cell) == position.digit(cell))
    }

    /// The puzzle that was traced, with the picture's pencil marks as notes.
    pub fn with_marks(&self, traced: Puzzle) -> Puzzle {
        let marks = self.picture.puzzle.picture.as_ref().map(|seen| seen.marks).unwrap_or_default();
        let position = &traced.position;
        let fitting = marks.iter().filter(|&at| position.rules().has_candidate(at));
        Puzzle { notes: fitting.filter(|at| position.digit(at.cell).is_none()).collect(), ..traced }
    }
}

impl Edit {
    pub fn over_picture(picture: PictureToTrace, settings: &Settings) -> Self {
        let Puzzle { position, title, .. } = &picture.puzzle;
        let mut edit = Self::new(position.puzzle(), title.clone().unwrap_or_default(), false);
        edit.drafts = vec![edit.typed().with_digits(position.filled(), position.placed())];
        edit.shows_tools = true;
        edit.pick_up(if edit.typed().caged().is_empty() { Tool::Clues } else { Tool::Cages });
        edit.underlay =
            Some(Underlay { picture, strength: 0.4, spares_draft: settings.draft.is_some() });
        edit
    }
}
