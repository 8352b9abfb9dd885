//! The explanation panel.

use egui::{Align, Layout, RichText, Ui};
use engine::explain::Wording;
use engine::proof::Step;
use engine::techniques::{difficulty, in_notation};

use super::Reader;
use crate::app::views::action::Action;
use crate::app::views::context::View;
use crate::app::views::palette::difficulty_colour;
use crate::app::widgets::theme::{BODY, SMALL, tones};
use crate::app::widgets::{Button, Icon, ListRow, page, quiet, title};

/// The sentences are what the reader came for, so they are larger than other text.
const SENTENCE_SIZE: f32 = BODY + 1.0;
/// A long case keeps only its latest sentences on the page.
const MAX_SENTENCES: usize = 40;
/// Nested forcing can run to many pages of notation.
const MAX_NOTATION: usize = 1500;
/// The points of its height that are scrolled into view with the last sentence.
const NOTATION_IN_VIEW: f32 = 76.0;

impl Reader {
    /// Takes all the room that it is given. The buttons stand above the sentences, where they are
    /// near the first and stay put as more are added.
    pub fn show(&mut self, ui: &mut Ui, view: &mut View) {
        let strand = self.strand();
        let before = self.beat;
        let is_inside = self.parent().is_some();
        let heading = if is_inside { "Inner proof".into() } else { view.words(&self.title) };
        let details = |ui: &mut Ui| {
            ui.label(quiet(format!("{} of {}", self.place_in(&strand) + 1, strand.len())));
            if view.is_technical
                && self.position.is_classic()
                && !is_inside
                && let Some(difficulty) = self.step().and_then(difficulty)
            {
                ui.label(quiet("·"));
                let text = RichText::new(difficulty.to_string()).size(SMALL);
                ui.label(text.color(difficulty_colour(ui, difficulty))).on_hover_text("Difficulty");
            }
        };
        egui::Sides::new().shrink_left().truncate().show(
            ui,
            |ui| ui.label(title(heading)),
            details,
        );
        ui.horizontal(|ui| self.buttons(ui, &strand, view));
        ui.add_space(2.0);
        let height = ui.available_height();
        self.moved |= std::mem::replace(&mut self.height, height) != height;
        page(ui, "beats", |ui| self.sentences(ui, &strand, view));
        if self.beat != before {
            ui.ctx().request_repaint();
        }
    }

    fn eureka_line(&self, step: &Step, view: &View) -> String {
        let wording = Wording { spelled_out: false, ..view.settings.wording() };
        wording.render(&in_notation(step, &self.explanation))
    }

    /// The step in one line as forums write it, once the sentences have given its result away.
    fn notation(&self, ui: &mut Ui, view: &View) -> Option<egui::Rect> {
        let (step, _) = self.step().zip(self.explanation.notation.as_ref())?;
        let mut line = self.eureka_line(step, view);
        if line.len() > MAX_NOTATION {
            line = format!("{line:.MAX_NOTATION$}… Copy it to have it all.");
        }
        ui.separator();
        let label = ui.add(egui::Label::new(quiet(line)).selectable(true)).on_hover_text(
            "Eureka notation: = is a strong link, - is a weak one, and => leads to the result",
        );
        Some(label.rect)
    }

    /// The cases stand as an outline, and only the one being read is spelled out.
    fn sentences(&mut self, ui: &mut Ui, strand: &[usize], view: &mut View) {
        let place = self.place_in(strand);
        let tones = tones(ui);
        let beats = &self.explanation.beats;
        let mut chosen = None;
        let opens_case = |place: &usize| beats[strand[*place]].heading.is_some();
        let case = (0..=place).rfind(opens_case);
        let first = case.unwrap_or(0).max(place.saturating_sub(MAX_SENTENCES));
        // A lone heading would only repeat the sentence under it.
        let is_outline = (0..strand.len()).filter(opens_case).nth(1).is_some();
        let mut reveal = None;
        for (at, &index) in strand.iter().enumerate() {
            if is_outline && let Some(heading) = &beats[index].heading {
                let is_open = case == Some(at);
                let row = ListRow {
                    text: &view.words(heading),
                    open: Some(is_open),
                    strong: is_open,
                    faint: at > place,
                    ..ListRow::default()
                };
                if row.show(ui).clicked() {
                    chosen = Some(index);
                }
            }
            if (first..=place).contains(&at) {
                let ink = if at == place { tones.text } else { tones.weak };
                let response = view.sentence_of_size(ui, &beats[index].text, ink, SENTENCE_SIZE);
                if response.clicked() {
                    chosen = Some(index);
                }
                reveal = Some(response.rect);
            }
            if at == place && self.has_inner_proof() {
                let button = view.action(ui, Action::OpenInnerProof, |it| it);
                reveal = reveal.map(|rect| rect.union(button.rect));
            }
        }
        if place + 1 == strand.len()
            && self.parent().is_none()
            && view.is_technical
            && let Some(line) = self.notation(ui, view)
        {
            let bottom = line.bottom().min(line.top() + NOTATION_IN_VIEW);
            reveal = reveal.map(|rect| rect.with_max_y(bottom));
        }
        if self.moved
            && let Some(rect) = reveal
        {
            self.moved = false;
            ui.scroll_to_rect_animation(
                rect,
                Some(Align::Max),
                egui::style::ScrollAnimation::none(),
            );
        }
        if let Some(index) = chosen {
            self.go_to(index);
        }
    }

    fn buttons(&mut self, ui: &mut Ui, strand: &[usize], view: &mut View) {
        let last = strand.last().copied().filter(|&last| last != self.beat);
        ui.spacing_mut().item_spacing.x = 4.0;
        view.action(ui, Action::PreviousBeat, |it| it.label("Back").icon(Icon::Back).icon_only());
        let is_reading = self.offers(Action::NextBeat);
        view.action(ui, Action::NextBeat, |it| it.label("Next").primary_if(is_reading));
        if let Some(parent) = self.parent() {
            if ui.add(Button::new("Return")).clicked() {
                self.go_to(parent);
            }
        } else if ui.add_enabled(last.is_some(), Button::new("Show all")).clicked() {
            self.go_to(last.unwrap_or(self.beat));
        }
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            if let Some((label, _)) = &self.action {
                let label = view.words(label);
                let action = if is_reading { Action::Apply } else { Action::Confirm };
                view.action(ui, action, |it| it.label(&label).primary_if(!is_reading));
            }
            if ui.available_width() <= 32.0 || !view.is_technical {
                return;
            }
            let Some(step) = self.step() else { return };
            let line = || self.eureka_line(step, view);
            let copy =
                Button::new("Copy in Eureka notation").icon(Icon::Clipboard).icon_only().flat();
            let response = ui.add(copy).on_hover_ui(|ui| {
                ui.label(format!("{:.600}", line()));
            });
            if response.clicked() {
                ui.ctx().copy_text(line());
            }
        });
    }
}
