//! The cells that the user has chosen.

use engine::board::{Candidate, Cell, CellSet, Size};
use engine::explain::layout::Extras;

use super::command::{BoardInput, Held};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Selection {
    cells: CellSet,
    /// Where the arrow keys move from.
    cursor: Option<Cell>,
}

impl From<Cell> for Selection {
    fn from(cell: Cell) -> Self {
        Self { cells: cell.into(), cursor: Some(cell) }
    }
}

impl Selection {
    pub fn cells(self) -> CellSet {
        self.cells
    }

    /// The cell that was chosen last.
    pub fn cursor(self) -> Option<Cell> {
        self.cursor.filter(|&cell| self.cells.contains(cell)).or(self.cells.first())
    }

    /// Gives whether there was anything to clear.
    pub fn clear(&mut self) -> bool {
        !std::mem::take(&mut self.cells).is_empty()
    }

    /// Adds cells, and leaves the cursor where it is.
    pub fn widen(&mut self, cells: CellSet) {
        self.cells |= cells;
    }

    fn add(&mut self, cell: Cell) {
        *self = Self { cells: self.cells.with(cell), cursor: Some(cell) };
    }

    /// Where the input takes the cursor of a screen that selects one cell at a time.
    pub fn move_cursor(cursor: &mut Cell, input: BoardInput, size: Size) {
        let mut selection = Self::from(*cursor);
        selection.follow(input, size);
        *cursor = selection.cursor.unwrap_or(*cursor);
    }

    /// Changes as any screen's selection does with this input.
    pub fn follow(&mut self, input: BoardInput, size: Size) {
        match input {
            BoardInput::Click(at, Held::Command) => {
                *self = Self { cells: self.cells ^ at.cell.into(), cursor: Some(at.cell) }
            }
            BoardInput::Click(at, _) | BoardInput::DoubleClick(at) | BoardInput::RightClick(at) => {
                *self = at.cell.into()
            }
            BoardInput::DragFrom(Candidate { cell, .. }, Held::Command)
            | BoardInput::DragOver(cell) => self.add(cell),
            BoardInput::DragFrom(at, _) => *self = at.cell.into(),
            BoardInput::Arrow { rows, columns, extend } => {
                let side = size.side();
                let shift = |slot: usize, by: isize| (slot + side).saturating_add_signed(by) % side;
                let moved = |cell: Cell| {
                    Cell::at(shift(cell.row().slot(), rows), shift(cell.column().slot(), columns))
                };
                let cell = self.cursor.map_or(Cell::at(0, 0), moved);
                if extend { self.add(cell) } else { *self = cell.into() }
            }
            BoardInput::DragEnd(_)
            | BoardInput::Digit(..)
            | BoardInput::Pad(_)
            | BoardInput::Blank => {}
        }
    }

    pub fn draw_on(self, extras: &mut Extras) {
        extras.selected = self.cells;
        extras.cursor = self.cursor();
    }
}
