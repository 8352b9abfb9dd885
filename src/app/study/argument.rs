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
use crate::app::widgets::{Outlet, brief_result, primary, progress};
use crate::board::{Position, Premise};
use crate::explain::words::{self, capital, counted};
use crate::explain::{Film, Role};
use crate::session::{Move, NodeId};
use crate::solve::{Aim, Diagnosis, Reason, Solver, diagnose};
use crate::techniques::name_of;

/// One node of the graph, and what the board shows for it.
enum Page {
    /// With the position that it was made in.
    BadMove(Position, Move),
    /// Its `rests_on` counts pages.
    Step(Reason),
    /// The position that the steps lead to, and what fails in it.
    DeadEnd(Position, Premise),
}

#[derive(Default)]
pub struct Found {
    answer: String,
    pages: Vec<Page>,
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
            Aim::Settled(at) => format!("Does {} go in {}?", at.digit, at.cell),
            Aim::Filled(cell) => format!("What goes in {cell}, and why?"),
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
                Ok(reasons) => Found {
                    answer: answer(aim, &start, &shown, &reasons),
                    pages: reasons.into_iter().map(Page::Step).collect(),
                },
                Err(_) => Found {
                    answer: "The techniques that are switched on do not settle this.".into(),
                    ..Found::default()
                },
            }
        });
        Self::new(question, job, None)
    }

    /// `lost_at` is the point at which the position lost its solution.
    pub fn mistake(ctx: &Context, desk: &Desk, lost_at: NodeId) -> Self {
        let timeline = desk.timeline();
        let (position, number) =
            (timeline.state(lost_at).position.clone(), timeline.depth(lost_at));
        let came_from = timeline.came_from(lost_at);
        let bad_move = came_from
            .map(|(before, played)| (timeline.state(before).position.clone(), played.clone()));
        let job = Job::once(ctx, move |control| {
            let mut answer = match &bad_move {
                Some((_, played)) => {
                    format!("The first bad move is move {number}: “{}”.", played.describe())
                }
                None => diagnose(&position).to_string(),
            };
            let solver = Solver { control: control.clone(), ..Solver::with_evidence(None) };
            let clashes = position.clashes();
            let route = if clashes.is_empty() { solver.contradiction(&position) } else { None };
            answer += &match &route {
                Some((reasons, _)) if reasons.is_empty() => {
                    " That leads to a contradiction at once.".into()
                }
                Some((reasons, _)) => {
                    format!(" That leads to a contradiction in {}.", counted(reasons.len(), "step"))
                }
                None if clashes.is_empty() || bad_move.is_none() => String::new(),
                None => format!(" {}", Diagnosis::ClashingDigits(clashes)),
            };
            if bad_move.is_some() {
                answer += " The board looks back to that moment.";
            }
            Found { answer, pages: downfall(bad_move, position, route) }
        });
        Self::new("Where did I go wrong?".into(), job, came_from.map(|(before, _)| before))
    }

    pub(super) fn poll(&mut self) -> Option<Story> {
        self.found = poll(&mut self.job)?;
        self.turn_to(0)
    }

    pub(super) fn turn_to(&mut self, page: usize) -> Option<Story> {
        (self.page, self.moved) = (page, true);
        let pages = &self.found.pages;
        let story = match pages.get(page)? {
            Page::BadMove(position, played) => {
                Story::new("The first bad move", played.explain(position))
                    .at_end()
                    .played_in(position)
            }
            Page::Step(Reason { position, step, .. }) => {
                Story::of_example(position, step.clone()).numbered(self.step_number(page))
            }
            Page::DeadEnd(position, premise) => dead_end_story(position, *premise),
        };
        let onward = match pages.get(page + 1) {
            Some(Page::DeadEnd(..)) => "To the end".into(),
            Some(_) => format!("To step {}", self.step_number(page + 1)),
            None => return Some(story),
        };
        Some(story.with_action(onward, Request::Page(page + 1).into()))
    }

    fn step_number(&self, page: usize) -> usize {
        page + usize::from(!matches!(self.found.pages[0], Page::BadMove(..)))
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
        let node = |(page, content): (usize, &Page)| {
            let (label, about, rests_on) = match content {
                Page::BadMove(_, played) => ("Bad move".into(), played.describe(), Vec::new()),
                Page::Step(Reason { step, rests_on, .. }) => {
                    let (name, result) = (name_of(step), brief_result(step));
                    let about = format!("Step {}, {name}: {result}", self.step_number(page));
                    (
                        if step.place.is_empty() { name.into() } else { result },
                        about,
                        rests_on.clone(),
                    )
                }
                Page::DeadEnd(..) => {
                    ("Dead end".into(), "The contradiction".into(), (0..page).collect())
                }
            };
            Node { label: outlet.naming.text(&label), about: outlet.naming.text(&about), rests_on }
        };
        let nodes: Vec<_> = self.found.pages.iter().enumerate().map(node).collect();
        let chosen = graph(ui, &nodes, self.page, std::mem::take(&mut self.moved));
        outlet.commands.extend(chosen.map(|page| Request::Page(page).into()));
    }
}

/// The bad move where there is one, the steps from the lost position, and where they end.
fn downfall(
    bad_move: Option<(Position, Move)>,
    mut lost: Position,
    route: Option<(Vec<Reason>, Premise)>,
) -> Vec<Page> {
    let (mut reasons, premise) =
        route.map_or((Vec::new(), None), |(reasons, premise)| (reasons, Some(premise)));
    reasons.iter().for_each(|reason| reason.step.apply_to(&mut lost));
    if let Some((before, _)) = &bad_move {
        let holds_anyway = Reason::hold_in(&reasons, before);
        for (reason, holds_anyway) in reasons.iter_mut().zip(holds_anyway) {
            reason.rests_on.iter_mut().for_each(|need| *need += 1);
            reason.rests_on.extend((!holds_anyway).then_some(0));
        }
    }
    let opening = bad_move.map(|(before, played)| Page::BadMove(before, played));
    let ending = premise.map(|premise| Page::DeadEnd(lost, premise));
    opening.into_iter().chain(reasons.into_iter().map(Page::Step)).chain(ending).collect()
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
    Story::new("The contradiction", film.finish()).played_in(position)
}
