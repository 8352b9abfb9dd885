//! The board as pixels, drawn from its SVG.

use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg;

use crate::caption::CAPTION_SIZE;
use crate::fonts::{Fonts, Run};
use crate::svg::{CaptionLine, geometry};
use crate::{Figure, escaped};

/// The width of a space, as a share of the font size. The renderer cannot measure one by itself.
const SPACE: f32 = 0.28;

/// `scale` is in pixels per unit of the SVG. The error is a phrase for the user.
pub fn rasterise(figure: &Figure, scale: f32) -> Result<Pixmap, String> {
    let mut fonts = Fonts::new();
    let svg = figure.svg_with("", |line| typeset(line, &mut fonts))?;
    render(&svg, &fonts, scale)
}

pub(super) fn render(svg: &str, fonts: &Fonts, scale: f32) -> Result<Pixmap, String> {
    let tree = parse(svg, fonts).map_err(|error| error.to_string())?;
    let size = tree.size().to_int_size().scale_by(scale);
    let mut pixels = size
        .and_then(|size| Pixmap::new(size.width(), size.height()))
        .ok_or("the picture has no size")?;
    resvg::render(&tree, Transform::from_scale(scale, scale), &mut pixels.as_mut());
    Ok(pixels)
}

impl Figure<'_> {
    pub fn png(&self, scale: f32) -> Result<Vec<u8>, String> {
        rasterise(self, scale)?.encode_png().map_err(|error| error.to_string())
    }
}

fn parse(svg: &str, fonts: &Fonts) -> Result<usvg::Tree, usvg::Error> {
    let options = usvg::Options { fontdb: fonts.database().into(), ..Default::default() };
    usvg::Tree::from_str(svg, &options)
}

/// A line at the size of a caption, with its baseline starting at the origin.
pub(super) struct SetLine {
    pub elements: String,
    pub width: f32,
}

/// Sets a line as one element for each font and direction, side by side. Left to itself, the
/// renderer takes every line to run left to right, and drops letters when it mixes fonts.
pub(super) fn set_runs(
    text: &str,
    weight: u16,
    is_right_to_left: bool,
    fonts: &mut Fonts,
) -> SetLine {
    let mut set = SetLine { elements: String::new(), width: 0.0 };
    for run in fonts.runs_from_the_left(text, weight, is_right_to_left) {
        set.elements += &element(&run, weight, set.width);
        set.width += width(&run, weight, fonts);
    }
    set
}

fn typeset(line: &CaptionLine, fonts: &mut Fonts) -> String {
    let SetLine { elements, width: end } =
        set_runs(&line.text, line.weight, line.is_right_to_left, fonts);
    // Lines were wrapped for the bundled font, and another may be wider.
    let left = geometry().margin;
    let right = geometry().side();
    let scale = ((right - left) / end).min(1.0);
    let x = if line.is_right_to_left { right - scale * end } else { left };
    format!("<g transform=\"translate({x} {}) scale({scale})\">{elements}</g>", line.y)
}

fn element(Run { text, family, is_right_to_left }: &Run, weight: u16, x: f32) -> String {
    // The marks keep spaces and punctuation at either end running the same way.
    let mark = if *is_right_to_left { "\u{200f}" } else { "" };
    format!(
        "<text x=\"{x}\" font-size=\"{CAPTION_SIZE}\" font-weight=\"{weight}\" \
         font-family=\"{family}\" text-anchor=\"start\" xml:space=\"preserve\">{mark}{}{mark}</text>",
        escaped(text)
    )
}

/// How far a run moves the pen.
fn width(run: &Run, weight: u16, fonts: &Fonts) -> f32 {
    let text = element(run, weight, 0.0);
    let svg = format!("<svg xmlns=\"http://www.w3.org/2000/svg\">{text}</svg>");
    let bounds = parse(&svg, fonts).ok().and_then(|tree| tree.root().bounding_box());
    let spaces = run.text.matches(' ').count() as f32;
    bounds.map_or(spaces * SPACE * CAPTION_SIZE, |bounds| bounds.width())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_right_to_left_line_begins_at_the_right() {
        let line = |text: &str, is_right_to_left| {
            let runs = Fonts::bundled_only().runs_from_the_left(text, 400, is_right_to_left);
            runs.iter().position(|run| run.text.contains("r4c4")).unwrap() + 1 == runs.len()
        };
        assert!(line("r4c4 שלום", true) && !line("r4c4 שלום", false));
    }

    #[test]
    fn a_space_takes_room_at_either_end_of_a_run_and_by_itself() {
        let fonts = Fonts::bundled_only();
        let width = |text: &str| width(&Run::new(text, "Inter"), 400, &fonts);
        for space in [width("a ") - width("a"), width(" a") - width("a"), width("\u{200f} ")] {
            assert!((4.0..4.5).contains(&space), "{space}");
        }
    }

    #[test]
    fn a_line_that_is_too_wide_is_shrunk_to_the_board() {
        let text = "W".repeat(70);
        let mut fonts = Fonts::bundled_only();
        let line = CaptionLine { text, weight: 600, is_right_to_left: false, y: 20.0 };
        let set = typeset(&line, &mut fonts);
        let svg = format!("<svg xmlns=\"http://www.w3.org/2000/svg\">{set}</svg>");
        let right = parse(&svg, &fonts).unwrap().root().bounding_box().unwrap().right();
        assert!((right - geometry().side()).abs() < 1.0, "{right}");
    }
}
