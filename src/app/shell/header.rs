//! The bar at the top: the menus, the switch between screens, and the puzzle's name and rating.

use egui::{Align, Frame, Label, Layout, Margin, Panel, Rect, RichText, Ui, UiBuilder, vec2};
use engine::solve::Appraisal;

use super::files::Files;
use super::menus::menu_bar;
use crate::app::document::Collection;
use crate::app::screens::Screen;
use crate::app::views::{Action, Command, ScreenName, Tab, View, rating};
use crate::app::widgets::theme::{CONTROL, RADIUS, bold, tones};
use crate::app::widgets::{Button, one_line, quiet};

const SEGMENT: egui::Vec2 = vec2(100.0, 30.0);

#[derive(Default)]
pub struct Header {
    /// Whether the menus are to take the keyboard focus when they are next drawn.
    focuses_menus: bool,
}

impl Header {
    pub fn focus_menus(&mut self) {
        self.focuses_menus = true;
    }

    /// `fault` is what keeps games and settings from being saved, for as long as anything does.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        screen: &Screen,
        files: &mut Files,
        fault: Option<String>,
        view: &mut View,
    ) {
        if screen.name() == ScreenName::Present {
            return;
        }
        let frame = Frame::new().fill(tones(ui).panel).inner_margin(Margin::symmetric(8, 0));
        Panel::top("header").frame(frame).exact_size(44.0).resizable(false).show(ui, |ui| {
            let bar = ui.max_rect();
            let middle = Rect::from_center_size(bar.center(), SEGMENT * vec2(3.0, 1.0));
            let part = |ui: &mut Ui, from: f32, to: f32, layout| {
                let rect = Rect::from_x_y_ranges(from..=to.max(from), middle.y_range());
                ui.new_child(UiBuilder::new().max_rect(rect).layout(layout))
            };
            let left =
                &mut part(ui, bar.left(), middle.left(), Layout::left_to_right(Align::Center));
            let is_start = screen.name() == ScreenName::Start;
            view.action(left, Action::ShowStart, |it| it.label("Start").flat().selected(is_start));
            menu_bar(left, std::mem::take(&mut self.focuses_menus), view);
            ui.painter().rect_filled(middle, RADIUS, tones(ui).control);
            let centre =
                &mut part(ui, middle.left(), middle.right(), Layout::left_to_right(Align::Center));
            switch(centre, screen.name(), view);
            let right = &mut part(
                ui,
                middle.right() + 12.0,
                bar.right() - 4.0,
                Layout::right_to_left(Align::Center),
            );
            status(right, screen, files, view);
        });
        if let Some(fault) = fault {
            let frame = Frame::new()
                .fill(tones(ui).bad.lerp_to_gamma(tones(ui).panel, 0.85))
                .inner_margin(Margin::symmetric(12, 5));
            Panel::top("fault").frame(frame).resizable(false).show(ui, |ui| ui.label(fault));
        }
    }
}

fn switch(ui: &mut Ui, current: ScreenName, view: &mut View) {
    // A review is a part of Play.
    let current = if current == ScreenName::Review { ScreenName::Play } else { current };
    ui.spacing_mut().item_spacing.x = 0.0;
    for (name, action) in [
        (ScreenName::Play, Action::ShowPlay),
        (ScreenName::Explore, Action::ShowExplore),
        (ScreenName::Learn, Action::ShowLearn),
    ] {
        view.action(ui, action, |it| it.flat().selected(current == name).min_size(SEGMENT));
    }
}

fn status(ui: &mut Ui, screen: &Screen, files: &mut Files, view: &mut View) {
    if let Some(label) = files.slow_opening(ui.ctx()) {
        if ui.add(Button::new("Stop")).clicked() {
            files.stop_opening();
        }
        ui.add(Label::new(quiet(label)).truncate());
        return;
    }
    if let Some(index) = screen.previewed_record()
        && let Some((collection, _)) = &view.document.collection
    {
        return previewed(ui, collection, index);
    }
    let rated = view.document.rating().flatten();
    let (rating, effort) = match rated {
        Some(rated) if !view.is_technical => (rated.word().into(), None),
        _ => (rating::headline(view.document), rated.and_then(|rated| rated.effort)),
    };
    let font = bold(CONTROL);
    let ink = tones(ui).text;
    let room = ui.available_width() - 2.0 * ui.spacing().button_padding.x;
    let longer = effort.map(|effort| format!("{rating}, {}", effort.words()));
    let rating =
        longer.filter(|it| !one_line(ui, it, font.clone(), ink, room).elided).unwrap_or(rating);
    let about = if view.document.start().is_classic() {
        "ER is the difficulty of the hardest step, on Sudoku Explainer's scale. The last \
                 words tell how much looking the whole puzzle takes."
    } else {
        rating::LEVEL_OF_A_VARIANT
    };
    match screen.name() {
        ScreenName::Explore => {
            let button = ui
                .add(Button::new(&rating).flat())
                .on_hover_text(format!("{about} Click for more."));
            view.on_click(button, Command::ShowTab(Tab::Rating));
        }
        ScreenName::Play | ScreenName::Review => {
            let label = ui.add(Label::new(RichText::new(rating).font(font)).truncate());
            if view.is_technical {
                label.on_hover_text(about);
            }
        }
        _ => return,
    }
    if ui.available_width() > 110.0 {
        ui.add(Label::new(quiet(view.document.name())).truncate());
    }
}

/// The puzzle that the board shows while its row is pointed at, in place of the one that is open.
fn previewed(ui: &mut Ui, collection: &Collection, index: usize) {
    if let Some(Appraisal::Rated(rating, _)) = collection.appraisal(index) {
        ui.add_space(ui.spacing().button_padding.x);
        ui.label(RichText::new(rating.to_string()).font(bold(CONTROL)));
    }
    ui.add(Label::new(quiet(format!("Preview: {}", collection.name_of(index)))).truncate());
}
