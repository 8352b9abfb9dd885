//! What a clue takes from the cells around it, because it needs a digit among some of its own.
//!
//! A step cites one clue, or a chain of marks, and nothing else.

use super::joint::{Joint, Member};
use super::pieces::{self, is_cage, is_unmarked, mentioned};
use super::refutation::{Splits, refute};
use super::trial::{tell_failure, verb};
use crate::board::{
    CandidateSet, Cell, CellSet, ClueId, ClueKind, Condition, Digit, DigitSet, Position,
};
use crate::explain::words::{and, capital, joined, or, plural};
use crate::explain::{CardLine, ExplanationBuilder, Role, Text, text};
use crate::proof::{Proposition, Step};
use crate::techniques::arguments::pattern::{Pattern, Recognised};
use crate::techniques::families::wording::Removals;
use crate::techniques::{Findings, Flow, Search};

const MOST_COMBINATIONS: usize = 8;
/// The most sentences that may go to showing that a digit is needed.
const LONGEST_TRIAL: usize = 8;

/// Which of the clue's places for a digit the removed candidates see.
#[derive(Clone, Copy, PartialEq)]
pub enum Seen {
    All,
    Some,
}

pub struct Pointing {
    clues: Vec<ClueId>,
    seen: Seen,
}

fn removed(joint: &Joint, outside: CandidateSet, seen: Seen) -> CandidateSet {
    let position = joint.position;
    let sees_all = |digit| (position.places(digit) & joint.cells).common_peers(position.rules());
    outside
        .iter()
        .filter(|it| sees_all(it.digit).contains(it.cell) == (seen == Seen::All))
        .collect()
}

/// A sandwich is a whole house, so the intersections do this for it.
pub fn can_point(piece: &Joint) -> bool {
    let is_plain =
        |it: &Member| !is_cage(it) && !is_unmarked(it) && it.clue.kind() != ClueKind::Sandwich;
    piece.cells.has_several() && piece.members.iter().all(is_plain)
}

pub fn find(search: &Search, found: &mut Findings, seen: Seen) -> Flow {
    let position = search.position;
    let possible = position.possible();
    let mut steps = Vec::new();
    let mut by_one_mark = CandidateSet::EMPTY;
    search.spend(1)?;
    for piece in pieces::all(position).iter().filter(|it| can_point(it)) {
        let is_changed = piece.cells.intersects(search.changed.cells);
        let Some(ruling) = is_changed.then(|| piece.ruling(&possible)).flatten() else { continue };
        search.spend(piece.take_work())?;
        let gone = removed(piece, ruling.outside, seen);
        if piece.members.len() == 1 {
            by_one_mark |= ruling.outside;
        } else if gone.is_subset(&by_one_mark) {
            continue;
        }
        let piece = if piece.members.len() > 1 { &piece.cut_down(gone, &possible) } else { piece };
        let step = piece.removing(removed(piece, gone, seen));
        if !step.is_idle() && pieces::count(&piece.members) == 1 && !steps.contains(&step) {
            steps.push(step);
        }
    }
    steps.sort_by_key(|step| (step.size(), step.clue_cells(position.rules()).len()));
    steps.into_iter().try_for_each(|step| found.add(step))
}

impl Pointing {
    pub fn read(position: &Position, step: &Step, seen: Seen) -> Recognised {
        let piece = Joint::of(Member::cited(step, position)?, position);
        let clues = piece.members.iter().map(|it| it.id).collect();
        (can_point(&piece) && pieces::count(&piece.members) == 1)
            .then(|| Box::new(Self { clues, seen }) as _)
    }

    fn piece<'a>(&self, position: &'a Position) -> Joint<'a> {
        Joint::of(self.clues.iter().filter_map(|&id| Member::of(id, position)), position)
    }
}

impl Pattern for Pointing {
    fn full_step(&self, position: &Position) -> Step {
        let piece = self.piece(position);
        let outside = piece.ruling(&position.possible()).unwrap_or_default().outside;
        piece.removing(removed(&piece, outside, self.seen))
    }

    fn tell(&self, position: &Position, step: &Step, out: &mut ExplanationBuilder) {
        let piece = self.piece(position);
        let rules = position.rules();
        let gone = step.removed();
        let name = pieces::named(&piece.members);
        let digits = and(gone.digits());
        out.headline(text!("{digits} on {name}", digits, name = pieces::in_brief(&piece.members)));
        out.gist(|| {
            text!(
                "However {name} {is} filled, the marked cells hold {digits}. A \
                     cell that [sees] all the places for one cannot have it.",
                name,
                is = verb(&piece.members, "is", "are"),
                digits
            )
        });
        out.scene.label(Role::Pattern, "the clue");
        out.scene.shade_cells(
            piece.members.iter().map(|it| it.clue.cells()).collect::<CellSet>(),
            Role::Pattern,
        );
        let is_shown = tell_opening(&piece, self.seen, out);
        let mut removals = Removals::of(step);
        for digit in gone.digits() {
            let places = position.places(digit) & piece.cells;
            let mut cells = gone[digit];
            // The cell that sees the fewest places has the reason that does for the most others.
            let seen_by = |cell: Cell| places & cell.peers(rules);
            while let Some(seen) = cells.iter().map(seen_by).min_by_key(|seen| seen.len()) {
                let alike = cells & seen.common_peers(rules);
                removals.tell(CandidateSet::of(alike, digit), out, |gone, out| {
                    let needed = if is_shown.contains(digit) {
                        text!("Its {digit} goes in {seen}", digit, seen = or(seen))
                    } else {
                        tell_need(&piece, digit, seen, out)
                    };
                    out.scene.label(Role::OneIsTrue, "the clue needs one of these");
                    out.scene.mark(CandidateSet::of(seen, digit), Role::OneIsTrue);
                    out.claim(Proposition::one_of(CandidateSet::of(seen, digit)));
                    out.claim(Proposition::see(gone.cells(), seen));
                    let all = ["it", "both", "all of them"][seen.len().clamp(1, 3) - 1];
                    text!(
                        "{needed}. A cell that [sees] {all} cannot be {digit}",
                        needed,
                        all,
                        digit
                    )
                });
                cells -= alike;
            }
        }
        removals.finish(out);
    }
}

/// Says what the clue can hold. Gives the digits that this shows it to need.
fn tell_opening(piece: &Joint, seen: Seen, out: &mut ExplanationBuilder) -> DigitSet {
    let position = piece.position;
    let name = pieces::named(&piece.members);
    if let [Member { condition: Condition::Holding(listed), .. }] = piece.members[..]
        && seen == Seen::All
    {
        let digits = listed.digits.iter().copied().collect::<DigitSet>();
        out.claim(Proposition::each_digit_of(CandidateSet::of(listed.cells, digits)));
        out.say(text!(
            "{name} lists {digits}, so its cells hold {them}.",
            name = capital(name),
            digits = and(digits),
            them = plural(digits.len(), "it", "them")
        ));
        return digits - position.filled_set().digits_in(listed.cells);
    }
    let is_listable = seen == Seen::All && piece.cells.all_see_each_other(position.rules());
    let sets = is_listable.then(|| piece.digit_sets(piece.cells, &position.possible()));
    let Some(sets) = sets.filter(|sets| sets.iter().count() <= MOST_COMBINATIONS) else {
        out.say(text!("Look at {name}.", name));
        return DigitSet::EMPTY;
    };
    let written = Vec::from_iter(sets.listed().into_iter().map(|digits| joined(digits, "+")));
    out.scene.card = sets
        .listed()
        .iter()
        .map(|it| CardLine { text: it.to_string(), is_struck: false })
        .collect();
    out.claim(Proposition::Combination(piece.cells, sets));
    out.say(text!(
        "By {name} and the [candidates], {cells} can only be {ways}, in some \
             order. That always takes {common}.",
        name,
        cells = and(piece.cells),
        ways = or(written),
        common = and(sets.common())
    ));
    sets.common()
}

/// Shows that one of these cells is the digit, and gives the clause that says so.
fn tell_need(piece: &Joint, digit: Digit, places: CellSet, out: &mut ExplanationBuilder) -> Text {
    let denied = CandidateSet::of(places, digit);
    let start = piece.position.possible().without(denied);
    let is_in = text!("one of {places} is {digit}", places = and(places), digit);
    let Some(refutation) =
        refute(piece, &start, Splits::Digits(1)).filter(|it| it.length() <= LONGEST_TRIAL)
    else {
        return text!(
            "In every way to fill {name}, {is_in}",
            name = mentioned(&piece.members),
            is_in
        );
    };
    let words = text!("there is no {digit} in {places}", digit, places = or(places));
    let draw = |out: &mut ExplanationBuilder| out.scene.mark(denied, Role::AssumedFalse);
    let failure =
        tell_failure(piece, &refutation, (words, Proposition::none_of(denied)), start, draw, out);
    if refutation.length() > 1 { text!("So {is_in}", is_in) } else { failure }
}
