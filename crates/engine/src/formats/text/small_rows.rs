//! Rows that make grids of 4x4 or 6x6.

use super::grid::TokenGrid;
use super::rows::NumberedRow;
use super::token::Token;
use crate::board::{Cell, Size};

/// The grids, if the rows are whole squares with no digit that is too high. Anything less is left
/// to be reported as a damaged classic grid.
pub fn grids(rows: &[NumberedRow]) -> Option<Vec<TokenGrid>> {
    let size = Size::of_side(rows.first()?.width()).filter(|&size| size != Size::Nine)?;
    let side = size.side();
    let fits = |token: &Token| match *token {
        Token::Lone(digit) | Token::Given(digit) | Token::Placed(digit) => {
            size.digits().contains(digit)
        }
        Token::Candidates(digits) => digits.is_subset(size.digits()),
        Token::Unwritten | Token::Blank | Token::MinusOne => true,
        Token::Other(_) => false,
    };
    let is_row = |it: &NumberedRow| it.width() == side && it.row.tokens.iter().all(fits);
    let is_written = |square: &[NumberedRow]| square.iter().any(|it| !it.row.doubtful);
    let are_squares = rows.len().is_multiple_of(side)
        && rows.iter().all(is_row)
        && rows.chunks(side).all(is_written);
    are_squares.then(|| rows.chunks(side).map(|square| grid(size, square)).collect())
}

fn grid(size: Size, rows: &[NumberedRow]) -> TokenGrid {
    let token = |cell: Cell| rows.get(cell.row().slot())?.row.tokens.get(cell.column().slot());
    TokenGrid {
        size,
        lines: std::array::from_fn(|row| rows[row.min(rows.len() - 1)].line),
        tokens: Cell::all().map(|cell| token(cell).cloned().unwrap_or(Token::Unwritten)).collect(),
    }
}
