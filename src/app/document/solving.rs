//! Puts steps on the timeline as a worker finds and proves them.

use egui::Context;
use engine::proof::{Step, Unique};
use engine::session::{Move, MoveError, NodeId, Proved, State, Timeline};
use engine::solve::{Goal, Outcome, PathKind, Solver};

use super::job::{Job, Worker};

pub enum SolveProgress {
    Move(Box<Proved>),
    /// A whole path, to take the place of the moves so far.
    Better(Vec<Proved>),
    Refused(MoveError),
    Ended(Outcome),
}

/// Moves on their way to the timeline.
pub struct Incoming {
    pub job: Job<SolveProgress>,
    pub from: NodeId,
    /// The points that its moves lead to.
    pub path: Vec<NodeId>,
    /// Those that were not on the timeline before.
    made: Vec<NodeId>,
    /// Whether it has a whole path, and is looking for a better one.
    pub is_improving: bool,
}

/// Proves each move where the one before left off.
#[derive(Clone)]
struct MoveProver<'a> {
    state: State,
    unique: Option<Unique>,
    worker: &'a Worker<SolveProgress>,
}

impl MoveProver<'_> {
    fn prove(&mut self, played: Move) -> Result<Proved, MoveError> {
        let after = self.state.after(&played);
        let before = std::mem::replace(&mut self.state, after);
        Proved::new(played, &before.position, self.unique.as_ref())
    }

    fn send(&mut self, played: Move) {
        let proved = self.prove(played);
        self.worker
            .send(proved.map_or_else(SolveProgress::Refused, |it| SolveProgress::Move(it.into())));
    }

    fn send_better(mut self, path: &[Step], tidy: bool) {
        let proved = path.iter().map(|step| self.prove(self.state.applying(step.clone(), tidy)));
        let proved = proved.collect::<Result<_, _>>();
        self.worker.send(proved.map_or_else(SolveProgress::Refused, SolveProgress::Better));
    }
}

impl Incoming {
    fn start(
        ctx: &Context,
        timeline: &Timeline,
        from: NodeId,
        work: impl FnOnce(MoveProver) + Send + 'static,
    ) -> Self {
        let state = timeline.state(from).clone();
        let unique = timeline.unique().cloned();
        let job = Job::spawn(ctx, move |worker| work(MoveProver { state, unique, worker }));
        Self { job, from, path: Vec::new(), made: Vec::new(), is_improving: false }
    }

    /// Moves that are known already, and need only their proof.
    pub fn moves(ctx: &Context, timeline: &Timeline, from: NodeId, moves: Vec<Move>) -> Self {
        Self::start(ctx, timeline, from, |mut prover| {
            for played in moves {
                prover.send(played);
            }
        })
    }

    /// A solve from the cursor. The simplest path comes first, so that there is one at once.
    pub fn solve(
        ctx: &Context,
        timeline: &Timeline,
        mut solver: Solver,
        kind: PathKind,
        tidy: bool,
    ) -> Self {
        Self::start(ctx, timeline, timeline.cursor(), move |at_start| {
            solver.control = at_start.worker.control.clone();
            let start = &at_start.state.position;
            let mut prover = at_start.clone();
            let mut simplest = Vec::new();
            let outcome = solver.advance(&mut start.clone(), |step| {
                prover.send(prover.state.applying(step.clone(), tidy));
                simplest.push(step);
            });
            if outcome == Outcome::Solved {
                solver.control.set_progress(0, 1);
                let mut show = |path: &[Step]| at_start.clone().send_better(path, tidy);
                solver.shorten(start, simplest, Goal::Solved, kind, &mut show);
            }
            prover.worker.send(SolveProgress::Ended(outcome));
        })
    }

    /// Where the next move goes.
    pub fn frontier(&self) -> NodeId {
        self.path.last().copied().unwrap_or(self.from)
    }

    /// Whether any of its moves was not on the timeline before.
    pub fn has_made_a_move(&self) -> bool {
        !self.made.is_empty()
    }

    pub fn add(&mut self, timeline: &mut Timeline, proved: Proved) -> Result<(), MoveError> {
        let from = self.frontier();
        let siblings = timeline.children(from).len();
        let id = timeline.play_proved(from, proved)?;
        if timeline.children(from).len() > siblings {
            self.made.push(id);
        }
        if id != from {
            self.path.push(id);
        }
        Ok(())
    }

    /// Puts a better path in place of its own. What the user is reading, or has added anything
    /// to, stays as a branch.
    pub fn replace(&mut self, timeline: &mut Timeline, path: Vec<Proved>) -> Result<(), MoveError> {
        let was_followed = timeline.tip() == self.frontier();
        let old = std::mem::take(&mut self.path);
        self.is_improving = true;
        for proved in path {
            self.add(timeline, proved)?;
        }
        let left = Vec::from_iter(old.into_iter().filter(|id| !self.path.contains(id)));
        let is_being_read = left.contains(&timeline.cursor());
        if is_being_read {
            return Ok(());
        }
        let is_untouched = |id: NodeId| {
            self.made.contains(&id)
                && timeline.note(id).is_empty()
                && timeline.branch_name(id).is_empty()
                && timeline.own_colours(id).is_none()
        };
        let first_spare = left.iter().copied().find(|id| self.made.contains(id));
        let spare = first_spare.filter(|&id| timeline.subtree(id).into_iter().all(is_untouched));
        if was_followed {
            timeline.follow(self.frontier());
        }
        if let Some(id) = spare {
            timeline.set_deleted(id, true);
        }
        Ok(())
    }
}
