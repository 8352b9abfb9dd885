//! A worksheet: numbered exercises, and their answers on pages of their own.

use std::ops::ControlFlow;

use engine::board::Position;
use engine::explain::Wording;
use engine::explain::words::and;
use engine::formats::Puzzle;
use engine::generate::{Request, Unmet, generate, practice_positions};
use engine::search;
use engine::session::{NodeId, Timeline};
use engine::solve::{NoSolution, Solver, diagnose, rate_in_full, require_solution};
use engine::techniques::{Control, Technique, Wanted, difficulty};
use rayon::prelude::*;
use resvg::tiny_skia::Pixmap;

use super::card::{Card, TextStyle, Voice};
use super::item::{Item, ItemTask};
use super::pages::Pages;
use super::{Paper, PerPage, preview};
use crate::require_solution_at;

/// The most exercises that a worksheet holds.
pub const MAX_ITEMS: usize = 200;
/// A title names so many techniques at most.
const MAX_NAMED: usize = 3;

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum WorksheetError {
    #[error("A worksheet needs at least one exercise.")]
    Empty,
    #[error("A worksheet holds at most {MAX_ITEMS} exercises.")]
    TooMany,
    #[error("Puzzle {0} cannot be set. {1}")]
    Improper(usize, String),
    #[error("Move {0} cannot be set. {1}")]
    Astray(usize, NoSolution),
    #[error("No exercise could be made for {}.", .0.name)]
    NoExercise(&'static Technique),
    #[error(transparent)]
    Unmet(#[from] Unmet),
    #[error("The worksheet was cancelled.")]
    Cancelled,
}

/// A constructor chooses the contents, and sets the public fields to defaults that suit them.
#[derive(Clone, Debug)]
pub struct Worksheet {
    pub title: String,
    pub options: PrintOptions,
    items: Vec<Item>,
}

/// How a worksheet is printed, whatever is on it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PrintOptions {
    pub paper: Paper,
    pub per_page: PerPage,
    pub with_hints: bool,
    pub with_answers: bool,
    /// Whether the answers have notation and bare ratings.
    pub with_notation: bool,
    pub wording: Wording,
}

impl Default for PrintOptions {
    fn default() -> Self {
        Self {
            paper: Paper::default(),
            per_page: PerPage::default(),
            with_hints: false,
            with_answers: true,
            with_notation: false,
            wording: Wording::default(),
        }
    }
}

fn check_count(count: usize) -> Result<(), WorksheetError> {
    match count {
        0 => Err(WorksheetError::Empty),
        1..=MAX_ITEMS => Ok(()),
        _ => Err(WorksheetError::TooMany),
    }
}

/// The cards of a worksheet, which its pages borrow.
pub(super) struct SheetCards {
    pub questions: Vec<Card>,
    pub answers: Vec<Card>,
}

impl Worksheet {
    /// Of several errors it gives the first, whichever thread met it.
    fn new(
        title: impl Into<String>,
        items: Vec<Result<Item, WorksheetError>>,
        control: &Control,
    ) -> Result<Self, WorksheetError> {
        if control.is_cancelled() {
            return Err(WorksheetError::Cancelled);
        }
        check_count(items.len())?;
        Ok(Self {
            title: title.into(),
            options: PrintOptions::default(),
            items: items.into_iter().collect::<Result<_, _>>()?,
        })
    }

    /// `count` positions in which to find a pattern. The techniques take turns.
    pub fn exercises(
        techniques: &[&'static Technique],
        count: usize,
        seed: u64,
        control: &Control,
    ) -> Result<Self, WorksheetError> {
        check_count(count)?;
        let mut sources = Vec::new();
        for &technique in techniques {
            if sources.len() < count && sources.iter().all(|&(other, _)| other != technique) {
                sources.push((technique, practice_positions(technique, seed)));
            }
        }
        let posed = Vec::from_iter((0..sources.len()).cycle().take(count).filter_map(|turn| {
            let (technique, positions) = &mut sources[turn];
            Some((*technique, positions.next()?))
        }));
        let title = match sources.len() {
            ..=MAX_NAMED => and(sources.iter().map(|&(technique, _)| technique)).into(),
            _ => String::from("Find the pattern"),
        };
        let items = posed.into_par_iter().map(|(wanted, it)| exercise(wanted, it, control));
        Self::new(title, items.collect(), control)
    }

    /// Whole puzzles, each of which must have one solution.
    pub fn puzzles(puzzles: &[Puzzle], control: &Control) -> Result<Self, WorksheetError> {
        check_count(puzzles.len())?;
        let items = puzzles.par_iter().enumerate().map(|(index, puzzle)| {
            let improper = |fault: String| WorksheetError::Improper(index + 1, fault);
            require_solution(&puzzle.position).map_err(|error| improper(error.to_string()))?;
            whole(puzzle, control).ok_or_else(|| improper(diagnose(&puzzle.position).to_string()))
        });
        Self::new("Sudoku", items.collect(), control)
    }

    /// The puzzles that `generate` makes from this request and seed.
    pub fn generated(
        request: &Request,
        count: usize,
        seed: u64,
        control: &Control,
    ) -> Result<Self, WorksheetError> {
        check_count(count)?;
        let mut puzzles = Vec::new();
        let made = generate(request, seed, count, control, |puzzle| {
            puzzles.push(puzzle.into());
            ControlFlow::Continue(())
        });
        match made {
            Ok(()) => Self::puzzles(&puzzles, control),
            Err(Unmet::Cancelled) => Err(WorksheetError::Cancelled),
            Err(unmet) => Err(unmet.into()),
        }
    }

    /// Asks for each of these moves, from the position before it and with the note on it. The
    /// start is no move, and is passed over.
    pub fn moves(timeline: &Timeline, moves: &[NodeId]) -> Result<Self, WorksheetError> {
        let items = moves.iter().filter_map(|&id| {
            let (before, played) = timeline.came_from(id)?;
            let task =
                ItemTask::Continue { note: timeline.note(id).into(), played: played.clone() };
            let item = Item { position: timeline.state(before).position.clone(), task };
            let passed = require_solution_at(timeline, before)
                .and_then(|()| require_solution_at(timeline, id));
            Some(match passed {
                Ok(()) => Ok(item),
                Err(why) => Err(WorksheetError::Astray(timeline.depth(id), why)),
            })
        });
        Self::new("Find the next step", items.collect(), &Control::default())
    }

    /// The error is a phrase for the user.
    pub fn to_pdf(&self) -> Result<Vec<u8>, String> {
        self.pages(&self.cards()).into_pdf()
    }

    /// The first page as it will print, so many pixels high, and the number of pages. The error is
    /// a phrase for the user.
    pub fn preview(&self, height: f32) -> Result<(Pixmap, usize), String> {
        let cards = self.cards();
        let pages = self.pages(&cards).finish();
        let first = pages.first().ok_or("the worksheet has no page")?;
        Ok((preview::draw(first, self.options.paper, height)?, pages.len()))
    }

    pub(super) fn cards(&self) -> SheetCards {
        let PrintOptions { with_hints, with_answers, with_notation, wording, .. } = self.options;
        // Cells that are packed together, as in r7c456, are notation too.
        let wording = Wording { spelled_out: wording.spelled_out || !with_notation, ..wording };
        let voice = Voice { wording, is_technical: with_notation };
        let mut cards = SheetCards { questions: Vec::new(), answers: Vec::new() };
        for (number, item) in (1..).zip(&self.items) {
            let mut question = item.question(number, wording);
            if with_hints && let Some(hint) = item.hint() {
                question = question.saying(wording.render(&hint), TextStyle::ASIDE);
            }
            cards.questions.push(question);
            if with_answers {
                cards.answers.push(item.answer(number, voice));
            }
        }
        cards
    }

    pub(super) fn pages<'a>(
        &'a self,
        SheetCards { questions, answers }: &'a SheetCards,
    ) -> Pages<'a> {
        let PrintOptions { paper, per_page, .. } = self.options;
        let mut pages = Pages::new(&self.title, paper);
        // What is said of a variant holds for a classic puzzle too.
        let leading =
            self.items.iter().find(|item| !item.position.is_classic()).or(self.items.first());
        pages.begin("Name: ___________________", leading.map_or("", Item::instruction));
        pages.grid(questions, per_page);
        pages.begin("Answers", "");
        // A filled grid can be read at any size, and needs no room for a reason.
        if self.items.iter().all(|item| matches!(item.task, ItemTask::Solve { .. })) {
            pages.grid(answers, PerPage::Six)
        } else {
            pages.list(answers, per_page)
        }
        pages
    }
}

fn exercise(
    technique: &'static Technique,
    position: Position,
    control: &Control,
) -> Result<Item, WorksheetError> {
    let solver = Solver { control: control.clone(), ..Solver::new(&position).only(&[technique]) };
    let step = solver.next_step(&position).ok_or(WorksheetError::NoExercise(technique))?;
    let mut others = Vec::new();
    let mut may_be_more = false;
    solver.list(&position, Wanted::All, |listing| {
        may_be_more |= listing.cut_short;
        others.extend(listing.steps.into_iter().filter(|other| *other != step));
    });
    Ok(Item { position, task: ItemTask::Find { technique, step, others, may_be_more } })
}

fn whole(Puzzle { position, title, .. }: &Puzzle, control: &Control) -> Option<Item> {
    let (rating, path) = rate_in_full(position, control)?;
    let mut solution = Box::new(position.clone());
    let digits = search::solution(position)?;
    for at in digits.iter().filter(|at| position.has(*at)) {
        solution.place(at);
    }
    let hardest = path.into_iter().max_by_key(difficulty);
    let task = ItemTask::Solve { title: title.clone(), rating, hardest, solution };
    Some(Item { position: position.clone(), task })
}
