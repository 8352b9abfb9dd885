//! An argument of several steps: why something is so, or how a bad move goes wrong.

use egui::{Context, Ui};

use super::Request;
use super::graph::{Node, graph};
use crate::app::command::Command;
use crate::app::desk::Desk;
use crate::app::job::{Job, poll};
use crate::app::settings::Settings;
use crate::app::story::Story;
use crate::app::theme::tones;
use crate::app::widgets::{Outlet, primary, progress};
use crate::board::{Position, Premise};
use crate::explain::words::{self, capital, counted};
use crate::explain::{Film, Role};
use crate::session::NodeId;
use crate::solve::{Aim, Diagnosis, Reason, Solver, diagnose};
use crate::techniques::name_of;

#[derive(Default)]
pub struct Found {
    answer: String,
    reasons: Vec<Reason>,
    /// For a mistake, the position that the reasons lead to, and what fails in it.
    dead_end: Option<(Position, Premise)>,
}

pub struct Argument {
    pub question: String,
    pub(super) job: Option<Job<Found>>,
    found: Found,
    /// The point just before the first bad move, where there is one.
    go_back_to: Option<NodeId>,
    page: usize,
    moved: bool,
}

impl Argument {
    fn new(question: String, job: Job<Found>, go_back_to: Option<NodeId>) -> Self {
        Self {
            question,
            job: Some(job),
            found: Found::default(),
            go_back_to,
            page: 0,
            moved: false,
        }
    }

    pub fn why(ctx: &Context, desk: &Desk, settings: &Settings, aim: Aim) -> Self {
        let question = match aim {
            Aim::Settled(at) => format!("Why? {} in {}", at.digit, at.cell),
            Aim::Filled(cell) => format!("Why? {cell}"),
            Aim::Unmeetable(_) => "Why?".into(),
        };
        let (mut solver, taken) =
            (settings.toolkit.solver(desk.timeline().unique()), desk.timeline().opening_steps());
        let (start, shown) = (desk.start().clone(), desk.position().clone());
        let job = Job::once(ctx, move |control| {
            solver.control = control.clone();
            // What came with an imported puzzle can be asked about too, by going back to its givens.
            let from_givens = diagnose(&start) != Diagnosis::Proper
                || solver.why(&start, &taken, aim).is_ok_and(|reasons| reasons.is_empty());
            let (start, taken) =
                if from_givens { (start.puzzle(), &[][..]) } else { (start, &taken[..]) };
            match solver.why(&start, taken, aim) {
                Ok(reasons) => {
                    Found { answer: answer(aim, &start, &shown, &reasons), reasons, dead_end: None }
                }
                Err(_) => Found {
                    answer: "The techniques that are switched on do not settle this.".into(),
                    ..Found::default()
                },
            }
        });
        Self::new(question, job, None)
    }

    /// The error is the reply where there is no mistake to show.
    pub fn mistake(ctx: &Context, desk: &Desk) -> Result<Self, &'static str> {
        let timeline = desk.timeline();
        let lost_at = timeline
            .first_mistake()
            .ok_or("Nothing is wrong so far: this position can still be solved.")?;
        let (position, bad_move) =
            (timeline.state(lost_at).position.clone(), timeline.came_from(lost_at));
        let culprit = bad_move.map(|(_, played)| {
            format!(
                "The first bad move is move {}: “{}”.",
                timeline.depth(lost_at),
                played.describe()
            )
        });
        let job = Job::once(ctx, move |control| {
            let answer = culprit.unwrap_or_else(|| diagnose(&position).to_string());
            let solver = Solver { control: control.clone(), ..Solver::with_evidence(None) };
            match solver.contradiction(&position).filter(|_| position.clashes().is_empty()) {
                Some((reasons, premise)) => {
                    let mut end = position;
                    reasons.iter().for_each(|reason| reason.step.apply_to(&mut end));
                    let route = if reasons.is_empty() {
                        "at once".into()
                    } else {
                        format!("in {}", counted(reasons.len(), "step"))
                    };
                    Found {
                        answer: format!("{answer} That leads to a contradiction {route}."),
                        reasons,
                        dead_end: Some((end, premise)),
                    }
                }
                None if position.clashes().is_empty() => Found { answer, ..Found::default() },
                None => Found {
                    answer: format!("{answer} {}", Diagnosis::ClashingDigits(position.clashes())),
                    ..Found::default()
                },
            }
        });
        Ok(Self::new("Where did I go wrong?".into(), job, bad_move.map(|(before, _)| before)))
    }

    pub(super) fn poll(&mut self) -> Option<Story> {
        self.found = poll(&mut self.job)?;
        self.turn_to(0)
    }

    pub(super) fn turn_to(&mut self, page: usize) -> Option<Story> {
        (self.page, self.moved) = (page, true);
        let Some(Reason { position, step, .. }) = self.found.reasons.get(page) else {
            return self
                .found
                .dead_end
                .as_ref()
                .map(|(position, premise)| dead_end_story(position, *premise));
        };
        let story = Story::of_example(position, step.clone());
        let is_last = page + 1 == self.found.reasons.len() && self.found.dead_end.is_none();
        Some(if is_last {
            story
        } else {
            story.with_action("Next step", Request::Page(page + 1).into())
        })
    }

    pub(super) fn show(&mut self, ui: &mut Ui, outlet: &mut Outlet) {
        if self.job.is_some() {
            return outlet
                .commands
                .extend(progress(ui, "Working it out…", None).then_some(Request::Close.into()));
        }
        outlet.sentence(ui, &self.found.answer, 13.5, tones(ui).text);
        if let Some(id) = self.go_back_to {
            let button = primary(ui, "Go back to just before it", true)
                .on_hover_text("Your next move starts a new branch; the old one is kept");
            outlet.on_click(button, Command::Resume(id));
        }
        let node = |reason: &Reason| {
            let result = words::result(&reason.step).replace("<>", "≠");
            let label = outlet.naming.text(if reason.step.place.is_empty() {
                name_of(&reason.step)
            } else {
                &result
            });
            Node {
                label,
                about: outlet.naming.text(&format!("{}: {result}", name_of(&reason.step))),
                rests_on: reason.rests_on.clone(),
            }
        };
        let mut nodes: Vec<_> = self.found.reasons.iter().map(node).collect();
        if self.found.dead_end.is_some() {
            nodes.push(Node {
                label: "Dead end".into(),
                about: "The contradiction".into(),
                rests_on: (0..nodes.len()).collect(),
            });
        }
        let chosen = graph(ui, &nodes, self.page, std::mem::take(&mut self.moved));
        outlet.commands.extend(chosen.map(|page| Request::Page(page).into()));
    }
}

fn answer(aim: Aim, start: &Position, shown: &Position, reasons: &[Reason]) -> String {
    let mut end = start.clone();
    reasons.iter().for_each(|reason| reason.step.apply_to(&mut end));
    let (cell, asked) = match aim {
        Aim::Filled(cell) => (cell, shown.digit(cell)),
        Aim::Settled(at) => (at.cell, Some(at.digit)),
        Aim::Unmeetable(_) => return String::new(),
    };
    let fact = match (end.digit(cell), asked) {
        (Some(digit), Some(asked)) if digit != asked => format!("{cell} is {digit}, not {asked}"),
        (Some(digit), _) => format!("{cell} is {digit}"),
        (None, asked) => format!("{cell} is not {}", words::or(asked)),
    };
    let blocker = asked.and_then(|digit| (start.holders(digit) & cell.peers()).first());
    match (reasons.len(), blocker) {
        (0, _) if start.is_given(cell) => format!("{fact}: it is a given."),
        (0, Some(blocker)) => format!("{fact}, because it sees that digit in {blocker}."),
        (0, None) => format!("{fact}: the puzzle came that way."),
        (count, _) => {
            format!("{fact}. That rests on {}. Click one to see it.", counted(count, "step"))
        }
    }
}

fn dead_end_story(position: &Position, premise: Premise) -> Story {
    let mut film = Film::new(true);
    film.scene.shade_cells(premise.cells() & position.open(), Role::Removed);
    let fact = match premise {
        Premise::Cell(cell) => format!("{cell} has no candidate left"),
        Premise::Digit(digit, house) => {
            film.scene.shade_houses(house, Role::Removed);
            format!("{} has no place left for {digit}", capital(house))
        }
    };
    film.say(format!("{fact}. Every step on the way was forced, so the fault lies before them."));
    let mut story = Story::new("The contradiction", film.finish());
    story.elsewhere = Some(position.clone());
    story
}
