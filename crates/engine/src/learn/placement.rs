//! Finds where in the course someone should start, by halving.

use std::ops::Range;

use super::course::{Unit, units};
use super::day::Day;
use super::record::Record;

/// Each answer rules out half of the units that the placement could ask about.
#[derive(Clone, Debug)]
pub struct Placement {
    /// The milestones before these are known, and those after them are not.
    undecided: Range<usize>,
    pub answered: usize,
}

fn milestones() -> impl Iterator<Item = &'static Unit> {
    units().filter(|unit| unit.placement)
}

impl Default for Placement {
    fn default() -> Self {
        Self { undecided: 0..milestones().count(), answered: 0 }
    }
}

impl Placement {
    pub fn most_questions() -> usize {
        milestones().count().ilog2() as usize + 1
    }

    /// Rounded down, so that the first question is an easier one.
    fn middle(&self) -> Option<usize> {
        (!self.undecided.is_empty()).then(|| (self.undecided.start + self.undecided.end - 1) / 2)
    }

    /// The unit to ask about, until there is no more to ask.
    pub fn question(&self) -> Option<&'static Unit> {
        milestones().nth(self.middle()?)
    }

    pub fn answer(&mut self, was_right: bool) {
        let Some(middle) = self.middle() else { return };
        let Range { start, end } = self.undecided;
        self.undecided = if was_right { middle + 1..end } else { start..middle };
        self.answered += 1;
    }

    /// The furthest unit that was answered rightly.
    pub fn reached(&self) -> Option<&'static Unit> {
        milestones().take(self.undecided.start).last()
    }

    /// Marks all up to there as known. It takes nothing away.
    pub fn enter_in(&self, record: &mut Record, today: Day) {
        let known = units().rev().skip_while(|&unit| Some(unit) != self.reached());
        known.for_each(|unit| record.set_known(unit, true, today));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn four_questions_place_anyone() {
        assert_eq!(Placement::most_questions(), 4);
        for known in 0..=milestones().count() {
            let mut placement = Placement::default();
            let mut record = Record::default();
            while let Some(unit) = placement.question() {
                placement.answer(milestones().take(known).any(|it| it == unit));
            }
            placement.enter_in(&mut record, Day(0));
            assert!(placement.answered <= 4);
            assert_eq!(milestones().filter(|unit| record.knows(unit)).count(), known);
            let after = units().skip_while(|&it| Some(it) != placement.reached()).nth(1);
            assert_eq!(record.next(), after.or(units().next()));
        }
    }
}
