//! The menu bar.

use egui::{FocusDirection, Key, Popup, Ui};

use crate::app::document::examples;
use crate::app::document::loading::PuzzleSource;
use crate::app::views::{Action, Command, ScreenName, View};

type Menu = fn(&mut Ui, &mut View);

pub fn menu_bar(ui: &mut Ui, mut takes_focus: bool, view: &mut View) {
    egui::MenuBar::new().ui(ui, |ui| {
        ui.spacing_mut().button_padding.x = 8.0;
        ui.spacing_mut().item_spacing.x = 0.0;
        let menus: [(&str, Menu); 4] =
            [("File", file), ("Edit", edit), ("View", look), ("Help", help)];
        for (name, menu) in menus {
            let button = submenu(ui, name, true, |ui| menu(ui, view));
            if std::mem::take(&mut takes_focus) {
                button.request_focus();
            }
            open_downwards(ui, &button);
        }
    });
}

/// The Down arrow opens a menu, as in other programs, and does not leave the bar.
fn open_downwards(ui: &Ui, button: &egui::Response) {
    let is_asked = button.has_focus() && ui.input(|input| input.key_pressed(Key::ArrowDown));
    if is_asked && !Popup::is_any_open(ui.ctx()) {
        Popup::open_id(ui.ctx(), Popup::default_response_id(button));
        ui.memory_mut(|memory| memory.move_focus(FocusDirection::None));
    }
}

fn submenu(
    ui: &mut Ui,
    name: &str,
    enabled: bool,
    contents: impl FnOnce(&mut Ui),
) -> egui::Response {
    let menu = |ui: &mut Ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        ui.spacing_mut().button_padding.x = 8.0;
        ui.spacing_mut().interact_size.y = 26.0;
        contents(ui);
    };
    ui.add_enabled_ui(enabled, |ui| ui.menu_button(name, menu).response).inner
}

fn items(ui: &mut Ui, actions: &[Action], view: &mut View) {
    for &action in actions.iter() {
        view.menu_item(ui, action);
    }
}

fn file(ui: &mut Ui, view: &mut View) {
    items(ui, &[Action::NewPuzzle, Action::TypePuzzle, Action::Open], view);
    submenu(ui, "Open a recent file", !view.settings.recent.is_empty(), |ui| {
        for path in &view.settings.recent {
            view.on_click(
                ui.button(path.display().to_string()),
                Command::Open(PuzzleSource::File(path.clone())),
            );
        }
    });
    submenu(ui, "Examples", true, |ui| {
        for example in examples::all() {
            let open = Command::OpenIn(ScreenName::Explore, PuzzleSource::Example(example));
            view.on_click(ui.button(example.title()), open);
        }
    });
    if view.document.collection.is_some() {
        items(ui, &[Action::NextInFile, Action::PreviousInFile], view);
    }
    ui.separator();
    items(ui, &[Action::Save, Action::SaveAs, Action::Export, Action::MakeWorksheet], view);
    ui.separator();
    items(ui, &[Action::Quit], view);
}

fn edit(ui: &mut Ui, view: &mut View) {
    items(ui, &[Action::Undo, Action::Redo], view);
    ui.separator();
    items(ui, &[Action::CopyPosition, Action::Paste], view);
    ui.separator();
    items(ui, &[Action::EditGivens, Action::ClearColours], view);
    ui.separator();
    items(ui, &[Action::ShowSettings], view);
}

fn look(ui: &mut Ui, view: &mut View) {
    items(ui, &[Action::ZoomIn, Action::ZoomOut, Action::ActualSize], view);
    ui.separator();
    items(ui, &[Action::Present], view);
}

fn help(ui: &mut Ui, view: &mut View) {
    items(ui, &[Action::ShowGuide, Action::ShowKeys, Action::ShowAbout], view);
}
