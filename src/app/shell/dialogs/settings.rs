//! The settings that no screen has a control for.

use egui::Ui;
use engine::explain::{Naming, TechniqueNames};

use crate::app::views::settings::Theme;
use crate::app::views::{Action, Settings, View};
use crate::app::widgets::{checkbox, quiet, segments, title};

pub fn show(ui: &mut Ui, settings: &mut Settings, view: &mut View) {
    ui.columns(2, |columns| {
        columns[0].vertical(|ui| {
            behaviour(ui, settings);
            ui.add_space(10.0);
            view.action(ui, Action::ChooseTechniques, |it| it);
        });
        columns[1].vertical(|ui| wording(ui, settings));
    });
}

fn behaviour(ui: &mut Ui, settings: &mut Settings) {
    ui.spacing_mut().item_spacing.y = 2.0;
    ui.label(title("Play"));
    checkbox(ui, &mut settings.digit_first, "Pick the digit first, and then its cells");
    checkbox(ui, &mut settings.tidy_notes, "A digit clears the notes that it rules out");
    checkbox(ui, &mut settings.flag_mistakes, "Mark a wrong digit as soon as it is placed");
    checkbox(ui, &mut settings.show_timer, "Show the timer");
    checkbox(ui, &mut settings.notation_everywhere, "Notation and ratings, here and in Learn");
    ui.add_space(10.0);
    ui.label(title("Explore"));
    checkbox(ui, &mut settings.replay_from_first_beat, "Show each move from its first sentence");
    checkbox(ui, &mut settings.packed_notation, "Packed notation in lists, such as r89c4≠5");
    ui.add_space(10.0);
    ui.label(title("Look"));
    let themes = [
        (Theme::System, "As the system"),
        (Theme::Light, "Light theme"),
        (Theme::Dark, "Dark theme"),
    ];
    settings.theme = segments(ui, settings.theme, &themes).unwrap_or(settings.theme);
    checkbox(ui, &mut settings.motion, "Let marks ease in, and links draw themselves");
}

fn wording(ui: &mut Ui, settings: &mut Settings) {
    ui.spacing_mut().item_spacing.y = 2.0;
    ui.label(title("Names of techniques"));
    for (names, label) in [
        (TechniqueNames::Both, "Ours, with the usual one beside it"),
        (TechniqueNames::Forum, "The forum's: full house, naked single"),
        (TechniqueNames::Ours, "Ours alone: lone square, lone single"),
    ] {
        ui.radio_value(&mut settings.technique_names, names, label);
    }
    ui.label(quiet("A jagged triple is a naked triple in which a cell lacks a digit."));
    ui.add_space(10.0);
    ui.label(title("Names of cells"));
    ui.radio_value(&mut settings.naming, Naming::RowColumn, "Name cells like r4c4");
    ui.radio_value(&mut settings.naming, Naming::Letters, "Name cells like d4");
}
