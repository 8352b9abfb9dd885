//! The `scan` command, and the choice of techniques that other commands share.

use clap::Args;
use engine::board::Position;
use engine::explain::words::{and, brief, counted};
use engine::solve::{Diagnosis, Solver, diagnose};
use engine::techniques::{Technique, Wanted, name_of, technique};
use serde::Serialize;

use super::batch::BatchInput;
use super::report::{Reporter, StepReport, to_json};
use super::{Failure, complain};

/// The techniques to use.
#[derive(Args)]
pub struct TechniqueChoice {
    /// Use only these techniques, the slow ones too, each as far as its bound on work (see `sudoku-lens techniques`)
    #[arg(long, value_name = "ID,ID", value_delimiter = ',', value_parser = known_technique)]
    only: Vec<&'static Technique>,
    /// Do not assume that the puzzle has one solution
    #[arg(long)]
    no_uniqueness: bool,
}

pub fn known_technique(id: &str) -> Result<&'static Technique, String> {
    technique(id.trim())
        .ok_or_else(|| "no technique has this id; `sudoku-lens techniques --all` lists them".into())
}

impl TechniqueChoice {
    /// Refuses a choice in which no technique can apply under the puzzle's rules, and warns if
    /// only some cannot.
    pub fn require_fit(&self, position: &Position) -> Result<(), String> {
        let misfits = Vec::from_iter(self.only.iter().filter(|it| !it.fits(position)));
        if misfits.is_empty() {
            return Ok(());
        }
        let ids = and(misfits.iter().map(|technique| technique.id));
        let kind = position.rules().setup().kind();
        let message = format!("{ids} cannot apply under the rules of this puzzle ({kind})");
        if misfits.len() == self.only.len() {
            return Err(message);
        }
        complain(&format!("warning: {message}"));
        Ok(())
    }

    pub fn solver(&self, start: &Position) -> Solver {
        let solver =
            if self.no_uniqueness { Solver::with_evidence(None) } else { Solver::new(start) };
        if self.only.is_empty() { solver } else { solver.only(&self.only) }
    }
}

#[derive(Args)]
pub struct Scan {
    #[command(flatten)]
    input: BatchInput,
    #[command(flatten)]
    choice: TechniqueChoice,
    /// Prove each step from its premises, and refuse the puzzle if one fails
    #[arg(long)]
    verify: bool,
    #[command(flatten)]
    reporter: Reporter,
}

#[derive(Serialize)]
struct ScanReport {
    steps: Vec<StepReport>,
    /// The techniques whose search reached its bound on work, so that there may be more.
    cut_short: Vec<&'static str>,
    /// What is wrong with the puzzle or the position.
    #[serde(skip_serializing_if = "Option::is_none")]
    problem: Option<String>,
    /// Whether each step has passed the checker.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    verified: bool,
}

impl Scan {
    pub fn run(self) -> Result<(), Failure> {
        self.input.each(|puzzle| {
            let report = self.scan(&puzzle.position)?;
            if self.input.json {
                to_json(&report)
            } else {
                Ok(self.text(&puzzle.position, &report))
            }
        })
    }

    fn scan(&self, position: &Position) -> Result<ScanReport, String> {
        self.choice.require_fit(position)?;
        let solver = self.choice.solver(position);
        let mut steps = Vec::new();
        let mut cut_short = Vec::new();
        solver.list(position, Wanted::All, |listing| {
            steps.extend(listing.steps);
            // A deeper search of a technique replaces the usual one.
            cut_short.retain(|&technique| technique != listing.technique);
            if listing.cut_short {
                cut_short.push(listing.technique);
            }
        });
        if self.verify {
            for step in &steps {
                solver.check(position, step).map_err(|error| {
                    format!("{} ({}) fails its proof: {error}", name_of(step), brief(step))
                })?;
            }
        }
        let diagnosis = Some(diagnose(position)).filter(|found| *found != Diagnosis::Proper);
        Ok(ScanReport {
            steps: steps.iter().map(|step| self.reporter.report(position, step)).collect(),
            cut_short: cut_short.into_iter().map(Technique::id).collect(),
            problem: diagnosis.map(|diagnosis| self.reporter.text(diagnosis.text())),
            verified: self.verify,
        })
    }

    fn text(&self, position: &Position, report: &ScanReport) -> String {
        let mut text = format!("{position}\n{}", self.reporter.listing(&report.steps));
        let patterns = counted(report.steps.len(), "pattern");
        text += &if report.verified && !report.steps.is_empty() {
            format!("{patterns}, proved by the checker.\n")
        } else {
            format!("{patterns}.\n")
        };
        if !report.cut_short.is_empty() {
            let ids = and(&report.cut_short);
            text += &format!("The search for {ids} was cut short; there may be more.\n");
        }
        if let Some(problem) = &report.problem {
            text += &format!("{problem}\n");
        }
        text
    }
}
