//! Typing in a puzzle, or correcting its givens and rules. The session is untouched until it is done.

mod clues;
mod digits;
mod groups;
mod link;
mod panel;
mod rules_form;
mod setter;
mod typed;
mod underlay;

use std::borrow::Cow;

use egui::Ui;
use engine::board::{Cell, CellSet, NoteStyle, Notes, Position, Rule, RulesFault};
use engine::explain::{Role, Scene};
use engine::formats::Puzzle;
use engine::generate::Symmetry;
use engine::solve::{
    Diagnosis, DraftReport, Rating, SettersReport, Suspects, appraise_draft, rate, report_to_setter,
};

use super::layout::card_beside_board;
use super::surroundings::Surroundings;
use crate::app::document::job::Derived;
use crate::app::document::loading::PuzzleSource;
use crate::app::document::{Document, Draft, suspects_of};
use crate::app::views::board::{self, BoardContents, LEGEND_HEIGHT};
use crate::app::views::{Action, Command, ScreenName, Selection, Settings, View};
use clues::Tracing;
use link::Link;
use typed::Typed;
use underlay::Underlay;

/// What clicks and keys work on.
#[derive(Clone, Copy, PartialEq)]
enum Tool {
    Digits,
    Cages,
    /// Thermometers, arrows, dots and lines.
    Clues,
    /// The boxes of a jigsaw.
    Boxes,
    Regions,
    /// The size, and the rules that are only on or off.
    Switches,
}

pub struct Edit {
    title: String,
    /// Every state so far, for undo. There is always at least one.
    drafts: Vec<Typed>,
    current: usize,
    selection: Selection,
    tool: Tool,
    /// Whether the tools for variants have been asked for.
    shows_tools: bool,
    /// The first figure of a cage's sum, until the second is typed.
    tens: Option<u32>,
    tracing: Tracing,
    /// Present if the rules of a link are being checked, and nothing is being typed.
    link: Option<Link>,
    /// Present if a picture is being traced.
    underlay: Option<Underlay>,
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
    setting: Derived<Position, Option<SettersReport>>,
}

impl Edit {
    fn new(givens: Position, title: String, is_correction: bool) -> Self {
        Self {
            title,
            drafts: vec![givens.into()],
            current: 0,
            selection: Cell::at(0, 0).into(),
            tool: Tool::Digits,
            shows_tools: false,
            tens: None,
            tracing: Tracing::default(),
            link: None,
            underlay: None,
            marks_own: false,
            symmetry: Symmetry::None,
            is_correction,
            is_finished: false,
            report: Derived::default(),
            rating: Derived::default(),
            suspects: Derived::default(),
            setting: Derived::default(),
        }
    }

    /// An empty grid, or what was typed when the editor was last left.
    pub fn resume(draft: Option<&Draft>) -> Self {
        let mut edit = Self::new(Position::EMPTY, String::new(), false);
        edit.restore(draft);
        if let Some(last) = edit.digits().filled_cells().iter().last() {
            edit.go_along(last, 1);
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
            && let Some((setup, digits)) = draft.read()
        {
            self.title.clone_from(&draft.title);
            self.push(Typed { setup, digits });
        }
        self.shows_tools = !self.typed().is_classic();
        if self.typed().setup.clues().next().is_some() && self.digits().givens().is_empty() {
            self.pick_up(if self.typed().caged().is_empty() { Tool::Clues } else { Tool::Cages });
        }
    }

    pub(super) fn title(&self) -> &str {
        self.title.trim()
    }

    pub(super) fn name(&self) -> ScreenName {
        if self.is_correction { ScreenName::EditGivens } else { ScreenName::Edit }
    }

    /// What would be lost by leaving the editor, were it not kept.
    fn unfinished(&self, document: &Document) -> Option<Draft> {
        let is_retitled = self.is_correction && self.title != document.session().title;
        let is_changed = *self.typed() != self.drafts[0] || is_retitled;
        is_changed.then(|| Draft::of(&self.typed().setup, self.digits(), &self.title))
    }

    fn spares_draft(&self) -> bool {
        self.underlay.as_ref().is_some_and(|it| it.spares_draft)
    }

    fn typed(&self) -> &Typed {
        &self.drafts[self.current]
    }

    fn digits(&self) -> &Position {
        &self.typed().digits
    }

    fn cursor(&self) -> Cell {
        self.selection.cursor().unwrap_or(Cell::at(0, 0))
    }

    fn push(&mut self, typed: Typed) {
        if typed != *self.typed() {
            self.drafts.truncate(self.current + 1);
            self.drafts.push(typed);
            self.turn_to(self.current + 1);
        }
    }

    /// Goes to one of the states, which may have a smaller board.
    fn turn_to(&mut self, index: usize) {
        self.current = index;
        self.tens = None;
        self.shows_tools |= !self.typed().is_classic();
        if !self.selection.cells().is_subset(self.digits().rules().cells()) {
            self.selection = Cell::at(0, 0).into();
        }
    }

    fn revisit(&mut self, index: usize) {
        self.turn_to(index);
        self.tracing.start_at(self.cursor());
    }

    fn pick_up(&mut self, tool: Tool) {
        self.tool = tool;
        self.tens = None;
        self.selection = self.cursor().into();
        self.tracing.start_at(self.cursor());
    }

    fn suspects(&self) -> Option<&Suspects> {
        self.suspects.current()?.as_ref()
    }

    /// What is wrong with the rules. Half of a sum is no fault.
    fn faults(&self) -> Vec<RulesFault> {
        if self.tens.is_some() { Vec::new() } else { self.typed().setup.faults() }
    }

    pub(super) fn update(&mut self, document: &mut Document, around: &mut Surroundings) {
        if self.typed().is_sound() {
            self.appraise(around.ctx, around.settings.setter_mode && self.link.is_none());
        }
        if self.link.is_some() {
            return;
        }
        if !around.settings.setter_mode || !self.has_symmetries() {
            self.symmetry = Symmetry::None;
        }
        if self.spares_draft() {
            return;
        }
        // Both places are stored, so that neither Esc nor quitting loses what was typed.
        if !self.is_correction {
            around.settings.draft = self.unfinished(document);
        } else if !self.is_finished {
            document.correction = self.unfinished(document);
        }
    }

    fn appraise(&mut self, ctx: &egui::Context, is_setter: bool) {
        // Whether the player's own digits are right is not given away here.
        let draft = &self.digits().puzzle();
        self.suspects.update(ctx, draft, |draft, _| suspects_of(&draft));
        self.report.update(ctx, draft, |draft, _| appraise_draft(&draft));
        // Only the count is bounded, so the rating waits until that has found one solution.
        if self.report.current().is_some_and(|report| report.diagnosis == Diagnosis::Proper) {
            self.rating.update(ctx, draft, |draft, control| rate(&draft, control));
        } else {
            self.rating = Derived::default();
        }
        if is_setter && let Some(report) = self.report.current() {
            let solutions = report.solutions;
            let work = move |draft, control: &_| {
                (solutions > 0).then(|| report_to_setter(&draft, solutions, control))
            };
            self.setting.update(ctx, draft, work);
        }
    }

    /// Whether Done has to wait for the count, which may show that the rules cannot be searched.
    pub(super) fn is_busy(&self) -> bool {
        !self.typed().is_classic() && self.typed().is_sound() && self.report.current().is_none()
    }

    fn is_grouping(&self) -> bool {
        matches!(self.tool, Tool::Cages | Tool::Clues | Tool::Boxes | Tool::Regions)
    }

    pub(super) fn offers(&self, action: Action) -> bool {
        match action {
            Action::Undo => self.current > 0,
            Action::Redo => self.current + 1 < self.drafts.len(),
            Action::Confirm | Action::Dismiss if self.link.is_some() => true,
            _ if self.link.is_some() => false,
            Action::Confirm => {
                let is_begun =
                    !self.digits().givens().is_empty() || self.digits().rules().has_clues();
                is_begun
                    && self.typed().is_sound()
                    && !self.report.current().is_some_and(DraftReport::is_beyond_counting)
            }
            Action::SkipCell => !self.is_grouping() && !self.marks_own,
            Action::ToggleGiven => !self.is_grouping() && self.marks_own,
            Action::MakeGroup if self.tool == Tool::Clues => true,
            Action::MakeGroup => self.is_grouping() && self.selection.cells().has_several(),
            Action::Erase => self.tool != Tool::Boxes,
            Action::Dismiss => true,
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
            Command::Do(Action::Confirm) | Command::PlayAsDrawn if let Some(link) = &self.link => {
                self.play_link(link, matches!(command, Command::Do(_)), around)
            }
            Command::Do(Action::Dismiss) if self.link.is_some() => around.leave(document),
            Command::Board(_) if self.link.is_some() => {}
            Command::Board(input) if self.tool == Tool::Clues => self.take_for_clues(input),
            Command::Do(Action::MakeGroup) if self.tool == Tool::Clues => self.draw_clues(),
            Command::Do(Action::Erase) if self.tool == Tool::Clues => self.erase_clues(),
            Command::Board(input) if self.is_grouping() => self.take_for_groups(input),
            Command::Board(input) if input.fits(self.digits()) => self.take_for_digits(input),
            Command::Do(Action::MakeGroup) => self.make_group(),
            Command::Do(Action::SkipCell) => self.skip(),
            Command::Do(Action::ToggleGiven) => self.toggle_given(),
            Command::Do(Action::Erase) if self.is_grouping() => self.erase_groups(),
            Command::Do(Action::Erase) => self.erase_digit(),
            Command::Do(Action::Undo) => self.revisit(self.current - 1),
            Command::Do(Action::Redo) => self.revisit(self.current + 1),
            Command::Do(Action::Confirm) => self.finish(document, around),
            Command::Do(Action::Dismiss) => self.leave(document, around),
            _ => {}
        }
    }

    fn leave(&self, document: &Document, around: &mut Surroundings) {
        const WOULD_LOSE: &str = "Leaving would drop what you have traced, since another typed \
            puzzle is being kept. To keep this, choose Done. To drop it, leave again.";
        if self.spares_draft() {
            if self.current > 0 && !around.toast.has_warned(around.ctx, WOULD_LOSE) {
                return;
            }
        } else if self.unfinished(document).is_some() {
            around.toast.say(if self.is_correction {
                "What you typed is kept under Edit the givens."
            } else {
                "What you typed is kept under File, Type a puzzle."
            });
        }
        around.leave(document);
    }

    fn finish(&mut self, document: &mut Document, around: &mut Surroundings) {
        let title = self.title.trim();
        if self.is_correction {
            document.correct(self.digits().clone(), title);
            self.is_finished = true;
            around.leave(document);
        } else {
            let puzzle = Puzzle { title: Some(title.into()), ..self.digits().clone().into() };
            let puzzle = match &self.underlay {
                Some(underlay) => underlay.with_marks(puzzle),
                None => puzzle,
            };
            around.send(Command::OpenIn(ScreenName::Play, PuzzleSource::Typed(puzzle.into())));
        }
    }

    pub(super) fn board(&self, settings: &Settings) -> BoardContents<'_> {
        let mut contents = BoardContents::of(self.digits()).with_notes(Notes::EMPTY);
        if let Some(underlay) = &self.underlay {
            let doubtful = underlay.doubtful(self.digits());
            contents.scene = Cow::Owned(Scene::default().with_cells(doubtful, Role::Doubtful));
            contents.extras.unfaded = true;
        }
        let extras = &mut contents.extras;
        let setup = self.typed().setup.clone();
        if let Some(link) = &self.link {
            let unexplained = link.under(&setup).unexplained();
            extras.draft = Some(
                setup.with_rules((!unexplained.is_empty()).then_some(Rule::Unknown(unexplained))),
            );
            return contents;
        }
        self.selection.draw_on(extras);
        let pending =
            if self.tool == Tool::Clues { self.tracing.pending(&setup) } else { Vec::new() };
        extras.draft = Some(setup.with_rules(pending.into_iter().map(Rule::Clue)));
        extras.wanted = self.wanted();
        if !self.typed().is_sound() {
            extras.faulty = self.faults().iter().map(RulesFault::cells).collect();
            return contents;
        }
        extras.faulty = self.suspects().map(Suspects::cells).unwrap_or_default();
        if settings.setter_mode {
            extras.spare = self.report.current().map_or(CellSet::EMPTY, |it| it.redundant);
            if let Some(Some(report)) = self.setting.latest() {
                extras.notes = Some(Notes::of(NoteStyle::Corner, report.digits));
                extras.spare_clues.clone_from(&report.spare_clues);
            }
        }
        contents
    }

    pub(super) fn show(&mut self, ui: &mut Ui, view: &mut View) {
        let room = card_beside_board(ui, 330.0..=420.0, LEGEND_HEIGHT, |ui| {
            if self.link.is_some() { self.link_panel(ui, view) } else { self.panel(ui, view) }
        });
        let placement = board::show_with_legend(ui, room, self.board(view.settings), view);
        if let Some(underlay) = &self.underlay {
            underlay.paint(ui, placement.grid());
        }
    }
}
