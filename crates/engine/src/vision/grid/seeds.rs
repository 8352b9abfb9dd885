//! Patches that might be a cell: flat, enclosed by edges, and about square.

use std::ops::Range;

use super::geometry::{Point, Quad, area, centre};
use super::pyramid::PyramidLevel;

/// The sides of the patches that are looked for, in a level's pixels. Coarser levels have the rest.
const SIDES: Range<f32> = 9.0..64.0;
/// How much the edges around a patch take from its side.
const WALL: f32 = 3.5;

/// The seeds come largest first, in the picture's pixels. An edge is a change of `contrast` over
/// two pixels.
pub fn seeds(level: &PyramidLevel, contrast: f32) -> Vec<Quad> {
    let PyramidLevel { width, height, grey, .. } = level;
    let mut is_open = vec![false; grey.len()];
    for y in 1..height.saturating_sub(1) {
        let [above, row, below] = [y - 1, y, y + 1].map(|y| &grey[y * width..][..*width]);
        let is_open = &mut is_open[y * width..][..*width];
        for x in 1..width - 1 {
            is_open[x] = (row[x + 1] - row[x - 1]).abs() + (below[x] - above[x]).abs() < contrast;
        }
    }
    let mut seeds = Vec::new();
    let mut patch = Vec::new();
    for start in 0..is_open.len() {
        if !is_open[start] {
            continue;
        }
        flood(&mut is_open, *width, start, &mut patch);
        let pixels: usize = patch.iter().map(Range::len).sum();
        if SIDES.contains(&(pixels as f32).sqrt()) {
            let quad = square(&rim(&patch, *width), pixels);
            seeds.extend(quad.map(|quad| quad.map(|corner| corner * level.scale)));
        }
    }
    seeds.sort_by(|&a, &b| area(b).total_cmp(&area(a)));
    seeds
}

/// Closes the open pixels that are joined to `start`, and lists them as runs along rows.
/// The level's outermost pixels are never open.
fn flood(is_open: &mut [bool], width: usize, start: usize, runs: &mut Vec<Range<usize>>) {
    let mut take_run = |at: usize| {
        is_open[at].then(|| {
            let mut run = at..at + 1;
            while is_open[run.start - 1] {
                run.start -= 1;
            }
            while is_open[run.end] {
                run.end += 1;
            }
            is_open[run.clone()].fill(false);
            run
        })
    };
    runs.clear();
    runs.extend(take_run(start));
    let mut done = 0;
    while let Some(run) = runs.get(done).cloned() {
        for at in run {
            for next in [at - width, at + width] {
                if let Some(run) = take_run(next) {
                    runs.push(run);
                }
            }
        }
        done += 1;
    }
}

/// The two ends of each run. A patch's corners are among them.
fn rim(runs: &[Range<usize>], width: usize) -> Vec<Point> {
    let point = |at: usize| Point::new((at % width) as f32 + 0.5, (at / width) as f32 + 0.5);
    runs.iter().flat_map(|run| [point(run.start), point(run.end - 1)]).collect()
}

/// The cell that a patch of so many pixels would be the inside of.
fn square(rim: &[Point], pixels: usize) -> Option<Quad> {
    let most = |measure: &dyn Fn(Point) -> f32| {
        let measured = rim.iter().map(|&point| (measure(point), point));
        measured.max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, point)| point)
    };
    let middle = rim.iter().fold(Point::default(), |sum, &it| sum + it);
    let middle = middle * (rim.len() as f32).recip();
    let a = most(&|point| (point - middle).length())?;
    let c = most(&|point| (point - a).length())?;
    let b = most(&|point| point.cross(c - a))?;
    let d = most(&|point| (c - a).cross(point))?;
    let mut quad = [a, b, c, d];
    let top = |corner: usize| quad[(corner + 1) % 4].x - quad[corner].x;
    let first = (0..4).max_by(|&i, &j| top(i).total_cmp(&top(j)))?;
    quad.rotate_left(first);

    let [a, b, c, d] = quad;
    let across = (b - a + c - d) * 0.5;
    let down = (d - a + c - b) * 0.5;
    let wide = across.length();
    let high = down.length();
    let is_square = (a + c - b - d).length() < 0.3 * wide.min(high)
        && wide.max(high) < 1.6 * wide.min(high)
        && across.dot(down).abs() < 0.45 * wide * high
        && (0.45..1.6).contains(&(pixels as f32 / area(quad)));
    let across = across * (0.5 + WALL / 2.0 / wide);
    let down = down * (0.5 + WALL / 2.0 / high);
    let sides = [(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0)];
    is_square.then(|| sides.map(|(u, v)| centre(quad) + across * u + down * v))
}
