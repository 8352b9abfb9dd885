//! Tells what one line of text is.

use super::record;
use super::row::{self, Row};
use crate::board::{Cell, DigitSet};
use crate::formats::symbols::is_blank;
use crate::formats::{Fault, Puzzle, library, links};

pub enum Line {
    Blank,
    /// A frame's top, bottom or divider.
    Rule,
    /// Starts with `#` or `//`; holds what follows.
    Comment(String),
    Prose(String),
    /// A heading such as `[Puzzle]`, in lower case.
    Section(String),
    Row(Row),
    /// A whole puzzle, or what was meant to be one.
    Record(Box<Result<Puzzle, Fault>>),
    /// A move of Simple Sudoku's history, or what was meant to be one.
    Move(Result<SimpleMove, Fault>),
}

pub struct SimpleMove {
    pub cell: Cell,
    pub digits: DigitSet,
    /// Whether the digit is placed; if not, the digits are removed.
    pub places: bool,
}

pub fn classify(line: &str) -> Line {
    if let Some(puzzle) = record::bare(line) {
        return Line::Record(Ok(puzzle).into());
    }
    let line = without_forum_markup(line);
    let trimmed = line.trim();
    if let Some(comment) = trimmed.strip_prefix('#').or_else(|| trimmed.strip_prefix("//")) {
        // A fin's mark or a spreadsheet's `#N/A` can begin a row, but a remark has no such fields.
        let is_row = |row: &Row| {
            row.tokens.len() == 9
                && !comment.starts_with(' ')
                && comment.split([' ', ',', ';', '\t']).count() >= 9
        };
        return row::parse(line)
            .filter(is_row)
            .map_or_else(|| Line::Comment(comment.into()), Line::Row);
    }
    let heading = trimmed.strip_prefix('[').and_then(|rest| rest.strip_suffix(']'));
    if let Some(name) =
        heading.filter(|name| name.len() > 2 && name.chars().all(|c| c.is_ascii_alphabetic()))
    {
        return Line::Section(name.to_ascii_lowercase());
    }
    if let Some(played) = simple_move(trimmed) {
        return Line::Move(played);
    }
    if trimmed.len() >= 20 {
        let words = trimmed.split(|c: char| c.is_whitespace() || "\"'<>()[]".contains(c));
        let link = words
            .filter(|word| word.len() >= 20)
            .find_map(|word| links::parse(word.trim_end_matches([',', ';'])));
        let library = || Some(library::parse(trimmed)?.map(Puzzle::from));
        if let Some(puzzle) = link.or_else(library).or_else(|| record::whole(line)) {
            return Line::Record(puzzle.into());
        }
    }
    if let Some(row) = row::parse(line) {
        return Line::Row(row);
    }
    if trimmed.is_empty() {
        Line::Blank
    } else if row::is_rule(trimmed) {
        Line::Rule
    } else if let Some(fault) = record::near_miss(trimmed) {
        Line::Record(Err(fault).into())
    } else {
        Line::Prose(trimmed.into())
    }
}

/// Drops quoting and code tags.
fn without_forum_markup(mut line: &str) -> &str {
    while let Some(rest) = line.trim_start_matches(' ').strip_prefix('>') {
        line = rest.strip_prefix(' ').unwrap_or(rest);
    }
    // The word after a code fence names a language. A run of x is a row of blanks.
    let is_language =
        |word: &str| word.chars().all(|c| c.is_ascii_alphabetic()) && !word.chars().all(is_blank);
    if line.trim().strip_prefix("```").is_some_and(is_language) {
        return "";
    }
    for (opening, closing) in
        [("[code]", "[/code]"), ("[CODE]", "[/CODE]"), ("<pre>", "</pre>"), ("```", "```")]
    {
        line = line.trim_start().strip_prefix(opening).unwrap_or(line);
        line = line.trim_end().strip_suffix(closing).unwrap_or(line);
    }
    line
}

/// `I171` places 1 in cell 17. `E450023` removes 2 and 3 from cell 45; the `00` only groups moves.
fn simple_move(line: &str) -> Option<Result<SimpleMove, Fault>> {
    let (kind, figures) = line.split_at_checked(1)?;
    let digits_from = match (kind, figures.len()) {
        ("I", 3) => 2,
        ("E", 5..=13) => 4,
        _ => return None,
    };
    figures.bytes().all(|byte| byte.is_ascii_digit()).then(|| {
        let cell = figures[..2].parse().ok().filter(|&index| index < 81).map(Cell::from_index);
        let digits = DigitSet::parse(&figures[digits_from..]);
        let (cell, digits) = cell.zip(digits).ok_or_else(|| {
            Fault::Malformed(format!(
                "the move {line} must name a cell from 00 to 80 and digits from 1 to 9"
            ))
        })?;
        Ok(SimpleMove { cell, digits, places: kind == "I" })
    })
}
