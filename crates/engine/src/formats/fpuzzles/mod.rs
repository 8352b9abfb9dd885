//! The JSON of f-puzzles, which its links and SudokuPad's carry compressed.

mod drawings;
mod rules;
mod write;

pub use write::{can_state, link};

use super::json_tree::Value;
use super::marks::{self, CellEntry, MarksAre};
use super::reading::{Reading, Source};
use super::{Fault, Puzzle, Unread, packing};
use crate::board::{CandidateSet, Digit, DigitSet, Size};

const SITE: &str = "f-puzzles";

/// The keys of a cell that are read, and two that hold only the player's own working.
const CELL_KEYS: [&str; 8] = [
    "value",
    "given",
    "region",
    "centerPencilMarks",
    "cornerPencilMarks",
    "givenPencilMarks",
    "highlight",
    "candidates",
];

pub fn is_puzzle(value: Value) -> bool {
    let first_cell = || value.get("grid")?.items().next()?.items().next();
    size(value).is_some() && first_cell().is_some_and(Value::is_object)
}

fn size(stored: Value) -> Option<usize> {
    stored.get("size")?.as_integer()
}

fn damaged(what: &str) -> Fault {
    packing::damaged(SITE, what)
}

pub fn unpack(packed: &str) -> Result<Puzzle, Fault> {
    puzzle(packing::parse(SITE, &packing::unpack(SITE, packed)?)?.root())
}

pub fn puzzle(stored: Value) -> Result<Puzzle, Fault> {
    let side = size(stored).ok_or_else(|| damaged("it has no size"))?;
    let size = Size::of_side(side).ok_or(Fault::OtherSize(side))?;
    let cells = cells(stored, side);
    let cells =
        cells.ok_or_else(|| damaged(&format!("its grid is not {side} rows of {side} cells")))?;
    let mut entries = [CellEntry::Empty; 81];
    let mut limits = Vec::new();
    for (cell, &stored) in size.cells().iter().zip(&cells) {
        let wrong =
            || damaged(&format!("{cell} holds a number that is not a digit from 1 to {side}"));
        let entry = entry(stored).ok_or_else(wrong)?;
        // This is the setter's own limit on what the cell can hold.
        let limit = marks::of_json_list(stored.get("givenPencilMarks")).ok_or_else(wrong)?;
        if entry.digit().is_none() && !limit.is_empty() {
            limits.push((cell, limit));
        }
        entries[cell.index()] = entry;
    }
    let board = rules::regions(size, &cells)?;
    let mut plain = marks::puzzle_under(board.clone(), &entries, MarksAre::Notes)?;
    for (cell, digits) in limits {
        plain.position.keep_only(cell, digits);
    }
    note_markings(&cells, &mut plain.unread);
    let mut items = rules::items(stored, &board)?;
    items.extend(drawings::items(stored, &board, &items)?);
    let switches = rules::switches(stored, &Reading::new(board.clone(), items.clone()).setup());
    let reading = Reading::new(board.with_rules(switches), items);
    let prose = stored.text_of("ruleset");
    let source = Source {
        reading,
        prose,
        solution: solution(stored, size),
        lacking: rules::lacking(stored),
        has_only_words: false,
    };
    source.settle(plain.titled(stored.text_of("title")))
}

fn cells(stored: Value, side: usize) -> Option<Vec<Value>> {
    let rows = stored.get("grid")?.items();
    let is_row = |row: Value| row.items().count() == side && row.items().all(Value::is_object);
    let is_grid = rows.clone().count() == side && rows.clone().all(is_row);
    is_grid.then(|| rows.flat_map(Value::items).collect())
}

/// The setter's own solution, if it is there in full.
fn solution(stored: Value, size: Size) -> Option<CandidateSet> {
    let mut items = stored.get("solution")?.items();
    let digit = |item: Value| Digit::new(item.to_string().parse().ok()?);
    size.cells().iter().map(|cell| Some(cell.with(digit(items.next()?)?))).collect()
}

/// Gives `None` if the cell holds a number that is no digit.
fn entry(stored: Value) -> Option<CellEntry> {
    let marks = |key| marks::of_json_list(stored.get(key));
    let notes: DigitSet = marks("centerPencilMarks")? | marks("cornerPencilMarks")?;
    let value = stored.get("value").filter(|it| it.is_set()).map_or(Some(0), Value::as_integer)?;
    if value == 0 {
        return Some(CellEntry::Marks(notes));
    }
    let is_given = stored.get("given").is_some_and(Value::is_true);
    Digit::new(value).map(if is_given { CellEntry::Given } else { CellEntry::Placed })
}

/// Notes shading, and whatever else the setter has put on a cell.
fn note_markings(cells: &[Value], unread: &mut Unread) {
    for (key, value) in cells.iter().flat_map(|cell| cell.fields()) {
        if !value.is_set() || CELL_KEYS.contains(&key) {
            continue;
        }
        match key {
            "c" | "cArray" => unread.note("shaded cells"),
            _ => unread.note(&format!("cells marked \"{key:.30}\"")),
        }
    }
}
