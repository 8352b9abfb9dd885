//! Lines of sight: along a line, along a diagonal, or by the move of a king or a knight.

use super::{Canvas, Colour, Picture, Point, Shape, Stroke};
use crate::board::{Cell, CellSet, Sight};
use crate::explain::{LinkKind, Role};

/// The width of a beam, in cells.
const WIDTH: f32 = 0.2;

/// The cell at which a knight turns on its way, if the two are a knight's move apart.
pub(super) fn knights_turn(from: Cell, to: Cell) -> Option<Cell> {
    let down = from.row().slot().abs_diff(to.row().slot());
    let across = from.column().slot().abs_diff(to.column().slot());
    match (down, across) {
        (2, 1) => Some(Cell::at(to.row().slot(), from.column().slot())),
        (1, 2) => Some(Cell::at(from.row().slot(), to.column().slot())),
        _ => None,
    }
}

impl Picture<'_> {
    /// The scene's own beams, and the knight's moves that its weak links rest on.
    pub(super) fn beams(&self) -> Vec<(Cell, Cell)> {
        let rules = self.position.rules();
        let mut beams = self.scene.beams.clone();
        let weak = self.scene.links.iter().filter(|link| link.kind == LinkKind::Weak);
        for link in weak.filter(|link| link.from.digit == link.to.digit) {
            for from in link.from.cells {
                for to in link.to.cells & from.further_peers(rules) {
                    let is_new = !beams.contains(&(from, to)) && !beams.contains(&(to, from));
                    if is_new && rules.sight_between(from, to) == Some(Sight::Knight) {
                        beams.push((from, to));
                    }
                }
            }
        }
        beams
    }
}

impl Canvas<'_> {
    pub(super) fn beams(&mut self) {
        for (from, to) in self.picture.beams() {
            if from.row() == to.row() || from.column() == to.column() {
                self.beam(self.geometry.bounds(CellSet::of(from).with(to), self.units(0.4)));
            } else {
                let way = [Some(from), knights_turn(from, to), Some(to)].into_iter().flatten();
                self.beam_through(way.map(|cell| self.geometry.centre(cell)).collect());
            }
        }
    }

    fn beam_colour(&self) -> Colour {
        self.picture.palette.role(Role::Cause).faded(0.25)
    }

    pub(super) fn beam(&mut self, bounds: (Point, Point)) {
        self.fill(bounds, self.units(WIDTH / 2.0), self.beam_colour());
    }

    pub(super) fn beam_through(&mut self, points: Vec<Point>) {
        let stroke = Stroke { width: self.units(WIDTH), colour: self.beam_colour() };
        self.shapes.push(Shape::line(points, stroke));
    }
}
