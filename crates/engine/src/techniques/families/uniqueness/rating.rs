//! Uniqueness as the Sudoku Explainer scale has it: types 1 to 4, on patterns that are still whole.

use super::{GENERAL, grave_surcharge, loop_surcharge, patterns};
use crate::board::Position;
use crate::proof::Step;
use crate::techniques::arguments::guardians::{Guarded, Rule, subset_size};
use crate::techniques::scale::advance::Advance;
use crate::techniques::{Difficulty, Search};

pub fn rate_loops(search: &Search, _reached: Difficulty) -> Option<Advance> {
    let position = search.position;
    let swappable = search.unique?.swappable();
    let whole = *swappable & *position.candidates();
    let mut found = patterns::rectangles(position, &whole, &search.budget);
    found.extend(patterns::loops(position, &whole, &search.budget));
    found.retain(|deadly| deadly.roof.len() <= 2 || !deadly.guardians.digits().has_several());
    cheapest(position, &found, |step| match step.deadly.len() / 2 {
        4 => 45 + subset_size(step).saturating_sub(1),
        _ => 46 + loop_surcharge(step),
    })
}

pub fn rate_graves(search: &Search, _reached: Difficulty) -> Option<Advance> {
    let found = patterns::graves(search.position, search.unique?.swappable(), &search.budget);
    cheapest(search.position, &found, |step| 56 + grave_surcharge(step))
}

/// One step only, since each may break up the pattern of another.
fn cheapest(position: &Position, found: &[Guarded], tenths: fn(&Step) -> u8) -> Option<Advance> {
    let by_rule = |&rule: &Rule| found.iter().flat_map(move |deadly| rule.steps(position, deadly));
    let step = GENERAL.iter().flat_map(by_rule).min_by_key(tenths)?;
    Some(Advance::new(Difficulty(tenths(&step)), step.effects()))
}
