//! Serves the bundled practice positions, each time in a new guise.

use super::random::Random;
use super::shuffle::shuffled;
use crate::board::Position;
use crate::formats::first_position;
use crate::techniques::Technique;

/// Lines of a technique's id, a [`Fit`] and a library line.
const BUNDLE: &str = include_str!("../../../../assets/practice.txt");

/// How many positions each technique has, where that many were found.
pub const KEPT: usize = 6;

/// How well a position shows a technique, best first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fit {
    /// It is the default solver's next move, and nothing harder came before.
    Needed,
    /// It is the next move, after harder ones.
    Next,
    /// It applies and no single is left, but the solver prefers another technique.
    Applies,
}

impl Fit {
    pub fn word(self) -> &'static str {
        ["needed", "next", "applies"][self as usize]
    }
}

/// A position in which the technique applies. The seed picks it, moves its cells and renames its
/// digits.
pub fn practice_position(technique: &'static Technique, seed: u64) -> Position {
    practice_positions(technique, seed).next().unwrap_or(Position::EMPTY)
}

/// Such positions without end. All of the bundled ones come before any comes again.
pub fn practice_positions(
    technique: &'static Technique,
    seed: u64,
) -> impl Iterator<Item = Position> {
    let mut random = Random::new(seed, 0);
    let mut lines: Vec<_> = entries(technique).map(|(_, line)| line).collect();
    if lines.is_empty() {
        lines.extend(technique.example.lines());
    }
    random.shuffle(&mut lines);
    let positions =
        lines.into_iter().cycle().map(|line| first_position(line).unwrap_or(Position::EMPTY));
    positions.map(move |position| shuffled(&position, &mut random))
}

/// The bundled puzzles whose default path needs the technique, and nothing harder before it.
pub fn puzzles_needing(technique: &Technique) -> Vec<Position> {
    let needed = entries(technique).filter(|&(fit, _)| fit == Fit::Needed.word());
    needed.filter_map(|(_, line)| Some(line.parse::<Position>().ok()?.puzzle())).collect()
}

/// Whether the long search behind the bundle found only a few puzzles for the technique.
pub fn is_rare(technique: &Technique) -> bool {
    puzzles_needing(technique).len() < KEPT
}

/// The word for the fit, and the library line.
pub fn entries(technique: &Technique) -> impl Iterator<Item = (&'static str, &'static str)> {
    let id = technique.id;
    BUNDLE.lines().filter_map(move |line| line.strip_prefix(id)?.strip_prefix(' ')?.split_once(' '))
}
