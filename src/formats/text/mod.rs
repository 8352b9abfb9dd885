//! Plain text of every shape, read as a stream.
//!
//! Each line is classified on its own (`line`, `record`, `row`), rows are gathered into grids
//! (`block`), and grids, lines and moves that belong together become one puzzle (`assembly`).

mod assembly;
mod block;
mod line;
mod record;
mod row;

use std::collections::VecDeque;

use super::decode::Lines;
use super::symbols::plain;
use super::{Fault, Puzzle, Record};
use assembly::Assembly;
use block::Blocks;
use line::Line;

/// The error for a run of cells that is not 81 long.
pub fn wrong_length(cells: usize) -> Fault {
    match cells {
        16 | 36 | 144 | 256 | 625 => Fault::OtherSize(cells.isqrt()),
        _ => Fault::CellCount(cells),
    }
}

/// Text that should be one puzzle on one line.
pub fn only_puzzle(text: &str) -> Result<Puzzle, Fault> {
    match line::classify(&plain(text)) {
        Line::Record(puzzle) => *puzzle,
        _ => Err(Fault::NoPuzzle),
    }
}

pub fn records(mut lines: Lines<'_>) -> impl Iterator<Item = Record> {
    let (mut reader, mut ended) = (Reader::default(), false);
    std::iter::from_fn(move || {
        while reader.ready().is_empty() && !ended {
            match lines.next() {
                Some(Ok((number, text))) => reader.take(number, &plain(&text)),
                Some(Err(error)) => {
                    reader.end_block();
                    reader.assembly.fail(error);
                }
                None => {
                    reader.end_block();
                    reader.assembly.finish();
                    ended = true;
                }
            }
        }
        reader.ready().pop_front()
    })
}

#[derive(Default)]
struct Reader {
    blocks: Blocks,
    assembly: Assembly,
}

impl Reader {
    fn ready(&mut self) -> &mut VecDeque<Record> {
        &mut self.assembly.ready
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

    fn take(&mut self, number: usize, text: &str) {
        match line::classify(text) {
            Line::Rule => {}
            Line::Blank => self.blocks.end_paragraph(),
            Line::Row(row) => self.blocks.push(number, row),
            // A remark between the bands of a grid does not cut it in two.
            Line::Comment(_) if self.blocks.is_midway() => {}
            other => {
                self.end_block();
                self.assembly.line(number, other);
            }
        }
        self.pass_on_grids();
    }
}
