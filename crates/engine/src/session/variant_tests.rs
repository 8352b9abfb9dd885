//! Sessions of variants.

use super::{NodeId, Session, load, to_ron};
use crate::solve::Solver;
use crate::testing::{candidate, position};

const SAVED: &str = include_str!("../../../../tests/fixtures/sessions/version-4.ron");

#[test]
fn the_solve_of_each_kind_saves_and_replays() {
    for puzzle in [
        include_str!("../../../../tests/fixtures/formats/variants/killer/puzzle.json"),
        include_str!("../../../../tests/fixtures/formats/variants/jigsaw/puzzle.json"),
        include_str!("../../../../tests/fixtures/formats/variants/x/puzzle.json"),
        include_str!("../../../../tests/fixtures/formats/variants/six/puzzle.json"),
    ] {
        let start = position(puzzle);
        let mut session = Session::new("", start.clone().into());
        for step in Solver::new(&start).solve(&start).steps {
            session.timeline.play(step.into()).unwrap();
        }
        let timeline = load(&to_ron(&session)).unwrap().timeline;
        assert_eq!(timeline.state(NodeId::START).position, start);
        assert!(timeline.current().position.is_solved());
        assert!(timeline.line_moves().eq(session.timeline.line_moves()));
    }
}

#[test]
fn the_first_file_with_rules_opens_and_is_written_again() {
    let session = load(SAVED).unwrap();
    let placed = candidate("4r1c4");
    assert_eq!(session.timeline.current().position.digit(placed.cell), Some(placed.digit));
    assert_eq!(to_ron(&session), SAVED);
}

#[test]
fn an_edited_sum_or_a_faulty_rule_is_refused() {
    for (from, to, expected) in [
        ("+r1 -#0 -#1", "+r1 -#0", "move 1"),
        ("+r1 -#0 -#1", "+r2 -#0", "move 1"),
        ("+r1 -#0 -#1", "+r1 -#0 -#7", "move 1"),
        ("+r1 -#0 -#1", "+r5 -#0 -#1", "move 1"),
        ("cage 3 r1c3", "cage 4 r1c3", "move 1"),
        ("cage 3 r1c3", "cage 5 r1c3", "rules: the cage at r1c3 cannot add to 5"),
        ("cage 3 r1c3", "cage 3 r1c5", "rules: a rule names r1c5"),
        ("cage 3 r1c3", "snake r1c3 r1c4", "line 8"),
        ("11123", "11113", "rules: the box at r1c1 has 5 cells"),
        ("cursor: 1", "pencil_notes: [\"5r1c1\"], cursor: 1", "notes: the board has no 5r1c1"),
    ] {
        let refusal = load(&SAVED.replace(from, to)).unwrap_err().to_string();
        assert!(refusal.starts_with(expected), "{to}: {refusal}");
    }
}
