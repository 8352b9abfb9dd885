//! Tells a colouring: the links that its result needs, and then what the colours show.

use super::pattern::{Clash, ColourProof, Colouring};
use super::spreading::{Shown, coloured, leading_to, named};
use crate::board::{Candidate, CandidateSet, Cell, DigitSet, Position, Rules};
use crate::explain::words::{action, and, clash_reason, digit_list, joined, letter, packed};
use crate::explain::{ExplanationBuilder, LinkKind, Node, Role, Text, text};
use crate::proof::{Proposition, Step};
use crate::techniques::arguments::pattern::Pattern;
use crate::techniques::families::wording::{Removals, draw_sight};

/// With more removals than this, their links would hide the colours.
const MAX_LINKED_REMOVALS: usize = 4;

const REMOVED_LABELS: [&str; 4] =
    ["colour A, removed", "colour B, removed", "colour C, removed", "colour D, removed"];

/// A member of each of two colours, and the removals that clash with both.
struct Pincers {
    ends: [Candidate; 2],
    caught: CandidateSet,
}

impl Pattern for Colouring {
    fn full_step(&self, position: &Position) -> Step {
        self.step(position)
    }

    fn tell(&self, position: &Position, step: &Step, out: &mut ExplanationBuilder) {
        let mut shown = Shown::default();
        match self.proof {
            ColourProof::SeesItself(colour, clash) => {
                self.spread_to(ends_of(&[clash]), &mut shown, out);
                tell_self_clash(colour, clash, &shown, out, position.rules());
                self.conclude_false(colour, step, &mut shown, out);
            }
            ColourProof::Empties(colour, cell) => {
                let blockers = self.blockers(position, colour, cell);
                self.spread_to(blockers.iter().map(|link| link[0]).collect(), &mut shown, out);
                tell_emptied(colour, cell, &blockers, &shown, out);
                self.conclude_false(colour, step, &mut shown, out);
            }
            ColourProof::SeesBoth(colour, clashes) => {
                self.spread_to(ends_of(&clashes), &mut shown, out);
                tell_caught_between(colour, clashes, &shown, out, position.rules());
                self.conclude_false(colour, step, &mut shown, out);
            }
            ColourProof::Trap(pair, clash) => {
                let pincers = self.pincers(position, pair, step);
                let ends: CandidateSet = pincers.iter().flat_map(|it| it.ends).collect();
                self.spread_to(ends | ends_of(clash.as_slice()), &mut shown, out);
                if let Some(clash) = clash {
                    tell_opposites(pair, clash, &shown, out, position.rules());
                }
                tell_trapped(pair, &pincers, step, out);
            }
        }
        self.sum_up(&shown, out);
        out.gist(|| self.gist());
    }
}

fn ends_of(clashes: &[Clash]) -> CandidateSet {
    clashes.iter().flatten().map(|&(end, _)| end).collect()
}

impl Colouring {
    fn spread_to(&self, needed: CandidateSet, shown: &mut Shown, out: &mut ExplanationBuilder) {
        shown.spread(&leading_to(&self.links, needed), out);
    }

    /// Each candidate of the cell, after a member of the colour that clashes with it.
    fn blockers(&self, position: &Position, colour: u8, cell: Cell) -> Vec<[Candidate; 2]> {
        let blocked = |option| Some([self.colours.witness(position, colour, option)?, option]);
        position.among(cell, DigitSet::ALL).iter().filter_map(blocked).collect()
    }

    /// A few pairs of members that catch all the removals between them.
    fn pincers(&self, position: &Position, [a, b]: [u8; 2], step: &Step) -> Vec<Pincers> {
        let clashing = |end| position.clashing_with(end);
        let mut free = step.removed();
        let mut all = Vec::new();
        while let Some(target) = free.iter().next() {
            let witnesses = |colour| self.colours.get(colour).witnesses(position, target).iter();
            let pairs = witnesses(a).flat_map(|one| witnesses(b).map(move |other| [one, other]));
            let catch = |ends @ [one, other]: [Candidate; 2]| Pincers {
                ends,
                caught: free & clashing(one) & clashing(other),
            };
            let Some(best) = pairs.map(catch).max_by_key(|it| it.caught.len()) else { break };
            free = free - best.caught;
            all.push(best);
        }
        all
    }

    /// Carries a false colour to the rest of the removals, and concludes.
    fn conclude_false(
        &self,
        colour: u8,
        step: &Step,
        shown: &mut Shown,
        out: &mut ExplanationBuilder,
    ) {
        let reached = shown.0.into_iter().fold(CandidateSet::EMPTY, |all, more| all | more);
        let mut further = leading_to(&self.links, reached | step.removed());
        further.retain(|link| !link.ends.iter().all(|&end| reached.contains(end)));
        shown.spread_further(&further, out);
        out.scene.label(Role::Removed, REMOVED_LABELS[usize::from(colour)]);
        out.conclude(
            step,
            text!(
                "Every [candidate] of colour {letter} goes, so {action}.",
                letter = letter(colour),
                action = action(step)
            ),
        );
    }

    /// Writes the notation and the headline.
    fn sum_up(&self, shown: &Shown, out: &mut ExplanationBuilder) {
        let colours = &shown.0[..self.colours.0.len()];
        let written = |members: &CandidateSet| {
            let of_digit = |digit| text!("({digit}){cells}", digit, cells = packed(members[digit]));
            text!("[[{members}]]", members = joined(members.digits().iter().map(of_digit), " "))
        };
        let clusters = colours.chunks(2).map(|pair| joined(pair.iter().map(written), "="));
        let emptied = match self.proof {
            ColourProof::Empties(_, cell) => Some(text!("{cell} emptied", cell)),
            _ => None,
        };
        out.notation(joined(clusters.chain(emptied), ", "));
        out.headline(text!(
            "{digits} in {count} coloured places",
            digits = digit_list(colours.iter().map(CandidateSet::digits).collect()),
            count = colours.iter().map(CandidateSet::len).sum::<usize>()
        ));
    }

    fn gist(&self) -> Text {
        let premise = if self.colours.0.len() > 2 {
            "one of colours A and B is true throughout, and so is one of C and D"
        } else {
            "one colour is true throughout, and the other false"
        };
        let result = match self.proof {
            ColourProof::SeesItself(colour, [(one, _), (other, _)]) => text!(
                "{one} and {other} [clash], and both are colour {letter}. So all of {letter} is \
                 false.",
                one = named(one),
                other = named(other),
                letter = letter(colour)
            ),
            ColourProof::Empties(colour, cell) => text!(
                "Colour {letter} would leave {cell} with no [candidate], so all of {letter} is \
                 false.",
                letter = letter(colour),
                cell
            ),
            ColourProof::SeesBoth(colour, [[_, (_, one)], [_, (_, other)]]) => text!(
                "Colour {letter} [clashes] both with {one} and with {other}, so all of {letter} is \
                 false.",
                letter = letter(colour),
                one = letter(one),
                other = letter(other)
            ),
            ColourProof::Trap(_, None) => {
                text!("A [candidate] that [clashes] with both colours is false either way.")
            }
            ColourProof::Trap([one, other], Some(_)) => text!(
                "{first} and {second} [clash], so {one} or {other} is true, and a [candidate] that \
                 clashes with both of those is false.",
                first = letter(one ^ 1),
                second = letter(other ^ 1),
                one = letter(one),
                other = letter(other)
            ),
        };
        text!(
            "Each [strong link] has exactly one true end, so {premise}. {result}",
            premise,
            result
        )
    }
}

/// Draws and claims a clash, and gives the clause that tells it.
fn show_clash(
    [(one, first), (other, second)]: Clash,
    out: &mut ExplanationBuilder,
    rules: &Rules,
) -> Text {
    out.scene.link(other, one, LinkKind::Weak);
    out.claim(Proposition::see(one.cell, other.cell));
    out.claim_if(Proposition::is(one), Proposition::none_of(other));
    text!(
        "{one} and {other} cannot both be true, because {reason}",
        one = coloured(one, first),
        other = coloured(other, second),
        reason = clash_reason(one, other, rules)
    )
}

fn tell_self_clash(
    colour: u8,
    clash: Clash,
    shown: &Shown,
    out: &mut ExplanationBuilder,
    rules: &Rules,
) {
    let clash = show_clash(clash, out, rules);
    out.claim(shown.is_false(colour));
    out.say(text!("But {clash}. So colour {letter} is false.", clash, letter = letter(colour)));
}

fn tell_emptied(
    colour: u8,
    cell: Cell,
    blockers: &[[Candidate; 2]],
    shown: &Shown,
    out: &mut ExplanationBuilder,
) {
    out.scene.label(Role::Cause, "would be left empty");
    out.scene.shade_cells(cell, Role::Cause);
    for &[blocker, option] in blockers {
        out.scene.link(blocker, option, LinkKind::Weak);
    }
    if out.has_pictures() {
        let is_empty = Proposition::none_of(CandidateSet::of(cell, DigitSet::ALL));
        out.claim_if(shown.is_true(colour), is_empty);
        out.claim(shown.is_false(colour));
    }
    out.say(text!(
        "If colour {letter} were true, {blockers} would leave {cell} with no [candidate]. So it is \
         false.",
        letter = letter(colour),
        blockers = and(blockers.iter().map(|&[blocker, _]| named(blocker))),
        cell
    ));
}

fn tell_caught_between(
    colour: u8,
    clashes: [Clash; 2],
    shown: &Shown,
    out: &mut ExplanationBuilder,
    rules: &Rules,
) {
    for clash in clashes {
        let clash = show_clash(clash, out, rules);
        out.say(text!("{clash}.", clash));
    }
    let [one, other] = clashes.map(|[_, (_, theirs)]| letter(theirs));
    out.claim(shown.is_false(colour));
    out.say(text!(
        "One of {one} and {other} is true, so colour {letter} is false.",
        one,
        other,
        letter = letter(colour)
    ));
}

/// Says that one of two colours is true, because their opposites clash.
fn tell_opposites(
    pair: [u8; 2],
    clash: Clash,
    shown: &Shown,
    out: &mut ExplanationBuilder,
    rules: &Rules,
) {
    let clash = show_clash(clash, out, rules);
    let [one, other] = pair.map(letter);
    out.claim_with(|| Proposition::any_of(pair.map(|colour| shown.is_true(colour))));
    out.say(text!(
        "{clash}. So at least one of the opposite colours, {one} and {other}, is true.",
        clash,
        one,
        other
    ));
}

fn tell_trapped([a, b]: [u8; 2], pincers: &[Pincers], step: &Step, out: &mut ExplanationBuilder) {
    let mut removals = Removals::of(step);
    let links = out.scene.links.len();
    for &Pincers { ends: ends @ [one, other], caught } in pincers {
        removals.tell(caught, out, |gone, out| {
            if step.remove.len() > MAX_LINKED_REMOVALS {
                out.scene.links.truncate(links);
            }
            draw_sight(&ends.map(Node::from), gone, out);
            out.claim(Proposition::one_of(CandidateSet::from_iter(ends)));
            out.claim(Proposition::see(gone.cells(), CandidateSet::from_iter(ends).cells()));
            text!(
                "{one} or {other} is true. Whatever [clashes] with both is false",
                one = coloured(one, a),
                other = coloured(other, b)
            )
        });
    }
    removals.finish(out);
}
