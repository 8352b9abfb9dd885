//! Tells what one line of text is.

use super::row::{self, TextRow};
use super::{near_miss, record};
use crate::board::{CandidateSet, Cell, DigitSet};
use crate::formats::symbols::{is_blank, plain};
use crate::formats::{Fault, Puzzle, forum_strings, gnome, json, library, links, sdk};

/// The texts that may become a title are kept as they were written.
pub enum TextLine {
    Blank,
    /// A frame's top, bottom or divider.
    Rule,
    /// Starts with `#` or `//`; holds what follows.
    Comment(String),
    Prose(String),
    /// The header of an `.sdk` that says its marks are notes. Holds the removed candidates.
    MarksAreNotes(Box<CandidateSet>),
    /// A heading such as `[Puzzle]`, in lower case.
    Section(String),
    Row(TextRow),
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

pub fn classify(written: &str) -> TextLine {
    if let Some(puzzle) = record::bare(written).or_else(|| gnome::share_code(written.trim())) {
        return TextLine::Record(Ok(puzzle).into());
    }
    // What the writer of an `.sdk` puts in a header is never markup or cells.
    if written.starts_with(sdk::TITLE_HEADER) {
        return TextLine::Comment(written[1..].into());
    }
    if let Some(removed) = sdk::read_notes_header(written) {
        return TextLine::MarksAreNotes(removed.into());
    }
    // The arrows at either end of a killer would be taken for markup.
    if let Some(record) = forum_strings::arrows(written.trim()) {
        return TextLine::Record(record.into());
    }
    let line = plain(written);
    let written = without_markup(written).trim();
    let line = without_markup(&line);
    let trimmed = line.trim();
    if let Some(comment) = comment(trimmed) {
        let text = self::comment(written).unwrap_or(comment);
        return marked_row(line, comment)
            .map_or_else(|| TextLine::Comment(text.into()), TextLine::Row);
    }
    if let Some(name) = section(trimmed) {
        TextLine::Section(name)
    } else if let Some(played) = simple_move(trimmed) {
        TextLine::Move(played)
    } else if let Some(record) = puzzle(line, written) {
        TextLine::Record(record.into())
    } else if let Some(row) = row::parse(line) {
        TextLine::Row(row)
    } else if trimmed.is_empty() {
        TextLine::Blank
    } else if row::is_rule(trimmed) {
        TextLine::Rule
    } else if let Some(fault) = near_miss::fault(trimmed) {
        TextLine::Record(Err(fault).into())
    } else {
        TextLine::Prose(written.into())
    }
}

fn comment(line: &str) -> Option<&str> {
    line.strip_prefix('#').or_else(|| line.strip_prefix("//"))
}

/// A fin's mark or a spreadsheet's `#N/A` can begin a row, but a remark has no nine such fields.
fn marked_row(line: &str, comment: &str) -> Option<TextRow> {
    let has_fields = !comment.starts_with(' ') && comment.split([' ', ',', ';', '\t']).count() >= 9;
    if !has_fields {
        return None;
    }
    row::parse(line).filter(|row| row.tokens.len() == 9)
}

/// One or two letters in brackets are a label or a forum's tag.
fn section(line: &str) -> Option<String> {
    let name = line.strip_prefix('[')?.strip_suffix(']')?;
    (name.len() > 2 && name.chars().all(|c| c.is_ascii_alphabetic()))
        .then(|| name.to_ascii_lowercase())
}

/// Our own JSON, a forum's string, a link, a library line or a grid on one line.
fn puzzle(line: &str, written: &str) -> Option<Result<Puzzle, Fault>> {
    // A row of a killer in which nothing is ruled out yet has 81 digits too.
    if line.split_whitespace().filter(|word| word.ends_with("123456789")).count() == 9 {
        return None;
    }
    (json::variant::line(written))
        .or_else(|| forum_strings::find(line))
        .or_else(|| links::find(line))
        .or_else(|| Some(library::parse(line)?.map(Puzzle::from)))
        .or_else(|| record::whole(line, written))
        .or_else(|| record::other_board(line))
}

/// Drops quoting, code tags, and the ways to end a line in Markdown, HTML and LaTeX.
fn without_markup(mut line: &str) -> &str {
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
    for ending in ["<br>", "<br/>", "\\hline", "\\hline", "\\", "\\"] {
        line = line.trim_end().strip_suffix(ending).unwrap_or(line);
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
