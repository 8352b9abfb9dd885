//! Where cells and candidates lie, measured from the picture's top left corner.

use super::Point;
use super::rules::{has_corner_labels, has_edge_marks, has_outside_clues};
use crate::board::{Candidate, Cell, CellSet, Digit, DigitSet, Setup, Size};

/// The distance between neighbouring candidates, in cells.
const PITCH: f32 = 0.3;
/// The same where two stand side by side, on a small board.
const PAIR_PITCH: f32 = 0.4;

/// The room on each side of the grid for clues outside it, in cells.
pub(super) const BAND: f32 = 0.75;

/// How small digits are fitted into a cell.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Fit {
    /// How far they stand below the middle, in cells.
    drop: f32,
    /// The share that they keep of their usual spread, across and down.
    spread: Point,
    /// The shares of their usual size that a digit and a mark keep.
    pub digit: f32,
    pub mark: f32,
}

impl Fit {
    const WHOLE_CELL: Self =
        Self { drop: 0.0, spread: Point::new(1.0, 1.0), digit: 1.0, mark: 1.0 };
    /// Clear of dots and signs on the sides of the cell.
    const INSIDE_MARKS: Self =
        Self { drop: 0.0, spread: Point::new(0.85, 0.85), digit: 0.94, mark: 0.86 };
    /// Inside the outline of a cage, and under its sum.
    const UNDER_LABEL: Self =
        Self { drop: 0.06, spread: Point::new(0.89, 0.78), digit: 0.9, mark: 0.81 };
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Geometry {
    /// The side of a cell: a whole number of pixels.
    pub cell: f32,
    /// The room above and to the left of the grid, for coordinates and any outside clues.
    pub margin: f32,
    /// The part of that which is for coordinates.
    pub(super) rim: f32,
    pixel: f32,
    /// The most that the grid may measure.
    room: f32,
    pub(super) size: Size,
    pub(super) fit: Fit,
}

impl Geometry {
    /// The largest classic board that fits a square of `side`, on a screen whose pixels measure `pixel`.
    pub fn fit(side: f32, pixel: f32) -> Self {
        let margin = ((side * 0.04).clamp(16.0, 34.0) / pixel).round() * pixel;
        let cell = ((side - margin - 3.0) / 9.0 / pixel).floor().max(1.0) * pixel;
        Self { margin, rim: margin, pixel, ..Self::bare(cell) }
    }

    /// The same room, taken by a board with these rules.
    pub fn suited_to(self, setup: &Setup) -> Self {
        let side = setup.size.side() as f32;
        let band = if has_outside_clues(setup) { BAND } else { 0.0 };
        let cell = ((self.room / self.pixel).round() / (side + 2.0 * band)).floor() * self.pixel;
        let fit = if has_corner_labels(setup) {
            Fit::UNDER_LABEL
        } else if has_edge_marks(setup) {
            Fit::INSIDE_MARKS
        } else {
            Fit::WHOLE_CELL
        };
        Self { cell, margin: self.rim + self.snap(band * cell), size: setup.size, fit, ..self }
    }

    pub(super) fn has_corner_labels(&self) -> bool {
        self.fit == Fit::UNDER_LABEL
    }

    /// The cells of the board.
    pub fn cells(&self) -> CellSet {
        self.size.cells()
    }

    /// With no room for coordinates, so that the first cell starts at the origin.
    pub(super) fn bare(cell: f32) -> Self {
        Self {
            cell,
            margin: 0.0,
            rim: 0.0,
            pixel: 1.0,
            room: 9.0 * cell,
            size: Size::Nine,
            fit: Fit::WHOLE_CELL,
        }
    }

    /// The side of the whole picture.
    pub fn side(&self) -> f32 {
        self.rim + self.room + 3.0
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

    /// The point that lies so many cells down and across from the corner of the grid.
    pub(super) fn at(&self, down: f32, across: f32) -> Point {
        Point::new(self.margin + across * self.cell, self.margin + down * self.cell)
    }

    /// Where a small digit stands that a plain cell would have `offset` cells from its middle.
    pub(super) fn pencilled_at(&self, cell: Cell, offset: Point) -> Point {
        let Fit { drop, spread, .. } = self.fit;
        self.centre(cell) + Point::new(offset.x * spread.x, offset.y * spread.y + drop) * self.cell
    }

    /// A candidate's fixed place in its cell.
    pub fn slot(&self, candidate: Candidate) -> Point {
        let rows = self.size.side().isqrt();
        let columns = self.size.side() / rows;
        let along = |slot: usize, count: usize| {
            let pitch = if count == 2 { PAIR_PITCH } else { PITCH };
            (slot as f32 - (count - 1) as f32 / 2.0) * pitch
        };
        let index = candidate.digit.index();
        let offset = Point::new(along(index % columns, columns), along(index / columns, rows));
        self.pencilled_at(candidate.cell, offset)
    }

    /// The digit whose place in `cell` is nearest to the point.
    pub fn digit_near(&self, cell: Cell, point: Point) -> Digit {
        self.nearest(cell, self.size.digits(), point).unwrap_or(self.size.highest())
    }

    /// The same among some digits only.
    pub fn nearest(&self, cell: Cell, digits: DigitSet, point: Point) -> Option<Digit> {
        // Rounding lets the lowest of equally near digits win.
        let distance =
            |digit: &Digit| (16.0 * (self.slot(cell.with(*digit)) - point).length()).round() as u32;
        digits.iter().min_by_key(distance)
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
