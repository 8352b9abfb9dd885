//! Typing in a puzzle, or correcting its givens. The session is untouched until it is done.

use egui::{ComboBox, Ui};
use engine::board::{Cell, CellSet, Digit, Notes, Position};
use engine::explain::words::counted;
use engine::explain::{Text, text};
use engine::formats::Puzzle;
use engine::generate::Symmetry;
use engine::solve::{Diagnosis, DraftReport, MAX_COUNTED, Rating, appraise_draft, rate};

use super::layout::card_beside_board;
use super::surroundings::Surroundings;
use crate::app::document::job::Derived;
use crate::app::document::loading::PuzzleSource;
use crate::app::document::{Document, Draft};
use crate::app::views::board::{self, BoardContents, LEGEND_HEIGHT};
use crate::app::views::number_pad::{NumberPad, PadFace};
use crate::app::views::{Action, BoardInput, Command, Held, ScreenName, Selection, View};
use crate::app::widgets::theme::tones;
use crate::app::widgets::{
    Button, Icon, choice, instead_of_field, is_too_long_to_edit, page, quiet, text_field, title,
};

pub struct Edit {
    title: String,
    /// Every state so far, for undo. There is always at least one.
    drafts: Vec<Position>,
    current: usize,
    cursor: Cell,
    symmetry: Symmetry,
    /// Whether these are the open puzzle's givens, and not a new puzzle's.
    is_correction: bool,
    /// Whether the correction has been handed to the document.
    is_finished: bool,
    report: Derived<Position, DraftReport>,
    rating: Derived<Position, Option<Rating>>,
}

impl Edit {
    fn new(givens: Position, title: String, is_correction: bool) -> Self {
        Self {
            title,
            drafts: vec![givens],
            current: 0,
            cursor: Cell::at(0, 0),
            symmetry: Symmetry::None,
            is_correction,
            is_finished: false,
            report: Derived::default(),
            rating: Derived::default(),
        }
    }

    /// An empty grid, or what was typed when the editor was last left.
    pub fn resume(draft: Option<&Draft>) -> Self {
        let mut edit = Self::new(Position::EMPTY, String::new(), false);
        edit.restore(draft);
        if let Some(last) = edit.draft().givens().iter().last() {
            edit.cursor = along(last, 1);
        }
        edit
    }

    /// The open puzzle's givens, with any correction that was left unfinished.
    pub fn correcting(document: &Document) -> Self {
        let mut edit = Self::new(document.start().puzzle(), document.session().title.clone(), true);
        edit.restore(document.correction.as_ref());
        edit
    }

    fn restore(&mut self, draft: Option<&Draft>) {
        if let Some(draft) = draft
            && let Ok(givens) = draft.givens.parse()
        {
            self.title.clone_from(&draft.title);
            self.push(givens);
        }
    }

    pub(super) fn name(&self) -> ScreenName {
        if self.is_correction { ScreenName::EditGivens } else { ScreenName::Edit }
    }

    /// What would be lost by leaving the editor, were it not kept.
    fn typed(&self, document: &Document) -> Option<Draft> {
        let is_retitled = self.is_correction && self.title != document.session().title;
        let is_changed = *self.draft() != self.drafts[0] || is_retitled;
        is_changed.then(|| Draft { givens: self.draft().to_string(), title: self.title.clone() })
    }

    fn draft(&self) -> &Position {
        &self.drafts[self.current]
    }

    fn push(&mut self, draft: Position) {
        if draft != *self.draft() {
            self.drafts.truncate(self.current + 1);
            self.drafts.push(draft);
            self.current += 1;
        }
    }

    fn set(&mut self, cells: CellSet, digit: Option<Digit>) {
        let value = |cell| if cells.contains(cell) { digit } else { self.draft().digit(cell) };
        self.push(Position::from_givens(std::array::from_fn(|it| value(Cell::from_index(it)))));
    }

    /// The cells that the symmetry still asks a digit for.
    fn wanted(&self) -> CellSet {
        let images = self.draft().givens().iter().map(|cell| self.symmetry.images(cell));
        images.collect::<CellSet>() & self.draft().open()
    }

    /// Moves on, so that a puzzle can be typed as it reads. Under a symmetry the cell's mirror
    /// images come first.
    fn write(&mut self, digit: Digit) {
        self.set(self.cursor.into(), Some(digit));
        let images = self.symmetry.images(self.cursor);
        let next = along(images.first().unwrap_or(self.cursor), 1);
        self.cursor = (images & self.draft().open()).first().unwrap_or(next);
    }

    fn empty(&mut self) {
        self.set(self.symmetry.images(self.cursor), None);
    }

    pub(super) fn update(&mut self, document: &mut Document, around: &mut Surroundings) {
        let draft = &self.drafts[self.current];
        self.report.update(around.ctx, draft, |draft, _| appraise_draft(&draft));
        self.rating.update(around.ctx, draft, |draft, control| rate(&draft, control));
        // Both places are stored, so that neither Esc nor quitting loses what was typed.
        if !self.is_correction {
            around.settings.draft = self.typed(document);
        } else if !self.is_finished {
            document.correction = self.typed(document);
        }
    }

    pub(super) fn offers(&self, action: Action) -> bool {
        match action {
            Action::Undo => self.current > 0,
            Action::Redo => self.current + 1 < self.drafts.len(),
            Action::Confirm => !self.draft().givens().is_empty(),
            Action::Dismiss | Action::Erase | Action::SkipCell => true,
            _ => false,
        }
    }

    pub(super) fn execute(
        &mut self,
        command: Command,
        document: &mut Document,
        around: &mut Surroundings,
    ) {
        match command {
            Command::Board(
                BoardInput::Digit(digit, Held::Nothing | Held::Shift) | BoardInput::Pad(digit),
            ) => self.write(digit),
            Command::Board(BoardInput::Blank) | Command::Do(Action::SkipCell) => {
                // Under a symmetry, this cell may have been filled as an earlier one's image.
                if self.symmetry.images(self.cursor).first() == Some(self.cursor) {
                    self.empty();
                }
                self.cursor = along(self.cursor, 1);
            }
            Command::Board(input) => Selection::move_cursor(&mut self.cursor, input),
            Command::Do(Action::Erase) => {
                if self.draft().digit(self.cursor).is_none() {
                    self.cursor = along(self.cursor, -1);
                }
                self.empty();
            }
            Command::Do(Action::Undo) => self.current -= 1,
            Command::Do(Action::Redo) => self.current += 1,
            Command::Do(Action::Confirm) => self.finish(document, around),
            Command::Do(Action::Dismiss) => {
                if self.typed(document).is_some() {
                    around.toast.say(if self.is_correction {
                        "What you typed is kept under Edit the givens."
                    } else {
                        "What you typed is kept under File, Type a puzzle."
                    });
                }
                around.leave(document);
            }
            _ => {}
        }
    }

    fn finish(&mut self, document: &mut Document, around: &mut Surroundings) {
        let title = self.title.trim();
        if self.is_correction {
            document.correct(self.draft().clone(), title);
            self.is_finished = true;
            around.leave(document);
        } else {
            let puzzle = Puzzle { title: Some(title.into()), ..self.draft().clone().into() };
            around.send(Command::OpenIn(ScreenName::Play, PuzzleSource::Typed(puzzle.into())));
        }
    }

    pub(super) fn board(&self) -> BoardContents<'_> {
        let mut contents = BoardContents::of(self.draft()).with_notes(Notes::EMPTY);
        Selection::from(self.cursor).draw_on(&mut contents.extras);
        contents.extras.wanted = self.wanted();
        contents.extras.spare = self.report.current().map_or(CellSet::EMPTY, |it| it.redundant);
        contents
    }

    pub(super) fn show(&mut self, ui: &mut Ui, view: &mut View) {
        let room = card_beside_board(ui, 330.0..=380.0, LEGEND_HEIGHT, |ui| {
            let buttons = egui::Panel::bottom("editor's buttons").frame(egui::Frame::NONE);
            buttons.show_separator_line(false).resizable(false).show(ui, |ui| {
                ui.add_space(6.0);
                ui.horizontal(|ui| self.buttons(ui, view));
            });
            page(ui, "editor", |ui| self.form(ui, view));
        });
        board::show_with_legend(ui, room, self.board(), view);
    }

    fn form(&mut self, ui: &mut Ui, view: &mut View) {
        let height = (ui.available_height() - 320.0).clamp(132.0, 300.0);
        ui.label(title(if self.is_correction { "Edit the givens" } else { "Type in your puzzle" }));
        ui.label(quiet("Type it as it reads: a digit fills the cell and moves on, and 0, a dot or Space skips it. Or click a cell, then its digit."));
        NumberPad { position: self.draft(), face: PadFace::Digits, held: None, height }
            .show(ui, view);
        ui.horizontal(|ui| {
            view.action(ui, Action::SkipCell, |it| it.label("Skip"));
            view.action(ui, Action::Erase, |it| it);
            view.action(ui, Action::Undo, |it| it);
        });
        if let Some(report) = self.report.latest() {
            let tint = match report.diagnosis {
                Diagnosis::Proper => tones(ui).good,
                Diagnosis::SeveralSolutions(_) => tones(ui).weak,
                _ => tones(ui).bad,
            };
            view.notice(ui, &self.verdict(report), tint, |_, _| {});
        }
        if !is_too_long_to_edit(&self.title) {
            ui.add(text_field(&mut self.title, "Title (optional)").char_limit(200))
                .accessible_name("Title");
        } else if instead_of_field(ui, &self.title) {
            self.title.clear();
        }
        ui.horizontal(|ui| {
            ui.label(quiet("Mirror entries"));
            let list = ComboBox::from_id_salt("symmetry").selected_text(self.symmetry.name()).width(140.0);
            let list = list.show_ui(ui, |ui| {
                choice(ui, &mut self.symmetry, Symmetry::ALL.map(|it| (it, it.name())));
            });
            let tip = "After each digit the cursor goes to the cell's mirror images, and erasing takes them too";
            list.response.accessible_name("Choose a symmetry").on_hover_text(tip);
        });
    }

    fn verdict(&self, report: &DraftReport) -> Text {
        let givens = counted(self.draft().givens().len(), "given");
        let state = match (&report.diagnosis, report.solutions) {
            (Diagnosis::Proper, _) => {
                let rating = self.rating.current().copied().flatten();
                let rating = rating.map_or("Rating…".into(), |rating| format!("{rating}."));
                let spare = match report.redundant.len() {
                    0 => "Every given is needed.".into(),
                    1 => "1 given is redundant.".into(),
                    count => format!("{count} givens are redundant."),
                };
                text!("Exactly one solution. {rating} {spare}", rating, spare)
            }
            (Diagnosis::SeveralSolutions(_), count) if count > MAX_COUNTED => {
                "More than 1,000 solutions so far.".into()
            }
            (Diagnosis::SeveralSolutions(_), count) => text!("{count} solutions so far.", count),
            (fault, _) => fault.text(),
        };
        text!("{givens}. {state}", givens, state)
    }

    fn buttons(&mut self, ui: &mut Ui, view: &mut View) {
        view.action(ui, Action::Dismiss, |it| it.label("Leave"));
        let has_givens = !self.draft().givens().is_empty();
        if ui.add_enabled(has_givens, Button::new("Clear the grid")).clicked() {
            self.push(Position::EMPTY);
            self.cursor = Cell::at(0, 0);
            ui.ctx().request_repaint();
        }
        ui.with_layout(egui::Layout::right_to_left(egui::Align::Center), |ui| {
            view.action(ui, Action::Confirm, |it| it.label("Done").icon(Icon::Tick).primary());
        });
    }
}

/// The cell this many further on in reading order, stopping at either end.
fn along(cell: Cell, by: isize) -> Cell {
    Cell::from_index(cell.index().saturating_add_signed(by).min(80))
}
