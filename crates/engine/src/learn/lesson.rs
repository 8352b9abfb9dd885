//! The two parts of a unit that are read: its idea, and its search.

use super::course::{Topic, Unit, board};
use super::page::prose;
use super::stock::{Crowding, drill_position};
use crate::board::{CandidateSet, CellSet, DigitSet, Position};
use crate::explain::{Beat, Explanation, Scene, text};
use crate::formats::first_position;
use crate::proof::Step;
use crate::solve::Solver;
use crate::techniques::{Family, Technique, explain};

/// Not every position has a false lead, which is the fourth part of a search.
const TRIED_FOR_A_LEAD: u64 = 8;

/// Beats with the board that they are about, and the step that they lead to.
pub struct Film {
    pub position: Position,
    pub told: Explanation,
    pub step: Option<Step>,
}

fn simplest(technique: &'static Technique, position: &Position, solver: Solver) -> Option<Step> {
    solver.only(&[technique]).next_step(position)
}

/// The search for a technique in any position, if the technique is one that has a search.
pub fn search_shown(
    technique: &'static Technique,
    position: &Position,
    solver: Solver,
) -> Option<Film> {
    let step = simplest(technique, position, solver);
    let told = technique.figure?.search(technique, position, step.as_ref());
    Some(Film { position: position.clone(), told, step })
}

/// The candidates that a reader needs in order to follow a step.
fn what_matters(technique: &Technique, position: &Position, step: &Step) -> CandidateSet {
    let involved = step.involved(position);
    match involved.digits().single() {
        Some(_) if technique.family == Family::Singles => involved,
        Some(digit) => position.among(CellSet::ALL, digit),
        None => position.among(involved.cells(), DigitSet::ALL),
    }
}

impl Unit {
    /// Tells the unit's idea on a board that is stripped to what matters.
    pub fn idea(&'static self) -> Option<Film> {
        let Topic::Technique(technique) = self.topic() else {
            let position = board();
            let beats = self.pages.iter().map(|page| page.beat(&position)).collect();
            let told = Explanation { name: self.title(), beats, ..Explanation::default() };
            return Some(Film { position, told, step: None });
        };
        let position = first_position(technique.example()).ok()?;
        let step = simplest(technique, &position, Solver::new(&position))?;
        let stripped = Scene::showing(&position, what_matters(technique, &position, &step));
        let mut told = explain(&position, &step, true);
        told.beats.iter_mut().for_each(|beat| beat.scene.set_aside = stripped.set_aside);
        let whole = told.beats.last()?.scene.clone();
        let opening = match step.involved(&position).digits().single() {
            _ if self.bare => text!("Here is an example."),
            Some(digit) => {
                text!("Here is an example. Only the {digit}s matter, so the rest are faded.", digit)
            }
            None => text!("Here is an example, with all that does not matter faded."),
        };
        told.beats.insert(0, Beat::new(opening, stripped));
        let idea = technique.lesson.idea();
        let rule = if self.tip.is_empty() {
            text!("In general: {idea}", idea)
        } else {
            text!("In general: {idea} {tip}", idea, tip = prose(&self.tip))
        };
        told.beats.push(Beat::new(rule, whole));
        // Notation is for later, and the finer names of a chain would only confuse.
        told.name = self.title();
        told.notation = None;
        Some(Film { position, told, step: None })
    }

    /// Shows the search in a position that the seed picks. One with a false lead is preferred.
    pub fn search(&'static self, seed: u64) -> Option<Film> {
        let technique = self.technique()?;
        let mut films = (0..TRIED_FOR_A_LEAD).filter_map(|more| {
            let position = drill_position(technique, Crowding::Middling, seed.wrapping_add(more));
            search_shown(technique, &position, Solver::new(&position))
        });
        let parts = |film: &Film| film.told.beats.iter().filter(|it| it.heading.is_some()).count();
        films.clone().find(|film| parts(film) > 3).or_else(|| films.next())
    }
}
