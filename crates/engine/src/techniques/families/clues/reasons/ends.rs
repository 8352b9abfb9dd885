//! Reasons about the ends of a between line.

use super::{Reason, Scope};
use crate::board::{Between, Cell, Digit, DigitSet};
use crate::explain::text;
use crate::explain::words::{and, number};
use crate::proof::Proposition;

pub fn of_between(scope: Scope, line: &Between) -> Vec<Reason> {
    let [first, last] = line.ends;
    let ends = [[first, last], [last, first]].into_iter().filter_map(|it| of_end(scope, line, it));
    of_inner(scope, line).into_iter().chain(ends).collect()
}

fn of_inner(scope: Scope, line: &Between) -> Option<Reason> {
    let outer = scope.known.digits_in(line.ends.into_iter().collect());
    let least = outer.first()?;
    let most = outer.last()?;
    let words = text!(
        "The ends of {name}, {ends}, are at least {least} and at most {most}. Its \
             other digits lie strictly between them",
        name = scope.name(),
        ends = and(line.ends),
        least,
        most
    );
    Some(Reason::new(scope.among(line.inner(), !DigitSet::between(least, most)), words))
}

/// What an end can be as the lower one, and as the higher.
fn of_end(scope: Scope, line: &Between, [own, other]: [Cell; 2]) -> Option<Reason> {
    let fitting = |side: fn(Digit) -> DigitSet| {
        let has_partner = |digit| {
            (scope.known[other] & side(digit))
                .iter()
                .any(|it| line.has_room(digit, it, scope.known))
        };
        scope.known[own].filter(has_partner)
    };
    let as_lower = fitting(DigitSet::above).last();
    let as_higher = fitting(DigitSet::below).first();
    let limits = match (as_lower, as_higher) {
        (Some(most), Some(least)) => text!(
            "{own} is at most {most} as the lower end, or at least {least} as the higher",
            own,
            most,
            least
        ),
        (Some(most), None) => {
            text!("{own} can only be the lower end, and at most {most}", own, most)
        }
        (None, Some(least)) => {
            text!("{own} can only be the higher end, and at least {least}", own, least)
        }
        (None, None) => return None,
    };
    let too_high = as_lower.map_or(DigitSet::ALL, DigitSet::above);
    let too_low = as_higher.map_or(DigitSet::ALL, DigitSet::below);
    let group = *line.groups.first()?;
    let need = if group.has_several() {
        text!(
            "{cells} [see] each other, and need {count} of their [candidates]",
            cells = and(group),
            count = number(group.len())
        )
    } else {
        text!("Each inner cell needs one of its [candidates]")
    };
    let words = text!(
        "{need} between the ends of {name}. Then {limits}",
        need,
        name = scope.name(),
        limits
    );
    Some(
        Reason::new(scope.among(own, too_high & too_low), words)
            .claiming([Proposition::all_see_each_other(group)]),
    )
}
