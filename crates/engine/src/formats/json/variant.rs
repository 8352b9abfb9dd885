//! Our own JSON for a puzzle under any rules, which `docs/formats.md` describes.

use serde_json::{Map, json};

use crate::board::{
    Cage, Candidate, CandidateSet, Cell, CellSet, Clue, Diagonal, Digit, DigitSet, MAX_RULES,
    Position, Rule, RulesFault, Setup, Size,
};
use crate::formats::json_tree::Value;
use crate::formats::{Fault, Puzzle};

/// Whether the value is an object with givens, and with a size or a list of rules.
pub fn is_variant(value: Value) -> bool {
    let is_rule = |rule: Value| rule.get("kind").is_some();
    let has_rules = value.get("rules").is_some_and(|it| it.is_array() && it.items().all(is_rule));
    let is_small = value.get("size").and_then(Value::as_integer).is_some_and(|it: usize| it < 9);
    let has_regions = value.get("size").is_some() && !value.text_of("regions").is_empty();
    !value.text_of("givens").is_empty() && (has_rules || is_small || has_regions)
}

fn malformed(cause: impl Into<String>) -> Fault {
    Fault::Malformed(cause.into())
}

pub fn read(stored: Value) -> Result<Puzzle, Fault> {
    let side = stored.get("size").map_or(Some(9), Value::as_integer);
    let side = side.ok_or_else(|| malformed("\"size\" is not a whole number"))?;
    let size = Size::of_side(side).ok_or(Fault::OtherSize(side))?;
    let labels = Vec::from_iter(stored.text_of("regions").chars());
    if stored.get("regions").is_some_and(Value::is_set) && labels.len() != side * side {
        return Err(malformed(format!("\"regions\" is not {} characters", side * side)));
    }
    let listed = stored.get("rules").into_iter().flat_map(Value::items);
    if listed.clone().count() > MAX_RULES {
        return Err(RulesFault::TooManyRules.into());
    }
    let rules =
        listed.enumerate().map(|(place, it)| rule(it, place)).collect::<Result<Vec<_>, _>>()?;
    let board = Position::of_setup(Setup::plain(size).with_regions(&labels).with_rules(rules))?;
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
    Ok(Puzzle { notes, ..position.into() }.titled(stored.text_of("title")))
}

/// The digits of a string with a character for each cell.
fn digits(stored: Value, key: &str, size: Size) -> Result<Vec<Candidate>, Fault> {
    let line = stored.text_of(key);
    let digit = |c| Digit::from_char(c).filter(|&it| size.digits().contains(it));
    let area = size.cells().len();
    if line.len() != area || !line.chars().all(|c| ".0".contains(c) || digit(c).is_some()) {
        let side = size.side();
        return Err(malformed(format!("\"{key}\" is not {area} dots and digits from 1 to {side}")));
    }
    let cells = size.cells().iter().zip(line.chars());
    Ok(cells.filter_map(|(cell, c)| Some(cell.with(digit(c)?))).collect())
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

fn rule(stored: Value, place: usize) -> Result<Rule, Fault> {
    let wrong = |cause: &str| malformed(format!("rules[{place}] {cause}"));
    let cells = || {
        let names = stored.get("cells").into_iter().flat_map(Value::items);
        let cells: Option<CellSet> =
            names.clone().map(|it| it.as_str()?.parse::<Cell>().ok()).collect();
        let cells = cells.ok_or_else(|| wrong("has a cell that is not written like \"r1c1\""))?;
        if cells.len() == names.count() { Ok(cells) } else { Err(wrong("names a cell twice")) }
    };
    Ok(match stored.text_of("kind") {
        "diagonal" => {
            let named =
                Diagonal::BOTH.into_iter().find(|it| it.word() == stored.text_of("direction"));
            Rule::Diagonal(
                named.ok_or_else(|| wrong("needs the direction \"falling\" or \"rising\""))?,
            )
        }
        "extra-region" => Rule::ExtraRegion(cells()?),
        "anti-knight" => Rule::AntiKnight,
        "anti-king" => Rule::AntiKing,
        "cage" => {
            let whole = |sum: Value| {
                sum.as_integer().ok_or_else(|| wrong("has a sum that is no whole number"))
            };
            let sum = stored.get("sum").filter(|it| !it.is_null()).map(whole).transpose()?;
            Cage { cells: cells()?, sum }.into()
        }
        kind => return Err(Fault::Variant(format!("{kind:.30}"))),
    })
}

/// `size`, `regions` and `rules`.
pub fn rules_as_json(setup: &Setup) -> Map<String, serde_json::Value> {
    let names = |cells: CellSet| Vec::from_iter(cells.iter().map(|cell| cell.to_string()));
    let rule = |rule: &Rule| match *rule {
        Rule::Diagonal(diagonal) => json!({ "kind": "diagonal", "direction": diagonal.word() }),
        Rule::ExtraRegion(cells) => json!({ "kind": "extra-region", "cells": names(cells) }),
        Rule::AntiKnight => json!({ "kind": "anti-knight" }),
        Rule::AntiKing => json!({ "kind": "anti-king" }),
        Rule::Clue(Clue::Cage(Cage { cells, sum: None })) => {
            json!({ "kind": "cage", "cells": names(cells) })
        }
        Rule::Clue(Clue::Cage(Cage { cells, sum })) => {
            json!({ "kind": "cage", "cells": names(cells), "sum": sum })
        }
    };
    let mut fields = Map::from_iter([("size".into(), setup.size.side().into())]);
    fields.extend(setup.regions_line().map(|line| ("regions".into(), line.into())));
    fields.insert("rules".into(), setup.rules.iter().map(rule).collect());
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
