//! The rows that forms are made of.

use egui::{ComboBox, Ui};
use engine::board::Position;
use engine::explain::Wording;
use engine::learn::in_learning_order;
use engine::techniques::Technique;

use crate::app::views::technique_search::TechniquePicker;
use crate::app::widgets::{choice, drop_down};

const PICKER_WIDTH: f32 = 250.0;

pub fn picker<T: PartialEq + Copy, Name: Into<egui::WidgetText>>(
    ui: &mut Ui,
    label: &str,
    current: &mut T,
    options: impl IntoIterator<Item = T>,
    name: impl Fn(T) -> Name,
) {
    ui.label(label);
    let list = ComboBox::from_id_salt(label).selected_text(name(*current)).width(PICKER_WIDTH);
    drop_down(ui, list, |ui| {
        choice(ui, current, options.into_iter().map(|option| (option, name(option))))
    })
    .accessible_name(format!("Choose: {label}"));
    ui.end_row();
}

/// It lists those that a classic puzzle may need.
pub fn technique_picker(
    ui: &mut Ui,
    label: &str,
    current: &mut Option<&'static Technique>,
    wording: Wording,
) {
    ui.label(label);
    let name = &format!("Choose: {label}");
    let picker = TechniquePicker { name, any: "Any technique", width: PICKER_WIDTH, wording };
    ui.allocate_ui(egui::vec2(PICKER_WIDTH, ui.spacing().interact_size.y), |ui| {
        picker
            .show(ui, current, in_learning_order().filter(|it| it.fits(&Position::EMPTY)), |_| None)
    });
    ui.end_row();
}

pub fn or_any<T>(options: impl IntoIterator<Item = T>) -> impl Iterator<Item = Option<T>> {
    std::iter::once(None).chain(options.into_iter().map(Some))
}
