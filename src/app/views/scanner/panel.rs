//! The parts of the scanner's panel. Explore and Present arrange them, each at its own `scale`.

use egui::{Align, ComboBox, Layout, RichText, Ui, vec2};
use engine::explain::words::{capital, counted};
use engine::techniques::scanner::{Sought, Sweep, Trial};

use super::{Scanner, chart, finds, map};
use crate::app::views::{Action, Command, View};
use crate::app::widgets::theme::{BODY, CONTROL, CONTROL_HEIGHT, TITLE, bold, tones};
use crate::app::widgets::{Button, Icon, choice, drop_down, page};

/// The main button keeps this width whatever it says, so that its neighbours stay put.
const MAIN_BUTTON_WIDTH: f32 = 88.0;

impl Scanner {
    /// The list of what it can look for.
    pub fn picker(&mut self, ui: &mut Ui, scale: f32) {
        let mut sought = self.sweep.sought();
        let name = RichText::new(sought.name()).font(bold(CONTROL * scale));
        let list = ComboBox::from_id_salt("sought").selected_text(name);
        let list = drop_down(ui, list, |ui| {
            if choice(ui, &mut sought, Sought::ALL.map(|sought| (sought, sought.name()))) {
                *self = Sweep::from_the_top(self.sweep.position(), sought).into();
                ui.ctx().request_repaint();
            }
        });
        list.accessible_name("What to look for");
    }

    /// The question that it asks, over the map of the houses.
    pub fn overview(&mut self, ui: &mut Ui, scale: f32, view: &mut View) {
        view.sentence_of_size(ui, &self.sweep.sought().goal(), tones(ui).text, BODY * scale);
        if let Some(house) = map::show(ui, &self.sweep, scale, view) {
            self.sweep.go_to_house(house);
            self.pause();
            ui.ctx().request_repaint();
        }
        ui.add_space(2.0 * scale);
    }

    /// It fills the rest of a row. A find can be applied only where the screen offers that.
    pub fn buttons(&self, ui: &mut Ui, view: &mut View) {
        let (label, icon) = if self.metronome.is_running() {
            ("Pause", Icon::Pause)
        } else if self.sweep.is_over() {
            ("Again", Icon::Restart)
        } else if self.sweep.is_at_start() {
            ("Scan", Icon::Play)
        } else {
            ("Go on", Icon::Play)
        };
        ui.spacing_mut().item_spacing.x = 4.0;
        view.action(ui, Action::PreviousBeat, |it| {
            it.label("Previous set").icon(Icon::Back).icon_only()
        });
        view.action(ui, Action::Confirm, |it| {
            let button = it.label(label).icon(icon).primary_if(!self.sweep.is_over());
            button.min_size(vec2(MAIN_BUTTON_WIDTH, CONTROL_HEIGHT))
        });
        view.action(ui, Action::NextBeat, |it| {
            it.label("Next set").icon(Icon::Forward).icon_only()
        });
        view.action(ui, Action::Reveal, |it| {
            it.label("Skip to what is found").icon(Icon::Last).icon_only()
        });
        let Some(step) = self.find() else { return };
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            if view.offers(Action::Apply) {
                view.action(ui, Action::Apply, |it| it.label("Apply"));
            }
            view.on_click(ui.add(Button::new("Explain")), Command::Explain(step.clone().into()));
        });
    }

    /// The set that is being tried, or at the end what was found. It takes all the room that is left.
    pub fn findings(&mut self, ui: &mut Ui, scale: f32, can_apply: bool, view: &mut View) {
        ui.add_space(4.0 * scale);
        let Some(trial) = self.sweep.current().cloned() else {
            let finds = self.sweep.finds();
            let count = counted(finds.len(), "find");
            heading(ui, if finds.is_empty() { "Nothing found" } else { &count }, "", scale);
            return page(ui, "finds", |ui| {
                view.sentence_of_size(ui, &self.sweep.summary(), tones(ui).weak, CONTROL * scale);
                for find in &finds {
                    finds::card(ui, &self.sweep, find, scale, can_apply, view);
                }
            });
        };
        let progress = self.sweep.progress_in(trial.house);
        let place = format!("Set {} of {}", progress.tried, progress.sets);
        heading(ui, &view.words(&capital(trial.house)), &place, scale);
        // Each house begins at the top of its page.
        page(ui, &trial.house.to_string(), |ui| self.trial(ui, &trial, scale, view));
    }

    fn trial(&mut self, ui: &mut Ui, trial: &Trial, scale: f32, view: &mut View) {
        let reason = self.sweep.count_reason(trial.house);
        view.sentence_of_size(ui, &reason, tones(ui).weak, (CONTROL - 0.5) * scale);
        let turn = chart::show(ui, &self.sweep, trial, scale, view);
        // Whole sentences would only flicker while it runs.
        if !self.metronome.is_running() {
            view.sentence_of_size(ui, &self.sweep.verdict(trial), tones(ui).text, BODY * scale);
        }
        let is_at_find = self.find().is_some();
        if is_at_find && !self.has_shown_find {
            ui.scroll_to_cursor(Some(Align::Max));
        }
        self.has_shown_find = is_at_find;
        if let Some(by) = turn {
            self.sweep.turn(by);
            self.pause();
            ui.ctx().request_repaint();
        }
    }
}

fn heading(ui: &mut Ui, title: &str, detail: &str, scale: f32) {
    egui::Sides::new().height(20.0 * scale).show(
        ui,
        |ui| ui.label(RichText::new(title).font(bold(TITLE * scale))),
        |ui| ui.label(RichText::new(detail).size(CONTROL * scale).weak()),
    );
}
