//! Looking over what was read from a picture. The session is untouched until that is done.

mod corners;
mod grid;
mod panel;

use std::borrow::Cow;
use std::sync::Arc;

use egui::Context;
use engine::board::{NoteStyle, Notes, Position};
use engine::explain::{Role, Scene};
use engine::formats::Puzzle;
use engine::solve::{Diagnosis, DraftReport, appraise_draft};
use engine::vision::{CellReading, Gap, Photo, PictureError};

use super::surroundings::Surroundings;
use crate::app::document::Document;
use crate::app::document::job::{Derived, Job, poll};
use crate::app::document::loading::PuzzleSource;
use crate::app::document::picture::{OpenedPicture, PictureToTrace, ShownReading};
use crate::app::views::board::BoardContents;
use crate::app::views::{Action, BoardInput, Command, Held, ScreenName, Selection};
use corners::CornerPicker;
use grid::ReadGrid;

pub struct PictureCheck {
    title: String,
    photo: Arc<Photo>,
    /// Why there is no grid, until the user has placed the corners.
    refusal: Option<PictureError>,
    corners: CornerPicker,
    is_placing_corners: bool,
    rereading: Option<Job<ShownReading>>,
    grids: Vec<ReadGrid>,
    /// The place of the grid that is shown.
    current: usize,
    /// Whether the digits on the screen write pencil marks.
    writes_marks: bool,
    report: Derived<Position, DraftReport>,
}

impl PictureCheck {
    pub fn new(
        ctx: &Context,
        OpenedPicture { title, photo, preview, readings }: OpenedPicture,
    ) -> Self {
        let refusal = readings.as_ref().err().cloned();
        let grids = Vec::from_iter(readings.into_iter().flatten().map(|it| ReadGrid::new(ctx, it)));
        Self {
            title,
            photo,
            refusal,
            corners: CornerPicker::new(ctx, preview, grids.first().map(|grid| grid.corners)),
            is_placing_corners: grids.is_empty(),
            rereading: None,
            grids,
            current: 0,
            writes_marks: false,
            report: Derived::default(),
        }
    }

    /// The only grid, if it has markings that can only be traced.
    pub fn needs_tracing(&self) -> Option<PictureToTrace> {
        match &self.grids[..] {
            [only] if only.gap == Some(Gap::OtherMarkings) => Some(self.to_trace(only)),
            _ => None,
        }
    }

    fn to_trace(&self, grid: &ReadGrid) -> PictureToTrace {
        PictureToTrace { puzzle: self.puzzle(grid), straightened: grid.straightened.clone() }
    }

    fn grid(&self) -> Option<&ReadGrid> {
        self.grids.get(self.current)
    }

    fn reread(&mut self, ctx: &Context) {
        let photo = self.photo.clone();
        let corners = self.corners.corners;
        self.rereading =
            Some(Job::once(ctx, move |_| ShownReading::new(&photo, photo.read_within(corners))));
    }

    /// What may still be missing. Mending a digit can close any gap but unread markings.
    fn gap(&self, grid: &ReadGrid) -> Option<Gap> {
        let is_proper = self.report.latest().is_some_and(|it| it.diagnosis == Diagnosis::Proper);
        grid.gap.filter(|&gap| !is_proper || matches!(gap, Gap::OtherMarkings | Gap::Cages(_)))
    }

    fn puzzle(&self, grid: &ReadGrid) -> Puzzle {
        let title = match self.grids.len() {
            1 => self.title.clone(),
            _ => format!("{}, grid {}", self.title, self.current + 1),
        };
        let unsure = self.gap(grid).iter().map(Gap::to_string).collect();
        Puzzle { title: Some(title), unsure, ..grid.puzzle() }
    }

    pub(super) fn update(&mut self, around: &Surroundings) {
        if let Some(reading) = poll(&mut self.rereading) {
            self.rereading = None;
            self.refusal = None;
            // What was mended belongs to the old corners, and goes with them.
            let old = self.current..self.grids.len().min(self.current + 1);
            self.grids.splice(old, [ReadGrid::new(around.ctx, reading)]);
        }
        // Only the givens are judged, since the player may not want to know of a mistake yet.
        if let Some(givens) = self.grid().map(|grid| grid.puzzle().position.puzzle()) {
            self.report.update(around.ctx, &givens, |givens, _| appraise_draft(&givens));
        }
    }

    /// Going on also waits for a variant's count, which may show that it cannot be searched.
    pub(super) fn is_busy(&self) -> bool {
        let is_variant = self.grid().is_some_and(|grid| !grid.board.is_classic());
        self.rereading.is_some() || is_variant && self.report.current().is_none()
    }

    pub(super) fn offers(&self, action: Action) -> bool {
        match action {
            Action::Dismiss | Action::PlaceCorners => true,
            Action::Confirm | Action::NextCorner if self.is_placing_corners => true,
            _ => self.grid().is_some_and(|grid| self.offers_for(grid, action)),
        }
    }

    fn offers_for(&self, grid: &ReadGrid, action: Action) -> bool {
        let filled = grid.those(|it| it.digit.is_some());
        match action {
            Action::Confirm | Action::ShowPlay | Action::ShowExplore => {
                (!filled.is_empty() || grid.board.rules().has_clues())
                    && !self.report.current().is_some_and(DraftReport::is_beyond_counting)
            }
            _ if self.is_placing_corners => false,
            Action::Undo => grid.can_undo(),
            Action::Erase | Action::TraceRules => true,
            Action::AcceptCell => grid.chosen().is_doubtful,
            Action::ToggleGiven => grid.chosen().digit.is_some(),
            Action::MakeAllGiven => filled != grid.givens(),
            Action::NextGrid => self.current + 1 < self.grids.len(),
            Action::PreviousGrid => self.current > 0,
            _ => false,
        }
    }

    pub(super) fn execute(
        &mut self,
        command: Command,
        document: &Document,
        around: &mut Surroundings,
    ) {
        match command {
            Command::Board(BoardInput::Arrow { rows, columns, .. }) if self.is_placing_corners => {
                self.corners.nudge(rows, columns);
                self.reread(around.ctx);
            }
            Command::Board(_) if self.is_placing_corners => {}
            Command::Board(input) => self.take(input),
            Command::Do(action) => self.perform(action, document, around),
            _ => {}
        }
    }

    fn take(&mut self, input: BoardInput) {
        let Some(grid) = self.grids.get_mut(self.current) else { return };
        match input {
            BoardInput::Pad(digit) => grid.write(digit, self.writes_marks),
            BoardInput::Digit(digit, held) => {
                grid.write(digit, self.writes_marks || held != Held::Nothing)
            }
            BoardInput::Blank => grid.settle(|cell| *cell = CellReading::default()),
            _ => Selection::move_cursor(&mut grid.cursor, input, grid.board.rules().size()),
        }
    }

    fn perform(&mut self, action: Action, document: &Document, around: &mut Surroundings) {
        let has_reading = !self.grids.is_empty();
        match action {
            Action::Confirm | Action::PlaceCorners if !has_reading => {
                self.is_placing_corners = false;
                self.reread(around.ctx);
            }
            Action::Confirm | Action::Dismiss if self.is_placing_corners && has_reading => {
                self.is_placing_corners = false
            }
            Action::PlaceCorners => self.is_placing_corners = !self.is_placing_corners,
            Action::NextCorner => self.corners.next(),
            Action::Dismiss => self.leave(document, around),
            Action::NextGrid => self.turn_to(self.current + 1),
            Action::PreviousGrid => self.turn_to(self.current - 1),
            Action::Erase => self.take(BoardInput::Blank),
            _ if has_reading => self.perform_on_grid(action, around),
            _ => {}
        }
    }

    fn leave(&self, document: &Document, around: &mut Surroundings) {
        const WOULD_LOSE: &str = "Leaving would drop what you have mended. To keep it, choose \
            Play it. To drop it, leave again.";
        let is_mended = self.grids.iter().any(ReadGrid::can_undo);
        if !is_mended || around.toast.has_warned(around.ctx, WOULD_LOSE) {
            // Play and Explore would take the picture along.
            around.send(Command::OpenGame(document.id.clone()));
        }
    }

    fn turn_to(&mut self, index: usize) {
        self.current = index;
        self.corners.corners = self.grids[index].corners;
        self.rereading = None;
        self.report = Derived::default();
    }

    fn perform_on_grid(&mut self, action: Action, around: &mut Surroundings) {
        let read = self.to_trace(&self.grids[self.current]);
        let open =
            |screen, puzzle: Puzzle| Command::OpenIn(screen, PuzzleSource::Typed(puzzle.into()));
        let grid = &mut self.grids[self.current];
        match action {
            Action::Confirm | Action::ShowPlay => around.send(open(ScreenName::Play, read.puzzle)),
            Action::ShowExplore => around.send(open(ScreenName::Explore, read.puzzle)),
            Action::TraceRules => around.send(Command::Trace(read.into())),
            Action::Undo => grid.undo(),
            Action::AcceptCell => grid.settle(|_| {}),
            Action::ToggleGiven => grid.mend(|cell| cell.is_given = !cell.is_given),
            Action::MakeAllGiven => grid.make_all_given(),
            _ => {}
        }
    }

    /// The board shows the marks as they are drawn, whatever the rules make of them.
    pub(super) fn board(&self) -> BoardContents<'_> {
        let Puzzle { position, picture, .. } =
            self.grid().map_or(Position::EMPTY.into(), ReadGrid::puzzle);
        let seen = picture.unwrap_or_default();
        let scene = Scene::default().with_cells(seen.doubtful, Role::Doubtful);
        let contents = BoardContents {
            position: Cow::Owned(position),
            scene: Cow::Owned(scene),
            extras: Default::default(),
        };
        let mut contents = contents.with_notes(Notes::of(NoteStyle::Corner, seen.marks));
        contents.extras.unfaded = true;
        if !self.is_placing_corners
            && let Some(grid) = self.grid()
        {
            Selection::from(grid.cursor).draw_on(&mut contents.extras);
        }
        contents
    }
}
