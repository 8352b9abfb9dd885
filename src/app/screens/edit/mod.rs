//! Typing in a puzzle, or correcting its givens. The session is untouched until it is done.

mod panel;

use egui::Ui;
use engine::board::{Cell, CellSet, Digit, Notes, Position};
use engine::formats::Puzzle;
use engine::generate::Symmetry;
use engine::solve::{DraftReport, Rating, Suspects, appraise_draft, rate};

use super::layout::card_beside_board;
use super::surroundings::Surroundings;
use crate::app::document::job::Derived;
use crate::app::document::loading::PuzzleSource;
use crate::app::document::{Document, Draft, with_own_digits};
use crate::app::views::board::{self, BoardContents, LEGEND_HEIGHT};
use crate::app::views::{Action, BoardInput, Command, Held, ScreenName, Selection, Settings, View};

pub struct Edit {
    title: String,
    /// Every state so far, for undo. There is always at least one.
    drafts: Vec<Position>,
    current: usize,
    cursor: Cell,
    /// Whether the digits that are typed or clicked are the player's own, and no givens.
    marks_own: bool,
    /// There is none outside the setter's mode.
    symmetry: Symmetry,
    /// Whether these are the open puzzle's givens, and not a new puzzle's.
    is_correction: bool,
    /// Whether the correction has been handed to the document.
    is_finished: bool,
    report: Derived<Position, DraftReport>,
    rating: Derived<Position, Option<Rating>>,
    suspects: Derived<Position, Option<Suspects>>,
}

impl Edit {
    fn new(givens: Position, title: String, is_correction: bool) -> Self {
        Self {
            title,
            drafts: vec![givens],
            current: 0,
            cursor: Cell::at(0, 0),
            marks_own: false,
            symmetry: Symmetry::None,
            is_correction,
            is_finished: false,
            report: Derived::default(),
            rating: Derived::default(),
            suspects: Derived::default(),
        }
    }

    /// An empty grid, or what was typed when the editor was last left.
    pub fn resume(draft: Option<&Draft>) -> Self {
        let mut edit = Self::new(Position::EMPTY, String::new(), false);
        edit.restore(draft);
        if let Some(last) = (!edit.draft().open()).iter().last() {
            edit.cursor = along(last, 1);
        }
        edit
    }

    /// The open puzzle's givens, with any correction that was left unfinished.
    pub fn correcting(document: &Document) -> Self {
        let mut edit =
            Self::new(document.starting_digits(), document.session().title.clone(), true);
        edit.restore(document.correction.as_ref());
        edit
    }

    fn restore(&mut self, draft: Option<&Draft>) {
        if let Some(draft) = draft
            && let Some(digits) = draft.digits()
        {
            self.title.clone_from(&draft.title);
            self.push(digits);
        }
    }

    pub(super) fn name(&self) -> ScreenName {
        if self.is_correction { ScreenName::EditGivens } else { ScreenName::Edit }
    }

    /// What would be lost by leaving the editor, were it not kept.
    fn typed(&self, document: &Document) -> Option<Draft> {
        let is_retitled = self.is_correction && self.title != document.session().title;
        let is_changed = *self.draft() != self.drafts[0] || is_retitled;
        is_changed.then(|| Draft::of(self.draft(), &self.title))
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
        let digits = Position::from_givens(std::array::from_fn(|it| value(Cell::from_index(it))));
        let own = self.draft().placed();
        self.push(with_own_digits(&digits, if self.marks_own { own | cells } else { own - cells }));
    }

    /// Says which digits are the player's.
    fn set_own(&mut self, own: CellSet) {
        self.push(with_own_digits(self.draft(), own));
    }

    fn suspects(&self) -> Option<&Suspects> {
        self.suspects.current()?.as_ref()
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
        // Whether the player's own digits are right is not given away here.
        let draft = &self.draft().puzzle();
        self.suspects.update(around.ctx, draft, |draft, _| Suspects::of(&draft));
        self.report.update(around.ctx, draft, |draft, _| appraise_draft(&draft));
        self.rating.update(around.ctx, draft, |draft, control| rate(&draft, control));
        if !around.settings.setter_mode {
            self.symmetry = Symmetry::None;
        }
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
            Action::SkipCell => !self.marks_own,
            Action::ToggleGiven => self.marks_own,
            Action::Dismiss | Action::Erase => true,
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
            Command::Do(Action::ToggleGiven) => {
                self.set_own(self.draft().placed() ^ self.cursor.into());
                self.cursor = along(self.cursor, 1);
            }
            Command::Board(input) => {
                Selection::move_cursor(&mut self.cursor, input);
                let own = self.draft().placed();
                match input {
                    _ if !self.marks_own => {}
                    BoardInput::Click(at, _) | BoardInput::DoubleClick(at) => {
                        self.set_own(own ^ at.cell.into())
                    }
                    BoardInput::DragFrom(at, _) => self.set_own(own.with(at.cell)),
                    BoardInput::DragOver(cell) => self.set_own(own.with(cell)),
                    _ => {}
                }
            }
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

    pub(super) fn board(&self, settings: &Settings) -> BoardContents<'_> {
        let mut contents = BoardContents::of(self.draft()).with_notes(Notes::EMPTY);
        Selection::from(self.cursor).draw_on(&mut contents.extras);
        contents.extras.wanted = self.wanted();
        contents.extras.faulty = self.suspects().map(Suspects::cells).unwrap_or_default();
        if settings.setter_mode {
            contents.extras.spare = self.report.current().map_or(CellSet::EMPTY, |it| it.redundant);
        }
        contents
    }

    pub(super) fn show(&mut self, ui: &mut Ui, view: &mut View) {
        let room = card_beside_board(ui, 330.0..=420.0, LEGEND_HEIGHT, |ui| self.panel(ui, view));
        board::show_with_legend(ui, room, self.board(view.settings), view);
    }
}

/// The cell this many further on in reading order, stopping at either end.
fn along(cell: Cell, by: isize) -> Cell {
    Cell::from_index(cell.index().saturating_add_signed(by).min(80))
}
