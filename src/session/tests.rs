use std::fs;
use std::io::{self, Write};

use proptest::prelude::*;

use super::safe_write::SaveError;
use super::*;
use crate::board::{Candidate, Cell, Digit};
use crate::solve::Solver;
use crate::testing::{EASY, JAGGED, candidate, position, seeded};

fn solved(line: &str) -> Session {
    let start = position(line);
    let mut session = Session::new("Test", start.clone().into());
    for step in Solver::new(&start).solve(&start).steps {
        session.timeline.play(Move::Step(step)).unwrap();
    }
    session
}

/// The cause, and how many moves are offered.
fn damage(text: &str) -> (String, Option<usize>) {
    match load(text) {
        Err(LoadError::Damaged { cause, before }) => {
            (cause, before.map(|session| session.timeline.ids().len() - 1))
        }
        other => panic!("{other:?}"),
    }
}

#[test]
fn a_move_in_the_past_starts_a_branch_and_the_old_one_stays() {
    let mut timeline = solved(EASY).timeline;
    let (old_tip, fork) = (timeline.tip(), timeline.line()[3]);
    timeline.go_to(fork);
    let any = timeline.current().position.candidates().iter().next().unwrap();
    let branch = timeline.play(Move::Remove(any)).unwrap();
    assert_eq!((timeline.children(fork).len(), timeline.tip()), (2, branch));
    timeline.go_to(timeline.children(fork)[0]);
    assert_eq!(timeline.tip(), old_tip);
    assert!(timeline.state(old_tip).position.is_solved());
}

#[test]
fn the_same_move_again_follows_the_old_branch() {
    let mut timeline = solved(EASY).timeline;
    let (count, first) = (timeline.ids().len(), timeline.line_moves().next().unwrap().clone());
    timeline.go_to(NodeId::START);
    assert_eq!(timeline.play(first), Ok(NodeId(1)));
    assert_eq!(timeline.ids().len(), count);
}

#[test]
fn givens_and_unproved_steps_are_refused() {
    let mut timeline = Timeline::new(position(EASY).into());
    let given = candidate("1r1c4");
    assert_eq!(timeline.play(Move::Place(given)), Err(MoveError::Given(given.cell)));
    let unfounded = crate::proof::Step::placing(candidate("4r1c1"), []);
    assert!(matches!(timeline.play(Move::Step(unfounded)), Err(MoveError::Unproved(_))));
    assert_eq!(timeline.ids().len(), 1);
}

#[test]
fn an_unknown_technique_still_replays() {
    let text = to_ron(&solved(JAGGED)).replace("hidden-single", "from-the-future");
    assert!(load(&text).unwrap().timeline.current().position.is_solved());
}

#[test]
fn a_failed_proof_names_the_move_and_offers_those_before() {
    let text = to_ron(&solved(EASY));
    let line = text.lines().find(|line| line.contains("id: 5,")).unwrap();
    let (head, _) = line.split_once("premises").unwrap();
    let (cause, kept) = damage(&text.replace(line, &format!("{head}premises: [])),")));
    assert!(cause.starts_with("move 5 (") && cause.contains("fails its proof"), "{cause}");
    assert_eq!(kept, Some(4));
}

#[test]
fn broken_syntax_names_the_line_and_offers_the_moves_before() {
    let text = to_ron(&solved(EASY));
    let line = text.lines().position(|line| line.contains("id: 7,")).unwrap() + 1;
    let cut_short = &text[..text.find("id: 7,").unwrap() + 9];
    for damaged in
        [&text.replace("id: 7,", "id: seven,"), &text.replace("id: 7,", "di: 7,"), cut_short]
    {
        let (cause, kept) = damage(damaged);
        assert!(cause.starts_with(&format!("line {line}: ")), "{cause}");
        assert_eq!(kept, Some(6));
    }
    assert_eq!(damage(&text.replace("...26", "26")).1, None);
    assert_eq!(damage(&text.replace("after: 2,", "after: 3,")).1, Some(2));
    assert!(
        damage(&format!("Session(version: 1, title: {}", "[".repeat(100_000)))
            .0
            .starts_with("line 1")
    );
}

#[test]
fn a_newer_session_is_refused_and_never_overwritten() {
    let newer = "Session(\n    version: 2,\n    something: {new},\n)";
    assert!(matches!(load(newer), Err(LoadError::Newer(2))));
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("s.ron");
    fs::write(&path, newer).unwrap();
    assert!(matches!(write_document(&path, b"older"), Err(SaveError::Newer(_))));
    assert_eq!(fs::read_to_string(&path).unwrap(), newer);
}

#[test]
fn a_write_that_fails_midway_leaves_the_earlier_file_and_no_litter() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("s.ron");
    write_document(&path, b"earlier").unwrap();
    let failed = safe_write::write_with(&path, |file| {
        file.write_all(b"lat")?;
        Err(io::ErrorKind::StorageFull.into())
    });
    assert_eq!(failed.unwrap_err().kind(), io::ErrorKind::StorageFull);
    assert_eq!(fs::read(&path).unwrap(), b"earlier");
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
}

#[test]
fn a_read_only_file_is_left_alone_and_that_is_said() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("s.ron");
    fs::write(&path, "earlier").unwrap();
    let mut permissions = fs::metadata(&path).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(&path, permissions).unwrap();
    let message = write_document(&path, b"later").unwrap_err().to_string();
    assert!(message.contains("read-only") && message.contains("unchanged"), "{message}");
    assert_eq!(fs::read(&path).unwrap(), b"earlier");
}

fn any_move() -> impl Strategy<Value = Move> {
    (0..9u8, 0..81usize, 0..9usize, prop::option::of(0..4u8)).prop_map(
        |(kind, cell, digit, colour)| {
            let at = Candidate { cell: Cell::from_index(cell), digit: Digit::from_index(digit) };
            match kind {
                0 => Move::Place(at),
                1 => Move::Erase(at.cell),
                2 => Move::Remove(at),
                3 => Move::Restore(at),
                4 => Move::Guess(at),
                5 => Move::ToggleNote(at),
                6 => Move::ColourCell(at.cell, colour),
                7 => Move::ColourCandidate(at, colour),
                _ => Move::ClearColours,
            }
        },
    )
}

fn any_text() -> impl Strategy<Value = String> {
    let awkward = Just("\"),\r\n\\ (version: 9, \0".to_string());
    prop_oneof![prop::collection::vec(any::<char>(), 0..12).prop_map(String::from_iter), awkward]
}

proptest! {
    #![proptest_config(seeded(64))]
    #[test]
    fn any_tree_with_any_notes_reads_back_the_same(
        title in any_text(),
        moves in prop::collection::vec((any_move(), -6..3isize, any_text()), 0..40),
    ) {
        let mut session = solved(JAGGED);
        session.title = title;
        let timeline = &mut session.timeline;
        for (played, jump, note) in moves {
            let _ = timeline.play(played);
            timeline.set_note(timeline.cursor(), note);
            timeline.go_to(timeline.along(jump));
        }
        // A start with progress of its own must survive too.
        let resumed = Session::new("", State::new(timeline.current().position.clone(), timeline.current().marks.notes));
        prop_assert_eq!(load(&to_ron(&resumed)).unwrap(), resumed);
        prop_assert_eq!(load(&to_ron(&session)).unwrap(), session);
    }

    #[test]
    fn a_mangled_file_is_refused_or_loads_to_something_that_saves(
        edits in prop::collection::vec((any::<prop::sample::Index>(), 0x20..0x7fu8), 1..4),
    ) {
        let mut bytes = to_ron(&solved(EASY)).into_bytes();
        for (index, byte) in edits {
            *index.get_mut(&mut bytes) = byte;
        }
        let session = match load(&String::from_utf8(bytes).unwrap()) {
            Ok(session) => session,
            Err(LoadError::Damaged { before: Some(session), .. }) => *session,
            Err(_) => return Ok(()),
        };
        prop_assert_eq!(load(&to_ron(&session)).unwrap(), session);
    }
}
