//! Tells why a pattern is deadly.

use super::shape::Shape;
use crate::board::{CellSet, Position};
use crate::explain::words::{and, digit_list, joined, number, packed};
use crate::explain::{ExplanationBuilder, Role, Text, text};
use crate::techniques::arguments::guardians::Guarded;

pub fn tell_pattern(
    position: &Position,
    deadly: &Guarded,
    shape: Shape,
    out: &mut ExplanationBuilder,
) {
    let cells = deadly.pattern.cells();
    let digits = deadly.pattern.digits();
    let ways_out = deadly.ways_out();
    out.scene.shade_cells(cells, Role::Pattern);
    out.scene.mark(deadly.own(position, cells), Role::Pattern);
    let Some([a, b]) = digits.pair().filter(|_| shape != Shape::Grave) else {
        out.headline(text!(
            "all pairs but {counted_cells}",
            counted_cells = counted_cells(deadly.roof)
        ));
        out.notation(joined(ways_out, " or "));
        out.say(text!(
            "Look at the marked [candidates]. Every open cell has two of them, and each digit is \
             marked twice in every [house] that still needs it."
        ));
        return out.say(
            "If a solution used only marked candidates, taking the other one in every cell would \
             give a second solution. This puzzle has only one."
                .into(),
        );
    };
    let rectangle = || text!("a rectangle in two rows, two columns and two boxes");
    let (name, shape, place) = match shape {
        Shape::Rectangle => ("UR", rectangle(), packed(cells)),
        Shape::Avoidable => ("AR", rectangle(), packed(cells)),
        Shape::Loop | Shape::Grave => (
            "UL",
            text!("a loop with two cells in each [house] it touches"),
            text!("{count} cells", count = cells.len()),
        ),
    };
    out.headline(text!("{digits} in {place}", digits = digit_list(digits), place));
    out.notation(text!(
        "{name}({digits}){cells}[[{ways_out}]]",
        name,
        digits,
        cells = packed(cells),
        ways_out = joined(ways_out, "=")
    ));
    out.say(text!("Look at {a} and {b} in {cells}: {shape}.", a, b, cells = and(cells), shape));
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
        "If all {count} ended up as {a} or {b}, the two digits could change places, and the puzzle \
         would have a second solution. It has only one.",
        count = number(cells.len()),
        a,
        b
    ));
}

fn counted_cells(cells: CellSet) -> Text {
    if cells.len() <= 3 { packed(cells) } else { text!("{count} cells", count = cells.len()) }
}
