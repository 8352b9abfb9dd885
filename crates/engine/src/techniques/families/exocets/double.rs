//! Two junior exocets on the same four digits, whose bases cannot share one.
//!
//! The parts are those of the first, and then those of the second.

use super::find::juniors;
use super::inference::Supposition;
use super::narrator::Narrator;
use super::picture::draw_whole;
use super::plan::{Nesting, Planner};
use super::setting::{Knowledge, Setting};
use super::shape::{Exocet, full_step, new_step};
use crate::board::{CLASSIC, CandidateSet, CellSet, Position};
use crate::explain::words::{and, digit_list, houses, or, packed};
use crate::explain::{ExplanationBuilder, Text, text};
use crate::proof::{Proposition, Step, can_be_met};
use crate::search::Demands;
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
        grid.choose(own, &CLASSIC);
        if !grid.has(other) {
            return false;
        }
        grid.choose(other, &CLASSIC);
        can_be_met(Demands::of(position, &premises), grid, None, &mut { MAX_WORK }) != Ok(false)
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

    fn starting_cells(&self, _: &Position) -> Option<CellSet> {
        Some(self.0[0].base)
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
            out.open(heading.into());
            exocet.tell_core(position, out);
        }
        let mut setting = Setting::new(position, &self.0);
        draw_whole(position, &self.0, &mut out.scene);
        out.open("Both together".into());
        self.tell_apart(&setting, step, out);
        setting.are_apart = true;
        out.claim(Proposition::each_digit_of(CandidateSet::of(a.base | b.base, digits)));
        out.say(text!("So between them the two bases hold all of {digits}.", digits = and(digits)));
        let upshot = Narrator::new(&setting, step).tell_removals(out);
        out.gist(|| {
            text!(
                "A digit in either base is in one of that base's targets too, since its other places \
                 are too few for {counted}. The bases cannot share a digit, so each of {digits} is \
                 in one base. {upshot}",
                counted = houses(a.all_counted() | b.all_counted()),
                digits = and(digits),
                upshot
            )
        });
    }
}

impl Double {
    /// Tells why no digit is in both bases.
    fn tell_apart(&self, setting: &Setting, step: &Step, out: &mut ExplanationBuilder) {
        let [a, b] = &self.0;
        let position = setting.position;
        let reason = self.plain_reason_apart(out);
        let start = Knowledge::at_first(position);
        let mut trials = Vec::new();
        if reason.is_none() {
            let mut planner = Planner::new(setting);
            for own in position.among(a.base, a.digits()).iter() {
                for other in position.among(b.base - own.cell.peers(&CLASSIC), own.digit).iter() {
                    let both = Supposition::AllOf(CandidateSet::from(own) | other.into());
                    trials.extend(planner.refute(start, both, Nesting::Nested));
                }
            }
        }
        let mut narrator = Narrator::new(setting, step);
        for trial in &trials {
            narrator.introduce_mirrors(&trial.inferences, out);
        }
        for digit in a.digits() {
            out.claim_with(|| Proposition::at_most_one_of(position.among(a.base | b.base, digit)));
        }
        out.say(text!(
            "The bases cannot share a digit, because {reason}.",
            reason = reason.unwrap_or_else(|| "each way to do so leads to a contradiction".into())
        ));
        for trial in &trials {
            narrator.tell_branch(trial, start, out);
        }
    }

    /// The reason, if it can be told from where the cells lie.
    fn plain_reason_apart(&self, out: &mut ExplanationBuilder) -> Option<Text> {
        let [a, b] = &self.0;
        if let Some(house) = (a.base | b.base).shared_houses(&CLASSIC).first() {
            return Some(text!("both lie in {house}", house));
        }
        let out_of_sight =
            |own: &Exocet, other: &Exocet| own.target_cells() - other.base.common_peers(&CLASSIC);
        let first = out_of_sight(a, b);
        let second = out_of_sight(b, a);
        for (own, other, left) in [(a, b, first), (b, a, second)] {
            if left.is_empty() {
                out.claim(Proposition::see(own.target_cells(), other.base));
                return Some(text!(
                    "a digit of {own} is in {targets} too, and these all [see] {other}",
                    own = packed(own.base),
                    targets = or(own.target_cells()),
                    other = packed(other.base)
                ));
            }
        }
        if !second.is_subset(first.common_peers(&CLASSIC)) {
            return None;
        }
        out.claim(Proposition::see(first, second));
        Some(text!(
            "they would leave it only the target {first} for the one and {second} for the other, and \
             these [see] each other",
            first = or(first),
            second = or(second)
        ))
    }
}
