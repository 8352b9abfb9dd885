//! Lays a grid flat, and cuts it into cells.

use super::grid::Mesh;
use super::pixels::{Pixels, Rgb, luma};

/// The side of a straightened cell in pixels, which the model was trained on.
pub const SIDE: usize = 48;
/// The rim of a cell, where its borders may show.
const RIM: usize = 4;

/// Each cell becomes a square of `side` pixels.
pub fn straighten(pixels: &Pixels, mesh: &Mesh, side: usize) -> Pixels {
    // A large picture is sampled several times to a pixel, so that no thin stroke is missed.
    let [a, b, c, _] = mesh.square(4, 4, 1);
    let pitch = (b - a).length().max((c - b).length());
    let samples = ((pitch / side as f32 / 1.5 + 1.15) as usize).clamp(1, 5);
    let share = |pixel: usize, sample: usize| {
        ((pixel % side) as f32 + (sample as f32 + 0.5) / samples as f32) / side as f32
    };
    Pixels::from_fn(9 * side, 9 * side, |x, y| {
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
    /// This must match `normalised` in `training/network.py`.
    pub fn cut(straightened: &Pixels, cell: usize) -> Self {
        let left = cell % 9 * SIDE;
        let top = cell / 9 * SIDE;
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

    /// Paper is 0 and ink is near 1, whatever the theme and the light. Faint noise stays faint.
    pub fn normalised(&self) -> Vec<f32> {
        let gain = (self.contrast.abs() + 16.0).recip().copysign(self.contrast);
        let level = |colour: &Rgb, channel: usize| (colour[channel] - self.paper[channel]) * gain;
        let levels = self.colours.iter().flat_map(|it| [0, 1, 2].map(|channel| level(it, channel)));
        levels.map(|level| level.clamp(-2.0, 2.0)).collect()
    }
}
