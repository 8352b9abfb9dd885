//! Tells a subset.

use super::shape::{Subset, is_jagged};
use crate::board::{CandidateSet, House, Position};
use crate::explain::words::{action, and, capital, digit_list, houses, number, or, packed};
use crate::explain::{ExplanationBuilder, Role, text};
use crate::proof::{Proposition, Step};
use crate::techniques::arguments::pattern::Pattern;
use crate::techniques::families::wording::contents;

impl Pattern for Subset {
    fn full_step(&self, position: &Position) -> Step {
        self.step(self.view().removals(position, self.cells, self.digits))
    }

    fn tell(&self, position: &Position, step: &Step, out: &mut ExplanationBuilder) {
        let house = self.hidden_in.or(self.cells.shared_houses().first());
        out.headline(text!(
            "{digits} in {house}",
            digits = digit_list(self.digits),
            house = and(house)
        ));
        out.notation(text!("({digits}){cells}", digits = self.digits, cells = packed(self.cells)));
        match self.hidden_in {
            None => tell_naked(position, step, self, out),
            Some(house) => tell_hidden(position, step, self, house, out),
        }
    }
}

/// What the legend calls a subset of this size.
fn label(size: usize) -> &'static str {
    match size {
        2 => "the pair",
        3 => "the triple",
        _ => "the quad",
    }
}

fn tell_naked(position: &Position, step: &Step, subset: &Subset, out: &mut ExplanationBuilder) {
    let Subset { cells, digits, .. } = *subset;
    let shared = cells.shared_houses();
    let size = number(cells.len());
    let own = position.among(cells, digits);
    out.gist(|| {
        text!(
            "These {size} cells have only {digits} between them, so they use up those {size} \
             digits. No other cell of {shared} can have one.",
            size,
            digits = and(digits),
            shared = or(shared)
        )
    });
    out.scene.label_houses(Role::Pattern, "house that they share");
    out.scene.label(Role::Pattern, label(cells.len()));
    out.scene.shade_houses(shared, Role::Pattern);
    out.scene.shade_cells(cells, Role::Pattern);
    out.claim(Proposition::see(cells, shared.cells()));
    let look = text!(
        "Look at {cells}, which share {shared}.",
        cells = and(cells),
        shared = houses(shared)
    );
    if is_jagged(position, cells) {
        out.say(look);
        out.scene.mark(own, Role::Pattern);
        out.claim_with(|| Proposition::each_cell_of(own));
        out.say(text!(
            "They do not look alike ({each}), but between them they hold only {digits}.",
            each = contents(position, cells),
            digits = and(digits)
        ));
    } else {
        out.scene.mark(own, Role::Pattern);
        out.claim_with(|| Proposition::each_cell_of(CandidateSet::of(cells, digits)));
        out.say(text!("{look} Each of them can only be {digits}.", look, digits = or(digits)));
    }
    out.claim_with(|| Proposition::each_digit_of(own));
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
    out.gist(|| {
        text!(
            "{house} can have its {digits} only in these {size} cells. They need every one, which \
             leaves no room there for another digit.",
            house = capital(house),
            digits = and(digits),
            size
        )
    });
    out.scene.label_houses(Role::Pattern, "needs these digits");
    out.scene.label(Role::Pattern, label(cells.len()));
    out.scene.shade_houses(house, Role::Pattern);
    for digit in digits {
        let places = position.among(cells, digit);
        out.scene.mark(places, Role::Pattern);
        out.claim(Proposition::one_of(places));
        out.say(text!(
            "{house} can have its {digit} only in {places}.",
            house = capital(house),
            digit,
            places = or(places[digit])
        ));
    }
    out.scene.shade_cells(cells, Role::Pattern);
    out.claim_with(|| Proposition::each_cell_of(position.among(cells, digits)));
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
