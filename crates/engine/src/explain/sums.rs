//! How clues and derived sums are put into words.

use super::words::{and, capital, houses, joined, packed};
use super::{ExplanationBuilder, Role, Text, text};
use crate::board::{Citation, Position, Sum, Term};
use crate::proof::Proposition;

/// `r1c1 + r1c2`, with a cell that counts twice as `2 × r5c5`.
fn side(terms: impl Iterator<Item = Term>) -> Text {
    let each = terms.flat_map(|term| {
        term.cells.iter().map(move |cell| match term.weight.abs() {
            1 => Text::of(&cell),
            times => text!("{times} × {cell}", times, cell),
        })
    });
    joined(each, " + ")
}

/// `r1c1 + r1c2 = 12`, or `r1c1 = r4c2 + 3`.
pub fn equation(sum: &Sum) -> Text {
    let left = side(sum.terms.iter().copied().filter(|term| term.weight > 0));
    let right = side(sum.terms.iter().copied().filter(|term| term.weight < 0));
    let total = sum.total.abs();
    match sum.total {
        _ if right.is_empty() => text!("{left} = {total}", left, total = sum.total),
        0 => text!("{left} = {right}", left, right),
        1.. => text!("{left} = {right} + {total}", left, right, total),
        _ => text!("{right} = {left} + {total}", left, right, total),
    }
}

/// What a sentence calls a clue or a sum: `the 15 cage at r1c1`, or `the sum of r1c12`.
pub fn name_of(cited: &Citation, position: &Position) -> Text {
    match cited {
        Citation::Clue(id) => position.rules().clue(*id).map(Text::of).unwrap_or_default(),
        Citation::Sum(_) => {
            let cells = cited.cells(position.rules()) & position.open();
            text!("the sum of {cells}", cells = packed(cells))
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
    out.scene.shade_houses(derived.houses(), Role::Pattern);
    out.claim(Proposition::Adds(derived.clone(), sum));
    out.say(text!(
        "The [rule of 45] on {houses}, with the cages and digits there, gives {equation}.",
        houses = houses(derived.houses()),
        equation
    ));
    out.scene.houses = earlier;
}
