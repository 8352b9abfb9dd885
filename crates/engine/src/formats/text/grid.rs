//! The 81 tokens of a grid, and the puzzle that they make.

use super::token::{Token, may_count_from_zero};
use crate::board::{Cell, Setup, Size};
use crate::formats::marks::{self, CellEntries, CellEntry, MarksAre};
use crate::formats::{Fault, Puzzle, ReadError};

pub struct TokenGrid {
    /// A small grid takes the top left corner.
    pub size: Size,
    /// The line of each row.
    pub lines: [usize; 9],
    /// There are always 81.
    pub tokens: Vec<Token>,
}

pub enum DrawnGrid {
    /// Digits and blanks.
    Plain(Box<Puzzle>),
    /// Candidates in every open cell. It is not yet known which lone digits are filled.
    PencilMarks(Box<CellEntries>),
}

impl TokenGrid {
    /// An error that names the cell and its line.
    pub fn fault(&self, cell: Cell, cause: &str) -> ReadError {
        Fault::Malformed(format!("{cell} {cause}")).at(self.lines[cell.row().slot()])
    }

    /// The cells, with a lone digit as one mark until it is known what it is.
    pub fn entries(&self) -> Result<CellEntries, ReadError> {
        if may_count_from_zero(&self.tokens) {
            return Err(Fault::CountsFromZero.at(self.lines[0]));
        }
        let mut entries = [CellEntry::Empty; 81];
        for (cell, token) in Cell::all().zip(&self.tokens) {
            entries[cell.index()] = match *token {
                Token::Unwritten | Token::Blank | Token::MinusOne => CellEntry::Empty,
                Token::Lone(digit) => CellEntry::Marks(digit.into()),
                Token::Given(digit) => CellEntry::Given(digit),
                Token::Placed(digit) => CellEntry::Placed(digit),
                Token::Candidates(digits) => CellEntry::Marks(digits),
                Token::Other(ref text) => {
                    let cause = format!(
                        "holds {text:?}, which is neither a digit from 1 to {} nor a blank",
                        self.size.side()
                    );
                    return Err(self.fault(cell, &cause));
                }
            };
        }
        Ok(entries)
    }

    pub fn drawing(&self) -> Result<DrawnGrid, ReadError> {
        let entries = self.entries()?;
        match self.tokens.iter().position(|token| matches!(token, Token::Candidates(_))) {
            None => {
                let filled = entries.map(|entry| match entry {
                    CellEntry::Marks(lone) => CellEntry::from_value(lone.single()),
                    other => other,
                });
                let puzzle = match self.size {
                    Size::Nine => Ok(marks::puzzle(&filled, MarksAre::Notes)),
                    size => marks::puzzle_under(Setup::plain(size), &filled, MarksAre::Notes),
                };
                Ok(DrawnGrid::Plain(puzzle.map_err(|fault| fault.at(self.lines[0]))?.into()))
            }
            Some(index)
                if self.size.cells().iter().any(|it| entries[it.index()] == CellEntry::Empty) =>
            {
                let cause = format!(
                    "holds several digits ({}), but this is no pencil-mark grid, since it has blank cells",
                    entries[index].shown()
                );
                Err(self.fault(Cell::from_index(index), &cause))
            }
            Some(_) => Ok(DrawnGrid::PencilMarks(entries.into())),
        }
    }
}
