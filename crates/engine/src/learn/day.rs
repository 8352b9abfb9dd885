//! Days of the calendar, and the puzzle that each has.

use chrono::{Datelike, Local, NaiveDate};
use serde::{Deserialize, Serialize};

use crate::generate::Level;

/// Days since the first of January 1970.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Day(pub u32);

impl Day {
    /// By the local calendar, so that a new day begins at the player's midnight.
    pub fn today() -> Self {
        Self(Local::now().date_naive().to_epoch_days().try_into().unwrap_or_default())
    }

    fn date(self) -> NaiveDate {
        self.0.try_into().ok().and_then(NaiveDate::from_epoch_days).unwrap_or_default()
    }

    /// `31 December 2026`.
    pub fn in_words(self) -> String {
        self.date().format("%-d %B %Y").to_string()
    }

    /// `31 Dec`.
    pub fn in_brief(self) -> String {
        self.date().format("%-d %b").to_string()
    }

    /// The seed of this day's puzzle. It reads as the date and the level, as in 202612312.
    pub fn seed(self, level: Level) -> u64 {
        let date = self.date();
        let digits = 10_000 * date.year_ce().1 + 100 * date.month() + date.day();
        10 * u64::from(digits) + level as u64 + 1
    }
}

/// `31 Dec, 14:05`, by the local clock.
pub fn day_and_time() -> String {
    Local::now().format("%-d %b, %H:%M").to_string()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_day_has_its_date_and_a_seed_for_each_level() {
        let day = Day(20_818);
        assert_eq!(day.in_words(), "31 December 2026");
        assert_eq!(day.seed(Level::Medium), 202_612_312);
        assert_eq!(Day(u32::MAX).in_brief(), "1 Jan");
    }
}
