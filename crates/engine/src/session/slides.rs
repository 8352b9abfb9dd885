//! A move as a teacher shows it: the question first, and then one more thing at a time.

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
}

fn plain(position: &Position, heading: impl Into<Text>, text: impl Into<Text>) -> Slide {
    let position = position.clone();
    let scene = Scene::default();
    Slide { heading: heading.into(), text: text.into(), position, scene }
}

fn question(position: &Position, note: &str) -> Slide {
    plain(position, if position.is_solved() { "Solved" } else { "What comes next?" }, note.trim())
}

impl Showing {
    /// The next move along the timeline that is more than a pencil mark.
    pub fn after(timeline: &Timeline, id: NodeId) -> Self {
        // A move's note is shown before the move, so only the start's has not been yet.
        let mut notes = if id == NodeId::START { vec![timeline.note(id)] } else { Vec::new() };
        for &next in timeline.line().iter().skip(timeline.depth(id) + 1) {
            notes.push(timeline.note(next));
            let Some((before, played)) = timeline.came_from(next) else { continue };
            if !played.is_marking() {
                let [from, to] = [before, next].map(|id| &timeline.state(id).position);
                let told = played.explain(from);
                let mut slides = slides(from, &notes.join("\n\n"), played.step(), told, to);
                if let (Move::Hand(_) | Move::Guess(_), Some(result)) = (played, slides.last_mut())
                {
                    result.text = text!("{description}.", description = played.describe_in(from));
                }
                return Self { slides, sequel: Origin::Timeline(next) };
            }
        }
        Self::undecided(timeline.state(timeline.tip()).position.clone(), &notes.join("\n\n"))
    }

    pub fn undecided(position: Position, note: &str) -> Self {
        Self { slides: vec![question(&position, note)], sequel: Origin::Undecided(position) }
    }

    /// Without a step, the presentation ends here.
    pub fn of_step(position: &Position, note: &str, step: Option<&Step>) -> Self {
        let Some(step) = step else {
            let mut slides = vec![question(position, note)];
            if !position.is_solved() {
                slides.push(plain(
                    position,
                    "The end",
                    "No technique that is switched on applies here.",
                ));
            }
            return Self { slides, sequel: Origin::End };
        };
        let mut after = position.clone();
        step.apply_to(&mut after);
        let slides = slides(position, note, Some(step), explain(position, step, true), &after);
        Self { slides, sequel: Origin::Solver(after) }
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
