//! HoDoKu's library line: `:technique:digits:grid:deleted:eliminations:placements:extra`.

use super::Fault;
use super::symbols::cell_value;
use crate::board::{Candidate, Cell, Digit, Position};
use crate::explain::words::joined;

/// Reads a library line, or its short form `grid:deleted`. `None` if the line is neither.
pub fn parse(line: &str) -> Option<Result<Position, Fault>> {
    if !line.contains([':', '+']) {
        return None;
    }
    let fields: Vec<&str> = line.trim().trim_matches('"').split(':').map(str::trim).collect();
    let is_grid = |field: &str| field.chars().all(|c| c == '+' || cell_value(c).is_some());
    let is_list =
        |field: &str| field.split_whitespace().all(|triple| parse_triple(triple).is_some());
    match fields[..] {
        [_, _, _, grid, deleted, ..]
            if grid.len() > 40 && (fields[0].is_empty() || (fields.len() > 6 && is_grid(grid))) =>
        {
            Some(position(grid, deleted))
        }
        [grid, deleted] if grid.len() >= 81 && is_grid(grid) && is_list(deleted) => {
            Some(position(grid, deleted))
        }
        [grid, deleted] if grid.len() >= 81 && is_grid(grid) && grid.contains('+') => {
            Some(position(grid, deleted))
        }
        [grid]
            if grid.len() >= 81
                && is_grid(grid)
                && grid.matches('+').count() + 81 == grid.len() =>
        {
            Some(position(grid, ""))
        }
        _ => None,
    }
}

fn position(grid: &str, deleted: &str) -> Result<Position, Fault> {
    let mut cells = Vec::with_capacity(81);
    let mut placed = false;
    for c in grid.chars() {
        match cell_value(c) {
            None if c == '+' && !placed => placed = true,
            Some(value) if value.is_some() || !placed => {
                cells.push((value, std::mem::take(&mut placed)))
            }
            _ => {
                return Err(Fault::Malformed(format!(
                    "cell {} of the grid is {c:?}, not a digit",
                    cells.len() + 1
                )));
            }
        }
    }
    if cells.len() != 81 {
        return Err(Fault::CellCount(cells.len()));
    }
    let givens = std::array::from_fn(|index| {
        let (value, is_placed) = cells[index];
        if is_placed { None } else { value }
    });
    let mut position = Position::from_givens(givens);
    for (cell, &(value, is_placed)) in Cell::all().zip(&cells) {
        if is_placed && let Some(digit) = value {
            position.place(cell.with(digit));
        }
    }
    for triple in deleted.split_whitespace() {
        let removed = parse_triple(triple).ok_or_else(|| {
            Fault::Malformed(format!(
                "the removed candidate {triple:.20} is not a digit, a row and a column, such as 436"
            ))
        })?;
        position.remove(removed);
    }
    Ok(position)
}

fn parse_triple(text: &str) -> Option<Candidate> {
    let &[digit, row, column] = text.as_bytes() else { return None };
    let [digit, row, column] = [digit, row, column].map(|byte| Digit::from_char(byte.into()));
    Some(Cell::at(row?.index(), column?.index()).with(digit?))
}

/// The one line that keeps givens, placed digits and candidates.
pub fn library_line(position: &Position) -> String {
    let cell = |cell: Cell| match position.digit(cell) {
        Some(digit) if position.is_given(cell) => digit.to_string(),
        Some(digit) => format!("+{digit}"),
        None => ".".into(),
    };
    let triple = |at: Candidate| {
        format!("{}{}{}", at.digit, at.cell.row().slot() + 1, at.cell.column().slot() + 1)
    };
    format!(
        ":0000:x:{}:{}::",
        joined(Cell::all().map(cell), ""),
        joined(position.removed().iter().map(triple), " ")
    )
}
