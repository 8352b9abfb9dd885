//! The row of buttons above the board.

use egui::{Button, RichText, Ui, vec2};

use super::board::{Board, Brush};
use super::command::{Command, Highlight};
use super::desk::Desk;
use super::theme::{bold, colour, tones};
use super::widgets::{Outlet, hint};
use crate::board::Digit;
use crate::explain::layout::Palette;
use crate::explain::{Role, words};
use crate::session::Move;

pub fn toolbar(ui: &mut Ui, desk: &Desk, board: &mut Board, outlet: &mut Outlet) {
    let (timeline, is_roomy) = (desk.timeline(), ui.available_width() > 1000.0);
    let gap = if is_roomy { 10.0 } else { 4.0 };
    ui.spacing_mut().item_spacing.x = 3.0;
    ui.spacing_mut().button_padding.x = if is_roomy { 10.0 } else { 8.0 };
    outlet.button(ui, "Open", Command::Open);
    outlet.button(ui, "Save", Command::Save);
    ui.add_space(gap);
    outlet.on_click(
        ui.add_enabled(timeline.along(-1) != timeline.cursor(), Button::new("Undo")),
        Command::Undo,
    );
    outlet.on_click(
        ui.add_enabled(timeline.along(1) != timeline.cursor(), Button::new("Redo")),
        Command::Redo,
    );
    ui.add_space(gap);
    outlet.button(ui, "Hint", Command::Hint);
    let pencil = ui.add(Button::new("Pencil").selected(board.types_candidates));
    outlet.on_click(
        pencil.on_hover_text("Digit keys toggle candidates instead of placing"),
        Command::ToggleCandidateMode,
    );
    let button = Button::new(
        board
            .brush
            .map_or("Colour".into(), |brush| format!("Colour {}", words::letter(brush.colour))),
    );
    egui::containers::menu::MenuButton::from_button(button.selected(board.brush.is_some()))
        .ui(ui, |ui| brushes(ui, &mut board.brush, outlet));
    ui.add_space(gap);
    if is_roomy {
        ui.label(hint("Highlight"));
    }
    ui.spacing_mut().item_spacing.x = 0.0;
    ui.spacing_mut().button_padding.x = 6.0;
    for highlight in Digit::all().map(Highlight::Digit).chain([Highlight::Bivalue]) {
        let (text, name) = match highlight {
            Highlight::Digit(digit) => (digit.to_string(), format!("Highlight {digit}")),
            Highlight::Bivalue => ("xy".into(), "Highlight two-candidate cells".into()),
        };
        let button =
            Button::selectable(board.highlight == Some(highlight), text).min_size(vec2(21.0, 26.0));
        outlet.on_click(
            ui.add(button).accessible_name(&name).on_hover_text(name),
            Command::ToggleHighlight(highlight),
        );
    }
}

fn brushes(ui: &mut Ui, current: &mut Option<Brush>, outlet: &mut Outlet) {
    ui.spacing_mut().button_padding.x = 9.0;
    for (label, on_candidates) in [("Colour cells", false), ("Colour candidates", true)] {
        ui.label(hint(label));
        ui.horizontal(|ui| {
            for brush in (0..Palette::SETS).map(|colour| Brush { colour, on_candidates }) {
                let (letter, fill) = (
                    words::letter(brush.colour),
                    colour(tones(ui).board.role(Role::Set(brush.colour))),
                );
                let swatch =
                    Button::new(RichText::new(letter).font(bold(13.5)).color(tones(ui).panel))
                        .fill(fill)
                        .min_size(vec2(28.0, 26.0));
                if ui.add(swatch).accessible_name(format!("{label} {letter}")).clicked() {
                    *current = Some(brush);
                }
            }
        });
    }
    ui.separator();
    if ui
        .add_enabled(current.is_some(), Button::new("Stop colouring").shortcut_text("Esc"))
        .clicked()
    {
        *current = None;
    }
    outlet.button(ui, "Clear all colours", Command::Play(Move::ClearColours));
}
