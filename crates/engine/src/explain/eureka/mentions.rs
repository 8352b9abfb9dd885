//! Picks the cells, digits and houses out of a pattern's description, which has no fixed form.

use super::cursor::Cursor;
use super::syntax::Mentions;
use crate::board::{CandidateSet, DigitSet, HouseSet, Premise};

pub fn read(mut cursor: Cursor) -> Mentions {
    let mut named = Mentions { set: set(cursor), ..Mentions::default() };
    // What covers a pattern is no fact that it rests on.
    while cursor.peek().is_some() && !cursor.eat("covered by") {
        if let Some(pattern) = cursor.attempt(deadly_pattern) {
            named.deadly = pattern;
        } else if let Some((base, cover)) = cursor.fish() {
            named.fish = Some((base, cover));
            named.houses |= base;
        } else if let Some(houses) = cursor.attempt(lone_houses) {
            named.houses |= houses;
        } else if let Some(cells) = cursor.block() {
            named.cells |= cells;
        } else if let Some(premise) = cursor.attempt(digit_in_house) {
            if !named.premises.contains(&premise) {
                named.premises.push(premise);
            }
        } else if let Some(digits) = cursor.digits() {
            named.digits |= DigitSet::from_iter(digits);
        } else if cursor.skip_while(char::is_alphabetic) == 0 {
            cursor.at += 1;
        }
    }
    named
}

/// `(147)r4c456`.
fn set(mut cursor: Cursor) -> Option<CandidateSet> {
    let digits = DigitSet::from_iter(cursor.skip_spaces().expect("(")?.digits()?);
    Some(CandidateSet::of(cursor.expect(")")?.skip_spaces().cells()?, digits))
}

/// `r24`, `c6` or `b5`. Here the last two are houses, and not cells with a letter for their column.
fn lone_houses(cursor: &mut Cursor) -> Option<HouseSet> {
    let is_cell = cursor.is_at("rR") && cursor.sees(Cursor::block);
    let houses = cursor.houses()?;
    (!is_cell && !cursor.is_at("pP")).then_some(houses)
}

/// `7r4`.
fn digit_in_house(cursor: &mut Cursor) -> Option<Premise> {
    let digit = cursor.digit()?;
    let house = cursor.houses()?.single()?;
    let is_cell_or_fish = cursor.is_at("pP\\/");
    (!is_cell_or_fish).then_some(Premise::Digit(digit, house))
}

/// `UR(38)r45c17` or `UR:38r45c17`, and the same for the larger and the avoidable kinds.
pub fn deadly_pattern(cursor: &mut Cursor) -> Option<CandidateSet> {
    cursor.eat_any(&["UR", "AUR", "AR", "UL"]).then_some(())?;
    cursor.skip_while(|next| " :(".contains(next));
    let digits = DigitSet::from_iter(cursor.digits()?);
    cursor.skip_while(|next| " )".contains(next));
    let cells = cursor.cells()?;
    digits.has_several().then(|| CandidateSet::of(cells, digits))
}
