//! Tells which of the fields beside a grid may be rules.

use super::grid;
use crate::formats::Fault;
use crate::formats::json_tree::Value;
use crate::formats::unread::{Unread, are_boxes, is_classic, names_a_variant};

/// Besides the names of variants, these words make a key that of a rule.
const RULE_WORDS: [&str; 5] = ["rule", "constraint", "region", "irregular", "instruction"];

/// These keys say what kind of puzzle it is.
const KIND_KEYS: [&str; 3] = ["type", "kind", "variation"];

/// A key with one of these words tells of the puzzle or of the play, and is no rule.
const HARMLESS_WORDS: [&str; 23] = [
    "solution",
    "solved",
    "answer",
    "unique",
    "valid",
    "complete",
    "success",
    "note",
    "candidate",
    "mark",
    "history",
    "move",
    "step",
    "hint",
    "mask",
    "fixed",
    "given",
    "tag",
    "stat",
    "rating",
    "time",
    "technique",
    "symmetr",
];

/// In bytes. So much of a field's value is quoted.
const QUOTED: usize = 80;

fn has_word(key: &str, words: &[&str]) -> bool {
    let key = key.to_ascii_lowercase();
    words.iter().any(|word| key.contains(word))
}

pub fn is_rule_key(key: &str) -> bool {
    names_a_variant(key) || has_word(key, &RULE_WORDS)
}

/// Whether the value of an object's field, in which there is no puzzle, may be a rule.
pub fn may_be_rule(field: Value) -> bool {
    let key = field.key();
    if !field.is_set() || regions(field).is_some_and(|labels| are_boxes(&labels)) {
        return false;
    }
    if is_rule_key(key) || KIND_KEYS.contains(&key) {
        return !field.leaves().all(|it| it.as_str().is_some_and(is_classic));
    }
    if has_word(key, &HARMLESS_WORDS) && !key.starts_with("tag") {
        return false;
    }
    if field.is_object() {
        return field.fields().any(|(_, inner)| may_be_rule(inner));
    }
    // Any switch that is on, and any list of cells or numbers, could be a rule that has no name here.
    let is_data = |it: Value| it.as_str().is_none() || is_cell_name(it);
    field.is_true()
        || field.items().any(is_data)
        || field.leaves().filter_map(Value::as_str).any(names_a_variant)
}

fn is_cell_name(value: Value) -> bool {
    let name = value.as_str().unwrap_or_default().as_bytes();
    matches!(name, [b'r' | b'R', b'1'..=b'9', b'c' | b'C', b'1'..=b'9'])
}

/// The label of each cell, if the field is a map of the regions.
fn regions(field: Value) -> Option<Vec<String>> {
    if !["regions", "regionmap", "region_map"].contains(&&*field.key().to_ascii_lowercase()) {
        return None;
    }
    let labels: Vec<_> = match field.as_str() {
        Some(packed) => packed.chars().take(82).map(String::from).collect(),
        None => grid::cells(field)?.iter().map(Value::to_string).collect(),
    };
    // Nine lists of cells have 81 values too, but all different.
    let has_nine_cells = |label| labels.iter().filter(|&other| other == label).count() == 9;
    (labels.len() == 81 && labels.iter().all(has_nine_cells)).then_some(labels)
}

/// Notes the field as unread. Regions that are not the boxes leave no doubt, and are refused.
pub fn note(field: Value, unread: &mut Unread) -> Result<(), Fault> {
    if regions(field).is_some_and(|labels| !are_boxes(&labels)) {
        return Err(Fault::Variant("irregular regions".into()));
    }
    let length = if field.as_str().is_some() { 2 * QUOTED } else { QUOTED };
    unread.note(&format!("\"{:.30}\": {}", field.key(), field.preview(length)));
    Ok(())
}
