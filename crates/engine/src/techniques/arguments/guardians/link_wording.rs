//! Tells the rules that use conjugate pairs within a pattern: types 4 and 6, and hidden rectangles.

use super::wording::Ending;
use super::{Guarded, Rule};
use crate::board::{Candidate, CandidateSet, Cell, Digit, House, Position, Premise};
use crate::explain::words::{and, capital, joined, or, packed, plural};
use crate::explain::{ExplanationBuilder, LinkKind, Role, Text, text};
use crate::proof::{Proposition, Step};

/// The only two places for a digit in a house.
#[derive(Clone, Copy)]
pub struct ConjugatePair {
    digit: Digit,
    house: House,
    cells: [Cell; 2],
}

impl ConjugatePair {
    pub fn all(position: &Position, premises: &[Premise]) -> Vec<Self> {
        let pair = |&premise| {
            let Premise::Digit(digit, house) = premise else { return None };
            Some(Self { digit, house, cells: position.places_in(digit, house).pair()? })
        };
        premises.iter().filter_map(pair).collect()
    }

    fn ends(self) -> CandidateSet {
        self.cells.iter().map(|cell| cell.with(self.digit)).collect()
    }

    fn in_words(self) -> Text {
        let Self { digit, house, cells } = self;
        text!("{house} can have its {digit} only in {cells}", house, digit, cells = or(cells))
    }
}

/// What the pairs add to the notation of the pattern.
pub fn notation(pairs: &[ConjugatePair]) -> Text {
    let written = |pair: &ConjugatePair| {
        text!("({digit}){cells}", digit = pair.digit, cells = packed(pair.ends().cells()))
    };
    text!(
        " with conjugate {noun} [[{pairs}]]",
        noun = plural(pairs.len(), "pair", "pairs"),
        pairs = joined(pairs.iter().map(written), ", ")
    )
}

pub fn tell(
    rule: Rule,
    guarded: &Guarded,
    pairs: &[ConjugatePair],
    step: &Step,
    out: &mut ExplanationBuilder,
) -> Ending {
    out.scene.label_houses(Role::Cause, "has a conjugate pair");
    for pair in pairs {
        let [a, b] = pair.cells.map(|cell| cell.with(pair.digit));
        out.scene.shade_houses(pair.house, Role::Cause);
        out.scene.link(a, b, LinkKind::Strong);
        out.claim(Proposition::one_of(pair.ends()));
    }
    let confined = capital(joined(pairs.iter().map(|pair| pair.in_words()), ", and "));
    out.say(text!("{confined}.", confined));
    let ends = pairs.iter().fold(CandidateSet::EMPTY, |all, pair| all | pair.ends());
    let Ending { reason, in_brief } = match rule {
        Rule::Locked => tell_locked(guarded, ends, step, out),
        Rule::Crossed => tell_crossed(guarded, ends, out),
        _ => tell_hidden(guarded, ends, step, out),
    };
    Ending { reason, in_brief: text!("{confined}. {in_brief}", confined, in_brief) }
}

fn all_true(candidates: CandidateSet) -> Proposition {
    Proposition::all_of(candidates.iter().map(Proposition::is))
}

fn tell_locked(
    guarded: &Guarded,
    ends: CandidateSet,
    step: &Step,
    out: &mut ExplanationBuilder,
) -> Ending {
    let digit = ends.digits();
    let with_guardian_opposite = |end: Candidate| {
        let opposite = guarded.guardians - CandidateSet::of(end.cell, guarded.guardians.digits());
        Proposition::all_of([Proposition::is(end), Proposition::one_of(opposite)])
    };
    out.claim(Proposition::any_of(ends.iter().map(with_guardian_opposite)));
    out.say(text!("So one of these two cells is {digit}, and the other takes a guardian.", digit));
    let others = or(step.removed().digits());
    Ending {
        reason: text!("Neither has room for {others}", others),
        in_brief: text!(
            "One of the two is {digit} and the other takes a guardian, so neither is {others}.",
            digit,
            others
        ),
    }
}

fn tell_crossed(guarded: &Guarded, ends: CandidateSet, out: &mut ExplanationBuilder) -> Ending {
    let digit = ends.digits();
    let roof = CandidateSet::of(guarded.roof, digit);
    let floor = ends - roof;
    out.claim(Proposition::any_of([floor, roof].map(all_true)));
    out.say(text!(
        "So {digit} takes one diagonal of the rectangle: either {floor}, or {roof}.",
        digit,
        floor = and(floor.cells()),
        roof = and(guarded.roof)
    ));
    let fault = text!(
        "If {roof} were both {digit}, no guardian would be left",
        roof = and(guarded.roof),
        digit
    );
    out.suppose(all_true(roof));
    say_guardians_fail(guarded, roof, text!("{fault}.", fault), out);
    out.claim(all_true(floor));
    Ending {
        reason: text!("That leaves {digit} the other diagonal", digit),
        in_brief: text!("{fault}, so {digit} takes the other diagonal.", fault, digit),
    }
}

fn tell_hidden(
    guarded: &Guarded,
    ends: CandidateSet,
    step: &Step,
    out: &mut ExplanationBuilder,
) -> Ending {
    let target = step.removed();
    let forced = ends - CandidateSet::of(target.cells(), ends.digits());
    let fault = text!(
        "If {cell} were {digit}, then {forced} would be {linked}, and no guardian would be left",
        cell = and(target.cells()),
        digit = target.digits(),
        forced = and(forced.cells()),
        linked = ends.digits()
    );
    out.suppose(Proposition::one_of(target));
    out.claim(all_true(forced));
    say_guardians_fail(guarded, target | forced, text!("{fault}.", fault), out);
    Ending {
        reason: text!("The rectangle would then be [deadly]"),
        in_brief: text!("{fault}.", fault),
    }
}

/// Ends the supposition in force, under which these candidates are true and no guardian is.
fn say_guardians_fail(
    guarded: &Guarded,
    supposed: CandidateSet,
    sentence: Text,
    out: &mut ExplanationBuilder,
) {
    let before = out.scene.clone();
    out.scene.mark(supposed, Role::AssumedTrue);
    out.scene.mark(guarded.guardians, Role::AssumedFalse);
    out.claim(Proposition::none_of(guarded.guardians));
    out.end_supposition();
    out.say(sentence);
    out.scene = before;
}
