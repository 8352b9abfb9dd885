//! A run of drills: which comes next, and what each does to the record.

use super::course::Unit;
use super::day::Day;
use super::drill::Drill;
use super::placement::Placement;
use super::record::{GUIDED, Record};
use crate::techniques::Technique;

#[derive(Clone, Debug)]
pub enum Round {
    /// A unit, and the rung of it that the learner stands on.
    Unit(&'static Unit, u8),
    /// Unaided drills of one technique, for as long as the learner likes.
    Free(&'static Technique),
    /// What is due for review, and then any technique that is known.
    Mixed,
    Placement(Placement),
}

/// What has just happened in a drill.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Attempt {
    RightAtOnce,
    /// The first wrong answer, hint or look at the solution.
    Slip,
    RightInTheEnd,
    GaveUp,
}

impl Round {
    pub fn drill(&self, record: &Record, today: Day, seed: u64) -> Option<Drill> {
        match self {
            Self::Unit(unit, rung) => Drill::of_unit(unit, *rung, seed),
            Self::Free(technique) => {
                Drill::of_technique(technique, GUIDED + (seed % 2) as u8, seed)
            }
            Self::Mixed => Drill::own(record, today).or_else(|| Drill::mixed(record, today, seed)),
            Self::Placement(placement) => Drill::of_placement(placement.question()?, seed),
        }
    }

    /// A guided rung is climbed by finding the pattern, and an unaided one by finding it at once.
    pub fn note(&mut self, drill: &Drill, attempt: Attempt, record: &mut Record, today: Day) {
        let is_first_try = matches!(attempt, Attempt::RightAtOnce | Attempt::Slip);
        let is_right = matches!(attempt, Attempt::RightAtOnce | Attempt::RightInTheEnd);
        let is_unaided = matches!(self, Self::Free(_) | Self::Mixed | Self::Unit(_, GUIDED..));
        if drill.is_own && is_first_try {
            record.drills.note(&drill.position, is_right, today);
        } else if is_unaided && is_first_try {
            record.add(drill.id, is_right, today);
        }
        match self {
            Self::Unit(unit, rung) => {
                if is_right && (is_first_try || !is_unaided) {
                    *rung += 1;
                }
                record.climb(unit, *rung, today);
            }
            Self::Placement(placement) if attempt != Attempt::Slip => {
                placement.answer(is_right);
                if placement.question().is_none() {
                    placement.enter_in(record, today);
                }
            }
            _ => {}
        }
    }
}
