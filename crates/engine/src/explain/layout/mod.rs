//! Turns a position and a scene into plain shapes, which the window and the exporters both draw.

mod beams;
mod cage;
mod card;
mod cells;
mod digits;
mod drawings;
mod geometry;
mod legend;
mod lines;
mod marks;
mod palette;
mod pencil;
mod picture;
mod routing;
mod rules;
mod shape;
mod signs;
#[cfg(test)]
mod tests;
#[cfg(test)]
mod variant_tests;

pub use geometry::Geometry;
pub use legend::LegendEntry;
pub use palette::{Colour, Palette};
pub use picture::{Extras, Picture};
pub use shape::{BOLD_FONT, Point, REGULAR_FONT, Shape, Stroke, Weight};

impl Picture<'_> {
    /// The shapes, from back to front.
    pub fn shapes(&self, geometry: &Geometry) -> Vec<Shape> {
        let geometry = &geometry.suited_to(self.setup());
        let mut canvas = Canvas::new(*self, *geometry);
        let spots = self.spots(geometry);
        canvas.coordinates();
        canvas.tints();
        canvas.rules_under_grid();
        canvas.grid_lines();
        canvas.borders();
        let labels = canvas.rules_over_grid();
        canvas.links(&spots, &labels);
        canvas.digits();
        canvas.small_digits(&spots);
        canvas.set_letters();
        canvas.card();
        canvas.shapes
    }
}

struct Canvas<'a> {
    picture: Picture<'a>,
    geometry: Geometry,
    shapes: Vec<Shape>,
}

impl<'a> Canvas<'a> {
    fn new(picture: Picture<'a>, geometry: Geometry) -> Self {
        Self { picture, geometry, shapes: Vec::new() }
    }

    /// A length given in cells.
    fn units(&self, cells: f32) -> f32 {
        cells * self.geometry.cell
    }

    fn text(&mut self, at: Point, text: char, size: f32, weight: Weight, colour: Colour) {
        self.shapes.push(Shape::Glyph { at, text, size, weight, colour });
    }

    /// Several characters, from `start` at the left of their middle line.
    fn phrase(&mut self, start: Point, text: &str, size: f32, weight: Weight, colour: Colour) {
        let mut left = start;
        for letter in text.chars() {
            let half = Point::new(advance(letter) * size / 2.0, 0.0);
            if letter != ' ' {
                self.text(left + half, letter, size, weight, colour);
            }
            left = left + half * 2.0;
        }
    }

    /// The same around its middle.
    fn centred(&mut self, middle: Point, text: &str, size: f32, weight: Weight, colour: Colour) {
        self.phrase(
            middle - Point::new(width_of(text) * size / 2.0, 0.0),
            text,
            size,
            weight,
            colour,
        );
    }

    fn disc(&mut self, centre: Point, radius: f32, fill: Colour, stroke: Stroke) {
        self.shapes.push(Shape::Circle { centre, radius, fill, stroke });
    }

    fn fill(&mut self, (min, max): (Point, Point), radius: f32, fill: Colour) {
        self.shapes.push(Shape::Rect { min, max, radius, fill, stroke: Stroke::NONE });
    }
}

/// About how wide a character is, as a share of its size.
fn advance(letter: char) -> f32 {
    match letter {
        ' ' | ',' | '.' | ':' | 'i' | 'l' | 'j' => 0.28,
        '(' | ')' | 'r' | 't' | 'f' => 0.38,
        '1' => 0.5,
        'm' | 'w' | '…' => 0.86,
        'a'..='z' => 0.58,
        _ => 0.64,
    }
}

/// The width of a phrase, as a share of its size.
fn width_of(text: &str) -> f32 {
    text.chars().map(advance).sum()
}
