//! What is drawn over the window: dialogs and passing messages.

use std::time::Duration;

use egui::{Align2, Context, Frame, Id, Rect, RichText, Ui, vec2};

use crate::app::theme::{self, BODY};

/// A dialog over the dimmed window. Gives whether Escape or a click outside asked to close it.
pub fn modal(ctx: &Context, heading: &str, width: f32, body: impl FnOnce(&mut Ui)) -> bool {
    let frame = Frame::window(&ctx.global_style());
    let shown = egui::Modal::new(Id::unique(heading)).frame(frame).show(ctx, |ui| {
        ui.set_width(width.min(ctx.content_rect().width() - 60.0));
        ui.heading(heading);
        ui.add_space(6.0);
        body(ui);
    });
    shown.should_close()
}

/// A dialog's buttons, from the right.
pub fn button_row(ui: &mut Ui, buttons: impl FnOnce(&mut Ui)) {
    ui.add_space(10.0);
    ui.horizontal(|ui| ui.with_layout(egui::Layout::right_to_left(egui::Align::Center), buttons));
}

/// A passing message at the foot of the board.
#[derive(Default)]
pub struct Toast {
    text: String,
    /// Unset until it is first drawn.
    until: Option<f64>,
}

impl Toast {
    pub fn say(&mut self, text: impl Into<String>) {
        *self = Self { text: text.into(), until: None };
    }

    pub fn show(&mut self, ui: &Ui, above: Rect) {
        let now = ui.input(|input| input.time);
        let left = *self.until.get_or_insert(now + 2.5 + self.text.len() as f64 / 20.0) - now;
        if self.text.is_empty() || left <= 0.0 {
            return;
        }
        ui.ctx().request_repaint_after(Duration::from_secs_f64(left));
        let tones = theme::tones(ui);
        let area = egui::Area::new(Id::unique(("toast", &self.text)))
            .interactable(false)
            .order(egui::Order::Tooltip);
        area.pivot(Align2::CENTER_BOTTOM).fixed_pos(above.center_bottom() - vec2(0.0, 10.0)).show(
            ui.ctx(),
            |ui| {
                Frame::new().fill(tones.text).corner_radius(8).inner_margin(vec2(14.0, 8.0)).show(
                    ui,
                    |ui| {
                        ui.set_max_width(above.width() - 60.0);
                        ui.label(RichText::new(&self.text).size(BODY).color(tones.panel));
                    },
                );
            },
        );
    }
}
