//! The player's own game, which is one line of a timeline that may also hold the solver's.

use std::collections::BTreeSet;

use super::{Move, NodeId, Session, Timeline};
use crate::board::{CellSet, DigitSet};

/// Where the player stands, and what playing has taken so far.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Game {
    /// The point that Play shows. Looking around in Explore and solving there leave it alone.
    pub cursor: NodeId,
    /// The player's last move, which is as far as Redo goes in Play.
    pub tip: NodeId,
    pub seconds: u32,
    pub hints: u32,
    /// For each hint that pointed to a technique, that technique's id.
    pub hinted: Vec<String>,
    /// The combinations that the player has struck out, each with the cells of its cage.
    pub struck: BTreeSet<(CellSet, DigitSet)>,
}

impl Game {
    /// Has the game stand at this point, with nothing to redo.
    pub fn advance_to(&mut self, id: NodeId) {
        self.cursor = id;
        self.tip = id;
    }

    /// Finds the player's place in a session that does not store it. Only hints put steps into a
    /// game, so without any, the steps after the player's last move are the solver's.
    pub(super) fn infer_place(&mut self, timeline: &Timeline) {
        let is_players = |played: &Move| self.hints > 0 || played.is_own();
        let follows_player =
            |&&id: &&NodeId| timeline.came_from(id).is_some_and(|it| is_players(it.1));
        let tip = timeline.line().iter().rfind(follows_player).copied().unwrap_or(NodeId::START);
        self.tip = tip;
        self.cursor = timeline.cursor().min(tip);
    }
}

impl Session {
    /// Notes that the player has just made the move that leads to this point, and when.
    pub fn note_move(&mut self, id: NodeId) {
        self.game.advance_to(id);
        self.timeline.stamp(id, self.game.seconds);
    }

    /// Puts the cursor where the player's game stands, on the line that the player made.
    pub fn return_to_game(&mut self) {
        let Self { timeline, game, .. } = self;
        if !timeline.is_on_line(game.tip) {
            game.tip = timeline.last_kept(game.tip);
            game.cursor = timeline.last_kept(game.cursor);
            timeline.follow(game.tip);
        }
        timeline.go_to(game.cursor);
    }

    /// How many moves on the way to the cursor were made by a technique and not by the player.
    pub fn steps_made_for_player(&self) -> usize {
        self.timeline.moves_so_far().filter(|played| !played.is_own()).count()
    }
}
