//! The games that the player has finished, and what they say about the player.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::day::Day;
use crate::generate::Level;
use crate::techniques::{Technique, catalogue};

/// What holds a player up is judged by so many of their latest games.
const RECENT_GAMES: usize = 10;
/// A technique has to hold them up this often to count, since once may be chance.
const TIMES_TO_COUNT: usize = 2;

/// The record's file has these names, so they must not change. Techniques are given by their ids.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct GameResult {
    pub day: Day,
    /// How many games were finished before it, which orders those of one day.
    pub number: usize,
    /// A puzzle that cannot be rated has none.
    pub level: Option<Level>,
    /// The kind of puzzle, such as `Killer`. It is empty for a classic one.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub variant: String,
    pub seconds: u32,
    pub mistakes: usize,
    pub hints: u32,
    /// How many steps were made for the player.
    pub steps_given: usize,
    /// The technique of each hint that pointed to one.
    pub hinted: Vec<String>,
    /// The technique that was overlooked at each stall.
    pub stalled_on: Vec<String>,
    /// The techniques that the player's own moves amounted to.
    pub used: Vec<String>,
}

/// The times of the games of one level in which the player placed every digit.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Times {
    pub games: usize,
    pub best: u32,
    /// The median.
    pub usual: u32,
}

/// How often something happened with one technique.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Frequency {
    pub technique: &'static Technique,
    pub times: usize,
}

/// By the id of the game.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Games(pub(super) BTreeMap<String, GameResult>);

impl Games {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn get(&self, id: &str) -> Option<&GameResult> {
        self.0.get(id)
    }

    /// Oldest first.
    pub fn in_order(&self) -> Vec<&GameResult> {
        let mut games = Vec::from_iter(self.0.values());
        games.sort_by_key(|game| (game.day, game.number));
        games
    }

    /// Those of classic puzzles.
    pub fn times(&self, level: Level) -> Option<Times> {
        self.times_of("", level)
    }

    /// A killer takes far longer than a 6x6 of its level, so each kind has times of its own.
    pub fn times_of(&self, variant: &str, level: Level) -> Option<Times> {
        let is_alike = |game: &GameResult| game.level == Some(level) && game.variant == variant;
        let timed = self.0.values().filter(|game| is_alike(game) && game.is_timed());
        let mut seconds = Vec::from_iter(timed.map(|game| game.seconds));
        seconds.sort();
        let best = *seconds.first()?;
        let usual = seconds[(seconds.len() - 1) / 2].midpoint(seconds[seconds.len() / 2]);
        Some(Times { games: seconds.len(), best, usual })
    }

    /// The most frequent first.
    pub fn hints_by_technique(&self) -> Vec<Frequency> {
        frequencies(self.0.values().flat_map(|game| &game.hinted))
    }

    /// The technique that the latest games most often had a hint or a stall for.
    pub fn obstacle(&self) -> Option<Frequency> {
        let games = self.in_order();
        let recent = games.iter().rev().take(RECENT_GAMES);
        // A stall that ended in a hint is one hold-up, and not two.
        let held_up = recent.flat_map(|game| {
            game.hinted.iter().chain(game.stalled_on.iter().filter(|id| !game.hinted.contains(id)))
        });
        frequencies(held_up).into_iter().find(|it| it.times >= TIMES_TO_COUNT)
    }

    /// Whether the player has used it in more games than luck would explain.
    pub(super) fn show_use_of(&self, technique: &Technique) -> bool {
        let has_it = |ids: &[String]| ids.iter().any(|id| id == technique.id);
        let unaided = self.0.values().filter(|game| has_it(&game.used) && !has_it(&game.hinted));
        unaided.count() >= TIMES_TO_COUNT
    }
}

impl GameResult {
    /// Whether its time says how fast the player is.
    pub fn is_timed(&self) -> bool {
        self.steps_given == 0 && self.seconds > 0
    }
}

/// The most frequent first, and of equals the simplest.
fn frequencies<'a>(ids: impl Iterator<Item = &'a String>) -> Vec<Frequency> {
    let mut counts = BTreeMap::<&str, usize>::new();
    for id in ids {
        *counts.entry(id).or_default() += 1;
    }
    let counted = catalogue()
        .iter()
        .filter_map(|&technique| Some(Frequency { technique, times: *counts.get(technique.id)? }));
    let mut frequencies = Vec::from_iter(counted);
    frequencies.sort_by_key(|it| std::cmp::Reverse(it.times));
    frequencies
}

#[cfg(test)]
mod tests {
    use super::*;

    fn games(results: impl IntoIterator<Item = GameResult>) -> Games {
        let numbered = results.into_iter().enumerate();
        Games(
            numbered
                .map(|(number, it)| (number.to_string(), GameResult { number, ..it }))
                .collect(),
        )
    }

    #[test]
    fn times_leave_out_other_levels_and_games_that_the_solver_played() {
        let easy =
            |seconds| GameResult { level: Some(Level::Easy), seconds, ..GameResult::default() };
        let helped = GameResult { steps_given: 40, ..easy(5) };
        let hard = GameResult { level: Some(Level::Hard), ..easy(9) };
        let games = games([easy(300), easy(100), helped, hard, easy(900), easy(200)]);
        assert_eq!(games.times(Level::Easy), Some(Times { games: 4, best: 100, usual: 250 }));
        assert_eq!(games.times(Level::Medium), None);
    }

    #[test]
    fn the_obstacle_is_what_held_up_the_latest_games_more_than_once() {
        let ids = |id: &str| vec![id.to_owned()];
        let both =
            |id| GameResult { hinted: ids(id), stalled_on: ids(id), ..GameResult::default() };
        assert_eq!(games([both("x-wing")]).obstacle(), None);
        let long_ago = std::iter::repeat_n(both("pointing"), 5);
        let between = std::iter::repeat_n(GameResult::default(), RECENT_GAMES - 2);
        let games = games(long_ago.chain(between).chain([both("x-wing"), both("x-wing")]));
        let obstacle = games.obstacle().unwrap();
        assert_eq!((obstacle.technique.id, obstacle.times), ("x-wing", 2));
        assert_eq!(games.hints_by_technique()[0].technique.id, "pointing");
    }
}
