//! Writes a link that f-puzzles opens.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use crate::board::{
    Cell, CellSet, Clue, ClueKind, Diagonal, DigitSet, Mark, Negative, Rule, Setup,
};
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
        add_rule(&mut stored, rule, setup);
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

/// Whether a link can state all these rules.
pub fn can_state(setup: &Setup) -> bool {
    let is_all_given = |mark, value| {
        setup.rules.contains(&Rule::Negative(Negative::all_given(mark, value, setup)))
    };
    let has_dots = setup.clues().any(|clue| clue.mark().is_some_and(|mark| mark != Mark::Sum));
    let are_usual =
        |mark, value| setup.clues().all(|clue| clue.mark() != Some(mark) || clue.value() == value);
    setup.rules.iter().all(|rule| match rule {
        Rule::Unknown(_) => false,
        Rule::NonConsecutive => !has_dots,
        Rule::Negative(negative) => {
            let ordered =
                Vec::from_iter(negative.except.iter().map(|&[a, b]| [a.min(b), a.max(b)]));
            let marked = Negative::all_given(negative.mark, negative.value, setup).except;
            let is_as_marked = marked.iter().all(|it| ordered.contains(it))
                && ordered.iter().all(|it| marked.contains(it));
            is_as_marked
                && match (negative.mark, negative.value) {
                    (Mark::Difference, 1) | (Mark::Ratio, 2) => {
                        are_usual(negative.mark, negative.value)
                    }
                    (Mark::Sum, value @ (5 | 10)) => is_all_given(Mark::Sum, 15 - value),
                    _ => false,
                }
        }
        Rule::Clue(clue) => entries(clue, setup).is_some(),
        _ => true,
    })
}

fn add_rule(stored: &mut Value, rule: &Rule, setup: &Setup) {
    let mut add = |key: &str, item: Value| match stored[key].as_array_mut() {
        Some(list) if list.contains(&item) => {}
        Some(list) => list.push(item),
        None => stored[key] = json!([item]),
    };
    match rule {
        Rule::ExtraRegion(cells) => add("extraregion", json!({ "cells": names(*cells) })),
        Rule::Clue(clue) => {
            for (key, entry) in entries(clue, setup).into_iter().flatten() {
                add(key, entry);
            }
        }
        Rule::Negative(Negative { mark: Mark::Ratio, .. }) => add("negative", "ratio".into()),
        Rule::Negative(Negative { mark: Mark::Sum, .. }) => add("negative", "xv".into()),
        Rule::Negative(_) | Rule::NonConsecutive => stored["nonconsecutive"] = true.into(),
        Rule::Diagonal(Diagonal::Falling) => stored["diagonal-"] = true.into(),
        Rule::Diagonal(Diagonal::Rising) => stored["diagonal+"] = true.into(),
        Rule::AntiKnight => stored["antiknight"] = true.into(),
        Rule::AntiKing => stored["antiking"] = true.into(),
        Rule::Unknown(_) => {}
    }
}

/// What states the clue, under each key. `None` if the format has no way to.
fn entries(clue: &Clue, setup: &Setup) -> Option<Vec<(&'static str, Value)>> {
    let path = clue.path();
    let cells = names(path.iter().copied());
    let value = clue.value().to_string();
    let line = |key, cells: &Value| vec![(key, json!({ "lines": [cells] }))];
    // The site itself does not know these lines, and shows them only if they are drawn too.
    let coloured = |key, cells: &[Cell], colour: &str| {
        let cells = names(cells.iter().copied());
        let mut entry = json!({ "lines": [&cells] });
        if clue.number().is_some() {
            entry["value"] = value.as_str().into();
        }
        vec![
            (key, entry),
            (
                "line",
                json!({ "lines": [cells], "outlineC": colour, "width": 0.25, "isNewConstraint": true }),
            ),
        ]
    };
    let stroke = || {
        Some(clue.strokes())
            .filter(|it| it.len() == 1)
            .map_or(clue.parts().concat(), |it| it.concat())
    };
    let each_cell = |key| path.iter().map(|&cell| (key, json!({ "cell": name(cell) }))).collect();
    Some(match clue.kind() {
        ClueKind::Cage if clue.number().is_none() => {
            vec![("killercage", json!({ "cells": cells }))]
        }
        ClueKind::Cage => vec![("killercage", json!({ "cells": cells, "value": value }))],
        ClueKind::Thermo => line("thermometer", &cells),
        // The site has no sign for one edge, and a thermometer of two cells means the same.
        ClueKind::Greater => line("thermometer", &names(path.iter().rev().copied())),
        ClueKind::Palindrome => line("palindrome", &cells),
        ClueKind::Between => line("betweenline", &cells),
        ClueKind::Whisper => coloured("whispers", path, "#67F067"),
        ClueKind::Renban => coloured("renban", &stroke(), "#F067F0"),
        ClueKind::RegionSum => {
            let segments = |clue: &Clue| {
                BTreeSet::from_iter(
                    clue.parts().iter().map(|it| CellSet::from_iter(it.iter().copied())),
                )
            };
            let is_kept = segments(&Clue::region_sum(&stroke(), &setup.regions)) == segments(clue);
            is_kept.then(|| coloured("regionsumline", &stroke(), "#2ECBFF"))?
        }
        ClueKind::Arrow => {
            let shaft = Some(clue.strokes())
                .filter(|it| it.len() == 1)
                .map_or([&clue.circle()[..1], path].concat(), |it| it.concat());
            let entry =
                json!({ "cells": names(clue.circle().iter().copied()), "lines": [names(shaft)] });
            clue.circle().is_sorted().then(|| vec![("arrow", entry)])?
        }
        ClueKind::Marked(Mark::Sum) => {
            let letter = [(5, "V"), (10, "X")].into_iter().find(|(sum, _)| *sum == clue.value())?.1;
            vec![("xv", json!({ "cells": cells, "value": letter }))]
        }
        ClueKind::Marked(mark) if clue.value() == mark as u32 + 1 => {
            vec![(mark.word(), json!({ "cells": cells }))]
        }
        ClueKind::Marked(mark) => vec![(mark.word(), json!({ "cells": cells, "value": value }))],
        ClueKind::Odd => each_cell("odd"),
        ClueKind::Even => each_cell("even"),
        ClueKind::Quadruple => {
            let digits =
                Vec::from_iter(clue.listed_digits().into_iter().map(|digit| digit.value()));
            vec![("quadruple", json!({ "cells": cells, "values": digits }))]
        }
        ClueKind::Sandwich => {
            let ([row, column], _) = clue.outside(setup.size)?;
            vec![(
                "sandwichsum",
                json!({ "cell": format!("R{}C{}", row + 1, column + 1), "value": value }),
            )]
        }
        ClueKind::LittleKiller => {
            let ([row, column], [down, across]) = clue.outside(setup.size)?;
            let direction = String::from_iter([
                if down < 0 { 'U' } else { 'D' },
                if across < 0 { 'L' } else { 'R' },
            ]);
            let cell = format!("R{}C{}", row + 1, column + 1);
            vec![(
                "littlekillersum",
                json!({ "cell": cell, "cells": cells, "direction": direction, "value": value }),
            )]
        }
        ClueKind::Unmarked(_) => return None,
    })
}

fn name(cell: Cell) -> String {
    cell.to_string().to_uppercase()
}

fn names(cells: impl IntoIterator<Item = Cell>) -> Value {
    cells.into_iter().map(name).collect()
}
