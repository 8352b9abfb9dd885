//! The explanation of last resort, for a step whose technique is unknown: its proof, read aloud.

use super::words::{action, and, capital, counted, or};
use super::{Film, Role};
use crate::board::{CandidateSet, Position, Premise};
use crate::proof::Step;

pub fn explain_from_premises(position: &Position, step: &Step, film: &mut Film) {
    film.headline(format!("from {}", counted(step.premises.len(), "fact")));
    if step.assumes_unique() {
        let pattern: CandidateSet = step.deadly.iter().copied().collect();
        film.scene.shade_cells(pattern.cells(), Role::Cause);
        film.scene.mark(pattern & *position.candidates(), Role::Cause);
        film.say(format!(
            "If {} all took a marked digit, those digits could be swapped to give a second \
             solution. The puzzle has only one, so they do not.",
            and(pattern.cells())
        ));
    }
    for &premise in step.premises.iter().filter(|&&premise| !position.meets(premise)) {
        let options = premise.options(position.grid());
        film.scene.mark(options, Role::Pattern);
        film.say(match premise {
            _ if options.is_empty() => format!("Nothing is left that could meet {premise}."),
            Premise::Cell(cell) => format!("{cell} must be {}.", or(options.digits())),
            Premise::Digit(digit, house) => {
                format!("{} must have its {digit} in {}.", capital(house), or(options.cells()))
            }
        });
    }
    let otherwise =
        if step.place.is_empty() { "if a struck candidate were true" } else { "otherwise" };
    film.conclude(
        step,
        format!("These facts could not all hold without a clash {otherwise}, so {}.", action(step)),
    );
}
