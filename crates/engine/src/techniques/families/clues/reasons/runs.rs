//! Reasons about the run of digits on a renban.

use super::{Reason, Scope};
use crate::board::{Digit, DigitSet, DigitSets, Fillings};
use crate::explain::text;
use crate::explain::words::{capital, number, or};
use crate::proof::Proposition;

pub fn of_renban(scope: Scope, runs: DigitSets) -> Vec<Reason> {
    let cells = scope.clue.cells();
    let name = scope.name();
    let length = cells.len();
    let mut reasons = Vec::new();
    let mut narrowest = Vec::from_iter(cells);
    narrowest.sort_by_key(|&cell| scope.known[cell].len());
    for cell in narrowest {
        let is_near = |digit: Digit| {
            scope.known[cell].iter().any(|own| own.index().abs_diff(digit.index()) < length)
        };
        let words = text!(
            "{can_be}. {name} is a run of {length}, and no digit on it is more than {reach} away",
            can_be = scope.can_be(cell),
            name = capital(&name),
            length = number(length),
            reach = length - 1
        );
        reasons.push(
            Reason::new(scope.among(cells, !DigitSet::ALL.filter(is_near)), words)
                .claiming([scope.fact(cell)]),
        );
    }
    let held = scope.known.digits_in(cells);
    let whole = runs.iter().filter(|run| run.is_subset(held)).collect();
    let cut = text!(
        "No cell of {name} can be {missing}, which leaves",
        name,
        missing = or(scope.rules.digits() - held)
    );
    let fitting = runs & Fillings::new(cells, scope.known).digit_sets();
    let by_candidates = text!("By its [candidates], {name} can only be", name);
    for (opening, left) in [(cut, whole), (by_candidates, fitting)] {
        let words = text!("{opening} the run {runs}", opening, runs = or(left.listed()));
        let reason = Reason::new(scope.among(cells, !left.iter().collect::<DigitSet>()), words);
        reasons.push(reason.claiming([Proposition::Combination(cells, left)]));
    }
    for digit in fitting.common() {
        let Some(cell) = scope.known.places(digit, cells).single() else { continue };
        let words = text!(
            "Every run that {name} can hold has a {digit}, which only {cell} can take",
            name,
            digit,
            cell
        );
        reasons.push(Reason::new(scope.among(cell, !DigitSet::of(digit)), words));
    }
    reasons
}
