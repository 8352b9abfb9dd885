//! OpenSudoku's collections, and its games in progress.

use std::io::BufRead;

use super::events::{Element, XmlEvents};
use crate::board::{Cell, DigitSet};
use crate::formats::marks::{self, CellEntry, MarksAre};
use crate::formats::symbols::run_of_81;
use crate::formats::{Fault, FileRecord, Puzzle, ReadError, Unread};

/// The games of a file, one at a time.
pub struct OpenSudokuGames<R> {
    events: XmlEvents<R>,
    root: Element,
    /// The name of the collection, or of the folder that is being read.
    name: String,
    /// What the collection's description says of rules.
    unread: Unread,
    /// A title has a number only if there are several games, so the reading keeps one ahead.
    ahead: Option<Result<GameElement, ReadError>>,
    count: usize,
}

struct GameElement {
    element: Element,
    collection: String,
}

impl<R: BufRead> OpenSudokuGames<R> {
    pub fn new(events: XmlEvents<R>, root: Element) -> Self {
        let unread = Unread::default();
        let mut games = Self { events, root, name: String::new(), unread, ahead: None, count: 0 };
        games.ahead = games.next_game().transpose();
        games
    }

    fn next_game(&mut self) -> Result<Option<GameElement>, ReadError> {
        while let Some(element) = self.events.descendant_of(&self.root)? {
            match element.name() {
                "game" => return Ok(Some(GameElement { element, collection: self.name.clone() })),
                "name" => self.name = format!("{:.180}", self.events.text_of(&element)?),
                "folder" if let Some(name) = element.attribute("name") => {
                    self.name = format!("{name:.180}");
                }
                "description" | "comment" => {
                    self.unread.note_prose(&self.events.text_of(&element)?);
                }
                _ => {}
            }
        }
        Ok(None)
    }

    fn puzzle(&self, GameElement { element, collection }: &GameElement) -> Result<Puzzle, Fault> {
        let is_one_of_several = self.count > 1 || self.ahead.is_some();
        let title = if is_one_of_several && !collection.is_empty() {
            &format!("{collection} {}", self.count)
        } else {
            collection
        };
        let puzzle = parse_game(&element.attribute("data").unwrap_or_default())?;
        Puzzle { unread: self.unread.clone(), ..puzzle }.titled(title).judged()
    }
}

impl<R: BufRead> Iterator for OpenSudokuGames<R> {
    type Item = FileRecord;

    fn next(&mut self) -> Option<FileRecord> {
        Some(self.ahead.take()?.and_then(|game| {
            self.ahead = self.next_game().transpose();
            self.count += 1;
            self.puzzle(&game).map_err(|fault| fault.at(game.element.line))
        }))
    }
}

/// 81 digits, or `version: N` and then `value|notes|editable|` for each cell. Version 4 adds a
/// second kind of notes before `editable`, and version 5 a colour after those.
fn parse_game(data: &str) -> Result<Puzzle, Fault> {
    let data = data.trim();
    let Some(versioned) = data.strip_prefix("version:") else {
        return run_of_81(data)
            .map(Puzzle::from)
            .ok_or_else(|| Fault::wrong_length(data.chars().count()));
    };
    let (version, cells) =
        versioned.trim_start().split_once(char::is_whitespace).unwrap_or_default();
    let (fields_per_cell, kinds_of_notes) = match version {
        "1" | "2" | "3" => (3, 1),
        "4" => (4, 2),
        "5" => (5, 2),
        _ => {
            return Err(Fault::Malformed(format!(
                "OpenSudoku game data of version {version:.10} cannot be read"
            )));
        }
    };
    let fields: Vec<_> =
        cells.split('|').map(str::trim).filter(|field| !field.is_empty()).collect();
    if fields.len() != fields_per_cell * 81 {
        return Err(Fault::Malformed(format!(
            "a game has {} fields, and this has {}",
            fields_per_cell * 81,
            fields.len()
        )));
    }
    let notes = |field: &str| match version {
        "1" => DigitSet::parse(&field.replace([',', '-'], "")),
        _ => field.parse().ok().filter(|&mask| mask < 512).map(DigitSet::from_bits),
    };
    let mut entries = [CellEntry::Empty; 81];
    for (cell, fields) in Cell::all().zip(fields.chunks(fields_per_cell)) {
        let value = fields[0];
        let editable = fields[fields_per_cell - 1];
        let mut kinds = fields[1..=kinds_of_notes].iter();
        let notes = kinds.try_fold(DigitSet::EMPTY, |all, field| Some(all | notes(field)?));
        entries[cell.index()] =
            match (DigitSet::parse(value).and_then(DigitSet::single), notes, editable) {
                (Some(digit), _, "0") => CellEntry::Given(digit),
                (Some(digit), _, "1") => CellEntry::Placed(digit),
                (None, Some(notes), _) if value == "0" => CellEntry::Marks(notes),
                _ => return Err(Fault::Malformed(format!("the game data for {cell} is damaged"))),
            };
    }
    Ok(marks::puzzle(&entries, MarksAre::Notes))
}
