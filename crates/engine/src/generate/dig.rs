//! Makes a puzzle by taking givens out of a grid for as long as one solution is left.

use super::grid::{Grid, showing};
use super::random::Random;
use super::{Sampler, Symmetry};
use crate::board::{CLASSIC, Cell, CellSet, Position};
use crate::search::{Solutions, count_solutions};

/// A puzzle with one solution, which can be made easier again.
pub struct Dug {
    grid: Grid,
    givens: CellSet,
    /// The groups of cells that were taken out, in random order.
    taken: Vec<CellSet>,
}

impl Dug {
    /// Digs a uniform grid until no cell can go along with its mirror images.
    pub fn new(symmetry: Symmetry, random: &mut Random) -> Self {
        let grid = Sampler::Uniform.draw(random);
        let leaders = Cell::all().filter(|&cell| symmetry.images(cell).first() == Some(cell));
        let mut taken: Vec<_> = leaders.map(|cell| symmetry.images(cell)).collect();
        random.shuffle(&mut taken);
        let mut givens = CellSet::ALL;
        taken.retain(|&group| {
            let can_go = can_spare(&grid, givens, group);
            if can_go {
                givens -= group;
            }
            can_go
        });
        random.shuffle(&mut taken);
        Self { grid, givens, taken }
    }

    pub fn puzzle(&self) -> Position {
        showing(&self.grid, self.givens)
    }

    /// Puts one group of givens back, unless that would fill the grid.
    pub fn ease(&mut self) -> Option<()> {
        self.givens |= self.taken.pop()?;
        (!self.taken.is_empty()).then_some(())
    }

    /// Whether every given is needed.
    pub fn is_minimal(&self) -> bool {
        !self.givens.iter().any(|cell| can_spare(&self.grid, self.givens, cell.into()))
    }
}

/// Whether a puzzle with one solution still has one without this group of its givens.
fn can_spare(grid: &Grid, givens: CellSet, group: CellSet) -> bool {
    let mut puzzle = showing(grid, givens - group);
    let is_single = |cell: Cell| {
        let is_only_place = |house| !puzzle.places_in(grid[cell.index()], house).has_several();
        !puzzle.digits(cell).has_several() || cell.houses(&CLASSIC).into_iter().any(is_only_place)
    };
    if group.iter().all(is_single) {
        return true;
    }
    let Some(cell) = group.single() else { return count_solutions(&puzzle) == Solutions::One };
    // A second solution must differ in this cell, and ruling that out is the shorter search.
    puzzle.remove(cell.with(grid[cell.index()]));
    count_solutions(&puzzle) == Solutions::None
}
