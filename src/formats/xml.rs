//! OpenSudoku's XML: collections, and games in progress.

use roxmltree::{Document, Node};

use super::marks::{self, Entry, MarksAre};
use super::symbols::run_of_81;
use super::{Fault, Puzzle, ReadError, Record};
use crate::board::{Cell, DigitSet};

/// Real files nest three deep. The parser recurses, so this is checked before it runs.
const DEEPEST: usize = 128;

pub fn is_xml(head: &str) -> bool {
    ["<?xml", "<opensudoku", "<ksudoku", "<!--", "<!DOCTYPE ksudoku"]
        .iter()
        .any(|start| head.starts_with(start))
}

pub fn records(text: &str) -> Result<Vec<Record>, ReadError> {
    if nests_too_deep(text) {
        return Err(Fault::OverLimit {
            what: "the nesting of this XML",
            limit: format!("{DEEPEST} levels"),
        }
        .into());
    }
    let indent = text.len() - text.trim_start().len();
    let first_line = 1 + text[..indent].matches('\n').count();
    let text = text[indent..].trim_end_matches(['\0', '\u{1a}']);
    let document = Document::parse(text).map_err(|error| {
        let line = match error {
            roxmltree::Error::UnclosedRootNode | roxmltree::Error::UnexpectedEndOfStream => {
                text.lines().count()
            }
            _ => error.pos().row as usize,
        };
        Fault::Malformed(format!("this is not valid XML: {error}")).at(first_line + line - 1)
    })?;
    let root = document.root_element();
    if !root.has_tag_name("opensudoku") {
        let name = root.tag_name().name();
        return Err(Fault::Malformed(format!(
            "this XML is <{name:.40}>, and only OpenSudoku's can be read"
        ))
        .into());
    }
    let collection =
        root.children().find(|child| child.has_tag_name("name")).and_then(|name| name.text());
    let games: Vec<_> = root.descendants().filter(|node| node.has_tag_name("game")).collect();
    let (mut line, mut counted) = (first_line, 0);
    let record = |(game, number): (&Node, usize)| {
        line += text[counted..game.range().start].matches('\n').count();
        counted = game.range().start;
        let name = game
            .parent()
            .and_then(|folder| folder.attribute("name"))
            .or(collection)
            .unwrap_or_default();
        let title = if games.len() > 1 && !name.is_empty() {
            format!("{name} {number}")
        } else {
            name.into()
        };
        parse_game(game.attribute("data").unwrap_or_default())
            .map(|puzzle| puzzle.titled(&title))
            .map_err(|fault| fault.at(line))
    };
    Ok(games.iter().zip(1..).map(record).collect())
}

/// Counts generously: whatever could open an element does, and only a real end tag closes one.
fn nests_too_deep(text: &str) -> bool {
    let (mut depth, mut rest) = (0usize, text);
    while let Some((_, tag)) = rest.split_once('<') {
        let hidden = [("!--", "-->"), ("![CDATA[", "]]>"), ("?", "?>")].into_iter().find_map(
            |(start, end)| {
                Some(tag.strip_prefix(start)?.split_once(end).map_or("", |(_, after)| after))
            },
        );
        rest = hidden.unwrap_or(tag);
        if hidden.is_some() {
            continue;
        }
        let mut quote = None;
        let ends_tag = |c: char| {
            quote = match quote {
                None => matches!(c, '"' | '\'').then_some(c),
                open => open.filter(|&open| open != c),
            };
            c == '<' || c == '>' && quote.is_none()
        };
        if tag.starts_with('/') {
            depth = depth.saturating_sub(1);
        } else if !tag.split(ends_tag).next().is_some_and(|inside| inside.ends_with('/')) {
            depth += 1;
        }
        if depth > DEEPEST {
            return true;
        }
    }
    false
}

/// 81 digits, or `version: N` and then `value|notes|editable|` for each cell.
fn parse_game(data: &str) -> Result<Puzzle, Fault> {
    let data = data.trim();
    let Some(versioned) = data.strip_prefix("version:") else {
        return run_of_81(data)
            .map(Puzzle::from)
            .ok_or_else(|| super::text::wrong_length(data.chars().count()));
    };
    let (version, cells) =
        versioned.trim_start().split_once(char::is_whitespace).unwrap_or_default();
    if !["1", "2", "3"].contains(&version) {
        return Err(Fault::Malformed(format!(
            "OpenSudoku game data of version {version:.10} cannot be read"
        )));
    }
    let fields: Vec<_> =
        cells.split('|').map(str::trim).filter(|field| !field.is_empty()).collect();
    if fields.len() != 3 * 81 {
        return Err(Fault::Malformed(format!(
            "a game has 243 fields, and this has {}",
            fields.len()
        )));
    }
    let mut entries = [Entry::Empty; 81];
    for (cell, triple) in Cell::all().zip(fields.chunks(3)) {
        let notes = match version {
            "1" => DigitSet::parse(&triple[1].replace([',', '-'], "")),
            _ => triple[1].parse().ok().filter(|&mask| mask < 512).map(DigitSet::from_bits),
        };
        entries[cell.index()] =
            match (DigitSet::parse(triple[0]).and_then(DigitSet::single), notes, triple[2]) {
                (Some(digit), _, "0") => Entry::Given(digit),
                (Some(digit), _, "1") => Entry::Placed(digit),
                (None, Some(notes), _) if triple[0] == "0" => Entry::Marks(notes),
                _ => return Err(Fault::Malformed(format!("the game data for {cell} is damaged"))),
            };
    }
    Ok(marks::puzzle(&entries, MarksAre::Notes))
}
