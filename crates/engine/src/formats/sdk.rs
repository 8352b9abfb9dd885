//! Writes SadMan's and SudoCue's `.sdk`. The text reader reads it.

use crate::board::{Candidate, CandidateSet, Cell, Digit, Position};
use crate::session::clean_line;

pub const TITLE_HEADER: &str = "#D ";

/// The format has one section for marks, which is read as the candidates if it is complete. Where
/// that would lose something, this comment says otherwise, and other programs pass over it.
const NOTES_HEADER: &str = "#C The pencil marks are the player's notes. Removed candidates:";

/// The removed candidates, if the line is the header that says the marks are notes.
pub fn read_notes_header(line: &str) -> Option<CandidateSet> {
    let names = line.trim().strip_prefix(NOTES_HEADER)?.split_whitespace();
    names.filter(|&name| name != "none").map(|name| name.parse::<Candidate>().ok()).collect()
}

/// The marks are the player's notes if there are any, and otherwise the candidates.
pub fn write(position: &Position, notes: CandidateSet, title: &str) -> String {
    let grid = |position: &Position| {
        rows("", |cell| position.digit(cell).map_or('.', Digit::to_char).into())
    };
    let mut header = match clean_line(title).trim() {
        "" => String::new(),
        title => format!("{TITLE_HEADER}{title}\n"),
    };
    if *position == position.puzzle() && notes.is_empty() {
        return header + &grid(position);
    }
    let removed: Vec<_> = position.removed().iter().map(|at| at.to_string()).collect();
    if !notes.is_empty() && (!removed.is_empty() || position.open() == notes.cells()) {
        let list = if removed.is_empty() { "none".into() } else { removed.join(" ") };
        header += &format!("{NOTES_HEADER} {list}\n");
    }
    let marks = if notes.is_empty() { *position.candidates() } else { notes };
    format!(
        "{header}[Puzzle]\n{}\n[State]\n{}\n[PencilMarks]\n{}",
        grid(&position.puzzle()),
        grid(position),
        rows(",", |cell| marks.at(cell).to_string())
    )
}

/// Nine lines, with the separator between the cells of each.
pub fn rows(separator: &str, text: impl Fn(Cell) -> String) -> String {
    let row =
        |row| Vec::from_iter((0..9).map(|column| text(Cell::at(row, column)))).join(separator);
    Vec::from_iter((0..9).map(row)).join("\n")
}
