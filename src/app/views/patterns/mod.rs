//! The list of every pattern in the current position.

mod filters;
mod outline;
mod rows;

use egui::Ui;
use engine::board::{Candidate, Cell};
use engine::explain::{Scene, text};
use engine::proof::Step;
use engine::techniques::{Technique, explain};

use super::action::Action;
use super::context::View;
use crate::app::document::{Edition, Findings};
use crate::app::widgets::{Button, progress, quiet, title, uneven_list};
use outline::{Filter, PatternOutline};

#[derive(Default)]
pub struct PatternList {
    /// Whether patterns that remove nothing are looked for too.
    pub with_idle: bool,
    filter: Filter,
    outline: PatternOutline,
    /// The edition of the findings that the outline was made from.
    edition: Edition,
    /// The pattern under the pointer, with its picture.
    preview: Option<(Step, Scene)>,
    /// The explained pattern, once its row has been brought into view.
    revealed: Option<Step>,
}

impl PatternList {
    pub fn update(&mut self, findings: &Findings) {
        let before = std::mem::replace(&mut self.edition, findings.edition());
        if before.scan != self.edition.scan {
            self.preview = None;
            self.revealed = None;
            self.filter.removes = None;
            self.outline.forget_position();
        } else if before != self.edition {
            self.outline.invalidate();
        }
    }

    pub fn preview(&self) -> Option<&Scene> {
        self.preview.as_ref().map(|(_, scene)| scene)
    }

    /// Ends the preview, for frames in which the list is not drawn.
    pub fn hide(&mut self) {
        self.preview = None;
    }

    /// The one technique that the list is narrowed to.
    pub fn technique(&self) -> Option<&'static Technique> {
        self.filter.technique
    }

    pub fn ask_what_removes(&mut self, candidate: Candidate) {
        self.filter = Filter { removes: Some(candidate), ..Filter::default() };
    }

    /// Gives whether there was a question to clear.
    pub fn clear_question(&mut self) -> bool {
        self.filter.removes.take().is_some()
    }

    /// The pattern after or before this one in the list.
    pub fn neighbour(
        &mut self,
        findings: &Findings,
        current: Option<&Step>,
        forward: bool,
    ) -> Option<Step> {
        self.update(findings);
        self.outline.refresh(findings.groups(), &self.filter);
        self.outline.neighbour(findings.groups(), current, forward).cloned()
    }

    /// The height at which all its rows would be in view.
    pub fn height(&self, view: &View) -> f32 {
        self.heights(view).sum()
    }

    fn heights(&self, view: &View) -> impl Iterator<Item = f32> {
        let is_packed = view.settings.packed_notation;
        let rows = self.outline.rows.iter().map(move |row| rows::height(row, is_packed));
        rows.chain([rows::LAST_HEIGHT])
    }

    /// Unfolds the list to a pattern that has just come to be explained, and gives its row.
    fn reveal(&mut self, findings: &Findings, explained: Option<&Step>) -> Option<usize> {
        let step = explained.filter(|&step| self.revealed.as_ref() != Some(step))?;
        let place = self.outline.unfold_to(findings.groups(), step)?;
        self.revealed = Some(step.clone());
        self.outline.refresh(findings.groups(), &self.filter);
        self.outline.rows.iter().position(|row| row.place() == Some(place))
    }

    pub fn show(
        &mut self,
        ui: &mut Ui,
        selected: Option<Cell>,
        explained: Option<&Step>,
        view: &mut View,
    ) {
        let findings = &view.document.findings;
        let position = view.document.position();
        filters::show(ui, &mut self.filter, &mut self.with_idle, view);
        self.filter.cell = if self.filter.follows_selection { selected } else { None };
        if let Some(at) = self.filter.removes {
            let question = view.words(&text!(
                "What removes {digit} from {cell}?",
                digit = at.digit,
                cell = at.cell
            ));
            let (_, cleared) = egui::Sides::new().shrink_left().truncate().show(
                ui,
                |ui| ui.label(title(question)),
                |ui| ui.add(Button::new("Show all patterns")).clicked(),
            );
            if cleared {
                self.filter.removes = None;
            }
        }
        if let Some((technique, share)) = findings.deep_progress()
            && progress(ui, &view.words(&text!("Searching: {technique}", technique)), Some(share))
        {
            findings.stop();
        }
        self.outline.refresh(findings.groups(), &self.filter);
        let mut hovered = None;
        if self.outline.rows.is_empty() {
            self.empty_state(ui, view);
        } else {
            let reveal = self.reveal(findings, explained);
            let rows = self.outline.rows.clone();
            let heights = Vec::from_iter(self.heights(view)).into_iter();
            uneven_list(ui, "patterns", heights, reveal, |ui, index| match rows.get(index) {
                Some(&row) => {
                    hovered = rows::show(ui, row, explained, &mut self.outline, view).or(hovered)
                }
                None => rows::last(ui, view),
            });
        }
        let step = hovered.map(|place| &place.pattern(findings.groups()).step);
        let step = step.filter(|&step| Some(step) != explained);
        if step != self.preview.as_ref().map(|(step, _)| step) {
            let picture = |step| Some(explain(position, step, true).beats.pop()?.scene);
            self.preview = step.and_then(|step| Some((step.clone(), picture(step)?)));
        }
    }

    fn empty_state(&mut self, ui: &mut Ui, view: &mut View) {
        let findings = &view.document.findings;
        ui.add_space(10.0);
        if view.document.position().is_solved() {
            ui.label("Solved. Every cell is filled and nothing clashes.");
            return;
        }
        if findings.is_scanning() {
            ui.label(quiet("Looking for patterns…"));
            return;
        }
        let is_only_cracking =
            self.filter.cracking && !Filter { cracking: false, ..self.filter.clone() }.hides_any();
        ui.label(if self.filter.removes.is_some() {
            "No single pattern found here removes that candidate."
        } else if is_only_cracking {
            "No single move found here cracks the puzzle. It takes several."
        } else if self.filter.hides_any() {
            "No pattern matches the filter."
        } else {
            "No pattern was found here with the techniques that are switched on."
        });
        ui.horizontal_wrapped(|ui| {
            if is_only_cracking {
                view.action(ui, Action::SolveShortest, |it| it);
            }
            view.action(ui, Action::SearchDeeper, |it| it);
            // A question has its own button for this, just above.
            let is_filtered = self.filter.hides_any() && self.filter.removes.is_none();
            if is_filtered && ui.add(Button::new("Show all patterns")).clicked() {
                self.filter = Filter::default();
            }
        });
    }
}
