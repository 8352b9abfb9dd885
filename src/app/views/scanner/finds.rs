//! One find in the list that the scanner ends on.

use egui::{RichText, Ui};
use engine::techniques::scanner::{Find, Sweep};

use super::apply;
use crate::app::views::{Command, View};
use crate::app::widgets::theme::{BODY, CONTROL, bold, tones};
use crate::app::widgets::{Button, notice};

pub fn card(ui: &mut Ui, sweep: &Sweep, find: &Find, scale: f32, can_apply: bool, view: &mut View) {
    let title = view.words_with_one_name(&find.title());
    notice(ui, tones(ui).good, |ui| {
        ui.label(RichText::new(&title).font(bold(BODY * scale)));
        view.sentence_of_size(ui, &find.result(), tones(ui).text, CONTROL * scale);
        ui.horizontal(|ui| {
            let explain =
                ui.add(Button::new("Explain")).accessible_name(format!("Explain: {title}"));
            view.on_click(explain, Command::Explain(find.step.clone().into()));
            if can_apply {
                let button =
                    ui.add(Button::new("Apply")).accessible_name(format!("Apply: {title}"));
                view.on_click(button, apply(sweep, find.step));
            }
        });
    });
}
