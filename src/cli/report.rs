//! Steps as the commands print them, for scripts and for people.

use std::fmt::{Display, Write};

use clap::Args;
use serde::Serialize;

use crate::board::Position;
use crate::explain::Naming;
use crate::proof::{Effect, Step};
use crate::techniques::{difficulty, explain, summary};

/// How steps are worded.
#[derive(Args, Clone, Copy)]
pub struct Wording {
    /// Print each step's full explanation (JSON always has it)
    #[arg(long)]
    explain: bool,
    /// Name cells by column letter and row number in sentences: d4 for r4c4
    #[arg(long)]
    letters: bool,
}

#[derive(Serialize)]
pub struct StepReport {
    technique: String,
    place: Vec<String>,
    remove: Vec<String>,
    premises: Vec<String>,
    assumes_unique: bool,
    summary: String,
    explanation: Vec<String>,
    difficulty: Option<f64>,
}

fn names(items: impl IntoIterator<Item = impl Display>) -> Vec<String> {
    items.into_iter().map(|item| item.to_string()).collect()
}

impl Wording {
    pub fn text(self, text: String) -> String {
        if self.letters { Naming::Letters.text(&text) } else { text }
    }

    pub fn report(self, position: &Position, step: &Step) -> StepReport {
        let told = explain(position, step, false);
        StepReport {
            technique: step.technique.to_string(),
            place: names(step.place.iter().copied().map(Effect::Place)),
            remove: names(step.remove.iter().copied().map(Effect::Remove)),
            premises: names(&step.premises),
            assumes_unique: step.assumes_unique(),
            summary: self.text(summary(step, &told)),
            explanation: told.beats.into_iter().map(|beat| self.text(beat.text)).collect(),
            difficulty: difficulty(step).map(|difficulty| difficulty.value()),
        }
    }

    /// Reports steps that follow one another from `start`.
    pub fn report_path(self, start: &Position, steps: &[Step]) -> Vec<StepReport> {
        let mut position = start.clone();
        let report = |step: &Step| {
            let report = self.report(&position, step);
            step.apply_to(&mut position);
            report
        };
        steps.iter().map(report).collect()
    }

    /// A numbered list for people.
    pub fn listing(self, reports: &[StepReport]) -> String {
        let mut text = String::new();
        for (index, report) in reports.iter().enumerate() {
            let _ = writeln!(text, "{:>4}. {}", index + 1, report.summary);
            for sentence in report.explanation.iter().filter(|_| self.explain) {
                let _ = writeln!(text, "        {sentence}");
            }
        }
        text
    }
}

/// One line of JSON.
pub fn to_json(value: &impl Serialize) -> Result<String, String> {
    serde_json::to_string(value).map_err(|error| error.to_string())
}
