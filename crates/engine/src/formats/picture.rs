//! Screenshots and photos, as `vision` reads them.

use std::io::{self, Read};

use super::marks::{CellEntry, MarksAre, puzzle_on};
use super::{Fault, FileRecords, Puzzle, ReadError, Seen};
use crate::board::{CandidateSet, Cell, Position};
use crate::session::solutions_within_limit;
use crate::vision::{CellReading, Gap, MAX_BYTES, Photo, PictureReading};

/// One byte more than the limit is enough to refuse a file.
pub fn bytes_of(input: impl Read) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    input.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

pub fn records(input: impl Read) -> Result<FileRecords<'static>, ReadError> {
    let readings = Photo::decode(&bytes_of(input)?).and_then(|photo| photo.read());
    let readings = readings.map_err(|error| Fault::Malformed(error.to_string()))?;
    Ok(Box::new(readings.into_iter().map(|reading| Ok(puzzle_of_reading(&reading)?))))
}

pub fn puzzle_of_reading(reading: &PictureReading) -> Result<Puzzle, Fault> {
    let puzzle = puzzle_of_picture(&reading.board, &reading.cells);
    // The reader gives up on a very hard killer sooner than a file's limit would.
    let is_proper =
        || solutions_within_limit(&puzzle.position.puzzle()).is_ok_and(|it| it.len() == 1);
    let gap = reading.gap.filter(|&gap| gap != Gap::SeveralSolutions || !is_proper());
    Puzzle { unsure: gap.iter().map(Gap::to_string).collect(), ..puzzle }.judged()
}

/// `board` has the rules.
pub fn puzzle_of_picture(board: &Position, cells: &[CellReading; 81]) -> Puzzle {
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
    let puzzle = puzzle_on(board, &entries, MarksAre::CandidatesIfComplete);
    Puzzle { picture: Some(seen.into()), ..puzzle }
}
