//! SudokuPad's own format, `scl` or `ctc`. It holds drawings and the setter's words, and no rules.

mod shortened;

use super::json_tree::Value;
use super::marks::{self, CellEntry, MarksAre};
use super::reading::{Item, Reading, Sketch, Source, colour, spot};
use super::{Fault, Puzzle, packing};
use crate::board::{
    Cage, CandidateSet, Cell, CellSet, Diagonal, Digit, Drawing, Ink, MAX_DRAWINGS, MAX_RULES,
    Rule, RulesFault, Setup, Size, Spot,
};
use crate::explain::words::counted;
use crate::session::clean_line;

const SITE: &str = "SudokuPad";
/// The side of a cell in the units of a line's thickness.
const CELL_SIZE: f64 = 64.0;
const NO_INK: Ink = [0; 4];
const LONGEST_TEXT: usize = 40;

pub fn unpack(packed: &str) -> Result<Puzzle, Fault> {
    let json = shortened::as_json(&packing::unpack(SITE, packed)?);
    puzzle(packing::parse(SITE, &json)?.root())
}

fn items<'a>(stored: Value<'a>, key: &str) -> impl Iterator<Item = Value<'a>> + Clone + use<'a> {
    stored.get(key).into_iter().flat_map(Value::items)
}

/// Older files keep these in cages that have no cells, as `title: ...`.
fn metadata(stored: Value, key: &str) -> String {
    let own = stored.get("metadata").and_then(|it| it.get(key));
    let own = own.map(|it| {
        if it.is_array() {
            it.items().map(|line| format!("{line}\n")).collect()
        } else {
            it.to_string()
        }
    });
    let in_cages = items(stored, "cages")
        .filter_map(|cage| cage.text_of("value").strip_prefix(key)?.strip_prefix(':'));
    let text = own.unwrap_or_else(|| Vec::from_iter(in_cages.map(str::trim)).join("\n"));
    text.replace("\\n", "\n").trim().into()
}

fn puzzle(stored: Value) -> Result<Puzzle, Fault> {
    let rows = Vec::from_iter(items(stored, "cells"));
    if rows.is_empty() || rows.iter().any(|row| row.items().count() != rows.len()) {
        return Err(packing::damaged(SITE, "its cells make no square grid"));
    }
    let size = Size::of_side(rows.len()).ok_or(Fault::OtherSize(rows.len()))?;
    let mut lacking = Vec::new();
    let mut entries = [CellEntry::Empty; 81];
    for (cell, stored) in size.cells().iter().zip(rows.iter().flat_map(|row| row.items())) {
        let written = stored.get("value").map(|it| it.to_string()).unwrap_or_default();
        match written.parse().ok().and_then(Digit::new).filter(|&it| size.digits().contains(it)) {
            Some(digit) => entries[cell.index()] = CellEntry::Given(digit),
            None if written.is_empty() || written == "null" => {}
            None => return Err(Fault::Variant(format!("{cell} holds “{written:.10}”"))),
        }
        if stored.get("pencilMarks").is_some_and(Value::is_set) {
            lacking = vec!["given pencil marks".into()];
        }
    }
    let board = regions(stored, size).unwrap_or_else(|| {
        lacking.push("its own shape of regions".into());
        Setup::plain(size).with_regions(&Vec::from_iter(size.cells().iter().map(Cell::row)))
    });
    let has_fog_cage =
        items(stored, "cages").any(|cage| cage.text_of("value").eq_ignore_ascii_case("foglight"));
    if has_fog_cage
        || ["foglight", "triggereffect"]
            .iter()
            .any(|key| stored.get(key).is_some_and(Value::is_set))
    {
        lacking.push("fog".into());
    }
    let plain = marks::puzzle_under(board.clone(), &entries, MarksAre::Notes)?
        .titled(&metadata(stored, "title"));
    let mut all = cages(stored, size)?;
    let mut drawn = Sketch::items(&board, drawings(stored)?);
    // Shading may only pick out the cages that are regions.
    let of_cages = all.iter().flat_map(|it| &it.meanings).flat_map(|it| &it.rules);
    let caged: CellSet =
        of_cages.filter(|it| matches!(it, Rule::ExtraRegion(_))).map(|it| it.cells(size)).collect();
    drawn.retain(|item| !item.is_shading_of(caged));
    all.extend(drawn);
    let flags = [("antiknight", Rule::AntiKnight), ("antiking", Rule::AntiKing)];
    let flagged =
        flags.into_iter().filter(|(key, _)| metadata(stored, key) == "true").map(|(_, rule)| rule);
    let reading = Reading::new(board.with_rules(flagged), all);
    let solution = solution(&metadata(stored, "solution"), size);
    Source { reading, prose: &metadata(stored, "rules"), solution, lacking, has_only_words: true }
        .settle(plain)
}

fn solution(text: &str, size: Size) -> Option<CandidateSet> {
    let digits: Vec<Digit> = text.chars().map(Digit::from_char).collect::<Option<_>>()?;
    (digits.len() == size.cells().len())
        .then(|| size.cells().iter().zip(digits).map(|(cell, it)| cell.with(it)).collect())
}

/// `None` if one is off the board.
fn cells(list: Value, size: Size) -> Option<CellSet> {
    let cell = |pair: Value| {
        let mut numbers = pair.items().map(|it| it.as_integer::<u8>()?.checked_add(1));
        Cell::new(numbers.next()??, numbers.next()??).filter(|&cell| size.cells().contains(cell))
    };
    list.items().map(cell).collect()
}

/// `None` unless they part the board into boxes of the right size.
fn regions(stored: Value, size: Size) -> Option<Setup> {
    let regions: Vec<CellSet> =
        items(stored, "regions").take(81).map(|it| cells(it, size)).collect::<Option<_>>()?;
    let label = |cell| {
        regions.iter().position(|region| region.len() == size.side() && region.contains(cell))
    };
    let labels: Vec<usize> = size.cells().iter().map(label).collect::<Option<_>>()?;
    Some(Setup::plain(size).with_regions(&labels)).filter(|setup| setup.faults().is_empty())
}

/// The cages that are drawn, those that are hidden and forbid repeats, and those that make no sense.
fn cages(stored: Value, size: Size) -> Result<Vec<Item>, Fault> {
    let [mut drawn, mut hidden, mut others] = [(); 3].map(|()| Vec::new());
    for cage in items(stored, "cages") {
        let Some(cells) =
            cage.get("cells").and_then(|it| cells(it, size)).filter(|it| !it.is_empty())
        else {
            continue;
        };
        let clue = ["value", "sum"]
            .iter()
            .find_map(|key| cage.get(key).filter(|it| it.is_set()))
            .map(|it| it.to_string());
        let sum = clue.as_ref().and_then(|clue| clue.trim().parse().ok());
        let is_unique = cage.get("unique").is_none_or(Value::is_true);
        let rule = if sum.is_none() && cells.len() == size.side() {
            Rule::ExtraRegion(cells)
        } else {
            Cage { cells, sum }.into()
        };
        let is_sound = is_unique
            && clue.is_some() == sum.is_some()
            && rule.fault(&Setup::plain(size)).is_none();
        let is_house = [Cell::row, Cell::column]
            .iter()
            .any(|line| cells.iter().all(|it| Some(line(it)) == cells.first().map(line)));
        let diagonal =
            Diagonal::BOTH.into_iter().find(|it| it.cells(size) == cells).map(Rule::Diagonal);
        if !cage.get("hidden").is_some_and(Value::is_true) {
            if is_sound { &mut drawn } else { &mut others }.push(if is_sound {
                rule
            } else {
                Cage { cells, sum }.into()
            });
        } else if is_sound && cage.get("unique").is_some() && !(is_house && sum.is_none()) {
            hidden.push(diagonal.unwrap_or(rule));
        }
        if drawn.len() + hidden.len() + others.len() > MAX_RULES {
            return Err(RulesFault::TooManyRules.into());
        }
    }
    let unclear =
        Item::like(counted(others.len(), "cage") + " of another kind", others).without_meanings();
    let all = [
        Item::like(counted(drawn.len(), "cage"), drawn),
        Item::stated(counted(hidden.len(), "hidden group"), hidden),
        unclear,
    ];
    Ok(all.into_iter().filter(Item::is_drawn).collect())
}

fn drawings(stored: Value) -> Result<Vec<Drawing>, Fault> {
    let lists = ["underlays", "lines", "arrows", "overlays"];
    let listed = lists.into_iter().flat_map(|key| items(stored, key).map(move |it| (key, it)));
    let mut drawings = Vec::new();
    for (key, item) in listed {
        if ["lines", "arrows"].contains(&key) {
            let points =
                Vec::from_iter(items(item, "wayPoints").filter_map(point).take(MAX_DRAWINGS + 1));
            let ink = ink(item, "color").unwrap_or([0, 0, 0, 255]);
            let width = (100.0 * length(item, "thickness") / CELL_SIZE).round() as u8;
            drawings.push(Drawing::Line { points, width, ink, has_head: key == "arrows" });
        } else if let Some(centre) = item.get("center").and_then(point) {
            drawings.extend(overlay(item, centre));
        }
        if drawings.len() > MAX_DRAWINGS
            || drawings.last().is_some_and(|it| it.spots().len() > MAX_DRAWINGS)
        {
            return Err(RulesFault::TooManyDrawings.into());
        }
    }
    Ok(drawings)
}

fn point(pair: Value) -> Option<Spot> {
    let mut numbers = pair.items().map(Value::as_f64);
    Some(spot(numbers.next()??, numbers.next()??))
}

fn length(item: Value, key: &str) -> f64 {
    item.get(key).and_then(Value::as_f64).unwrap_or_default().clamp(0.0, 100.0)
}

fn ink(item: Value, key: &str) -> Option<Ink> {
    colour(item.text_of(key))
}

/// A shape, and then any text on it.
fn overlay(item: Value, centre: Spot) -> impl Iterator<Item = Drawing> {
    let [height, width] = ["height", "width"].map(|key| (100.0 * length(item, key)).round() as u16);
    let [edge, fill] =
        ["borderColor", "backgroundColor"].map(|key| ink(item, key).unwrap_or(NO_INK));
    let is_round = item.get("rounded").is_some_and(Value::is_set);
    // A pill that stands upright may be a level one that is turned.
    let is_turned = item
        .get("angle")
        .and_then(Value::as_f64)
        .is_some_and(|angle| (angle.abs() % 180.0 - 90.0).abs() < 1.0);
    let [height, width] = if is_turned { [width, height] } else { [height, width] };
    let size =
        item.get("fontSize").and_then(Value::as_f64).map_or(40.0, |size| 100.0 * size / CELL_SIZE)
            as u8;
    let written = item
        .get("text")
        .filter(|it| !it.is_null())
        .map(|it| clean_line(&format!("{it:.LONGEST_TEXT$}")));
    let text = written.map(|text| Drawing::Text { centre, text, size });
    [Drawing::Shape { centre, height, width, is_round, edge, fill }].into_iter().chain(text)
}
