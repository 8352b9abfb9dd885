//! The side panel: the tabs above, and what is being explained below.

use egui::{CentralPanel, Frame, Margin, Panel, Ui};
use engine::explain::{Role, text};
use engine::session::NodeId;
use engine::solve::Diagnosis;

use super::Explore;
use super::detail::Detail;
use crate::app::views::explanation::Reader;
use crate::app::views::palette::role_colour;
use crate::app::views::{Action, Command, Tab, View, rating};
use crate::app::widgets::theme::tones;
use crate::app::widgets::{Button, LONGEST_TEXT, excerpt, foot, notice, quiet, title};

/// While something is explained, the tab above it keeps at most this share of the height.
const TAB_SHARE: f32 = 0.42;
/// In a low window the explanation keeps this much, as long as a row or two of the tab still shows.
const EXPLANATION_HEIGHT: f32 = 350.0;
const LEAST_TAB_HEIGHT: f32 = 150.0;
/// What the tabs and the filters take above the list of patterns.
const ABOVE_THE_LIST: f32 = 80.0;
/// What the tabs and the way back to the scanner take.
const ABOVE_A_FIND: f32 = 80.0;
/// A note takes no more of the explanation's room than this, and scrolls beyond it.
const NOTE_HEIGHT: f32 = 90.0;

impl Explore {
    pub(super) fn side(&mut self, ui: &mut Ui, view: &mut View) {
        let padded = Frame::new().inner_margin(Margin::symmetric(12, 10));
        self.puzzles.preview = None;
        if self.tab != Tab::Patterns || self.detail.is_argument() {
            self.patterns.hide();
        }
        if let Detail::Argument(argument) = &mut self.detail {
            CentralPanel::no_frame().frame(padded).show(ui, |ui| argument.show(ui, view));
            return;
        }
        if self.detail.is_workbench() {
            CentralPanel::no_frame().frame(padded).show(ui, |ui| self.workbench.show(ui, view));
            return;
        }
        let height = match self.tab {
            _ if !self.detail.is_nothing() => {
                Some(ui.available_height() - self.tab_height(ui, view))
            }
            Tab::Rating | Tab::Puzzles => None,
            Tab::Scanner if !self.searches_by_eye => None,
            _ => Some(136.0),
        };
        if let Some(height) = height {
            let lower = Panel::bottom("detail").frame(padded).exact_size(height).resizable(false);
            lower.show(ui, |ui| self.lower_panel(ui, view));
        }
        let frame = padded.inner_margin(Margin { bottom: 0, ..padded.inner_margin });
        CentralPanel::no_frame().frame(frame).show(ui, |ui| {
            self.tabs(ui, view);
            trouble(ui, view);
            match self.tab {
                Tab::Scanner => self.scanner_tab(ui, view),
                Tab::Path => self.path.show(ui, view),
                Tab::Rating => rating::show(ui, view),
                Tab::Puzzles => self.puzzles.show(ui, view),
                Tab::Patterns => {
                    let explained = self.detail.reader().and_then(Reader::step);
                    self.patterns.show(ui, self.tools.selection.cursor(), explained, view);
                }
            }
        });
    }

    /// A short list of patterns leaves all the rest to the explanation.
    fn tab_height(&self, ui: &Ui, view: &View) -> f32 {
        if self.tab == Tab::Scanner && !self.searches_by_eye && view.document.fault().is_none() {
            return ABOVE_A_FIND;
        }
        let room = ui.available_height();
        let spare = (room - EXPLANATION_HEIGHT).max(LEAST_TAB_HEIGHT);
        let most = spare.min(TAB_SHARE * room);
        let is_only_a_list = self.tab == Tab::Patterns && view.document.fault().is_none();
        if is_only_a_list { most.min(ABOVE_THE_LIST + self.patterns.height(view)) } else { most }
    }

    fn tabs(&self, ui: &mut Ui, view: &mut View) {
        let tabs = [
            (Tab::Patterns, "Patterns"),
            (Tab::Scanner, "Scanner"),
            (Tab::Path, "Path"),
            (Tab::Rating, "Rating"),
        ];
        let puzzles = view.document.collection.as_ref().map(|_| (Tab::Puzzles, "Puzzles"));
        ui.horizontal(|ui| {
            let padding = if ui.available_width() < 390.0 && puzzles.is_some() { 4.0 } else { 9.0 };
            ui.spacing_mut().item_spacing.x = 0.0;
            ui.spacing_mut().button_padding.x = padding;
            for (tab, label) in tabs.into_iter().chain(puzzles) {
                let button = Button::new(label).flat().selected(self.tab == tab);
                view.on_click(ui.add(button), Command::ShowTab(tab));
            }
        });
    }

    fn lower_panel(&mut self, ui: &mut Ui, view: &mut View) {
        match &mut self.detail {
            Detail::Hint(hint) => hint.show(ui, view),
            Detail::Explanation(reader) => {
                if let Some(id) = reader.node {
                    move_name(ui, "This move", id, view);
                    // The Path tab has the note in its field.
                    if self.tab != Tab::Path {
                        show_note(ui, view.document.timeline().note(id).trim());
                    }
                }
                if view.offers(Action::WatchScanner) {
                    foot(ui, |ui| {
                        view.action(ui, Action::WatchScanner, |it| it);
                    });
                }
                reader.show(ui, view);
            }
            Detail::Awaited(_) | Detail::Argument(_) | Detail::Workbench => {
                ui.label(quiet("Working it out…"));
            }
            Detail::Nothing if self.tab == Tab::Scanner => {
                ui.label(title("How would you find it?"));
                ui.label(quiet("Click a technique to see it searched for on this board: where to look, what to rule out, a false lead, and the find."));
            }
            Detail::Nothing => invitation(ui, view),
        }
    }
}

fn trouble(ui: &mut Ui, view: &mut View) {
    let Some(fault) = view.document.fault() else { return };
    let (role, action) = match fault {
        Diagnosis::Mistakes { .. } | Diagnosis::ClashingDigits(_) => {
            (Role::Removed, Action::WhereWrong)
        }
        Diagnosis::SeveralSolutions(_) | Diagnosis::LacksRule => (Role::Cause, Action::EditGivens),
        _ => (Role::Removed, Action::EditGivens),
    };
    view.fault_notice(ui, fault, role_colour(ui, role), action);
}

fn show_note(ui: &mut Ui, note: &str) {
    if !note.is_empty() {
        notice(ui, tones(ui).accent, |ui| {
            let area = egui::ScrollArea::vertical().id_salt("move's note").max_height(NOTE_HEIGHT);
            area.min_scrolled_height(0.0).show(ui, |ui| ui.label(excerpt(note, LONGEST_TEXT)));
        });
    }
}

/// What a move of the player's amounted to. Gives whether that is known.
fn move_name(ui: &mut Ui, heading: &str, id: NodeId, view: &mut View) -> bool {
    let names = &view.document.move_names;
    let Some(name) = names.name(id) else { return false };
    let label = quiet(view.words(&text!("{heading}: {name}", heading, name)));
    let why = |ui: &mut Ui| names.pattern(id).is_some() && ui.small_button("Show why").clicked();
    let (_, clicked) = egui::Sides::new().height(20.0).shrink_left().truncate().show(
        ui,
        |ui| ui.label(label),
        why,
    );
    if clicked {
        view.send(Command::Justify(id));
    }
    true
}

/// What stands in the explanation's place while there is none.
fn invitation(ui: &mut Ui, view: &mut View) {
    let document = view.document;
    if !move_name(ui, "Your last move", document.timeline().cursor(), view) {
        ui.label(title(if document.position().is_solved() { "Solved" } else { "Explanation" }));
    }
    if document.position().is_solved() {
        ui.label(quiet("Every cell is filled and nothing clashes."));
        view.action(ui, Action::Replay, |it| it.label("Replay the solve"));
        return;
    }
    ui.label(quiet("Point at a pattern to see it, and click it to step through why it works. Right-click a cell or a candidate to ask why, or what if."));
    if document.findings.count() > 0 {
        view.action(ui, Action::NextPattern, |it| it.label("Explain the simplest").primary());
    }
}
