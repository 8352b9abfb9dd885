//! JSON. Any value that is a grid counts, at any depth, in the order of the file.
//!
//! `grid` reads one value, `rules` tells which fields beside it may be rules, `gather` finds the
//! values that are records, and `trail` names their places. A record is kept as the place of its
//! value and is read again when its turn comes, so that a large file's puzzles are never all held.

mod gather;
mod grid;
mod one_rule;
mod rules;
mod trail;
pub mod variant;

use super::json_tree::{Tree, Value};
use super::{Fault, FileRecord, Puzzle, ReadError};
use gather::{JsonRecord, gather};
use trail::Trail;

pub fn is_json(head: &str) -> bool {
    let mut chars = head.chars().filter(|c| !c.is_whitespace());
    matches!(
        (chars.next(), chars.next()),
        (Some('{'), Some('"' | '}')) | (Some('['), Some('[' | '{' | '"' | ']' | '0'..='9' | 'n'))
    )
}

/// Whether the text begins with a line of our own JSON, and goes on with lines that are not JSON.
pub fn is_mixed_list(text: &str) -> bool {
    let first = text.trim_start().lines().next().and_then(variant::line);
    first.is_some_and(|puzzle| puzzle.is_ok()) && Tree::parse(text).1.is_some()
}

/// The puzzles of one JSON value, or of several in a row.
pub fn records(text: &str) -> Result<impl Iterator<Item = FileRecord> + use<>, ReadError> {
    let (tree, error) = Tree::parse(text);
    // Objects one to a line are records, and those before a bad one still count.
    if let Some(error) = &error
        && !tree.values().items().any(Value::is_object)
    {
        return Err(error.clone());
    }
    let found = gather(&tree)?;
    let mut trail = Trail::default();
    let record = move |found| {
        read(&tree, found).map_err(|fault| match trail.place_of(&tree, found.value) {
            place if place.is_empty() => fault.into(),
            place => Fault::Malformed(format!("{place}{fault}")).into(),
        })
    };
    Ok(found.into_iter().map(record).chain(error.map(Err)))
}

fn read(tree: &Tree, found: JsonRecord) -> Result<Puzzle, Fault> {
    let mut puzzle = found.read(tree)?;
    if let Some(title) = found.title() {
        puzzle = puzzle.titled(tree.at(title).as_str().unwrap_or_default());
    }
    for field in found.rules().map(|field| tree.at(field)) {
        let own = puzzle.position.rules().setup();
        match rules::regions(field).filter(|map| map.size == own.size) {
            Some(map) => {
                let setup = map.with_rules(own.rules.clone());
                puzzle = puzzle.under(setup)?;
            }
            None => rules::note(field, &mut puzzle.unread),
        }
    }
    puzzle.judged()
}
