//! What is said of cells and their digits.

use crate::board::{Cell, CellSet, Position, Rules};
use crate::explain::words::{and, joined, or, sees, sight_reason};
use crate::explain::{ExplanationBuilder, Node, Role, Text, text};

/// `r4c4 is 7`, or `one of r4c4 and r4c5 is 7`.
pub fn is(node: Node) -> Text {
    match node.cells.single() {
        Some(cell) => text!("{cell} is {digit}", cell, digit = node.digit),
        None => text!("one of {cells} is {digit}", cells = and(node.cells), digit = node.digit),
    }
}

/// `r4c4 is not 7`, or `neither r4c4 nor r4c5 is 7`.
pub fn is_not(Node { digit, cells }: Node) -> Text {
    match (cells.single(), cells.pair()) {
        (Some(cell), _) => text!("{cell} is not {digit}", cell, digit),
        (_, Some([a, b])) => text!("neither {a} nor {b} is {digit}", a, b, digit),
        _ => text!("none of {cells} is {digit}", cells = and(cells), digit),
    }
}

/// `r1c1 is 1 or 2; r1c5 is 2 or 3`.
pub fn contents(position: &Position, cells: CellSet) -> Text {
    let can_be = |cell: Cell| text!("{cell} is {digits}", cell, digits = or(position.digits(cell)));
    joined(cells.iter().map(can_be), "; ")
}

/// Why two nodes cannot both be true, to follow "because". Its claim is that the cells of one see
/// those of the other.
pub fn weak_reason(a: Node, b: Node, rules: &Rules) -> Text {
    if a.digit != b.digit {
        return "a cell holds only one digit".into();
    }
    if let Some(reason) = sight_reason(a.cells | b.cells, a.digit, rules) {
        return reason;
    }
    let mut ends = [b.cells, a.cells];
    ends.sort_by_key(|cells| cells.len());
    let [fewer, more] = ends;
    text!(
        "{fewer} {sees} each of {more}",
        fewer = and(fewer),
        sees = sees(fewer.len()),
        more = and(more)
    )
}

/// Marks a node that a supposition makes true. Of a group, only one candidate is.
pub fn mark_true(node: Node, out: &mut ExplanationBuilder) {
    let role = if node.cells.has_several() { Role::OneIsTrue } else { Role::AssumedTrue };
    out.scene.mark(node, role);
}
