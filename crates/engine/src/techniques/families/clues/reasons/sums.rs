//! Reasons about sums: arrows, little killers and region sum lines.

use super::{Reason, Scope};
use crate::board::{CellSet, ClueKind, DigitSets, Fillings, Sum, Term, Totals};
use crate::explain::sums::{added, listed_totals, makes};
use crate::explain::words::{and, capital, joined, or, plural};
use crate::explain::{Text, text};
use crate::proof::Proposition;

/// The most combinations that are named.
const MOST_NAMED: usize = 4;

/// What is said of the totals of each term.
#[derive(Clone, Copy, PartialEq)]
enum Angle {
    /// The least that each can bring to the sum.
    Least,
    Most,
    All,
}

/// By the limits first, and only then by every total.
pub fn of_sum(scope: Scope, sum: &Sum) -> Vec<Reason> {
    from_each_angle(scope, std::slice::from_ref(sum))
}

/// Any two segments are equal.
pub fn of_segments(scope: Scope, segments: &[Term]) -> Vec<Reason> {
    let mut pairs = Vec::new();
    for (place, &first) in segments.iter().enumerate() {
        let with =
            |second: &Term| Sum { terms: vec![first, Term { weight: -1, ..*second }], total: 0 };
        pairs.extend(segments[..place].iter().map(with));
    }
    let mut reasons = from_each_angle(scope, &pairs);
    reasons.sort_by_key(|reason| std::cmp::Reverse(reason.gone.len()));
    reasons
}

fn from_each_angle(scope: Scope, sums: &[Sum]) -> Vec<Reason> {
    let mut reasons = Vec::new();
    for angle in [Angle::Least, Angle::Most, Angle::All] {
        for sum in sums {
            let totals = Vec::from_iter(sum.terms.iter().map(|term| term.totals(scope.known)));
            reasons.extend(without_slack(scope, sum, &totals, angle));
            // A circle comes before its shaft.
            reasons.extend(
                (0..totals.len())
                    .rev()
                    .filter_map(|place| of_term(scope, sum, &totals, place, angle)),
            );
        }
        if !reasons.is_empty() {
            break;
        }
    }
    reasons
}

fn of_term(
    scope: Scope,
    sum: &Sum,
    totals: &[Totals],
    place: usize,
    angle: Angle,
) -> Option<Reason> {
    let term = sum.terms[place];
    let others =
        sum.terms.iter().copied().zip(totals.iter().copied()).filter(|(other, _)| *other != term);
    let least: i32 = others.clone().map(|(other, own)| other.least(own)).sum();
    let most: i32 = others.clone().map(|(other, own)| other.most(own)).sum();
    let usable = match angle {
        Angle::Least => totals[place].filter(|it| term.weight * it as i32 + least <= sum.total),
        Angle::Most => totals[place].filter(|it| term.weight * it as i32 + most >= sum.total),
        Angle::All => sum.usable(totals)[place],
    };
    let mut left = *scope.known;
    (usable != totals[place]).then(|| term.narrow(usable, &mut left).ok())??;
    let gone = scope.known.among(term.cells) - left.among(term.cells);
    if gone.is_empty() {
        return None;
    }
    let known = limits(others.clone(), angle);
    let limit = limit(term, usable, angle, true);
    let is_listed = angle == Angle::All || usable.least() == usable.most();
    let result = if is_listed {
        text!("leaves {limit} for {term}", limit, term = added(term))
    } else {
        text!("makes {term} {limit}", term = added(term), limit)
    };
    let words = text!(
        "{known}{stop}{rule}. That {result}{ways}",
        known,
        stop = if known.is_empty() { "" } else { ". " },
        rule = rule(scope),
        result,
        ways = combinations(scope, term, usable)
    );
    Some(Reason::new(gone, words).claiming(claims(others).chain([makes(term, usable)])))
}

/// Where the limits of three or more terms just make the sum, every term is at its limit.
fn without_slack(scope: Scope, sum: &Sum, totals: &[Totals], angle: Angle) -> Option<Reason> {
    let terms = sum.terms.iter().copied().zip(totals.iter().copied());
    let reached: i32 = match angle {
        Angle::Least => terms.clone().map(|(term, own)| term.least(own)).sum(),
        Angle::Most => terms.clone().map(|(term, own)| term.most(own)).sum(),
        Angle::All => return None,
    };
    if reached != sum.total || totals.len() < 3 {
        return None;
    }
    let mut left = *scope.known;
    sum.narrow(&mut left).ok()?;
    let words = text!(
        "{known}. {rule}. That leaves nothing to spare, and each is just that",
        known = limits(terms.clone(), angle),
        rule = rule(scope)
    );
    let gone = scope.known.among(sum.cells()) - left.among(sum.cells());
    Some(Reason::new(gone, words).claiming(claims(terms)).briefly("the digits that do not fit"))
}

fn claims(terms: impl Iterator<Item = (Term, Totals)>) -> impl Iterator<Item = Proposition> {
    terms.flat_map(|(term, own)| [Proposition::all_see_each_other(term.cells), makes(term, own)])
}

/// `at least 3`. A result is limited the other way round.
fn limit(term: Term, totals: Totals, angle: Angle, is_result: bool) -> Text {
    match angle {
        _ if totals.least() == totals.most() => listed_totals(totals),
        Angle::All => listed_totals(totals),
        _ if ((angle == Angle::Least) == (term.weight > 0)) != is_result => {
            text!("at least {least}", least = totals.least())
        }
        _ => text!("at most {most}", most = totals.most()),
    }
}

/// What each term brings. Single cells with the same limit are named together.
fn limits(terms: impl Iterator<Item = (Term, Totals)>, angle: Angle) -> Text {
    let mut groups = Vec::new();
    let mut singles = Vec::<(CellSet, Text)>::new();
    for (term @ Term { cells, .. }, totals) in terms {
        let limit = limit(term, totals, angle, false);
        if cells.has_several() {
            groups.push(text!(
                "{cells} [see] each other and make {limit}",
                cells = and(cells),
                limit
            ));
        } else if let Some((alike, _)) = singles.iter_mut().find(|(_, own)| *own == limit) {
            *alike |= cells;
        } else {
            singles.push((cells, limit));
        }
    }
    let singles = singles.into_iter().map(|(cells, limit)| {
        text!(
            "{cells} {is} {limit}",
            cells = and(cells),
            is = plural(cells.len(), "is", "are each"),
            limit
        )
    });
    joined(groups.into_iter().chain(singles), "; ")
}

fn rule(scope: Scope) -> Text {
    let name = scope.name();
    match scope.clue.kind() {
        ClueKind::Arrow if scope.clue.circle().len() > 1 => {
            text!(
                "{name} adds to the number that {pill} spell",
                name = capital(name),
                pill = and(scope.clue.circle())
            )
        }
        ClueKind::Arrow => text!("{name} adds to its circle", name = capital(name)),
        ClueKind::RegionSum => text!("{name} has the same sum in each box", name = capital(name)),
        _ => text!("{name} adds to {sum}", name = capital(name), sum = scope.clue.value()),
    }
}

/// The sets of digits that make those totals, if they are few.
fn combinations(scope: Scope, term: Term, totals: Totals) -> Text {
    let sets = (Fillings::new(term.cells, scope.known).digit_sets()
        & DigitSets::adding_to_any(totals))
    .listed();
    if !term.cells.has_several() || sets.len() > MOST_NAMED {
        return Text::default();
    }
    text!(", which is {ways}", ways = or(sets.into_iter().map(|digits| joined(digits, "+"))))
}
