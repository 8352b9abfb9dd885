//! The card beside the board in the editor.

use egui::Ui;
use engine::board::{Cell, Setup, Size};
use engine::explain::words::{capital, counted, plural};
use engine::explain::{Text, text};
use engine::solve::{Diagnosis, DraftReport, MAX_COUNTED};

use super::rules_form::hand_keys_to_board;
use super::{Edit, Tool};
use crate::app::document::board_for;
use crate::app::views::number_pad::{NumberPad, PadFace};
use crate::app::views::{Action, View};
use crate::app::widgets::theme::tones;
use crate::app::widgets::{
    Button, Icon, foot, instead_of_field, is_too_long_to_edit, page, quiet, segments, text_field,
    title,
};

const BEYOND_COUNTING: &str =
    "The search could not tell whether there is a solution. Go on, or check the rules for a slip.";

impl Edit {
    pub(super) fn panel(&mut self, ui: &mut Ui, view: &mut View) {
        foot(ui, |ui| _ = ui.horizontal(|ui| self.buttons(ui, view)));
        page(ui, "editor", |ui| self.form(ui, view));
    }

    fn form(&mut self, ui: &mut Ui, view: &mut View) {
        ui.horizontal(|ui| self.heading(ui));
        if let Some(underlay) = &mut self.underlay {
            underlay.controls(ui);
        }
        if self.shows_tools {
            self.tool_switch(ui);
        }
        match self.tool {
            Tool::Digits => self.digit_controls(ui, view),
            Tool::Cages => self.cage_controls(ui, view),
            Tool::Clues => self.clue_controls(ui, view),
            Tool::Boxes => self.box_controls(ui, view),
            Tool::Regions => self.region_controls(ui, view),
            Tool::Switches => self.switches(ui, view),
        }
        self.standing(ui, view);
        if view.settings.setter_mode && self.typed().is_sound() {
            self.setters_report(ui, view);
        }
        if !is_too_long_to_edit(&self.title) {
            ui.add(text_field(&mut self.title, "Title (optional)").char_limit(200))
                .accessible_name("Title");
        } else if instead_of_field(ui, &self.title) {
            self.title.clear();
        }
        ui.horizontal(|ui| self.setters_tools(ui, view));
        if !self.typed().is_classic() {
            let setup = &self.typed().setup;
            ui.label(quiet(format!("{}. {}", setup.kind(), setup.statement().join(" "))));
        }
    }

    fn heading(&mut self, ui: &mut Ui) {
        ui.label(title(match self.underlay {
            Some(_) => "Trace the picture’s rules",
            None if self.is_correction => "Edit the givens",
            None => "Type in your puzzle",
        }));
        if self.shows_tools {
            return;
        }
        ui.with_layout(egui::Layout::right_to_left(egui::Align::Center), |ui| {
            let more = ui.add(Button::new("Killer and more").flat());
            if more
                .on_hover_text("Cages, thermometers, arrows, dots, lines, jigsaws and small boards")
                .clicked()
            {
                self.shows_tools = true;
                self.pick_up(Tool::Cages);
                hand_keys_to_board(ui);
            }
        });
    }

    fn digit_controls(&mut self, ui: &mut Ui, view: &mut View) {
        // A variant's tools and the setter's report need much of the room.
        let below = if self.shows_tools && view.settings.setter_mode { 520.0 } else { 330.0 };
        let height = (ui.available_height() - below).clamp(108.0, 300.0);
        let kinds = [(false, "Givens"), (true, "My own digits")];
        self.marks_own = segments(ui, self.marks_own, &kinds).unwrap_or(self.marks_own);
        ui.label(quiet(if self.marks_own {
            "Click the digits that you wrote yourself, and they turn blue. What you type is yours."
        } else {
            "Type it as it reads: a digit fills the cell and moves on, and 0 or Space skips it."
        }));
        NumberPad { position: self.digits(), face: PadFace::Digits, held: None, height }
            .show(ui, view);
        ui.horizontal(|ui| {
            view.action(ui, Action::SkipCell, |it| it.label("Skip"));
            view.action(ui, Action::Erase, |it| it);
            view.action(ui, Action::Undo, |it| it);
        });
    }

    /// What is wrong with the rules, or else how many solutions there are.
    fn standing(&self, ui: &mut Ui, view: &mut View) {
        if self.tens.is_some() {
            view.notice(
                ui,
                &"Type the second figure of the sum.".into(),
                tones(ui).weak,
                |_, _| {},
            );
        } else if let Some((first, others)) = self.faults().split_first() {
            let more = match others.len() {
                0 => String::new(),
                count => {
                    format!(" There {} too.", plural(count, "is another fault", "are other faults"))
                }
            };
            let sentence = format!("{}.{more}", capital(first.to_string()));
            view.notice(ui, &sentence.into(), tones(ui).bad, |_, _| {});
        } else if let Some(report) = self.report.latest() {
            let tint = match report.diagnosis {
                Diagnosis::Proper => tones(ui).good,
                Diagnosis::SeveralSolutions(_) => tones(ui).weak,
                _ => tones(ui).bad,
            };
            view.notice(ui, &self.verdict(report, view.settings.setter_mode), tint, |_, _| {});
        }
    }

    fn verdict(&self, report: &DraftReport, is_setter: bool) -> Text {
        let mut digits = counted(self.digits().givens().len(), "given");
        if let Some(cages) = self.cage_tally() {
            digits = if self.digits().givens().is_empty() {
                cages
            } else {
                format!("{cages}. {digits}")
            };
        }
        if let own @ 1.. = self.digits().placed().len() {
            digits += &format!(" and {own} of your own");
        }
        let state = match (&report.diagnosis, report.solutions) {
            _ if report.is_beyond_counting() => BEYOND_COUNTING.into(),
            (_, count) if report.is_unsettled => text!("At least {count} solutions so far.", count),
            (Diagnosis::Proper, _) => {
                text!("Exactly one solution. {quality}", quality = self.quality(report, is_setter))
            }
            (Diagnosis::SeveralSolutions(_), count) if count > MAX_COUNTED => {
                "More than 1,000 solutions so far.".into()
            }
            (Diagnosis::SeveralSolutions(_), count) => text!("{count} solutions so far.", count),
            (fault, _) => {
                let suspects = self.suspects().map(|it| it.text()).unwrap_or_default();
                text!("{fault} {suspects}", fault = fault.text(), suspects)
            }
        };
        text!("{digits}. {state}", digits, state)
    }

    /// How hard a proper puzzle is, and for a setter what it could do without.
    fn quality(&self, report: &DraftReport, is_setter: bool) -> String {
        let Some(rating) = self.rating.current().copied().flatten() else {
            return "Rating…".into();
        };
        match report.redundant.len() {
            _ if !is_setter => format!("{}.", rating.word()),
            0 if self.digits().givens().is_empty() => format!("{rating}."),
            0 => format!("{rating}. Every given is needed."),
            1 => format!("{rating}. 1 given could be taken out."),
            count => format!("{rating}. Any one of {count} givens could be taken out."),
        }
    }

    fn buttons(&mut self, ui: &mut Ui, view: &mut View) {
        view.action(ui, Action::Dismiss, |it| it.label("Leave"));
        let size = if self.is_correction { self.typed().setup.size } else { Size::Nine };
        let blank = board_for(&Setup::plain(size)).into();
        if ui.add_enabled(*self.typed() != blank, Button::new("Clear the grid")).clicked() {
            self.push(blank);
            self.selection = Cell::at(0, 0).into();
            ui.ctx().request_repaint();
        }
        ui.with_layout(egui::Layout::right_to_left(egui::Align::Center), |ui| {
            view.action(ui, Action::Confirm, |it| it.label("Done").icon(Icon::Tick).primary());
        });
    }
}
