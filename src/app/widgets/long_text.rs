//! Text that a user wrote, which may be of any length.
//!
//! Each letter that is laid out takes some hundreds of bytes, even out of view. So only the start of
//! a long text is ever laid out, and the text itself is left whole.

use std::borrow::Cow;

use egui::{Label, Ui};

use super::button::Button;
use super::text::quiet;

/// The most characters that are laid out for one text.
pub const LONGEST_TEXT: usize = 10_000;
/// More characters than any line has room for.
pub const LONGEST_LINE: usize = 400;

/// The text, or if it has more characters than `longest`, that many and an ellipsis.
pub fn excerpt(text: &str, longest: usize) -> Cow<'_, str> {
    match text.char_indices().nth(longest) {
        Some((end, _)) => format!("{}…", &text[..end]).into(),
        None => text.into(),
    }
}

pub fn is_too_long_to_edit(text: &str) -> bool {
    text.chars().nth(LONGEST_TEXT).is_some()
}

/// Stands in for the field of a text that is too long to edit. Gives whether it is to be cleared.
pub fn instead_of_field(ui: &mut Ui, text: &str) -> bool {
    let shown = ui.vertical(|ui| {
        ui.add(Label::new(excerpt(text, LONGEST_LINE).replace('\n', " ")).truncate());
        ui.horizontal_wrapped(|ui| {
            ui.label(quiet("Too long to edit here."));
            if ui.add(Button::new("Copy it all").flat()).clicked() {
                ui.ctx().copy_text(text.into());
            }
            ui.add(Button::new("Clear it").flat()).clicked()
        })
    });
    shown.inner.inner
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_excerpt_ends_between_letters_and_says_that_there_is_more() {
        assert_eq!(excerpt("数独 é", 4), "数独 é");
        assert_eq!(excerpt("数独 é!", 2), "数独…");
    }
}
