//! The board as a control: it draws a picture, and turns clicks into moves.

use egui::{Id, Rect, Response, Role, Sense, Ui, WidgetInfo, vec2};

use super::command::{Command, Highlight};
use super::paint::paint;
use super::theme::tones;
use super::widgets::{Outlet, hint};
use crate::board::{Candidate, Cell, Digit, Position};
use crate::explain::layout::{Extras, Geometry, Picture, Point};
use crate::explain::{Naming, Scene, words};
use crate::session::{Move, State};

/// The board is one stop for the Tab key. The arrow keys move within it.
pub fn id() -> Id {
    Id::unique("board")
}

#[derive(Default)]
pub struct Board {
    pub selected: Option<Cell>,
    pub highlight: Option<Highlight>,
    /// Whether a plain digit key toggles a candidate, and Shift places.
    pub types_candidates: bool,
    /// The candidate that was under the pointer when the cell's menu opened.
    menu_digit: Option<Digit>,
}

/// What is on the board this frame.
pub struct Showing<'a> {
    pub position: &'a Position,
    pub scene: &'a Scene,
    pub extras: Extras,
    /// The state that clicks change. Without it they only select.
    pub live: Option<&'a State>,
}

impl Board {
    pub fn clear(&mut self) {
        (self.selected, self.highlight) = (None, None);
    }

    pub fn toggle_highlight(&mut self, highlight: Highlight) {
        self.highlight = (self.highlight != Some(highlight)).then_some(highlight);
    }

    pub fn move_selection(&mut self, rows: isize, columns: isize) {
        let shift = |slot: usize, by: isize| (slot + 9).saturating_add_signed(by) % 9;
        let moved = |cell: Cell| {
            Cell::at(shift(cell.row().slot(), rows), shift(cell.column().slot(), columns))
        };
        self.selected = Some(self.selected.map_or(Cell::at(0, 0), moved));
    }

    pub fn type_digit(&self, state: &State, digit: Digit, shift: bool) -> Option<Move> {
        let candidate = self.selected?.with(digit);
        Some(if shift == self.types_candidates {
            Move::Place(candidate)
        } else {
            self.toggle(state, candidate)
        })
    }

    fn toggle(&self, state: &State, candidate: Candidate) -> Move {
        if state.position.has(candidate) {
            Move::Remove(candidate)
        } else {
            Move::Restore(candidate)
        }
    }

    /// Fills the room it is given, as far as a square can.
    pub fn show(&mut self, ui: &mut Ui, showing: Showing, outlet: &mut Outlet) {
        let (room, pixel) = (ui.available_rect_before_wrap(), 1.0 / ui.pixels_per_point());
        let geometry = Geometry::fit(room.size().min_elem(), pixel);
        let corner = room.center() - vec2(0.5, 0.5) * geometry.side();
        let origin = ((corner.to_vec2() / pixel).round() * pixel).to_pos2();
        let whole = ui.interact(
            Rect::from_min_size(origin, vec2(1.0, 1.0) * geometry.side()),
            id(),
            Sense::click(),
        );
        let selection = self.selected.map(|cell| describe(showing.position, cell, outlet.naming));
        whole.widget_info(|| {
            WidgetInfo::labeled(
                Role::Grid,
                true,
                format!("Board. {}", selection.as_deref().unwrap_or("Arrow keys choose a cell")),
            )
        });
        let arrows = egui::EventFilter {
            horizontal_arrows: true,
            vertical_arrows: true,
            escape: true,
            tab: false,
        };
        ui.memory_mut(|memory| memory.set_focus_lock_filter(id(), arrows));
        if whole.gained_focus() {
            self.selected.get_or_insert(Cell::at(0, 0));
        }
        for cell in Cell::all() {
            let centre = geometry.centre(cell);
            let rect = Rect::from_center_size(
                origin + vec2(centre.x, centre.y),
                vec2(geometry.cell, geometry.cell),
            );
            let response = ui.interact(rect, id().with(cell), Sense::CLICK);
            let label = || describe(showing.position, cell, outlet.naming);
            response.widget_info(|| {
                WidgetInfo::selected(Role::Button, true, self.selected == Some(cell), label())
            });
            let pointer = response.interact_pointer_pos().map(|pointer| pointer - origin);
            let digit =
                pointer.map(|pointer| geometry.digit_near(cell, Point::new(pointer.x, pointer.y)));
            self.react(&response, cell, digit, showing.live, outlet);
        }
        let Showing { position, scene, mut extras, .. } = showing;
        extras.selected = self.selected;
        extras.pointed = outlet.pointed;
        match self.highlight {
            Some(Highlight::Digit(digit)) => {
                extras.highlighted =
                    extras.notes.unwrap_or(*position.candidates())[digit] | position.holders(digit);
                extras.highlighted_digits = digit.into();
            }
            Some(Highlight::Bivalue) => extras.highlighted = position.bivalue_cells(),
            None => {}
        }
        let picture = Picture {
            position,
            scene,
            palette: &tones(ui).board,
            naming: outlet.naming,
            extras: &extras,
        };
        paint(ui.painter(), origin, picture.shapes(&geometry));
    }

    /// `digit` is the candidate's place that the pointer is nearest to.
    fn react(
        &mut self,
        response: &Response,
        cell: Cell,
        digit: Option<Digit>,
        live: Option<&State>,
        outlet: &mut Outlet,
    ) {
        let was_selected = self.selected == Some(cell);
        if response.clicked() || response.secondary_clicked() {
            (self.selected, self.menu_digit) = (Some(cell), digit);
            response.ctx.memory_mut(|memory| memory.request_focus(id()));
        }
        let Some(state) = live else { return };
        if let Some(candidate) = digit.map(|digit| cell.with(digit)).filter(|_| response.clicked())
        {
            let modifiers = response.ctx.input(|input| input.modifiers);
            if modifiers.command || modifiers.shift {
                outlet.commands.push(Command::Play(self.toggle(state, candidate)));
            } else if response.double_clicked() && was_selected {
                let meant =
                    state.position.digits(cell).single().map_or(candidate, |only| cell.with(only));
                outlet
                    .commands
                    .extend(state.position.has(meant).then_some(Command::Play(Move::Place(meant))));
            } else if was_selected {
                outlet.commands.push(Command::WhatRemoves(candidate));
            }
        }
        response.context_menu(|ui| self.cell_menu(ui, state, cell, outlet));
    }

    fn cell_menu(&self, ui: &mut Ui, state: &State, cell: Cell, outlet: &mut Outlet) {
        let (position, name) = (&state.position, outlet.naming.cell(cell));
        if position.is_given(cell) {
            ui.label(hint(format!("{name} is a given.")));
            return outlet.button(ui, "Edit the givens", Command::EditPuzzle);
        }
        let mut digit_row = |ui: &mut Ui,
                             label: &str,
                             is_on: &dyn Fn(Candidate) -> bool,
                             played: &dyn Fn(Candidate) -> Move| {
            ui.label(hint(label));
            ui.horizontal(|ui| {
                ui.spacing_mut().item_spacing.x = 2.0;
                for at in Digit::all().map(|digit| cell.with(digit)) {
                    let button = egui::Button::selectable(is_on(at), format!(" {} ", at.digit))
                        .min_size(vec2(24.0, 26.0));
                    outlet.on_click(
                        ui.add(button).accessible_name(format!("{label}: {}", at.digit)),
                        Command::Play(played(at)),
                    );
                }
            });
        };
        digit_row(
            ui,
            &format!("Place in {name}"),
            &|at| position.digit(cell) == Some(at.digit),
            &Move::Place,
        );
        if position.digit(cell).is_some() {
            return outlet.button(ui, "Erase", Command::Play(Move::Erase(cell)));
        }
        digit_row(ui, "Candidates", &|at| position.has(at), &|at| self.toggle(state, at));
        if let Some(at) =
            self.menu_digit.map(|digit| cell.with(digit)).filter(|&at| position.has(at))
        {
            ui.separator();
            outlet.button(
                ui,
                &format!("What removes {} from {name}?", at.digit),
                Command::WhatRemoves(at),
            );
        }
    }
}

/// A cell as a screen reader says it.
fn describe(position: &Position, cell: Cell, naming: Naming) -> String {
    let contents = match position.digit(cell) {
        Some(digit) => {
            format!("{} {digit}", if position.is_given(cell) { "given" } else { "placed" })
        }
        None if position.digits(cell).is_empty() => "no candidate".into(),
        None => format!("candidates {}", words::joined(position.digits(cell), " ")),
    };
    let clashes = position
        .digit(cell)
        .is_some_and(|digit| cell.peers().iter().any(|peer| position.digit(peer) == Some(digit)));
    format!("{}, {contents}{}", naming.cell(cell), if clashes { ", clashes" } else { "" })
}
