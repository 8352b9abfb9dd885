//! The characters that stand for cells.

use std::borrow::Cow;
use std::sync::LazyLock;

use crate::board::{Digit, Position};

/// How a pencil-mark grid shows a cell that has run out of candidates.
pub const NO_CANDIDATE: &str = "~";

/// No proper puzzle has fewer, so fewer digits than this cannot be one in any spelling.
pub const FEWEST_GIVENS: usize = 17;

/// How many of the text's characters are digits from 1 to 9.
pub fn digit_count(text: &str) -> usize {
    text.bytes().filter(|byte| matches!(byte, b'1'..=b'9')).count()
}

/// Whether the character is one of the usual ways to write an empty cell.
pub fn is_blank(c: char) -> bool {
    matches!(c, '.' | '0' | '_' | 'x' | 'X' | '*' | '-' | '?')
}

/// A digit or a blank; `None` for any other character.
#[inline]
pub fn cell_value(c: char) -> Option<Option<Digit>> {
    if is_blank(c) { Some(None) } else { Digit::from_char(c).map(Some) }
}

/// The puzzle, if the text is exactly 81 cells.
pub fn run_of_81(text: &str) -> Option<Position> {
    let bytes: &[u8; 81] = text.as_bytes().try_into().ok()?;
    // This is a table, since a test for each character would branch at random.
    static VALUES: LazyLock<[Option<Option<Digit>>; 256]> =
        LazyLock::new(|| std::array::from_fn(|byte| cell_value((byte as u8).into())));
    let table = &*VALUES;
    let values = bytes.map(|byte| table[usize::from(byte)]);
    values.iter().all(Option::is_some).then(|| Position::from_givens(values.map(Option::flatten)))
}

/// How programs write a blank where 0 is not free for it, or out of habit.
pub fn is_minus_one(word: &str) -> bool {
    matches!(word, "-1" | "-1.0")
}

/// Whether the word is how a script or a spreadsheet writes "nothing".
pub fn is_blank_word(word: &str) -> bool {
    const WORDS: [&str; 10] =
        ["nan", "np.nan", "na", "n/a", "none", "null", "nil", "undefined", "nothing", "<>"];
    is_minus_one(word) || WORDS.iter().any(|blank| word.eq_ignore_ascii_case(blank))
}

/// Undoes what word processors, browsers and input methods do to plain characters.
pub fn plain(line: &str) -> Cow<'_, str> {
    if line.bytes().all(|byte| byte == b'\t' || (b' '..=b'~').contains(&byte)) {
        return line.into();
    }
    let mut plain = String::with_capacity(line.len());
    for c in line.chars() {
        match c {
            '\t' => plain.push(c),
            '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' | '\u{ad}' => {}
            _ if c.is_whitespace() => plain.push(' '),
            _ if c.is_control() => {}
            '\u{2026}' => plain.push_str("..."),
            '\u{b7}' | '\u{2022}' | '\u{2219}' | '\u{22c5}' | '\u{25a1}' => plain.push('.'),
            '\u{2010}'..='\u{2013}' | '\u{2212}' => plain.push('-'),
            '\u{201c}' | '\u{201d}' => plain.push('"'),
            // Full-width forms.
            '\u{ff01}'..='\u{ff5e}' => plain.push(char::from((u32::from(c) - 0xfee0) as u8)),
            _ => plain.push(c),
        }
    }
    plain.into()
}
