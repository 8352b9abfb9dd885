//! "Direct" steps: those that can be made without pencil marks, since they leave a hidden single.

use crate::board::{CLASSIC, Candidate, Digit, House, Position, Premise};
use crate::proof::Step;

/// The hidden single that an intersection or a hidden subset leaves, where the scale looks for one.
pub fn single_left(position: &Position, step: &Step) -> Option<Candidate> {
    let &Premise::Digit(digit, base) = step.premises.first()? else { return None };
    let gone = step.removed();
    let single = |digit: Digit, house: House| {
        let places = position.places_in(digit, house);
        let cell = (places - gone[digit]).single()?;
        places.has_several().then_some(cell.with(digit))
    };
    if step.premises.len() == 1 {
        return base.kind().houses().iter().find_map(|parallel| single(digit, parallel));
    }
    // The subset's cells may share a second house, in which it may be hidden too.
    let digits = step.premise_digits();
    let cells = position.among(base.cells(&CLASSIC), digits).cells();
    let hides_it = |house: &House| position.among(house.cells(&CLASSIC), digits).cells() == cells;
    let mut houses = cells.shared_houses(&CLASSIC).iter().filter(hides_it);
    houses.find_map(|house| gone.digits().iter().find_map(|other| single(other, house)))
}
