//! Reasons about two cells at a time: dots, thermometers, whispers and palindromes.

use super::{Reason, Scope};
use crate::board::{CandidateSet, Cell, CellSet, ClueKind, Digit, DigitSet, Mark, Partners};
use crate::explain::words::{and, capital, joined, or};
use crate::explain::{Text, text};
use crate::proof::Proposition;

/// A mark that more pairs of digits fit than this does not have them listed.
const MOST_PAIRS: usize = 4;

/// Each pair from each side: the cell that limits, the other, and what that may then hold.
fn each_way(scope: Scope<'_>, pairs: &[Partners]) -> Vec<(Cell, Cell, DigitSet)> {
    let from = |pair: &Partners, side: usize| {
        let own = pair.cells[side];
        (own, pair.cells[1 - side], pair.across(side, scope.known[own]))
    };
    let mut ways = Vec::from_iter(pairs.iter().flat_map(|pair| [from(pair, 0), from(pair, 1)]));
    ways.sort_by_key(|&(own, ..)| scope.known[own].len());
    ways
}

fn lonely_digits(scope: Scope, pair: &Partners) -> DigitSet {
    scope.rules.digits() - pair.across(0, scope.rules.digits())
}

pub fn of_marks(scope: Scope, pairs: &[Partners]) -> Vec<Reason> {
    let name = scope.name();
    let value = scope.clue.value();
    let of_pair = |(own, other, left): (Cell, Cell, DigitSet)| {
        let can_be = scope.can_be(own);
        let digits = scope.known[own];
        let is_one_parity = digits.is_subset(DigitSet::ODD) || !digits.intersects(DigitSet::ODD);
        let same = if digits.intersects(DigitSet::ODD) { DigitSet::ODD } else { !DigitSet::ODD };
        let words = match scope.clue.kind() {
            ClueKind::Marked(Mark::Difference)
                if value % 2 == 1
                    && digits.len() > 2
                    && is_one_parity
                    && scope.known[other].intersects(same) =>
            {
                let [own_is, other_is] =
                    if same == DigitSet::ODD { ["odd", "even"] } else { ["even", "odd"] };
                let words = text!(
                    "{own} is {own_is}, and {name} joins an odd digit to an even \
                         one. That makes {other} {other_is}",
                    own,
                    own_is,
                    name,
                    other,
                    other_is
                );
                return Reason::new(scope.among(other, same), words).claiming([scope.fact(own)]);
            }
            ClueKind::Marked(mark) => text!(
                "{can_be}, and the digits across {name} {relation}. That leaves {left} for {other}",
                can_be,
                name,
                relation = mark.relation(value),
                left = or(left & scope.known[other]),
                other
            ),
            ClueKind::Unmarked(mark) => {
                text!(
                    "{can_be}. By {name}, it and {other} may not {relation}",
                    can_be,
                    name,
                    other,
                    relation = mark.relation(value)
                )
            }
            _ => text!("{can_be}, and {other} mirrors it on {name}", can_be, other, name),
        };
        Reason::new(scope.among(other, !left), words).claiming([scope.fact(own)])
    };
    let ways = each_way(scope, pairs);
    let is_decided = ways.first().is_some_and(|way| !scope.known[way.0].has_several());
    let listed =
        if is_decided { None } else { pairs.first().and_then(|pair| few_pairs(scope, pair)) };
    listed.into_iter().chain(ways.into_iter().map(of_pair)).collect()
}

/// The digits that a mark has no partner for.
fn few_pairs(scope: Scope, pair: &Partners) -> Option<Reason> {
    let larger = |low: Digit| {
        (pair.across(0, low.into()) & DigitSet::above(low)).iter().map(move |high| [low, high])
    };
    let fitting = Vec::from_iter(scope.rules.digits().iter().flat_map(larger));
    let words = text!(
        "{name} can only join {pairs}",
        name = capital(scope.name()),
        pairs = or(fitting.iter().map(|it| joined(it, " to ")))
    );
    let is_few = scope.clue.mark().is_some() && fitting.len() <= MOST_PAIRS;
    let used = fitting.iter().flatten().copied().collect::<DigitSet>()
        | pair.across(0, scope.rules.digits());
    is_few.then(|| Reason::new(scope.among(scope.clue.cells(), !used), words))
}

/// One pass up a thermometer, and one down. A greater-than sign is one of two cells.
pub fn of_order(scope: Scope) -> Vec<Reason> {
    let mut rising = scope.clue.path().to_vec();
    if scope.clue.kind() == ClueKind::Greater {
        rising.reverse();
    }
    let falling = Vec::from_iter(rising.iter().rev().copied());
    [pass(scope, &rising, true), pass(scope, &falling, false)].into_iter().flatten().collect()
}

fn pass(scope: Scope, cells: &[Cell], is_rising: bool) -> Option<Reason> {
    let limit = |digits: DigitSet| if is_rising { digits.first() } else { digits.last() };
    let beyond = |digit| if is_rising { DigitSet::above(digit) } else { DigitSet::below(digit) };
    let loses = |pair: &[Cell]| {
        limit(scope.known[pair[0]]).is_some_and(|it| !scope.known[pair[1]].is_subset(beyond(it)))
    };
    let (&source, rest) = cells[cells.windows(2).position(loses)?..].split_first()?;
    let bound = if is_rising { "at least" } else { "at most" };
    let first = limit(scope.known[source])?;
    let mut reached = first;
    let mut gone = CandidateSet::EMPTY;
    let mut limits = Vec::new();
    for &cell in rest {
        if scope.known[cell].is_subset(beyond(reached)) {
            break;
        }
        gone |= scope.among(cell, !beyond(reached));
        let next = limit(beyond(reached))?;
        reached = limit(scope.known[cell] & beyond(reached))?;
        let skipping =
            if reached == next { Text::default() } else { text!(" (it has no {next})", next) };
        limits.push(text!("{cell} {bound} {reached}{skipping}", cell, bound, reached, skipping));
    }
    let start = if scope.known[source].has_several() {
        text!("{source} is {bound} {first}", source, bound, first)
    } else {
        scope.can_be(source)
    };
    let name = scope.name();
    let rule = match (scope.clue.kind(), is_rising) {
        (ClueKind::Greater, true) => text!("{name} points at it", name),
        (ClueKind::Greater, false) => text!("{name} points away from it", name),
        (_, true) => text!("digits rise along {name}", name),
        (_, false) => text!("digits fall towards the bulb of {name}", name),
    };
    let words =
        text!("{start}, and {rule}. That makes {limits}", start, rule, limits = and(limits));
    let smaller = if is_rising { "the smaller digits" } else { "the larger digits" };
    Some(Reason::new(gone, words).claiming([scope.fact(source)]).briefly(smaller))
}

pub fn of_whisper(scope: Scope, pairs: &[Partners]) -> Vec<Reason> {
    let Some(table) = pairs.first() else { return Vec::new() };
    let name = scope.name();
    let gap = scope.clue.value();
    let lonely = lonely_digits(scope, table);
    let words = text!(
        "Neighbours on {name} differ by {gap} or more, and no digit is that far from {lonely}",
        name,
        gap,
        lonely = or(lonely)
    );
    let mut reasons = vec![Reason::new(scope.among(scope.clue.cells(), lonely), words)];
    reasons.extend(polarity(scope, table));
    reasons.extend(one_partner(scope, table));
    reasons.extend(each_way(scope, pairs).into_iter().map(|(own, other, left)| {
        let words = text!(
            "{can_be}, and {other} is {gap} or more away from it on {name}. That leaves {left}",
            can_be = scope.can_be(own),
            other,
            gap,
            name,
            left = or(left & scope.known[other])
        );
        Reason::new(scope.among(other, !left), words).claiming([scope.fact(own)])
    }));
    reasons
}

/// Where no two low digits may be neighbours, and no two high ones, they alternate.
fn polarity(scope: Scope, table: &Partners) -> Option<Reason> {
    let used = scope.rules.digits() - lonely_digits(scope, table);
    let low = used & DigitSet::below(Digit::from_index(scope.rules.size().side() / 2));
    let classes = [low, used - low];
    if classes.iter().any(|&class| table.across(0, class).intersects(class)) {
        return None;
    }
    let path = scope.clue.path();
    let class_of =
        |cell: &Cell| classes.iter().position(|&class| scope.known[*cell].is_subset(class));
    let (place, class) =
        path.iter().enumerate().find_map(|(place, cell)| Some((place, class_of(cell)?)))?;
    let wrong = [0, 1].map(|own: usize| {
        let cells =
            path.iter().skip((place + class + own) % 2).step_by(2).copied().collect::<CellSet>();
        scope.among(cells, classes[1 - own])
    });
    let names = ["low", "high"];
    let made = wrong.iter().zip(names).filter(|(gone, _)| !gone.is_empty());
    let made = made.map(|(gone, name)| text!("{cells} {name}", cells = and(gone.cells()), name));
    let words = text!(
        "{cell} is {class}, and low and high digits take turns on {name}. That makes {made}",
        cell = path[place],
        class = names[class],
        name = scope.name(),
        made = joined(made, ", and ")
    );
    Some(Reason::new(wrong[0] | wrong[1], words).claiming([scope.fact(path[place])]))
}

/// A digit that has one partner cannot lie between two cells that see each other.
fn one_partner(scope: Scope, table: &Partners) -> Option<Reason> {
    let path = scope.clue.path();
    let is_closed = path.len() > 3 && path.first() == path.last();
    let round = if is_closed { [path, &path[1..2]].concat() } else { path.to_vec() };
    let digits = scope.rules.digits().filter(|digit| table.across(0, digit.into()).len() == 1);
    let flanked = round
        .windows(3)
        .filter(|it| it[0].sees(it[2], scope.rules) && scope.known[it[1]].intersects(digits));
    let gone = scope.among(flanked.clone().map(|it| it[1]).collect::<CellSet>(), digits);
    let needs = |digit: Digit| {
        text!(
            "a {digit} only next to {partner}",
            digit,
            partner = or(table.across(0, digit.into()))
        )
    };
    let words: Text = text!(
        "{name} can have {needs}. The two neighbours of {each}{cells} [see] each \
             other, and cannot both be that",
        name = capital(scope.name()),
        needs = and(gone.digits().iter().map(needs)),
        each = if gone.cells().has_several() { "each of " } else { "" },
        cells = and(gone.cells())
    );
    (!gone.is_empty()).then(|| {
        Reason::new(gone, words).claiming(flanked.map(|it| Proposition::see(it[0], it[2])))
    })
}
