//! What an f-puzzles puzzle only draws, and what it draws for the rules that we lack.

use super::rules::{DRAWING_KEYS, place, unknown_fields};
use crate::board::{
    Cage, Cell, CellSet, Drawing, Ink, MAX_DRAWINGS, Rule, RulesFault, Setup, Spot,
};
use crate::explain::words::counted;
use crate::formats::Fault;
use crate::formats::json_tree::Value;
use crate::formats::reading::{Item, Sketch, colour, spot};
use crate::session::clean_line;

const GREY: Ink = [200, 200, 200, 255];

fn middle(name: Value) -> Option<Spot> {
    let [row, column] = place(name)?.map(|line| f64::from(line) - 0.5);
    Some(spot(row, column))
}

fn cell(name: Value) -> Option<Cell> {
    name.as_str()?.to_ascii_lowercase().parse().ok()
}

fn list<'a>(entry: Value<'a>, key: &str) -> impl Iterator<Item = Value<'a>> + use<'a> {
    entry.get(key).into_iter().flat_map(Value::items).take(MAX_DRAWINGS)
}

/// `stated` has the rules that it names. Their lines are often drawn again, and that is left out.
pub fn items(stored: Value, board: &Setup, stated: &[Item]) -> Result<Vec<Item>, Fault> {
    let rules = Vec::from_iter(stated.iter().flat_map(Item::rules).filter_map(Rule::clue));
    let is_drawn_again = |line: &Value| {
        let cells: CellSet = line.items().filter_map(cell).collect();
        rules.iter().any(|clue| clue.cells() == cells && clue.cage().is_none())
    };
    let of_field = |key: &str, entries: Value| {
        let each = entries.items().take(MAX_DRAWINGS + 1).flat_map(|entry| {
            let lines =
                list(entry, "lines").filter(|line| !is_drawn_again(line)).map(|it| line(entry, it));
            Vec::from_iter(lines.chain(shapes(key, entry)))
        });
        Vec::from_iter(each.take(MAX_DRAWINGS + 1))
    };
    let fields = stored.fields().filter(|(key, _)| DRAWING_KEYS.contains(key));
    let drawings = Vec::from_iter(
        fields.take(DRAWING_KEYS.len()).flat_map(|(key, entries)| of_field(key, entries)),
    );
    let unknown = Vec::from_iter(
        unknown_fields(stored)
            .flat_map(|(key, entries)| of_field(key, entries))
            .take(MAX_DRAWINGS + 1),
    );
    if drawings.len() + unknown.len() > MAX_DRAWINGS {
        return Err(RulesFault::TooManyDrawings.into());
    }
    let mut items = Sketch::items(board, drawings);
    items.extend(
        (!unknown.is_empty())
            .then(|| Item::drawn(counted(unknown.len(), "further clue"), unknown, Vec::new())),
    );
    Ok(items)
}

fn hundredths(entry: Value, key: &str, usual: f64) -> f64 {
    100.0 * entry.get(key).and_then(Value::as_f64).unwrap_or(usual).clamp(0.0, 30.0)
}

fn line(entry: Value, names: Value) -> Drawing {
    let points = names.items().filter_map(middle).take(MAX_DRAWINGS).collect();
    let ink = colour(entry.text_of("outlineC")).unwrap_or(GREY);
    Drawing::Line {
        points,
        width: (hundredths(entry, "width", 0.3) / 2.0) as u8,
        ink,
        has_head: false,
    }
}

/// Its shape or its cage, and its text. The cells of a rule that we lack are shaded.
fn shapes(key: &str, entry: Value) -> Vec<Drawing> {
    let names = || list(entry, "cells").chain(list(entry, "cloneCells")).chain(entry.get("cell"));
    let spots = Vec::from_iter(names().filter_map(middle));
    let Some(&first) = spots.first() else { return Vec::new() };
    let mean = [0, 1].map(|axis| {
        (spots.iter().map(|it| i32::from(it[axis])).sum::<i32>() / spots.len() as i32) as i16
    });
    let written =
        entry.get("value").filter(|it| !it.is_null()).map(|it| clean_line(&format!("{it:.40}")));
    let text = |centre, size| {
        written.clone().filter(|it| !it.is_empty()).map(|text| Drawing::Text { centre, text, size })
    };
    let [height, width] = ["height", "width"].map(|key| hundredths(entry, key, 0.5) as u16);
    let [edge, fill] =
        ["outlineC", "baseC"].map(|key| colour(entry.text_of(key)).unwrap_or_default());
    let (shapes, text) = match key {
        "circle" | "rectangle" => (
            vec![Drawing::Shape {
                centre: mean,
                height,
                width,
                is_round: key == "circle",
                edge,
                fill,
            }],
            text(mean, 30),
        ),
        "text" => (Vec::new(), text(mean, 40)),
        "cage" => {
            let outline = Rule::from(Cage { cells: names().filter_map(cell).collect(), sum: None });
            (vec![Drawing::Like(outline.to_string())], text(first.map(|along| along - 33), 20))
        }
        _ => {
            let shade = |centre| Drawing::Shape {
                centre,
                height: 100,
                width: 100,
                is_round: false,
                edge: [0; 4],
                fill: GREY,
            };
            (
                names()
                    .filter(|&name| cell(name).is_some())
                    .filter_map(middle)
                    .map(shade)
                    .collect(),
                text(first, 40),
            )
        }
    };
    shapes.into_iter().chain(text).collect()
}
