//! Where the puzzle is hard, and what techniques are worth in it.

use egui::Context;
use engine::session::{NodeId, Timeline};
use engine::solve::profile;
use engine::solve::{Method, PathPoint, ProfilePart, Toolkit, Usage, tally};

use super::job::{Job, poll};

#[derive(Default)]
pub struct Profile {
    /// The techniques that it was begun with.
    made_with: Option<Toolkit>,
    job: Option<Job<ProfilePart>>,
    pub path: Vec<PathPoint>,
    /// The techniques of the path, hardest first.
    pub usage: Vec<Usage>,
    pub methods: Vec<Method>,
}

impl Profile {
    pub(super) fn update(&mut self, ctx: &Context, timeline: &Timeline, toolkit: &Toolkit) {
        if self.made_with.as_ref() != Some(toolkit) {
            let start = timeline.state(NodeId::START).position.clone();
            let mut solver = toolkit.solver(timeline.unique());
            let job = Job::spawn(ctx, move |worker| {
                solver.control = worker.control.clone();
                profile(&start, &solver, |part| worker.send(part));
            });
            *self = Self { made_with: Some(toolkit.clone()), job: Some(job), ..Self::default() };
        }
        let length = self.path.len();
        while let Some(part) = poll(&mut self.job) {
            match part {
                ProfilePart::Step(point) => self.path.push(point),
                ProfilePart::Method(method) => self.methods.push(method),
            }
        }
        if self.path.len() > length {
            self.usage = tally(self.path.iter().map(|point| &point.step));
        }
    }

    pub fn is_working(&self) -> bool {
        self.job.is_some()
    }
}
