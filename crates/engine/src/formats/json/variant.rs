//! Our own JSON for a puzzle under any rules, which `docs/formats.md` describes.

use serde_json::Map;

use super::{one_rule, rules};
use crate::board::{
    Candidate, CandidateSet, Digit, DigitSet, MAX_RULES, Position, RulesFault, Setup, Size,
};
use crate::formats::json_tree::{Tree, Value};
use crate::formats::unread::{as_regions, is_classic};
use crate::formats::{Fault, Puzzle, small};
use crate::session::clean_line;

/// The keys that are written here, and those that the `read` command adds.
const KEYS: [&str; 13] = [
    "title",
    "givens",
    "size",
    "regions",
    "rules",
    "filled",
    "candidates",
    "notes",
    "prose",
    "unsure",
    "houses",
    "solutions",
    "problem",
];

/// So many reasons for doubt are kept, each cut to this many characters.
const MAX_REASONS: usize = 8;
const LONGEST_REASON: usize = 800;

/// Whether the value is in this form. Other JSON has such keys too, so a classic puzzle counts only
/// if it is just as it would be written here.
pub fn is_puzzle(value: Value) -> bool {
    let givens = value.text_of("givens");
    if givens.is_empty() {
        return false;
    }
    let mut rules = value.get("rules").into_iter().flat_map(Value::items);
    let side = value.get("size").and_then(Value::as_integer::<usize>);
    let is_small = side.is_some_and(|side| side < 9) && givens.len() < 72;
    let is_as_written = || {
        side == Some(9)
            && value.get("rules").is_some_and(Value::is_array)
            && value.fields().all(|(key, _)| KEYS.contains(&key))
            && read(value).is_ok()
    };
    rules.any(|rule| !is_classic(rule.text_of("kind")))
        || is_small
        || has_odd_regions(value)
        || is_as_written()
}

/// Whether it has a string of regions that are not the usual boxes, and may be faulty.
fn has_odd_regions(value: Value) -> bool {
    let labels = value.text_of("regions").as_bytes();
    match as_regions(labels) {
        Some(setup) => setup.is_jigsaw(),
        None => !labels.is_empty() && value.get("rules").is_some_and(Value::is_array),
    }
}

/// Whether a line of text is meant to be in this form.
pub fn is_line(line: &str) -> bool {
    line.trim_start().starts_with("{\"")
        && line.contains("\"givens\"")
        && (line.contains("\"rules\"") || line.contains("\"regions\""))
}

/// The puzzle of a line among other text, if it is in this form or is a damaged one.
pub fn line(line: &str) -> Option<Result<Puzzle, Fault>> {
    if !is_line(line) {
        return None;
    }
    match Tree::parse(line.trim_end().trim_end_matches(',')) {
        (_, Some(error)) => Some(Err(error.fault)),
        (tree, None) => is_puzzle(tree.root()).then(|| read(tree.root())),
    }
}

fn malformed(cause: impl Into<String>) -> Fault {
    Fault::Malformed(cause.into())
}

pub fn read(stored: Value) -> Result<Puzzle, Fault> {
    let implied = Size::of_area(stored.text_of("givens").len()).unwrap_or_default();
    let side = stored.get("size").map_or(Some(implied.side()), Value::as_integer);
    let side = side.ok_or_else(|| malformed("\"size\" is not a whole number"))?;
    let size = Size::of_side(side).ok_or(Fault::OtherSize(side))?;
    let labels = Vec::from_iter(stored.text_of("regions").chars());
    if stored.get("regions").is_some_and(Value::is_set) && labels.len() != side * side {
        return Err(malformed(format!("\"regions\" is not {} characters", side * side)));
    }
    if stored.get("rules").is_some_and(|rules| rules.is_set() && !rules.is_array()) {
        return Err(malformed("\"rules\" is not a list"));
    }
    let listed = stored.get("rules").into_iter().flat_map(Value::items);
    if listed.clone().count() > MAX_RULES {
        return Err(RulesFault::TooManyRules.into());
    }
    let stated = listed.enumerate().map(|(place, it)| one_rule::read(it, place));
    let stated = stated.collect::<Result<Vec<_>, _>>()?;
    let board = Position::of_setup(Setup::plain(size).with_regions(&labels).with_rules(stated))?;
    let mut position = board.with_givens(digits(stored, "givens", size)?);
    if stored.get("filled").is_some() {
        for placed in digits(stored, "filled", size)? {
            if !position.is_given(placed.cell) {
                position.place(placed);
            }
        }
    }
    for (cell, digits) in size.cells().iter().zip(by_cell(stored, "candidates", size)?) {
        position.keep_only(cell, digits);
    }
    let notes = size.cells().iter().zip(by_cell(stored, "notes", size)?);
    let notes =
        notes.flat_map(|(cell, digits)| digits.iter().map(move |it| cell.with(it))).collect();
    let mut puzzle = Puzzle { notes, ..position.into() }.with_prose(stored.text_of("prose"));
    let reasons = stored.get("unsure").into_iter().flat_map(Value::items).take(MAX_REASONS);
    puzzle.unsure = reasons.map(|it| clean_line(&format!("{it:.LONGEST_REASON$}"))).collect();
    let others = stored.fields().filter(|(key, _)| !KEYS.contains(key)).map(|(_, value)| value);
    for field in others.filter(|&field| rules::may_be_rule(field)) {
        rules::note(field, &mut puzzle.unread);
    }
    Ok(puzzle.titled(stored.text_of("name")).titled(stored.text_of("title")))
}

/// The digits of a string with a character for each cell.
fn digits(stored: Value, key: &str, size: Size) -> Result<Vec<Candidate>, Fault> {
    let area = size.cells().len();
    let fits = |values: &Vec<Option<Digit>>| {
        values.len() == area && values.iter().flatten().all(|&it| size.digits().contains(it))
    };
    let values = small::values(stored.text_of(key)).filter(fits).ok_or_else(|| {
        malformed(format!("\"{key}\" is not {area} dots and digits from 1 to {}", size.side()))
    })?;
    Ok(size.cells().iter().zip(values).filter_map(|(cell, it)| Some(cell.with(it?))).collect())
}

/// A list with a string of digits for each cell, if there is one.
fn by_cell(stored: Value, key: &str, size: Size) -> Result<Vec<DigitSet>, Fault> {
    let Some(list) = stored.get(key) else { return Ok(Vec::new()) };
    let area = size.cells().len();
    let own =
        |item: Value| DigitSet::parse(item.as_str()?).filter(|it| it.is_subset(size.digits()));
    let all: Option<Vec<_>> = list.items().take(area + 1).map(own).collect();
    let all = all.filter(|all| all.len() == area);
    all.ok_or_else(|| malformed(format!("\"{key}\" is not a list of {area} strings of digits")))
}

/// `size`, `regions` and `rules`.
pub fn rules_as_json(setup: &Setup) -> Map<String, serde_json::Value> {
    let mut fields = Map::from_iter([("size".into(), setup.size.side().into())]);
    fields.extend(setup.regions_line().map(|line| ("regions".into(), line.into())));
    fields.insert("rules".into(), setup.rules.iter().map(one_rule::write).collect());
    fields
}

/// One line. What follows from the givens is left out.
pub fn write(Puzzle { position, notes, title, prose, unsure, .. }: &Puzzle) -> String {
    let by_cell = |set: &CandidateSet| {
        position.rules().cells().iter().map(|cell| set.at(cell).to_string()).collect()
    };
    let mut fields = Map::new();
    if let Some(title) = title {
        fields.insert("title".into(), title.as_str().into());
    }
    fields.insert("givens".into(), position.puzzle().to_string().into());
    fields.extend(rules_as_json(position.rules().setup()));
    if !position.placed().is_empty() {
        fields.insert("filled".into(), position.to_string().into());
    }
    if !position.removed().is_empty() {
        fields.insert("candidates".into(), by_cell(position.candidates()));
    }
    if !notes.is_empty() {
        fields.insert("notes".into(), by_cell(notes));
    }
    if !prose.is_empty() {
        fields.insert("prose".into(), prose.as_str().into());
    }
    if !unsure.is_empty() {
        fields.insert("unsure".into(), unsure.as_slice().into());
    }
    serde_json::Value::Object(fields).to_string()
}
