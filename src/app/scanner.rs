//! The scanner view: the search for subsets in one house, a combination at a time.

use egui::{ComboBox, Ui};

use super::command::Command;
use super::theme::{BODY, colour, tones};
use super::widgets::{
    Icon, ListRow, Metronome, Outlet, ROW_HEIGHT, choice, hint, icon_button, long_list, title,
};
use crate::board::{House, HouseKind, Position};
use crate::explain::words::{capital, joined, packed};
use crate::explain::{Role, Scene};
use crate::techniques::scanner::{Trial, Verdict, View, trials};

#[derive(Clone, Copy, PartialEq)]
struct Choice {
    house: House,
    size: usize,
    view: View,
}

pub struct Scanner {
    choice: Choice,
    made_for: Option<(Choice, Position)>,
    trials: Vec<Trial>,
    current: usize,
    moved: bool,
    metronome: Metronome,
}

impl Default for Scanner {
    fn default() -> Self {
        let choice = Choice { house: HouseKind::Row.house(3), size: 3, view: View::Naked };
        Self {
            choice,
            made_for: None,
            trials: Vec::new(),
            current: 0,
            moved: false,
            metronome: Metronome::default(),
        }
    }
}

impl Scanner {
    pub fn scene(&self) -> Option<&Scene> {
        self.trials.get(self.current).map(|trial| &trial.beat.scene)
    }

    pub fn turn(&mut self, by: isize) {
        self.current =
            self.current.saturating_add_signed(by).min(self.trials.len().saturating_sub(1));
        self.moved = true;
    }

    pub fn toggle_playing(&mut self) {
        if self.current + 1 == self.trials.len() {
            self.turn(isize::MIN);
        }
        self.metronome.set_running(!self.metronome.is_running());
    }

    /// Call before either part is drawn.
    pub fn keep_up(&mut self, ctx: &egui::Context, position: &Position, speed: f32) {
        if self
            .made_for
            .as_ref()
            .is_none_or(|(choice, made)| (choice, made) != (&self.choice, position))
        {
            self.trials = trials(position, self.choice.house, self.choice.size, self.choice.view);
            self.made_for = Some((self.choice, position.clone()));
            let is_open = |trial: &Trial| !matches!(trial.verdict, Verdict::Settled);
            (self.current, self.moved) = (self.trials.iter().position(is_open).unwrap_or(0), true);
        }
        // Most combinations are dismissed at a glance, so they pass faster than moves do.
        if self.metronome.is_due(ctx, 4.0 * speed) {
            self.turn(1);
            let found = matches!(self.trials[self.current].verdict, Verdict::Useful);
            self.metronome.set_running(!found && self.current + 1 < self.trials.len());
            ctx.request_repaint();
        }
    }

    pub fn list(&mut self, ui: &mut Ui, outlet: &mut Outlet) {
        let before = self.choice;
        ui.horizontal(|ui| {
            let name = |house: House| outlet.naming.text(&capital(house));
            let houses = ComboBox::from_id_salt("house")
                .selected_text(name(self.choice.house))
                .width(100.0)
                .show_ui(ui, |ui| {
                    choice(
                        ui,
                        &mut self.choice.house,
                        House::all().map(|house| (house, name(house))),
                    );
                });
            houses.response.accessible_name("House");
            ui.spacing_mut().item_spacing.x = 2.0;
            choice(ui, &mut self.choice.size, [(2, "2"), (3, "3"), (4, "4")]);
            ui.separator();
            choice(ui, &mut self.choice.view, [(View::Naked, "Cells"), (View::Hidden, "Digits")]);
        });
        if self.choice != before {
            ui.ctx().request_repaint();
        }
        let size = before.size;
        let (ordered, free) = ((10 - size..=9).product::<usize>(), 9usize.pow(size as u32));
        let quarry = match before.view {
            View::Naked => format!("{size} cells that hold only {size} digits"),
            View::Hidden => format!("{size} digits that fit in only {size} cells"),
        };
        ui.label(hint(format!(
            "Looks for {quarry}. It tries {} combinations, \
             against {ordered} ordered picks or {free} free ones.",
            self.trials.len()
        )));
        let reveal = std::mem::take(&mut self.moved).then_some(self.current);
        long_list(ui, "trials", ROW_HEIGHT, self.trials.len(), reveal, |ui, index| {
            let Trial { cells, digits, verdict, .. } = self.trials[index];
            let (cells, digits) = (packed(cells), joined(digits, ","));
            let (members, union) =
                if before.view == View::Naked { (cells, digits) } else { (digits, cells) };
            let (detail, role) = match verdict {
                Verdict::Settled => ("already placed", None),
                Verdict::Single => ("has a single", None),
                Verdict::TooMany => ("too many", None),
                Verdict::TooFew => ("too few", Some(Role::Removed)),
                Verdict::Idle => ("subset, removes nothing", Some(Role::Pattern)),
                Verdict::Useful => ("subset", Some(Role::Placed)),
            };
            let text = outlet
                .naming
                .text(&format!("{members}  →  {}", if union.is_empty() { "none" } else { &union }));
            let row = ListRow {
                text: &text,
                detail,
                number: Some(index + 1),
                selected: index == self.current,
                strong: role.is_some(),
                faint: matches!(verdict, Verdict::Settled | Verdict::Single),
                dot: Some(role.map_or(tones(ui).line, |role| colour(tones(ui).board.role(role)))),
                ..ListRow::default()
            };
            if row.show(ui).clicked() {
                self.current = index;
                ui.ctx().request_repaint();
            }
        });
    }

    pub fn verdict(&mut self, ui: &mut Ui, outlet: &mut Outlet) {
        let (current, count) = (self.current, self.trials.len());
        let Some(trial) = self.trials.get(current) else { return };
        ui.horizontal(|ui| ui.label(title(format!("Combination {} of {count}", current + 1))));
        let text = trial.beat.text.clone();
        let is_subset = |trial: &Trial| matches!(trial.verdict, Verdict::Idle | Verdict::Useful);
        let next_subset = self.trials.iter().skip(current + 1).position(is_subset);
        ui.horizontal(|ui| {
            outlet.on_click(
                icon_button(ui, Icon::Back, "Previous combination", current > 0),
                Command::PreviousBeat,
            );
            let (icon, label) = if self.metronome.is_running() {
                (Icon::Pause, "Pause the scanner")
            } else {
                (Icon::Play, "Run the scanner")
            };
            if icon_button(ui, icon, label, true).clicked() {
                self.toggle_playing();
                ui.ctx().request_repaint();
            }
            outlet.on_click(
                icon_button(ui, Icon::Forward, "Next combination", current + 1 < count),
                Command::NextBeat,
            );
            if ui.add_enabled(next_subset.is_some(), egui::Button::new("Next subset")).clicked() {
                self.turn(next_subset.unwrap_or_default() as isize + 1);
                ui.ctx().request_repaint();
            }
        });
        egui::ScrollArea::vertical()
            .auto_shrink(false)
            .min_scrolled_height(0.0)
            .show(ui, |ui| outlet.sentence(ui, &text, BODY, tones(ui).text));
    }
}
