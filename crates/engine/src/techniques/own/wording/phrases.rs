//! The words for the nodes of a written chain and for the grounds of its links.

use crate::board::{CandidateSet, HouseSet, Position, Premise};
use crate::explain::words::{and, houses, number, or};
use crate::explain::{Text, text};
use crate::techniques::families::chains::{is, is_not};
use crate::techniques::own::ground::Ground;
use crate::techniques::own::statement::{Statement, by_digit};

pub fn holds(statement: &Statement) -> Text {
    let is_compact = statement.0.len() > 1 && statement.0.iter().all(|it| it.digits().len() == 1);
    let digits = statement.candidates().digits();
    if is_compact && digits.len() == statement.0.len() && statement.0.iter().any(|it| it.len() > 1)
    {
        return text!(
            "{digits} are all in {cells}",
            digits = and(digits),
            cells = and(statement.cells())
        );
    }
    let any_of = |&any: &CandidateSet| match any.cells().single() {
        Some(cell) => text!("{cell} is {digits}", cell, digits = or(any.digits())),
        None => or(by_digit(any).map(is)),
    };
    and(statement.0.iter().map(any_of))
}

pub fn fails(statement: &Statement) -> Text {
    match statement.any_of().map(|any| (any, any.cells().single())) {
        Some((any, Some(cell))) => text!("{cell} is not {digits}", cell, digits = or(any.digits())),
        Some((any, None)) => and(by_digit(any).map(is_not)),
        None => text!("it is not so that {statement}", statement = holds(statement)),
    }
}

/// Why one of a link's ends is true, to follow "because".
pub fn because(position: &Position, ground: &Ground) -> Text {
    match *ground {
        Ground::Premise(Premise::Cell(cell)) => text!("{cell} has no other [candidate]", cell),
        Ground::Premise(Premise::Digit(digit, house)) => {
            text!("{house} has no other place for {digit}", house, digit)
        }
        Ground::Set(cells) if !cells.all_see_each_other(position.rules()) => {
            text!("otherwise {cells} could not all be filled", cells = and(cells))
        }
        Ground::Deadly(pattern, _) if pattern.cells() == position.open() => {
            text!("otherwise every cell would have two digits, in a [deadly pattern]")
        }
        Ground::Set(cells) => text!(
            "the {count} cells {cells} have only {digits} between them",
            count = number(cells.len()),
            cells = and(cells),
            digits = and(position.digits_in(cells))
        ),
        Ground::Houses(digit, base) => {
            text!("otherwise {base} could not each have a {digit}", base = houses(base), digit)
        }
        Ground::Deadly(pattern, ref premises) if premises.is_empty() => text!(
            "otherwise {digits} in {cells} would be a [deadly pattern]",
            digits = and(pattern.digits()),
            cells = and(pattern.cells())
        ),
        Ground::Deadly(pattern, ref premises) => text!(
            "otherwise {houses} would force {digits} into {cells} as a [deadly pattern]",
            houses = houses(houses_of(premises)),
            digits = and(pattern.digits()),
            cells = and(pattern.cells())
        ),
    }
}

fn houses_of(premises: &[Premise]) -> HouseSet {
    let house = |premise: &Premise| match *premise {
        Premise::Digit(_, house) => Some(house),
        Premise::Cell(_) => None,
    };
    premises.iter().filter_map(house).collect()
}
