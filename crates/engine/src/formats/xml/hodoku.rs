//! The Java objects inside HoDoKu's `.hsol`. The first puzzle among them is the one on the board.

use std::io::BufRead;

use super::events::{Element, XmlEvents};
use crate::board::{Cell, Digit, DigitSet};
use crate::formats::marks::{self, CellEntry, MarksAre};
use crate::formats::{Fault, FileRecord, Puzzle, ReadError};

/// The text of each `<void index="n">` of a property.
type Array = [Option<String>; 81];

const UNWRITTEN: Array = [const { None }; 81];

struct SavedBoard {
    values: Array,
    fixed: Array,
    candidates: Array,
}

pub fn puzzle(events: &mut XmlEvents<impl BufRead>, root: &Element) -> FileRecord {
    while let Some(element) = events.descendant_of(root)? {
        if element.attribute("class").as_deref() == Some("sudoku.Sudoku2") {
            return Ok(SavedBoard::read(events, &element)?.puzzle()?);
        }
    }
    Err(Fault::Malformed("these Java objects hold no puzzle of HoDoKu 2".into()).into())
}

impl SavedBoard {
    fn read(events: &mut XmlEvents<impl BufRead>, object: &Element) -> Result<Self, ReadError> {
        let mut board = Self { values: UNWRITTEN, fixed: UNWRITTEN, candidates: UNWRITTEN };
        while let Some(property) = events.child_of(object)? {
            let array = match property.attribute("property").as_deref() {
                Some("values") => &mut board.values,
                Some("fixed") => &mut board.fixed,
                Some("cells") => &mut board.candidates,
                _ => continue,
            };
            while let Some(item) = events.descendant_of(&property)? {
                let index = item.attribute("index").and_then(|it| it.parse::<usize>().ok());
                if let Some(slot) = index.and_then(|index| array.get_mut(index)) {
                    // No sound value is nearly this long.
                    *slot = Some(format!("{:.20}", events.text_of(&item)?));
                }
            }
        }
        Ok(board)
    }

    fn puzzle(&self) -> Result<Puzzle, Fault> {
        let mut entries = [CellEntry::Empty; 81];
        for cell in Cell::all() {
            let index = cell.index();
            let damaged =
                || Fault::Malformed(format!("what this HoDoKu save holds for {cell} is damaged"));
            // Java leaves out what is the same as on a new board, which has every candidate.
            let value = self.values[index].as_deref().unwrap_or("0");
            let value = value.parse::<u8>().map_err(|_| damaged())?;
            let mask = self.candidates[index].as_deref();
            let mask = mask.map_or(Ok(DigitSet::ALL.bits()), str::parse);
            let is_given = self.fixed[index].as_deref() == Some("true");
            entries[index] = match (Digit::new(value), mask) {
                (Some(digit), _) if is_given => CellEntry::Given(digit),
                (Some(digit), _) => CellEntry::Placed(digit),
                (None, Ok(mask @ ..512)) if value == 0 => {
                    CellEntry::Marks(DigitSet::from_bits(mask))
                }
                _ => return Err(damaged()),
            };
        }
        Ok(marks::puzzle(&entries, MarksAre::Candidates))
    }
}
