//! Patches that might be a cell: flat, enclosed by edges, and about square.

use super::geometry::{Point, Quad, area, centre};
use super::pyramid::Level;

/// The sides of the patches that are looked for, in a level's pixels. Coarser levels have the rest.
const SIDES: std::ops::Range<f32> = 9.0..64.0;
/// How much the edges around a patch take from its side.
const WALL: f32 = 3.5;

/// Largest first, in the picture's pixels. An edge is a change of `contrast` over two pixels.
pub fn seeds(level: &Level, contrast: f32) -> Vec<Quad> {
    let Level { width, height, grey, .. } = level;
    let mut is_open = vec![false; grey.len()];
    for y in 1..height.saturating_sub(1) {
        for at in y * width + 1..(y + 1) * width - 1 {
            let (across, down) = (grey[at + 1] - grey[at - 1], grey[at + width] - grey[at - width]);
            is_open[at] = across.abs() + down.abs() < contrast;
        }
    }
    let (mut seeds, mut patch) = (Vec::new(), Vec::new());
    for start in 0..is_open.len() {
        if !is_open[start] {
            continue;
        }
        flood(&mut is_open, *width, start, &mut patch);
        if SIDES.contains(&(patch.len() as f32).sqrt()) {
            let point = |at| Point::new((at % width) as f32 + 0.5, (at / width) as f32 + 0.5);
            let points = Vec::from_iter(patch.iter().map(point));
            seeds.extend(square(&points).map(|quad| quad.map(|corner| corner * level.scale)));
        }
    }
    seeds.sort_by(|&a, &b| area(b).total_cmp(&area(a)));
    seeds
}

/// Closes the open pixels that are joined to `start`, and lists them. The rim is never open.
fn flood(is_open: &mut [bool], width: usize, start: usize, patch: &mut Vec<usize>) {
    patch.clear();
    patch.push(start);
    is_open[start] = false;
    let mut done = 0;
    while let Some(&at) = patch.get(done) {
        for next in [at - 1, at + 1, at - width, at + width] {
            if is_open[next] {
                is_open[next] = false;
                patch.push(next);
            }
        }
        done += 1;
    }
}

/// The cell that the patch would be the inside of.
fn square(patch: &[Point]) -> Option<Quad> {
    let most = |measure: &dyn Fn(Point) -> f32| {
        patch.iter().copied().max_by(|&a, &b| measure(a).total_cmp(&measure(b)))
    };
    let middle = patch.iter().fold(Point::default(), |sum, &it| sum + it);
    let middle = middle * (patch.len() as f32).recip();
    let a = most(&|point| (point - middle).length())?;
    let c = most(&|point| (point - a).length())?;
    let (b, d) = (most(&|point| point.cross(c - a))?, most(&|point| (c - a).cross(point))?);
    let mut quad = [a, b, c, d];
    let top = |corner: usize| quad[(corner + 1) % 4].x - quad[corner].x;
    let first = (0..4).max_by(|&i, &j| top(i).total_cmp(&top(j)))?;
    quad.rotate_left(first);

    let [a, b, c, d] = quad;
    let (across, down) = ((b - a + c - d) * 0.5, (d - a + c - b) * 0.5);
    let (wide, high) = (across.length(), down.length());
    let is_square = (a + c - b - d).length() < 0.3 * wide.min(high)
        && wide.max(high) < 1.6 * wide.min(high)
        && across.dot(down).abs() < 0.45 * wide * high
        && (0.45..1.6).contains(&(patch.len() as f32 / area(quad)));
    let (across, down) = (across * (0.5 + WALL / 2.0 / wide), down * (0.5 + WALL / 2.0 / high));
    let sides = [(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0)];
    is_square.then(|| sides.map(|(u, v)| centre(quad) + across * u + down * v))
}
