//! The card beside the board in a review.

use egui::Ui;
use engine::board::Candidate;
use engine::explain::words::counted;
use engine::explain::{Text, text};
use engine::learn::{Day, Moment, MomentKind};
use engine::proof::Effect;
use engine::techniques::name_of;

use super::strip::colour_of;
use super::{Answer, Review};
use crate::app::views::{Action, Command, View};
use crate::app::widgets::{
    Icon, ListRow, ROW_HEIGHT, clock_time, foot, heading, long_list, page, quiet, wide,
};

/// The list of moments scrolls beyond this many rows.
const ROWS_IN_VIEW: usize = 7;

impl Review {
    pub(super) fn panel(&mut self, ui: &mut Ui, view: &mut View) {
        match &mut self.answer {
            Some(Answer::WhyWrong(argument)) => argument.show(ui, view),
            Some(Answer::Overlooked(reader)) => {
                view.action(ui, Action::Dismiss, |it| it.label("Review").icon(Icon::Back).flat());
                reader.show(ui, view);
            }
            None => self.overview(ui, view),
        }
    }

    fn overview(&self, ui: &mut Ui, view: &mut View) {
        view.action(ui, Action::Dismiss, |it| it.label("Back to my game").icon(Icon::Back).flat());
        ui.label(heading("Your game"));
        let Some(moment) = self.moment() else {
            ui.label(match (&self.job, &self.review.placements[..]) {
                (Some(_), _) => "Looking back at your moves…",
                (None, []) => {
                    "There was no mistake. This game has no times, so it shows no stalls."
                }
                (None, _) => "You never stalled, and made no mistake. Try a harder level.",
            });
            return;
        };
        let due = view.record.drills.count_due(Day::today());
        if due > 0 {
            foot(ui, |ui| {
                ui.label(quiet("These positions are now your drills, and come back for review."));
                let label = format!("Practise {} from your games", counted(due, "position"));
                let size = wide(ui);
                view.action(ui, Action::GoOn, |it| {
                    it.label(&label).icon(Icon::Book).min_size(size)
                });
            });
        }
        let moments = &self.review.moments;
        let height = ROW_HEIGHT * moments.len().min(ROWS_IN_VIEW) as f32;
        ui.allocate_ui(egui::vec2(ui.available_width(), height), |ui| {
            long_list(ui, "moments", ROW_HEIGHT, moments.len(), None, |ui, index| {
                self.row(ui, index, view)
            });
        });
        ui.separator();
        page(ui, "moment", |ui| {
            view.say(ui, &account(moment));
            let label = match moment.kind {
                MomentKind::Stall(_) => "What did I overlook?",
                MomentKind::Mistake(_) => "Why was it wrong?",
            };
            view.action(ui, Action::Confirm, |it| it.label(label).primary());
        });
    }

    fn row(&self, ui: &mut Ui, index: usize, view: &mut View) {
        let moment = &self.review.moments[index];
        let what = match moment.kind {
            MomentKind::Stall(seconds) => {
                let overlooked = moment.overlooked.as_ref().map(|(_, step)| name_of(step));
                let before = overlooked.map(|name| text!(": {name}", name)).unwrap_or_default();
                text!("Stalled for {time}{before}", time = clock_time(seconds), before)
            }
            MomentKind::Mistake(Effect::Place(Candidate { cell, digit })) => {
                text!("Mistake: {digit} in {cell}", digit, cell)
            }
            MomentKind::Mistake(Effect::Remove(Candidate { cell, digit })) => {
                text!("Mistake: {digit} struck from {cell}", digit, cell)
            }
        };
        let when = moment.seconds.map(|it| format!("at {}", clock_time(it))).unwrap_or_default();
        let row = ListRow {
            text: &view.words(&what),
            detail: &when,
            selected: index == self.chosen,
            dot: Some(colour_of(ui, &moment.kind)),
            ..ListRow::default()
        };
        view.on_click(row.show(ui), Command::ShowMoment(index));
    }
}

fn account(moment: &Moment) -> Text {
    match moment.kind {
        MomentKind::Stall(seconds) => text!(
            "This is the board as you had it. You placed no digit for {time}. Look again before \
             you ask: is there a way on?",
            time = clock_time(seconds)
        ),
        MomentKind::Mistake(Effect::Place(Candidate { cell, digit })) => {
            text!("Here you put {digit} in {cell}, which does not belong there.", digit, cell)
        }
        MomentKind::Mistake(Effect::Remove(Candidate { cell, digit })) => {
            text!("Here you struck {digit} from {cell}, and it belongs there.", digit, cell)
        }
    }
}
