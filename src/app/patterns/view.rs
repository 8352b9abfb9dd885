//! Draws the patterns panel.

use egui::{ComboBox, Rect, Ui, vec2};

use super::outline::{Filter, Fold, Place, Row};
use super::{Depth, Patterns};
use crate::app::command::Command;
use crate::app::theme::{SMALL, tones};
use crate::app::widgets::{ListRow, Outlet, ROW_HEIGHT, hint, long_list, progress};
use crate::board::{Cell, Digit, Position};
use crate::explain::words::counted;
use crate::proof::Step;
use crate::techniques::{Cost, catalogue, difficulty, explain};

impl Patterns {
    pub fn show(
        &mut self,
        ui: &mut Ui,
        position: &Position,
        selected: Option<Cell>,
        explained: Option<&Step>,
        outlet: &mut Outlet,
    ) {
        self.filters(ui);
        self.filter.cell = selected.filter(|_| self.filter.follows_selection);
        if let Some(at) = self.filter.removes {
            let question =
                outlet.naming.text(&format!("What removes {} from {}?", at.digit, at.cell));
            let (_, cleared) = egui::Sides::new().show(
                ui,
                |ui| ui.strong(question),
                |ui| ui.button("Show all patterns").clicked(),
            );
            self.filter.removes.take_if(|_| cleared);
        }
        if self.depth == Depth::Deeper
            && let Some(job) = &self.job
        {
            let label = format!(
                "Searching: {}",
                self.awaited.first().map_or("", |technique| technique.name)
            );
            if progress(ui, &label, Some(job.progress())) {
                job.cancel();
            }
        }
        self.outline.refresh(&self.groups, &self.filter);
        let mut hovered = None;
        if self.outline.rows.is_empty() {
            self.empty_state(ui, position, outlet);
        } else {
            let is_row_of =
                |row: &Row, wanted| matches!(*row, Row::Pattern { place, .. } if place == wanted);
            let reveal =
                self.outline.reveal.take().and_then(|place| {
                    self.outline.rows.iter().position(|row| is_row_of(row, place))
                });
            let count = self.outline.rows.len();
            long_list(ui, "patterns", ROW_HEIGHT, count + 1, reveal, |ui, index| {
                match self.outline.rows.get(index) {
                    Some(&row) => hovered = self.row(ui, row, explained, outlet).or(hovered),
                    None => self.last_row(ui, outlet),
                }
            });
        }
        let step = hovered
            .map(|(group, index)| &self.groups[group].entries[index].step)
            .filter(|&step| Some(step) != explained);
        if step != self.preview.as_ref().map(|(step, _)| step) {
            self.preview = step.and_then(|step| {
                Some((step.clone(), explain(position, step, true).beats.pop()?.scene))
            });
        }
    }

    fn filters(&mut self, ui: &mut Ui) {
        let Self { filter, groups, with_idle, .. } = self;
        let before = *with_idle;
        ui.horizontal(|ui| {
            let name = filter.technique.map_or("All techniques", |technique| technique.name);
            let width = (ui.available_width() - 196.0).max(80.0);
            let techniques =
                ComboBox::from_id_salt("technique").selected_text(name).width(width).truncate();
            let techniques = ui.allocate_ui(vec2(width, ROW_HEIGHT), |ui| {
                techniques.show_ui(ui, |ui| {
                    ui.selectable_value(&mut filter.technique, None, "All techniques");
                    for &technique in catalogue() {
                        match groups
                            .iter()
                            .find(|group| group.technique == technique)
                            .map(|group| group.entries.len())
                        {
                            Some(0) if technique.cost == Cost::Quick => {}
                            Some(count) => drop(ui.selectable_value(
                                &mut filter.technique,
                                Some(technique),
                                format!("{} ({count})", technique.name),
                            )),
                            None => drop(ui.selectable_value(
                                &mut filter.technique,
                                Some(technique),
                                technique.name,
                            )),
                        }
                    }
                })
            });
            techniques.inner.response.accessible_name("Filter by technique");
            let label = |digit: Option<Digit>| {
                digit.map_or("Any digit".into(), |digit| format!("Digit {digit}"))
            };
            let digits = ComboBox::from_id_salt("digit")
                .selected_text(label(filter.digit))
                .width(98.0)
                .show_ui(ui, |ui| {
                    for digit in std::iter::once(None).chain(Digit::all().map(Some)) {
                        ui.selectable_value(&mut filter.digit, digit, label(digit));
                    }
                });
            digits.response.accessible_name("Filter by digit");
            let options = egui::Button::new("Options").selected(
                filter.follows_selection || *with_idle || filter.by_unlocks || filter.unfolded,
            );
            egui::containers::menu::MenuButton::from_button(options).ui(ui, |ui| {
                ui.checkbox(&mut filter.follows_selection, "Only patterns in the selected cell");
                ui.checkbox(with_idle, "Also patterns that remove nothing");
                ui.checkbox(&mut filter.unfolded, "Do not fold patterns with the same result");
                ui.separator();
                ui.radio_value(&mut filter.by_unlocks, false, "Simplest first");
                ui.radio_value(&mut filter.by_unlocks, true, "Most cells unlocked first");
            });
        });
        if *with_idle != before {
            ui.ctx().request_repaint();
        }
    }

    fn empty_state(&mut self, ui: &mut Ui, position: &Position, outlet: &mut Outlet) {
        ui.add_space(10.0);
        if position.is_solved() {
            ui.label("Solved. Every cell is filled and nothing clashes.");
        } else if self.is_scanning() {
            ui.label(hint("Looking for patterns…"));
        } else {
            ui.label(match (self.filter.removes, self.filter.hides_any()) {
                (Some(_), _) => "No single pattern found here removes that candidate.",
                (None, true) => "No pattern matches the filter.",
                (None, false) if self.depth == Depth::Usual => {
                    "Stuck: none of the quick techniques applies here."
                }
                (None, false) => "Stuck: no technique that is switched on applies here.",
            });
            ui.horizontal(|ui| {
                outlet.button(ui, "Search deeper", Command::SearchDeeper);
                // A question has its own button for this, just above.
                let is_filtered = self.filter.hides_any() && self.filter.removes.is_none();
                if is_filtered && ui.button("Show all patterns").clicked() {
                    self.filter = Filter::default();
                }
            });
        }
    }

    fn last_row(&self, ui: &mut Ui, outlet: &mut Outlet) {
        let cut_short =
            self.groups.iter().filter(|group| group.cut_short).map(|group| group.technique.name);
        let cut_short = crate::explain::words::and(cut_short);
        let detail =
            if cut_short.is_empty() { cut_short } else { format!("cut short: {cut_short}") };
        let row = ListRow {
            text: "Search deeper…",
            detail: &detail,
            faint: true,
            indent: 16.0,
            ..ListRow::default()
        };
        let response = row.show(ui).on_hover_text(
            "Also run the slow searches: large fish, long chains of sets, templates and forcing",
        );
        outlet.on_click(response, Command::SearchDeeper);
    }

    /// Gives the pattern under the pointer, or with the keyboard focus.
    fn row(
        &mut self,
        ui: &mut Ui,
        row: Row,
        explained: Option<&Step>,
        outlet: &mut Outlet,
    ) -> Option<Place> {
        let (header, fold, open) = match row {
            Row::Pattern { place, alike, open } => {
                return self.pattern(ui, place, Some((alike, open)), explained, outlet);
            }
            Row::Alike(place) => return self.pattern(ui, place, None, explained, outlet),
            Row::Family { family, count, open } => {
                let row = ListRow {
                    text: family.name(),
                    detail: &count.to_string(),
                    strong: true,
                    open: Some(open),
                    ..ListRow::default()
                };
                (row.show(ui), Fold::Family(family), open)
            }
            Row::Technique { group, count, folded, open } => {
                let group = &self.groups[group];
                let text = format!(
                    "{} ({count}{})",
                    group.technique.name,
                    if group.cut_short { "+" } else { "" }
                );
                let detail = match (group.cut_short, folded) {
                    (true, _) => "search cut short".into(),
                    (false, 0) => String::new(),
                    (false, _) => counted(folded, "repeat"),
                };
                let dot = Some(tones(ui).difficulty(group.technique.difficulty));
                let row = ListRow {
                    text: &text,
                    detail: &detail,
                    indent: 12.0,
                    open: Some(open),
                    dot,
                    faint: folded == count,
                    ..ListRow::default()
                };
                let response = row.show(ui).on_hover_text(match folded {
                    0 => group.technique.lesson.idea.into(),
                    _ => format!("{}\n\n{folded} of these are listed under simpler patterns with the same result. Filter by this technique to see them here.", group.technique.lesson.idea),
                });
                (response, Fold::Technique(group.technique.id), open)
            }
        };
        if header.clicked() {
            self.outline.set_open(fold, !open);
            ui.ctx().request_repaint();
        }
        None
    }

    /// `alike` is how many patterns are folded under this one and whether they show; `None` if it
    /// is one of those itself.
    fn pattern(
        &mut self,
        ui: &mut Ui,
        place: Place,
        alike: Option<(usize, bool)>,
        explained: Option<&Step>,
        outlet: &mut Outlet,
    ) -> Option<Place> {
        let (group, flat) = (&self.groups[place.0], self.filter.by_unlocks);
        let entry = &group.entries[place.1];
        let named = flat || alike.is_none();
        let text = if named {
            format!("{}: {}", group.technique.name, entry.headline)
        } else {
            entry.headline.clone()
        };
        let detail = match alike {
            None => String::new(),
            Some(_) if flat => format!("fills {}", counted(entry.unlocks, "cell")),
            Some(_) => entry.result.clone(),
        };
        let others = alike.filter(|&(count, _)| count > 0);
        let response = ListRow {
            text: &outlet.naming.text(&text),
            detail: &outlet.naming.text(&detail),
            indent: if flat { 0.0 } else { 28.0 } + if alike.is_none() { 14.0 } else { 0.0 },
            selected: explained == Some(&entry.step),
            faint: entry.step.is_idle(),
            dot: difficulty(&entry.step)
                .filter(|_| named)
                .map(|difficulty| tones(ui).difficulty(difficulty)),
            reserve: if others.is_some() { 36.0 } else { 0.0 },
            ..ListRow::default()
        }
        .show(ui);
        if response.clicked() {
            outlet.commands.push(Command::Explain(entry.step.clone()));
        }
        if let Some((count, open)) = others {
            let rect = Rect::from_center_size(
                response.rect.right_center() - vec2(26.0, 0.0),
                vec2(32.0, 19.0),
            );
            let badge = ui.interact(rect, response.id.with("alike"), egui::Sense::click());
            let label = format!("{} with the same result", counted(count, "more pattern"));
            badge
                .widget_info(|| egui::WidgetInfo::selected(egui::Role::Button, true, open, &label));
            let tones = tones(ui);
            ui.painter().rect_filled(
                rect,
                9.0,
                if open || badge.hovered() { tones.accent_wash } else { tones.hover },
            );
            let sign = if open { '−' } else { '+' };
            ui.painter().text(
                rect.center(),
                egui::Align2::CENTER_CENTER,
                format!("{sign}{count}"),
                crate::app::theme::regular(SMALL - 1.0),
                tones.text,
            );
            crate::app::widgets::focus_ring(ui, &badge, rect);
            if badge.on_hover_text(label).clicked() {
                self.outline.set_open(Fold::SameResult(place), !open);
                ui.ctx().request_repaint();
            }
        }
        (response.hovered() || response.has_focus()).then_some(place)
    }

    /// For frames in which the panel is not drawn.
    pub fn hide(&mut self) {
        self.preview = None;
    }
}
