//! Keeps the line above a puzzle that will be its title.

use super::record::unquoted;
use crate::formats::Puzzle;

#[derive(Clone, Copy, PartialEq, Eq)]
enum HeadingKind {
    Prose,
    Comment,
    /// The `#D` line of an `.sdk`, which no other line displaces.
    Declared,
}

/// The last line of words since the last puzzle.
#[derive(Default)]
pub struct Heading(Option<(String, HeadingKind)>);

impl Heading {
    pub fn declare(&mut self, title: &str) {
        if !title.trim().is_empty() {
            self.0 = Some((title.into(), HeadingKind::Declared));
        }
    }

    /// Takes what follows `#` or `//`. In `.sdk` headers a capital letter says what the line is.
    pub fn offer_comment(&mut self, text: &str) {
        let mut chars = text.chars();
        match (chars.next(), chars.next().is_some_and(char::is_lowercase)) {
            (Some('D'), false) => self.declare(&text[1..]),
            (Some('A'..='Z'), false) => {}
            // Without a space it may be code, such as `#include`.
            (Some(' ' | '#'), _) => self.offer(text.trim_start_matches('#'), HeadingKind::Comment),
            _ => self.offer(text, HeadingKind::Prose),
        }
    }

    pub fn offer_prose(&mut self, text: &str) {
        self.offer(text, HeadingKind::Prose);
    }

    fn offer(&mut self, text: &str, kind: HeadingKind) {
        let text = unquoted(text.trim_matches(|c: char| c.is_whitespace() || ",;:".contains(c)));
        // The names of a table's columns are no title, and nor is code.
        let is_header =
            (text.contains([',', ';', '\t']) && !text.contains(", ")) || text.starts_with("sep=");
        let is_code = text.starts_with('\\') || text.ends_with(['[', '(', '{', '=']);
        let outranked = matches!(self.0, Some((_, HeadingKind::Declared)));
        if !(outranked || text.is_empty() || is_header || is_code) {
            self.0 = Some((text.into(), kind));
        }
    }

    /// In source code, only a comment is written for people.
    pub fn forget_prose(&mut self) {
        self.0.take_if(|(_, kind)| *kind == HeadingKind::Prose);
    }

    pub fn clear(&mut self) {
        self.0 = None;
    }

    /// Gives the title to the puzzle, unless that has its own.
    pub fn apply(&mut self, puzzle: Puzzle) -> Puzzle {
        match self.0.take() {
            Some((heading, _)) if puzzle.title.is_none() => puzzle.titled(&heading),
            _ => puzzle,
        }
    }
}
