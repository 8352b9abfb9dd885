//! What a guided drill says and shows with its question. It thins out from rung to rung.

use super::record::GUIDED;
use crate::board::{Digit, Position};
use crate::explain::words::joined;
use crate::explain::{Beat, Role, Scene, Text, text};
use crate::proof::Step;
use crate::techniques::{ChainKind, Technique};

#[derive(Default)]
pub struct Guidance {
    pub help: Beat,
    pub highlighted: Option<Digit>,
}

impl Guidance {
    /// For a pattern whose cells or result are marked.
    pub fn to_pattern(technique: &Technique, position: &Position, step: &Step, rung: u8) -> Self {
        if rung >= GUIDED {
            return Self::default();
        }
        let digit = telling_digit(position, step);
        let told = match digit {
            Some(digit) if step.involved(position).digits().has_several() => {
                text!("One of its digits is {digit}.", digit)
            }
            Some(digit) => text!("Its digit is {digit}.", digit),
            None => Text::default(),
        };
        let help = match (rung, search_for(technique, position, step)) {
            (0, Some([_, sieve])) => {
                // Where nothing narrows the board down to a few houses, one cell is given away.
                let is_lost = sieve.scene.houses.is_empty() && ChainKind::nodes(step).is_empty();
                let cells = step.pattern_cells(position);
                let given = match cells.first() {
                    Some(cell) if is_lost && (cells.len() > 2 || !step.clues.is_empty()) => {
                        text!("{cell} is part of it.", cell)
                    }
                    _ => Text::default(),
                };
                let sentences = [told, given, sieve.text].into_iter().filter(|it| !it.is_empty());
                Beat::new(joined(sentences, " "), sieve.scene)
            }
            (1, Some([look, _])) => Beat::new(told, look.scene),
            _ => Beat::new(told, Scene::default()),
        };
        // A highlighted digit tints its cells much as these are tinted, so only one may be shown.
        let has_like_tint = help.scene.cells.iter().any(|&(_, role)| role == Role::Cause);
        Self { help, highlighted: if has_like_tint { None } else { digit } }
    }

    /// The strong links that the chain may use are drawn, and all else is faded.
    pub fn to_chain(technique: &Technique, position: &Position, step: &Step, told: Text) -> Self {
        let scene = search_for(technique, position, step).map(|[_, sieve]| sieve.scene);
        Self { help: Beat::new(told, scene.unwrap_or_default()), highlighted: None }
    }

    /// A chain of one digit is hard to come upon, so its digit is told once more.
    pub fn to_digit_of_chain(position: &Position, step: &Step) -> Self {
        let Some(digit) = step.involved(position).digits().single() else { return Self::default() };
        let help = Beat::new(text!("Its digit is {digit}.", digit), Scene::default());
        Self { help, highlighted: Some(digit) }
    }
}

/// Where to look and what to rule out, with no part of the pattern faded.
fn search_for(technique: &Technique, position: &Position, step: &Step) -> Option<[Beat; 2]> {
    let mut beats = technique.figure?.guidance(position, step)?;
    let pattern = step.involved(position) - step.removed();
    for Beat { scene, .. } in &mut beats {
        scene.set_aside = scene.set_aside - pattern;
    }
    Some(beats)
}

/// A digit of the pattern itself, unless naming one would give the whole of it away.
fn telling_digit(position: &Position, step: &Step) -> Option<Digit> {
    if step.premise_cells().len() == 1 {
        return None;
    }
    let involved = step.involved(position);
    let mut digits = step.removed().digits().iter().chain(involved.digits());
    digits.find(|&digit| involved[digit] != step.removed()[digit])
}
