//! Reads a file or the clipboard on a worker, and sorts out what it held.

use std::fs::File;
use std::io::Read;
use std::path::PathBuf;

use crate::app::browser::{Browser, Shelved};
use crate::app::desk::Desk;
use crate::formats::{self, Document};
use crate::session::{LoadError, Session};
use crate::techniques::Control;

/// The largest file, and the most records, that the window opens. The commands have no such limit.
const MOST_BYTES: u64 = 256 << 20;
const MOST_RECORDS: usize = 1_000_000;

pub struct Loaded {
    /// What to call the source in a message.
    pub name: String,
    pub path: Option<PathBuf>,
    pub contents: Result<Contents, String>,
}

pub enum Contents {
    One(Box<Desk>),
    Many(Box<Browser>),
    /// The cause, and the session up to it.
    Damaged(String, Box<Session>),
}

pub fn from_path(path: PathBuf, control: &Control) -> Loaded {
    let name = path.file_name().unwrap_or(path.as_os_str()).to_string_lossy().into_owned();
    let contents = File::open(&path).map_err(|error| error.to_string()).and_then(|file| {
        if file.metadata().is_ok_and(|about| about.len() > MOST_BYTES) {
            return Err(format!(
                "the window opens files of up to {} MiB; the commands read any size",
                MOST_BYTES >> 20
            ));
        }
        contents(file.take(MOST_BYTES), &name, Some(&path), control)
    });
    Loaded { name, path: Some(path), contents }
}

pub fn from_clipboard(text: &str, control: &Control) -> Loaded {
    Loaded {
        name: "the pasted text".into(),
        path: None,
        contents: contents(text.as_bytes(), "Pasted", None, control),
    }
}

fn contents(
    input: impl Read,
    name: &str,
    path: Option<&PathBuf>,
    control: &Control,
) -> Result<Contents, String> {
    let records = match formats::open(input).map_err(|error| error.to_string())? {
        Document::Puzzles(records) => records,
        Document::Session(loaded) => {
            return match *loaded {
                Ok(session) => Ok(Contents::One(Desk::new(session, path.cloned()).into())),
                Err(LoadError::Damaged { cause, before: Some(session) }) => {
                    Ok(Contents::Damaged(cause, session))
                }
                Err(error) => Err(error.to_string()),
            };
        }
    };
    let shelf: Vec<Shelved> = records
        .take(MOST_RECORDS + 1)
        .take_while(|_| !control.is_cancelled())
        .map(Into::into)
        .collect();
    if shelf.len() > MOST_RECORDS {
        return Err(format!(
            "the window opens files of up to {MOST_RECORDS} puzzles; the commands read any number"
        ));
    }
    match &shelf[..] {
        [first, rest @ ..] if rest.is_empty() || shelf.iter().all(Shelved::is_bad) => {
            let puzzle = first.record().map_err(|error| error.to_string())?;
            Ok(Contents::One(Desk::new(puzzle.to_session(name), None).into()))
        }
        _ => Ok(Contents::Many(Browser::new(name.into(), shelf).into())),
    }
}
