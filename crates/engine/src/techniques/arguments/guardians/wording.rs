//! Tells what follows from a pattern's guardians.

use super::deduction::Deduction;
use super::{Guarded, Rule};
use crate::board::{CandidateSet, Cell, CellSet, DigitSet, House, Position, Premise};
use crate::explain::words::{action, and, capital, joined, number, or, sees};
use crate::explain::{ExplanationBuilder, LinkKind, Role, Text, text};
use crate::proof::Step;
use crate::techniques::arguments::pattern::Pattern;

impl Pattern for Deduction {
    fn full_step(&self, _: &Position) -> Step {
        self.full.clone()
    }

    fn tell(&self, position: &Position, step: &Step, out: &mut ExplanationBuilder) {
        let guarded = &self.guarded;
        let roof = self.guarded.roof;
        let gone = step.removed();
        (self.introduce)(position, guarded, out);
        tell_guardians(guarded, out);
        let reason = match (self.rule, self.subset) {
            (_, Some(subset)) => {
                tell_subset(position, guarded, subset, self.full.premise_digits(), out)
            }
            (Rule::OneGuardian, _) => "There is no other".into(),
            (Rule::OneCell, _) => text!(
                "Then {roof} cannot be {digits}",
                roof = and(roof),
                digits = or(gone.digits())
            ),
            (Rule::DigitInLine | Rule::DigitScattered, _) => {
                let cells = and(gone.cells());
                let sees = sees(gone.len());
                if roof.len() == 2 {
                    text!("{cells} {sees} both", cells, sees)
                } else {
                    text!("{cells} {sees} all of them", cells, sees)
                }
            }
            _ => {
                tell_links(position, &self.full.premises, out);
                tell_supposition(guarded, self.full.premise_digits(), step, out)
            }
        };
        out.conclude(step, text!("{reason}, so {action}.", reason, action = action(step)));
    }
}

pub fn tell_guardians(guarded: &Guarded, out: &mut ExplanationBuilder) {
    let way_out =
        |cell: Cell| text!("{cell} is {digits}", cell, digits = or(guarded.guardians.at(cell)));
    let ways = joined(guarded.roof.iter().map(way_out), ", or ");
    out.scene.mark(guarded.guardians, Role::Exception);
    out.say(match guarded.roof.len() {
        1 => text!("The only way out is that {ways}.", ways),
        _ => text!("So there must be a way out: {ways}.", ways),
    });
}

/// `hidden` holds the digits of a hidden subset, and is empty for a naked one.
fn tell_subset(
    position: &Position,
    guarded: &Guarded,
    (house, cells): (House, CellSet),
    hidden: DigitSet,
    out: &mut ExplanationBuilder,
) -> Text {
    let roof = guarded.roof;
    let extras = guarded.guardians.digits();
    out.scene.shade_houses(house, Role::Cause);
    out.scene.shade_cells(cells, Role::Cause);
    if !hidden.is_empty() {
        out.scene.mark(position.among(cells, hidden), Role::Cause);
        let places = position.among(house.cells(), hidden).cells();
        out.say(text!(
            "In {house}, {hidden} can only go in {places}.",
            house,
            hidden = and(hidden),
            places = and(places)
        ));
        out.say(text!(
            "One of {roof} is needed for the way out. That leaves {count} cells for these {count} \
             digits.",
            roof = and(roof),
            count = number(hidden.len())
        ));
        return text!("There is no room for another digit in {cells}", cells = or(cells));
    }
    let digits = extras | position.digits_in(cells);
    out.scene.mark(position.among(cells, digits), Role::Cause);
    out.say(text!(
        "Whichever of {roof} is the way out, it is a cell of {house} that is {extras}. With \
         {cells}, that makes {count} cells with only {digits} between them.",
        roof = and(roof),
        house,
        extras = or(extras),
        cells = and(cells),
        count = number(digits.len()),
        digits = and(digits)
    ));
    text!("They use up these digits in {houses}", houses = and((roof | cells).shared_houses()))
}

fn tell_links(position: &Position, links: &[Premise], out: &mut ExplanationBuilder) {
    for &premise in links {
        let Premise::Digit(digit, house) = premise else { continue };
        let Some([a, b]) = position.places_in(digit, house).pair() else { continue };
        out.scene.shade_houses(house, Role::Cause);
        out.scene.link(a.with(digit), b.with(digit), LinkKind::Strong);
        out.say(text!(
            "{house} has no place for {digit} but {a} and {b}.",
            house = capital(house),
            digit,
            a,
            b
        ));
    }
}

/// Supposes the first target true, and follows the links until no guardian is left.
fn tell_supposition(
    guarded: &Guarded,
    linked: DigitSet,
    step: &Step,
    out: &mut ExplanationBuilder,
) -> Text {
    let Some(&target) = step.remove.first() else { return Text::default() };
    let forced = guarded.roof.without(target.cell);
    let before = out.scene.clone();
    out.scene.mark(CandidateSet::of(forced, linked) | target.into(), Role::AssumedTrue);
    out.scene.mark(guarded.guardians, Role::AssumedFalse);
    out.say(text!(
        "If {cell} were {digit}, then {forced} would have to be {linked}, and no way out would be \
         left.",
        cell = target.cell,
        digit = target.digit,
        forced = and(forced),
        linked
    ));
    out.scene = before;
    match step.remove.get(1) {
        Some(other) => {
            text!("The same goes for {digit} in {cell}", digit = other.digit, cell = other.cell)
        }
        None => "That cannot be".into(),
    }
}
