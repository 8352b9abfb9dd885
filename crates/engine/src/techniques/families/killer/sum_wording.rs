//! Tells what a derived sum leaves for its cells.

use super::combinations::Listing;
use super::derivation::{Reckoning, tell_derivation};
use super::sums::{OpenSum, SumKind, SumPattern, pointed_at, unusable};
use crate::board::{Candidate, CandidateSet, DerivedSum, Position, Totals};
use crate::explain::sums::{
    OTHER_SIDE, added, equation, giver, is_long, listed_totals, makes, source,
};
use crate::explain::words::{and, joined};
use crate::explain::{CardLine, ExplanationBuilder, Role, Text, text};
use crate::proof::{Proposition, Step};
use crate::techniques::families::wording::Removals;

/// The most terms whose limits one beat gives.
const TERMS_AT_ONCE: usize = 3;

pub fn tell(pattern: &SumPattern, position: &Position, step: &Step, out: &mut ExplanationBuilder) {
    let open = &pattern.open;
    let kind = open.reasoning(pattern.kind);
    let area = source(&open.derived);
    let stated = equation(&open.sum);
    if is_long(&open.sum) {
        let count = open.sum.cells().len();
        out.headline(text!("{count} cells with {slack} to spare", count, slack = open.slack()));
    } else {
        out.headline(text!("{stated} from {area}", stated, area));
        out.notation(stated.clone());
    }
    out.gist(|| {
        let ending = match kind {
            _ if open.only_digit().is_some() => "",
            _ if open.cage.is_some() => " A digit that cannot help to make that goes.",
            SumKind::Bounds | SumKind::Algebra => {
                " The cells can only just make that, so each group is near its limit."
            }
            SumKind::Parity => {
                " All its other parts are known to be odd or even, and so the last is too."
            }
            _ => " A digit that cannot help to make that goes.",
        };
        text!("{giver} gives {stated}.{ending}", giver = giver(&open.derived), stated, ending)
    });
    let mut removals = Removals::of(step);
    tell_source(open, position, out);
    if let Some(Candidate { cell, digit }) = open.only_digit() {
        return out.conclude(step, text!("So {cell} is {digit}.", cell, digit));
    }
    if let Some(cage) = &open.cage {
        let shown = out.scene.clone();
        let listing = Listing::in_full(cage, position, out);
        // The last picture has to show where the sum comes from.
        out.scene.houses = shown.houses;
        out.scene.house_labels = shown.house_labels;
        listing.conclude(&mut removals, out);
    } else {
        tell_terms(open, kind, position, &mut removals, out);
    }
    removals.finish(out);
}

/// A split cage is told in two parts: the innies, and then the rest of their cage.
fn tell_source(open: &OpenSum, position: &Position, out: &mut ExplanationBuilder) {
    let rules = position.rules();
    let reckoning =
        if open.shape == SumKind::Splitting { Reckoning::of(&open.derived, rules) } else { None };
    let split = reckoning.and_then(|it| Some((rules.clue(*it.crossing.first()?)?, it)));
    let Some((cage, reckoning)) = split else {
        return tell_derivation(&open.derived, position, out);
    };
    tell_derivation(&DerivedSum::of(reckoning.houses, reckoning.within), position, out);
    out.scene.label(Role::Set(OTHER_SIDE), "rest of the cage");
    out.scene.shade_cells(open.sum.cells(), Role::Set(OTHER_SIDE));
    out.claim_with(|| Proposition::Adds(open.derived.clone(), open.sum.clone()));
    out.say(text!(
        "These cells are part of {cage}. Its other empty cells make what is left of it, so {stated}.",
        cage,
        stated = equation(&open.sum)
    ));
}

/// One beat that says what the terms at these places can make.
fn tell_known(
    open: &OpenSum,
    kind: SumKind,
    places: impl Iterator<Item = usize>,
    out: &mut ExplanationBuilder,
) {
    let mut known = Vec::new();
    for place in places {
        let term = open.sum.terms[place];
        out.claim_with(|| makes(term, open.totals[place]));
        let words = limit(open, kind, place, open.totals[place], false);
        known.push(text!("{term} is {words}", term = added(term), words));
    }
    if !known.is_empty() {
        out.say(text!("By the [candidates], {known}.", known = joined(known, "; ")));
    }
}

/// What a term brings to its side when it is at the limit that matters.
fn at_limit(open: &OpenSum, place: usize) -> i32 {
    let term = open.sum.terms[place];
    let totals = open.totals[place];
    if open.is_near_least() { term.least(totals) } else { term.most(totals) }.abs()
}

/// Gives the limits a few terms at a time, and adds them up on the card.
fn tell_limits(open: &OpenSum, kind: SumKind, out: &mut ExplanationBuilder) {
    let terms = &open.sum.terms;
    let to_make = CardLine { text: format!("make {}", open.sum.total), is_struck: false };
    let is_one_sided = terms.iter().all(|term| term.weight > 0);
    out.scene.card = Vec::from_iter(is_one_sided.then_some(to_make));
    for sign in [1, -1] {
        let side = Vec::from_iter((0..terms.len()).filter(|&it| terms[it].weight.signum() == sign));
        let bound = if open.is_near_least() == (sign > 0) { '≥' } else { '≤' };
        let mut total = 0;
        for (places, part) in side.chunks(TERMS_AT_ONCE).zip(0..) {
            total += places.iter().map(|&place| at_limit(open, place)).sum::<i32>();
            if part > 0 {
                out.scene.card.pop();
            }
            out.scene.card.push(CardLine { text: format!("{bound} {total}"), is_struck: false });
            tell_known(open, kind, places.iter().copied(), out);
        }
    }
}

/// What the limits come to, and how much room that leaves.
fn spare(open: &OpenSum) -> Text {
    let terms = &open.sum.terms;
    let [added, taken] = [1, -1].map(|sign| {
        let side = (0..terms.len()).filter(|&place| terms[place].weight.signum() == sign);
        side.map(|place| at_limit(open, place)).sum::<i32>()
    });
    let come_to = match taken {
        0 => text!("Those limits add to {added}", added),
        _ => text!("At those limits the two sides make {added} and {taken}", added, taken),
    };
    match open.slack() {
        0 => text!("{come_to}, which leaves nothing to spare. So", come_to),
        slack => text!("{come_to}, which leaves just {slack} to spare. So", come_to, slack),
    }
}

fn tell_terms(
    open: &OpenSum,
    kind: SumKind,
    position: &Position,
    removals: &mut Removals,
    out: &mut ExplanationBuilder,
) {
    let terms = &open.sum.terms;
    let usable = open.usable(kind);
    let narrowed =
        Vec::from_iter((0..terms.len()).filter(|&place| usable[place] != open.totals[place]));
    let is_by_bounds = matches!(kind, SumKind::Bounds | SumKind::Algebra);
    let reason = if is_by_bounds {
        tell_limits(open, kind, out);
        spare(open)
    } else {
        let others = (0..terms.len()).filter(|&place| narrowed != [place]);
        tell_known(open, kind, others, out);
        text!("For {stated} to hold,", stated = equation(&open.sum))
    };
    let mut reason = Some(reason);
    for place in narrowed {
        let term = terms[place];
        let words = limit(open, kind, place, usable[place], true);
        let mut must_be = |out: &mut ExplanationBuilder| {
            out.claim_with(|| makes(term, usable[place]));
            let opening = reason.take().unwrap_or_else(|| "Likewise".into());
            text!("{opening} {term} must be {words}", opening, term = added(term), words)
        };
        let mut is_said = false;
        removals.tell(unusable(term, usable[place], position), out, |_, out| {
            is_said = true;
            must_be(out)
        });
        removals.tell(pointed_at(term, usable[place], position), out, |gone, out| {
            let opening =
                if is_said { text!("It") } else { text!("{must_be}. It", must_be = must_be(out)) };
            let used =
                position.among(term.cells, gone.digits()) - unusable(term, usable[place], position);
            for digit in gone.digits() {
                out.claim(Proposition::one_of(CandidateSet::of(used[digit], digit)));
                out.claim(Proposition::see(gone[digit], used[digit]));
            }
            text!(
                "{opening} then needs {digits}, which a cell that [sees] those places cannot have",
                opening,
                digits = and(gone.digits())
            )
        });
    }
}

/// What this kind of reasoning says of a term's totals, either as a reason or as its result.
fn limit(open: &OpenSum, kind: SumKind, place: usize, totals: Totals, is_result: bool) -> Text {
    let term = open.sum.terms[place];
    let is_low = open.is_near_least() == (term.weight > 0);
    match kind {
        SumKind::Bounds | SumKind::Algebra if is_low != is_result => {
            text!("at least {least}", least = totals.least())
        }
        SumKind::Bounds | SumKind::Algebra => text!("at most {most}", most = totals.most()),
        SumKind::Parity if term.weight % 2 == 0 => "counted an even number of times".into(),
        SumKind::Parity => (if totals.least() % 2 == 1 { "odd" } else { "even" }).into(),
        _ => listed_totals(totals),
    }
}
