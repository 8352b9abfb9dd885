//! JSON: arrays of rows, and GNOME Sudoku's saves.

use serde::Deserialize;
use serde_json::Value;

use super::marks::{self, Entry, MarksAre};
use super::symbols::{cell_value, is_blank_word};
use super::{Fault, Puzzle, ReadError, Record};
use crate::board::{Cell, Digit, DigitSet, Position};

/// The keys under which programs keep a puzzle, or a list of them.
const PUZZLE_KEYS: [&str; 12] = [
    "puzzle", "givens", "board", "grid", "sudoku", "quiz", "question", "rows", "puzzles", "grids",
    "value", "newboard",
];

pub fn is_json(head: &str) -> bool {
    let mut chars = head.chars().filter(|c| !c.is_whitespace());
    matches!(
        (chars.next(), chars.next()),
        (Some('{'), Some('"' | '}')) | (Some('['), Some('[' | '{' | '"' | ']' | '0'..='9' | 'n'))
    )
}

/// The puzzles of one JSON value, or of several in a row.
pub fn records(text: &str) -> Result<Vec<Record>, ReadError> {
    let (mut records, mut values) = (Vec::new(), Vec::new());
    for value in serde_json::Deserializer::from_str(text).into_iter::<Value>() {
        match value {
            Ok(value) => values.push(value),
            Err(error) => {
                let message = error.to_string();
                let cause = message.split(" at line ").next().unwrap_or_default();
                let fault =
                    Fault::Malformed(format!("this is not valid JSON: {cause}")).at(error.line());
                if !values.iter().any(Value::is_object) {
                    return Err(fault);
                }
                values.iter().for_each(|value| gather(value, "", &mut records));
                return Ok([records, vec![Err(fault)]].concat());
            }
        }
    }
    // Values one after another read as an array of them: puzzles, or the rows of one.
    let value = if values.len() == 1 { values.swap_remove(0) } else { Value::Array(values) };
    gather(&value, "", &mut records);
    Ok(records)
}

fn is_row(value: &Value) -> bool {
    match value {
        Value::Array(cells) => cells.len() < 40 && cells.iter().all(is_cell),
        Value::String(row) => (4..40).contains(&row.len()),
        _ => false,
    }
}

fn is_cell(value: &Value) -> bool {
    !value.is_array() && !value.is_object() && value.as_str().is_none_or(|text| text.len() < 4)
}

/// `place` says where in the file the value is, for errors. Nesting is bounded by the parser.
fn gather(value: &Value, place: &str, records: &mut Vec<Record>) {
    let puzzle = match value {
        Value::Object(fields) if fields.get("cells").is_some_and(|cells| cells[0].is_object()) => {
            gnome(value)
        }
        Value::Object(fields) => match PUZZLE_KEYS.iter().find_map(|&key| fields.get(key)) {
            Some(inner) => {
                let first = records.len();
                gather(inner, place, records);
                let title = ["title", "name"].iter().find_map(|&key| fields.get(key)?.as_str());
                if let ([Ok(only)], Some(title)) = (&mut records[first..], title) {
                    *only = only.clone().titled(title);
                }
                return;
            }
            None => Err(Fault::Malformed(
                "this JSON object has no \"puzzle\", \"board\" or \"grid\"".into(),
            )),
        },
        Value::Array(items) if items.is_empty() => return,
        Value::Array(items) if items.iter().all(is_cell) => grid(items.iter().map(digit).collect()),
        Value::Array(items) if items.iter().all(is_row) => rows(items),
        Value::Array(items) => {
            for (item, number) in items.iter().zip(1..) {
                gather(item, &format!("{place}item {number}: "), records);
            }
            return;
        }
        Value::String(line) => super::text::only_puzzle(line),
        _ => Err(Fault::NoPuzzle),
    };
    let located = |fault: Fault| {
        if place.is_empty() { fault } else { Fault::Malformed(format!("{place}{fault}")) }
    };
    records.push(puzzle.map_err(|fault| located(fault).into()));
}

/// A digit or a blank, or else how the value is written.
fn digit(value: &Value) -> Result<Option<Digit>, String> {
    let text = value.as_str().map_or_else(|| value.to_string(), |text| text.trim().into());
    let mut chars = text.strip_suffix(".0").unwrap_or(&text).chars();
    match (chars.next(), chars.next()) {
        (None, _) => Ok(None),
        (Some(c), None) => cell_value(c).ok_or(text),
        _ if is_blank_word(&text) => Ok(None),
        _ => Err(text),
    }
}

fn rows(rows: &[Value]) -> Result<Puzzle, Fault> {
    let cells = |row: &Value| -> Vec<_> {
        match row {
            Value::Array(cells) => cells.iter().map(digit).collect(),
            _ => row
                .as_str()
                .unwrap_or_default()
                .chars()
                .map(|c| digit(&c.to_string().into()))
                .collect(),
        }
    };
    let rows: Vec<_> = rows.iter().map(cells).collect();
    if rows.len() != 9 {
        return Err(match rows.iter().all(|row| row.len() == rows.len()) {
            true => Fault::OtherSize(rows.len()),
            false => {
                Fault::Malformed(format!("a grid has 9 rows, and this array has {}", rows.len()))
            }
        });
    }
    match rows.iter().position(|row| row.len() != 9) {
        Some(index) => Err(Fault::Malformed(format!(
            "row {}: {}",
            index + 1,
            Fault::RowLength(rows[index].len())
        ))),
        None => grid(rows.concat()),
    }
}

fn grid(cells: Vec<Result<Option<Digit>, String>>) -> Result<Puzzle, Fault> {
    if cells.len() != 81 {
        return Err(super::text::wrong_length(cells.len()));
    }
    let mut values = [None; 81];
    for (cell, value) in Cell::all().zip(cells) {
        values[cell.index()] = value.map_err(|text| {
            Fault::Malformed(format!("{cell} holds {text:.20}, which is not a digit from 1 to 9"))
        })?;
    }
    Ok(Position::from_givens(values).into())
}

#[derive(Deserialize)]
struct GnomeCell {
    position: [u8; 2],
    value: u8,
    fixed: bool,
    #[serde(default)]
    earmarks: Vec<u8>,
}

fn gnome(save: &Value) -> Result<Puzzle, Fault> {
    let mut entries = [Entry::Empty; 81];
    for (value, number) in save["cells"].as_array().into_iter().flatten().zip(1..) {
        let fault = |cause: &str| {
            Fault::Malformed(format!("entry {number} of this GNOME Sudoku save {cause}"))
        };
        let saved = GnomeCell::deserialize(value)
            .map_err(|error| fault(&format!("is damaged: {error}")))?;
        let [row, column] = saved.position.map(|slot| slot.saturating_add(1));
        let cell = Cell::new(row, column).ok_or_else(|| fault("lies outside a 9x9 grid"))?;
        let notes: Option<DigitSet> = saved.earmarks.into_iter().map(Digit::new).collect();
        entries[cell.index()] = match (Digit::new(saved.value), notes) {
            (Some(digit), _) if saved.fixed => Entry::Given(digit),
            (Some(digit), _) => Entry::Placed(digit),
            (None, Some(notes)) if saved.value == 0 => Entry::Marks(notes),
            (None, _) => return Err(fault("holds a number that is not a digit from 1 to 9")),
        };
    }
    Ok(marks::puzzle(&entries, MarksAre::Notes)
        .titled(save["difficulty_category"].as_str().unwrap_or_default()))
}
