//! GNOME Sudoku's saves and share codes.

use super::json_tree::Value;
use super::marks::{self, CellEntry, MarksAre};
use super::symbols::FEWEST_GIVENS;
use super::{Fault, Puzzle};
use crate::board::{Cell, Digit, Position};

/// `#`, five characters that count the givens of each digit, and then a character for each given,
/// digit by digit. Since it looks like a comment, it is taken only if all of that adds up.
pub fn share_code(line: &str) -> Option<Puzzle> {
    // A character holds two numbers below nine.
    let pair = |byte: &u8| {
        let code = usize::from(byte.checked_sub(b'!')?);
        (code < 81).then_some([code % 9, code / 9])
    };
    let pairs = line.strip_prefix('#')?.as_bytes().iter().map(pair).collect::<Option<Vec<_>>>()?;
    let (counts, places) = pairs.split_at_checked(5)?;
    let counts = counts.as_flattened();
    if counts[9] != 0
        || counts.iter().sum::<usize>() != places.len()
        || places.len() < FEWEST_GIVENS
    {
        return None;
    }
    let digits = Digit::all().zip(counts).flat_map(|(digit, &count)| vec![digit; count]);
    let mut values = [None; 81];
    for (digit, &[row, column]) in digits.zip(places) {
        if values[Cell::at(row, column).index()].replace(digit).is_some() {
            return None;
        }
    }
    Some(Position::from_givens(values).into())
}

pub fn is_save(value: Value) -> bool {
    let first = value.get("cells").and_then(|cells| cells.items().next());
    first.is_some_and(|cell| cell.get("position").is_some() || cell.get("earmarks").is_some())
}

pub fn save(save: Value) -> Result<Puzzle, Fault> {
    let mut entries = [CellEntry::Empty; 81];
    for (saved, number) in save.get("cells").into_iter().flat_map(Value::items).zip(1..) {
        let fault = |cause: &str| {
            Fault::Malformed(format!("entry {number} of this GNOME Sudoku save {cause}"))
        };
        let field = |key| saved.get(key).ok_or_else(|| fault(&format!("has no {key}")));
        let slots = field("position")?.items().take(3).map(Value::as_integer);
        let [Some(row @ 0..9), Some(column @ 0..9)] = Vec::from_iter(slots)[..] else {
            return Err(fault("lies outside a 9x9 grid"));
        };
        let is_given = field("fixed")?.is_true();
        let value = field("value")?.as_integer();
        let notes = marks::of_json_list(saved.get("earmarks"));
        entries[Cell::at(row, column).index()] = match (value.and_then(Digit::new), notes) {
            (Some(digit), _) if is_given => CellEntry::Given(digit),
            (Some(digit), _) => CellEntry::Placed(digit),
            (None, Some(notes)) if value == Some(0) => CellEntry::Marks(notes),
            (None, _) => return Err(fault("holds a number that is not a digit from 1 to 9")),
        };
    }
    Ok(marks::puzzle(&entries, MarksAre::Notes).titled(save.text_of("difficulty_category")))
}
