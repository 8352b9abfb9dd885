//! The one reader behind the dialog, paste, drag and drop and the command line.

use std::io::{Cursor, Read};
use std::iter::{once, once_with};

use super::decode::{DecodedText, Lines, peek};
use super::post::MAX_POST_BYTES;
use super::{Fault, FileRecords, Puzzle, ReadError, archive, json, other_kinds, solo, text, xml};
use crate::session::{self, LoadError, Session};
use crate::techniques::Control;
use crate::vision::{is_pdf, is_picture};

/// The largest XML, JSON or Solo file. These are read whole; text is streamed and has no such limit.
const MAX_TREE_BYTES: usize = 64 << 20;

/// What a file turned out to be.
pub enum FileContents<'a> {
    Session(Box<Result<Session, LoadError>>),
    /// There is always a record, since input with no puzzle in it gives an error that says so.
    Puzzles(FileRecords<'a>),
}

pub fn open<'a>(input: impl Read + 'a) -> Result<FileContents<'a>, ReadError> {
    open_with(input, &Control::default())
}

/// The same, where `control` is told how far a PDF has been read, and can stop that.
pub fn open_with<'a>(
    input: impl Read + 'a,
    control: &Control,
) -> Result<FileContents<'a>, ReadError> {
    let (first_bytes, input) = peek(input)?;
    if archive::is_zip(&first_bytes) {
        return puzzles(archive::records(input)?);
    }
    if is_picture(&first_bytes) || is_pdf(&first_bytes) {
        let control = control.clone();
        // It is not yet read, since some callers only ask what kind of file this is.
        let records = once_with(move || seen(input, is_pdf(&first_bytes), &control));
        return Ok(FileContents::Puzzles(Box::new(records.flat_map(or_refusal))));
    }
    let text = DecodedText::new(input)?;
    other_kinds::expect_text(&first_bytes, &text.head)?;
    let head = text.head.trim_start();
    if session::is_session(head) {
        let whole = text.whole("this session", session::MAX_BYTES)?;
        return Ok(FileContents::Session(session::load(&whole).into()));
    }
    puzzles(if xml::is_xml(head) {
        xml::records(Cursor::new(text.whole("this XML file", MAX_TREE_BYTES)?))?
    } else if solo::is_save(head) {
        Box::new(once(solo::save(&text.whole("this save", MAX_TREE_BYTES)?)))
    } else if json::is_json(head) {
        in_brackets(text.whole("this JSON file", MAX_TREE_BYTES)?)?
    } else {
        Box::new(text::records(text.lines()))
    })
}

#[cfg(feature = "vision")]
fn seen(
    input: impl Read,
    is_pdf: bool,
    control: &Control,
) -> Result<FileRecords<'static>, ReadError> {
    if !is_pdf {
        return super::picture::records(input);
    }
    let mut records = super::pdf::records(input, control)?.peekable();
    match records.peek() {
        Some(_) => Ok(Box::new(records)),
        None => Err(Fault::Malformed("no Sudoku was found on the pages of this PDF".into()).into()),
    }
}

#[cfg(not(feature = "vision"))]
fn seen(_: impl Read, is_pdf: bool, _: &Control) -> Result<FileRecords<'static>, ReadError> {
    let kind = if is_pdf { "PDF" } else { "picture" };
    let cause = format!("this is a {kind}, and the program was built without the `vision` feature");
    Err(Fault::Malformed(cause).into())
}

fn or_refusal(records: Result<FileRecords<'_>, ReadError>) -> FileRecords<'_> {
    records.unwrap_or_else(|error| Box::new(once(Err(error))))
}

/// JSON, or else text: a list with variants in it, or rows in brackets as Python prints them.
fn in_brackets(whole: String) -> Result<FileRecords<'static>, ReadError> {
    if json::is_mixed_list(&whole) {
        return Ok(Box::new(text::records(Lines::new(Cursor::new(whole)))));
    }
    let error = match json::records(&whole) {
        Ok(records) => return Ok(Box::new(records)),
        Err(error) if error.is_over_limit() => return Err(error),
        Err(error) => error,
    };
    // The text is read twice, since holding its puzzles would take many times its size.
    let is_sound = {
        let mut trial = text::records(Lines::new(whole.as_bytes()));
        trial.next().is_some_and(|first| first.is_ok()) && trial.all(|record| record.is_ok())
    };
    if is_sound { Ok(Box::new(text::records(Lines::new(Cursor::new(whole))))) } else { Err(error) }
}

fn puzzles(mut records: FileRecords<'_>) -> Result<FileContents<'_>, ReadError> {
    let first = records.next().ok_or(Fault::NoPuzzle)?;
    Ok(FileContents::Puzzles(Box::new(once(first).chain(records))))
}

/// The puzzles of any input, one at a time. A session gives the position at its cursor.
pub fn read<'a>(input: impl Read + 'a) -> FileRecords<'a> {
    read_with(input, &Control::default())
}

/// The same, with a control as for [`open_with`].
pub fn read_with<'a>(input: impl Read + 'a, control: &Control) -> FileRecords<'a> {
    let only = match open_with(input, control) {
        Ok(FileContents::Puzzles(records)) => return records,
        Ok(FileContents::Session(loaded)) => whole_session(*loaded).map(|session| {
            Puzzle { title: None, ..Puzzle::of_session(&session) }.titled(&session.title)
        }),
        Err(error) => Err(error),
    };
    Box::new(once(only))
}

/// Input that must be a session, and an undamaged one. It has been tried as a post already, so a
/// refusal says what kept it from being either.
pub fn read_session(input: impl Read) -> Result<Session, ReadError> {
    let records = match open(input)? {
        FileContents::Session(loaded) => return whole_session(*loaded),
        FileContents::Puzzles(records) => records,
    };
    let cause = match records.take(3).collect::<Result<Vec<_>, _>>()?.len() {
        ..=2 => format!(
            "this has a puzzle but no steps to replay; a post of up to {} MiB gives them after its grid in Eureka notation, such as `(1=2)r1c1 - (2=1)r1c5 => -1r1c9`, and `solve --save` makes a session from a puzzle",
            MAX_POST_BYTES >> 20
        ),
        _ => "this is a list of puzzles, and not a session or a post with one grid and its steps; `solve --save` makes a session from a puzzle".into(),
    };
    Err(Fault::Malformed(cause).into())
}

fn whole_session(loaded: Result<Session, LoadError>) -> Result<Session, ReadError> {
    loaded.map_err(|error| Fault::Malformed(error.to_string()).into())
}
