//! The commands that give a path from the start: `solve` and `replay`.

use std::path::{Path, PathBuf};

use clap::Args;
use serde::Serialize;

use super::Failure;
use super::batch::Input;
use super::report::{StepReport, Wording, to_json};
use super::scan::Choice;
use crate::board::Position;
use crate::explain::words::counted;
use crate::formats::{self, Format};
use crate::session::{self, Move, NodeId, State};
use crate::solve::{Diagnosis, diagnose_from};

#[derive(Serialize)]
struct PathReport {
    solved: bool,
    guesses: usize,
    steps: Vec<StepReport>,
    /// The grid after the last step.
    filled: String,
    /// What is wrong with the puzzle or the position, if that is why it is not solved.
    #[serde(skip_serializing_if = "Option::is_none")]
    problem: Option<String>,
}

/// `unfinished` is the word for a sound position that is not solved.
fn print_path(
    input: &Input,
    wording: Wording,
    start: &Position,
    moves: &[&Move],
    unfinished: &str,
) -> Result<String, String> {
    let end =
        moves.iter().fold(State::from(start.clone()), |state, played| state.after(played)).position;
    let diagnosis = (!end.is_solved())
        .then(|| diagnose_from(start, &end))
        .filter(|found| *found != Diagnosis::Proper);
    let report = PathReport {
        solved: end.is_solved(),
        guesses: moves.iter().filter(|played| matches!(played, Move::Guess(_))).count(),
        steps: wording.report_path(start, moves.iter().copied()),
        filled: end.to_string(),
        problem: diagnosis.map(|diagnosis| wording.text(diagnosis.to_string())),
    };
    if input.json {
        return to_json(&report);
    }
    let steps = counted(report.steps.len(), "step");
    let ending = match (report.solved, &report.problem) {
        (true, _) => format!("Solved in {steps}.\n{}", Format::Grid.write(&end, "")),
        (false, Some(problem)) => format!("Not solved after {steps}. {problem}"),
        (false, None) => {
            format!("{unfinished} after {steps}.\n{}", Format::PencilMarks.write(&end, ""))
        }
    };
    Ok(format!("{start}\n{}{ending}\n", wording.listing(&report.steps)))
}

#[derive(Args)]
pub struct Solve {
    #[command(flatten)]
    input: Input,
    #[command(flatten)]
    choice: Choice,
    /// Also save the solve as a session, to replay or to open in the window
    #[arg(long, value_name = "SESSION.ron")]
    save: Option<PathBuf>,
    #[command(flatten)]
    wording: Wording,
}

impl Solve {
    pub fn run(self) -> Result<(), Failure> {
        match &self.save {
            None => self
                .input
                .each(|puzzle| self.print(&puzzle.position, &self.solve(&puzzle.position))),
            Some(path) => self.input.answer(self.solve_and_save(path)),
        }
    }

    fn solve(&self, start: &Position) -> Vec<Move> {
        self.choice.solver(start).solve(start).steps.into_iter().map(Move::Step).collect()
    }

    fn print(&self, start: &Position, moves: &[Move]) -> Result<String, String> {
        print_path(
            &self.input,
            self.wording,
            start,
            &Vec::from_iter(moves),
            "Stuck: none of the techniques applies",
        )
    }

    /// A session goes on from its cursor, and keeps all that it had.
    fn solve_and_save(&self, path: &Path) -> Result<String, String> {
        let mut session = self.input.source.session("--save")?;
        let (from, start) =
            (session.timeline.cursor(), session.timeline.current().position.clone());
        let moves = self.solve(&start);
        for played in &moves {
            session.timeline.play(played.clone()).map_err(|error| error.to_string())?;
        }
        session.timeline.go_to(from);
        session::write_document(path, session::to_ron(&session).as_bytes())
            .map_err(|error| error.to_string())?;
        self.print(&start, &moves)
    }
}

#[derive(Args)]
pub struct Replay {
    #[command(flatten)]
    input: Input,
    #[command(flatten)]
    wording: Wording,
}

impl Replay {
    pub fn run(self) -> Result<(), Failure> {
        self.input.answer(self.replay())
    }

    fn replay(&self) -> Result<String, String> {
        let timeline = formats::read_session(self.input.source.open()?.0)
            .map_err(|error| error.to_string())?
            .timeline;
        let moves: Vec<_> = timeline.line_moves().collect();
        print_path(
            &self.input,
            self.wording,
            &timeline.state(NodeId::START).position,
            &moves,
            "The session ends unsolved",
        )
    }
}
