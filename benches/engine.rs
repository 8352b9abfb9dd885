//! Times the engine on one core: `cargo bench --bench engine -- JOB FILE`.
//!
//! JOB is `basics`, `scan` or `expert` (FILE holds positions), or `solve`, `short`, `shortest` or
//! `count` (FILE holds puzzles).
//! With no arguments every job runs on the project's own puzzles.

use std::hint::black_box;
use std::time::{Duration, Instant};

use sudoku_lens::{
    PathKind, Position, Solver, catalogue, count_solutions, read_any_puzzles, technique,
};

/// The twelve singles, intersections and subsets.
const BASIC_WORDS: [&str; 6] =
    ["lone-", "hidden-single", "pointing", "claiming", "naked-", "jagged-"];
const HIDDEN_SUBSETS: [&str; 3] = ["hidden-pair", "hidden-triple", "hidden-quad"];

const EXPERT: [&str; 15] = [
    "sk-loop",
    "msls",
    "multifish",
    "fireworks",
    "exocet",
    "double-exocet",
    "senior-exocet",
    "broken-wing",
    "bivalue-oddagon",
    "tridagon",
    "tridagon-chain",
    "extended-rectangle",
    "ur-chain",
    "kraken-fish",
    "chute-remote-pair",
];

/// The fastest of a few runs, so that other work on the machine counts for little.
fn time<T>(mut work: impl FnMut() -> T) -> Duration {
    let began = Instant::now();
    let mut best = Duration::MAX;
    for _ in 0..5 {
        let start = Instant::now();
        black_box(work());
        best = best.min(start.elapsed());
        if began.elapsed() > Duration::from_millis(50) {
            break;
        }
    }
    best
}

fn run(job: &str, positions: &[Position]) {
    let is_basic =
        |id: &str| BASIC_WORDS.iter().chain(&HIDDEN_SUBSETS).any(|word| id.starts_with(word));
    let basics: Vec<_> =
        catalogue().iter().copied().filter(|technique| is_basic(technique.id())).collect();
    let measure = |position: &Position| {
        let solver = match job {
            "basics" => Solver::new(position).only(&basics),
            "expert" => Solver::new(position)
                .only(&Vec::from_iter(EXPERT.iter().flat_map(|id| technique(id)))),
            _ => Solver::new(position),
        };
        match job {
            "basics" | "scan" | "expert" => time(|| solver.scan(position)),
            "solve" => time(|| solver.solve(position)),
            "short" => time(|| solver.solve_by(position, PathKind::Short)),
            "shortest" => time(|| solver.solve_by(position, PathKind::Shortest)),
            "count" => time(|| count_solutions(position)),
            _ => panic!("the jobs are basics, scan, expert, solve, short, shortest and count"),
        }
    };
    let mut times: Vec<_> = positions.iter().map(measure).collect();
    times.sort();
    let at = |share: f64| times[((times.len() - 1) as f64 * share).ceil() as usize];
    let mean = times.iter().sum::<Duration>() / times.len() as u32;
    println!(
        "{job}: {} inputs, mean {mean:.1?}, median {:.1?}, 99% {:.1?}, worst {:.1?}",
        times.len(),
        at(0.5),
        at(0.99),
        at(1.0)
    );
}

fn main() {
    let arguments: Vec<_> =
        std::env::args().skip(1).filter(|argument| !argument.starts_with("--")).collect();
    let read = |bytes: &[u8]| {
        read_any_puzzles(bytes)
            .map(|it| it.map(|reading| reading.position))
            .collect::<Result<Vec<_>, _>>()
            .expect("a file of puzzles")
    };
    match &arguments[..] {
        [job, file] => run(job, &read(&std::fs::read(file).expect("a file that can be read"))),
        _ => {
            let own = read(include_bytes!("../tests/fixtures/puzzles.txt"));
            for job in ["basics", "scan", "solve", "short", "count"] {
                run(job, &own);
            }
        }
    }
}
