//! What the setter's mode says of a draft.

use egui::{ComboBox, Ui};
use engine::explain::words::{and, counted, joined};
use engine::explain::{Text, text};
use engine::generate::Symmetry;
use engine::solve::SettersReport;

use super::Edit;
use crate::app::views::{Action, View};
use crate::app::widgets::theme::tones;
use crate::app::widgets::{checkbox, choice, drop_down};

/// The most techniques, and the most spare clues, that are named.
const MOST_NAMED: usize = 4;

impl Edit {
    pub(super) fn setters_tools(&mut self, ui: &mut Ui, view: &mut View) {
        let mut is_setter = view.settings.setter_mode;
        let switch = checkbox(ui, &mut is_setter, "Setter’s mode");
        let tip = "Show what each cell can be, what is not needed and how far logic gets, and mirror what is typed";
        if switch.on_hover_text(tip).changed() {
            view.change_settings(|settings| settings.setter_mode = is_setter);
        }
        if !is_setter {
            return;
        }
        if self.has_symmetries() && self.tool == super::Tool::Digits {
            let name =
                if self.symmetry == Symmetry::None { "No symmetry" } else { self.symmetry.name() };
            let list = ComboBox::from_id_salt("symmetry").selected_text(name);
            let list = drop_down(ui, list.width(140.0), |ui| {
                choice(ui, &mut self.symmetry, Symmetry::ALL.map(|it| (it, it.name())));
            });
            let tip = "After each digit the cursor goes to the cell's mirror images, and erasing takes them too";
            list.accessible_name("Choose a symmetry").on_hover_text(tip);
        } else {
            view.action(ui, Action::Export, |it| it.label("Export…"));
        }
    }

    pub(super) fn setters_report(&self, ui: &mut Ui, view: &mut View) {
        let Some(report) = self.setting.latest().and_then(Option::as_ref) else { return };
        let sentences = [Some(self.logic(report)), self.digits_shown(report), spare(report)];
        view.notice(ui, &joined(sentences.into_iter().flatten(), " "), tones(ui).weak, |_, _| {});
    }

    fn logic(&self, report: &SettersReport) -> Text {
        let open = self.digits().puzzle().open().len();
        let reach = match report.filled_by_logic {
            0 => "fills no cell yet".into(),
            filled if filled == open => "fills every cell".into(),
            filled => format!("fills {filled} of {}", counted(open, "cell")),
        };
        let means = match report.techniques.len() {
            0 if report.filled_by_logic == 0 => Text::default(),
            0 => text!(", by [singles] alone"),
            1..=MOST_NAMED => text!(". It uses {all}", all = and(&report.techniques)),
            _ => text!(
                ". Its hardest steps are {some}",
                some = and(&report.techniques[..MOST_NAMED])
            ),
        };
        text!("Logic without forcing {reach}{means}.", reach, means)
    }

    fn digits_shown(&self, report: &SettersReport) -> Option<Text> {
        let is_open = report.digits.len() > self.digits().puzzle().open().len();
        match (is_open, report.is_cut_short) {
            (true, false) => Some("Each small digit is in some solution.".into()),
            (true, true) => {
                Some("The small digits are those that could not be ruled out in time.".into())
            }
            (false, true) => Some("Not every clue could be tried.".into()),
            (false, false) => None,
        }
    }
}

fn spare(report: &SettersReport) -> Option<Text> {
    match report.spare_clues.len() {
        0 => None,
        1 => Some(text!("It does not need {clue}.", clue = report.spare_clues[0])),
        2..=MOST_NAMED => {
            Some(text!("Any one of these can go: {clues}.", clues = and(&report.spare_clues)))
        }
        count => Some(text!("Any one of the {count} clues with a minus sign can go.", count)),
    }
}
