//! A grid as the models see it, the right way up.

use std::array::from_fn;

use super::grid::Mesh;
use super::judge::Judge;
use super::markings::{Borders, Cages, extra_houses, regions};
use super::model::Guess;
use super::reading::{Gap, PictureReading};
use super::straighten::{SIDE, Tile, straighten};
use super::{Pixels, contents, digits, guesses, marks};
use crate::board::{Cell, CellSet, Position, Rule, Setup};
use crate::search::Solutions;

/// Above these odds a grid is not tried another way up, and another way must beat it by the margin.
const SURELY_UPRIGHT: f32 = -0.35;
const TURN_MARGIN: f32 = 0.15;
/// So many cells with a line, a bulb or a dot are no accident.
const MARKED_CELLS: usize = 4;

pub struct GridSighting {
    mesh: Mesh,
    tiles: [Tile; 81],
    guesses: [Guess; 81],
    /// `None` if no boxes stand out.
    regions: Option<Setup>,
    extra_houses: Vec<Rule>,
    cages: Cages,
    bleached: CellSet,
}

impl GridSighting {
    /// A camera held flat over a page cannot tell which way is up, but the digits can.
    pub fn of(pixels: &Pixels, mesh: Mesh) -> Self {
        let turned =
            |turns: usize| Self::as_it_lies(pixels, &(0..turns).fold(mesh, |it, _| it.turned()));
        let mut best = turned(0);
        let mut others = [1, 2, 3];
        others.sort_by(|&a, &b| best.odds_of(b).total_cmp(&best.odds_of(a)));
        for turns in others {
            if best.odds_of(0) > SURELY_UPRIGHT {
                break;
            }
            let other = turned(turns);
            if other.is_sudoku() && other.odds_of(0) > best.odds_of(0) + TURN_MARGIN {
                best = other;
            }
        }
        best
    }

    /// The mean logarithm of a number's chance of being legible and turned by so many quarters.
    fn odds_of(&self, turns: usize) -> f32 {
        let digits =
            self.guesses.iter().filter(|guess| guess.has_lone_digit()).map(|guess| {
                guess.lone[1..].iter().copied().fold(0.0, f32::max) * guess.turns[turns]
            });
        let chances = digits.chain(self.cages.legibility.iter().copied());
        chances.clone().map(|it| (it + 0.02).ln()).sum::<f32>() / chances.count().max(1) as f32
    }

    fn as_it_lies(pixels: &Pixels, mesh: &Mesh) -> Self {
        let straightened = straighten(pixels, mesh, SIDE);
        let cells = mesh.size.cells();
        let tiles = from_fn(|index| match Cell::from_index(index) {
            cell if cells.contains(cell) => Tile::cut(&straightened, cell, SIDE),
            _ => Tile::blank(),
        });
        let guesses = guesses::of(&tiles, cells);
        let borders = Borders::of(&straightened, mesh.size);
        let regions = regions(&borders);
        let boxes = regions.clone().unwrap_or(Setup::plain(mesh.size));
        Self {
            mesh: *mesh,
            regions,
            extra_houses: extra_houses(&straightened, &borders),
            cages: Cages::read(pixels, mesh, &guesses, &borders, &boxes),
            bleached: borders.bleached(),
            guesses,
            tiles,
        }
    }

    /// Tiles, crosswords and tables are grids too.
    pub fn is_sudoku(&self) -> bool {
        let marked = self.guesses.iter().filter(|guess| marks::has_clear_mark(guess)).count();
        digits::are_plausible(&self.guesses, &Judge::new(self.board(&[])))
            || 2 * marked > self.mesh.size.cells().len()
            || self.cages.corners.len() >= 4
            || self.regions.is_some() && self.markings() >= MARKED_CELLS
    }

    /// How many cells have a line, a bulb or a dot.
    fn markings(&self) -> usize {
        self.guesses.iter().filter(|guess| guess.has_marking).count()
    }

    /// An empty board with the regions and the cages, and these rules besides.
    fn board(&self, rules: &[Rule]) -> Position {
        let plain = self.regions.clone().unwrap_or(Setup::plain(self.mesh.size));
        let cages = self.cages.cages.iter().map(|&cage| cage.into());
        let setup = plain.with_rules(rules.iter().cloned()).with_rules(cages);
        Position::of_setup(setup).expect("only sound regions and cages are read")
    }

    /// `pixels` are those that were sighted.
    pub fn reading(self, pixels: &Pixels) -> PictureReading {
        let under = |rules: &[Rule]| {
            let mut judge = Judge::new(self.board(rules));
            let contents =
                contents::read(&self.tiles, &self.guesses, self.cages.corners, &mut judge);
            (judge.board, contents)
        };
        let (mut board, mut contents) = under(&self.extra_houses);
        // Shading that the puzzle does not obey is ornament.
        if contents.solutions == Solutions::None
            && !self.extra_houses.is_empty()
            && let plain = under(&[])
            && plain.1.solutions == Solutions::One
        {
            (board, contents) = plain;
        }
        // A puzzle that needs no more rules is less likely to have any.
        let enough =
            if contents.solutions == Solutions::One { 2 * MARKED_CELLS } else { MARKED_CELLS };
        let has_markings = self.markings() >= enough;
        if has_markings {
            // The bends and bulbs of lines would put half of the empty cells in doubt.
            for cell in contents.cells.iter_mut().filter(|cell| cell.digit.is_none()) {
                cell.is_doubtful = false;
            }
        }
        for cell in self.cages.doubtful | self.bleached {
            contents.cells[cell.index()].is_doubtful = true;
        }
        let gap = match contents.solutions {
            _ if has_markings => Some(Gap::OtherMarkings),
            _ if !self.cages.unread.is_empty() => Some(Gap::Cages(self.cages.unread)),
            Solutions::One => None,
            Solutions::Several => Some(Gap::SeveralSolutions),
            Solutions::None => Some(Gap::NoSolution),
        };
        PictureReading::new(contents.cells, board, gap, self.mesh, pixels)
    }
}
