//! The state strings of sudoku.coach.

use std::sync::LazyLock;

use data_encoding::{Encoding, Specification};

use crate::board::{CandidateSet, DigitSet, Setup, Size};
use crate::formats::json_tree::{Tree, Value};
use crate::formats::marks::{self, CellEntries, CellEntry, MarksAre};
use crate::formats::unread::as_regions;
use crate::formats::{Fault, Puzzle, Unread, small};

/// The most that a state string may unpack to.
const MAX_UNPACKED: usize = 1 << 20;

/// A refusal names this many of the constraints.
const MAX_NAMED: usize = 4;

fn damaged(what: &str) -> Fault {
    Fault::Malformed(format!("this sudoku.coach state is damaged or cut short: {what}"))
}

/// Lower-case base 32 of zlib-compressed JSON.
pub fn state(state: &str) -> Result<Puzzle, Fault> {
    static BASE32: LazyLock<Encoding> = LazyLock::new(|| {
        let symbols = "0123456789abcdefghijklmnopqrstuv".into();
        Specification { symbols, check_trailing_bits: false, ..Specification::new() }
            .encoding()
            .expect("32 distinct symbols")
    });
    // Zero bits fill the last group; zlib stops at its own end.
    let padded = format!(
        "{:0<width$}",
        state.to_ascii_lowercase(),
        width = state.len().next_multiple_of(8).min(0xfff8)
    );
    let packed = BASE32.decode(padded.as_bytes()).map_err(|_| damaged("it is not base 32"))?;
    let json = miniz_oxide::inflate::decompress_to_vec_zlib_with_limit(&packed, MAX_UNPACKED)
        .map_err(|error| match error.status {
            miniz_oxide::inflate::TINFLStatus::HasMoreOutput => {
                Fault::over_bytes("this state, unpacked,", MAX_UNPACKED)
            }
            _ => damaged("it does not unpack"),
        })?;
    match Tree::parse(&String::from_utf8_lossy(&json)) {
        (tree, None) => puzzle(tree.root()),
        (_, Some(error)) if error.is_over_limit() => Err(error.fault),
        (_, Some(_)) => Err(damaged("it holds no JSON")),
    }
}

/// Whether this JSON is what a state string unpacks to.
pub fn is_state(value: Value) -> bool {
    value.get("gridSize").is_some() && value.get("givenDigits").is_some()
}

fn setup(state: Value) -> Result<Setup, Fault> {
    let side = state.get("gridSize").and_then(Value::as_integer).unwrap_or(9);
    let size = Size::of_side(side).ok_or(Fault::OtherSize(side))?;
    if let Some(constraints) = state.get("givenConstraints").filter(|it| it.is_set()) {
        let kinds = constraints.items().map(|it| it.text_of("type")).filter(|it| !it.is_empty());
        let kinds = Vec::from_iter(kinds.take(MAX_NAMED).map(|kind| format!("{kind:.30}")));
        let name = if kinds.is_empty() { "extra constraints".into() } else { kinds.join(", ") };
        return Err(Fault::Variant(name));
    }
    let Some(regions) = state.get("regions").filter(|it| it.is_set()) else {
        return Ok(Setup::plain(size));
    };
    let labels = Vec::from_iter(regions.leaves().take(82).map(|label| label.to_string()));
    let setup = as_regions(&labels).filter(|setup| setup.size == size);
    setup.ok_or_else(|| Fault::Variant("regions that do not each hold every digit".into()))
}

pub fn puzzle(state: Value) -> Result<Puzzle, Fault> {
    let setup = setup(state)?;
    let cells = setup.size.cells();
    let area = cells.len();
    let digits = |key: &str| {
        let digits = small::values(state.text_of(key)).filter(|digits| digits.len() == area);
        digits.ok_or_else(|| damaged(&format!("{key} is not {area} digits")))
    };
    let givens = digits("givenDigits")?;
    let has_progress = state.get("userDigits").is_some_and(Value::is_set);
    let placed = if has_progress { digits("userDigits")? } else { vec![None; area] };
    let masks = |key: &str| -> Result<Vec<DigitSet>, Fault> {
        let list = state.text_of(key);
        if list.is_empty() {
            return Ok(vec![DigitSet::EMPTY; area]);
        }
        let masks: Option<Vec<_>> = list
            .split('-')
            .map(|mask| Some(DigitSet::from_bits(mask.parse::<u16>().ok()? >> 1)))
            .collect();
        let masks = masks.filter(|masks| masks.len() == area);
        masks.ok_or_else(|| damaged(&format!("{key} is not {area} numbers")))
    };
    let in_cells = masks("userCellCandidates")?;
    let in_boxes = masks("userBoxCandidates")?;
    let mut entries: CellEntries = [CellEntry::Empty; 81];
    for (index, cell) in cells.iter().enumerate() {
        let filled = givens[index].map(CellEntry::Given).or(placed[index].map(CellEntry::Placed));
        entries[cell.index()] = filled.unwrap_or(CellEntry::Marks(in_cells[index]));
    }
    let own_digits = setup.size.digits();
    let mut puzzle = marks::puzzle_under(setup, &entries, MarksAre::CandidatesIfComplete)?;
    for (cell, digits) in cells.iter().zip(in_boxes) {
        if puzzle.position.open().contains(cell) {
            puzzle.notes |= CandidateSet::of(cell, digits & own_digits);
        }
    }
    note_unread(state, &mut puzzle.unread);
    Ok(puzzle)
}

fn note_unread(state: Value, unread: &mut Unread) {
    for (key, value) in state.fields() {
        let is_the_setters = key.starts_with("given") && key != "givenDigits";
        if key == "regions" && value.is_array() && !value.is_set() {
            unread.note("an empty list of regions, which means no boxes");
        } else if is_the_setters && value.is_set() {
            unread.note(&format!("\"{key:.30}\": {}", value.preview(80)));
        } else if key.to_ascii_lowercase().contains("rule") {
            unread.note_rules(value.as_str().unwrap_or_default());
        } else {
            unread.note_prose(value.as_str().unwrap_or_default());
        }
    }
}
