//! The row of controls that narrow and order the list.

use egui::containers::menu::MenuButton;
use egui::{ComboBox, Ui, vec2};
use engine::board::Digit;
use engine::techniques::{Cost, Technique, catalogue};

use super::outline::Filter;
use crate::app::views::context::View;
use crate::app::views::technique_search::TechniquePicker;
use crate::app::widgets::theme::CONTROL_HEIGHT;
use crate::app::widgets::{checkbox, choice, drop_down};

pub fn show(ui: &mut Ui, filter: &mut Filter, with_idle: &mut bool, view: &View) {
    ui.horizontal(|ui| {
        let width = (ui.available_width() - 196.0).max(80.0);
        ui.allocate_ui(vec2(width, CONTROL_HEIGHT), |ui| techniques(ui, width, filter, view));
        let label = |digit: Option<Digit>| {
            digit.map_or("Any digit".into(), |digit| format!("Digit {digit}"))
        };
        let digits = ComboBox::from_id_salt("digit").selected_text(label(filter.digit)).width(98.0);
        let digits = drop_down(ui, digits, |ui| {
            let options =
                std::iter::once(None).chain(view.position.rules().digits().iter().map(Some));
            choice(ui, &mut filter.digit, options.map(|digit| (digit, label(digit))));
        });
        digits.accessible_name("Filter by digit");
        let is_unusual = filter.cracking
            || filter.follows_selection
            || *with_idle
            || filter.by_unlocks
            || filter.unfolded;
        MenuButton::from_button(egui::Button::new("Options").selected(is_unusual)).ui(ui, |ui| {
            checkbox(ui, &mut filter.cracking, "Only moves that crack the puzzle")
                .on_hover_text("After these, singles or basics solve the rest");
            checkbox(ui, &mut filter.follows_selection, "Only patterns in the selected cell");
            if checkbox(ui, with_idle, "Also patterns that remove nothing").changed() {
                ui.ctx().request_repaint();
            }
            checkbox(ui, &mut filter.unfolded, "Do not fold patterns with the same result");
            ui.separator();
            ui.radio_value(&mut filter.by_unlocks, false, "Simplest first");
            ui.radio_value(&mut filter.by_unlocks, true, "Most unlocked first");
        });
    });
}

fn techniques(ui: &mut Ui, width: f32, filter: &mut Filter, view: &View) {
    let groups = view.document.findings.groups();
    let count = |technique: &Technique| {
        groups.iter().find(|group| group.technique == technique).map(|group| group.entries.len())
    };
    let could_apply = |it: &&Technique| {
        it.fits(&view.position) && (it.cost != Cost::Quick || count(it) != Some(0))
    };
    let wording = view.settings.wording();
    let picker =
        TechniquePicker { name: "Filter by technique", any: "All techniques", width, wording };
    picker.show(ui, &mut filter.technique, catalogue().iter().copied().filter(could_apply), count);
}
