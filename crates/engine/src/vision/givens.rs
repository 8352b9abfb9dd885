//! Tells the givens from the player's digits by colour, shading or weight.
//!
//! Highlights and uneven light also set digits apart, so a group is believed to be the givens only
//! if it makes a puzzle by itself. Where none does, every digit is a given.

use std::array::from_fn;

use super::CellReading;
use super::pixels::{Rgb, luma};
use super::straighten::{SIDE, Tile};
use crate::board::{Cell, CellSet, DigitSet, Position};
use crate::search::{Solutions, count_solutions};

/// Cells are in one group if a chain of differences smaller than these joins them.
const SAME_INK: f32 = 30.0;
const SAME_HUE: f32 = 16.0;
const SAME_PAPER: f32 = 6.0;
const SAME_WEIGHT: f32 = 0.1;

/// How a digit is drawn.
struct Look {
    ink: Rgb,
    paper: Rgb,
    /// The logarithm of the width of its strokes.
    weight: f32,
}

impl Look {
    fn of(tile: &Tile) -> Self {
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
    fn has_ink_of(&self, other: &Self) -> bool {
        let tint: Rgb = from_fn(|channel| other.paper[channel] - self.paper[channel]);
        let tinted = from_fn(|channel| self.ink[channel] + tint[channel] - luma(tint));
        let apart = difference(self.ink, other.ink).min(difference(tinted, other.ink));
        apart < SAME_INK + 0.2 * difference(self.paper, other.paper)
    }

    /// Givens are usually in the plainest and strongest ink.
    fn plainness(&self) -> f32 {
        (luma(self.ink) - luma(self.paper)).abs() - 2.0 * difference(self.ink, [luma(self.ink); 3])
    }
}

fn hue_difference(a: Rgb, b: Rgb) -> f32 {
    let change: Rgb = from_fn(|channel| a[channel] - b[channel]);
    change.iter().map(|it| (it - luma(change)).abs()).fold(0.0, f32::max)
}

/// Hue counts for more than lightness, which varies with how thin a stroke is.
fn difference(a: Rgb, b: Rgb) -> f32 {
    hue_difference(a, b).max(0.7 * (luma(a) - luma(b)).abs())
}

fn groups(mut cells: CellSet, alike: impl Fn(Cell, Cell) -> bool) -> Vec<CellSet> {
    let mut groups = Vec::new();
    while let Some(first) = cells.first() {
        let mut group = CellSet::EMPTY;
        let mut joined = CellSet::of(first);
        while !joined.is_empty() {
            group |= joined;
            cells -= joined;
            joined = cells.filter(|cell| joined.iter().any(|member| alike(cell, member)));
        }
        groups.push(group);
    }
    groups
}

pub fn tell_apart(tiles: &[Tile; 81], cells: &mut [CellReading; 81]) {
    let filled: CellSet = Cell::all().filter(|cell| cells[cell.index()].digit.is_some()).collect();
    let looks = tiles.each_ref().map(Look::of);
    let look = |cell: Cell| &looks[cell.index()];
    let is_puzzle = |group: &CellSet| {
        let mut values = [None; 81];
        for cell in group.iter() {
            values[cell.index()] = cells[cell.index()].digit;
        }
        group.len() >= 17 && count_solutions(&Position::from_givens(values)) == Solutions::One
    };
    let sorted = |mut groups: Vec<CellSet>, merit: fn(&Look) -> f32| {
        let mean = |group: &CellSet| {
            group.iter().map(|it| merit(look(it))).sum::<f32>() / group.len() as f32
        };
        groups.sort_by(|a, b| mean(b).total_cmp(&mean(a)));
        groups
    };

    let by_ink = groups(filled, |a, b| look(a).has_ink_of(look(b)));
    let by_ink = sorted(by_ink, Look::plainness);
    // The chosen digit may be lit up in another colour wherever it stands, given or not.
    let is_one_digit = |group: &&CellSet| {
        group.iter().filter_map(|cell| cells[cell.index()].digit).collect::<DigitSet>().len() == 1
    };
    let lit = by_ink.iter().filter(is_one_digit).fold(CellSet::EMPTY, |all, &group| all | group);
    let with_lit = by_ink.iter().map(|&group| group | lit);
    // A diagram may fade the digits that it is not about.
    let by_hue = groups(filled, |a, b| hue_difference(look(a).ink, look(b).ink) < SAME_HUE);
    let by_hue = sorted(by_hue, Look::plainness);
    let inked = by_ink
        .iter()
        .copied()
        .chain(with_lit)
        .filter(|&it| it != filled)
        .chain(by_hue)
        .find(is_puzzle)
        .unwrap_or(filled);

    // A shade that an empty cell shares is a highlight.
    let by_paper =
        groups(!CellSet::EMPTY, |a, b| difference(look(a).paper, look(b).paper) < SAME_PAPER);
    let shaded = by_paper.into_iter().filter(|group| group.is_subset(inked));
    let by_weight = groups(inked, |a, b| (look(a).weight - look(b).weight).abs() < SAME_WEIGHT);
    let boldest = sorted(by_weight, |look| look.weight).into_iter().take(1);
    let givens = if inked == filled {
        shaded.chain(boldest).find(is_puzzle).unwrap_or(filled)
    } else {
        inked
    };
    for cell in givens.iter() {
        cells[cell.index()].is_given = true;
    }
}
