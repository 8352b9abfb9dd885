//! ALS-XZ: two sets, linked by one digit or by two.
//!
//! The parts are the `Cells` of set A and the `Cells` of set B.

use super::smallest::Smallest;
use super::wording::{conclude_from, draw_link, eureka, seen_by_all};
use crate::board::{CandidateSet, CellSet, Digit, DigitSet, Position, Premise};
use crate::explain::words::{action, and, packed, removals};
use crate::explain::{ExplanationBuilder, Role, text};
use crate::proof::{Part, Step};
use crate::techniques::arguments::pattern::{Pattern, Recognised};
use crate::techniques::families::wording::introduce_set;
use crate::techniques::finding::almost_locked::Als;
use crate::techniques::{Findings, Flow, Search};

pub fn find(search: &Search, found: &mut Findings) -> Flow {
    let index = search.als();
    let mut smallest = Smallest::new(search);
    for (number, b) in index.sets.iter().enumerate() {
        search.budget.progress(number, index.sets.len());
        if b.size >= smallest.limit || search.spend(number / 8 + 1).is_break() {
            break;
        }
        for a in index.partners(number).map(|other| &index.sets[other]) {
            if a.size + b.size > smallest.limit {
                break;
            }
            // Two sets in one house are just a naked subset.
            let cells = a.cells | b.cells;
            if cells.intersects(search.changed.cells) && cells.shared_houses().is_empty() {
                smallest.offer(a.size + b.size, [a.cells, b.cells], result(a, b, a.links_to(b)));
            }
        }
    }
    smallest.list(found, |&sets, gone| step(sets, gone))
}

fn step([a, b]: [CellSet; 2], gone: CandidateSet) -> Step {
    Step::removing(gone, (a | b).iter().map(Premise::Cell)).with_parts([a, b].map(Part::Cells))
}

fn result(a: &Als, b: &Als, links: DigitSet) -> CandidateSet {
    if links.has_several() {
        (a.sight & b.sight) | seen_by_all([a], links) | seen_by_all([b], links)
    } else {
        seen_by_all([a, b], links)
    }
}

pub struct LinkedSets {
    sets: [Als; 2],
    links: DigitSet,
    /// The first of the links.
    x: Digit,
}

impl LinkedSets {
    pub fn read(position: &Position, step: &Step) -> Recognised {
        let &[Part::Cells(a), Part::Cells(b)] = &step.parts[..] else { return None };
        let a = Als::new(position, a)?;
        let b = Als::new(position, b)?;
        let links = a.links_to(&b);
        Some(Box::new(Self { sets: [a, b], links, x: links.first()? }))
    }
}

impl Pattern for LinkedSets {
    fn full_step(&self, _: &Position) -> Step {
        let [a, b] = &self.sets;
        step([a.cells, b.cells], result(a, b, self.links))
    }

    fn tell(&self, _: &Position, step: &Step, out: &mut ExplanationBuilder) {
        let [a, b] = &self.sets;
        let links = self.links;
        let x = self.x;
        let gone = step.removed();
        out.headline(text!(
            "{set_a} and {set_b}",
            set_a = packed(a.cells),
            set_b = packed(b.cells)
        ));
        introduce_set(a, 0, out);
        introduce_set(b, 1, out);
        for digit in links {
            draw_link(out, a, b, digit);
            out.say(text!(
                "Every {digit} in set A [sees] every {digit} in set B, so only one of the sets \
                 can have it.",
                digit
            ));
        }
        let Some(y) = links.without(x).first() else {
            let shared = gone.digits();
            out.chains([eureka([(shared, a, x.into()), (x.into(), b, shared)])]);
            out.say(text!(
                "The set that goes without {x} needs all its other digits, and in both sets those \
                 include {shared}.",
                x,
                shared = and(shared)
            ));
            conclude_from(out, step, &[a, b]);
            return;
        };
        let chain = eureka([(y.into(), a, x.into()), (x.into(), b, y.into())]);
        out.chains([text!("{chain}-loop", chain)]);
        out.say(text!(
            "Neither set can go without both {x} and {y}. So each takes one of the two, loses the \
             other, and needs all its other digits.",
            x,
            y
        ));
        let in_a = seen_by_all([a], links);
        let in_b = seen_by_all([b], links);
        for (fact, part) in [
            (text!("The sets hold {links} between them", links = and(links)), gone - in_a - in_b),
            (text!("Set A holds {digits}", digits = and(a.digits - links)), gone & in_a),
            (text!("Set B holds {digits}", digits = and(b.digits - links)), (gone & in_b) - in_a),
        ] {
            if !part.is_empty() {
                out.scene.mark(part, Role::Removed);
                out.say(text!(
                    "{fact}, which removes {removals}.",
                    fact,
                    removals = removals(part)
                ));
            }
        }
        out.conclude(step, text!("Whichever set takes which, {action}.", action = action(step)));
    }
}
