//! Grids in source code of any language: a pair of brackets that holds exactly 81 cells.
//!
//! Lines are held back while a bracket is open. If it closes on a grid, the grid takes their place.
//! Otherwise they are passed on as they came, and the row reader says what is wrong with them.

use std::collections::VecDeque;

use super::grid::TokenGrid;
use super::token::{LONG_RUN, Token, is_packed};
use crate::board::Size;
use crate::formats::json::variant;
use crate::formats::symbols::{cell_value, plain};
use crate::formats::{Fault, ReadError};

/// A formatter may give each cell and each bracket a line, which makes 101. This leaves room for
/// blank lines and comments among them.
const MAX_LINES_HELD: usize = 400;

/// The deepest grid is bands of rows of thirds of cells, each in a call. Brackets further out than
/// this are forgotten.
const MAX_DEPTH: usize = 16;

/// How many cells a pair inside a grid can hold: none, a cell, a third of a row, a row, a band.
/// Without this, a short row and a long one would add up to a wrong grid.
const PART_SIZES: [usize; 5] = [0, 1, 3, 9, 27];

/// Words that some languages put before a list or a value.
const KEYWORDS: [&str; 5] = ["new", "list", "vector", "Just", "Some"];

const OPENING: [char; 3] = ['[', '(', '{'];
const CLOSING: [char; 3] = [']', ')', '}'];

pub enum ScannedPart {
    Line(usize, String),
    Grid {
        grid: TokenGrid,
        /// Whether something such as `board =` stands before it on its line.
        follows_code: bool,
    },
    Broken(ReadError),
}

struct OpenBracket {
    line: usize,
    follows_code: bool,
    cells: usize,
}

#[derive(Default)]
pub struct Brackets {
    pub ready: VecDeque<ScannedPart>,
    held: VecDeque<(usize, String)>,
    /// The open brackets that could still close on a grid, outermost first.
    open: Vec<OpenBracket>,
    /// The last 81 cells, with their lines.
    cells: VecDeque<(usize, Token)>,
    /// The cells since the last bracket, `;` or `|`.
    cells_in_row: usize,
    in_comment: bool,
}

/// What one line has added.
#[derive(Default)]
struct LineScan {
    number: usize,
    closed: Vec<(OpenBracket, TokenGrid)>,
    /// How many of its cells are in no grid so far.
    loose_cells: usize,
}

impl Brackets {
    pub fn push(&mut self, number: usize, line: String) {
        if self.open.is_empty() && (!line.contains(OPENING) || variant::is_line(&line)) {
            return self.ready.push_back(ScannedPart::Line(number, line));
        }
        let mut progress = LineScan { number, ..LineScan::default() };
        let text = plain(&line);
        // A line with a puzzle in one word is a record, whatever brackets it has.
        let is_record = text
            .split(|c| cell_value(c).is_none())
            .any(|run| run.len() >= LONG_RUN && run.contains(|c: char| c.is_ascii_digit()));
        if is_record || self.held.len() > MAX_LINES_HELD {
            self.open.clear();
        } else {
            self.scan(&text, &mut progress);
        }
        if progress.closed.is_empty() {
            self.held.push_back((number, line));
        } else {
            self.pass_on_grids(progress);
        }
        self.release_before(self.open.first().map_or(usize::MAX, |opening| opening.line));
        if self.open.is_empty() {
            self.in_comment = false;
        }
    }

    pub fn finish(&mut self) {
        self.open.clear();
        self.release_before(usize::MAX);
    }

    fn release_before(&mut self, line: usize) {
        while let Some((number, text)) = self.held.pop_front_if(|(number, _)| *number < line) {
            self.ready.push_back(ScannedPart::Line(number, text));
        }
    }

    fn pass_on_grids(&mut self, LineScan { number, closed, loose_cells }: LineScan) {
        // What shares a line with a grid is dropped with it. If that was a damaged grid, the sound
        // one may be only its solution.
        let pending = self.open.first().map_or(0, |opening| opening.cells);
        let unread = Some(loose_cells.saturating_sub(pending)).filter(|&cells| cells >= LONG_RUN);
        for (OpenBracket { line, follows_code, .. }, grid) in closed {
            self.release_before(line);
            if unread.is_none() || grid.tokens.iter().any(|it| it.value() == Some(None)) {
                self.ready.push_back(ScannedPart::Grid { grid, follows_code });
            }
        }
        self.held.clear();
        if let Some(cells) = unread {
            let cause = format!("{cells} cells here do not make nine rows of nine");
            self.ready.push_back(ScannedPart::Broken(Fault::Malformed(cause).at(number)));
        }
    }

    fn scan(&mut self, line: &str, progress: &mut LineScan) {
        let code_starts = line.find(|c: char| !c.is_whitespace() && !OPENING.contains(&c));
        let mut rest = line;
        while let Some(c) = rest.chars().next() {
            let after = &rest[c.len_utf8()..];
            rest = match c {
                _ if self.in_comment || rest.starts_with("/*") => {
                    let end = after.split_once("*/").map(|(_, end)| end);
                    let end = rest.strip_prefix("*/").or(end);
                    self.in_comment = end.is_none();
                    end.unwrap_or_default()
                }
                _ if starts_remark(rest) => return,
                _ if OPENING.contains(&c) => {
                    let offset = line.len() - rest.len();
                    let follows_code = code_starts.is_some_and(|start| start < offset);
                    self.open_pair(progress.number, follows_code);
                    after
                }
                _ if CLOSING.contains(&c) => {
                    self.close_pair(progress);
                    after
                }
                ';' | '|' => {
                    self.end_row();
                    after
                }
                '"' | '\'' if !self.open.is_empty() && !after.starts_with(OPENING) => {
                    let quoted = after.split_once(c);
                    let cells = quoted.and_then(|(text, _)| cells_of_string(text));
                    let end = match quoted {
                        Some((_, end)) if cells.is_some() => end,
                        _ => after,
                    };
                    self.add(cells, progress);
                    end
                }
                _ if ends_word(c) => after,
                _ => {
                    let (word, end) = rest.split_at(rest.find(ends_word).unwrap_or(rest.len()));
                    // A word before a bracket names a type or a function.
                    if !end.starts_with(OPENING) && !KEYWORDS.contains(&word) {
                        self.add(cells_of_word(word), progress);
                    }
                    end
                }
            };
        }
    }

    fn open_pair(&mut self, line: usize, follows_code: bool) {
        if self.open.len() == MAX_DEPTH {
            self.open.remove(0);
        }
        self.open.push(OpenBracket { line, follows_code, cells: 0 });
        self.cells_in_row = 0;
    }

    fn close_pair(&mut self, progress: &mut LineScan) {
        self.cells_in_row = 0;
        let Some(opening) = self.open.pop() else { return };
        if !PART_SIZES.contains(&opening.cells) {
            self.open.clear();
        }
        if opening.cells == 81 {
            let lines = std::array::from_fn(|row| self.cells[9 * row].0);
            let on_this_line = self.cells.iter().filter(|(line, _)| *line == progress.number);
            progress.loose_cells -= on_this_line.count();
            let tokens = self.cells.drain(..).map(|(_, token)| token).collect();
            progress.closed.push((opening, TokenGrid { size: Size::Nine, lines, tokens }));
        }
    }

    /// `;` and `|` end a row in some languages, and a cell or a third of a row in others.
    fn end_row(&mut self) {
        let cells = std::mem::take(&mut self.cells_in_row);
        if cells > 3 && cells != 9 {
            self.open.clear();
        }
    }

    /// `None` is something that is no cell, and so rules out every bracket around it.
    fn add(&mut self, cells: Option<Vec<Token>>, progress: &mut LineScan) {
        let Some(cells) = cells else { return self.open.clear() };
        progress.loose_cells += cells.len();
        self.cells_in_row += cells.len();
        self.open.retain_mut(|opening| {
            opening.cells += cells.len();
            opening.cells <= 81
        });
        self.cells.extend(cells.into_iter().map(|cell| (progress.number, cell)));
        self.cells.drain(..self.cells.len().saturating_sub(81));
    }
}

fn ends_word(c: char) -> bool {
    c.is_whitespace() || OPENING.contains(&c) || CLOSING.contains(&c) || ",;|\"'#%/\\&".contains(c)
}

/// Whether a comment begins here that runs to the end of the line. `#(` opens a vector instead.
fn starts_remark(text: &str) -> bool {
    ["//", "#", "%", "-- ", ";;"].iter().any(|mark| text.starts_with(mark))
        && !text.starts_with("#(")
}

/// One cell, or a row or a third of one with its cells packed.
fn cells_of_word(word: &str) -> Option<Vec<Token>> {
    // NumPy prints 5.0 as `5.`, and Rust may write it as `5u8`.
    let number = [".", "u8"].iter().find_map(|ending| word.strip_suffix(ending));
    let is_digit = |text: &&str| matches!(text.as_bytes(), [b'0'..=b'9']);
    match Token::of_field(number.filter(is_digit).unwrap_or(word)) {
        token @ (Token::Blank | Token::MinusOne | Token::Lone(_)) => Some(vec![token]),
        _ if matches!(word.len(), 3 | 9) && is_packed(word) => {
            Some(word.chars().map(Token::of_char).collect())
        }
        _ => None,
    }
}

/// One cell, which may be empty, or a row with or without spaces between its cells.
fn cells_of_string(text: &str) -> Option<Vec<Token>> {
    let is_row = |cells: &Vec<Token>| cells.len() == 9 && !cells.iter().any(Token::is_other);
    match text.len() {
        0 | 1 if text.trim().is_empty() => Some(vec![Token::Blank]),
        9 => Some(text.chars().map(Token::of_char).collect()).filter(is_row),
        1..9 => cells_of_word(text),
        10..LONG_RUN => {
            Some(text.chars().filter(|&c| c != ' ').map(Token::of_char).collect()).filter(is_row)
        }
        _ => None,
    }
}
