//! Makes the bundle of practice positions, by solving many random puzzles.

use super::Symmetry;
use super::dig::Dug;
use super::practice::{Fit, KEPT};
use super::random::{Random, in_order};
use crate::board::Position;
use crate::solve::Solver;
use crate::techniques::{
    Cost, Difficulty, Family, Technique, classic_catalogue, difficulty, technique_of,
};

/// The most positions kept for the techniques that no path uses. It bounds memory and time.
const MAX_SPARE: usize = 100_000;

/// The most of those that are searched for one technique.
const MAX_TRIED: usize = 20_000;

/// These puzzles supply the patterns that random ones hardly ever have.
const RARE: [&str; 9] = [
    // Easter Monster, Golden Nugget and Loki.
    "1.......2.9.4...5...6...7...5.9.3.......7.......85..4.7.....6...3...9.8...2.....1",
    ".......39.....1..5..3.5.8....8.9...6.7...2...1..4.......9.8..5..2....6..4..7.....",
    "57....9..........8.1.........168..4......28.9..2.9416.....2.....6.9.82.4...41.6..",
    // Loki with other givens, so that its tridagon has several guardians.
    "576.4.9..........8.1..........6...42...1..8.9..2.9416..84.2.......9.8.......1.6..",
    "57.8..9.....2....8.1..........68..4......2..9..2.9416..84.........9.82......1.6..",
    "576...92.........8.1....4.....68..4....1....9..2.9416...4.2.......9.8....2..1.68.",
    // Built round a double exocet.
    "....37.2.31.2....9......7....8.6.1..6....5..79...4.5...9.........34......7....6.5",
    ".......2.3172....92.....7.3..8.6.1..6.4..5......9..5..49..7.6....34.............5",
    "....17.233.72....9......7..95..6.14.6....5.......4.5...9..7......34...7.......6.5",
];

/// A position on a default path, and the move made there.
#[derive(Clone)]
pub struct Sighting {
    pub technique: &'static Technique,
    pub fit: Fit,
    pub position: Position,
}

/// The best few positions for each technique, from the paths of this many minimal puzzles and of
/// the rare ones. `solved` is called once for each.
pub fn harvest(seed: u64, puzzles: usize, mut solved: impl FnMut()) -> Vec<Sighting> {
    let dig = |index| Dug::new(Symmetry::None, &mut Random::new(seed, index)).puzzle();
    let mut best = vec![Vec::<Sighting>::new(); classic_catalogue().len()];
    let mut spare = Vec::new();
    let rare = RARE.iter().flat_map(|line| line.parse()).map(sightings);
    let random = in_order(|index| sightings(dig(index))).take(puzzles).inspect(|_| solved());
    for path in random.chain(rare) {
        for (&technique, kept) in classic_catalogue().iter().zip(&mut best) {
            kept.extend(path.iter().find(|seen| seen.technique == technique).cloned());
            kept.sort_by_cached_key(|seen| seen.fit);
            kept.truncate(KEPT);
        }
        let past_singles = path.into_iter().filter(|seen| seen.technique.family != Family::Singles);
        let has_room = spare.len() < MAX_SPARE;
        spare.extend(
            past_singles.filter(|seen| has_room || seen.technique.cost == Cost::LastResort),
        );
    }
    for (technique, kept) in classic_catalogue().iter().zip(&mut best) {
        top_up(technique, kept, &spare);
    }
    best.concat()
}

/// The first use of each technique on the puzzle's default path.
fn sightings(mut position: Position) -> Vec<Sighting> {
    let mut seen = Vec::<Sighting>::new();
    let mut hardest = Difficulty::default();
    let mut latest = 0;
    for step in Solver::new(&position).solve(&position).steps {
        if let (Some(technique), Some(difficulty)) = (technique_of(&step), difficulty(&step)) {
            let place = classic_catalogue().iter().take_while(|&&other| other != technique).count();
            hardest = hardest.max(difficulty);
            latest = latest.max(place);
            if seen.iter().all(|earlier| earlier.technique != technique) {
                let is_hardest_yet = hardest == difficulty && latest == place;
                let fit = if is_hardest_yet { Fit::Needed } else { Fit::Next };
                seen.push(Sighting { technique, fit, position: position.clone() });
            }
        }
        step.apply_to(&mut position);
    }
    seen
}

/// Adds positions in which the technique merely applies, from those nearest to it in difficulty.
fn top_up(technique: &'static Technique, kept: &mut Vec<Sighting>, spare: &[Sighting]) {
    let mut nearest: Vec<_> = spare.iter().collect();
    let is_random = |seen: &Sighting| !RARE.contains(&&*seen.position.puzzle().to_string());
    nearest.sort_by_cached_key(|seen| {
        // For an expert pattern the rare puzzles come first, since they are likelier to have it.
        let can_wait = is_random(seen) || technique.difficulty < Difficulty(75);
        let distance = seen.technique.difficulty.0.abs_diff(technique.difficulty.0);
        (can_wait, distance)
    });
    let applies = |index: u64| {
        let position = &nearest.get(index as usize)?.position;
        Solver::new(position).only(&[technique]).next_step(position).map(|_| position)
    };
    let mut found = in_order(applies).take(nearest.len().min(MAX_TRIED)).flatten();
    while kept.len() < KEPT
        && let Some(position) = found.next()
    {
        if kept.iter().all(|other| other.position.puzzle() != position.puzzle()) {
            kept.push(Sighting { technique, fit: Fit::Applies, position: position.clone() });
        }
    }
}
