//! Names the player's moves: the simplest pattern that justifies each.

use std::collections::HashMap;

use egui::Context;
use engine::explain::Text;
use engine::proof::Step;
use engine::session::{MoveVerdict, NodeId, Timeline, judge_move};
use engine::solve::Solver;
use engine::techniques::name_of;

use super::job::{Job, poll};

/// How many moves on each side of the cursor are named. More than a screen of the path shows.
const REACH: usize = 60;

#[derive(Default)]
pub struct MoveNames {
    known: HashMap<NodeId, MoveVerdict>,
    job: Option<Job<(NodeId, MoveVerdict)>>,
}

impl MoveNames {
    pub(super) fn update(&mut self, ctx: &Context, timeline: &Timeline) {
        self.known.extend(std::iter::from_fn(|| poll(&mut self.job)));
        if self.job.is_some() {
            return;
        }
        let first = timeline.depth(timeline.cursor()).saturating_sub(REACH);
        let near = timeline.line().iter().skip(first).take(2 * REACH);
        let to_judge = |&id: &NodeId| {
            let (before, played) = timeline.came_from(id)?;
            let is_due = played.claims().next().is_some() && !self.known.contains_key(&id);
            is_due.then(|| (id, timeline.state(before).clone(), played.clone()))
        };
        let unnamed: Vec<_> = near.filter_map(to_judge).collect();
        if unnamed.is_empty() {
            return;
        }
        let solver = Solver::with_evidence(timeline.unique().cloned());
        self.job = Some(Job::spawn(ctx, move |worker| {
            for (id, before, played) in unnamed {
                if !worker.control.is_cancelled() {
                    worker.send((id, judge_move(&before, &played, &solver)));
                }
            }
        }));
    }

    /// The pattern behind a move of the player's, once one has been found.
    pub fn pattern(&self, id: NodeId) -> Option<&Step> {
        if let Some(MoveVerdict::Follows(step)) = self.known.get(&id) { Some(step) } else { None }
    }

    pub fn is_mistake(&self, id: NodeId) -> bool {
        matches!(self.known.get(&id), Some(MoveVerdict::Mistake))
    }

    /// A move has no name until it has been looked at, nor if it is not the player's.
    pub fn name(&self, id: NodeId) -> Option<Text> {
        Some(match self.known.get(&id)? {
            MoveVerdict::Follows(step) => name_of(step),
            MoveVerdict::Unexplained => "No single pattern proves it".into(),
            MoveVerdict::Mistake => "A mistake".into(),
        })
    }
}
