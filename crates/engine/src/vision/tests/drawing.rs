//! Draws boards as other programs might, in typefaces that the model was never trained on.

use std::fmt::Write;
use std::sync::Arc;

use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::{self, fontdb::Database};

use crate::board::{Cell, Digit, Position};
use crate::explain::layout::{BOLD_FONT, REGULAR_FONT};
use crate::vision::{CellReading, Photo};

pub const WIDTH: usize = 800;
pub const HEIGHT: usize = 760;
/// The top left corner of the grid.
pub const ORIGIN: [f32; 2] = [130.0, 90.0];

#[derive(Clone, Copy)]
pub enum Ruling {
    Lines,
    /// Lines between cells, and none around the grid.
    NoFrame,
    /// Box lines, and a short stroke between neighbours within a box.
    Strokes,
    /// Rounded tiles with gaps between them, and wider gaps between boxes.
    Tiles,
}

#[derive(Clone, Copy)]
pub enum Layout {
    Phone,
    /// With 789 on top.
    Keypad,
    Corner,
    Line,
}

#[derive(Clone)]
pub struct Style {
    /// One face, or a regular and a bold one.
    pub fonts: Vec<Vec<u8>>,
    pub cell: f32,
    pub ruling: Ruling,
    pub layout: Layout,
    pub page: &'static str,
    pub paper: &'static str,
    pub line: &'static str,
    /// Attributes of the text.
    pub given: &'static str,
    pub placed: &'static str,
    pub mark: &'static str,
    /// The paper behind givens.
    pub shade: Option<&'static str>,
    /// SVG that is drawn over the grid, in units of a cell.
    pub overlay: String,
}

impl Default for Style {
    fn default() -> Self {
        Self {
            fonts: vec![REGULAR_FONT.into(), BOLD_FONT.into()],
            cell: 54.0,
            ruling: Ruling::Lines,
            layout: Layout::Phone,
            page: "#eef",
            paper: "#fff",
            line: "#223",
            given: "fill='#111'",
            placed: "fill='#26c'",
            mark: "fill='#667'",
            shade: None,
            overlay: String::new(),
        }
    }
}

/// A game in progress: the givens, some of the player's digits, and marks in the other cells.
pub fn game(givens: &str, placed: &[(usize, u8)], most_marks: usize) -> [CellReading; 81] {
    let mut cells = [CellReading::default(); 81];
    for (cell, symbol) in cells.iter_mut().zip(givens.bytes()) {
        cell.digit = Digit::new(symbol.wrapping_sub(b'0'));
        cell.is_given = cell.digit.is_some();
    }
    for &(cell, value) in placed.iter() {
        cells[cell].digit = Digit::new(value);
    }
    let position = Position::from_givens(cells.map(|cell| cell.digit));
    for (cell, reading) in Cell::all().zip(&mut cells) {
        reading.marks = position.candidates().at(cell).iter().take(most_marks).collect();
    }
    cells
}

impl Style {
    /// A screen with a title and a keypad, around a square grid of cells in boxes of `side`.
    pub fn screen(&self, cells: &[CellReading], side: usize) -> Photo {
        let size = cells.len().isqrt();
        let mut svg = String::new();
        for (at, cell) in cells.iter().enumerate() {
            let [x, y] = [at % size, at / size].map(|index| match self.ruling {
                Ruling::Tiles => index as f32 + 0.1 * (index / side) as f32,
                _ => index as f32,
            });
            write!(svg, "<g transform='translate({x} {y})'>{}</g>", self.draw_cell(cell)).unwrap();
        }
        svg += &self.draw_lines(size, side);
        for key in 0..9 {
            let y = size as f32 + 0.55;
            write!(svg, "<rect x='{key}.05' y='{y}' width='.9' height='1' fill='{}'/>", self.paper)
                .unwrap();
            svg += &text(key + 1, [key as f32 + 0.5, y + 0.5], 0.6, self.placed);
        }
        svg += &text("Puzzle 148, 12:36", [4.5, -0.7], 0.5, self.given);
        self.render(&format!("{svg}{}", self.overlay))
    }

    fn draw_cell(&self, cell: &CellReading) -> String {
        let paper = if cell.is_given { self.shade.unwrap_or(self.paper) } else { self.paper };
        let shape = match self.ruling {
            Ruling::Tiles => "x='.04' y='.04' width='.92' height='.92' rx='.12'",
            _ => "width='1' height='1' shape-rendering='crispEdges'",
        };
        let mut svg = format!("<rect {shape} fill='{paper}'/>");
        if let Some(digit) = cell.digit {
            svg +=
                &text(digit, [0.5; 2], 0.66, if cell.is_given { self.given } else { self.placed });
        }
        for (index, digit) in cell.marks.iter().enumerate() {
            let slot = |slot: usize| [slot % 3, slot / 3].map(|it| 0.22 + 0.28 * it as f32);
            let [x, y] = slot(usize::from(digit.value()) - 1);
            let place = match self.layout {
                Layout::Phone => [x, y],
                Layout::Keypad => [x, 1.0 - y],
                Layout::Corner => slot(index),
                Layout::Line => [0.58 + 0.16 * (index as f32 - cell.marks.len() as f32 / 2.0), 0.5],
            };
            svg += &text(digit, place, 0.26, self.mark);
        }
        svg
    }

    fn draw_lines(&self, size: usize, side: usize) -> String {
        let line = |at: usize| {
            let look = match (self.ruling, at.is_multiple_of(side)) {
                (Ruling::Tiles, _) => return String::new(),
                (Ruling::NoFrame, _) if at.is_multiple_of(size) => return String::new(),
                (_, true) => "stroke-width='.05'",
                (Ruling::Strokes, _) => {
                    "stroke-width='.02' opacity='.4' stroke-dasharray='.6 .4' stroke-dashoffset='.8'"
                }
                _ => "stroke-width='.02' opacity='.4'",
            };
            format!("<path d='M{at} 0v{size}M0 {at}h{size}' stroke='{}' {look}/>", self.line)
        };
        (0..=size).map(line).collect()
    }

    pub fn render(&self, board: &str) -> Photo {
        let mut fonts = Database::new();
        for font in self.fonts.iter() {
            fonts.load_font_data(font.clone());
        }
        let family = fonts.faces().next().unwrap().families[0].0.clone();
        let [x, y] = ORIGIN;
        let Self { page, cell, .. } = self;
        let svg = format!(
            "<svg xmlns='http://www.w3.org/2000/svg' width='{WIDTH}' height='{HEIGHT}' \
             font-family='{family}' text-anchor='middle'><rect width='100%' height='100%' \
             fill='{page}'/><g transform='translate({x} {y}) scale({cell})'>{board}</g></svg>"
        );
        let options = usvg::Options { fontdb: Arc::new(fonts), ..Default::default() };
        let tree = usvg::Tree::from_str(&svg, &options).unwrap();
        let mut pixmap = Pixmap::new(WIDTH as u32, HEIGHT as u32).unwrap();
        resvg::render(&tree, Transform::identity(), &mut pixmap.as_mut());
        Photo::from_rgba(WIDTH, HEIGHT, pixmap.take()).unwrap()
    }
}

pub fn text(words: impl std::fmt::Display, [x, y]: [f32; 2], size: f32, look: &str) -> String {
    format!("<text x='{x}' y='{}' font-size='{size}' {look}>{words}</text>", y + 0.36 * size)
}
