//! A move of the rating scale: what it concludes and how hard it is, with no proof.

use crate::board::Position;
use crate::proof::Effect;
use crate::techniques::Difficulty;

/// What one row of the scale makes of a position.
pub struct Advance {
    pub difficulty: Difficulty,
    /// Whether the difficulty only approximates what the scale would give.
    pub estimated: bool,
    pub(crate) effects: Vec<Effect>,
}

impl Advance {
    pub(crate) fn new(difficulty: Difficulty, effects: impl IntoIterator<Item = Effect>) -> Self {
        Self { difficulty, estimated: false, effects: effects.into_iter().collect() }
    }

    pub fn apply_to(&self, position: &mut Position) {
        for &effect in &self.effects {
            match effect {
                Effect::Place(candidate) if position.has(candidate) => position.place(candidate),
                Effect::Place(_) => {}
                Effect::Remove(candidate) => position.remove(candidate),
            }
        }
    }

    /// The first of the cheapest offers, with all others that are no harder than `reached`.
    pub(crate) fn cheapest(offers: Vec<Self>, reached: Difficulty) -> Option<Self> {
        let least = offers.iter().map(|offer| offer.difficulty).min()?;
        let mut taken = offers.into_iter().filter(|offer| offer.difficulty <= least.max(reached));
        let mut advance = taken.next()?;
        if least <= reached {
            advance.difficulty = least;
            advance.effects.extend(taken.flat_map(|offer| offer.effects));
        }
        Some(advance)
    }
}
