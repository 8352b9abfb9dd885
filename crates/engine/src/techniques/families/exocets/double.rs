//! Two junior exocets on the same four digits, whose bases cannot share one.
//!
//! The parts are those of the first, and then those of the second.

use super::find::juniors;
use super::shape::{Exocet, full_step, new_step};
use super::wording;
use crate::board::{CandidateSet, CellSet, HouseSet, Position};
use crate::explain::words::{action, and, digit_list, packed};
use crate::explain::{ExplanationBuilder, Role, Scene, text};
use crate::proof::{Step, can_be_met};
use crate::techniques::arguments::pattern::{Pattern, Recognised};
use crate::techniques::finding::consequences::MAX_WORK;
use crate::techniques::{Findings, Flow, Search};

struct Double([Exocet; 2]);

fn are_double(position: &Position, a: &Exocet, b: &Exocet) -> bool {
    if a.digits().len() != 4 || a.digits() != b.digits() || a.base.intersects(b.base) {
        return false;
    }
    let premises = Vec::from_iter(
        [a, b].into_iter().flat_map(|it| it.core().into_iter().chain(it.extras(position))),
    );
    let is_shared = |(own, other): (_, _)| {
        let mut grid = *position.grid();
        grid.choose(own);
        if !grid.has(other) {
            return false;
        }
        grid.choose(other);
        can_be_met(&premises, grid, None, &mut { MAX_WORK }) != Ok(false)
    };
    let places = |exocet: &Exocet, digit| position.among(exocet.base, digit).iter();
    let mut twice = a.digits().iter().flat_map(|digit| {
        places(a, digit).flat_map(move |own| places(b, digit).map(move |other| (own, other)))
    });
    !twice.any(is_shared)
}

pub fn read(position: &Position, step: &Step) -> Recognised {
    let mut parts = &step.parts[..];
    let a = Exocet::take(position, &mut parts)?;
    let b = Exocet::take(position, &mut parts)?;
    let fits = parts.is_empty() && a.is_junior() && b.is_junior() && are_double(position, &a, &b);
    fits.then(|| Box::new(Double([a, b])) as _)
}

pub fn find(search: &Search, found: &mut Findings) -> Flow {
    let all = juniors(search);
    let mut settled = CandidateSet::EMPTY;
    for (index, a) in all.iter().enumerate() {
        for b in all[index + 1..].iter().filter(|b| are_double(search.position, a, b)) {
            search.spend(10_000)?;
            if let Some(step) = new_step(search, &[a, b], &mut settled) {
                found.add(step)?;
            }
        }
    }
    Flow::Continue(())
}

impl Pattern for Double {
    fn full_step(&self, position: &Position) -> Step {
        full_step(position, &self.0.each_ref(), &mut { MAX_WORK })
    }

    fn tell(&self, position: &Position, step: &Step, out: &mut ExplanationBuilder) {
        let [a, b] = &self.0;
        let digits = self.0[0].digits();
        out.headline(text!(
            "{digits} in {first_base} and {second_base}",
            digits = digit_list(digits),
            first_base = packed(a.base),
            second_base = packed(b.base)
        ));
        out.notation(text!("{first}; {second}", first = a.notation(), second = b.notation()));
        for (exocet, heading) in [(a, "The first exocet"), (b, "The second exocet")] {
            out.scene = Scene::default();
            out.open(heading.into());
            exocet.tell_core(position, out);
        }
        out.open("Both together".into());
        a.show(position, &mut out.scene);
        out.say(text!(
            "The bases {first_base} and {second_base} cannot share a digit, since it would \
             [clash] with itself on its way to the targets. So between them they hold all of \
             {digits}.",
            first_base = packed(a.base),
            second_base = packed(b.base),
            digits = and(digits)
        ));
        let gone = step.removed();
        let strangers = gone & (a.strangers(position) | b.strangers(position));
        wording::strike(strangers, "The targets hold only those digits".into(), out);
        for digit in digits {
            let proofs = a.proofs.iter().chain(&b.proofs);
            let own = proofs.filter(|&&(of, _)| of == digit);
            let lines: HouseSet = own.map(|&(_, houses)| houses).collect();
            out.scene.shade_houses(lines, Role::Cause);
            let why = text!(
                "Whichever base has {digit}, a target has it too, and the counted houses take the \
                 rest",
                digit
            );
            wording::strike(gone & CandidateSet::of(CellSet::ALL, digit), why, out);
            out.scene.houses.clear();
        }
        wording::strike(
            gone - strangers - CandidateSet::of(CellSet::ALL, digits),
            text!(
                "With the targets and their [mirrors] taken up, the other digits have less room \
                 too"
            ),
            out,
        );
        out.conclude(
            step,
            text!("However the four digits are shared out, {action}.", action = action(step)),
        );
    }
}
