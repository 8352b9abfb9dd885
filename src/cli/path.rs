//! The commands that give a path from the start: `solve` and `replay`.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use clap::Args;
use engine::board::Position;
use engine::explain::words::{counted, joined};
use engine::formats::write::{digit_grid, pencil_mark_grid};
use engine::formats::{self, Post};
use engine::proof::{TechniqueId, Unique};
use engine::session::{self, Move, NodeId, Proved, Session, State};
use engine::solve::{Diagnosis, NoSolution, PathKind, SearchCost, diagnose_from, has_solution};
use engine::techniques::Control;
use export::require_solution_at;
use serde::Serialize;

use super::batch::{BatchInput, require_all_rules};
use super::choices::Choices;
use super::output::{Overwrite, is_standard_output};
use super::report::{Reporter, StepReport, to_json};
use super::scan::TechniqueChoice;
use super::{Failure, complain};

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
    /// The steps of a post that do not hold, and the first of them again as its error.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    faults: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    error: Option<String>,
    #[serde(flatten)]
    search: Option<SearchReport>,
}

/// The whole of a search with guesses, counting the branches that failed and are not in `steps`.
#[derive(Serialize)]
struct SearchReport {
    guesses_tried: u64,
    dead_ends: u64,
    uses: BTreeMap<TechniqueId, u64>,
    gave_up: bool,
}

impl SearchReport {
    fn sentence(&self) -> String {
        let uses = joined(self.uses.iter().map(|(id, count)| format!("{id} {count}")), ", ");
        let limit = if self.gave_up { " It reached its limit on work." } else { "" };
        format!(
            "Guesses tried: {}. Dead ends: {}. Uses: {uses}.{limit}\n",
            self.guesses_tried, self.dead_ends
        )
    }
}

/// `unfinished` is the word for a sound position that is not solved.
fn print_path(
    input: &BatchInput,
    reporter: Reporter,
    start: &Position,
    moves: &[&Move],
    cost: Option<SearchCost>,
    faults: &[String],
    unfinished: &str,
) -> Result<String, String> {
    let mut state = State::from(start.clone());
    for played in moves {
        state.play(played);
    }
    let end = state.position;
    let diagnosis = if end.is_solved() {
        None
    } else {
        Some(diagnose_from(start, &end)).filter(|found| *found != Diagnosis::Proper)
    };
    let report = PathReport {
        solved: end.is_solved(),
        guesses: moves.iter().filter(|played| matches!(played, Move::Guess(_))).count(),
        steps: reporter.report_path(start, moves.iter().copied()),
        filled: end.to_string(),
        problem: diagnosis.map(|diagnosis| reporter.text(diagnosis.text())),
        error: faults.first().cloned(),
        faults: faults.to_vec(),
        search: cost.map(|SearchCost { guesses, dead_ends, uses, gave_up, .. }| SearchReport {
            guesses_tried: guesses,
            dead_ends,
            uses,
            gave_up,
        }),
    };
    if input.json {
        return to_json(&report);
    }
    let steps = counted(report.steps.len(), "step");
    let ending = if report.solved {
        format!("Solved in {steps}.\n{}", digit_grid(&end))
    } else if let Some(problem) = &report.problem {
        format!("Not solved after {steps}. {problem}")
    } else {
        format!("{unfinished} after {steps}.\n{}", pencil_mark_grid(&end))
    };
    let search = report.search.as_ref().map(SearchReport::sentence).unwrap_or_default();
    Ok(format!("{start}\n{}{search}{ending}\n", reporter.listing(&report.steps)))
}

#[derive(Args)]
pub struct Solve {
    #[command(flatten)]
    input: BatchInput,
    #[command(flatten)]
    choice: TechniqueChoice,
    /// Which way to solve it. Basics are singles, intersections and subsets
    #[arg(long, default_value = "simplest", value_parser = PathKind::parser())]
    path: PathKind,
    /// Where the techniques make no progress, guess and go on
    #[arg(long, conflicts_with = "path")]
    guess: bool,
    /// Check every step again from its premises, and fail if one is not proved
    #[arg(long)]
    verify: bool,
    /// Also save the solve as a session, to replay or to open in the window; - prints the session
    /// in place of the steps
    #[arg(long, value_name = "SESSION.ron")]
    save: Option<PathBuf>,
    #[command(flatten)]
    overwrite: Overwrite,
    #[command(flatten)]
    reporter: Reporter,
}

/// The moves of one solve.
#[derive(Default)]
struct SolvedPath {
    moves: Vec<Move>,
    /// What the search cost, if it was allowed to guess.
    cost: Option<SearchCost>,
}

/// A solve that is to be saved.
struct SolvedSession {
    /// The text of the session's file.
    file: String,
    report: String,
}

impl Solve {
    pub fn run(self) -> Result<(), Failure> {
        match &self.save {
            None => self.solve_each(),
            Some(path) => self.solve_and_save(path),
        }
    }

    /// A position that has no solution gets no steps, since they would give false digits.
    fn solve_each(&self) -> Result<(), Failure> {
        self.input.each(|puzzle| {
            let start = &puzzle.position;
            let path = if has_solution(start) { self.solve(start)? } else { SolvedPath::default() };
            self.print(start, path)
        })
    }

    fn solve(&self, start: &Position) -> Result<SolvedPath, String> {
        self.choice.require_fit(start)?;
        let solver = self.choice.solver(start);
        let path = if self.guess {
            let (turns, cost) = solver.solve_guessing(start);
            SolvedPath { moves: turns.into_iter().map(Move::from).collect(), cost: Some(cost) }
        } else {
            let steps = solver.solve_by(start, self.path).steps;
            SolvedPath { moves: steps.into_iter().map(Move::from).collect(), cost: None }
        };
        if self.verify {
            verify(start, &path.moves)?;
        }
        Ok(path)
    }

    fn print(
        &self,
        start: &Position,
        SolvedPath { moves, cost }: SolvedPath,
    ) -> Result<String, String> {
        let stuck = if start.rules().has_clues() {
            "Stuck: none of the techniques finds a step within the bound on work"
        } else {
            "Stuck: none of the techniques applies"
        };
        print_path(&self.input, self.reporter, start, &Vec::from_iter(&moves), cost, &[], stuck)
    }

    fn solve_and_save(&self, path: &Path) -> Result<(), Failure> {
        let SolvedSession { file, report } = match self.solve_in_session() {
            Ok(solved) => solved,
            Err(message) => return self.input.answer(Err(message)),
        };
        match self.overwrite.write(&self.input.source, path, file.as_bytes()) {
            Ok(()) if !is_standard_output(path) => self.input.answer(Ok(report)),
            Err(Failure::Error(message)) => self.input.answer(Err(message)),
            ended => ended,
        }
    }

    /// A session goes on from its cursor, and keeps all that it had.
    fn solve_in_session(&self) -> Result<SolvedSession, String> {
        let mut session = self.input.source.session("--save")?;
        let from = session.timeline.cursor();
        let start = session.timeline.current().position.clone();
        require_all_rules(&start)?;
        require_solution_at(&session.timeline, from)
            .map_err(|NoSolution(why)| self.reporter.text(why))?;
        let path = self.solve(&start)?;
        for played in &path.moves {
            session.timeline.play(played.clone()).map_err(|error| error.to_string())?;
        }
        session.timeline.go_to(from);
        Ok(SolvedSession { file: session::to_ron(&session), report: self.print(&start, path)? })
    }
}

/// Proves each step in the position that it is made in, trusting nothing that the solver knew.
fn verify(start: &Position, moves: &[Move]) -> Result<(), String> {
    let unique = Unique::establish(start);
    let mut state = State::from(start.clone());
    for (played, number) in moves.iter().zip(1..) {
        Proved::new(played.clone(), &state.position, unique.as_ref()).map_err(|error| {
            format!("step {number} ({}) of {start} is not verified: {error}", played.describe())
        })?;
        state = state.after(played);
    }
    Ok(())
}

#[derive(Args)]
pub struct Replay {
    #[command(flatten)]
    input: BatchInput,
    #[command(flatten)]
    reporter: Reporter,
}

impl Replay {
    pub fn run(self) -> Result<(), Failure> {
        let post = match self.read() {
            Ok(post) => post,
            Err(error) => return self.input.answer(Err(error)),
        };
        let faults = Vec::from_iter(
            post.faults.iter().map(|it| format!("step {}: {}", it.number, it.cause())),
        );
        self.input.answer(self.replay(post.session, &faults))?;
        for fault in &faults {
            complain(&format!("{}: {fault}", self.input.source.name()));
        }
        if faults.is_empty() { Ok(()) } else { Err(Failure::Refused) }
    }

    /// A session is taken as a post with no fault.
    fn read(&self) -> Result<Post, String> {
        let peeked = formats::peek_post(self.input.source.open()?.0, "", &Control::default());
        Ok(match peeked.map_err(|error| error.to_string())? {
            (Some(post), _) => post,
            (None, input) => Post {
                session: formats::read_session(input).map_err(|it| it.to_string())?,
                faults: Vec::new(),
            },
        })
    }

    fn replay(&self, session: Session, faults: &[String]) -> Result<String, String> {
        self.input.source.warn(&session.unsure);
        let timeline = session.timeline;
        let moves: Vec<_> = timeline.line_moves().collect();
        print_path(
            &self.input,
            self.reporter,
            &timeline.state(NodeId::START).position,
            &moves,
            None,
            faults,
            "The session ends unsolved",
        )
    }
}

#[cfg(test)]
mod tests {
    use engine::solve::Solver;
    use engine::testing::{JAGGED, position};

    use super::*;

    #[test]
    fn verifying_names_the_step_that_is_not_proved() {
        let start = position(JAGGED);
        let mut steps = Solver::new(&start).solve(&start).steps;
        let moves =
            |steps: &[engine::proof::Step]| Vec::from_iter(steps.iter().cloned().map(Move::from));
        assert_eq!(verify(&start, &moves(&steps)), Ok(()));
        steps[2].premises.clear();
        let message = verify(&start, &moves(&steps)).unwrap_err();
        assert!(message.starts_with("step 3 (") && message.contains("do not prove"), "{message}");
    }
}
