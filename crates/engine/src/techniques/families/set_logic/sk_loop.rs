//! The SK loop: the cells that share a box and a line with four filled corners.

use super::cover::Covered;
use super::sk_loop_wording::SkLoop;
use crate::board::{CLASSIC, Cell, CellSet, HouseSet, Position};
use crate::proof::Step;
use crate::techniques::arguments::counting::Count;
use crate::techniques::arguments::pattern::Recognised;
use crate::techniques::{Findings, Flow, Search};

/// With more of its sixteen cells filled, what is left is some smaller pattern.
const FEWEST_OPEN: usize = 12;

/// The open cells of the loop, if the corners are filled and form a rectangle in four boxes.
fn ring(position: &Position, corners: CellSet) -> Option<CellSet> {
    let houses: HouseSet = corners.iter().map(|cell| cell.house_set(&CLASSIC)).collect();
    let arms = |corner: Cell| {
        corner.box_(&CLASSIC).cells(&CLASSIC)
            & (corner.row().cells(&CLASSIC) | corner.column().cells(&CLASSIC))
    };
    let cells = corners.iter().map(arms).collect::<CellSet>() & position.open();
    let boxes: HouseSet = corners.iter().map(|cell| cell.box_(&CLASSIC)).collect();
    let is_rectangle = corners.len() == 4 && boxes.len() == 4 && houses.len() == 8;
    (is_rectangle && !corners.intersects(position.open()) && cells.len() >= FEWEST_OPEN)
        .then_some(cells)
}

fn fits(position: &Position, count: &Count) -> bool {
    ring(position, count.corners)
        .is_some_and(|cells| cells == count.cells() && cells.len() == count.truths.len())
}

/// One whose links stray from the loop is told as a plain count.
pub fn read(position: &Position, step: &Step) -> Recognised {
    let count = Count::read(position, step).filter(|count| fits(position, count))?;
    Some(match SkLoop::new(&count) {
        Some(walk) => Box::new(walk),
        None => Box::new(count),
    })
}

pub fn find(search: &Search, found: &mut Findings) -> Flow {
    let position = search.position;
    let mut steps = Vec::new();
    let has_arms = |cell: Cell| {
        let lines = [cell.row(), cell.column()];
        lines.iter().all(|line| {
            (line.cells(&CLASSIC) & cell.box_(&CLASSIC).cells(&CLASSIC)).intersects(position.open())
        })
    };
    let pivots = position.filled_cells().filter(has_arms);
    for first in pivots {
        search.spend(20)?;
        let later = pivots.filter(|it| it > first) - first.box_(&CLASSIC).cells(&CLASSIC);
        let in_row = (later & first.row().cells(&CLASSIC)).iter();
        let in_column = later & first.column().cells(&CLASSIC);
        let pairs = in_row.flat_map(|across| in_column.iter().map(move |down| (across, down)));
        for (across, down) in pairs {
            let last = Cell::at(down.row().slot(), across.column().slot());
            let corners = CellSet::from_iter([first, across, down, last]);
            if pivots.contains(last)
                && let Some(cells) = ring(position, corners)
                && let Some(covered) = Covered::new(position, cells, 0, &search.budget)
            {
                steps.extend(covered.steps(position, corners));
            }
        }
    }
    found.add_smallest(position, steps)
}
