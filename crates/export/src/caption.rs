//! Breaks the words under a picture into lines.

use engine::explain::layout::BOLD_FONT;
use skrifa::prelude::{LocationRef, Size};
use skrifa::{FontRef, MetadataProvider};
use unicode_width::UnicodeWidthChar;

pub const CAPTION_SIZE: f32 = 15.0;
/// The width of a letter that the bundled font lacks, as a share of the size. Chinese counts twice.
const FOREIGN_WIDTH: f32 = 0.6;

/// Measures at the size of a caption and in the bold face, which is the wider.
pub fn ruler() -> impl Fn(&str) -> f32 {
    let font = FontRef::new(BOLD_FONT).ok().map(|font| {
        (font.charmap(), font.glyph_metrics(Size::new(CAPTION_SIZE), LocationRef::default()))
    });
    move |text| {
        let own = |c| font.as_ref().and_then(|(map, sizes)| sizes.advance_width(map.map(c)?));
        let foreign = |c: char| c.width().unwrap_or(0) as f32 * FOREIGN_WIDTH * CAPTION_SIZE;
        text.chars().map(|c| own(c).unwrap_or_else(|| foreign(c))).sum()
    }
}

/// Lines end at a space, or between the nodes of a chain. A word wider than a line, as in scripts
/// that have no spaces, ends anywhere.
pub fn wrapped(paragraph: &str, room: f32) -> Vec<String> {
    let width = ruler();
    let mut lines = Vec::<String>::new();
    let spaced = Vec::from_iter(paragraph.split_whitespace()).join(" ");
    let mut is_bracketed = false;
    let ends_a_word = |c| {
        match c {
            '(' => is_bracketed = true,
            ')' => is_bracketed = false,
            _ => {}
        }
        c == ' ' || (c == '-' && !is_bracketed)
    };
    let mut used = 0.0;
    for word in spaced.split_inclusive(ends_a_word) {
        let is_too_wide = width(word) > room;
        let pieces = if is_too_wide { letters(word) } else { vec![word] };
        for piece in pieces {
            match lines.last_mut() {
                Some(line) if used + width(piece.trim_end()) <= room => *line += piece,
                _ => {
                    lines.push(piece.into());
                    used = 0.0;
                }
            }
            used += width(piece);
        }
    }
    lines.iter().map(|line| line.trim().into()).collect()
}

fn letters(word: &str) -> Vec<&str> {
    word.char_indices().map(|(at, c)| &word[at..at + c.len_utf8()]).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_chain_breaks_at_its_links_and_loses_nothing() {
        let chain = "(6=152)r345c2-".repeat(12);
        let lines = wrapped(&chain, 580.0);
        assert!(lines.len() == 3 && lines.iter().all(|line| line.ends_with('-')), "{lines:?}");
        assert_eq!(lines.concat(), chain);
        let lines = wrapped(&"(6-1)r3c2=(1)r4c2-".repeat(20), 300.0);
        assert!(lines.iter().all(|line| line.ends_with("c2-")), "{lines:?}");
    }

    #[test]
    fn wide_letters_make_shorter_lines() {
        let first = |letter: &str| wrapped(&letter.repeat(200), 580.0)[0].chars().count();
        assert!(first("W") < 40 && first("数") < 40 && first("i") > 100);
    }
}
