//! Screenshots and photos. `vision` reads them, where the program was built with it.

use std::io::Read;

use super::{Fault, FileRecord};
use crate::board::{CandidateSet, CellSet};
#[cfg(feature = "vision")]
use {
    super::Puzzle,
    super::marks::{CellEntry, MarksAre, puzzle},
    crate::board::Cell,
    crate::vision::{CellReading, MAX_BYTES, Photo},
};

/// What a picture showed besides the puzzle.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Seen {
    /// The small digits as they were drawn, even those that the rules forbid.
    pub marks: CandidateSet,
    /// The cells that are worth a second look.
    pub doubtful: CellSet,
}

#[cfg(feature = "vision")]
pub fn record(input: impl Read) -> FileRecord {
    let mut bytes = Vec::new();
    input.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    let reading = Photo::decode(&bytes).and_then(|photo| photo.read());
    let reading = reading.map_err(|error| Fault::Malformed(error.to_string()))?;
    Ok(puzzle_of_picture(&reading.cells))
}

#[cfg(not(feature = "vision"))]
pub fn record(_: impl Read) -> FileRecord {
    let message = "this is a picture, and the program was built without the `vision` feature";
    Err(Fault::Malformed(message.into()).into())
}

#[cfg(feature = "vision")]
pub fn puzzle_of_picture(cells: &[CellReading; 81]) -> Puzzle {
    let entries = cells.map(|cell| match cell.digit {
        Some(digit) if cell.is_given => CellEntry::Given(digit),
        Some(digit) => CellEntry::Placed(digit),
        None => CellEntry::Marks(cell.marks),
    });
    let mut seen = Seen::default();
    for (cell, reading) in Cell::all().zip(cells) {
        seen.marks |= CandidateSet::of(cell, reading.marks);
        if reading.is_doubtful {
            seen.doubtful.insert(cell);
        }
    }
    Puzzle { picture: Some(seen.into()), ..puzzle(&entries, MarksAre::CandidatesIfComplete) }
}
