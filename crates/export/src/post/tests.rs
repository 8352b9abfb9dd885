use std::io::Read;

use engine::session::Session;
use engine::solve::Routine;
use engine::testing::{EASY, PADDED, position, puzzles};

use super::*;

fn post_of(session: &Session, featured: Option<NodeId>) -> Post<'_> {
    let solver = Solver::new(&session.timeline.state(NodeId::START).position);
    Post::new(Solvable::of(session).unwrap(), &solver, featured, Wording::default())
}

fn posted(title: &str, puzzle: &str, markup: Markup) -> String {
    post_of(&Session::new(title, position(puzzle).into()), None).text(markup, PostStyle::Notation)
}

#[test]
fn a_post_has_the_puzzle_a_grid_and_steps_that_end_in_stte() {
    let post = posted("", PADDED, Markup::BbCode);
    assert!(post.starts_with(&format!("[code]\n{PADDED}\n[/code]\n\nAfter basics:")), "{post}");
    assert!(post.contains("[/code]\n\n1. ") && post.ends_with("stte\n"), "{post}");
}

#[test]
fn a_title_is_never_markup() {
    let title = "[url=a]*b*[/url]";
    assert!(!posted(title, EASY, Markup::BbCode).contains("[url"));
    assert_eq!(
        posted(title, EASY, Markup::Markdown),
        format!(
            "**\\[url\\=a\\]\\*b\\*\\[\\/url\\]**\n\n    {EASY}\n\nIt needs no step beyond basics: stte\n"
        )
    );
}

/// The reader has only the post: each step must be proved on the last grid above it.
#[test]
fn every_step_holds_on_the_last_grid_and_the_basics_between_are_told() {
    let mut later_grids = 0;
    for start in puzzles().step_by(3) {
        let session = Session::new("", start.into());
        let post = post_of(&session, None);
        let text = post.text(Markup::BbCode, PostStyle::Notation);
        let mut keys = post.outline.steps.iter().zip(1..).peekable();
        let mut grid = Position::EMPTY;
        for paragraph in text.split("\n\n") {
            if paragraph.starts_with("[code]") {
                grid = position(paragraph);
            }
            let is_next = |(_, number): &(_, usize)| paragraph.starts_with(&format!("{number}. "));
            if let Some((key, _)) = keys.next_if(is_next) {
                for premise in &key.step.premises {
                    let is_visible = grid.options(*premise) == key.position.options(*premise);
                    assert!(is_visible, "{premise} in {text}");
                }
            }
        }
        assert!(keys.next().is_none(), "{text}");
        let with_basics = post.outline.steps.iter().skip(1).filter(|key| !key.basics.is_empty());
        assert_eq!(text.matches("\nBasics: ").count(), with_basics.count(), "{text}");
        later_grids += text.matches("The grid is now:").count();
    }
    assert!(later_grids > 0);
}

#[test]
fn a_featured_step_stays_though_the_solve_can_do_without_it() {
    let start = position(PADDED);
    let solver = Solver::new(&start);
    let stuck = solver.limited_to(Routine::Basics).solve(&start).end;
    let mut dropped = 0;
    for step in solver.scan(&stuck).into_iter().take(4) {
        let mut session = Session::new("", stuck.clone().into());
        session.timeline.play(step.clone().into()).unwrap();
        let has_it = |featured| post_of(&session, featured).outline.steps[0].step == step;
        assert!(has_it(Some(session.timeline.cursor())));
        dropped += usize::from(!has_it(None));
    }
    assert!(dropped > 0);
}

#[test]
fn a_post_for_a_learner_has_sentences_and_a_picture_for_each_step() {
    let session = Session::new("", position(PADDED).into());
    let post = post_of(&session, None);
    let text = post.text(Markup::Markdown, PostStyle::Sentences);
    assert!(!text.contains("=>") && text.ends_with("solve the puzzle.\n"), "{text}");
    let mut archive = zip::ZipArchive::new(Cursor::new(post.with_pictures().unwrap())).unwrap();
    let mut read = |name: &str| {
        let mut bytes = Vec::new();
        archive.by_name(name).unwrap().read_to_end(&mut bytes).unwrap();
        bytes
    };
    let markdown = String::from_utf8(read("post.md")).unwrap();
    for number in 1..=post.outline.steps.len() {
        assert!(markdown.contains(&format!("](step-{number}.png)")), "{markdown}");
        assert!(read(&format!("step-{number}.png")).starts_with(b"\x89PNG"));
    }
}

#[test]
fn the_post_of_a_variant_states_its_rules_and_opens_again() {
    for (puzzle, stated) in [
        (
            include_str!("../../../../tests/fixtures/formats/variants/killer/puzzle.json"),
            "cage 24 r1c1 r1c2",
        ),
        (
            include_str!("../../../../tests/fixtures/formats/variants/jigsaw/puzzle.json"),
            "| A A A B B B B B C |",
        ),
        (
            include_str!("../../../../tests/fixtures/formats/variants/six/puzzle.json"),
            "holds 1 to 6 once",
        ),
    ] {
        let start = position(puzzle);
        let step = &Solver::new(&start).scan(&start)[0];
        let mut texts = vec![crate::forum_step(&start, step, Wording::default()).unwrap()];
        texts.extend([Markup::BbCode, Markup::Markdown].map(|markup| posted("", puzzle, markup)));
        for text in texts {
            assert!(text.contains(stated), "{text}");
            let records = engine::formats::read(text.as_bytes());
            let read = Vec::from_iter(records.map(|record| record.map(|puzzle| puzzle.position)));
            assert_eq!(read, [Ok(start.clone())], "{text}");
        }
    }
}

#[test]
fn a_post_opens_again_with_its_title_and_without_its_signposts_as_notes() {
    let puzzle =
        ".41.....92..4..7.....83....5...8..7..2......5...7.538...51.8.4....3..2......4...7";
    for markup in [Markup::BbCode, Markup::Markdown] {
        let text = posted("Week 3", puzzle, markup);
        assert!(text.contains(LATER_GRID) && text.contains(engine::formats::BASICS));
        let peeked = engine::formats::peek_post(text.as_bytes(), "", &Default::default());
        let session = peeked.unwrap().0.unwrap().session;
        assert_eq!(session.title, "Week 3");
        let timeline = &session.timeline;
        let notes = String::from_iter(timeline.line().iter().map(|&id| timeline.note(id)));
        assert!(!notes.contains(LATER_GRID) && !notes.contains(engine::formats::BASICS), "{notes}");
    }
}
