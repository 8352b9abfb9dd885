//! Lays cards out on pages. Lengths are in points, from the top left corner of the paper.

use engine::explain::layout::{Geometry, Point, Shape};

use super::card::{Card, Paragraph, PrintedBoard, PrintedLine, TextStyle};
use super::{Paper, PerPage};
use crate::caption::{CAPTION_SIZE, ruler};

/// The margin is wider than what office printers cannot reach.
const MARGIN: f32 = 36.0;
const GAP: f32 = 12.0;
/// The room at the right of the title, for a label such as "Answers".
const LABEL_WIDTH: f32 = 130.0;
/// The title heads every page, so a longer one ends in an ellipsis.
const MAX_TITLE_LINES: usize = 4;
/// A card with more words than this height holds gets a row to itself in a grid.
const MAX_PROMPT: f32 = 50.0;
/// Words go under a board that leaves less than this beside it.
const MIN_COLUMN: f32 = 190.0;
/// The length of a unit of the board's layout. It keeps the thinnest lines printable.
pub const UNIT: f32 = 2.0 / 3.0;
/// The side of a sample in the legend.
const SAMPLE: f32 = 10.0;

pub enum Ink<'a> {
    Text(PrintedLine),
    /// Against the right edge of its column.
    Label(PrintedLine),
    Board(&'a PrintedBoard, f32),
    Sample(Vec<Shape>),
}

/// Each thing with its top left corner.
pub type PdfPage<'a> = Vec<(Point, Ink<'a>)>;

/// The layout of a board that is `side` points wide, in units.
pub fn geometry(side: f32) -> Geometry {
    Geometry::fit(side / UNIT, 0.25)
}

fn title_width(paper: Paper) -> f32 {
    paper.size().x - 2.0 * MARGIN - LABEL_WIDTH - GAP
}

pub struct Pages<'a> {
    pub title: &'a str,
    pub paper: Paper,
    head: Vec<PrintedLine>,
    label: &'a str,
    instruction: Vec<PrintedLine>,
    pages: Vec<PdfPage<'a>>,
    /// Where the next card can begin.
    y: f32,
}

/// One card's contents from the top down, before they are cut into pages.
#[derive(Default)]
struct Column<'a> {
    /// Each with its height.
    rows: Vec<(Point, f32, Ink<'a>)>,
    y: f32,
}

/// The part of the page's width that some words take.
#[derive(Clone, Copy)]
struct Strip {
    left: f32,
    width: f32,
}

impl Column<'_> {
    fn text(&mut self, paragraph: &Paragraph, Strip { left, width }: Strip) {
        for line in paragraph.lines(width) {
            let height = line.height;
            self.rows.push((Point::new(left, self.y), height, Ink::Text(line)));
            self.y += height;
        }
    }

    fn legend(&mut self, board: &PrintedBoard, Strip { left, width }: Strip) {
        let entries = board.picture().legend(SAMPLE / UNIT);
        let measure = ruler();
        let height = SAMPLE + 3.0;
        let mut x = left;
        for entry in entries {
            let room = measure(entry.label) * TextStyle::ASIDE.size / CAPTION_SIZE + 1.0;
            if x + height + room > left + width {
                x = left;
                self.y += height;
            }
            self.rows.push((Point::new(x, self.y), height, Ink::Sample(entry.shapes)));
            for line in Paragraph::new(entry.label, TextStyle::ASIDE).lines(room) {
                self.rows.push((Point::new(x + height, self.y), height, Ink::Text(line)));
            }
            x += height + room + GAP / 2.0;
        }
        if x > left {
            self.y += height + 3.0;
        }
    }
}

impl<'a> Pages<'a> {
    pub fn new(title: &'a str, paper: Paper) -> Self {
        let mut head = Paragraph::new(title, TextStyle::TITLE).lines(title_width(paper));
        if head.len() > MAX_TITLE_LINES {
            head.truncate(MAX_TITLE_LINES);
            head[MAX_TITLE_LINES - 1].text.push('…');
        }
        Self {
            title,
            paper,
            head,
            label: "",
            instruction: Vec::new(),
            pages: Vec::new(),
            y: f32::INFINITY,
        }
    }

    fn width(&self) -> f32 {
        self.paper.size().x - 2.0 * MARGIN
    }

    fn heading(&self) -> impl Iterator<Item = &PrintedLine> {
        self.head.iter().chain(&self.instruction)
    }

    /// Where the cards begin. That is clear of the label, even with no title.
    fn top(&self) -> f32 {
        let height: f32 = self.heading().map(|line| line.height).sum();
        MARGIN + height.max(TextStyle::TITLE.line_height()) + GAP / 3.0
    }

    fn bottom(&self) -> f32 {
        self.paper.size().y - MARGIN - GAP / 2.0
    }

    /// The height of each of so many rows of a page. It is rounded down, so that they do fit.
    fn row_height(&self, rows: usize) -> f32 {
        ((self.bottom() - self.top() + GAP) / rows as f32 - GAP - 0.5).floor()
    }

    /// What follows begins on a new page, and its pages bear this label and instruction.
    pub fn begin(&mut self, label: &'a str, instruction: &str) {
        self.instruction =
            Paragraph::new(instruction, TextStyle::BODY).lines(title_width(self.paper));
        self.label = label;
        self.y = f32::INFINITY;
    }

    fn put(&mut self, at: Point, ink: Ink<'a>) {
        if let Some(page) = self.pages.last_mut() {
            page.push((at + Point::new(MARGIN, 0.0), ink));
        }
    }

    fn new_page(&mut self) {
        self.pages.push(Vec::new());
        let mut y = MARGIN;
        for line in Vec::from_iter(self.heading().cloned()) {
            let at = Point::new(0.0, y);
            y += line.height;
            self.put(at, Ink::Text(line));
        }
        let corner = Point::new(self.width() - LABEL_WIDTH, MARGIN + 4.0);
        for line in Paragraph::new(self.label, TextStyle::BODY).lines(LABEL_WIDTH) {
            self.put(corner, Ink::Label(line));
        }
        self.y = self.top();
    }

    fn make_room(&mut self, height: f32) {
        if self.y + height > self.bottom() {
            self.new_page();
        }
    }

    /// Boards of one size in rows and columns, each under its few words.
    pub fn grid(&mut self, cards: &'a [Card], per_page: PerPage) {
        let columns = per_page.columns();
        let height = self.row_height(per_page.rows());
        let width = (self.width() + GAP) / columns as f32 - GAP;
        // The words line up with the grid, and not with its coordinates.
        let prompt = |card: &Card, side: f32| {
            let mut column = Column::default();
            let margin = geometry(side).margin * UNIT;
            let room = (width + side) / 2.0 - margin;
            for paragraph in [&card.heading].into_iter().chain(&card.paragraphs) {
                column.text(paragraph, Strip { left: margin, width: room });
            }
            column
        };
        let least = width.min(height - MAX_PROMPT);
        let needed = |card: &Card| prompt(card, least).y;
        let is_brief = |card: &Card| needed(card) <= MAX_PROMPT;
        let above = cards.iter().filter(|card| is_brief(card)).map(needed).fold(0.0, f32::max);
        let side = width.min(height - above);
        for run in cards.chunk_by(|a, b| is_brief(a) && is_brief(b)) {
            if !is_brief(&run[0]) {
                self.card(&run[0], least.max(self.row_height(3)));
                continue;
            }
            for row in run.chunks(columns) {
                self.make_room(above + side);
                for (index, card) in row.iter().enumerate() {
                    let x = index as f32 * (width + GAP) + (width - side) / 2.0;
                    let corner = Point::new(x, self.y);
                    for (at, _, ink) in prompt(card, side).rows {
                        self.put(corner + at, ink);
                    }
                    self.put(corner + Point::new(0.0, above), Ink::Board(&card.board, side));
                }
                self.y += height + GAP;
            }
        }
    }

    /// One card under another, with boards about as large as those of a grid.
    pub fn list(&mut self, cards: &'a [Card], per_page: PerPage) {
        let side = match per_page {
            PerPage::One => 0.85 * self.width(),
            PerPage::Two => self.row_height(2).min(self.width() - GAP - MIN_COLUMN - 20.0),
            PerPage::Four | PerPage::Six => self.row_height(3),
        };
        for card in cards.iter() {
            self.card(card, side);
        }
    }

    /// The words begin beside the board if there is room, go on under it, and then overleaf.
    fn card(&mut self, card: &'a Card, side: f32) {
        let whole = Strip { left: 0.0, width: self.width() };
        let beside = Strip { left: side + GAP, width: self.width() - side - GAP };
        let mut column = Column::default();
        let mut corner = Point::default();
        if beside.width < MIN_COLUMN {
            column.text(&card.heading, whole);
            corner = Point::new((self.width() - side) / 2.0, column.y);
            column.y += side + GAP;
        } else {
            column.y = geometry(side).margin * UNIT - 3.0;
            column.text(&card.heading, beside);
        }
        let board_end = corner.y + side;
        let span = |column: &Column| if column.y < board_end + 4.0 { beside } else { whole };
        column.legend(&card.board, span(&column));
        for paragraph in &card.paragraphs {
            column.text(paragraph, span(&column));
        }
        let height = column.y.max(board_end);
        self.make_room(if height > self.row_height(1) { board_end } else { height });
        let mut shift = self.y;
        self.put(corner + Point::new(0.0, shift), Ink::Board(&card.board, side));
        for (at, row_height, ink) in column.rows {
            if shift + at.y + row_height > self.bottom() {
                self.new_page();
                shift = self.y - at.y;
            }
            self.put(at + Point::new(0.0, shift), ink);
        }
        self.y = shift + height + GAP;
    }

    /// The pages, numbered.
    pub fn finish(mut self) -> Vec<PdfPage<'a>> {
        let count = self.pages.len();
        let width = self.width();
        let corner = Point::new(MARGIN, self.paper.size().y - MARGIN);
        for (number, page) in (1..).zip(&mut self.pages) {
            let footer = Paragraph::new(format!("Page {number} of {count}"), TextStyle::ASIDE);
            page.extend(footer.lines(width).into_iter().map(|line| (corner, Ink::Label(line))));
        }
        self.pages
    }
}
