//! The sheet for switching techniques on and off, and for ordering them.

use egui::{Align, Layout, RichText, Ui};

use super::settings::Toolkit;
use super::theme::{SMALL, tones};
use super::widgets::{Icon, hint, icon_button};
use crate::techniques::{Difficulty, catalogue};

/// Each preset has every technique up to a difficulty.
const PRESETS: [(&str, Difficulty); 5] = [
    ("Beginner", Difficulty(23)),
    ("Casual", Difficulty(36)),
    ("Experienced", Difficulty(54)),
    ("Expert", Difficulty(75)),
    ("Everything", Difficulty(u8::MAX)),
];

pub fn show(ui: &mut Ui, toolkit: &mut Toolkit) {
    ui.label(hint("Patterns are listed, and solving tries them, in this order."));
    ui.horizontal_wrapped(|ui| {
        for (name, hardest) in PRESETS {
            let harder = catalogue().iter().filter(|technique| technique.difficulty > hardest);
            let switched_off = harder.map(|technique| technique.id.to_string()).collect();
            if ui
                .add(egui::Button::new(name).selected(toolkit.switched_off == switched_off))
                .clicked()
            {
                toolkit.switched_off = switched_off;
            }
        }
        if ui.add_enabled(!toolkit.order.is_empty(), egui::Button::new("Reset the order")).clicked()
        {
            toolkit.order.clear();
        }
    });
    let mut uses_uniqueness = !toolkit.no_uniqueness;
    ui.checkbox(&mut uses_uniqueness, "Use techniques that assume the puzzle has one solution");
    toolkit.no_uniqueness = !uses_uniqueness;
    ui.separator();
    let (mut order, mut swap) = (toolkit.ordered(), None);
    let height = (ui.ctx().content_rect().height() - 290.0).max(100.0);
    egui::ScrollArea::vertical().max_height(height).min_scrolled_height(height).show(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 2.0;
        for (index, technique) in order.iter().enumerate() {
            let row = egui::UiBuilder::new().scope_id(egui::Id::unique(("order", technique.id)));
            ui.scope_builder(row, |ui| {
                ui.horizontal(|ui| {
                    let mut on = !toolkit.switched_off.contains(technique.id);
                    let checkbox =
                        ui.checkbox(&mut on, technique.name).on_hover_text(technique.lesson.idea);
                    if checkbox.gained_focus() {
                        checkbox.scroll_to_me(None);
                    }
                    if checkbox.changed() && !toolkit.switched_off.remove(technique.id) {
                        toolkit.switched_off.insert(technique.id.into());
                    }
                    ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                        ui.add_space(14.0);
                        if icon_button(
                            ui,
                            Icon::Down,
                            &format!("Try {} later", technique.name),
                            index + 1 < order.len(),
                        )
                        .clicked()
                        {
                            swap = Some(index);
                        }
                        if icon_button(
                            ui,
                            Icon::Up,
                            &format!("Try {} earlier", technique.name),
                            index > 0,
                        )
                        .clicked()
                        {
                            swap = Some(index - 1);
                        }
                        ui.label(
                            RichText::new(technique.difficulty.to_string())
                                .size(SMALL)
                                .color(tones(ui).difficulty(technique.difficulty)),
                        );
                        ui.label(hint(technique.family.name()));
                    });
                })
            });
        }
    });
    if let Some(index) = swap {
        order.swap(index, index + 1);
        toolkit.order = order.iter().map(|technique| technique.id.into()).collect();
    }
}
