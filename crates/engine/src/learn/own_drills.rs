//! Positions from the player's own games, which come back as drills.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::day::Day;
use super::game_review::Moment;
use crate::board::Position;
use crate::formats::{exact_line, first_position};
use crate::techniques::{Cost, Technique, technique, technique_of};

/// The days until a position comes back, after each time in a row that it was solved at once.
/// After the last it has been learned.
const INTERVALS: [u32; 2] = [3, 10];

/// The record's file has these names, so they must not change.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct OwnDrill {
    technique: String,
    /// How many times in a row it has been solved at once.
    streak: usize,
    /// There is none once it has been learned.
    due: Option<Day>,
}

/// By the position, as a library line or, for a variant, as JSON.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct OwnDrills(pub(super) BTreeMap<String, OwnDrill>);

impl OwnDrills {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Makes a drill of what was overlooked, unless it is no pattern that people find by eye.
    pub fn add(&mut self, moment: &Moment, today: Day) {
        let Some((position, step)) = &moment.overlooked else { return };
        if let Some(technique) = technique_of(step).filter(|it| it.cost != Cost::LastResort) {
            let drill = OwnDrill { technique: technique.id.into(), streak: 0, due: Some(today) };
            self.0.entry(exact_line(position)).or_insert(drill);
        }
    }

    pub fn count_due(&self, today: Day) -> usize {
        self.due_lines(today).count()
    }

    fn due_lines(&self, today: Day) -> impl Iterator<Item = (&str, &'static Technique)> {
        let due = self.0.iter().filter(move |(_, drill)| drill.due.is_some_and(|due| due <= today));
        due.filter_map(|(line, drill)| Some((line.as_str(), technique(&drill.technique)?)))
    }

    pub(super) fn due(&self, today: Day) -> impl Iterator<Item = (Position, &'static Technique)> {
        self.due_lines(today)
            .filter_map(|(line, technique)| Some((first_position(line).ok()?, technique)))
    }

    /// Notes the first try at a position. A miss brings it back the next day.
    pub(super) fn note(&mut self, position: &Position, was_right: bool, Day(today): Day) {
        let is_it = |line: &str| first_position(line).is_ok_and(|stored| stored == *position);
        let Some((_, drill)) = self.0.iter_mut().find(|(line, _)| is_it(line)) else { return };
        let wait = if was_right { INTERVALS.get(drill.streak).copied() } else { Some(1) };
        drill.streak = if was_right { drill.streak.saturating_add(1) } else { 0 };
        drill.due = wait.map(|days| Day(today.saturating_add(days)));
    }
}

#[cfg(test)]
mod tests {
    use super::super::{Attempt, MomentKind, Record, Round};
    use super::*;
    use crate::testing::{JAGGED, findings, position};

    #[test]
    fn an_overlooked_position_comes_back_until_it_is_solved_three_times_in_a_row() {
        let stuck = position(JAGGED);
        let overlooked = Some((stuck.clone(), findings("jagged-triple", &stuck).remove(0)));
        let state = stuck.clone().into();
        let moment = Moment { kind: MomentKind::Stall(90), seconds: None, state, overlooked };
        let mut record = Record::default();
        record.drills.add(&moment, Day(100));
        let due_on = |record: &Record| (100..200).map(Day).find(|&day| record.count_due(day) > 0);
        let mut days = Vec::new();
        for attempt in
            [Attempt::Slip, Attempt::RightAtOnce, Attempt::RightAtOnce, Attempt::RightAtOnce]
        {
            let today = due_on(&record).unwrap();
            let drill = Round::Mixed.drill(&record, today, 1).unwrap();
            assert_eq!(drill.position, stuck);
            Round::Mixed.note(&drill, attempt, &mut record, today);
            days.push(today.0);
        }
        assert_eq!((days, due_on(&record)), (vec![100, 101, 104, 114], None));
    }
}
