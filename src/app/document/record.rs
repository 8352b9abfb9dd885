//! One record of a file of many puzzles, as it is kept in memory.

use engine::board::{Cell, Digit, Position};
use engine::formats::{FileRecord, Puzzle, ReadError};

/// Kept small in the usual case of classic givens alone, since there may be a million.
pub enum CompactRecord {
    Givens([Option<Digit>; 81], Option<Box<str>>),
    Other(Box<Puzzle>),
    Bad(ReadError),
}

impl From<FileRecord> for CompactRecord {
    fn from(record: FileRecord) -> Self {
        match record {
            Ok(Puzzle { position, title, notes, unsure, picture: None, .. })
                if notes.is_empty()
                    && unsure.is_empty()
                    && position.is_classic()
                    && position == position.puzzle() =>
            {
                let digits = std::array::from_fn(|index| position.digit(Cell::from_index(index)));
                Self::Givens(digits, title.map(Into::into))
            }
            Ok(other) => Self::Other(other.into()),
            Err(error) => Self::Bad(error),
        }
    }
}

impl CompactRecord {
    pub fn record(&self) -> FileRecord {
        match self {
            Self::Givens(values, title) => Ok(Puzzle {
                title: title.as_deref().map(Into::into),
                ..Position::from_givens(*values).into()
            }),
            Self::Other(puzzle) => Ok((**puzzle).clone()),
            Self::Bad(error) => Err(error.clone()),
        }
    }

    /// Its position, unless that is classic.
    pub fn variant(&self) -> Option<&Position> {
        match self {
            Self::Other(puzzle) if !puzzle.position.is_classic() => Some(&puzzle.position),
            _ => None,
        }
    }

    pub fn is_bad(&self) -> bool {
        matches!(self, Self::Bad(_))
    }
}
