//! The smallest things that a player can do to the board.

use std::fmt;
use std::str::FromStr;

use crate::board::{Candidate, Cell, NameError, NoteStyle, Notes};
use crate::proof::Effect;

/// One change made by hand. A move holds one or several.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Change {
    /// Written `r4c4=7`.
    Place(Candidate),
    /// Written `erase r4c4`.
    Erase(Cell),
    /// Written `r4c1-7`.
    Remove(Candidate),
    /// Written `restore 7r4c1`.
    Restore(Candidate),
    /// Written `+corner 7r4c1` or `+centre 7r4c1`.
    AddNote(NoteStyle, Candidate),
    /// Written `-corner 7r4c1` or `-centre 7r4c1`.
    DropNote(NoteStyle, Candidate),
}

impl Change {
    /// The changes that rub out these notes.
    pub fn dropping(notes: Notes) -> impl Iterator<Item = Self> {
        [NoteStyle::Corner, NoteStyle::Centre]
            .into_iter()
            .flat_map(move |style| notes[style].iter().map(move |at| Self::DropNote(style, at)))
    }

    pub fn cell(self) -> Cell {
        match self {
            Self::Erase(cell) => cell,
            Self::Place(at)
            | Self::Remove(at)
            | Self::Restore(at)
            | Self::AddNote(_, at)
            | Self::DropNote(_, at) => at.cell,
        }
    }

    pub fn is_note(self) -> bool {
        matches!(self, Self::AddNote(..) | Self::DropNote(..))
    }

    /// What the player claims to be so by it.
    pub fn claim(self) -> Option<Effect> {
        match self {
            Self::Place(at) => Some(Effect::Place(at)),
            Self::Remove(at) => Some(Effect::Remove(at)),
            _ => None,
        }
    }
}

impl From<Effect> for Change {
    fn from(effect: Effect) -> Self {
        match effect {
            Effect::Place(at) => Self::Place(at),
            Effect::Remove(at) => Self::Remove(at),
        }
    }
}

impl fmt::Display for Change {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let word = |style| if style == NoteStyle::Corner { "corner" } else { "centre" };
        match *self {
            Self::Place(at) => Effect::Place(at).fmt(f),
            Self::Remove(at) => Effect::Remove(at).fmt(f),
            Self::Erase(cell) => write!(f, "erase {cell}"),
            Self::Restore(at) => write!(f, "restore {at}"),
            Self::AddNote(style, at) => write!(f, "+{} {at}", word(style)),
            Self::DropNote(style, at) => write!(f, "-{} {at}", word(style)),
        }
    }
}

impl FromStr for Change {
    type Err = NameError;

    fn from_str(text: &str) -> Result<Self, NameError> {
        let Some((verb, object)) = text.split_once(' ') else {
            return text.parse::<Effect>().map(Self::from);
        };
        Ok(match verb {
            "erase" => Self::Erase(object.parse()?),
            "restore" => Self::Restore(object.parse()?),
            "+corner" => Self::AddNote(NoteStyle::Corner, object.parse()?),
            "+centre" => Self::AddNote(NoteStyle::Centre, object.parse()?),
            "-corner" => Self::DropNote(NoteStyle::Corner, object.parse()?),
            "-centre" => Self::DropNote(NoteStyle::Centre, object.parse()?),
            _ => return Err(NameError::new(text, "a change, such as r4c4=7 or +corner 7r4c1")),
        })
    }
}
