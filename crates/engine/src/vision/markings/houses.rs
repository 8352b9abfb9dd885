//! The boxes of a jigsaw, and the diagonals and windows that are houses too.

use std::array::from_fn;

use super::borders::{Border, Borders};
use crate::board::{Cell, CellSet, Diagonal, Rule, Setup, Size};
use crate::vision::pixels::{Pixels, Rgb, luma};
use crate::vision::straighten::SIDE;
use crate::vision::{median, quantile};

/// The regions that bold lines or colours set apart. `None` if the picture shows none.
pub fn regions(borders: &Borders) -> Option<Setup> {
    let usual = Setup::plain(borders.size).region_cells();
    let by = |measure: fn(&Border) -> f32, least: f32| {
        // A diagram may frame a house or two, so the usual boxes need only stand out from most lines.
        let partitions = [(usual.clone(), 0.6), (grown(borders, measure), 0.93)];
        let is_drawn = |(regions, share): &(Vec<CellSet>, f32)| {
            let [inner, walls] = inner_and_walls(borders, regions, measure);
            let strong_inner = quantile(inner, *share).unwrap_or_default();
            let weak_wall = quantile(walls, 0.03).unwrap_or_default();
            regions.len() == borders.size.side() && weak_wall > 1.05 * strong_inner + least
        };
        partitions.into_iter().find(is_drawn).map(|(regions, _)| regions)
    };
    let regions = by(|border| border.weight, 0.0).or_else(|| by(Border::colour_change, 4.0))?;
    let label = |cell| regions.iter().position(|region| region.contains(cell));
    let labels = Vec::from_iter(borders.size.cells().iter().map(label));
    Some(Setup::plain(borders.size).with_regions(&labels))
}

/// Joins cells across the slightest borders first, as long as no region gets too large.
fn grown(borders: &Borders, measure: fn(&Border) -> f32) -> Vec<CellSet> {
    let mut order = Vec::from_iter(&borders.all);
    order.sort_by(|a, b| measure(a).total_cmp(&measure(b)));
    let mut regions = Vec::from_iter(borders.size.cells().iter().map(CellSet::of));
    for border in order {
        let is_beside = |region: &CellSet| region.intersects(CellSet::from_iter(border.cells));
        let both: CellSet = regions.iter().copied().filter(is_beside).collect();
        if both.len() <= borders.size.side() {
            regions.retain(|region| !is_beside(region));
            regions.push(both);
        }
    }
    regions
}

/// The measures of the borders within these regions, and of those between them.
fn inner_and_walls(
    borders: &Borders,
    regions: &[CellSet],
    measure: fn(&Border) -> f32,
) -> [Vec<f32>; 2] {
    let is_inner = |border: &&Border| {
        regions.iter().any(|&region| CellSet::from_iter(border.cells).is_subset(region))
    };
    let (inner, walls): (Vec<_>, Vec<_>) = borders.all.iter().partition(is_inner);
    [inner, walls].map(|borders| borders.into_iter().map(measure).collect())
}

/// The diagonals that are shaded or drawn as lines, and the windows if they are shaded.
pub fn extra_houses(straightened: &Pixels, borders: &Borders) -> Vec<Rule> {
    let size = borders.size;
    let cross: CellSet = Diagonal::BOTH.map(|it| it.cells(size)).into_iter().collect();
    let windows: CellSet =
        Setup::plain(size).with_rules(Rule::windows()).shaded_regions().into_iter().collect();
    let has_windows = size == Size::Nine && is_shaded(borders, windows, cross);
    let others = if has_windows { cross | windows } else { cross };
    let diagonals = Diagonal::BOTH.into_iter().filter(|&diagonal| {
        is_shaded(borders, diagonal.cells(size), others) || is_ruled(straightened, diagonal, size)
    });
    let mut rules = Vec::from_iter(diagonals.map(Rule::Diagonal));
    if has_windows {
        rules.extend(Rule::windows());
    }
    rules
}

/// Whether the paper changes in one way all round these cells. Light cannot do that, and neither
/// can a highlight. Their neighbours among `others` may be shaded too.
fn is_shaded(borders: &Borders, cells: CellSet, others: CellSet) -> bool {
    let inwards = |border: &Border| match border.cells.map(|cell| cells.contains(cell)) {
        [false, true] if !others.contains(border.cells[0]) => Some(border.step()),
        [true, false] if !others.contains(border.cells[1]) => Some(border.step().map(|it| -it)),
        _ => None,
    };
    let steps = Vec::from_iter(borders.all.iter().filter_map(inwards));
    let usual: Rgb = from_fn(|at| median(steps.iter().map(|step| step[at])).unwrap_or_default());
    let along = |step: &Rgb| step.iter().zip(usual).map(|(a, b)| a * b).sum::<f32>();
    let agreeing = steps.iter().filter(|step| along(step) > 0.35 * along(&usual)).count();
    usual.iter().any(|level| level.abs() >= 4.0) && 10 * agreeing >= 8 * steps.len()
}

/// Whether a line runs from corner to corner, as seen beside the digit of nearly every cell.
fn is_ruled(straightened: &Pixels, diagonal: Diagonal, size: Size) -> bool {
    let stands_out = |cell: Cell, share: f32| {
        let down = share * SIDE as f32;
        let across = if diagonal == Diagonal::Falling { down } else { SIDE as f32 - down };
        let x = (cell.column().slot() * SIDE) as f32 + across;
        let y = (cell.row().slot() * SIDE) as f32 + down;
        let lean = if diagonal == Diagonal::Falling { -1.0 } else { 1.0 };
        let grey = |aside: f32| luma(straightened.sample(x + aside, y + lean * aside));
        let [darker, lighter] = [f32::min, f32::max].map(|of| of(grey(-4.0), grey(4.0)));
        let is_ink = |level: f32| (level - level.clamp(darker, lighter)).abs() > 10.0;
        lighter - darker < 30.0 && [-1.0, 0.0, 1.0].map(grey).into_iter().any(is_ink)
    };
    let has_line = |cell: Cell| {
        let halves = [[0.17, 0.21, 0.25], [0.75, 0.79, 0.83]];
        halves.iter().all(|half| half.iter().any(|&share| stands_out(cell, share)))
    };
    let cells = diagonal.cells(size);
    // Pencil marks stand in the same places, but in the other cells too.
    let others = size.cells() - Diagonal::BOTH.map(|it| it.cells(size)).into_iter().collect();
    4 * cells.filter(has_line).len() >= 3 * cells.len()
        && 8 * others.filter(has_line).len() < others.len()
}
