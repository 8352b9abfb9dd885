//! KSudoku's saves. Cells run down the columns, and a letter stands for a digit.

use std::io::BufRead;

use super::events::{Element, XmlEvents};
use crate::board::{Cell, Digit, DigitSet};
use crate::formats::marks::{self, CellEntries, CellEntry, MarksAre};
use crate::formats::{Fault, FileRecord};

pub fn puzzle(events: &mut XmlEvents<impl BufRead>, root: &Element) -> FileRecord {
    let missing = |name| Fault::Malformed(format!("this KSudoku save has no <{name}>"));
    let mut has_graph = false;
    let mut entries = None;
    let mut played = 0;
    while let Some(element) = events.descendant_of(root)? {
        match element.name() {
            "graph" => {
                check_graph(&element)?;
                has_graph = true;
            }
            "values" if entries.is_none() => entries = Some(givens(&events.text_of(&element)?)?),
            "simple-event" => {
                played += 1;
                let entries = entries.as_mut().ok_or_else(|| missing("values"))?;
                play(entries, &element).ok_or_else(|| {
                    Fault::Malformed(format!("event {played} of this KSudoku save is damaged"))
                })?;
            }
            _ => {}
        }
    }
    if !has_graph {
        return Err(missing("graph").into());
    }
    let entries = entries.ok_or_else(|| missing("values"))?;
    Ok(marks::puzzle(&entries, MarksAre::Notes))
}

fn check_graph(graph: &Element) -> Result<(), Fault> {
    let kinds = [("specific-type", "Plain"), ("type", "sudoku")];
    let variant = |(key, plain): (&str, &str)| graph.attribute(key).filter(|kind| kind != plain);
    if let Some(kind) = kinds.into_iter().find_map(variant) {
        return Err(Fault::Variant(format!("KSudoku's {kind:.30}")));
    }
    match graph.attribute("order").and_then(|it| it.parse().ok()) {
        None | Some(9) => Ok(()),
        Some(size) => Err(Fault::OtherSize(size)),
    }
}

fn givens(letters: &str) -> Result<CellEntries, Fault> {
    let count = letters.chars().count();
    if count != 81 {
        return Err(Fault::wrong_length(count));
    }
    let mut entries = [CellEntry::Empty; 81];
    for (index, letter) in letters.chars().enumerate() {
        let cell = cell_at(index);
        entries[cell.index()] = CellEntry::from_value(value(letter).ok_or_else(|| {
            Fault::Malformed(format!("{cell} holds {letter:?}, which is neither _ nor b to j"))
        })?);
    }
    Ok(entries)
}

fn cell_at(index: usize) -> Cell {
    Cell::at(index % 9, index / 9)
}

/// A digit or a blank; `None` for any other letter.
fn value(letter: char) -> Option<Option<Digit>> {
    match letter {
        '_' => Some(None),
        'b'..='j' => Some(Digit::new(letter as u8 - b'a')),
        _ => None,
    }
}

fn play(entries: &mut CellEntries, event: &Element) -> Option<()> {
    let index = event.attribute("index")?.parse().ok().filter(|&index| index < 81)?;
    let entry = &mut entries[cell_at(index).index()];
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
