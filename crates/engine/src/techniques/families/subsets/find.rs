//! Searches each house for subsets of one size.

use super::shape::{Subset, hiding_house};
use crate::board::{CellSet, Digit, DigitSet, House};
use crate::techniques::finding::locked_sets::{View, locked_sets};
use crate::techniques::{Findings, Flow, Search};

/// The most combinations of one size that a house has.
const WORK_PER_HOUSE: usize = 126;

pub fn find_naked(
    search: &Search,
    found: &mut Findings,
    size: usize,
    is_of_kind: impl Fn(CellSet) -> bool,
) -> Flow {
    let position = search.position;
    let options = |cell| position.digits(cell);
    let mut padded = Vec::new();
    let rules = position.rules();
    let houses = houses_worth_a_look(search, size).map(|house| house.cells(rules));
    let mut listed = Vec::new();
    for group in houses.chain(rules.groups()) {
        search.spend(WORK_PER_HOUSE)?;
        for (cells, digits) in locked_sets(group & position.open(), size, options) {
            // A subset that lies in several houses or cages is one pattern, listed from the first.
            if listed.contains(&cells) || !is_of_kind(cells) {
                continue;
            }
            listed.push(cells);
            let gone = View::Naked.removals(position, cells, digits);
            if search.wants(!gone.is_empty()) {
                let step = Subset { cells, digits, hidden_in: None }.step(gone);
                if (2..size).any(|smaller| locked_sets(cells, smaller, options).next().is_some()) {
                    padded.push(step)
                } else {
                    found.add(step)?
                }
            }
        }
    }
    padded.into_iter().try_for_each(|step| found.add(step))
}

pub fn find_hidden(search: &Search, found: &mut Findings, size: usize) -> Flow {
    let position = search.position;
    let mut padded = Vec::new();
    for house in houses_worth_a_look(search, size) {
        search.spend(WORK_PER_HOUSE)?;
        let open = house.cells(position.rules()) & position.open();
        // One that takes up all the open cells of its house removes nothing.
        if !search.wants(open.len() > size) {
            continue;
        }
        let places = |digit: Digit| position.places(digit) & open;
        for (digits, _) in locked_sets(DigitSet::ALL, size, places) {
            let cells = position.among(open, digits).cells();
            let gone = View::Hidden.removals(position, cells, digits);
            if search.wants(!gone.is_empty())
                && hiding_house(position, cells, digits) == Some(house)
            {
                let step = Subset { cells, digits, hidden_in: Some(house) }.step(gone);
                if (2..size).any(|smaller| locked_sets(digits, smaller, places).next().is_some()) {
                    padded.push(step)
                } else {
                    found.add(step)?
                }
            }
        }
    }
    padded.into_iter().try_for_each(|step| found.add(step))
}

fn houses_worth_a_look(search: &Search, size: usize) -> impl Iterator<Item = House> {
    let open = search.position.open();
    let changed = search.changed.cells;
    search.position.rules().houses().iter().filter(move |house| {
        house.cells(search.position.rules()).intersects(changed)
            && (house.cells(search.position.rules()) & open).len() >= size
    })
}
