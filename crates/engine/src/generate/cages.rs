//! Parts a full grid into cages.

use super::grid::Grid;
use super::random::Random;
use crate::board::{Cage, Cell, CellSet, DigitSet};
use crate::solve::Level;

/// The sizes that a cage aims at, each as likely as the next. Larger cages say less.
fn sizes(level: Level) -> &'static [usize] {
    match level {
        Level::Easy => &[2, 2, 2, 2, 3],
        Level::Medium => &[2, 2, 2, 3, 3, 4],
        Level::Hard => &[2, 2, 3, 3, 4, 4],
        Level::Fiendish | Level::Extreme => &[2, 3, 3, 3, 4, 4, 5],
    }
}

/// Cages that cover the grid, in the order of their first cells. Only an easy puzzle may have a
/// cage of one cell, which gives its digit away.
pub fn random_cages(grid: &Grid, level: Level, random: &mut Random) -> Option<Vec<Cage>> {
    let digits = |cells: CellSet| cells.iter().map(|cell| grid[cell.index()]).collect::<DigitSet>();
    let can_join = |cells: CellSet, cell: Cell| !digits(cells).contains(grid[cell.index()]);
    let mut free = CellSet::ALL;
    let mut cages = Vec::<CellSet>::new();
    // Starting where there is least room leaves few cells stranded.
    while let Some(start) = tightest(free, free, random) {
        let mut cage = CellSet::of(start);
        let size = sizes(level)[random.index(sizes(level).len())];
        while cage.len() < size
            && let Some(next) = tightest(
                (cage.neighbours() & free).filter(|it| can_join(cage, it)),
                free - cage,
                random,
            )
        {
            cage.insert(next);
        }
        free -= cage;
        let beside =
            cages.iter_mut().filter(|it| it.intersects(cage.neighbours()) && can_join(**it, start));
        match beside.min_by_key(|it| it.len()) {
            _ if cage.has_several() || level == Level::Easy => cages.push(cage),
            Some(smallest) => smallest.insert(start),
            None => return None,
        }
    }
    cages.sort_by_key(|cells| cells.first());
    Some(cages.into_iter().map(|cells| Cage { cells, sum: Some(digits(cells).total()) }).collect())
}

/// Any of the cells, but first one that has at most one free neighbour.
fn tightest(cells: CellSet, free: CellSet, random: &mut Random) -> Option<Cell> {
    let cornered = cells.filter(|cell| !(CellSet::of(cell).neighbours() & free).has_several());
    let pool = if cornered.is_empty() { cells } else { cornered };
    random.member_of(pool.iter())
}
