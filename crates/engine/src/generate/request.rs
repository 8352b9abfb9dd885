//! What can be asked of a puzzle, and why it may not be had.

use std::fmt;
use std::str::FromStr;

use super::Symmetry;
use crate::board::Position;
use crate::solve::Level;
use crate::techniques::{Cost, Difficulty, Technique};

/// The tenths that no step of the rating scale has.
const SKIPPED: [u8; 19] =
    [11, 13, 14, 16, 18, 21, 22, 24, 27, 29, 31, 33, 35, 37, 39, 41, 43, 63, 64];

/// The puzzle wanted. The default takes any, and so gets a minimal one.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Request {
    pub level: Option<Level>,
    pub rating: Option<RatingRange>,
    pub symmetry: Symmetry,
    pub minimal: Minimal,
    /// The default path must use it, and nothing harder before it.
    pub technique: Option<&'static Technique>,
    /// With this, the technique must also be the hardest step of the whole path.
    pub ceiling: Option<Ceiling>,
}

/// What a puzzle may need besides its hardest technique.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Ceiling {
    /// The path uses no others.
    pub allowed: &'static [&'static Technique],
    /// Positions of puzzles that are known to fit, for when a search finds none soon.
    pub known: &'static [Position],
}

impl Request {
    /// The ratings that suit both the level and the range, if either is asked for.
    pub(super) fn ratings(&self) -> Option<RatingRange> {
        let ranges = self.rating.into_iter().chain(self.level.map(RatingRange::from));
        ranges.reduce(|a, b| RatingRange { low: a.low.max(b.low), high: a.high.min(b.high) })
    }

    /// Refuses what no search could find.
    pub fn check(&self) -> Result<(), Unmet> {
        let RatingRange { low, high } = self.ratings().unwrap_or(RatingRange::SCALE);
        if low.max(RatingRange::SCALE.low) > high.min(RatingRange::SCALE.high) {
            return Err(match (self.level, self.rating) {
                (Some(level), Some(rating)) => Unmet::OutsideLevel(level, rating),
                _ => Unmet::NoSuchRating(RatingRange { low, high }),
            });
        }
        if (low.0..=high.0).all(|tenths| SKIPPED.contains(&tenths)) {
            return Err(Unmet::SkippedRating(RatingRange { low, high }));
        }
        match self.technique {
            Some(technique) if technique.needs.is_variant() => Err(Unmet::ForVariants(technique)),
            Some(technique) if technique.cost == Cost::Slow => Err(Unmet::NeverInPath(technique)),
            Some(technique) if high < least_rating(technique) => {
                Err(Unmet::RatedHigher(technique, least_rating(technique)))
            }
            _ => Ok(()),
        }
    }
}

/// No puzzle that needs the technique is rated lower. It is below the technique's own difficulty
/// where the rating's solver may have a cheaper way: a direct hidden triple is only 2.5.
fn least_rating(technique: &Technique) -> Difficulty {
    Difficulty(match technique.difficulty.0 {
        ..=15 => 10,
        16..=40 => 17,
        tenths => tenths.min(45),
    })
}

/// Why there are no puzzles, or no more.
#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
pub enum Unmet {
    #[error("No puzzle is rated {0}: ratings run from {scale}.", scale = RatingRange::SCALE)]
    NoSuchRating(RatingRange),
    #[error("No puzzle is rated {0}: the scale has no such step. Widen the range.")]
    SkippedRating(RatingRange),
    #[error("No puzzle is both {} ({}) and rated {rating}.", .0.name(), RatingRange::from(*.0), rating = .1)]
    OutsideLevel(Level, RatingRange),
    #[error("A puzzle that needs {} is rated at least {least}.", .0.name, least = .1)]
    RatedHigher(&'static Technique, Difficulty),
    #[error("{} is never in the default path, but it has practice positions.", .0.name)]
    NeverInPath(&'static Technique),
    #[error("{} is for variants, so no classic puzzle needs it. It has practice positions.", .0.name)]
    ForVariants(&'static Technique),
    #[error("No such puzzle turned up in {attempts} attempts. Ask for less, or take a practice position for {}.", .0.name, attempts = .1)]
    TooRare(&'static Technique, u64),
    #[error("No such puzzle turned up in {0} attempts. Ask for less, or try another seed.")]
    NotFound(u64),
    #[error("The search was cancelled.")]
    Cancelled,
}

impl Unmet {
    /// The technique whose practice positions can be offered instead.
    pub fn practice(self) -> Option<&'static Technique> {
        match self {
            Self::NeverInPath(technique)
            | Self::ForVariants(technique)
            | Self::TooRare(technique, _) => Some(technique),
            _ => None,
        }
    }
}

/// Sudoku Explainer ratings, both ends included. It prints and parses as `4.0-5.0`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RatingRange {
    pub low: Difficulty,
    pub high: Difficulty,
}

impl RatingRange {
    /// From the last cell of a house to the hardest puzzles known.
    pub const SCALE: Self = Self { low: Difficulty(10), high: Difficulty(119) };
}

impl fmt::Display for RatingRange {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}-{}", self.low, self.high)
    }
}

/// Also reads one rating, and a range with an end left open, as `7.0-`.
impl FromStr for RatingRange {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        const WRONG: &str = "write a rating such as 4.2, or a range such as 4.0-5.0 or 7.0-";
        let end = |text: &str, open: Difficulty| {
            if text.is_empty() {
                return Ok(open);
            }
            let tenths = 10.0 * text.parse::<f64>().map_err(|_| WRONG)?;
            let fits = (0.0..=255.0).contains(&tenths) && (tenths - tenths.round()).abs() < 1e-6;
            fits.then_some(Difficulty(tenths.round() as u8)).ok_or(WRONG)
        };
        let (low, high) = text.split_once('-').unwrap_or((text, text));
        let low = low.trim();
        let high = high.trim();
        if low.is_empty() && high.is_empty() {
            return Err(WRONG);
        }
        let range = Self { low: end(low, Self::SCALE.low)?, high: end(high, Self::SCALE.high)? };
        if range.low > range.high && !low.is_empty() && !high.is_empty() {
            return Err("write the lower rating first");
        }
        Ok(range)
    }
}

impl From<Level> for RatingRange {
    fn from(level: Level) -> Self {
        let next = Level::ALL.get(level as usize + 1);
        let high = next.map_or(Self::SCALE.high, |next| Difficulty(next.lowest().0 - 1));
        Self { low: level.lowest(), high }
    }
}

/// Whether every given must be needed for the solution to be unique.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Minimal {
    /// As few givens as the symmetry and the difficulty allow
    #[default]
    Either,
    /// No given can be taken out
    Yes,
    /// Some given can be taken out
    No,
}

impl Minimal {
    pub const ALL: [Self; 3] = [Self::Either, Self::Yes, Self::No];

    pub fn name(self) -> &'static str {
        ["Either", "Minimal", "Not minimal"][self as usize]
    }
}
