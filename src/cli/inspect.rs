//! The commands that describe and deduce nothing: `read`, `count` and `techniques`.

use std::collections::BTreeMap;
use std::io::{self, Write};

use clap::Args;
use engine::board::{CandidateSet, CellSet, Rule, Rules};
use engine::explain::words::counted;
use engine::formats::write::{pencil_mark_grid, region_grid};
use engine::formats::{Puzzle, rules_as_json};
use engine::search::{Solutions, count_solutions};
use engine::solve::{Diagnosis, diagnose, diagnose_from};
use engine::techniques::{catalogue, classic_catalogue};
use serde::Serialize;
use serde_json::{Map, Value, json};

use super::Failure;
use super::batch::BatchInput;
use super::report::to_json;

#[derive(Args)]
pub struct Read {
    #[command(flatten)]
    input: BatchInput,
}

impl Read {
    pub fn run(self) -> Result<(), Failure> {
        self.input.each_as_read(&|puzzle| {
            let position = &puzzle.position;
            let problem = problem(puzzle);
            if !self.input.json {
                let title =
                    puzzle.title.as_ref().map(|title| format!("{title}\n")).unwrap_or_default();
                let givens = counted(position.givens().len(), "given");
                let placed = position.placed().len();
                let diagnosis = problem.unwrap_or_else(|| Diagnosis::Proper.to_string());
                let grid = pencil_mark_grid(position);
                let rules = rules_in_words(puzzle);
                return Ok(format!(
                    "{title}{rules}{grid}\n{givens}, {placed} placed. {diagnosis}\n"
                ));
            }
            let rules = position.rules();
            let by_cell = |set: &CandidateSet| {
                rules.cells().iter().map(|cell| set.at(cell).to_string()).collect()
            };
            to_json(&ReadReport {
                givens: position.puzzle().to_string(),
                filled: position.to_string(),
                candidates: by_cell(position.candidates()),
                solutions: (!rules.setup().is_partial()).then(|| puzzle.count_solutions() as u8),
                title: puzzle.title.as_deref(),
                notes: (!puzzle.notes.is_empty()).then(|| by_cell(&puzzle.notes)),
                variant: (!position.is_classic()).then(|| VariantReport::of(rules)),
                prose: &puzzle.prose,
                unsure: &puzzle.unsure,
                problem,
                picture: puzzle.picture.as_ref().map(|seen| PictureReport {
                    marks: by_cell(&seen.marks),
                    doubtful: names(seen.doubtful),
                }),
            })
        })
    }
}

fn names(cells: CellSet) -> Vec<String> {
    cells.iter().map(|cell| cell.to_string()).collect()
}

/// The lines that state a variant's rules. A classic puzzle has none.
fn rules_in_words(Puzzle { position, prose, .. }: &Puzzle) -> String {
    if position.is_classic() {
        return String::new();
    }
    let setup = position.rules().setup();
    let mut lines = vec![format!("{}. {}", setup.kind(), setup.statement().join(" "))];
    if !prose.is_empty() {
        lines.push(format!("The setter writes: {prose}"));
    }
    if setup.is_jigsaw() {
        lines.push(region_grid(position.rules()));
    }
    let known = setup.rules.iter().filter(|rule| !matches!(rule, Rule::Unknown(_)));
    lines.extend(known.map(|rule| format!("  {rule}")));
    lines.join("\n") + "\n"
}

/// What is wrong with the puzzle or with the progress on it, in words that agree with `count`.
fn problem(Puzzle { position, start, solutions, .. }: &Puzzle) -> Option<String> {
    // A hard variant is not worth searching twice.
    if *solutions == Some(Solutions::One) && *position == position.puzzle() {
        return None;
    }
    let diagnosis = match start {
        Some(start) => diagnose_from(start, position),
        None => diagnose(position),
    };
    match diagnosis {
        Diagnosis::Proper => None,
        // Without its start, a Sukaku in progress cannot be told from a puzzle that lacks a given.
        Diagnosis::SeveralSolutions(_) if count_solutions(position) == Solutions::One => {
            Some("The position has exactly one solution, but its givens alone allow more.".into())
        }
        other => Some(other.to_string()),
    }
}

#[derive(Serialize)]
struct ReadReport<'a> {
    givens: String,
    filled: String,
    candidates: Vec<String>,
    /// There is no count where the puzzle has a rule that we lack.
    solutions: Option<u8>,
    #[serde(skip_serializing_if = "Option::is_none")]
    title: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    notes: Option<Vec<String>>,
    #[serde(flatten)]
    variant: Option<VariantReport>,
    #[serde(skip_serializing_if = "str::is_empty")]
    prose: &'a str,
    #[serde(skip_serializing_if = "<[_]>::is_empty")]
    unsure: &'a [String],
    #[serde(skip_serializing_if = "Option::is_none")]
    problem: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    picture: Option<PictureReport>,
}

#[derive(Serialize)]
struct VariantReport {
    #[serde(flatten)]
    setup: Map<String, Value>,
    /// The further houses, by the names that premises use.
    houses: BTreeMap<&'static str, Vec<String>>,
}

impl VariantReport {
    fn of(rules: &Rules) -> Self {
        let houses = rules.extra_houses().iter().map(|it| (it.code(), names(it.cells(rules))));
        Self { setup: rules_as_json(rules.setup()), houses: houses.collect() }
    }
}

#[derive(Serialize)]
struct PictureReport {
    marks: Vec<String>,
    doubtful: Vec<String>,
}

#[derive(Args)]
pub struct Count {
    #[command(flatten)]
    input: BatchInput,
}

impl Count {
    pub fn run(self) -> Result<(), Failure> {
        self.input.each(|puzzle| {
            let position = &puzzle.position;
            let solutions = puzzle.count_solutions() as u8;
            Ok(if self.input.json {
                json!({ "filled": position.to_string(), "solutions": solutions }).to_string()
            } else {
                format!("{position} {solutions}")
            })
        })
    }
}

#[derive(Args)]
pub struct Techniques {
    /// Print one line of JSON per technique
    #[arg(long)]
    json: bool,
    /// Also list the techniques that only variants need
    #[arg(long)]
    all: bool,
}

impl Techniques {
    pub fn run(self) -> Result<(), Failure> {
        let mut out = io::stdout().lock();
        for technique in if self.all { catalogue() } else { classic_catalogue() } {
            let id = technique.id;
            let name = technique.name;
            let family = technique.family.name();
            if self.json {
                let line = json!({
                    "id": id,
                    "name": name,
                    "family": family,
                    "difficulty": technique.difficulty.value(),
                    "other_names": technique.other_names,
                    "idea": technique.lesson.idea().as_str(),
                    "spotting": technique.lesson.spotting().as_str(),
                    "example": technique.example(),
                });
                writeln!(out, "{line}")?;
            } else {
                writeln!(
                    out,
                    "{:>4}  {id:22} {name:28} {family}",
                    technique.difficulty.to_string()
                )?;
            }
        }
        Ok(())
    }
}
