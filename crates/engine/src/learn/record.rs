//! How learning has gone, unit by unit, and what should come next.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::course::{Unit, unit_of, units};
use super::day::Day;
use super::game_review::GameReview;
use super::games::{GameResult, Games};
use super::own_drills::OwnDrills;
use crate::techniques::{Family, Technique};

/// A unit's drills are a ladder. These first rungs are guided, and an idea has no others.
pub const GUIDED: u8 = 3;
const RUNGS: u8 = 6;
/// The days until a technique comes back, after each review in a row that went well.
const INTERVALS: [u32; 6] = [1, 3, 7, 16, 35, 90];
/// What someone knew before the course starts this far along.
const REVIEWS_IF_KNOWN: u8 = 3;

/// The record's file has these names, so they must not change.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Score {
    /// Unaided drills that were right at the first try.
    pub right: u32,
    pub tried: u32,
    /// How many rungs have been climbed. Without it, `right` and `tried` tell.
    rung: Option<u8>,
    reviews: u8,
    due: Option<Day>,
    /// Higher for the units that were worked on more lately.
    recency: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    New,
    /// So many rungs have been climbed.
    Begun(u8),
    Learned,
    /// Learned, and it is time to see whether it still is.
    Due,
}

impl Unit {
    pub fn rungs(&self) -> u8 {
        if self.technique().is_some() { RUNGS } else { GUIDED }
    }

    /// Ideas and singles are in use all the time, so they need no bringing back.
    fn is_reviewed(&self) -> bool {
        self.technique().is_some_and(|technique| technique.family != Family::Singles)
    }
}

/// By the id of a unit or a technique.
pub type Scores = BTreeMap<String, Score>;

/// All that is known of the learner. Its file has these names, so they must not change.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Record {
    scores: Scores,
    #[serde(skip_serializing_if = "Games::is_empty")]
    pub games: Games,
    #[serde(skip_serializing_if = "OwnDrills::is_empty")]
    pub drills: OwnDrills,
}

/// Takes over each entry that differs between `before` and `after`.
fn take_entries<T: Clone + PartialEq>(
    own: &mut BTreeMap<String, T>,
    before: &BTreeMap<String, T>,
    after: &BTreeMap<String, T>,
) {
    for (key, entry) in after {
        if before.get(key) != Some(entry) || !own.contains_key(key) {
            own.insert(key.clone(), entry.clone());
        }
    }
}

impl Record {
    pub fn of(&self, id: &str) -> Score {
        self.scores.get(id).copied().unwrap_or_default()
    }

    /// Adds what another window learned and played in going from `before` to `after`.
    pub fn take_changes(&mut self, before: &Self, after: &Self) {
        for (id, &score) in &after.scores {
            if let Some(own) = self.scores.get_mut(id) {
                own.take_changes(before.of(id), score);
            } else {
                self.scores.insert(id.clone(), score);
            }
        }
        take_entries(&mut self.games.0, &before.games.0, &after.games.0);
        take_entries(&mut self.drills.0, &before.drills.0, &after.drills.0);
    }

    /// Takes each score of an earlier copy that has come further. Doing it twice changes nothing.
    pub fn absorb(&mut self, earlier: &Scores) {
        for (id, &score) in earlier {
            let own = self.scores.entry(id.clone()).or_insert(score);
            if (score.tried, score.rung) > (own.tried, own.rung) {
                *own = score;
            }
        }
    }

    /// Enters a finished game, and gives whether it is new. Finishing it again changes nothing.
    pub fn add_game(&mut self, id: &str, result: GameResult) -> bool {
        let number = self.games.0.len();
        self.games.0.entry(id.into()).or_insert(GameResult { number, ..result });
        self.games.0.len() > number
    }

    /// Adds what looking back at a game has shown. Its moments become drills.
    pub fn add_review(&mut self, id: &str, review: &GameReview, used: Vec<String>, today: Day) {
        let Some(game) = self.games.0.get_mut(id) else { return };
        let overlooked = review.stalls().filter_map(|stall| stall.overlooked.as_ref());
        game.stalled_on = overlooked.map(|(_, step)| step.technique().into()).collect();
        game.used = used;
        for moment in &review.moments {
            self.drills.add(moment, today);
        }
    }

    /// Whether the learner has shown that they know it, in the course or in their games.
    pub fn is_familiar_with(&self, technique: &Technique) -> bool {
        technique.family == Family::Singles
            || unit_of(technique).is_some_and(|unit| self.has_shown(unit))
            || self.games.show_use_of(technique)
    }

    /// How many techniques and positions of the learner's own are due for review.
    pub fn count_due(&self, today: Day) -> usize {
        self.due(today).len() + self.drills.count_due(today)
    }

    fn entry(&mut self, id: &str) -> &mut Score {
        self.scores.entry(id.into()).or_default()
    }

    /// Practice from before the course counts: three right, and two tries in three, is learned.
    pub fn rung(&self, unit: &Unit) -> u8 {
        let Score { right, tried, rung, .. } = self.of(unit.id());
        let earned = match right {
            0 => 0,
            3.. if 3 * u64::from(right) >= 2 * u64::from(tried) => RUNGS,
            _ => GUIDED,
        };
        rung.unwrap_or(earned).min(unit.rungs())
    }

    pub fn knows(&self, unit: &Unit) -> bool {
        self.rung(unit) == unit.rungs()
    }

    pub fn standing(&self, unit: &Unit, today: Day) -> Standing {
        let score = self.of(unit.id());
        match self.rung(unit) {
            0 if score.tried == 0 && score.recency == 0 => Standing::New,
            rung if rung < unit.rungs() => Standing::Begun(rung),
            _ if unit.is_reviewed() && score.due.is_none_or(|due| due <= today) => Standing::Due,
            _ => Standing::Learned,
        }
    }

    /// The units that are due for review, the longest overdue first.
    pub fn due(&self, today: Day) -> Vec<&'static Unit> {
        let mut due =
            Vec::from_iter(units().filter(|it| self.standing(it, today) == Standing::Due));
        due.sort_by_cached_key(|unit| self.of(unit.id()).due);
        due
    }

    /// What mixed drills choose from.
    pub fn to_mix(&self) -> Vec<&'static Unit> {
        units().filter(|unit| unit.is_reviewed() && self.knows(unit)).collect()
    }

    /// Knowing a unit shows all below it.
    fn has_shown(&self, unit: &Unit) -> bool {
        self.knows(unit) || units().any(|it| self.knows(it) && it.rests_on(unit))
    }

    /// What the unit builds on and the learner has not shown.
    pub fn lacks(&self, unit: &Unit) -> Vec<&'static Unit> {
        unit.needs().filter(|need| !self.has_shown(need)).collect()
    }

    /// The unit to take: the one last worked on, or the one for what holds the learner's games up,
    /// or else the way to the next that is not known. `None` at the end of the course.
    pub fn next(&self) -> Option<&'static Unit> {
        let is_touched = |unit: &&Unit| self.standing(unit, Day(0)) != Standing::New;
        let latest = units().filter(is_touched).max_by_key(|unit| self.of(unit.id()).recency);
        if let Some(unfinished) = latest.filter(|unit| !self.knows(unit)) {
            return Some(unfinished);
        }
        let obstacle = self.games.obstacle().and_then(|it| unit_of(it.technique));
        if let Some(needed) = obstacle.filter(|unit| !self.knows(unit)) {
            return Some(needed);
        }
        let onward = units().skip_while(|&unit| latest.is_some_and(|latest| latest != unit));
        onward.chain(units()).find(|unit| !self.knows(unit)).map(|unit| self.way_to(unit))
    }

    /// The first unit to take on the way to this one, which may be itself.
    pub fn way_to(&self, unit: &'static Unit) -> &'static Unit {
        self.lacks(unit).first().map_or(unit, |need| self.way_to(need))
    }

    /// Notes that the learner has this many of a unit's rungs behind them.
    pub fn climb(&mut self, unit: &Unit, rung: u8, today: Day) {
        if self.knows(unit) {
            return;
        }
        let latest = self.scores.values().map(|score| score.recency).max().unwrap_or_default();
        let rung = rung.max(self.rung(unit));
        let score = self.entry(unit.id());
        score.rung = Some(rung);
        score.recency = latest.saturating_add(1);
        if rung >= unit.rungs() {
            score.schedule(0, today);
        }
    }

    /// Notes the first try at an unaided drill. For a unit that is known, that is a review.
    pub fn add(&mut self, id: &str, was_right: bool, today: Day) {
        let unit = units().find(|unit| unit.id() == id);
        let rung = unit.map(|unit| self.rung(unit));
        let standing = unit.map(|unit| self.standing(unit, today));
        let score = self.entry(id);
        score.rung = rung;
        score.right = score.right.saturating_add(was_right.into());
        score.tried = score.tried.saturating_add(1);
        match standing {
            Some(Standing::Due) if was_right => {
                score.schedule(score.reviews.saturating_add(1), today)
            }
            Some(Standing::Due | Standing::Learned) if !was_right => score.schedule(0, today),
            _ => {}
        }
    }

    /// Takes the learner's word for it, or the placement's.
    pub fn set_known(&mut self, unit: &Unit, is_known: bool, today: Day) {
        if self.knows(unit) != is_known {
            let score = self.entry(unit.id());
            score.rung = Some(if is_known { unit.rungs() } else { 0 });
            score.schedule(REVIEWS_IF_KNOWN, today);
            // The course goes on from the furthest unit that is known.
            self.scores.values_mut().for_each(|score| score.recency = 0);
        }
    }
}

impl Score {
    pub fn summary(self) -> Option<String> {
        (self.tried > 0).then(|| format!("{} of {} right", self.right, self.tried))
    }

    /// Drills add up. Of two climbs the higher stands, and only the learner's word lowers a rung.
    fn take_changes(&mut self, before: Self, after: Self) {
        self.right = self.right.saturating_add(after.right.saturating_sub(before.right));
        self.tried = self.tried.saturating_add(after.tried.saturating_sub(before.tried));
        if after.recency != before.recency {
            self.recency = after.recency;
        }
        let is_lowered = after.rung < before.rung;
        if !is_lowered && after.rung < self.rung {
            return;
        }
        if after.rung != before.rung {
            self.rung = after.rung;
        }
        if (after.reviews, after.due) != (before.reviews, before.due) {
            self.reviews = after.reviews;
            self.due = after.due;
        }
    }

    fn schedule(&mut self, reviews: u8, Day(today): Day) {
        let interval = INTERVALS[usize::from(reviews).min(INTERVALS.len() - 1)];
        self.reviews = reviews;
        self.due = Some(Day(today.saturating_add(interval)));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn unit(id: &str) -> &'static Unit {
        units().find(|unit| unit.id() == id).unwrap()
    }

    fn next(record: &Record) -> &'static str {
        record.next().unwrap().id()
    }

    #[test]
    fn the_course_goes_on_from_what_was_learned_last() {
        let mut record = Record::default();
        assert_eq!(next(&record), "rules");
        record.climb(unit("x-wing"), 2, Day(0));
        assert_eq!(next(&record), "x-wing");
        record.climb(unit("x-wing"), RUNGS, Day(0));
        assert_eq!(next(&record), "sees");
        record.climb(unit("turbot-fish"), RUNGS, Day(0));
        assert_eq!(next(&record), "naked-triple", "a swordfish rests on triples");
        units().for_each(|unit| record.set_known(unit, true, Day(0)));
        assert_eq!(record.next(), None);
    }

    #[test]
    fn a_technique_comes_back_ever_later_until_it_is_missed() {
        let mut record = Record::default();
        let pair = unit("naked-pair");
        record.climb(pair, RUNGS, Day(100));
        let due_on = |record: &Record| (100..).find(|&day| !record.due(Day(day)).is_empty());
        let mut days = Vec::new();
        for was_right in [true, true, true, false, true] {
            days.extend(due_on(&record));
            record.add(pair.id(), was_right, Day(days[days.len() - 1]));
        }
        assert_eq!(days, [101, 104, 111, 127, 128]);
        record.add(pair.id(), true, Day(129));
        assert_eq!(due_on(&record), Some(131), "extra practice does not put a review off");
    }

    #[test]
    fn games_of_two_windows_add_up_and_turn_the_course_to_what_holds_them_up() {
        let hinted = GameResult { hinted: vec!["x-wing".into()], ..GameResult::default() };
        let [mut first, mut second] = [Record::default(), Record::default()];
        assert!(first.add_game("a", hinted.clone()) && !first.add_game("a", GameResult::default()));
        second.add_game("b", hinted);
        assert_eq!(next(&first), "rules");
        first.take_changes(&Record::default(), &second);
        assert_eq!(next(&first), "x-wing");
    }

    #[test]
    fn what_two_windows_learn_adds_up() {
        let mut before = Record::default();
        before.set_known(unit("pointing"), true, Day(0));
        before.add("x-wing", true, Day(0));
        let mut first = before.clone();
        first.climb(unit("x-wing"), RUNGS, Day(0));
        first.add("x-wing", true, Day(0));
        let mut second = before.clone();
        second.climb(unit("x-wing"), 2, Day(0));
        second.add("x-wing", false, Day(0));
        second.set_known(unit("pointing"), false, Day(0));
        for (mut merged, other) in [(first.clone(), &second), (second.clone(), &first)] {
            merged.take_changes(&before, other);
            assert_eq!(merged.of("x-wing").summary().unwrap(), "2 of 3 right");
            assert!(merged.knows(unit("x-wing")) && !merged.knows(unit("pointing")));
        }
    }

    #[test]
    fn a_record_from_before_the_course_counts() {
        let stored = r#"{"x-wing": (right: 4, tried: 5), "pointing": (right: 1, tried: 3),
            "exocet": (right: 0, tried: 1)}"#;
        let mut record = Record::default();
        record.absorb(&ron::from_str(stored).unwrap());
        assert_eq!(record.due(Day(20_000)), [unit("x-wing")]);
        assert_eq!(record.standing(unit("pointing"), Day(20_000)), Standing::Begun(GUIDED));
        assert_eq!((next(&record), record.of("exocet").tried), ("sees", 1));
        (0..3).for_each(|_| record.add("x-wing", false, Day(20_000)));
        assert!(record.knows(unit("x-wing")), "misses bring it back, and do not unlearn it");
        record.set_known(unit("x-wing"), false, Day(20_000));
        let again: Record = ron::from_str(&ron::to_string(&record).unwrap()).unwrap();
        assert!(again == record && !again.knows(unit("x-wing")) && again.of("x-wing").right == 4);
    }
}
