//! What is drawn over the window: dialogs and passing messages.

use std::time::Duration;

use egui::{Align2, Context, Frame, Id, RichText, Ui, vec2};

use super::long_text::{LONGEST_LINE, excerpt};
use super::theme;

/// A dialog over the dimmed window. Gives whether Escape or a click outside asked to close it.
pub fn modal(ctx: &Context, heading: &str, width: f32, body: impl FnOnce(&mut Ui)) -> bool {
    // The body is boxed, so that egui's dialog is compiled once.
    modal_of(ctx, heading, width, Box::new(body))
}

fn modal_of(ctx: &Context, heading: &str, width: f32, body: Box<dyn FnOnce(&mut Ui) + '_>) -> bool {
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

/// A passing message near the bottom right corner, where it hides neither the header nor the board.
#[derive(Default)]
pub struct Toast {
    text: String,
    /// Unset until it is first drawn.
    shown_at: Option<f64>,
    /// Whether the user has gone on working, and it has made way.
    is_hidden: bool,
}

impl Toast {
    pub fn say(&mut self, text: impl Into<String>) {
        *self = Self { text: excerpt(&text.into(), LONGEST_LINE).into(), ..Self::default() };
    }

    /// Whether this was said moments ago, so that the user now means it. If not, it says so.
    pub fn has_warned(&mut self, ctx: &Context, warning: &str) -> bool {
        let has_warned = self.text == warning && self.time_left(ctx) > 0.0;
        self.say(if has_warned { "" } else { warning });
        has_warned
    }

    /// In seconds. A longer message takes longer to read.
    fn time_left(&self, ctx: &Context) -> f64 {
        2.5 + self.text.len() as f64 / 20.0 - self.age(ctx)
    }

    fn age(&self, ctx: &Context) -> f64 {
        self.shown_at.map_or(0.0, |shown_at| ctx.input(|input| input.time) - shown_at)
    }

    pub fn show(&mut self, ctx: &Context) {
        /// It clears the bar that some screens have along the bottom.
        const OFFSET: egui::Vec2 = vec2(-20.0, -58.0);
        const WIDTH: f32 = 300.0;
        /// The seconds for which it stays, whatever the user does.
        const SHORTEST: f64 = 1.0;
        self.shown_at.get_or_insert(ctx.input(|input| input.time));
        let goes_on = ctx.input(|input| input.pointer.any_pressed() || !input.keys_down.is_empty());
        self.is_hidden |= goes_on && self.age(ctx) > SHORTEST;
        let left = self.time_left(ctx);
        if self.text.is_empty() || left <= 0.0 || self.is_hidden {
            return;
        }
        ctx.request_repaint_after(Duration::from_secs_f64(left));
        let area = egui::Area::new(Id::unique(("toast", &self.text)))
            .interactable(false)
            .order(egui::Order::Tooltip);
        area.anchor(Align2::RIGHT_BOTTOM, OFFSET).show(ctx, |ui| {
            let tones = theme::tones(ui);
            let frame =
                Frame::new().fill(tones.text).corner_radius(8).inner_margin(vec2(12.0, 6.0));
            frame.show(ui, |ui| {
                ui.set_max_width(WIDTH);
                ui.label(RichText::new(&self.text).size(theme::CONTROL).color(tones.panel));
            });
        });
    }
}
