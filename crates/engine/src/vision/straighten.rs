//! Lays a grid flat, and cuts it into cells.

use super::grid::Mesh;
use super::pixels::{Pixels, Rgb, luma};
use crate::board::Cell;

/// The side of a straightened cell in pixels, which the model was trained on.
pub const SIDE: usize = 48;
/// The rim of a cell, where its borders may show.
const RIM: usize = 4;

/// Each cell becomes a square of `side` pixels.
pub fn straighten(pixels: &Pixels, mesh: &Mesh, side: usize) -> Pixels {
    // A large picture is sampled several times to a pixel, so that no thin stroke is missed.
    let [a, b, c, _] = mesh.square(mesh.size.side() / 2, mesh.size.side() / 2, 1);
    let pitch = (b - a).length().max((c - b).length());
    let samples = ((pitch / side as f32 / 1.5 + 1.15) as usize).clamp(1, 5);
    let share = |pixel: usize, sample: usize| {
        ((pixel % side) as f32 + (sample as f32 + 0.5) / samples as f32) / side as f32
    };
    let length = mesh.size.side() * side;
    Pixels::from_fn(length, length, |x, y| {
        let [a, b, c, d] = mesh.square(y / side, x / side, 1);
        let mut sum = [0.0; 3];
        for down in (0..samples).map(|sample| share(y, sample)) {
            let left = a.towards(d, down);
            let right = b.towards(c, down);
            for point in (0..samples).map(|sample| left.towards(right, share(x, sample))) {
                let colour = pixels.sample(point.x, point.y);
                for (sum, level) in sum.iter_mut().zip(colour) {
                    *sum += level;
                }
            }
        }
        sum.map(|sum| (sum / (samples * samples) as f32 + 0.5) as u8)
    })
}

/// One straightened cell.
pub struct Tile {
    /// Row by row.
    pub colours: Vec<Rgb>,
    /// The background.
    pub paper: Rgb,
    /// How much lighter than the paper the strongest ink is. Dark ink is negative.
    pub contrast: f32,
}

impl Tile {
    /// Stands for a cell that a small board lacks.
    pub fn blank() -> Self {
        Self { colours: vec![[0.0; 3]; SIDE * SIDE], paper: [0.0; 3], contrast: 0.0 }
    }

    /// From the top left corner of a cell that was straightened to `side` pixels. The paper and
    /// the contrast must match `normalised` in `training/network.py`.
    pub fn cut(straightened: &Pixels, cell: Cell, side: usize) -> Self {
        let left = cell.column().slot() * side;
        let top = cell.row().slot() * side;
        let pixel = |at: usize| straightened.at(left + at % SIDE, top + at / SIDE);
        let inside = Vec::from_iter(Self::within(RIM).map(pixel));
        let paper = [0, 1, 2].map(|channel| {
            let mut levels = Vec::from_iter(inside.iter().map(|pixel| pixel[channel]));
            f32::from(*levels.select_nth_unstable(inside.len() / 2).1)
        });
        let lights = inside.iter().map(|pixel| luma(pixel.map(f32::from)) - luma(paper));
        let is_light = lights.clone().map(|light| light.powi(3)).sum::<f32>() > 0.0;
        let strongest = lights.map(f32::abs).fold(0.0, f32::max);
        let colours = (0..SIDE * SIDE).map(|at| pixel(at).map(f32::from)).collect();
        Self { colours, paper, contrast: if is_light { strongest } else { -strongest } }
    }

    /// The indices of the pixels that are at least `rim` from the edge.
    pub fn within(rim: usize) -> impl Iterator<Item = usize> + Clone {
        (rim..SIDE - rim).flat_map(move |y| (rim..SIDE - rim).map(move |x| y * SIDE + x))
    }

    /// Its contrast, whatever the light.
    pub fn strength(&self) -> f32 {
        self.contrast.abs() / (luma(self.paper) + 64.0)
    }

    /// The left, top, right and bottom of its strong ink, in pixels.
    pub fn ink_bounds(&self) -> Option<[f32; 4]> {
        let is_ink =
            |&at: &usize| (luma(self.colours[at]) - luma(self.paper)) / self.contrast > 0.5;
        let ink = Self::within(RIM + 1).filter(is_ink);
        let columns = ink.clone().map(|at| at % SIDE);
        let rows = ink.map(|at| at / SIDE);
        let bounds =
            [columns.clone().min()?, rows.clone().min()?, columns.max()? + 1, rows.max()? + 1];
        Some(bounds.map(|it| it as f32))
    }

    /// The part around a pixel, so many times as large.
    pub fn enlarged(&self, [x, y]: [f32; 2], times: f32) -> Self {
        let whole =
            Pixels::from_fn(SIDE, SIDE, |x, y| self.colours[y * SIDE + x].map(|it| it as u8));
        let from_middle = |pixel: usize| (pixel as f32 + 0.5 - SIDE as f32 / 2.0) / times;
        let colour =
            |at: usize| whole.sample(x + from_middle(at % SIDE), y + from_middle(at / SIDE));
        Self { colours: (0..SIDE * SIDE).map(colour).collect(), ..*self }
    }

    /// Paper is 0 and ink is near 1, whatever the theme and the light. Faint noise stays faint.
    pub fn normalised(&self) -> Vec<f32> {
        let gain = (self.contrast.abs() + 16.0).recip().copysign(self.contrast);
        let level = |colour: &Rgb, channel: usize| (colour[channel] - self.paper[channel]) * gain;
        let levels = self.colours.iter().flat_map(|it| [0, 1, 2].map(|channel| level(it, channel)));
        levels.map(|level| level.clamp(-2.0, 2.0)).collect()
    }
}
