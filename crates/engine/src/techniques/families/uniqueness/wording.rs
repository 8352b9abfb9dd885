//! Tells why a pattern is deadly.

use super::shape::DeadlyShape;
use crate::board::{CellSet, Digit, Position};
use crate::explain::words::{and, digit_list, joined, number, packed};
use crate::explain::{ExplanationBuilder, Role, Text, text};
use crate::techniques::arguments::guardians::Guarded;

pub fn tell_pattern(
    position: &Position,
    deadly: &Guarded,
    shape: DeadlyShape,
    out: &mut ExplanationBuilder,
) {
    let cells = deadly.pattern.cells();
    let digits = deadly.pattern.digits();

    out.scene.shade_cells(cells, Role::Pattern);
    out.scene.mark(deadly.own(position, cells), Role::Pattern);
    match digits.pair() {
        Some(pair) if shape != DeadlyShape::Grave => {
            tell_two_digits(position, deadly, shape, pair, out)
        }
        _ => tell_grave(deadly, out),
    }
}

fn tell_grave(deadly: &Guarded, out: &mut ExplanationBuilder) {
    out.headline(text!("all pairs but {roof}", roof = counted_cells(deadly.roof)));
    out.notation(joined(deadly.ways_out(), " or "));
    out.say(text!(
        "Look at the marked [candidates]. Every open cell has two of them, and each digit is \
         marked twice in every [house] that still needs it."
    ));
    out.say(
        "If a solution used only marked candidates, taking the other one in every cell would \
             give a second solution. This puzzle has only one."
            .into(),
    );
}

fn tell_two_digits(
    position: &Position,
    deadly: &Guarded,
    shape: DeadlyShape,
    [a, b]: [Digit; 2],
    out: &mut ExplanationBuilder,
) {
    let cells = deadly.pattern.cells();
    let digits = deadly.pattern.digits();
    let is_rectangle = matches!(shape, DeadlyShape::Rectangle | DeadlyShape::Avoidable);
    let name = match shape {
        DeadlyShape::Rectangle => "UR",
        DeadlyShape::Avoidable => "AR",
        DeadlyShape::Loop | DeadlyShape::Grave => "UL",
    };
    let place =
        if is_rectangle { packed(cells) } else { text!("{count} cells", count = cells.len()) };
    out.headline(text!("{digits} in {place}", digits = digit_list(digits), place));
    out.notation(text!(
        "{name}({digits}){cells}[[{ways_out}]]",
        name,
        digits,
        cells = packed(cells),
        ways_out = joined(deadly.ways_out(), "=")
    ));
    out.say(if is_rectangle {
        text!(
            "Look at {a} and {b} in {cells}: a rectangle in two rows, two columns and two boxes.",
            a,
            b,
            cells = and(cells)
        )
    } else {
        text!(
            "Look at {a} and {b} in {cells}: a loop with two cells in each [house] it touches.",
            a,
            b,
            cells = and(cells)
        )
    });
    let filled = cells - position.open();
    if !filled.is_empty() {
        out.say(text!(
            "{filled} were filled while solving. They are not [givens].",
            filled = and(filled)
        ));
    } else if !deadly.pattern.is_subset(position.candidates()) {
        out.say(text!(
            "Some of these cells have lost {a} or {b} on the way. That makes no difference, since \
             no [given] rules either out.",
            a,
            b
        ));
    }
    out.say(text!(
        "If all {count} ended up as {a} or {b}, the two digits could change places, and the \
         puzzle would have a second solution. It has only one.",
        count = number(cells.len()),
        a,
        b
    ));
}

fn counted_cells(cells: CellSet) -> Text {
    if cells.len() <= 3 { packed(cells) } else { text!("{count} cells", count = cells.len()) }
}
