//! The explanation of last resort, for a step that is no known pattern: its proof, read aloud.

use super::sums::state_citation;
use super::words::{action, and, capital, counted, joined, or, packed};
use super::{ExplanationBuilder, Role, Text, text};
use crate::board::{CandidateSet, Position, Premise};
use crate::proof::{Proposition, Step};

pub fn explain_from_premises(position: &Position, step: &Step, out: &mut ExplanationBuilder) {
    out.headline(text!(
        "from {facts}",
        facts = counted(step.premises.len() + step.clues.len(), "fact")
    ));
    let pattern: CandidateSet = step.deadly.iter().copied().collect();
    let has_two_digits_a_cell =
        pattern.digits().len() == 2 && pattern.len() == 2 * pattern.cells().len();
    let rectangle = has_two_digits_a_cell.then(|| {
        text!("UR({digits}){cells}", digits = pattern.digits(), cells = packed(pattern.cells()))
    });
    out.notation(joined(rectangle.into_iter().chain(step.premises.iter().map(Text::of)), ", "));
    if step.assumes_unique() {
        out.scene.label(Role::Cause, "deadly pattern");
        out.claim(Proposition::Deadly(pattern));
        out.scene.shade_cells(pattern.cells(), Role::Cause);
        out.scene.mark(pattern & *position.candidates(), Role::Cause);
        out.say(text!(
            "If {cells} all took a marked digit, those digits could be swapped to give a second \
             solution. The puzzle has only one, so they do not.",
            cells = and(pattern.cells())
        ));
    }
    out.scene.label(Role::Pattern, "option of a fact");
    for &premise in step.premises.iter().filter(|&&premise| !position.meets(premise)) {
        let options = position.options(premise);
        out.scene.mark(options, Role::Pattern);
        out.claim(Proposition::one_of(options));
        out.say(match premise {
            _ if options.is_empty() => text!("Nothing is left that could meet {premise}.", premise),
            Premise::Cell(cell) => {
                text!("{cell} must be {digits}.", cell, digits = or(options.digits()))
            }
            Premise::Digit(digit, house) => {
                text!(
                    "{house} must have its {digit} in {cells}.",
                    house = capital(house),
                    digit,
                    cells = or(options.cells())
                )
            }
        });
    }
    for cited in &step.clues {
        state_citation(cited, position, out);
    }
    let action = action(step);
    let conclusion = if step.place.is_empty() {
        text!(
            "These facts could not all hold without a clash if a struck candidate were true, so \
             {action}.",
            action
        )
    } else {
        text!("These facts could not all hold without a clash otherwise, so {action}.", action)
    };
    out.gist(|| {
        text!(
            "Each fact above needs one true option: a cell needs a digit, and a house needs a place \
             for its digit. {conclusion}",
            conclusion
        )
    });
    out.conclude(step, conclusion);
}
