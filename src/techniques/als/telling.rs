//! The beats that the techniques with almost locked sets have in common.

use super::Als;
use crate::board::{CandidateSet, CellSet, Digit, DigitSet};
use crate::explain::words::{action, and, joined, letter, number, or, packed, plural};
use crate::explain::{Film, LinkKind, Role};
use crate::proof::Step;

/// Outlines a set, and says what makes it almost locked.
pub fn introduce(film: &mut Film, set: &Als, index: u8) {
    film.scene.outline(set.cells, index);
    film.scene.mark(set.places, Role::Set(index));
    let (name, cells, digits) = (letter(index), and(set.cells), and(set.digits));
    film.say(match set.cells.shared_houses().first().filter(|_| set.size > 1) {
        Some(house) => format!(
            "Set {name} is {cells}: {} cells of {house} with only {digits} between them. If it \
             loses one of these digits, it needs all the others.",
            number(set.size)
        ),
        None => format!("Set {name} is the single cell {cells}, which is {}.", or(set.digits)),
    });
}

/// Shows the digit that links two sets.
pub fn draw_link(film: &mut Film, a: &Als, b: &Als, digit: Digit) {
    film.scene.link(a.node(digit), b.node(digit), LinkKind::Weak);
    film.scene.mark(CandidateSet::of(a.places[digit] | b.places[digit], digit), Role::Cause);
}

/// `(1=23)r4c45`: without the digits on the left, the set has those on the right.
pub fn eureka(left: impl Into<DigitSet>, right: impl Into<DigitSet>, cells: CellSet) -> String {
    format!("({}={}){}", left.into(), right.into(), packed(cells))
}

/// Ends on the digits that one of the sets is known to hold.
pub fn conclude_from(film: &mut Film, step: &Step, sets: &[&Als]) {
    let gone = step.removed();
    let places = |digit: Digit| sets.iter().map(|set| set.places[digit]).collect::<CellSet>();
    for digit in gone.digits() {
        film.scene.mark(CandidateSet::of(places(digit), digit), Role::Pattern);
    }
    let facts = gone.digits().iter().map(|digit| format!("{digit} is in {}", or(places(digit))));
    film.say(format!("So whatever happens, {}.", joined(facts, ", and ")));
    let (cells, digits) = (gone.cells(), gone.digits());
    let reason = match digits.single() {
        Some(digit) => {
            let see = plural(cells.len(), "sees", "see");
            format!("Wherever that {digit} is, {} {see} it", and(cells))
        }
        None => "A cell that sees all those places for a digit cannot hold it".into(),
    };
    film.conclude(step, format!("{reason}, so {}.", action(step)));
}

/// The candidates that see every place for their digit in all the sets, but for some digits.
pub fn seen_by_all<'a>(sets: impl IntoIterator<Item = &'a Als>, except: DigitSet) -> CandidateSet {
    let start = CandidateSet::of(CellSet::ALL, !except);
    sets.into_iter().fold(start, |seen, set| seen & set.sight)
}
