//! LibreOffice's `.ods`.
//!
//! Its XML is walked here because the workbook library expands repeated cells before any limit of
//! ours could apply, and a few bytes can repeat a cell a hundred million times.

use std::io::BufRead;
use std::ops::Range;

use super::budget::{WorkbookBudget, check_sheet_count};
use super::sheet::{CellAddress, Sheet};
use crate::formats::xml::events::{Element, XmlEvents};
use crate::formats::{ReadError, other_kinds};

/// A longer run of spaces is cut to this, which still holds a row of blank cells.
const SPACES: &str =
    "                                                                                ";

pub fn sheets(content: impl BufRead, budget: &mut WorkbookBudget) -> Result<Vec<Sheet>, ReadError> {
    let mut events = XmlEvents::new(content);
    let root = events.root()?;
    let book = loop {
        let element = events.descendant_of(&root)?.ok_or_else(other_kinds::open_document)?;
        if element.name() == "spreadsheet" {
            break element;
        }
    };
    let mut sheets = Vec::new();
    while let Some(table) = events.child_of(&book)? {
        if table.name() == "table" {
            sheets.push(sheet(&mut events, &table, budget)?);
            check_sheet_count(sheets.len())?;
        }
    }
    Ok(sheets)
}

fn sheet(
    events: &mut XmlEvents<impl BufRead>,
    table: &Element,
    budget: &mut WorkbookBudget,
) -> Result<Sheet, ReadError> {
    let mut sheet = Sheet::new(&table.attribute("name").unwrap_or_default());
    let mut rows = 0..0;
    while let Some(row) = events.descendant_of(table)? {
        if row.name() != "table-row" {
            continue;
        }
        rows = following(rows, &row, "number-rows-repeated");
        let mut columns = 0..0;
        while let Some(cell) = events.child_of(&row)? {
            columns = following(columns, &cell, "number-columns-repeated");
            let text = text(events, &cell)?;
            if text.is_empty() || columns.is_empty() {
                continue;
            }
            for row in rows.clone() {
                for column in columns.clone() {
                    sheet.insert(CellAddress { row, column }, &text, budget)?;
                }
            }
        }
    }
    sheet.finish(budget)?;
    Ok(sheet)
}

/// The numbers that a row or a cell takes up, given those of the one before it.
fn following(previous: Range<u32>, element: &Element, repeats: &str) -> Range<u32> {
    previous.end..previous.end.saturating_add(count(element, repeats))
}

fn count(element: &Element, attribute: &str) -> u32 {
    element.attribute(attribute).and_then(|it| it.parse().ok()).unwrap_or(1)
}

/// What the cell shows, with a line for each paragraph. A comment on it is kept in another element.
fn text(events: &mut XmlEvents<impl BufRead>, cell: &Element) -> Result<String, ReadError> {
    let mut text = String::new();
    while let Some(paragraph) = events.child_of(cell)? {
        if paragraph.name() != "p" {
            continue;
        }
        if !text.is_empty() {
            text.push('\n');
        }
        events.add_text_of(&paragraph, &mut text, white_space)?;
    }
    Ok(text)
}

/// The format writes spaces, tabs and line breaks as elements.
fn white_space(element: &Element) -> &str {
    match element.name() {
        "s" => &SPACES[..SPACES.len().min(count(element, "c") as usize)],
        "tab" => "\t",
        "line-break" => "\n",
        _ => "",
    }
}
