//! Tells each kind of single.

use crate::board::{
    Candidate, CandidateSet, Cell, CellSet, Digit, DigitSet, House, HouseKind, Position,
};
use crate::explain::words::{and, capital, or};
use crate::explain::{ExplanationBuilder, Role, text};
use crate::proof::{Proposition, Step};

/// The digits that stand in these cells.
fn filled_in(position: &Position, cells: CellSet) -> CandidateSet {
    *position.filled_set() & CandidateSet::of(cells, DigitSet::ALL)
}

pub fn tell_lone_square(
    position: &Position,
    step: &Step,
    Candidate { cell, digit }: Candidate,
    house: House,
    out: &mut ExplanationBuilder,
) {
    let others = house.cells().without(cell);
    out.headline(text!("{digit} completes {house}", digit, house));
    out.gist(|| {
        text!(
            "{cell} is the last empty cell of {house}, and {digit} is the one digit that is \
             missing there. So {cell} is {digit}.",
            cell,
            house,
            digit
        )
    });
    out.scene.label_houses(Role::Pattern, "has one gap");
    out.scene.label(Role::Pattern, "the gap");
    out.scene.shade_houses(house, Role::Pattern);
    out.scene.shade_cells(cell, Role::Pattern);
    let is_filled = |other: Cell| Proposition::one_of(filled_in(position, other.into()));
    out.claim_with(|| Proposition::all_of(others.iter().map(is_filled)));
    out.say(text!("{house} has only one empty cell left: {cell}.", house = capital(house), cell));
    let present: DigitSet = others.iter().filter_map(|other| position.digit(other)).collect();
    out.scene.label(Role::Cause, "already filled");
    out.scene.shade_cells(others, Role::Cause);
    out.claim_with(|| Proposition::each_digit_of(CandidateSet::of(others, present)));
    out.say(text!("Its other cells already hold {present}.", present = and(present)));
    out.conclude(step, text!("Only {digit} is missing, so {cell} is {digit}.", digit, cell));
}

pub fn tell_lone_single(
    position: &Position,
    step: &Step,
    Candidate { cell, digit }: Candidate,
    out: &mut ExplanationBuilder,
) {
    out.headline(text!("{cell} can only be {digit}", cell, digit));
    out.scene.label(Role::Pattern, "the cell");
    out.scene.label(Role::Cause, "rules a digit out");
    out.scene.label_houses(Role::Cause, "house of the cell");
    out.scene.shade_cells(cell, Role::Pattern);
    out.say(text!("Look at {cell}, and at the digits that could go there.", cell));
    let mut unexplained = DigitSet::ALL.without(digit);
    for house in cell.houses() {
        let holders = house
            .cells()
            .filter(|other| position.digit(other).is_some_and(|d| unexplained.contains(d)));
        let blocked: DigitSet = holders.iter().filter_map(|other| position.digit(other)).collect();
        if blocked.is_empty() {
            continue;
        }
        unexplained -= blocked;
        out.scene.shade_houses(house, Role::Cause);
        out.scene.shade_cells(holders, Role::Cause);
        rule_out(CandidateSet::of(cell, blocked), out);
        out.claim_with(|| {
            Proposition::each_digit_of(CandidateSet::of(house.cells().without(cell), blocked))
        });
        let digits = or(blocked);
        out.say(if blocked.has_several() {
            text!("It cannot be {digits}, because {house} already has them.", digits, house)
        } else {
            text!("It cannot be {digits}, because {house} already has one.", digits, house)
        });
    }
    if !unexplained.is_empty() {
        rule_out(CandidateSet::of(cell, unexplained), out);
        let digits = and(unexplained);
        out.say(if unexplained.has_several() {
            text!("{digits} were removed from it earlier.", digits)
        } else {
            text!("{digits} was removed from it earlier.", digits)
        });
    }
    out.gist(|| {
        let earlier = if unexplained.is_empty() { "" } else { ", or was removed from it earlier" };
        text!(
            "Every digit but {digit} already stands in the row, column or box of {cell}{earlier}. \
             So {cell} is {digit}.",
            digit,
            cell,
            earlier
        )
    });
    out.conclude(step, text!("That leaves only {digit}, so {cell} is {digit}.", digit, cell));
}

/// Marks and claims that these digits cannot go in these cells.
fn rule_out(impossible: CandidateSet, out: &mut ExplanationBuilder) {
    out.scene.mark(impossible, Role::Cause);
    out.claim_with(|| Proposition::none_of(impossible));
}

pub fn tell_hidden_single(
    position: &Position,
    step: &Step,
    Candidate { cell, digit }: Candidate,
    house: House,
    out: &mut ExplanationBuilder,
) {
    out.headline(text!("{digit} in {house} fits only {cell}", digit, house, cell));
    out.gist(|| {
        text!(
            "{house} needs its {digit}, and none of its other cells can take it. So {cell} is \
             {digit}.",
            house = capital(house),
            digit,
            cell
        )
    });
    out.scene.label_houses(Role::Pattern, "needs the digit");
    out.scene.shade_houses(house, Role::Pattern);
    out.claim_with(|| Proposition::one_of(CandidateSet::of(house.cells(), digit)));
    out.say(text!(
        "{house} still needs its {digit}. Where can it go?",
        house = capital(house),
        digit
    ));
    let others = (house.cells() & position.open()).without(cell);
    show_blockers(position, digit, others, out);
    let ending = if others.is_empty() {
        text!("{cell} is the only empty cell in {house}, so {cell} is {digit}.", cell, house, digit)
    } else {
        text!("{cell} is the only place left in {house}, so {cell} is {digit}.", cell, house, digit)
    };
    out.conclude(step, ending);
}

/// Tells why the digit cannot go in these open cells: a beat for each placed digit that blocks
/// some, the most telling first, and one for the cells that lost it to an earlier move.
fn show_blockers(
    position: &Position,
    digit: Digit,
    mut cells: CellSet,
    out: &mut ExplanationBuilder,
) {
    let holders = position.holders(digit);
    out.scene.label(Role::Cause, "blocks the digit");
    out.scene.label_houses(Role::Cause, "has the digit already");
    while !cells.is_empty() {
        let reach = |(holder, through): (Cell, House)| (holder, through, through.cells() & cells);
        let sights =
            holders.iter().flat_map(|holder| holder.houses().map(|through| (holder, through)));
        let useful = sights.map(reach).filter(|(.., blocked)| !blocked.is_empty());
        let Some((holder, through, blocked)) = useful.max_by_key(|(.., blocked)| blocked.len())
        else {
            break;
        };
        cells -= blocked;
        out.scene.shade_cells(holder, Role::Cause);
        if through.kind() == HouseKind::Box {
            out.scene.shade_houses(through, Role::Cause);
        } else {
            let span = blocked.with(holder);
            out.scene.beams.extend(span.first().zip(span.iter().last()));
        }
        out.claim_with(|| Proposition::is(holder.with(digit)));
        out.claim_with(|| Proposition::see(blocked.with(holder), through.cells()));
        rule_out(CandidateSet::of(blocked, digit), out);
        out.say(text!(
            "Not in {blocked}: {through} already has the {digit} in {holder}.",
            blocked = or(blocked),
            through,
            digit,
            holder
        ));
    }
    if !cells.is_empty() {
        rule_out(CandidateSet::of(cells, digit), out);
        out.say(text!(
            "Not in {cells}: {digit} was removed from there earlier.",
            cells = or(cells),
            digit
        ));
    }
}
