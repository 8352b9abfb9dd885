//! Sudoku Exchange's short links, and SudokuPad's `scf`, which packs its cells in the same way.

use super::plain::plain_board;
use crate::board::{Rule, Setup, Size};
use crate::formats::symbols::cell_value;
use crate::formats::{Fault, Puzzle};

/// The index of a character, by tens and units, is a number of blanks and the cell before them.
const ALPHABET: &str = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwx";

fn unpack(c: char) -> Option<String> {
    let index = ALPHABET.find(c).or_else(|| cell_value(c).map(|_| 0))?;
    Some(format!("{}{}", index % 10, "0".repeat(index / 10)))
}

/// Sudoku Exchange's `s`: 81 digits, or packed.
pub fn exchange_board(board: &str) -> Result<Puzzle, Fault> {
    let cells = match board.len() {
        81.. => board.chars().filter(|&c| cell_value(c).is_some()).collect(),
        _ => board.chars().map(unpack).collect::<Option<String>>().unwrap_or_else(|| board.into()),
    };
    classic_board(&cells)
}

/// These packings hold only 9x9 grids, so fewer cells are a link that was cut short.
fn classic_board(cells: &str) -> Result<Puzzle, Fault> {
    match Size::of_area(cells.len()) {
        Some(Size::Four | Size::Six) => Err(Fault::CellCount(cells.len())),
        _ => plain_board(cells),
    }
}

/// The packed cells, and then letters for rules, a title and an author.
pub fn scf(text: &str) -> Result<Puzzle, Fault> {
    let mut cells = String::new();
    let mut rest = text;
    while let Some(c) = rest.chars().next().filter(|&c| c != '*' && cells.len() < 81) {
        cells += &unpack(c).unwrap_or_else(|| c.into());
        rest = &rest[c.len_utf8()..];
    }
    let mut puzzle = classic_board(&cells)?;
    let mut setup = Setup::plain(Size::Nine);
    // A title or an author runs to the next star, and two stars stand for one.
    for part in rest.replace("**", "\0").split('*') {
        let (letters, part) = part.split_at(part.find(|c| !"xw".contains(c)).unwrap_or(part.len()));
        if letters.contains('x') {
            setup.rules.extend(Rule::diagonals());
        }
        if letters.contains('w') {
            setup.rules.extend(Rule::windows());
        }
        match part.chars().next() {
            None | Some('a') => {}
            Some('t') => puzzle = puzzle.titled(&part[1..].replace('\0', "*")),
            Some(other) => {
                return Err(Fault::Malformed(format!(
                    "after its 81 cells this link has {other:?}, which may be a rule that is not known here"
                )));
            }
        }
    }
    puzzle.under(setup)
}
