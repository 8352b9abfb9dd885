//! Learn: every technique with its lesson, a live example and positions to practise on.
//! It works on positions of its own, and never touches the session.

mod library;
mod practice;

use egui::{Context, Ui};

use super::layout::card_beside_board;
use super::surroundings::Surroundings;
use crate::app::document::Document;
use crate::app::views::board::{self, Contents, LEGEND_HEIGHT};
use crate::app::views::explanation::Reader;
use crate::app::views::{Action, Command, Settings, View};
use crate::generate::fresh_seed;
use crate::techniques::catalogue;
use library::Library;
use practice::Practice;

pub struct Learn {
    library: Library,
    /// While it is there, it takes the library's place.
    practice: Option<Practice>,
}

impl Learn {
    pub fn new(ctx: &Context, settings: &Settings) -> Self {
        let first = settings.scores.suggestion().unwrap_or(catalogue()[0]);
        Self { library: Library::new(ctx, first), practice: None }
    }

    #[cfg(test)]
    pub fn exercise(&self) -> Option<&crate::learn::Exercise> {
        self.practice.as_ref()?.exercise.as_ref()
    }

    pub(super) fn update(&mut self) {
        self.library.update();
        self.practice.iter_mut().for_each(Practice::update);
    }

    pub(super) fn reader(&self) -> Option<&Reader> {
        self.practice.as_ref().map_or(self.library.lesson(), Practice::reader)
    }

    pub(super) fn board(&self) -> Option<Contents<'_>> {
        self.practice.as_ref().map_or(self.library.board(), Practice::board)
    }

    pub(super) fn offers(&self, action: Action) -> bool {
        action == Action::Dismiss
            || self.practice.as_ref().map_or(self.library.offers(action), |it| it.offers(action))
    }

    pub(super) fn execute(
        &mut self,
        command: Command,
        document: &Document,
        around: &mut Surroundings,
    ) {
        match (command, &mut self.practice) {
            (Command::Practise(technique), _) => {
                self.library.open(around.ctx, technique);
                self.practice = Some(Practice::new(around.ctx, technique, fresh_seed()));
            }
            (Command::Do(Action::Dismiss), Some(_)) => {
                self.practice.take_if(|practice| !practice.close_hint());
            }
            (Command::Do(Action::Dismiss), None) => match self.library.close_lesson() {
                true => {}
                false => around.leave(document),
            },
            (Command::Board(input), Some(practice)) => practice.take(input),
            (Command::Do(action), Some(practice)) => practice.perform(action, document, around),
            (Command::Do(action), None) => {
                around.commands.extend(self.library.perform(around.ctx, action))
            }
            _ => {}
        }
    }

    pub(super) fn show(&mut self, ui: &mut Ui, view: &mut View) {
        let room =
            card_beside_board(ui, 360.0..=520.0, LEGEND_HEIGHT, |ui| match &mut self.practice {
                Some(practice) => practice.show(ui, view),
                None => self.library.show(ui, view),
            });
        if let Some(contents) = self.board() {
            board::show_with_legend(ui, room, contents, view);
        }
    }
}
