//! Small controls that several views share.

mod list;
mod metronome;
mod outlet;
mod overlay;
mod plot;

pub use list::{ListRow, ROW_HEIGHT, long_list, one_line};
pub use metronome::Metronome;
pub use outlet::Outlet;
pub use overlay::{Toast, button_row, modal};
pub use plot::still_plot;

use std::time::Duration;

use egui::{Button, Rect, Response, RichText, Role, Stroke, StrokeKind, Ui, WidgetInfo, vec2};

use super::theme::{bold, tones};
use crate::explain::words;
use crate::proof::Step;

pub fn title(text: impl Into<String>) -> RichText {
    RichText::new(text).font(bold(15.0))
}

pub fn hint(text: impl Into<String>) -> RichText {
    RichText::new(text).size(13.0).weak()
}

/// What a step places or removes, as lists and buttons show it: `r4c23≠4`.
pub fn brief_result(step: &Step) -> String {
    words::result(step).replace("<>", "≠")
}

/// The button that carries the user forward.
pub fn primary(ui: &mut Ui, label: &str, enabled: bool) -> Response {
    let tones = tones(ui);
    let text = RichText::new(label).font(bold(13.5)).color(tones.on_accent);
    let response = ui.add_enabled(enabled, Button::new(text).fill(tones.accent));
    focus_ring(ui, &response, response.rect.expand(2.0));
    response
}

pub fn focus_ring(ui: &Ui, response: &Response, rect: Rect) {
    if response.has_focus() {
        ui.painter().rect_stroke(rect, 7.0, Stroke::new(1.5, tones(ui).accent), StrokeKind::Inside);
    }
}

/// One of a few choices, side by side.
pub fn choice<T: PartialEq>(
    ui: &mut Ui,
    current: &mut T,
    options: impl IntoIterator<Item = (T, impl Into<egui::WidgetText>)>,
) -> bool {
    let mut changed = false;
    for (value, label) in options {
        changed |= ui.selectable_value(current, value, label.into()).changed();
    }
    changed
}

/// A progress bar with a Stop button. Gives whether that was pressed.
pub fn progress(ui: &mut Ui, label: &str, share: Option<f32>) -> bool {
    ui.ctx().request_repaint_after(Duration::from_millis(200));
    let row = egui::Sides::new().shrink_left().truncate().show(
        ui,
        |ui| drop(ui.label(hint(label))),
        |ui| ui.button("Stop").clicked(),
    );
    if let Some(share) = share {
        ui.add(egui::ProgressBar::new(share).desired_height(4.0).fill(tones(ui).accent))
            .accessible_name(label);
    }
    row.1
}

#[derive(Clone, Copy)]
pub enum Icon {
    First,
    Back,
    Play,
    Pause,
    Forward,
    Last,
    Up,
    Down,
}

/// A square button with a drawn icon, since fonts cannot be relied on for these.
pub fn icon_button(ui: &mut Ui, icon: Icon, label: &str, enabled: bool) -> Response {
    let response = ui.add_enabled(enabled, Button::new("").min_size(vec2(28.0, 26.0)));
    response.widget_info(|| WidgetInfo::labeled(Role::Button, enabled, label));
    let ink = tones(ui).text.gamma_multiply(if enabled { 1.0 } else { 0.3 });
    let points = |points: &[(f32, f32)]| {
        points.iter().map(|&(x, y)| response.rect.center() + vec2(x, y)).collect::<Vec<_>>()
    };
    let line = |path: &[(f32, f32)]| egui::Shape::line(points(path), Stroke::new(1.7, ink));
    let bar = |x: f32| egui::Shape::line(points(&[(x, -5.5), (x, 5.5)]), Stroke::new(3.0, ink));
    ui.painter().extend(match icon {
        Icon::First => {
            vec![line(&[(4.0, -5.0), (-1.0, 0.0), (4.0, 5.0)]), line(&[(-4.0, -5.0), (-4.0, 5.0)])]
        }
        Icon::Back => vec![line(&[(2.0, -5.0), (-3.0, 0.0), (2.0, 5.0)])],
        Icon::Play => vec![egui::Shape::convex_polygon(
            points(&[(-4.0, -6.0), (6.0, 0.0), (-4.0, 6.0)]),
            ink,
            Stroke::NONE,
        )],
        Icon::Pause => vec![bar(-3.0), bar(3.0)],
        Icon::Forward => vec![line(&[(-2.0, -5.0), (3.0, 0.0), (-2.0, 5.0)])],
        Icon::Last => {
            vec![line(&[(-4.0, -5.0), (1.0, 0.0), (-4.0, 5.0)]), line(&[(4.0, -5.0), (4.0, 5.0)])]
        }
        Icon::Up => vec![line(&[(-4.5, 2.0), (0.0, -2.5), (4.5, 2.0)])],
        Icon::Down => vec![line(&[(-4.5, -2.0), (0.0, 2.5), (4.5, -2.0)])],
    });
    response.on_hover_text(label)
}
