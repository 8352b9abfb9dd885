//! How hard a puzzle is, on the Sudoku Explainer 1.2.1 scale. No setting affects it.

use std::fmt;

use crate::board::{CLASSIC, CellSet, Position, Rules};
use crate::proof::{Step, Unique};
use crate::search::{Solutions, count_solutions};
use crate::solve::{Effort, Goal, Solver};
use crate::techniques::{
    Changed, Control, Difficulty, Search, StrandedPlaces, Technique, Wanted, scale, technique_of,
};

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
    /// Only for a variant. The scale does not cover it, so this word is all that may be shown.
    pub variant_level: Option<Level>,
}

impl Rating {
    pub fn level(&self) -> Level {
        self.variant_level.unwrap_or_else(|| Level::of(self.hardest, &CLASSIC))
    }

    /// Whether its numbers are those of the scale.
    pub fn is_on_scale(&self) -> bool {
        self.variant_level.is_none()
    }

    /// A plain word for the hardest step.
    pub fn word(&self) -> &'static str {
        self.level().name()
    }
}

/// A stretch of the scale that has a plain word.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, serde::Serialize, serde::Deserialize,
)]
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

    /// The level of a puzzle with this hardest step. No killer goes by singles alone, so its lower
    /// levels reach further.
    pub fn of(hardest: Difficulty, rules: &Rules) -> Self {
        let lowest = |level: Self| match level {
            Self::Medium if rules.has_clues() => Difficulty(26),
            Self::Hard if rules.has_clues() => Difficulty(37),
            Self::Fiendish if rules.has_clues() => Difficulty(45),
            _ => level.lowest(),
        };
        Self::ALL.into_iter().rfind(|&level| lowest(level) <= hardest).unwrap_or(Self::Easy)
    }
}

impl fmt::Display for Rating {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if !self.is_on_scale() {
            f.write_str(self.word())
        } else if self.estimated {
            write!(f, "{}, ER about {} (estimate)", self.word(), self.hardest)
        } else {
            write!(f, "{}, ER {}", self.word(), self.hardest)
        }
    }
}

/// A variant's level, by the hardest technique of its simplest path. `None` if that is above the
/// `ceiling`, which spares the search for such steps. It must have one solution.
pub fn level_up_to(position: &Position, ceiling: Level, control: &Control) -> Option<Level> {
    let level = |technique: &Technique| Level::of(technique.difficulty, position.rules());
    let mut solver = Solver { control: control.clone(), ..Solver::new(position) };
    // What the other levels cannot finish is extreme, however it is finished.
    solver.techniques.retain(|it| level(it) <= ceiling.min(Level::Fiendish));
    let mut hardest = Level::Easy;
    let note =
        |step: Step| hardest = technique_of(&step).map(level).unwrap_or(hardest).max(hardest);
    let is_solved = solver.pursue(&mut position.clone(), CellSet::ALL, Goal::Solved, note);
    if is_solved { Some(hardest) } else { (ceiling == Level::Extreme).then_some(ceiling) }
}

/// Rates the position as it stands. `None` if that is cancelled, or if the position does not have
/// exactly one solution.
///
/// Of equally hard steps it takes the first on the board, as Sudoku Explainer does. So a shuffled
/// copy of a puzzle can take another path, and rate differently.
pub fn rate(position: &Position, control: &Control) -> Option<Rating> {
    if position.rules().setup().is_partial() || count_solutions(position) != Solutions::One {
        return None;
    }
    if !position.is_classic() {
        let level = level_up_to(position, Level::Extreme, control)?;
        let rating =
            Rating { hardest: level.lowest(), variant_level: Some(level), ..Rating::default() };
        return (!control.is_cancelled()).then_some(rating);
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
