//! Typing in a puzzle, or correcting its givens. The session is untouched until it is done.

use egui::{Key, Ui};

use super::command::Command;
use super::theme::{colour, tones};
use super::widgets::{Outlet, hint, primary, title};
use crate::board::{Cell, Digit, Position};
use crate::explain::Role;
use crate::explain::words::counted;
use crate::solve::{Diagnosis, diagnose};

pub struct Editor {
    pub title: String,
    /// Every draft so far, for undo. Never empty.
    drafts: Vec<Position>,
    current: usize,
    pub diagnosis: Diagnosis,
}

impl Editor {
    pub fn new(givens: Position, title: String) -> Self {
        Self { title, diagnosis: diagnose(&givens), drafts: vec![givens], current: 0 }
    }

    /// With a draft that was recovered, and so counts as unsaved.
    pub fn resume(draft: Position) -> Self {
        let mut editor = Self::new(Position::EMPTY, String::new());
        editor.push(draft);
        editor
    }

    pub fn draft(&self) -> &Position {
        &self.drafts[self.current]
    }

    pub fn has_changes(&self) -> bool {
        *self.draft() != self.drafts[0]
    }

    fn go_to(&mut self, index: usize) {
        self.current = index.min(self.drafts.len() - 1);
        self.diagnosis = diagnose(self.draft());
    }

    pub fn undo(&mut self) {
        self.go_to(self.current.saturating_sub(1));
    }

    pub fn redo(&mut self) {
        self.go_to(self.current + 1);
    }

    fn push(&mut self, draft: Position) {
        if draft != *self.draft() {
            self.drafts.truncate(self.current + 1);
            self.drafts.push(draft);
            self.redo();
        }
    }

    fn set(&mut self, cell: Cell, digit: Option<Digit>) {
        let value = |index| {
            if index == cell.index() { digit } else { self.draft().digit(Cell::from_index(index)) }
        };
        self.push(Position::from_givens(std::array::from_fn(value)));
    }

    /// Each digit or blank moves on a cell, so a puzzle can be typed as it reads.
    /// Gives whether the key was one of these.
    pub fn key(&mut self, key: Key, digit: Option<Digit>, selected: &mut Option<Cell>) -> bool {
        let cell = selected.unwrap_or(Cell::at(0, 0));
        let moved = |by: isize| Cell::from_index(cell.index().saturating_add_signed(by).min(80));
        let (written, next) = match key {
            _ if digit.is_some() => (cell, moved(1)),
            Key::Num0 | Key::Period | Key::Space => (cell, moved(1)),
            Key::Delete => (cell, cell),
            Key::Backspace if self.draft().digit(cell).is_some() => (cell, cell),
            Key::Backspace => (moved(-1), moved(-1)),
            _ => return false,
        };
        self.set(written, digit);
        *selected = Some(next);
        true
    }

    pub fn show(&mut self, ui: &mut Ui, selected: &mut Option<Cell>, outlet: &mut Outlet) {
        ui.label(self::title("Enter the givens"));
        ui.label(hint("Type the puzzle as it reads. A digit fills the cell and moves on; 0, a dot or Space leaves it empty. Arrow keys and clicks choose a cell."));
        ui.add_space(4.0);
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing.x = 3.0;
            for digit in Digit::all().map(Some).chain([None]) {
                let label = digit.map_or("Empty".into(), |digit| digit.to_string());
                if ui.button(label).clicked() {
                    self.key(Key::Num0, digit, selected);
                }
            }
        });
        ui.add_space(4.0);
        let field = egui::TextEdit::singleline(&mut self.title)
            .hint_text("Title (optional)")
            .desired_width(f32::INFINITY)
            .margin(egui::vec2(8.0, 5.0));
        ui.add(field).accessible_name("Title");
        ui.add_space(4.0);
        let givens = counted(self.draft().givens().len(), "given");
        let (text, role) = match self.diagnosis {
            Diagnosis::Proper => (self.diagnosis.to_string(), Role::Placed),
            Diagnosis::SeveralSolutions(_) => {
                ("So far there are several solutions.".into(), Role::Pattern)
            }
            _ => (self.diagnosis.to_string(), Role::Removed),
        };
        outlet.notice(
            ui,
            &format!("{givens}. {text}"),
            colour(tones(ui).board.role(role)),
            |_, _| {},
        );
        ui.add_space(4.0);
        ui.horizontal(|ui| {
            outlet.on_click(primary(ui, "Done", true), Command::FinishEditing);
            outlet.button(ui, "Cancel", Command::CancelEditing);
            if ui.button("Clear the grid").clicked() {
                self.push(Position::EMPTY);
                *selected = Some(Cell::at(0, 0));
            }
        });
    }
}
