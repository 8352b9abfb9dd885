//! Names the player's moves: the simplest pattern that justifies each.

use std::collections::{HashMap, HashSet};

use egui::Context;

use crate::app::desk::Desk;
use crate::app::job::{Job, poll};
use crate::proof::Step;
use crate::session::NodeId;
use crate::solve::Solver;
use crate::techniques::name_of;

/// How many moves on each side of the cursor are named. More than a screen of the path shows.
const REACH: usize = 60;

#[derive(Default)]
pub struct MoveNames {
    /// `None` for a move that no single pattern justifies.
    known: HashMap<NodeId, Option<Step>>,
    /// The bad moves that the player has been told of. Others are not given away.
    mistakes: HashSet<NodeId>,
    pub(in crate::app) job: Option<Job<(NodeId, Option<Step>)>>,
}

impl MoveNames {
    pub fn keep_up(&mut self, ctx: &Context, desk: &Desk, flag_mistakes: bool) {
        while let Some((id, step)) = poll(&mut self.job) {
            if flag_mistakes && step.is_none() && desk.timeline().is_mistake(id) {
                self.mistakes.insert(id);
            }
            self.known.insert(id, step);
        }
        if self.job.is_some() {
            return;
        }
        let timeline = desk.timeline();
        let near = timeline
            .line()
            .iter()
            .skip(timeline.depth(timeline.cursor()).saturating_sub(REACH))
            .take(2 * REACH);
        let claim = |&id: &NodeId| {
            let (before, played) = timeline.came_from(id)?;
            played
                .claim()
                .filter(|_| !self.known.contains_key(&id))
                .map(|claim| (id, timeline.state(before).position.clone(), claim))
        };
        let unnamed: Vec<_> = near.filter_map(claim).collect();
        if !unnamed.is_empty() {
            let solver = Solver::with_evidence(timeline.unique().cloned());
            self.job = Some(Job::spawn(ctx, move |worker| {
                for (id, position, claim) in
                    unnamed.into_iter().take_while(|_| !worker.control.is_cancelled())
                {
                    worker.send((id, solver.justify(&position, claim)));
                }
            }));
        }
    }

    /// The pattern behind a move of the player's, once one has been found.
    pub fn pattern(&self, id: NodeId) -> Option<&Step> {
        self.known.get(&id)?.as_ref()
    }

    pub fn expose_mistake(&mut self, id: NodeId) {
        self.mistakes.insert(id);
    }

    pub fn is_mistake(&self, id: NodeId) -> bool {
        self.mistakes.contains(&id)
    }

    /// Nothing until the move has been looked at, or if it is not the player's.
    pub fn name(&self, id: NodeId) -> Option<&str> {
        if self.is_mistake(id) {
            return Some("A mistake");
        }
        self.known.get(&id).map(|step| step.as_ref().map_or("No single pattern proves it", name_of))
    }
}
