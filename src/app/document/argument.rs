//! An argument of several steps, laid out in pages: why something is so, or why a move is wrong.
//! These search, so they are built on a worker.

use engine::board::{Candidate, Cell, Position, Premise};
use engine::explain::words::{self, counted};
use engine::explain::{Text, text};
use engine::proof::Effect;
use engine::session::{Change, Move, NodeId, Timeline};
use engine::solve::{Goal, PathKind, Reason, Refutation, Solver, diagnose};

/// One node of the argument's graph, and what the board shows for it.
pub enum ArgumentPage {
    /// The move, the position that it was made in, and the digit that it clashes with, if any.
    BadMove { before: Position, effect: Effect, clash: Option<Cell> },
    /// A step, whose `rests_on` holds the numbers of pages.
    Step(Box<Reason>),
    /// The position that the steps lead to, and what fails in it.
    DeadEnd(Position, Premise),
}

#[derive(Default)]
pub struct Argument {
    pub answer: Text,
    pub pages: Vec<ArgumentPage>,
    /// Its steps, where they can be played from the start of the timeline.
    pub branch: Vec<Move>,
    /// The point just before the first bad move, where there is one.
    pub go_back_to: Option<NodeId>,
}

impl Argument {
    fn in_words(answer: impl Into<Text>) -> Self {
        Self { answer: answer.into(), ..Self::default() }
    }

    pub fn why(timeline: &Timeline, solver: &Solver, goal: Goal, kind: PathKind) -> Self {
        let start = &timeline.state(NodeId::START).position;
        let Some((start, reasons)) =
            solver.why_from_start(start, &timeline.opening_steps(), goal, kind)
        else {
            return Self::in_words("The techniques that are switched on do not settle this.");
        };
        let answer = answer(goal, &start, &timeline.current().position, &reasons);
        let branch = if start == timeline.state(NodeId::START).position {
            reasons.iter().map(|reason| reason.step.clone().into()).collect()
        } else {
            Vec::new()
        };
        let pages = reasons.into_iter().map(ArgumentPage::from).collect();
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
            return Self::lost_from_the_start(lost, solver);
        };
        let refuted = Self::refuting(&timeline.state(before).position, solver, effect);
        let answer = text!(
            "The first bad move is move {number}: “{description}”. {refutation} The board looks back to that moment.",
            number = timeline.depth(lost_at),
            description = played.describe(),
            refutation = refuted.answer
        );
        Self { answer, go_back_to: Some(before), ..refuted }
    }

    /// Shows why a position has no solution, where no move is to blame.
    fn lost_from_the_start(lost: &Position, solver: &Solver) -> Self {
        let mut argument = Self::in_words(diagnose(lost).text());
        if lost.clashes().is_empty()
            && let Some((reasons, premise)) = solver.contradiction(lost)
        {
            let end = after(lost, &reasons);
            argument.pages.extend(reasons.into_iter().map(ArgumentPage::from));
            argument.pages.push(ArgumentPage::DeadEnd(end, premise));
        }
        argument
    }

    /// The shortest argument found against a move in a position that can be solved.
    pub fn refuting(before: &Position, solver: &Solver, effect: Effect) -> Self {
        let bad_move = |clash| ArgumentPage::BadMove { before: before.clone(), effect, clash };
        let steps = |count: usize| counted(count, "step");
        let mut pages = Vec::new();
        let answer = match solver.refute(before, effect) {
            None => {
                pages.push(bad_move(None));
                "The techniques that are switched on do not show why.".into()
            }
            Some(Refutation::Clash(cell)) => {
                pages.push(bad_move(Some(cell)));
                text!("It [sees] the {digit} in {cell}.", digit = effect.candidate().digit, cell)
            }
            Some(Refutation::Direct(reasons)) => {
                let answer = text!("Ruling it out takes {steps}.", steps = steps(reasons.len()));
                pages.push(bad_move(None));
                pages.extend(reasons.into_iter().map(after_the_bad_move).map(ArgumentPage::from));
                answer
            }
            Some(Refutation::Contradiction { reasons, end, premise }) => {
                let answer = match reasons.len() {
                    0 => "That leads to a contradiction at once.".into(),
                    count => {
                        text!("That leads to a contradiction in {steps}.", steps = steps(count))
                    }
                };
                pages.push(bad_move(None));
                let holds_anyway = Reason::hold_in(&reasons, before);
                for (reason, holds_anyway) in reasons.into_iter().zip(holds_anyway) {
                    let mut reason = after_the_bad_move(reason);
                    if !holds_anyway {
                        reason.rests_on.push(0);
                    }
                    pages.push(reason.into());
                }
                pages.push(ArgumentPage::DeadEnd(end, premise));
                answer
            }
        };
        Self { answer, pages, ..Self::default() }
    }

    /// The wrong digit that the argument is about, if it is about one.
    pub fn wrong_digit(&self) -> Option<Candidate> {
        match self.pages.first()? {
            ArgumentPage::BadMove { effect: Effect::Place(at), .. } => Some(*at),
            _ => None,
        }
    }
}

impl From<Reason> for ArgumentPage {
    fn from(reason: Reason) -> Self {
        Self::Step(reason.into())
    }
}

/// What a page is called in the graph.
pub struct PageLabels {
    /// A few words for its node.
    pub short: Text,
    pub tooltip: Text,
}

impl ArgumentPage {
    pub fn labels(&self, step_number: usize) -> PageLabels {
        match self {
            Self::BadMove { effect, .. } => PageLabels {
                short: "Bad move".into(),
                tooltip: Move::from(Change::from(*effect)).describe(),
            },
            Self::Step(reason) => {
                let step = &reason.step;
                let name = engine::techniques::name_of(step);
                let result = words::brief(step);
                let tooltip =
                    text!("Step {step_number}, {name}: {result}", step_number, name, result);
                let short = match step.clues()[..] {
                    _ if !step.place.is_empty() => result,
                    // A killer has too many steps of one name to tell them apart by it.
                    [place]
                        if let Some(clue) = reason.position.rules().setup().rules[place].clue() =>
                    {
                        clue.name().into()
                    }
                    _ => name,
                };
                PageLabels { short, tooltip }
            }
            Self::DeadEnd(..) => {
                PageLabels { short: "Dead end".into(), tooltip: "The contradiction".into() }
            }
        }
    }
}

/// Renumbers what a step rests on, since the bad move takes the first page.
fn after_the_bad_move(mut reason: Reason) -> Reason {
    for need in &mut reason.rests_on {
        *need += 1;
    }
    reason
}

/// The position that these steps lead to.
fn after(start: &Position, reasons: &[Reason]) -> Position {
    let mut end = start.clone();
    for reason in reasons {
        reason.step.apply_to(&mut end);
    }
    end
}

fn answer(goal: Goal, start: &Position, shown: &Position, reasons: &[Reason]) -> Text {
    let end = after(start, reasons);
    let (cell, asked) = match goal {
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
    let blocker =
        asked.and_then(|digit| (start.holders(digit) & cell.peers(start.rules())).first());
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
