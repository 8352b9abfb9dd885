//! The scanner before a class. The keys that turn slides go from set to set.

use std::borrow::Cow;

use egui::Ui;

use super::leave_button;
use crate::app::views::board::BoardContents;
use crate::app::views::scanner::Scanner;
use crate::app::views::{Action, View};
use crate::app::widgets::foot;

/// What the scanner takes at a scale of 1. It grows to fill the room that there is.
const PANEL_SIZE: egui::Vec2 = egui::vec2(340.0, 520.0);

/// The scanner's action for a presenter's key. Nothing is applied in Present.
fn scanner_action(action: Action) -> Option<Action> {
    match action {
        Action::Forward => Some(Action::NextBeat),
        Action::Back => Some(Action::PreviousBeat),
        Action::Replay => Some(Action::Confirm),
        Action::Last => Some(Action::Reveal),
        Action::Apply => None,
        action => Some(action),
    }
}

pub fn offers(scanner: &Scanner, action: Action) -> bool {
    scanner_action(action).and_then(|action| scanner.offers(action)) == Some(true)
}

pub fn perform(scanner: &mut Scanner, action: Action) {
    if let Some(action) = scanner_action(action) {
        scanner.perform(action);
    }
}

pub fn board(scanner: &Scanner) -> BoardContents<'_> {
    let sweep = scanner.sweep();
    BoardContents { scene: Cow::Owned(sweep.scene()), ..BoardContents::of(sweep.position()) }
}

pub fn show(scanner: &mut Scanner, ui: &mut Ui, view: &mut View) {
    let scale = (ui.available_size() / PANEL_SIZE).min_elem().max(1.0);
    foot(ui, |ui| {
        ui.horizontal(|ui| {
            leave_button(ui, "Leave", view);
            scanner.buttons(ui, view);
        });
    });
    ui.spacing_mut().item_spacing.y *= scale;
    scanner.picker(ui, scale);
    scanner.overview(ui, scale, view);
    scanner.findings(ui, scale, false, view);
}
