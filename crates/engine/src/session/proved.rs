//! Lets a step be checked on one thread and played on another.

use super::{Move, MoveError};
use crate::board::Position;
use crate::proof::{MAX_WORK, Unique, check_within};
use crate::techniques::confirm_name;

/// A move that has passed the checker, with what it was checked against.
#[derive(Clone, Debug)]
pub struct Proved {
    played: Move,
    position: Position,
    unique: Option<Unique>,
}

impl Proved {
    /// A move that is no deduction has nothing to prove, and passes.
    pub fn new(
        played: Move,
        position: &Position,
        unique: Option<&Unique>,
    ) -> Result<Self, MoveError> {
        let played = prove(played, position, unique, &mut { MAX_WORK })?;
        Ok(Self { played, position: position.clone(), unique: unique.cloned() })
    }

    /// The move, if this is where it was proved.
    pub(super) fn open(self, position: &Position, unique: Option<&Unique>) -> Option<Move> {
        (self.position == *position && self.unique.as_ref() == unique).then_some(self.played)
    }
}

/// Proves a step within the work that is left, and lets it keep its name only if that is true too.
pub(super) fn prove(
    mut played: Move,
    position: &Position,
    unique: Option<&Unique>,
    work: &mut u64,
) -> Result<Move, MoveError> {
    if let Move::Step { step, .. } = &mut played {
        check_within(step, position, unique, work)?;
        confirm_name(position, step);
    }
    Ok(played)
}

#[cfg(test)]
mod tests {
    use crate::board::CLASSIC;
    use crate::session::{NodeId, Session, load, to_ron};
    use crate::techniques::{difficulty, is_single};
    use crate::testing::JAGGED;

    /// A session of `JAGGED` with one step, which has these fields.
    fn session(fields: &str) -> Session {
        let moves = format!("[(id: 1, after: 0, play: Step({fields}))]");
        load(&format!("Session(version: 1, puzzle: {JAGGED:?}, cursor: 1, tip: 1, moves: {moves})"))
            .unwrap()
    }

    /// Loaded and played alike, it is a plain argument, and saving writes the same fields again.
    fn assert_is_plain(fields: &str) {
        let mut session = session(fields);
        assert!(to_ron(&session).contains(fields), "{}", to_ron(&session));
        let played = session.timeline.line_moves().next().unwrap().clone();
        let step = played.step().unwrap();
        assert_eq!(
            (step.technique(), difficulty(step), is_single(step)),
            ("own-argument", None, false)
        );
        assert_eq!(played.describe().as_str(), "Plain argument");
        let told = played.explain(&session.timeline.state(NodeId::START).position);
        assert!(told.beats.last().unwrap().text.as_str().starts_with("These facts could not"));
        let mut claimed = step.clone();
        claimed.is_plain = false;
        assert_eq!(session.timeline.play_at(NodeId::START, claimed.into()), Ok(NodeId(1)));
    }

    fn every_premise_after(first: &[&str]) -> Vec<String> {
        let others =
            CLASSIC.premises().map(|it| it.to_string()).filter(|it| !first.contains(&it.as_str()));
        first.iter().map(|it| it.to_string()).chain(others).collect()
    }

    #[test]
    fn a_placement_that_cites_everything_is_no_hidden_single() {
        let premises = every_premise_after(&["7r1"]);
        assert_is_plain(&format!(
            r#"technique: "hidden-single", effects: ["r1c2=7"], premises: {premises:?}"#
        ));
    }

    #[test]
    fn a_removal_that_cites_a_triple_among_other_premises_does_not_follow_from_the_triple() {
        let mut premises = every_premise_after(&["r4c4", "r4c5", "r4c6"]);
        let others = premises.split_off(3).into_iter().filter(|it| !it.starts_with('r'));
        premises.extend(others);
        assert_is_plain(&format!(
            r#"technique: "jagged-triple", effects: ["r8c4-5"], premises: {premises:?}"#
        ));
    }

    #[test]
    fn a_step_of_a_later_version_keeps_its_id_and_its_parts() {
        assert_is_plain(
            r#"technique: "from-the-future", effects: ["r4c2-7"], premises: ["7b5"], parts: ["b5", "base {r4c4}"]"#,
        );
    }

    #[test]
    fn the_steps_of_the_first_format_keep_their_names() {
        let frozen =
            load(include_str!("../../../../tests/fixtures/sessions/version-1.ron")).unwrap();
        let pointing = session(r#"technique: "pointing", effects: ["r4c2-7"], premises: ["7b5"]"#);
        for Session { timeline, .. } in [frozen, pointing] {
            let moves =
                timeline.subtree(NodeId::START).into_iter().filter_map(|id| timeline.came_from(id));
            let steps = Vec::from_iter(moves.filter_map(|(_, played)| played.step()));
            assert!(!steps.is_empty() && steps.iter().all(|step| !step.is_plain));
        }
    }
}
