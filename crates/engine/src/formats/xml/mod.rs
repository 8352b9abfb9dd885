//! Saves and collections in XML. The root element says whose they are.

pub mod events;
mod hodoku;
mod ksudoku;
mod open_sudoku;
mod other;

use std::io::BufRead;
use std::iter::once;

use super::{Fault, FileRecords, ReadError};
use events::XmlEvents;

pub fn is_xml(head: &str) -> bool {
    ["<?xml", "<opensudoku", "<ksudoku", "<java ", "<!--", "<!DOCTYPE ksudoku"]
        .iter()
        .any(|start| head.starts_with(start))
}

pub fn records<'a>(input: impl BufRead + 'a) -> Result<FileRecords<'a>, ReadError> {
    let mut events = XmlEvents::new(input);
    let root = events.root()?;
    match root.name() {
        "opensudoku" => Ok(Box::new(open_sudoku::OpenSudokuGames::new(events, root))),
        "ksudoku" => Ok(Box::new(once(ksudoku::puzzle(&mut events, &root)))),
        "java" => Ok(Box::new(once(hodoku::puzzle(&mut events, &root)))),
        "svg" => Err(Fault::Malformed(
            "this is an SVG drawing; save it as PNG first, or open a screenshot of it".into(),
        )
        .into()),
        name => {
            let cause =
                format!("this XML is <{name:.40}>, and has no puzzle as a line of 81 cells");
            let mut puzzles = other::puzzles(events, root).peekable();
            puzzles.peek().ok_or(Fault::Malformed(cause))?;
            Ok(Box::new(puzzles))
        }
    }
}
