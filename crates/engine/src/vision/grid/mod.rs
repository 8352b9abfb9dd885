//! Finds a grid in a picture: any patch that looks like a cell is grown for as long as lines go on.

mod border;
mod geometry;
mod lattice;
mod pyramid;
mod seeds;
mod square;
mod surface;

pub use geometry::{Mesh, Point, Quad};

use super::{PictureError, Pixels};
use crate::board::Size;
use geometry::{area, centre, contains};
use lattice::Lattice;
use pyramid::Pyramid;
use square::{Square, square};

/// The changes of grey that count as an edge: for a clear picture, a faint one, and a grainy one.
const CONTRASTS: [f32; 3] = [7.0, 3.0, 16.0];
/// Levels with more pixels are searched only if the others hold no grid.
const QUICK_AREA: usize = 800_000;
/// How many seeds are tried within what an earlier one grew into, if that was no whole grid.
const RETRIES: usize = 4;
/// The search ends once it has looked at about this many cells.
const MAX_WORK: usize = 30_000;

/// The grids of the picture: the largest first, and those of one size in reading order.
pub fn find(pixels: &Pixels) -> Result<Vec<Mesh>, PictureError> {
    let pyramid = Pyramid::of(pixels);
    let mut search = GridSearch::default();
    for level in pyramid.levels.iter().rev() {
        if level.grey.len() > QUICK_AREA && search.grids.iter().any(|it| it.mesh.size == Size::Nine)
        {
            break;
        }
        for seed in CONTRASTS.into_iter().flat_map(|contrast| seeds::seeds(level, contrast)) {
            if search.work < MAX_WORK && search.is_worth_trying(seed) {
                search.try_seed(&pyramid, seed);
            }
        }
    }
    search.result()
}

/// The grid that has about these corners, or else a flat one with exactly these.
pub fn near(pixels: &Pixels, corners: Quad) -> Mesh {
    let pyramid = Pyramid::of(pixels);
    let leeway = 1.2 * area(corners).abs().sqrt() / 9.0;
    let is_near =
        |mesh: &Mesh| (0..4).all(|at| (mesh.corners()[at] - corners[at]).length() < leeway);
    // Errors at the corners cancel out in some part of the grid, so cells all over it are tried.
    let seeds = Size::ALL.into_iter().flat_map(|size| {
        let flat = Mesh::flat(size, corners);
        let lines = [4, 2, 6, 0, 8].map(|ninth| ninth * size.side() / 9);
        lines.into_iter().flat_map(move |row| lines.map(|column| flat.square(row, column, 1)))
    });
    seeds
        .filter_map(|seed| Lattice::grow(&pyramid, seed, 1))
        .filter_map(|lattice| Some(square(&lattice)?.mesh))
        .find(is_near)
        .unwrap_or(Mesh::flat(Size::Nine, corners))
}

/// Puts runs of grids that are about as large in the order of rows and then columns.
fn in_reading_order(mut meshes: Vec<Mesh>) -> Vec<Mesh> {
    let side = |mesh: &Mesh| area(mesh.corners()).sqrt();
    let middle = |mesh: &Mesh| centre(mesh.corners());
    meshes.sort_by(|a, b| side(b).total_cmp(&side(a)));
    for alike in meshes.chunk_by_mut(|a, b| side(b) > 0.8 * side(a)) {
        alike.sort_by(|a, b| middle(a).y.total_cmp(&middle(b).y));
        for row in alike.chunk_by_mut(|a, b| middle(b).y - middle(a).y < side(a) / 2.0) {
            row.sort_by(|a, b| middle(a).x.total_cmp(&middle(b).x));
        }
    }
    meshes
}

/// What a seed grew into.
struct Grown {
    outline: Quad,
    cell_area: f32,
    /// Whether it holds a grid, of whatever size, that is not worth finding again.
    is_whole: bool,
    /// The side of a square grid of a size that we lack.
    other_size: Option<usize>,
}

#[derive(Default)]
struct GridSearch {
    grown: Vec<Grown>,
    grids: Vec<Square>,
    work: usize,
}

impl GridSearch {
    fn is_worth_trying(&self, seed: Quad) -> bool {
        let earlier = self.grown.iter().filter(|it| contains(it.outline, centre(seed)));
        let alike = |it: &&Grown| (0.5..2.0).contains(&(area(seed) / it.cell_area));
        !earlier.clone().any(|it| it.is_whole && area(seed) < 12.0 * it.cell_area)
            && earlier.filter(alike).count() < RETRIES
    }

    fn try_seed(&mut self, pyramid: &Pyramid, seed: Quad) {
        self.work += 4;
        let Some(lattice) = Lattice::grow(pyramid, seed, 1) else { return };
        self.record(&lattice);
        // Where the lines within boxes are faint or broken, or boxes stand apart, a seed is a box.
        if lattice.size().iter().all(|&cells| cells <= 4)
            && let Some(finer) = Lattice::grow(pyramid, seed, 3)
        {
            self.record(&finer);
        }
    }

    fn record(&mut self, lattice: &Lattice) {
        let [columns, rows] = lattice.size();
        let grid = square(lattice);
        self.work += 2 * columns * rows;
        let is_other = grid.is_none()
            && columns == rows
            && matches!(rows, 5 | 7 | 8 | 10..=25)
            && lattice.share_seen(&lattice.block) > 0.85;
        self.grown.push(Grown {
            outline: lattice.outline(),
            cell_area: lattice.cell_area(),
            is_whole: grid.as_ref().map_or(is_other && rows > 10, Square::is_whole),
            other_size: is_other.then_some(rows),
        });
        self.grids.extend(grid);
    }

    fn result(mut self) -> Result<Vec<Mesh>, PictureError> {
        let middle = |mesh: &Mesh| centre(mesh.corners());
        // Nine rows of a larger grid are no Sudoku.
        let larger = self.grown.iter().filter(|it| it.other_size > Some(10));
        self.grids
            .retain(|grid| !larger.clone().any(|it| contains(it.outline, middle(&grid.mesh))));
        // Neither are a few cells of one.
        let is_part = |mesh: &Mesh| {
            let own = area(mesh.corners());
            let cell = own / mesh.size.cells().len() as f32;
            let alike = self.grown.iter().filter(|it| (0.5..2.0).contains(&(it.cell_area / cell)));
            alike
                .filter(|it| contains(it.outline, middle(mesh)))
                .any(|it| area(it.outline) > 1.25 * own)
        };
        let large = self.grids.iter().filter(|grid| grid.mesh.size == Size::Nine);
        let large = Vec::from_iter(large.map(|grid| grid.mesh.corners()));
        let is_beside = |mesh: &Mesh| !large.iter().any(|&it| contains(it, middle(mesh)));
        self.grids.retain(|Square { mesh, .. }| {
            mesh.size == Size::Nine || is_beside(mesh) && !is_part(mesh)
        });
        let merit = |grid: &Square| area(grid.mesh.corners()) * grid.share_seen.powi(6);
        self.grids.sort_by(|a, b| merit(b).total_cmp(&merit(a)));
        let mut meshes: Vec<Mesh> = Vec::new();
        for Square { mesh, .. } in self.grids {
            if !meshes.iter().any(|better| contains(better.corners(), middle(&mesh))) {
                meshes.push(mesh);
            }
        }
        if !meshes.is_empty() {
            return Ok(in_reading_order(meshes));
        }
        // A part of a grid may be square by chance, so only the largest lattice is believed.
        let lattices = self.grown.iter().filter(|it| area(it.outline) > 15.0 * it.cell_area);
        let largest = lattices.clone().map(|it| area(it.outline)).fold(0.0, f32::max);
        let size = lattices
            .filter(|it| area(it.outline) > 0.9 * largest)
            .filter_map(|it| it.other_size)
            .max();
        Err(size.map_or(PictureError::NoGrid, PictureError::OtherSize))
    }
}
