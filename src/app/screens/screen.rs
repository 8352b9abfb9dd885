//! Which screen is up.

use egui::Ui;
use engine::techniques::scanner::Sweep;
use engine::techniques::{Technique, technique_of};

use super::edit::Edit;
use super::explore::Explore;
use super::learn::Learn;
use super::picture::PictureCheck;
use super::play::Play;
use super::present::Present;
use super::review::Review;
use super::start::Start;
use super::surroundings::Surroundings;
use crate::app::document::{Document, DocumentEvent};
use crate::app::views::board::BoardContents;
use crate::app::views::explanation::Reader;
use crate::app::views::{Action, Command, ScreenName, Settings, View};

/// Only Play, Explore and the editor are ever handed a document that they can change.
pub enum Screen {
    Start(Start),
    Play(Box<Play>),
    Explore(Box<Explore>),
    Learn(Box<Learn>),
    Edit(Box<Edit>),
    Present(Box<Present>),
    Picture(Box<PictureCheck>),
    Review(Box<Review>),
}

impl Screen {
    pub fn name(&self) -> ScreenName {
        match self {
            Self::Start(_) => ScreenName::Start,
            Self::Play(_) => ScreenName::Play,
            Self::Explore(_) => ScreenName::Explore,
            Self::Learn(_) => ScreenName::Learn,
            Self::Edit(edit) => edit.name(),
            Self::Present(_) => ScreenName::Present,
            Self::Picture(_) => ScreenName::Picture,
            Self::Review(_) => ScreenName::Review,
        }
    }

    /// The title of the puzzle that is being typed, if one is.
    pub fn draft_title(&self) -> Option<&str> {
        if let Self::Edit(edit) = self { Some(edit.title()) } else { None }
    }

    pub fn shows_document(&self) -> bool {
        matches!(self, Self::Play(_) | Self::Explore(_))
    }

    /// Whether what Enter or PageDown would go on to is still being worked out.
    pub fn is_busy(&self) -> bool {
        match self {
            Self::Play(play) => play.is_busy(),
            Self::Explore(explore) => explore.is_busy(),
            Self::Present(present) => present.is_busy(),
            Self::Picture(check) => check.is_busy(),
            Self::Edit(edit) => edit.is_busy(),
            _ => false,
        }
    }

    /// Takes in what workers have found, and what time has passed.
    pub fn update(
        &mut self,
        document: &mut Document,
        events: &[DocumentEvent],
        around: &mut Surroundings,
    ) {
        match self {
            Self::Start(start) => start.update(),
            Self::Play(play) => play.update(document, around),
            Self::Explore(explore) => explore.update(document, events, around),
            Self::Learn(learn) => learn.update(around),
            Self::Present(present) => present.update(document, around),
            Self::Picture(check) => check.update(around),
            Self::Review(review) => review.update(),
            Self::Edit(edit) => edit.update(document, around),
        }
    }

    pub fn offers(&self, action: Action, document: &Document) -> bool {
        match self {
            Self::Start(_) => Start::offers(action, document),
            Self::Play(play) => play.offers(action, document),
            Self::Explore(explore) => explore.offers(action, document),
            Self::Learn(learn) => learn.offers(action),
            Self::Edit(edit) => edit.offers(action),
            Self::Present(present) => present.offers(action),
            Self::Picture(check) => check.offers(action),
            Self::Review(review) => review.offers(action),
        }
    }

    pub fn execute(
        &mut self,
        command: Command,
        document: &mut Document,
        around: &mut Surroundings,
    ) {
        match self {
            Self::Start(_) => Start::execute(command, document, around),
            Self::Play(play) => play.execute(command, document, around),
            Self::Explore(explore) => explore.execute(command, document, around),
            Self::Learn(learn) => learn.execute(command, document, around),
            Self::Edit(edit) => edit.execute(command, document, around),
            Self::Present(present) => present.execute(command, document, around),
            Self::Picture(check) => check.execute(command, document, around),
            Self::Review(review) => review.execute(command, document, around),
        }
    }

    /// What is on the board, if there is one.
    pub fn board<'a>(
        &'a self,
        document: &'a Document,
        settings: &Settings,
    ) -> Option<BoardContents<'a>> {
        match self {
            Self::Start(_) => None,
            Self::Play(play) => Some(play.board(document, settings)),
            Self::Explore(explore) => Some(explore.board(document)),
            Self::Learn(learn) => learn.board(),
            Self::Edit(edit) => Some(edit.board(settings)),
            Self::Present(present) => Some(present.board()),
            Self::Picture(check) => Some(check.board()),
            Self::Review(review) => Some(review.board(document, settings)),
        }
    }

    /// The explanation that is being read.
    pub fn reader(&self) -> Option<&Reader> {
        match self {
            Self::Start(_) | Self::Edit(_) | Self::Present(_) | Self::Picture(_) => None,
            Self::Play(play) => play.reader(),
            Self::Explore(explore) => explore.reader(),
            Self::Learn(learn) => learn.reader(),
            Self::Review(review) => review.reader(),
        }
    }

    /// The technique of the open unit or library entry, or of the pattern that is being explained.
    pub fn technique_in_view(&self) -> Option<&'static Technique> {
        let studied = if let Self::Learn(learn) = self { learn.technique() } else { None };
        studied.or_else(|| technique_of(self.reader()?.step()?))
    }

    /// The record of the open file that the board shows in place of the session.
    pub fn previewed_record(&self) -> Option<usize> {
        if let Self::Explore(explore) = self { explore.previewed_record() } else { None }
    }

    /// The sweep of the scanner, where Explore shows that.
    pub fn sweep(&self) -> Option<&Sweep> {
        if let Self::Explore(explore) = self { explore.sweep() } else { None }
    }

    pub fn show(&mut self, ui: &mut Ui, view: &mut View) {
        match self {
            Self::Start(start) => start.show(ui, view),
            Self::Play(play) => play.show(ui, view),
            Self::Explore(explore) => explore.show(ui, view),
            Self::Learn(learn) => learn.show(ui, view),
            Self::Edit(edit) => edit.show(ui, view),
            Self::Present(present) => present.show(ui, view),
            Self::Picture(check) => check.show(ui, view),
            Self::Review(review) => review.show(ui, view),
        }
    }
}
