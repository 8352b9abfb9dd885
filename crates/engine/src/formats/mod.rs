//! Reading and writing other programs' puzzles. Input is recognised by content, never by name.

mod archive;
mod contents;
mod decode;
mod error;
mod fpuzzles;
mod gnome;
mod json;
mod json_tree;
mod library;
mod links;
mod marks;
mod other_kinds;
mod pairing;
mod picture;
mod post;
mod sdk;
mod solo;
mod symbols;
#[cfg(test)]
mod tests;
mod text;
mod unread;
mod workbook;
pub mod write;
mod xml;

pub use contents::{FileContents, open, read, read_session};
pub use error::{Fault, ReadError};
pub use json::variant::rules_as_json;
pub use picture::Seen;
#[cfg(feature = "vision")]
pub use picture::puzzle_of_picture;
pub use post::{Post, peek_post};
pub use unread::Unread;
pub use write::Format;

use std::str::FromStr;

use crate::board::{CandidateSet, NoteStyle, Notes, Position};
use crate::session::{Session, State, clean_line};

/// The most characters in a title. A longer one is the rest of a line that was never meant as one.
const LONGEST_TITLE: usize = 200;

/// A puzzle as a file holds it.
#[derive(Clone, Debug, PartialEq)]
pub struct Puzzle {
    pub position: Position,
    pub title: Option<String>,
    /// The player's own notes. They may be partial or wrong, so nothing is deduced from them.
    pub notes: CandidateSet,
    /// Only for a puzzle that was read from a screenshot or a photo.
    pub picture: Option<Box<Seen>>,
    /// Only for a session: where its moves began. The candidates there may be part of the puzzle.
    pub start: Option<Box<Position>>,
    /// What the source says beyond all this, where that may be a rule.
    pub unread: Unread,
}

/// One entry of a file: a puzzle, or why it could not be read.
pub type FileRecord = Result<Puzzle, ReadError>;

type FileRecords<'a> = Box<dyn Iterator<Item = FileRecord> + 'a>;

impl Puzzle {
    /// Sets the title, unless it is empty. Every reader's titles come in through here.
    fn titled(mut self, title: &str) -> Self {
        let title: String = without_listing(title.trim()).chars().take(LONGEST_TITLE).collect();
        let title = clean_line(&title).trim().to_string();
        if !title.is_empty() {
            self.title = Some(title);
        }
        self
    }

    /// One line of a file of many. After the grid come the title, and in brackets the number that
    /// the puzzle had in its list and what is known of its rating.
    pub fn as_row(&self, number: usize, rating: Option<&str>) -> String {
        let is_fresh = self.position == self.position.puzzle();
        let format = if is_fresh { Format::Line } else { Format::Library };
        let grid = format.write(&self.position, "");
        let title = self.title.clone().unwrap_or_else(|| format!("Puzzle {number}"));
        match rating {
            Some(rating) => format!("{grid} # {title}{LISTING}{number}, {rating})"),
            None => format!("{grid} # {title}{LISTING}{number})"),
        }
    }

    /// A session that starts here.
    pub fn to_session(&self, fallback_title: &str) -> Session {
        let title = self.title.as_deref().unwrap_or(fallback_title);
        let notes = Notes::of(NoteStyle::Corner, self.notes);
        Session::new(title, State::new(self.position.clone(), notes))
    }
}

/// What opens the number and the rating at the end of a row.
const LISTING: &str = " (no. ";

/// Drops what [`Puzzle::as_row`] adds to a title, so that saving a list again does not pile it up.
fn without_listing(title: &str) -> &str {
    let is_listing = |rest: &str| {
        let inside = rest.strip_suffix(')').unwrap_or_default();
        inside.split(',').next().is_some_and(|number| number.parse::<usize>().is_ok())
    };
    title.rsplit_once(LISTING).filter(|(_, rest)| is_listing(rest)).map_or(title, |(own, _)| own)
}

impl From<Position> for Puzzle {
    fn from(position: Position) -> Self {
        Self {
            position,
            title: None,
            notes: CandidateSet::EMPTY,
            picture: None,
            start: None,
            unread: Unread::default(),
        }
    }
}

/// The first puzzle of the text, in any format and under any rules.
pub fn first_position(text: &str) -> Result<Position, ReadError> {
    let first = read(text.as_bytes()).next().unwrap_or(Err(Fault::NoPuzzle.into()));
    first.map(|puzzle| puzzle.position)
}

/// Refuses a variant, for a caller that would take its houses for the classic ones.
pub fn classic_only(position: Position) -> Result<Position, ReadError> {
    if position.is_classic() {
        return Ok(position);
    }
    Err(Fault::NotClassic(position.rules().setup().kind()).into())
}

/// One line that keeps the rules, the givens, the placed digits and the candidates.
pub fn exact_line(position: &Position) -> String {
    if position.is_classic() {
        library::library_line(position)
    } else {
        json::variant::write(position, CandidateSet::EMPTY, "")
    }
}

/// Reads the first puzzle of the text, in any format that the program opens. It refuses a variant.
impl FromStr for Position {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        first_position(text).and_then(classic_only)
    }
}
