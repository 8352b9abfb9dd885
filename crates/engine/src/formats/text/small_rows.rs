//! Rows that make grids of 4x4 or 6x6.

use super::grid::TokenGrid;
use super::rows::NumberedRow;
use super::token::Token;
use crate::board::{Cell, Size};

/// The grids, if the rows are whole squares with no digit that is too high. Anything less is left
/// to be reported as a damaged classic grid. One typo is let through, so that it can be named.
pub fn grids(rows: &[NumberedRow]) -> Option<Vec<TokenGrid>> {
    let width = rows.first()?.width();
    // Each row may end in a separator.
    let size = [Size::Four, Size::Six]
        .into_iter()
        .find(|it| [it.side(), it.side() + 1].contains(&width))?;
    let side = size.side();
    let fits = |token: &Token| match *token {
        Token::Lone(digit) | Token::Given(digit) | Token::Placed(digit) => {
            size.digits().contains(digit)
        }
        Token::Candidates(digits) => digits.is_subset(size.digits()),
        Token::Unwritten | Token::Blank | Token::MinusOne | Token::Other(_) => true,
    };
    let is_row = |it: &NumberedRow| {
        let tokens = &it.row.tokens;
        tokens.len() == width
            && tokens.iter().all(fits)
            && !tokens[side..].iter().any(Token::is_written)
    };
    let is_square = |square: &[NumberedRow]| {
        let typos = square.iter().flat_map(|it| &it.row.tokens).filter(|it| it.is_other()).count();
        square.len() == side
            && square.iter().all(is_row)
            && typos <= 1
            && square.iter().any(|it| !it.row.doubtful)
    };
    rows.chunks(side)
        .all(is_square)
        .then(|| rows.chunks(side).map(|square| grid(size, square)).collect())
}

fn grid(size: Size, rows: &[NumberedRow]) -> TokenGrid {
    let token = |cell: Cell| rows.get(cell.row().slot())?.row.tokens.get(cell.column().slot());
    TokenGrid {
        size,
        lines: std::array::from_fn(|row| rows[row.min(rows.len() - 1)].line),
        tokens: Cell::all().map(|cell| token(cell).cloned().unwrap_or(Token::Unwritten)).collect(),
    }
}
