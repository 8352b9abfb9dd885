//! Tells a subset, or why the cells that someone marked are not one.

use super::shape::{Subset, is_jagged};
use crate::board::{Cell, House, Position};
use crate::explain::words::{action, and, digit_list, houses, joined, number, or, packed};
use crate::explain::{ExplanationBuilder, Role, text};
use crate::proof::Step;
use crate::techniques::arguments::pattern::Pattern;

impl Pattern for Subset {
    fn full_step(&self, position: &Position) -> Step {
        self.step(self.view().removals(position, self.cells, self.digits))
    }

    fn tell(&self, position: &Position, step: &Step, out: &mut ExplanationBuilder) {
        out.headline(text!("{} in {}", digit_list(self.digits), packed(self.cells)));
        out.notation(text!("({}){}", self.digits, packed(self.cells)));
        match self.hidden_in {
            None => tell_naked(position, step, self, out),
            Some(house) => tell_hidden(position, step, self, house, out),
        }
    }
}

fn tell_naked(position: &Position, step: &Step, subset: &Subset, out: &mut ExplanationBuilder) {
    let Subset { cells, digits, .. } = *subset;
    let (shared, size) = (cells.shared_houses(), number(cells.len()));
    out.scene.shade_houses(shared, Role::Pattern);
    out.scene.shade_cells(cells, Role::Pattern);
    out.say(text!("Look at {}, which share {}.", and(cells), houses(shared)));
    out.scene.mark(position.among(cells, digits), Role::Pattern);
    if is_jagged(position, cells) {
        let can_be = |cell: Cell| text!("{} is {}", cell, or(position.digits(cell)));
        let each = joined(cells.iter().map(can_be), "; ");
        out.say(text!(
            "They do not look alike ({}), but between them they hold only {}.",
            each,
            and(digits)
        ));
    } else {
        out.say(text!("Each of them can only be {}.", or(digits)));
    }
    out.say(text!(
        "They need {} different digits, and have only {} to choose from. Whichever way \
         they are filled, they use up {}.",
        size,
        size,
        and(digits)
    ));
    let nowhere_else = text!("No other cell of {} can be {}", or(shared), or(digits));
    out.conclude(step, text!("{}, so {}.", nowhere_else, action(step)));
}

fn tell_hidden(
    position: &Position,
    step: &Step,
    subset: &Subset,
    house: House,
    out: &mut ExplanationBuilder,
) {
    let Subset { cells, digits, .. } = *subset;
    let size = number(cells.len());
    out.scene.shade_houses(house, Role::Pattern);
    for digit in digits {
        out.scene.mark(position.among(cells, digit), Role::Pattern);
        out.say(text!(
            "In {}, {} can only go in {}.",
            house,
            digit,
            or(position.places_in(digit, house))
        ));
    }
    out.scene.shade_cells(cells, Role::Pattern);
    out.say(text!(
        "So these {} digits have only {} cells between them, {}, and need every one.",
        size,
        size,
        and(cells)
    ));
    out.conclude(
        step,
        text!("That leaves no room in these cells for another digit, so {}.", action(step)),
    );
}
