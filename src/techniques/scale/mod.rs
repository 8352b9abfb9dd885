//! The Sudoku Explainer 1.2.1 scale: a fixed list of rows, of which the first that applies is used.
//!
//! The rows run the catalogue's finders, cut down to what the scale knows of each technique.

mod direct;
#[cfg(test)]
mod tests;

use std::sync::LazyLock;

use super::{
    Difficulty, Findings, Flow, Search, Technique, als, chains, forcing, technique, uniqueness,
};
use crate::board::Position;
use crate::proof::{Effect, Step};

/// What one row of the scale makes of a position.
pub struct Advance {
    pub difficulty: Difficulty,
    /// Whether the difficulty only approximates what the scale would give.
    pub estimated: bool,
    pub(super) effects: Vec<Effect>,
}

impl Advance {
    pub(super) fn new(difficulty: Difficulty, effects: impl IntoIterator<Item = Effect>) -> Self {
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
    pub(super) fn cheapest(offers: Vec<Self>, reached: Difficulty) -> Option<Self> {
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

enum Row {
    /// A technique that the scale rates as the catalogue does.
    Plain(&'static Technique),
    /// A technique, where it leaves a hidden single.
    Direct(&'static Technique, u8),
    Other(fn(&Search, Difficulty) -> Option<Advance>),
}

static ROWS: LazyLock<Vec<Row>> = LazyLock::new(|| {
    let plain = |ids: &'static str| ids.split(' ').filter_map(technique).map(Row::Plain);
    let direct = |id, tenths| technique(id).map(|known| Row::Direct(known, tenths));
    let mut rows: Vec<_> = plain("lone-square hidden-single").collect();
    rows.extend(direct("pointing", 17));
    rows.extend(direct("claiming", 19));
    rows.extend(direct("hidden-pair", 20));
    rows.extend(plain("lone-single"));
    rows.extend(direct("hidden-triple", 25));
    rows.extend(plain("pointing claiming naked-pair x-wing hidden-pair"));
    rows.extend(plain("naked-triple jagged-triple swordfish hidden-triple xy-wing xyz-wing"));
    rows.push(Row::Other(uniqueness::rate_loops));
    rows.extend(plain("naked-quad jellyfish hidden-quad"));
    rows.push(Row::Other(uniqueness::rate_graves));
    rows.push(Row::Other(|search, _| aligned(search, 2, 62)));
    rows.push(Row::Other(chains::rate));
    rows.push(Row::Other(|search, _| aligned(search, 3, 75)));
    rows.push(Row::Other(forcing::rate));
    rows
});

/// The scale's next step. Steps that are no harder than `reached` cannot raise a rating, so a row
/// may give many of those at once. `None` if the search was cancelled.
pub fn advance(search: &Search, reached: Difficulty) -> Option<Advance> {
    ROWS.iter().find_map(|row| match *row {
        Row::Plain(technique) => {
            let steps = steps_of(|found| (technique.find)(search, found));
            let offer = |step: &Step| Advance::new(technique.difficulty_of(step), step.effects());
            Advance::cheapest(steps.iter().map(offer).collect(), reached)
        }
        Row::Direct(technique, tenths) => {
            let steps = steps_of(|found| (technique.find)(search, found));
            let single =
                steps.iter().find_map(|step| direct::single_left(search.position, step))?;
            Some(Advance::new(Difficulty(tenths), [Effect::Place(single)]))
        }
        Row::Other(rate) => rate(search, reached),
    })
}

fn aligned(search: &Search, size: usize, tenths: u8) -> Option<Advance> {
    let steps = steps_of(|found| als::find_aligned(search, found, &[size]));
    Some(Advance::new(Difficulty(tenths), steps.first()?.effects()))
}

/// All that a finder hands over.
pub(super) fn steps_of(find: impl FnOnce(&mut Findings) -> Flow) -> Vec<Step> {
    let mut steps = Vec::new();
    let _ = find(&mut Findings::unnamed(&mut |step| {
        steps.push(step);
        Flow::Continue(())
    }));
    steps
}
