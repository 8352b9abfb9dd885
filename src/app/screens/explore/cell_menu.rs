//! All that can be done with one cell. A right click opens it, and so does a key.

use egui::{Id, Popup, PopupCloseBehavior, PopupKind, Ui, vec2};
use engine::board::{Cell, Digit, DigitSet, Position};
use engine::explain::{Text, text};
use engine::proof::Effect;
use engine::solve::Goal;

use crate::app::views::board::{self, BoardPlacement};
use crate::app::views::{Action, Command, View};
use crate::app::widgets::{Button, quiet};

pub struct CellMenu {
    cell: Cell,
    /// The candidate that the questions are about.
    digit: Option<Digit>,
    wants_focus: bool,
}

impl CellMenu {
    /// Without a digit it was opened by keyboard, and takes the focus.
    pub fn new(cell: Cell, digit: Option<Digit>) -> Self {
        Self { cell, digit, wants_focus: digit.is_none() }
    }

    /// `position` is the one on the board. Gives whether the menu stays open.
    pub fn show(
        &mut self,
        ui: &Ui,
        placement: &BoardPlacement,
        position: &Position,
        is_live: bool,
        view: &mut View,
    ) -> bool {
        let mut is_open = true;
        let sent = view.commands.len();
        Popup::new(
            Id::unique("cell menu"),
            ui.ctx().clone(),
            placement.cell(self.cell),
            ui.layer_id(),
        )
        .kind(PopupKind::Menu)
        .style(egui::containers::menu::menu_style)
        .layout(egui::Layout::top_down_justified(egui::Align::Min))
        .close_behavior(PopupCloseBehavior::CloseOnClickOutside)
        .open_bool(&mut is_open)
        .show(|ui| {
            ui.spacing_mut().item_spacing.y = 1.0;
            self.contents(ui, position, is_live, view);
        });
        let stays = is_open && view.commands.len() == sent;
        if !stays {
            ui.memory_mut(|memory| memory.request_focus(board::id()));
        }
        stays
    }

    fn contents(&mut self, ui: &mut Ui, position: &Position, is_live: bool, view: &mut View) {
        let cell = self.cell;
        let state = view.document.state();
        if position.is_given(cell) {
            ui.label(quiet(view.words(&text!("{cell} is a given.", cell))));
            view.menu_item(ui, Action::EditGivens);
            return;
        }
        let placed = position.digit(cell);
        if is_live {
            let label = view.words(&text!("Place in {cell}", cell));
            let chosen = digit_row(ui, position, &label, placed.into_iter().collect());
            let mut played =
                chosen.map(|it| state.placing(cell.into(), it, view.settings.tidy_notes));
            if placed.is_some() {
                view.menu_item(ui, Action::Erase);
            } else if let Some(digit) = digit_row(ui, position, "Candidates", position.digits(cell))
            {
                played = Some(state.toggling_candidate(cell.into(), digit));
            }
            view.commands.extend(played.map(|it| Command::Play(it.into())));
            ui.separator();
        }
        let question = match placed {
            Some(digit) => text!("Why is {cell} {digit}?", cell, digit),
            None => text!("What will {cell} be, and why?", cell),
        };
        let first = ask(ui, question, Command::Why(Goal::Filled(cell)), view);
        if self.wants_focus && !ui.is_sizing_pass() {
            self.wants_focus = false;
            first.request_focus();
        }
        if placed.is_none() {
            let chosen = digit_row(ui, position, "Ask about", self.digit.into_iter().collect());
            self.digit = chosen.or(self.digit);
            if let Some(digit) = self.digit {
                about_a_digit(ui, cell, digit, position, is_live, view);
            }
        }
    }
}

fn about_a_digit(
    ui: &mut Ui,
    cell: Cell,
    digit: Digit,
    position: &Position,
    is_live: bool,
    view: &mut View,
) {
    let at = cell.with(digit);
    let why = Command::Why(Goal::Settled(at));
    if !position.has(at) {
        ask(ui, text!("Why is {cell} not {digit}?", cell, digit), why, view);
        return;
    }
    ask(ui, text!("Does {digit} go in {cell}? Show why", digit, cell), why, view);
    // These work on the session's position, so that has to be the one in view.
    if is_live {
        let question = text!("What removes {digit} from {cell}?", digit, cell);
        ask(ui, question, Command::WhatRemoves(at), view);
        let question = text!("What if {cell} is {digit}?", cell, digit);
        ask(ui, question, Command::WhatIf(Effect::Place(at)), view);
        let question = text!("What if {cell} is not {digit}?", cell, digit);
        ask(ui, question, Command::WhatIf(Effect::Remove(at)), view);
    }
}

fn ask(ui: &mut Ui, question: Text, command: Command, view: &mut View) -> egui::Response {
    let response = ui.button(view.words(&question));
    view.on_click(response.clone(), command);
    response
}

/// Gives the digit that was clicked.
fn digit_row(ui: &mut Ui, position: &Position, label: &str, lit: DigitSet) -> Option<Digit> {
    ui.label(quiet(label));
    let row = ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 2.0;
        ui.spacing_mut().button_padding.x = 4.0;
        let mut clicked = None;
        for digit in position.rules().digits() {
            let text = digit.to_string();
            let button =
                Button::new(&text).flat().selected(lit.contains(digit)).min_size(vec2(25.0, 26.0));
            if ui.add(button).accessible_name(format!("{label}: {digit}")).clicked() {
                clicked = Some(digit);
            }
        }
        clicked
    });
    row.inner
}
