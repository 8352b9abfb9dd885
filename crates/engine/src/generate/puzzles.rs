//! Digs puzzles until they meet a request.

use std::cmp::Ordering;
use std::ops::ControlFlow;

use super::ceiling::{HardestStep, NoHardest};
use super::dig::Dug;
use super::practice::{is_rare, puzzles_needing};
use super::random::{Random, in_order};
use super::shuffle::shuffled;
use super::{Ceiling, Minimal, Request, Symmetry, Unmet};
use crate::board::Position;
use crate::solve::{Solver, rate};
use crate::techniques::{Control, Technique, difficulty, technique_of};

/// The attempts that each puzzle may take. Those it does not use pass on to the next.
const ATTEMPTS: u64 = 20_000;
/// The same for a technique that is known not to be worth waiting for, or that has spare puzzles.
const ATTEMPTS_IF_RARE: u64 = 500;
/// A symmetry may change which step comes first, so a bundled puzzle can take several.
const SHUFFLES: usize = 100;

/// Hands `count` puzzles to `deliver`, or fewer if it breaks. The request and the seed fix which
/// they are, and a larger count only adds to them.
pub fn generate(
    request: &Request,
    seed: u64,
    count: usize,
    control: &Control,
    mut deliver: impl FnMut(Position) -> ControlFlow<()>,
) -> Result<(), Unmet> {
    request.check()?;
    let maker = PuzzleMaker { request, control: control.without_progress() };
    let has_spares =
        maker.may_use_bundle() && request.ceiling.is_some_and(|it| !it.known.is_empty());
    let is_rare = has_spares || request.technique.is_some_and(is_rare);
    let bound = if is_rare { ATTEMPTS_IF_RARE } else { ATTEMPTS };
    let mut attempts = in_order(|index| maker.attempt(&mut Random::new(seed, index)));
    let mut allowed = 0;
    for made in 0..count {
        allowed += bound;
        let mut tried = 0;
        let mut found = None;
        while found.is_none() && tried < allowed && !control.is_cancelled() {
            let thousandths = (1000 * tried / allowed) as usize;
            control.set_progress(1000 * made + thousandths, count.saturating_mul(1000));
            found = attempts.next().flatten();
            tried += 1;
        }
        allowed -= tried;
        let found = found.or_else(|| maker.bundled(&mut Random::new(!seed, made as u64)));
        // A cancelled solve may have misjudged its puzzle.
        if control.is_cancelled() {
            return Err(Unmet::Cancelled);
        }
        let Some(puzzle) = found else {
            return Err(match request.technique {
                Some(technique) => Unmet::TooRare(technique, tried),
                None => Unmet::NotFound(tried),
            });
        };
        if deliver(puzzle).is_break() {
            break;
        }
    }
    control.set_progress(1, 1);
    Ok(())
}

/// Makes single attempts at a request.
struct PuzzleMaker<'a> {
    request: &'a Request,
    control: Control,
}

impl PuzzleMaker<'_> {
    /// Digs one grid. A puzzle that comes out too hard gets givens back, where it may have spares.
    fn attempt(&self, random: &mut Random) -> Option<Position> {
        if self.control.is_cancelled() {
            return None;
        }
        let mut dug = Dug::new(self.request.symmetry, random);
        match self.request.minimal {
            Minimal::Yes if self.request.symmetry != Symmetry::None && !dug.is_minimal() => {
                return None;
            }
            Minimal::No => dug.ease()?,
            _ => {}
        }
        while !self.control.is_cancelled() {
            let puzzle = dug.puzzle();
            match self.compare(&puzzle) {
                Ordering::Equal => return Some(puzzle),
                Ordering::Greater if self.request.minimal != Minimal::Yes => dug.ease()?,
                _ => break,
            }
        }
        None
    }

    /// The bundled puzzles are all minimal, and have no symmetry.
    fn may_use_bundle(&self) -> bool {
        self.request.symmetry == Symmetry::None && self.request.minimal != Minimal::No
    }

    /// A bundled puzzle in a new guise.
    fn bundled(&self, random: &mut Random) -> Option<Position> {
        if !self.may_use_bundle() {
            return None;
        }
        let mut puzzles = puzzles_needing(self.request.technique?);
        puzzles.extend(self.request.ceiling.iter().flat_map(|it| it.known).map(Position::puzzle));
        random.shuffle(&mut puzzles);
        let guises = puzzles.iter().cycle().take(SHUFFLES).map(|puzzle| shuffled(puzzle, random));
        guises.take_while(|_| !self.control.is_cancelled()).find(|p| self.compare(p).is_eq())
    }

    /// Whether the puzzle is easier than asked for, harder, or right.
    fn compare(&self, puzzle: &Position) -> Ordering {
        let by_technique = self.request.technique.map(|wanted| match self.request.ceiling {
            Some(ceiling) => self.compare_hardest(puzzle, wanted, ceiling),
            None => self.compare_path(puzzle, wanted),
        });
        by_technique.unwrap_or(Ordering::Equal).then_with(|| self.compare_rating(puzzle))
    }

    fn compare_rating(&self, puzzle: &Position) -> Ordering {
        let Some(range) = self.request.ratings() else { return Ordering::Equal };
        let Some(rating) = rate(puzzle, &self.control) else { return Ordering::Greater };
        rating.hardest.cmp(&rating.hardest.clamp(range.low, range.high))
    }

    fn compare_hardest(&self, puzzle: &Position, wanted: &Technique, ceiling: Ceiling) -> Ordering {
        match HardestStep::of(puzzle, ceiling.allowed, &self.control) {
            Ok(hardest) if hardest.technique == wanted => Ordering::Equal,
            Ok(hardest) if hardest.technique.difficulty > wanted.difficulty => Ordering::Greater,
            Ok(_) | Err(NoHardest::Tied) => Ordering::Less,
            Err(NoHardest::Beyond) => Ordering::Greater,
        }
    }

    /// Follows the default path only until it uses the technique or would need a later one.
    fn compare_path(&self, puzzle: &Position, wanted: &'static Technique) -> Ordering {
        let mut solver = Solver { control: self.control.clone(), ..Solver::new(puzzle) };
        while solver.techniques.pop_if(|last| *last != wanted).is_some() {}
        let mut position = puzzle.clone();
        let mut hardest = None;
        while !position.open().is_empty() {
            let Some(step) = solver.next_step(&position) else { return Ordering::Greater };
            if technique_of(&step) == Some(wanted) {
                // A long instance of a simpler technique can be the harder step.
                return hardest.cmp(&difficulty(&step)).max(Ordering::Equal);
            }
            hardest = hardest.max(difficulty(&step));
            step.apply_to(&mut position);
        }
        Ordering::Less
    }
}
