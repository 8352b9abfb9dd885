//! Workbooks. Each sheet is read like the same table saved as text.

mod budget;
mod ods;
mod sheet;
mod xlsx;

use std::io::BufRead;

use super::pairing::without_solutions;
use super::{FileRecords, ReadError};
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
    Box::new(without_solutions(sheets.into_iter().flat_map(Sheet::records)))
}
