//! The side panel: the tabs or a study above, the explanation below.

use egui::{CentralPanel, Frame, Margin, Panel, RichText, Ui};

use super::App;
use super::command::{Command, Tab};
use super::story::Story;
use super::study::{Request, Study};
use super::theme::{bold, colour, tones};
use super::widgets::{Outlet, hint, primary, title};
use crate::explain::Role;
use crate::solve::Diagnosis;

impl App {
    pub(super) fn side(&mut self, ui: &mut Ui, outlet: &mut Outlet) {
        let padded = Frame::new().inner_margin(Margin::symmetric(12, 10));
        if let Some(editor) = &mut self.editor {
            padded.show(ui, |ui| editor.show(ui, &mut self.board.selected, outlet));
            return;
        }
        if self.tab == Tab::Scanner {
            self.scanner.keep_up(ui.ctx(), self.desk.position(), self.settings.speed);
        }
        let has_explanation = match self.study {
            Some(_) => self.story.is_some(),
            None => self.hint.is_some() || !matches!(self.tab, Tab::Puzzles | Tab::Rating),
        };
        if has_explanation {
            let height = (ui.available_height() * 0.42).clamp(150.0, 400.0);
            Panel::bottom("explanation")
                .frame(padded)
                .exact_size(height)
                .resizable(false)
                .show(ui, |ui| self.explanation(ui, outlet));
        }
        if self.tab != Tab::Patterns || self.study.is_some() || self.settings.play_mode {
            self.patterns.hide();
        }
        CentralPanel::no_frame()
            .frame(padded.inner_margin(Margin { bottom: 0, ..padded.inner_margin }))
            .show(ui, |ui| match &mut self.study {
                Some(study) => Study::show(study, ui, &self.settings.scores, outlet),
                None => {
                    self.tabs(ui, outlet);
                    self.trouble(ui, outlet);
                    self.tab_body(ui, outlet);
                }
            });
    }

    fn tabs(&self, ui: &mut Ui, outlet: &mut Outlet) {
        let playing = self.settings.play_mode;
        let first =
            if playing { "Play".into() } else { format!("Patterns ({})", self.patterns.count()) };
        let tabs = [
            (Tab::Patterns, first.as_str(), true),
            (Tab::Scanner, "Scanner", !playing),
            (Tab::Path, "Path", true),
            (Tab::Rating, "Rating", true),
            (Tab::Puzzles, "Puzzles", self.browser.is_some()),
        ];
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 0.0;
            ui.spacing_mut().button_padding.x =
                if ui.available_width() < 380.0 && self.browser.is_some() { 5.0 } else { 8.0 };
            for (tab, label, _) in tabs.into_iter().filter(|&(.., shown)| shown) {
                let button = egui::Button::selectable(
                    self.tab == tab,
                    RichText::new(label).font(bold(13.5)),
                );
                // Wide enough for most counts, so that the other tabs stay put.
                let width = if tab == Tab::Patterns && !playing {
                    100.0 + 2.0 * ui.spacing().button_padding.x
                } else {
                    0.0
                };
                outlet.on_click(
                    ui.add(button.min_size(egui::vec2(width, 0.0))),
                    Command::ShowTab(tab),
                );
            }
        });
    }

    fn tab_body(&mut self, ui: &mut Ui, outlet: &mut Outlet) {
        match (self.tab, &mut self.browser) {
            (Tab::Scanner, _) => self.scanner.list(ui, outlet),
            (Tab::Path, _) => self.path.show(ui, self.desk.timeline(), &self.move_names, outlet),
            (Tab::Rating, _) => self.analysis.show(ui, outlet),
            (Tab::Puzzles, Some(browser)) => browser.show(ui, outlet),
            (Tab::Patterns | Tab::Puzzles, _) if self.settings.play_mode => {
                self.play_tools(ui, outlet)
            }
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
    }

    fn play_tools(&mut self, ui: &mut Ui, outlet: &mut Outlet) {
        egui::ScrollArea::vertical().auto_shrink(false).min_scrolled_height(0.0).show(ui, |ui| {
            ui.label(hint("The patterns are hidden. Choose a cell and type a digit; hold Shift for a candidate or a pencil note."));
            ui.checkbox(&mut self.board.own_notes, "Keep my own pencil notes instead of candidates");
            ui.checkbox(&mut self.settings.flag_mistakes, "Flag mistakes as they are made");
            ui.horizontal_wrapped(|ui| {
                outlet.button(ui, "Where did I go wrong?", Request::WhereWrong.into());
                outlet.button(ui, "Show the patterns", Command::TogglePlayMode);
            });
        });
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
            |ui, outlet| match diagnosis {
                Diagnosis::Mistakes { .. } | Diagnosis::ClashingDigits(_) => {
                    outlet.button(ui, "Where did I go wrong?", Request::WhereWrong.into())
                }
                _ => outlet.button(ui, "Edit the givens", Command::EditPuzzle),
            },
        );
    }

    fn explanation(&mut self, ui: &mut Ui, outlet: &mut Outlet) {
        if let Some(hint) = &mut self.hint {
            return hint.show(ui, outlet);
        }
        if self.tab == Tab::Scanner && self.study.is_none() {
            return self.scanner.verdict(ui, outlet);
        }
        let timeline = self.desk.timeline();
        let node = self.story.as_ref().map_or(Some(timeline.cursor()), |story| story.node);
        // The Path tab shows the note already, in its field.
        if let Some(note) = node
            .map(|id| timeline.note(id))
            .filter(|note| !note.is_empty() && self.tab != Tab::Path)
        {
            ui.add(egui::Label::new(hint(format!("Note: {note}"))).truncate());
        }
        if let Some((id, name)) = node.and_then(|id| Some((id, self.move_names.name(id)?))) {
            ui.horizontal(|ui| {
                let which = if self.story.is_some() { "This move" } else { "Your last move" };
                ui.label(hint(format!("{which}: {name}")));
                if self.move_names.pattern(id).is_some() {
                    outlet.on_click(ui.small_button("Show why"), Command::Justify(id));
                }
            });
        }
        match &mut self.story {
            Some(story) => story.show(ui, outlet),
            None => self.invitation(ui, outlet),
        }
    }

    /// What stands in the explanation's place while there is none.
    fn invitation(&self, ui: &mut Ui, outlet: &mut Outlet) {
        if self.desk.position().is_solved() {
            ui.label(title("Solved"));
            ui.label(hint("Press Play to watch the solve again, or Save to keep it."));
        } else if self.settings.play_mode {
            ui.label(title("Stuck?"));
            ui.label(hint("Each hint gives a little more: where to look, which technique, the pattern, and then why it works."));
            outlet.on_click(primary(ui, "Give me a hint", true), Command::Hint);
        } else {
            ui.label(title("Explanation"));
            ui.label(hint("Point at a pattern to see it on the board, and click it to step through why it works. Right-click a cell or a candidate to ask why, or what if."));
            if self.patterns.count() > 0 {
                outlet.on_click(primary(ui, "Explain the simplest", true), Command::NextPattern);
            }
        }
    }
}
