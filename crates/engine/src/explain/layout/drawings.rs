//! What a setter has drawn for a rule that we lack, made pale enough to write on.

use super::geometry::BAND;
use super::{Canvas, Colour, Point, Shape, Stroke, Weight};
use crate::board::{Drawing, Ink, Spot};

/// A shape that is no wider than this, in hundredths of a cell, lies over the lines of the grid.
const WIDEST_MARK: u16 = 65;

impl Canvas<'_> {
    /// It is kept within the picture.
    fn place_of(&self, spot: Spot) -> Point {
        let reach = BAND / 2.0;
        let [down, across] = spot.map(|it| {
            (f32::from(it) / 100.0).clamp(-reach, self.geometry.size.side() as f32 + reach)
        });
        self.geometry.at(down, across)
    }

    /// Setters draw for white paper, so their greys are turned round for a dark one.
    fn ink_of(&self, [red, green, blue, alpha]: Ink, share: f32) -> Colour {
        let palette = self.picture.palette;
        let darkest = red.min(green).min(blue);
        let opacity = f32::from(alpha) / 255.0;
        match red.max(green).max(blue) - darkest {
            _ if alpha == 0 => Colour::CLEAR,
            ..25 => palette
                .given
                .over(palette.paper, opacity * (1.0 - f32::from(darkest) / 255.0).min(share)),
            _ => Colour([red, green, blue, 255]).over(palette.paper, opacity * share),
        }
    }

    fn shape_of(&mut self, drawing: &Drawing, share: f32) {
        let &Drawing::Shape { centre, height, width, is_round, edge, fill } = drawing else {
            return;
        };
        let half = [height, width].map(|length| (length.min(2_000) / 2) as i16);
        let [min, max] = [-1_i16, 1].map(|sign| {
            self.place_of([0, 1].map(|axis| centre[axis].saturating_add(sign * half[axis])))
        });
        let radius = if is_round { (max.x - min.x).min(max.y - min.y) / 2.0 } else { 0.0 };
        let stroke = Stroke { width: self.units(0.025).max(1.0), colour: self.ink_of(edge, share) };
        // A large one lets the tints of the board show through.
        let fill = self.ink_of(fill, share).faded(if width > WIDEST_MARK { 0.7 } else { 1.0 });
        self.shapes.push(Shape::Rect { min, max, radius, fill, stroke });
    }

    pub(super) fn drawings_under_grid(&mut self) {
        for drawing in self.picture.setup().drawings() {
            match drawing {
                Drawing::Shape { width, .. } if *width > WIDEST_MARK => self.shape_of(drawing, 0.5),
                Drawing::Line { points, width, ink, has_head } => {
                    let points = Vec::from_iter(points.iter().map(|&spot| self.place_of(spot)));
                    let width = (f32::from(*width) / 100.0).min(0.3);
                    let colour = self.ink_of(*ink, if width > 0.08 { 0.45 } else { 0.8 });
                    self.thick_line(&points, width, colour);
                    if *has_head {
                        self.head(&points, 0.18, width, colour);
                    }
                }
                _ => {}
            }
        }
    }

    pub(super) fn drawings_over_grid(&mut self) {
        let palette = self.picture.palette;
        let drawings = || self.picture.setup().drawings();
        let marks = Vec::from_iter(
            drawings().filter(|it| matches!(it, Drawing::Shape { width: ..=WIDEST_MARK, .. })),
        );
        let texts = Vec::from_iter(drawings());
        for mark in marks {
            self.shape_of(mark, 1.0);
        }
        for drawing in texts {
            let Drawing::Text { centre, text, size } = drawing else { continue };
            let size = self.units((f32::from(*size) / 100.0).clamp(0.16, 0.45));
            let text = String::from_iter(text.chars().filter(|it| !it.is_control()).take(40));
            self.centred(self.place_of(*centre), &text, size, Weight::Bold, palette.given);
        }
    }
}
