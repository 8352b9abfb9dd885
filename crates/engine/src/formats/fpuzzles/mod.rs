//! The JSON of f-puzzles, which its links and SudokuPad's carry compressed.

mod write;

pub use write::link;

use super::json_tree::{Tree, Value};
use super::marks::{self, CellEntry, MarksAre};
use super::unread::are_boxes;
use super::{Fault, Puzzle, Unread};
use crate::board::{Cell, Digit, DigitSet};

/// The longest compressed puzzle. A classic one with every note takes about a third of this. The
/// decompressor has no limit of its own, but each code adds at most one character more than the
/// last, so this many characters unpack to under 6 million.
const MAX_PACKED: usize = 6_000;

/// The most that a link may unpack to.
const MAX_UNPACKED: usize = 1 << 20;

/// The keys that add no rule. The last two are settings of the site's solver.
const CLASSIC_KEYS: [&str; 8] = [
    "size",
    "grid",
    "title",
    "author",
    "ruleset",
    "solution",
    "disabledlogic",
    "truecandidatesoptions",
];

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
    // The decompressor reads a character ahead, and links often lose their padding.
    let json = lz_str::decompress_from_base64(&format!("{packed}="));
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
    match size(stored).ok_or_else(|| damaged("it has no size"))? {
        9 => {}
        size => return Err(Fault::OtherSize(size)),
    }
    let mut fields = stored.fields();
    if let Some((key, _)) = fields.find(|(key, it)| it.is_set() && !CLASSIC_KEYS.contains(key)) {
        return Err(Fault::Variant(format!("{key:.30}")));
    }
    let cells = cells(stored).ok_or_else(|| damaged("its grid is not nine rows of nine cells"))?;
    check_regions(&cells)?;
    let mut entries = [CellEntry::Empty; 81];
    let mut limits = Vec::new();
    for (cell, &stored) in Cell::all().zip(&cells) {
        let wrong = || damaged(&format!("{cell} holds a number that is not a digit from 1 to 9"));
        let entry = entry(stored).ok_or_else(wrong)?;
        // This is the setter's own limit on what the cell can hold.
        let limit = marks::of_json_list(stored.get("givenPencilMarks")).ok_or_else(wrong)?;
        if entry.digit().is_none() && !limit.is_empty() {
            limits.push((cell, limit));
        }
        entries[cell.index()] = entry;
    }
    let mut puzzle = marks::puzzle(&entries, MarksAre::Notes);
    for (cell, digits) in limits {
        puzzle.position.keep_only(cell, digits);
    }
    puzzle.unread.note_rules(stored.text_of("ruleset"));
    note_markings(&cells, &mut puzzle.unread);
    Ok(puzzle.titled(stored.text_of("title")))
}

fn cells(stored: Value) -> Option<Vec<Value>> {
    let rows = stored.get("grid")?.items();
    let is_row = |row: Value| row.items().count() == 9 && row.items().all(Value::is_object);
    let is_grid = rows.clone().count() == 9 && rows.clone().all(is_row);
    is_grid.then(|| rows.flat_map(Value::items).collect())
}

/// A cell that names no region is in its usual box, and one whose region is null is in none.
fn check_regions(cells: &[Value]) -> Result<(), Fault> {
    let mut labels = Vec::new();
    for (cell, stored) in Cell::all().zip(cells) {
        labels.push(match stored.get("region") {
            Some(region) if region.is_null() => {
                return Err(Fault::Variant(format!("{cell} is in no box")));
            }
            Some(region) => region.as_integer(),
            None => Some(cell.row().slot() / 3 * 3 + cell.column().slot() / 3),
        });
    }
    if are_boxes(&labels) { Ok(()) } else { Err(Fault::Variant("irregular regions".into())) }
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
