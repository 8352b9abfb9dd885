//! Tells why a pattern is deadly.

use super::shape::DeadlyShape;
use crate::board::{CLASSIC, Position};
use crate::explain::words::{and, capital, digit_list, joined, number, or, packed, plural, the};
use crate::explain::{ExplanationBuilder, LinkKind, Scene, Text, text};
use crate::proof::Proposition;
use crate::techniques::arguments::guardians::{Banned, Guarded};

/// The most cells that a headline names.
const MAX_NAMED: usize = 3;

impl Banned for DeadlyShape {
    fn headline(&self, deadly: &Guarded) -> Text {
        let cells = deadly.pattern.cells();
        let digits = digit_list(deadly.pattern.digits());
        match self {
            Self::Rectangle | Self::Avoidable => {
                text!("{digits} in {cells}", digits, cells = packed(cells))
            }
            Self::Loop => text!("{digits} in {count} cells", digits, count = cells.len()),
            Self::Grave if deadly.roof.len() <= MAX_NAMED => {
                text!("all pairs but {roof}", roof = packed(deadly.roof))
            }
            Self::Grave => text!("all pairs but {count} cells", count = deadly.roof.len()),
        }
    }

    fn notation(&self, deadly: &Guarded) -> Text {
        match self {
            Self::Rectangle => deadly.written_as_deadly("UR"),
            Self::Avoidable => deadly.written_as_deadly("AR"),
            Self::Loop => deadly.written_as_deadly("UL"),
            Self::Grave => joined(deadly.ways_out(), " or "),
        }
    }

    fn in_brief(&self, deadly: &Guarded) -> Text {
        let digits = and(deadly.pattern.digits());
        match self {
            Self::Rectangle => text!(
                "If the four corners held only {digits}, these could be swapped to give a second solution.",
                digits
            ),
            Self::Avoidable => text!(
                "No corner is a [given], so if all four held only {digits}, these could be swapped to give \
                 a second solution.",
                digits
            ),
            Self::Loop => text!(
                "If the cells of the loop held only {digits}, these could be swapped to give a second \
                 solution.",
                digits
            ),
            Self::Grave => {
                "Without its guardians, each open cell would have two digits and each digit \
                            two places in a house, so that solutions would come in twos."
                    .into()
            }
        }
    }

    fn tell(&self, position: &Position, deadly: &Guarded, out: &mut ExplanationBuilder) {
        match self {
            Self::Rectangle | Self::Avoidable => tell_rectangle(position, deadly, out),
            Self::Loop => tell_loop(position, deadly, out),
            Self::Grave => return tell_grave(position, deadly, out),
        }
        tell_swap(position, deadly, out);
    }
}

fn tell_rectangle(position: &Position, deadly: &Guarded, out: &mut ExplanationBuilder) {
    let cells = deadly.pattern.cells();
    deadly.draw(position, "deadly rectangle", &mut out.scene);
    out.say(text!(
        "Look at {digits} in {cells}: a rectangle that lies in just two boxes.",
        digits = and(deadly.pattern.digits()),
        cells = and(cells)
    ));
}

fn tell_loop(position: &Position, deadly: &Guarded, out: &mut ExplanationBuilder) {
    deadly.draw(position, "deadly loop", &mut out.scene);
    draw_loop(deadly, &mut out.scene);
    out.say(text!(
        "Look at {digits} in {cells}: a loop with two cells in each [house] it touches.",
        digits = and(deadly.pattern.digits()),
        cells = and(deadly.pattern.cells())
    ));
}

/// Joins the two cells that the loop has in each house.
fn draw_loop(deadly: &Guarded, scene: &mut Scene) {
    let Some(digit) = deadly.pattern.digits().first() else { return };
    let cells = deadly.pattern.cells();
    for [from, to] in
        CLASSIC.houses().iter().filter_map(|house| (cells & house.cells(&CLASSIC)).pair())
    {
        scene.link(from.with(digit), to.with(digit), LinkKind::Weak);
    }
}

fn tell_swap(position: &Position, deadly: &Guarded, out: &mut ExplanationBuilder) {
    let cells = deadly.pattern.cells();
    let digits = or(deadly.pattern.digits());
    let filled = cells - position.open();
    let lost = deadly.pattern - *position.candidates();
    if !filled.is_empty() {
        out.say(text!(
            "{filled} were filled while solving. They are not [givens], and another solution could \
             differ there.",
            filled = and(filled)
        ));
    } else if !lost.is_empty() {
        out.say(text!(
            "{lost} {is} gone already. That makes no difference, as no [given] stands in the way.",
            lost = capital(and(lost.iter().map(the))),
            is = plural(lost.len(), "is", "are")
        ));
    }
    out.claim(Proposition::Deadly(deadly.pattern));
    out.say(text!(
        "If all {count} ended up as {digits}, the two digits could change places, and the puzzle \
         would have a second solution. It has only one.",
        count = number(cells.len()),
        digits
    ));
}

fn tell_grave(position: &Position, deadly: &Guarded, out: &mut ExplanationBuilder) {
    deadly.draw(position, "BUG: two in each cell and house", &mut out.scene);
    out.say(text!(
        "Every open cell has just two [candidates], apart from {roof}. That is called a BUG+{count}.",
        roof = and(deadly.roof),
        count = deadly.roof.len()
    ));
    out.claim(Proposition::Deadly(deadly.pattern));
    out.say(text!(
        "Without {extras}, each digit would also have just two places in every [house] that needs it. \
         Any solution would then have a twin, with the other candidate in every cell, but this puzzle \
         has only one.",
        extras = and(deadly.guardians.iter().map(the))
    ));
}
