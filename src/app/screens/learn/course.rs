//! The course at a glance: how far the learner has come, and what to do next.

use egui::Ui;
use engine::board::Notes;
use engine::explain::words::{and, counted};
use engine::explain::{Role, Text, text};
use engine::learn::{Chapter, Day, Film, Record, Standing, Unit, chapters, units};

use super::LearnPage;
use super::progress::obstacle;
use crate::app::document::Document;
use crate::app::document::job::Derived;
use crate::app::screens::surroundings::Surroundings;
use crate::app::views::board::BoardContents;
use crate::app::views::palette::role_colour;
use crate::app::views::{Action, Command, View};
use crate::app::widgets::theme::tones;
use crate::app::widgets::{Button, Icon, ListRow, ROW_HEIGHT, foot, long_list, quiet, wide};

#[derive(Default)]
pub struct CourseOverview {
    /// The unit that was pointed at last, whose example is on the board.
    pointed: Option<&'static Unit>,
    example: Derived<&'static Unit, Option<(Film, bool)>>,
    /// Whether a click on a unit says that it is known.
    is_ticking: bool,
    /// The next unit, once it has been scrolled into view.
    revealed: Option<&'static Unit>,
}

#[derive(Clone, Copy)]
enum CourseRow {
    Chapter(&'static Chapter),
    Unit(&'static Unit),
}

/// The label of the button that goes on with the course.
pub fn onward(record: &Record) -> Text {
    match (record.count_due(Day::today()), record.next()) {
        (0, Some(unit)) if record.standing(unit, Day::today()) == Standing::New => {
            text!("Learn: {title}", title = unit.title())
        }
        (0, Some(unit)) => text!("Go on: {title}", title = unit.title()),
        (0, None) => Action::MixDrills.label().into(),
        (due, _) => text!("Review: {drills} due", drills = counted(due, "drill")),
    }
}

impl LearnPage for CourseOverview {
    fn update(&mut self, around: &Surroundings) {
        if let Some(unit) = self.pointed.or(around.record.next()).or(units().last()) {
            self.example.update(around.ctx, &unit, |unit, _| Some((unit.idea()?, unit.bare)));
        }
    }

    fn board(&self) -> Option<BoardContents<'_>> {
        let (film, is_bare) = self.example.latest()?.as_ref()?;
        let contents = BoardContents::of(&film.position).with_scene(&film.told.beats.last()?.scene);
        Some(if *is_bare { contents.with_notes(Notes::EMPTY) } else { contents })
    }

    fn offers(&self, action: Action) -> bool {
        action == Action::Confirm
    }

    fn dismiss(&mut self) -> bool {
        std::mem::take(&mut self.is_ticking)
    }

    fn execute(&mut self, command: Command, _: &Document, around: &mut Surroundings) {
        if matches!(command, Command::Do(Action::Confirm)) && !self.dismiss() {
            around.send(Action::GoOn);
        }
    }

    fn show(&mut self, ui: &mut Ui, view: &mut View) {
        let record = view.record;
        let known = units().filter(|it| record.knows(it)).count();
        let all = units().count();
        let summary =
            format!("{known} of {all} units learned. Expert patterns are in the library.");
        ui.label(quiet(if self.is_ticking {
            "Click each unit that you know, or a chapter for all of it."
        } else {
            &summary
        }));
        let bar = egui::ProgressBar::new(known as f32 / all as f32).desired_height(4.0);
        ui.add(bar.fill(tones(ui).good)).accessible_name("Progress in the course");
        ui.add_space(2.0);
        obstacle(ui, view);
        let label = view.words(&onward(record));
        let size = wide(ui);
        view.action(ui, Action::Confirm, |it| {
            if self.is_ticking {
                it.label("Done").icon(Icon::Tick).min_size(size).primary()
            } else {
                it.label(&label).icon(Icon::Book).min_size(size).primary()
            }
        });
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 4.0;
            ui.spacing_mut().button_padding.x = 8.0;
            view.action(ui, Action::TakePlacement, |it| it.label("Test my level"))
                .on_hover_text("Four questions at most, in about two minutes");
            if ui.add(Button::new("Say what I know").selected(self.is_ticking)).clicked() {
                self.is_ticking = !self.is_ticking;
            }
            ui.add_enabled_ui(!record.to_mix().is_empty(), |ui| {
                view.action(ui, Action::MixDrills, |it| it)
                    .on_hover_text("The techniques that you have learned, without their names")
                    .on_disabled_hover_text("These begin once you have learned pointing");
            });
        });
        let needs = self.pointed.or(record.next()).map(|it| and(it.needs().map(Unit::title)));
        let needs = quiet(match needs.filter(|it| !it.is_empty()) {
            Some(needs) => view.words(&text!("Builds on: {needs}", needs)),
            None => "It needs nothing beforehand.".into(),
        });
        foot(ui, |ui| {
            ui.add(egui::Label::new(needs).truncate());
        });
        self.list(ui, view);
    }
}

impl CourseOverview {
    fn list(&mut self, ui: &mut Ui, view: &mut View) {
        let of_chapter = |it: &'static Chapter| {
            [CourseRow::Chapter(it)].into_iter().chain(it.units.iter().map(CourseRow::Unit))
        };
        let rows = Vec::from_iter(chapters().iter().flat_map(of_chapter));
        let next = view.record.next();
        let mut reveal = None;
        if !self.is_ticking && self.revealed != next {
            self.revealed = next;
            let place =
                rows.iter().position(|row| matches!(row, CourseRow::Unit(it) if Some(*it) == next));
            // A few rows after it come into view too, to show what is coming.
            reveal = place.map(|place| (place + 3).min(rows.len() - 1));
        }
        long_list(ui, "course", ROW_HEIGHT, rows.len(), reveal, |ui, index| match rows[index] {
            CourseRow::Chapter(chapter) => self.chapter(ui, chapter, view),
            CourseRow::Unit(unit) => self.unit(ui, unit, next == Some(unit), view),
        });
    }

    fn chapter(&self, ui: &mut Ui, Chapter { title, units }: &'static Chapter, view: &mut View) {
        let record = view.record;
        let known = units.iter().filter(|unit| record.knows(unit)).count();
        let detail = format!("{known} of {}", units.len());
        let row = ListRow { text: title, detail: &detail, strong: true, ..ListRow::default() };
        if !row.show(ui).clicked() {
            return;
        }
        if self.is_ticking {
            tick(units, known < units.len(), view);
        } else if let Some(first) = units.iter().find(|unit| !record.knows(unit)).or(units.first())
        {
            view.send(Command::Study(first));
        }
    }

    fn unit(&mut self, ui: &mut Ui, unit: &'static Unit, is_next: bool, view: &mut View) {
        let record = view.record;
        let (detail, dot) = match record.standing(unit, Day::today()) {
            Standing::Learned => ("learned".into(), tones(ui).good),
            Standing::Due => ("due for review".into(), role_colour(ui, Role::Cause)),
            Standing::Begun(rung) => {
                (format!("{rung} of {} drills", unit.rungs()), tones(ui).accent)
            }
            Standing::New if is_next && !self.is_ticking => ("next".into(), tones(ui).accent),
            Standing::New => (String::new(), tones(ui).line),
        };
        let row = ListRow {
            text: &view.words(&unit.title()),
            detail: &detail,
            indent: 8.0,
            selected: is_next && !self.is_ticking,
            dot: Some(dot),
            ..ListRow::default()
        };
        let response = row.show(ui);
        if (response.hovered() || response.has_focus()) && self.pointed != Some(unit) {
            self.pointed = Some(unit);
            ui.ctx().request_repaint();
        }
        if !response.clicked() {
            return;
        }
        if self.is_ticking {
            tick(std::slice::from_ref(unit), !record.knows(unit), view);
        } else {
            view.send(Command::Study(unit));
        }
    }
}

fn tick(units: &'static [Unit], is_known: bool, view: &mut View) {
    view.send(Command::SetKnown { units, is_known });
}
