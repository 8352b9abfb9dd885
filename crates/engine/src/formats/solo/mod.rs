//! Solo, from Simon Tatham's puzzle collection: its game IDs and its saves.

mod description;

use super::marks::{self, CellEntries, CellEntry, MarksAre};
use super::symbols::run_of_81;
use super::{Fault, FileRecord, Puzzle, ReadError};
use crate::board::{Cell, Digit, DigitSet, Size};
use description::{Game, GridShape};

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
    let game = Game::read(&shape, cells);
    Some(
        game.and_then(|Game { setup, givens }| {
            marks::puzzle_under(setup, &givens, MarksAre::Notes)
        }),
    )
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
    let size = shape.size().map_err(|fault| fault.at(parameters.line))?;
    let description = find("DESC")?;
    let Game { setup, givens: start } =
        Game::read(&shape, description.value).map_err(|fault| fault.at(description.line))?;
    let moves = || fields().filter(|field| matches!(field.key, "MOVE" | "SOLVE" | "RESTART"));
    let state = find("STATEPOS")?;
    let made = state.value.parse::<usize>().ok().and_then(|number| number.checked_sub(1));
    let made = made.filter(|&made| made <= moves().count());
    let made = made.ok_or_else(|| fault(&state, "is not the number of a state in this save"))?;
    let mut entries = start;
    for field in moves().take(made) {
        match field.key {
            "RESTART" => entries = start,
            _ => play(&mut entries, size, field.value)
                .ok_or_else(|| fault(&field, "is not a move"))?,
        }
    }
    let puzzle = marks::puzzle_under(setup, &entries, MarksAre::Notes).and_then(Puzzle::judged);
    puzzle.map_err(|fault| fault.at(description.line))
}

/// `Rx,y,n` writes or clears a cell, `Px,y,n` toggles a note, `M` notes every digit everywhere, and
/// `S` lists the solution.
fn play(entries: &mut CellEntries, size: Size, played: &str) -> Option<()> {
    let (kind, rest) = played.split_at_checked(1)?;
    let numbers = rest.split_terminator(',').map(|number| number.parse::<u8>().ok());
    let numbers: Vec<u8> = numbers.collect::<Option<_>>()?;
    let is_given = |entry: &CellEntry| matches!(entry, CellEntry::Given(_));
    let side = size.side() as u8;
    match (kind, &numbers[..]) {
        ("R" | "P", &[column, row, value]) if column < side && row < side && value <= side => {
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
        ("S", solution) if solution.len() == size.cells().len() => {
            for (cell, &value) in size.cells().iter().zip(solution) {
                if !is_given(&entries[cell.index()]) {
                    entries[cell.index()] = CellEntry::Placed(Digit::new(value)?);
                }
            }
        }
        _ => return None,
    }
    Some(())
}
