//! The controls that narrow and order a file's puzzles.

use egui::containers::menu::{MenuButton, MenuConfig};
use egui::{ComboBox, DragValue, PopupCloseBehavior, Ui, vec2};
use engine::solve::Level;
use engine::techniques::{Difficulty, catalogue};

use crate::app::document::{Collection, HIGHEST, Order, Query, level_spanning, span_of};
use crate::app::views::context::View;
use crate::app::views::technique_search::TechniquePicker;
use crate::app::widgets::theme::CONTROL_HEIGHT;
use crate::app::widgets::{choice, drop_down, quiet, text_field};

const MENU_WIDTH: f32 = 140.0;

pub fn show(ui: &mut Ui, query: &mut Query, collection: &Collection, view: &View) {
    let width = (ui.available_width() - MENU_WIDTH - ui.spacing().item_spacing.x).max(60.0);
    ui.horizontal(|ui| {
        let field = text_field(&mut query.text, "Title, number or digits");
        ui.add_sized([width, CONTROL_HEIGHT], field).accessible_name("Search the puzzles");
        order(ui, &mut query.order);
    });
    ui.horizontal(|ui| {
        ui.allocate_ui(vec2(width, CONTROL_HEIGHT), |ui| {
            technique(ui, width, query, collection, view)
        });
        ratings(ui, query, collection);
    });
}

fn order(ui: &mut Ui, order: &mut Order) {
    const ORDERS: [(Order, &str); 6] = [
        (Order::AsInFile, "File order"),
        (Order::EasiestFirst, "Easiest first"),
        (Order::HardestFirst, "Hardest first"),
        (Order::QuickestFirst, "Least effort first"),
        (Order::LongestFirst, "Most effort first"),
        (Order::ByTechnique, "By technique"),
    ];
    let name = ORDERS.iter().find(|it| it.0 == *order).map_or("", |it| it.1);
    let list = ComboBox::from_id_salt("order").selected_text(name).width(MENU_WIDTH);
    drop_down(ui, list, |ui| choice(ui, order, ORDERS)).accessible_name("Order");
}

fn technique(ui: &mut Ui, width: f32, query: &mut Query, collection: &Collection, view: &View) {
    let wording = view.settings.wording();
    let picker = TechniquePicker { name: "Technique needed", any: "Any technique", width, wording };
    picker.show(
        ui,
        &mut query.technique,
        catalogue().iter().copied().filter(|it| collection.may_need(it)),
        |_| None,
    );
}

fn ratings(ui: &mut Ui, query: &mut Query, collection: &Collection) {
    const ANY: &str = "Any rating";
    let range = query.ratings.as_ref();
    let label = match range {
        None => ANY.into(),
        Some(range)
            if let Some(level) = level_spanning(range)
                && collection.has_variants() =>
        {
            level.name().into()
        }
        Some(range) => format!("ER {} to {}", range.start(), range.end()),
    };
    let button = egui::Button::new(label).min_size(vec2(MENU_WIDTH, 0.0));
    let config = MenuConfig::new().close_behavior(PopupCloseBehavior::CloseOnClickOutside);
    MenuButton::from_button(button).config(config).ui(ui, |ui| {
        let levels = Level::ALL.map(|level| (Some(span_of(level)), level.name()));
        if choice(ui, &mut query.ratings, [(None, ANY)].into_iter().chain(levels)) {
            ui.close();
        }
        ui.separator();
        if collection.has_variants() {
            ui.label(quiet("A variant has a level, and no ER rating."));
        }
        let range = query.ratings.clone().unwrap_or(Level::Easy.lowest()..=HIGHEST);
        let mut ends = [range.start().value(), range.end().value()];
        ui.horizontal(|ui| {
            let mut changed = false;
            for (label, end) in ["From", "to"].into_iter().zip(&mut ends) {
                let field = DragValue::new(end).range(1.0..=HIGHEST.value()).speed(0.02);
                let label = ui.label(label);
                changed |= ui.add(field.fixed_decimals(1)).labelled_by(label.id).changed();
            }
            if changed {
                let [low, high] = ends.map(|end| Difficulty((end * 10.0).round() as u8));
                query.ratings = Some(low..=high);
            }
        });
    });
}
