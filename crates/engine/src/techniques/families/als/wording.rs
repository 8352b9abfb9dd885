//! The beats that the techniques with almost locked sets have in common.

use crate::board::{CandidateSet, CellSet, Digit, DigitSet};
use crate::explain::words::{and, or};
use crate::explain::{Eureka, ExplanationBuilder, Node, Role, Text, text};
use crate::proof::{Proposition, Step};
use crate::techniques::families::wording::{Removals, draw_sight, sight_gist};
use crate::techniques::finding::almost_locked::Als;

/// Marks the places of a digit that links two sets, or a set and a cell.
pub fn mark_link(ends: [Node; 2], out: &mut ExplanationBuilder) {
    out.scene.label(Role::Cause, "linking digit");
    for end in ends {
        out.scene.mark(end, Role::Cause);
    }
}

/// Sets in a row, each with the digits by which the chain enters and leaves it.
pub fn eureka<const N: usize>(links: [(DigitSet, &Als, DigitSet); N]) -> Text {
    let mut chain = Eureka::default();
    for (from, set, to) in links {
        chain.set(from, to, (set.digits, set.cells));
    }
    chain.finish()
}

fn places(sets: &[&Als], digit: Digit) -> Node {
    Node { digit, cells: sets.iter().map(|set| set.places[digit]).collect() }
}

/// Ends on the digits that one of the sets is known to hold.
pub fn conclude_from(sets: &[&Als], step: &Step, out: &mut ExplanationBuilder) {
    let gone = step.removed();
    let mut removals = Removals::of(step);
    let label = if gone.digits().has_several() {
        "at least one of each digit is true"
    } else {
        "at least one is true"
    };
    out.scene.label(Role::OneIsTrue, label);
    for digit in gone.digits() {
        let holders = places(sets, digit);
        removals.tell(CandidateSet::of(gone[digit], digit), out, |gone, out| {
            out.scene.mark(holders, Role::OneIsTrue);
            if out.has_pictures() && step.remove.len() == 1 {
                draw_sight(&Vec::from_iter(sets.iter().map(|set| set.node(digit))), gone, out);
            }
            out.claim(Proposition::one_of(holders));
            out.claim(Proposition::see(gone[digit], holders.cells));
            text!(
                "Whatever happens, {digit} is in {places}. A cell that [sees] all these places \
                 cannot be {digit}",
                digit,
                places = or(holders.cells)
            )
        });
    }
    removals.finish(out);
}

/// The same, as the last sentence of a gist.
pub fn gist_ending(sets: &[&Als], digits: DigitSet) -> Text {
    match digits.single() {
        Some(digit) => sight_gist(digit, places(sets, digit).cells),
        None => text!(
            "So these sets hold {digits}, and a cell that [sees] all their places for one of those \
             cannot have it.",
            digits = and(digits)
        ),
    }
}

/// The candidates that see every place for their digit in all the sets, but for some digits.
pub fn seen_by_all<'a>(sets: impl IntoIterator<Item = &'a Als>, except: DigitSet) -> CandidateSet {
    let start = CandidateSet::of(CellSet::ALL, !except);
    sets.into_iter().fold(start, |seen, set| seen & set.sight)
}
