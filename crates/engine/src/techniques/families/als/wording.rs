//! The beats that the techniques with almost locked sets have in common.

use crate::board::{CandidateSet, CellSet, Digit, DigitSet};
use crate::explain::words::{action, and, joined, or, sees};
use crate::explain::{Eureka, ExplanationBuilder, LinkKind, Role, Text, text};
use crate::proof::Step;
use crate::techniques::finding::almost_locked::Als;

/// Shows the digit that links two sets.
pub fn draw_link(out: &mut ExplanationBuilder, a: &Als, b: &Als, digit: Digit) {
    out.scene.link(a.node(digit), b.node(digit), LinkKind::Weak);
    out.scene.mark(CandidateSet::of(a.places[digit] | b.places[digit], digit), Role::Cause);
}

/// Sets in a row, each with the digits by which the chain enters and leaves it.
pub fn eureka<const N: usize>(links: [(DigitSet, &Als, DigitSet); N]) -> Text {
    let mut chain = Eureka::default();
    for (from, set, to) in links {
        chain.set(from, to, (set.digits, set.cells));
    }
    chain.finish()
}

/// Ends on the digits that one of the sets is known to hold.
pub fn conclude_from(out: &mut ExplanationBuilder, step: &Step, sets: &[&Als]) {
    let gone = step.removed();
    let places = |digit: Digit| sets.iter().map(|set| set.places[digit]).collect::<CellSet>();
    for digit in gone.digits() {
        out.scene.mark(CandidateSet::of(places(digit), digit), Role::Pattern);
    }
    let facts = gone
        .digits()
        .iter()
        .map(|digit| text!("{digit} is in {places}", digit, places = or(places(digit))));
    out.say(text!("So whatever happens, {facts}.", facts = joined(facts, ", and ")));
    let cells = gone.cells();
    let digits = gone.digits();
    let reason = match digits.single() {
        Some(digit) => {
            let see = sees(cells.len());
            text!("Wherever that {digit} is, {cells} {see} it", digit, cells = and(cells), see)
        }
        None => text!("A cell that [sees] all those places for a digit cannot hold it"),
    };
    out.conclude(step, text!("{reason}, so {action}.", reason, action = action(step)));
}

/// The candidates that see every place for their digit in all the sets, but for some digits.
pub fn seen_by_all<'a>(sets: impl IntoIterator<Item = &'a Als>, except: DigitSet) -> CandidateSet {
    let start = CandidateSet::of(CellSet::ALL, !except);
    sets.into_iter().fold(start, |seen, set| seen & set.sight)
}
