//! Looking for chute remote pairs.

use super::figure::{FalseLead, Figure};
use super::phrases::{
    Flaw, WholeBoard, idle, mildest, misplaced, named, only_cells, spoiled, two_candidate_cells,
    whole_cells,
};
use super::twins::Twins;
use crate::board::{CLASSIC, CellSet, Position, Premise};
use crate::explain::words::{and, capital, joined, or, sees};
use crate::explain::{Beat, Role, Scene, text};
use crate::proof::Step;
use crate::techniques::families::wings::Chute;

/// Twins in one band or stack, whose third box lacks one of their digits where neither sees.
pub struct ChuteTwins;

fn chutes(position: &Position, cells: CellSet) -> impl Iterator<Item = Chute> {
    Twins::among(position, cells).filter_map(|twins| Chute::of_twins(position, twins.pair()?))
}

fn scene(position: &Position, chute: &Chute) -> Scene {
    whole_cells(position, chute.cells())
        .with_cells(chute.unseen, Role::Cause)
        .with_label(Role::Cause, "sees neither twin")
}

fn tried(position: &Position, chute: &Chute) -> Beat {
    let sentence = text!(
        "Try {twins}, which are each {digits}. In {third_box}, look at the three cells that [see] \
         neither: {unseen}.",
        twins = and(chute.twins),
        digits = or(position.digits_in(chute.cells())),
        third_box = chute.third_box,
        unseen = and(chute.unseen)
    );
    Beat::new(sentence, scene(position, chute))
}

fn flaw(position: &Position, chute: &Chute) -> Option<Flaw> {
    let scene = scene(position, chute);
    let digits = position.digits_in(chute.cells());
    if !chute.missing.is_empty() {
        let why = text!(
            "no other {lost} [sees] both {twins}",
            lost = or(digits.filter(|digit| chute.missing != digit.into())),
            twins = and(chute.twins)
        );
        return chute.step(position).is_idle().then(|| Flaw::new(0, idle(scene, why)));
    }
    let escapes = position.among(chute.unseen, digits);
    let placed = digits.filter(|digit| position.meets(Premise::Digit(digit, chute.third_box)));
    let mut reasons = Vec::new();
    if !escapes.is_empty() {
        let sees = sees(escapes.len());
        reasons.push(text!("{escapes} {sees} neither twin", escapes = named(escapes), sees));
    }
    if !placed.is_empty() {
        let house = chute.third_box;
        reasons.push(text!("{house} already has its {placed}", house, placed = and(placed)));
    }
    let sentence = text!(
        "{reasons}. So that box does not keep the twins from being alike.",
        reasons = capital(joined(reasons, ", and "))
    );
    Some(Flaw::new(escapes.len() + placed.len(), Beat::new(sentence, spoiled(scene, escapes))))
}

impl Figure for ChuteTwins {
    type Focus = WholeBoard;

    fn look(&self, position: &Position, _: WholeBoard) -> Beat {
        two_candidate_cells(position)
    }

    fn sieve(&self, position: &Position, _: WholeBoard) -> Beat {
        let sentence = text!(
            "Keep only twins in one band or stack of boxes: cells with the same two [candidates] \
             that do not [see] each other."
        );
        let twins = chutes(position, CellSet::ALL).map(|chute| chute.cells()).collect();
        Beat::new(sentence, only_cells(position, twins))
    }

    fn lead(&self, position: &Position, _: WholeBoard) -> Option<FalseLead> {
        let flawed =
            chutes(position, CellSet::ALL).filter_map(|it| Some((it, flaw(position, &it)?)));
        let (chute, flaw) = flawed.min_by_key(|(_, flaw)| flaw.faults.abs_diff(1))?;
        Some(FalseLead { tried: tried(position, &chute), fails: flaw.objection })
    }

    fn find(&self, position: &Position, step: &Step, _: WholeBoard) -> Vec<Beat> {
        let Some(chute) = chutes(position, step.premise_cells()).next() else { return Vec::new() };
        let missing = step.premise_digits() & chute.missing;
        let onward = match (position.digits_in(chute.cells()) - missing).single() {
            Some(other) => text!("Look for another {other} that [sees] both.", other),
            None => text!("Look for either digit in their [lines], and in cells that [see] both."),
        };
        let sentence = text!(
            "None of the three can be {missing}, so the twins cannot both be. {onward}",
            missing = or(missing),
            onward
        );
        let places = position.among(chute.third_box.cells(&CLASSIC), missing);
        let scene = scene(position, &chute).with_marks(places, Role::Pattern);
        vec![tried(position, &chute), Beat::new(sentence, scene)]
    }

    fn objection(&self, position: &Position, cells: CellSet) -> Option<Beat> {
        let flaws = Vec::from_iter(chutes(position, cells).map(|chute| flaw(position, &chute)));
        if !flaws.is_empty() {
            return mildest(flaws);
        }
        let Some(twins) = Twins::among(position, cells).next() else {
            return Some(Twins::none_among(position, cells));
        };
        let sentence = text!(
            "{twins} are twins, but they do not lie in one band or stack of boxes.",
            twins = and(twins)
        );
        Some(misplaced(twins, sentence))
    }
}
