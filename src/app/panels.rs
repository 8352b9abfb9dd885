//! Lays out the window.

use egui::{Align, Button, CentralPanel, Frame, Layout, Margin, Panel, RichText, Ui};

use super::command::{Command, Sheet, Tab};
use super::study::Study;
use super::theme::{bold, tones};
use super::toolbar::toolbar;
use super::widgets::{Outlet, button_row, hint, modal, primary};
use super::{App, help, techniques};
use crate::board::CellSet;

impl App {
    pub(super) fn panels(&mut self, ui: &mut Ui) {
        let mut commands = Vec::new();
        let outlet = &mut Outlet {
            naming: self.settings.naming,
            commands: &mut commands,
            pointed: CellSet::EMPTY,
        };
        let (tones, live) = (tones(ui), self.editor.is_none());
        let panel = |margin: Margin| Frame::new().fill(tones.panel).inner_margin(margin);
        Panel::top("bars").frame(panel(Margin { left: 10, right: 14, top: 2, bottom: 8 })).show(
            ui,
            |ui| {
                ui.spacing_mut().item_spacing.y = 2.0;
                self.menu_bar(ui);
                ui.horizontal(|ui| {
                    ui.add_enabled_ui(live, |ui| toolbar(ui, &self.desk, &mut self.board, outlet));
                    ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                        self.status(ui, outlet)
                    });
                });
            },
        );
        Panel::bottom("transport")
            .frame(panel(Margin::symmetric(10, 0)))
            .exact_size(50.0)
            .resizable(false)
            .show(ui, |ui| {
                ui.add_enabled_ui(live, |ui| {
                    self.transport.show(ui, &self.desk, &mut self.settings.speed, outlet)
                });
            });
        // The board takes the largest square; the side panel takes the rest, within reason.
        let room = ui.available_size();
        let width = (room.x - room.y - 10.0).clamp(372.0, 640.0).min(room.x * 0.6);
        Panel::right("side")
            .frame(panel(Margin::ZERO))
            .exact_size(width)
            .resizable(false)
            .show(ui, |ui| self.side(ui, outlet));
        CentralPanel::no_frame()
            .frame(Frame::new().fill(tones.desk).inner_margin(Margin {
                left: 4,
                right: 12,
                top: 4,
                bottom: 12,
            }))
            .show(ui, |ui| {
                self.board.show(ui, self.showing(), outlet, |ui, cell, outlet| {
                    self.cell_menu(ui, cell, outlet)
                });
            });
        self.toast.show(ui.ctx());
        self.show_sheet(outlet);
        self.commands.append(&mut commands);
        self.ask_question();
    }

    fn status(&mut self, ui: &mut Ui, outlet: &mut Outlet) {
        // The board is showing some other puzzle.
        if self.editor.is_some()
            || matches!(self.study, Some(Study::Library(_) | Study::Practice(_)))
        {
            return;
        }
        let rating =
            Button::selectable(false, RichText::new(self.analysis.headline()).font(bold(13.5)))
                .truncate();
        outlet.on_click(
            ui.add(rating).on_hover_text("ER is the difficulty of the hardest step, on Sudoku Explainer's scale. Click for more."),
            Command::ShowTab(Tab::Rating),
        );
        if ui.available_width() > 80.0 {
            let name = if self.files.is_loading() { "Opening…".into() } else { self.desk.name() };
            ui.add(egui::Label::new(hint(name)).truncate());
        }
    }

    fn show_sheet(&mut self, outlet: &mut Outlet) {
        let Some(sheet) = self.sheet else { return };
        let (heading, width) = match sheet {
            Sheet::NewPuzzle => ("New puzzle", 380.0),
            Sheet::Lab => ("Is this generator uniform?", 1060.0),
            Sheet::Techniques => ("Techniques", 620.0),
            Sheet::Shortcuts => ("Keys and mouse", 740.0),
            Sheet::About => ("Sudoku Lens", 440.0),
        };
        let mut closed = false;
        closed |= modal(&self.ctx.clone(), heading, width, |ui| {
            match sheet {
                Sheet::NewPuzzle => return closed = self.new_puzzle.show(ui, outlet),
                Sheet::Lab => self.lab.show(ui, outlet),
                Sheet::Techniques => techniques::show(ui, &mut self.settings.toolkit),
                Sheet::Shortcuts => help::shortcuts(ui),
                Sheet::About => help::about(ui),
            }
            button_row(ui, |ui| closed = primary(ui, "Close", true).clicked());
        });
        if closed {
            (self.sheet, self.new_puzzle.job, self.lab.job) = (None, None, None);
            self.ctx.request_repaint();
        }
    }
}
