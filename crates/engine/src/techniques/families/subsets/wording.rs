//! Tells a subset.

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
        out.headline(text!(
            "{digits} in {cells}",
            digits = digit_list(self.digits),
            cells = packed(self.cells)
        ));
        out.notation(text!("({digits}){cells}", digits = self.digits, cells = packed(self.cells)));
        match self.hidden_in {
            None => tell_naked(position, step, self, out),
            Some(house) => tell_hidden(position, step, self, house, out),
        }
    }
}

fn tell_naked(position: &Position, step: &Step, subset: &Subset, out: &mut ExplanationBuilder) {
    let Subset { cells, digits, .. } = *subset;
    let shared = cells.shared_houses();
    let size = number(cells.len());
    out.scene.shade_houses(shared, Role::Pattern);
    out.scene.shade_cells(cells, Role::Pattern);
    out.say(text!(
        "Look at {cells}, which share {shared}.",
        cells = and(cells),
        shared = houses(shared)
    ));
    out.scene.mark(position.among(cells, digits), Role::Pattern);
    if is_jagged(position, cells) {
        let can_be =
            |cell: Cell| text!("{cell} is {digits}", cell, digits = or(position.digits(cell)));
        let each = joined(cells.iter().map(can_be), "; ");
        out.say(text!(
            "They do not look alike ({each}), but between them they hold only {digits}.",
            each,
            digits = and(digits)
        ));
    } else {
        out.say(text!("Each of them can only be {digits}.", digits = or(digits)));
    }
    out.say(text!(
        "They need {size} different digits, and have only {size} to choose from. Whichever way \
         they are filled, they use up {digits}.",
        size,
        digits = and(digits)
    ));
    let ending = text!(
        "No other cell of {shared} can be {digits}, so {action}.",
        shared = or(shared),
        digits = or(digits),
        action = action(step)
    );
    out.conclude(step, ending);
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
            "In {house}, {digit} can only go in {places}.",
            house,
            digit,
            places = or(position.places_in(digit, house))
        ));
    }
    out.scene.shade_cells(cells, Role::Pattern);
    out.say(text!(
        "So these {size} digits have only {size} cells between them, {cells}, and need every one.",
        size,
        cells = and(cells)
    ));
    out.conclude(
        step,
        text!(
            "That leaves no room in these cells for another digit, so {action}.",
            action = action(step)
        ),
    );
}
