//! The dialog that makes a puzzle to order.

use egui::{DragValue, Grid, Ui};
use engine::explain::Wording;
use engine::formats::Puzzle;
use engine::generate::variants::Variant;
use engine::generate::{Level, Minimal, RatingRange, Request, Symmetry, Unmet, fresh_seed};
use engine::learn::ceiling_of;
use engine::techniques::Difficulty;

use super::form::{or_any, picker, technique_picker};
use crate::app::document::job::{Job, poll};
use crate::app::document::loading::{PuzzleSource, new_puzzle, new_variant};
use crate::app::views::{Action, Command, ScreenName, View};
use crate::app::widgets::theme::tones;
use crate::app::widgets::{
    Button, button_row, checkbox, focus_by_default, progress, quiet, text_field,
};

#[derive(Default)]
pub struct NewPuzzle {
    /// With one, only the request's level counts.
    variant: Option<Variant>,
    request: Request,
    /// Whether the chosen technique need not be the hardest step.
    allows_harder: bool,
    seed: String,
    /// The seed that the latest puzzle was made from.
    last_seed: Option<u64>,
    pub(super) job: Option<Job<Result<Puzzle, Unmet>>>,
    unmet: Option<Unmet>,
}

impl NewPuzzle {
    /// Gives whether the dialog should close.
    pub fn show(&mut self, ui: &mut Ui, view: &mut View) -> bool {
        match poll(&mut self.job) {
            Some(Ok(puzzle)) => {
                self.job = None;
                view.send(Command::OpenIn(ScreenName::Play, PuzzleSource::Puzzle(puzzle.into())));
                return true;
            }
            Some(Err(unmet)) => {
                self.unmet = Some(unmet);
                self.job = None;
            }
            None => {}
        }
        let before = (self.variant, self.request);
        ui.add_enabled_ui(self.job.is_none(), |ui| {
            Grid::new("request")
                .spacing([16.0, 8.0])
                .show(ui, |ui| self.form(ui, view.settings.wording()))
        });
        if (self.variant, self.request) != before {
            self.unmet = None;
        }
        let seed = if self.seed.trim().is_empty() {
            Some(fresh_seed() % 1_000_000_000)
        } else {
            self.seed.trim().parse().ok()
        };
        if seed.is_none() {
            ui.colored_label(tones(ui).bad, "A seed is a whole number.");
        }
        let mut closed = false;
        if let Some(unmet) = self.unmet.or(self.fault()) {
            view.notice(ui, &unmet.to_string().into(), tones(ui).bad, |ui, view| {
                if let Some(technique) = unmet.practice()
                    && ui.add(Button::new("Practise it instead")).clicked()
                {
                    view.send(Command::Practise(technique));
                    closed = true;
                }
            });
        }
        if let Some(job) = &self.job {
            let is_stopped = progress(ui, "Searching…", Some(job.progress()));
            if is_stopped {
                self.job = None;
            }
        }
        button_row(ui, |ui| {
            let is_ready = self.job.is_none() && seed.is_some() && self.fault().is_none();
            let make = ui.add_enabled(is_ready, Button::new("Make it").primary());
            focus_by_default(ui, &make);
            if make.clicked() {
                let Self { variant, request, .. } = *self;
                let seed = seed.unwrap_or_default();
                self.last_seed = Some(seed);
                self.job = Some(Job::once(ui.ctx(), move |control| match variant {
                    Some(variant) => new_variant(variant, request.level, seed, control),
                    None => new_puzzle(&request, seed, control),
                }));
                self.unmet = None;
            }
            closed |= ui.add(Button::new("Cancel")).clicked();
            ui.with_layout(egui::Layout::left_to_right(egui::Align::Center), |ui| {
                view.action(ui, Action::ShowLab, |it| it.flat());
            });
        });
        closed
    }

    /// Why no puzzle can be what is asked for.
    fn fault(&self) -> Option<Unmet> {
        if self.variant.is_some() { None } else { self.request.check().err() }
    }

    fn form(&mut self, ui: &mut Ui, wording: Wording) {
        picker(ui, "Kind", &mut self.variant, or_any(Variant::ALL), |variant| {
            variant.map_or("Classic", Variant::name)
        });
        let levels = self.variant.map_or(&Level::ALL[..], Variant::levels);
        self.request.level.take_if(|level| !levels.contains(level));
        picker(ui, "Level", &mut self.request.level, or_any(levels.iter().copied()), |level| {
            level.map_or("Any", Level::name)
        });
        if self.variant.is_none() {
            self.classic_rows(ui, wording);
        }
        self.seed_row(ui);
    }

    fn classic_rows(&mut self, ui: &mut Ui, wording: Wording) {
        let request = &mut self.request;
        let mut by_rating = request.rating.is_some();
        checkbox(ui, &mut by_rating, "Rating");
        let mut range =
            request.rating.unwrap_or(RatingRange { low: Difficulty(40), high: Difficulty(50) });
        ui.add_enabled_ui(by_rating, |ui| {
            ui.horizontal(|ui| {
                for (label, end) in [("from", &mut range.low), ("to", &mut range.high)] {
                    let mut value = end.value();
                    ui.label(quiet(label));
                    let scale = RatingRange::SCALE.low.value()..=RatingRange::SCALE.high.value();
                    ui.add(DragValue::new(&mut value).range(scale).speed(0.05).fixed_decimals(1))
                        .accessible_name(format!("Rating {label}"));
                    *end = Difficulty((value * 10.0).round() as u8);
                }
            })
        });
        request.rating = by_rating.then_some(range);
        ui.end_row();
        technique_picker(ui, "Needs", &mut request.technique, wording);
        ui.label("");
        let harder = egui::Checkbox::new(&mut self.allows_harder, "Harder steps may follow it");
        ui.add_enabled(request.technique.is_some(), harder).on_hover_text(
            "Otherwise it is the hardest step, and nothing is needed that comes later in the course.",
        );
        ui.end_row();
        request.ceiling = if self.allows_harder { None } else { request.technique.map(ceiling_of) };
        picker(ui, "Symmetry", &mut request.symmetry, Symmetry::ALL, Symmetry::name);
        picker(ui, "Minimal", &mut request.minimal, Minimal::ALL, Minimal::name);
    }

    fn seed_row(&mut self, ui: &mut Ui) {
        ui.label("Seed");
        let placeholder = match self.last_seed {
            Some(seed) => format!("A new one; the last was {seed}"),
            None => "A new one each time".into(),
        };
        let field = text_field(&mut self.seed, &placeholder).desired_width(234.0);
        ui.add_sized([250.0, 26.0], field).accessible_name("Seed number");
        ui.end_row();
    }
}
