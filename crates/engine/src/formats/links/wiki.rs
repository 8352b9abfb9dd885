//! The boards of SudokuWiki's links.

use super::plain::plain_board;
use crate::board::{CandidateSet, Cell, Digit, DigitSet, Position};
use crate::formats::marks::{self, CellEntry, MarksAre};
use crate::formats::{Fault, Puzzle};

/// A word this long that has a board's header is one, however damaged. A plain puzzle is shorter.
const SHORTEST_BOARD: usize = 100;

/// The board of a link to one of the site's solvers.
pub fn page(name: &str, cells: &str) -> Result<Puzzle, Fault> {
    let variants = ["killer", "jigsaw", "sudokux", "windoku", "kenken", "kendoku", "colour"];
    match variants.into_iter().find(|variant| name.contains(variant)) {
        Some(variant) => Err(Fault::Variant(variant.into())),
        None => board(cells),
    }
}

/// A board that was copied without its link.
pub fn bare_board(word: &str) -> Option<Result<Puzzle, Fault>> {
    let has_header = word.get(1..3).is_some_and(|header| header.eq_ignore_ascii_case("9B"));
    match word.len() {
        // Nothing marks the older form, so it must decode to count.
        162 if let Ok(puzzle) = older_board(word)
            && !puzzle.position.givens().is_empty() =>
        {
            Some(Ok(puzzle))
        }
        SHORTEST_BOARD.. if has_header => Some(board(word)),
        _ => None,
    }
}

/// Two base-32 characters per cell: bit 0 marks a given, and bit n stands for the digit n.
fn older_board(board: &str) -> Result<Puzzle, Fault> {
    let mut entries = [CellEntry::Empty; 81];
    for (cell, pair) in Cell::all().zip(board.as_bytes().chunks(2)) {
        let wrong = |what| Fault::Malformed(format!("the link's code for {cell} {what}"));
        let code = number(pair, 32).ok_or_else(|| wrong("is not in base 32"))?;
        let digits = DigitSet::from_bits(code as u16 >> 1);
        entries[cell.index()] = match (code % 2, digits.single()) {
            (0, _) if digits.is_empty() => CellEntry::Empty,
            (0, _) => CellEntry::Marks(digits),
            (_, Some(digit)) => CellEntry::Given(digit),
            (_, None) => return Err(wrong("marks a given that is not one digit")),
        };
    }
    marks::fill_lone_digits(&mut entries, CellEntry::Placed);
    Ok(marks::puzzle(&entries, MarksAre::CandidatesIfComplete))
}

fn number(figures: &[u8], base: u32) -> Option<usize> {
    let add = |number, &byte| Some(base * number + char::from(byte).to_digit(base)?);
    figures.iter().try_fold(0, add).map(|number| number as usize)
}

/// 81 digits, the older 162 characters, or `S9B` and two base-36 characters per cell.
fn board(board: &str) -> Result<Puzzle, Fault> {
    let cells = match board.as_bytes() {
        _ if board.len() == 162 && !board.starts_with("S9B") => return older_board(board),
        [b'S' | b's', b'9', b'B' | b'b', cells @ ..] => cells,
        [b'S' | b's', size @ b'1'..=b'8', b'B' | b'b', ..] => {
            return Err(Fault::OtherSize((size - b'0').into()));
        }
        [kind, b'1'..=b'9', b'B' | b'b', ..] if kind.is_ascii_alphabetic() => {
            return Err(Fault::Variant(format!("SudokuWiki type {}", char::from(*kind))));
        }
        _ => return plain_board(board),
    };
    if cells.len() != 162 {
        return Err(Fault::Malformed(format!(
            "S9B is followed by 162 characters, and here by {}",
            cells.len()
        )));
    }
    let mut entries = [CellEntry::Empty; 81];
    for (cell, pair) in Cell::all().zip(cells.chunks(2)) {
        entries[cell.index()] = match number(pair, 36) {
            Some(0) => CellEntry::Empty,
            Some(number @ 1..=9) => CellEntry::Given(Digit::from_index(number - 1)),
            Some(number @ 10..=18) => CellEntry::Placed(Digit::from_index(number - 10)),
            Some(number @ 19..=529) => CellEntry::Marks(DigitSet::from_bits(number as u16 - 18)),
            _ => {
                return Err(Fault::Malformed(format!(
                    "the S9B code for {cell} stands for nothing"
                )));
            }
        };
    }
    Ok(marks::puzzle(&entries, MarksAre::CandidatesIfComplete))
}

/// The marks are the player's notes if there are any, and otherwise the candidates.
pub fn link(position: &Position, notes: CandidateSet) -> String {
    let marks = if notes.is_empty() { *position.candidates() } else { notes };
    let mut link = String::from("https://www.sudokuwiki.org/sudoku.htm?bd=S9B");
    for cell in Cell::all() {
        let number = match position.digit(cell) {
            Some(digit) if position.is_given(cell) => u32::from(digit.value()),
            Some(digit) => u32::from(digit.value()) + 9,
            None if marks.at(cell).is_empty() => 0,
            None => u32::from(marks.at(cell).bits()) + 18,
        };
        link.extend(
            [number / 36, number % 36]
                .into_iter()
                .filter_map(|figure| char::from_digit(figure, 36)),
        );
    }
    link
}
