//! A move as a teacher shows it: the question first, and then one more thing at a time.

use super::fork::{Fork, moves_after, next_on_branch};
use super::{Move, NodeId, Timeline};
use crate::board::{CellSet, Position};
use crate::explain::words::{capital, houses, outcome};
use crate::explain::{Explanation, Role, Scene, Text, text};
use crate::proof::Step;
use crate::solve::whereabouts;
use crate::techniques::explain;

pub struct Slide {
    pub heading: Text,
    pub text: Text,
    /// What the teacher wrote on the move. It comes with the result, which it might give away.
    pub note: String,
    pub position: Position,
    pub scene: Scene,
}

/// Where the move after a showing comes from.
#[derive(Clone)]
pub enum Origin {
    /// The timeline, after this point.
    Timeline(NodeId),
    /// The solver, in this position.
    Solver(Position),
    /// The showing is only a question so far, and the solver has yet to find its own move.
    Undecided(Position),
    End,
}

/// The slides of one move. There is always one.
pub struct Showing {
    pub slides: Vec<Slide>,
    pub sequel: Origin,
    /// The moves that the timeline has to choose from here, if there are several.
    pub fork: Option<Fork>,
    /// How many moves follow on its branch, if it is on the timeline.
    pub moves_left: Option<usize>,
}

fn plain(position: &Position, heading: impl Into<Text>, text: impl Into<Text>) -> Slide {
    let position = position.clone();
    let scene = Scene::default();
    Slide { heading: heading.into(), text: text.into(), note: String::new(), position, scene }
}

fn question(position: &Position, note: &str) -> Slide {
    plain(position, if position.is_solved() { "Solved" } else { "What comes next?" }, note.trim())
}

/// The start's note belongs to no move, so it opens the presentation.
fn opening_note(timeline: &Timeline, id: NodeId) -> &str {
    if id == NodeId::START { timeline.note(id) } else { "" }
}

/// The notes of the moves after `from`, up to and including the one that leads to `to`.
fn notes_between(timeline: &Timeline, from: NodeId, to: NodeId) -> String {
    let moves = timeline.way_back(to).take_while(|&id| id != from);
    let mut notes = Vec::from_iter(moves.map(|id| timeline.note(id).trim()));
    notes.retain(|note| !note.is_empty());
    notes.reverse();
    notes.join("\n\n")
}

impl Showing {
    fn new(slides: Vec<Slide>, sequel: Origin) -> Self {
        Self { slides, sequel, fork: None, moves_left: None }
    }

    /// The next move along the timeline that is more than a pencil mark.
    pub fn after(timeline: &Timeline, id: NodeId) -> Self {
        if let Some(next) = moves_after(timeline, id).next() {
            return Self::of_move(timeline, id, next);
        }
        let way_on = std::iter::successors(Some(id), |&id| next_on_branch(timeline, id));
        let notes = notes_between(timeline, id, way_on.last().unwrap_or(id));
        let notes = [opening_note(timeline, id), &notes].join("\n\n");
        Self::undecided(timeline.state(id).position.clone(), &notes)
    }

    /// The move that leads to `next`. Only pencil marks lie between `id` and that move.
    pub fn of_move(timeline: &Timeline, id: NodeId, next: NodeId) -> Self {
        let [from, to] = [id, next].map(|id| &timeline.state(id).position);
        let opening = opening_note(timeline, id);
        let Some((_, played)) = timeline.came_from(next) else {
            return Self::undecided(from.clone(), opening);
        };
        let mut slides = slides(from, opening, played.step(), played.explain(from), to);
        if let Some(result) = slides.last_mut() {
            result.note = notes_between(timeline, id, next);
            if let Move::Hand(_) | Move::Guess(_) = played {
                result.text = text!("{description}.", description = played.describe_in(from));
            }
        }
        Self {
            slides,
            sequel: Origin::Timeline(next),
            fork: Fork::at(timeline, id, next),
            moves_left: Some(moves_after(timeline, next).count()),
        }
    }

    pub fn undecided(position: Position, note: &str) -> Self {
        Self::new(vec![question(&position, note)], Origin::Undecided(position))
    }

    /// The question, and then why the presentation cannot go on.
    pub fn dead_end(position: &Position, note: &str, reason: impl Into<Text>) -> Self {
        Self::new(vec![question(position, note), plain(position, "The end", reason)], Origin::End)
    }

    /// Without a step, the presentation ends here.
    pub fn of_step(position: &Position, note: &str, step: Option<&Step>) -> Self {
        if position.is_solved() {
            return Self::new(vec![question(position, note)], Origin::End);
        }
        let Some(step) = step else {
            return Self::dead_end(
                position,
                note,
                "No technique that is switched on applies here.",
            );
        };
        let mut after = position.clone();
        step.apply_to(&mut after);
        let slides = slides(position, note, Some(step), explain(position, step, true), &after);
        Self::new(slides, Origin::Solver(after))
    }
}

/// The technique is named only with the result, and inner proofs are taken on trust.
fn slides(
    from: &Position,
    note: &str,
    step: Option<&Step>,
    told: Explanation,
    to: &Position,
) -> Vec<Slide> {
    let look = step.map(|step| {
        let place = whereabouts(from, step);
        let scene = Scene::default().with_houses(place, Role::Pattern);
        Slide {
            scene,
            ..plain(from, "Where to look", text!("{place}.", place = capital(houses(place))))
        }
    });
    let beats = told.beats.into_iter().filter(|beat| beat.depth == 0);
    let beats = beats.map(|beat| Slide { scene: beat.scene, ..plain(from, "Why", beat.text) });
    let said =
        step.map(|step| text!("{name}: it {outcome}.", name = told.name, outcome = outcome(step)));
    let mut result = plain(to, "The result", said.unwrap_or_default());
    match from.open() - to.open() {
        CellSet::EMPTY => result.scene.mark(*from.candidates() - *to.candidates(), Role::Removed),
        filled => result.scene.shade_cells(filled, Role::Placed),
    }
    [question(from, note)].into_iter().chain(look).chain(beats).chain([result]).collect()
}
