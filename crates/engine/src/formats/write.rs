//! Writes a position in the formats that other programs read.

use std::path::Path;

use super::library::library_line;
use super::links::wiki_link;
use super::sdk::{self, rows};
use super::symbols::NO_CANDIDATE;
use super::{Puzzle, fpuzzles, json};
use crate::board::{CandidateSet, Cell, Digit, DigitSet, Position, Rules};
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
    /// A link to f-puzzles: rules, title, givens, placed digits, candidates and notes
    FPuzzles,
    /// Our own line of JSON: rules, title, givens, placed digits, candidates and notes
    Json,
}

/// A format has no way to state a puzzle's rules.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "this format ({}) would drop the rules of this puzzle ({kind}); choose JSON{}",
    format.name(),
    if *format == Format::FPuzzles { "" } else { " or an f-puzzles link" }
)]
pub struct ClassicOnly {
    format: Format,
    kind: String,
}

impl Format {
    pub const ALL: [Self; 10] = [
        Self::Line,
        Self::Library,
        Self::Grid,
        Self::PencilMarks,
        Self::Sukaku,
        Self::Sdk,
        Self::Csv,
        Self::SudokuWiki,
        Self::FPuzzles,
        Self::Json,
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
            Self::FPuzzles => "f-puzzles link",
            Self::Json => "JSON",
        }
    }

    pub fn extension(self) -> &'static str {
        match self {
            Self::Sdk => "sdk",
            Self::Csv => "csv",
            Self::Json => "json",
            _ => "txt",
        }
    }

    /// The format that a file's name asks for.
    pub fn of_path(path: &Path) -> Option<Self> {
        match path.extension()?.to_str()?.to_ascii_lowercase().as_str() {
            "sdk" => Some(Self::Sdk),
            "csv" => Some(Self::Csv),
            "txt" | "sdm" => Some(Self::Line),
            "json" => Some(Self::Json),
            "ss" => Some(Self::Grid),
            _ => None,
        }
    }

    /// Whether it can state the rules of this position.
    pub fn holds(self, position: &Position) -> bool {
        match self {
            Self::Json => true,
            Self::FPuzzles => fpuzzles::can_state(position.rules().setup()),
            _ => position.is_classic(),
        }
    }

    /// The puzzle as text, with no line end after it, and with as much as the format has room for.
    pub fn write(self, puzzle: &Puzzle) -> Result<String, ClassicOnly> {
        let position = &puzzle.position;
        if !self.holds(position) {
            return Err(ClassicOnly { format: self, kind: position.rules().setup().kind() });
        }
        let notes = puzzle.notes & CandidateSet::of(position.open(), DigitSet::ALL);
        Ok(match self {
            Self::Line => position.to_string(),
            Self::Library => library_line(position),
            Self::Grid => digit_grid(position),
            Self::PencilMarks => pencil_mark_grid(position),
            Self::Sukaku => {
                let slots =
                    Cell::all().flat_map(|cell| Digit::all().map(move |digit| cell.with(digit)));
                let is_shown = |at| position.has(at) || position.digit(at.cell) == Some(at.digit);
                slots.map(|at| if is_shown(at) { at.digit.to_char() } else { '.' }).collect()
            }
            Self::Sdk => sdk::write(position, notes, puzzle.title.as_deref().unwrap_or_default()),
            Self::Csv => rows(",", |cell| position.digit(cell).map_or('0', Digit::to_char).into()),
            Self::SudokuWiki => wiki_link(position, notes),
            Self::FPuzzles => fpuzzles::link(&Puzzle { notes, ..puzzle.clone() }),
            Self::Json => json::variant::write(&Puzzle { notes, ..puzzle.clone() }),
        })
    }
}

/// The filled cells, to look at. It does not show a variant's rules.
pub fn digit_grid(position: &Position) -> String {
    framed(position.rules(), |cell| position.digit(cell).map_or('.', Digit::to_char).into())
}

/// The same with the candidates.
pub fn pencil_mark_grid(position: &Position) -> String {
    framed(position.rules(), |cell| match (position.digit(cell), position.digits(cell)) {
        (Some(digit), _) => digit.to_string(),
        (None, digits) if digits.is_empty() => NO_CANDIDATE.into(),
        (None, digits) => digits.to_string(),
    })
}

/// A letter for each cell's region.
pub fn region_grid(rules: &Rules) -> String {
    framed(rules, |cell| char::from(b'A' + cell.box_(rules).slot() as u8).into())
}

/// Columns padded to their widest cell, in a frame. Only regular boxes are ruled off.
pub fn framed(rules: &Rules, text: impl Fn(Cell) -> String) -> String {
    let side = rules.size().side();
    let box_height = if rules.is_jigsaw() { side } else { side.isqrt() };
    let box_width = if rules.is_jigsaw() { side } else { side / box_height };
    let width = |column| (0..side).map(|row| text(Cell::at(row, column)).len()).max().unwrap_or(1);
    let widths = Vec::from_iter((0..side).map(width));
    let dashes = |stack: &[usize]| "-".repeat(stack.iter().sum::<usize>() + box_width + 1);
    let rule = format!("+{}+", joined(widths.chunks(box_width).map(dashes), "+"));
    let mut lines = vec![rule.clone()];
    for row in 0..side {
        let padded: Vec<_> = (0..side)
            .map(|column| format!("{:1$}", text(Cell::at(row, column)), widths[column]))
            .collect();
        let stacks = padded.chunks(box_width).map(|stack| stack.join(" "));
        lines.push(format!("| {} |", joined(stacks, " | ")));
        if (row + 1) % box_height == 0 {
            lines.push(rule.clone());
        }
    }
    lines.join("\n")
}
