//! A link's drawings, from which the items are taken one kind after another.

use super::{Item, lines, marks};
use crate::board::{Cell, CellSet, Drawing, Ink, Setup, Spot};
use crate::explain::words::counted;

/// A cell, in the units of a drawing.
pub const CELL: i16 = 100;
/// How far a drawing may be from where it is meant to be.
pub const SLACK: i16 = 12;
/// Nothing is drawn further than this from the corner of the grid, in cells.
const FURTHEST: f64 = 30.0;

/// From a row and a column that are counted in cells.
pub fn spot(down: f64, across: f64) -> Spot {
    [down, across].map(|cells| (cells.clamp(-FURTHEST, FURTHEST) * f64::from(CELL)).round() as i16)
}

/// From a colour as CSS writes it in hex, or as SudokuPad shortens that.
pub fn colour(text: &str) -> Option<Ink> {
    let hex = match text {
        "black" => "0",
        "white" => "f",
        _ => text.trim_start_matches('#'),
    };
    let digits: Vec<u8> =
        hex.chars().map(|c| Some(c.to_digit(16)? as u8)).collect::<Option<_>>()?;
    match digits[..] {
        [grey] => Some([17 * grey, 17 * grey, 17 * grey, 255]),
        [r, g, b] => Some([r, g, b, 15].map(|it| 17 * it)),
        [r, g, b, a] => Some([r, g, b, a].map(|it| 17 * it)),
        [_, _, _, _, _, _] | [_, _, _, _, _, _, _, _] => Some(std::array::from_fn(|at| {
            digits.get(2 * at..2 * at + 2).map_or(255, |it| 16 * it[0] + it[1])
        })),
        _ => None,
    }
}

/// How light it looks on white paper, from 0 to 255.
pub fn lightness([red, green, blue, alpha]: Ink) -> u32 {
    let own = (u32::from(red) + u32::from(green) + u32::from(blue)) / 3;
    255 - (255 - own) * u32::from(alpha) / 255
}

pub fn is_blank(ink: Ink) -> bool {
    lightness(ink) > 248
}

/// What a setter may call a colour. The first name is ours.
pub fn colour_names([red, green, blue, _]: Ink) -> &'static [&'static str] {
    let [red, green, blue] = [red, green, blue].map(i32::from);
    let most = red.max(green).max(blue);
    let spread = most - red.min(green).min(blue);
    if spread < 25 {
        return if most < 70 { &["black"] } else { &["grey", "gray"] };
    }
    let hue = match most {
        _ if most == red => 60 * (green - blue) / spread,
        _ if most == green => 120 + 60 * (blue - red) / spread,
        _ => 240 + 60 * (red - green) / spread,
    };
    match hue.rem_euclid(360) {
        15..45 => &["orange", "peach", "brown"],
        45..70 => &["yellow", "gold"],
        70..165 => &["green"],
        165..255 => &["blue", "teal", "cyan", "turquoise"],
        255..335 => &["purple", "pink", "violet", "magenta", "lavender"],
        _ => &["red", "pink"],
    }
}

pub fn distance(a: Spot, b: Spot) -> i16 {
    (a[0] - b[0]).abs().max((a[1] - b[1]).abs())
}

/// Whether a length is about a whole number of cells.
pub fn is_on_a_line(along: i16) -> bool {
    (along + SLACK).rem_euclid(CELL) <= 2 * SLACK
}

pub struct Sketch<'a> {
    /// It gives the size and the regions.
    pub board: &'a Setup,
    /// What no item has taken yet.
    pub left: Vec<Drawing>,
    /// The circles that arrows have taken. Each may end a between line too.
    pub circles: CellSet,
}

impl Sketch<'_> {
    /// The items of these drawings. Those that look like no rule come last, and have no meanings.
    pub fn items(board: &Setup, drawings: Vec<Drawing>) -> Vec<Item> {
        let mut sketch = Sketch { board, left: drawings, circles: CellSet::EMPTY };
        sketch.take(|sketch, drawing| sketch.is_unseen(drawing).then_some(()));
        let mut items = lines::diagonals(&mut sketch);
        items.extend(marks::outside(&mut sketch));
        items.extend(marks::on_edges(&mut sketch));
        items.extend(marks::on_corners(&mut sketch));
        items.extend(lines::arrows(&mut sketch));
        items.extend(lines::others(&mut sketch));
        items.extend(marks::in_cells(&mut sketch));
        items.push(Item::drawn(
            counted(sketch.left.len(), "other drawing"),
            sketch.left,
            Vec::new(),
        ));
        items.retain(Item::is_drawn);
        items
    }

    /// Takes out each drawing that `read` makes something of.
    pub fn take<T>(
        &mut self,
        read: impl Fn(&Self, &Drawing) -> Option<T>,
    ) -> (Vec<Drawing>, Vec<T>) {
        let results = Vec::from_iter(self.left.iter().map(|drawing| read(self, drawing)));
        let mut is_read = results.iter().map(Option::is_some);
        let taken = self.left.extract_if(.., |_| is_read.next() == Some(true)).collect();
        (taken, results.into_iter().flatten().collect())
    }

    pub fn side(&self) -> i16 {
        CELL * self.board.size.side() as i16
    }

    pub fn cell_at(&self, spot: Spot) -> Option<Cell> {
        let is_inside = spot.iter().all(|along| (0..self.side()).contains(along));
        is_inside.then(|| Cell::at((spot[0] / CELL) as usize, (spot[1] / CELL) as usize))
    }

    /// The cell that has this as its middle.
    pub fn cell_around(&self, spot: Spot) -> Option<Cell> {
        spot.iter().all(|along| is_on_a_line(along + CELL / 2)).then(|| self.cell_at(spot))?
    }

    /// The cells that meet at this point: two on an edge, and four at a corner.
    pub fn cells_meeting(&self, [down, across]: Spot) -> CellSet {
        let reach = 2 * SLACK;
        let near = [-reach, reach]
            .into_iter()
            .flat_map(|y| [-reach, reach].map(|x| [down + y, across + x]));
        near.filter_map(|spot| self.cell_at(spot)).collect()
    }

    /// Whether it adds nothing to the board: it is blank, or it only draws the grid again.
    fn is_unseen(&self, drawing: &Drawing) -> bool {
        match drawing {
            Drawing::Shape { edge, fill, width, .. } => {
                *width == 0 || is_blank(*edge) && is_blank(*fill)
            }
            Drawing::Text { text, .. } => text.trim().is_empty(),
            Drawing::Line { points, ink, has_head, .. } => {
                let is_border = |ends: &[Spot]| {
                    let steps = (distance(ends[0], ends[1]) + SLACK) / CELL;
                    let is_straight = (0..2).any(|axis| ends[0][axis] == ends[1][axis]);
                    let middle = |step: i16| {
                        [0, 1].map(|axis| {
                            ends[0][axis]
                                + (ends[1][axis] - ends[0][axis]).signum()
                                    * (step * CELL + CELL / 2)
                        })
                    };
                    let parts_boxes = |step| {
                        let sides = self.cells_meeting(middle(step)).pair();
                        sides.is_none_or(|[a, b]| {
                            self.board.regions[a.index()] != self.board.regions[b.index()]
                        })
                    };
                    is_straight
                        && ends.iter().flatten().all(|&it| is_on_a_line(it))
                        && (0..steps).all(parts_boxes)
                };
                is_blank(*ink) || points.len() < 2 || !has_head && points.windows(2).all(is_border)
            }
            Drawing::Like(_) => false,
        }
    }
}
