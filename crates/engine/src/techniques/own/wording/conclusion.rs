//! Tells what follows from a written argument whose links all hold.

use super::links::draw;
use super::phrases::holds;
use crate::board::{Position, Premise};
use crate::explain::words::{action, and, removals};
use crate::explain::{ExplanationBuilder, LinkKind, Role, Text, text};
use crate::proof::{Effect, Proposition, Step};
use crate::techniques::finding::consequences::Implied;
use crate::techniques::own::argument::WrittenArgument;
use crate::techniques::own::statement::Statement;
use crate::techniques::own::trace::Trace;

impl WrittenArgument {
    pub fn conclude(&self, position: &Position, step: &Step, out: &mut ExplanationBuilder) {
        let outcome = self.outcome(position);
        let work = &mut { u64::from(u32::MAX) };
        let lead = match &self.traces[..] {
            [trace] => match trace.loop_links(position, work) {
                Some(links) => close_loop(trace, &links, position, out),
                None => join_ends(trace, step, outcome, position, out),
            },
            _ => {
                out.gist(|| {
                    "One of the starts is true. Follow the arrows from each, in its own colour: \
                     every case has the same result."
                        .into()
                });
                "One of the cases is true, and they all agree".into()
            }
        };
        let sequel = sequel(step, outcome, position, out);
        out.conclude(
            step,
            text!("{lead}.{sequel} So {action}.", lead, sequel, action = action(step)),
        );
    }
}

/// Gives the start of the last sentence.
fn close_loop(
    trace: &Trace,
    weak_links: &[[&Statement; 2]],
    position: &Position,
    out: &mut ExplanationBuilder,
) -> Text {
    let [first, last] = trace.ends().unwrap_or_default();
    draw(
        &mut out.scene,
        trace.key(last, position),
        trace.key(first, position),
        LinkKind::Weak,
        position.rules(),
    );
    for [one, other] in weak_links {
        out.claim(Proposition::any_of([one.as_true(), other.as_true()]));
        out.claim_if(one.as_true(), other.as_false());
    }
    out.say(text!(
        "The two ends [clash], which closes a loop. So each link has exactly one true end."
    ));
    out.gist(|| {
        text!(
            "Strong and weak links alternate all round a loop, so each link has exactly one true \
             end. Whatever [clashes] with both ends of a link is false."
        )
    });
    text!("Whatever [clashes] with both ends of a link is false")
}

/// Gives the start of the last sentence.
fn join_ends(
    trace: &Trace,
    step: &Step,
    outcome: Implied,
    position: &Position,
    out: &mut ExplanationBuilder,
) -> Text {
    let ends = trace.ends().unwrap_or_default();
    for target in (step.removed() & outcome.gone).iter() {
        for end in ends {
            draw(
                &mut out.scene,
                trace.key(end, position),
                target.into(),
                LinkKind::Weak,
                position.rules(),
            );
        }
    }
    out.claim(Proposition::any_of(ends.map(|index| trace.nodes[index].as_true())));
    let [first, last] = ends.map(|index| holds(&trace.nodes[index]));
    if first == last {
        let lead =
            text!("The supposition leads to its own opposite, so it was wrong: {first}", first);
        out.gist(|| text!("Follow the arrows. {lead}.", lead));
        return lead;
    }
    out.say(text!("So {first}, or else {last}: at least one end is true.", first, last));
    out.gist(|| {
        text!(
            "The arrows show that {first}, or else {last}. Whatever [clashes] with both is false.",
            first,
            last
        )
    });
    text!("Whatever [clashes] with both ends is false")
}

/// The sentences for the results that do not follow at once.
fn sequel(
    step: &Step,
    outcome: Implied,
    position: &Position,
    out: &mut ExplanationBuilder,
) -> Text {
    let mut sequel = Text::default();
    for &at in &step.place {
        let Some(premise) = outcome.leaves_single(position, at) else { continue };
        let others = position.options(premise) - at.into();
        out.scene.mark(others, Role::Removed);
        let left = match premise {
            Premise::Cell(cell) => text!("only {digit} in {cell}", digit = at.digit, cell),
            Premise::Digit(digit, house) => {
                text!("only {cell} for the {digit} of {house}", cell = at.cell, digit, house)
            }
        };
        out.claim(Proposition::none_of(others));
        sequel.push(text!(
            " That takes {removals}, which leaves {left}.",
            removals = removals(others),
            left
        ));
    }
    let is_direct = |effect| match effect {
        Effect::Place(at) => {
            outcome.placed.contains(at) || outcome.leaves_single(position, at).is_some()
        }
        Effect::Remove(at) => outcome.gone.contains(at),
    };
    if !step.effects().all(is_direct) {
        sequel.push(text!(
            " The rest follows because {facts} could not all be met otherwise.",
            facts = and(&step.premises)
        ));
    }
    sequel
}
