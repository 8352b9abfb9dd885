//! The dialogs that cover the window until they are closed.

mod export;
mod form;
mod guide;
mod help;
mod lab;
mod new_puzzle;
mod settings;
mod techniques;
mod worksheet;

use egui::Context;

use self::export::ExportForm;
pub use self::export::Exportable;
use crate::app::views::View;
use crate::app::views::technique_search::TechniqueSearch;
use crate::app::widgets::{Button, button_row, focus_by_default, modal};
use guide::Guide;
use lab::LabView;
use new_puzzle::NewPuzzle;
use worksheet::WorksheetForm;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dialog {
    NewPuzzle,
    Export,
    Worksheet,
    Settings,
    Techniques,
    Lab,
    Guide,
    Keys,
    About,
}

/// A form and the lab's results stay as they were from one opening to the next.
#[derive(Default)]
pub struct Dialogs {
    open: Option<Dialog>,
    new_puzzle: NewPuzzle,
    pub export: ExportForm,
    pub worksheet: WorksheetForm,
    technique_search: TechniqueSearch,
    guide: Guide,
    pub lab: LabView,
}

impl Dialogs {
    pub fn open(&mut self, dialog: Dialog) {
        self.open = Some(dialog);
    }

    pub fn is_open(&self) -> bool {
        self.open.is_some()
    }

    pub fn show(&mut self, ctx: &Context, view: &mut View) {
        let Some(dialog) = self.open else { return };
        let (heading, width) = match dialog {
            Dialog::NewPuzzle => ("New puzzle", 380.0),
            Dialog::Export => ("Export", 460.0),
            Dialog::Guide => ("User guide", 860.0),
            Dialog::Worksheet => ("Worksheet", 790.0),
            Dialog::Settings => ("Settings", 760.0),
            Dialog::Techniques => ("Techniques", 620.0),
            Dialog::Lab => ("Is this generator uniform?", 1060.0),
            Dialog::Keys => ("Keys and mouse", 820.0),
            Dialog::About => ("Sudoku Lens", 440.0),
        };
        let mut settings = view.settings.clone();
        let mut is_done = false;
        let is_dismissed = modal(ctx, heading, width, |ui| {
            match dialog {
                Dialog::NewPuzzle => is_done = self.new_puzzle.show(ui, view),
                Dialog::Export => is_done = self.export.show(ui, view),
                Dialog::Guide => self.guide.show(ui),
                Dialog::Worksheet => is_done = self.worksheet.show(ui, view),
                Dialog::Settings => settings::show(ui, &mut settings, view),
                Dialog::Techniques => {
                    let search = &mut self.technique_search;
                    techniques::show(ui, &mut settings.toolkit, search, view)
                }
                Dialog::Lab => self.lab.show(ui, view),
                Dialog::Keys => help::keys(ui),
                Dialog::About => help::about(ui),
            }
            // The forms have buttons of their own.
            if !matches!(dialog, Dialog::NewPuzzle | Dialog::Export | Dialog::Worksheet) {
                button_row(ui, |ui| {
                    let is_default = dialog != Dialog::Lab;
                    let close = ui.add(Button::new("Close").primary_if(is_default));
                    if is_default {
                        focus_by_default(ui, &close);
                    }
                    is_done = close.clicked();
                });
            }
        });
        if settings != *view.settings {
            view.change_settings(|it| *it = settings);
        }
        if is_done || is_dismissed {
            self.open = None;
            self.new_puzzle.job = None;
            self.worksheet.close();
            self.technique_search = TechniqueSearch::default();
            self.lab.job = None;
            ctx.request_repaint();
        }
    }
}
