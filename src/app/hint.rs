//! Hints that give away a little more at each press.

use egui::Ui;

use super::App;
use super::command::Command;
use super::job::{Job, poll};
use super::story::Story;
use super::study::Request;
use super::theme::{BODY, tones};
use super::widgets::{Outlet, hint, primary, progress, title};
use crate::board::{CellSet, HouseSet, Position, Premise};
use crate::explain::{Role, Scene, words};
use crate::proof::Step;
use crate::search::{Solutions, count_solutions};
use crate::techniques::{explain, name_of, technique};

/// Where to look, which technique, the pattern. The next press gives the whole explanation.
const STAGES: usize = 3;

pub struct Hint {
    pub(super) job: Option<Job<Option<Step>>>,
    step: Option<Step>,
    /// What has been said so far.
    said: Vec<String>,
    pub scene: Scene,
}

/// The houses that the pattern lies in: those it cites, or else as few as hold its cells.
fn whereabouts(position: &Position, step: &Step) -> HouseSet {
    let cells = step.pattern_cells(position);
    let house = |premise: &Premise| {
        if let Premise::Digit(_, house) = *premise { Some(house) } else { None }
    };
    let cited = step
        .premises
        .iter()
        .map(house)
        .collect::<Option<HouseSet>>()
        .filter(|houses| (1..=3).contains(&houses.len()));
    cited
        .or(cells.shared_houses().iter().last().map(Into::into))
        .unwrap_or_else(|| cells.iter().map(|cell| cell.box_()).collect())
}

impl Hint {
    fn say_more(&mut self, position: &Position) {
        let Some(step) = &self.step else { return };
        self.said.push(match self.said.len() {
            0 => {
                let houses = whereabouts(position, step);
                self.scene.shade_houses(houses, Role::Pattern);
                format!("Look at {}.", words::houses(houses))
            }
            1 => format!(
                "The technique is {}. {}",
                name_of(step),
                technique(step.technique()).map_or("", |known| known.lesson.spotting)
            ),
            _ => {
                let cells: CellSet = step.pattern_cells(position);
                self.scene.shade_cells(cells, Role::Pattern);
                // A single's headline is its answer, so only its cell is shown.
                match step.place.is_empty() {
                    true => format!(
                        "Here is the pattern: {}. What does it rule out?",
                        explain(position, step, false).headline
                    ),
                    false => format!(
                        "It is in {}. Which digit gets placed?",
                        words::and(cells.iter().take(6))
                    ),
                }
            }
        });
    }

    pub fn show(&mut self, ui: &mut Ui, outlet: &mut Outlet) {
        if self.job.is_some() {
            return outlet
                .commands
                .extend(progress(ui, "Looking for a hint…", None).then_some(Command::Dismiss));
        }
        if self.step.is_none() {
            ui.label(title("No hint"));
            return drop(ui.label(hint("No technique that is switched on applies here.")));
        }
        let label = ["Which technique?", "Show the pattern", "Explain it"]
            [(self.said.len() + STAGES - 1) % STAGES];
        let button = egui::Sides::new()
            .show(ui, |ui| ui.label(title("Hint")), |ui| primary(ui, label, true))
            .1;
        outlet.on_click(button, Command::Hint);
        egui::ScrollArea::vertical()
            .auto_shrink(false)
            .min_scrolled_height(0.0)
            .stick_to_bottom(true)
            .show(ui, |ui| {
                for (text, number) in self.said.iter().zip(1..) {
                    outlet.sentence(
                        ui,
                        text,
                        BODY,
                        if number == self.said.len() { tones(ui).text } else { tones(ui).weak },
                    );
                }
            });
    }
}

impl App {
    pub(super) fn give_hint(&mut self) {
        let position = self.desk.position().clone();
        match &mut self.hint {
            Some(hint) if hint.said.len() < STAGES => hint.say_more(&position),
            Some(hint) => {
                self.story = hint.step.take().map(|step| Story::of_pattern(&position, step));
                self.hint = None;
            }
            None if position.is_solved() => self.toast.say("The puzzle is solved."),
            // Any deduction from a lost position would only lead further astray.
            None if count_solutions(&position) == Solutions::None => {
                self.study(Request::WhereWrong)
            }
            None => {
                let mut solver = self.settings.toolkit.solver(self.desk.timeline().unique());
                let job = Job::once(&self.ctx, move |control| {
                    solver.control = control.clone();
                    solver.next_step(&position)
                });
                self.transport.pause();
                (self.story, self.study) = (None, None);
                self.hint = Some(Hint {
                    job: Some(job),
                    step: None,
                    said: Vec::new(),
                    scene: Scene::default(),
                });
            }
        }
    }

    pub(super) fn poll_hint(&mut self) {
        if let Some(hint) = &mut self.hint
            && let Some(step) = poll(&mut hint.job)
        {
            (hint.step, hint.job) = (step, None);
            hint.say_more(self.desk.position());
        }
    }
}
