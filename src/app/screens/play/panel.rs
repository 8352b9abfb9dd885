//! The card beside the board in Play.

use egui::{Align, Layout, Rect, RichText, Ui, UiBuilder, vec2};
use engine::explain::words::{and, counted, plural, removals};
use engine::explain::{Text, text};
use engine::learn::unit_of;
use engine::session::Session;
use engine::solve::Checked;
use engine::techniques::catalogue;

use super::Play;
use super::clock::Clock;
use super::help::Help;
use crate::app::views::number_pad::{NumberPad, PadFace};
use crate::app::views::palette::difficulty_colour;
use crate::app::views::{Action, Command, View};
use crate::app::widgets::theme::{HEADING, bold, tones};
use crate::app::widgets::{
    Button, Icon, ListRow, clock_time, heading, page, quiet, segments, title,
};

const TILE_HEIGHT: f32 = 44.0;
const WIDE_BUTTON_HEIGHT: f32 = 36.0;

impl Play {
    pub(super) fn panel(&mut self, ui: &mut Ui, view: &mut View) {
        match &mut self.help {
            _ if view.document.position().is_solved() => self.summary(ui, view),
            Help::Explanation(reader) => {
                view.action(ui, Action::Dismiss, |it| {
                    it.label("Back to the game").icon(Icon::Back).flat()
                });
                reader.show(ui, view);
            }
            Help::WhyWrong(argument, _) => argument.show(ui, view),
            _ => {
                self.timer(ui, view);
                ui.add_enabled_ui(self.clock != Clock::Paused, |ui| {
                    self.tools(ui, view);
                    ui.separator();
                    self.help(ui, view);
                });
            }
        }
    }

    fn timer(&self, ui: &mut Ui, view: &mut View) {
        let is_shown = view.settings.show_timer;
        let seconds = view.document.session().game.seconds;
        ui.horizontal(|ui| {
            let (icon, label) = if is_shown {
                (Icon::Eye, "Hide the timer")
            } else {
                (Icon::EyeShut, "Show the timer")
            };
            view.action(ui, Action::ToggleTimer, |it| {
                it.label(label).icon(icon).icon_only().flat()
            });
            ui.label(if is_shown { heading(clock_time(seconds)) } else { quiet("Timer hidden") });
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                view.action(ui, Action::Pause, |it| {
                    it.selected(self.clock == Clock::Paused).flat()
                });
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
            view.action(ui, Action::FillCandidates, |it| it.label("Candidates").tile(tile).flat())
                .accessible_name(Action::FillCandidates.label())
                .on_hover_text(
                    "Fill in candidates: note every digit that can still go in each cell that you have not noted",
                );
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
            return view.notice(ui, &fault.text(), tones(ui).bad, |ui, view| {
                view.action(ui, Action::EditGivens, |it| it);
            });
        }
        if is_full {
            let sentence = "Every cell is filled, but not all are right.".into();
            return view.notice(ui, &sentence, tones(ui).bad, |_, _| {});
        }
        ui.add_space(2.0);
        let is_digit_first = view.settings.digit_first;
        let chosen = segments(ui, is_digit_first, &[(false, "Cell first"), (true, "Digit first")]);
        if chosen.is_some_and(|chosen| chosen != is_digit_first) {
            view.send(Action::ToggleDigitFirst);
        }
        let what = if self.entry.mode == PadFace::Colours { "colour" } else { "digit" };
        ui.label(quiet(if is_digit_first {
            format!(
                "Pick a {what}, then click each cell that it goes in. A second click takes it out."
            )
        } else {
            format!("Click a cell, then a {what}. Drag to choose several cells at once.")
        }));
    }

    fn summary(&self, ui: &mut Ui, view: &mut View) {
        let buttons = egui::Panel::bottom("after the game").frame(egui::Frame::NONE);
        buttons.show_separator_line(false).resizable(false).show(ui, |ui| {
            let size = vec2(ui.available_width(), WIDE_BUTTON_HEIGHT);
            view.action(ui, Action::Review, |it| it.min_size(size));
            view.action(ui, Action::Confirm, |it| {
                it.label("Next puzzle").icon(Icon::Play).min_size(size).primary()
            });
        });
        page(ui, "summary", |ui| {
            ui.add_space(10.0);
            ui.vertical_centered(|ui| {
                let (badge, _) = ui.allocate_exact_size(vec2(64.0, 64.0), egui::Sense::hover());
                ui.painter().circle_filled(
                    badge.center(),
                    32.0,
                    tones(ui).good.gamma_multiply(0.15),
                );
                Icon::Tick.paint(ui.painter(), badge.center(), 34.0, tones(ui).good);
                ui.label(RichText::new("Solved").font(bold(HEADING + 7.0)));
                ui.label(title(time_and_help(view.document.session())));
            });
            ui.add_space(14.0);
            what_hints_taught(ui, view);
            ui.label(quiet(match self.review.as_deref() {
                None => "Looking back at your moves…",
                Some([]) => "No digit here was placed by hand.",
                Some(_) => "Your own moves amounted to these techniques:",
            }));
            ui.spacing_mut().item_spacing.y = 0.0;
            for usage in self.review.iter().flatten() {
                let row = ListRow {
                    text: &view.words(&Text::of(&usage.technique)),
                    detail: &counted(usage.count, "time"),
                    dot: Some(difficulty_colour(ui, usage.technique.difficulty)),
                    ..ListRow::default()
                };
                row.show(ui).on_hover_text(view.words(&usage.technique.lesson.idea()));
            }
        });
    }
}

/// What the game took. A step that a technique made is help, wherever it was asked for.
fn time_and_help(session: &Session) -> String {
    let time = clock_time(session.game.seconds);
    let hints = counted(session.game.hints as usize, "hint");
    let steps = counted(session.steps_made_for_player(), "step");
    match (session.game.hints, session.steps_made_for_player()) {
        (0, 0) => format!("In {time}, with no hints"),
        (_, 0) => format!("In {time}, with {hints}"),
        (0, _) => format!("In {time}, with {steps} made for you"),
        (_, _) => format!("In {time}, with {hints} and {steps} made for you"),
    }
}

/// Offers the unit, or else practice, for the hardest few techniques that hints were needed for.
fn what_hints_taught(ui: &mut Ui, view: &mut View) {
    let hinted = &view.document.session().game.hinted;
    let hardest_first = catalogue().iter().rev().filter(|it| hinted.contains(it.id));
    let offered = Vec::from_iter(hardest_first.take(3));
    if !offered.is_empty() {
        ui.label(quiet("Your hints were about these. Learn to find them yourself:"));
        for &technique in offered {
            let (label, command) = match unit_of(technique) {
                Some(unit) => (text!("Learn: {technique}", technique), Command::Study(unit)),
                None => (text!("Practise: {technique}", technique), Command::Practise(technique)),
            };
            let label = view.words(&label);
            view.on_click(ui.add(Button::new(&label).icon(Icon::Book)), command);
        }
        ui.add_space(10.0);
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
        Checked::Unjudgeable(ref fault) => view.notice(ui, &fault.text(), tones(ui).bad, |_, _| {}),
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
