//! Turns a position and a scene into plain shapes, which the window and the exporters both draw.

mod cells;
mod digits;
mod geometry;
mod legend;
mod marks;
mod palette;
mod pencil;
mod picture;
mod routing;
mod shape;
#[cfg(test)]
mod tests;

pub use geometry::Geometry;
pub use legend::LegendEntry;
pub use palette::{Colour, Palette};
pub use picture::{Extras, Picture};
pub use shape::{BOLD_FONT, Point, REGULAR_FONT, Shape, Stroke, Weight};

impl Picture<'_> {
    /// The shapes, from back to front.
    pub fn shapes(&self, geometry: &Geometry) -> Vec<Shape> {
        let mut canvas = Canvas::new(*self, *geometry);
        let spots = self.spots(geometry);
        canvas.coordinates();
        canvas.tints();
        canvas.grid_lines();
        canvas.borders();
        canvas.links(&spots);
        canvas.digits();
        canvas.small_digits(&spots);
        canvas.set_letters();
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

    fn fill(&mut self, (min, max): (Point, Point), radius: f32, fill: Colour) {
        self.shapes.push(Shape::Rect { min, max, radius, fill, stroke: Stroke::NONE });
    }
}
