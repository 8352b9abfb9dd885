//! A setter's link before play: our reading of it beside the setter's words, to be corrected.

use egui::{ComboBox, ScrollArea, Ui};
use engine::board::{Rule, Setup};
use engine::explain::words::capital;
use engine::formats::{Item, Puzzle, Reading};
use engine::solve::Diagnosis;

use super::Edit;
use super::typed::Typed;
use crate::app::document::loading::PuzzleSource;
use crate::app::screens::surroundings::Surroundings;
use crate::app::views::{Action, Command, ScreenName, View};
use crate::app::widgets::theme::tones;
use crate::app::widgets::{
    Button, Icon, LONGEST_TEXT, choice, drop_down, excerpt, foot, heading, page, quiet, title,
};

const MERE_DRAWING: &str = "Only a drawing";

pub struct Link {
    /// As it was read, with any progress and notes.
    pub puzzle: Puzzle,
    pub reading: Reading,
}

/// The meaning that the item has under these rules.
fn meaning_in(item: &Item, setup: &Setup) -> Option<usize> {
    item.meanings.iter().position(|meaning| setup.has_all(meaning.rules.iter().cloned()))
}

impl Link {
    /// The reading that these rules come to.
    pub fn under(&self, setup: &Setup) -> Reading {
        let mut reading = self.reading.clone();
        reading.plain.rules.retain(|rule| setup.rules.contains(rule));
        for item in &mut reading.items {
            item.chosen = meaning_in(item, setup);
        }
        reading
    }
}

impl Edit {
    pub fn of_link(mut puzzle: Puzzle) -> Option<Self> {
        let reading = *puzzle.reading.take()?;
        let mut edit = Self::new(puzzle.position.puzzle(), String::new(), false);
        edit.drafts = vec![edit.typed().changing(|setup| *setup = reading.setup())];
        edit.link = Some(Link { puzzle, reading });
        Some(edit)
    }

    fn is_proper(&self) -> bool {
        self.typed().is_sound()
            && self.report.current().is_some_and(|it| it.diagnosis == Diagnosis::Proper)
    }

    /// Unless `as_read`, it is played by its drawings and its words, and no guess of ours counts.
    pub(super) fn play_link(&self, link: &Link, as_read: bool, around: &mut Surroundings) {
        let Typed { setup, .. } = self.typed();
        let has_solution =
            self.typed().is_sound() && self.report.current().is_some_and(|it| it.solutions > 0);
        let is_as_read = as_read && self.is_proper();
        let setup = if is_as_read {
            setup.clone()
        } else {
            link.under(setup).partial(as_read && has_solution)
        };
        let Ok(mut puzzle) = link.puzzle.clone().under(setup) else { return };
        if is_as_read && self.current > 0 {
            puzzle.unsure.clear();
        }
        around.send(Command::OpenIn(ScreenName::Play, PuzzleSource::Puzzle(puzzle.into())));
    }

    pub(super) fn link_panel(&mut self, ui: &mut Ui, view: &mut View) {
        foot(ui, |ui| {
            ui.horizontal(|ui| {
                view.action(ui, Action::Dismiss, |it| it.label("Leave"));
                view.action(ui, Action::Undo, |it| it.icon_only());
                ui.with_layout(egui::Layout::right_to_left(egui::Align::Center), |ui| {
                    view.action(ui, Action::Confirm, |it| {
                        it.label("Play").icon(Icon::Tick).primary()
                    });
                })
            });
        });
        page(ui, "link", |ui| {
            ui.label(heading("Check the rules"));
            self.link_verdict(ui, view);
            ui.label(title("The setter says"));
            self.setters_words(ui);
            ui.separator();
            ui.label(title("We read"));
            for place in 0..self.link.as_ref().map_or(0, |link| link.reading.items.len()) {
                self.item_row(ui, place);
            }
            self.checkboxes(ui, self.undrawn_rules().into());
            let other = ui.add(Button::new("It has a rule that is not here"));
            view.on_click(
                other.on_hover_text("Play it by its drawings and its words, with nothing checked"),
                Command::PlayAsDrawn,
            );
        });
    }

    /// Long ones scroll by themselves, so that our reading stays in view beside them.
    fn setters_words(&self, ui: &mut Ui) {
        let prose = self.link.as_ref().map_or("", |link| &link.puzzle.prose);
        let words = excerpt(prose, LONGEST_TEXT).replace("\n\n", "\n");
        let height = 0.35 * ui.clip_rect().height();
        ScrollArea::vertical()
            .id_salt("words")
            .max_height(height)
            .auto_shrink([false, true])
            .show(ui, |ui| {
                ui.label(if words.is_empty() { quiet("Nothing.") } else { words.into() })
            });
    }

    fn link_verdict(&self, ui: &mut Ui, view: &mut View) {
        let Some(link) = &self.link else { return };
        let as_drawn = "Correct the reading, or play it by its drawings with nothing checked.";
        let (mut sentences, tint) = match self.report.current() {
            _ if !self.typed().is_sound() => {
                (format!("These rules do not fit together. {as_drawn}"), tones(ui).bad)
            }
            None => ("Counting the solutions…".into(), tones(ui).weak),
            Some(_) if self.is_proper() => {
                ("As read, it has exactly one solution.".into(), tones(ui).good)
            }
            Some(report) if report.is_unsettled && report.solutions == 0 => {
                (format!("Its solutions could not be counted. {as_drawn}"), tones(ui).bad)
            }
            Some(report) if report.solutions == 0 => {
                (format!("As read, it has no solution. {as_drawn}"), tones(ui).bad)
            }
            Some(_) => (format!("As read, it has several solutions. {as_drawn}"), tones(ui).bad),
        };
        // What was doubted of the first reading need not hold for a corrected one.
        let doubts =
            link.puzzle.unsure.iter().filter(|it| self.current == 0 && !it.starts_with("as read"));
        sentences.extend(doubts.map(|doubt| format!(" {}.", capital(doubt))));
        view.notice(ui, &sentences.into(), tint, |_, _| {});
    }

    fn item_row(&mut self, ui: &mut Ui, place: usize) {
        let Some(item) = self.link.as_ref().map(|link| link.reading.items[place].clone()) else {
            return;
        };
        let before = meaning_in(&item, &self.typed().setup);
        let name =
            |meaning: Option<usize>| meaning.map_or(MERE_DRAWING, |it| &item.meanings[it].name);
        let mut chosen = before;
        ui.horizontal(|ui| {
            let list = ComboBox::from_id_salt(("meaning", place))
                .selected_text(name(before))
                .width(160.0)
                .truncate();
            let list = drop_down(ui, list, |ui| {
                choice(
                    ui,
                    &mut chosen,
                    (0..item.meanings.len()).map(Some).chain([None]).map(|it| (it, name(it))),
                )
            });
            list.accessible_name(&item.label);
            ui.add(egui::Label::new(&item.label).wrap());
        });
        if chosen != before {
            let rules = |meaning: Option<usize>| -> &[Rule] {
                meaning.map_or(&[], |it| &item.meanings[it].rules)
            };
            self.push(self.typed().switching(rules(before), false).switching(rules(chosen), true));
            if let Some(link) = &mut self.link {
                link.reading.items[place].is_stated = true;
            }
            ui.ctx().request_repaint();
        }
    }
}
