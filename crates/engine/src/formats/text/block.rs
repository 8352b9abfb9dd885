//! Gathers rows into grids. It never pads or cuts: rows that do not make a grid are an error.

use super::grid::TokenGrid;
use super::row::TextRow;
use super::rows::{self, NumberedRow, count_sure};
use super::{columns, small_rows};
use crate::formats::{Fault, ReadError};

/// Grids with nothing between them are let through a hundred at a time, which bounds the memory.
const MAX_ROWS_HELD: usize = 100 * 9;

/// Fewer rows than one band are taken for numbers in prose, not for a broken grid.
const FEWEST_ROWS: usize = 3;

pub enum FoundBlock {
    Grid(TokenGrid),
    Broken(ReadError),
    /// Too little to be a grid. Among one-line puzzles it is a bad record; elsewhere it is prose.
    Stray(ReadError),
}

#[derive(Default)]
pub struct Blocks {
    pub found: Vec<FoundBlock>,
    /// Earlier paragraphs that the next one may continue: blank lines can lie within a grid.
    held: Vec<NumberedRow>,
    paragraph: Vec<NumberedRow>,
}

impl Blocks {
    pub fn push(&mut self, line: usize, row: TextRow) {
        self.paragraph.push(NumberedRow { line, row });
        if self.paragraph.len() >= MAX_ROWS_HELD + 9 {
            let rest = self.paragraph.split_off(MAX_ROWS_HELD);
            self.finish();
            self.paragraph = rest;
        }
    }

    /// Whether one or two bands of a grid have been read.
    pub fn is_midway(&self) -> bool {
        matches!((count_sure(&self.held) + count_sure(&self.paragraph)) % 9, 3 | 6)
    }

    pub fn end_paragraph(&mut self) {
        if self.paragraph.is_empty() {
            return;
        }
        if !self.paragraph_continues_grid() {
            self.release();
        }
        self.held.append(&mut self.paragraph);
    }

    fn paragraph_continues_grid(&self) -> bool {
        let held = count_sure(&self.held);
        let new = count_sure(&self.paragraph);
        let is_small_grid = |rows| small_rows::grids(rows).is_some();
        let stands_alone = self.paragraph.len() >= 9
            || is_small_grid(&self.paragraph)
            || is_small_grid(&self.held);
        let under_a_header =
            self.held.first().is_some_and(NumberedRow::is_header) && held + new == 10;
        let has_room = held + new <= 9 && self.held.len() <= MAX_ROWS_HELD;
        let is_complete = || rows::choose(&self.held).is_ok_and(|rows| !rows.is_empty());
        let fills_a_gap = || has_room && (new == 0 || !is_complete());
        !stands_alone && (under_a_header || fills_a_gap())
    }

    pub fn finish(&mut self) {
        self.end_paragraph();
        self.release();
    }

    fn release(&mut self) {
        let held = std::mem::take(&mut self.held);
        if let Some(grids) = small_rows::grids(&held) {
            return self.found.extend(grids.into_iter().map(FoundBlock::Grid));
        }
        let written = held.iter().filter(|numbered| !numbered.row.doubtful);
        match rows::choose(&held) {
            Ok(chosen) => {
                for rows in chosen.chunks(9) {
                    match columns::grids(rows) {
                        Ok(grids) => self.found.extend(grids.into_iter().map(FoundBlock::Grid)),
                        Err(error) => self.found.push(FoundBlock::Broken(error)),
                    }
                }
            }
            Err(error) if written.clone().count() >= FEWEST_ROWS => {
                self.found.push(FoundBlock::Broken(error))
            }
            Err(_) => {
                let stray = |row: &NumberedRow| Fault::wrong_length(row.width()).at(row.line);
                self.found.extend(written.map(stray).map(FoundBlock::Stray));
            }
        }
    }
}
