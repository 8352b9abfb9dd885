//! Drawing thermometers, arrows, dots and lines: a kind is picked, and then its cells are traced.

use egui::{ComboBox, Ui};
use engine::board::{Cell, Clue, ClueKind, Digit, Mark, Setup};

use super::Edit;
use super::rules_form::{figure_pad, hand_keys_to_board};
use crate::app::views::{Action, BoardInput, Held, View};
use crate::app::widgets::{choice, drop_down, quiet};

/// How the cells that are traced become a clue.
#[derive(Clone, Copy, PartialEq)]
enum Stroke {
    Line,
    /// Its gap is this much less than the usual one.
    Whisper(u32),
    /// Its first so many cells are the circle.
    Arrow(usize),
    /// A clue for each two cells in turn.
    Pairs,
    Cells,
    /// The way that it runs gives a whole row, column or diagonal, and a sum is typed.
    Ray,
    /// The four cells from its top left one, and their digits are typed.
    Corner,
}

#[derive(Clone, Copy, PartialEq)]
pub struct Pen {
    name: &'static str,
    kind: ClueKind,
    number: Option<u32>,
    stroke: Stroke,
}

impl Pen {
    const fn of(kind: ClueKind, stroke: Stroke) -> Self {
        Self { name: kind.title(), kind, number: None, stroke }
    }

    const fn mark(name: &'static str, mark: Mark, value: u32) -> Self {
        Self { name, number: Some(value), ..Self::of(ClueKind::Marked(mark), Stroke::Pairs) }
    }

    pub const ALL: [Self; 19] = [
        Self::of(ClueKind::Thermo, Stroke::Line),
        Self::of(ClueKind::Arrow, Stroke::Arrow(1)),
        Self { name: "Arrow from a pill", ..Self::of(ClueKind::Arrow, Stroke::Arrow(2)) },
        Self::mark("White dot", Mark::Difference, 1),
        Self::mark("Black dot", Mark::Ratio, 2),
        Self::mark("X", Mark::Sum, 10),
        Self::mark("V", Mark::Sum, 5),
        Self::of(ClueKind::Greater, Stroke::Pairs),
        Self::of(ClueKind::Whisper, Stroke::Whisper(0)),
        Self { name: "Dutch whisper", ..Self::of(ClueKind::Whisper, Stroke::Whisper(1)) },
        Self::of(ClueKind::Renban, Stroke::Line),
        Self::of(ClueKind::Palindrome, Stroke::Line),
        Self::of(ClueKind::Between, Stroke::Line),
        Self::of(ClueKind::RegionSum, Stroke::Line),
        Self::of(ClueKind::LittleKiller, Stroke::Ray),
        Self::of(ClueKind::Sandwich, Stroke::Ray),
        Self::of(ClueKind::Odd, Stroke::Cells),
        Self::of(ClueKind::Even, Stroke::Cells),
        Self::of(ClueKind::Quadruple, Stroke::Corner),
    ];

    /// The most figures that are typed for one of its clues.
    fn figures(self) -> u32 {
        match (self.stroke, self.kind.number_word()) {
            (Stroke::Ray, _) => 2,
            (Stroke::Corner, _) => 4,
            (Stroke::Pairs, Some(_)) if self.kind != ClueKind::Marked(Mark::Sum) => 1,
            _ => 0,
        }
    }

    fn instructions(self) -> &'static str {
        match (self.stroke, self.kind) {
            (_, ClueKind::Thermo) => "Drag from the bulb to the tip.",
            (Stroke::Arrow(1), _) => "Drag from the circle to the head.",
            (Stroke::Arrow(_), _) => "Drag over the two cells of the pill, and on to the head.",
            (Stroke::Line | Stroke::Whisper(_), _) => "Drag along the line.",
            (_, ClueKind::Greater) => "Drag from the larger cell to the smaller.",
            (Stroke::Pairs, ClueKind::Marked(Mark::Sum)) => "Drag from one cell to the next.",
            (Stroke::Pairs, _) => {
                "Drag from one cell to the next. Type a digit then to put it in the dot."
            }
            (Stroke::Cells, _) => "Click a cell.",
            (_, ClueKind::Sandwich) => "Drag along a row or a column, and type the sum.",
            (Stroke::Ray, _) => "Drag along a diagonal, away from its number, and type the sum.",
            (Stroke::Corner, _) => "Click the top left of its four cells, and type its digits.",
        }
    }

    /// The clues along these cells, with the number that has been typed.
    fn clues(self, path: &[Cell], typed: Option<u32>, setup: &Setup) -> Vec<Clue> {
        let clue = |number, cells: &[Cell]| Clue::of_parts(self.kind, number, vec![cells.to_vec()]);
        match self.stroke {
            Stroke::Line | Stroke::Whisper(_) if path.len() < 2 => Vec::new(),
            Stroke::Line if self.kind == ClueKind::RegionSum => {
                vec![Clue::region_sum(path, &setup.regions)]
            }
            Stroke::Whisper(less) => vec![clue(Some(setup.size.whisper_gap() - less), path)],
            Stroke::Line => vec![clue(None, path)],
            Stroke::Arrow(length) if path.len() <= length => Vec::new(),
            Stroke::Arrow(length) => {
                let mut circle = path[..length].to_vec();
                circle.sort();
                vec![Clue::arrow(circle, path[length..].to_vec())]
            }
            Stroke::Pairs => {
                path.windows(2).map(|pair| clue(typed.or(self.number), pair)).collect()
            }
            Stroke::Cells => path.chunks(1).map(|cell| clue(None, cell)).collect(),
            Stroke::Ray => {
                Vec::from_iter(typed.and_then(|_| Some(clue(typed, &self.ray(path, setup)?))))
            }
            Stroke::Corner => {
                let corner =
                    path.iter().min().into_iter().flat_map(|it| {
                        [(0, 0), (0, 1), (1, 0), (1, 1)].map(|(y, x)| it.moved(y, x))
                    });
                let cells = Vec::from_iter(
                    corner.flatten().filter(|&cell| setup.size.cells().contains(cell)),
                );
                Vec::from_iter((typed.is_some() && cells.len() == 4).then(|| clue(typed, &cells)))
            }
        }
    }

    /// The whole line that runs from the first of the cells towards the last.
    fn ray(self, path: &[Cell], setup: &Setup) -> Option<Vec<Cell>> {
        let (&first, &last) = path.first().zip(path.last())?;
        let step = [Cell::row, Cell::column]
            .map(|line| (line(last).slot() as i32 - line(first).slot() as i32).signum());
        let is_slanted = !step.contains(&0);
        let edge = *setup.size.ray(first, step.map(|it| -it)).last()?;
        let mut cells = setup.size.ray(edge, step);
        if !is_slanted {
            cells.sort();
        }
        (first != last && is_slanted == (self.kind == ClueKind::LittleKiller)).then_some(cells)
    }
}

/// The cells that are being traced, in order.
pub struct Tracing {
    pub pen: Pen,
    path: Vec<Cell>,
    /// The number that has been typed for them, and how many figures it has.
    typed: Option<(u32, u32)>,
    /// Whether they have been made a clue, so that a further cell begins another.
    is_drawn: bool,
}

impl Default for Tracing {
    fn default() -> Self {
        Self { pen: Pen::ALL[0], path: Vec::new(), typed: None, is_drawn: false }
    }
}

impl Tracing {
    pub fn start_at(&mut self, cell: Cell) {
        *self = Self { pen: self.pen, path: vec![cell], ..Self::default() };
    }

    /// Going back a cell takes the last one off.
    fn go_to(&mut self, cell: Cell) {
        match self.path[..] {
            [.., last] if last == cell => {}
            [.., last] if self.is_drawn => {
                self.start_at(last);
                self.path.push(cell);
            }
            [.., before, _] if before == cell => _ = self.path.pop(),
            _ => self.path.push(cell),
        }
    }

    /// What would be drawn, were it to end here.
    pub fn pending(&self, setup: &Setup) -> Vec<Clue> {
        let clues = self.pen.clues(&self.path, self.typed.map(|(number, _)| number), setup);
        if self.pen.stroke == Stroke::Cells || self.is_drawn { Vec::new() } else { clues }
    }
}

impl Edit {
    pub(super) fn take_for_clues(&mut self, input: BoardInput) {
        let pen = self.tracing.pen;
        match input {
            BoardInput::Digit(digit, Held::Nothing | Held::Shift) | BoardInput::Pad(digit)
                if pen.figures() > 0 =>
            {
                self.type_for_clue(digit.value().into())
            }
            BoardInput::Blank if pen.stroke == Stroke::Ray => self.type_for_clue(0),
            BoardInput::Digit(digit, _) => self.trace_towards(digit),
            BoardInput::DragEnd(_) => self.draw_clues(),
            _ => {
                self.selection.follow(input, self.typed().setup.size);
                match input {
                    BoardInput::DragOver(_) | BoardInput::Arrow { extend: true, .. } => {
                        self.tracing.go_to(self.cursor())
                    }
                    _ => self.tracing.start_at(self.cursor()),
                }
                if pen.stroke == Stroke::Cells && matches!(input, BoardInput::Click(..)) {
                    self.draw_clues();
                }
            }
        }
        self.selection = self.cursor().into();
        self.selection.widen(self.tracing.path.iter().copied().collect());
    }

    /// The digits are the eight directions, as a keypad lays them out.
    fn trace_towards(&mut self, digit: Digit) {
        let place = digit.index() as i32;
        let next = self.cursor().moved(1 - place / 3, place % 3 - 1);
        if let Some(cell) = next.filter(|&cell| self.typed().setup.size.cells().contains(cell)) {
            self.selection = cell.into();
            self.tracing.go_to(cell);
        }
    }

    fn type_for_clue(&mut self, figure: u32) {
        let earlier = self.tracing.typed.filter(|&(_, count)| count < self.tracing.pen.figures());
        self.tracing.typed =
            Some(earlier.map_or((figure, 1), |(number, count)| (10 * number + figure, count + 1)));
        // One undo takes back the whole number.
        if earlier.is_some() && self.tracing.is_drawn {
            self.current = self.current.saturating_sub(1);
        }
        self.draw_clues();
    }

    pub(super) fn draw_clues(&mut self) {
        let Tracing { pen, ref path, typed, .. } = self.tracing;
        let clues = pen.clues(path, typed.map(|(number, _)| number), &self.typed().setup);
        let before = self.current;
        self.push(self.typed().with_clues(clues));
        self.tracing.is_drawn = self.current != before;
    }

    pub(super) fn erase_clues(&mut self) {
        self.push(self.typed().without_clues_at(self.selection.cells(), self.tracing.pen.kind));
        self.tracing.start_at(self.cursor());
    }

    pub(super) fn clue_controls(&mut self, ui: &mut Ui, view: &mut View) {
        let list = ComboBox::from_id_salt("pen").selected_text(self.tracing.pen.name).height(600.0);
        let list = list.width(ui.available_width());
        let mut is_changed = false;
        let list = drop_down(ui, list, |ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            ui.spacing_mut().interact_size.y = 22.0;
            ui.spacing_mut().button_padding.y = 1.0;
            is_changed = choice(ui, &mut self.tracing.pen, Pen::ALL.map(|pen| (pen, pen.name)));
        });
        list.accessible_name("Kind of clue");
        if is_changed {
            self.pick_up(self.tool);
            hand_keys_to_board(ui);
        }
        let pen = self.tracing.pen;
        let keys = match pen.stroke {
            Stroke::Line | Stroke::Whisper(_) | Stroke::Arrow(_) => {
                "By keyboard, trace with Shift and the arrows, or with the digits as a keypad lays them out, and press Space."
            }
            Stroke::Pairs => "By keyboard, trace with Shift and the arrows, and press Space.",
            Stroke::Ray => "Shift and the arrows trace it too.",
            Stroke::Cells => "Space marks the chosen cell too.",
            Stroke::Corner => "",
        };
        ui.label(quiet(format!("{} {keys}", pen.instructions())));
        if pen.figures() > 1 {
            figure_pad(ui, view);
        }
        ui.horizontal(|ui| {
            view.action(ui, Action::MakeGroup, |it| it.label("Draw"));
            view.action(ui, Action::Erase, |it| it);
            view.action(ui, Action::Undo, |it| it);
        });
    }
}
