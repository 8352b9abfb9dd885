//! How clues and derived sums are put into words.

use super::words::{and, capital, houses, joined, packed};
use super::{ExplanationBuilder, Role, Text, text};
use crate::board::{CellSet, Citation, DerivedSum, Position, Sum, Term};
use crate::proof::Proposition;

/// A sum of more cells than this names them in groups.
const MOST_NAMED: usize = 8;

/// `r1c1 + r1c2`, with a cell that counts twice as `2 × r5c5`. Packed, it is `r1c12`.
fn side(terms: impl Iterator<Item = Term>, is_packed: bool) -> Text {
    let each = terms.flat_map(|term| {
        let names = if is_packed {
            vec![grouped(term.cells)]
        } else {
            term.cells.iter().map(|it| Text::of(&it)).collect()
        };
        names.into_iter().map(move |name| match term.weight.abs() {
            1 => name,
            times => text!("{times} × {name}", times, name),
        })
    });
    joined(each, " + ")
}

/// `r1c12`, or `(r1c1,r2c23)`, for what these cells add to.
pub fn grouped(cells: CellSet) -> Text {
    let name = packed(cells);
    if name.as_str().contains(',') { text!("({name})", name) } else { name }
}

pub fn is_long(sum: &Sum) -> bool {
    sum.cells().len() > MOST_NAMED
}

/// The houses that a sum comes from, or `the cages` if it has none.
pub fn source(derived: &DerivedSum) -> Text {
    if derived.houses().is_empty() { "the cages".into() } else { houses(derived.houses()) }
}

/// `r1c1 + r1c2 = 12`, or `r1c1 = r4c2 + 3`.
pub fn equation(sum: &Sum) -> Text {
    let left = side(sum.terms.iter().copied().filter(|term| term.weight > 0), is_long(sum));
    let right = side(sum.terms.iter().copied().filter(|term| term.weight < 0), is_long(sum));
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
    out.scene.shade_houses(derived.houses(), Role::Pattern);
    out.claim(Proposition::Adds(derived.clone(), sum));
    out.say(text!(
        "The [rule of 45] on {houses}, with the sums and digits that are known, gives {equation}.",
        houses = source(derived),
        equation
    ));
    out.scene.houses = earlier;
}
