//! The row of buttons above the board.

use egui::{Button, Ui, vec2};

use super::board::Board;
use super::command::{Command, Highlight};
use super::desk::Desk;
use super::widgets::{Outlet, hint};
use crate::board::Digit;

pub fn toolbar(ui: &mut Ui, desk: &Desk, board: &Board, outlet: &mut Outlet) {
    let timeline = desk.timeline();
    ui.spacing_mut().item_spacing.x = 4.0;
    outlet.button(ui, "Open", Command::Open);
    outlet.button(ui, "Save", Command::Save);
    ui.add_space(8.0);
    outlet.on_click(
        ui.add_enabled(timeline.along(-1) != timeline.cursor(), Button::new("Undo")),
        Command::Undo,
    );
    outlet.on_click(
        ui.add_enabled(timeline.along(1) != timeline.cursor(), Button::new("Redo")),
        Command::Redo,
    );
    ui.add_space(8.0);
    let pencil = ui.add(Button::new("Pencil").selected(board.types_candidates));
    outlet.on_click(
        pencil.on_hover_text("Digit keys toggle candidates instead of placing"),
        Command::ToggleCandidateMode,
    );
    ui.add_space(8.0);
    ui.label(hint("Highlight"));
    ui.spacing_mut().item_spacing.x = 1.0;
    ui.spacing_mut().button_padding.x = 7.0;
    for highlight in Digit::all().map(Highlight::Digit).chain([Highlight::Bivalue]) {
        let (text, name) = match highlight {
            Highlight::Digit(digit) => (digit.to_string(), format!("Highlight {digit}")),
            Highlight::Bivalue => ("xy".into(), "Highlight two-candidate cells".into()),
        };
        let button =
            Button::selectable(board.highlight == Some(highlight), text).min_size(vec2(23.0, 26.0));
        outlet.on_click(
            ui.add(button).accessible_name(&name).on_hover_text(name),
            Command::ToggleHighlight(highlight),
        );
    }
    ui.spacing_mut().item_spacing.x = 8.0;
    ui.spacing_mut().button_padding.x = 10.0;
}
