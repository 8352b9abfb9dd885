//! The command line. It holds no Sudoku logic: it reads, calls the engine and prints.

mod batch;
mod choices;
mod export;
mod generate;
mod inspect;
mod output;
mod path;
mod prove;
mod rate;
mod report;
mod scan;
mod why;
mod worksheet;

use std::io;
use std::path::PathBuf;
use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};
use engine::session::clean_line;
#[cfg(feature = "vision")]
use engine::vision::pdf;

const EXAMPLES: &str = "\
Examples:
  sudoku-lens                                  Open the window
  sudoku-lens puzzle.sdk                       Open a puzzle or a session in it
  sudoku-lens scan puzzle.txt                  List every pattern on the board
  sudoku-lens solve puzzle.txt --save s.ron    Solve step by step, and keep the session
  sudoku-lens rate puzzles.txt                 Rate on the Sudoku Explainer scale
  sudoku-lens why puzzle.txt r4c5 --explain    Tell why that cell is what it is
  sudoku-lens count - < puzzles.txt            Count solutions: 0, 1, or 2 for several
  sudoku-lens generate --technique x-wing      Make a puzzle that needs an X-Wing
  sudoku-lens generate --variant killer        Make a killer
  sudoku-lens export puzzle.txt -o solve.html  Write a walkthrough to share
  sudoku-lens worksheet -o puzzles.pdf         Make puzzles to print, with answers";

/// Explore Sudoku techniques: see every pattern, step through its proof, replay the solve.
#[derive(Parser)]
#[command(name = "sudoku-lens", version, after_help = EXAMPLES, args_conflicts_with_subcommands = true)]
struct Arguments {
    /// A puzzle or a session to open in the window
    file: Option<PathBuf>,
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Show what a file holds: givens, placed digits, candidates and whether it is proper
    Read(inspect::Read),
    /// List every pattern in each position, simplest first
    Scan(scan::Scan),
    /// Solve each puzzle step by step
    Solve(path::Solve),
    /// Replay a saved session or a forum post, proving each step again
    Replay(path::Replay),
    /// Rate each puzzle on the Sudoku Explainer scale: its hardest step, the hardest up to the
    /// first placement, and its first step. A variant gets a level in words
    Rate(rate::Rate),
    /// List only the steps that one cell or one removal rests on
    Why(why::Why),
    /// Check a chain of your own, link by link
    Prove(prove::Prove),
    /// Count each puzzle's solutions: 0, 1, or 2 for several
    Count(inspect::Count),
    #[command(flatten)]
    Generate(generate::SeededCommand),
    /// Write a picture, a walkthrough, a PDF or another puzzle format
    Export(export::ExportCommand),
    /// Write a PDF of exercises or puzzles, with answers
    Worksheet(worksheet::WorksheetCommand),
    /// List the techniques, simplest first
    Techniques(inspect::Techniques),
    /// Print the completion script for a shell
    Completions { shell: clap_complete::Shell },
    /// Write the manual pages into a folder
    #[command(hide = true)]
    Manual { folder: PathBuf },
    /// Draw the pages of a PDF for another run of this program
    #[cfg(feature = "vision")]
    #[command(hide = true, name = pdf::DRAW_COMMAND)]
    DrawPdf,
}

/// Why a command did not end well.
enum Failure {
    /// Some input was refused, and that has been said.
    Refused,
    /// To be said on standard error.
    Error(String),
    /// The arguments make no sense together.
    Usage(String),
    /// Whoever reads the output has heard enough.
    PipeClosed,
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::BrokenPipe => Self::PipeClosed,
            _ => Self::Error(format!("cannot write the output: {error}")),
        }
    }
}

/// Runs the program with the process's arguments: the window, or a subcommand.
pub fn run() -> ExitCode {
    let arguments = Arguments::parse();
    #[cfg(feature = "vision")]
    if let Ok(program) = std::env::current_exe() {
        pdf::draw_with(program);
    }
    let ended = match arguments.command {
        None => window(arguments.file),
        Some(Command::Read(command)) => command.run(),
        Some(Command::Scan(command)) => command.run(),
        Some(Command::Solve(command)) => command.run(),
        Some(Command::Replay(command)) => command.run(),
        Some(Command::Rate(command)) => command.run(),
        Some(Command::Why(command)) => command.run(),
        Some(Command::Prove(command)) => command.run(),
        Some(Command::Completions { shell }) => completions(shell),
        Some(Command::Manual { folder }) => {
            clap_mangen::generate_to(Arguments::command(), folder).map_err(Failure::from)
        }
        #[cfg(feature = "vision")]
        Some(Command::DrawPdf) => pdf::draw_pages().map_err(Failure::from),
        Some(Command::Count(command)) => command.run(),
        Some(Command::Generate(command)) => command.run(),
        Some(Command::Export(command)) => command.run(),
        Some(Command::Worksheet(command)) => command.run(),
        Some(Command::Techniques(command)) => command.run(),
    };
    match ended {
        Ok(()) | Err(Failure::PipeClosed) => ExitCode::SUCCESS,
        Err(Failure::Refused) => ExitCode::FAILURE,
        Err(Failure::Usage(message)) => {
            complain(&message);
            ExitCode::from(2)
        }
        Err(Failure::Error(message)) => {
            complain(&message);
            ExitCode::FAILURE
        }
    }
}

fn completions(shell: clap_complete::Shell) -> Result<(), Failure> {
    // The script goes through a buffer, since the generator panics if a write fails.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Arguments::command(), "sudoku-lens", &mut script);
    Ok(io::Write::write_all(&mut io::stdout(), &script)?)
}

/// Unlike `eprintln!`, this does not panic when standard error is closed. A message may quote a
/// file's name or an argument, so it is cleaned.
fn complain(message: &str) {
    let message = clean_line(message);
    let _ = io::Write::write_all(&mut io::stderr(), format!("sudoku-lens: {message}\n").as_bytes());
}

#[cfg(feature = "gui")]
fn window(file: Option<PathBuf>) -> Result<(), Failure> {
    crate::app::launch(file).map_err(Failure::Error)
}

#[cfg(not(feature = "gui"))]
fn window(_file: Option<PathBuf>) -> Result<(), Failure> {
    Err(Failure::Error(
        "this build has no window. See `sudoku-lens --help` for the subcommands.".into(),
    ))
}
