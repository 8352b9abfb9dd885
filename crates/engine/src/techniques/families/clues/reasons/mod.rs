//! The reasons that a person gives for what one clue rules out, in the words of its rule.

mod ends;
mod pairs;
mod runs;
mod sandwich;
mod sums;

pub use runs::no_run;

use super::joint::Member;
use crate::board::{
    CandidateSet, Cell, CellSet, Clue, ClueKind, Condition, DigitSet, Possible, Rules,
};
use crate::explain::words::{and, capital, or};
use crate::explain::{Mention, Text, text};
use crate::proof::Proposition;

pub struct Reason {
    pub gone: CandidateSet,
    /// Whole sentences, of which the last lacks its ending.
    pub words: Text,
    /// What it asserts on the way.
    pub claims: Vec<Proposition>,
    /// What goes, where that is clearer than a long list, as in `the smaller digits`.
    pub in_brief: Option<&'static str>,
}

impl Reason {
    fn new(gone: CandidateSet, words: Text) -> Self {
        Self { gone, words, claims: Vec::new(), in_brief: None }
    }

    fn claiming(mut self, claims: impl IntoIterator<Item = Proposition>) -> Self {
        self.claims.extend(claims);
        self
    }

    fn briefly(self, gone: &'static str) -> Self {
        Self { in_brief: Some(gone), ..self }
    }
}

/// One clue, with the digits of its cells as the reader has them.
#[derive(Clone, Copy)]
struct Scope<'a> {
    clue: &'a Clue,
    known: &'a Possible,
    rules: &'a Rules,
}

impl Scope<'_> {
    fn name(&self) -> Mention<'_> {
        Mention(self.clue)
    }

    /// Those of these digits that the cells still have.
    fn among(&self, cells: impl Into<CellSet>, digits: DigitSet) -> CandidateSet {
        let cells = cells.into();
        self.known.among(cells) & CandidateSet::of(cells, digits)
    }

    /// `r1c1 is 5`, or `r1c1 can only be 2 or 4`.
    fn can_be(&self, cell: Cell) -> Text {
        let verb = if self.known[cell].has_several() { "can only be" } else { "is" };
        text!("{cell} {verb} {digits}", cell, verb, digits = or(self.known[cell]))
    }

    /// That the cell has one of the digits which it is known to have.
    fn fact(&self, cell: Cell) -> Proposition {
        Proposition::one_of(CandidateSet::of(cell, self.known[cell]))
    }
}

/// All that apply as things stand, the plainest first. They need not account for all that goes.
pub fn reasons(member: Member, known: &Possible, rules: &Rules) -> Vec<Reason> {
    let scope = Scope { clue: member.clue, known, rules };
    if member.clue.cells().iter().any(|cell| known[cell].is_empty()) {
        return Vec::new();
    }
    let mut reasons = match (member.clue.kind(), member.condition) {
        (ClueKind::Thermo | ClueKind::Greater, _) => pairs::of_order(scope),
        (ClueKind::Whisper, Condition::Pairs(pairs)) => pairs::of_whisper(scope, pairs),
        (_, Condition::Pairs(pairs)) => pairs::of_marks(scope, pairs),
        (_, Condition::Sets(_, runs)) => runs::of_renban(scope, *runs),
        (_, Condition::Only(cells, digits)) => vec![of_parity(scope, *cells, *digits)],
        (_, Condition::Sum(sum)) => sums::of_sum(scope, sum),
        (_, Condition::EqualSums(segments)) => sums::of_segments(scope, segments),
        (_, Condition::Between(line)) => ends::of_between(scope, line),
        (_, Condition::Sandwich(line)) => sandwich::of_sandwich(scope, line),
        (_, Condition::Holding(_)) => of_quadruple(scope),
    };
    for reason in &mut reasons {
        reason.gone = reason.gone & known.among(member.cells);
    }
    reasons.retain(|reason| !reason.gone.is_empty());
    reasons
}

fn of_parity(scope: Scope, cells: CellSet, digits: DigitSet) -> Reason {
    let parity = if digits == DigitSet::ODD { "odd" } else { "even" };
    let words =
        text!("{name} can only hold an {parity} digit", name = capital(scope.name()), parity);
    Reason::new(scope.among(cells, !digits), words)
}

fn of_quadruple(scope: Scope) -> Vec<Reason> {
    let name = capital(scope.name());
    let mut missing = scope.clue.listed_digits();
    let mut free = scope.clue.cells();
    for cell in scope.clue.cells() {
        if let Some(place) = missing.iter().position(|&it| scope.known[cell] == it.into()) {
            missing.remove(place);
            free.remove(cell);
        }
    }
    let wanted: DigitSet = missing.iter().copied().collect();
    let able = free.filter(|cell| scope.known[cell].intersects(wanted));
    let mut reasons = Vec::new();
    if able.len() == missing.len() {
        let words = text!(
            "{name} needs {missing}, and has only {able} to put {them} in",
            name,
            missing = and(&missing),
            able = and(able),
            them = if able.has_several() { "them" } else { "it" }
        );
        reasons.push(Reason::new(scope.among(able, !wanted), words));
    }
    for digit in wanted {
        if let Some(cell) = scope.known.places(digit, free).single() {
            let words =
                text!("{name} needs a {digit}, which only {cell} can take", name, digit, cell);
            reasons.push(Reason::new(scope.among(cell, !DigitSet::of(digit)), words));
        }
    }
    reasons
}
