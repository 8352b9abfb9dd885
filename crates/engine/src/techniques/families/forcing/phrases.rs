//! The phrases that both the sentences and the notation of a forcing step use.

use crate::board::{Candidate, Premise};
use crate::explain::{Text, text};
use crate::proof::Effect;

/// `r4c5 is 7`, or `r4c5 is not 7`.
pub fn statement(effect: Effect) -> Text {
    let Candidate { cell, digit } = effect.candidate();
    match effect {
        Effect::Place(_) => text!("{cell} is {digit}", cell, digit),
        Effect::Remove(_) => text!("{cell} is not {digit}", cell, digit),
    }
}

/// `no digit for r4c5`, or `no place for 7 in row 4`.
pub fn lack(premise: Premise) -> Text {
    match premise {
        Premise::Cell(cell) => text!("no digit for {cell}", cell),
        Premise::Digit(digit, house) => text!("no place for {digit} in {house}", digit, house),
    }
}
