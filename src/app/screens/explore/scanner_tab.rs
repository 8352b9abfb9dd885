//! The Scanner tab: the scanner, and one click away the search by eye.

use egui::{Align, Layout, Ui};
use engine::techniques::scanner::{Sought, Sweep};

use super::Explore;
use super::detail::Detail;
use crate::app::document::Document;
use crate::app::views::{Tab, View};
use crate::app::widgets::{Button, Icon};

/// What the tab takes at a scale of 1. In a large window it grows, up to `LARGEST_SCALE`.
const TAB_SIZE: egui::Vec2 = egui::vec2(348.0, 540.0);
const LARGEST_SCALE: f32 = 1.4;

impl Explore {
    /// Whether the scanner is in view, and so has the board and the Enter key.
    pub(super) fn shows_scanner(&self) -> bool {
        self.tab == Tab::Scanner && !self.searches_by_eye && self.detail.is_nothing()
    }

    /// The scanner's sweep, while that is in view.
    pub(in crate::app::screens) fn sweep(&self) -> Option<&Sweep> {
        self.shows_scanner().then(|| self.scanner.sweep())
    }

    pub(super) fn show_sweep(&mut self, sweep: Sweep) {
        self.tab = Tab::Scanner;
        self.searches_by_eye = false;
        self.detail = Detail::Nothing;
        self.scanner = sweep.into();
    }

    /// The scanner goes on where it was left, unless the position has changed since.
    pub(super) fn open_scanner(&mut self, document: &Document) {
        self.searches_by_eye = false;
        if self.scanner.sweep().position() != document.position() {
            self.scanner = Sweep::suggested(document.position()).into();
        }
    }

    pub(super) fn explains_a_subset(&self) -> bool {
        let Detail::Explanation(reader) = &self.detail else { return false };
        reader.step().and_then(|step| Sought::behind(step, reader.position().rules())).is_some()
    }

    /// Opens the scanner on the subset that is being explained, in the position that has it.
    pub(super) fn scan_for_subset(&mut self, document: &mut Document) {
        let Some(reader) = self.detail.reader() else { return };
        let Some((sought, house)) =
            reader.step().and_then(|step| Sought::behind(step, reader.position().rules()))
        else {
            return;
        };
        if reader.position() != document.position() {
            let timeline = document.timeline();
            let has_it = |&id: &_| timeline.state(id).position == *reader.position();
            let Some(earlier) = timeline.line().iter().copied().rfind(has_it) else { return };
            document.go_to(earlier);
        }
        self.show_sweep(Sweep::new(document.position(), sought, house));
    }

    pub(super) fn scanner_tab(&mut self, ui: &mut Ui, view: &mut View) {
        if self.shows_scanner() {
            return self.scanner_panel(ui, view);
        }
        ui.horizontal(|ui| {
            if ui.add(Button::new("Back to the scanner").icon(Icon::Back).flat()).clicked() {
                self.searches_by_eye = false;
                self.detail = Detail::Nothing;
                ui.ctx().request_repaint();
            }
            if self.searches_by_eye {
                self.searches.search.field_named(ui, "Search the techniques", "Type a name");
            }
        });
        if self.searches_by_eye {
            self.searches.show(ui, self.detail.reader().is_some(), view);
        }
    }

    fn scanner_panel(&mut self, ui: &mut Ui, view: &mut View) {
        let scale = (ui.available_size() / TAB_SIZE).min_elem().clamp(1.0, LARGEST_SCALE);
        ui.spacing_mut().item_spacing.y *= scale;
        ui.horizontal(|ui| {
            self.scanner.picker(ui, scale);
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                if ui.add(Button::new("Search by eye").flat()).clicked() {
                    self.searches_by_eye = true;
                    ui.ctx().request_repaint();
                }
            });
        });
        self.scanner.overview(ui, scale, view);
        ui.horizontal(|ui| self.scanner.buttons(ui, view));
        self.scanner.findings(ui, scale, true, view);
    }
}
