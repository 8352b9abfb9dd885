//! From what the model says of 81 cells to what the board holds.

use std::array::from_fn;

use super::grid::Mesh;
use super::model::Guess;
use super::pixels::luma;
use super::straighten::{SIDE, Tile, straighten};
use super::{Pixels, digits, givens, marks, quantile};
use crate::board::{Digit, DigitSet};

/// Top left, top right, bottom right, bottom left; each as shares (0 to 1) of the picture's width
/// and height. They are the grid's own, so a grid on its side starts at another of the picture's.
pub type Corners = [[f32; 2]; 4];

#[derive(Clone)]
pub struct PictureReading {
    pub cells: [CellReading; 81],
    pub corners: Corners,
    mesh: Mesh,
}

impl PictureReading {
    /// Exactly the grid, with its cells evenly spaced. `pixels` are those that were read.
    pub(super) fn straightened(&self, pixels: &Pixels) -> Pixels {
        straighten(pixels, &self.mesh, 2 * SIDE)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct CellReading {
    pub digit: Option<Digit>,
    pub is_given: bool,
    pub marks: DigitSet,
    pub is_doubtful: bool,
}

/// In levels of grey, the contrast below which a cell may be blank without asking the model.
const FAINT: f32 = 30.0;

/// Grain, and print that shows through the page, are far fainter than the same grid's digits.
fn guesses(tiles: &[Tile; 81]) -> [Guess; 81] {
    let strength = |tile: &Tile| tile.contrast.abs() / (luma(tile.paper) + 64.0);
    let usual = quantile(tiles.iter().map(strength), 0.85).unwrap_or(0.0);
    tiles.each_ref().map(|tile| {
        if tile.contrast.abs() < FAINT && strength(tile) <= 0.28 * usual {
            Guess::blank()
        } else {
            Guess::of(tile)
        }
    })
}

/// Above these odds a grid is not tried another way up, and another way must beat it by the margin.
const SURELY_UPRIGHT: f32 = -0.35;
const TURN_MARGIN: f32 = 0.15;

/// A grid as the model sees it, the right way up.
pub(super) struct GridSighting {
    corners: Corners,
    mesh: Mesh,
    tiles: [Tile; 81],
    guesses: [Guess; 81],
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

    /// The mean logarithm of a digit's chance of being legible and turned by so many quarters.
    fn odds_of(&self, turns: usize) -> f32 {
        let digits = self.guesses.iter().filter(|guess| guess.has_lone_digit());
        let odds = digits.clone().map(|guess| {
            let legible = guess.lone[1..].iter().copied().fold(0.0, f32::max);
            (legible * guess.turns[turns] + 0.02).ln()
        });
        odds.sum::<f32>() / digits.count().max(1) as f32
    }

    fn as_it_lies(pixels: &Pixels, mesh: &Mesh) -> Self {
        let straightened = straighten(pixels, mesh, SIDE);
        let tiles: [Tile; 81] = from_fn(|cell| Tile::cut(&straightened, cell));
        let share = |place: f32, length: usize| (place / length as f32).clamp(0.0, 1.0);
        Self {
            corners: mesh
                .corners()
                .map(|it| [share(it.x, pixels.width), share(it.y, pixels.height)]),
            guesses: guesses(&tiles),
            mesh: *mesh,
            tiles,
        }
    }

    /// Tiles, crosswords and tables are grids too.
    pub fn is_sudoku(&self) -> bool {
        let marked = self.guesses.iter().filter(|guess| marks::has_clear_mark(guess)).count();
        digits::are_plausible(&self.guesses) || marked > 40 || self.is_killer()
    }

    pub fn is_killer(&self) -> bool {
        self.guesses.iter().filter(|guess| guess.is_caged).count() >= 16
    }

    pub fn reading(self) -> PictureReading {
        let mut cells = [CellReading::default(); 81];
        digits::read(&self.guesses, &mut cells);
        marks::read(&self.guesses, &mut cells);
        givens::tell_apart(&self.tiles, &mut cells);
        PictureReading { cells, corners: self.corners, mesh: self.mesh }
    }
}
