//! Draws one page with the operators of PDF.

use std::collections::BTreeSet;

use engine::explain::layout::{Colour, Point, Shape, Stroke};
use pdf_writer::{Content, Name, Str, TextStr};

use super::card::PrintedLine;
use super::pages::{Ink, PdfPage, UNIT, geometry};
use super::typeset::{GlyphLine, Typesetter};

/// How far the control points of a quarter circle lie from its ends, as a share of the radius.
const ARC: f32 = 0.5523;

/// What the pages draw with, gathered as they are painted.
pub struct Resources {
    pub typesetter: Typesetter,
    /// Each pair of a fill's and a stroke's opacity.
    pub opacities: BTreeSet<[u8; 2]>,
}

pub fn font_name(index: usize) -> String {
    format!("F{index}")
}

pub fn opacity_name([fill, stroke]: [u8; 2]) -> String {
    format!("A{fill}-{stroke}")
}

struct Painter<'a> {
    content: Content,
    resources: &'a mut Resources,
}

/// The content stream of a page that is `height` points high.
pub fn paint(page: &PdfPage, height: f32, resources: &mut Resources) -> Vec<u8> {
    let mut painter = Painter { content: Content::new(), resources };
    // PDF measures from the bottom, and the layout from the top.
    painter.content.transform([1.0, 0.0, 0.0, -1.0, 0.0, height]);
    for &(at, ref ink) in page {
        match ink {
            Ink::Text(line) => painter.line(at, line, line.is_right_to_left),
            Ink::Label(line) => painter.line(at, line, true),
            Ink::Board(board, side) => {
                painter.shapes(at, &board.picture().shapes(&geometry(*side)));
            }
            Ink::Sample(shapes) => painter.shapes(at, shapes),
        }
    }
    painter.content.finish().into_vec()
}

/// Finer than any printer, and short to write.
fn rounded(value: f32) -> f32 {
    (value * 1000.0).round() / 1000.0
}

impl Painter<'_> {
    /// Runs `draw` with these inks, and then puts the earlier ones back.
    fn inked(&mut self, fill: Colour, stroke: Colour, draw: impl FnOnce(&mut Content)) {
        let rgb = |Colour([r, g, b, _])| [r, g, b].map(|it| rounded(f32::from(it) / 255.0));
        self.content.save_state();
        let [red, green, blue] = rgb(fill);
        self.content.set_fill_rgb(red, green, blue);
        if stroke.is_visible() {
            let [red, green, blue] = rgb(stroke);
            self.content.set_stroke_rgb(red, green, blue);
        }
        let opacity = [fill, stroke].map(|ink| if ink.is_visible() { ink.0[3] } else { u8::MAX });
        if opacity != [u8::MAX; 2] {
            self.resources.opacities.insert(opacity);
            self.content.set_parameters(Name(opacity_name(opacity).as_bytes()));
        }
        draw(&mut self.content);
        self.content.restore_state();
    }

    fn line(&mut self, corner: Point, line: &PrintedLine, is_flush_right: bool) {
        let PrintedLine { text, style, is_right_to_left, indent, room, .. } = line;
        let set = self.resources.typesetter.line(text, style.weight, *is_right_to_left);
        // Lines were wrapped for the bundled font, and another may be wider.
        let size = style.size.min(room / set.width.max(f32::EPSILON));
        let x = indent + if is_flush_right { room - size * set.width } else { 0.0 };
        self.glyphs(&set, corner + Point::new(x, style.size), size, style.ink);
    }

    fn glyphs(&mut self, set: &GlyphLine, start: Point, size: f32, ink: Colour) {
        self.inked(ink, Colour::CLEAR, |content| {
            content.begin_text();
            content.set_text_matrix([size, 0.0, 0.0, -size, start.x, start.y].map(rounded));
            let mut font = None;
            let mut pen = Point::default();
            for cluster in &set.clusters {
                if font != Some(cluster.font) {
                    font = Some(cluster.font);
                    content.set_font(Name(font_name(cluster.font).as_bytes()), 1.0);
                }
                if let Some(text) = &cluster.text {
                    let mut span = content.begin_marked_content_with_properties(Name(b"Span"));
                    span.properties().actual_text(TextStr(text));
                }
                for &(glyph, at) in &cluster.glyphs {
                    let step = Point::new(rounded(at.x - pen.x), rounded(at.y - pen.y));
                    content.next_line(step.x, step.y).show(Str(&glyph.to_be_bytes()));
                    pen = pen + step;
                }
                if cluster.text.is_some() {
                    content.end_marked_content();
                }
            }
            content.end_text();
        });
    }

    fn shapes(&mut self, corner: Point, shapes: &[Shape]) {
        self.content.save_state().transform([UNIT, 0.0, 0.0, UNIT, corner.x, corner.y]);
        for shape in shapes.iter() {
            self.shape(shape);
        }
        self.content.restore_state();
    }

    fn shape(&mut self, shape: &Shape) {
        match *shape {
            Shape::Rect { min, max, radius, fill, stroke } => {
                self.path(fill, stroke, |content| rounded_box(content, min, max, radius));
            }
            Shape::Circle { centre, radius, fill, stroke } => {
                let reach = Point::new(radius, radius);
                let min = centre - reach;
                let max = centre + reach;
                self.path(fill, stroke, |content| rounded_box(content, min, max, radius));
            }
            Shape::Polygon { ref points, fill, stroke } => self.path(fill, stroke, |content| {
                polyline(content, points);
                content.close_path();
            }),
            Shape::Line { ref points, stroke, dash } => {
                self.path(Colour::CLEAR, stroke, |content| {
                    if let Some(dash) = dash {
                        content.set_dash_pattern([dash, dash * Shape::GAP].map(rounded), 0.0);
                    }
                    polyline(content, points);
                });
            }
            Shape::Glyph { at, text, size, weight, colour } => {
                let set = self.resources.typesetter.character(text, weight);
                let start = at + Point::new(-set.width / 2.0, Shape::BASELINE) * size;
                self.glyphs(&set, start, size, colour);
            }
        }
    }

    fn path(&mut self, fill: Colour, stroke: Stroke, trace: impl FnOnce(&mut Content)) {
        self.inked(fill, stroke.colour, |content| {
            content.set_line_width(rounded(stroke.width));
            trace(content);
            match (fill.is_visible(), stroke.colour.is_visible()) {
                (true, true) => content.fill_nonzero_and_stroke(),
                (true, false) => content.fill_nonzero(),
                (false, true) => content.stroke(),
                (false, false) => content.end_path(),
            };
        });
    }
}

fn polyline(content: &mut Content, points: &[Point]) {
    for (index, point) in points.iter().enumerate() {
        let [x, y] = [point.x, point.y].map(rounded);
        if index == 0 {
            content.move_to(x, y);
        } else {
            content.line_to(x, y);
        }
    }
}

fn rounded_box(content: &mut Content, min: Point, max: Point, radius: f32) {
    let size = max - min;
    let radius = radius.min(size.x / 2.0).min(size.y / 2.0);
    if radius <= 0.0 {
        content.rect(rounded(min.x), rounded(min.y), rounded(size.x), rounded(size.y));
        return;
    }
    content.move_to(rounded(min.x + radius), rounded(min.y));
    let mut heading = Point::new(radius, 0.0);
    for corner in [Point::new(max.x, min.y), max, Point::new(min.x, max.y), min] {
        let from = corner - heading;
        let to = corner + heading.across();
        let points = [from, from + heading * ARC, to - heading.across() * ARC, to];
        let [from, a, b, to] = points.map(|it| Point::new(rounded(it.x), rounded(it.y)));
        content.line_to(from.x, from.y).cubic_to(a.x, a.y, b.x, b.y, to.x, to.y);
        heading = heading.across();
    }
    content.close_path();
}
