//! Where to look for the techniques of lines and dots, and what looks like one and is none.

use super::joint::{Joint, Member};
use super::pieces::{self, is_cage};
use super::pointing::can_point;
use super::tidying::unused;
use super::together::{interact, is_claimed};
use crate::board::{CandidateSet, CellSet, ClueKind, Position};
use crate::explain::words::{and, capital, or};
use crate::explain::{Text, text};
use crate::techniques::spotting::{NearMiss, Sieve};

/// A cell with no more candidates than this is narrow enough to start from.
const NARROW: usize = 5;

fn narrow_clues(position: &Position) -> CellSet {
    let has_narrow_cell =
        |it: &Member| it.clue.cells().iter().any(|cell| position.digits(cell).len() <= NARROW);
    Member::all(position)
        .filter(|it| !is_cage(it))
        .filter(has_narrow_cell)
        .map(|it| it.cells)
        .collect()
}

pub const NARROW_CLUES: Sieve = Sieve {
    look: "Go through the clues one at a time, and ask what each can still hold.",
    pass_over: "Begin with a clue that has a digit on it, or a cell with few [candidates].",
    kept: narrow_clues,
};

pub const NEIGHBOURS: Sieve = Sieve {
    look: "Look for clues that touch, or that have several cells in one [house].",
    pass_over: "Pass over a clue that stands alone, and one whose cells can still be nearly \
         anything.",
    kept: |position| pairs(position).into_iter().map(|[a, b]| a.cells | b.cells).collect(),
};

fn miss(cells: CellSet, tried: Text, fails: Text) -> NearMiss {
    NearMiss { cells, tried, fails, spoilers: CandidateSet::EMPTY }
}

/// The clues of these kinds that have a use for all their candidates.
pub fn tidy(position: &Position, kinds: &[ClueKind]) -> Vec<NearMiss> {
    let possible = position.possible();
    let own = Member::all(position).filter(|it| kinds.contains(&it.clue.kind()));
    let (idle, busy): (Vec<_>, Vec<_>) =
        own.partition(|&it| unused(it, position, &possible).is_empty());
    let busy: CellSet = busy.iter().map(|member| member.cells).collect();
    let near_miss = |member: Member| {
        let tried = text!(
            "{clue} has {cells} left to fill.",
            clue = capital(member.clue),
            cells = and(member.cells)
        );
        miss(
            member.cells,
            tried,
            text!(
                "But each [candidate] there has a place in some way to fill it, \
                     so nothing goes yet."
            ),
        )
    };
    idle.into_iter().filter(|member| !member.cells.is_subset(busy)).map(near_miss).collect()
}

/// A digit that a clue has room for, and can do without.
pub fn optional_digit(position: &Position) -> Vec<NearMiss> {
    let possible = position.possible();
    let near_miss = |piece: Joint| {
        let places = |digit| position.among(piece.cells, digit);
        let optional = position
            .digits_in(piece.cells)
            .filter(|it| piece.can_be_filled(&possible.without(places(it))));
        let digit = optional.iter().max_by_key(|&digit| places(digit).len())?;
        let name = capital(pieces::named(&piece.members));
        let tried = text!(
            "{name} could have a {digit} in {cells}.",
            name,
            digit,
            cells = or(places(digit).cells())
        );
        Some(miss(
            piece.cells,
            tried,
            text!("But it can be filled without one, so the cells around keep theirs."),
        ))
    };
    let is_idle = |piece: &Joint| piece.ruling(&possible).is_some_and(|it| it.outside.is_empty());
    pieces::drawn(position).filter(can_point).filter(is_idle).filter_map(near_miss).collect()
}

/// A digit that a house can have on a clue, and in one place off it.
pub fn one_place_off(position: &Position) -> Vec<NearMiss> {
    off_one_of(pieces::drawn(position), position)
}

/// The same on the clues that no house claims for any digit.
pub fn unclaimed(position: &Position) -> Vec<NearMiss> {
    off_one_of(pieces::drawn(position).filter(|piece| !is_claimed(piece)), position)
}

fn off_one_of<'a>(drawn: impl Iterator<Item = Joint<'a>>, position: &Position) -> Vec<NearMiss> {
    let mut misses = Vec::new();
    for piece in drawn.filter(can_point) {
        for house in position.rules().boxes_first() {
            for digit in position.digits_in(piece.cells & house.cells(position.rules())) {
                let places = position.places_in(digit, house);
                let Some(other) = (places - piece.cells).single() else { continue };
                let name = pieces::named(&piece.members);
                let tried = text!("The {digit} of {house} could go on {name}.", digit, house, name);
                let fails =
                    text!("But it could go in {other} too, so the clue need not have it.", other);
                misses.push(NearMiss {
                    spoilers: other.with(digit).into(),
                    ..miss(piece.cells, tried, fails)
                });
            }
        }
    }
    misses
}

fn pairs(position: &Position) -> Vec<[Joint<'_>; 2]> {
    let drawn = Vec::from_iter(pieces::drawn(position));
    let mut pairs = Vec::new();
    for (place, first) in drawn.iter().enumerate() {
        let later = drawn[place + 1..].iter().filter(|second| interact(first, second));
        pairs.extend(later.map(|second| [first.clone(), second.clone()]));
    }
    pairs
}

/// Two clues that bear on each other, and leave each other room.
pub fn with_room(position: &Position) -> Vec<NearMiss> {
    const MOST: usize = 6;
    let possible = position.possible();
    let both =
        pairs(position).into_iter().map(|[a, b]| Joint::of([a.members[0], b.members[0]], position));
    let idle = both.filter(|joint| {
        joint.ruling(&possible).is_some_and(|it| (it.inside | it.outside).is_empty())
    });
    let near_miss = |joint: Joint| {
        let tried =
            text!("{clues} compete for digits.", clues = capital(pieces::named(&joint.members)));
        miss(
            joint.cells,
            tried,
            text!(
                "But each [candidate] of one leaves a way to fill the other, so nothing goes yet."
            ),
        )
    };
    idle.take(MOST).map(near_miss).collect()
}
