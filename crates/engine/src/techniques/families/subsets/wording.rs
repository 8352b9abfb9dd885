//! Tells a subset.

use super::shape::{Subset, is_jagged};
use crate::board::{CandidateSet, House, Position, Sight};
use crate::explain::words::{action, and, capital, digit_list, houses, number, or, packed};
use crate::explain::{ExplanationBuilder, Role, Text, text};
use crate::proof::{Proposition, Step};
use crate::techniques::arguments::pattern::Pattern;
use crate::techniques::families::wording::contents;

impl Pattern for Subset {
    fn full_step(&self, position: &Position) -> Step {
        self.step(self.view().removals(position, self.cells, self.digits))
    }

    fn tell(&self, position: &Position, step: &Step, out: &mut ExplanationBuilder) {
        let house = self.hidden_in.or(self.cells.shared_houses(position.rules()).first());
        let place = house.map_or_else(|| packed(self.cells), |house| Text::of(&house));
        out.headline(text!("{digits} in {house}", digits = digit_list(self.digits), house = place));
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
    let shared = cells.shared_houses(position.rules());
    let size = number(cells.len());
    let own = position.among(cells, digits);
    // In a variant they may share a cage, and be seen from beyond their houses.
    let is_within_houses =
        !shared.is_empty() && step.removed().cells().is_subset(shared.cells(position.rules()));
    let others = if is_within_houses {
        text!("other cell of {shared}", shared = or(shared))
    } else {
        text!("cell that [sees] all of them")
    };
    out.gist(|| {
        text!(
            "These {size} cells have only {digits} between them, so they use up those {size} \
             digits. No {others} can have one.",
            size,
            digits = and(digits),
            others
        )
    });
    out.scene.label_houses(Role::Pattern, "house that they share");
    out.scene.label(Role::Pattern, label(cells.len()));
    out.scene.shade_houses(shared, Role::Pattern);
    out.scene.shade_cells(cells, Role::Pattern);
    out.claim(Proposition::see(cells, shared.cells(position.rules())));
    out.claim(Proposition::all_see_each_other(cells));
    let look = match position.rules().sight_among(cells) {
        Some(Sight::House(_)) => text!("share {shared}", shared = houses(shared)),
        Some(Sight::Clue(clue)) => text!("lie in {clue}", clue),
        _ => text!("all [see] each other"),
    };
    let look = text!("Look at {cells}, which {look}.", cells = and(cells), look);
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
        "No {others} can be {digits}, so {action}.",
        others,
        digits = or(digits),
        action = action(step)
    );
    out.claim_with(|| Proposition::see(step.removed().cells(), cells));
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
