//! A forum post, which is a grid followed by its steps, read as a session.

use std::io::{Cursor, Read};

use super::decode::DecodedText;
use super::{Fault, Puzzle, ReadError, read};
use crate::board::Position;
use crate::explain::eureka;
use crate::explain::eureka::syntax::Body;
use crate::proof::Step;
use crate::session::{NodeId, Session, Timeline, is_session};
use crate::solve::{Routine, Solver};
use crate::techniques::Control;
use crate::techniques::own::ArgumentError;

/// The longest post.
pub const MAX_POST_BYTES: usize = 1 << 20;

pub struct Post {
    /// Its cursor is at the start, or just before the faulty step.
    pub session: Session,
    pub fault: Option<FaultyStep>,
}

/// The step at which the session ends.
pub struct FaultyStep {
    /// Steps are counted from 1.
    pub number: usize,
    pub text: String,
    pub error: ArgumentError,
}

/// The input as a post if it is one, and the whole input again.
pub fn peek_post<R: Read>(
    mut input: R,
    title: &str,
    control: &Control,
) -> Result<(Option<Post>, impl Read + use<R>), ReadError> {
    let mut head = Vec::new();
    input.by_ref().take(MAX_POST_BYTES as u64 + 1).read_to_end(&mut head)?;
    let written = UnprovedPost::read(&head);
    if written.is_some() && head.len() > MAX_POST_BYTES {
        return Err(Fault::over_bytes("this post", MAX_POST_BYTES).into());
    }
    let post = written.map(|written| written.replay(title, control));
    Ok((post, Cursor::new(head).chain(input)))
}

/// A post whose steps are yet to be proved.
struct UnprovedPost {
    puzzle: Puzzle,
    /// A post may give the puzzle and then a later grid.
    later: Option<Puzzle>,
    steps: Vec<String>,
}

impl UnprovedPost {
    /// Gives `None` unless the input has a grid, and after it at least one step.
    fn read(input: &[u8]) -> Option<Self> {
        // Decoding makes at most three bytes of one.
        let text = DecodedText::new(input).ok()?.whole("a post", 3 * input.len()).ok()?;
        // A session's notes may quote a post.
        if is_session(text.trim_start()) {
            return None;
        }
        let lines = Vec::from_iter(text.split(['\n', '\r']).filter(|line| !line.is_empty()));
        let (first_step, steps) = steps(&lines)?;
        let before = lines[..first_step].join("\n");
        let mut grids = read(before.as_bytes()).flatten();
        let written = Self { puzzle: grids.next()?, later: grids.next(), steps };
        grids.next().is_none().then_some(written)
    }

    fn replay(&self, title: &str, control: &Control) -> Post {
        // Even with a later grid, the steps mostly hold for the puzzle after basics alone.
        let post = replay(&self.puzzle, &self.steps, title, control);
        match (&post.fault, &self.later) {
            (Some(FaultyStep { number: 1, .. }), Some(later)) => {
                replay(later, &self.steps, title, control)
            }
            _ => post,
        }
    }
}

/// The line on which the first step begins, and the text of each.
fn steps(lines: &[&str]) -> Option<(usize, Vec<String>)> {
    let mut steps = Vec::new();
    let mut first = None;
    let mut at = 0;
    while let Some(start) = (at..lines.len()).find(|&line| eureka::is_argument(lines[line])) {
        // A Kraken has a line for each branch, and a long chain may be wrapped.
        let goes_on = |&line: &usize| {
            let next = lines.get(line + 1).map_or("", |next| next.trim_start());
            let is_numbered =
                next.trim_start_matches(|it: char| it.is_ascii_digit()).starts_with(['.', '\\']);
            let continues = (eureka::is_argument(next) && !is_numbered) || next.starts_with("||");
            continues && !concludes(lines[line])
        };
        let end = (start..).find(|line| !goes_on(line)).unwrap_or(start);
        let has_ending = lines.get(end + 1).is_some_and(|next| eureka::is_ending(next));
        let end = end + usize::from(has_ending && concludes(lines[end]));
        let is_label =
            |&line: &usize| line >= at && lines[line].trim_end_matches(['`', ' ']).ends_with(':');
        let label = start.checked_sub(1).filter(is_label);
        let text = lines[label.unwrap_or(start)..=end].join("\n");
        // A remark such as "now r4c5=7" looks like the start of a chain.
        let is_chain = eureka::read(&text).is_ok_and(|it| matches!(it.body, Body::Branches(_)));
        if is_chain || text.contains("=>") {
            first = first.or(Some(start));
            steps.push(text);
        }
        at = end + 1;
    }
    Some((first?, steps))
}

fn concludes(line: &str) -> bool {
    line.contains("=>") || eureka::read(line).is_ok_and(|written| !written.claims.is_empty())
}

fn replay(puzzle: &Puzzle, steps: &[String], title: &str, control: &Control) -> Post {
    let mut session = puzzle.to_session(title);
    let timeline = &mut session.timeline;
    let solver =
        Solver { control: control.clone(), ..Solver::with_evidence(timeline.unique().cloned()) };
    let basics = |position: &Position| solver.limited_to(Routine::Basics).solve(position);
    let mut fault = None;
    for (text, number) in steps.iter().zip(1..).take_while(|_| !control.is_cancelled()) {
        let position = timeline.current().position.clone();
        let (made, error) = with_basics(&solver, &position, basics(&position).steps, text);
        play_all(timeline, made);
        if let Some(error) = error {
            fault = Some(FaultyStep { number, text: text.clone(), error });
            break;
        }
    }
    if fault.is_none() {
        let rest = basics(&timeline.current().position);
        if rest.end.is_solved() {
            play_all(timeline, rest.steps);
        }
        timeline.go_to(NodeId::START);
    }
    Post { session, fault }
}

/// Plays the steps, as far as the timeline takes them.
fn play_all(timeline: &mut Timeline, steps: Vec<Step>) {
    for step in steps {
        if timeline.play(step.into()).is_err() {
            break;
        }
    }
}

/// A step with the basics that lead to it, which posts leave out: all of them if it then holds,
/// and else the most after which it does. If it never holds, all of them and its fault.
fn with_basics(
    solver: &Solver,
    position: &Position,
    mut basics: Vec<Step>,
    text: &str,
) -> (Vec<Step>, Option<ArgumentError>) {
    let prove_after = |count: usize| {
        let mut position = position.clone();
        for step in basics[..count].iter() {
            step.apply_to(&mut position);
        }
        solver.prove(&position, text)
    };
    let proved = prove_after(basics.len()).map(|step| (basics.len(), step)).or_else(|error| {
        // A post that lists a basic step lists those before it too.
        (0..basics.len()).find_map(|count| Some((count, prove_after(count).ok()?))).ok_or(error)
    });
    match proved {
        Ok((count, step)) => {
            basics.truncate(count);
            basics.push(step);
            (basics, None)
        }
        Err(error) => (basics, Some(error)),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::formats::read_session;
    use crate::session::Move;
    use crate::testing::{EASY, JAGGED, PADDED};

    fn opened(text: &str) -> Option<Post> {
        peek_post(text.as_bytes(), "", &Control::default()).unwrap().0
    }

    fn own_steps(session: &Session) -> usize {
        session.timeline.line_moves().filter_map(Move::step).filter(|step| step.is_own()).count()
    }

    #[test]
    fn a_post_ends_before_its_faulty_step() {
        let text = format!(
            "{JAGGED}\nNow r4c2=6 is near.\n1. (147)r4c456 => -4 r5c4\n2. (7)r1c2 = r1c5 => -7r9c9"
        );
        let Post { session, fault } = opened(&text).unwrap();
        let FaultyStep { number, text, .. } = fault.unwrap();
        assert_eq!((number, &*text, own_steps(&session)), (2, "2. (7)r1c2 = r1c5 => -7r9c9", 1));
        assert_eq!(session.timeline.cursor(), session.timeline.tip());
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
}
