//! KSudoku's saves. Cells run down the columns, and a letter stands for a digit.

mod graph;

use std::io::BufRead;

use super::events::{Element, XmlEvents};
use crate::board::{Cell, Digit, DigitSet, Size};
use crate::formats::marks::{self, CellEntries, CellEntry, MarksAre};
use crate::formats::{Fault, FileRecord};

pub fn puzzle(events: &mut XmlEvents<impl BufRead>, root: &Element) -> FileRecord {
    let missing = |name| Fault::Malformed(format!("this KSudoku save has no <{name}>"));
    let mut setup = None;
    let mut board = None;
    let mut played = 0;
    while let Some(element) = events.descendant_of(root)? {
        match element.name() {
            "graph" => setup = Some(graph::setup(events, &element)?),
            "values" if board.is_none() => board = Some(givens(&events.text_of(&element)?)?),
            "simple-event" => {
                played += 1;
                let (size, entries) = board.as_mut().ok_or_else(|| missing("values"))?;
                play(entries, *size, &element).ok_or_else(|| {
                    Fault::Malformed(format!("event {played} of this KSudoku save is damaged"))
                })?;
            }
            _ => {}
        }
    }
    let setup = setup.ok_or_else(|| missing("graph"))?;
    let (size, entries) = board.ok_or_else(|| missing("values"))?;
    if size != setup.size {
        let cause = format!("this KSudoku save has {size} values for a {} graph", setup.size);
        return Err(Fault::Malformed(cause).into());
    }
    Ok(marks::puzzle_under(setup, &entries, MarksAre::Notes)?.judged()?)
}

fn givens(letters: &str) -> Result<(Size, CellEntries), Fault> {
    let count = letters.chars().count();
    let size = Size::of_area(count).ok_or_else(|| Fault::wrong_length(count))?;
    let mut entries = [CellEntry::Empty; 81];
    for (cell, letter) in (0..count).filter_map(|index| cell_at(size, index)).zip(letters.chars()) {
        entries[cell.index()] = CellEntry::from_value(value(letter).ok_or_else(|| {
            Fault::Malformed(format!("{cell} holds {letter:?}, which is neither _ nor b to j"))
        })?);
    }
    Ok((size, entries))
}

fn cell_at(size: Size, index: usize) -> Option<Cell> {
    let side = size.side();
    (index < side * side).then(|| Cell::at(index % side, index / side))
}

/// A digit or a blank; `None` for any other letter.
fn value(letter: char) -> Option<Option<Digit>> {
    match letter {
        '_' => Some(None),
        'b'..='j' => Some(Digit::new(letter as u8 - b'a')),
        _ => None,
    }
}

fn play(entries: &mut CellEntries, size: Size, event: &Element) -> Option<()> {
    let cell = cell_at(size, event.attribute("index")?.parse().ok()?)?;
    let entry = &mut entries[cell.index()];
    let played = match (event.attribute("markers"), event.attribute("value").as_deref()) {
        (Some(markers), _) => {
            let noted = Digit::all().zip(markers.chars()).filter(|&(_, mark)| mark == '1');
            CellEntry::Marks(noted.map(|(digit, _)| digit).collect::<DigitSet>())
        }
        (None, None | Some("0")) => CellEntry::Empty,
        (None, Some(text)) => {
            let c = text.parse().ok()?;
            let is_given = event.attribute("given").as_deref() == Some("true");
            let digit = Digit::from_char(c).map(Some).or_else(|| value(c))?;
            digit.map_or(
                CellEntry::Empty,
                if is_given { CellEntry::Given } else { CellEntry::Placed },
            )
        }
    };
    if !matches!(entry, CellEntry::Given(_)) {
        *entry = played;
    }
    Some(())
}
