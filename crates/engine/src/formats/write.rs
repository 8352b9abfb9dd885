//! Writes a position in the formats that other programs read.

use std::path::Path;

use super::library::library_line;
use super::links::wiki_link;
use super::sdk::{self, rows};
use super::symbols::NO_CANDIDATE;
use crate::board::{CandidateSet, Cell, Digit, DigitSet, Position};
use crate::explain::words::joined;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    /// 81 characters: every filled cell
    Line,
    /// HoDoKu's library line: givens, placed digits and candidates
    Library,
    /// A framed grid for forums
    Grid,
    /// A framed grid with candidates
    PencilMarks,
    /// 729 characters: nine for each cell
    Sukaku,
    /// SadMan's and SudoCue's file: title, givens, placed digits, candidates and notes
    Sdk,
    /// Nine rows of nine, with 0 for an empty cell
    Csv,
    /// A link to SudokuWiki's solver: givens, placed digits, and notes or else candidates
    SudokuWiki,
}

impl Format {
    pub const ALL: [Self; 8] = [
        Self::Line,
        Self::Library,
        Self::Grid,
        Self::PencilMarks,
        Self::Sukaku,
        Self::Sdk,
        Self::Csv,
        Self::SudokuWiki,
    ];

    pub fn name(self) -> &'static str {
        match self {
            Self::Line => "81-character line",
            Self::Library => "Library line",
            Self::Grid => "Forum grid",
            Self::PencilMarks => "Pencil-mark grid",
            Self::Sukaku => "729 characters",
            Self::Sdk => "SadMan .sdk",
            Self::Csv => "CSV table",
            Self::SudokuWiki => "SudokuWiki link",
        }
    }

    pub fn extension(self) -> &'static str {
        match self {
            Self::Sdk => "sdk",
            Self::Csv => "csv",
            _ => "txt",
        }
    }

    /// The format that a file's name asks for.
    pub fn of_path(path: &Path) -> Option<Self> {
        match path.extension()?.to_str()?.to_ascii_lowercase().as_str() {
            "sdk" => Some(Self::Sdk),
            "csv" => Some(Self::Csv),
            "txt" | "sdm" => Some(Self::Line),
            "ss" => Some(Self::Grid),
            _ => None,
        }
    }

    /// The position as text, with no line end after it.
    pub fn write(self, position: &Position, title: &str) -> String {
        self.write_with_notes(position, CandidateSet::EMPTY, title)
    }

    /// The same, with the player's notes in the formats that can hold them.
    pub fn write_with_notes(self, position: &Position, notes: CandidateSet, title: &str) -> String {
        let notes = notes & CandidateSet::of(position.open(), DigitSet::ALL);
        let filled = |cell: Cell| position.digit(cell).map(|digit| digit.to_string());
        let digit_or =
            |blank: &'static str| move |cell| filled(cell).unwrap_or_else(|| blank.into());
        match self {
            Self::Line => position.to_string(),
            Self::Library => library_line(position),
            Self::Grid => framed(digit_or(".")),
            Self::PencilMarks => framed(|cell| match (filled(cell), position.digits(cell)) {
                (Some(digit), _) => digit,
                (None, digits) if digits.is_empty() => NO_CANDIDATE.into(),
                (None, digits) => digits.to_string(),
            }),
            Self::Sukaku => {
                let slots =
                    Cell::all().flat_map(|cell| Digit::all().map(move |digit| cell.with(digit)));
                let is_shown = |at| position.has(at) || position.digit(at.cell) == Some(at.digit);
                slots.map(|at| if is_shown(at) { at.digit.to_char() } else { '.' }).collect()
            }
            Self::Sdk => sdk::write(position, notes, title),
            Self::Csv => rows(",", digit_or("0")),
            Self::SudokuWiki => wiki_link(position, notes),
        }
    }
}

/// Columns padded to their widest cell, in a frame.
pub fn framed(text: impl Fn(Cell) -> String) -> String {
    let widths: [usize; 9] = std::array::from_fn(|column| {
        (0..9).map(|row| text(Cell::at(row, column)).len()).max().unwrap_or(1)
    });
    let rule = format!(
        "+{}+",
        joined(widths.chunks(3).map(|stack| "-".repeat(stack.iter().sum::<usize>() + 4)), "+")
    );
    let mut lines = vec![rule.clone()];
    for row in 0..9 {
        let padded: Vec<_> = (0..9)
            .map(|column| format!("{:1$}", text(Cell::at(row, column)), widths[column]))
            .collect();
        lines.push(format!("| {} |", joined(padded.chunks(3).map(|stack| stack.join(" ")), " | ")));
        if row % 3 == 2 {
            lines.push(rule.clone());
        }
    }
    lines.join("\n")
}
