//! The menu bar.

use egui::{Button, Ui};

use super::board::Clicks;
use super::command::{Command, Highlight, Sheet, bindings};
use super::settings::{Theme, ZOOMS};
use super::share::{Clip, Export};
use super::study::Request;
use super::widgets::Outlet;
use super::{App, examples};
use crate::board::Digit;
use crate::explain::Naming;
use crate::formats::Format;

type Menu = fn(&mut App, &mut Ui);

impl App {
    pub(super) fn menu_bar(&mut self, ui: &mut Ui) {
        egui::MenuBar::new().ui(ui, |ui| {
            ui.spacing_mut().button_padding.x = 8.0;
            ui.spacing_mut().item_spacing.x = 0.0;
            let menus: [(&str, Menu); 7] = [
                ("File", Self::file_menu),
                ("Edit", Self::edit_menu),
                ("Puzzle", Self::puzzle_menu),
                ("Learn", Self::learn_menu),
                ("Share", Self::share_menu),
                ("View", Self::view_menu),
                ("Help", Self::help_menu),
            ];
            for (name, menu) in menus {
                let button = ui.menu_button(name, |ui| {
                    ui.spacing_mut().item_spacing.y = 0.0;
                    ui.spacing_mut().button_padding.x = 8.0;
                    menu(self, ui);
                });
                if std::mem::take(&mut self.focuses_menus) {
                    button.response.request_focus();
                }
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
        if ui.add_enabled(self.offers(&command), Button::new(label).shortcut_text(keys)).clicked() {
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
                self.item(
                    ui,
                    &format!("{}…", format.name()),
                    Command::Export(Export::Position(format)),
                )
            });
        });
        ui.separator();
        self.bound_items(ui, &[Command::Quit]);
    }

    fn edit_menu(&mut self, ui: &mut Ui) {
        self.bound_items(ui, &[Command::Undo, Command::Redo]);
        ui.separator();
        ui.menu_button("Copy the position as", |ui| {
            Format::ALL.into_iter().for_each(|format| {
                self.item(ui, format.name(), Command::Copy(Clip::Position(format)))
            });
        });
        self.item(ui, "Paste a puzzle", Command::Paste);
    }

    fn puzzle_menu(&mut self, ui: &mut Ui) {
        self.bound_items(
            ui,
            &[
                Command::Show(Sheet::NewPuzzle),
                Command::EnterPuzzle,
                Command::EditPuzzle,
                Command::NextPuzzle,
                Command::PreviousPuzzle,
            ],
        );
        ui.separator();
        self.bound_items(ui, &[Command::Solve, Command::SearchDeeper]);
        self.item(ui, "Choose techniques…", Command::Show(Sheet::Techniques));
        ui.separator();
        self.item(ui, "Generator lab…", Command::Show(Sheet::Lab));
    }

    fn learn_menu(&mut self, ui: &mut Ui) {
        self.bound_items(ui, &[Command::Hint, Command::Why, Request::WhereWrong.into()]);
        // The way to a cell's right-click menu by keyboard.
        let can_ask = matches!(self.showing().clicks, Clicks::Play(_) | Clicks::Ask);
        ui.add_enabled_ui(self.board.selected.is_some() && can_ask, |ui| {
            ui.menu_button("Ask about a candidate", |ui| {
                let (Some(cell), mut commands) = (self.board.selected, Vec::new()) else { return };
                let outlet = &mut Outlet {
                    naming: self.settings.naming,
                    commands: &mut commands,
                    pointed: Default::default(),
                };
                for digit in Digit::all() {
                    ui.menu_button(format!("Digit {digit}"), |ui| {
                        self.questions(ui, cell, Some(digit), outlet)
                    });
                }
                self.commands.append(&mut commands);
            });
        });
        ui.separator();
        self.bound_items(ui, &[Request::Library(None).into(), Request::Practise(None).into()]);
        ui.separator();
        if ui.checkbox(&mut { self.settings.play_mode }, "Play mode: hide the patterns").clicked() {
            self.commands.push(Command::TogglePlayMode);
        }
        ui.checkbox(&mut self.board.own_notes, "Keep my own pencil notes");
        ui.checkbox(&mut self.settings.flag_mistakes, "Flag mistakes as they are made");
    }

    fn share_menu(&mut self, ui: &mut Ui) {
        self.item(ui, "Copy the picture", Command::Copy(Clip::Picture));
        self.item(ui, "Save the picture as PNG…", Command::Export(Export::Png));
        self.item(ui, "Save the picture as SVG…", Command::Export(Export::Svg));
        ui.separator();
        self.item(
            ui,
            "Save the path as an HTML walkthrough…",
            Command::Export(Export::Walkthrough),
        );
        ui.separator();
        self.item(ui, "Copy the step as forum text", Command::Copy(Clip::ForumStep));
        self.item(ui, "Copy the path as forum text", Command::Copy(Clip::ForumPath));
    }

    fn view_menu(&mut self, ui: &mut Ui) {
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
        self.bound_items(ui, &[Command::Show(Sheet::Shortcuts)]);
        self.item(ui, "About Sudoku Lens", Command::Show(Sheet::About));
    }
}
