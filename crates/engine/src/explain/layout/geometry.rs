//! Where cells and candidates lie, measured from the picture's top left corner.

use super::Point;
use crate::board::{Candidate, Cell, CellSet, Digit};

/// The distance between neighbouring candidates, in cells.
const PITCH: f32 = 0.3;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Geometry {
    /// The side of a cell: a whole number of pixels.
    pub cell: f32,
    /// The room above and to the left of the grid, for coordinates.
    pub margin: f32,
    pixel: f32,
}

impl Geometry {
    /// The largest board that fits a square of `side`, on a screen whose pixels measure `pixel`.
    pub fn fit(side: f32, pixel: f32) -> Self {
        let margin = ((side * 0.04).clamp(16.0, 34.0) / pixel).round() * pixel;
        let cell = ((side - margin - 3.0) / 9.0 / pixel).floor().max(1.0) * pixel;
        Self { cell, margin, pixel }
    }

    /// With no room for coordinates, so that the first cell starts at the origin.
    pub(super) fn bare(cell: f32) -> Self {
        Self { cell, margin: 0.0, pixel: 1.0 }
    }

    /// The side of the whole picture.
    pub fn side(&self) -> f32 {
        self.margin + 9.0 * self.cell + 3.0
    }

    pub(super) fn snap(&self, length: f32) -> f32 {
        (length / self.pixel).round() * self.pixel
    }

    /// The width of a line given in cells: whole pixels, and at least one.
    pub(super) fn line(&self, cells: f32) -> f32 {
        self.snap(cells * self.cell).max(self.pixel)
    }

    pub fn centre(&self, cell: Cell) -> Point {
        let along = |slot: usize| self.margin + (slot as f32 + 0.5) * self.cell;
        Point::new(along(cell.column().slot()), along(cell.row().slot()))
    }

    /// A candidate's fixed place in its cell.
    pub fn slot(&self, candidate: Candidate) -> Point {
        let index = candidate.digit.index();
        let offset = Point::new((index % 3) as f32 - 1.0, (index / 3) as f32 - 1.0);
        self.centre(candidate.cell) + offset * (PITCH * self.cell)
    }

    /// The digit whose place in `cell` is nearest to the point.
    pub fn digit_near(&self, cell: Cell, point: Point) -> Digit {
        let offset = (point - self.centre(cell)) * (1.0 / (PITCH * self.cell));
        let third = |offset: f32| (offset.round().clamp(-1.0, 1.0) + 1.0) as usize;
        Digit::from_index(3 * third(offset.y) + third(offset.x))
    }

    /// The corners of the smallest box around the cells, moved inward by `inset`.
    pub fn bounds(&self, cells: CellSet, inset: f32) -> (Point, Point) {
        let mut min = Point::new(f32::MAX, f32::MAX);
        let mut max = Point::default();
        for centre in cells.iter().map(|cell| self.centre(cell)) {
            min = Point::new(min.x.min(centre.x), min.y.min(centre.y));
            max = Point::new(max.x.max(centre.x), max.y.max(centre.y));
        }
        let reach = self.cell / 2.0 - inset;
        (min - Point::new(reach, reach), max + Point::new(reach, reach))
    }

    /// The edges around a set of cells, `inset` inside it. Each runs `overlap` past its corners.
    pub(super) fn outline(&self, cells: CellSet, inset: f32, overlap: f32) -> Vec<[Point; 2]> {
        let mut edges = Vec::new();
        for cell in cells {
            let inside = |step: Point| {
                let row = cell.row().slot() as f32 + 1.0 + step.y;
                let column = cell.column().slot() as f32 + 1.0 + step.x;
                Cell::new(row as u8, column as u8).is_some_and(|other| cells.contains(other))
            };
            for (x, y) in [(0.0, -1.0), (1.0, 0.0), (0.0, 1.0), (-1.0, 0.0)] {
                let outward = Point::new(x, y);
                if inside(outward) {
                    continue;
                }
                let middle = self.centre(cell) + outward * (self.cell / 2.0 - inset);
                edges.push([1.0, -1.0].map(|side| {
                    let along = outward.across() * side;
                    let extra = match (inside(along), inside(along + outward)) {
                        (false, _) => overlap - inset,
                        (true, false) => 0.0,
                        (true, true) => overlap + inset,
                    };
                    middle + along * (self.cell / 2.0 + extra)
                }));
            }
        }
        edges
    }
}
