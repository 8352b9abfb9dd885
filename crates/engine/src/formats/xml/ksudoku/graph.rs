//! The `<graph>` of a save, which lists the groups of cells that differ, and the cages.

use std::io::BufRead;

use super::cell_at;
use crate::board::{Cage, Cell, CellSet, Diagonal, MAX_RULES, Rule, RulesFault, Setup, Size};
use crate::formats::xml::events::{Element, XmlEvents};
use crate::formats::{Fault, ReadError, cages};

/// The kinds that are one flat board, with no arithmetic but sums.
const KINDS: [&str; 5] = ["Plain", "XSudoku", "Jigsaw", "Aztec", "KillerSudoku"];

fn unsupported(what: &str) -> Fault {
    Fault::Variant(format!("KSudoku's {what:.30}"))
}

pub fn setup(events: &mut XmlEvents<impl BufRead>, graph: &Element) -> Result<Setup, ReadError> {
    let kind = graph.attribute("specific-type").unwrap_or("Plain".into());
    let family = graph.attribute("type").unwrap_or("sudoku".into());
    if !KINDS.contains(&kind.as_str()) {
        return Err(unsupported(&kind).into());
    }
    if !["sudoku", "custom"].contains(&family.as_str()) {
        return Err(unsupported(&family).into());
    }
    let number = |key| graph.attribute(key).and_then(|it| it.parse::<usize>().ok());
    let side = number("order").unwrap_or(9);
    let size = Size::of_side(side).ok_or(Fault::OtherSize(side))?;
    let extents = [("sizeX", side), ("sizeY", side), ("sizeZ", 1)];
    if extents.into_iter().any(|(key, flat)| number(key).is_some_and(|extent| extent != flat)) {
        return Err(unsupported("board of several grids").into());
    }
    let boxes = Setup::plain(size).region_cells();
    let mut groups =
        if family == "sudoku" { [lines(size), boxes.clone()].concat() } else { Vec::new() };
    let mut cages = Vec::new();
    while let Some(child) = events.child_of(graph)? {
        match child.name() {
            "sudokugroups" => {
                groups.extend(lines(size));
                if !matches!(child.attribute("withblocks").as_deref(), Some("0" | "false")) {
                    groups.extend(&boxes);
                }
            }
            "clique" => groups.push(cells(events, &child, size)?),
            "cage" => cages.push(cage(&child, cells(events, &child, size)?)?),
            other => return Err(unsupported(other).at(child.line)),
        }
        if groups.len().max(cages.len()) > MAX_RULES {
            return Err(Fault::from(RulesFault::TooManyRules).at(child.line));
        }
    }
    let setup = of_groups(size, groups)?.with_rules(cages);
    if kind != "Plain" && setup == Setup::plain(size) {
        let cause = format!("this KSudoku save is a {kind}, but does not list its groups or cages");
        return Err(Fault::Malformed(cause).at(graph.line));
    }
    Ok(setup)
}

/// The rows and the columns.
fn lines(size: Size) -> Vec<CellSet> {
    let side = size.side();
    let row = |row| (0..side).map(|column| Cell::at(row, column)).collect();
    let column = |column| (0..side).map(|row| Cell::at(row, column)).collect();
    (0..side).map(row).chain((0..side).map(column)).collect()
}

fn cells(
    events: &mut XmlEvents<impl BufRead>,
    list: &Element,
    size: Size,
) -> Result<CellSet, ReadError> {
    let indices = events.text_of(list)?;
    let cells = indices.split_whitespace().map(|index| cell_at(size, index.parse().ok()?));
    cells.collect::<Option<_>>().ok_or_else(|| {
        Fault::Malformed(format!("this <{}> lists a cell that is not on the board", list.name()))
            .at(list.line)
    })
}

/// Operator 4 adds. A cage of one cell has operator 0.
fn cage(cage: &Element, cells: CellSet) -> Result<Rule, ReadError> {
    match cage.attribute("operator").as_deref() {
        Some("4") => {}
        Some("0") if !cells.has_several() => {}
        _ => return Err(unsupported("cages that do not add").at(cage.line)),
    }
    let sum = cage.attribute("value").and_then(|value| value.parse().ok());
    let sum = sum.ok_or_else(|| Fault::Malformed("this <cage> has no sum".into()).at(cage.line))?;
    Ok(Cage { cells, sum: Some(sum) }.into())
}

/// Tells the lines, the regions, the diagonals and the extra regions apart, which a save does not.
fn of_groups(size: Size, mut groups: Vec<CellSet>) -> Result<Setup, Fault> {
    let lines = lines(size);
    if !lines.iter().all(|line| groups.contains(line)) {
        return Err(unsupported("board without rows and columns"));
    }
    groups.retain(|group| !lines.contains(group));
    let diagonal = |group: CellSet| Diagonal::BOTH.into_iter().find(|it| it.cells(size) == group);
    let mut regions = Setup::plain(size).region_cells();
    if !regions.iter().all(|region| groups.contains(region)) {
        regions.clear();
        for &group in groups.iter().filter(|&&group| diagonal(group).is_none()) {
            if !regions.iter().any(|region| region.intersects(group)) {
                regions.push(group);
            }
        }
    }
    if regions.iter().copied().collect::<CellSet>() != size.cells() {
        return Err(unsupported("board without regions"));
    }
    let others = groups.into_iter().filter(|group| !regions.contains(group));
    let rules =
        others.map(|group| diagonal(group).map_or(Rule::ExtraRegion(group), Rule::Diagonal));
    Ok(cages::with_regions(size, &regions).with_rules(rules))
}
