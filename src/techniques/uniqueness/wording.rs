//! Tells a uniqueness step: the deadly pattern, its ways out, and what they have in common.

use super::deadly::{Deadly, Shape};
use super::deduction::Deduction;
use super::rules::Rule;
use crate::board::{CandidateSet, Cell, CellSet, DigitSet, House, Position, Premise};
use crate::explain::words::{action, and, capital, digit_list, joined, number, or, packed, sees};
use crate::explain::{ExplanationBuilder, LinkKind, Role, Text, text};
use crate::proof::Step;
use crate::techniques::pattern::Pattern;

impl Pattern for Deduction {
    fn full_step(&self, _: &Position) -> Step {
        self.full.clone()
    }

    fn tell(&self, position: &Position, step: &Step, out: &mut ExplanationBuilder) {
        let (deadly, roof, gone) = (&self.deadly, self.deadly.roof, step.removed());
        tell_pattern(position, deadly, self.shape, out);
        tell_guardians(deadly, out);
        let reason = match (self.rule, self.subset) {
            (_, Some(subset)) => {
                tell_subset(position, deadly, subset, self.full.premise_digits(), out)
            }
            (Rule::OneCell, _) => text!("Then {} cannot be {}", and(roof), or(gone.digits())),
            (Rule::DigitInLine | Rule::DigitScattered, _) => {
                let all = if roof.len() == 2 { "both" } else { "all of them" };
                text!("{} {} {}", and(gone.cells()), sees(gone.len()), all)
            }
            _ => {
                tell_links(position, &self.full.premises, out);
                tell_supposition(deadly, self.full.premise_digits(), step, out)
            }
        };
        out.conclude(step, text!("{}, so {}.", reason, action(step)));
    }
}

fn tell_pattern(position: &Position, deadly: &Deadly, shape: Shape, out: &mut ExplanationBuilder) {
    let (cells, digits) = (deadly.pattern.cells(), deadly.pattern.digits());
    let ways_out = deadly.roof.iter().map(|cell| text!("({}){}", deadly.guardians.at(cell), cell));
    out.scene.shade_cells(cells, Role::Pattern);
    out.scene.mark(deadly.own(position, cells), Role::Pattern);
    let Some([a, b]) = digits.pair().filter(|_| shape != Shape::Grave) else {
        out.headline(text!("all pairs but {}", counted_cells(deadly.roof)));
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
            text!("{} cells", cells.len()),
        ),
    };
    out.headline(text!("{} in {}", digit_list(digits), place));
    out.notation(text!("{}({}){}[[{}]]", name, digits, packed(cells), joined(ways_out, "=")));
    out.say(text!("Look at {} and {} in {}: {}.", a, b, and(cells), shape));
    let filled = cells - position.open();
    if !filled.is_empty() {
        out.say(text!("{} were filled while solving. They are not [givens].", and(filled)));
    } else if !deadly.pattern.is_subset(position.candidates()) {
        out.say(text!(
            "Some of these cells have lost {} or {} on the way. That makes no difference, since \
             no [given] rules either out.",
            a,
            b
        ));
    }
    out.say(text!(
        "If all {} ended up as {} or {}, the two digits could change places, and the puzzle \
         would have a second solution. It has only one.",
        number(cells.len()),
        a,
        b
    ));
}

fn counted_cells(cells: CellSet) -> Text {
    if cells.len() <= 3 { packed(cells) } else { text!("{} cells", cells.len()) }
}

fn tell_guardians(deadly: &Deadly, out: &mut ExplanationBuilder) {
    let way_out = |cell: Cell| text!("{} is {}", cell, or(deadly.guardians.at(cell)));
    let ways = joined(deadly.roof.iter().map(way_out), ", or ");
    out.scene.mark(deadly.guardians, Role::Exception);
    out.say(match deadly.roof.len() {
        1 => text!("The only way out is that {}.", ways),
        _ => text!("So there must be a way out: {}.", ways),
    });
}

/// `hidden` holds the digits of a hidden subset, and is empty for a naked one.
fn tell_subset(
    position: &Position,
    deadly: &Deadly,
    (house, cells): (House, CellSet),
    hidden: DigitSet,
    out: &mut ExplanationBuilder,
) -> Text {
    let (roof, extras) = (deadly.roof, deadly.guardians.digits());
    out.scene.shade_houses(house, Role::Cause);
    out.scene.shade_cells(cells, Role::Cause);
    if !hidden.is_empty() {
        out.scene.mark(position.among(cells, hidden), Role::Cause);
        let places = position.among(house.cells(), hidden).cells();
        out.say(text!("In {}, {} can only go in {}.", house, and(hidden), and(places)));
        out.say(text!(
            "One of {} is needed for the way out. That leaves {} cells for these {} digits.",
            and(roof),
            number(hidden.len()),
            number(hidden.len())
        ));
        return text!("There is no room for another digit in {}", or(cells));
    }
    let digits = extras | position.digits_in(cells);
    out.scene.mark(position.among(cells, digits), Role::Cause);
    out.say(text!(
        "Whichever of {} is the way out, it is a cell of {} that is {}. With {}, that makes \
         {} cells with only {} between them.",
        and(roof),
        house,
        or(extras),
        and(cells),
        number(digits.len()),
        and(digits)
    ));
    text!("They use up these digits in {}", and((roof | cells).shared_houses()))
}

fn tell_links(position: &Position, links: &[Premise], out: &mut ExplanationBuilder) {
    for &premise in links {
        let Premise::Digit(digit, house) = premise else { continue };
        let Some([a, b]) = position.places_in(digit, house).pair() else { continue };
        out.scene.shade_houses(house, Role::Cause);
        out.scene.link(a.with(digit), b.with(digit), LinkKind::Strong);
        out.say(text!("{} has no place for {} but {} and {}.", capital(house), digit, a, b));
    }
}

/// Supposes the first target true, and follows the links until no guardian is left.
fn tell_supposition(
    deadly: &Deadly,
    linked: DigitSet,
    step: &Step,
    out: &mut ExplanationBuilder,
) -> Text {
    let Some(&target) = step.remove.first() else { return Text::default() };
    let forced = deadly.roof.without(target.cell);
    let before = out.scene.clone();
    out.scene.mark(CandidateSet::of(forced, linked) | target.into(), Role::AssumedTrue);
    out.scene.mark(deadly.guardians, Role::AssumedFalse);
    out.say(text!(
        "If {} were {}, then {} would have to be {}, and no way out would be left.",
        target.cell,
        target.digit,
        and(forced),
        linked
    ));
    out.scene = before;
    match step.remove.get(1) {
        Some(other) => text!("The same goes for {} in {}", other.digit, other.cell),
        None => "That cannot be".into(),
    }
}
