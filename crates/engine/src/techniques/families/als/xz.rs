//! ALS-XZ: two sets, linked by one digit or by two.
//!
//! The parts are the `Cells` of set A and the `Cells` of set B.

use super::smallest::Smallest;
use super::wording::{conclude_from, eureka, gist_ending, mark_link, seen_by_all};
use crate::board::{CandidateSet, CellSet, Digit, DigitSet, Position, Premise};
use crate::explain::words::{and, letter, packed};
use crate::explain::{ExplanationBuilder, LinkKind, text};
use crate::proof::{Part, Proposition, Step};
use crate::techniques::arguments::pattern::{Pattern, Recognised};
use crate::techniques::families::wording::{Removals, introduce_set, lock_set};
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
            if cells.intersects(search.changed.cells)
                && cells.shared_houses(search.position.rules()).is_empty()
            {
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

    fn tell(&self, position: &Position, step: &Step, out: &mut ExplanationBuilder) {
        let [a, b] = &self.sets;
        out.headline(text!(
            "{set_a} and {set_b}",
            set_a = packed(a.cells),
            set_b = packed(b.cells)
        ));
        introduce_set(a, 0, out, position.rules());
        introduce_set(b, 1, out, position.rules());
        for (digit, index) in self.links.iter().zip(0..) {
            let ends @ [in_a, in_b] = [a.node(digit), b.node(digit)];
            out.scene.link(in_a, in_b, LinkKind::Weak);
            mark_link(ends, out);
            out.claim(Proposition::see(in_a.cells, in_b.cells));
            out.claim_with(|| Proposition::any_of(ends.map(Proposition::none_of)));
            out.say(if index == 0 {
                text!(
                    "Every {digit} in set A [sees] every {digit} in set B, so at least one of the \
                     sets goes without it.",
                    digit
                )
            } else {
                text!("The same goes for {digit}.", digit)
            });
        }
        match self.links.without(self.x).first() {
            None => self.tell_one_link(step, out),
            Some(y) => self.tell_two_links(y, step, out),
        }
    }
}

impl LinkedSets {
    fn tell_one_link(&self, step: &Step, out: &mut ExplanationBuilder) {
        let [a, b] = &self.sets;
        let x = self.x;
        let shared = step.removed().digits();
        out.chains([eureka([(shared, a, x.into()), (x.into(), b, shared)])]);
        out.gist(|| {
            text!(
                "Each set has just one digit to spare. Their {x}s [see] each other, so one set \
                 goes without {x} and needs all its other digits. {ending}",
                x,
                ending = gist_ending(&[a, b], shared)
            )
        });
        let marks = out.scene.candidates.clone();
        for (set, index) in self.sets.iter().zip(0..) {
            let locked = lock_set(set, index, x, shared, out);
            out.say(text!("Without {x}, {locked}.", x, locked));
            out.scene.candidates.clone_from(&marks);
        }
        conclude_from(&[a, b], step, out);
    }

    fn tell_two_links(&self, y: Digit, step: &Step, out: &mut ExplanationBuilder) {
        let [a, b] = &self.sets;
        let x = self.x;
        let linking = CandidateSet::of(CellSet::ALL, self.links);
        let chain = eureka([(y.into(), a, x.into()), (x.into(), b, y.into())]);
        out.chains([text!("{chain}-loop", chain)]);
        out.gist(|| {
            text!(
                "Each set has just one digit to spare, and only one set can have {x}, and only one \
                 {y}. So each takes one of the two, and needs all its other digits. A cell that \
                 [sees] all the places for such a digit cannot have it.",
                x,
                y
            )
        });
        for set in &self.sets {
            out.scene.link(set.node(x), set.node(y), LinkKind::Strong);
            out.claim(Proposition::one_of(set.places & linking));
            out.claim_with(|| Proposition::each_digit_of(set.places - linking));
        }
        out.say(text!(
            "Neither set can go without both {x} and {y}. So each takes one of the two, loses the \
             other, and needs all its other digits.",
            x,
            y
        ));
        let mut removals = Removals::of(step);
        removals.tell(linking, out, |_, out| {
            out.claim_with(|| Proposition::each_digit_of((a.places | b.places) & linking));
            text!("The sets hold {links} between them", links = and(self.links))
        });
        for (set, index) in self.sets.iter().zip(0..) {
            removals.tell(set.sight, out, |gone, out| {
                let digits = gone.digits();
                let held = set.places & CandidateSet::of(set.cells, digits);
                out.claim_with(|| Proposition::each_digit_of(held));
                text!("Set {name} holds {digits}", name = letter(index), digits = and(digits))
            });
        }
        removals.finish(out);
    }
}
