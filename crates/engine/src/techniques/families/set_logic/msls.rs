//! Multi-sector locked sets: the open cells where some rows and columns cross, and a few more.

use super::cover::Covered;
use super::crossings;
use crate::board::{CellSet, Position};
use crate::techniques::arguments::counting::Count;
use crate::techniques::{Findings, Flow, Search};

/// Smaller ones are subsets, Sue de Coq and short loops.
const FEWEST_CELLS: usize = 8;
/// How many links the crossings may have too many, for other cells to make up.
const SPARE_LINKS: usize = 2;

pub fn fits(_: &Position, count: &Count) -> bool {
    let cells = count.cells();
    count.corners.is_empty() && cells.len() == count.truths.len() && cells.len() >= FEWEST_CELLS
}

pub fn find(search: &Search, found: &mut Findings) -> Flow {
    let position = search.position;
    let mut steps = Vec::new();
    search.spend(300_000)?;
    let crossings = crossings::promising(position, FEWEST_CELLS, SPARE_LINKS).into_iter();
    for cells in crossings.take_while(|_| search.spend(1).is_continue()) {
        if let Some(mut covered) = Covered::new(position, cells, SPARE_LINKS, &search.budget) {
            covered.fill_up(position, &search.budget);
            steps.extend(covered.steps(position, CellSet::EMPTY));
            search.budget.charge(100);
        }
    }
    found.add_smallest(position, steps)
}
