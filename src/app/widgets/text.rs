//! The few kinds of text.

use std::sync::Arc;

use egui::text::{LayoutJob, TextWrapping};
use egui::{Color32, FontId, Galley, RichText, TextEdit, Ui, vec2};

use super::long_text::{LONGEST_LINE, LONGEST_TEXT, excerpt};
use super::theme::{CONTROL, HEADING, TITLE, bold};

pub fn heading(text: impl Into<String>) -> RichText {
    RichText::new(text).font(bold(HEADING))
}

pub fn title(text: impl Into<String>) -> RichText {
    RichText::new(text).font(bold(TITLE))
}

/// Grey text, for what matters less than its neighbours.
pub fn quiet(text: impl Into<String>) -> RichText {
    RichText::new(text).size(CONTROL - 0.5).weak()
}

/// Text that is cut with an ellipsis where it is wider than `width`.
pub fn one_line(ui: &Ui, text: &str, font: FontId, ink: Color32, width: f32) -> Arc<Galley> {
    let mut job = LayoutJob::simple_singleline(excerpt(text, LONGEST_LINE).into(), font, ink);
    job.wrap = TextWrapping::truncate_at_width(width.max(1.0));
    ui.painter().layout_job(job)
}

/// A field of one line, as wide as there is room.
pub fn text_field<'a>(text: &'a mut String, placeholder: &str) -> TextEdit<'a> {
    let field = TextEdit::singleline(text).hint_text(placeholder).char_limit(LONGEST_TEXT);
    field.desired_width(f32::INFINITY).margin(vec2(8.0, 5.0))
}

/// `4:07`, or `1:04:07`.
pub fn clock_time(seconds: u32) -> String {
    match (seconds / 3600, seconds / 60 % 60, seconds % 60) {
        (0, minutes, seconds) => format!("{minutes}:{seconds:02}"),
        (hours, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}"),
    }
}
