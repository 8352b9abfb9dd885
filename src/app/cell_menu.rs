//! All that can be done with one cell: its right-click menu, and the questions that the Learn menu
//! repeats for the keyboard.

use egui::{Button, Ui, vec2};

use super::App;
use super::board::Clicks;
use super::command::Command;
use super::study::Request;
use super::widgets::{Outlet, hint};
use crate::board::{Candidate, Cell, Digit, DigitSet};
use crate::proof::Effect;
use crate::session::{Move, State};
use crate::solve::Aim;

impl App {
    pub(super) fn cell_menu(&self, ui: &mut Ui, cell: Cell, outlet: &mut Outlet) {
        ui.spacing_mut().item_spacing.y = 1.0;
        let showing = self.showing();
        if showing.position.is_given(cell) {
            ui.label(hint(format!("{} is a given.", outlet.naming.cell(cell))));
            return outlet.button(ui, "Edit the givens", Command::EditPuzzle);
        }
        if let Clicks::Play(state) = showing.clicks {
            self.moves(ui, state, cell, outlet);
            ui.separator();
        }
        self.questions(ui, cell, self.board.pointed_digit, outlet);
    }

    fn moves(&self, ui: &mut Ui, state: &State, cell: Cell, outlet: &mut Outlet) {
        let (placed, label) =
            (state.position.digit(cell), format!("Place in {}", outlet.naming.cell(cell)));
        digit_row(ui, &label, cell, placed.into_iter().collect(), Move::Place, outlet);
        if placed.is_some() {
            outlet.button(ui, "Erase", Command::Play(Move::Erase(cell)));
        } else {
            let label = if self.board.own_notes { "Pencil notes" } else { "Candidates" };
            let shown = self.board.shown(state).at(cell);
            digit_row(ui, label, cell, shown, |at| self.board.toggle(state, at), outlet);
        }
    }

    /// The buttons that ask about a cell, and about one of its candidates.
    pub(super) fn questions(
        &self,
        ui: &mut Ui,
        cell: Cell,
        digit: Option<Digit>,
        outlet: &mut Outlet,
    ) {
        let (showing, naming) = (self.showing(), outlet.naming);
        let mut ask = |question: String, command: Command| {
            if self.offers(&command) {
                outlet.button(ui, &naming.text(&question), command);
            }
        };
        let why = |aim| Command::from(Request::Why(aim));
        if let Some(placed) = showing.position.digit(cell) {
            return ask(format!("Why is {cell} {placed}?"), why(Aim::Filled(cell)));
        }
        ask(format!("What will {cell} be, and why?"), why(Aim::Filled(cell)));
        let Some(digit) = digit else { return };
        let at = cell.with(digit);
        if !showing.position.has(at) {
            return ask(format!("Why is {cell} not {digit}?"), why(Aim::Settled(at)));
        }
        ask(format!("Does {digit} go in {cell}? Show why"), why(Aim::Settled(at)));
        // These work on the session's position, so that has to be the one in view.
        if matches!(showing.clicks, Clicks::Play(_)) {
            ask(format!("What removes {digit} from {cell}?"), Command::WhatRemoves(at));
            ask(format!("What if {cell} is {digit}?"), Request::WhatIf(Effect::Place(at)).into());
            ask(
                format!("What if {cell} is not {digit}?"),
                Request::WhatIf(Effect::Remove(at)).into(),
            );
        }
    }
}

fn digit_row(
    ui: &mut Ui,
    label: &str,
    cell: Cell,
    lit: DigitSet,
    played: impl Fn(Candidate) -> Move,
    outlet: &mut Outlet,
) {
    ui.label(hint(label));
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 2.0;
        for digit in Digit::all() {
            let button = Button::selectable(lit.contains(digit), format!(" {digit} "));
            let response = ui.add(button.min_size(vec2(24.0, 26.0)));
            outlet.on_click(
                response.accessible_name(format!("{label}: {digit}")),
                Command::Play(played(cell.with(digit))),
            );
        }
    });
}
