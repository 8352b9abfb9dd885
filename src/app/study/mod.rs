//! Side trips that leave the timeline alone: why, where it went wrong, the library and practice.
//! One at a time takes the place of the tabs.

mod argument;
mod graph;
mod library;
mod practice;

pub use practice::Scores;

use egui::Ui;

use super::App;
use super::command::Command;
use super::story::Story;
use super::widgets::{Outlet, brief_result, title};
use crate::board::Candidate;
use crate::generate::fresh_seed;
use crate::proof::Effect;
use crate::session::{Move, NodeId};
use crate::solve::Aim;
use crate::techniques::{Technique, what_if};
use argument::Argument;
use library::Library;
use practice::Practice;

pub enum Study {
    Argument(Box<Argument>),
    Library(Library),
    Practice(Box<Practice>),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Request {
    Why(Aim),
    WhereWrong,
    WhatIf(Effect),
    /// Shows this page of the argument.
    Page(usize),
    /// The library, at its list or at one technique.
    Library(Option<&'static Technique>),
    AnotherExample,
    /// Practice, at its list or on one technique.
    Practise(Option<&'static Technique>),
    Mark(Candidate),
    Check,
    Reveal,
    Close,
}

impl From<Request> for Command {
    fn from(request: Request) -> Self {
        Self::Study(request)
    }
}

impl App {
    pub(super) fn study(&mut self, request: Request) {
        self.transport.pause();
        match (request, &mut self.study) {
            (Request::Why(aim), _) => {
                self.begin(Study::Argument(
                    Argument::why(&self.ctx, &self.desk, &self.settings, aim).into(),
                ));
                // The selection keeps the cell in question in sight while the steps pass.
                self.board.selected = match aim {
                    Aim::Filled(cell) | Aim::Settled(Candidate { cell, .. }) => Some(cell),
                    Aim::Unmeetable(_) => None,
                };
            }
            (Request::WhereWrong, _) => match self.desk.timeline().first_mistake() {
                Some(lost_at) => {
                    if lost_at != NodeId::START {
                        self.move_names.expose_mistake(lost_at);
                    }
                    self.begin(Study::Argument(
                        Argument::mistake(&self.ctx, &self.desk, lost_at).into(),
                    ));
                }
                None => {
                    self.toast.say("Nothing is wrong so far: this position can still be solved.")
                }
            },
            (Request::WhatIf(assumption), _) => self.suppose(assumption),
            (Request::Page(page), Some(Study::Argument(argument))) => {
                self.story = argument.turn_to(page)
            }
            (Request::Library(technique), study) => {
                let mut library = if let Some(Study::Library(library)) = study {
                    std::mem::take(library)
                } else {
                    Library::default()
                };
                library.choose(&self.ctx, technique, None);
                self.begin(Study::Library(library));
            }
            (Request::AnotherExample, Some(Study::Library(library))) => {
                library.choose(&self.ctx, library.chosen, Some(fresh_seed()))
            }
            (Request::Practise(technique), _) => self
                .begin(Study::Practice(Practice::new(&self.ctx, technique, fresh_seed()).into())),
            (Request::Mark(candidate), Some(Study::Practice(practice))) => practice.mark(candidate),
            (Request::Check, Some(Study::Practice(practice))) => {
                self.story = practice.check(&mut self.settings.scores)
            }
            (Request::Reveal, Some(Study::Practice(practice))) => {
                self.story = practice.reveal(&mut self.settings.scores)
            }
            (Request::Close, _) => (self.study, self.story) = (None, None),
            _ => {}
        }
    }

    fn begin(&mut self, study: Study) {
        (self.study, self.story, self.hint) = (Some(study), None, None);
        self.board.clear();
    }

    fn suppose(&mut self, assumption: Effect) {
        let Candidate { cell, digit } = assumption.candidate();
        if !self.desk.position().has(assumption.candidate()) {
            return;
        }
        let unfolded = what_if(self.desk.position(), assumption);
        let is = if matches!(assumption, Effect::Place(_)) { "is" } else { "is not" };
        let story = Story::new(format!("What if {cell} {is} {digit}?"), unfolded.explanation);
        (self.study, self.hint) = (None, None);
        self.story = Some(match unfolded.step {
            Some(step) => story.with_action(
                format!("Apply {}", brief_result(&step)),
                Command::Play(Move::Step(step)),
            ),
            None => story,
        });
    }

    /// Takes in what the study's worker has found.
    pub(super) fn poll_study(&mut self) {
        let story = match &mut self.study {
            Some(Study::Argument(argument)) => argument.poll(),
            Some(Study::Library(library)) => library.poll(),
            Some(Study::Practice(practice)) => practice.poll(),
            None => None,
        };
        self.story = story.or(self.story.take());
    }
}

impl Study {
    #[cfg(test)]
    pub fn is_working(&self) -> bool {
        match self {
            Self::Argument(argument) => argument.job.is_some(),
            Self::Library(library) => library.job.is_some(),
            Self::Practice(practice) => practice.job.is_some(),
        }
    }

    pub fn show(&mut self, ui: &mut Ui, scores: &Scores, outlet: &mut Outlet) {
        let (heading, back) = match self {
            Self::Argument(argument) => (outlet.naming.text(&argument.question), None),
            Self::Library(library) => library.chosen.map_or(("Library".into(), None), |chosen| {
                (chosen.name.into(), Some(Request::Library(None)))
            }),
            Self::Practice(practice) => {
                practice.technique.map_or(("Practice".into(), None), |chosen| {
                    (chosen.name.into(), Some(Request::Practise(None)))
                })
            }
        };
        egui::Sides::new().shrink_left().truncate().show(
            ui,
            |ui| ui.label(title(heading)),
            |ui| {
                outlet.button(ui, "Close", Request::Close.into());
                if let Some(back) = back {
                    outlet.button(ui, "All techniques", back.into());
                }
            },
        );
        match self {
            Self::Argument(argument) => argument.show(ui, outlet),
            Self::Library(library) => library.show(ui, outlet),
            Self::Practice(practice) => practice.show(ui, scores, outlet),
        }
    }
}
