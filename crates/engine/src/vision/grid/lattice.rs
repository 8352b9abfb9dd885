//! Grows a block of cells from one, a row or a column at a time, for as long as its lines go on.

use std::collections::BTreeMap;
use std::ops::Range;

use super::border::{Border, look};
use super::geometry::{Quad, area};
use super::pyramid::Pyramid;
use super::surface::{Clue, GridPlace, Surface};
use crate::vision::quantile;

/// One more than the largest Sudoku that is played.
const MAX_CELLS: usize = 26;
/// A border is no weaker than this, nor than a share of the weak ones found so far.
const FAINTEST: f32 = 2.5;
const SHARE_OF_WEAK: f32 = 0.2;
/// The share of a strip's borders that must be there for it to join.
const ENOUGH: f32 = 0.6;

/// One side of a cell. It lies where the coordinate `axis` is `line`, beside the cell `along`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Side {
    pub axis: usize,
    pub line: i32,
    pub along: i32,
}

impl Side {
    fn place(self, across: f32, along: f32) -> GridPlace {
        place(self.axis, self.line as f32 + across, self.along as f32 + along)
    }

    pub fn clue(self, border: &Border) -> Clue {
        Clue { place: self.place(0.0, 0.5), point: border.point, normal: border.normal }
    }
}

fn place(axis: usize, on_axis: f32, other: f32) -> GridPlace {
    if axis == 0 { [on_axis, other] } else { [other, on_axis] }
}

/// Columns and rows of cells.
pub type Block = [Range<i32>; 2];

pub fn sides(block: &Block) -> impl Iterator<Item = Side> + '_ {
    (0..2).flat_map(move |axis| {
        (block[axis].start..=block[axis].end).flat_map(move |line| {
            block[1 - axis].clone().map(move |along| Side { axis, line, along })
        })
    })
}

#[derive(Clone)]
pub struct Lattice<'a> {
    pub pyramid: &'a Pyramid,
    pub surface: Surface,
    pub block: Block,
    pub borders: BTreeMap<Side, Border>,
    faintest: f32,
}

impl<'a> Lattice<'a> {
    /// `seed` is taken for a square of `cells` each way. It fails if its borders are not there.
    pub fn grow(pyramid: &'a Pyramid, seed: Quad, cells: i32) -> Option<Self> {
        let mut lattice = Self {
            pyramid,
            surface: Surface::through(seed, cells as f32),
            block: [0..cells, 0..cells],
            borders: BTreeMap::new(),
            faintest: FAINTEST,
        };
        for _ in 0..2 {
            lattice.survey(lattice.block.clone());
            if lattice.share_seen(&lattice.block) < 0.7 {
                return None;
            }
            lattice.fit();
        }
        // A side that fails is tried again once the others have grown, with more to go by.
        let mut has_grown = true;
        while has_grown {
            has_grown = false;
            for (axis, is_after) in [(0, true), (1, true), (0, false), (1, false)] {
                has_grown |= lattice.extend(axis, is_after);
            }
        }
        Some(lattice)
    }

    fn extend(&mut self, axis: usize, is_after: bool) -> bool {
        let old = self.block[axis].clone();
        let breadth = self.block[1 - axis].clone();
        if old.len() >= MAX_CELLS {
            return false;
        }
        let along = if is_after { old.end } else { old.start - 1 };
        let line = if is_after { old.end + 1 } else { old.start - 1 };
        // The lines that run on into the strip decide, since a grid may have no outer frame.
        let rails = (breadth.start..=breadth.end).map(|line| Side { axis: 1 - axis, line, along });
        let mut found = self.look_for(rails);
        if (found.len() as f32) < ENOUGH * (breadth.len() + 1) as f32 {
            return false;
        }
        found.extend(self.look_for(breadth.map(|along| Side { axis, line, along })));
        self.borders.extend(found);
        self.block[axis] = old.start.min(line)..old.end.max(line);
        self.fit();
        true
    }

    fn look_for(&self, sides: impl Iterator<Item = Side>) -> Vec<(Side, Border)> {
        let border = |side: Side| {
            let at = |across, along| self.surface.at(side.place(across, along));
            look(self.pyramid, at(0.0, 0.0), at(0.0, 1.0), at(0.5, 0.5) - at(-0.5, 0.5))
                .filter(|border| border.strength >= self.faintest)
        };
        sides.filter_map(|side| Some((side, border(side)?))).collect()
    }

    /// Becomes this block, and looks for all of its borders afresh.
    pub fn survey(&mut self, block: Block) {
        self.borders = self.look_for(sides(&block)).into_iter().collect();
        self.block = block;
    }

    pub fn fit(&mut self) {
        for _ in 0..2 {
            self.surface.fit(self.borders.iter().map(|(side, border)| side.clue(border)));
        }
        if self.borders.len() >= 24 {
            let weak = quantile(self.borders.values().map(|border| border.strength), 0.25);
            self.faintest = FAINTEST.max(SHARE_OF_WEAK * weak.unwrap_or(0.0));
        }
    }

    /// The share of the block's borders that were seen about where the surface has them.
    pub fn share_seen(&self, block: &Block) -> f32 {
        let tolerance = self.surface.pitch * if self.borders.len() > 24 { 0.12 } else { 0.25 };
        let is_seen = |side: &Side| {
            let miss = |border| self.surface.miss(&side.clue(border)).abs();
            self.borders.get(side).is_some_and(|border| miss(border) < tolerance)
        };
        sides(block).filter(is_seen).count() as f32 / sides(block).count() as f32
    }

    pub fn size(&self) -> [usize; 2] {
        [self.block[0].len(), self.block[1].len()]
    }

    pub fn outline(&self) -> Quad {
        let [u, v] = &self.block;
        [[u.start, v.start], [u.end, v.start], [u.end, v.end], [u.start, v.end]]
            .map(|corner| self.surface.at(corner.map(|it| it as f32)))
    }

    pub fn cell_area(&self) -> f32 {
        area(self.outline()) / self.size().iter().product::<usize>() as f32
    }
}
