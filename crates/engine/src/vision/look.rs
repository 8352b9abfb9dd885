//! The ink, the paper and the weight of a cell's digit.

use std::array::from_fn;

use super::pixels::{Rgb, luma};
use super::straighten::{SIDE, Tile};

/// In levels, how far two samples of one ink may differ.
const SAME_INK: f32 = 30.0;

/// How a digit is drawn.
pub struct Look {
    pub ink: Rgb,
    pub paper: Rgb,
    /// The logarithm of the width of its strokes.
    pub weight: f32,
}

impl Look {
    pub fn of(tile: &Tile) -> Self {
        let middle = Tile::within(SIDE / 6);
        let depth =
            |at: usize| (luma(tile.colours[at]) - luma(tile.paper)) * tile.contrast.signum();
        let deepest = middle.clone().map(depth).fold(1.0, f32::max);
        let core = Vec::from_iter(middle.clone().filter(|&at| depth(at) > 0.8 * deepest));
        let sum = |channel: usize| core.iter().map(|&at| tile.colours[at][channel]).sum::<f32>();
        let cover = |at: usize| (depth(at) / deepest).max(0.0);
        let slope = |at: usize| (cover(at + 1) - cover(at)).hypot(cover(at + SIDE) - cover(at));
        let area: f32 = middle.clone().map(cover).sum();
        let outline: f32 = middle.map(slope).sum();
        Self {
            ink: from_fn(|channel| sum(channel) / core.len().max(1) as f32),
            paper: tile.paper,
            weight: ((area + 1.0) / (outline + 1.0)).ln(),
        }
    }

    /// A highlight that is laid over a cell tints its ink too.
    pub fn has_ink_of(&self, other: &Self) -> bool {
        let tint: Rgb = from_fn(|channel| other.paper[channel] - self.paper[channel]);
        let tinted = from_fn(|channel| self.ink[channel] + tint[channel] - luma(tint));
        let apart = difference(self.ink, other.ink).min(difference(tinted, other.ink));
        apart < SAME_INK + 0.2 * difference(self.paper, other.paper)
    }

    /// Givens are usually in the plainest and strongest ink.
    pub fn plainness(&self) -> f32 {
        (luma(self.ink) - luma(self.paper)).abs() - 2.0 * difference(self.ink, [luma(self.ink); 3])
    }
}

pub fn hue_difference(a: Rgb, b: Rgb) -> f32 {
    let change: Rgb = from_fn(|channel| a[channel] - b[channel]);
    change.iter().map(|it| (it - luma(change)).abs()).fold(0.0, f32::max)
}

/// Hue counts for more than lightness, which varies with how thin a stroke is.
pub fn difference(a: Rgb, b: Rgb) -> f32 {
    hue_difference(a, b).max(0.7 * (luma(a) - luma(b)).abs())
}
