//! The bar under the board: replaying, and solving from the cursor.

use egui::{Align, ComboBox, Layout, Ui};
use engine::explain::words::counted;
use engine::solve::PathKind;

use super::scrubber::Scrubber;
use crate::app::views::action::Action;
use crate::app::views::command::Command;
use crate::app::views::context::View;
use crate::app::views::settings::SPEEDS;
use crate::app::widgets::{Button, Icon, Metronome, checkbox, choice, drop_down, quiet};

#[derive(Default)]
pub struct Transport {
    pub metronome: Metronome,
    scrubber: Scrubber,
}

impl Transport {
    pub fn show(&mut self, ui: &mut Ui, view: &mut View) {
        ui.horizontal_centered(|ui| {
            ui.spacing_mut().item_spacing.x = 4.0;
            for action in
                [Action::First, Action::Back, Action::Replay, Action::Forward, Action::Last]
            {
                view.action(ui, action, |it| match action {
                    Action::Replay if self.metronome.is_running() => {
                        it.label("Pause").icon(Icon::Pause).min_size(egui::vec2(86.0, 28.0))
                    }
                    Action::Replay => it.min_size(egui::vec2(86.0, 28.0)),
                    _ => it.icon_only(),
                });
            }
            pace(ui, view);
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| self.right_side(ui, view));
        });
    }

    fn right_side(&mut self, ui: &mut Ui, view: &mut View) {
        let document = view.document;
        let timeline = view.document.timeline();
        let at = timeline.depth(timeline.cursor());
        let length = timeline.line().len() - 1;
        ui.spacing_mut().item_spacing.x = 8.0;
        let action = if document.solving().is_some() { Action::StopSolving } else { Action::Solve };
        view.action(ui, action, |it| it);
        solver_menu(ui, view);
        let status = match (document.solving(), length) {
            _ if let Some(share) = document.improving() => {
                ui.ctx().request_repaint_after(std::time::Duration::from_millis(200));
                format!("Shortening: {:.0}%", 100.0 * share)
            }
            (Some(steps), _) => format!("Solving: {}", counted(steps, "step")),
            (None, 0) => "No moves yet".into(),
            _ if at == length => format!("After {}", counted(length, "move")),
            _ => format!("Move {} of {length}", at + 1),
        };
        ui.add_sized([124.0, 26.0], egui::Label::new(quiet(status)).truncate());
        view.commands.extend(self.scrubber.show(ui, document).map(Command::GoTo));
    }
}

/// The path that Solve and Why take, and all else that the solver can be asked.
fn solver_menu(ui: &mut Ui, view: &mut View) {
    let button = ui.add(Button::new("Solver").icon(Icon::Up));
    egui::Popup::menu(&button).show(|ui| {
        ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Extend);
        ui.spacing_mut().item_spacing.y = 0.0;
        for action in
            [Action::FillSingles, Action::ClearBasics, Action::ShowBackdoors, Action::WhereWrong]
        {
            view.menu_item(ui, action);
        }
        ui.separator();
        for (kind, label) in [
            (PathKind::Simplest, "Simplest path: always the simplest step"),
            (PathKind::Short, "Short path: a few small, familiar steps"),
            (PathKind::Shortest, "Shortest path: the fewest steps, however hard"),
        ] {
            if ui.radio(view.settings.path == kind, label).clicked() {
                view.change_settings(|settings| settings.path = kind);
            }
        }
        ui.separator();
        view.menu_item(ui, Action::ChooseTechniques);
    });
}

fn pace(ui: &mut Ui, view: &mut View) {
    let mut speed = view.settings.speed;
    let mut from_first = view.settings.replay_from_first_beat;
    let list = ComboBox::from_id_salt("speed").selected_text(format!("{speed}×")).width(64.0);
    let list = drop_down(ui, list, |ui| {
        ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Extend);
        let mut changed = choice(ui, &mut speed, SPEEDS.map(|speed| (speed, format!("{speed}×"))));
        ui.separator();
        changed |=
            checkbox(ui, &mut from_first, "Show each move from its first sentence").changed();
        if changed {
            view.change_settings(|it| {
                it.speed = speed;
                it.replay_from_first_beat = from_first;
            });
        }
    });
    list.accessible_name("Speed").on_hover_text("How the replay goes");
}
