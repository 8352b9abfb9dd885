//! Review: a finished game looked at again, stall by stall and mistake by mistake.

mod panel;
mod strip;

use egui::Ui;
use engine::board::Notes;
use engine::learn::{GameReview, Moment, MomentKind};
use engine::proof::Effect;
use engine::session::{Change, State};
use engine::solve::Toolkit;
use engine::techniques::is_single;

use super::layout::card_beside_board;
use super::surroundings::Surroundings;
use crate::app::document::Document;
use crate::app::document::job::{Job, poll};
use crate::app::views::argument::ArgumentView;
use crate::app::views::board::{self, BoardContents, LEGEND_HEIGHT};
use crate::app::views::explanation::Reader;
use crate::app::views::{Action, Command, Settings, View};

pub struct Review {
    job: Option<Job<GameReview>>,
    review: GameReview,
    chosen: usize,
    /// Until it is asked for, the board is as the player saw it.
    answer: Option<Answer>,
}

enum Answer {
    Overlooked(Box<Reader>),
    WhyWrong(Box<ArgumentView>),
}

impl Review {
    pub fn new(document: &Document, toolkit: &Toolkit) -> Self {
        let job = document.ask(toolkit, GameReview::of);
        Self { job: Some(job), review: GameReview::default(), chosen: 0, answer: None }
    }

    pub(super) fn update(&mut self) {
        if let Some(review) = poll(&mut self.job) {
            self.review = review;
            self.job = None;
        }
        if let Some(Answer::WhyWrong(argument)) = &mut self.answer {
            argument.update();
        }
    }

    fn moment(&self) -> Option<&Moment> {
        self.review.moments.get(self.chosen)
    }

    pub(super) fn reader(&self) -> Option<&Reader> {
        match self.answer.as_ref()? {
            Answer::Overlooked(reader) => Some(reader),
            Answer::WhyWrong(argument) => argument.reader.as_ref(),
        }
    }

    fn reader_mut(&mut self) -> Option<&mut Reader> {
        match self.answer.as_mut()? {
            Answer::Overlooked(reader) => Some(reader),
            Answer::WhyWrong(argument) => argument.reader.as_mut(),
        }
    }

    pub(super) fn offers(&self, action: Action) -> bool {
        match action {
            Action::Dismiss => true,
            Action::Forward => self.chosen + 1 < self.review.moments.len(),
            Action::Back => self.chosen > 0,
            Action::Confirm if self.answer.is_none() => self.moment().is_some_and(has_an_answer),
            _ => self.reader().is_some_and(|reader| reader.offers(action)),
        }
    }

    pub(super) fn execute(
        &mut self,
        command: Command,
        document: &Document,
        around: &mut Surroundings,
    ) {
        match (command, &mut self.answer) {
            (Command::ShowMoment(index), _) => self.choose(index),
            (Command::Do(Action::Forward), _) => self.choose(self.chosen + 1),
            (Command::Do(Action::Back), _) => self.choose(self.chosen - 1),
            (Command::Do(Action::Dismiss), None) => around.leave(document),
            (Command::Do(Action::Dismiss), Some(_)) => self.answer = None,
            (Command::Do(Action::Confirm), None) => self.answer = self.answer_to(document),
            (Command::TurnTo(page), Some(Answer::WhyWrong(argument))) => argument.turn_to(page),
            (Command::Do(action), _) => {
                around.commands.extend(self.reader_mut().and_then(|it| it.perform(action)))
            }
            _ => {}
        }
    }

    fn choose(&mut self, index: usize) {
        self.chosen = index;
        self.answer = None;
    }

    fn answer_to(&self, document: &Document) -> Option<Answer> {
        let moment = self.moment()?;
        if let MomentKind::Mistake(effect) = moment.kind {
            let argument = ArgumentView::against(effect, moment.state.position.clone(), document);
            return Some(Answer::WhyWrong(argument.into()));
        }
        let (position, step) = moment.overlooked.clone()?;
        let mut reader = Reader::of_example(&position, step);
        if self.offers(Action::Forward) {
            reader = reader.with_action("Go on", Action::Forward.into());
        }
        Some(Answer::Overlooked(reader.into()))
    }

    pub(super) fn board<'a>(
        &'a self,
        document: &'a Document,
        settings: &Settings,
    ) -> BoardContents<'a> {
        let explained = match &self.answer {
            Some(Answer::Overlooked(reader)) => Some(reader.board()),
            Some(Answer::WhyWrong(argument)) => argument.board(),
            None => None,
        };
        match (explained, self.moment()) {
            (Some(contents), _) if self.reader().and_then(Reader::step).is_none_or(is_single) => {
                contents.with_notes(Notes::EMPTY)
            }
            (Some(contents), _) => contents,
            (None, Some(moment)) => as_it_was(moment, settings),
            (None, None) => BoardContents::of(document.position()),
        }
    }

    pub(super) fn show(&mut self, ui: &mut Ui, view: &mut View) {
        let below = LEGEND_HEIGHT + strip::HEIGHT;
        let room = card_beside_board(ui, 340.0..=440.0, below, |ui| self.panel(ui, view));
        let (above, under) = room.split_top_bottom_at_y(room.bottom() - strip::HEIGHT);
        let grid =
            board::show_with_legend(ui, above, self.board(view.document, view.settings), view)
                .grid();
        let under = egui::Rect::from_x_y_ranges(grid.x_range(), under.top() + 6.0..=under.bottom());
        strip::show(ui, under, &self.review, self.chosen, view);
    }
}

fn has_an_answer(moment: &Moment) -> bool {
    matches!(moment.kind, MomentKind::Mistake(_)) || moment.overlooked.is_some()
}

/// The board with the player's notes, and with the mistake on it if there was one.
fn as_it_was(Moment { kind, state, .. }: &Moment, settings: &Settings) -> BoardContents<'static> {
    let mistake = if let MomentKind::Mistake(effect) = *kind { Some(effect) } else { None };
    let shown: State = match mistake {
        Some(effect) => state.after(&Change::from(effect).into()),
        None => state.clone(),
    };
    let mut contents = BoardContents::of(&shown.position).into_owned();
    // A candidate can be struck out only where the candidates are shown.
    if !settings.show_candidates && !matches!(mistake, Some(Effect::Remove(_))) {
        contents.extras.notes = Some(shown.visible_notes());
    }
    contents.extras.faulty = mistake.map(|effect| effect.candidate().cell).into_iter().collect();
    contents
}
