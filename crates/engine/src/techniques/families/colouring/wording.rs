//! Tells a colouring: link by link, then what the colours show.

use super::cluster::ColourClass;
use super::pattern::{Clash, ColourClasses, ColourProof, ColouredLink, Colouring};
use crate::board::{Candidate, CandidateSet, Cell, DigitSet, Position, Premise};
use crate::explain::words::{
    action, and, capital, clash_reason, digit_list, joined, letter, packed,
};
use crate::explain::{ExplanationBuilder, LinkKind, Role, Text, text};
use crate::proof::Step;
use crate::techniques::arguments::pattern::Pattern;

/// With more links than this, the last picture lets the colours stand for them.
const MAX_LINKS: usize = 10;

impl Pattern for Colouring {
    fn full_step(&self, position: &Position) -> Step {
        self.step(position)
    }

    fn tell(&self, position: &Position, step: &Step, out: &mut ExplanationBuilder) {
        self.links.iter().for_each(|link| tell_link(link, out));
        sum_up(&self.colours, self.proof, out);
        let is_false = |colour| text!("So colour {letter} is false", letter = letter(colour));
        let ending = match self.proof {
            ColourProof::SeesItself(colour, clash) => {
                tell_clash(clash, Text::default(), out);
                is_false(colour)
            }
            ColourProof::Empties(colour, cell) => {
                tell_emptied(position, &self.colours, colour, cell, out);
                is_false(colour)
            }
            ColourProof::SeesBoth(colour, clashes) => {
                for clash in clashes {
                    tell_clash(clash, Text::default(), out);
                }
                let [c, d] = clashes.map(|[_, (_, other)]| letter(other));
                let name = letter(colour);
                out.say(text!(
                    "One of {c} and {d} is true, and either rules out {name}.",
                    c,
                    d,
                    name
                ));
                is_false(colour)
            }
            ColourProof::Trap(pair, clash) => {
                if let Some(clash) = clash {
                    let [b, d] = pair.map(letter);
                    let so =
                        text!(" So at least one of their opposites, {b} and {d}, is true.", b, d);
                    tell_clash(clash, so, out);
                }
                tell_trapped(position, &self.colours, pair, step.removed(), out);
                "Whichever colour is true, there is a clash".into()
            }
        };
        if self.links.len() > MAX_LINKS {
            out.scene.links.retain(|link| link.kind == LinkKind::Weak);
        }
        out.conclude(step, text!("{ending}: {action}.", ending, action = action(step)));
    }
}

/// `7 in r4c4`.
fn named(candidate: Candidate) -> Text {
    text!("{digit} in {cell}", digit = candidate.digit, cell = candidate.cell)
}

/// `7 in r4c4 (colour A)`.
fn coloured((candidate, colour): (Candidate, u8)) -> Text {
    text!("{candidate} (colour {letter})", candidate = named(candidate), letter = letter(colour))
}

fn tell_link(link: &ColouredLink, out: &mut ExplanationBuilder) {
    let ColouredLink { ends: [from, to], premise, colour, begins_cluster } = *link;
    let reason = match premise {
        Premise::Cell(cell) => {
            text!("{cell} can only be {one} or {other}", cell, one = from.digit, other = to.digit)
        }
        Premise::Digit(digit, house) => {
            text!(
                "{house} has its {digit} in {one} or {other}",
                house = capital(house),
                digit,
                one = from.cell,
                other = to.cell
            )
        }
    };
    out.scene.link(from, to, LinkKind::Strong);
    if begins_cluster {
        out.scene.mark(from, Role::Set(colour));
    }
    out.scene.mark(to, Role::Set(colour ^ 1));
    let first = letter(colour);
    let second = letter(colour ^ 1);
    out.say(if begins_cluster {
        text!(
            "{reason}, so exactly one of the two is true. Give {from} colour {first}, and {to} \
             colour {second}.",
            reason,
            from = named(from),
            first,
            to = named(to),
            second
        )
    } else {
        text!(
            "{reason}. The first is colour {first}, so {to} is colour {second}.",
            reason,
            first,
            to = named(to),
            second
        )
    });
}

fn sum_up(colours: &ColourClasses, proof: ColourProof, out: &mut ExplanationBuilder) {
    let written = |ColourClass { members, .. }: &ColourClass| {
        let of_digit = |digit| text!("({digit}){cells}", digit, cells = packed(members[digit]));
        text!("[[{members}]]", members = joined(members.digits().iter().map(of_digit), " "))
    };
    let clusters = colours.0.chunks(2).map(|pair| joined(pair.iter().map(written), "="));
    let emptied = match proof {
        ColourProof::Empties(_, cell) => Some(text!("{cell} emptied", cell)),
        _ => None,
    };
    out.notation(joined(clusters.chain(emptied), ", "));
    let count: usize = colours.0.iter().map(|colour| colour.members.len()).sum();
    out.headline(text!(
        "{digits} in {count} coloured places",
        digits = digit_list(colours.digits()),
        count
    ));
    out.say(if colours.0.len() > 2 {
        text!(
            "Either all of colour A is true and all of B false, or the other way round. The same \
             goes for C and D."
        )
    } else {
        text!("Either all of colour A is true and all of B false, or the other way round.")
    });
}

/// `sequel` follows in the same beat.
fn tell_clash([first, second]: Clash, sequel: Text, out: &mut ExplanationBuilder) {
    out.scene.link(second.0, first.0, LinkKind::Weak);
    out.say(text!(
        "{first} and {second} cannot both be true, because {reason}.{sequel}",
        first = coloured(first),
        second = coloured(second),
        reason = clash_reason(first.0, second.0),
        sequel
    ));
}

/// Draws and gives a member of the colour that clashes with the candidate.
fn show_witness(
    position: &Position,
    colours: &ColourClasses,
    colour: u8,
    candidate: Candidate,
    out: &mut ExplanationBuilder,
) -> Option<Candidate> {
    let witness = colours.witness(position, colour, candidate);
    witness.inspect(|&witness| out.scene.link(witness, candidate, LinkKind::Weak))
}

fn tell_emptied(
    position: &Position,
    colours: &ColourClasses,
    colour: u8,
    cell: Cell,
    out: &mut ExplanationBuilder,
) {
    let options = position.among(cell, DigitSet::ALL).iter();
    let witnesses =
        and(options.filter_map(|it| show_witness(position, colours, colour, it, out)).map(named));
    out.scene.shade_cells(cell, Role::Cause);
    out.say(text!(
        "If colour {letter} were true, {witnesses} would leave {cell} with no [candidate].",
        letter = letter(colour),
        witnesses,
        cell
    ));
}

/// Says how each target clashes with both colours.
fn tell_trapped(
    position: &Position,
    colours: &ColourClasses,
    pair: [u8; 2],
    gone: CandidateSet,
    out: &mut ExplanationBuilder,
) {
    let links = out.scene.links.len();
    for target in gone.iter() {
        out.scene.links.truncate(links);
        let witnesses = pair.into_iter().filter_map(|colour| {
            Some(coloured((show_witness(position, colours, colour, target, out)?, colour)))
        });
        let witnesses = joined(witnesses, " and with ");
        out.scene.mark(target, Role::AssumedFalse);
        out.say(text!(
            "{target} [clashes] both with {witnesses}.",
            target = named(target),
            witnesses
        ));
    }
    // The links of one target among several would single it out.
    if gone.len() > 1 {
        out.scene.links.truncate(links);
    }
}
