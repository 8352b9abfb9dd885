//! Picks the board out of a lattice, which may have run on into a keypad or a neighbouring puzzle.

use super::geometry::{Mesh, Point, centre};
use super::lattice::{Block, Lattice, Side};
use crate::board::{Cell, Size};
use crate::vision::{median, quantile};

/// The share of a grid's borders that must be seen.
const ENOUGH: f32 = 0.72;
/// Box lines that stand out by this much, as a logarithm, show a 9x9 grid on a larger ruled sheet.
const CLEARLY_BOLD: f32 = 0.15;

/// A few cells of any table make a small square, so more of its borders must be seen.
const ENOUGH_IF_SMALL: f32 = 0.85;

pub struct Square {
    pub mesh: Mesh,
    /// The share of its borders that were seen.
    pub share_seen: f32,
}

impl Square {
    /// Whether another seed would find no better grid here. A small one may be a part of a larger.
    pub fn is_whole(&self) -> bool {
        self.mesh.size == Size::Nine && self.share_seen > 0.93
    }
}

fn size_of(lattice: &Lattice) -> Option<Size> {
    let [columns, rows] = lattice.size();
    match (columns.min(rows), columns.max(rows)) {
        // Glare or a shadow may have hidden a strip or two, but only one way.
        (7.., 9..) => Some(Size::Nine),
        (6, 6 | 7) => Some(Size::Six),
        (4, 4) => Some(Size::Four),
        _ => None,
    }
}

pub fn square(lattice: &Lattice) -> Option<Square> {
    let [columns, rows] = lattice.size();
    let size = size_of(lattice)?;
    let side = size.side() as i32;
    let mut lattice = lattice.clone();
    let search =
        lattice.block.clone().map(|it| it.start.min(it.end - side)..it.end.max(it.start + side));
    lattice.survey(search.clone());
    let [us, vs] = search.map(|range| range.start..=range.end - side);
    let blocks = us.flat_map(|u| vs.clone().map(move |v| [u..u + side, v..v + side]));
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
    let mesh = mesh(&lattice, size);
    let share_seen = lattice.share_seen(&block);
    let middle = |cell: Cell| centre(mesh.square(cell.row().slot(), cell.column().slot(), 1));
    let is_in_view = size.cells().iter().all(|cell| lattice.pyramid.contains(middle(cell)));
    let enough = if size == Size::Nine { ENOUGH } else { ENOUGH_IF_SMALL };
    (share_seen >= enough && is_in_view).then_some(Square { mesh, share_seen })
}

/// How far the weakest box line stands out from the lines within boxes, as a logarithm.
fn boldness(lattice: &Lattice, block: &Block, axis: usize) -> f32 {
    let strength = |offset: i32| {
        let line = block[axis].start + offset;
        let borders =
            block[1 - axis].clone().map(|along| lattice.borders.get(&Side { axis, line, along }));
        median(borders.map(|border| border.map_or(1.0, |it| it.strength))).unwrap_or(1.0).ln()
    };
    let side = block[axis].len() as i32;
    let box_side = if axis == 0 { side / side.isqrt() } else { side.isqrt() };
    let (bold, fine): (Vec<_>, Vec<_>) = (1..side).partition(|offset| offset % box_side == 0);
    let usual = fine.iter().copied().map(strength).sum::<f32>() / fine.len() as f32;
    bold.into_iter().map(strength).fold(f32::MAX, f32::min) - usual
}

/// Whether many borders fail to line up with the next one along.
fn is_ragged(lattice: &Lattice) -> bool {
    let miss = |side: Side| Some(lattice.surface.miss(&side.clue(lattice.borders.get(&side)?)));
    let jump =
        |&side: &Side| Some((miss(side)? - miss(Side { along: side.along + 1, ..side })?).abs());
    quantile(lattice.borders.keys().filter_map(jump), 0.8) > Some(0.03 * lattice.surface.pitch)
}

/// The surface is too smooth for wide box lines and for creases, so each crossing is moved onto
/// the borders around it.
fn mesh(lattice: &Lattice, size: Size) -> Mesh {
    // A cage's line is often taken for the border beside it, and only a whole line outvotes that.
    let span = if is_ragged(lattice) { size.side() } else { size.side().min(5) } as i32;
    let crossing = |at: [i32; 2]| {
        let shift = |axis: usize| {
            let range = &lattice.block[1 - axis];
            let first = (at[1 - axis] - 2).clamp(range.start, range.end - span);
            let clues = Vec::from_iter((first..first + span).filter_map(|along| {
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
    Mesh::new(size, |row, column| crossing([u.start + column as i32, v.start + row as i32]))
}
