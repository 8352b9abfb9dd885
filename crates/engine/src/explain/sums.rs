//! How clues and derived sums are put into words.

use super::words::{and, capital, houses, joined, or, packed};
use super::{ExplanationBuilder, Role, Text, text};
use crate::board::{CellSet, Citation, DerivedSum, DigitSets, Position, Sum, Term, Totals};
use crate::proof::Proposition;

/// The cells of a larger sum are shown, and not named.
const MOST_NAMED: usize = 10;
/// The set that a sum's second side is drawn as. The colour of set 1 is too like that of a cause.
pub const OTHER_SIDE: u8 = 2;
/// An equation does not break across lines at its sign.
const EQUALS: &str = "\u{a0}=\u{a0}";

/// A run of at least this many totals is given by its ends.
const SHORTEST_RUN: usize = 4;

/// `r1c1`, or `r1c1 + r1c2`.
pub fn added(term: Term) -> Text {
    joined(term.cells, " + ")
}

/// `3, 5 or 8 to 12`.
pub fn listed_totals(totals: Totals) -> Text {
    let all = Vec::from_iter(totals.iter());
    let runs = all.chunk_by(|a, b| a + 1 == *b).flat_map(|run| match run {
        [first, .., last] if run.len() >= SHORTEST_RUN => vec![format!("{first} to {last}")],
        _ => run.iter().map(u32::to_string).collect(),
    });
    or(runs)
}

/// That the term's digits add to one of the totals.
pub fn makes(term: Term, totals: Totals) -> Proposition {
    Proposition::Combination(term.cells, DigitSets::adding_to_any(totals))
}

/// The cells that a sum adds, or with a negative sign those that it takes away.
fn cells_of_side(sum: &Sum, sign: i32) -> CellSet {
    sum.terms.iter().filter(|term| term.weight.signum() == sign).map(|term| term.cells).collect()
}

/// `r1c1 + r1c2`, with a cell that counts twice as `2 × r5c5`.
fn side(sum: &Sum, sign: i32) -> Text {
    let terms = sum.terms.iter().filter(|term| term.weight.signum() == sign);
    let each = terms.flat_map(|term| {
        term.cells.iter().map(|cell| match term.weight.abs() {
            1 => Text::of(&cell),
            times => text!("{times} × {cell}", times, cell),
        })
    });
    joined(each, " + ")
}

pub fn is_long(sum: &Sum) -> bool {
    sum.cells().len() > MOST_NAMED
}

/// The houses that a sum comes from, or `the clues` if it has none.
pub fn source(derived: &DerivedSum) -> Text {
    if derived.houses().is_empty() { "the clues".into() } else { houses(derived.houses()) }
}

/// What gives a sum, as the subject of a sentence.
pub fn giver(derived: &DerivedSum) -> Text {
    if derived.houses().is_empty() {
        return text!("Adding up the clues");
    }
    text!("The [rule of 45] on {houses}", houses = houses(derived.houses()))
}

/// `r1c1 + r1c2 = 12`, or `r1c1 = r4c2 + 3`.
pub fn equation(sum: &Sum) -> Text {
    if is_long(sum) {
        return in_words(sum);
    }
    equated(side(sum, 1), side(sum, -1), sum)
}

fn equated(left: Text, right: Text, sum: &Sum) -> Text {
    let total = sum.total.abs();
    let sides = match sum.total {
        _ if right.is_empty() => [left, text!("{total}", total = sum.total)],
        0 => [left, right],
        1.. => [left, text!("{right} + {total}", right, total)],
        _ => [right, text!("{left} + {total}", left, total)],
    };
    joined(sides, EQUALS)
}

/// `a total of 90 for 14 cells`, or an equation of the two sides that [`shade_sides`] shows.
fn in_words(sum: &Sum) -> Text {
    let stated = if cells_of_side(sum, -1).is_empty() {
        text!("a total of {total} for {count} cells", total = sum.total, count = sum.cells().len())
    } else {
        equated("side A".into(), "side B".into(), sum)
    };
    let repeated = sum.terms.iter().filter(|term| term.weight.abs() > 1).map(counted);
    let repeated = Vec::from_iter(repeated);
    if repeated.is_empty() {
        return stated;
    }
    text!("{stated} (counting {repeated})", stated, repeated = joined(repeated, ", and "))
}

/// `r5c5 twice`.
fn counted(term: &Term) -> Text {
    match term.weight.abs() {
        2 => text!("{cells} twice", cells = and(term.cells)),
        times => text!("{cells} {times} times", cells = and(term.cells), times),
    }
}

/// Tints the cells that a sum adds, and those that it takes away.
pub fn shade_sides(sum: &Sum, out: &mut ExplanationBuilder) {
    let first = if cells_of_side(sum, -1).is_empty() { "cells of the sum" } else { "side A" };
    for (sign, set, label) in [(1, 0, first), (-1, OTHER_SIDE, "side B")] {
        out.scene.label(Role::Set(set), label);
        out.scene.shade_cells(cells_of_side(sum, sign), Role::Set(set));
    }
}

/// What a sentence calls a clue or a sum: `the 15 cage at r1c1`, or `the sum of r1c12`.
pub fn name_of(cited: &Citation, position: &Position) -> Text {
    match cited {
        Citation::Clue(id) => position.rules().clue(*id).map(Text::of).unwrap_or_default(),
        Citation::Sum(_) => {
            let cells = cited.cells(position.rules()) & position.open();
            match cells.len() {
                ..=MOST_NAMED => text!("the sum of {cells}", cells = packed(cells)),
                count => text!(
                    "the sum of {count} cells from {first}",
                    count,
                    first = and(cells.first())
                ),
            }
        }
    }
}

/// One beat that states a clue, or a derived sum with where it comes from.
pub fn state_citation(cited: &Citation, position: &Position, out: &mut ExplanationBuilder) {
    let rules = position.rules();
    let cells = cited.cells(rules) & position.open();
    out.scene.shade_cells(cells, Role::Pattern);
    let Citation::Sum(derived) = cited else {
        let clue = capital(name_of(cited, position));
        return out.say(text!("{clue} has {cells} left to fill.", clue, cells = and(cells)));
    };
    let Some(sum) = derived.work_out(rules).map(|sum| sum.among_open(position)) else { return };
    let equation = equation(&sum);
    let earlier = out.scene.houses.clone();
    if is_long(&sum) {
        shade_sides(&sum, out);
    }
    out.scene.shade_houses(derived.houses(), Role::Pattern);
    out.claim(Proposition::Adds(derived.clone(), sum));
    out.say(text!(
        "{giver}, with the sums and digits that are known, gives {equation}.",
        giver = giver(derived),
        equation
    ));
    out.scene.houses = earlier;
}
