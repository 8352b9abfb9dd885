//! Any other XML, where each text or attribute that is a line of 81 cells is a puzzle.

use std::io::BufRead;

use super::events::{Element, XmlEvent, XmlEvents};
use crate::formats::pairing::without_solutions;
use crate::formats::symbols::run_of_81;
use crate::formats::{FileRecord, Puzzle};

pub fn puzzles<R: BufRead>(
    mut events: XmlEvents<R>,
    root: Element,
) -> impl Iterator<Item = FileRecord> {
    // It may say anything else too, so only a proper classic puzzle is taken at its word.
    let remark = format!("XML of an unknown kind, <{:.40}>", root.name());
    let in_root = root.values();
    let mut has_failed = false;
    let later = std::iter::from_fn(move || {
        let event = if has_failed { None } else { events.event_in(&root).transpose() }?;
        has_failed = event.is_err();
        Some(match event {
            Ok(XmlEvent::Open(element)) => Vec::from_iter(element.values().into_iter().map(Ok)),
            Ok(XmlEvent::Text(text)) => vec![Ok(text)],
            Ok(XmlEvent::Close) => Vec::new(),
            Err(error) => vec![Err(error)],
        })
    });
    let texts = in_root.into_iter().map(Ok).chain(later.flatten());
    let grids =
        texts.filter_map(|text| text.map(|it| run_of_81(it.trim()).map(Puzzle::from)).transpose());
    without_solutions(grids).map(move |record| {
        let mut puzzle = record?;
        puzzle.unread.note(&remark);
        Ok(puzzle.judged()?)
    })
}
