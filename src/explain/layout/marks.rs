//! How a candidate is drawn in each role. Roles differ in shape as well as in colour.

use std::f32::consts::TAU;

use super::{Canvas, Palette, Point, Shape, Stroke, Weight};
use crate::board::Candidate;
use crate::explain::Role;

/// The radius of a mark, in cells.
pub const RADIUS: f32 = 0.148;

impl Canvas<'_> {
    pub(super) fn mark(&mut self, candidate: Candidate, role: Role, present: bool) {
        let palette = self.picture.palette;
        let (centre, radius, colour) =
            (self.geometry.slot(candidate), self.units(RADIUS), palette.role(role));
        let stroke = Stroke { width: self.units(0.021).max(1.0), colour };
        let slash = Point::new(radius, -radius) * 0.85;
        let strike = Shape::line(vec![centre - slash, centre + slash], stroke);
        if !present {
            self.small_digit(candidate, Weight::Bold, colour);
            self.shapes.push(strike);
            return;
        }
        let pale = colour.over(palette.paper, 0.2);
        let corners = |count: usize, reach: f32, turn: f32| -> Vec<Point> {
            let angle = |corner: usize| TAU * (corner as f32 + turn) / count as f32;
            (0..count)
                .map(|i| centre + Point::new(angle(i).sin(), -angle(i).cos()) * (radius * reach))
                .collect()
        };
        let polygon = |points| Shape::Polygon { points, fill: pale, stroke };
        let disc = |fill, stroke| Shape::Circle { centre, radius, fill, stroke };
        let square = |fill, corner: f32| {
            let reach = Point::new(radius, radius) * 0.92;
            Shape::Rect {
                min: centre - reach,
                max: centre + reach,
                radius: radius * corner,
                fill,
                stroke,
            }
        };
        self.shapes.push(match role {
            Role::Pattern => disc(pale, stroke),
            Role::Cause => square(pale, 0.25),
            Role::Exception => polygon(corners(4, 1.25, 0.0)),
            Role::AssumedTrue => disc(colour, stroke),
            Role::AssumedFalse => disc(palette.paper, Stroke::NONE),
            Role::Placed => square(colour, 0.45),
            Role::Removed => disc(colour.over(palette.paper, 0.3), Stroke::NONE),
            Role::Set(number) => match number % Palette::SETS {
                0 => polygon(corners(6, 1.08, 0.0)),
                1 => polygon(corners(5, 1.14, 0.0)),
                2 => polygon(corners(5, 1.14, 0.5)),
                _ => square(pale, 0.0),
            },
        });
        let ink = match role {
            Role::AssumedTrue | Role::Placed => palette.paper,
            Role::AssumedFalse => colour,
            _ => palette.given,
        };
        // Under the digit, which has to stay legible.
        if role == Role::Removed {
            self.shapes.push(strike);
        }
        self.small_digit(candidate, Weight::Bold, ink);
        if role == Role::AssumedFalse {
            let mut points = corners(24, 1.0, 0.0);
            points.push(points[0]);
            self.shapes.push(Shape::Line {
                points,
                stroke,
                dash: Some(radius * TAU / 8.0 / (1.0 + Shape::GAP)),
            });
        }
    }
}
