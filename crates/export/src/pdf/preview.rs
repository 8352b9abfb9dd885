//! Draws a page as pixels, from the same layout that the PDF is written from.

use engine::explain::layout::{Point, Shape};
use resvg::tiny_skia::Pixmap;

use super::Paper;
use super::card::PrintedLine;
use super::pages::{Ink, PdfPage, UNIT, geometry};
use crate::caption::CAPTION_SIZE;
use crate::fonts::Fonts;
use crate::png::{SetLine, render, set_runs};
use crate::svg::{element, paint};

/// `height` is in pixels. The error is a phrase for the user.
pub fn draw(page: &PdfPage, paper: Paper, height: f32) -> Result<Pixmap, String> {
    let mut fonts = Fonts::new();
    let drawn = page.iter().map(|&(at, ref ink)| match ink {
        Ink::Text(line) => text(at, line, line.is_right_to_left, &mut fonts),
        Ink::Label(line) => text(at, line, true, &mut fonts),
        Ink::Board(board, side) => shapes(at, &board.picture().shapes(&geometry(*side))),
        Ink::Sample(sample) => shapes(at, sample),
    });
    let drawn: String = drawn.collect();
    let Point { x, y } = paper.size();
    let svg = format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{x}\" height=\"{y}\" \
         font-family=\"Inter\" text-anchor=\"middle\">\
         <rect width=\"{x}\" height=\"{y}\" fill=\"white\"/>{drawn}</svg>"
    );
    render(&svg, &fonts, height / y)
}

fn text(corner: Point, line: &PrintedLine, is_flush_right: bool, fonts: &mut Fonts) -> String {
    let PrintedLine { text, style, is_right_to_left, indent, room, .. } = line;
    let SetLine { elements, width } =
        set_runs(text, style.weight.number(), *is_right_to_left, fonts);
    let scale = (style.size / CAPTION_SIZE).min(room / width.max(f32::EPSILON));
    let x = indent + if is_flush_right { room - scale * width } else { 0.0 };
    let inked = format!("<g{}>{elements}</g>", paint("fill", style.ink));
    placed(corner + Point::new(x, style.size), scale, &inked)
}

fn shapes(corner: Point, shapes: &[Shape]) -> String {
    placed(corner, UNIT, &String::from_iter(shapes.iter().map(element)))
}

fn placed(Point { x, y }: Point, scale: f32, elements: &str) -> String {
    format!("<g transform=\"translate({x} {y}) scale({scale})\">{elements}</g>")
}
