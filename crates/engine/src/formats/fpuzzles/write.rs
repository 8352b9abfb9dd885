//! Writes a link that f-puzzles opens.

use serde_json::{Value, json};

use crate::board::{Cage, Cell, CellSet, Clue, Diagonal, DigitSet, Rule};
use crate::formats::Puzzle;

pub fn link(puzzle: &Puzzle) -> String {
    let setup = puzzle.position.rules().setup();
    let side = setup.size.side();
    let row = |row| Value::from_iter((0..side).map(|column| cell(puzzle, Cell::at(row, column))));
    let mut stored = json!({ "size": side, "grid": Value::from_iter((0..side).map(row)) });
    if let Some(title) = &puzzle.title {
        stored["title"] = title.as_str().into();
    }
    if !puzzle.prose.is_empty() {
        stored["ruleset"] = puzzle.prose.as_str().into();
    } else if !puzzle.position.is_classic() {
        stored["ruleset"] = setup.statement().join(" ").into();
    }
    // The site has a switch for these, and would otherwise shade the whole board.
    let groups = Rule::disjoint_groups(setup.size);
    let is_disjoint = !setup.is_jigsaw() && setup.has_all(groups.iter().cloned());
    if is_disjoint {
        stored["disjointgroups"] = true.into();
    }
    for rule in setup.rules.iter().filter(|rule| !(is_disjoint && groups.contains(rule))) {
        add_rule(&mut stored, rule);
    }
    format!("https://www.f-puzzles.com/?load={}", lz_str::compress_to_base64(&stored.to_string()))
}

fn cell(Puzzle { position, notes, .. }: &Puzzle, cell: Cell) -> Value {
    let list = |digits: DigitSet| Value::from_iter(digits.iter().map(|digit| digit.value()));
    let mut stored = json!({});
    if let Some(digit) = position.digit(cell) {
        stored["value"] = digit.value().into();
    }
    if position.is_given(cell) {
        stored["given"] = true.into();
    }
    if position.rules().is_jigsaw() {
        stored["region"] = cell.box_(position.rules()).slot().into();
    }
    if !position.removed().at(cell).is_empty() {
        stored["givenPencilMarks"] = list(position.digits(cell));
    }
    if !notes.at(cell).is_empty() {
        stored["centerPencilMarks"] = list(notes.at(cell));
    }
    stored
}

fn add_rule(stored: &mut Value, rule: &Rule) {
    let mut add = |key: &str, item: Value| match stored[key].as_array_mut() {
        Some(list) => list.push(item),
        None => stored[key] = json!([item]),
    };
    match *rule {
        Rule::ExtraRegion(cells) => add("extraregion", json!({ "cells": names(cells) })),
        Rule::Clue(Clue::Cage(Cage { cells, sum: None })) => {
            add("killercage", json!({ "cells": names(cells) }))
        }
        Rule::Clue(Clue::Cage(Cage { cells, sum: Some(sum) })) => {
            add("killercage", json!({ "cells": names(cells), "value": sum.to_string() }))
        }
        Rule::Diagonal(Diagonal::Falling) => stored["diagonal-"] = true.into(),
        Rule::Diagonal(Diagonal::Rising) => stored["diagonal+"] = true.into(),
        Rule::AntiKnight => stored["antiknight"] = true.into(),
        Rule::AntiKing => stored["antiking"] = true.into(),
    }
}

fn names(cells: CellSet) -> Value {
    cells.iter().map(|cell| cell.to_string().to_uppercase()).collect()
}
