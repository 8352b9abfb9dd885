//! Drawing cages, boxes and regions: the cells are chosen first, and then made a group.

use engine::board::{Cage, CellSet, Rule};

use super::{Edit, Tool};
use crate::app::views::{BoardInput, Held};

impl Edit {
    pub(super) fn take_for_groups(&mut self, input: BoardInput) {
        let is_caging = self.tool == Tool::Cages;
        match input {
            BoardInput::Digit(digit, Held::Nothing | Held::Shift) | BoardInput::Pad(digit)
                if is_caging =>
            {
                self.type_figure(digit.value().into())
            }
            BoardInput::Blank if is_caging => self.type_figure(0),
            BoardInput::Click(_, Held::Nothing) if is_caging => {
                self.choose(input);
                self.selection.widen(self.cells_to_cage());
            }
            _ => self.choose(input),
        }
    }

    fn choose(&mut self, input: BoardInput) {
        self.tens = None;
        self.selection.follow(input, self.typed().setup.size);
    }

    /// One chosen cell stands for the cage that it is in.
    fn cells_to_cage(&self) -> CellSet {
        let chosen = self.selection.cells();
        let holds_it = |cage: &Cage| chosen.single().is_some_and(|cell| cage.cells.contains(cell));
        self.typed().setup.cages().find(holds_it).map_or(chosen, |cage| cage.cells)
    }

    /// A sum needs no Enter. It has a second figure if the first is too little for its cells.
    fn type_figure(&mut self, figure: u32) {
        let cells = self.cells_to_cage();
        let tens = self.tens.take();
        let sum = 10 * tens.unwrap_or(0) + figure;
        if sum == 0 || cells.is_empty() {
            return;
        }
        let cage = Cage { cells, sum: Some(sum) };
        let typed = self.typed().with_cage(cage);
        if tens.is_some() {
            // One undo takes back both figures.
            self.drafts[self.current] = typed;
        } else {
            self.push(typed);
        }
        let size = self.typed().setup.size;
        let is_possible = |sum| !Cage { cells, sum: Some(sum) }.combinations(size).is_empty();
        if is_possible(sum) {
            self.go_to_next_cage();
        } else if tens.is_none() && (10 * sum..10 * sum + 10).any(is_possible) {
            self.tens = Some(sum);
        }
    }

    fn go_to_next_cage(&mut self) {
        if let Some(cell) = (self.typed().setup.size.cells() - self.typed().caged()).first() {
            self.selection = cell.into();
        }
    }

    pub(super) fn make_group(&mut self) {
        let cells = self.selection.cells();
        match self.tool {
            Tool::Cages => {
                self.push(self.typed().with_cage(Cage { cells: self.cells_to_cage(), sum: None }));
                return self.go_to_next_cage();
            }
            Tool::Boxes => self.push(self.typed().with_box(cells)),
            _ => self.push(self.typed().switching(&[Rule::ExtraRegion(cells)], true)),
        }
        self.selection = self.cursor().into();
    }

    pub(super) fn erase_groups(&mut self) {
        let cells = self.selection.cells();
        self.push(match self.tool {
            Tool::Cages => self.typed().without_cages_at(cells),
            _ => self.typed().without_regions_at(cells),
        });
    }
}
