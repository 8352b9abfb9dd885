//! The puzzles on the pages of a PDF.

use std::collections::VecDeque;
use std::io::Read;

use super::picture::{bytes_of, puzzle_of_reading};
use super::{Fault, FileRecord, FileRecords, Puzzle, ReadError};
use crate::techniques::Control;
use crate::vision::pdf::Pages;
use crate::vision::{Photo, PictureError, PictureReading};

pub fn records(input: impl Read, control: &Control) -> Result<FileRecords<'static>, ReadError> {
    let pages =
        Pages::of(&bytes_of(input)?).map_err(|error| Fault::Malformed(error.to_string()))?;
    Ok(Box::new(Book {
        pages,
        page: 0,
        control: control.clone(),
        ready: VecDeque::new(),
        given: Vec::new(),
        solutions: Vec::new(),
    }))
}

struct Book {
    pages: Pages,
    /// The number of the last page that was read.
    page: usize,
    control: Control,
    ready: VecDeque<FileRecord>,
    /// The puzzles so far. A worksheet's answers show them again.
    given: Vec<PictureReading>,
    /// The full grids. They are offered only if the book has nothing else.
    solutions: Vec<Puzzle>,
}

impl Book {
    fn read_page(&mut self, photo: &Photo) {
        let readings = match photo.read() {
            Ok(readings) => readings,
            Err(PictureError::NoGrid) => return,
            Err(error) => return self.refuse(error),
        };
        for (reading, number) in readings.iter().zip(1..) {
            let puzzle = match puzzle_of_reading(reading) {
                Ok(puzzle) if readings.len() == 1 => puzzle.titled(&format!("Page {}", self.page)),
                Ok(puzzle) => puzzle.titled(&format!("Page {}, grid {number}", self.page)),
                Err(fault) => {
                    self.refuse(fault);
                    continue;
                }
            };
            if reading.is_full() {
                self.solutions.push(puzzle);
            } else if !self.given.iter().any(|earlier| reading.repeats(earlier)) {
                self.given.push(reading.clone());
                self.ready.push_back(Ok(puzzle));
            }
        }
    }

    fn refuse(&mut self, cause: impl std::fmt::Display) {
        self.ready.push_back(Err(Fault::Malformed(format!("page {}: {cause}", self.page)).into()));
    }
}

impl Iterator for Book {
    type Item = FileRecord;

    fn next(&mut self) -> Option<FileRecord> {
        while self.ready.is_empty() && !self.control.is_cancelled() {
            let Some(page) = self.pages.next() else {
                if self.given.is_empty() {
                    self.ready.extend(self.solutions.drain(..).map(Ok));
                }
                break;
            };
            self.page += 1;
            match page {
                Ok(photo) => self.read_page(&photo),
                Err(error) => self.refuse(error),
            }
            self.control.set_progress(self.page, self.pages.count);
        }
        self.ready.pop_front()
    }
}
