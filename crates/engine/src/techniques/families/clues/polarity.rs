//! Whispers that compete for the low and the high digits of their houses.
//!
//! A step is read and told as in `together`. It takes one class of digits from one cell.

use super::joint::{Joint, Member};
use super::pieces;
use super::refutation::{Splits, classes};
use super::trial::{Trial, is_of_whispers};
use crate::board::{CandidateSet, CellSet, ClueKind, DigitSet, Premise};
use crate::proof::Step;
use crate::techniques::{Findings, Flow, Search};

/// The most sentences that it may take.
const LONGEST: usize = 16;

pub fn is_about_polarity(joint: &Joint, step: &Step) -> bool {
    let is_of_one = |digits: DigitSet| {
        classes(joint.position.rules()).iter().any(|&class| digits.is_subset(class))
    };
    is_of_whispers(joint)
        && pieces::count(&joint.members) > 1
        && joint.loose.iter().all(|cell| is_of_one(joint.position.digits(cell)))
        && is_of_one(step.removed().digits())
}

pub fn find(search: &Search, found: &mut Findings) -> Flow {
    let position = search.position;
    let possible = position.possible();
    let both @ [low, high] = classes(position.rules());
    let whispers =
        Joint::of(Member::all(position).filter(|it| it.clue.kind() == ClueKind::Whisper), position);
    let is_decided = |cell| both.iter().any(|&class| position.digits(cell).is_subset(class));
    let around = (position.open() & whispers.cells.any_peers(position.rules())) - whispers.cells;
    let joint = whispers.clone().with_facts(around.filter(is_decided).iter().map(Premise::Cell));
    let splits = Splits::Classes(both, 1);
    let mut tried = CellSet::EMPTY;
    search.spend(1)?;
    for member in &whispers.members {
        let open = member
            .cells
            .filter(|cell| !is_decided(cell) && position.digits(cell).is_subset(low | high));
        let Some(cell) = (if open.intersects(tried) { None } else { open.first() }) else {
            continue;
        };
        tried |= open;
        for digits in both.map(|class| position.digits(cell) & class) {
            let fails = |joint: &Joint| {
                Trial::of(joint, cell, digits, &possible, splits).map(|it| it.length())
            };
            let least = fails(&joint)
                .map(|_| joint.cut_down_to(|it| it.cells.contains(cell) && fails(it).is_some()));
            search.spend(joint.take_work())?;
            if let Some(least) =
                least.filter(|it| fails(it).is_some_and(|length| length <= LONGEST))
            {
                let step = least.removing(CandidateSet::of(cell, digits));
                // A count that fewer clues would make by other means is no reason to give.
                let needs_all =
                    least.cut_down(step.removed(), &possible).removing(step.removed()) == step;
                search.spend(least.take_work())?;
                if needs_all && is_about_polarity(&least, &step) {
                    found.add(step)?;
                }
            }
        }
    }
    Flow::Continue(())
}
