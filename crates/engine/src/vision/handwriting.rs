//! Tells handwriting from print, with the whole page in view.

use std::array::from_fn;

use super::look::Look;
use super::model::{Guess, NO_DIGIT};
use super::pixels::luma;
use super::straighten::{SIDE, Tile};
use super::{CellReading, marks, median};
use crate::board::{Cell, CellSet};

/// In cells: the smallest digit, the largest note, and the height at which the model reads best.
const SMALLEST_DIGIT: f32 = 0.22;
const LARGEST_NOTE: f32 = 0.47;
const BEST_HEIGHT: f32 = 0.58;

/// Whether someone has written on this page.
pub fn is_present(guesses: &[Guess; 81]) -> bool {
    guesses.iter().any(Guess::is_surely_written)
}

/// The usual strength of the digits that are written, if there are any.
pub fn pen_strength(tiles: &[Tile; 81], guesses: &[Guess; 81]) -> Option<f32> {
    let written = tiles.iter().zip(guesses).filter(|(_, guess)| guess.is_surely_written());
    median(written.map(|(tile, _)| tile.strength()))
}

/// A second look at a digit that is written small or to one side, now in the middle and of a good size.
pub fn closer_look(tile: &Tile, first: &Guess) -> Option<Guess> {
    let is_clear = first.lone[1..].iter().any(|&chance| chance > 0.995);
    if is_clear && (first.height > LARGEST_NOTE || first.written < 0.01) {
        return None;
    }
    let [left, top, right, bottom] = tile.ink_bounds()?;
    let middle = [(left + right) / 2.0, (top + bottom) / 2.0];
    let height = (bottom - top) / SIDE as f32;
    let is_central = middle.iter().all(|it| (it / SIDE as f32 - 0.5).abs() < 0.2);
    let least = if is_central { SMALLEST_DIGIT } else { LARGEST_NOTE };
    if height < least || right - left > 1.3 * (bottom - top) {
        return None;
    }
    if right - left > 0.9 * (bottom - top) && marks::has_two(first) && !is_clear {
        return Some(Guess { lone: NO_DIGIT, ..first.clone() });
    }
    let second = Guess::of(&tile.enlarged(middle, (BEST_HEIGHT / height).max(1.0)));
    // The first look counts too, if it saw a digit.
    let share = if first.has_lone_digit() { 0.35 } else { 0.0 };
    let lone = from_fn(|digit| share * first.lone[digit] + (1.0 - share) * second.lone[digit]);
    let written = share * first.written + (1.0 - share) * second.written;
    let Guess { has_marking, cage_lines, .. } = *first;
    second.has_lone_digit().then_some(Guess {
        lone,
        written,
        height,
        has_marking,
        cage_lines,
        ..second
    })
}

/// The cells whose writing is far fainter than the rest, and so was rubbed out or shows through.
pub fn ghosts(tiles: &[Tile; 81], filled: CellSet, by_hand: CellSet) -> CellSet {
    let strength = |cell: Cell| tiles[cell.index()].strength();
    // Pencil is fainter than print, so it is the better measure where there is enough of it.
    let measure = if by_hand.len() >= 5 { by_hand } else { filled };
    let usual = median(measure.iter().map(strength)).unwrap_or_default();
    by_hand.filter(|cell| strength(cell) < 0.35 * usual)
}

/// The open cells that may hold a digit after all: one note alone, or strong ink read as nothing.
pub fn unexplained(
    tiles: &[Tile; 81],
    guesses: &[Guess; 81],
    cells: &[CellReading; 81],
) -> CellSet {
    let Some(pen) = pen_strength(tiles, guesses) else { return CellSet::EMPTY };
    let has_ink = |index: usize| {
        let is_caged = guesses[index].cage_lines.iter().any(|&odds| odds > 0.0);
        let least = SMALLEST_DIGIT * SIDE as f32;
        let is_large =
            |[left, top, right, bottom]: [f32; 4]| (right - left).min(bottom - top) > least / 2.0;
        !is_caged
            && tiles[index].strength() > 0.7 * pen
            && tiles[index].ink_bounds().is_some_and(is_large)
    };
    CellSet::ALL.filter(|cell| {
        let CellReading { digit, marks, .. } = cells[cell.index()];
        digit.is_none() && (marks.len() == 1 || marks.is_empty() && has_ink(cell.index()))
    })
}

/// How a digit looks: its height, its place across and down, its weight, the darkness of its ink and
/// two measures of its hue.
type Traits = [f32; 7];
/// The least by which each is taken to vary within one kind.
const LEAST_SPREAD: Traits = [0.015, 0.02, 0.02, 0.05, 0.04, 0.025, 0.025];
/// In log odds: the most that the model's word counts for, and the most that the page's does.
const MOST_OWN: f32 = 4.0;
const MOST_EVIDENCE: f32 = 9.0;

fn traits(tile: &Tile) -> Traits {
    let Look { ink, paper, weight } = Look::of(tile);
    let [left, top, right, bottom] =
        tile.ink_bounds().unwrap_or_default().map(|it| it / SIDE as f32);
    let [red, green, blue] = from_fn(|channel| (ink[channel] + 8.0) / (paper[channel] + 8.0));
    let place = [(left + right) / 2.0, (top + bottom) / 2.0];
    [bottom - top, place[0], place[1], weight, luma([red, green, blue]), red - green, blue - green]
}

/// The chance that each digit is handwritten. The print of one page is all alike, and so is one
/// pen, so the digits that the model is sure of teach what the two look like here.
pub fn chances(tiles: &[Tile; 81], guesses: &[Guess; 81], filled: CellSet) -> [f32; 81] {
    let traits: [Traits; 81] = tiles.each_ref().map(traits);
    let mut written = guesses.each_ref().map(|guess| guess.written);
    for _ in 0..5 {
        let kind = |share: fn(f32) -> f32| {
            Kind::of(filled, &traits, |cell| share(written[cell.index()]).powi(2))
        };
        let Some((hand, print)) = kind(|it| it).zip(kind(|it| 1.0 - it)) else { break };
        for index in filled.iter().map(Cell::index) {
            let evidence = hand.likelihood(&traits[index]) - print.likelihood(&traits[index]);
            let own = (guesses[index].written / (1.0 - guesses[index].written)).ln();
            let odds = (own.clamp(-MOST_OWN, MOST_OWN)
                + evidence.clamp(-MOST_EVIDENCE, MOST_EVIDENCE))
            .exp();
            written[index] = odds / (1.0 + odds);
        }
    }
    written
}

/// The usual traits of print or of a pen.
struct Kind {
    mean: Traits,
    spread: Traits,
}

impl Kind {
    /// `None` if too few cells count towards it.
    fn of(cells: CellSet, traits: &[Traits; 81], weight: impl Fn(Cell) -> f32) -> Option<Self> {
        let total: f32 = cells.iter().map(&weight).sum();
        let average = |value: &dyn Fn(&Traits) -> f32| {
            cells.iter().map(|cell| weight(cell) * value(&traits[cell.index()])).sum::<f32>()
                / total
        };
        let mean: Traits = from_fn(|at| average(&|it| it[at]));
        let spread =
            from_fn(|at| average(&|it| (it[at] - mean[at]).powi(2)).sqrt().max(LEAST_SPREAD[at]));
        (total >= 3.0).then_some(Self { mean, spread })
    }

    /// As a logarithm. The tails are heavy, so that one odd trait does not outweigh the rest.
    fn likelihood(&self, traits: &Traits) -> f32 {
        let of_trait = |at: usize| {
            let distance = (traits[at] - self.mean[at]) / self.spread[at];
            -2.5 * (distance * distance / 4.0).ln_1p() - self.spread[at].ln()
        };
        (0..traits.len()).map(of_trait).sum()
    }
}
