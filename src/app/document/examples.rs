//! The puzzles that come with the program, each chosen to show one technique.

use std::sync::LazyLock;

use engine::formats::{self, Puzzle};
use engine::proof::Step;
use engine::session::Session;
use engine::solve::Solver;
use engine::techniques::{Control, Family, Technique, is_single, technique};

/// One to a line: a technique's id, the puzzle and its title.
const LINES: &str = include_str!("../../../assets/examples.txt");

pub struct Example {
    puzzle: Puzzle,
    pub technique: &'static Technique,
}

pub fn all() -> &'static [Example] {
    static ALL: LazyLock<Vec<Example>> =
        LazyLock::new(|| LINES.lines().filter_map(Example::read).collect());
    &ALL
}

impl Example {
    fn read(line: &str) -> Option<Self> {
        let (id, rest) = line.split_once(' ')?;
        let puzzle = formats::read(rest.as_bytes()).next()?.ok()?;
        Some(Self { puzzle, technique: technique(id)? })
    }

    pub fn title(&self) -> &str {
        self.puzzle.title.as_deref().unwrap_or_default()
    }

    /// The puzzle, solved as far as its pattern, and that pattern. It searches.
    pub fn session(&self, control: &Control) -> (Session, Option<Step>) {
        let mut session = self.puzzle.to_session("");
        let solver = Solver { control: control.clone(), ..Solver::new(&self.puzzle.position) };
        let finder = solver.clone().only(&[self.technique]);
        while let Some(simplest) = solver.next_step(&session.timeline.current().position) {
            let is_distracted = is_single(&simplest) && self.technique.family != Family::Singles;
            if !is_distracted
                && let Some(step) = finder.next_step(&session.timeline.current().position)
            {
                return (session, Some(step));
            }
            if session.timeline.play(simplest.into()).is_err() {
                break;
            }
        }
        (session, None)
    }
}
