//! Plain text of every shape, read as a stream, in four stages. Each module uses only those that
//! are named before it here.
//!
//! 1. `token` reads one cell, and `grid` turns 81 of them into a puzzle. `brackets` takes out the
//!    grids that stand in source code.
//! 2. Every other line is classified by itself: `margins` and `row` read a row of a grid,
//!    `near_miss` and `record` a puzzle on one line, and `line` chooses among them.
//! 3. `rows` and `columns` cut away what surrounds a grid, `small_rows` takes those of 4x4 and
//!    6x6, and `block` gathers the rows for them.
//! 4. `heading` and `assembly` join the grids, lines, moves and title that make one puzzle.

mod assembly;
mod block;
mod brackets;
mod columns;
mod grid;
mod heading;
mod line;
mod margins;
mod near_miss;
mod record;
mod row;
mod rows;
mod small_rows;
mod token;

use super::{Fault, FileRecord, Puzzle, ReadError};
use assembly::Assembly;
use block::{Blocks, FoundBlock};
use brackets::{Brackets, ScannedPart};
use line::TextLine;

/// Text that should be one puzzle on one line.
pub fn only_puzzle(text: &str) -> Result<Puzzle, Fault> {
    match line::classify(text) {
        TextLine::Record(puzzle) => *puzzle,
        _ => Err(Fault::NoPuzzle),
    }
}

/// The puzzles of these numbered lines.
pub fn records(
    mut lines: impl Iterator<Item = Result<(usize, String), ReadError>>,
) -> impl Iterator<Item = FileRecord> {
    let mut reader = TextReader::default();
    let mut ended = false;
    std::iter::from_fn(move || {
        while reader.assembly.ready.is_empty() && !ended {
            match lines.next() {
                Some(Ok((number, text))) => {
                    reader.brackets.push(number, text);
                    reader.take_pieces();
                }
                Some(Err(error)) => {
                    reader.flush();
                    reader.assembly.fail(error);
                }
                None => {
                    reader.flush();
                    reader.assembly.finish();
                    ended = true;
                }
            }
        }
        reader.assembly.ready.pop_front()
    })
}

/// The stages, each of which holds back what a later line may still add to.
#[derive(Default)]
struct TextReader {
    brackets: Brackets,
    blocks: Blocks,
    assembly: Assembly,
}

impl TextReader {
    fn flush(&mut self) {
        self.brackets.finish();
        self.take_pieces();
        self.end_block();
    }

    fn take_pieces(&mut self) {
        while let Some(piece) = self.brackets.ready.pop_front() {
            match piece {
                ScannedPart::Line(number, text) => self.take_line(number, &text),
                ScannedPart::Grid { grid, follows_code } => {
                    self.end_block();
                    if follows_code {
                        self.assembly.heading.forget_prose();
                    }
                    self.assembly.block(FoundBlock::Grid(grid));
                }
                ScannedPart::Broken(error) => {
                    self.end_block();
                    self.assembly.block(FoundBlock::Broken(error));
                }
            }
        }
    }

    fn take_line(&mut self, number: usize, text: &str) {
        match line::classify(text) {
            TextLine::Rule => {}
            TextLine::Blank => self.blocks.end_paragraph(),
            TextLine::Row(row) => self.blocks.push(number, row),
            // A remark between the bands of a grid does not cut it in two.
            TextLine::Comment(_) if self.blocks.is_midway() => {}
            other => {
                self.end_block();
                self.assembly.line(number, other);
            }
        }
        self.pass_on_grids();
    }

    fn end_block(&mut self) {
        self.blocks.finish();
        self.pass_on_grids();
    }

    fn pass_on_grids(&mut self) {
        for found in self.blocks.found.drain(..) {
            self.assembly.block(found);
        }
    }
}
