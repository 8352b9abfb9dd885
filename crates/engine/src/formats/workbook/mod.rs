//! Workbooks. Each sheet is read like the same table saved as text.

mod budget;
mod ods;
mod sheet;
mod xlsx;

use std::io::BufRead;

use super::pairing::without_solutions;
use super::symbols::FEWEST_GIVENS;
use super::{FileRecord, FileRecords, Puzzle, ReadError};
use budget::WorkbookBudget;
use sheet::Sheet;

pub fn xlsx_records(archive: &[u8]) -> Result<FileRecords<'static>, ReadError> {
    Ok(records(xlsx::sheets(archive, &mut WorkbookBudget::for_file(archive.len()))?))
}

/// `file_size` is that of the archive which `content` is unpacked from.
pub fn ods_records(
    content: impl BufRead,
    file_size: usize,
) -> Result<FileRecords<'static>, ReadError> {
    Ok(records(ods::sheets(content, &mut WorkbookBudget::for_file(file_size))?))
}

fn records(sheets: Vec<Sheet>) -> FileRecords<'static> {
    let mut records = sheets.into_iter().flat_map(Sheet::records);
    let is_puzzle = |record: &FileRecord| !record.as_ref().is_ok_and(is_workings);
    let first = records.next();
    let mut others = records.filter(is_puzzle).peekable();
    // With nothing else in the file, it is kept so that its clashes can be shown.
    let first = first.filter(|first| is_puzzle(first) || others.peek().is_none());
    Box::new(without_solutions(first.into_iter().chain(others)))
}

/// A slip makes a few digits clash. Where most do, they are counts or flags, and no puzzle.
fn is_workings(Puzzle { position, .. }: &Puzzle) -> bool {
    2 * position.clashes().len() > position.filled_cells().len().max(FEWEST_GIVENS)
}
