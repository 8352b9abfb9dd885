//! One JSON value as a grid.

use crate::board::{Digit, Size};
use crate::formats::decode::LONGEST_LINE;
use crate::formats::json_tree::Value;
use crate::formats::symbols::{cell_value, is_blank_word};
use crate::formats::{Fault, Puzzle, fpuzzles, gnome, links, small, text};

/// How long a row can be: from that of a 4x4 grid to well short of a whole puzzle.
const ROW_LENGTHS: std::ops::Range<usize> = 4..40;

/// The most that a cell's notes can list: a slot for each digit, and one for a count or for 0.
const LONGEST_NOTES: usize = 10;

pub struct GridReading {
    pub puzzle: Result<Puzzle, Fault>,
    /// Whether the value looks like a grid, so that its fault is worth reporting under any key.
    pub is_attempt: bool,
}

/// Gives `None` for an object or a list that is no grid itself, but may hold some.
pub fn read(value: Value) -> Option<GridReading> {
    if super::variant::is_puzzle(value) {
        return Some(GridReading { puzzle: super::variant::read(value), is_attempt: true });
    }
    let attempt = |puzzle| Some(GridReading { puzzle, is_attempt: true });
    if let Some(line) = value.as_str() {
        Some(of_string(line))
    } else if gnome::is_save(value) {
        Some(GridReading { puzzle: gnome::save(value), is_attempt: false })
    } else if fpuzzles::is_puzzle(value) {
        attempt(fpuzzles::puzzle(value))
    } else if links::coach::is_state(value) {
        attempt(links::coach::puzzle(value))
    } else if value.is_object() || (value.is_array() && !value.is_set()) {
        None
    } else if !value.is_array() {
        Some(GridReading { puzzle: Err(Fault::NoPuzzle), is_attempt: false })
    } else if may_count_from_zero(value) {
        attempt(Err(Fault::CountsFromZero))
    } else if has_objects_as_cells(value) {
        let cause = "the cells of this grid are objects; write each as its digit, or 0";
        attempt(Err(Fault::Malformed(cause.into())))
    } else if value.items().all(is_cell) {
        Some(of_cells(value))
    } else {
        value.items().all(is_row).then(|| of_rows(value))
    }
}

/// Within two of the right count, a value is an attempt at a grid.
fn nearly(count: usize, right: usize) -> bool {
    count.abs_diff(right) <= 2
}

fn is_row(value: Value) -> bool {
    match value.as_str() {
        Some(row) => ROW_LENGTHS.contains(&row.len()),
        None => is_short_list(value, ROW_LENGTHS.end - 1),
    }
}

fn is_short_list(value: Value, longest: usize) -> bool {
    value.is_array() && value.items().zip(1..).all(|(it, count)| count <= longest && is_cell(it))
}

pub fn is_cell(value: Value) -> bool {
    let is_short = |text: &str| text.len() < ROW_LENGTHS.start || is_blank_word(text);
    !value.is_array() && !value.is_object() && value.as_str().is_none_or(is_short)
}

/// The values of a flat or a nested array, if there are 81.
fn cells(array: Value) -> Option<Vec<Value>> {
    let rows = array.items().map(|it| it.items().chain((!it.is_array()).then_some(it)));
    Some(Vec::from_iter(rows.flatten().take(82))).filter(|cells| cells.len() == 81)
}

/// Where -1 is the blank, a 0 is a digit, and the rest would all be read as one too low.
fn may_count_from_zero(array: Value) -> bool {
    let numbers = Vec::from_iter(cells(array).into_iter().flatten().filter_map(Value::as_f64));
    numbers.contains(&-1.0) && numbers.contains(&0.0)
}

/// Objects that hold nothing longer than a cell's notes are no puzzles themselves.
fn has_objects_as_cells(array: Value) -> bool {
    let is_small =
        |(_, value): (&str, Value)| is_cell(value) || is_short_list(value, LONGEST_NOTES);
    let is_one_cell = |value: Value| value.is_object() && value.fields().all(is_small);
    cells(array).is_some_and(|cells| cells.into_iter().all(is_one_cell))
}

fn of_string(line: &str) -> GridReading {
    if line.len() > LONGEST_LINE {
        let puzzle = Err(Fault::over_bytes("this string", LONGEST_LINE));
        return GridReading { puzzle, is_attempt: false };
    }
    let puzzle = text::only_puzzle(line);
    let is_attempt = match puzzle {
        Err(Fault::NoPuzzle) => false,
        Err(Fault::Variant(_) | Fault::Rules(_)) => true,
        Err(Fault::CellCount(cells)) if nearly(cells, 81) => true,
        _ => line.chars().count() == 81,
    };
    GridReading { puzzle, is_attempt }
}

fn of_cells(array: Value) -> GridReading {
    let count = array.items().count();
    let puzzle = if count == 81 {
        grid(Size::Nine, array.items().map(digit))
    } else {
        let values: Result<Vec<_>, _> = array.items().take(81).map(digit).collect();
        let small = values.ok().and_then(|values| small::if_plausible(&values));
        small.ok_or_else(|| Fault::wrong_length(count))
    };
    GridReading { puzzle, is_attempt: nearly(count, 81) }
}

fn of_rows(array: Value) -> GridReading {
    let count = array.items().count();
    let is_square = array.items().all(|it| row_length(it) == count);
    let puzzle = if count != 9 && is_square {
        let size = Size::of_side(count).ok_or(Fault::OtherSize(count));
        size.and_then(|size| grid(size, array.items().flat_map(row)))
    } else if count != 9 {
        Err(Fault::Malformed(format!("a grid has 9 rows, and this array has {count}")))
    } else if let Some((length, number)) =
        array.items().map(row_length).zip(1..).find(|&(length, _)| length != 9)
    {
        Err(Fault::Malformed(format!("row {number}: {}", Fault::RowLength(length))))
    } else {
        grid(Size::Nine, array.items().flat_map(row))
    };
    let is_sound = |it: &Value| row_length(*it) == 9 && row(*it).all(|cell| cell.is_ok());
    let is_attempt = puzzle.is_ok()
        || nearly(array.items().filter(is_sound).count(), 9)
        || (is_square && count >= ROW_LENGTHS.start && array.items().all(Value::is_array));
    GridReading { puzzle, is_attempt }
}

/// A digit or a blank, or else how the value is written.
type WrittenCell = Result<Option<Digit>, String>;

fn digit(value: Value) -> WrittenCell {
    match (value.as_integer(), value.as_str()) {
        (Some(number @ 0..=9), _) => Ok(Digit::new(number)),
        (_, Some(text)) => digit_of_text(text.trim()),
        _ => digit_of_text(&value.to_string()),
    }
}

fn digit_of_text(text: &str) -> WrittenCell {
    let mut chars = text.strip_suffix(".0").unwrap_or(text).chars();
    match (chars.next(), chars.next()) {
        (None, _) => Ok(None),
        (Some(c), None) => cell_value(c).ok_or_else(|| text.into()),
        _ if is_blank_word(text) => Ok(None),
        _ => Err(text.into()),
    }
}

/// An array of cells, or a string with a character for each.
fn row(value: Value) -> impl Iterator<Item = WrittenCell> {
    let packed = value.as_str().unwrap_or_default().chars();
    let packed = packed.map(|c| digit_of_text(c.encode_utf8(&mut [0; 4]).trim()));
    packed.chain(value.items().map(digit))
}

fn row_length(value: Value) -> usize {
    value.as_str().map_or_else(|| value.items().count(), |packed| packed.chars().count())
}

fn grid(size: Size, cells: impl Iterator<Item = WrittenCell>) -> Result<Puzzle, Fault> {
    let side = size.side();
    let mut values = Vec::with_capacity(81);
    for (cell, value) in size.cells().iter().zip(cells) {
        values.push(value.map_err(|text| {
            Fault::Malformed(format!(
                "{cell} holds {text:.20}, which is not a digit from 1 to {side}"
            ))
        })?);
    }
    small::of_values(&values)
}
