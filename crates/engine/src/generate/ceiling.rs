//! Tells which technique is the hardest that a puzzle needs.

use super::Symmetry;
use super::dig::Dug;
use super::random::{Random, in_order};
use crate::board::Position;
use crate::proof::Step;
use crate::solve::Solver;
use crate::techniques::{Control, Technique, difficulty, technique_of};

/// The hardest step of a default path, in which no other technique has one as hard.
pub struct HardestStep {
    pub technique: &'static Technique,
    /// Where the path first uses the technique, and how.
    pub position: Position,
    pub step: Step,
    /// Every technique of the path.
    pub used: Vec<&'static Technique>,
}

/// Why a puzzle has no such step.
pub(super) enum NoHardest {
    /// Its path needs a technique that is not allowed.
    Beyond,
    Tied,
}

impl HardestStep {
    pub(super) fn of(
        puzzle: &Position,
        allowed: &[&'static Technique],
        control: &Control,
    ) -> Result<Self, NoHardest> {
        // Simpler techniques stay even if not allowed, so that the path is the default one.
        let mut solver = Solver { control: control.clone(), ..Solver::new(puzzle) };
        while solver.techniques.pop_if(|last| !allowed.contains(last)).is_some() {}
        let mut position = puzzle.clone();
        // The first use of each technique, with the difficulty of its hardest use.
        let mut firsts = Vec::<(_, Self)>::new();
        while !position.open().is_empty() {
            let step = solver.next_step(&position).ok_or(NoHardest::Beyond)?;
            let technique = technique_of(&step).filter(|it| allowed.contains(it));
            let technique = technique.ok_or(NoHardest::Beyond)?;
            match firsts.iter_mut().find(|(_, first)| first.technique == technique) {
                Some((hardest, _)) => *hardest = difficulty(&step).max(*hardest),
                None => {
                    let first = Self {
                        technique,
                        position: position.clone(),
                        step: step.clone(),
                        used: Vec::new(),
                    };
                    firsts.push((difficulty(&step), first));
                }
            }
            step.apply_to(&mut position);
        }
        firsts.sort_by_key(|(hardest, _)| *hardest);
        let used = firsts.iter().map(|(_, first)| first.technique).collect();
        let (top, first) = firsts.pop().ok_or(NoHardest::Tied)?;
        if firsts.iter().any(|&(hardest, _)| hardest == top) {
            return Err(NoHardest::Tied);
        }
        Ok(Self { used, ..first })
    }
}

/// For each of endless minimal puzzles, its hardest step, if it needs only these techniques.
pub fn hardest_steps(
    seed: u64,
    allowed: &[&'static Technique],
) -> impl Iterator<Item = Option<HardestStep>> {
    in_order(move |index| {
        let puzzle = Dug::new(Symmetry::None, &mut Random::new(seed, index)).puzzle();
        HardestStep::of(&puzzle, allowed, &Control::default()).ok()
    })
}
