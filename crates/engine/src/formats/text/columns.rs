//! Chooses which columns of nine rows are a grid's, and not labels, remarks or spacers.

use super::grid::TokenGrid;
use super::rows::NumberedRow;
use super::token::{Token, counts_up};
use crate::board::Size;
use crate::formats::{Fault, ReadError};

/// The grid in nine rows, or the grids that stand side by side in them.
pub fn grids(rows: &[&NumberedRow]) -> Result<Vec<TokenGrid>, ReadError> {
    let lines = std::array::from_fn(|row| rows[row].line);
    let grid = |tokens| TokenGrid { size: Size::Nine, lines, tokens };
    match Table::new(rows).and_then(|table| table.grids()) {
        Ok(grids) => Ok(grids.into_iter().map(grid).collect()),
        Err(error) => {
            let tokens = each_without_remarks(rows).ok_or(error)?;
            Ok(vec![grid(tokens)])
        }
    }
}

/// The cells of rows that do not line up, because only some have a label or a remark.
fn each_without_remarks(rows: &[&NumberedRow]) -> Option<Vec<Token>> {
    let cells = |numbered: &&NumberedRow| match numbered.width() {
        9 => Some(numbered.row.tokens.clone()),
        _ => numbered.row.without_remarks.clone(),
    };
    Some(rows.iter().map(cells).collect::<Option<Vec<_>>>()?.concat())
}

/// Nine rows of one width.
struct Table<'a> {
    rows: &'a [&'a NumberedRow],
    width: usize,
}

impl<'a> Table<'a> {
    fn new(rows: &'a [&'a NumberedRow]) -> Result<Self, ReadError> {
        let count = |width: usize| rows.iter().filter(|row| row.width() == width).count();
        let widths = rows.iter().map(|row| row.width());
        let width = widths.max_by_key(|&width| (count(width), width == 9)).unwrap_or(9);
        // An empty row may be written with fewer or more separators than the others.
        match rows.iter().find(|numbered| numbered.width() != width && !numbered.row.doubtful) {
            Some(odd) => {
                let labels = width.saturating_sub(9);
                Err(Fault::RowLength(odd.width().saturating_sub(labels)).at(odd.line))
            }
            None => Ok(Self { rows, width }),
        }
    }

    fn cell(&self, row: usize, column: usize) -> &'a Token {
        self.rows[row].row.tokens.get(column).unwrap_or(&Token::Unwritten)
    }

    fn column(&self, column: usize) -> impl Iterator<Item = &'a Token> + Clone {
        (0..9).map(move |row| self.cell(row, column))
    }

    fn is_spare(&self, column: usize) -> bool {
        !self.column(column).any(Token::is_written)
    }

    /// Whether the column numbers the rows, names them, or has only words beside some of them.
    fn is_label(&self, column: usize) -> bool {
        let is_word = |token: &Token| matches!(token, Token::Other(text) if text.len() > 1);
        counts_up(self.column(column))
            || self.column(column).all(Token::is_other)
            || (!self.is_spare(column)
                && self.column(column).filter(|it| it.is_written()).all(is_word))
    }

    fn written(&self, columns: &[usize]) -> Vec<usize> {
        columns.iter().copied().filter(|&column| !self.is_spare(column)).collect()
    }

    /// The 81 tokens of each grid.
    fn grids(&self) -> Result<Vec<Vec<Token>>, ReadError> {
        let columns = self.without_labels();
        let grids = match self.side_by_side(&columns) {
            Some(grids) => grids,
            None => vec![self.without_spares(columns).map_err(|it| it.at(self.rows[0].line))?],
        };
        let tokens = |columns: Vec<usize>| {
            (0..81).map(|index| self.cell(index / 9, columns[index % 9]).clone()).collect()
        };
        Ok(grids.into_iter().map(tokens).collect())
    }

    fn without_labels(&self) -> Vec<usize> {
        let mut kept: Vec<usize> = (0..self.width).collect();
        let written = self.written(&kept);
        // With nine written columns and spare ones after them, the first is the puzzle's own.
        if let Some(&first) = written.first()
            && self.width - first > 9
            && self.is_label(first)
            && (written.len() > 9 || !self.is_spare(self.width - 1))
        {
            kept.drain(..=first);
        }
        if let [.., last] = self.written(&kept)[..]
            && self.written(&kept).len() > 9
            && self.is_label(last)
        {
            kept.retain(|&column| column < last);
        }
        kept
    }

    /// Several runs of nine columns with spare ones between them. Each must have something in its
    /// first and last column, since otherwise it could as well begin one column further on.
    fn side_by_side(&self, columns: &[usize]) -> Option<Vec<Vec<usize>>> {
        let mut grids = Vec::new();
        let mut rest = columns;
        while let Some(start) = rest.iter().position(|&column| !self.is_spare(column)) {
            let (grid, after) = rest[start..].split_at_checked(9)?;
            if self.is_spare(grid[8]) || (start == 0 && !grids.is_empty()) {
                return None;
            }
            grids.push(grid.to_vec());
            rest = after;
        }
        // Nine written columns in all are one grid with spacers in it.
        (grids.len() > 1 && self.written(columns).len() > 9).then_some(grids)
    }

    fn without_spares(&self, columns: Vec<usize>) -> Result<Vec<usize>, Fault> {
        let written = self.written(&columns);
        let excess = columns.len().saturating_sub(9);
        let all_spare = |columns: &[usize]| self.written(columns).is_empty();
        let is_spare = |column: Option<&usize>| column.is_some_and(|&it| self.is_spare(it));
        // If the puzzle has an empty column of its own, only one side can be trimmed with certainty.
        let kept = match (is_spare(columns.first()), is_spare(columns.last())) {
            _ if excess == 0 => columns,
            _ if written.len() == 9 => written,
            (true, true) => match written[..] {
                [first, .., last] if last - first >= 8 => (first..=last).collect(),
                _ => {
                    return Err(Fault::Ambiguous(
                        "there are empty columns on both sides of this grid, so it is not clear which are part of it; write 0 in its empty cells",
                    ));
                }
            },
            (true, false) if all_spare(&columns[..excess]) => columns[excess..].into(),
            (false, true) if all_spare(&columns[9..]) => columns[..9].into(),
            _ => columns,
        };
        if kept.len() == 9 { Ok(kept) } else { Err(Fault::RowLength(kept.len())) }
    }
}
