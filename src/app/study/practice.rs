//! Finding a chosen technique on the board, with a record of how that has gone.

use std::collections::BTreeMap;

use egui::{Context, Ui};
use serde::{Deserialize, Serialize};

use super::Request;
use crate::app::job::{Job, poll};
use crate::app::story::Story;
use crate::app::theme::{colour, tones};
use crate::app::widgets::{ListRow, Outlet, ROW_HEIGHT, choice, hint, long_list, primary};
use crate::board::{Candidate, CandidateSet, CellSet, Position};
use crate::explain::{Role, Scene};
use crate::generate::practice_position;
use crate::solve::{Answer, Exercise};
use crate::techniques::{Technique, catalogue};

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
struct Score {
    /// Exercises that were right at the first try.
    right: u32,
    tried: u32,
}

/// By technique id.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Scores(BTreeMap<String, Score>);

impl Scores {
    fn of(&self, technique: &Technique) -> Score {
        self.0.get(technique.id).copied().unwrap_or_default()
    }

    /// The simplest technique not yet got right three times and in two tries out of three.
    fn suggestion(&self) -> Option<&'static Technique> {
        let is_learned =
            |Score { right, tried }| right >= 3 && 3 * u64::from(right) >= 2 * u64::from(tried);
        catalogue().iter().copied().find(|technique| !is_learned(self.of(technique)))
    }

    fn record(&self, technique: &Technique) -> String {
        match self.of(technique) {
            Score { tried: 0, .. } => "not tried".into(),
            Score { right, tried } => format!("{right} of {tried} right"),
        }
    }
}

#[derive(Default)]
pub struct Practice {
    pub technique: Option<&'static Technique>,
    pub(super) job: Option<Job<Option<Exercise>>>,
    pub(in crate::app) exercise: Option<Exercise>,
    marks_result: bool,
    cells: CellSet,
    candidates: CandidateSet,
    /// Whether the last answer was right, and what was said of it.
    reply: Option<(bool, String)>,
    scored: bool,
    finished: bool,
}

impl Practice {
    pub(super) fn new(ctx: &Context, technique: Option<&'static Technique>, seed: u64) -> Self {
        let job = technique.map(|technique| {
            Job::once(ctx, move |_| Exercise::new(technique, practice_position(technique, seed)))
        });
        Self { technique, job, ..Self::default() }
    }

    pub(super) fn poll(&mut self) -> Option<Story> {
        self.exercise = poll(&mut self.job)?;
        None
    }

    /// The position and the learner's marks, until the exercise is over.
    pub fn board(&self) -> Option<(&Position, Scene)> {
        let (exercise, mut scene) =
            (self.exercise.as_ref().filter(|_| !self.finished)?, Scene::default());
        match self.answer() {
            Some(Answer::Cells(cells)) => scene.shade_cells(cells, Role::Pattern),
            Some(Answer::Result(marked)) => scene.mark(
                marked,
                if exercise.simplest().place.is_empty() { Role::Removed } else { Role::Placed },
            ),
            None => {}
        }
        Some((&exercise.position, scene))
    }

    fn answer(&self) -> Option<Answer> {
        match self.marks_result {
            true => (!self.candidates.is_empty()).then_some(Answer::Result(self.candidates)),
            false => (!self.cells.is_empty()).then_some(Answer::Cells(self.cells)),
        }
    }

    pub(super) fn mark(&mut self, candidate: Candidate) {
        let Some(exercise) = self.exercise.as_ref().filter(|_| !self.finished) else { return };
        if !self.marks_result {
            self.cells = self.cells ^ candidate.cell.into();
        } else if self.candidates.contains(candidate) {
            self.candidates.remove(candidate);
        } else if exercise.position.has(candidate) {
            self.candidates.insert(candidate);
        }
    }

    /// Only the first try at an exercise counts.
    fn score(&mut self, right: bool, scores: &mut Scores) {
        if let Some(technique) =
            self.technique.filter(|_| !std::mem::replace(&mut self.scored, true))
        {
            let score = scores.0.entry(technique.id.into()).or_default();
            (score.right, score.tried) =
                (score.right.saturating_add(right.into()), score.tried.saturating_add(1));
        }
    }

    pub(super) fn check(&mut self, scores: &mut Scores) -> Option<Story> {
        let exercise = self.exercise.as_ref()?;
        let judged = exercise
            .judge(self.answer()?)
            .map(|step| Story::of_example(&exercise.position, step.clone()).at_end());
        self.finished = judged.is_ok();
        self.reply = Some((
            self.finished,
            judged.as_ref().map_or_else(String::clone, |_| "Right. Here is why it works.".into()),
        ));
        self.score(self.finished, scores);
        judged.ok().map(|story| self.leading_on(story))
    }

    pub(super) fn reveal(&mut self, scores: &mut Scores) -> Option<Story> {
        let story = self
            .exercise
            .as_ref()
            .map(|exercise| Story::of_example(&exercise.position, exercise.simplest().clone()))?;
        (self.finished, self.reply) = (true, None);
        self.score(false, scores);
        Some(self.leading_on(story))
    }

    fn leading_on(&self, story: Story) -> Story {
        story.with_action("Another", Request::Practise(self.technique).into())
    }

    pub(super) fn show(&mut self, ui: &mut Ui, scores: &Scores, outlet: &mut Outlet) {
        let Some(technique) = self.technique else { return list(ui, scores, outlet) };
        egui::ScrollArea::vertical().auto_shrink(false).min_scrolled_height(0.0).show(ui, |ui| {
            if self.exercise.is_none() {
                ui.label(hint("Setting up a position…"));
            } else if !self.finished {
                ui.label("Find one on the board, and click to mark either:");
                ui.horizontal(|ui| {
                    choice(
                        ui,
                        &mut self.marks_result,
                        [(false, "Its cells"), (true, "What it places or removes")],
                    )
                });
                ui.horizontal(|ui| {
                    outlet.on_click(
                        primary(ui, "Check", self.answer().is_some()),
                        Request::Check.into(),
                    );
                    if ui.add_enabled(self.answer().is_some(), egui::Button::new("Clear")).clicked()
                    {
                        (self.cells, self.candidates, self.reply) = Default::default();
                    }
                    outlet.button(ui, "Show me", Request::Reveal.into());
                });
            }
            if let Some((right, text)) = &self.reply {
                outlet.notice(
                    ui,
                    text,
                    colour(tones(ui).board.role(if *right { Role::Placed } else { Role::Removed })),
                    |_, _| {},
                );
            }
            ui.label(hint(format!(
                "{} Your record: {}.",
                technique.lesson.spotting,
                scores.record(technique)
            )));
            if let Some(next) =
                scores.suggestion().filter(|&next| self.finished && next != technique)
            {
                outlet.button(
                    ui,
                    &format!("Suggested next: {}", next.name),
                    Request::Practise(Some(next)).into(),
                );
            }
        });
    }
}

fn list(ui: &mut Ui, scores: &Scores, outlet: &mut Outlet) {
    ui.label(hint("Pick a technique, and find it in a fresh position."));
    if let Some(next) = scores.suggestion() {
        outlet.on_click(
            primary(ui, &format!("Suggested next: {}", next.name), true),
            Request::Practise(Some(next)).into(),
        );
    }
    long_list(ui, "practice", ROW_HEIGHT, catalogue().len(), None, |ui, index| {
        let technique = catalogue()[index];
        let row = ListRow {
            text: technique.name,
            detail: &scores.record(technique),
            dot: Some(tones(ui).difficulty(technique.difficulty)),
            ..ListRow::default()
        };
        outlet.on_click(row.show(ui), Request::Practise(Some(technique)).into());
    });
}
