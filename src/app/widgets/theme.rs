//! The typeface, colours and spacing of the window around the board.

use std::sync::Arc;

use egui::{
    Color32, Context, CornerRadius, FontData, FontFamily, FontId, Margin, Shadow, Stroke, Style,
    TextStyle, Ui, vec2,
};

pub const HEADING: f32 = 19.0;
pub const TITLE: f32 = 15.0;
pub const BODY: f32 = 14.0;
pub const CONTROL: f32 = 13.5;
pub const SMALL: f32 = 12.0;

pub const CONTROL_HEIGHT: f32 = 28.0;
pub const ICON: f32 = 16.0;
pub const RADIUS: f32 = 6.0;
pub const PADDING: f32 = 12.0;

pub struct Tones {
    /// Behind the board and the cards.
    pub backdrop: Color32,
    pub panel: Color32,
    pub line: Color32,
    pub control: Color32,
    pub hover: Color32,
    pub text: Color32,
    pub weak: Color32,
    pub accent: Color32,
    pub accent_wash: Color32,
    pub on_accent: Color32,
    pub good: Color32,
    pub bad: Color32,
}

const fn hex(rgb: u32) -> Color32 {
    let [_, red, green, blue] = rgb.to_be_bytes();
    Color32::from_rgb(red, green, blue)
}

static LIGHT: Tones = Tones {
    backdrop: hex(0xf1f3f7),
    panel: hex(0xffffff),
    line: hex(0xdfe3ea),
    control: hex(0xeef0f5),
    hover: hex(0xe3e6ee),
    text: hex(0x1d232f),
    weak: hex(0x646d7e),
    accent: hex(0x5240c8),
    accent_wash: hex(0xe4e0fb),
    on_accent: hex(0xffffff),
    good: hex(0x00875f),
    bad: hex(0xcc3311),
};

static DARK: Tones = Tones {
    backdrop: hex(0x12151b),
    panel: hex(0x1b1f28),
    line: hex(0x2e3441),
    control: hex(0x2a303c),
    hover: hex(0x363d4c),
    text: hex(0xe6e9f0),
    weak: hex(0x98a1b3),
    accent: hex(0xb0a4ff),
    accent_wash: hex(0x342f5c),
    on_accent: hex(0x17132e),
    good: hex(0x35d0a0),
    bad: hex(0xff7a5c),
};

pub fn tones(ui: &Ui) -> &'static Tones {
    if ui.visuals().dark_mode { &DARK } else { &LIGHT }
}

pub fn regular(size: f32) -> FontId {
    FontId::proportional(size)
}

pub fn bold(size: f32) -> FontId {
    FontId::new(size, FontFamily::Name("bold".into()))
}

pub fn install(ctx: &Context, regular_font: &'static [u8], bold_font: &'static [u8]) {
    let mut fonts = egui::FontDefinitions::default();
    let fallbacks = fonts.families.get(&FontFamily::Proportional).cloned().unwrap_or_default();
    for (name, bytes, family) in [
        ("Inter", regular_font, FontFamily::Proportional),
        ("Inter SemiBold", bold_font, bold(BODY).family),
    ] {
        fonts.font_data.insert(name.into(), Arc::new(FontData::from_static(bytes)));
        fonts.families.insert(family, [vec![name.into()], fallbacks.clone()].concat());
    }
    ctx.set_fonts(fonts);
    ctx.options_mut(|options| options.fallback_theme = egui::Theme::Light);
    ctx.style_mut_of(egui::Theme::Light, |style| dress(style, &LIGHT));
    ctx.style_mut_of(egui::Theme::Dark, |style| dress(style, &DARK));
}

fn dress(style: &mut Style, tones: &Tones) {
    style.text_styles.extend([
        (TextStyle::Body, regular(BODY)),
        (TextStyle::Button, regular(CONTROL)),
        (TextStyle::Small, regular(SMALL)),
        (TextStyle::Heading, bold(17.0)),
    ]);
    style.interaction.selectable_labels = false;
    style.interaction.tooltip_delay = 0.35;
    let spacing = &mut style.spacing;
    spacing.item_spacing = vec2(6.0, 6.0);
    spacing.button_padding = vec2(10.0, 4.0);
    spacing.window_margin = Margin::same(18);
    spacing.menu_margin = Margin::same(6);
    spacing.interact_size.y = CONTROL_HEIGHT;
    spacing.icon_width = ICON;
    spacing.combo_height = 340.0;
    spacing.scroll.dormant_handle_opacity = 0.35;

    let visuals = &mut style.visuals;
    visuals.panel_fill = tones.panel;
    visuals.window_fill = tones.panel;
    visuals.extreme_bg_color = tones.backdrop;
    visuals.faint_bg_color = tones.backdrop;
    visuals.weak_text_color = Some(tones.weak);
    visuals.hyperlink_color = tones.accent;
    visuals.window_corner_radius = CornerRadius::same(10);
    visuals.menu_corner_radius = CornerRadius::same(8);
    visuals.window_stroke = Stroke::new(1.0, tones.line);
    visuals.popup_shadow =
        Shadow { offset: [0, 4], blur: 16, spread: 0, color: Color32::from_black_alpha(40) };
    visuals.window_shadow = visuals.popup_shadow;
    visuals.error_fg_color = tones.bad;
    visuals.selection.bg_fill = tones.accent_wash;
    visuals.selection.stroke = Stroke::new(1.0, tones.accent);
    visuals.interact_cursor = Some(egui::CursorIcon::PointingHand);
    visuals.slider_trailing_fill = true;
    // A blinking cursor would repaint the window for as long as a text field has the focus.
    visuals.text_cursor.blink = false;
    let widgets = &mut visuals.widgets;
    for (widget, fill, edge) in [
        (&mut widgets.noninteractive, tones.panel, Stroke::new(1.0, tones.line)),
        (&mut widgets.inactive, tones.control, Stroke::NONE),
        (&mut widgets.hovered, tones.hover, Stroke::NONE),
        // Also what has the keyboard focus.
        (&mut widgets.active, tones.hover, Stroke::new(1.5, tones.accent)),
        (&mut widgets.open, tones.hover, Stroke::NONE),
    ] {
        widget.bg_fill = fill;
        widget.weak_bg_fill = fill;
        widget.bg_stroke = edge;
        widget.corner_radius = CornerRadius::same(6);
        widget.expansion = 0.0;
        widget.fg_stroke = Stroke::new(1.4, tones.text);
    }
    // Also the boxes of check boxes and radio buttons, which have no edge to show them.
    widgets.inactive.bg_fill = tones.weak.gamma_multiply(0.3);
}
