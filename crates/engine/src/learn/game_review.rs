//! Looks back at a finished game: where the player stalled, and each mistake.

use crate::board::{CandidateSet, Position};
use crate::proof::{Effect, Step};
use crate::search::solution;
use crate::session::{Move, NodeId, State, Timeline};
use crate::solve::Solver;

/// A wait for the next digit is a stall if it is this long, and this many times the usual one.
const SHORTEST_STALL: u32 = 45;
const TIMES_USUAL: u32 = 3;
/// A review keeps to the longest stalls, and to the first mistakes.
const MAX_STALLS: usize = 5;
const MAX_MISTAKES: usize = 50;

#[derive(Clone, Debug, PartialEq)]
pub enum MomentKind {
    /// No digit was placed for this many seconds.
    Stall(u32),
    /// A wrong digit was placed, or a true candidate was removed.
    Mistake(Effect),
}

/// Something in a game that is worth a second look.
#[derive(Clone, Debug, PartialEq)]
pub struct Moment {
    pub kind: MomentKind,
    /// What the clock read as it began. A game from before times were kept has none.
    pub seconds: Option<u32>,
    /// The board as it was, without any mistake that stood on it.
    pub state: State,
    /// The step that would have led on, and the position in which it applies.
    pub overlooked: Option<(Position, Step)>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct GameReview {
    /// In the order in which they happened.
    pub moments: Vec<Moment>,
    /// What the clock read as each right digit was placed.
    pub placements: Vec<u32>,
}

/// A move of the player's, and the point that it was made at.
struct GameMove<'a> {
    id: NodeId,
    before: NodeId,
    played: &'a Move,
}

/// They are in the order of making, and those that were undone are among them.
fn game_moves(timeline: &Timeline) -> impl Iterator<Item = GameMove<'_>> {
    timeline.subtree(NodeId::START).into_iter().filter_map(|id| {
        let (before, played) = timeline.came_from(id)?;
        let is_players = played.is_own() || timeline.seconds(id).is_some();
        is_players.then_some(GameMove { id, before, played })
    })
}

fn is_wrong(claim: Effect, solution: &CandidateSet) -> bool {
    solution.contains(claim.candidate()) != matches!(claim, Effect::Place(_))
}

/// The solution of the givens, or of a puzzle whose candidates are part of it.
fn solution_of(timeline: &Timeline) -> Option<CandidateSet> {
    let start = &timeline.state(NodeId::START).position;
    solution(&start.puzzle()).or_else(|| solution(start))
}

/// How many moves of the player's were wrong. It is quick.
pub fn count_mistakes(timeline: &Timeline) -> usize {
    let Some(solution) = solution_of(timeline) else { return 0 };
    let has_a_fault = |it: &GameMove| it.played.claims().any(|claim| is_wrong(claim, &solution));
    game_moves(timeline).filter(has_a_fault).count()
}

impl GameReview {
    /// It searches, so it belongs on a worker. A puzzle without one solution has nothing to review.
    pub fn of(timeline: &Timeline, solver: &Solver) -> Self {
        let Some(solution) = solution_of(timeline) else { return Self::default() };
        let moment = |kind, seconds, point| {
            let state = without_mistakes(timeline.state(point), &solution);
            let overlooked = solver.crux(&state.position, &state.notes);
            Moment { kind, seconds, state, overlooked }
        };
        let mut mistakes = Vec::new();
        let mut waits = Vec::new();
        let mut placements = Vec::new();
        for GameMove { id, before, played } in game_moves(timeline) {
            let seconds = timeline.seconds(id);
            let wrong = played.claims().find(|&claim| is_wrong(claim, &solution));
            mistakes.extend(wrong.map(|claim| (claim, seconds, before)));
            let mut effects =
                played.claims().chain(played.step().into_iter().flat_map(Step::effects));
            let is_progress =
                effects.any(|it| matches!(it, Effect::Place(at) if solution.contains(at)));
            if is_progress && let Some(until) = seconds {
                let from = placements.last().copied().unwrap_or_default();
                waits.push(Wait { from, length: until.saturating_sub(from), ends_after: before });
                placements.push(until);
            }
        }
        let stalls = stalls_among(waits).into_iter().map(|wait| {
            let point = longest_pause(timeline, &wait);
            moment(MomentKind::Stall(wait.length), Some(wait.from), point)
        });
        let mistakes = (mistakes.into_iter().take(MAX_MISTAKES))
            .map(|(claim, seconds, before)| moment(MomentKind::Mistake(claim), seconds, before));
        let mut moments = Vec::from_iter(stalls.chain(mistakes));
        moments.sort_by_key(|moment| moment.seconds);
        Self { moments, placements }
    }

    pub fn stalls(&self) -> impl Iterator<Item = &Moment> {
        self.moments.iter().filter(|moment| matches!(moment.kind, MomentKind::Stall(_)))
    }
}

/// The time from one right digit to the next.
struct Wait {
    from: u32,
    length: u32,
    /// The point at which that next digit was placed.
    ends_after: NodeId,
}

fn stalls_among(mut waits: Vec<Wait>) -> Vec<Wait> {
    waits.sort_by_key(|wait| std::cmp::Reverse(wait.length));
    let usual = waits.get(waits.len() / 2).map_or(0, |wait| wait.length);
    waits.retain(|wait| wait.length >= SHORTEST_STALL.max(usual.saturating_mul(TIMES_USUAL)));
    waits.truncate(MAX_STALLS);
    waits
}

/// The point of a wait at which the player looked longest. The notes that they changed after it
/// already hold what they found.
fn longest_pause(timeline: &Timeline, wait: &Wait) -> NodeId {
    let mut longest = (0, wait.ends_after);
    let mut left_at = wait.from.saturating_add(wait.length);
    let mut point = Some(wait.ends_after);
    while let Some(id) = point
        && left_at > wait.from
    {
        let reached_at = timeline.seconds(id).unwrap_or_default().max(wait.from);
        longest = longest.max((left_at.saturating_sub(reached_at), id));
        left_at = reached_at;
        point = timeline.came_from(id).map(|(before, _)| before);
    }
    longest.1
}

fn without_mistakes(state: &State, solution: &CandidateSet) -> State {
    let wrong_digits = (*state.position.filled_set() - *solution).cells();
    state.after(&state.taking_back(wrong_digits, state.position.removed() & *solution))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::{Candidate, NoteStyle};
    use crate::session::{Change, Session, load, to_ron};
    use crate::testing::{EASY, candidate, position};

    fn make(session: &mut Session, change: Change, wait: u32) {
        session.game.seconds += wait;
        let id = session.timeline.play(change.into()).unwrap();
        session.note_move(id);
    }

    /// The digits of the solution, in an order in which each is a single.
    fn digits(start: &Position) -> Vec<Candidate> {
        Solver::new(start).solve(start).steps.iter().flat_map(|step| step.place.clone()).collect()
    }

    #[test]
    fn a_review_has_the_stall_with_its_board_and_a_mistake_that_was_undone() {
        let start = position(EASY);
        let mut session = Session::new("", start.clone().into());
        // The first row of the solution is 435269781.
        let wrong = candidate("5r1c1");
        make(&mut session, Change::Place(wrong), 4);
        session.timeline.go_to(NodeId::START);
        let mut stuck_at = start.clone();
        for (index, at) in digits(&start).into_iter().enumerate() {
            if index == 10 {
                stuck_at = session.timeline.current().position.clone();
                make(&mut session, Change::AddNote(NoteStyle::Corner, at), 200);
            }
            make(&mut session, Change::Place(at), 10);
        }
        let session = load(&to_ron(&session)).unwrap();
        let review = GameReview::of(&session.timeline, &Solver::new(&start));
        let [mistake, stall] = &review.moments[..] else { panic!("{:?}", review.moments) };
        assert_eq!(mistake.kind, MomentKind::Mistake(Effect::Place(wrong)));
        assert_eq!((mistake.seconds, &mistake.state.position), (Some(4), &start));
        assert_eq!((&stall.kind, stall.seconds), (&MomentKind::Stall(210), Some(104)));
        assert_eq!(stall.state, stuck_at.clone().into());
        let (at, step) = stall.overlooked.as_ref().unwrap();
        assert_eq!((at, crate::proof::check(step, at, None)), (&stuck_at, Ok(())));
        assert_eq!(
            (count_mistakes(&session.timeline), review.placements.len()),
            (1, start.open().len())
        );
    }

    #[test]
    fn a_slow_and_steady_game_has_no_stall() {
        let start = position(EASY);
        let mut session = Session::new("", start.clone().into());
        for at in digits(&start) {
            make(&mut session, Change::Place(at), 60);
        }
        assert_eq!(GameReview::of(&session.timeline, &Solver::new(&start)).moments, []);
    }
}
