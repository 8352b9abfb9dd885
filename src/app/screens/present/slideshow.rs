//! A solve as slides. Each press reveals one more thing, and nothing gives away what is coming.

use engine::board::Position;
use engine::proof::Step;
use engine::session::{NodeId, Origin, Showing, Slide, Timeline};
use engine::solve::{NoSolution, require_solution};

use crate::app::document::Document;
use crate::app::document::job::{Job, poll};
use crate::app::screens::surroundings::Surroundings;
use crate::app::views::Action;
use crate::app::views::board::BoardContents;

pub struct Slideshow {
    /// The moves that have been reached so far. There is always at least one.
    moves: Vec<Showing>,
    pub(super) at: SlidePlace,
    /// Beyond the end of the timeline, the solver finds the next move.
    finding: Option<Job<Showing>>,
}

/// Where a slide is in the presentation.
#[derive(Clone, Copy, Default)]
pub struct SlidePlace {
    pub move_index: usize,
    pub slide_index: usize,
}

impl Slideshow {
    fn new(first: Showing) -> Self {
        Self { moves: vec![first], at: SlidePlace::default(), finding: None }
    }

    pub fn from_cursor(timeline: &Timeline) -> Self {
        Self::new(Showing::after(timeline, timeline.cursor()))
    }

    pub fn from_step(position: &Position, step: &Step) -> Self {
        Self::new(Showing::of_step(position, "", Some(step)))
    }

    /// Just this step, which the class has seen already, so it begins after the question.
    pub fn explaining(position: &Position, step: &Step) -> Self {
        let showing = Showing::of_step(position, "", Some(step));
        let mut slides = Self::new(Showing { sequel: Origin::End, moves_left: Some(0), ..showing });
        slides.perform(Action::Forward);
        slides
    }

    pub(super) fn showing(&self) -> &Showing {
        &self.moves[self.at.move_index]
    }

    pub(super) fn slide(&self) -> &Slide {
        &self.showing().slides[self.at.slide_index]
    }

    /// Has the move that is showing worked out, and the one after it ready.
    pub fn update(&mut self, document: &Document, around: &Surroundings) {
        if let Some(found) = poll(&mut self.finding) {
            self.moves.pop();
            self.moves.push(found);
            self.finding = None;
        }
        if self.finding.is_some() {
            return;
        }
        let Some(last) = self.moves.last() else { return };
        match last.sequel.clone() {
            Origin::Undecided(position) => {
                let note = last.slides[0].text.to_string();
                self.finding = Some(document.ask(&around.settings.toolkit, move |_, solver| {
                    // Where there is no solution, the solver's digits would be false.
                    if let Err(NoSolution(reason)) = require_solution(&position) {
                        return Showing::dead_end(&position, &note, reason);
                    }
                    Showing::of_step(&position, &note, solver.next_step(&position).as_ref())
                }));
            }
            _ if self.at.move_index + 1 < self.moves.len() => return,
            Origin::Timeline(id) => self.moves.push(Showing::after(document.timeline(), id)),
            Origin::Solver(position) => self.moves.push(Showing::undecided(position, "")),
            Origin::End => return,
        }
        around.ctx.request_repaint();
    }

    pub fn is_busy(&self) -> bool {
        matches!(self.showing().sequel, Origin::Undecided(_))
    }

    fn next_slide(&self) -> Option<SlidePlace> {
        let SlidePlace { move_index, slide_index } = self.at;
        if slide_index + 1 < self.showing().slides.len() {
            Some(SlidePlace { move_index, slide_index: slide_index + 1 })
        } else if move_index + 1 < self.moves.len() {
            Some(SlidePlace { move_index: move_index + 1, slide_index: 0 })
        } else {
            None
        }
    }

    fn previous_slide(&self) -> Option<SlidePlace> {
        if let Some(slide_index) = self.at.slide_index.checked_sub(1) {
            return Some(SlidePlace { slide_index, ..self.at });
        }
        let move_index = self.at.move_index.checked_sub(1)?;
        Some(SlidePlace { move_index, slide_index: self.moves[move_index].slides.len() - 1 })
    }

    /// The slide that an action leads to.
    fn destination(&self, action: Action) -> Option<SlidePlace> {
        match action {
            Action::Forward | Action::Confirm | Action::Replay => self.next_slide(),
            Action::Back => self.previous_slide(),
            _ => None,
        }
    }

    pub fn offers(&self, action: Action) -> bool {
        self.destination(action).is_some()
    }

    pub fn perform(&mut self, action: Action) {
        self.at = self.destination(action).unwrap_or(self.at);
    }

    /// At a fork, has the slides from here on follow the branch that begins with this move.
    pub fn take_branch(&mut self, timeline: &Timeline, first_move: NodeId) {
        let Some(fork) = &self.showing().fork else { return };
        if fork.branches.iter().all(|branch| branch.first_move != first_move) {
            return;
        }
        let showing = Showing::of_move(timeline, fork.point, first_move);
        self.moves.truncate(self.at.move_index);
        self.moves.push(showing);
        self.at.slide_index = 0;
        self.finding = None;
    }

    pub fn board(&self) -> BoardContents<'_> {
        let Slide { position, scene, .. } = self.slide();
        BoardContents::of(position).with_scene(scene)
    }
}
