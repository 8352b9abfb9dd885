//! Tells each kind of single.

use crate::board::{
    Candidate, CandidateSet, Cell, CellSet, Digit, DigitSet, House, HouseKind, Position, Rules,
    Sight,
};
use crate::explain::words::{and, capital, or};
use crate::explain::{ExplanationBuilder, Role, Text, text};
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
    let others = house.cells(position.rules()).without(cell);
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
    let mut unexplained = position.rules().digits().without(digit);
    for house in cell.houses(position.rules()) {
        let holders = house
            .cells(position.rules())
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
            Proposition::each_digit_of(CandidateSet::of(
                house.cells(position.rules()).without(cell),
                blocked,
            ))
        });
        let digits = or(blocked);
        out.say(if blocked.has_several() {
            text!("It cannot be {digits}, because {house} already has them.", digits, house)
        } else {
            text!("It cannot be {digits}, because {house} already has one.", digits, house)
        });
    }
    for holder in
        position.filled().filter(|at| cell.further_peers(position.rules()).contains(at.cell))
    {
        if unexplained.contains(holder.digit) {
            unexplained.remove(holder.digit);
            let reason = show_sight(holder, cell.into(), position.rules(), out);
            out.say(text!("It cannot be {digit}: {reason}.", digit = holder.digit, reason));
        }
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
        let place = if position.is_classic() { "the row, column or box of" } else { "a cell that sees" };
        text!(
            "Every digit but {digit} already stands in {place} {cell}{earlier}. So {cell} is {digit}.",
            place,
            digit,
            cell,
            earlier
        )
    });
    out.conclude(step, text!("That leaves only {digit}, so {cell} is {digit}.", digit, cell));
}

/// Shows that a filled cell keeps its digit from cells with which it shares no house, all by the
/// same rule. Gives the clause that says so.
fn show_sight(
    holder: Candidate,
    cells: CellSet,
    rules: &Rules,
    out: &mut ExplanationBuilder,
) -> Text {
    let Candidate { cell, digit } = holder;
    out.scene.shade_cells(cell, Role::Cause);
    out.claim(Proposition::is(holder));
    out.claim(Proposition::see(cell, cells));
    rule_out(CandidateSet::of(cells, digit), out);
    let sight = cells.first().and_then(|other| rules.sight_between(cell, other));
    if let Some(Sight::Knight | Sight::King) = sight {
        out.scene.beams.extend(cells.iter().map(|other| (cell, other)));
    }
    match sight {
        Some(Sight::Knight) => text!("the {digit} in {cell} is a knight's move away", digit, cell),
        Some(Sight::King) => text!("the {digit} in {cell} is a king's move away", digit, cell),
        Some(Sight::Clue(clue)) => {
            text!("{clue} already has the {digit} in {cell}", clue, digit, cell)
        }
        _ => text!("the {digit} in {cell} is in the same shaded region", digit, cell),
    }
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
    out.claim_with(|| Proposition::one_of(CandidateSet::of(house.cells(position.rules()), digit)));
    out.say(text!(
        "{house} still needs its {digit}. Where can it go?",
        house = capital(house),
        digit
    ));
    let others = (house.cells(position.rules()) & position.open()).without(cell);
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
        let reach = |(holder, through): (Cell, House)| {
            (holder, through, through.cells(position.rules()) & cells)
        };
        let sights = holders.iter().flat_map(|holder| {
            holder.houses(position.rules()).map(move |through| (holder, through))
        });
        let useful = sights.map(reach).filter(|(.., blocked)| !blocked.is_empty());
        let Some((holder, through, blocked)) = useful.max_by_key(|(.., blocked)| blocked.len())
        else {
            break;
        };
        cells -= blocked;
        out.scene.shade_cells(holder, Role::Cause);
        if matches!(through.kind(), HouseKind::Box | HouseKind::ExtraRegion) {
            out.scene.shade_houses(through, Role::Cause);
        } else {
            let span = blocked.with(holder);
            out.scene.beams.extend(span.first().zip(span.iter().last()));
        }
        out.claim_with(|| Proposition::is(holder.with(digit)));
        out.claim_with(|| Proposition::see(blocked.with(holder), through.cells(position.rules())));
        rule_out(CandidateSet::of(blocked, digit), out);
        out.say(text!(
            "Not in {blocked}: {through} already has the {digit} in {holder}.",
            blocked = or(blocked),
            through,
            digit,
            holder
        ));
    }
    for holder in holders {
        while let Some(first) = (cells & holder.peers(position.rules())).first() {
            let sight = |cell| position.rules().sight_between(holder, cell);
            let blocked = cells
                .filter(|cell| holder.sees(cell, position.rules()) && sight(cell) == sight(first));
            cells -= blocked;
            let reason = show_sight(holder.with(digit), blocked, position.rules(), out);
            out.say(text!("Not in {blocked}: {reason}.", blocked = or(blocked), reason));
        }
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
