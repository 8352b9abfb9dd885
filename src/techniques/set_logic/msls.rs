//! Multi-sector locked sets: the open cells where some rows and columns cross, and a few more.

use super::cover::Covered;
use crate::board::{CellSet, HouseKind, HouseSet, Position, combinations};
use crate::techniques::counting::Count;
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
    let (position, mut steps) = (search.position, Vec::new());
    let lines = |kind: HouseKind| {
        let sets = (3..=5).flat_map(move |size| combinations(kind.houses(), size));
        Vec::from_iter(sets.map(|lines: HouseSet| (lines, lines.cells() & position.open())))
    };
    let (all_rows, all_columns) = (lines(HouseKind::Row), lines(HouseKind::Column));
    for (rows, in_rows) in all_rows.into_iter().take_while(|_| search.spend(1000).is_continue()) {
        for &(columns, in_columns) in &all_columns {
            let cells: CellSet = in_rows & in_columns;
            // Each filled crossing makes the count less likely to add up.
            let is_dense =
                cells.len() >= FEWEST_CELLS && 3 * cells.len() >= 2 * rows.len() * columns.len();
            if is_dense
                && let Some(mut covered) =
                    Covered::new(position, cells, SPARE_LINKS, &search.budget)
            {
                covered.fill_up(position, &search.budget);
                steps.extend(covered.steps(position, CellSet::EMPTY));
                search.budget.charge(100);
            }
        }
    }
    found.add_smallest(position, steps)
}
