//! Picks the 9x9 grid out of a lattice, which may have run on into a keypad or a neighbouring puzzle.

use std::array::from_fn;

use super::geometry::{Mesh, Point, centre};
use super::lattice::{Block, Lattice, Side};
use crate::vision::median;

/// The share of a grid's borders that must be seen.
const ENOUGH: f32 = 0.72;
/// Box lines that stand out by this much, as a logarithm, show a 9x9 grid on a larger ruled sheet.
const CLEARLY_BOLD: f32 = 0.15;

pub struct Nine {
    pub mesh: Mesh,
    /// The share of its borders that were seen.
    pub share_seen: f32,
}

pub fn nine(lattice: &Lattice) -> Option<Nine> {
    let [columns, rows] = lattice.size();
    // Glare or a shadow may have hidden a strip or two, but only one way.
    if columns.min(rows) < 7 || columns.max(rows) < 9 {
        return None;
    }
    let mut lattice = lattice.clone();
    let search = lattice.block.clone().map(|it| it.start.min(it.end - 9)..it.end.max(it.start + 9));
    lattice.survey(search.clone());
    let [us, vs] = search.map(|range| range.start..=range.end - 9);
    let blocks = us.flat_map(|u| vs.clone().map(move |v| [u..u + 9, v..v + 9]));
    let scored = blocks.map(|block| {
        let bold: f32 = (0..2).map(|axis| boldness(&lattice, &block, axis).clamp(-1.0, 1.0)).sum();
        (lattice.share_seen(&block) + 0.15 * bold, block)
    });
    let (_, block) = scored.max_by(|a, b| a.0.total_cmp(&b.0))?;
    let has_boxes = (0..2).all(|axis| boldness(&lattice, &block, axis) > CLEARLY_BOLD);
    if columns.min(rows) > 9 && !has_boxes {
        return None;
    }
    for _ in 0..2 {
        lattice.survey(block.clone());
        lattice.fit();
    }
    let mesh = mesh(&lattice);
    let share_seen = lattice.share_seen(&block);
    let is_in_view =
        (0..81).all(|at| lattice.pyramid.contains(centre(mesh.square(at / 9, at % 9, 1))));
    (share_seen >= ENOUGH && is_in_view).then_some(Nine { mesh, share_seen })
}

/// How far the weaker of the two box lines stands out from the lines within boxes, as a logarithm.
fn boldness(lattice: &Lattice, block: &Block, axis: usize) -> f32 {
    let strength = |offset: i32| {
        let line = block[axis].start + offset;
        let borders =
            block[1 - axis].clone().map(|along| lattice.borders.get(&Side { axis, line, along }));
        median(borders.map(|border| border.map_or(1.0, |it| it.strength))).unwrap_or(1.0).ln()
    };
    strength(3).min(strength(6)) - [1, 2, 4, 5, 7, 8].map(strength).iter().sum::<f32>() / 6.0
}

/// The surface is too smooth for wide box lines and for creases, so each crossing is moved onto
/// the borders around it.
fn mesh(lattice: &Lattice) -> Mesh {
    let crossing = |at: [i32; 2]| {
        let shift = |axis: usize| {
            let range = &lattice.block[1 - axis];
            let first = (at[1 - axis] - 2).clamp(range.start, range.end - 5);
            let clues = Vec::from_iter((first..first + 5).filter_map(|along| {
                let side = Side { axis, line: at[axis], along };
                lattice.borders.get(&side).map(|border| side.clue(border))
            }));
            match median(clues.iter().map(|clue| lattice.surface.miss(clue))) {
                Some(miss) if clues.len() >= 3 => clues[0].normal * miss,
                _ => Point::default(),
            }
        };
        lattice.surface.at(at.map(|it| it as f32)) + shift(0) + shift(1)
    };
    let [u, v] = &lattice.block;
    Mesh(from_fn(|row| from_fn(|column| crossing([u.start + column as i32, v.start + row as i32]))))
}
