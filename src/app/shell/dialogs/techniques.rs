//! The dialog for switching techniques on and off, and for ordering them.

use egui::{Align, Layout, RichText, Ui};
use engine::explain::Text;
use engine::solve::Toolkit;
use engine::techniques::{Difficulty, catalogue};

use crate::app::views::View;
use crate::app::views::palette::difficulty_colour;
use crate::app::views::technique_search::{TechniqueSearch, nothing_found};
use crate::app::widgets::theme::SMALL;
use crate::app::widgets::{Button, Icon, checkbox, quiet};

/// Each preset has every technique up to a difficulty.
const PRESETS: [(&str, Difficulty); 5] = [
    ("Beginner", Difficulty(23)),
    ("Casual", Difficulty(36)),
    ("Experienced", Difficulty(54)),
    ("Expert", Difficulty(75)),
    ("Everything", Difficulty(u8::MAX)),
];

/// It lists the techniques that fit the open puzzle. The others keep their places and switches.
pub fn show(ui: &mut Ui, toolkit: &mut Toolkit, search: &mut TechniqueSearch, view: &View) {
    let wording = view.settings.wording();
    let position = view.document.position();
    ui.label(quiet("Patterns are listed, and solving tries them, in this order."));
    ui.horizontal_wrapped(|ui| {
        for (name, hardest) in PRESETS {
            let harder = catalogue().iter().filter(|technique| technique.difficulty > hardest);
            let switched_off = harder.map(|technique| technique.id.to_string()).collect();
            if ui.add(Button::new(name).selected(toolkit.switched_off == switched_off)).clicked() {
                toolkit.switched_off = switched_off;
            }
        }
        if ui.add_enabled(!toolkit.order.is_empty(), Button::new("Reset the order")).clicked() {
            toolkit.order.clear();
        }
    });
    let mut uses_uniqueness = !toolkit.no_uniqueness;
    let switch = egui::Checkbox::new(
        &mut uses_uniqueness,
        "Use techniques that assume the puzzle has one solution",
    );
    ui.add_enabled(position.is_classic(), switch)
        .on_disabled_hover_text("They do not hold on a variant");
    toolkit.no_uniqueness = !uses_uniqueness;
    search.field(ui);
    let mut order = toolkit.ordered();
    let listed = Vec::from_iter(order.iter().copied().filter(|it| it.fits(position)));
    let mut swap = None;
    let height = (ui.ctx().content_rect().height() - 320.0).max(100.0);
    let area = egui::ScrollArea::vertical().auto_shrink(false).max_height(height);
    area.min_scrolled_height(height).show(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 2.0;
        if !listed.iter().any(|technique| search.finds(technique)) {
            nothing_found(ui);
        }
        for (index, technique) in listed.iter().enumerate().filter(|(_, it)| search.finds(it)) {
            let row = egui::UiBuilder::new().scope_id(egui::Id::unique(("order", technique.id)));
            ui.scope_builder(row, |ui| {
                ui.horizontal(|ui| {
                    let mut on = !toolkit.switched_off.contains(technique.id);
                    let name = wording.render(&Text::of(&technique));
                    let checkbox = checkbox(ui, &mut on, &name)
                        .on_hover_text(wording.render(&technique.lesson.idea()));
                    if checkbox.changed() && on {
                        toolkit.switched_off.remove(technique.id);
                    } else if checkbox.changed() {
                        toolkit.switched_off.insert(technique.id.into());
                    }
                    ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                        ui.add_space(14.0);
                        for (icon, when, other) in [
                            (Icon::Down, "later", index + 1),
                            (Icon::Up, "earlier", index.wrapping_sub(1)),
                        ] {
                            let label = format!("Try {name} {when}");
                            let button = Button::new(&label).icon(icon).icon_only();
                            // A narrowed list would not show the technique moving.
                            let can_move = other < listed.len() && search.is_empty();
                            if ui.add_enabled(can_move, button).clicked() {
                                swap = Some([index, other]);
                            }
                        }
                        if position.is_classic() {
                            ui.label(
                                RichText::new(technique.difficulty.to_string())
                                    .size(SMALL)
                                    .color(difficulty_colour(ui, technique.difficulty)),
                            );
                        }
                        ui.label(quiet(technique.family.name()));
                    });
                })
            });
        }
    });
    if let Some(rows) = swap
        && let [Some(one), Some(other)] =
            rows.map(|row| order.iter().position(|&it| it == listed[row]))
    {
        order.swap(one, other);
        toolkit.order = order.iter().map(|technique| technique.id.into()).collect();
    }
}
