use super::*;
use crate::board::Position;
use crate::formats::read_session;
use crate::proof::Step;
use crate::session::Move;
use crate::solve::{Routine, Solver};
use crate::techniques::{Difficulty, explain, summary, technique_of};
use crate::testing::{EASY, JAGGED, PADDED, puzzles};

fn opened(text: &str) -> Option<Post> {
    peek_post(text.as_bytes(), "", &Control::default()).unwrap().0
}

fn own_steps(session: &Session) -> usize {
    session.timeline.line_moves().filter_map(Move::step).filter(|step| step.is_own()).count()
}

#[test]
fn a_faulty_step_is_flagged_and_the_later_ones_are_still_tried() {
    let text = format!(
        "{JAGGED}\n1. (7)r5c1 = r5c2 => -6r9c7\nNow r4c2=6 is near.\n2. (147)r4c456 => -4 r5c4"
    );
    let Post { session, faults } = opened(&text).unwrap();
    assert_eq!(Vec::from_iter(faults.iter().map(|it| it.number)), [1]);
    let flag = session.timeline.note(session.timeline.cursor());
    assert!(flag.starts_with("Step 1 of the post does not hold."), "{flag}");
    assert!(notes(&session).contains("Now r4c2=6 is near."));
}

fn notes(session: &Session) -> String {
    Vec::from_iter(session.timeline.line().iter().map(|&id| session.timeline.note(id))).join("\n")
}

/// The steps beyond the basics on the simplest path, each with the position before it.
fn key_steps(puzzle: &Position) -> Vec<(Step, Position)> {
    let mut position = puzzle.clone();
    let mut keys = Vec::new();
    for step in Solver::new(puzzle).solve(puzzle).steps {
        keys.extend((!Routine::Basics.covers(&step)).then(|| (step.clone(), position.clone())));
        step.apply_to(&mut position);
    }
    keys
}

#[test]
fn steps_that_are_only_named_or_left_out_are_put_in_as_ours() {
    let mut needed_filling = 0;
    for puzzle in puzzles() {
        let keys = key_steps(&puzzle);
        let [(first, _), (second, before), ..] = &keys[..] else { continue };
        let is_simple = technique_of(first).unwrap().difficulty <= Difficulty(45);
        let told = explain(before, second, false);
        if !is_simple || told.notation.is_none() {
            continue;
        }
        for prose in ["Then, after a while", technique_of(first).unwrap().name] {
            let text = format!("{puzzle}\n{prose}\n{}", summary(second, &told));
            let Post { session, faults } = opened(&text).unwrap();
            assert!(faults.is_empty() && own_steps(&session) == 1, "{text}");
            assert!(notes(&session).contains(prose), "{text}");
            needed_filling += usize::from(notes(&session).contains("put this step in"));
        }
    }
    assert!(needed_filling > 0);
}

#[test]
fn prose_with_an_arrow_is_a_note_and_no_step() {
    let remark = "Note the pair in r4c5 => it must be 4 or 7";
    let Post { session, faults } =
        opened(&format!("{JAGGED}\n{remark}\n(147)r4c456 => -4 r5c4")).unwrap();
    assert!(faults.is_empty() && notes(&session).contains(remark));
    assert_eq!(own_steps(&session), 1);
}

#[test]
fn what_cannot_be_replayed_is_refused_with_its_cause() {
    let refusal = |text: String| {
        let peeked = peek_post(text.as_bytes(), "", &Control::default());
        peeked.and_then(|(_, input)| read_session(input)).unwrap_err().to_string()
    };
    let step = "(147)r4c456 => -4 r5c4";
    for (text, expected) in [
        (format!("{JAGGED}\nFollow the stars."), "a puzzle but no steps"),
        (format!("{}\n{step}", &JAGGED[1..]), "line 1: a puzzle has 81 cells, and this has 80"),
        (format!("{EASY}\n{JAGGED}\n{PADDED}\n{step}"), "a list of puzzles"),
        (
            format!("{JAGGED}\n{step}{}", "\n".repeat(MAX_POST_BYTES)),
            "this post is over the limit of 1 MiB",
        ),
    ] {
        let refusal = refusal(text);
        assert!(refusal.contains(expected), "{refusal}");
    }
}

#[test]
fn a_puzzle_alone_a_chain_alone_and_a_list_of_puzzles_are_no_post() {
    let chain = "(7)r1c2 = r1c5 => -7r9c9";
    for text in [EASY.into(), chain.into(), format!("{EASY}\n{JAGGED}\n{PADDED}\n{chain}")] {
        assert!(opened(&text).is_none(), "{text}");
    }
}

#[test]
fn a_chain_that_fails_after_words_about_a_variant_is_not_called_false() {
    let jigsaw = include_str!("../../../../../tests/fixtures/formats/variants/jigsaw/puzzle.json");
    let link = crate::formats::Format::FPuzzles.write(&crate::testing::position(jigsaw).into());
    let steps = "1. The leftovers of rows 1 and 2 remove a digit.\n2. (1)r1c1=(1)r9c9 => r1c9<>1";
    let post = opened(&format!("{}\n{steps}\n", link.unwrap())).unwrap();
    assert!(post.faults[0].cause().ends_with("a step in words, which cannot be replayed."));
    assert!(notes(&post.session).contains("could not be followed"));
}
