//! The tools at the left of the board, and what clicks and digits do with them.

use egui::{Popup, RichText, Ui, vec2};
use engine::board::{Digit, DigitSet, Size};
use engine::explain::layout::Palette;
use engine::explain::{Role, words};

use crate::app::document::Document;
use crate::app::screens::surroundings::Surroundings;
use crate::app::views::board::BoardContents;
use crate::app::views::number_pad::highlight_keys;
use crate::app::views::palette::role_colour;
use crate::app::views::{Action, BoardInput, Command, Held, Selection, View};
use crate::app::widgets::theme::{CONTROL, SMALL, bold, tones};
use crate::app::widgets::{Button, Icon, quiet};

pub const WIDTH: f32 = 62.0;

/// A colour that clicks and digit keys paint with.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Brush {
    colour: u8,
    on_candidates: bool,
}

#[derive(Default)]
pub struct Tools {
    pub selection: Selection,
    pub highlighted: DigitSet,
    pub highlights_pairs: bool,
    /// Whether a plain digit key toggles a candidate, and Shift places.
    is_pencil: bool,
    pub brush: Option<Brush>,
}

impl Tools {
    pub fn clear(&mut self) {
        self.selection.clear();
        self.highlighted = DigitSet::EMPTY;
        self.highlights_pairs = false;
    }

    pub fn toggle_pencil(&mut self) {
        self.is_pencil = !self.is_pencil;
        self.brush = None;
    }

    pub fn draw_on(&self, BoardContents { position, extras, .. }: &mut BoardContents) {
        self.selection.draw_on(extras);
        extras.highlighted_digits = self.highlighted;
        if self.highlights_pairs {
            extras.highlighted_cells = position.bivalue_cells();
        }
    }

    /// Without a document the board shows some other position, and can only be looked at.
    pub fn take(
        &mut self,
        input: BoardInput,
        size: Size,
        document: Option<&mut Document>,
        around: &mut Surroundings,
    ) {
        let before = self.selection.cells();
        self.selection.follow(input, size);
        if let BoardInput::Digit(digit, Held::Alt) = input {
            self.highlighted = self.highlighted ^ digit.into();
        }
        let Some(document) = document else { return };
        let cells = self.selection.cells();
        let state = document.state();
        let tidy = around.settings.tidy_notes;
        let played = match (input, self.brush) {
            (BoardInput::Digit(digit, Held::Command), _) => {
                if let Some(cell) = self.selection.cursor() {
                    around.send(Command::WhatRemoves(cell.with(digit)));
                }
                return;
            }
            (BoardInput::Click(at, Held::Nothing) | BoardInput::DoubleClick(at), Some(brush)) => {
                return self.paint(brush, Some(at.digit), document);
            }
            (BoardInput::Digit(digit, Held::Nothing), Some(brush)) => {
                return self.paint(brush, Some(digit), document);
            }
            (BoardInput::DragEnd(_), Some(brush)) => return self.paint(brush, None, document),
            (BoardInput::Click(at, Held::Nothing), _) if self.is_pencil => {
                state.toggling_candidate(cells, at.digit)
            }
            (BoardInput::Click(at, Held::Nothing), _) if before == cells => {
                return around.send(Command::WhatRemoves(at));
            }
            (BoardInput::Click(at, Held::Shift), _) => state.toggling_candidate(cells, at.digit),
            (BoardInput::DoubleClick(at), _) if self.is_pencil => {
                state.toggling_candidate(cells, at.digit)
            }
            (BoardInput::DoubleClick(at), _) => {
                let digits = state.position.digits(at.cell);
                let pointed = digits.contains(at.digit).then_some(at.digit);
                let Some(digit) = digits.single().or(pointed) else { return };
                state.placing(cells, digit, tidy)
            }
            (BoardInput::Blank | BoardInput::Digit(_, Held::Nothing | Held::Shift), _)
                if around.refuses_given(&state.position, cells) =>
            {
                return;
            }
            (BoardInput::Blank, _) => state.erasing(cells & state.position.placed()),
            (BoardInput::Digit(digit, held @ (Held::Nothing | Held::Shift)), _) => {
                // Shift does what the plain key does not.
                let places = if held == Held::Shift { self.is_pencil } else { !self.is_pencil };
                if places && !cells.has_several() {
                    state.placing(cells, digit, tidy)
                } else {
                    state.toggling_candidate(cells, digit)
                }
            }
            _ => return,
        };
        around.play(document, played);
    }

    /// Painting with the colour that is there already takes it off.
    fn paint(
        &self,
        Brush { colour, on_candidates }: Brush,
        digit: Option<Digit>,
        document: &mut Document,
    ) {
        let cells = self.selection.cells();
        let colours = document.colours();
        let candidates = document.position().among(cells, DigitSet::from_iter(digit));
        document.set_colours(if on_candidates {
            colours.toggling_candidates(candidates.iter(), colour)
        } else {
            colours.toggling_cells(cells, colour)
        });
    }

    pub fn show(&mut self, ui: &mut Ui, is_arguing: bool, view: &mut View) {
        ui.spacing_mut().item_spacing.y = 1.0;
        let tile = vec2(ui.available_width(), 44.0);
        view.action(ui, Action::Hint, |it| it.tile(tile).flat());
        view.action(ui, Action::Undo, |it| it.tile(tile).flat());
        view.action(ui, Action::TogglePencil, |it| it.tile(tile).flat().selected(self.is_pencil))
            .on_hover_text("Clicks and digit keys remove and restore candidates");
        let label =
            self.brush.map_or("Colour".into(), |it| format!("Colour {}", words::letter(it.colour)));
        let colour = ui.add(
            Button::new(&label).icon(Icon::Drop).tile(tile).flat().selected(self.brush.is_some()),
        );
        Popup::menu(&colour).align(egui::RectAlign::RIGHT_START).show(|ui| self.brushes(ui, view));
        let argue = if is_arguing { Action::Dismiss } else { Action::Argue };
        view.action(ui, argue, |it| {
            it.label("Argue").icon(Icon::Link).tile(tile).flat().selected(is_arguing)
        })
        .on_hover_text("Draw a chain, mark a pattern or paste a chain, and have it checked");
        ui.separator();
        ui.vertical_centered(|ui| ui.label(quiet("Highlight").size(SMALL - 1.0)));
        let key = vec2(tile.x, (ui.available_height() / 10.0 - 1.0).floor().clamp(18.0, 36.0));
        highlight_keys(ui, self.highlighted, key, view);
        let name = Action::HighlightPairs.label();
        view.action(ui, Action::HighlightPairs, |it| {
            it.label("xy").flat().selected(self.highlights_pairs).min_size(key)
        })
        .accessible_name(name)
        .on_hover_text(name);
    }

    fn brushes(&mut self, ui: &mut Ui, view: &mut View) {
        ui.spacing_mut().button_padding.x = 9.0;
        for (label, on_candidates) in [("Colour cells", false), ("Colour candidates", true)] {
            ui.label(quiet(label));
            ui.horizontal(|ui| {
                for colour in 0..Palette::SETS {
                    let letter = words::letter(colour);
                    let text = RichText::new(letter).font(bold(CONTROL)).color(tones(ui).panel);
                    let swatch = egui::Button::new(text).fill(role_colour(ui, Role::Set(colour)));
                    let response = ui.add(swatch.min_size(vec2(28.0, 26.0)));
                    if response.accessible_name(format!("{label} {letter}")).clicked() {
                        self.brush = Some(Brush { colour, on_candidates });
                    }
                }
            });
        }
        ui.separator();
        let stop = egui::Button::new("Stop colouring")
            .shortcut_text(Action::Dismiss.written_key(ui.ctx()));
        if ui.add_enabled(self.brush.is_some(), stop).clicked() {
            self.brush = None;
        }
        view.menu_item(ui, Action::ClearColours);
    }
}
