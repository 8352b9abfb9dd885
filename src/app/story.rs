//! The explanation panel: one step, played beat by beat.

use egui::{Align, Layout, Panel, RichText, ScrollArea, Ui};

use super::command::Command;
use super::theme::{BODY, SMALL, tones};
use super::widgets::{Outlet, hint, primary, title};
use crate::board::Position;
use crate::explain::{Beat, Explanation, Scene};
use crate::proof::Step;
use crate::session::{Move, NodeId, Timeline};
use crate::techniques::{difficulty, explain, name_of, summary};

pub struct Story {
    title: String,
    played: Move,
    /// The point of the timeline that the move leads to, if it has been made before.
    pub node: Option<NodeId>,
    explanation: Explanation,
    beat: usize,
    /// Whether the current beat is still to be scrolled into view.
    moved: bool,
}

impl Story {
    /// From its first beat.
    pub fn of_pattern(position: &Position, step: Step) -> Self {
        let explanation = explain(position, &step, true);
        Self {
            title: name_of(&step).into(),
            played: Move::Step(step),
            node: None,
            explanation,
            beat: 0,
            moved: true,
        }
    }

    /// The move after the cursor, with its whole picture showing.
    pub fn of_next_move(timeline: &Timeline) -> Option<Self> {
        let next = Some(timeline.along(1)).filter(|&next| next != timeline.cursor())?;
        let (position, (_, played)) = (&timeline.current().position, timeline.came_from(next)?);
        let mut story = match played {
            Move::Step(step) => Self::of_pattern(position, step.clone()),
            _ => {
                let title = if matches!(played, Move::Guess(_)) { "A guess" } else { "Your move" };
                Self {
                    title: title.into(),
                    played: played.clone(),
                    node: None,
                    explanation: played.explain(position),
                    beat: 0,
                    moved: true,
                }
            }
        };
        (story.node, story.beat) = (Some(next), story.last_beat());
        Some(story)
    }

    pub fn step(&self) -> Option<&Step> {
        self.played.step()
    }

    /// The move that Apply makes.
    pub fn to_apply(&self) -> Option<Move> {
        self.step().is_none_or(|step| !step.is_idle()).then(|| self.played.clone())
    }

    fn last_beat(&self) -> usize {
        self.explanation.beats.len().saturating_sub(1)
    }

    pub fn turn(&mut self, by: isize) {
        (self.beat, self.moved) = (self.beat.saturating_add_signed(by).min(self.last_beat()), true);
    }

    pub fn scene(&self) -> Option<&Scene> {
        self.explanation.beats.get(self.beat).map(|beat| &beat.scene)
    }

    pub fn show(&mut self, ui: &mut Ui, outlet: &mut Outlet) {
        let tones = tones(ui);
        let count = format!("{} of {}", self.beat + 1, self.last_beat() + 1);
        let heading = |ui: &mut Ui| {
            ui.label(title(&self.title));
            if let Some(difficulty) = self.step().and_then(difficulty) {
                ui.label(
                    RichText::new(difficulty.to_string())
                        .size(SMALL)
                        .color(tones.difficulty(difficulty)),
                )
                .on_hover_text("Difficulty");
            }
        };
        egui::Sides::new().shrink_left().truncate().show(ui, heading, |ui| ui.label(hint(count)));
        Panel::bottom("story buttons")
            .frame(egui::Frame::NONE)
            .show_separator_line(false)
            .resizable(false)
            .show(ui, |ui| self.buttons(ui, outlet));
        ScrollArea::vertical().id_salt("beats").auto_shrink(false).min_scrolled_height(0.0).show(
            ui,
            |ui| {
                ui.set_width(ui.available_width() - 8.0);
                // A long proof keeps only its latest beats on the page.
                for (index, Beat { text, .. }) in self
                    .explanation
                    .beats
                    .iter()
                    .enumerate()
                    .take(self.beat + 1)
                    .skip(self.beat.saturating_sub(40))
                {
                    let is_current = index == self.beat;
                    let response = outlet.sentence(
                        ui,
                        text,
                        BODY,
                        if is_current { tones.text } else { tones.weak },
                    );
                    if is_current && std::mem::take(&mut self.moved) {
                        response.scroll_to_me_animation(
                            Some(Align::Max),
                            egui::style::ScrollAnimation::none(),
                        );
                    }
                    if response.clicked() {
                        self.beat = index;
                        ui.ctx().request_repaint();
                    }
                }
            },
        );
    }

    fn buttons(&mut self, ui: &mut Ui, outlet: &mut Outlet) {
        ui.add_space(4.0);
        ui.horizontal(|ui| {
            outlet.on_click(
                ui.add_enabled(self.beat > 0, egui::Button::new("Back")),
                Command::PreviousBeat,
            );
            outlet.on_click(
                ui.add_enabled(self.beat < self.last_beat(), egui::Button::new("Next")),
                Command::NextBeat,
            );
            if ui.add_enabled(self.beat < self.last_beat(), egui::Button::new("Show all")).clicked()
            {
                self.turn(isize::MAX);
            }
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                let applies = self.step().is_none_or(|step| !step.is_idle());
                outlet.on_click(primary(ui, "Apply", applies), Command::Apply);
                if let Some(step) = self.step() {
                    let line = || outlet.naming.text(&summary(step, &self.explanation));
                    let button = ui.button("Copy").on_hover_ui(|ui| {
                        drop(ui.label(format!("Copy in Eureka notation:\n{}", line())))
                    });
                    if button.clicked() {
                        ui.ctx().copy_text(line());
                    }
                }
            });
        });
    }
}
