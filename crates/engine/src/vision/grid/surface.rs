//! A smooth map from the grid to the picture, which takes in perspective and the curve of a page.

use std::array::from_fn;

use super::geometry::{Point, Quad, area};

/// The powers of column and row in the polynomial.
#[rustfmt::skip]
const POWERS: [(usize, usize); 15] = [
    (0, 0), (1, 0), (0, 1), (2, 0), (1, 1), (0, 2), (3, 0), (2, 1), (1, 2), (0, 3),
    (4, 0), (3, 1), (2, 2), (1, 3), (0, 4),
];
const TERMS: usize = POWERS.len();
const UNKNOWNS: usize = 2 * TERMS;
/// How far the terms of each degree are expected to stray from a flat grid's, in cells.
const LEEWAY: [f64; 5] = [0.3, 0.15, 0.01, 0.000_7, 0.000_05];
/// How far a border is expected to be seen from its true place, in cells.
const ERROR: f32 = 0.04;

/// A place on the grid: column and row, in cells.
pub type GridPlace = [f32; 2];

/// Says that `place` lies on the line through `point` that is square to `normal`.
pub struct Clue {
    pub place: GridPlace,
    pub point: Point,
    pub normal: Point,
}

#[derive(Clone)]
pub struct Surface {
    terms: [Point; TERMS],
    /// The terms of the first guess, which hold wherever no clue says otherwise.
    guess: [Point; TERMS],
    /// About the side of a cell, in pixels.
    pub pitch: f32,
}

fn basis(place: GridPlace) -> [f32; TERMS] {
    let [u, v] = place.map(|x| [1.0, x, x * x, x * x * x, x * x * x * x]);
    POWERS.map(|(i, j)| u[i] * v[j])
}

impl Surface {
    /// Flat, with a square of `cells` each way, starting at the origin, on `quad`.
    pub fn through(quad @ [a, b, c, d]: Quad, cells: f32) -> Self {
        let mut terms = [Point::default(); TERMS];
        terms[0] = a;
        terms[1] = (b - a + c - d) * (0.5 / cells);
        terms[2] = (d - a + c - b) * (0.5 / cells);
        Self { terms, guess: terms, pitch: area(quad).abs().sqrt().max(1.0) / cells }
    }

    pub fn at(&self, place: GridPlace) -> Point {
        self.terms.iter().zip(basis(place)).fold(Point::default(), |sum, (&it, x)| sum + it * x)
    }

    /// How far the clue is from agreeing, in pixels along its normal.
    pub fn miss(&self, clue: &Clue) -> f32 {
        (clue.point - self.at(clue.place)).dot(clue.normal)
    }

    /// One round of least squares, in which clues that are far from agreeing count for little.
    pub fn fit(&mut self, clues: impl Iterator<Item = Clue>) {
        let mut system = [[0.0; UNKNOWNS + 1]; UNKNOWNS];
        for (unknown, equation) in system.iter_mut().enumerate() {
            let (i, j) = POWERS[unknown / 2];
            let guess = self.guess[unknown / 2];
            equation[unknown] = (f64::from(ERROR) / LEEWAY[i + j]).powi(2);
            equation[UNKNOWNS] = equation[unknown] * f64::from([guess.x, guess.y][unknown % 2]);
        }
        for clue in clues {
            let miss = self.miss(&clue) / (2.0 * ERROR * self.pitch);
            let weight = f64::from(1.0 + miss * miss).recip();
            let basis = basis(clue.place);
            let normal = [clue.normal.x, clue.normal.y];
            let row: [f64; UNKNOWNS + 1] = from_fn(|at| match at {
                UNKNOWNS => clue.point.dot(clue.normal).into(),
                _ => f64::from(basis[at / 2]) * f64::from(normal[at % 2]),
            });
            for (at, equation) in system.iter_mut().enumerate() {
                add_multiple(&mut equation[at..], &row[at..], weight * row[at]);
            }
        }
        let solved = solve(system);
        self.terms =
            from_fn(|term| Point::new(solved[2 * term] as f32, solved[2 * term + 1] as f32));
    }
}

fn add_multiple(sum: &mut [f64], row: &[f64], factor: f64) {
    for (sum, value) in sum.iter_mut().zip(row) {
        *sum += factor * value;
    }
}

/// The system is symmetric and positive definite, so its upper half suffices and needs no pivoting.
fn solve(mut system: [[f64; UNKNOWNS + 1]; UNKNOWNS]) -> [f64; UNKNOWNS] {
    for pivot in 0..UNKNOWNS {
        let row = system[pivot];
        for below in pivot + 1..UNKNOWNS {
            add_multiple(&mut system[below][below..], &row[below..], -row[below] / row[pivot]);
        }
    }
    let mut solved = [0.0; UNKNOWNS];
    for (at, row) in system.iter().enumerate().rev() {
        let known: f64 = (at + 1..UNKNOWNS).map(|later| row[later] * solved[later]).sum();
        solved[at] = (row[UNKNOWNS] - known) / row[at];
    }
    solved
}
