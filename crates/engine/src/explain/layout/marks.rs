//! How a candidate is drawn in each role. Roles differ in shape as well as in colour.

use std::f32::consts::TAU;

use super::pencil::Spot;
use super::{Canvas, Colour, Palette, Point, Shape, Stroke, Weight};
use crate::explain::Role;

/// The radius of a mark, in cells.
pub const RADIUS: f32 = 0.148;

const TRAPEZIUM: [(f32, f32); 4] = [(-0.6, -0.92), (0.6, -0.92), (1.14, 0.92), (-1.14, 0.92)];
const PARALLELOGRAM: [(f32, f32); 4] = [(-0.6, -0.92), (1.14, -0.92), (0.6, 0.92), (-1.14, 0.92)];

impl Canvas<'_> {
    /// A length of a mark, given in cells. Marks are smaller inside cages.
    pub(super) fn mark_units(&self, cells: f32) -> f32 {
        self.units(cells * self.geometry.fit.mark)
    }

    fn mark_stroke(&self, colour: Colour) -> Stroke {
        Stroke { width: self.units(0.021).max(1.0), colour }
    }

    fn strike(&mut self, spot: Spot, colour: Colour) {
        let slash = Point::new(0.85, -0.85) * self.mark_units(RADIUS * spot.scale);
        let stroke = self.mark_stroke(colour);
        self.shapes.push(Shape::line(vec![spot.at - slash, spot.at + slash], stroke));
    }

    /// For a marked candidate that the position lacks.
    pub(super) fn struck_digit(&mut self, spot: Spot, colour: Colour) {
        self.small_digit(spot, Weight::Bold, colour);
        self.strike(spot, colour);
    }

    /// A ring around the mark with which a branch begins.
    pub(super) fn start_ring(&mut self, centre: Point, case: u8) {
        let colour = self.picture.palette.role(Role::Set(case));
        let stroke = Stroke { width: self.units(0.028).max(1.0), colour };
        let radius = self.mark_units(RADIUS + 0.05);
        let fill = Colour::CLEAR;
        self.shapes.push(Shape::Circle { centre, radius, fill, stroke });
    }

    pub(super) fn mark(&mut self, spot: Spot, role: Role, colour: Colour) {
        let palette = self.picture.palette;
        let centre = spot.at;
        let radius = self.mark_units(RADIUS * spot.scale);
        let stroke = self.mark_stroke(colour);
        let pale = colour.over(palette.paper, 0.2);
        let corners = |count: usize, reach: f32, turn: f32| -> Vec<Point> {
            let angle = |corner: usize| TAU * (corner as f32 + turn) / count as f32;
            (0..count)
                .map(|i| centre + Point::new(angle(i).sin(), -angle(i).cos()) * (radius * reach))
                .collect()
        };
        let placed = |(x, y)| centre + Point::new(x, y) * radius;
        let polygon = |points| Shape::Polygon { points, fill: pale, stroke };
        let disc = |fill, stroke| Shape::Circle { centre, radius, fill, stroke };
        let square = |fill, corner: f32| {
            let min = placed((-0.92, -0.92));
            let max = placed((0.92, 0.92));
            Shape::Rect { min, max, radius: radius * corner, fill, stroke }
        };
        self.shapes.push(match role {
            Role::Pattern | Role::Chosen => disc(pale, stroke),
            Role::OneIsTrue => {
                disc(colour.over(palette.paper, 0.35), Stroke { width: 2.0 * stroke.width, colour })
            }
            Role::Offered => square(palette.paper, 0.6),
            Role::Unreached => polygon(corners(8, 1.12, 0.5)),
            Role::Spare => disc(pale, Stroke::NONE),
            Role::Cause => square(pale, 0.25),
            Role::Exception | Role::Target | Role::Doubtful => polygon(corners(4, 1.25, 0.0)),
            Role::AssumedTrue | Role::InCase { is_true: true, .. } => disc(colour, stroke),
            Role::AssumedFalse | Role::InCase { is_true: false, .. } => {
                disc(palette.paper, Stroke::NONE)
            }
            Role::Placed => square(colour, 0.45),
            Role::Removed => disc(colour.over(palette.paper, 0.3), Stroke::NONE),
            Role::Set(number) | Role::RemovedFromSet(number) => match number % Palette::SETS {
                0 => polygon(corners(6, 1.08, 0.0)),
                1 => polygon(corners(5, 1.14, 0.0)),
                2 => polygon(corners(5, 1.14, 0.5)),
                3 => square(pale, 0.0),
                4 => polygon(TRAPEZIUM.map(placed).to_vec()),
                _ => polygon(PARALLELOGRAM.map(placed).to_vec()),
            },
        });
        let is_false = matches!(role, Role::AssumedFalse | Role::InCase { is_true: false, .. });
        let ink = match role {
            _ if is_false => colour,
            Role::AssumedTrue | Role::InCase { .. } | Role::Placed => palette.paper,
            _ => palette.given,
        };
        // Under the digit, which has to stay legible.
        match role {
            // With no red to catch the eye, a longer stroke has to.
            Role::Removed if palette.may_be_grey => {
                self.strike(Spot { scale: 1.45, ..spot }, colour)
            }
            Role::Removed => self.strike(spot, colour),
            Role::RemovedFromSet(_) => self.strike(Spot { scale: 1.3, ..spot }, palette.fault),
            _ => {}
        }
        self.small_digit(spot, Weight::Bold, ink);
        if is_false {
            let mut points = corners(24, 1.0, 0.0);
            points.push(points[0]);
            let dash = Some(radius * TAU / 8.0 / (1.0 + Shape::GAP));
            self.shapes.push(Shape::Line { points, stroke, dash });
        }
    }
}
