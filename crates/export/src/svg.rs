//! The board as SVG.

use data_encoding::BASE64;
use engine::explain::Role;
use engine::explain::layout::{
    BOLD_FONT, Colour, Geometry, Picture, Point, REGULAR_FONT, Shape, Stroke, Weight,
};
use engine::explain::words::joined;
use engine::solve::{NoSolution, require_solution};
use unicode_bidi::{Direction, get_base_direction};

use crate::caption::{CAPTION_SIZE, wrapped};
use crate::legend::SvgLegend;
use crate::{escaped, rules_in_words};

const CAPTION_LINE: f32 = 22.0;
/// A longer caption ends in an ellipsis.
const MAX_CAPTION_LINES: usize = 40;

pub(super) fn geometry() -> Geometry {
    Geometry::fit(605.0, 1.0)
}

/// A picture with its legend and words under it. With no words it has no legend either.
pub struct Figure<'a> {
    pub picture: Picture<'a>,
    pub title: &'a str,
    /// A paragraph each.
    pub caption: &'a [String],
}

/// One line of the title or the caption.
pub(super) struct CaptionLine {
    pub text: String,
    pub weight: u16,
    /// The direction of its paragraph.
    pub is_right_to_left: bool,
    /// Its baseline.
    pub y: f32,
}

impl CaptionLine {
    /// A right-to-left line is centred, because viewers disagree on which end is its start.
    fn element(&self) -> String {
        let Self { y, weight, .. } = self;
        let geometry = geometry();
        let (x, anchor, direction) = if self.is_right_to_left {
            ((geometry.margin + geometry.side()) / 2.0, "middle", "rtl")
        } else {
            (geometry.margin, "start", "ltr")
        };
        format!(
            "<text x=\"{x}\" y=\"{y}\" font-size=\"{CAPTION_SIZE}\" font-weight=\"{weight}\" \
             text-anchor=\"{anchor}\" direction=\"{direction}\">{}</text>",
            escaped(&self.text)
        )
    }
}

impl Figure<'_> {
    /// Any board can be drawn as it stands, but only one that has a solution with a deduction on it.
    pub fn check(&self) -> Result<(), NoSolution> {
        let Picture { position, scene, .. } = self.picture;
        let fills_a_cell = scene.cells.iter().any(|&(_, role)| role == Role::Placed);
        if scene.candidates.is_empty() && !fills_a_cell {
            return Ok(());
        }
        require_solution(position)
    }

    /// A file that stands alone, with its typeface inside. The error is a phrase for the user.
    pub fn svg(&self) -> Result<String, String> {
        self.svg_with(&format!("<style>{}</style>", font_faces()), CaptionLine::element)
    }

    fn caption_lines(&self, first_baseline: f32) -> Vec<CaptionLine> {
        let rules = rules_in_words(self.picture.position);
        let paragraphs =
            rules.iter().chain(self.caption).flat_map(|text| text.lines()).map(|text| (text, 400));
        let mut lines = Vec::new();
        let room = geometry().side() - geometry().margin;
        for (paragraph, weight) in std::iter::once((self.title, 600)).chain(paragraphs) {
            let is_right_to_left = get_base_direction(paragraph) == Direction::Rtl;
            for text in wrapped(paragraph, room) {
                let y = first_baseline + CAPTION_LINE * lines.len() as f32;
                let is_cut = lines.len() == MAX_CAPTION_LINES;
                let text = if is_cut { "…".into() } else { text };
                lines.push(CaptionLine { text, weight, is_right_to_left, y });
                if is_cut {
                    return lines;
                }
            }
        }
        lines
    }

    /// `typeset` gives the elements for a line of the caption.
    pub(super) fn svg_with(
        &self,
        style: &str,
        typeset: impl FnMut(&CaptionLine) -> String,
    ) -> Result<String, String> {
        self.check().map_err(|error| error.to_string())?;
        let geometry = geometry();
        let palette = self.picture.palette;
        let width = geometry.side() + geometry.margin / 2.0;
        let legend = if self.caption.is_empty() {
            SvgLegend::default()
        } else {
            SvgLegend::of(&self.picture, geometry.side() - geometry.margin)
        };
        let words_top = width + legend.height;
        let lines = self.caption_lines(words_top + 12.0);
        let foot = if lines.is_empty() { 0.0 } else { 8.0 };
        let height = words_top + CAPTION_LINE * lines.len() as f32 + foot;
        let words: String = lines.iter().map(typeset).collect();
        let caption = [format!(
            "<g{}><g transform=\"translate({} {width})\">{}</g>{words}</g>",
            paint("fill", palette.given),
            geometry.margin,
            legend.elements,
        )];
        Ok(format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}\" height=\"{height}\" viewBox=\"0 0 {width} {height}\" \
             font-family=\"Inter, sans-serif\" text-anchor=\"middle\">\n<title>{}</title>{style}\n\
             <rect width=\"{width}\" height=\"{height}\"{}/>\n{}\n</svg>\n",
            escaped(self.title),
            paint("fill", palette.paper),
            joined(self.picture.shapes(&geometry).iter().map(element).chain(caption), "\n"),
        ))
    }
}

pub(super) fn font_faces() -> String {
    let face = |(weight, font): (u16, &[u8])| {
        format!(
            "@font-face{{font-family:Inter;font-weight:{weight};src:url(data:font/otf;base64,{})}}",
            BASE64.encode(font)
        )
    };
    [(400, REGULAR_FONT), (600, BOLD_FONT)].map(face).concat()
}

fn number(value: f32) -> f32 {
    (value * 10.0).round() / 10.0
}

pub(super) fn paint(attribute: &str, Colour([red, green, blue, alpha]): Colour) -> String {
    let solid = format!(" {attribute}=\"#{red:02x}{green:02x}{blue:02x}\"");
    match alpha {
        0 => format!(" {attribute}=\"none\""),
        255 => solid,
        _ => format!("{solid} {attribute}-opacity=\"{:.2}\"", f32::from(alpha) / 255.0),
    }
}

fn style(fill: Colour, stroke: Stroke) -> String {
    if stroke == Stroke::NONE {
        paint("fill", fill)
    } else {
        format!(
            "{}{} stroke-width=\"{}\"",
            paint("fill", fill),
            paint("stroke", stroke.colour),
            number(stroke.width)
        )
    }
}

pub(super) fn element(shape: &Shape) -> String {
    let list = |points: &[Point]| {
        joined(points.iter().map(|point| format!("{},{}", number(point.x), number(point.y))), " ")
    };
    match *shape {
        Shape::Rect { min, max, radius, fill, stroke } => {
            let [x, y, width, height, radius] =
                [min.x, min.y, max.x - min.x, max.y - min.y, radius].map(number);
            format!(
                "<rect x=\"{x}\" y=\"{y}\" width=\"{width}\" height=\"{height}\" rx=\"{radius}\"{}/>",
                style(fill, stroke)
            )
        }
        Shape::Circle { centre, radius, fill, stroke } => {
            let [x, y, radius] = [centre.x, centre.y, radius].map(number);
            format!("<circle cx=\"{x}\" cy=\"{y}\" r=\"{radius}\"{}/>", style(fill, stroke))
        }
        Shape::Polygon { ref points, fill, stroke } => {
            format!("<polygon points=\"{}\"{}/>", list(points), style(fill, stroke))
        }
        Shape::Line { ref points, stroke, dash } => {
            // Links are sampled far more finely than the eye needs.
            let mut kept: Vec<_> = points.iter().copied().step_by(1 + points.len() / 25).collect();
            if kept.last() != points.last() {
                kept.extend(points.last());
            }
            let dashes = dash.map(|dash| {
                format!(" stroke-dasharray=\"{} {}\"", number(dash), number(dash * Shape::GAP))
            });
            format!(
                "<polyline points=\"{}\"{}{}/>",
                list(&kept),
                style(Colour::CLEAR, stroke),
                dashes.unwrap_or_default()
            )
        }
        Shape::Glyph { at, text, size, weight, colour } => {
            let [x, y, size] = [at.x, at.y + Shape::BASELINE * size, size].map(number);
            let text = escaped(&text.to_string());
            let bold = if weight == Weight::Bold { " font-weight=\"600\"" } else { "" };
            format!(
                "<text x=\"{x}\" y=\"{y}\" font-size=\"{size}\"{bold}{}>{text}</text>",
                paint("fill", colour)
            )
        }
    }
}
