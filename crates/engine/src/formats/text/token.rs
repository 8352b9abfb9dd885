//! What one word or field of a grid stands for.

use crate::board::{Digit, DigitSet};
use crate::formats::symbols::{NO_CANDIDATE, cell_value, is_blank_word, is_minus_one};

/// A run of cells at least this long is an attempt at a whole puzzle. It is longer than any date or
/// 64-bit number, and than a row of the largest common grid, 25x25.
pub const LONG_RUN: usize = 30;

/// A cell belongs to at most two of a step's lettered sets, so a third letter makes it a word.
const MAX_MARKUP_LETTERS: usize = 2;

/// As much of an unknown word as an error message quotes.
const QUOTED_LENGTH: usize = 20;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Token {
    /// An empty field.
    Unwritten,
    /// `.`, `0` or the like.
    Blank,
    /// A blank too, but one that leaves 0 free to be a digit.
    MinusOne,
    /// A digit by itself: filled, or in a pencil-mark grid perhaps a last candidate.
    Lone(Digit),
    Given(Digit),
    Placed(Digit),
    Candidates(DigitSet),
    /// Anything else: a label, or a typo.
    Other(String),
}

impl Token {
    /// One field of a table, or one word of a pencil-mark grid.
    pub fn of_field(field: &str) -> Self {
        let field = field.trim_matches(|c: char| c.is_whitespace() || "\"'=".contains(c));
        let lone = |text: &str| {
            if text.len() == 1 { DigitSet::parse(text)?.single() } else { None }
        };
        let between = |open, close| field.strip_prefix(open)?.strip_suffix(close).and_then(lone);
        let mut chars = whole_number(field).unwrap_or(field).chars();
        match (chars.next(), chars.next()) {
            (None, _) => Self::Unwritten,
            _ if field == NO_CANDIDATE => Self::Candidates(DigitSet::EMPTY),
            (Some(c), None) => Self::of_char(c),
            _ if is_minus_one(field) => Self::MinusOne,
            _ if is_blank_word(field) => Self::Blank,
            _ => (between("<", ">").map(Self::Given))
                .or_else(|| between("*", "*").or_else(|| between("u", "")).map(Self::Placed))
                .or_else(|| marked_candidates(field).map(Self::Candidates))
                .unwrap_or_else(|| Self::Other(field.chars().take(QUOTED_LENGTH).collect())),
        }
    }

    /// One character of packed cells, where a space is a blank too.
    pub fn of_char(c: char) -> Self {
        match cell_value(c) {
            Some(Some(digit)) => Self::Lone(digit),
            Some(None) => Self::Blank,
            None if c == ' ' => Self::Blank,
            None => Self::Other(c.into()),
        }
    }

    /// A digit or a blank; `None` for anything else.
    pub fn value(&self) -> Option<Option<Digit>> {
        match *self {
            Self::Unwritten | Self::Blank | Self::MinusOne => Some(None),
            Self::Lone(digit) => Some(Some(digit)),
            _ => None,
        }
    }

    pub fn is_other(&self) -> bool {
        matches!(self, Self::Other(_))
    }

    pub fn is_written(&self) -> bool {
        *self != Self::Unwritten
    }
}

/// Whether the digits may run from 0 to 8, which would be misread as a puzzle with no 9.
pub fn may_count_from_zero(tokens: &[Token]) -> bool {
    tokens.contains(&Token::MinusOne) && tokens.contains(&Token::Blank)
}

/// Whether each character of the word is a cell, as in `53..7....`.
pub fn is_packed(word: &str) -> bool {
    word.chars().all(|c| cell_value(c).is_some())
}

pub fn is_bar(c: char) -> bool {
    matches!(c, '|' | '!' | '\u{a6}' | '\u{2500}'..='\u{257f}')
}

/// Whether the character can stand between two cells of a row.
pub fn is_separator(c: char) -> bool {
    c.is_whitespace() || is_bar(c) || ",;:[]{}()\"'".contains(c)
}

/// Whether these number nine rows or columns: from 0, from 1, or as `r1`, `c1` and the like.
pub fn counts_up<'a>(tokens: impl Iterator<Item = &'a Token> + Clone) -> bool {
    let number = |token: &Token| {
        if !token.is_written() {
            return None;
        }
        Some(token.value()?.map_or(0, Digit::value))
    };
    // A letter before a digit reads as a step's markup.
    let lettered = Digit::all().map(|digit| Token::Candidates(digit.into()));
    (0..=1).any(|first| tokens.clone().map(number).eq((first..first + 9).map(Some)))
        || tokens.cloned().eq(lettered)
}

/// The 5 of `5.0`, `5,00` or `5.000e+00`, as spreadsheets and scripts write it.
fn whole_number(field: &str) -> Option<&str> {
    let (whole, rest) = field
        .split_at_checked(1)
        .filter(|(whole, _)| whole.starts_with(|c: char| c.is_ascii_digit()))?;
    let is_zeros = |text: &str| !text.is_empty() && text.bytes().all(|byte| byte == b'0');
    let is_fraction = |text: &str| text.strip_prefix(['.', ',']).is_some_and(is_zeros);
    let fits = match rest.split_once(['e', 'E']) {
        Some((fraction, power)) => {
            (fraction.is_empty() || is_fraction(fraction))
                && power.strip_prefix('+').is_some_and(is_zeros)
        }
        None => is_fraction(rest),
    };
    fits.then_some(whole)
}

/// Candidates with a step's markup: `*12`, `A47`, `1-59`, `[4]9`. Those marked to go are still there.
fn marked_candidates(field: &str) -> Option<DigitSet> {
    let is_markup = |c: char| "*#@-+^[]()".contains(c);
    let digits = field
        .trim_matches(|c: char| is_markup(c) || c.is_ascii_alphabetic())
        .replace(is_markup, "");
    let letters = field.chars().filter(char::is_ascii_alphabetic).count();
    // No step removes a cell's only candidate, so `-5` is a negative number.
    let is_negative = field.len() == 2 && field.starts_with('-');
    DigitSet::parse(&digits).filter(|set| {
        set.len() == digits.len()
            && !set.is_empty()
            && letters <= MAX_MARKUP_LETTERS
            && !is_negative
    })
}
