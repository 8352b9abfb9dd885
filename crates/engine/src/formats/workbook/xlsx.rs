//! Excel's `.xlsx`.

use std::io::{BufRead, BufReader, Cursor};

use calamine::{Data, Reader, SheetType, Xlsx};
use zip::ZipArchive;

use super::budget::{WorkbookBudget, check_sheet_count};
use super::sheet::{CellAddress, Sheet};
use crate::formats::xml::events::{XmlEvent, XmlEvents};
use crate::formats::{Fault, ReadError};

/// A number of this size has lost its last digits, and is written as the spreadsheet shows it.
const ROUNDED: f64 = 1e15;

/// About what the library holds for one element of the shared strings, and of the styles and lists.
const STRING_COST: usize = 24;
const STYLE_COST: usize = 256;

fn damaged(cause: impl ToString) -> Fault {
    Fault::Malformed(format!("this workbook is damaged: {}", cause.to_string()))
}

pub fn sheets(archive: &[u8], budget: &mut WorkbookBudget) -> Result<Vec<Sheet>, Fault> {
    check_parts(archive, budget.clone())?;
    let mut workbook = Xlsx::new(Cursor::new(archive)).map_err(damaged)?;
    let tables = workbook.sheets_metadata().iter().filter(|it| it.typ == SheetType::WorkSheet);
    let names: Vec<_> = tables.map(|about| about.name.clone()).collect();
    check_sheet_count(names.len())?;
    let mut sheets = Vec::new();
    for name in names {
        let mut sheet = Sheet::new(&name);
        // It is read cell by cell, since a whole range would take room for every empty cell between two.
        let mut cells = workbook.worksheet_cells_reader(&name).map_err(damaged)?;
        while let Some(cell) = cells.next_cell().map_err(damaged)? {
            let text = match Data::from(cell.get_value().clone()) {
                Data::Float(number) if number >= ROUNDED => format!("{number:E}"),
                other => other.to_string(),
            };
            let (row, column) = cell.get_position();
            sheet.insert(CellAddress { row, column }, &text, budget)?;
        }
        sheet.finish(budget)?;
        sheets.push(sheet);
    }
    Ok(sheets)
}

/// The library has no limits of its own, and holds all the strings and styles at once. So the parts
/// are measured before it sees them.
fn check_parts(archive: &[u8], mut budget: WorkbookBudget) -> Result<(), Fault> {
    let mut archive = ZipArchive::new(Cursor::new(archive)).map_err(damaged)?;
    for index in 0..archive.len() {
        let part = archive.by_index(index).map_err(damaged)?;
        let name = String::from_utf8_lossy(part.name_raw()).to_ascii_lowercase();
        let element_cost = match name.rsplit('/').next() {
            Some("sharedstrings.xml") => STRING_COST,
            Some("styles.xml" | "workbook.xml" | "workbook.xml.rels" | ".rels") => STYLE_COST,
            _ if name.ends_with(".xml") => 0,
            _ => continue,
        };
        // Any other fault is the library's to name, if it needs that part at all.
        if let Err(error) = measure(BufReader::new(part), element_cost, &mut budget)
            && error.is_over_limit()
        {
            return Err(error.fault);
        }
    }
    Ok(())
}

fn measure(
    part: impl BufRead,
    element_cost: usize,
    budget: &mut WorkbookBudget,
) -> Result<(), ReadError> {
    let mut events = XmlEvents::new(part);
    let root = events.root()?;
    while let Some(event) = events.event_in(&root)? {
        match event {
            XmlEvent::Open(_) => budget.spend(element_cost)?,
            XmlEvent::Text(text) => budget.spend(text.len())?,
            XmlEvent::Close => {}
        }
    }
    Ok(())
}
