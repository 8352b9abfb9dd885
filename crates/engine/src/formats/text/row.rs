//! One row of a grid, however it is spaced, framed or separated.

use std::ops::RangeInclusive;

use super::margins;
use super::token::{LONG_RUN, Token, is_bar, is_packed, is_separator};
use crate::board::{Digit, DigitSet};
use crate::formats::symbols::is_blank;

/// Nine cells of nine candidates, with markup and box-drawing bars, take under half of this.
const MAX_BYTES: usize = 400;

/// How many fields a row of a table can have. The least is a row of a 6x6 grid. The most leaves room for labels and a second grid.
const FIELDS: RangeInclusive<usize> = 6..=40;

/// The same for a row without delimiters, where the least is a row of a 4x4 grid.
const CELLS: RangeInclusive<usize> = 4..=LONG_RUN - 1;

/// A row may have a label and a typo. With more that is no cell, the line is prose.
const MAX_OTHERS: usize = 2;

/// Grids of 12x12 and up use letters, of which 16x16 has seven. They are read to name their size.
const LETTERED_SIZE: usize = 12;
const MAX_LETTERS: usize = 7;

/// A row may be two cells short or long and still be an attempt at one, which earns an error.
const NEARLY_NINE: RangeInclusive<usize> = 7..=11;

const SMALL_ROWS: [usize; 2] = [4, 6];

/// A label is as short as `r1` or `1.`.
const MAX_LABEL_BYTES: usize = 2;

const HORIZONTAL_BARS: [char; 7] = ['─', '━', '═', '┄', '┈', '╌', '╍'];

#[derive(Clone, Debug)]
pub struct TextRow {
    /// Not always nine: there may be labels or spare columns, or the row may be wrong.
    pub tokens: Vec<Token>,
    /// Its nine cells, if the other tokens could be a label or a remark that only this row has.
    pub without_remarks: Option<Vec<Token>>,
    /// Whether it could as well be something else: a rule, a spreadsheet's empty row, a date.
    pub doubtful: bool,
}

pub fn is_rule(line: &str) -> bool {
    line.chars().all(|c| is_separator(c) || "-=+*._~^/\\\u{2014}".contains(c))
}

/// The line as a row, if it looks like an attempt at one.
pub fn parse(line: &str) -> Option<TextRow> {
    if line.len() > MAX_BYTES || line.contains(HORIZONTAL_BARS) {
        return None;
    }
    if let Some(sign) = rare_blank(line) {
        return parse(&line.replace(sign, "."));
    }
    let has_digits = line.contains(|c: char| c.is_ascii_digit());
    let tokens = (margins::side_by_side(line))
        .or_else(|| delimited(line))
        .or_else(|| positional(line))
        .or_else(|| free_form(line, has_digits));
    let is_sound = |tokens: &Vec<Token>| tokens.len() == 9 && !tokens.iter().any(Token::is_other);
    let without_remarks = match &tokens {
        Some(tokens) if is_sound(tokens) => None,
        _ if is_rule(line) => None,
        _ => margins::without_remarks(line),
    };
    let tokens = match (tokens, &without_remarks) {
        (Some(tokens), Some(_)) if tokens.len() > 9 => tokens,
        (_, Some(cells)) => return among_words(cells),
        (tokens, None) => tokens?,
    };
    let like_a_rule = !has_digits
        && !line.contains(['.', 'x', 'X', '?', '~'])
        && !line.contains(char::is_alphabetic);
    let is_frame =
        !has_digits && tokens.len() != 9 && tokens.iter().any(Token::is_written) && is_rule(line);
    // Four or six dots are an empty row of a small grid, or else an ellipsis.
    let is_small_row =
        is_frame && SMALL_ROWS.contains(&tokens.len()) && line.matches('.').count() == tokens.len();
    let doubtful = is_like_a_date(line) || like_a_rule || is_small_row;
    (!is_frame || is_small_row).then_some(TextRow { tokens, without_remarks, doubtful })
}

/// The sign that stands alone in each empty cell of a spaced row. Elsewhere these frame a grid or
/// mark a digit.
fn rare_blank(line: &str) -> Option<char> {
    let words =
        || line.split(|c: char| c.is_whitespace() || is_bar(c)).filter(|word| !word.is_empty());
    let sign = line.chars().find(|c| "+@".contains(*c))?;
    let is_cell =
        |word: &str| word.parse().is_ok_and(|c| c == sign || Digit::from_char(c).is_some());
    (words().count() == 9 && words().all(is_cell)).then_some(sign)
}

/// Nine cells among words could be a number or a row of dots in prose. They are no row if a digit
/// repeats, and surely one only if they mix digits and blanks.
fn among_words(cells: &[Token]) -> Option<TextRow> {
    let digits: Vec<Digit> = cells.iter().filter_map(|cell| cell.value()?).collect();
    let is_row = digits.iter().copied().collect::<DigitSet>().len() == digits.len();
    let doubtful = matches!(digits.len(), 0 | 9);
    is_row.then(|| TextRow { tokens: cells.into(), without_remarks: None, doubtful })
}

/// Whether it is like `25.12.2026` or `2026-12-25`, whose characters could all be cells.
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

/// Fields between delimiters, where an empty field is a blank.
fn delimited(line: &str) -> Option<Vec<Token>> {
    let splits: [Vec<&str>; 5] = [
        line.split('\t').collect(),
        line.split(';').collect(),
        inside_brackets(line).unwrap_or(line).split(',').collect(),
        inside_bars(line).unwrap_or(line).split(is_bar).collect(),
        line.split('&').collect(),
    ];
    let could_be_cells = |fields: &Vec<&str>| {
        FIELDS.contains(&fields.len()) && fields.iter().all(|field| field.len() < LONG_RUN)
    };
    let rows = splits.into_iter().filter(could_be_cells);
    rows.map(|fields| fields.into_iter().map(Token::of_field).collect::<Vec<_>>()).find(|tokens| {
        let others = tokens.iter().filter_map(|token| match token {
            Token::Other(text) => Some(text.as_str()),
            _ => None,
        });
        let others: Vec<_> = others.collect();
        // A title in a spreadsheet's first cell brings a row of empty fields with it.
        let is_title = others.len() == tokens.iter().filter(|token| token.is_written()).count()
            && others.first().is_some_and(|text| text.len() > 1);
        others.len() <= MAX_OTHERS && !is_title && !others.into_iter().any(is_rule)
    })
}

/// The list that the line ends with, as in `row = [5, 3, , 7],`.
fn inside_brackets(line: &str) -> Option<&str> {
    let closed = line.trim().trim_end_matches([',', ';']).strip_suffix([']', ')', '}'])?;
    let (before, list) = closed.rsplit_once(['[', '(', '{'])?;
    (!before.contains(',')).then(|| list.trim_end_matches([']', ')', '}']))
}

fn inside_bars(line: &str) -> Option<&str> {
    let line = line.trim();
    // LaTeX's sudoku package ends each row with a full stop, after the bar that closes its ninth.
    let unstopped = line.strip_suffix('.').filter(|row| row.matches(is_bar).count() == 10);
    unstopped.map_or(line, str::trim_end).strip_prefix(is_bar)?.strip_suffix(is_bar)
}

/// Spaces as blanks, where only the column tells which cell a digit is in.
fn positional(line: &str) -> Option<Vec<Token>> {
    let stacks: Vec<&str> = match line.trim().split(is_bar).collect::<Vec<_>>()[..] {
        ["", a, b, c, ""] => vec![a, b, c],
        [_, _, _] => line.split(is_bar).collect(),
        _ => vec![line],
    };
    let is_cell = |c: char| c == ' ' || Digit::from_char(c).is_some();
    if !stacks.iter().all(|stack| stack.chars().all(is_cell) && stack.len() == stacks[0].len()) {
        return None;
    }
    // As in `| 5 3   |`, with a space on each side of every cell.
    let is_spaced = |stack: &&str| stack.len() == 7 && stack.chars().step_by(2).all(|c| c == ' ');
    let cells: Vec<_> = if stacks.len() == 3 && stacks.iter().all(is_spaced) {
        stacks.iter().flat_map(|stack| stack.chars().skip(1).step_by(2)).collect()
    } else {
        stacks.iter().flat_map(|stack| stack.chars()).collect()
    };
    (cells.len() == 9).then(|| cells.into_iter().map(Token::of_char).collect())
}

/// Cells packed or spaced, or words of candidates, with or without a frame.
fn free_form(line: &str, has_digits: bool) -> Option<Vec<Token>> {
    // Nine dashes could be an empty row. More, or corners among them, are a rule.
    let has_corners = !has_digits && line.contains(['+', '=']);
    let is_long_rule = line.matches('-').count() > 9 && is_rule(line);
    if has_corners || is_long_rule {
        return None;
    }
    // Forums put remarks beside a framed grid, after its fourth bar.
    let is_framed = line.matches(is_bar).count() == 4;
    let cells = match line.rfind(is_bar) {
        Some(last_bar) if is_framed => &line[..last_bar],
        _ => line,
    };
    let split =
        |by: fn(char) -> bool| Vec::from_iter(cells.split(by).filter(|word| !word.is_empty()));
    let words = split(is_separator);
    // Brackets may pick out some of a cell's candidates.
    let spaced = split(|c| c.is_whitespace() || is_bar(c));
    let words = if is_framed && words.len() > 9 && spaced.len() == 9 { spaced } else { words };
    // Between at most three bars, four or six words are the pencil marks of a small grid.
    let is_small = SMALL_ROWS.contains(&words.len())
        && inside_bars(line).is_some_and(|inside| inside.matches(is_bar).count() <= 1)
        && words.iter().all(|word| word.len() == 1 || !word.contains(['.', '0']));
    let tokens = if is_small {
        words.iter().map(|word| Token::of_field(word)).collect()
    } else {
        cells_of_words(&words)?
    };
    let others = tokens.iter().filter(|token| token.is_other()).count();
    let allowed = if tokens.len() >= LETTERED_SIZE { MAX_LETTERS } else { MAX_OTHERS };
    let is_mostly_cells = others <= allowed && 2 * others < tokens.len();
    (CELLS.contains(&tokens.len()) && is_mostly_cells).then_some(tokens)
}

/// Decides whether each word is a cell, or each character.
fn cells_of_words(words: &[&str]) -> Option<Vec<Token>> {
    let by_word = || words.iter().map(|word| Token::of_field(word)).collect();
    let by_char = |words: &[&str]| -> Vec<_> {
        words.iter().flat_map(|word| word.chars()).map(Token::of_char).collect()
    };
    let all_packed = |words: &[&str]| words.iter().all(|word| is_packed(word));
    let (label, rest) = words.split_first()?;
    let characters = by_char(words);
    if words.len() >= 9 {
        Some(by_word())
    } else if all_packed(words) && (characters.len() <= *NEARLY_NINE.end() || rest.is_empty()) {
        Some(characters)
    } else if label.len() <= MAX_LABEL_BYTES && all_packed(rest) && by_char(rest).len() == 9 {
        Some([vec![Token::of_field(label)], by_char(rest)].concat())
    } else if characters.len() == 9 && words.iter().any(|word| word.contains(is_blank)) {
        // One stray character among packed cells is a typo.
        Some(characters).filter(|all| all.iter().filter(|token| token.is_other()).count() == 1)
    } else {
        NEARLY_NINE.contains(&words.len()).then(by_word)
    }
}
