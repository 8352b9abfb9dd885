//! The corners of a grid's cells, in pixels from the picture's top left corner.

use std::array::from_fn;

use crate::board::Size;
pub use crate::explain::layout::Point;

impl Point {
    /// The area that two steps span. It is positive if `other` lies clockwise of this.
    pub fn cross(self, other: Self) -> f32 {
        self.across().dot(other)
    }

    pub fn towards(self, other: Self, share: f32) -> Self {
        self + (other - self) * share
    }
}

/// Clockwise from the top left.
pub type Quad = [Point; 4];

pub fn area([a, b, c, d]: Quad) -> f32 {
    (c - a).cross(d - b) / 2.0
}

pub fn centre([a, b, c, d]: Quad) -> Point {
    (a + b + c + d) * 0.25
}

pub fn contains(quad: Quad, point: Point) -> bool {
    (0..4).all(|side| (quad[(side + 1) % 4] - quad[side]).cross(point - quad[side]) > 0.0)
}

#[derive(Clone, Copy)]
pub struct Mesh {
    pub size: Size,
    /// Where the lines cross, by row and then column. A small grid leaves the last ones unused.
    crossings: [[Point; 10]; 10],
}

impl Mesh {
    /// `crossing` takes a row and a column of lines.
    pub fn new(size: Size, crossing: impl Fn(usize, usize) -> Point) -> Self {
        let line = |at: usize| at.min(size.side());
        Self { size, crossings: from_fn(|row| from_fn(|column| crossing(line(row), line(column)))) }
    }

    /// A flat grid in perspective. Corners that no view could give are joined evenly instead.
    pub fn flat(size: Size, corners @ [a, b, c, d]: Quad) -> Self {
        // Each corner is weighted by its depth, which goes with the triangle of the other three.
        let mut weights: [f32; 4] = from_fn(|corner| {
            let [next, opposite, last] = from_fn(|step| corners[(corner + step + 1) % 4]);
            (opposite - next).cross(last - next)
        });
        if weights.iter().any(|&weight| weight < 1.0) {
            weights = [1.0; 4];
        }
        Self::new(size, |row, column| {
            let u = column as f32 / size.side() as f32;
            let v = row as f32 / size.side() as f32;
            let near = [(1.0 - u) * (1.0 - v), u * (1.0 - v), u * v, (1.0 - u) * v];
            let [p, q, r, s]: [f32; 4] = from_fn(|corner| near[corner] * weights[corner]);
            (a * p + b * q + c * r + d * s) * (p + q + r + s).recip()
        })
    }

    /// The corners of the square of `side` cells that starts at a cell.
    pub fn square(&self, row: usize, column: usize, side: usize) -> Quad {
        [(0, 0), (0, side), (side, side), (side, 0)]
            .map(|(down, across)| self.crossings[row + down][column + across])
    }

    pub fn corners(&self) -> Quad {
        self.square(0, 0, self.size.side())
    }

    /// The mesh whose first row runs up this one's left side.
    pub fn turned(&self) -> Self {
        Self::new(self.size, |row, column| self.crossings[self.size.side() - column][row])
    }
}
