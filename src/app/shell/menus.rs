//! The menu bar.

use egui::Ui;
use engine::formats::Format;

use crate::app::document::examples;
use crate::app::document::loading::PuzzleSource;
use crate::app::views::settings::Theme;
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
        }
    });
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
    items(ui, &[Action::NewPuzzle, Action::TypePuzzle, Action::Open, Action::OpenByTyping], view);
    submenu(ui, "Open a recent file", !view.settings.recent.is_empty(), |ui| {
        for path in &view.settings.recent {
            view.on_click(
                ui.button(path.display().to_string()),
                Command::Open(PuzzleSource::File(path.clone())),
            );
        }
    });
    submenu(ui, "Examples", true, |ui| {
        for puzzle in examples::all() {
            let open =
                Command::OpenIn(ScreenName::Explore, PuzzleSource::Puzzle(puzzle.clone().into()));
            view.on_click(ui.button(puzzle.title.as_deref().unwrap_or_default()), open);
        }
    });
    if view.document.collection.is_some() {
        items(ui, &[Action::NextInFile, Action::PreviousInFile], view);
    }
    ui.separator();
    items(ui, &[Action::Save, Action::SaveAs, Action::SaveByTyping], view);
    submenu(ui, "Save the position as", view.offers(Action::CopyPosition), |ui| {
        for format in Format::ALL {
            view.on_click(
                ui.button(format!("{}…", format.name())),
                Command::SavePositionAs(format),
            );
        }
    });
    submenu(ui, "Share", view.offers(Action::CopyPicture), |ui| {
        items(ui, &[Action::CopyPicture, Action::SavePng, Action::SaveSvg], view);
        ui.separator();
        items(ui, &[Action::CopyPost, Action::CopyRedditPost, Action::CopyForumStep], view);
        ui.separator();
        items(ui, &[Action::SaveWalkthrough, Action::SaveQuiz], view);
    });
    items(ui, &[Action::MakeWorksheet], view);
    ui.separator();
    items(ui, &[Action::Quit], view);
}

fn edit(ui: &mut Ui, view: &mut View) {
    items(ui, &[Action::Undo, Action::Redo], view);
    ui.separator();
    items(ui, &[Action::CopyPosition], view);
    submenu(ui, "Copy the position as", view.offers(Action::CopyPosition), |ui| {
        for format in Format::ALL {
            view.on_click(ui.button(format.name()), Command::CopyPositionAs(format));
        }
    });
    items(ui, &[Action::Paste], view);
    ui.separator();
    items(ui, &[Action::FillSingles, Action::ClearBasics], view);
    ui.separator();
    items(ui, &[Action::DrawChain, Action::MarkPattern, Action::PasteChain], view);
    ui.separator();
    items(ui, &[Action::EditGivens, Action::ClearColours], view);
    ui.separator();
    items(ui, &[Action::ChooseTechniques, Action::ShowSettings], view);
}

fn look(ui: &mut Ui, view: &mut View) {
    for (theme, label) in [
        (Theme::System, "Theme of the system"),
        (Theme::Light, "Light theme"),
        (Theme::Dark, "Dark theme"),
    ] {
        if ui.radio(view.settings.theme == theme, label).clicked() {
            view.change_settings(|settings| settings.theme = theme);
        }
    }
    ui.separator();
    items(ui, &[Action::ZoomIn, Action::ZoomOut, Action::ActualSize], view);
    ui.separator();
    items(ui, &[Action::Present, Action::ShowLab], view);
}

fn help(ui: &mut Ui, view: &mut View) {
    items(ui, &[Action::WhereWrong, Action::Why, Action::Ask, Action::ShowBackdoors], view);
    ui.separator();
    items(ui, &[Action::ShowKeys, Action::ShowAbout], view);
}
