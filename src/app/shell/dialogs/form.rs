//! The rows that forms are made of.

use egui::{ComboBox, Ui};

use crate::app::widgets::choice;

pub fn picker<T: PartialEq + Copy, Name: Into<egui::WidgetText>>(
    ui: &mut Ui,
    label: &str,
    current: &mut T,
    options: impl IntoIterator<Item = T>,
    name: impl Fn(T) -> Name,
) {
    ui.label(label);
    let list = ComboBox::from_id_salt(label).selected_text(name(*current)).width(250.0);
    list.show_ui(ui, |ui| {
        choice(ui, current, options.into_iter().map(|option| (option, name(option))))
    })
    .response
    .accessible_name(format!("Choose: {label}"));
    ui.end_row();
}

pub fn or_any<T>(options: impl IntoIterator<Item = T>) -> impl Iterator<Item = Option<T>> {
    std::iter::once(None).chain(options.into_iter().map(Some))
}
