//! The card beside the board in Play.

use egui::{Align, Layout, Popup, PopupCloseBehavior, Rect, Ui, UiBuilder, vec2};
use engine::explain::words::{and, plural, removals};
use engine::explain::{Text, text};
use engine::generate::variants::Variant;
use engine::solve::Checked;

use super::clock::Clock;
use super::help::Help;
use super::{Play, cages};
use crate::app::views::number_pad::{NumberPad, PadFace};
use crate::app::views::{Action, View, levels};
use crate::app::widgets::theme::tones;
use crate::app::widgets::{Button, Icon, clock_time, heading, page, quiet, title};

const TILE_HEIGHT: f32 = 44.0;
const WIDE_BUTTON_HEIGHT: f32 = 36.0;

impl Play {
    pub(super) fn panel(&mut self, ui: &mut Ui, view: &mut View) {
        if let Some(summary) = &self.summary {
            return summary.show(ui, view);
        }
        match &mut self.help {
            Help::Explanation(reader) => {
                view.action(ui, Action::Dismiss, |it| {
                    it.label("Back to my game").icon(Icon::Back).flat()
                });
                reader.show(ui, view);
            }
            Help::WhyWrong(argument, _) => argument.show(ui, view),
            _ => {
                self.top_row(ui, view);
                ui.add_enabled_ui(self.clock != Clock::Paused, |ui| {
                    self.tools(ui, view);
                    ui.separator();
                    self.help(ui, view);
                });
            }
        }
    }

    fn top_row(&self, ui: &mut Ui, view: &mut View) {
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 2.0;
            view.action(ui, Action::Pause, |it| {
                it.selected(self.clock == Clock::Paused).icon_only().flat()
            });
            if view.settings.show_timer {
                ui.label(heading(clock_time(view.document.session().game.seconds)));
            }
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                let new = ui.add(Button::new("New").icon(Icon::Plus).flat());
                let menu =
                    Popup::menu(&new).close_behavior(PopupCloseBehavior::CloseOnClickOutside);
                menu.show(|ui| {
                    ui.spacing_mut().button_padding.x = 10.0;
                    let variant = Variant::like(view.document.start().rules().setup());
                    ui.horizontal(|ui| {
                        levels::switch(ui, view);
                        let kind = if view.settings.daily { None } else { variant };
                        ui.label(quiet(kind.map_or("Classic", Variant::name)));
                    });
                    if ui.horizontal(|ui| levels::buttons(ui, variant, view)).inner {
                        ui.close();
                    }
                });
                view.action(ui, Action::Restart, |it| it.flat());
            });
        });
    }

    fn tools(&mut self, ui: &mut Ui, view: &mut View) {
        // The pad takes what the tiles and a hint of a few lines leave.
        let height = (ui.available_height() - 2.0 * TILE_HEIGHT - 230.0).clamp(120.0, 330.0);
        let position = view.document.position();
        let entry = &mut self.entry;
        NumberPad { position, face: entry.mode, held: entry.held, height }.show(ui, view);
        let tile =
            vec2((ui.available_width() - 3.0 * ui.spacing().item_spacing.x) / 4.0, TILE_HEIGHT);
        ui.horizontal(|ui| {
            for (mode, label, icon, tip) in [
                (PadFace::Digits, "Digit", Icon::Pen, "Write large digits"),
                (
                    PadFace::CornerNotes,
                    "Corner note",
                    Icon::Corners,
                    "Small notes, each digit in its own place",
                ),
                (
                    PadFace::CentreNotes,
                    "Centre note",
                    Icon::Centre,
                    "Small notes in a line across the middle",
                ),
                (PadFace::Colours, "Colour", Icon::Drop, "Colour cells"),
            ] {
                let button = Button::new(label).icon(icon).tile(tile).selected(entry.mode == mode);
                let key = Action::NextMode.written_key(ui.ctx());
                if ui.add(button).on_hover_text(format!("{tip}. {key} goes to the next.")).clicked()
                {
                    entry.mode = mode;
                    ui.ctx().request_repaint();
                }
            }
        });
        ui.horizontal(|ui| {
            for action in [Action::Undo, Action::Redo, Action::Erase] {
                view.action(ui, action, |it| it.tile(tile).flat());
            }
            let is_on = view.settings.show_candidates;
            let tip = "Show every digit that can still go in each cell. Your own notes come back \
                       when you switch this off.";
            view.action(ui, Action::ToggleCandidates, |it| {
                it.label("Candidates").tile(tile).flat().selected(is_on)
            })
            .on_hover_text(tip);
        });
    }

    fn help(&self, ui: &mut Ui, view: &mut View) {
        match &self.help {
            Help::Hint(hint) => hint.show(ui, view),
            Help::Checking(_) => {
                ui.label(quiet("Checking…"));
            }
            Help::Checked(checked) => check_result(ui, checked, view),
            _ => page(ui, "offers", |ui| self.offers_of_help(ui, view)),
        }
    }

    fn offers_of_help(&self, ui: &mut Ui, view: &mut View) {
        let is_full = view.document.position().open().is_empty();
        let half = vec2((ui.available_width() + 2.0) / 2.0, WIDE_BUTTON_HEIGHT);
        ui.horizontal(|ui| {
            view.action(ui, Action::Hint, |it| it.min_size(half).primary_if(!is_full));
            view.action(ui, Action::CheckWork, |it| it.min_size(half).primary_if(is_full));
        });
        if let Some(fault) = view.document.fault_of_puzzle() {
            return view.fault_notice(ui, fault, tones(ui).bad, Action::EditGivens);
        }
        if is_full {
            let sentence = "Every cell is filled, but not all are right.".into();
            return view.notice(ui, &sentence, tones(ui).bad, |_, _| {});
        }
        ui.add_space(2.0);
        if view.offers(Action::ToggleCombinations) {
            return cages::show(ui, self.entry.selection, self.shows_combinations, view);
        }
        let what = if self.entry.mode == PadFace::Colours { "colour" } else { "digit" };
        ui.label(quiet(if view.settings.show_candidates && self.entry.mode.writes_notes() {
            "A note strikes a candidate out, and the same note brings it back.".into()
        } else if view.settings.digit_first {
            format!(
                "Pick a {what}, then click each cell that it goes in. A second click takes it out."
            )
        } else {
            format!("Click a cell, then a {what}. Drag to choose several cells at once.")
        }));
    }
}

fn check_result(ui: &mut Ui, checked: &Checked, view: &mut View) {
    egui::Sides::new().show(
        ui,
        |ui| ui.label(title(Action::CheckWork.label())),
        |ui| {
            view.action(ui, Action::Dismiss, |it| {
                it.label("Close").icon(Icon::Cross).icon_only().flat()
            })
        },
    );
    page(ui, "check", |ui| match *checked {
        Checked::Sound => {
            view.notice(ui, &"So far, every digit is right.".into(), tones(ui).good, |_, _| {})
        }
        Checked::Unjudgeable(ref fault) => {
            view.fault_notice(ui, fault, tones(ui).bad, Action::EditGivens)
        }
        Checked::Wrong { digits, removals: gone } => {
            let mut sentence = match digits.len() {
                0 => Text::default(),
                1 => text!("The digit in {cell} is wrong. ", cell = and(digits)),
                2..=4 => text!("The digits in {cells} are wrong. ", cells = and(digits)),
                count => text!("The {count} marked digits are wrong. ", count),
            };
            sentence.push(match gone.len() {
                0 => "The rest are right.".into(),
                1..=3 => text!("Removing {candidates} was wrong.", candidates = removals(gone)),
                count => text!("{count} candidates were wrongly removed.", count),
            });
            view.say(ui, &sentence);
            let label = match digits.len() {
                0 => "Put it right",
                count => plural(count, "Erase just that", "Erase just those"),
            };
            ui.horizontal_wrapped(|ui| {
                view.action(ui, Action::Confirm, |it| it.label(label).icon(Icon::Eraser).primary());
                view.action(ui, Action::WhyWrong, |it| it);
            });
        }
    });
}

/// Stands on the empty grid while the game is paused.
pub fn pause_cover(ui: &mut Ui, grid: Rect, view: &mut View) {
    let size = vec2(180.0, 52.0);
    let ui =
        &mut ui.new_child(UiBuilder::new().max_rect(Rect::from_center_size(grid.center(), size)));
    view.action(ui, Action::Confirm, |it| {
        it.label("Resume").icon(Icon::Play).min_size(size).primary()
    });
}
