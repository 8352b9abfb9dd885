//! Looks for the border between two cells close to where it is expected.

use std::array::from_fn;

use super::Point;
use super::pyramid::Pyramid;

/// Steps to a cell, across the border.
const STEPS_PER_CELL: f32 = 36.0;
/// How many steps either way the border may lie from where it was expected.
const REACH: usize = 8;
/// The two flanks of a line are summed over these steps, so that its middle stands out.
const WINDOW: [f32; 7] = [0.4, 0.8, 1.0, 1.0, 1.0, 0.8, 0.4];
const SLOPES: usize = 2 * REACH + WINDOW.len();
/// The border is crossed at this many places, of which `STRAY` may disagree with the rest.
const CROSSINGS: usize = 10;
const STRAY: usize = 2;

#[derive(Clone, Copy)]
pub struct Border {
    /// Its middle.
    pub point: Point,
    /// A step of length 1 that is square to it.
    pub normal: Point,
    /// How clear it is in levels of grey, summed over both flanks.
    pub strength: f32,
}

/// A line of either shade, a gap or a change of shade will do, if it holds along most of the way
/// from `start` to `end`. Digits and noise do not. `across` is a cell's step over the border.
pub fn look(pyramid: &Pyramid, start: Point, end: Point, across: Point) -> Option<Border> {
    let middle = start.towards(end, 0.5);
    let along = end - start;
    if !pyramid.contains(middle) || along.length() < 4.0 {
        return None;
    }
    let step = across * STEPS_PER_CELL.recip();
    let level = pyramid.level_for(step.length() * 1.3);
    let mut slopes = [[0.0; CROSSINGS]; SLOPES];
    for crossing in 0..CROSSINGS {
        let place = start + along * (0.14 + 0.72 * crossing as f32 / (CROSSINGS - 1) as f32);
        let first = (place - step * (SLOPES / 2 + 1) as f32) * level.scale.recip();
        let step = step * level.scale.recip();
        let greys: [f32; SLOPES + 2] = from_fn(|at| level.sample(first + step * at as f32));
        for (at, slopes) in slopes.iter_mut().enumerate() {
            slopes[crossing] = greys[at + 2] - greys[at];
        }
    }
    let steady = slopes.map(|mut slopes| {
        slopes.sort_unstable_by(f32::total_cmp);
        slopes[STRAY].max(0.0) - slopes[CROSSINGS - 1 - STRAY].min(0.0)
    });
    let around = |at: usize| steady[at..].iter().zip(WINDOW).map(|(slope, share)| slope * share);
    let offset = |at: usize| at as f32 - REACH as f32;
    // Of two lines, the nearer is the likelier.
    let appeal = |at| around(at).sum::<f32>() / (1.0 + (offset(at) / REACH as f32).powi(2));
    let (best, _) =
        (0..=2 * REACH).map(|at| (at, appeal(at))).max_by(|a, b| a.1.total_cmp(&b.1))?;
    let strength: f32 = around(best).sum();
    // The flanks of a bold line are wider apart than the window.
    let flanks = best.saturating_sub(1)..(best + WINDOW.len() + 1).min(SLOPES);
    let mut moment = 0.0;
    let mut mass = 0.0;
    for at in flanks {
        moment += steady[at] * (at as f32 - (SLOPES / 2) as f32);
        mass += steady[at];
    }
    (strength > 0.0).then(|| Border {
        point: middle + step * (moment / mass),
        normal: Point::new(along.y, -along.x) * along.length().recip(),
        strength,
    })
}
