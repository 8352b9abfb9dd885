//! The only way from a session to a walkthrough, a quiz, a printed solve or a post.

use engine::explain::text;
use engine::session::{NodeId, Session, Timeline};
use engine::solve::{NoSolution, has_solution, require_solution};

/// A session whose line ends in a position that has a solution.
#[derive(Clone, Copy)]
pub struct Solvable<'a>(&'a Session);

impl<'a> Solvable<'a> {
    pub fn of(session: &'a Session) -> Result<Self, NoSolution> {
        require_solution_at(&session.timeline, session.timeline.tip())?;
        Ok(Self(session))
    }

    pub(super) fn session(self) -> &'a Session {
        self.0
    }
}

/// Passes a point that has a solution. Otherwise it names the mistake that took the solution away,
/// and not the false digits that followed from it.
pub fn require_solution_at(timeline: &Timeline, mut id: NodeId) -> Result<(), NoSolution> {
    let position = |id| &timeline.state(id).position;
    if has_solution(position(id)) {
        return Ok(());
    }
    while let Some((before, _)) = timeline.came_from(id) {
        if has_solution(position(before)) {
            let NoSolution(why) = NoSolution::between(position(before), position(id));
            return Err(NoSolution(text!(
                "Move {number} is a mistake. {why}",
                number = timeline.depth(id),
                why
            )));
        }
        id = before;
    }
    require_solution(position(id))
}

#[cfg(test)]
mod tests {
    use engine::explain::Wording;
    use engine::session::{Change, Move};
    use engine::solve::Solver;
    use engine::testing::{JAGGED, candidate, position};

    use super::*;
    use crate::{Markup, Post, PostStyle, Worksheet, walkthrough};

    const MISTAKE: &str =
        "Move 1 is a mistake. There is no solution, because the 7 in r5c1 is wrong.";

    /// A wrong guess, and the steps that follow from it.
    fn gone_astray() -> Session {
        let mut session = Session::new("", position(JAGGED).into());
        session.timeline.play(Move::Guess(candidate("7r5c1"))).unwrap();
        solve_on(&mut session);
        assert!(session.timeline.line().len() > 4);
        session
    }

    fn solve_on(session: &mut Session) {
        let from = session.timeline.current().position.clone();
        for step in Solver::new(&from).solve(&from).steps {
            session.timeline.play(step.into()).unwrap();
        }
    }

    fn page(session: &Session) -> String {
        walkthrough(Solvable::of(session).unwrap(), Wording::default())
    }

    #[test]
    fn a_line_that_ends_with_no_solution_is_refused_by_its_first_mistake() {
        let session = gone_astray();
        assert_eq!(Solvable::of(&session).err().unwrap().to_string(), MISTAKE);
        for &id in &session.timeline.line()[1..] {
            let refusal = Worksheet::moves(&session.timeline, &[id]).unwrap_err().to_string();
            assert!(refusal.ends_with(MISTAKE), "{refusal}");
        }
    }

    #[test]
    fn a_branch_that_was_given_up_is_told_as_its_mistake_with_its_notes() {
        let mut session = gone_astray();
        let astray = session.timeline.line()[1..].to_vec();
        session.timeline.set_note(astray[2], "Here I doubted.".into());
        session.timeline.go_to(NodeId::START);
        solve_on(&mut session);
        let page = page(&session);
        assert!(page.contains(MISTAKE) && page.contains("Here I doubted."));
        for id in astray {
            assert!(!page.contains(&format!("id=\"move-{}\"", id.0)));
            assert!(!page.contains(&format!("id=\"end-{}\"", id.0)));
        }
    }

    #[test]
    fn a_wrong_digit_that_was_put_right_is_named_and_left_out_of_a_post() {
        let mut start = position(JAGGED);
        start.place(candidate("7r5c1"));
        let mut session = Session::new("", start.into());
        session.timeline.play(Change::Erase(candidate("7r5c1").cell).into()).unwrap();
        solve_on(&mut session);
        assert!(page(&session).contains("the 7 in r5c1 is wrong. Move 1 puts that right."));
        let solver = Solver::new(&position(JAGGED));
        let solvable = Solvable::of(&session).unwrap();
        let post = Post::new(solvable, &solver, None, Wording::default());
        let post = post.text(Markup::BbCode, PostStyle::Notation);
        assert!(post.contains(JAGGED) && post.ends_with("stte\n"), "{post}");
    }
}
