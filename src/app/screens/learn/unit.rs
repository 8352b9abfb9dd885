//! One unit of the course, stage by stage.

use egui::{Context, Ui};
use engine::board::Notes;
use engine::explain::text;
use engine::explain::words::and;
use engine::formats::Puzzle;
use engine::generate::{Request, fresh_seed, practice_position};
use engine::learn::{Film, GUIDED, Record, Round, Unit, ceiling_of};
use engine::techniques::Technique;

use super::drill::DrillView;
use super::{LearnPage, top_bar};
use crate::app::document::Document;
use crate::app::document::job::{Job, poll};
use crate::app::document::loading::{PuzzleSource, new_puzzle};
use crate::app::screens::surroundings::Surroundings;
use crate::app::views::board::BoardContents;
use crate::app::views::explanation::Reader;
use crate::app::views::{Action, Command, ScreenName, View};
use crate::app::widgets::theme::tones;
use crate::app::widgets::{Button, Icon, foot, heading, page, quiet, segments, wide};

#[derive(Clone, Copy, PartialEq)]
enum UnitStage {
    Idea,
    Search,
    Guided,
    Unaided,
    /// The unit of a technique ends with a whole puzzle.
    End,
}

enum StageContents {
    Loading(Option<Job<Option<StageContents>>>),
    Film(Box<Reader>),
    Drills(Box<DrillView>),
    End(Box<Puzzle>),
}

pub struct UnitPage {
    unit: &'static Unit,
    stage: UnitStage,
    part: StageContents,
}

impl UnitPage {
    /// A unit that was left half done goes on from there.
    pub fn new(ctx: &Context, unit: &'static Unit, record: &Record) -> Self {
        let stage = match record.rung(unit) {
            _ if record.knows(unit) => UnitStage::Idea,
            0 => UnitStage::Idea,
            1..GUIDED => UnitStage::Guided,
            _ => UnitStage::Unaided,
        };
        let mut page = Self { unit, stage, part: StageContents::Loading(None) };
        page.turn_to(ctx, stage, record);
        page
    }

    fn stages(&self) -> &'static [(UnitStage, &'static str)] {
        use UnitStage::*;
        match self.unit.technique() {
            Some(_) => &[
                (Idea, "Idea"),
                (Search, "Search"),
                (Guided, "Guided"),
                (Unaided, "Unaided"),
                (End, "Puzzle"),
            ],
            None => &[(Idea, "Idea"), (Guided, "Drills"), (End, "Finish")],
        }
    }

    fn turn_to(&mut self, ctx: &Context, stage: UnitStage, record: &Record) {
        let unit = self.unit;
        let rung = record.rung(self.unit);
        let drills = |rungs: std::ops::Range<u8>| {
            let round = Round::Unit(unit, if rungs.contains(&rung) { rung } else { rungs.start });
            StageContents::Drills(DrillView::new(ctx, round, record).into())
        };
        let film = |film: Option<Film>, onward: &str| {
            let Film { position, told, .. } = film?;
            let reader = Reader::new(told.name.clone(), &position, told);
            Some(StageContents::Film(reader.with_action(onward, Command::NextStage).into()))
        };
        let onward = if unit.technique().is_some() { "How to find one" } else { "Try it" };
        self.stage = stage;
        self.part = match stage {
            UnitStage::Guided => drills(0..GUIDED),
            UnitStage::Unaided => drills(GUIDED..unit.rungs()),
            _ => StageContents::Loading(Some(Job::once(ctx, move |control| {
                match (stage, unit.technique()) {
                    (UnitStage::Idea, _) => film(unit.idea(), onward),
                    (UnitStage::Search, _) => film(unit.search(fresh_seed()), "Try it"),
                    (_, None) => Some(StageContents::End(Box::new(unit.idea()?.position.into()))),
                    (_, Some(technique)) if technique.needs.is_variant() => {
                        let puzzle = practice_position(technique, fresh_seed()).puzzle();
                        Some(StageContents::End(Box::new(puzzle.into())))
                    }
                    (_, technique) => {
                        let ceiling = technique.map(ceiling_of);
                        let request = Request { technique, ceiling, ..Request::default() };
                        let made = new_puzzle(&request, fresh_seed() % 1_000_000_000, control);
                        Some(StageContents::End(made.ok()?.into()))
                    }
                }
            }))),
        };
    }

    fn go_on(&mut self, around: &Surroundings) {
        let mut later = self.stages().iter().skip_while(|(stage, _)| *stage != self.stage);
        if let Some(&(stage, _)) = later.nth(1) {
            self.turn_to(around.ctx, stage, around.record);
        }
    }

    fn what_it_needs(&self, ui: &mut Ui, view: &mut View) {
        let lacking = view.record.lacks(self.unit);
        let first = view.record.way_to(self.unit);
        if !lacking.is_empty() {
            let sentence =
                text!("This builds on: {units}.", units = and(lacking.iter().map(|it| it.title())));
            view.notice(ui, &sentence, tones(ui).accent, |ui, view| {
                let label = view.words(&text!("First learn: {title}", title = first.title()));
                view.on_click(ui.add(Button::new(&label).flat()), Command::Study(first));
            });
        }
    }

    fn end(&self, ui: &mut Ui, view: &mut View) {
        let record = view.record;
        let title = self.unit.title();
        let next = record.next();
        let has_puzzle = self.unit.technique().is_some();
        foot(ui, |ui| {
            let size = wide(ui);
            if has_puzzle {
                view.action(ui, Action::Confirm, |it| {
                    it.label("Play this puzzle").icon(Icon::Play).min_size(size).primary()
                });
            }
            if let Some(next) = next.filter(|&next| next != self.unit) {
                let label = view.words(&text!("Next unit: {title}", title = next.title()));
                let button = Button::new(&label).icon(Icon::Book).min_size(size);
                view.on_click(ui.add(button.primary_if(!has_puzzle)), Command::Study(next));
            }
        });
        page(ui, "end", |ui| {
            ui.label(heading(view.words(&title)));
            let is_known = record.knows(self.unit);
            let sentence = if !is_known {
                "This unit is learned once you have done its drills."
            } else if has_puzzle {
                "You have learned this. Mixed drills will keep it fresh."
            } else {
                "You have learned this."
            };
            let tint = if is_known { tones(ui).good } else { tones(ui).accent };
            view.notice(ui, &sentence.into(), tint, |_, _| {});
            if self.unit.technique().is_some_and(|it| it.needs.is_variant()) {
                let about = "Now use it in a whole puzzle. This one has a place for it, and may \
                             need other techniques too. Your present game stays on the start page.";
                view.say(ui, &about.into());
            } else if has_puzzle {
                let about = "Now use it in a whole puzzle. In this one it is the hardest step, and \
                             you need nothing that comes later in the course. Your present game \
                             stays on the start page.";
                view.say(ui, &about.into());
            }
        });
    }
}

impl LearnPage for UnitPage {
    fn update(&mut self, around: &Surroundings) {
        match &mut self.part {
            StageContents::Loading(job) => {
                if let Some(part) = poll(job).flatten() {
                    self.part = part;
                }
            }
            StageContents::Drills(drills) => drills.update(around.ctx),
            StageContents::Film(_) | StageContents::End(_) => {}
        }
    }

    fn reader(&self) -> Option<&Reader> {
        match &self.part {
            StageContents::Film(reader) => Some(reader),
            StageContents::Drills(drills) => drills.reader(),
            StageContents::Loading(_) | StageContents::End(_) => None,
        }
    }

    fn technique(&self) -> Option<&'static Technique> {
        self.unit.technique()
    }

    fn board(&self) -> Option<BoardContents<'_>> {
        match &self.part {
            StageContents::Film(reader) if self.unit.bare => {
                Some(reader.board().with_notes(Notes::EMPTY))
            }
            StageContents::Film(reader) => Some(reader.board()),
            StageContents::Drills(drills) => drills.board(),
            StageContents::End(puzzle) => {
                Some(BoardContents::of(&puzzle.position).with_notes(Notes::EMPTY))
            }
            StageContents::Loading(_) => None,
        }
    }

    fn offers(&self, action: Action) -> bool {
        match &self.part {
            StageContents::Film(reader) => reader.offers(action),
            StageContents::Drills(drills) => drills.offers(action),
            StageContents::End(_) => action == Action::Confirm,
            StageContents::Loading(_) => false,
        }
    }

    fn dismiss(&mut self) -> bool {
        if let StageContents::Drills(drills) = &mut self.part { drills.dismiss() } else { false }
    }

    fn execute(&mut self, command: Command, document: &Document, around: &mut Surroundings) {
        match (command, &mut self.part) {
            (Command::NextStage, StageContents::Drills(drills)) => {
                let end = if self.stage == UnitStage::Guided { GUIDED } else { self.unit.rungs() };
                match drills.round {
                    Round::Unit(_, rung) if rung < end => drills.deal(around.ctx, around.record),
                    _ => self.go_on(around),
                }
            }
            (Command::NextStage, _) => self.go_on(around),
            (command, StageContents::Drills(drills)) => drills.execute(command, document, around),
            (Command::Do(action), StageContents::Film(reader)) => {
                around.commands.extend(reader.perform(action))
            }
            (Command::Do(Action::Confirm), StageContents::End(puzzle)) => {
                around.send(match self.unit.technique() {
                    Some(_) => {
                        Command::OpenIn(ScreenName::Play, PuzzleSource::Puzzle(puzzle.clone()))
                    }
                    None => Action::GoOn.into(),
                })
            }
            _ => {}
        }
    }

    fn show(&mut self, ui: &mut Ui, view: &mut View) {
        let mut chosen = None;
        top_bar(ui, view, "Course", |ui| {
            if self.stage == UnitStage::Search
                && ui.add(Button::new("Another board").flat()).clicked()
            {
                chosen = Some(UnitStage::Search);
            }
        });
        ui.scope(|ui| {
            ui.spacing_mut().button_padding.x = 9.0;
            chosen = segments(ui, self.stage, self.stages()).or(chosen);
        });
        ui.add_space(4.0);
        if let Some(stage) = chosen {
            self.turn_to(ui.ctx(), stage, view.record);
        }
        if self.stage == UnitStage::Idea {
            self.what_it_needs(ui, view);
        }
        match &mut self.part {
            StageContents::Loading(Some(_)) => {
                ui.label(quiet("Setting up a board…"));
            }
            StageContents::Loading(None) => {
                ui.label(quiet("No board turned up. Click the stage to try again."));
            }
            StageContents::Film(reader) => reader.show(ui, view),
            StageContents::Drills(drills) => drills.show(ui, view),
            StageContents::End(_) => self.end(ui, view),
        }
    }

    #[cfg(test)]
    fn drill(&self) -> Option<&engine::learn::Drill> {
        if let StageContents::Drills(drills) = &self.part { drills.drill() } else { None }
    }
}
