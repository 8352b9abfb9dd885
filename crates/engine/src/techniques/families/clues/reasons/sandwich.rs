//! Reasons about the crusts and the filling of a sandwich.

use super::{Reason, Scope};
use crate::board::{CandidateSet, CellSet, DigitSet, Fillings, Sandwich, Slices};
use crate::explain::words::{and, capital, joined, number, or, placements, plural};
use crate::explain::{Text, text};

/// The most pairs of places for the crusts, and the most fillings, that are named.
const MOST_NAMED: usize = 4;

pub fn of_sandwich(scope: Scope, line: &Sandwich) -> Vec<Reason> {
    let name = scope.clue;
    let crusts = and(line.crusts);
    let lengths = line.lengths();
    let apart = line.slicings(scope.known);
    let fitting =
        Vec::from_iter(apart.iter().copied().filter(|&it| line.sliced(it, scope.known).is_ok()));
    let by_length = text!(
        "{name} has {count} {cells} between its {crusts}",
        name = capital(name),
        count = or(lengths.clone().map(number)),
        cells = plural(*lengths.end(), "cell", "cells"),
        crusts
    );
    let by_filling = text!(
        "The cells between the {crusts} of {name} must make its sum from their [candidates]",
        crusts,
        name
    );
    let mut reasons = vec![
        of_crusts(scope, line, &apart, by_length),
        of_crusts(scope, line, &fitting, by_filling),
    ];
    let live = Vec::from_iter(line.fillings.iter().copied().filter(|&digits| {
        let fills = |cells, digits| Fillings::new(cells, scope.known).digit_sets().contains(digits);
        fitting.iter().any(|it| fills(it.inside, digits) && fills(it.outside, line.middle - digits))
    }));
    if (1..=2 * MOST_NAMED).contains(&live.len()) && scope.clue.value() > 0 {
        let never =
            |side: fn(&Slices) -> CellSet| scope.clue.cells() - fitting.iter().map(side).collect();
        let ways = or(live.iter().map(|&digits| joined(digits, "+")));
        let filling =
            text!("By the [candidates], the filling of {name} can only be {ways}", name, ways);
        let unused = line.middle - live.iter().copied().collect::<DigitSet>();
        let used_up = live.iter().fold(line.middle, |all, &digits| all & digits);
        for (cells, digits, side) in [
            (never(|it| it.outside), unused, "outside the crusts around"),
            (never(|it| it.inside), used_up, "part of"),
        ] {
            let gone = scope.among(cells, digits);
            reasons.push(Reason::new(
                gone,
                text!(
                    "{filling}. {cells} cannot be {side} it",
                    filling,
                    cells = and(gone.cells()),
                    side
                ),
            ));
        }
    }
    reasons
}

/// What goes if the crusts have one of these pairs of places.
fn of_crusts(scope: Scope, line: &Sandwich, slicings: &[Slices], opening: Text) -> Reason {
    let mut kept = CandidateSet::EMPTY;
    for slices in slicings {
        kept |= CandidateSet::of(slices.inside | slices.outside, line.middle);
        let [first, last] = slices.crusts;
        for [cell, other] in [[first, last], [last, first]] {
            let theirs = scope.known[other] & line.crusts;
            kept |= CandidateSet::of(
                cell,
                if theirs.has_several() { line.crusts } else { line.crusts - theirs },
            );
        }
    }
    let gone = scope.known.among(scope.clue.cells()) - kept;
    let words = if slicings.len() <= MOST_NAMED {
        let places = slicings.iter().map(|slices| and(slices.crusts));
        text!(
            "{opening}. Those two can then only be in {places}",
            opening,
            places = joined(places, ", or ")
        )
    } else {
        text!(
            "{opening}. They have no places that allow {wrong}",
            opening,
            wrong = placements(gone)
        )
    };
    Reason::new(gone, words)
}
