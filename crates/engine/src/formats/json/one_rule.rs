//! One rule in our own JSON.

use serde_json::json;

use crate::board::{Cell, Clue, ClueKind, Diagonal, Digit, Mark, Negative, Rule};
use crate::formats::Fault;
use crate::formats::json_tree::Value;

/// Why a rule cannot be read, to follow its place.
type Cause = String;

pub fn read(stored: Value, place: usize) -> Result<Rule, Fault> {
    let word = stored.text_of("kind");
    let (rule, keys): (_, Vec<&str>) = match word {
        "" => (Err("has no \"kind\"".into()), vec![]),
        "diagonal" => (diagonal(stored), vec!["direction"]),
        "extra-region" => (region(stored), vec!["cells"]),
        "anti-knight" => (Ok(Rule::AntiKnight), vec![]),
        "anti-king" => (Ok(Rule::AntiKing), vec![]),
        "non-consecutive" => (Ok(Rule::NonConsecutive), vec![]),
        "negative" => (negative(stored), vec!["of", "value", "except"]),
        "unknown" => (unknown(stored), vec!["drawings"]),
        _ => {
            let kind =
                ClueKind::of_word(word).ok_or_else(|| Fault::Variant(format!("{word:.30}")))?;
            (
                clue(stored, kind).map(Rule::Clue),
                part_words(kind).iter().copied().chain(kind.number_word()).collect(),
            )
        }
    };
    // A misspelt sum would otherwise leave a cage without one.
    let stray =
        stored.fields().map(|(key, _)| key).find(|key| *key != "kind" && !keys.contains(key));
    let rule = rule.and_then(|rule| {
        stray.map_or(Ok(rule), |key| Err(format!("has the unknown field \"{key:.30}\"")))
    });
    rule.map_err(|cause| Fault::Malformed(format!("rules[{place}] {cause}")))
}

/// The keys that hold a clue's cells.
fn part_words(kind: ClueKind) -> &'static [&'static str] {
    match kind {
        ClueKind::Arrow => &["circle", "cells"],
        ClueKind::RegionSum => &["segments"],
        _ => &["cells"],
    }
}

fn items<'a>(stored: Value<'a>, key: &str) -> impl Iterator<Item = Value<'a>> + use<'a> {
    stored.get(key).into_iter().flat_map(Value::items)
}

fn cells<'a>(names: impl Iterator<Item = Value<'a>>) -> Result<Vec<Cell>, Cause> {
    let cells: Option<_> = names.map(|it| it.as_str()?.parse().ok()).collect();
    cells.ok_or_else(|| "has a cell that is not written like \"r1c1\"".into())
}

fn distinct_cells(stored: Value) -> Result<Vec<Cell>, Cause> {
    let cells = cells(items(stored, "cells"))?;
    let is_repeat = |(place, cell)| cells[..place].contains(cell);
    if cells.iter().enumerate().any(is_repeat) {
        Err("names a cell twice".into())
    } else {
        Ok(cells)
    }
}

fn diagonal(stored: Value) -> Result<Rule, Cause> {
    let named = Diagonal::BOTH.into_iter().find(|it| it.word() == stored.text_of("direction"));
    named.map(Rule::Diagonal).ok_or_else(|| "needs the direction \"falling\" or \"rising\"".into())
}

fn region(stored: Value) -> Result<Rule, Cause> {
    Ok(Rule::ExtraRegion(distinct_cells(stored)?.into_iter().collect()))
}

fn number(stored: Value, key: &str) -> Result<Option<u32>, Cause> {
    let whole =
        |it: Value| it.as_integer().ok_or_else(|| format!("has a {key} that is no whole number"));
    stored.get(key).filter(|it| !it.is_null()).map(whole).transpose()
}

fn negative(stored: Value) -> Result<Rule, Cause> {
    let mark = Mark::ALL.into_iter().find(|mark| mark.word() == stored.text_of("of"));
    let mark = mark.ok_or("needs \"of\" to be \"difference\", \"ratio\" or \"sum-pair\"")?;
    let value = number(stored, "value")?.ok_or("needs a \"value\"")?;
    let pair = |names: Value| {
        cells(names.items())?.try_into().or(Err(Cause::from("excepts something that is no pair")))
    };
    let except = items(stored, "except").map(pair).collect::<Result<_, _>>()?;
    Ok(Rule::Negative(Negative { mark, value, except }))
}

fn unknown(stored: Value) -> Result<Rule, Cause> {
    let drawings = items(stored, "drawings").map(|it| serde_json::from_str(it.as_str()?).ok());
    drawings
        .collect::<Option<_>>()
        .map(Rule::Unknown)
        .ok_or_else(|| "has drawings that cannot be read".into())
}

fn clue(stored: Value, kind: ClueKind) -> Result<Clue, Cause> {
    let parts = match kind {
        ClueKind::Cage => vec![distinct_cells(stored)?],
        ClueKind::RegionSum => {
            items(stored, "segments").map(|it| cells(it.items())).collect::<Result<_, _>>()?
        }
        _ => part_words(kind)
            .iter()
            .map(|key| cells(items(stored, key)))
            .collect::<Result<_, _>>()?,
    };
    let number = match kind.number_word() {
        Some(key) if kind == ClueKind::Quadruple => {
            let digit = |item: Value| Digit::new(item.as_integer()?).map(Digit::to_char);
            let digits: Option<String> = items(stored, key).map(digit).collect();
            Some(digits.and_then(|it| it.parse().ok()).ok_or("needs a short list of \"digits\"")?)
        }
        Some(key) => number(stored, key)?,
        None => None,
    };
    Ok(Clue::of_parts(kind, number, parts))
}

fn names(cells: impl IntoIterator<Item = Cell>) -> serde_json::Value {
    cells.into_iter().map(|cell| cell.to_string()).collect()
}

pub fn write(rule: &Rule) -> serde_json::Value {
    match rule {
        Rule::Diagonal(diagonal) => json!({ "kind": "diagonal", "direction": diagonal.word() }),
        Rule::ExtraRegion(cells) => json!({ "kind": "extra-region", "cells": names(*cells) }),
        Rule::AntiKnight | Rule::AntiKing | Rule::NonConsecutive => {
            json!({ "kind": rule.to_string() })
        }
        Rule::Negative(Negative { mark, value, except }) => {
            let except = Vec::from_iter(except.iter().copied().map(names));
            json!({ "kind": "negative", "of": mark.word(), "value": value, "except": except })
        }
        Rule::Unknown(drawings) => {
            let each = Vec::from_iter(drawings.iter().map(|drawing| json!(drawing).to_string()));
            json!({ "kind": "unknown", "drawings": each })
        }
        Rule::Clue(clue) => write_clue(clue),
    }
}

fn write_clue(clue: &Clue) -> serde_json::Value {
    let kind = clue.kind();
    let parts = clue.parts().iter().map(|part| names(part.iter().copied()));
    let parts = if kind == ClueKind::RegionSum { vec![parts.collect()] } else { parts.collect() };
    let mut stored = json!({ "kind": kind.word() });
    for (key, part) in part_words(kind).iter().zip(parts) {
        stored[key] = part;
    }
    if let Some((key, number)) = kind.number_word().zip(clue.number()) {
        let digits = || clue.listed_digits().iter().map(|digit| digit.value()).collect();
        stored[key] = if kind == ClueKind::Quadruple { digits() } else { number.into() };
    }
    stored
}
