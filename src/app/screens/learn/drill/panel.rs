//! The card beside a drill's board.

use egui::Ui;
use engine::explain::text;
use engine::learn::{Attempt, Day, Drill, GUIDED, Placement, Record, Reply, Round, Task};

use super::DrillView;
use super::current::{Current, DrillStage};
use crate::app::views::{Action, View};
use crate::app::widgets::theme::tones;
use crate::app::widgets::{Icon, foot, page, quiet, title};

impl DrillView {
    pub fn show(&mut self, ui: &mut Ui, view: &mut View) {
        let is_placement = self.is_placement();
        let Some(Current { drill, dealt_in, follow_up, marks, stage, .. }) = &mut self.current
        else {
            let waiting = if self.job.is_some() {
                "Setting up a board…"
            } else {
                "There is no drill to give."
            };
            ui.label(quiet(waiting));
            return;
        };
        if let DrillStage::Over(attempt, reader) = stage {
            verdict(ui, *attempt, dealt_in, view);
            return reader.show(ui, view);
        }
        let name = view.words(&drill.title);
        let progress = progress(dealt_in, view.record);
        egui::Sides::new().shrink_left().truncate().show(
            ui,
            |ui| ui.label(title(name)),
            |ui| ui.label(quiet(progress)),
        );
        foot(ui, |ui| {
            marks.controls(ui, drill, view);
            ui.horizontal(|ui| buttons(ui, marks.is_drawing(), is_placement, view));
        });
        if let DrillStage::Hinted(hint) = stage {
            return hint.show(ui, view);
        }
        let is_drawing = marks.is_drawing();
        let mut said = |ui: &mut Ui| {
            match stage {
                DrillStage::Wrong(why) => view.notice(ui, &why.text, tones(ui).bad, |_, _| {}),
                DrillStage::Nudged(told) | DrillStage::Unfinished(told) => {
                    view.notice(ui, &told.text, tones(ui).accent, |_, _| {})
                }
                _ => {}
            }
            match (&follow_up, &stage) {
                (Some(asked), DrillStage::Searching) => {
                    view.notice(ui, &asked.prompt.text, tones(ui).good, |_, _| {})
                }
                (Some(asked), _) => view.say(ui, &asked.prompt.text),
                // The list of links needs the room.
                (None, DrillStage::Wrong(_)) if is_drawing => {}
                (None, _) => question(ui, drill, dealt_in, view),
            }
            marks.instructions(ui, view);
        };
        // A drawing scrolls by itself.
        if is_drawing { said(ui) } else { page(ui, "drill", said) }
    }
}

fn question(ui: &mut Ui, drill: &Drill, round: &Round, view: &mut View) {
    if !drill.help.text.is_empty() {
        view.say(ui, &drill.help.text);
    }
    let Task::Pattern(exercise) = &drill.task else { return };
    if drill.reply == Reply::Candidates && !exercise.is_mixed {
        view.say(ui, &"Mark anything that it removes or places.".into());
    }
    if matches!(round, Round::Unit(_, ..GUIDED)) && drill.reply != Reply::Chain {
        let advice = exercise.technique.lesson.spotting();
        view.sentence(ui, &text!("How to spot it: {advice}", advice), tones(ui).weak);
    }
}

fn progress(round: &Round, record: &Record) -> String {
    match round {
        Round::Unit(_, rung) => format!("Drill {} of {GUIDED}", rung % GUIDED + 1),
        Round::Placement(it) => {
            format!("Question {} of {} at most", it.answered + 1, Placement::most_questions())
        }
        Round::Free(technique) => record.of(technique.id).summary().unwrap_or_default(),
        Round::Mixed => match record.count_due(Day::today()) {
            0 => "Nothing is due".into(),
            due => format!("{due} to review"),
        },
    }
}

fn verdict(ui: &mut Ui, attempt: Attempt, round: &Round, view: &mut View) {
    let (sentence, tint) = match (attempt, round) {
        (Attempt::RightInTheEnd, Round::Unit(_, GUIDED..)) => (
            "Right. An unaided drill counts when it is right at once, so another follows.",
            tones(ui).good,
        ),
        (Attempt::GaveUp, Round::Unit(..)) => {
            ("Here is the answer. Another drill follows.", tones(ui).accent)
        }
        (Attempt::GaveUp, _) => ("Here is the answer.", tones(ui).accent),
        _ => ("Right.", tones(ui).good),
    };
    view.notice(ui, &sentence.into(), tint, |_, _| {});
}

fn buttons(ui: &mut Ui, is_drawing: bool, is_placement: bool, view: &mut View) {
    ui.spacing_mut().item_spacing.x = 4.0;
    ui.spacing_mut().button_padding.x = 9.0;
    if is_drawing {
        view.action(ui, Action::Undo, |it| it.icon_only());
    }
    view.action(ui, Action::Erase, |it| it.label("Clear").icon(None));
    if is_placement {
        view.action(ui, Action::Reveal, |it| it.label("I don’t know this"));
    } else {
        view.action(ui, Action::Hint, |it| it);
        view.action(ui, Action::Reveal, |it| it);
    }
    ui.with_layout(egui::Layout::right_to_left(egui::Align::Center), |ui| {
        view.action(ui, Action::Confirm, |it| it.label("Check").icon(Icon::Tick).primary());
    });
}
