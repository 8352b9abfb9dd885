//! Typing the digits of a puzzle as it reads, and marking those that are the player's own.

use engine::board::{Cell, CellSet, Digit};

use super::Edit;
use crate::app::views::{BoardInput, Held, Selection};

impl Edit {
    /// Chooses the cell this many further on in reading order, stopping at either end.
    pub(super) fn go_along(&mut self, from: Cell, by: isize) {
        let cells = Vec::from_iter(self.digits().rules().cells());
        let place = cells.partition_point(|&cell| cell < from).saturating_add_signed(by);
        self.selection = cells[place.min(cells.len() - 1)].into();
    }

    fn set(&mut self, cells: CellSet, digit: Option<Digit>) {
        let kept = self.digits().filled().filter(|at| !cells.contains(at.cell));
        let written = cells.iter().filter_map(|cell| Some(cell.with(digit?)));
        let own = self.digits().placed();
        let own = if self.marks_own { own | cells } else { own - cells };
        self.push(self.typed().with_digits(kept.chain(written), own));
    }

    /// Says which digits are the player's.
    fn set_own(&mut self, own: CellSet) {
        self.push(self.typed().with_digits(self.digits().filled(), own));
    }

    /// The symmetries are those of the large board.
    pub(super) fn has_symmetries(&self) -> bool {
        self.digits().rules().cells() == CellSet::ALL
    }

    /// The cells that the symmetry still asks a digit for.
    pub(super) fn wanted(&self) -> CellSet {
        let images = self.digits().givens().iter().map(|cell| self.symmetry.images(cell));
        images.collect::<CellSet>() & self.digits().open()
    }

    /// Moves on, so that a puzzle can be typed as it reads. Under a symmetry the cell's mirror
    /// images come first.
    fn write(&mut self, digit: Digit) {
        let cursor = self.cursor();
        self.set(cursor.into(), Some(digit));
        let images = self.symmetry.images(cursor);
        match (images & self.digits().open()).first() {
            Some(image) => self.selection = image.into(),
            None => self.go_along(images.first().unwrap_or(cursor), 1),
        }
    }

    fn empty(&mut self) {
        self.set(self.symmetry.images(self.cursor()), None);
    }

    pub(super) fn skip(&mut self) {
        // Under a symmetry, this cell may have been filled as an earlier one's image.
        if self.symmetry.images(self.cursor()).first() == Some(self.cursor()) {
            self.empty();
        }
        self.go_along(self.cursor(), 1);
    }

    pub(super) fn take_for_digits(&mut self, input: BoardInput) {
        let mut cursor = self.cursor();
        Selection::move_cursor(&mut cursor, input, self.typed().setup.size);
        self.selection = cursor.into();
        let own = self.digits().placed();
        match input {
            BoardInput::Digit(digit, Held::Nothing | Held::Shift) | BoardInput::Pad(digit) => {
                self.write(digit)
            }
            BoardInput::Blank => self.skip(),
            _ if !self.marks_own => {}
            BoardInput::Click(at, _) | BoardInput::DoubleClick(at) => {
                self.set_own(own ^ at.cell.into())
            }
            BoardInput::DragFrom(at, _) => self.set_own(own.with(at.cell)),
            BoardInput::DragOver(cell) => self.set_own(own.with(cell)),
            _ => {}
        }
    }

    /// On an empty cell it goes back first, as Backspace does in text.
    pub(super) fn erase_digit(&mut self) {
        if self.digits().digit(self.cursor()).is_none() {
            self.go_along(self.cursor(), -1);
        }
        self.empty();
    }

    pub(super) fn toggle_given(&mut self) {
        self.set_own(self.digits().placed() ^ self.cursor().into());
        self.go_along(self.cursor(), 1);
    }
}
