//! The board as a control: it draws a picture, and turns clicks and digit keys into commands.

use std::borrow::Cow;

use egui::{Id, Rect, Response, Role, Sense, Ui, WidgetInfo, vec2};

use super::command::{Command, Highlight};
use super::paint::paint;
use super::study::Request;
use super::theme::tones;
use super::widgets::Outlet;
use crate::board::{Candidate, CandidateSet, Cell, Digit, Position};
use crate::explain::layout::{Extras, Geometry, Picture, Point};
use crate::explain::{Naming, Scene, words};
use crate::session::{Move, State};

/// The board is one stop for the Tab key. The arrow keys move within it.
pub fn id() -> Id {
    Id::unique("board")
}

/// A colour that clicks and digit keys paint with.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Brush {
    pub colour: u8,
    pub on_candidates: bool,
}

#[derive(Default)]
pub struct Board {
    pub selected: Option<Cell>,
    pub highlight: Option<Highlight>,
    /// Whether a plain digit key toggles a candidate, and Shift places.
    pub types_candidates: bool,
    /// Whether the player's own notes stand in for the automatic candidates.
    pub own_notes: bool,
    pub brush: Option<Brush>,
    /// The candidate that was under the pointer at the last click.
    pub pointed_digit: Option<Digit>,
}

/// What clicks and digit keys do, besides selecting.
#[derive(Clone, Copy)]
pub enum Clicks<'a> {
    Nothing,
    /// Only ask questions, since the position in view is not the session's.
    Ask,
    Play(&'a State),
    /// Mark an answer in practice.
    Mark,
}

/// What is on the board this frame.
pub struct Showing<'a> {
    pub position: &'a Position,
    pub scene: Cow<'a, Scene>,
    pub extras: Extras,
    pub clicks: Clicks<'a>,
}

impl<'a> Showing<'a> {
    pub fn plain(position: &'a Position) -> Self {
        Self { position, scene: Cow::default(), extras: Extras::default(), clicks: Clicks::Nothing }
    }
}

impl Board {
    pub fn clear(&mut self) {
        (self.selected, self.highlight, self.brush) = (None, None, None);
    }

    pub fn toggle_highlight(&mut self, highlight: Highlight) {
        self.highlight = (self.highlight != Some(highlight)).then_some(highlight);
    }

    pub fn move_selection(&mut self, rows: isize, columns: isize) {
        let shift = |slot: usize, by: isize| (slot + 9).saturating_add_signed(by) % 9;
        let moved = |cell: Cell| {
            Cell::at(shift(cell.row().slot(), rows), shift(cell.column().slot(), columns))
        };
        (self.selected, self.pointed_digit) =
            (Some(self.selected.map_or(Cell::at(0, 0), moved)), None);
    }

    pub fn type_digit(&self, clicks: Clicks, digit: Digit, shift: bool) -> Option<Command> {
        let candidate = self.selected?.with(digit);
        Some(match (clicks, self.brush) {
            (Clicks::Nothing | Clicks::Ask, _) => return None,
            (Clicks::Mark, _) => Request::Mark(candidate).into(),
            (Clicks::Play(state), Some(brush)) => self.paint(brush, state, candidate)?,
            (Clicks::Play(_), None) if shift == self.types_candidates => {
                Command::Play(Move::Place(candidate))
            }
            (Clicks::Play(state), None) => Command::Play(self.toggle(state, candidate)),
        })
    }

    /// The small digits that the player sees.
    pub fn shown<'a>(&self, state: &'a State) -> &'a CandidateSet {
        if self.own_notes { &state.marks.notes } else { state.position.candidates() }
    }

    pub fn toggle(&self, state: &State, candidate: Candidate) -> Move {
        match (self.own_notes, state.position.has(candidate)) {
            (true, _) => Move::ToggleNote(candidate),
            (false, true) => Move::Remove(candidate),
            (false, false) => Move::Restore(candidate),
        }
    }

    /// A colour on a candidate that is not shown would be a move that nobody can see.
    fn paint(&self, brush: Brush, state: &State, at: Candidate) -> Option<Command> {
        (!brush.on_candidates || self.shown(state).contains(at))
            .then(|| Command::Play(brush.stroke(state, at)))
    }

    /// Adds the selection and the highlight.
    pub fn decorate(&self, position: &Position, extras: &mut Extras) {
        let shown = extras.notes.unwrap_or(*position.candidates());
        extras.selected = self.selected;
        (extras.highlighted, extras.highlighted_digits) = match self.highlight {
            Some(Highlight::Digit(digit)) => {
                (shown[digit] & position.open() | position.holders(digit), digit.into())
            }
            Some(Highlight::Bivalue) => {
                (position.open().filter(|cell| shown.at(cell).len() == 2), Default::default())
            }
            None => Default::default(),
        };
    }

    /// Fills the room it is given, as far as a square can. `menu` fills a cell's right-click menu.
    pub fn show(
        &self,
        ui: &mut Ui,
        mut showing: Showing,
        outlet: &mut Outlet,
        menu: impl Fn(&mut Ui, Cell, &mut Outlet),
    ) {
        let (room, pixel) = (ui.available_rect_before_wrap(), 1.0 / ui.pixels_per_point());
        let geometry = Geometry::fit(room.size().min_elem(), pixel);
        let corner = room.center() - vec2(0.5, 0.5) * geometry.side();
        let origin = ((corner.to_vec2() / pixel).round() * pixel).to_pos2();
        let naming = outlet.naming;
        let whole = ui.interact(
            Rect::from_min_size(origin, vec2(1.0, 1.0) * geometry.side()),
            id(),
            Sense::click(),
        );
        let selection = || {
            self.selected
                .map_or("Arrow keys choose a cell".into(), |cell| describe(&showing, cell, naming))
        };
        whole.widget_info(|| {
            WidgetInfo::labeled(Role::Grid, true, format!("Board. {}", selection()))
        });
        let arrows = egui::EventFilter {
            horizontal_arrows: true,
            vertical_arrows: true,
            escape: true,
            tab: false,
        };
        ui.memory_mut(|memory| memory.set_focus_lock_filter(id(), arrows));
        if whole.gained_focus() && self.selected.is_none() {
            outlet.commands.push(Command::Select(Cell::at(0, 0), None));
        }
        for cell in Cell::all() {
            let centre = geometry.centre(cell);
            let rect = Rect::from_center_size(
                origin + vec2(centre.x, centre.y),
                vec2(geometry.cell, geometry.cell),
            );
            let response = ui.interact(rect, id().with(cell), Sense::CLICK);
            response.widget_info(|| {
                WidgetInfo::selected(
                    Role::Button,
                    true,
                    self.selected == Some(cell),
                    describe(&showing, cell, naming),
                )
            });
            let pointer = response.interact_pointer_pos().map(|pointer| pointer - origin);
            let digit =
                pointer.map(|pointer| geometry.digit_near(cell, Point::new(pointer.x, pointer.y)));
            self.react(&response, cell, digit, showing.clicks, outlet);
            if matches!(showing.clicks, Clicks::Play(_) | Clicks::Ask) {
                response.context_menu(|ui| menu(ui, cell, outlet));
            }
        }
        showing.extras.pointed = outlet.pointed;
        let picture = Picture {
            position: showing.position,
            scene: &showing.scene,
            palette: &tones(ui).board,
            naming,
            extras: &showing.extras,
        };
        paint(ui.painter(), origin, picture.shapes(&geometry));
    }

    /// `digit` is the candidate's place that the pointer is nearest to.
    fn react(
        &self,
        response: &Response,
        cell: Cell,
        digit: Option<Digit>,
        clicks: Clicks,
        outlet: &mut Outlet,
    ) {
        if response.clicked() || response.secondary_clicked() {
            outlet.commands.push(Command::Select(cell, digit));
            response.ctx.memory_mut(|memory| memory.request_focus(id()));
        }
        if response.clicked() {
            outlet.commands.extend(self.click(response, cell, digit, clicks));
        }
    }

    fn click(
        &self,
        response: &Response,
        cell: Cell,
        digit: Option<Digit>,
        clicks: Clicks,
    ) -> Option<Command> {
        let state = match clicks {
            Clicks::Nothing | Clicks::Ask => return None,
            Clicks::Mark => {
                return Some(
                    Request::Mark(cell.with(digit.unwrap_or(Digit::from_index(4)))).into(),
                );
            }
            Clicks::Play(state) => state,
        };
        let (candidate, modifiers) =
            (cell.with(digit?), response.ctx.input(|input| input.modifiers));
        if let Some(brush) = self.brush {
            self.paint(brush, state, candidate)
        } else if modifiers.command || modifiers.shift {
            Some(Command::Play(self.toggle(state, candidate)))
        } else if self.selected != Some(cell) {
            None
        } else if response.double_clicked() {
            let meant =
                self.shown(state).at(cell).single().map_or(candidate, |only| cell.with(only));
            self.shown(state).contains(meant).then_some(Command::Play(Move::Place(meant)))
        } else {
            Some(Command::WhatRemoves(candidate))
        }
    }
}

impl Brush {
    /// Painting with the colour that is there already takes it off.
    fn stroke(self, state: &State, at: Candidate) -> Move {
        let flipped = |now: Option<&u8>| (now != Some(&self.colour)).then_some(self.colour);
        match self.on_candidates {
            true => Move::ColourCandidate(at, flipped(state.marks.candidate_colours.get(&at))),
            false => Move::ColourCell(at.cell, flipped(state.marks.cell_colours.get(&at.cell))),
        }
    }
}

/// A cell as a screen reader says it.
fn describe(Showing { position, extras, .. }: &Showing, cell: Cell, naming: Naming) -> String {
    let (kind, digits) = extras
        .notes
        .map_or(("candidates", position.digits(cell)), |notes| ("notes", notes.at(cell)));
    let contents = match position.digit(cell) {
        Some(digit) => {
            format!("{} {digit}", if position.is_given(cell) { "given" } else { "placed" })
        }
        None if digits.is_empty() => format!("no {kind}"),
        None => format!("{kind} {}", words::joined(digits, " ")),
    };
    let clashes = position
        .digit(cell)
        .is_some_and(|digit| cell.peers().iter().any(|peer| position.digit(peer) == Some(digit)));
    let fault = if clashes {
        ", clashes"
    } else if extras.faulty.contains(cell) {
        ", wrong"
    } else {
        ""
    };
    let colour = extras
        .cell_colours
        .iter()
        .find(|&&(coloured, _)| coloured == cell)
        .map(|&(_, colour)| format!(", colour {}", words::letter(colour)));
    format!("{}, {contents}{fault}{}", naming.cell(cell), colour.unwrap_or_default())
}
