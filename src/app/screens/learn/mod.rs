//! Learn: the course, the player's progress, and the library of every technique and term. It works on positions of its
//! own, and never touches the session.

mod course;
mod drill;
mod library;
mod progress;
mod round;
mod unit;

use egui::Ui;
use engine::formats::Puzzle;
use engine::learn::{Day, Placement, Round};
use engine::techniques::Technique;

use super::layout::card_beside_board;
use super::surroundings::Surroundings;
use crate::app::document::Document;
use crate::app::document::loading::PuzzleSource;
use crate::app::views::board::{self, BoardContents, LEGEND_HEIGHT};
use crate::app::views::explanation::Reader;
use crate::app::views::{Action, Command, ScreenName, View};
use crate::app::widgets::{Icon, segments, wide};
use course::CourseOverview;
pub(super) use course::onward;
use library::Library;
use progress::Progress;
use round::RoundPage;
use unit::UnitPage;

/// One of the things that Learn can have in its card.
trait LearnPage {
    fn update(&mut self, _: &Surroundings) {}

    fn reader(&self) -> Option<&Reader> {
        None
    }

    /// The technique that it is about, if it names one.
    fn technique(&self) -> Option<&'static Technique> {
        None
    }

    fn board(&self) -> Option<BoardContents<'_>>;

    fn offers(&self, action: Action) -> bool;

    /// Closes something of its own, and gives whether there was anything to close.
    fn dismiss(&mut self) -> bool;

    fn execute(&mut self, command: Command, document: &Document, around: &mut Surroundings);

    fn show(&mut self, ui: &mut Ui, view: &mut View);

    /// Fills the board's place, on a page that has no board.
    fn show_beside(&self, _: &mut Ui, _: &View) {}

    #[cfg(test)]
    fn drill(&self) -> Option<&engine::learn::Drill> {
        None
    }
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Home {
    #[default]
    Course,
    Progress,
    Library,
}

#[derive(Default)]
pub struct Learn {
    home: Home,
    overview: CourseOverview,
    progress: Progress,
    library: Library,
    /// While it is there, it takes the place of all three.
    opened: Option<Box<dyn LearnPage>>,
    /// The id of the game that was left in the middle of a hint, until the player goes back to it.
    detour_from: Option<String>,
}

impl Learn {
    fn page(&self) -> &dyn LearnPage {
        match (&self.opened, self.home) {
            (Some(page), _) => &**page,
            (None, Home::Course) => &self.overview,
            (None, Home::Progress) => &self.progress,
            (None, Home::Library) => &self.library,
        }
    }

    fn page_mut(&mut self) -> &mut dyn LearnPage {
        match (&mut self.opened, self.home) {
            (Some(page), _) => &mut **page,
            (None, Home::Course) => &mut self.overview,
            (None, Home::Progress) => &mut self.progress,
            (None, Home::Library) => &mut self.library,
        }
    }

    #[cfg(test)]
    pub fn drill(&self) -> Option<&engine::learn::Drill> {
        self.page().drill()
    }

    pub(super) fn update(&mut self, around: &Surroundings) {
        self.page_mut().update(around);
    }

    pub(super) fn reader(&self) -> Option<&Reader> {
        self.page().reader()
    }

    pub(super) fn technique(&self) -> Option<&'static Technique> {
        self.page().technique()
    }

    pub(super) fn board(&self) -> Option<BoardContents<'_>> {
        self.page().board()
    }

    pub(super) fn offers(&self, action: Action) -> bool {
        match action {
            Action::Dismiss | Action::TakePlacement | Action::MixDrills => true,
            Action::BackToGame => self.detour_from.is_some(),
            Action::OpenInExplore => self.reader().is_some(),
            _ => self.page().offers(action),
        }
    }

    pub(super) fn execute(
        &mut self,
        command: Command,
        document: &Document,
        around: &mut Surroundings,
    ) {
        let record = &*around.record;
        let round =
            |round| -> Box<dyn LearnPage> { Box::new(RoundPage::new(around.ctx, round, record)) };
        self.opened = Some(match command {
            Command::Study(unit) => Box::new(UnitPage::new(around.ctx, unit, record)),
            Command::Detour(unit) => {
                self.detour_from = Some(document.id.clone());
                Box::new(UnitPage::new(around.ctx, unit, record))
            }
            Command::Do(Action::BackToGame) => {
                self.detour_from = None;
                return around.leave(document);
            }
            Command::Do(Action::ShowProgress) => {
                self.home = Home::Progress;
                self.library.dismiss();
                self.opened = None;
                return;
            }
            Command::Practise(technique) => round(Round::Free(technique)),
            Command::Do(Action::TakePlacement) => round(Round::Placement(Placement::default())),
            Command::Do(Action::MixDrills) => round(Round::Mixed),
            Command::Do(Action::GoOn) => {
                self.home = Home::Course;
                self.library.dismiss();
                let has_reviews = record.count_due(Day::today()) > 0;
                match record.next() {
                    Some(unit) if !has_reviews => Box::new(UnitPage::new(around.ctx, unit, record)),
                    _ => round(Round::Mixed),
                }
            }
            Command::Do(Action::OpenInExplore) => {
                if let Some(reader) = self.reader() {
                    let title = Some(around.settings.wording().render(reader.title()));
                    let puzzle = Puzzle { title, ..reader.position().clone().into() };
                    around.send(Command::OpenIn(
                        ScreenName::Explore,
                        PuzzleSource::Puzzle(puzzle.into()),
                    ));
                }
                return;
            }
            Command::Do(Action::Dismiss) => {
                if !self.page_mut().dismiss() && self.opened.take().is_none() {
                    around.leave(document);
                }
                return;
            }
            command => return self.page_mut().execute(command, document, around),
        });
    }

    pub(super) fn show(&mut self, ui: &mut Ui, view: &mut View) {
        let room = card_beside_board(ui, 380.0..=520.0, LEGEND_HEIGHT, |ui| {
            if self.detour_from.as_ref() == Some(&view.document.id) {
                let size = wide(ui);
                view.action(ui, Action::BackToGame, |it| it.min_size(size));
            }
            if self.opened.is_none() && !self.library.is_open() {
                let homes = [
                    (Home::Course, "Course"),
                    (Home::Progress, "My progress"),
                    (Home::Library, "Library and glossary"),
                ];
                if let Some(home) = segments(ui, self.home, &homes) {
                    self.home = home;
                    ui.ctx().request_repaint();
                }
                ui.add_space(2.0);
            }
            self.page_mut().show(ui, view);
        });
        match self.board() {
            Some(contents) => _ = board::show_with_legend(ui, room, contents, view),
            None => self
                .page()
                .show_beside(&mut ui.new_child(egui::UiBuilder::new().max_rect(room)), view),
        }
    }
}

/// The top line of a page: the way back, and what `more` adds beside the way to Explore.
fn top_bar(ui: &mut Ui, view: &mut View, back: &str, more: impl FnOnce(&mut Ui)) {
    ui.horizontal(|ui| {
        view.action(ui, Action::Dismiss, |it| it.label(back).icon(Icon::Back).flat());
        ui.with_layout(egui::Layout::right_to_left(egui::Align::Center), |ui| {
            if view.offers(Action::OpenInExplore) {
                view.action(ui, Action::OpenInExplore, |it| it.label("Explore it").flat())
                    .on_hover_text(Action::OpenInExplore.label());
            }
            more(ui);
        });
    });
}
