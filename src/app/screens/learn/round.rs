//! Drills outside a unit: free practice, mixed drills and the placement.

use egui::{Context, Ui};
use engine::explain::{Text, text};
use engine::learn::{Day, Record, Round};
use engine::techniques::Technique;

use super::drill::DrillView;
use super::{LearnPage, onward, top_bar};
use crate::app::document::Document;
use crate::app::screens::surroundings::Surroundings;
use crate::app::views::board::BoardContents;
use crate::app::views::explanation::Reader;
use crate::app::views::{Action, Command, View};
use crate::app::widgets::{Icon, foot, heading, page, wide};

pub struct RoundPage {
    drills: DrillView,
    /// Whether it began with techniques that were due, and so ends when none is.
    is_review: bool,
    ending: Option<RoundEnding>,
}

/// What is said once a round is over.
struct RoundEnding {
    heading: &'static str,
    words: Text,
}

impl RoundPage {
    pub fn new(ctx: &Context, round: Round, record: &Record) -> Self {
        let is_review = matches!(round, Round::Mixed) && record.count_due(Day::today()) > 0;
        Self { drills: DrillView::new(ctx, round, record), is_review, ending: None }
    }

    fn ending(&self, record: &Record) -> Option<RoundEnding> {
        match &self.drills.round {
            Round::Placement(placement) if placement.question().is_none() => {
                let words = match placement.reached() {
                    Some(unit) => text!(
                        "You know the course as far as this unit: {title}. All up to there is now \
                         marked as learned. “Say what I know” changes any of it.",
                        title = unit.title()
                    ),
                    None => "The beginning is the best place for you to start.".into(),
                };
                Some(RoundEnding { heading: "Your level", words })
            }
            Round::Mixed if self.is_review && record.count_due(Day::today()) == 0 => {
                let words = "Nothing more is due today. What you found at once comes back later \
                    each time, and what you missed comes back tomorrow.";
                Some(RoundEnding { heading: "Review done", words: words.into() })
            }
            _ => None,
        }
    }
}

impl LearnPage for RoundPage {
    fn update(&mut self, around: &Surroundings) {
        self.drills.update(around.ctx);
    }

    fn reader(&self) -> Option<&Reader> {
        if self.ending.is_some() { None } else { self.drills.reader() }
    }

    fn technique(&self) -> Option<&'static Technique> {
        if let Round::Free(technique) = self.drills.round { Some(technique) } else { None }
    }

    fn board(&self) -> Option<BoardContents<'_>> {
        self.drills.board()
    }

    fn offers(&self, action: Action) -> bool {
        if self.ending.is_some() { action == Action::Confirm } else { self.drills.offers(action) }
    }

    fn dismiss(&mut self) -> bool {
        self.drills.dismiss()
    }

    fn execute(&mut self, command: Command, document: &Document, around: &mut Surroundings) {
        match command {
            Command::Do(Action::Confirm) if self.ending.is_some() => around.send(Action::GoOn),
            Command::NextStage => {
                self.ending = self.ending(around.record);
                if self.ending.is_none() {
                    self.drills.deal(around.ctx, around.record);
                }
            }
            command => self.drills.execute(command, document, around),
        }
    }

    fn show(&mut self, ui: &mut Ui, view: &mut View) {
        let back = if matches!(self.drills.round, Round::Free(_)) { "Back" } else { "Course" };
        top_bar(ui, view, back, |_| {});
        let Some(ending) = &self.ending else { return self.drills.show(ui, view) };
        foot(ui, |ui| {
            let label = view.words(&onward(view.record));
            let size = wide(ui);
            view.action(ui, Action::Confirm, |it| {
                it.label(&label).icon(Icon::Book).min_size(size).primary()
            });
        });
        page(ui, "ending", |ui| {
            ui.label(heading(ending.heading));
            view.say(ui, &ending.words);
        });
    }

    #[cfg(test)]
    fn drill(&self) -> Option<&engine::learn::Drill> {
        if self.ending.is_some() { None } else { self.drills.drill() }
    }
}
