//! What a walkthrough and a printed solve both say: which moves, with which of them told as one.

use engine::board::{CandidateSet, Position};
use engine::explain::words::{and, counted};
use engine::explain::{Beat, Role, Scene, text};
use engine::session::{Move, NodeId, Timeline};
use engine::solve::{NoSolution, has_solution, rate_start};
use engine::techniques::{Control, is_single};

use crate::require_solution_at;

/// So many singles in a row are told as one.
const FOLDED_RUN: usize = 3;

/// A move, with the points before and after it.
#[derive(Clone, Copy)]
pub struct ToldMove<'a> {
    pub before: NodeId,
    pub played: &'a Move,
    pub id: NodeId,
}

pub enum Passage<'a> {
    Move(ToldMove<'a>),
    /// Singles in a row on which nobody has remarked.
    Singles(Vec<ToldMove<'a>>),
    /// A mistake, and the moves from there until it is put right or the line ends.
    Mistake(Vec<ToldMove<'a>>),
}

/// The moves of a line, less those that only change pencil notes.
pub fn passages<'a>(timeline: &'a Timeline, line: &[NodeId]) -> Vec<Passage<'a>> {
    let moves = Vec::from_iter(line.iter().filter_map(|&id| {
        timeline.came_from(id).map(|(before, played)| ToldMove { before, played, id })
    }));
    let is_lost = |id| !has_solution(&timeline.state(id).position);
    // Where there is nothing but singles, they are what the reader came for.
    let may_fold = !timeline.line_moves().filter_map(Move::step).all(is_single);
    let is_sound = |told: &ToldMove| !is_lost(told.before) && !is_lost(told.id);
    let mut passages = Vec::new();
    for run in moves.chunk_by(|a, b| is_lost(a.id) || (is_sound(a) && is_sound(b))) {
        if is_sound(&run[0]) {
            passages.extend(sound_passages(timeline, run, may_fold));
        } else {
            passages.push(Passage::Mistake(run.to_vec()));
        }
    }
    passages
}

fn sound_passages<'a>(
    timeline: &Timeline,
    moves: &[ToldMove<'a>],
    may_fold: bool,
) -> Vec<Passage<'a>> {
    let is_remarked = |told: &ToldMove| {
        let is_named = !timeline.branch_name(told.id).is_empty();
        is_named || !timeline.note(told.id).is_empty() || timeline.children(told.before).len() > 1
    };
    let mut moves = moves.to_vec();
    moves.retain(|told| !told.played.is_marking() || is_remarked(told));
    let is_a_single = |told: &ToldMove| told.played.step().is_some_and(is_single);
    let is_routine = |told: &ToldMove| may_fold && is_a_single(told) && !is_remarked(told);
    let mut passages = Vec::new();
    for run in moves.chunk_by(|a, b| is_routine(a) && is_routine(b)) {
        if run.len() >= FOLDED_RUN {
            passages.push(Passage::Singles(run.to_vec()))
        } else {
            passages.extend(run.iter().copied().map(Passage::Move))
        }
    }
    passages
}

/// The heading of a run of singles, and the one beat that places them all.
pub fn singles(timeline: &Timeline, run: &[ToldMove]) -> (String, Beat) {
    let placed = run.iter().filter_map(|told| told.played.step()).flat_map(|step| &step.place);
    let mut scene = Scene::default();
    scene.mark(placed.clone().copied().collect::<CandidateSet>(), Role::Placed);
    let placements =
        and(placed.map(|at| text!("{digit} in {cell}", digit = at.digit, cell = at.cell)));
    let [first, last] = [run[0], run[run.len() - 1]].map(|told| timeline.depth(told.id));
    (
        format!("{first}–{last}. Singles"),
        Beat::new(text!("In turn, place {placements}.", placements), scene),
    )
}

/// The heading of a mistake, and the one beat that names it. What followed from it is not told.
pub fn mistake(timeline: &Timeline, run: &[ToldMove]) -> (String, Beat) {
    let first = run[0];
    let last = run[run.len() - 1].id;
    let refusal = require_solution_at(timeline, first.before)
        .and_then(|()| require_solution_at(timeline, first.id));
    let why = refusal.err().map(|NoSolution(why)| why).unwrap_or_default();
    let sentences = if has_solution(&timeline.state(last).position) {
        text!("{why} Move {number} puts that right.", why, number = timeline.depth(last))
    } else {
        text!("{why} This line leads nowhere.", why)
    };
    let mut scene = Scene::default();
    let open = |id| timeline.state(id).position.open();
    scene.shade_cells(open(first.before) - open(first.id), Role::Exception);
    (format!("{}. A mistake", timeline.depth(first.id)), Beat::new(sentences, scene))
}

/// What is said of a position in which no move is shown.
pub struct Remark {
    pub heading: &'static str,
    pub sentence: String,
}

/// The remark on the position that a solve starts from.
pub fn opening(start: &Position) -> Remark {
    let givens = match start.givens().len() {
        0 if !start.is_classic() => "no givens".into(),
        count => counted(count, "given"),
    };
    let sentence = match rate_start(start, &Control::default()) {
        Some(rating) if !rating.is_on_scale() => {
            format!("It has {givens}, and its level is {rating}.")
        }
        Some(rating) => format!("It has {givens}, and its rating is {rating}."),
        None => format!("It has {givens}."),
    };
    Remark { heading: "The puzzle", sentence }
}

/// The remark on the position in which a line ends.
pub fn ending(end: &Position) -> Remark {
    if end.is_solved() {
        Remark { heading: "Solved", sentence: "Every cell is filled.".into() }
    } else {
        Remark { heading: "The end", sentence: "This line stops here.".into() }
    }
}
