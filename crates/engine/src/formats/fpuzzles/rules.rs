//! The rules among the keys of an f-puzzles puzzle.

use super::damaged;
use crate::board::{Cage, Cell, CellSet, Diagonal, MAX_RULES, Rule, RulesFault, Setup, Size};
use crate::formats::json_tree::Value;
use crate::formats::{Fault, cages};
use crate::session::clean_line;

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

/// The keys that are read as rules.
const RULE_KEYS: [&str; 7] = [
    "diagonal+",
    "diagonal-",
    "antiknight",
    "antiking",
    "disjointgroups",
    "extraregion",
    "killercage",
];

/// These only draw, but the setter's words may give them a meaning.
const DRAWING_KEYS: [&str; 5] = ["line", "circle", "rectangle", "text", "cage"];

/// A refusal names this many of the rules.
const MAX_NAMED: usize = 4;

fn keys_in_use(stored: Value<'_>) -> impl Iterator<Item = &str> {
    stored.fields().filter(|(_, value)| value.is_set()).map(|(key, _)| key)
}

/// Any other key may be a rule, so the puzzle is refused with their names.
pub fn require_known(stored: Value) -> Result<(), Fault> {
    let known = [&PLAIN_KEYS[..], &RULE_KEYS, &DRAWING_KEYS].concat();
    let others = keys_in_use(stored).filter(|key| !known.contains(key));
    let names = Vec::from_iter(others.take(MAX_NAMED).map(|key| format!("{key:.30}")));
    if names.is_empty() { Ok(()) } else { Err(Fault::Variant(names.join(", "))) }
}

pub fn drawings(stored: Value<'_>) -> impl Iterator<Item = &str> {
    keys_in_use(stored).filter(|key| DRAWING_KEYS.contains(key))
}

pub fn setup(stored: Value, size: Size, cells: &[Value]) -> Result<Setup, Fault> {
    let mut setup = regions(size, cells)?;
    for (key, value) in stored.fields().filter(|(_, value)| value.is_set()) {
        match key {
            "diagonal-" => setup.rules.push(Rule::Diagonal(Diagonal::Falling)),
            "diagonal+" => setup.rules.push(Rule::Diagonal(Diagonal::Rising)),
            "antiknight" => setup.rules.push(Rule::AntiKnight),
            "antiking" => setup.rules.push(Rule::AntiKing),
            "disjointgroups" => setup.rules.extend(disjoint_groups(&setup)),
            "extraregion" => {
                setup.rules.extend(groups(value, |cells, _| Rule::ExtraRegion(cells))?)
            }
            "killercage" => {
                setup.rules.extend(groups(value, |cells, it| Cage { cells, sum: sum(it) }.into())?)
            }
            _ => {}
        }
        if setup.rules.len() > MAX_RULES {
            return Err(RulesFault::TooManyRules.into());
        }
    }
    Ok(setup)
}

/// A cell that names no region is in its usual box, and one whose region is null is in none.
fn regions(size: Size, cells: &[Value]) -> Result<Setup, Fault> {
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

/// A rule for each item of the list. The editor leaves items behind that have no cells.
fn groups(list: Value, rule: impl Fn(CellSet, Value) -> Rule) -> Result<Vec<Rule>, Fault> {
    let key = list.key();
    if !list.is_array() {
        return Err(damaged(&format!("{key} is no list")));
    }
    let mut rules = Vec::new();
    for (item, number) in list.items().zip(1..) {
        let names = item.get("cells").filter(|it| it.is_array());
        let cell = |name: Value| name.as_str()?.to_ascii_lowercase().parse::<Cell>().ok();
        let cells: Option<CellSet> = names.and_then(|names| names.items().map(cell).collect());
        let cells = cells
            .ok_or_else(|| damaged(&format!("{key} {number} does not list cells of the board")))?;
        if !cells.is_empty() && rules.len() <= MAX_RULES {
            rules.push(rule(cells, item));
        }
    }
    Ok(rules)
}

fn sum(cage: Value) -> Option<u32> {
    cage.get("value")?.to_string().trim().parse().ok()
}

/// Says so if a cage has something other than a sum in its corner.
pub fn unread_cage_clue(stored: Value) -> Option<String> {
    let without_sum = stored.get("killercage")?.items().filter(|&cage| sum(cage).is_none());
    let mut clues = without_sum.filter_map(|cage| cage.get("value")).filter(|it| it.is_set());
    let clue = clues.find(|clue| !clue.to_string().trim().is_empty())?;
    Some(clean_line(&format!("a cage has the clue “{clue:.30}”, which is no sum")))
}
