//! One row of a grid, however it is spaced, framed or separated.

use super::record::LONG_RUN;
use crate::board::{Digit, DigitSet};
use crate::formats::symbols::{cell_value, is_blank, is_blank_word};
use crate::formats::write::NO_CANDIDATE;

/// The most fields that a row can have and still be taken for part of a grid.
const WIDEST: usize = 40;

const HORIZONTAL_BARS: [char; 7] = ['─', '━', '═', '┄', '┈', '╌', '╍'];

/// What stands in one place of a row.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Token {
    /// An empty field.
    Unwritten,
    /// `.`, `0` or the like.
    Blank,
    /// A digit by itself: filled, or in a pencil-mark grid perhaps a last candidate.
    Lone(Digit),
    Given(Digit),
    Placed(Digit),
    Candidates(DigitSet),
    /// Anything else: a label, or a typo.
    Other(String),
}

impl Token {
    /// A digit or a blank; `None` for anything else.
    pub fn value(&self) -> Option<Option<Digit>> {
        match *self {
            Self::Unwritten | Self::Blank => Some(None),
            Self::Lone(digit) => Some(Some(digit)),
            _ => None,
        }
    }

    fn is_other(&self) -> bool {
        matches!(self, Self::Other(_))
    }
}

#[derive(Clone, Debug)]
pub struct Row {
    /// Not always nine: there may be labels or spare columns, or the row may be wrong.
    pub tokens: Vec<Token>,
    /// Whether it could as well be something else: a rule, a spreadsheet's empty row, a date.
    pub doubtful: bool,
}

fn is_bar(c: char) -> bool {
    matches!(c, '|' | '!' | '\u{a6}' | '\u{2500}'..='\u{257f}')
}

fn is_separator(c: char) -> bool {
    c.is_whitespace() || is_bar(c) || ",;:[]{}()\"'".contains(c)
}

pub fn is_rule(line: &str) -> bool {
    line.chars().all(|c| is_separator(c) || "-=+*._~^/\\\u{2014}".contains(c))
}

fn from_char(c: char) -> Token {
    match cell_value(c) {
        Some(Some(digit)) => Token::Lone(digit),
        Some(None) => Token::Blank,
        None if c == ' ' => Token::Blank,
        None => Token::Other(c.into()),
    }
}

/// One field of a table, or one word of a pencil-mark grid.
pub fn token(field: &str) -> Token {
    let field = field.trim_matches(|c: char| c.is_whitespace() || "\"'=".contains(c));
    let lone =
        |text: &str| DigitSet::parse(text).filter(|_| text.len() == 1).and_then(DigitSet::single);
    let between = |open, close| field.strip_prefix(open)?.strip_suffix(close).and_then(lone);
    let mut chars = whole_number(field).unwrap_or(field).chars();
    match (chars.next(), chars.next()) {
        (None, _) => Token::Unwritten,
        _ if field == NO_CANDIDATE => Token::Candidates(DigitSet::EMPTY),
        (Some(c), None) => from_char(c),
        _ if is_blank_word(field) => Token::Blank,
        _ => (between("<", ">").map(Token::Given))
            .or_else(|| between("*", "*").or_else(|| between("u", "")).map(Token::Placed))
            .or_else(|| marked_candidates(field).map(Token::Candidates))
            .unwrap_or_else(|| Token::Other(field.chars().take(20).collect())),
    }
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

/// Such as `25.12.2026` or `2026-12-25`, whose characters could all be cells.
fn is_like_a_date(line: &str) -> bool {
    let numbers = line
        .trim()
        .split(['.', '-'])
        .map(|part| part.bytes().all(|byte| byte.is_ascii_digit()).then_some(part.len()));
    matches!(
        numbers.collect::<Option<Vec<_>>>().as_deref(),
        Some([1..=2, 1..=2, 4] | [4, 1..=2, 1..=2])
    )
}

/// Candidates with a step's markup: `*12`, `A47`, `1-59`. Those marked to go are still there.
fn marked_candidates(field: &str) -> Option<DigitSet> {
    let is_markup = |c: char| "*#@-+^".contains(c);
    let digits = field
        .trim_matches(|c: char| is_markup(c) || c.is_ascii_alphabetic())
        .replace(is_markup, "");
    let letters = field.chars().filter(char::is_ascii_alphabetic).count();
    DigitSet::parse(&digits)
        .filter(|set| set.len() == digits.len() && !set.is_empty() && letters <= 2)
}

/// The line as a row, if it looks like an attempt at one.
pub fn parse(line: &str) -> Option<Row> {
    if line.len() > 400 || line.contains(HORIZONTAL_BARS) {
        return None;
    }
    let has_digits = line.contains(|c: char| c.is_ascii_digit());
    let tokens =
        delimited(line).or_else(|| positional(line)).or_else(|| free_form(line, has_digits))?;
    let like_a_rule = !has_digits
        && !line.contains(['.', 'x', 'X', '?', '~'])
        && !line.contains(char::is_alphabetic);
    let doubtful = is_like_a_date(line) || like_a_rule;
    let is_frame = !has_digits
        && tokens.len() != 9
        && tokens.iter().any(|token| *token != Token::Unwritten)
        && is_rule(line);
    (!is_frame).then_some(Row { tokens, doubtful })
}

/// Fields between separators, where an empty field is a blank.
fn delimited(line: &str) -> Option<Vec<Token>> {
    let is_framed = |text: &&str| {
        text.starts_with(is_bar) && text.ends_with(is_bar) && text.chars().count() > 1
    };
    let unframed = Some(line.trim())
        .filter(is_framed)
        .and_then(|text| text.strip_prefix(is_bar)?.strip_suffix(is_bar));
    let bracketed = line.trim().trim_end_matches(',').strip_suffix([']', ')', '}']);
    let listed = bracketed
        .and_then(|text| text.rsplit_once(['[', '(', '{']))
        .filter(|(before, _)| !before.contains(','));
    let listed = listed.map(|(_, list)| list.trim_end_matches([']', ')', '}']));
    let splits: [Vec<&str>; 4] = [
        line.split('\t').collect(),
        line.split(';').collect(),
        listed.unwrap_or(line).split(',').collect(),
        unframed.unwrap_or(line).split(is_bar).collect(),
    ];
    let rows = splits.into_iter().filter(|fields| (6..=WIDEST).contains(&fields.len()));
    let mut rows = rows
        .filter(|fields| fields.iter().all(|field| field.len() < LONG_RUN))
        .map(|fields| fields.into_iter().map(token).collect::<Vec<_>>());
    rows.find(|tokens| {
        let others = tokens.iter().filter(|token| token.is_other()).count();
        let written = tokens.iter().filter(|&token| *token != Token::Unwritten).count();
        // A title in a spreadsheet's first cell brings a row of empty fields with it.
        let is_title = others == written && matches!(tokens.iter().find(|token| token.is_other()), Some(Token::Other(text)) if text.len() > 1);
        let is_ruled = tokens.iter().any(|token| matches!(token, Token::Other(text) if is_rule(text)));
        others <= 2 && !is_title && !is_ruled
    })
}

/// Spaces as blanks, where only the column tells which cell a digit is in.
fn positional(line: &str) -> Option<Vec<Token>> {
    let is_cell = |c: char| c == ' ' || Digit::from_char(c).is_some();
    let stacks: Vec<&str> = match line.trim().split(is_bar).collect::<Vec<_>>()[..] {
        ["", a, b, c, ""] => vec![a, b, c],
        [_, _, _] => line.split(is_bar).collect(),
        _ => vec![line],
    };
    let text = stacks.concat();
    if !text.chars().all(is_cell) || !stacks.iter().all(|stack| stack.len() == stacks[0].len()) {
        return None;
    }
    let spaced = |stack: &&str| stack.len() == 7 && stack.chars().step_by(2).all(|c| c == ' ');
    match text.len() {
        9 => Some(text.chars().map(from_char).collect()),
        21 if stacks.iter().all(spaced) => Some(
            stacks
                .iter()
                .flat_map(|stack| stack.chars().skip(1).step_by(2))
                .map(from_char)
                .collect(),
        ),
        _ => None,
    }
}

/// Cells packed or spaced, or words of candidates, with or without a frame.
fn free_form(line: &str, has_digits: bool) -> Option<Vec<Token>> {
    if !has_digits && line.contains(['+', '=']) || line.matches('-').count() > 9 && is_rule(line) {
        return None;
    }
    // Forums put remarks beside a framed grid.
    let framed = line.rfind(is_bar).filter(|_| line.matches(is_bar).count() == 4);
    let words: Vec<_> = line[..framed.unwrap_or(line.len())]
        .split(is_separator)
        .filter(|word| !word.is_empty())
        .collect();
    let is_packed = |word: &&str| word.chars().all(|c| cell_value(c).is_some());
    let cells = |words: &[&str]| -> Vec<_> {
        words.iter().flat_map(|word| word.chars()).map(from_char).collect()
    };
    let by_word = || -> Vec<_> { words.iter().map(|word| token(word)).collect() };
    let (first, rest) = words.split_first()?;
    let length = words.iter().map(|word| word.chars().count()).sum::<usize>();
    let tokens = match words.len() {
        9..=WIDEST => by_word(),
        _ if words.iter().all(is_packed) && (length <= 11 || words.len() == 1) => cells(&words),
        // A label before packed cells.
        _ if first.len() <= 2
            && rest.iter().all(is_packed)
            && length - first.chars().count() == 9 =>
        {
            [vec![token(first)], cells(rest)].concat()
        }
        // One stray character among packed cells.
        _ if length == 9 && words.iter().any(|word| word.contains(is_blank)) => Some(cells(&words))
            .filter(|all| all.iter().filter(|token| token.is_other()).count() == 1)?,
        7.. => by_word(),
        _ => return None,
    };
    let others = tokens.iter().filter(|token| token.is_other()).count();
    let allowed = if tokens.len() >= 12 { 7 } else { 2 };
    ((4..LONG_RUN).contains(&tokens.len()) && others <= allowed && 2 * others < tokens.len())
        .then_some(tokens)
}
