//! The board's colours, for the views around it.

use egui::{Color32, Ui};
use engine::explain::Role;
use engine::explain::layout::{BOLD_FONT, Colour, Palette, REGULAR_FONT};
use engine::techniques::Difficulty;

use crate::app::widgets::theme;

/// Dresses the window in the typeface that exported pictures have too.
pub fn install(ctx: &egui::Context) {
    theme::install(ctx, REGULAR_FONT, BOLD_FONT);
}

pub fn of_theme(is_dark: bool) -> &'static Palette {
    if is_dark { &Palette::DARK } else { &Palette::LIGHT }
}

pub fn palette(ui: &Ui) -> &'static Palette {
    of_theme(ui.visuals().dark_mode)
}

pub fn colour(Colour([red, green, blue, alpha]): Colour) -> Color32 {
    Color32::from_rgba_unmultiplied(red, green, blue, alpha)
}

pub fn role_colour(ui: &Ui, role: Role) -> Color32 {
    colour(palette(ui).role(role))
}

/// From calm to hot. Height or a number always says the same.
pub fn difficulty_colour(ui: &Ui, difficulty: Difficulty) -> Color32 {
    let role = match difficulty.0 {
        ..=25 => Role::Placed,
        26..=40 => Role::Pattern,
        41..=64 => Role::Cause,
        65..=75 => Role::Exception,
        _ => Role::Removed,
    };
    role_colour(ui, role)
}
