//! Short paths: a beam search over the steps beyond basics.
//!
//! A beam holds the few most promising positions that the same number of such steps reach. The
//! search is run with wider and wider beams until its allowance of work is spent.

use std::collections::{HashMap, HashSet};
use std::rc::Rc;

use serde::{Deserialize, Serialize};

use crate::board::{CellSet, Position};
use crate::proof::Step;
use crate::solve::{Goal, Outcome, Path, Routine, Solver};
use crate::techniques::{Control, Cost, Difficulty, Flow, Technique, Wanted, difficulty};

/// Which of the many ways through a puzzle to take. Basics are singles, intersections and subsets.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum PathKind {
    /// Always the simplest step
    Simplest,
    /// Few, small and familiar steps beyond basics, and none harder than the simplest path needs
    Short,
    /// The fewest steps beyond basics, at any difficulty
    Shortest,
}

/// Each beam is this many times as wide as the one before, until it passes the widest.
const WIDENING: usize = 3;
const WIDEST_BEAM: usize = 256;

/// How many of the paths that end after the same number of steps are trimmed and compared.
const FINISHERS: usize = 8;

/// In choosing the positions of a beam, a candidate that is left weighs as much as this burden.
const CANDIDATE_COST: usize = 10;

/// The work that is counted for clearing the basics after one step.
const BASICS_WORK: u64 = 3000;

/// Nested forcing is so slow that it is listed only where nothing else applies.
const NESTED: Difficulty = Difficulty(95);

/// The work allowed for a puzzle that needs it, where one listing can take over a third of this.
const NESTED_WORK: u64 = 1_000_000_000;

/// A unit of its work takes about as long as this many of the other finders'.
const NESTED_WEIGHT: u64 = 4;

/// The work that is counted where a listing runs out, and the step that a solve takes stands in.
const UNLISTED_WORK: u64 = 20_000_000;

/// A step of this many premises is more than a person holds in mind at once. It counts as two
/// steps more, so that a few small ones are taken in its place where they will do.
const LARGE_STEP: usize = 8;
const LARGE_STEP_BURDEN: usize = 24;

/// Most players who get past the basics know the techniques up to here, such as the wings.
const FAMILIAR: Difficulty = Difficulty(44);

/// Beyond that, so many tenths of difficulty are as much of a burden as one premise.
const TENTHS_A_PREMISE: u8 = 16;

/// How much there is to read in a path, beyond its basics.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Length {
    pub steps: usize,
    pub premises: usize,
    /// The sum of each step's [`burden`].
    burden: usize,
}

/// What a step asks of a person to read and to know, in premises.
fn burden(step: &Step) -> usize {
    let size = step.size();
    let for_size = if size >= LARGE_STEP { LARGE_STEP_BURDEN } else { 0 };
    let tenths = difficulty(step).unwrap_or_default().0.saturating_sub(FAMILIAR.0);
    size + for_size + usize::from(tenths / TENTHS_A_PREMISE)
}

impl Length {
    pub fn of<'a>(path: impl IntoIterator<Item = &'a Step>) -> Self {
        let beyond = path.into_iter().filter(|step| !Routine::Basics.covers(step));
        beyond.fold(Self::default(), Self::with)
    }

    fn with(self, step: &Step) -> Self {
        Self {
            steps: self.steps + 1,
            premises: self.premises + step.size(),
            burden: self.burden + burden(step),
        }
    }
}

/// What sets the two searches apart.
struct Policy {
    /// No step may be harder.
    ceiling: Difficulty,
    /// The burden that it is worth bearing to save one step.
    step_cost: usize,
    /// The work allowed, in the finders' units.
    work: u64,
}

impl Policy {
    fn new(kind: PathKind, simplest: &[Step]) -> Self {
        let hardest = simplest.iter().filter_map(difficulty).max().unwrap_or_default();
        let for_nested = if hardest >= NESTED { NESTED_WORK } else { 0 };
        match kind {
            PathKind::Shortest => Self {
                ceiling: Difficulty(u8::MAX),
                step_cost: 1000,
                work: for_nested.max(150_000_000),
            },
            _ => Self { ceiling: hardest, step_cost: 12, work: for_nested.max(50_000_000) },
        }
    }

    fn cost(&self, length: Length) -> usize {
        length.steps * self.step_cost + length.burden
    }
}

/// A position in which no basics are left, with the way there.
#[derive(Clone)]
struct BeamNode {
    position: Position,
    path: Vec<Step>,
    length: Length,
}

/// One step on from a node of the beam.
struct Successor {
    parent: usize,
    step: Step,
    position: Position,
    length: Length,
}

struct Planner<'a> {
    solver: Solver,
    basics: Solver,
    /// It reports the progress of the whole search.
    control: &'a Control,
    start: &'a Position,
    goal: Goal,
    policy: Policy,
    spent: u64,
    /// Wider beams pass through many of the same positions, so each is searched once.
    followed: HashMap<Position, Rc<[(Step, Position)]>>,
    best: Vec<Step>,
    improved: &'a mut dyn FnMut(&[Step]),
}

impl Planner<'_> {
    fn run(&mut self) {
        let mut root =
            BeamNode { position: self.start.clone(), path: vec![], length: Length::default() };
        if self.clear_basics(&mut root, CellSet::ALL) {
            return self.offer(root.path);
        }
        let mut width = 1;
        while self.has_work_left() && self.sweep(&root, width) && width < WIDEST_BEAM {
            width *= WIDENING;
        }
    }

    fn has_work_left(&self) -> bool {
        self.spent < self.policy.work && !self.control.is_cancelled()
    }

    /// One search with a beam of this width. Tells whether a wider beam would see more.
    fn sweep(&mut self, root: &BeamNode, width: usize) -> bool {
        let mut beam = vec![root.clone()];
        let mut was_narrowed = false;
        while !beam.is_empty() {
            let mut successors = Vec::new();
            for (parent, node) in beam.iter().enumerate() {
                if !self.has_work_left() {
                    self.finish_simply(beam.swap_remove(0));
                    return false;
                }
                successors.extend(self.follow(&node.position).iter().map(|(step, position)| {
                    let length = node.length.with(step);
                    Successor { parent, step: step.clone(), position: position.clone(), length }
                }));
            }
            let (mut done, mut open): (Vec<_>, Vec<_>) = successors
                .into_iter()
                .partition(|successor| self.goal.is_reached(&successor.position));
            done.sort_by_key(|successor| successor.length.burden);
            for successor in done.into_iter().take(FINISHERS) {
                self.offer(self.extend(&beam, successor).path);
            }
            // An open successor needs at least one more step.
            let to_beat = self.policy.cost(Length::of(&self.best));
            open.retain(|successor| {
                self.policy.cost(successor.length) + self.policy.step_cost < to_beat
            });
            open.sort_by_cached_key(|successor| {
                CANDIDATE_COST * successor.position.candidates().len() + successor.length.burden
            });
            let mut seen = HashSet::new();
            open.retain(|successor| seen.insert(*successor.position.candidates()));
            was_narrowed |= open.len() > width;
            beam = open
                .into_iter()
                .take(width)
                .map(|successor| self.extend(&beam, successor))
                .collect();
        }
        was_narrowed
    }

    /// Where each step of the position leads once the basics are cleared. Of the steps that lead
    /// to one place, it keeps the one with the smallest proof.
    fn follow(&mut self, position: &Position) -> Rc<[(Step, Position)]> {
        if let Some(known) = self.followed.get(position) {
            return known.clone();
        }
        let (mut steps, work) = self.solver.choices(
            position,
            self.policy.ceiling,
            self.policy.work.saturating_sub(self.spent),
        );
        steps.sort_by_cached_key(burden);
        let mut results = HashSet::new();
        steps.retain(|step| results.insert(step.settled(position)));
        self.spent += work + BASICS_WORK * steps.len() as u64;
        self.control
            .set_progress(self.spent.min(self.policy.work) as usize, self.policy.work as usize);
        let mut ends = HashSet::new();
        let successor = |step: Step| {
            let mut after = position.clone();
            step.apply_to(&mut after);
            self.basics.pursue(&mut after, step.settled(position).cells(), self.goal, drop);
            ends.insert(*after.candidates()).then_some((step, after))
        };
        let successors: Rc<[_]> = steps.into_iter().filter_map(successor).collect();
        self.followed.insert(position.clone(), successors.clone());
        successors
    }

    fn extend(&self, beam: &[BeamNode], successor: Successor) -> BeamNode {
        let mut node = BeamNode { length: successor.length, ..beam[successor.parent].clone() };
        let changed = successor.step.settled(&node.position).cells();
        successor.step.apply_to(&mut node.position);
        node.path.push(successor.step);
        self.clear_basics(&mut node, changed);
        node
    }

    fn clear_basics(&self, node: &mut BeamNode, changed: CellSet) -> bool {
        self.basics.pursue(&mut node.position, changed, self.goal, |step| node.path.push(step))
    }

    /// With no work left, what the beam has gained so far is kept by going on simplest first.
    fn finish_simply(&mut self, mut node: BeamNode) {
        let deliver = |step| node.path.push(step);
        if self.solver.pursue(&mut node.position, CellSet::ALL, self.goal, deliver)
            && node.path.iter().all(|step| difficulty(step) <= Some(self.policy.ceiling))
        {
            self.offer(node.path);
        }
    }

    fn offer(&mut self, path: Vec<Step>) {
        if self.control.is_cancelled() {
            return;
        }
        let path = self.solver.trim(self.start, path, self.goal);
        if self.policy.cost(Length::of(&path)) < self.policy.cost(Length::of(&self.best)) {
            (self.improved)(&path);
            self.best = path;
        }
    }
}

impl Solver {
    /// The steps to choose from where no basics are left, and the work that it took to find them.
    fn choices(
        &self,
        position: &Position,
        ceiling: Difficulty,
        work_left: u64,
    ) -> (Vec<Step>, u64) {
        let search = self.search(position, Wanted::All);
        let mut steps = Vec::new();
        let mut work = 0;
        let is_listed = |technique: &Technique| match technique.cost {
            _ if Routine::Basics.includes(technique) || technique.difficulty > ceiling => false,
            Cost::Quick | Cost::Deepens | Cost::LastResort => true,
            Cost::Slow => self.thorough,
        };
        for technique in self.techniques.iter().filter(|technique| is_listed(technique)) {
            let is_nested = technique.difficulty >= NESTED;
            if is_nested && !steps.is_empty() {
                continue;
            }
            let weight = if is_nested { NESTED_WEIGHT } else { 1 };
            // Only a nested listing is long enough to overrun the allowance by much.
            let allowed = &mut if is_nested { work_left / weight } else { u64::MAX };
            let _ = search.run_drawing_on(allowed, technique, &mut |step| {
                steps.push(step);
                Flow::Continue(())
            });
            work += weight * search.work_done();
        }
        if steps.is_empty() {
            steps.extend(self.next_step(position));
            work += UNLISTED_WORK;
        }
        steps.retain(|step| difficulty(step) <= Some(ceiling));
        (steps, work)
    }

    /// Solves along a path of this kind. The search is bounded by work, so it always gives the
    /// same path. Where the puzzle cannot be solved, the path is the simplest one.
    pub fn solve_by(&self, start: &Position, kind: PathKind) -> Path {
        let mut path = self.solve(start);
        if path.outcome == Outcome::Solved {
            path.steps = self.shorten(start, path.steps, Goal::Solved, kind, &mut |_| {});
        }
        path
    }

    /// Turns the simplest path to the goal into one of this kind, and shows each better path as
    /// it is found. If it is cancelled, it gives the best so far.
    pub fn shorten(
        &self,
        start: &Position,
        simplest: Vec<Step>,
        goal: Goal,
        kind: PathKind,
        improved: &mut dyn FnMut(&[Step]),
    ) -> Vec<Step> {
        if kind == PathKind::Simplest {
            return simplest;
        }
        let policy = Policy::new(kind, &simplest);
        let solver = Self { control: self.control.without_progress(), ..self.clone() };
        let best = solver.trim(start, simplest, goal);
        improved(&best);
        if Length::of(&best).steps == 0 {
            return solver.trim_fully(start, best, goal);
        }
        let mut basics = solver.limited_to(Routine::Basics);
        basics.techniques.retain(|it| it.difficulty <= policy.ceiling);

        let mut planner = Planner {
            solver,
            basics,
            control: &self.control,
            start,
            goal,
            policy,
            spent: 0,
            followed: HashMap::new(),
            best,
            improved,
        };
        planner.run();
        planner.solver.trim_fully(start, planner.best, goal)
    }
}

#[cfg(test)]
mod tests;
