//! Tells whether one session holds all of another, so that the other can go without loss.

use std::collections::HashMap;

use super::{NodeId, Session, Timeline};

impl Session {
    /// Whether this has the other's title, puzzle and moves, with all that is written on them.
    pub fn includes(&self, other: &Self) -> bool {
        self.title == other.title && self.timeline.includes(&other.timeline)
    }
}

impl Timeline {
    fn includes(&self, other: &Self) -> bool {
        let mut counterparts = HashMap::new();
        other.subtree(NodeId::START).into_iter().all(|theirs| {
            let ours = match other.came_from(theirs) {
                Some((parent, played)) => self.child_by(counterparts[&parent], played),
                None => Some(NodeId::START),
            };
            ours.is_some_and(|ours| {
                counterparts.insert(theirs, ours);
                self.state(ours) == other.state(theirs)
                    && self.note(ours).contains(other.note(theirs))
                    && self.branch_name(ours).contains(other.branch_name(theirs))
                    && other.own_colours(theirs).is_none_or(|it| self.own_colours(ours) == Some(it))
            })
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::session::Change;
    use crate::testing::{EASY, JAGGED, candidate, position};

    fn game(puzzle: &str, placements: &[&str]) -> Session {
        let mut session = Session::new("", position(puzzle).into());
        for name in placements {
            session.timeline.play(Change::Place(candidate(name)).into()).unwrap();
        }
        session
    }

    #[test]
    fn a_game_includes_its_own_past_and_no_other() {
        let mut earlier = game(EASY, &["3r1c2"]);
        let later = game(EASY, &["3r1c2", "5r1c3"]);
        assert!(later.includes(&earlier) && !earlier.includes(&later));
        assert!(!game(EASY, &["5r1c3", "3r1c2"]).includes(&earlier));
        assert!(!game(JAGGED, &["3r1c2"]).includes(&earlier));
        earlier.timeline.set_note(NodeId(1), "A hunch".into());
        assert!(!later.includes(&earlier));
    }
}
