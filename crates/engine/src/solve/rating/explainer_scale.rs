//! How hard a puzzle is, on the Sudoku Explainer 1.2.1 scale. No setting affects it.

use std::fmt;

use crate::board::Position;
use crate::proof::Unique;
use crate::search::{Solutions, count_solutions};
use crate::solve::Effort;
use crate::techniques::{Changed, Control, Difficulty, Search, StrandedPlaces, Wanted, scale};

/// It prints as `Hard, ER 4.2`. A full grid rates 0.0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Rating {
    /// ER: the hardest step of the scale's own path.
    pub hardest: Difficulty,
    /// EP: the hardest up to the first placement.
    pub to_first_placement: Difficulty,
    /// ED: the first step.
    pub first: Difficulty,
    /// Whether the path needs nested forcing, whose difficulty is only estimated.
    pub estimated: bool,
    /// It takes a solve of its own, so [`rate`] leaves it out.
    pub effort: Option<Effort>,
}

impl Rating {
    pub fn level(&self) -> Level {
        Level::ALL.into_iter().rfind(|level| level.lowest() <= self.hardest).unwrap_or(Level::Easy)
    }

    /// A plain word for the hardest step.
    pub fn word(&self) -> &'static str {
        self.level().name()
    }
}

/// A stretch of the scale that has a plain word.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub enum Level {
    Easy,
    Medium,
    Hard,
    Fiendish,
    Extreme,
}

impl Level {
    pub const ALL: [Self; 5] =
        [Self::Easy, Self::Medium, Self::Hard, Self::Fiendish, Self::Extreme];

    pub fn name(self) -> &'static str {
        ["Easy", "Medium", "Hard", "Fiendish", "Extreme"][self as usize]
    }

    /// Where it begins. It ends where the next begins.
    pub fn lowest(self) -> Difficulty {
        Difficulty([10, 16, 30, 62, 85][self as usize])
    }
}

impl fmt::Display for Rating {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.estimated {
            write!(f, "{}, ER about {} (estimate)", self.word(), self.hardest)
        } else {
            write!(f, "{}, ER {}", self.word(), self.hardest)
        }
    }
}

/// Rates the position as it stands. `None` if that is cancelled, or if the position does not have
/// exactly one solution.
///
/// Of equally hard steps it takes the first on the board, as Sudoku Explainer does. So a shuffled
/// copy of a puzzle can take another path, and rate differently.
pub fn rate(position: &Position, control: &Control) -> Option<Rating> {
    if count_solutions(position) != Solutions::One {
        return None;
    }
    let unique = Unique::establish(position);
    let open_at_start = position.open();
    let mut position = position.clone();
    let mut rating = Rating::default();
    let stranded = StrandedPlaces::default();
    let mut changes = [Changed::ALL; _];
    while !position.open().is_empty() {
        let search =
            Search::new(&position, unique.as_ref(), Wanted::All, false, control).sharing(&stranded);
        let advance = scale::advance(search, rating.hardest, &mut changes)?;
        if control.is_cancelled() {
            return None;
        }
        if rating == Rating::default() {
            rating.first = advance.difficulty;
        }
        rating.hardest = rating.hardest.max(advance.difficulty);
        rating.estimated |= advance.estimated;
        if position.open() == open_at_start {
            rating.to_first_placement = rating.hardest;
        }
        let before = *position.candidates();
        advance.apply_to(&mut position);
        Changed::note(&mut changes, before - *position.candidates());
    }
    debug_assert!(position.is_solved());
    Some(rating)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{DEEP, EASY, candidate, position, puzzles};

    fn rating(position: &Position) -> Option<Rating> {
        rate(position, &Control::default())
    }

    #[test]
    fn hidden_singles_in_boxes_make_an_easy_puzzle() {
        assert_eq!(rating(&position(EASY)).unwrap().to_string(), "Easy, ER 1.2");
    }

    #[test]
    fn the_three_figures_are_in_order_and_exact_for_ordinary_puzzles() {
        for rating in puzzles().map(|puzzle| rating(&puzzle).unwrap()) {
            assert!([rating.first, rating.to_first_placement, rating.hardest].is_sorted());
            assert!(rating.first >= Difficulty(10) && !rating.estimated, "{rating:?}");
        }
    }

    #[test]
    fn nested_forcing_is_labelled_as_an_estimate() {
        let rating = rating(&position(DEEP)).unwrap();
        assert!(rating.hardest > Difficulty(110));
        assert_eq!(rating.to_string(), format!("Extreme, ER about {} (estimate)", rating.hardest));
    }

    #[test]
    fn there_is_none_without_one_solution_or_once_cancelled() {
        let mut broken = position(EASY);
        let control = Control::default();
        broken.place(candidate("5r1c1"));
        assert_eq!([rating(&broken), rating(&Position::EMPTY)], [None, None]);
        control.cancel();
        assert_eq!(rate(&position(DEEP), &control), None);
    }
}
