//! What is said of an almost locked set.

use super::nodes::{is, mark_true};
use crate::board::{Digit, DigitSet, Rules};
use crate::explain::words::{and, joined, letter, number, or};
use crate::explain::{ExplanationBuilder, LinkKind, Role, Text, text};
use crate::proof::Proposition;
use crate::techniques::finding::almost_locked::Als;

/// There is a name for each look that a set can have.
const LABELS: [&str; 6] = ["set A", "set B", "set C", "set D", "set E", "set F"];

/// Outlines a set, and says what makes it almost locked.
pub fn introduce_set(set: &Als, index: u8, out: &mut ExplanationBuilder, rules: &Rules) {
    match LABELS.get(usize::from(index)) {
        Some(label) => out.scene.label(Role::Set(index), label),
        // The looks now repeat, so one entry of the legend has to stand for all the sets.
        None => out.scene.labels.retain(|(role, _)| !matches!(role, Role::Set(_))),
    }
    out.scene.outline(set.cells, index);
    out.scene.mark(set.places, Role::Set(index));
    out.claim_with(|| Proposition::each_cell_of(set.places));
    out.claim(Proposition::all_see_each_other(set.cells));
    let name = letter(index);
    let cells = and(set.cells);
    out.say(match set.cells.shared_houses(rules).first() {
        Some(house) if set.size > 1 => text!(
            "[Set] {name} is {cells}: {size} cells of {house} with only {digits} between them.",
            name,
            cells,
            size = number(set.size),
            house,
            digits = and(set.digits)
        ),
        _ => text!(
            "[Set] {name} is the single cell {cells}, which is {digits}.",
            name,
            cells,
            digits = or(set.digits)
        ),
    });
}

/// Draws and claims that the set holds the `wanted` digits if it goes without `lost`. Gives the
/// clause that says so.
pub fn lock_set(
    set: &Als,
    index: u8,
    lost: Digit,
    wanted: DigitSet,
    out: &mut ExplanationBuilder,
) -> Text {
    let absent = set.node(lost);
    out.suppose(Proposition::none_of(absent));
    out.claim_with(|| Proposition::each_digit_of(set.places - absent.into()));
    out.end_supposition();
    out.scene.mark(absent, Role::AssumedFalse);
    for digit in wanted {
        out.scene.link(absent, set.node(digit), LinkKind::Strong);
        mark_true(set.node(digit), out);
    }
    let name = letter(index);
    let rest = and(set.digits.without(lost));
    if set.size == 1 {
        return text!("set {name}, the cell {cell}, is {rest}", name, cell = and(set.cells), rest);
    }
    text!(
        "set {name} has only {rest} left for its {count} cells and needs {all}, so {placed}",
        name,
        rest,
        count = number(set.size),
        all = if set.size == 2 { "both" } else { "them all" },
        placed = joined(wanted.iter().map(|digit| is(set.node(digit))), ", and ")
    )
}
