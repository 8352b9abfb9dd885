//! Lays out the window, and decides what the board shows.

use egui::{Align, CentralPanel, Frame, Layout, Margin, Panel, RichText, Ui};

use super::board::Showing;
use super::command::{Command, Tab};
use super::story::Story;
use super::theme::{bold, colour, tones};
use super::toolbar::toolbar;
use super::widgets::{Outlet, button_row, hint, modal, primary, title};
use super::{App, Sheet, help, techniques};
use crate::board::CellSet;
use crate::explain::layout::Extras;
use crate::explain::{Role, Scene};
use crate::session::NodeId;
use crate::solve::Diagnosis;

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
                    ui.add_enabled_ui(live, |ui| toolbar(ui, &self.desk, &self.board, outlet));
                    ui.with_layout(Layout::right_to_left(Align::Center), |ui| self.status(ui));
                });
            },
        );
        Panel::bottom("transport")
            .frame(panel(Margin::symmetric(10, 0)))
            .exact_size(50.0)
            .resizable(false)
            .show(ui, |ui| {
                ui.add_enabled_ui(live, |ui| {
                    self.transport.show(ui, self.desk.timeline(), &mut self.settings.speed, outlet)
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
                self.show_board(ui, outlet);
                self.toast.show(ui, ui.max_rect());
            });
        self.commands.append(&mut commands);
        self.show_sheet();
        self.ask_question();
    }

    fn status(&mut self, ui: &mut Ui) {
        let text = if self.files.is_loading() { "Opening…".into() } else { self.desk.name() };
        ui.add(egui::Label::new(RichText::new(text).font(bold(13.5))).truncate());
    }

    fn side(&mut self, ui: &mut Ui, outlet: &mut Outlet) {
        let padded = Frame::new().inner_margin(Margin::symmetric(12, 10));
        if let Some(editor) = &mut self.editor {
            padded.show(ui, |ui| editor.show(ui, &mut self.board.selected, outlet));
            return;
        }
        if self.tab == Tab::Scanner {
            self.scanner.keep_up(ui.ctx(), self.desk.position(), self.settings.speed);
        }
        if self.tab != Tab::Puzzles {
            let height = (ui.available_height() * 0.4).clamp(150.0, 330.0);
            Panel::bottom("explanation")
                .frame(padded)
                .exact_size(height)
                .resizable(false)
                .show(ui, |ui| self.explanation(ui, outlet));
        }
        CentralPanel::no_frame()
            .frame(padded.inner_margin(Margin { bottom: 0, ..padded.inner_margin }))
            .show(ui, |ui| {
                self.tabs(ui);
                self.trouble(ui, outlet);
                if self.tab != Tab::Patterns {
                    self.patterns.hide();
                }
                match (self.tab, &mut self.browser) {
                    (Tab::Scanner, _) => self.scanner.list(ui, outlet),
                    (Tab::Path, _) => self.path.show(ui, self.desk.timeline(), outlet),
                    (Tab::Puzzles, Some(browser)) => browser.show(ui, outlet),
                    (Tab::Patterns | Tab::Puzzles, _) => {
                        let explained = self.story.as_ref().and_then(Story::step);
                        self.patterns.show(
                            ui,
                            self.desk.position(),
                            self.board.selected,
                            explained,
                            outlet,
                        );
                    }
                }
            });
    }

    fn tabs(&mut self, ui: &mut Ui) {
        let patterns = format!("Patterns ({})", self.patterns.count());
        let tabs =
            [(Tab::Patterns, patterns.as_str()), (Tab::Scanner, "Scanner"), (Tab::Path, "Path")];
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 0.0;
            ui.spacing_mut().button_padding.x = 8.0;
            for (tab, label) in
                tabs.into_iter().chain(self.browser.is_some().then_some((Tab::Puzzles, "Puzzles")))
            {
                let button = egui::Button::selectable(
                    self.tab == tab,
                    RichText::new(label).font(bold(13.5)),
                );
                // Wide enough for any count, so that the other tabs stay put.
                let width = if tab == Tab::Patterns { 112.0 } else { 0.0 };
                if ui.add(button.min_size(egui::vec2(width, 0.0))).clicked() {
                    self.commands.push(Command::ShowTab(tab));
                }
            }
        });
    }

    /// What is wrong with the puzzle, unless it is a mistake that the user would rather find alone.
    fn shown_diagnosis(&self) -> Option<&Diagnosis> {
        self.patterns.diagnosis.as_ref().filter(|diagnosis| match diagnosis {
            Diagnosis::Proper => false,
            Diagnosis::Mistakes { .. } => {
                self.settings.flag_mistakes || self.desk.timeline().cursor() == NodeId::START
            }
            _ => true,
        })
    }

    fn trouble(&self, ui: &mut Ui, outlet: &mut Outlet) {
        let Some(diagnosis) = self.shown_diagnosis() else { return };
        let role = if matches!(diagnosis, Diagnosis::SeveralSolutions(_)) {
            Role::Cause
        } else {
            Role::Removed
        };
        outlet.notice(
            ui,
            &diagnosis.to_string(),
            colour(tones(ui).board.role(role)),
            |ui, outlet| {
                if !matches!(diagnosis, Diagnosis::Mistakes { .. } | Diagnosis::ClashingDigits(_)) {
                    outlet.button(ui, "Edit the givens", Command::EditPuzzle);
                }
            },
        );
    }

    fn explanation(&mut self, ui: &mut Ui, outlet: &mut Outlet) {
        if self.tab == Tab::Scanner {
            return self.scanner.verdict(ui, outlet);
        }
        let timeline = self.desk.timeline();
        let noted = self.story.as_ref().map_or(Some(timeline.cursor()), |story| story.node);
        // The Path tab shows the note already, in its field.
        if let Some(note) = noted
            .map(|id| timeline.note(id))
            .filter(|note| !note.is_empty() && self.tab != Tab::Path)
        {
            ui.add(egui::Label::new(hint(format!("Note: {note}"))).truncate());
        }
        match &mut self.story {
            Some(story) => story.show(ui, outlet),
            None if self.desk.position().is_solved() => {
                ui.label(title("Solved"));
                ui.label(hint("Press Play to watch the solve again, or Save to keep it."));
            }
            None => {
                ui.label(title("Explanation"));
                ui.label(hint("Point at a pattern to see it on the board. Click it to step through why it works, then apply it."));
                if self.patterns.count() > 0 {
                    outlet
                        .on_click(primary(ui, "Explain the simplest", true), Command::NextPattern);
                }
            }
        }
    }

    fn show_board(&mut self, ui: &mut Ui, outlet: &mut Outlet) {
        let (mut scene, mut extras) = (Scene::default(), Extras::default());
        let previewed = self
            .browser
            .as_ref()
            .filter(|_| self.tab == Tab::Puzzles)
            .and_then(|browser| browser.preview.as_ref());
        let showing = if let Some(editor) = &self.editor {
            // Candidates would only be in the way while typing.
            extras.notes = Some(Default::default());
            Showing { position: editor.draft(), scene: &scene, extras, live: None }
        } else if let Some(position) = previewed {
            extras.notes = Some(Default::default());
            Showing { position, scene: &scene, extras, live: None }
        } else {
            match self.shown_diagnosis() {
                Some(&Diagnosis::SeveralSolutions(cells)) => scene.shade_cells(cells, Role::Cause),
                Some(diagnosis) => extras.faulty = diagnosis.cells(),
                None => {}
            }
            let overlay = match self.tab {
                Tab::Scanner => self.scanner.scene(),
                _ => self.patterns.preview().or(self.story.as_ref().and_then(Story::scene)),
            };
            Showing {
                position: self.desk.position(),
                scene: overlay.unwrap_or(&scene),
                extras,
                live: Some(self.desk.state()),
            }
        };
        self.board.show(ui, showing, outlet);
    }

    fn show_sheet(&mut self) {
        let Some(sheet) = self.sheet else { return };
        let (heading, width) = match sheet {
            Sheet::Shortcuts => ("Keys and mouse", 740.0),
            Sheet::About => ("Sudoku Lens", 440.0),
            Sheet::Techniques => ("Techniques", 620.0),
        };
        let mut closed = false;
        closed |= modal(&self.ctx.clone(), heading, width, |ui| {
            match sheet {
                Sheet::Shortcuts => help::shortcuts(ui),
                Sheet::About => help::about(ui),
                Sheet::Techniques => techniques::show(ui, &mut self.settings.toolkit),
            }
            button_row(ui, |ui| closed = primary(ui, "Close", true).clicked());
        });
        if closed {
            self.sheet = None;
            self.ctx.request_repaint();
        }
    }
}
