//! An argument of several steps, laid out in pages: why something is so, or why a move is wrong.
//! These search, so they are built on a worker.

use engine::board::{Candidate, Cell, Position, Premise};
use engine::explain::words::{self, counted};
use engine::explain::{Text, text};
use engine::proof::Effect;
use engine::session::{Change, Move, NodeId, Timeline};
use engine::solve::{Goal, PathKind, Reason, Refutation, Solver, diagnose};

/// One node of the argument's graph, and what the board shows for it.
pub enum Page {
    /// The position that it was made in, and the digit that it clashes with, if any.
    BadMove { before: Position, effect: Effect, clash: Option<Cell> },
    /// Its `rests_on` counts pages.
    Step(Box<Reason>),
    /// The position that the steps lead to, and what fails in it.
    DeadEnd(Position, Premise),
}

#[derive(Default)]
pub struct Argument {
    pub answer: Text,
    pub pages: Vec<Page>,
    /// Its steps, where they can be played from the start of the timeline.
    pub branch: Vec<Move>,
    /// The point just before the first bad move, where there is one.
    pub go_back_to: Option<NodeId>,
}

impl Argument {
    fn in_words(answer: impl Into<Text>) -> Self {
        Self { answer: answer.into(), ..Self::default() }
    }

    pub fn why(timeline: &Timeline, solver: &Solver, aim: Goal, kind: PathKind) -> Self {
        let start = &timeline.state(NodeId::START).position;
        let Some((start, reasons)) =
            solver.why_from_start(start, &timeline.opening_steps(), aim, kind)
        else {
            return Self::in_words("The techniques that are switched on do not settle this.");
        };
        let answer = answer(aim, &start, &timeline.current().position, &reasons);
        let steps = reasons.iter().filter(|_| start == timeline.state(NodeId::START).position);
        let branch = steps.map(|reason| reason.step.clone().into()).collect();
        let pages = reasons.into_iter().map(Page::from).collect();
        Self { answer, pages, branch, go_back_to: None }
    }

    /// Finds the first bad move, and looks back to it.
    pub fn first_mistake(timeline: &Timeline, solver: &Solver) -> Self {
        let Some(lost_at) = timeline.first_mistake() else {
            return Self::in_words("Nothing is wrong so far: this position can still be solved.");
        };
        let lost = &timeline.state(lost_at).position;
        let Some(((before, played), effect)) =
            timeline.came_from(lost_at).zip(timeline.bad_claim(lost_at))
        else {
            let route = lost.clashes().is_empty().then(|| solver.contradiction(lost)).flatten();
            let pages = route.map(|(reasons, premise)| {
                let mut end = lost.clone();
                reasons.iter().for_each(|reason| reason.step.apply_to(&mut end));
                reasons.into_iter().map(Page::from).chain([Page::DeadEnd(end, premise)]).collect()
            });
            return Self {
                pages: pages.unwrap_or_default(),
                ..Self::in_words(diagnose(lost).text())
            };
        };
        let refuted = Self::refuting(&timeline.state(before).position, solver, effect);
        let answer = text!(
            "The first bad move is move {depth}: “{description}”. {answer} The board looks back to that moment.",
            depth = timeline.depth(lost_at),
            description = played.describe(),
            answer = refuted.answer
        );
        Self { answer, go_back_to: Some(before), ..refuted }
    }

    /// The shortest argument found against a move in a position that can be solved.
    pub fn refuting(before: &Position, solver: &Solver, effect: Effect) -> Self {
        let bad_move = |clash| Page::BadMove { before: before.clone(), effect, clash };
        let steps = |count: usize| counted(count, "step");
        let (answer, pages) = match solver.refute(before, effect) {
            None => (
                "The techniques that are switched on do not show why.".into(),
                vec![bad_move(None)],
            ),
            Some(Refutation::Clash(cell)) => {
                let digit = effect.candidate().digit;
                (text!("It [sees] the {digit} in {cell}.", digit, cell), vec![bad_move(Some(cell))])
            }
            Some(Refutation::Direct(mut reasons)) => {
                let answer = text!("Ruling it out takes {steps}.", steps = steps(reasons.len()));
                reasons.iter_mut().flat_map(|it| &mut it.rests_on).for_each(|need| *need += 1);
                let pages = [bad_move(None)].into_iter().chain(reasons.into_iter().map(Page::from));
                (answer, pages.collect())
            }
            Some(Refutation::Contradiction { mut reasons, end, premise }) => {
                let answer = match reasons.len() {
                    0 => "That leads to a contradiction at once.".into(),
                    count => {
                        text!("That leads to a contradiction in {steps}.", steps = steps(count))
                    }
                };
                let holds_anyway = Reason::hold_in(&reasons, before);
                for (reason, holds_anyway) in reasons.iter_mut().zip(holds_anyway) {
                    reason.rests_on.iter_mut().for_each(|need| *need += 1);
                    reason.rests_on.extend((!holds_anyway).then_some(0));
                }
                let pages = [bad_move(None)].into_iter().chain(reasons.into_iter().map(Page::from));
                (answer, pages.chain([Page::DeadEnd(end, premise)]).collect())
            }
        };
        Self { answer, pages, ..Self::default() }
    }

    /// The wrong digit that the argument is about, if it is about one.
    pub fn wrong_digit(&self) -> Option<Candidate> {
        match self.pages.first()? {
            Page::BadMove { effect: Effect::Place(at), .. } => Some(*at),
            _ => None,
        }
    }
}

impl From<Reason> for Page {
    fn from(reason: Reason) -> Self {
        Self::Step(reason.into())
    }
}

impl Page {
    /// A few words for the graph, and a line for its tooltip.
    pub fn labels(&self, step_number: usize) -> (Text, Text) {
        match self {
            Self::BadMove { effect, .. } => {
                ("Bad move".into(), Move::from(Change::from(*effect)).describe())
            }
            Self::Step(reason) => {
                let step = &reason.step;
                let name = engine::techniques::name_of(step);
                let result = words::brief(step);
                let about =
                    text!("Step {step_number}, {name}: {result}", step_number, name, result);
                (if step.place.is_empty() { name } else { result }, about)
            }
            Self::DeadEnd(..) => ("Dead end".into(), "The contradiction".into()),
        }
    }
}

fn answer(aim: Goal, start: &Position, shown: &Position, reasons: &[Reason]) -> Text {
    let mut end = start.clone();
    reasons.iter().for_each(|reason| reason.step.apply_to(&mut end));
    let (cell, asked) = match aim {
        Goal::Filled(cell) => (cell, shown.digit(cell)),
        Goal::Settled(at) => (at.cell, Some(at.digit)),
        Goal::Solved | Goal::Unmeetable(_) => return Text::default(),
    };
    let fact = match (end.digit(cell), asked) {
        (Some(digit), Some(asked)) if digit != asked => {
            text!("{cell} is {digit}, not {asked}", cell, digit, asked)
        }
        (Some(digit), _) => text!("{cell} is {digit}", cell, digit),
        (None, asked) => text!("{cell} is not {asked}", cell, asked = words::or(asked)),
    };
    let blocker = asked.and_then(|digit| (start.holders(digit) & cell.peers()).first());
    match (reasons.len(), blocker) {
        (0, _) if start.is_given(cell) => text!("{fact}: it is a [given].", fact),
        (0, Some(blocker)) => {
            text!("{fact}, because it [sees] that digit in {blocker}.", fact, blocker)
        }
        (0, None) => text!("{fact}: the puzzle came that way.", fact),
        (count, _) => {
            text!(
                "{fact}. That rests on {steps}. Click one to see it.",
                fact,
                steps = counted(count, "step")
            )
        }
    }
}
