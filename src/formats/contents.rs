//! The one reader behind the dialog, paste, drag and drop and the command line.

use std::io::{Cursor, Read};

use super::decode::{Text, peek};
use super::{Fault, Puzzle, ReadError, Record, archive, json, other_kinds, picture, solo, text, xml};
use crate::session::{self, LoadError, Session};
use crate::vision::is_picture;

/// The largest XML, JSON or Solo file. These are read whole; text is streamed and has no such limit.
const MAX_TREE_BYTES: usize = 64 << 20;

type Records<'a> = Box<dyn Iterator<Item = Record> + 'a>;

/// What a file turned out to be.
pub enum Contents<'a> {
    Session(Box<Result<Session, LoadError>>),
    /// Never empty: input with no puzzle in it gives an error that says so.
    Puzzles(Records<'a>),
}

pub fn open<'a>(input: impl Read + 'a) -> Result<Contents<'a>, ReadError> {
    let (first_bytes, input) = peek(input)?;
    if archive::is_zip(&first_bytes) {
        return puzzles(Box::new(archive::records(input)?.into_iter()));
    }
    if is_picture(&first_bytes) {
        // Not yet read, since some callers only ask what kind of file this is.
        return Ok(Contents::Puzzles(Box::new(std::iter::once_with(|| picture::record(input)))));
    }
    let text = Text::new(input)?;
    other_kinds::expect_text(&first_bytes, &text.head)?;
    let head = text.head.trim_start();
    if session::is_session(head) {
        let whole = text.whole("this session", session::MAX_BYTES)?;
        return Ok(Contents::Session(session::load(&whole).into()));
    }
    puzzles(if xml::is_xml(head) {
        Box::new(xml::records(&text.whole("this XML file", MAX_TREE_BYTES)?)?.into_iter())
    } else if solo::is_save(head) {
        Box::new(std::iter::once(solo::save(&text.whole("this save", MAX_TREE_BYTES)?)))
    } else if json::is_json(head) {
        let whole = text.whole("this JSON file", MAX_TREE_BYTES)?;
        match json::records(&whole) {
            Ok(records) => Box::new(records.into_iter()),
            // Python and NumPy print rows in brackets too, but not as JSON.
            Err(error) => {
                let as_text: Vec<_> =
                    text::records(Text::new(Cursor::new(whole))?.lines()).collect();
                if as_text.is_empty() || as_text.iter().any(Result::is_err) {
                    return Err(error);
                }
                Box::new(as_text.into_iter())
            }
        }
    } else {
        Box::new(text::records(text.lines()))
    })
}

fn puzzles(mut records: Records<'_>) -> Result<Contents<'_>, ReadError> {
    let first = records.next().ok_or(Fault::NoPuzzle)?;
    Ok(Contents::Puzzles(Box::new(std::iter::once(first).chain(records))))
}

/// The puzzles of any input, one at a time. A session gives the position at its cursor.
pub fn read<'a>(input: impl Read + 'a) -> Records<'a> {
    let only = match open(input) {
        Ok(Contents::Puzzles(records)) => return records,
        Ok(Contents::Session(loaded)) => whole_session(*loaded).map(|session| {
            let state = session.timeline.current();
            Puzzle { notes: state.notes.all(), ..state.position.clone().into() }
                .titled(&session.title)
        }),
        Err(error) => Err(error),
    };
    Box::new(std::iter::once(only))
}

/// Input that must be a session, and an undamaged one.
pub fn read_session(input: impl Read) -> Result<Session, ReadError> {
    match open(input)? {
        Contents::Session(loaded) => whole_session(*loaded),
        Contents::Puzzles(_) => Err(Fault::Malformed(
            "this is not a session; `solve --save` makes one from a puzzle".into(),
        )
        .into()),
    }
}

fn whole_session(loaded: Result<Session, LoadError>) -> Result<Session, ReadError> {
    loaded.map_err(|error| Fault::Malformed(error.to_string()).into())
}
