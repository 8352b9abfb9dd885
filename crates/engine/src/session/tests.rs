use std::fs;
use std::io::{self, Write};

use proptest::prelude::*;

use super::safe_write::SaveError;
use super::*;
use crate::board::{Cell, Digit, NoteStyle};
use crate::solve::Solver;
use crate::testing::{EASY, JAGGED, candidate, position, seeded};

fn solved(line: &str) -> Session {
    let start = position(line);
    let mut session = Session::new("Test", start.clone().into());
    for step in Solver::new(&start).solve(&start).steps {
        session.timeline.play(step.into()).unwrap();
    }
    session
}

/// The cause, and how many moves are offered.
fn damage(text: &str) -> (String, Option<usize>) {
    match load(text) {
        Err(LoadError::Damaged { cause, before }) => {
            (cause, before.map(|session| session.timeline.move_count()))
        }
        other => panic!("{other:?}"),
    }
}

#[test]
fn a_move_in_the_past_starts_a_branch_and_the_old_one_stays() {
    let mut timeline = solved(EASY).timeline;
    let old_tip = timeline.tip();
    let fork = timeline.line()[3];
    timeline.go_to(fork);
    let any = timeline.current().position.candidates().iter().next().unwrap();
    let branch = timeline.play(Change::Remove(any).into()).unwrap();
    assert_eq!((timeline.children(fork).len(), timeline.tip()), (2, branch));
    timeline.go_to(timeline.children(fork)[0]);
    assert_eq!(timeline.tip(), old_tip);
    assert!(timeline.state(old_tip).position.is_solved());
}

#[test]
fn the_same_move_again_follows_the_old_branch() {
    let mut timeline = solved(EASY).timeline;
    let count = timeline.move_count();
    let first = timeline.line_moves().next().unwrap().clone();
    timeline.go_to(NodeId::START);
    assert_eq!(timeline.play(first), Ok(NodeId(1)));
    assert_eq!(timeline.move_count(), count);
}

#[test]
fn givens_and_unproved_steps_are_refused() {
    let mut timeline = Timeline::new(position(EASY).into());
    let given = candidate("1r1c4");
    assert_eq!(timeline.play(Change::Place(given).into()), Err(MoveError::Given(given.cell)));
    let unfounded = crate::proof::Step::placing(candidate("4r1c1"), []);
    assert!(matches!(timeline.play(unfounded.into()), Err(MoveError::Unproved(_))));
    assert_eq!(timeline.move_count(), 0);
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
    let newer = "Session(\n    version: 5,\n    something: {new},\n)";
    assert!(matches!(load(newer), Err(LoadError::Newer(5))));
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
    let change = (0..8u8, 0..81usize, 0..9usize).prop_map(|(kind, cell, digit)| {
        let at = Cell::from_index(cell).with(Digit::from_index(digit));
        let style = if kind % 2 == 0 { NoteStyle::Corner } else { NoteStyle::Centre };
        match kind {
            0 => Change::Place(at),
            1 => Change::Erase(at.cell),
            2 => Change::Remove(at),
            3 => Change::Restore(at),
            4 | 5 => Change::AddNote(style, at),
            _ => Change::DropNote(style, at),
        }
    });
    let guess = Just(Move::Guess(candidate("6r1c2")));
    prop_oneof![9 => prop::collection::vec(change, 1..4).prop_map(Move::Hand), 1 => guess]
}

#[test]
fn a_deleted_branch_leaves_no_trace_in_the_file_and_can_be_put_back() {
    let mut session = solved(EASY);
    let plain = solved(EASY);
    let timeline = &mut session.timeline;
    let end = plain.timeline.tip();
    let mut open = timeline.state(NodeId(2)).position.candidates().iter().map(Change::Remove);
    let one = open.next().unwrap();
    let other = open.last().unwrap();
    let first = timeline.play_at(NodeId(2), one.into()).unwrap();
    timeline.play_at(first, other.into()).unwrap();
    let last = timeline.play_at(end, Change::Erase(Cell::at(0, 0)).into()).unwrap();
    let whole = timeline.clone();
    timeline.set_deleted(first, true);
    let reloaded = load(&to_ron(&session)).unwrap().timeline;
    assert_eq!(reloaded.move_count(), plain.timeline.move_count() + 1);
    assert_eq!(reloaded.state(reloaded.tip()), session.timeline.state(last));
    session.timeline.set_deleted(first, false);
    session.timeline.go_to(end);
    assert_eq!(session.timeline, whole);
}

#[test]
fn version_1s_notes_and_colours_come_through() {
    let timeline =
        load(include_str!("../../../../tests/fixtures/sessions/version-1.ron")).unwrap().timeline;
    let at = candidate("1r9c8");
    let colours = |id| {
        let Colours { cells, candidates } = timeline.colours(NodeId(id));
        (cells.get(&at.cell).copied(), candidates.get(&at).copied())
    };
    assert_ne!(
        timeline.state(NodeId(84)).notes.corner.contains(at),
        timeline.state(NodeId(85)).notes.corner.contains(at)
    );
    let expected =
        [(None, None), (Some(1), None), (Some(1), Some(0)), (None, Some(0)), (None, None)];
    assert_eq!([85, 86, 87, 88, 89].map(colours), expected);
}

#[test]
fn in_version_2_the_steps_after_the_last_move_by_hand_are_the_solvers_unless_hints_were_taken() {
    let mut session = Session::new("", position(EASY).into());
    session.timeline.play(Change::Place(candidate("3r1c2")).into()).unwrap();
    let start = session.timeline.current().position.clone();
    for step in Solver::new(&start).solve(&start).steps {
        session.timeline.play(step.into()).unwrap();
    }
    let reached =
        |fields: &str| load(&to_ron(&session).replace("version: 3,", fields)).unwrap().game.cursor;
    assert_eq!(reached("version: 2,"), NodeId(1));
    assert_eq!(reached("version: 2, hints: 1,"), session.timeline.tip());
}

#[test]
fn a_long_session_gives_the_same_states_in_whatever_order_they_are_asked_for() {
    let mut session = Session::new("", position(EASY).into());
    let candidates = Vec::from_iter(position(EASY).candidates().iter());
    for (number, &at) in candidates.iter().cycle().take(500).enumerate() {
        let change = [Change::Remove(at), Change::Place(at), Change::Erase(at.cell)][number % 3];
        session.timeline.play(change.into()).unwrap();
        if number % 70 == 0 {
            session.timeline.go_to(session.timeline.along(-9));
        }
    }
    let loaded = load(&to_ron(&session)).unwrap().timeline;
    // A change that makes no difference is no move, so there are fewer than were played.
    assert!(loaded.move_count() > 100);
    for id in loaded.subtree(NodeId::START).into_iter().rev() {
        assert_eq!(loaded.state(id), session.timeline.state(id));
    }
}

#[test]
fn a_step_cannot_bring_in_an_unproved_digit_as_tidying() {
    let text = to_ron(&solved(EASY)).replacen("premises:", "tidying: [\"r1c1=5\"], premises:", 1);
    assert!(damage(&text).0.ends_with("its tidying may only change notes"));
}

#[test]
fn a_proof_holds_only_where_it_was_made() {
    let solve = solved(EASY).timeline;
    let mut other = Timeline::new(position(JAGGED).into());
    let first = solve.line_moves().next().unwrap();
    let proved = Proved::new(first.clone(), &position(EASY), solve.unique()).unwrap();
    assert_eq!(other.play_proved(NodeId::START, proved), Err(MoveError::Elsewhere));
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
        session.title = clean_line(&title);
        session.game = Game { seconds: 61, hints: 2, hinted: ["x-wing".into()].into(), cursor: NodeId(2), tip: NodeId(5), ..Game::default() };
        let timeline = &mut session.timeline;
        for (played, jump, note) in moves {
            let _ = timeline.play(played);
            timeline.set_branch_name(timeline.cursor(), note.chars().take(timeline.depth(timeline.cursor()).min(5)).collect());
            timeline.set_colours(timeline.cursor(), (jump == 0).then(|| Colours::NONE.toggling_cells(Cell::all().take(note.len()), 5)));
            timeline.set_note(timeline.cursor(), note);
            timeline.go_to(timeline.along(jump));
        }
        // A start with progress of its own must survive too.
        let resumed = Session::new("", State::new(timeline.current().position.clone(), *timeline.current().notes));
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
