//! The commands that make things from a seed: `generate`, `grids` and `lab`.

use std::io::{self, BufWriter, IsTerminal, Write};
use std::ops::ControlFlow;
use std::path::PathBuf;
use std::time::Duration;

use clap::{Args, Subcommand};
use engine::board::Position;
use engine::formats::exact_line;
use engine::generate::lab::{Lab, Source, p_text};
use engine::generate::variants::{self, Variant};
use engine::generate::{
    Level, Minimal, RatingRange, Request, Sampler, Symmetry, Unmet, fresh_seed, generate, harvest,
    practice_position,
};
use engine::learn::{ceiling_of, choose_drills};
use engine::techniques::{Control, Technique};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use super::Failure;
use super::choices::Choices;
use super::scan::known_technique;

/// Grids are drawn for the lab in batches of this many, between which the progress bar moves.
const LAB_BATCH: u64 = 5_000;

#[derive(Subcommand)]
pub enum SeededCommand {
    /// Make puzzles to order, each with one solution
    Generate(Generate),
    /// Draw random filled grids
    Grids(Grids),
    /// Test whether the two grid samplers are uniform
    Lab(Experiment),
}

impl SeededCommand {
    pub fn run(self) -> Result<(), Failure> {
        match self {
            Self::Generate(command) => command.run(),
            Self::Grids(command) => command.run(),
            Self::Lab(command) => command.run(),
        }
    }
}

#[derive(Args)]
struct Seed {
    /// The same seed gives the same output on any machine [default: a new one each time]
    #[arg(long, default_value_t = fresh_seed(), hide_default_value = true)]
    seed: u64,
}

#[derive(Args)]
pub struct Generate {
    /// How many to make
    #[arg(short = 'n', long, default_value_t = 1)]
    count: usize,
    #[command(flatten)]
    seed: Seed,
    /// The default path must use this technique, and nothing harder before it
    #[arg(long, value_name = "ID", value_parser = known_technique)]
    technique: Option<&'static Technique>,
    /// This technique must be the hardest step, with none needed that comes later in the course
    #[arg(long, value_name = "ID", value_parser = known_technique, conflicts_with = "technique")]
    hardest: Option<&'static Technique>,
    /// A Sudoku Explainer rating or range, such as 4.2, 4.0-5.0 or 7.0-
    #[arg(long, value_name = "RANGE")]
    rating: Option<RatingRange>,
    /// A difficulty word
    #[arg(long, visible_alias = "level", value_name = "WORD", ignore_case = true, value_parser = Level::parser())]
    difficulty: Option<Level>,
    /// Make this variant, and print each puzzle as a line of JSON
    #[arg(long, value_name = "KIND", ignore_case = true, value_parser = Variant::parser(), conflicts_with_all = CLASSIC_OPTIONS)]
    variant: Option<Variant>,
    /// The pattern of the givens
    #[arg(long, default_value = "none", value_parser = Symmetry::parser())]
    symmetry: Symmetry,
    /// Whether every given must be needed
    #[arg(long, default_value = "either", num_args = 0..=1, default_missing_value = "yes", value_parser = Minimal::parser())]
    minimal: Minimal,
    /// Print practice positions for the technique instead, as library lines
    #[arg(long, requires = "technique", conflicts_with_all = PUZZLE_OPTIONS)]
    position: bool,
    /// Solve COUNT puzzles, and print the best practice positions for every technique
    #[arg(long, conflicts_with = "technique", conflicts_with_all = PUZZLE_OPTIONS)]
    practice_file: bool,
    /// Solve COUNT puzzles, and print the best drills for every unit of the course
    #[arg(long, conflicts_with_all = ["technique", "practice_file"], conflicts_with_all = PUZZLE_OPTIONS)]
    drill_file: bool,
}

const PUZZLE_OPTIONS: [&str; 5] = ["hardest", "rating", "difficulty", "symmetry", "minimal"];

const CLASSIC_OPTIONS: [&str; 8] = [
    "technique",
    "hardest",
    "rating",
    "symmetry",
    "minimal",
    "position",
    "practice_file",
    "drill_file",
];

impl Generate {
    fn run(self) -> Result<(), Failure> {
        let Self { count, seed: Seed { seed }, technique, rating, symmetry, minimal, .. } = self;
        if let Some(variant) = self.variant {
            return print_variants(variant, self.difficulty, seed, count);
        }
        if self.practice_file {
            return print_practice_file(seed, count);
        }
        if self.drill_file {
            return print_drill_file(seed, count);
        }
        if self.position
            && let Some(technique) = technique
        {
            let position = |index| practice_position(technique, seed.wrapping_add(index));
            let lines = (0..).map(|index| exact_line(&position(index)));
            return print_lines(lines, count);
        }
        let technique = self.hardest.or(technique);
        if let Some(technique) = technique.filter(|it| !it.fits(&Position::EMPTY)) {
            return Err(Failure::Usage(format!(
                "{0} applies only to variants; `--variant` makes one, and `--technique {0} --position` prints a position for it",
                technique.id
            )));
        }
        let ceiling = self.hardest.map(ceiling_of);
        let request =
            Request { level: self.difficulty, rating, symmetry, minimal, technique, ceiling };
        request.check().map_err(|unmet| Failure::Usage(advice(unmet)))?;
        let bar = progress_bar(count as u64);
        let mut out = io::stdout();
        let mut written = Ok(());
        let shares_screen = out.is_terminal();
        let made = generate(&request, seed, count, &Control::default(), |puzzle| {
            let mut print = || writeln!(out, "{puzzle}");
            written = if shares_screen { bar.suspend(print) } else { print() };
            bar.inc(1);
            if written.is_ok() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        });
        written?;
        made.map_err(|unmet| Failure::Error(advice(unmet)))
    }
}

fn advice(unmet: Unmet) -> String {
    match unmet.practice() {
        Some(technique) => {
            format!(
                "{unmet} `sudoku-lens generate --technique {} --position` prints one.",
                technique.id
            )
        }
        None => unmet.to_string(),
    }
}

fn print_variants(
    variant: Variant,
    level: Option<Level>,
    seed: u64,
    count: usize,
) -> Result<(), Failure> {
    if let Some(level) = level.filter(|level| !variant.levels().contains(level)) {
        return Err(Failure::Usage(format!(
            "{} does not come in the level {}",
            variant.name(),
            level.name()
        )));
    }
    let bar = progress_bar(count as u64);
    for index in 0..count as u64 {
        let puzzle =
            variants::puzzle(variant, level, seed.wrapping_add(index), &Control::default())
                .ok_or_else(|| {
                    Failure::Error("no such puzzle was found; try another seed".into())
                })?;
        bar.suspend(|| writeln!(io::stdout(), "{}", exact_line(&puzzle)))?;
        bar.inc(1);
    }
    Ok(())
}

fn print_practice_file(seed: u64, count: usize) -> Result<(), Failure> {
    let bar = progress_bar(count as u64);
    let sightings = harvest(seed, count, || bar.inc(1));
    bar.finish_and_clear();
    let heading =
        format!("# Made by: sudoku-lens generate --practice-file -n {count} --seed {seed}");
    let lines = sightings.iter().map(|seen| {
        let line = exact_line(&seen.position);
        format!("{} {} {line}", seen.technique.id, seen.fit.word())
    });
    print_lines([heading].into_iter().chain(lines), 1 + sightings.len())
}

fn print_drill_file(seed: u64, count: usize) -> Result<(), Failure> {
    let bar = progress_bar(count as u64);
    let drills = choose_drills(seed, count, || bar.inc(1));
    bar.finish_and_clear();
    let heading = format!("# Made by: sudoku-lens generate --drill-file -n {count} --seed {seed}");
    let lines =
        (drills.iter()).map(|(technique, at)| format!("{} {}", technique.id, exact_line(at)));
    print_lines([heading].into_iter().chain(lines), 1 + drills.len())
}

#[derive(Args)]
pub struct Grids {
    /// How many to draw
    #[arg(short = 'n', long, default_value_t = 1)]
    count: usize,
    #[command(flatten)]
    seed: Seed,
    /// How to draw them
    #[arg(long, default_value = "uniform", value_parser = Sampler::parser())]
    sampler: Sampler,
}

impl Grids {
    fn run(self) -> Result<(), Failure> {
        let grids = self.sampler.grids(self.seed.seed);
        let lines = grids.map(|grid| grid.iter().map(|digit| digit.to_char()).collect());
        print_lines(lines, self.count)
    }
}

#[derive(Args)]
pub struct Experiment {
    /// How many grids to draw from each sampler
    #[arg(short = 'n', long, default_value_t = 50_000)]
    count: u64,
    #[command(flatten)]
    seed: Seed,
    /// Also write the findings and the data of the plots to this file
    #[arg(long, value_name = "FILE")]
    csv: Option<PathBuf>,
}

impl Experiment {
    fn run(self) -> Result<(), Failure> {
        let mut lab = Lab::new(self.seed.seed);
        let bar = progress_bar(self.count);
        while lab.count() < self.count {
            lab.grow(LAB_BATCH.min(self.count - lab.count()), &Control::default());
            bar.set_position(lab.count());
        }
        bar.finish_and_clear();
        // Neither output is lost for a fault in the other.
        let printed = print_findings(&lab, self.seed.seed);
        if let Some(path) = &self.csv {
            super::output::write(path, lab.csv().as_bytes())?;
        }
        Ok(printed?)
    }
}

fn print_findings(lab: &Lab, seed: u64) -> io::Result<()> {
    let mut out = io::stdout().lock();
    let tallies = Sampler::ALL.map(|sampler| lab.tally(sampler));
    let findings = tallies.map(|tally| tally.findings());
    let Some(digits) = lab.tally(Source::Digits).findings().pop() else {
        return writeln!(out, "{}", tallies[0].verdict());
    };
    writeln!(out, "{} grids from each sampler, seed {seed}.", lab.count())?;
    writeln!(out, "Intervals are 95%, p-values are corrected, and * marks a difference.\n")?;
    let mut row = |name: &str, expected: &str, [left, right]: [String; 2]| {
        writeln!(out, "{name:27}{expected:10}{left:45}{right}")
    };
    row("", "Expected", Sampler::ALL.map(|sampler| sampler.name().into()))?;
    for (left, right) in findings[0].iter().zip(&findings[1]) {
        let about = if left.is_exact { "" } else { "~" };
        let cells = [left, right].map(|found| {
            let mark = if found.differs() { " *" } else { "" };
            format!("{} {}{mark}", found.estimate_text(), p_text(found.adjusted_p_value))
        });
        row(&left.statistic, &format!("{about}{:.1$}", left.expected, left.decimals), cells)?;
    }
    let shares = tallies.map(|tally| {
        tally.diagonal_shares()[4..]
            .iter()
            .map(|share| format!("{share:.3}"))
            .collect::<Vec<_>>()
            .join(" ")
    });
    row("Diagonals with 4 to 9", "", shares)?;
    let fits = tallies.map(|tally| tally.binomial_fit());
    let fits =
        fits.map(|fit| format!("9 trials at {:.4}, fit {}", fit.chance, p_text(fit.p_value)));
    row("Best binomial for them", "", fits)?;
    writeln!(out, "\nMean entropy of independent digits: {}.\n", digits.estimate_text())?;
    for tally in tallies {
        writeln!(out, "{}", tally.verdict())?;
    }
    Ok(())
}

/// Where the lines scroll past on the terminal, they are the progress.
fn print_lines(lines: impl Iterator<Item = String>, count: usize) -> Result<(), Failure> {
    let scrolls = io::stdout().is_terminal();
    let bar = if scrolls { ProgressBar::hidden() } else { progress_bar(count as u64) };
    let mut out = BufWriter::new(io::stdout().lock());
    for line in bar.wrap_iter(lines.take(count)) {
        writeln!(out, "{}", line.trim_end())?;
    }
    Ok(out.flush()?)
}

/// It ticks by itself, since a rare puzzle can be long in coming.
fn progress_bar(length: u64) -> ProgressBar {
    let bar = ProgressBar::new(length).with_finish(ProgressFinish::AndClear);
    if let Ok(style) = ProgressStyle::with_template("{spinner} {wide_bar} {pos}/{len}, {elapsed}")
        && !bar.is_hidden()
    {
        bar.set_style(style);
        bar.enable_steady_tick(Duration::from_millis(200));
    }
    bar
}
