//! The bundled positions for drills. In each one's puzzle, the technique is the hardest step, and
//! nothing is needed that comes later in the course.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use super::course::taught;
use crate::board::Position;
use crate::generate::{Ceiling, HardestStep, Random, hardest_steps, practice_positions, shuffled};
use crate::solve::Solver;
use crate::techniques::{Technique, catalogue};

/// How many positions are kept for each technique, and of how many.
const KEPT: usize = 12;
const CONSIDERED: usize = 100;

/// How many candidates a board has, among those of its technique.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Crowding {
    Sparse,
    Middling,
    Busy,
}

/// The positions, by technique id. The file has lines of an id and a library line.
static STOCK: LazyLock<BTreeMap<&str, Vec<Position>>> = LazyLock::new(|| {
    let mut stock = BTreeMap::<_, Vec<_>>::new();
    for line in include_str!("../../../../assets/drills.txt").lines() {
        if let Some((id, position)) = line.split_once(' ').filter(|(id, _)| *id != "#") {
            stock.entry(id).or_default().extend(position.parse::<Position>());
        }
    }
    stock
});

fn stock(technique: &Technique) -> &'static [Position] {
    STOCK.get(technique.id).map_or(&[], Vec::as_slice)
}

/// The technique and those that are taught before it. Further reading comes after everything.
fn up_to(technique: &Technique) -> &'static [&'static Technique] {
    taught().iter().position(|&it| it == technique).map_or(catalogue(), |place| &taught()[..=place])
}

/// What a puzzle may need if this technique is to be its hardest step.
pub fn ceiling_of(technique: &'static Technique) -> Ceiling {
    Ceiling { allowed: up_to(technique), known: stock(technique) }
}

/// A position in which the technique applies, in a new guise for each seed.
pub fn drill_position(technique: &'static Technique, crowding: Crowding, seed: u64) -> Position {
    let mut pool = stock(technique).to_vec();
    pool.extend(practice_positions(technique, seed).take((KEPT / 2).saturating_sub(pool.len())));
    pool.sort_by_cached_key(|position| position.candidates().len());
    let third = pool.len() / 3;
    let start = [0, third, pool.len() - third][crowding as usize];
    let random = &mut Random::new(seed, 1);
    shuffled(&pool[start + random.index(third)], random)
}

/// Of a few such positions, the one in which the technique's simplest instance is smallest.
pub fn gentle_position(technique: &'static Technique, crowding: Crowding, seed: u64) -> Position {
    let size = |position: &Position| {
        let step = Solver::new(position).only(&[technique]).next_step(position);
        step.map_or(usize::MAX, |step| step.premises.len())
    };
    let drawn = [0, 1, 2].map(|more| drill_position(technique, crowding, seed.wrapping_add(more)));
    drawn.into_iter().min_by_key(size).unwrap_or(Position::EMPTY)
}

/// The stock, made afresh from this many puzzles. `solved` is called once for each.
pub fn choose_drills(
    seed: u64,
    puzzles: usize,
    mut solved: impl FnMut(),
) -> Vec<(&'static Technique, Position)> {
    let mut found = BTreeMap::<_, Vec<HardestStep>>::new();
    for hardest in hardest_steps(seed, taught()).take(puzzles).inspect(|_| solved()).flatten() {
        let allowed = up_to(hardest.technique);
        let own = found.entry(hardest.technique.id).or_default();
        if own.len() < CONSIDERED && hardest.used.iter().all(|used| allowed.contains(used)) {
            own.push(hardest);
        }
    }
    let mut chosen = Vec::new();
    for mut own in taught().iter().filter_map(|technique| found.remove(technique.id)) {
        // The smaller instances teach best. Of those, boards from the sparsest to the busiest.
        own.sort_by_cached_key(|it| it.step.premises.len());
        let most =
            own.get((own.len() / 3).max(KEPT)).map_or(usize::MAX, |it| it.step.premises.len());
        own.retain(|it| it.step.premises.len() <= most);
        own.sort_by_cached_key(|it| it.position.candidates().len());
        let count = own.len().min(KEPT);
        let spread = (0..count).map(|index| &own[index * (own.len() - 1) / (count - 1).max(1)]);
        chosen.extend(spread.map(|it| (it.technique, it.position.clone())));
    }
    chosen
}
