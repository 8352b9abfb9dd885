//! The rules among the keys of an f-puzzles puzzle.

use super::damaged;
use crate::board::{
    Cage, Cell, CellSet, Clue, ClueKind, Diagonal, MAX_RULES, Mark, Negative, Rule, RulesFault,
    Setup, Size,
};
use crate::explain::words::counted;
use crate::formats::json_tree::Value;
use crate::formats::reading::{Item, without_repeats};
use crate::formats::{Fault, cages};

/// The keys that add no rule. The last four are settings of the site.
const PLAIN_KEYS: [&str; 10] = [
    "size",
    "grid",
    "title",
    "author",
    "ruleset",
    "solution",
    "disabledlogic",
    "truecandidatesoptions",
    "highlightConflicts",
    "successMessage",
];

/// The rules that are only on or off.
const SWITCH_KEYS: [&str; 5] =
    ["antiknight", "antiking", "disjointgroups", "nonconsecutive", "negative"];

/// The keys of the rules that are drawn, each with what one is called.
const RULE_KEYS: [(&str, &str); 21] = [
    ("diagonal+", "diagonal"),
    ("diagonal-", "diagonal"),
    ("extraregion", "extra region"),
    ("killercage", "cage"),
    ("thermometer", "thermometer"),
    ("arrow", "arrow"),
    ("difference", "white dot"),
    ("ratio", "black dot"),
    ("xv", "X or V mark"),
    ("whispers", "whisper"),
    ("renban", "renban"),
    ("palindrome", "palindrome"),
    ("betweenline", "between line"),
    ("regionsumline", "region sum line"),
    ("littlekillersum", "little killer"),
    ("sandwichsum", "sandwich clue"),
    ("odd", "odd cell"),
    ("even", "even cell"),
    ("quadruple", "quadruple"),
    ("minimum", "minimum sign"),
    ("maximum", "maximum sign"),
];

/// These only draw, but the setter's words may give them a meaning.
pub const DRAWING_KEYS: [&str; 5] = ["line", "circle", "rectangle", "text", "cage"];

/// So many of the rules that we lack are named.
const MAX_NAMED: usize = 4;

/// The fields that are in use, and that may be rules which we lack.
pub fn unknown_fields(stored: Value<'_>) -> impl Iterator<Item = (&str, Value<'_>)> {
    let known =
        [&PLAIN_KEYS[..], &SWITCH_KEYS, &RULE_KEYS.map(|(key, _)| key), &DRAWING_KEYS].concat();
    stored.fields().filter(move |(key, value)| value.is_set() && !known.contains(key))
}

pub fn lacking(stored: Value) -> Vec<String> {
    let negatives =
        stored.get("negative").into_iter().flat_map(Value::leaves).map(|it| it.to_string());
    let negatives = negatives
        .filter(|of| !["ratio", "xv", "difference"].contains(&of.as_str()))
        .map(|of| format!("negative {of}"));
    let names = unknown_fields(stored).map(|(key, _)| key.into()).chain(negatives);
    names.take(MAX_NAMED).map(|name: String| format!("{name:.30}")).collect()
}

/// The rules that nothing is drawn for. `drawn` has the others.
pub fn switches(stored: Value, drawn: &Setup) -> Vec<Rule> {
    let is_on = |key| stored.get(key).is_some_and(Value::is_set);
    let is_negative = |of| {
        stored.get("negative").into_iter().flat_map(Value::leaves).any(|it| it.as_str() == Some(of))
    };
    let all_given = |mark, value| Rule::Negative(Negative::all_given(mark, value, drawn));
    // With dots of other values, those are the ones that are all given.
    let each_value = |mark, usual| {
        let mut values =
            Vec::from_iter(drawn.clues().filter(|it| it.mark() == Some(mark)).map(Clue::value));
        values.sort();
        values.dedup();
        Vec::from_iter(
            if values.is_empty() { vec![usual] } else { values }
                .into_iter()
                .map(|value| all_given(mark, value)),
        )
    };
    let has_dots = drawn.clues().any(|clue| clue.mark().is_some_and(|mark| mark != Mark::Sum));
    let consecutive =
        if has_dots { each_value(Mark::Difference, 1) } else { vec![Rule::NonConsecutive] };
    let switches = [
        (is_on("antiknight"), vec![Rule::AntiKnight]),
        (is_on("antiking"), vec![Rule::AntiKing]),
        (is_on("disjointgroups"), disjoint_groups(drawn)),
        (is_on("nonconsecutive") || is_negative("difference"), consecutive),
        (is_negative("ratio"), each_value(Mark::Ratio, 2)),
        (is_negative("xv"), vec![all_given(Mark::Sum, 5), all_given(Mark::Sum, 10)]),
    ];
    switches.into_iter().filter(|(is_on, _)| *is_on).flat_map(|(_, rules)| rules).collect()
}

/// An item for each key of a rule that is drawn.
pub fn items(stored: Value, board: &Setup) -> Result<Vec<Item>, Fault> {
    let mut items = Vec::new();
    let mut count = 0;
    for (key, value) in stored.fields().filter(|(_, value)| value.is_set()) {
        let Some((_, noun)) = RULE_KEYS.iter().find(|(known, _)| *known == key) else { continue };
        let [mut rules, mut unclear] = [Vec::new(), Vec::new()];
        match key {
            "diagonal-" => rules.push(Rule::Diagonal(Diagonal::Falling)),
            "diagonal+" => rules.push(Rule::Diagonal(Diagonal::Rising)),
            _ if !value.is_array() => return Err(damaged(&format!("{key} is no list"))),
            _ => {}
        }
        for (entry, number) in value.items().zip(1..) {
            let own = Entry { stored: entry, list: value, board }.rules(key);
            let own = own.ok_or_else(|| {
                damaged(&format!("{key} {number} does not list cells of the board"))
            })?;
            // Something other than a number may stand where one is expected.
            let written = entry.get("value").map(|it| it.to_string()).unwrap_or_default();
            let is_clear =
                key == "xv" || written.trim().is_empty() || written.trim().parse::<u32>().is_ok();
            count += own.len();
            if count > MAX_RULES {
                return Err(RulesFault::TooManyRules.into());
            }
            if is_clear { &mut rules } else { &mut unclear }.extend(own);
        }
        items.push(Item::stated(counted(rules.len(), noun), rules));
        items.push(
            Item::like(counted(unclear.len(), noun) + " with a clue that is no number", unclear)
                .without_meanings(),
        );
    }
    items.retain(Item::is_drawn);
    Ok(items)
}

/// A cell that names no region is in its usual box, and one whose region is null is in none.
pub fn regions(size: Size, cells: &[Value]) -> Result<Setup, Fault> {
    let boxes = size.boxes();
    let label = |(cell, stored): (Cell, &Value)| match stored.get("region") {
        Some(region) if region.is_null() => Err(Fault::Variant(format!("{cell} is in no box"))),
        Some(region) => region
            .as_integer()
            .ok_or_else(|| damaged(&format!("the region of {cell} is no number"))),
        None => Ok(i32::from(boxes[cell.index()])),
    };
    let labels = size.cells().iter().zip(cells).map(label).collect::<Result<Vec<_>, _>>()?;
    Ok(Setup::plain(size).with_regions(&labels))
}

/// The cells that have the same place in their regions, which may be a jigsaw's.
fn disjoint_groups(setup: &Setup) -> Vec<Rule> {
    let regions = setup.region_cells();
    let place = |cell| regions.iter().find_map(|region| region.iter().position(|it| it == cell));
    let places = Vec::from_iter(setup.size.cells().iter().map(place));
    cages::labelled(setup.size, &places).into_iter().map(Rule::ExtraRegion).collect()
}

/// The row and the column of a name such as `R0C3`, counted from 1. It may lie outside the grid.
pub fn place(name: Value) -> Option<[i32; 2]> {
    let name = name.as_str()?.to_ascii_lowercase();
    let (row, column) = name.strip_prefix('r')?.split_once('c')?;
    Some([row.parse::<i8>().ok()?.into(), column.parse::<i8>().ok()?.into()])
}

fn cell_at([row, column]: [i32; 2]) -> Option<Cell> {
    Cell::new(row.try_into().ok()?, column.try_into().ok()?)
}

fn cells(names: Value) -> Option<Vec<Cell>> {
    names.is_array().then(|| names.items().map(|name| cell_at(place(name)?)).collect())?
}

/// One entry of a key's list.
struct Entry<'a> {
    stored: Value<'a>,
    list: Value<'a>,
    board: &'a Setup,
}

impl Entry<'_> {
    fn cells(&self) -> Option<Vec<Cell>> {
        cells(self.stored.get("cells")?)
    }

    fn number(&self) -> Option<u32> {
        self.stored.get("value")?.to_string().trim().parse().ok()
    }

    /// A clue for each of its lines. The editor leaves lines behind that have one cell.
    fn each_line(&self, clue: impl Fn(Vec<Cell>) -> Clue) -> Option<Vec<Clue>> {
        let lines: Vec<_> = self.stored.get("lines")?.items().map(cells).collect::<Option<_>>()?;
        Some(lines.into_iter().filter(|line| line.len() > 1).map(clue).collect())
    }

    /// `None` if it is damaged. It gives nothing where the editor has left an empty entry behind.
    fn rules(&self, key: &str) -> Option<Vec<Rule>> {
        let group = || self.cells().map(CellSet::from_iter);
        let rules = match key {
            "extraregion" => vec![Rule::ExtraRegion(group()?)],
            "killercage" => vec![Cage { cells: group()?, sum: self.number() }.into()],
            _ => self.clues(key)?.into_iter().map(Rule::Clue).collect(),
        };
        Some(rules.into_iter().filter(|rule| !rule.cells(self.board.size).is_empty()).collect())
    }

    fn clues(&self, key: &str) -> Option<Vec<Clue>> {
        let plain = |kind| self.each_line(|line| Clue::new(kind, line));
        let mark =
            |mark, value| Some(vec![Clue::numbered(ClueKind::Marked(mark), value, self.cells()?)]);
        let own_cell = || cell_at(place(self.stored.get("cell")?)?);
        match key {
            "thermometer" => plain(ClueKind::Thermo),
            "palindrome" => plain(ClueKind::Palindrome),
            "betweenline" => plain(ClueKind::Between),
            "renban" => self.each_line(|line| Clue::new(ClueKind::Renban, without_repeats(&line))),
            "regionsumline" => self.each_line(|line| Clue::region_sum(&line, &self.board.regions)),
            "whispers" => {
                let gap = self.number().unwrap_or(self.board.size.whisper_gap());
                self.each_line(|line| Clue::numbered(ClueKind::Whisper, gap, line))
            }
            "arrow" => {
                let mut circle = self.cells()?;
                circle.sort();
                self.each_line(|line| {
                    Clue::arrow(
                        circle.clone(),
                        line.into_iter().filter(|it| !circle.contains(it)).collect(),
                    )
                })
            }
            "difference" => mark(Mark::Difference, self.number().unwrap_or(1)),
            "ratio" => mark(Mark::Ratio, self.number().unwrap_or(2)),
            "xv" => match self.stored.text_of("value") {
                "X" | "x" => mark(Mark::Sum, 10),
                "V" | "v" => mark(Mark::Sum, 5),
                _ => Some(Vec::new()),
            },
            "odd" => Some(vec![Clue::new(ClueKind::Odd, [own_cell()?])]),
            "even" => Some(vec![Clue::new(ClueKind::Even, [own_cell()?])]),
            "quadruple" => {
                let mut digits =
                    Vec::from_iter(self.stored.get("values")?.items().map(|it| it.to_string()));
                digits.sort();
                let listed = digits.concat().parse().ok();
                let cells = self.cells()?;
                Some(Vec::from_iter(
                    listed.map(|digits| Clue::numbered(ClueKind::Quadruple, digits, cells)),
                ))
            }
            "minimum" | "maximum" => Some(self.signs_around(own_cell()?, key == "maximum")),
            _ => self.outside(key),
        }
    }

    /// It is compared with those of its neighbours that are not marked alike.
    fn signs_around(&self, cell: Cell, is_larger: bool) -> Vec<Clue> {
        let alike =
            self.list.items().take(81).filter_map(|other| cell_at(place(other.get("cell")?)?));
        let others = (CellSet::of(cell).neighbours() & self.board.size.cells()) - alike.collect();
        others
            .iter()
            .map(|it| Clue::new(ClueKind::Greater, if is_larger { [cell, it] } else { [it, cell] }))
            .collect()
    }

    /// A little killer or a sandwich.
    fn outside(&self, key: &str) -> Option<Vec<Clue>> {
        let [row, column] = place(self.stored.get("cell")?)?;
        let side = self.board.size.side() as i32;
        let (kind, first, step) = match self.stored.text_of("direction").as_bytes() {
            _ if key == "sandwichsum" && (1..=side).contains(&row) => {
                (ClueKind::Sandwich, [row, 1], [0, 1])
            }
            _ if key == "sandwichsum" => (ClueKind::Sandwich, [1, column], [1, 0]),
            [vertical, horizontal] => {
                let step = [
                    if *vertical == b'U' { -1 } else { 1 },
                    if *horizontal == b'L' { -1 } else { 1 },
                ];
                (ClueKind::LittleKiller, [row + step[0], column + step[1]], step)
            }
            _ => return None,
        };
        let cells = self.board.size.ray(cell_at(first)?, step);
        let is_written =
            self.stored.get("value").is_some_and(|it| !it.to_string().trim().is_empty());
        Some(Vec::from_iter(is_written.then(|| Clue::of_parts(kind, self.number(), vec![cells]))))
    }
}
