//! What a walkthrough and a printed solve both say: which moves, with which of them told as one.

use crate::board::{CandidateSet, Position};
use crate::explain::words::{and, counted};
use crate::explain::{Beat, Role, Scene, text};
use crate::session::{Move, NodeId, Timeline};
use crate::solve::rate_start;
use crate::techniques::{Control, is_single};

/// So many singles in a row are told as one.
const FOLDED_RUN: usize = 3;

/// A move, with the points before and after it.
#[derive(Clone, Copy)]
pub struct Told<'a> {
    pub before: NodeId,
    pub played: &'a Move,
    pub id: NodeId,
}

pub enum Passage<'a> {
    Move(Told<'a>),
    /// Singles in a row on which nobody has remarked.
    Singles(Vec<Told<'a>>),
}

/// The moves of a line, less those that only change pencil notes.
pub fn passages<'a>(timeline: &'a Timeline, line: &[NodeId]) -> Vec<Passage<'a>> {
    let is_remarked = |told: &Told| {
        let is_named = !timeline.branch_name(told.id).is_empty();
        is_named || !timeline.note(told.id).is_empty() || timeline.children(told.before).len() > 1
    };
    let moves = line.iter().filter_map(|&id| {
        timeline.came_from(id).map(|(before, played)| Told { before, played, id })
    });
    let moves = Vec::from_iter(moves.filter(|told| !told.played.is_marking() || is_remarked(told)));
    let is_a_single = |told: &Told| told.played.step().is_some_and(is_single);
    // Where there is nothing but singles, they are what the reader came for.
    let may_fold = !timeline.line_moves().filter_map(Move::step).all(is_single);
    let is_routine = |told: &Told| may_fold && is_a_single(told) && !is_remarked(told);
    let mut passages = Vec::new();
    for run in moves.chunk_by(|a, b| is_routine(a) && is_routine(b)) {
        match run.len() >= FOLDED_RUN {
            true => passages.push(Passage::Singles(run.to_vec())),
            false => passages.extend(run.iter().copied().map(Passage::Move)),
        }
    }
    passages
}

/// The heading of a run of singles, and the one beat that places them all.
pub fn singles(timeline: &Timeline, run: &[Told]) -> (String, Beat) {
    let placed = run.iter().filter_map(|told| told.played.step()).flat_map(|step| &step.place);
    let mut scene = Scene::default();
    scene.mark(placed.clone().copied().collect::<CandidateSet>(), Role::Placed);
    let each = and(placed.map(|at| text!("{} in {}", at.digit, at.cell)));
    let [first, last] = [run[0], run[run.len() - 1]].map(|told| timeline.depth(told.id));
    (format!("{first}–{last}. Singles"), Beat::new(text!("In turn, place {}.", each), scene))
}

/// The heading and the sentence for the position that a solve starts from.
pub fn opening(start: &Position) -> (&'static str, String) {
    let givens = counted(start.givens().len(), "given");
    let rating = rate_start(start, &Control::default());
    let rating = rating.map(|rating| format!(", and its rating is {rating}")).unwrap_or_default();
    ("The puzzle", format!("It has {givens}{rating}."))
}

/// The same for the position in which a line ends.
pub fn ending(end: &Position) -> (&'static str, &'static str) {
    match end.is_solved() {
        true => ("Solved", "Every cell is filled."),
        false => ("The end", "This line stops here."),
    }
}
