//! The cells of one sheet, and the puzzles among them.

use std::ops::RangeInclusive;

use super::budget::WorkbookBudget;
use crate::board::{Digit, Position};
use crate::formats::decode::LONGEST_LINE;
use crate::formats::symbols::{cell_value, plain};
use crate::formats::{Fault, FileRecord, FileRecords, Puzzle, ReadError, Unread, text};
use crate::search::{Solutions, count_solutions};
use crate::session::clean_line;

/// What a cell or a row counts for besides its text.
const CELL_COST: usize = size_of::<StoredCell>();

/// A proper puzzle has at most one empty row in a band, so its digits span at least seven.
const NARROWEST_SPAN: u32 = 7;

/// So many digits may lie outside a grid, if none touches it.
const MOST_STRAYS: usize = 4;

/// Both count from 0.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct CellAddress {
    pub row: u32,
    pub column: u32,
}

/// A cell, and where its text lies among the sheet's.
struct StoredCell {
    place: CellAddress,
    start: u32,
    end: u32,
}

pub struct Sheet {
    name: String,
    /// In reading order, once the sheet is finished. A cell with nothing in it is left out.
    cells: Vec<StoredCell>,
    /// One string for all cells, since most hold a single character.
    texts: String,
}

impl Sheet {
    pub fn new(name: &str) -> Self {
        Self { name: format!("{name:.40}"), cells: Vec::new(), texts: String::new() }
    }

    pub fn insert(
        &mut self,
        place: CellAddress,
        text: &str,
        budget: &mut WorkbookBudget,
    ) -> Result<(), Fault> {
        budget.spend(CELL_COST + text.len())?;
        let start = self.texts.len() as u32;
        self.texts.push_str(clean_line(text).trim());
        let end = self.texts.len() as u32;
        if end > start {
            self.cells.push(StoredCell { place, start, end });
        }
        Ok(())
    }

    /// Puts the cells in order, and counts the work of passing over the gaps between them.
    pub fn finish(&mut self, budget: &mut WorkbookBudget) -> Result<(), Fault> {
        self.cells.sort_unstable_by_key(|cell| cell.place);
        self.cells.dedup_by_key(|cell| cell.place);
        let width = self.columns().map_or(0, |it| (it.end() - it.start()) as usize);
        let written_rows = self.cells.chunk_by(|a, b| a.place.row == b.place.row).count();
        budget.spend(width.saturating_mul(written_rows))?;
        budget.spend(self.cells.last().map_or(0, |cell| cell.place.row as usize))
    }

    fn text(&self, cell: &StoredCell) -> &str {
        &self.texts[cell.start as usize..cell.end as usize]
    }

    fn columns(&self) -> Option<RangeInclusive<u32>> {
        span(self.cells.iter().map(|cell| cell.place.column))
    }

    fn row(&self, row: u32) -> &[StoredCell] {
        let rest = &self.cells[self.cells.partition_point(|cell| cell.place.row < row)..];
        &rest[..rest.partition_point(|cell| cell.place.row == row)]
    }

    pub fn records(self) -> FileRecords<'static> {
        let name = self.name.clone();
        let locate = move |ReadError { line, fault }| {
            let row = line.map(|line| format!(", row {line}")).unwrap_or_default();
            ReadError::from(Fault::Malformed(format!("sheet {name}{row}: {fault}")))
        };
        if let Some(record) = self.lone_grid() {
            return Box::new(std::iter::once(record.map_err(locate)));
        }
        let Some((columns, last)) = self.columns().zip(self.cells.last()) else {
            return Box::new(std::iter::empty());
        };
        let mut unread = Unread::default();
        unread.note_prose(&self.name);
        let lines = (0..=last.place.row).map(move |row| self.line(row, &columns));
        let under_sheet_name = move |mut puzzle: Puzzle| {
            puzzle.unread.note_all(&unread);
            Ok(puzzle.judged()?)
        };
        let records = text::records(lines);
        Box::new(records.map(move |it| it.and_then(&under_sheet_name).map_err(&locate)))
    }

    /// The row with its number, and with tabs between its cells.
    fn line(&self, row: u32, columns: &RangeInclusive<u32>) -> Result<(usize, String), ReadError> {
        let number = row as usize + 1;
        let cells = self.row(row);
        // An empty row between two written ones may be a puzzle's. A longer gap parts two.
        let is_between =
            || row > 0 && !self.row(row - 1).is_empty() && !self.row(row + 1).is_empty();
        if cells.is_empty() && !is_between() {
            return Ok((number, String::new()));
        }
        let tabs = (columns.end() - columns.start()) as usize;
        if tabs + cells.iter().map(|cell| self.text(cell).len()).sum::<usize>() > LONGEST_LINE {
            return Err(Fault::over_bytes("this row", LONGEST_LINE).at(number));
        }
        let mut fields = vec![""; tabs + 1];
        for cell in cells {
            fields[(cell.place.column - columns.start()) as usize] = self.text(cell);
        }
        Ok((number, fields.join("\t")))
    }

    /// The cells that hold a digit or a blank, less a few that lie far from the rest, such as a level.
    fn grid_cells(&self) -> Vec<CellAddress> {
        let written = self.cells.iter().filter(|cell| value(self.text(cell)).is_some());
        let all = Vec::from_iter(written.take(81 + MOST_STRAYS + 1).map(|cell| cell.place));
        if all.len() > 81 + MOST_STRAYS {
            return Vec::new();
        }
        let around = |corner: CellAddress, margin: u32| {
            let is_near = |along: u32, start: u32| {
                along.saturating_add(margin) >= start && along.saturating_sub(start) < 9 + margin
            };
            Vec::from_iter(
                all.iter()
                    .copied()
                    .filter(|it| is_near(it.row, corner.row) && is_near(it.column, corner.column)),
            )
        };
        let corners = all.iter().flat_map(|top| {
            all.iter().map(|left| CellAddress { row: top.row, column: left.column })
        });
        let is_apart = |corner: &CellAddress| {
            let count = around(*corner, 0).len();
            count + MOST_STRAYS >= all.len() && count == around(*corner, 1).len()
        };
        let blocks = corners.filter(is_apart).map(|it| around(it, 0));
        blocks.max_by_key(Vec::len).unwrap_or_default()
    }

    /// The puzzle, if the sheet's digits and blanks lie within one 9x9 block.
    ///
    /// A sheet does not store empty cells, so a block whose first or last row is empty could lie in
    /// two places. The wrong one moves digits to other boxes, and so is hardly ever a proper puzzle.
    fn lone_grid(&self) -> Option<FileRecord> {
        let written = self.grid_cells();
        let rows = span(written.iter().map(|place| place.row))?;
        let columns = span(written.iter().map(|place| place.column))?;
        let tops = starts(&rows)?;
        let lefts = starts(&columns)?;
        let corners =
            tops.flat_map(|row| lefts.clone().map(move |column| CellAddress { row, column }));
        let mut blocks: Vec<_> = corners.filter_map(|corner| self.block(corner)).collect();
        if blocks.is_empty() {
            return None;
        }
        if blocks.len() > 1 {
            blocks.retain(|block| count_solutions(block) == Solutions::One);
        }
        let Ok([position]) = <[Position; 1]>::try_from(blocks) else {
            let cause = "the grid has an empty row or column at its edge, so it is not clear where it begins; write 0 in its empty cells";
            return Some(Err(Fault::Ambiguous(cause).at(*rows.start() as usize + 1)));
        };
        let above = self.cells.first().filter(|cell| cell.place.row < *rows.start());
        let mut puzzle = Puzzle::from(position).titled(above.map_or("", |cell| self.text(cell)));
        puzzle.unread.note_prose(&self.name);
        for cell in self.cells.iter() {
            puzzle.unread.note_prose(self.text(cell));
        }
        Some(puzzle.judged().map_err(|fault| fault.at(*rows.start() as usize + 1)))
    }

    /// The 9x9 block with this corner, unless there is a word in it.
    fn block(&self, corner: CellAddress) -> Option<Position> {
        let mut values = [None; 81];
        for (slot, index) in values.iter_mut().zip(0..) {
            let row = self.row(corner.row.checked_add(index / 9)?);
            let column = corner.column.checked_add(index % 9)?;
            let cell = row.iter().find(|cell| cell.place.column == column);
            *slot = cell.map_or(Some(None), |cell| value(self.text(cell)))?;
        }
        Some(Position::from_givens(values))
    }
}

/// A digit or a blank; `None` for anything else.
fn value(text: &str) -> Option<Option<Digit>> {
    cell_value(plain(text).parse().ok()?)
}

fn span(indices: impl Iterator<Item = u32> + Clone) -> Option<RangeInclusive<u32>> {
    Some(indices.clone().min()?..=indices.max()?)
}

/// Where nine rows or columns could begin, if they are to cover all of `span`.
fn starts(span: &RangeInclusive<u32>) -> Option<RangeInclusive<u32>> {
    let fits = (NARROWEST_SPAN - 1..9).contains(&(span.end() - span.start()));
    fits.then(|| span.end().saturating_sub(8)..=*span.start())
}
