//! Looking over what was read from a picture. The session is untouched until that is done.

mod corners;
mod panel;

use std::borrow::Cow;
use std::sync::Arc;

use egui::{Context, TextureHandle, TextureOptions};
use engine::board::{Cell, CellSet, Digit, NoteStyle, Notes, Position, Size};
use engine::explain::{Role, Scene};
use engine::formats::{Puzzle, puzzle_of_picture};
use engine::solve::{DraftReport, appraise_draft};
use engine::vision::{CellReading, Photo, PictureError};

use super::surroundings::Surroundings;
use crate::app::document::Document;
use crate::app::document::job::{Derived, Job, poll};
use crate::app::document::loading::PuzzleSource;
use crate::app::document::picture::{OpenedPicture, ShownReading};
use crate::app::views::board::BoardContents;
use crate::app::views::{Action, BoardInput, Command, Held, ScreenName, Selection};
use corners::CornerPicker;

type Cells = [CellReading; 81];

pub struct PictureCheck {
    title: String,
    photo: Arc<Photo>,
    /// Why there is no reading, until the user has placed the corners.
    refusal: Option<PictureError>,
    corners: CornerPicker,
    is_placing_corners: bool,
    rereading: Option<Job<ShownReading>>,
    straightened: Option<TextureHandle>,
    cells: Cells,
    /// The cells as they were before each change.
    earlier: Vec<Cells>,
    cursor: Cell,
    /// Whether the digits on the screen write pencil marks.
    writes_marks: bool,
    report: Derived<Position, DraftReport>,
}

impl PictureCheck {
    pub fn new(
        ctx: &Context,
        OpenedPicture { title, photo, preview, reading }: OpenedPicture,
    ) -> Self {
        let mut check = Self {
            title,
            photo,
            refusal: reading.as_ref().err().cloned(),
            corners: CornerPicker::new(
                ctx,
                preview,
                reading.as_ref().ok().map(|it| it.reading.corners),
            ),
            is_placing_corners: reading.is_err(),
            rereading: None,
            straightened: None,
            cells: [CellReading::default(); 81],
            earlier: Vec::new(),
            cursor: Cell::at(0, 0),
            writes_marks: false,
            report: Derived::default(),
        };
        if let Ok(reading) = reading {
            check.take_reading(ctx, reading);
        }
        check
    }

    /// What was mended belongs to the old corners, and goes with them.
    fn take_reading(
        &mut self,
        ctx: &Context,
        ShownReading { reading, straightened }: ShownReading,
    ) {
        let texture = ctx.load_texture("grid", straightened, TextureOptions::LINEAR);
        self.straightened = Some(texture);
        self.cells = reading.cells;
        self.refusal = None;
        self.earlier = Vec::new();
        self.cursor = self.doubtful().first().unwrap_or(Cell::at(0, 0));
    }

    fn reread(&mut self, ctx: &Context) {
        let photo = self.photo.clone();
        let corners = self.corners.corners;
        self.rereading =
            Some(Job::once(ctx, move |_| ShownReading::new(&photo, photo.read_within(corners))));
    }

    fn those(&self, test: impl Fn(&CellReading) -> bool) -> CellSet {
        CellSet::ALL.filter(|cell| test(&self.cells[cell.index()]))
    }

    fn doubtful(&self) -> CellSet {
        self.those(|cell| cell.is_doubtful)
    }

    fn puzzle(&self) -> Puzzle {
        Puzzle { title: Some(self.title.clone()), ..puzzle_of_picture(&self.cells) }
    }

    /// A cell that the user has seen to is in doubt no longer.
    fn mend(&mut self, cells: CellSet, change: impl Fn(&mut CellReading)) {
        let before = self.cells;
        for cell in cells {
            self.cells[cell.index()].is_doubtful = false;
            change(&mut self.cells[cell.index()]);
        }
        if self.cells != before {
            self.earlier.push(before);
        }
    }

    /// A cell that was in doubt hands the cursor on to the next that is.
    fn settle(&mut self, change: impl Fn(&mut CellReading)) {
        let was_doubtful = self.doubtful().contains(self.cursor);
        self.mend(self.cursor.into(), change);
        if was_doubtful && let Some(next) = self.doubtful().first() {
            self.cursor = next;
        }
    }

    fn write(&mut self, digit: Digit, is_mark: bool) {
        if is_mark {
            self.mend(self.cursor.into(), |cell| {
                cell.digit = None;
                cell.marks = cell.marks ^ digit.into();
            })
        } else {
            self.settle(|cell| {
                let is_given = cell.is_given || cell.digit.is_none();
                *cell = CellReading { digit: Some(digit), is_given, ..CellReading::default() }
            })
        }
    }

    pub(super) fn update(&mut self, around: &Surroundings) {
        if let Some(reading) = poll(&mut self.rereading) {
            self.rereading = None;
            self.take_reading(around.ctx, reading);
        }
        // Only the givens are judged, since the player may not want to know of a mistake yet.
        let givens = self.puzzle().position.puzzle();
        self.report.update(around.ctx, &givens, |givens, _| appraise_draft(&givens));
    }

    pub(super) fn is_busy(&self) -> bool {
        self.rereading.is_some()
    }

    pub(super) fn offers(&self, action: Action) -> bool {
        let cell = self.cells[self.cursor.index()];
        let filled = self.those(|it| it.digit.is_some());
        match action {
            Action::Dismiss | Action::PlaceCorners => true,
            Action::Confirm | Action::NextCorner if self.is_placing_corners => true,
            Action::Confirm | Action::ShowPlay | Action::ShowExplore => !filled.is_empty(),
            _ if self.is_placing_corners => false,
            Action::Undo => !self.earlier.is_empty(),
            Action::Erase => true,
            Action::AcceptCell => cell.is_doubtful,
            Action::ToggleGiven => cell.digit.is_some(),
            Action::MakeAllGiven => filled != self.those(|it| it.digit.is_some() && it.is_given),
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
            Command::Board(BoardInput::Pad(digit)) => self.write(digit, self.writes_marks),
            Command::Board(BoardInput::Digit(digit, held)) => {
                self.write(digit, self.writes_marks || held != Held::Nothing)
            }
            Command::Board(BoardInput::Blank) => self.perform(Action::Erase, document, around),
            Command::Board(input) => Selection::move_cursor(&mut self.cursor, input, Size::Nine),
            Command::Do(action) => self.perform(action, document, around),
            _ => {}
        }
    }

    fn perform(&mut self, action: Action, document: &Document, around: &mut Surroundings) {
        let open = |screen| Command::OpenIn(screen, PuzzleSource::Typed(self.puzzle().into()));
        let has_reading = self.straightened.is_some();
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
            Action::Confirm | Action::ShowPlay => around.send(open(ScreenName::Play)),
            Action::ShowExplore => around.send(open(ScreenName::Explore)),
            // Play and Explore would take the picture along.
            Action::Dismiss => around.send(Command::OpenGame(document.id.clone())),
            Action::Undo => self.cells = self.earlier.pop().unwrap_or(self.cells),
            Action::Erase => self.settle(|cell| *cell = CellReading::default()),
            Action::AcceptCell => self.settle(|_| {}),
            Action::ToggleGiven => {
                self.mend(self.cursor.into(), |cell| cell.is_given = !cell.is_given)
            }
            Action::MakeAllGiven => {
                self.earlier.push(self.cells);
                for cell in &mut self.cells {
                    cell.is_given = cell.digit.is_some();
                }
            }
            _ => {}
        }
    }

    /// The board shows the marks as they are drawn, whatever the rules make of them.
    pub(super) fn board(&self) -> BoardContents<'_> {
        let Puzzle { position, picture, .. } = self.puzzle();
        let seen = picture.unwrap_or_default();
        let scene = Scene::default().with_cells(seen.doubtful, Role::Doubtful);
        let contents = BoardContents {
            position: Cow::Owned(position),
            scene: Cow::Owned(scene),
            extras: Default::default(),
        };
        let mut contents = contents.with_notes(Notes::of(NoteStyle::Corner, seen.marks));
        contents.extras.unfaded = true;
        if !self.is_placing_corners {
            Selection::from(self.cursor).draw_on(&mut contents.extras);
        }
        contents
    }
}
