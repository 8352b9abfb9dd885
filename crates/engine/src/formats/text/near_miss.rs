//! Says why a line that was meant to be a whole puzzle is not one.

use super::token::{LONG_RUN, Token, is_packed, may_count_from_zero};
use crate::formats::Fault;
use crate::formats::symbols::{FEWEST_GIVENS, cell_value, is_blank};

/// A word with strange characters is a damaged puzzle from this length on. The longest common
/// hash, SHA-256, has 64.
const LONGER_THAN_A_HASH: usize = 70;

/// Cells with separators between them are a damaged puzzle from this many on, which is more than
/// any row of grids side by side.
const MANY_CELLS: usize = 60;

/// A table row with more odd fields than this is a header or other data, not a puzzle with typos.
const MAX_SPOILT_FIELDS: usize = 4;

/// The sizes of an 81-digit number, allowing for the leading zeros that it has lost.
const ROUNDED_PUZZLES: std::ops::Range<f64> = 1e60..1e82;

pub const DELIMITERS: [char; 3] = [',', ';', '\t'];

/// The parts of a line that could each be a whole puzzle.
pub fn fields(line: &str) -> impl Iterator<Item = &str> {
    let is_link = line.contains("://");
    line.split(move |c: char| {
        c.is_whitespace() || ",;:|#\"'`=()[]{}<>/&".contains(c) || (is_link && c == '?')
    })
}

/// A run of dashes or stars, which only looks like an empty grid.
pub fn is_decoration(run: &str) -> bool {
    run.chars().all(|c| is_blank(c) && !matches!(c, '.' | '0'))
}

/// Gives `None` if the line does not look like an attempt at a puzzle.
pub fn fault(line: &str) -> Option<Fault> {
    (fields(line).filter(|field| !is_decoration(field)).find_map(damaged_run))
        .or_else(|| DELIMITERS.into_iter().find_map(|delimiter| spoilt_field(line, delimiter)))
        .or_else(|| counts_from_zero(line))
        .or_else(|| miscounted(line))
}

fn counts_from_zero(line: &str) -> Option<Fault> {
    let tokens: Vec<_> = fields(line).map(Token::of_field).filter(Token::is_written).collect();
    (tokens.len() >= 81 && may_count_from_zero(&tokens)).then_some(Fault::CountsFromZero)
}

fn cell_count(text: &str) -> usize {
    text.chars().filter(|&c| cell_value(c).is_some()).count()
}

/// What is wrong with cells that are written as one word.
fn damaged_run(run: &str) -> Option<Fault> {
    if run.contains(['E', 'e']) && run.parse().is_ok_and(|it| ROUNDED_PUZZLES.contains(&it)) {
        return Some(Fault::Malformed(format!(
            "{run:.24} is a puzzle that a spreadsheet rounded to a number; store the column as text"
        )));
    }
    let length = run.chars().count();
    let cells = cell_count(run);
    match run.chars().zip(1..).find(|&(c, _)| cell_value(c).is_none()) {
        None if length == 729 => Some(Fault::Malformed(
            "in 729 characters, each digit must stand in its own one of a cell's nine slots".into(),
        )),
        None => (length >= LONG_RUN && length != 81 && run.contains(|c: char| c.is_ascii_digit()))
            .then(|| Fault::wrong_length(length)),
        Some(_)
            if length == 16 * 16
                && run.chars().all(|c| c.is_ascii_alphanumeric() || is_blank(c)) =>
        {
            Some(Fault::wrong_length(length))
        }
        // One wrong kind of character may be someone's blank, and one in ten may be typos. More
        // make it a word.
        Some((c, number)) => {
            let one_kind = run.chars().all(|other| other == c || cell_value(other).is_some());
            let is_meant = length >= LONGER_THAN_A_HASH
                && cells >= FEWEST_GIVENS
                && (one_kind || 10 * cells >= 9 * length);
            is_meant.then(|| {
                Fault::Malformed(format!(
                    "character {number} of the puzzle is {c:?}, which is neither a digit nor a blank"
                ))
            })
        }
    }
}

/// In a table with a column for each cell, a field that holds something else.
fn spoilt_field(line: &str, delimiter: char) -> Option<Fault> {
    let count = line.split(delimiter).count();
    if count < 81 {
        return None;
    }
    let mut others = Vec::new();
    let mut has_digits = false;
    for (field, number) in line.split(delimiter).zip(1..) {
        let token = Token::of_field(field);
        has_digits |= matches!(token, Token::Lone(_));
        if token.value().is_none() {
            others.push((field, number));
        }
    }
    // A field too many at the start is the puzzle's name.
    let is_name = |number: usize| number == 1 && !count.is_multiple_of(81);
    let (field, number) = others.iter().find(|&&(_, number)| !is_name(number))?;
    (others.len() <= MAX_SPOILT_FIELDS && has_digits).then(|| {
        let text = format!("{:.20}", field.trim());
        Fault::Malformed(format!(
            "field {number} holds {text:?}, which is neither a digit nor a blank"
        ))
    })
}

/// Nothing but cells and separators, in the wrong number.
fn miscounted(line: &str) -> Option<Fault> {
    let cells = cell_count(line);
    let columns = line.split(DELIMITERS).count();
    let all_cells = fields(line).all(|field| is_packed(field) && field.len() < LONG_RUN);
    // A header that numbers the columns of such a table.
    let is_header = ["79", "80"].iter().all(|number| fields(line).any(|field| field == *number));
    (all_cells && !is_header && cells.max(columns) >= MANY_CELLS && cells != 81)
        .then(|| Fault::wrong_length(if columns >= MANY_CELLS { columns } else { cells }))
}
