//! What is written for a forum opens again.

use engine::explain::Wording;
use engine::formats::{Post, peek_post};
use engine::session::{Move, Session, load, to_ron};
use engine::solve::Solver;
use engine::techniques::{Control, technique};
use engine::testing::{findings, position, puzzles};

use crate::{Markup, PostStyle, Solvable, forum_step};

fn opened(text: &str) -> Option<Post> {
    peek_post(text.as_bytes(), "", &Control::default()).unwrap().0
}

fn own_steps(session: &Session) -> usize {
    session.timeline.line_moves().filter_map(Move::step).filter(|step| step.is_own()).count()
}

#[test]
fn our_own_posts_open_as_whole_solves_that_save_and_load() {
    let mut count = 0;
    for (start, markup) in puzzles().zip([Markup::BbCode, Markup::Markdown].iter().cycle()) {
        let written = Session::new("A title", start.clone().into());
        let written = Solvable::of(&written).unwrap();
        let post = crate::Post::new(written, &Solver::new(&start), None, Wording::default());
        let text = post.text(*markup, PostStyle::Notation);
        let Some(Post { session, faults }) = opened(&text.replace('\n', "\r\n")) else {
            assert!(text.contains("no step beyond basics"), "{text}");
            continue;
        };
        assert_eq!(faults.first().map(|it| it.error.to_string()), None, "{text}");
        let timeline = &session.timeline;
        assert_eq!(timeline.current().position, start);
        assert!(timeline.state(timeline.tip()).position.is_solved(), "{text}");
        assert_eq!(own_steps(&session), text.matches("=>").count());
        assert_eq!(load(&to_ron(&session)).unwrap(), session);
        count += 1;
    }
    assert!(count > 10, "{count}");
}

#[test]
fn a_marked_grid_with_its_step_opens() {
    for id in ["xy-chain", "death-blossom", "swordfish"] {
        let start = position(technique(id).unwrap().example);
        let text = forum_step(&start, &findings(id, &start)[0], Wording::default()).unwrap();
        let Post { session, faults } = opened(&text).unwrap();
        assert!(faults.is_empty() && own_steps(&session) == 1, "{text}");
    }
}
