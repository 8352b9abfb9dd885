//! The one button, in its few forms.

use egui::{
    Color32, Rect, Response, Role, Sense, Stroke, StrokeKind, Ui, Vec2, Widget, WidgetInfo, vec2,
};

use super::focus::reveal_on_focus;
use super::icons::Icon;
use super::text::one_line;
use super::theme::{CONTROL, CONTROL_HEIGHT, ICON, RADIUS, SMALL, bold, regular, tones};

#[derive(Clone, Copy, PartialEq)]
enum Emphasis {
    /// No fill until it is pointed at.
    Flat,
    Plain,
    /// The button that carries the user forward. A screen has one.
    Primary,
}

#[derive(Clone, Copy, PartialEq)]
enum LabelPlace {
    Beside,
    Below,
    Tooltip,
}

pub struct Button<'a> {
    label: &'a str,
    icon: Option<Icon>,
    emphasis: Emphasis,
    label_place: LabelPlace,
    selected: Option<bool>,
    min_size: Vec2,
}

impl<'a> Button<'a> {
    pub fn new(label: &'a str) -> Self {
        Self {
            label,
            icon: None,
            emphasis: Emphasis::Plain,
            label_place: LabelPlace::Beside,
            selected: None,
            min_size: Vec2::splat(CONTROL_HEIGHT),
        }
    }

    pub fn icon(self, icon: impl Into<Option<Icon>>) -> Self {
        Self { icon: icon.into(), ..self }
    }

    pub fn label(self, label: &'a str) -> Self {
        Self { label, ..self }
    }

    pub fn primary(self) -> Self {
        self.primary_if(true)
    }

    pub fn primary_if(self, is_primary: bool) -> Self {
        if is_primary { Self { emphasis: Emphasis::Primary, ..self } } else { self }
    }

    pub fn flat(self) -> Self {
        Self { emphasis: Emphasis::Flat, ..self }
    }

    /// Puts a small label under the icon, in exactly this size.
    pub fn tile(self, size: Vec2) -> Self {
        Self { label_place: LabelPlace::Below, min_size: size, ..self }
    }

    /// This is for the few icons that everyone knows. The label becomes the tooltip.
    pub fn icon_only(self) -> Self {
        Self { label_place: LabelPlace::Tooltip, ..self }
    }

    /// Makes it a switch.
    pub fn selected(self, selected: bool) -> Self {
        Self { selected: Some(selected), ..self }
    }

    pub fn min_size(self, min_size: Vec2) -> Self {
        Self { min_size, ..self }
    }

    fn fill_and_ink(&self, ui: &Ui, hovered: bool) -> (Color32, Color32) {
        let tones = tones(ui);
        match self.emphasis {
            Emphasis::Primary if hovered => {
                (tones.accent.lerp_to_gamma(tones.text, 0.15), tones.on_accent)
            }
            Emphasis::Primary => (tones.accent, tones.on_accent),
            _ if self.selected == Some(true) => (tones.accent_wash, tones.accent),
            // With neither a fill nor an icon, only its colour shows that it can be clicked.
            Emphasis::Flat if self.icon.is_none() && self.selected.is_none() => {
                (if hovered { tones.hover } else { Color32::TRANSPARENT }, tones.accent)
            }
            _ if hovered => (tones.hover, tones.text),
            Emphasis::Plain => (tones.control, tones.text),
            Emphasis::Flat => (Color32::TRANSPARENT, tones.text),
        }
    }
}

impl Widget for Button<'_> {
    fn ui(self, ui: &mut Ui) -> Response {
        const GAP: f32 = 6.0;
        let is_strong = self.emphasis == Emphasis::Primary || self.selected == Some(true);
        let size = if self.label_place == LabelPlace::Below { SMALL - 0.5 } else { CONTROL };
        let lead = if self.icon.is_some() { ICON + GAP } else { 0.0 };
        let margins = 2.0 * ui.spacing().button_padding.x;
        // A wrapping row makes room by itself.
        let room = if ui.layout().main_wrap { ui.max_rect().width() } else { ui.available_width() };
        let text = |font| {
            let room = match self.label_place {
                LabelPlace::Below => self.min_size.x - 2.0,
                _ => (room.max(self.min_size.x) - lead - margins).max(40.0),
            };
            one_line(ui, self.label, font, Color32::PLACEHOLDER, room)
        };
        let label = text(if is_strong { bold(size) } else { regular(size) });
        // A switch is as wide as its bold label, so that it does not grow when it is chosen.
        let widest = if self.selected.is_some() { text(bold(size)) } else { label.clone() };
        let wanted = match self.label_place {
            LabelPlace::Beside => vec2(lead + widest.size().x + margins, 0.0),
            _ => Vec2::ZERO,
        };
        let (rect, response) = ui.allocate_at_least(wanted.max(self.min_size), Sense::click());
        response.widget_info(|| match self.selected {
            Some(on) => WidgetInfo::selected(Role::Button, ui.is_enabled(), on, self.label),
            None => WidgetInfo::labeled(Role::Button, ui.is_enabled(), self.label),
        });
        reveal_on_focus(&response);
        let (fill, ink) = self.fill_and_ink(ui, response.hovered());
        let centre = rect.center();
        ui.painter().rect_filled(rect, RADIUS, fill);
        let left = centre - vec2(lead + label.size().x, 0.0) / 2.0;
        let (icon_at, label_at) = match self.label_place {
            LabelPlace::Beside => {
                (left + vec2(ICON / 2.0, 0.0), Some(left + vec2(lead, -label.size().y / 2.0)))
            }
            LabelPlace::Below => {
                (centre - vec2(0.0, 7.5), Some(centre + vec2(-label.size().x / 2.0, 3.0)))
            }
            LabelPlace::Tooltip => (centre, None),
        };
        if let Some(icon) = self.icon {
            icon.paint(ui.painter(), icon_at, ICON, ink);
        }
        let is_hidden = label_at.is_none() || label.elided;
        if let Some(at) = label_at {
            ui.painter().galley(at, label, ink);
        }
        let ring = if self.emphasis == Emphasis::Primary { rect.expand(3.0) } else { rect };
        focus_ring(ui, &response, ring);
        let response = response.on_hover_cursor(egui::CursorIcon::PointingHand);
        if is_hidden { response.on_hover_text(self.label) } else { response }
    }
}

pub fn focus_ring(ui: &Ui, response: &Response, rect: Rect) {
    if response.has_focus() {
        let stroke = Stroke::new(1.5, tones(ui).accent);
        ui.painter().rect_stroke(rect, RADIUS + 1.0, stroke, StrokeKind::Inside);
    }
}

/// One of a few choices, as the rows of a menu. Gives whether it changed.
pub fn choice<T: PartialEq>(
    ui: &mut Ui,
    current: &mut T,
    options: impl IntoIterator<Item = (T, impl Into<egui::WidgetText>)>,
) -> bool {
    let mut changed = false;
    for (value, label) in options {
        let row = ui.selectable_value(current, value, label.into());
        reveal_on_focus(&row);
        changed |= row.changed();
    }
    changed
}

/// One of a few choices, side by side on one track. Gives the one that was clicked.
pub fn segments<T: PartialEq + Copy>(ui: &mut Ui, current: T, options: &[(T, &str)]) -> Option<T> {
    let track = egui::Frame::new().fill(tones(ui).control).corner_radius(RADIUS);
    let shown = track.show(ui, |ui| {
        ui.spacing_mut().item_spacing.x = 0.0;
        let row = ui.horizontal(|ui| {
            let mut clicked = None;
            for &(value, label) in options {
                if ui.add(Button::new(label).flat().selected(value == current)).clicked() {
                    clicked = Some(value);
                }
            }
            clicked
        });
        row.inner
    });
    shown.inner
}
