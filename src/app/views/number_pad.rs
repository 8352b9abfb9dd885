//! The digits on the screen, each with how many of it are still to be placed.

use egui::{Align2, Rect, Response, Role, Sense, Ui, Vec2, WidgetInfo, vec2};
use engine::board::{Digit, DigitSet, Position};
use engine::explain::layout::Palette;
use engine::explain::{self, words};

use super::command::{BoardInput, Held};
use super::context::View;
use super::palette::role_colour;
use crate::app::widgets::theme::{RADIUS, SMALL, bold, regular, tones};
use crate::app::widgets::{Button, Icon, focus_ring};

const GAP: f32 = 6.0;

/// What the keys stand for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum PadFace {
    Digits,
    CornerNotes,
    CentreNotes,
    /// The first keys are the colours, and the rest are not there.
    Colours,
}

impl PadFace {
    pub fn writes_notes(self) -> bool {
        matches!(self, Self::CornerNotes | Self::CentreNotes)
    }
}

pub struct NumberPad<'a> {
    pub position: &'a Position,
    pub face: PadFace,
    /// The key that stays down in digit-first entry.
    pub held: Option<Digit>,
    pub height: f32,
}

impl NumberPad<'_> {
    pub fn show(&self, ui: &mut Ui, view: &mut View) {
        let (area, _) =
            ui.allocate_exact_size(vec2(ui.available_width(), self.height), Sense::hover());
        let side = self.position.rules().size().side();
        let count = if self.face == PadFace::Colours { usize::from(Palette::SETS) } else { side };
        let rows = count.isqrt();
        let columns = count / rows;
        let pitch = (area.size() + Vec2::splat(GAP)) / vec2(columns as f32, rows as f32);
        for (index, digit) in Digit::all().take(count).enumerate() {
            let corner =
                area.min + pitch * vec2((index % columns) as f32, (index / columns) as f32);
            let rect = Rect::from_min_size(corner, pitch - Vec2::splat(GAP));
            let response = ui.interact(rect, egui::Id::unique(("pad", digit)), Sense::click());
            match self.face {
                PadFace::Colours => self.colour_key(ui, &response, digit),
                _ => self.digit_key(ui, &response, digit),
            }
            focus_ring(ui, &response, rect.expand(1.0));
            view.on_click(response, BoardInput::Pad(digit));
        }
    }

    fn digit_key(&self, ui: &Ui, response: &Response, digit: Digit) {
        let tones = tones(ui);
        let rect = response.rect;
        let painter = ui.painter();
        let left =
            self.position.rules().size().side().saturating_sub(self.position.holders(digit).len());
        let is_held = self.held == Some(digit);
        response.widget_info(|| {
            WidgetInfo::selected(Role::Button, true, is_held, format!("Digit {digit}, {left} left"))
        });
        let fill = if is_held {
            tones.accent
        } else if response.hovered() {
            tones.hover
        } else if left == 0 {
            tones.backdrop
        } else {
            tones.control
        };
        let ink = if is_held {
            tones.on_accent
        } else if left == 0 && !response.hovered() {
            tones.weak
        } else {
            tones.text
        };
        let quiet_ink = if is_held { tones.on_accent } else { tones.weak };
        painter.rect_filled(rect, RADIUS + 2.0, fill);
        let large = (rect.height() * 0.5).round().min(34.0);
        // A key shows its digit as the board will.
        let (at, size) = match self.face {
            PadFace::CornerNotes => (rect.min + Vec2::splat(large * 0.5 + 3.0), large * 0.68),
            PadFace::CentreNotes => (rect.center(), large * 0.68),
            _ => (rect.center(), large),
        };
        painter.text(at, Align2::CENTER_CENTER, digit, bold(size.round()), ink);
        let corner = rect.right_bottom() - vec2(7.0, 4.0);
        match left {
            0 => Icon::Tick.paint(painter, corner - vec2(6.0, 8.0), 12.0, quiet_ink),
            _ => {
                let text = format!("{left} left");
                painter.text(corner, Align2::RIGHT_BOTTOM, text, regular(SMALL - 1.5), quiet_ink);
            }
        }
    }

    fn colour_key(&self, ui: &Ui, response: &Response, digit: Digit) {
        let number = digit.index() as u8;
        let rect = response.rect;
        let is_held = self.held == Some(digit);
        let letter = words::letter(number);
        let colour = role_colour(ui, explain::Role::Set(number));
        response.widget_info(|| {
            WidgetInfo::selected(Role::Button, true, is_held, format!("Colour {letter}"))
        });
        let strength = if is_held {
            1.0
        } else if response.hovered() {
            0.5
        } else {
            0.35
        };
        let ink = if is_held { tones(ui).panel } else { tones(ui).text };
        ui.painter().rect_filled(rect, RADIUS + 2.0, colour.gamma_multiply(strength));
        ui.painter().text(rect.center(), Align2::CENTER_CENTER, letter, bold(22.0), ink);
    }
}

/// A switch for each digit that highlights it, as Alt with the digit does.
pub fn highlight_keys(ui: &mut Ui, highlighted: DigitSet, size: Vec2, view: &mut View) {
    ui.spacing_mut().button_padding.x = 4.0;
    for digit in view.position.rules().digits() {
        let label = digit.to_string();
        let name = format!("Highlight {digit}");
        let key = Button::new(&label).flat().selected(highlighted.contains(digit)).min_size(size);
        let response = ui.add(key).accessible_name(&name).on_hover_text(name);
        view.on_click(response, BoardInput::Digit(digit, Held::Alt));
    }
}
