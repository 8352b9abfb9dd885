//! A hint that gives away a little more at each press.

use egui::Ui;
use engine::board::{CellSet, Notes};
use engine::explain::words::{self, and};
use engine::explain::{Role, Scene, Text, text};
use engine::learn::{Record, unit_of};
use engine::proof::Step;
use engine::session::NodeId;
use engine::solve::{Advice, Toolkit};
use engine::techniques::{explain, name_of, technique_of};

use super::action::Action;
use super::command::Command;
use super::context::View;
use super::explanation::Reader;
use crate::app::document::Document;
use crate::app::document::job::{Job, poll};
use crate::app::widgets::theme::tones;
use crate::app::widgets::{Button, Icon, quiet, title};

/// A hint names this many cells at most.
const MAX_NAMED: usize = 6;

#[derive(Default)]
pub struct Hint {
    job: Option<Job<Advice>>,
    advice: Option<Box<Advice>>,
    /// What has been said so far.
    said: Vec<Text>,
    pub scene: Box<Scene>,
    /// Whether it says so when the technique is new to the player. A drill's hint does not.
    is_coaching: bool,
    /// Whether the player has been told the technique already, so that it is not given away again.
    is_technique_told: bool,
    /// Whether cells may see each other without sharing a house.
    is_variant: bool,
}

/// What a hint about a step gives away, press by press.
#[derive(Clone, Copy, PartialEq)]
enum Rung {
    Place,
    Technique,
    Pattern,
}

/// What the next press leads to, once the hint itself has no more to say.
pub enum Sequel {
    Explanation(Box<Reader>),
    Command(Command),
    /// Something is wrong on the board, which the screen has its own way to show.
    Mistake,
}

impl Hint {
    /// Works from these notes of the player's, and prefers the techniques that they know.
    pub fn ask(document: &Document, toolkit: &Toolkit, notes: Notes, record: &Record) -> Self {
        let record = record.clone();
        let job = document.ask(toolkit, move |timeline, solver| {
            let start = &timeline.state(NodeId::START).position;
            let solver = solver.clone().preferring(|technique| record.is_familiar_with(technique));
            solver.advise(start, &timeline.current().position, &notes)
        });
        Self { job: Some(job), is_variant: !document.position().is_classic(), ..Self::default() }
    }

    pub fn of(advice: Advice) -> Self {
        let mut hint = Self { advice: Some(advice.into()), ..Self::default() };
        hint.say_more();
        hint
    }

    /// For a drill that names its technique.
    pub fn of_named_technique(advice: Advice) -> Self {
        let mut hint =
            Self { advice: Some(advice.into()), is_technique_told: true, ..Self::default() };
        hint.say_more();
        hint
    }

    /// There is none once all has been said.
    fn next_rung(&self) -> Option<Rung> {
        let rungs: &[Rung] = if self.is_technique_told {
            &[Rung::Place, Rung::Pattern]
        } else {
            &[Rung::Place, Rung::Technique, Rung::Pattern]
        };
        rungs.get(self.said.len()).copied()
    }

    pub fn update(&mut self) {
        if let Some(advice) = poll(&mut self.job) {
            self.job = None;
            self.advice = Some(advice.into());
            self.is_coaching = true;
            self.say_more();
        }
    }

    /// The step that it leads to.
    pub fn step(&self) -> Option<&Step> {
        if let Advice::Step { step, .. } = self.advice.as_deref()? { Some(step) } else { None }
    }

    /// The label of the button that goes on, if there is anything more.
    fn onward(&self) -> Option<&'static str> {
        Some(match (self.advice.as_deref()?, self.next_rung()) {
            (Advice::Step { .. }, Some(Rung::Technique)) => "Which technique?",
            (Advice::Step { .. }, Some(_)) => "Show the pattern",
            (Advice::Step { .. }, None) => "Explain it",
            (Advice::MissingNotes(_) | Advice::StaleNotes(_), _) => "Mend my notes",
            (Advice::Mistaken(_), _) => "Show me what",
            (Advice::Solved | Advice::Stuck, _) => return None,
        })
    }

    pub fn press(&mut self, document: &Document) -> Option<Sequel> {
        let mend =
            |lacking, stale| Command::Play(document.state().mending_notes(lacking, stale).into());
        Some(match self.advice.as_deref()? {
            Advice::Step { .. } if self.next_rung().is_some() => {
                self.say_more();
                return None;
            }
            Advice::Step { position, step, .. } => {
                Sequel::Explanation(Reader::of_pattern(position, step.clone()).into())
            }
            Advice::MissingNotes(missing) => {
                Sequel::Command(mend(missing.cells(), Default::default()))
            }
            Advice::StaleNotes(stale) => Sequel::Command(mend(Default::default(), *stale)),
            Advice::Mistaken(_) => Sequel::Mistake,
            Advice::Solved | Advice::Stuck => return None,
        })
    }

    fn say_more(&mut self) {
        let Some(advice) = self.advice.as_deref() else { return };
        let named = |cells: CellSet| match cells.len() {
            ..=MAX_NAMED => and(cells),
            count => text!("the {count} marked cells", count),
        };
        let sentence = match (advice, self.next_rung()) {
            (Advice::Solved, _) => "The puzzle is solved.".into(),
            (Advice::Stuck, _) => "No technique that is switched on applies here.".into(),
            (Advice::Mistaken(_), _) => {
                "Something on the board is wrong, so any hint would lead you further astray.".into()
            }
            (Advice::MissingNotes(missing), _) => {
                self.scene.shade_cells(missing.cells(), Role::Cause);
                self.scene.label(Role::Cause, "a note is missing");
                let cells = named(missing.cells());
                text!(
                    "First, a note is missing: your notes in {cells} leave out a digit that can \
                     still go there.",
                    cells
                )
            }
            (Advice::StaleNotes(stale), _) => {
                self.scene.shade_cells(stale.cells(), Role::Cause);
                self.scene.label(Role::Cause, "a note is wrong");
                let cells = named(stale.cells());
                let place =
                    if self.is_variant { text!("in sight") } else { text!("in the same [house]") };
                if stale.cells().len() == 1 {
                    text!(
                        "First, a note is wrong: {cells} has a note for a digit that stands {place} already.",
                        cells,
                        place
                    )
                } else {
                    text!(
                        "First, a note is wrong: {cells} have a note for a digit that stands {place} already.",
                        cells,
                        place
                    )
                }
            }
            (Advice::Step { step, look_at, .. }, Some(Rung::Place)) => {
                self.scene.shade_houses(*look_at, Role::Pattern);
                self.scene.label_houses(Role::Pattern, "look here");
                let look = text!("Look at {houses}.", houses = words::houses(*look_at));
                if self.is_technique_told {
                    text!("{look} {advice}", look, advice = how_to_spot(step))
                } else {
                    look
                }
            }
            (Advice::Step { step, .. }, Some(Rung::Technique)) => {
                let advice = how_to_spot(step);
                text!("The technique is {name}. {advice}", name = name_of(step), advice)
            }
            (Advice::Step { position, step, .. }, _) => {
                let cells = step.pattern_cells(position);
                self.scene.shade_cells(cells, Role::Pattern);
                // A single's headline is its answer, so only its cell is shown.
                if step.place.is_empty() {
                    let headline = explain(position, step, false).headline;
                    text!("Here is the pattern: {headline}. What does it rule out?", headline)
                } else {
                    text!("It is in {cells}. Which digit gets placed?", cells = named(cells))
                }
            }
        };
        self.said.push(sentence);
    }

    pub fn show(&self, ui: &mut Ui, view: &mut View) {
        egui::Sides::new().shrink_left().show(
            ui,
            |ui| ui.label(title("Hint")),
            |ui| {
                view.action(ui, Action::Dismiss, |it| {
                    it.label("Close").icon(Icon::Cross).icon_only().flat()
                });
                if let Some(label) = self.onward() {
                    view.action(ui, Action::Hint, |it| it.label(label).primary());
                }
            },
        );
        let area = egui::ScrollArea::vertical().id_salt("hint").auto_shrink(false);
        area.min_scrolled_height(0.0).stick_to_bottom(true).show(ui, |ui| {
            if self.job.is_some() {
                ui.label(quiet("Looking for a hint…"));
            }
            for (text, number) in self.said.iter().zip(1..) {
                let ink = if number == self.said.len() { tones(ui).text } else { tones(ui).weak };
                view.sentence(ui, text, ink);
            }
            if self.is_coaching && self.said.len() > 1 {
                self.offer_its_unit(ui, view);
            }
        });
    }

    fn offer_its_unit(&self, ui: &mut Ui, view: &mut View) {
        let technique = self.step().and_then(technique_of);
        let Some(technique) = technique.filter(|it| !view.record.is_familiar_with(it)) else {
            return;
        };
        ui.horizontal(|ui| {
            ui.label(quiet("This technique is new to you."));
            if let Some(unit) = unit_of(technique) {
                let button = ui.add(Button::new("Learn it").icon(Icon::Book));
                let tip = "Take its unit, and then come back to this move";
                view.on_click(button.on_hover_text(tip), Command::Detour(unit));
            }
        });
    }
}

fn how_to_spot(step: &Step) -> Text {
    technique_of(step).map(|known| known.lesson.spotting()).unwrap_or_default()
}
