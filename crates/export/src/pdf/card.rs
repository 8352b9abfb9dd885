//! A card is one board with the words that go with it.

use engine::board::{Notes, Position};
use engine::explain::layout::{Colour, Extras, Palette, Picture, Weight};
use engine::explain::{Beat, Naming, Scene, Wording};
use engine::session::{Move, clean_text};
use engine::techniques::in_notation;
use unicode_bidi::{Direction, get_base_direction};

use crate::caption::{CAPTION_SIZE, wrapped};
use crate::rules_in_words;

/// How far each level of an inner proof is set in, in points.
const INDENT: f32 = 9.0;
const PARAGRAPH_GAP: f32 = 3.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TextStyle {
    /// In points.
    pub size: f32,
    pub weight: Weight,
    pub ink: Colour,
}

impl TextStyle {
    pub const BODY: Self = Self { size: 9.5, weight: Weight::Regular, ink: Colour::hex(0) };
    pub const STRONG: Self = Self { weight: Weight::Bold, ..Self::BODY };
    pub const HEADING: Self = Self { size: 11.0, ..Self::STRONG };
    pub const TITLE: Self = Self { size: 14.0, ..Self::STRONG };
    pub const ASIDE: Self = Self { size: 8.0, ink: Colour::hex(0x444444), ..Self::BODY };

    pub fn line_height(self) -> f32 {
        1.35 * self.size
    }
}

/// How a card puts things.
#[derive(Clone, Copy)]
pub struct Voice {
    pub wording: Wording,
    /// Whether notation and bare ratings are printed.
    pub is_technical: bool,
}

pub struct Paragraph {
    pub text: String,
    pub style: TextStyle,
    pub depth: u8,
}

/// A line of a paragraph, in a column that is `room` wide after the indent.
#[derive(Clone, Debug)]
pub struct PrintedLine {
    pub text: String,
    pub style: TextStyle,
    pub is_right_to_left: bool,
    pub indent: f32,
    pub room: f32,
    /// This includes the gap that follows a paragraph's last line.
    pub height: f32,
}

impl Paragraph {
    pub fn new(text: impl Into<String>, style: TextStyle) -> Self {
        Self { text: text.into(), style, depth: 0 }
    }

    pub fn lines(&self, width: f32) -> Vec<PrintedLine> {
        let style = self.style;
        let indent = (INDENT * f32::from(self.depth)).min(width / 3.0);
        let room = width - indent;
        let height = style.line_height();
        let mut lines = Vec::new();
        for part in clean_text(&self.text).lines() {
            let is_right_to_left = get_base_direction(part) == Direction::Rtl;
            let line = |text| PrintedLine { text, style, is_right_to_left, indent, room, height };
            lines.extend(wrapped(part, room * CAPTION_SIZE / style.size).into_iter().map(line));
        }
        if let Some(last) = lines.last_mut() {
            last.height += PARAGRAPH_GAP;
        }
        lines
    }
}

pub struct PrintedBoard {
    pub position: Position,
    pub scene: Scene,
    pub extras: Extras,
    pub naming: Naming,
}

impl PrintedBoard {
    pub fn picture(&self) -> Picture<'_> {
        let Self { position, scene, extras, naming } = self;
        Picture { position, scene, palette: &Palette::PRINT, naming: *naming, extras }
    }
}

pub struct Card {
    pub board: PrintedBoard,
    pub heading: Paragraph,
    pub paragraphs: Vec<Paragraph>,
}

impl Card {
    /// The position with its candidates.
    pub fn new(heading: impl Into<String>, position: &Position, naming: Naming) -> Self {
        let board = PrintedBoard {
            position: position.clone(),
            scene: Scene::default(),
            extras: Extras::default(),
            naming,
        };
        Self { board, heading: Paragraph::new(heading, TextStyle::HEADING), paragraphs: Vec::new() }
    }

    /// Leaves the cells clear to write in, unless the candidates tell more than the digits do.
    pub fn without_candidates(mut self) -> Self {
        if self.board.position.removed().is_empty() {
            self.board.extras.notes = Some(Notes::EMPTY);
        }
        self
    }

    pub fn saying(mut self, text: impl Into<String>, style: TextStyle) -> Self {
        self.paragraphs.push(Paragraph::new(text, style));
        self
    }

    /// Adds the rules, if its board is a variant's.
    pub fn stating_rules(self) -> Self {
        match rules_in_words(&self.board.position) {
            Some(rules) => self.saying(rules, TextStyle::ASIDE),
            None => self,
        }
    }

    /// Adds every sentence, and the last picture, which shows the whole pattern and its result.
    pub fn telling(mut self, beats: Vec<Beat>, wording: Wording) -> Self {
        for Beat { text, scene, depth, heading, .. } in beats {
            let mut add = |text, style| {
                self.paragraphs.push(Paragraph { text: wording.render(&text), style, depth })
            };
            if let Some(heading) = heading {
                add(heading, TextStyle::STRONG);
            }
            add(text, TextStyle::BODY);
            self.board.scene = scene;
        }
        self
    }

    /// A move that is made in `position`, with its reason.
    pub fn of_move(number: usize, position: &Position, played: &Move, voice: Voice) -> Self {
        let Voice { wording, is_technical } = voice;
        let told = played.explain(position);
        let notation = match played.step() {
            Some(step) if is_technical && told.notation.is_some() => {
                wording.render(&in_notation(step, &told))
            }
            _ => String::new(),
        };
        let name = wording.render(&played.describe_in(position));
        Self::new(format!("{number}. {name}"), position, wording.cells)
            .telling(told.beats, wording)
            .saying(notation, TextStyle::ASIDE)
    }
}
