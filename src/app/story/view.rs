//! The explanation panel.

use egui::{Align, Button, Layout, Panel, RichText, ScrollArea, Ui};

use super::Story;
use crate::app::command::Command;
use crate::app::theme::{BODY, SMALL, tones};
use crate::app::widgets::{ListRow, Outlet, hint, primary, title};
use crate::techniques::{difficulty, summary};

/// A long case keeps only its latest sentences on the page.
const MOST_SENTENCES: usize = 40;

impl Story {
    pub fn show(&mut self, ui: &mut Ui, outlet: &mut Outlet) {
        let (strand, before) = (self.strand(), self.beat);
        let place = strand.iter().position(|&index| index == self.beat).unwrap_or_default();
        let heading = |ui: &mut Ui| {
            ui.label(title(outlet.naming.text(if self.parent().is_some() {
                "Inner proof"
            } else {
                &self.title
            })));
            if let Some(difficulty) =
                self.step().and_then(difficulty).filter(|_| self.parent().is_none())
            {
                ui.label(
                    RichText::new(difficulty.to_string())
                        .size(SMALL)
                        .color(tones(ui).difficulty(difficulty)),
                )
                .on_hover_text("Difficulty");
            }
        };
        egui::Sides::new()
            .shrink_left()
            .truncate()
            .show(ui, heading, |ui| ui.label(hint(format!("{} of {}", place + 1, strand.len()))));
        let buttons = Panel::bottom("story buttons")
            .frame(egui::Frame::NONE)
            .show_separator_line(false)
            .resizable(false);
        buttons.show(ui, |ui| self.buttons(ui, &strand, place, outlet));
        ScrollArea::vertical().id_salt("beats").auto_shrink(false).min_scrolled_height(0.0).show(
            ui,
            |ui| {
                ui.set_width(ui.available_width() - 8.0);
                self.sentences(ui, &strand, place, outlet);
            },
        );
        if self.beat != before {
            ui.ctx().request_repaint();
        }
    }

    /// The cases stand as an outline, and only the one being read is spelled out.
    fn sentences(&mut self, ui: &mut Ui, strand: &[usize], place: usize, outlet: &mut Outlet) {
        let (tones, beats, mut chosen) = (tones(ui), &self.explanation.beats, None);
        let opens_case = |place: &usize| beats[strand[*place]].heading.is_some();
        let case = (0..=place).rfind(opens_case);
        let first = case.unwrap_or(0).max(place.saturating_sub(MOST_SENTENCES));
        // A lone heading would only repeat the sentence under it.
        let is_outline = (0..strand.len()).filter(opens_case).nth(1).is_some();
        let mut reveal = None;
        for (at, &index) in strand.iter().enumerate() {
            if is_outline && let Some(heading) = &beats[index].heading {
                let is_open = case == Some(at);
                let row = ListRow {
                    text: &outlet.naming.text(heading),
                    open: Some(is_open),
                    strong: is_open,
                    faint: at > place,
                    ..ListRow::default()
                };
                chosen = row.show(ui).clicked().then_some(index).or(chosen);
            }
            if (first..=place).contains(&at) {
                let response = outlet.sentence(
                    ui,
                    &beats[index].text,
                    BODY,
                    if at == place { tones.text } else { tones.weak },
                );
                chosen = response.clicked().then_some(index).or(chosen);
                reveal = Some(response.rect);
            }
            if at == place && self.has_inner_proof() {
                let button = ui.button("Open its proof");
                reveal = reveal.map(|rect| rect.union(button.rect));
                outlet.on_click(button, Command::OpenInnerProof);
            }
        }
        if let Some(rect) = reveal.filter(|_| std::mem::take(&mut self.moved)) {
            ui.scroll_to_rect_animation(
                rect,
                Some(Align::Max),
                egui::style::ScrollAnimation::none(),
            );
        }
        chosen.into_iter().for_each(|index| self.go_to(index));
    }

    fn buttons(&mut self, ui: &mut Ui, strand: &[usize], place: usize, outlet: &mut Outlet) {
        let (parent, has_more) = (self.parent(), place + 1 < strand.len());
        ui.add_space(4.0);
        ui.horizontal(|ui| {
            outlet.on_click(
                ui.add_enabled(place > 0 || parent.is_some(), Button::new("Back")),
                Command::PreviousBeat,
            );
            outlet.on_click(
                ui.add_enabled(has_more || parent.is_some(), Button::new("Next")),
                Command::NextBeat,
            );
            if ui.add_enabled(has_more, Button::new("Show all")).clicked() {
                strand.last().into_iter().for_each(|&last| self.go_to(last));
            }
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                if let Some(parent) = parent {
                    if primary(ui, "Return", true).clicked() {
                        self.go_to(parent);
                    }
                    return;
                }
                if let Some((label, _)) = &self.action {
                    let button = primary(ui, &outlet.naming.text(label), true);
                    outlet.on_click(button, Command::Apply);
                }
                if let Some(step) = self.step().filter(|_| ui.available_width() > 56.0) {
                    let line = || outlet.naming.text(&summary(step, &self.explanation));
                    let button = ui.button("Copy").on_hover_ui(|ui| {
                        drop(ui.label(format!("Copy in Eureka notation:\n{:.600}", line())))
                    });
                    if button.clicked() {
                        ui.ctx().copy_text(line());
                    }
                }
            });
        });
    }
}
