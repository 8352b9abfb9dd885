//! The JSON of f-puzzles, which its links and SudokuPad's carry compressed.

mod rules;
mod write;

pub use write::link;

use super::json_tree::{Tree, Value};
use super::marks::{self, CellEntry, MarksAre};
use super::unread::rule_beyond;
use super::{Fault, Puzzle, Unread};
use crate::board::{Candidate, Digit, DigitSet, Size};

/// The longest compressed puzzle. A killer with every note takes about half of this. The
/// decompressor has no limit of its own, but each code adds at most one character more than the
/// last, so this many characters unpack to under 10 million.
const MAX_PACKED: usize = 8_000;

/// The most that a link may unpack to.
const MAX_UNPACKED: usize = 1 << 20;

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
    Fault::Malformed(format!("this f-puzzles puzzle is damaged or cut short: {what}"))
}

/// Reads a puzzle that is packed in lz-string's base 64.
pub fn unpack(packed: &str) -> Result<Puzzle, Fault> {
    if packed.len() > MAX_PACKED {
        let limit = format!("{MAX_PACKED} characters");
        return Err(Fault::OverLimit { what: "the puzzle in this link", limit });
    }
    // The decompressor reads a character ahead, and links often lose their padding. A plus sign
    // may have become a space on the way.
    let json = lz_str::decompress_from_base64(&(packed.replace(' ', "+") + "="));
    let json = json.ok_or_else(|| damaged("it does not unpack"))?;
    if json.len() > MAX_UNPACKED {
        return Err(Fault::over_bytes("the puzzle in this link, unpacked,", MAX_UNPACKED));
    }
    match Tree::parse(&String::from_utf16_lossy(&json)) {
        (tree, None) => puzzle(tree.root()),
        (_, Some(error)) if error.is_over_limit() => Err(error.fault),
        (_, Some(_)) => Err(damaged("it holds no JSON")),
    }
}

pub fn puzzle(stored: Value) -> Result<Puzzle, Fault> {
    let side = size(stored).ok_or_else(|| damaged("it has no size"))?;
    let size = Size::of_side(side).ok_or(Fault::OtherSize(side))?;
    rules::require_known(stored)?;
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
    let setup = rules::setup(stored, size, &cells)?;
    let mut puzzle = marks::puzzle_under(setup, &entries, MarksAre::Notes)?;
    for (cell, digits) in limits {
        puzzle.position.keep_only(cell, digits);
    }
    let mut puzzle = puzzle.with_prose(stored.text_of("ruleset"));
    note_markings(&cells, &mut puzzle.unread);
    for key in rules::drawings(stored) {
        puzzle.unread.note(&format!("a drawing ({key})"));
    }
    puzzle.unsure = doubts(stored, &puzzle);
    Ok(puzzle.titled(stored.text_of("title")))
}

fn cells(stored: Value, side: usize) -> Option<Vec<Value>> {
    let rows = stored.get("grid")?.items();
    let is_row = |row: Value| row.items().count() == side && row.items().all(Value::is_object);
    let is_grid = rows.clone().count() == side && rows.clone().all(is_row);
    is_grid.then(|| rows.flat_map(Value::items).collect())
}

/// The reasons to doubt the reading even if it has one solution.
fn doubts(stored: Value, Puzzle { position, prose, .. }: &Puzzle) -> Vec<String> {
    let mut doubts = Vec::from_iter(rules::unread_cage_clue(stored));
    let solution = solution(stored, position.rules().size());
    let is_confirmed = solution.map(|digits| position.with_givens(digits).is_solved());
    if let Some(key) = rules::drawings(stored).next()
        && prose.is_empty()
        && is_confirmed != Some(true)
    {
        doubts.push(format!("it has a drawing ({key}) that nothing explains"));
    }
    if position.is_classic() {
        return doubts;
    }
    if is_confirmed == Some(false) {
        doubts.push("the setter's solution breaks the rules that were read".into());
    }
    if let Some(word) = rule_beyond(position.rules().setup(), prose) {
        doubts.push(format!("the setter's rules say “{word:.30}”, and no such rule was read"));
    }
    doubts
}

/// The setter's own solution, if it is there in full.
fn solution(stored: Value, size: Size) -> Option<Vec<Candidate>> {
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
