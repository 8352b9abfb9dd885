//! The sheet that makes a puzzle to order.

use std::ops::ControlFlow;

use egui::{ComboBox, DragValue, Grid, Ui};

use super::command::Command;
use super::job::{Job, poll};
use super::study::Request as StudyRequest;
use super::theme::tones;
use super::widgets::{Outlet, button_row, choice, hint, primary, progress};
use crate::board::Position;
use crate::generate::{
    Level, Minimal, RatingRange, Request, Symmetry, Unmet, fresh_seed, generate,
};
use crate::techniques::{Difficulty, catalogue};

#[derive(Default)]
pub struct NewPuzzle {
    request: Request,
    seed: String,
    pub(super) job: Option<Job<Result<(Position, String), Unmet>>>,
    unmet: Option<Unmet>,
}

fn picker<T: PartialEq + Copy>(
    ui: &mut Ui,
    label: &str,
    current: &mut T,
    options: impl IntoIterator<Item = T>,
    name: impl Fn(T) -> &'static str,
) {
    ui.label(label);
    let list = ComboBox::from_id_salt(label).selected_text(name(*current)).width(250.0);
    list.show_ui(ui, |ui| {
        choice(ui, current, options.into_iter().map(|option| (option, name(option))))
    })
    .response
    .accessible_name(format!("Choose: {label}"));
    ui.end_row();
}

fn or_any<T>(options: impl IntoIterator<Item = T>) -> impl Iterator<Item = Option<T>> {
    std::iter::once(None).chain(options.into_iter().map(Some))
}

impl NewPuzzle {
    /// Gives whether the sheet should close.
    pub fn show(&mut self, ui: &mut Ui, outlet: &mut Outlet) -> bool {
        match poll(&mut self.job) {
            Some(Ok((position, title))) => {
                self.job = None;
                outlet.commands.push(Command::OpenGenerated(position.into(), title));
                return true;
            }
            Some(Err(unmet)) => (self.unmet, self.job) = (Some(unmet), None),
            None => {}
        }
        let before = self.request;
        ui.add_enabled_ui(self.job.is_none(), |ui| {
            Grid::new("request").spacing([16.0, 8.0]).show(ui, |ui| self.form(ui))
        });
        self.unmet.take_if(|_| self.request != before);
        let seed = if self.seed.trim().is_empty() {
            Some(fresh_seed() % 1_000_000_000)
        } else {
            self.seed.trim().parse().ok()
        };
        if seed.is_none() {
            ui.colored_label(tones(ui).fault(), "A seed is a whole number.");
        }
        let mut closed = false;
        if let Some(unmet) = self.unmet.or(self.request.check().err()) {
            outlet.notice(ui, &unmet.to_string(), tones(ui).fault(), |ui, outlet| {
                if let Some(technique) = unmet.practice()
                    && ui.button("Practise it instead").clicked()
                {
                    outlet.commands.push(StudyRequest::Practise(Some(technique)).into());
                    closed = true;
                }
            });
        }
        self.job.take_if(|job| progress(ui, "Searching…", Some(job.progress())));
        button_row(ui, |ui| {
            if primary(
                ui,
                "Make it",
                self.job.is_none() && seed.is_some() && self.request.check().is_ok(),
            )
            .clicked()
            {
                self.start(ui.ctx(), seed.unwrap_or_default());
            }
            closed |= ui.button("Cancel").clicked();
        });
        closed
    }

    fn form(&mut self, ui: &mut Ui) {
        let request = &mut self.request;
        picker(ui, "Difficulty", &mut request.level, or_any(Level::ALL), |level| {
            level.map_or("Any", Level::name)
        });
        let mut by_rating = request.rating.is_some();
        ui.checkbox(&mut by_rating, "Rating");
        let mut range =
            request.rating.unwrap_or(RatingRange { low: Difficulty(40), high: Difficulty(50) });
        ui.add_enabled_ui(by_rating, |ui| {
            ui.horizontal(|ui| {
                for (label, end) in [("from", &mut range.low), ("to", &mut range.high)] {
                    let mut value = end.value();
                    ui.label(hint(label));
                    let scale = RatingRange::SCALE.low.value()..=RatingRange::SCALE.high.value();
                    ui.add(DragValue::new(&mut value).range(scale).speed(0.05).fixed_decimals(1))
                        .accessible_name(format!("Rating {label}"));
                    *end = Difficulty((value * 10.0).round() as u8);
                }
            })
        });
        request.rating = by_rating.then_some(range);
        ui.end_row();
        picker(
            ui,
            "Needs",
            &mut request.technique,
            or_any(catalogue().iter().copied()),
            |technique| technique.map_or("Any technique", |technique| technique.name),
        );
        picker(ui, "Symmetry", &mut request.symmetry, Symmetry::ALL, Symmetry::name);
        picker(ui, "Minimal", &mut request.minimal, Minimal::ALL, Minimal::name);
        ui.label("Seed");
        let field = egui::TextEdit::singleline(&mut self.seed)
            .hint_text("A new one each time")
            .margin(egui::vec2(8.0, 5.0));
        ui.add_sized([250.0, 26.0], field).accessible_name("Seed number");
        ui.end_row();
    }

    fn start(&mut self, ctx: &egui::Context, seed: u64) {
        let request = self.request;
        let kind = request
            .technique
            .map(|technique| technique.name)
            .or(request.level.map(Level::name))
            .unwrap_or("New puzzle");
        self.unmet = None;
        self.job = Some(Job::spawn(ctx, move |worker| {
            let made = generate(&request, seed, 1, &worker.control, |position| {
                worker.send(Ok((position, format!("{kind}, seed {seed}"))));
                ControlFlow::Continue(())
            });
            made.unwrap_or_else(|unmet| worker.send(Err(unmet)));
        }));
    }
}
