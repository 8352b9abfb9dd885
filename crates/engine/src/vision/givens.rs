//! Tells the givens from the player's digits by colour, shading or weight.
//!
//! Highlights and uneven light also set digits apart, so a group is believed to be the givens only
//! if it makes a puzzle by itself. Where none does, every digit is a given.

use std::array::from_fn;

use super::judge::{Judge, Values};
use super::look::{Look, difference, hue_difference};
use super::straighten::Tile;
use crate::board::{Cell, CellSet, DigitSet};
use crate::search::Solutions;

/// Cells are in one group if a chain of differences smaller than these joins them.
const SAME_HUE: f32 = 16.0;
const SAME_PAPER: f32 = 6.0;
const SAME_WEIGHT: f32 = 0.1;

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

/// The givens among these digits.
pub fn among(values: &Values, tiles: &[Tile; 81], judge: &mut Judge) -> CellSet {
    let board = judge.board.rules().cells();
    let filled = board.filter(|cell| values[cell.index()].is_some());
    let looks = tiles.each_ref().map(Look::of);
    let look = |cell: Cell| &looks[cell.index()];
    let has_clues = judge.board.rules().has_clues();
    let mut is_puzzle = |group: &CellSet| {
        let is_kept = |index: usize| group.contains(Cell::from_index(index));
        let values = from_fn(|index| if is_kept(index) { values[index] } else { None });
        // Where clues do the work any digits make a puzzle, even one that is only highlighted.
        (group.is_empty() || 5 * group.len() >= filled.len())
            && judge.count(&values) == Solutions::One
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
        group.iter().filter_map(|cell| values[cell.index()]).collect::<DigitSet>().len() == 1
    };
    let lit = by_ink.iter().filter(is_one_digit).fold(CellSet::EMPTY, |all, &group| all | group);
    let with_lit = by_ink.iter().map(|&group| group | lit);
    // A diagram may fade the digits that it is not about.
    let by_hue = groups(filled, |a, b| hue_difference(look(a).ink, look(b).ink) < SAME_HUE);
    let by_hue = sorted(by_hue, Look::plainness);
    // Late in a game the player's digits make a puzzle too, but no setter gives so many.
    let (few, many): (Vec<_>, Vec<_>) = (by_ink.iter().copied().chain(with_lit))
        .filter(|&it| it != filled)
        .chain(by_hue)
        .partition(|group| 9 * group.len() <= 5 * board.len());
    // A killer needs no givens, so digits that are all in colour are all the player's.
    let is_coloured =
        |cell: Cell| hue_difference(look(cell).ink, look(cell).paper) > 3.0 * SAME_HUE;
    if has_clues && filled.iter().all(is_coloured) && is_puzzle(&CellSet::EMPTY) {
        return CellSet::EMPTY;
    }
    let inked = few.into_iter().chain(many).find(&mut is_puzzle).unwrap_or(filled);
    if inked != filled {
        return inked;
    }

    // A shade that an empty cell shares is a highlight.
    let by_paper = groups(board, |a, b| difference(look(a).paper, look(b).paper) < SAME_PAPER);
    let mut shaded = Vec::from_iter(by_paper.into_iter().filter(|group| group.is_subset(filled)));
    shaded.sort_by_key(|group| group.len());
    let by_weight = groups(filled, |a, b| (look(a).weight - look(b).weight).abs() < SAME_WEIGHT);
    let boldest = sorted(by_weight, |look| look.weight).into_iter().take(1);
    shaded.into_iter().chain(boldest).find(is_puzzle).unwrap_or(filled)
}
