//! Reasons about the run of digits on a renban.

use super::{Reason, Scope};
use crate::board::{Cell, CellSet, Clue, Digit, DigitSet, DigitSets, Fillings, Possible};
use crate::explain::words::{and, capital, number, or, plural};
use crate::explain::{Text, text};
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
    for (digits, places) in cramped(fitting.common(), cells, scope.known) {
        let words = text!(
            "Every run that {name} can hold has {digits}, which only {places} can take",
            name,
            digits = and(digits),
            places = and(places)
        );
        reasons.push(Reason::new(scope.among(places, !digits), words));
    }
    reasons
}

/// The sets of these digits that have no more places than there are digits, the smallest first.
fn cramped(digits: DigitSet, cells: CellSet, known: &Possible) -> Vec<(DigitSet, CellSet)> {
    let subsets = (1..512).map(DigitSet::from_bits).filter(|it| it.is_subset(digits));
    let mut all =
        Vec::from_iter(subsets.map(|it| (it, cells.filter(|cell| known[cell].intersects(it)))));
    all.retain(|(digits, places)| places.len() <= digits.len());
    all.sort_by_key(|(digits, _)| digits.len());
    all
}

/// Why a renban has no run left, if one short reason will do.
pub fn no_run(clue: &Clue, runs: DigitSets, left: &Possible) -> Option<Text> {
    let cells = clue.cells();
    let within_reach = |cells: CellSet| {
        runs.iter().filter(move |&run| cells.iter().all(|cell| left[cell].intersects(run)))
    };
    let holding = |cell: Cell| text!("{digits} in {cell}", digits = or(left[cell]), cell);
    let mut pairs = cells.iter().flat_map(|a| cells.iter().map(move |b| [a, b]));
    if let Some([a, b]) =
        pairs.find(|&[a, b]| a != b && within_reach(CellSet::of(a).with(b)).next().is_none())
    {
        return Some(text!(
            "{clue} is too short to have both {a} and {b}",
            clue,
            a = holding(a),
            b = holding(b)
        ));
    }
    let needed = within_reach(cells).collect::<DigitSets>().common();
    let (digits, places) = cramped(needed, cells, left)
        .into_iter()
        .find(|(digits, places)| places.len() < digits.len())?;
    let room = if places.is_empty() {
        "no place".into()
    } else {
        text!("only {places}", places = and(places))
    };
    Some(text!(
        "{clue} needs {digits}, and has {room} for {them}",
        clue,
        digits = and(digits),
        room,
        them = plural(digits.len(), "it", "them")
    ))
}
