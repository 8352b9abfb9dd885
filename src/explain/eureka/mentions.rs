//! Picks the cells, digits and houses out of a pattern's description, which has no fixed form.

use super::cursor::Cursor;
use super::syntax::Mentions;
use crate::board::{CandidateSet, DigitSet, Premise};

pub fn read(mut cursor: Cursor) -> Mentions {
    let mut named = Mentions::default();
    while cursor.peek().is_some() {
        if let Some(pattern) = cursor.attempt(deadly_pattern) {
            named.deadly = pattern;
        } else if let Some((base, _)) = cursor.fish() {
            named.houses |= base;
        } else if let Some(cells) = cursor.block() {
            named.cells |= cells;
        } else if let Some(premise) = cursor.attempt(digit_in_house) {
            named.premises.extend((!named.premises.contains(&premise)).then_some(premise));
        } else if let Some(digits) = cursor.digits() {
            named.digits |= DigitSet::from_iter(digits);
        } else if cursor.houses().is_none() && cursor.skip_while(char::is_alphabetic) == 0 {
            cursor.at += 1;
        }
    }
    named
}

/// `7r4`.
fn digit_in_house(cursor: &mut Cursor) -> Option<Premise> {
    let digit = cursor.digit()?;
    let house = cursor.houses()?.single().filter(|_| !cursor.is_at("pP\\/"))?;
    Some(Premise::Digit(digit, house))
}

/// `UR(38)r45c17` or `UR:38r45c17`, and the same for an avoidable rectangle or a unique loop.
pub fn deadly_pattern(cursor: &mut Cursor) -> Option<CandidateSet> {
    cursor.eat_any(&["UR", "AUR", "AR", "UL"]).then_some(())?;
    cursor.skip_while(|next| " :(".contains(next));
    let digits = DigitSet::from_iter(cursor.digits()?);
    cursor.skip_while(|next| " )".contains(next));
    Some(CandidateSet::of(cursor.cells()?, digits)).filter(|_| digits.len() == 2)
}
