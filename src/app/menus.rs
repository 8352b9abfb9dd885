//! The menu bar.

use egui::{Button, Ui};

use super::command::{Command, Highlight, Tab, bindings};
use super::settings::{Theme, ZOOMS};
use super::{App, examples};
use crate::explain::Naming;
use crate::formats::Format;

type Menu = fn(&mut App, &mut Ui);

impl App {
    pub(super) fn menu_bar(&mut self, ui: &mut Ui) {
        egui::MenuBar::new().ui(ui, |ui| {
            ui.spacing_mut().button_padding.x = 8.0;
            ui.spacing_mut().item_spacing.x = 0.0;
            let menus: [(&str, Menu); 5] = [
                ("File", Self::file_menu),
                ("Edit", Self::edit_menu),
                ("Puzzle", Self::puzzle_menu),
                ("View", Self::view_menu),
                ("Help", Self::help_menu),
            ];
            for (name, menu) in menus {
                ui.menu_button(name, |ui| {
                    ui.spacing_mut().item_spacing.y = 0.0;
                    ui.spacing_mut().button_padding.x = 8.0;
                    menu(self, ui);
                });
            }
        });
    }

    fn item(&mut self, ui: &mut Ui, label: &str, command: Command) {
        let keys = match command {
            Command::Paste => ui.ctx().format_shortcut(&egui::KeyboardShortcut::new(
                egui::Modifiers::COMMAND,
                egui::Key::V,
            )),
            _ => command.keys(ui.ctx()),
        };
        let needs_collection = matches!(command, Command::NextPuzzle | Command::PreviousPuzzle);
        let enabled = (self.editor.is_none() || command.works_while_editing())
            && (!needs_collection || self.browser.is_some());
        if ui.add_enabled(enabled, Button::new(label).shortcut_text(keys)).clicked() {
            self.commands.push(command);
            ui.close();
        }
    }

    /// Items that have a key, and take their label from its binding.
    fn bound_items(&mut self, ui: &mut Ui, commands: &[Command]) {
        for binding in commands
            .iter()
            .filter_map(|command| bindings().find(|binding| binding.command == *command))
        {
            self.item(ui, binding.label, binding.command.clone());
        }
    }

    fn file_menu(&mut self, ui: &mut Ui) {
        self.bound_items(ui, &[Command::Open]);
        self.item(ui, "Open by typing a path…", Command::OpenByTyping);
        ui.add_enabled_ui(!self.settings.recent.is_empty(), |ui| {
            ui.menu_button("Open recent", |ui| {
                for path in self.settings.recent.clone() {
                    self.item(ui, &path.display().to_string(), Command::OpenPath(path));
                }
            });
        });
        ui.menu_button("Examples", |ui| {
            examples::titles()
                .enumerate()
                .for_each(|(index, title)| self.item(ui, &title, Command::OpenExample(index)));
        });
        ui.separator();
        self.bound_items(ui, &[Command::Save, Command::SaveAs]);
        self.item(ui, "Save by typing a path…", Command::SaveByTyping);
        ui.menu_button("Save the position as", |ui| {
            Format::ALL.into_iter().for_each(|format| {
                self.item(ui, &format!("{}…", format.name()), Command::Export(format))
            });
        });
        ui.separator();
        self.bound_items(ui, &[Command::Quit]);
    }

    fn edit_menu(&mut self, ui: &mut Ui) {
        self.bound_items(ui, &[Command::Undo, Command::Redo]);
        ui.separator();
        ui.menu_button("Copy the position as", |ui| {
            Format::ALL
                .into_iter()
                .for_each(|format| self.item(ui, format.name(), Command::Copy(format)));
        });
        self.item(ui, "Paste a puzzle", Command::Paste);
    }

    fn puzzle_menu(&mut self, ui: &mut Ui) {
        self.bound_items(
            ui,
            &[
                Command::EnterPuzzle,
                Command::EditPuzzle,
                Command::NextPuzzle,
                Command::PreviousPuzzle,
            ],
        );
        ui.separator();
        self.bound_items(ui, &[Command::Solve, Command::SearchDeeper]);
        self.item(ui, "Choose techniques…", Command::ShowTechniques);
        ui.separator();
        ui.checkbox(&mut self.settings.flag_mistakes, "Flag mistakes as they are made");
    }

    fn view_menu(&mut self, ui: &mut Ui) {
        for (label, tab) in
            [("Patterns", Tab::Patterns), ("Scanner", Tab::Scanner), ("Path", Tab::Path)]
        {
            self.item(ui, &format!("Show the {label} tab"), Command::ShowTab(tab));
        }
        self.bound_items(ui, &[Command::ToggleHighlight(Highlight::Bivalue)]);
        ui.separator();
        let (settings, before) = (&mut self.settings, self.ctx.zoom_factor());
        let mut changed = false;
        for (theme, label) in [
            (Theme::System, "Theme of the system"),
            (Theme::Light, "Light theme"),
            (Theme::Dark, "Dark theme"),
        ] {
            changed |= ui.radio_value(&mut settings.theme, theme, label).changed();
        }
        ui.separator();
        ui.radio_value(&mut settings.naming, Naming::RowColumn, "Name cells like r4c4");
        ui.radio_value(&mut settings.naming, Naming::Letters, "Name cells like d4");
        ui.separator();
        for (label, zoom) in
            [("Zoom in", before + 0.1), ("Zoom out", before - 0.1), ("Actual size", 1.0)]
        {
            if ui.button(label).clicked() {
                (settings.zoom, changed) = (zoom.clamp(*ZOOMS.start(), *ZOOMS.end()), true);
            }
        }
        if changed {
            settings.apply(&self.ctx);
        }
    }

    fn help_menu(&mut self, ui: &mut Ui) {
        self.bound_items(ui, &[Command::ShowShortcuts]);
        self.item(ui, "About Sudoku Lens", Command::ShowAbout);
    }
}
