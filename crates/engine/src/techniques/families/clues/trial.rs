//! Tells why no filling has some candidates: by trying them, or else by listing the fillings.

use super::joint::{Joint, Member};
use super::pieces::{is_unmarked, mentioned};
use super::reasons::no_run;
use super::refutation::{Cause, Ending, Inference, Refutation, Splits, classes, refute, supposing};
use crate::board::{
    CandidateSet, Cell, CellSet, ClueKind, Condition, DigitSet, Position, Possible, Premise, Sum,
    Term, common_totals,
};
use crate::explain::sums::{added, listed_totals};
use crate::explain::words::{and, capital, joined, or, placements, plural};
use crate::explain::{CardLine, ExplanationBuilder, Role, Text, text};
use crate::proof::Proposition;
use crate::techniques::families::wording::Removals;

/// The most fillings that are listed.
pub const MOST_LISTED: usize = 8;
/// A list is given where the trials would take more sentences than this.
const LONGEST_BEFORE_LIST: usize = 7;
const LONGEST: usize = 16;
/// The most cells of a clue whose digits are spelled out where it fails.
const MOST_SPELLED: usize = 4;

/// Some digits of one cell that fail for the same reason.
pub struct Trial<'a> {
    pub tried: CandidateSet,
    /// The joint, with the cell among those to be filled.
    joint: Joint<'a>,
    refutation: Refutation<'a>,
}

impl<'a> Trial<'a> {
    /// The trials that rule out these digits of a cell, as far as they can.
    pub fn all(
        joint: &Joint<'a>,
        cell: Cell,
        digits: DigitSet,
        known: &Possible,
        depth: usize,
    ) -> Vec<Self> {
        if digits.is_empty() {
            return Vec::new();
        }
        let trial = |digits, splits| Self::of(joint, cell, digits, known, splits);
        let by_classes = Splits::Classes(classes(joint.position.rules()), 2);
        let together = if is_of_whispers(joint) && is_class(digits, cell, joint.position) {
            by_classes
        } else {
            Splits::NONE
        };
        let apart =
            || digits.iter().filter_map(|it| trial(it.into(), Splits::Digits(depth))).collect();
        trial(digits, together).map_or_else(apart, |it| vec![it])
    }

    pub fn of(
        joint: &Joint<'a>,
        cell: Cell,
        digits: DigitSet,
        known: &Possible,
        splits: Splits,
    ) -> Option<Self> {
        let own =
            joint.clone().with_facts((!joint.cells.contains(cell)).then_some(Premise::Cell(cell)));
        own.take_work();
        let refutation = refute(&own, &supposing(*known, cell, digits), splits);
        joint.charge(own.take_work());
        Some(Self { tried: CandidateSet::of(cell, digits), refutation: refutation?, joint: own })
    }

    pub fn length(&self) -> usize {
        1 + self.refutation.length()
    }

    fn tell(&self, known: &Possible, removals: &mut Removals, out: &mut ExplanationBuilder) {
        let Some(cell) = self.tried.cells().first() else { return };
        let digits = self.tried.digits();
        removals.tell(self.tried, out, |_, out| {
            let supposed =
                text!("{cell} is {digits}", cell, digits = in_words(digits, cell, &self.joint));
            let start = supposing(*known, cell, digits);
            let mark = |out: &mut ExplanationBuilder| mark_left(cell.into(), &start, out);
            tell_failure(
                &self.joint,
                &self.refutation,
                (supposed, Proposition::one_of(self.tried)),
                start,
                mark,
                out,
            )
        });
    }
}

pub fn is_of_whispers(joint: &Joint) -> bool {
    joint.needs.is_empty()
        && joint.members.iter().all(|member| member.clue.kind() == ClueKind::Whisper)
}

/// Whether these are all the low digits of the cell, or all the high ones.
fn is_class(digits: DigitSet, cell: Cell, position: &Position) -> bool {
    classes(position.rules()).iter().any(|&class| position.digits(cell) & class == digits)
}

/// `low`, where a whisper's cell has just the digits of that class, and else `1, 2 or 7`.
fn in_words(digits: DigitSet, cell: Cell, joint: &Joint) -> Text {
    if digits.len() < 3 || !is_of_whispers(joint) || !is_class(digits, cell, joint.position) {
        return or(digits);
    }
    if digits.is_subset(classes(joint.position.rules())[0]) { "low" } else { "high" }.into()
}

/// Tells each removal among `gone`. `known` has the digits as the reader has them.
pub fn tell_unfitting(
    joint: &Joint,
    gone: CandidateSet,
    known: &Possible,
    removals: &mut Removals,
    out: &mut ExplanationBuilder,
) {
    let gone = gone & removals.untold();
    if gone.is_empty() {
        return;
    }
    let mut trials = Vec::new();
    let mut alike = CandidateSet::EMPTY;
    let mut cells = Vec::from_iter(gone.cells());
    cells.sort_by_key(|&cell| {
        if joint.reach().contains(cell) {
            0
        } else {
            (cell.peers(joint.position.rules()) & joint.reach()).len()
        }
    });
    for cell in cells {
        let untried = gone.at(cell) - alike.at(cell);
        for trial in Trial::all(joint, cell, untried, known, 2) {
            alike |= (joint.taking_as_much(trial.tried, known) & gone) - trial.tried;
            trials.push(trial);
        }
    }
    let length: usize = trials.iter().map(Trial::length).sum();
    let is_whole =
        trials.iter().map(|it| it.tried.len()).sum::<usize>() + alike.len() >= gone.len();
    let is_brief = is_whole && length <= LONGEST_BEFORE_LIST;
    let is_listable = !is_brief && joint.facts().is_empty() && gone.cells().is_subset(joint.cells);
    if let Some(fillings) = is_listable.then(|| joint.fillings(known, MOST_LISTED)).flatten() {
        return tell_list(joint, &fillings, gone, removals, out);
    }
    let mut told = 0;
    for trial in &trials {
        told += trial.length();
        if told <= LONGEST {
            trial.tell(known, removals, out);
        }
    }
    if told <= LONGEST {
        removals.tell(alike, out, |gone, _| {
            text!(
                "Putting {gone} takes the same [candidates] away, and again there is \
                 no way to {meet}",
                gone = placements(gone),
                meet = demands(joint)
            )
        });
    }
    removals.tell(gone, out, |gone, _| {
        let likewise = if told > 0 { "Likewise, no" } else { "No" };
        text!(
            "{likewise} way to {meet} has {gone}",
            likewise,
            meet = demands(joint),
            gone = placements(gone)
        )
    });
}

/// `fill the arrow and r1c1, and place the 5 of row 1`.
pub fn demands(joint: &Joint) -> Text {
    let clues = (!joint.members.is_empty()).then(|| mentioned(&joint.members));
    let filled = and(clues.into_iter().chain(joint.loose.iter().map(|cell| Text::of(&cell))));
    let needs = joint
        .needs
        .iter()
        .map(|it| text!("the {digit} of {house}", digit = it.digit, house = it.house));
    if joint.needs.is_empty() {
        return text!("fill {filled}", filled);
    }
    text!("fill {filled} and place {needs}", filled, needs = and(needs))
}

fn tell_list(
    joint: &Joint,
    fillings: &[Possible],
    gone: CandidateSet,
    removals: &mut Removals,
    out: &mut ExplanationBuilder,
) {
    let written = |filling: &Possible| {
        String::from_iter(joint.cells.iter().map(|it| filling[it].to_string()))
    };
    let ways = Vec::from_iter(fillings.iter().map(written));
    removals.tell(gone, out, |_, out| {
        out.scene.card =
            ways.iter().map(|it| CardLine { text: it.clone(), is_struck: false }).collect();
        text!(
            "With {clues}, {cells} can only be {ways}, in that order",
            clues = mentioned(&joint.members),
            cells = and(joint.cells),
            ways = or(&ways)
        )
    });
}

/// Supposes something and follows it. Gives the clause that says where it fails, and takes all that
/// was supposed off the board once that has been said.
pub fn tell_failure(
    joint: &Joint,
    refutation: &Refutation,
    (words, supposed): (Text, Proposition),
    start: Possible,
    draw: impl FnOnce(&mut ExplanationBuilder),
    out: &mut ExplanationBuilder,
) -> Text {
    let before = out.scene.clone();
    out.suppose(supposed.clone());
    let is_at_once = refutation.length() == 1;
    if !is_at_once {
        draw(out);
        out.claim(supposed);
        out.say(text!("Suppose that {words}.", words));
    }
    let ending = follow(joint, refutation, start, out);
    out.end_supposition();
    if is_at_once {
        out.scene = before;
        return text!("If {words}, {ending}", words, ending);
    }
    out.say(text!("Then {ending}.", ending));
    out.scene = before;
    text!("It cannot be that {words}", words)
}

/// Tells the inferences, claims the contradiction, and gives the clause that states it.
fn follow(
    joint: &Joint,
    refutation: &Refutation,
    mut left: Possible,
    out: &mut ExplanationBuilder,
) -> Text {
    for inference in &refutation.inferences {
        let before = left;
        left = left.without(inference.lost);
        let sentence = inferred(joint, inference, [&before, &left], out);
        out.claim(Proposition::none_of(inference.lost));
        out.scene.ruled_out |= inference.lost;
        out.scene.candidates.retain(|(at, _)| !inference.lost.contains(*at));
        out.say(sentence);
    }
    let ending = match &refutation.ending {
        Ending::NoDigit(cell) => text!("{cell} has no digit left", cell),
        Ending::NoPlace(need) => {
            text!("{house} has no place for its {digit}", house = need.house, digit = need.digit)
        }
        Ending::NoFilling(member) => no_filling(*member, &left),
        Ending::Crowded(cells) => {
            out.claim(Proposition::all_see_each_other(*cells));
            let digits = and(left.digits_in(*cells));
            let lack = if left.digits_in(*cells).has_several() {
                text!("have only {digits} between them", digits)
            } else {
                text!(
                    "would {all} be {digits}",
                    all = plural(cells.len() - 1, "both", "all"),
                    digits
                )
            };
            text!("{cells} [see] each other, and {lack}", cells = and(*cells), lack)
        }
        Ending::Cases(cell, cases) => {
            for (digits, case) in cases {
                let before = out.scene.clone();
                let start = supposing(left, *cell, *digits);
                let supposed = Proposition::one_of(CandidateSet::of(*cell, *digits));
                let words =
                    text!("{cell} is {digits}", cell, digits = in_words(*digits, *cell, joint));
                out.suppose(supposed.clone());
                mark_left((*cell).into(), &start, out);
                if case.length() > 1 {
                    out.claim(supposed);
                    out.say(text!("Take the case that {words}.", words));
                }
                let ending = follow(joint, case, start, out);
                out.say(text!("If {words}, {ending}.", words, ending));
                out.end_supposition();
                out.scene = before;
            }
            text!("{cell} has no digit left", cell)
        }
    };
    out.claim(Proposition::CONTRADICTION);
    ending
}

fn no_filling(member: Member, left: &Possible) -> Text {
    let clue = member.clue;
    let holding = |cell: Cell| text!("{digits} in {cell}", digits = or(left[cell]), cell);
    let making = |term: &Term| {
        text!(
            "{totals} in {cells}",
            totals = listed_totals(term.totals(left)),
            cells = added(*term)
        )
    };
    let can_all_be_filled = |terms: &[Term]| terms.iter().all(|term| !term.totals(left).is_empty());
    let each: Vec<_> = match member.condition {
        Condition::Sets(_, runs)
            if clue.kind() == ClueKind::Renban
                && let Some(reason) = no_run(clue, *runs, left) =>
        {
            return reason;
        }
        Condition::EqualSums(terms) if let Some(pair) = unequal(terms, left) => {
            pair.iter().map(making).collect()
        }
        Condition::Pairs(pairs) => pairs
            .iter()
            .filter(|it| it.fails(left))
            .take(1)
            .flat_map(|it| it.cells)
            .map(holding)
            .collect(),
        Condition::Sum(Sum { terms, .. }) | Condition::EqualSums(terms)
            if terms.len() > 1 && can_all_be_filled(terms) =>
        {
            terms.iter().map(making).collect()
        }
        _ if clue.cells().len() <= MOST_SPELLED => clue.cells().iter().map(holding).collect(),
        _ => return text!("there is no way to fill {clue}", clue),
    };
    let verb = if is_unmarked(&member) { "is broken by" } else { "cannot be made with" };
    text!("{clue} {verb} {each}", clue, verb, each = joined(each, ", and "))
}

/// Two segments that can each be filled, and have no total in common.
fn unequal(terms: &[Term], left: &Possible) -> Option<[Term; 2]> {
    let fillable = terms.iter().copied().filter(|term| !term.totals(left).is_empty());
    let mut pairs = fillable.clone().flat_map(|a| fillable.clone().map(move |b| [a, b]));
    pairs.find(|pair| common_totals(pair, left).is_empty())
}

/// Marks the digits that these cells have left, under the suppositions in force.
fn mark_left(cells: CellSet, left: &Possible, out: &mut ExplanationBuilder) {
    for cell in cells.filter(|cell| (1..=3).contains(&left[cell].len())) {
        let role = if left[cell].has_several() { Role::OneIsTrue } else { Role::AssumedTrue };
        out.scene.mark(CandidateSet::of(cell, left[cell]), role);
    }
}

/// `r1c1 must be 4 or 6, and r1c2 cannot be 3`, whichever way is shorter for each.
fn outcome(
    joint: &Joint,
    lost: CandidateSet,
    left: &Possible,
    out: &mut ExplanationBuilder,
) -> Text {
    let mut clauses = Vec::new();
    let mut cells = lost.cells();
    while let Some(first) = cells.first() {
        let is_few = |cell: Cell| (1..=lost.at(cell).len().max(2)).contains(&left[cell].len());
        let said = |cell: Cell| {
            let is_kept =
                is_few(cell) || is_of_whispers(joint) && is_class(left[cell], cell, joint.position);
            (is_kept, if is_kept { in_words(left[cell], cell, joint) } else { or(lost.at(cell)) })
        };
        let alike = cells.filter(|cell| said(cell) == said(first));
        let (is_kept, digits) = said(first);
        if is_kept {
            out.claim(Proposition::each_cell_of(left.among(alike)));
            mark_left(alike, left, out);
        }
        let verb = if is_kept { "must" } else { "cannot" };
        clauses.push(text!("{alike} {verb} be {digits}", alike = and(alike), verb, digits));
        cells -= alike;
    }
    joined(clauses, ", and ")
}

fn inferred(
    joint: &Joint,
    Inference { cause, lost }: &Inference,
    [before, left]: [&Possible; 2],
    out: &mut ExplanationBuilder,
) -> Text {
    let rules = joint.position.rules();
    match *cause {
        Cause::Clue(member) => text!(
            "By {clue}, {outcome}.",
            clue = member.clue,
            outcome = outcome(joint, *lost, left, out)
        ),
        Cause::Sight(by) => {
            out.claim(Proposition::is(by));
            out.claim(Proposition::see(by.cell, lost.cells()));
            let outcome = outcome(joint, *lost, left, out);
            let them = if lost.cells().has_several() { "them" } else { "it" };
            text!(
                "{outcome}, because the {digit} in {cell} [sees] {them}.",
                outcome,
                digit = by.digit,
                cell = by.cell,
                them
            )
        }
        Cause::Locked(cells) => {
            out.claim(Proposition::see(cells | lost.cells(), cells));
            text!(
                "{cells} [see] each other, and use up {digits}. So {outcome}.",
                cells = and(cells),
                digits = and(before.digits_in(cells)),
                outcome = outcome(joint, *lost, left, out)
            )
        }
        Cause::OnlyPlace(need, cell) => {
            out.claim(Proposition::is(cell.with(need.digit)));
            out.scene.mark(cell.with(need.digit), Role::AssumedTrue);
            let others = *lost - CandidateSet::of(cell, DigitSet::ALL);
            let house = capital(need.house);
            let only = text!(
                "{house} can then have its {digit} only in {cell}",
                house,
                digit = need.digit,
                cell
            );
            if others.is_empty() {
                return text!("{only}.", only);
            }
            text!("{only}, so {outcome}.", only, outcome = outcome(joint, others, left, out))
        }
        Cause::Needed(member, digit) => {
            let places = before.places(digit, member.cells) & lost.cells().any_peers(rules);
            out.claim(Proposition::one_of(CandidateSet::of(places, digit)));
            text!(
                "{clue} then needs a {digit} in {places}, within sight of {cells}. So {outcome}.",
                clue = capital(member.clue),
                digit,
                places = or(places),
                cells = and(lost.cells()),
                outcome = outcome(joint, *lost, left, out)
            )
        }
    }
}

/// `takes` or `take`, for so many clues.
pub fn verb<'a>(members: &[Member], one: &'a str, many: &'a str) -> &'a str {
    plural(members.len(), one, many)
}
