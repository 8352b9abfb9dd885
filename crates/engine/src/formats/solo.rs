//! Solo, from Simon Tatham's puzzle collection: its game IDs and its saves.

use super::marks::{self, CellEntries, CellEntry, MarksAre};
use super::symbols::run_of_81;
use super::{Fault, FileRecord, Puzzle, ReadError};
use crate::board::{Cell, Digit, DigitSet};

/// The puzzle of a game ID such as `3x3:1b6e5…`, if the word is one or is a random seed.
pub fn game_id(word: &str) -> Option<Result<Puzzle, Fault>> {
    let (parameters, rest) = word.split_at(word.find([':', '#'])?);
    let shape = GridShape::read(parameters)?;
    let is_seed = rest.starts_with('#');
    let cells = &rest[1..];
    let is_description = cells.contains(|c: char| c.is_ascii_lowercase() || c == '_')
        && cells.contains(|c: char| c.is_ascii_digit() || c == ',')
        && cells.chars().all(|c| c.is_ascii_lowercase() || c.is_ascii_digit() || "_,".contains(c))
        && run_of_81(cells).is_none();
    if is_seed && !cells.is_empty() {
        return Some(Err(Fault::Malformed(
            "this is a random seed, from which only Solo itself can make the puzzle; copy its game ID instead".into(),
        )));
    }
    if is_seed || !is_description {
        return None;
    }
    let entries = shape.require_classic().and_then(|()| givens(cells));
    Some(entries.map(|entries| marks::puzzle(&entries, MarksAre::Notes)))
}

/// The size of a box, and the letters after it. A jigsaw, `9j`, has no such boxes.
struct GridShape<'a> {
    width: usize,
    height: usize,
    options: &'a str,
}

impl<'a> GridShape<'a> {
    fn read(parameters: &'a str) -> Option<Self> {
        let (width, rest) = leading_number(parameters)?;
        let (height, options) = match rest.strip_prefix('x').and_then(leading_number) {
            Some(found) => found,
            None if rest.contains('j') => (1, rest),
            None => return None,
        };
        options.chars().all(|c| c.is_ascii_alphanumeric()).then_some(Self {
            width,
            height,
            options,
        })
    }

    fn require_classic(&self) -> Result<(), Fault> {
        let variants = [('x', "diagonals"), ('j', "jigsaw"), ('k', "killer")];
        let size = self.width * self.height;
        match variants.into_iter().find(|&(letter, _)| self.options.contains(letter)) {
            Some((_, name)) => Err(Fault::Variant(name.into())),
            None if size != 9 => Err(Fault::OtherSize(size)),
            None if self.width != 3 => Err(Fault::Variant("no boxes".into())),
            None => Ok(()),
        }
    }
}

/// The number that the text begins with, and what follows it.
fn leading_number(text: &str) -> Option<(usize, &str)> {
    let end = text.find(|c: char| !c.is_ascii_digit()).unwrap_or(text.len());
    Some((text[..end].parse::<u8>().ok()?.into(), &text[end..]))
}

/// A digit is a given, `a` to `z` stand for 1 to 26 blanks, and `_` only separates.
fn givens(description: &str) -> Result<CellEntries, Fault> {
    let mut entries = [CellEntry::Empty; 81];
    let mut count = 0;
    for (c, number) in description.chars().zip(1..) {
        match (c, Digit::from_char(c)) {
            (_, Some(digit)) => {
                if let Some(entry) = entries.get_mut(count) {
                    *entry = CellEntry::Given(digit);
                }
                count += 1;
            }
            ('a'..='z', _) => count += ('a'..=c).count(),
            ('_', _) => {}
            _ => {
                return Err(Fault::Malformed(format!(
                    "character {number} of Solo's cells is {c:?}, which stands for nothing"
                )));
            }
        }
    }
    if count == 81 { Ok(entries) } else { Err(Fault::CellCount(count)) }
}

pub fn is_save(head: &str) -> bool {
    head.starts_with("SAVEFILE:")
}

/// One `KEY:length:value` line of a save.
struct SaveLine<'a> {
    line: usize,
    key: &'a str,
    value: &'a str,
}

fn fields(text: &str) -> impl Iterator<Item = Result<SaveLine<'_>, ReadError>> {
    let text = text.trim_end_matches(['\0', '\u{1a}']);
    let line_end = if text.contains('\n') { '\n' } else { '\r' };
    let lines = text.split(line_end).map(str::trim).zip(1..).filter(|(text, _)| !text.is_empty());
    lines.map(|(text, line)| match text.splitn(3, ':').collect::<Vec<_>>()[..] {
        [key, length, value] if length.parse() == Ok(value.len()) => {
            Ok(SaveLine { line, key: key.trim_end(), value })
        }
        _ => Err(Fault::Malformed("this line of the save is damaged or cut short".into()).at(line)),
    })
}

/// The position that was on the screen. Moves that had been undone are left out.
pub fn save(text: &str) -> FileRecord {
    // The lines are read anew for each search, since a list of them could take ten times the file.
    if let Some(error) = fields(text).find_map(Result::err) {
        return Err(error);
    }
    let fields = || fields(text).flatten();
    let find = |key: &str| {
        let missing = || ReadError::from(Fault::Malformed(format!("this save has no {key} line")));
        fields().find(|field| field.key == key).ok_or_else(missing)
    };
    let fault = |field: &SaveLine, cause: &str| {
        Fault::Malformed(format!("{:.30} {cause}", field.value)).at(field.line)
    };
    let game = find("GAME")?;
    if game.value != "Solo" {
        return Err(fault(&game, "is another game of the collection; only Solo is Sudoku"));
    }
    let parameters = find("CPARAMS").or_else(|_| find("PARAMS"))?;
    let shape = GridShape::read(parameters.value)
        .ok_or_else(|| fault(&parameters, "is no size of grid"))?;
    shape.require_classic().map_err(|fault| fault.at(parameters.line))?;
    let description = find("DESC")?;
    let start = givens(description.value).map_err(|fault| fault.at(description.line))?;
    let moves = || fields().filter(|field| matches!(field.key, "MOVE" | "SOLVE" | "RESTART"));
    let state = find("STATEPOS")?;
    let made = state.value.parse::<usize>().ok().and_then(|number| number.checked_sub(1));
    let made = made.filter(|&made| made <= moves().count());
    let made = made.ok_or_else(|| fault(&state, "is not the number of a state in this save"))?;
    let mut entries = start;
    for field in moves().take(made) {
        match field.key {
            "RESTART" => entries = start,
            _ => play(&mut entries, field.value).ok_or_else(|| fault(&field, "is not a move"))?,
        }
    }
    Ok(marks::puzzle(&entries, MarksAre::Notes))
}

/// `Rx,y,n` writes or clears a cell, `Px,y,n` toggles a note, `M` notes every digit everywhere, and
/// `S` lists the solution.
fn play(entries: &mut CellEntries, played: &str) -> Option<()> {
    let (kind, rest) = played.split_at_checked(1)?;
    let numbers = rest.split_terminator(',').map(|number| number.parse::<u8>().ok());
    let numbers: Vec<u8> = numbers.collect::<Option<_>>()?;
    let is_given = |entry: &CellEntry| matches!(entry, CellEntry::Given(_));
    match (kind, &numbers[..]) {
        ("R" | "P", &[column @ 0..9, row @ 0..9, value @ 0..=9]) => {
            let entry = &mut entries[Cell::at(row.into(), column.into()).index()];
            *entry = match (kind, Digit::new(value)) {
                _ if is_given(entry) => return None,
                (_, None) => CellEntry::Empty,
                ("R", Some(digit)) => CellEntry::Placed(digit),
                (_, Some(_)) if entry.digit().is_some() => *entry,
                (_, Some(digit)) if entry.shown().contains(digit) => {
                    CellEntry::Marks(entry.shown() - DigitSet::from(digit))
                }
                (_, Some(digit)) => CellEntry::Marks(entry.shown() | DigitSet::from(digit)),
            };
        }
        ("M", []) => {
            let open = entries.iter_mut().filter(|entry| entry.digit().is_none());
            for entry in open {
                *entry = CellEntry::Marks(DigitSet::ALL);
            }
        }
        ("S", solution) if solution.len() == 81 => {
            for (entry, &value) in
                entries.iter_mut().zip(solution).filter(|(entry, _)| !is_given(entry))
            {
                *entry = CellEntry::Placed(Digit::new(value)?);
            }
        }
        _ => return None,
    }
    Some(())
}
