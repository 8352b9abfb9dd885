//! Reading and writing other programs' puzzles. Input is recognised by content, never by name.

mod archive;
mod cages;
mod contents;
mod decode;
mod error;
mod forum_strings;
mod fpuzzles;
mod gnome;
mod json;
mod json_tree;
mod library;
mod links;
mod marks;
mod other_kinds;
mod packing;
mod pairing;
#[cfg(feature = "vision")]
mod pdf;
#[cfg(feature = "vision")]
mod picture;
mod post;
mod reading;
mod scl;
mod sdk;
mod small;
mod solo;
mod symbols;
#[cfg(test)]
mod tests;
mod text;
mod unread;
mod workbook;
pub mod write;
mod xml;

pub use contents::{FileContents, open, open_with, read, read_session, read_with};
pub use error::{Fault, ReadError};
pub use json::variant::rules_as_json;
#[cfg(feature = "vision")]
pub use picture::{bytes_of as picture_bytes, puzzle_of_picture};
pub use post::{BASICS, FIRST_GRID, LATER_GRID, Post, peek_post};
pub use reading::{Item, Meaning, Reading};
pub use unread::Unread;
pub use write::{ClassicOnly, Format};

use std::str::FromStr;

use crate::board::{CandidateSet, CellSet, NameError, NoteStyle, Notes, Position, Setup};
use crate::search::Solutions;
use crate::session::{
    Givens, NodeId, Session, State, clean_line, clean_text, solutions_within_limit,
};

/// The most characters in a title. A longer one is the rest of a line that was never meant as one.
const LONGEST_TITLE: usize = 200;

/// The most characters that are kept of a setter's statement of the rules.
const LONGEST_PROSE: usize = 4_000;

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
    /// The setter's own statement of the rules, or nothing.
    pub prose: String,
    /// The reasons why this may not be the whole puzzle.
    pub unsure: Vec<String>,
    /// Only for a link whose rules took some guessing, or that has more to say than they do.
    pub reading: Option<Box<Reading>>,
    /// How many solutions the position has, if the reader had to count them.
    pub solutions: Option<Solutions>,
}

/// What a picture showed besides the puzzle.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Seen {
    /// The small digits as they were drawn, even those that the rules forbid.
    pub marks: CandidateSet,
    /// The cells that are worth a second look.
    pub doubtful: CellSet,
}

/// One entry of a file: a puzzle, or why it could not be read.
pub type FileRecord = Result<Puzzle, ReadError>;

type FileRecords<'a> = Box<dyn Iterator<Item = FileRecord> + 'a>;

impl Puzzle {
    /// Sets the title, unless it is empty. Every reader's titles come in through here.
    fn titled(mut self, title: &str) -> Self {
        let title: String =
            without_listing(without_bold(title.trim())).chars().take(LONGEST_TITLE).collect();
        let title = clean_line(&title).trim().to_string();
        if !title.is_empty() {
            self.title = Some(title);
        }
        self
    }

    /// Keeps the setter's statement of the rules, unless it says no more than the reading does.
    fn with_prose(mut self, prose: &str) -> Self {
        let is_ours = prose == self.position.rules().setup().statement().join(" ");
        if is_ours || (self.position.is_classic() && unread::is_classic(prose)) {
            return self;
        }
        self.unread.note_rules(prose);
        self.prose = clean_text(&format!("{:.LONGEST_PROSE$}", prose.trim()));
        self
    }

    /// The same digits and removals under other rules, on a board of the same size.
    pub fn under(self, setup: Setup) -> Result<Self, Fault> {
        let mut position = Position::of_setup(setup)?.with_givens(self.position.puzzle().filled());
        for placed in self.position.filled().filter(|at| !self.position.is_given(at.cell)) {
            position.place(placed);
        }
        for removed in self.position.removed().iter() {
            position.remove(removed);
        }
        Ok(Self { position, ..self })
    }

    /// One line of a file of many. The title is followed in brackets by the number that the puzzle
    /// had in its list, and what is known of its rating. A variant is a line of JSON.
    pub fn as_row(&self, number: usize, rating: Option<&str>) -> String {
        let title = self.title.clone().unwrap_or_else(|| format!("Puzzle {number}"));
        let title = match rating {
            Some(rating) => format!("{title}{LISTING}{number}, {rating})"),
            None => format!("{title}{LISTING}{number})"),
        };
        if !self.position.is_classic() {
            json::variant::write(&Self { title: Some(title), ..self.clone() })
        } else if self.position == self.position.puzzle() {
            format!("{} # {title}", self.position)
        } else {
            format!("{} # {title}", library::library_line(&self.position))
        }
    }

    /// A session that starts here.
    pub fn to_session(&self, fallback_title: &str) -> Session {
        let title = self.title.as_deref().unwrap_or(fallback_title);
        let notes = Notes::of(NoteStyle::Corner, self.notes);
        let mut session = Session::new(title, State::new(self.position.clone(), notes));
        session.prose.clone_from(&self.prose);
        session.unsure.clone_from(&self.unsure);
        session
    }

    /// The position at a session's cursor.
    pub fn of_session(session: &Session) -> Self {
        let state = session.timeline.current();
        Self {
            title: (!session.title.is_empty()).then(|| session.title.clone()),
            notes: state.notes.all(),
            start: Some(session.timeline.state(NodeId::START).position.clone().into()),
            prose: session.prose.clone(),
            unsure: session.unsure.clone(),
            ..state.position.clone().into()
        }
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

/// A forum post has its title in bold, in BBCode or in Markdown.
fn without_bold(title: &str) -> &str {
    let inside = |(open, close)| title.strip_prefix(open)?.strip_suffix(close);
    [("[b]", "[/b]"), ("**", "**")].into_iter().find_map(inside).unwrap_or(title)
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
            prose: String::new(),
            unsure: Vec::new(),
            reading: None,
            solutions: None,
        }
    }
}

/// The first puzzle of the text, in any format and under any rules.
pub fn first_position(text: &str) -> Result<Position, ReadError> {
    let first = read(text.as_bytes()).next().unwrap_or(Err(Fault::NoPuzzle.into()));
    first.map(|puzzle| puzzle.position)
}

/// A puzzle from its givens, its regions and its rules, each as a session writes it.
pub fn of_rules(givens: &str, regions: &str, rules: &[&str]) -> Result<Position, ReadError> {
    let malformed = |error: NameError| Fault::Malformed(error.to_string());
    let givens: Givens = givens.parse().map_err(malformed)?;
    let rules =
        rules.iter().map(|rule| rule.parse()).collect::<Result<_, _>>().map_err(malformed)?;
    let puzzle = givens.under(regions, rules).map_err(Fault::Malformed)?;
    solutions_within_limit(&puzzle).map_err(Fault::from)?;
    Ok(puzzle)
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
        json::variant::write(&position.clone().into())
    }
}

/// Reads the first puzzle of the text, in any format that the program opens. It refuses a variant.
impl FromStr for Position {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        first_position(text).and_then(classic_only)
    }
}
