//! Writing on the board: what a click, a key or the number pad comes to.

use engine::board::{CandidateSet, CellSet, Digit, DigitSet, NoteStyle, Notes, Position};
use engine::explain::layout::{Extras, Palette};

use super::notes_in_view;
use crate::app::document::Document;
use crate::app::screens::surroundings::Surroundings;
use crate::app::views::number_pad::PadFace;
use crate::app::views::{BoardInput, Held, Selection};

pub struct DigitEntry {
    pub selection: Selection,
    pub mode: PadFace,
    /// In digit-first entry, what a click writes. Otherwise a digit that is only highlighted.
    pub held: Option<Digit>,
}

impl Default for DigitEntry {
    fn default() -> Self {
        Self { selection: Selection::default(), mode: PadFace::Digits, held: None }
    }
}

impl DigitEntry {
    pub fn next_mode(&mut self) {
        self.mode = match self.mode {
            PadFace::Digits => PadFace::CornerNotes,
            PadFace::CornerNotes => PadFace::CentreNotes,
            PadFace::CentreNotes => PadFace::Colours,
            PadFace::Colours => PadFace::Digits,
        };
    }

    /// Lets go of the selection and the digit; or else goes back to writing digits.
    pub fn put_down(&mut self) {
        let had_selection = self.selection.clear();
        let had_digit = self.held.take().is_some();
        if !had_selection && !had_digit {
            self.mode = PadFace::Digits;
        }
    }

    pub fn take(&mut self, input: BoardInput, document: &mut Document, around: &mut Surroundings) {
        let is_digit_first = around.settings.digit_first;
        let position = document.position();
        let is_colour = self.mode == PadFace::Colours
            && matches!(input, BoardInput::Pad(_) | BoardInput::Digit(_, Held::Nothing));
        if !is_colour && !input.fits(position) {
            return;
        }
        self.selection.follow(input, position.rules().size());
        let cells = self.selection.cells();
        // In cell-first entry a held digit is only a highlight, which most input ends.
        let to_write = if is_digit_first { self.held } else { None };
        let (digit, mode) = match (input, to_write) {
            (BoardInput::Blank, _) => return self.erase(document, around),
            (BoardInput::Digit(digit, Held::Alt), _) => return self.hold(digit),
            (BoardInput::Pad(digit), _)
                if is_digit_first || self.has_nowhere_to_write(position) =>
            {
                return self.hold(digit);
            }
            (BoardInput::Digit(digit, _), _) if cells.is_empty() => return self.hold(digit),
            (BoardInput::Pad(digit) | BoardInput::Digit(digit, Held::Nothing), _) => {
                (digit, self.mode)
            }
            (BoardInput::Digit(digit, Held::Shift), _) => (digit, PadFace::CornerNotes),
            (BoardInput::Digit(digit, Held::Command), _) => (digit, PadFace::CentreNotes),
            (BoardInput::Click(at, Held::Shift), _) => (at.digit, PadFace::CornerNotes),
            (BoardInput::RightClick(_), Some(digit)) => (digit, PadFace::CornerNotes),
            (BoardInput::Click(at, Held::Nothing), Some(_))
                if position.is_given(at.cell) && self.mode != PadFace::Colours =>
            {
                self.held = position.digit(at.cell);
                return;
            }
            (
                BoardInput::Click(_, Held::Nothing)
                | BoardInput::DoubleClick(_)
                | BoardInput::DragEnd(_),
                Some(digit),
            ) => (digit, self.mode),
            (BoardInput::DoubleClick(at), None) => {
                let candidates = Notes::of(NoteStyle::Corner, *position.candidates());
                let notes = notes_in_view(document, around.settings).unwrap_or(candidates);
                let pointed = notes.corner.contains(at).then_some(at.digit);
                let Some(digit) = notes.all().at(at.cell).single().or(pointed) else { return };
                (digit, PadFace::Digits)
            }
            _ => {
                self.held = to_write;
                return;
            }
        };
        self.held = to_write;
        write(cells, digit, mode, document, around);
    }

    fn hold(&mut self, digit: Digit) {
        self.selection.clear();
        self.held = (self.held != Some(digit)).then_some(digit);
    }

    fn has_nowhere_to_write(&self, position: &Position) -> bool {
        let fixed = if self.mode == PadFace::Colours { CellSet::EMPTY } else { position.givens() };
        self.selection.cells().is_subset(fixed)
    }

    /// Digits go first, then notes, then colours. Where the candidates are shown, those that were
    /// struck out come back in place of erasing notes.
    pub fn erase(&self, document: &mut Document, around: &mut Surroundings) {
        let cells = self.selection.cells();
        let state = document.state();
        let has_digit = cells.intersects(state.position.placed());
        let erasing = if around.settings.show_candidates && !has_digit {
            let struck = state.position.removed() & CandidateSet::of(cells, DigitSet::ALL);
            state.taking_back(CellSet::EMPTY, struck)
        } else {
            state.erasing(cells)
        };
        let mut colours = document.colours().clone();
        colours.cells.retain(|&cell, _| !cells.contains(cell));
        let has_colour = colours != *document.colours();
        if has_colour && (self.mode == PadFace::Colours || state.after(&erasing) == *state) {
            document.set_colours(colours);
        } else if !around.refuses_given(&state.position, cells) {
            around.play(document, erasing);
        }
    }

    /// The selection, with its houses and its digit.
    pub fn draw_on(&self, position: &Position, extras: &mut Extras) {
        let only = self.selection.cells().single();
        self.selection.draw_on(extras);
        extras.shaded = only.map_or(CellSet::EMPTY, |cell| cell.peers(position.rules()));
        let held = if self.mode == PadFace::Colours { None } else { self.held };
        extras.highlighted_digits =
            held.or(only.and_then(|cell| position.digit(cell))).into_iter().collect();
    }
}

fn write(
    cells: CellSet,
    digit: Digit,
    mode: PadFace,
    document: &mut Document,
    around: &mut Surroundings,
) {
    let state = document.state();
    let writable = cells - state.position.givens();
    let note = |style| {
        if around.settings.show_candidates {
            state.toggling_candidate(cells & state.position.open(), digit)
        } else {
            state.noting(cells, digit, style)
        }
    };
    let [corner_note, centre_note] = [NoteStyle::Corner, NoteStyle::Centre].map(note);
    let played = match mode {
        PadFace::Colours if digit.value() > Palette::SETS => return,
        PadFace::Colours => {
            let colours = document.colours().toggling_cells(cells, digit.value() - 1);
            document.set_colours(colours);
            return;
        }
        // A colour that is still held may be no digit of a small board.
        _ if !state.position.rules().digits().contains(digit) => return,
        _ if around.refuses_given(&state.position, cells) => return,
        PadFace::CornerNotes => corner_note,
        PadFace::CentreNotes => centre_note,
        // A digit cannot stand twice in a house, so in such cells it can only be meant as a note.
        PadFace::Digits if writable.any_peers(state.position.rules()).intersects(writable) => {
            corner_note
        }
        PadFace::Digits if cells.is_subset(state.position.holders(digit)) => state.erasing(cells),
        PadFace::Digits => state.placing(cells, digit, around.settings.tidy_notes),
    };
    around.play(document, played);
}
