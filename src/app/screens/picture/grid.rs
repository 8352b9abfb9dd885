//! One grid of a picture, with what the user has mended in it.

use egui::{Context, TextureHandle, TextureOptions};
use engine::board::{Cell, CellSet, Digit, Position};
use engine::formats::{Puzzle, puzzle_of_picture};
use engine::vision::{CellReading, Corners, Gap};

use crate::app::document::picture::ShownReading;

type Cells = [CellReading; 81];

pub struct ReadGrid {
    pub straightened: TextureHandle,
    pub corners: Corners,
    /// The rules, with no digits.
    pub board: Position,
    pub gap: Option<Gap>,
    cells: Cells,
    /// The cells as they were before each change.
    earlier: Vec<Cells>,
    pub cursor: Cell,
}

impl ReadGrid {
    pub fn new(ctx: &Context, ShownReading { reading, straightened }: ShownReading) -> Self {
        let mut grid = Self {
            straightened: ctx.load_texture("grid", straightened, TextureOptions::LINEAR),
            corners: reading.corners,
            board: reading.board,
            gap: reading.gap,
            cells: reading.cells,
            earlier: Vec::new(),
            cursor: Cell::at(0, 0),
        };
        grid.cursor = grid.doubtful().first().unwrap_or(grid.cursor);
        grid
    }

    pub fn those(&self, test: impl Fn(&CellReading) -> bool) -> CellSet {
        self.board.rules().cells().filter(|cell| test(&self.cells[cell.index()]))
    }

    pub fn doubtful(&self) -> CellSet {
        self.those(|cell| cell.is_doubtful)
    }

    pub fn givens(&self) -> CellSet {
        self.those(|cell| cell.digit.is_some() && cell.is_given)
    }

    pub fn chosen(&self) -> CellReading {
        self.cells[self.cursor.index()]
    }

    pub fn puzzle(&self) -> Puzzle {
        puzzle_of_picture(&self.board, &self.cells)
    }

    pub fn can_undo(&self) -> bool {
        !self.earlier.is_empty()
    }

    pub fn undo(&mut self) {
        self.cells = self.earlier.pop().unwrap_or(self.cells);
    }

    /// A cell that the user has seen to is in doubt no longer.
    pub fn mend(&mut self, change: impl Fn(&mut CellReading)) {
        let before = self.cells;
        self.cells[self.cursor.index()].is_doubtful = false;
        change(&mut self.cells[self.cursor.index()]);
        if self.cells != before {
            self.earlier.push(before);
        }
    }

    /// A cell that was in doubt hands the cursor on to the next that is.
    pub fn settle(&mut self, change: impl Fn(&mut CellReading)) {
        let was_doubtful = self.chosen().is_doubtful;
        self.mend(change);
        if was_doubtful && let Some(next) = self.doubtful().first() {
            self.cursor = next;
        }
    }

    pub fn write(&mut self, digit: Digit, is_mark: bool) {
        if !self.board.rules().digits().contains(digit) {
            return;
        }
        if is_mark {
            self.mend(|cell| {
                cell.digit = None;
                cell.marks = cell.marks ^ digit.into();
            })
        } else {
            self.settle(|cell| {
                let is_given = cell.is_given || cell.digit.is_none();
                *cell = CellReading { digit: Some(digit), is_given, ..CellReading::default() }
            })
        }
    }

    pub fn make_all_given(&mut self) {
        self.earlier.push(self.cells);
        for cell in &mut self.cells {
            cell.is_given = cell.digit.is_some();
        }
    }
}
