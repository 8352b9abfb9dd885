//! Workbooks. Each sheet is read like the same table saved as text.

mod budget;
mod ods;
mod sheet;
mod xlsx;

use std::io::BufRead;

use super::pairing::without_solutions;
use super::{ReadError, Records};
use budget::Budget;
use sheet::Sheet;

pub fn xlsx_records(archive: &[u8]) -> Result<Records<'static>, ReadError> {
    Ok(records(xlsx::sheets(archive, &mut Budget::for_file(archive.len()))?))
}

/// `file_size` is that of the archive which `content` is unpacked from.
pub fn ods_records(content: impl BufRead, file_size: usize) -> Result<Records<'static>, ReadError> {
    Ok(records(ods::sheets(content, &mut Budget::for_file(file_size))?))
}

fn records(sheets: Vec<Sheet>) -> Records<'static> {
    Box::new(without_solutions(sheets.into_iter().flat_map(Sheet::records)))
}
