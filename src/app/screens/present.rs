//! Present: a solve for a class, on the whole screen. Each press reveals one more thing, and
//! nothing gives away what is coming. It never changes the session.

use std::borrow::Cow;

use egui::{Align, Layout, RichText, Ui, UiBuilder, vec2};
use engine::board::Position;
use engine::explain::Scene;
use engine::session::{Origin, Showing, Slide};
use engine::solve::{NoSolution, require_solution};

use super::surroundings::Surroundings;
use crate::app::document::Document;
use crate::app::document::job::{Job, poll};
use crate::app::views::board::{self, BoardContents, LEGEND_HEIGHT};
use crate::app::views::explanation::Reader;
use crate::app::views::{Action, BoardInput, Command, Selection, View};
use crate::app::widgets::theme::{BODY, bold, tones};
use crate::app::widgets::{Icon, page};

pub struct Present {
    /// The moves that have been reached so far. There is always at least one.
    moves: Vec<Showing>,
    at: SlidePlace,
    /// Beyond the end of the timeline, the solver finds the next move.
    finding: Option<Job<Showing>>,
    /// The cell that the teacher points at.
    pointer: Selection,
}

/// Where a slide is in the presentation.
#[derive(Clone, Copy, Default)]
struct SlidePlace {
    move_index: usize,
    slide_index: usize,
}

impl Present {
    /// Begins at the cursor, with the pattern that is being read if there is one.
    pub fn new(document: &Document, reader: Option<&Reader>) -> Self {
        let timeline = document.timeline();
        let chosen = reader.filter(|it| it.node.is_none() && it.position() == document.position());
        let first = match chosen.and_then(Reader::step).filter(|step| !step.is_idle()) {
            Some(step) => Showing::of_step(document.position(), "", Some(step)),
            None => Showing::after(timeline, timeline.cursor()),
        };
        Self {
            moves: vec![first],
            at: SlidePlace::default(),
            finding: None,
            pointer: Selection::default(),
        }
    }

    fn slide(&self) -> &Slide {
        &self.moves[self.at.move_index].slides[self.at.slide_index]
    }

    /// Has the move that is showing worked out, and the one after it ready.
    pub(super) fn update(&mut self, document: &Document, around: &Surroundings) {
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
                    if let Err(fault) = require_solution(&position) {
                        return dead_end(position, &note, fault);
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

    /// Whether the next press has to wait for the solver.
    pub(super) fn is_busy(&self) -> bool {
        matches!(self.moves[self.at.move_index].sequel, Origin::Undecided(_))
    }

    fn next_slide(&self) -> Option<SlidePlace> {
        let SlidePlace { move_index, slide_index } = self.at;
        if slide_index + 1 < self.moves[move_index].slides.len() {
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

    pub(super) fn offers(&self, action: Action) -> bool {
        match action {
            Action::Forward | Action::Confirm | Action::Replay => self.next_slide().is_some(),
            Action::Back => self.previous_slide().is_some(),
            _ => action == Action::Dismiss,
        }
    }

    pub(super) fn execute(
        &mut self,
        command: Command,
        document: &Document,
        around: &mut Surroundings,
    ) {
        let is_forward = match command {
            Command::Do(Action::Dismiss) => return around.leave(document),
            Command::Do(action) => action != Action::Back,
            Command::Board(BoardInput::Arrow { rows, columns, .. }) => rows + columns > 0,
            Command::Board(input) => return self.pointer.follow(input),
            _ => return,
        };
        let neighbour = if is_forward { self.next_slide() } else { self.previous_slide() };
        self.at = neighbour.unwrap_or(self.at);
        self.pointer = Selection::default();
    }

    pub(super) fn board(&self) -> BoardContents<'_> {
        let Slide { position, scene, .. } = self.slide();
        let mut contents =
            BoardContents { scene: Cow::Borrowed(scene), ..BoardContents::of(position) };
        // A class that is still searching needs the whole board.
        contents.extras.unfaded = scene.candidates.is_empty();
        self.pointer.draw_on(&mut contents.extras);
        contents
    }

    pub(super) fn show(&mut self, ui: &mut Ui, view: &mut View) {
        const MARGIN: f32 = 24.0;
        let room = ui.available_rect_before_wrap().shrink2(vec2(MARGIN, MARGIN / 2.0));
        let side = (room.height() - LEGEND_HEIGHT).min(room.width() * 0.62);
        let (left, right) = room.split_left_right_at_x(room.left() + side);
        let right = right.with_min_x(right.left() + MARGIN).with_min_y(right.top() + MARGIN);
        // The type is as large as lets a long sentence fit the room beside the board.
        let size = (right.area().sqrt() / 21.0).clamp(1.4 * BODY, 2.4 * BODY).round();
        let words = &mut ui.new_child(UiBuilder::new().max_rect(right));
        let buttons = egui::Panel::bottom("presenter's buttons").frame(egui::Frame::NONE);
        buttons.show_separator_line(false).resizable(false).show(words, |ui| {
            ui.horizontal(|ui| {
                view.action(ui, Action::Dismiss, |it| it.label("Leave").icon(Icon::Cross).flat());
                ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                    view.action(ui, Action::Forward, |it| it.label("Next").primary());
                    view.action(ui, Action::Back, |it| it.label("Back"));
                });
            });
        });
        let slide = self.slide();
        page(words, "slide", |ui| {
            let heading = RichText::new(view.words(&slide.heading)).font(bold(size * 1.15));
            ui.label(heading.color(tones(ui).accent));
            ui.add_space(size / 2.0);
            view.sentence_of_size(ui, &slide.text, tones(ui).text, size);
        });
        board::show_with_legend(ui, left, self.board(), view);
    }
}

/// The solver does not go on from a position that has no solution, since its digits would be false.
fn dead_end(position: Position, note: &str, NoSolution(text): NoSolution) -> Showing {
    let Showing { mut slides, .. } = Showing::undecided(position.clone(), note);
    slides.push(Slide { heading: "The end".into(), text, position, scene: Scene::default() });
    Showing { slides, sequel: Origin::End }
}
