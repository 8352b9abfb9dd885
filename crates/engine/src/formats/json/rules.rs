//! Tells which of the fields beside a grid may be rules.

use crate::board::Setup;
use crate::formats::json_tree::{Id, Value};
use crate::formats::unread::{Unread, as_regions, is_classic, names_a_variant, states_other_rules};

/// Besides the names of variants, these words make a key that of a rule.
const RULE_WORDS: [&str; 5] = ["rule", "constraint", "region", "irregular", "instruction"];

/// These keys say what kind of puzzle it is.
const KIND_KEYS: [&str; 3] = ["type", "kind", "variation"];

/// A key with one of these words tells of the puzzle or of the play, and is no rule unless its text says so.
const HARMLESS_WORDS: [&str; 21] = [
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
];

/// So many bytes of a field's value are quoted.
const QUOTED: usize = 80;

fn has_word(key: &str, words: &[&str]) -> bool {
    let key = key.to_ascii_lowercase();
    words.iter().any(|word| key.contains(word))
}

pub fn is_rule_key(key: &str) -> bool {
    names_a_variant(key) || has_word(key, &RULE_WORDS)
}

/// The two fields that are best to quote, of those that may be rules.
pub fn most_telling<'a>(fields: impl Iterator<Item = Value<'a>> + Clone) -> Vec<Id> {
    let rules = fields.filter(|&field| may_be_rule(field));
    let named = rules.clone().filter(|field| is_rule_key(field.key()));
    let others = rules.filter(|field| !is_rule_key(field.key()));
    named.chain(others).take(2).map(Value::id).collect()
}

/// Whether the value of an object's field, in which there is no puzzle, may be a rule.
pub fn may_be_rule(field: Value) -> bool {
    let key = field.key();
    if !field.is_set() || regions(field).is_some_and(|setup| !setup.is_jigsaw()) {
        return false;
    }
    if is_rule_key(key) || KIND_KEYS.contains(&key) {
        return !field.leaves().all(|it| it.as_str().is_some_and(is_classic));
    }
    // A generator's symmetry may be diagonal, and a technique may be named for a shape.
    if has_word(key, &["symmetr", "technique"]) {
        return false;
    }
    let speaks_of_rules = || {
        let mut texts = field.leaves().filter_map(Value::as_str);
        texts.any(|text| names_a_variant(text) || states_other_rules(text))
    };
    if has_word(key, &HARMLESS_WORDS) {
        return speaks_of_rules();
    }
    if field.is_object() {
        return field.fields().any(|(_, inner)| may_be_rule(inner));
    }
    // Any switch that is on, and any list of cells or numbers, could be a rule that has no name here.
    let is_data = |it: Value| it.as_str().is_none() || is_cell_name(it);
    field.is_true() || field.items().any(is_data) || speaks_of_rules()
}

fn is_cell_name(value: Value) -> bool {
    let name = value.as_str().unwrap_or_default().as_bytes();
    matches!(name, [b'r' | b'R', b'1'..=b'9', b'c' | b'C', b'1'..=b'9'])
}

/// The board, if the field is a map of its regions.
pub fn regions(field: Value) -> Option<Setup> {
    if !["regions", "regionmap", "region_map"].contains(&&*field.key().to_ascii_lowercase()) {
        return None;
    }
    let labels: Vec<_> = match field.as_str() {
        Some(packed) => packed.chars().take(82).map(String::from).collect(),
        None => field.leaves().take(82).map(|label| label.to_string()).collect(),
    };
    // Nine lists of cells have 81 values too, but all different.
    as_regions(&labels)
}

/// Notes the field as unread.
pub fn note(field: Value, unread: &mut Unread) {
    let length = if field.as_str().is_some() { 2 * QUOTED } else { QUOTED };
    unread.note(&format!("\"{:.30}\": {}", field.key(), field.preview(length)));
}
