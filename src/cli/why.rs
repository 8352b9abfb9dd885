//! The `why` command.

use clap::Args;
use engine::board::Position;
use engine::explain::{Text, text};
use engine::proof::Effect;
use engine::solve::{Diagnosis, Goal, PathKind, diagnose};
use serde::Serialize;

use super::Failure;
use super::batch::BatchInput;
use super::choices::Choices;
use super::report::{Reporter, StepReport, to_json};
use super::scan::TechniqueChoice;

#[derive(Args)]
pub struct Why {
    #[command(flatten)]
    input: BatchInput,
    /// A cell, such as r4c5, or a removal, such as r4c5-7
    #[arg(value_parser = goal)]
    target: Goal,
    /// The kind of path to argue along
    #[arg(long, default_value = "short", value_parser = PathKind::parser())]
    path: PathKind,
    #[command(flatten)]
    choice: TechniqueChoice,
    #[command(flatten)]
    reporter: Reporter,
}

fn goal(text: &str) -> Result<Goal, String> {
    match (text.parse(), text.parse()) {
        (Ok(cell), _) => Ok(Goal::Filled(cell)),
        (_, Ok(Effect::Remove(candidate))) => Ok(Goal::Settled(candidate)),
        _ => Err("expected a cell, such as r4c5, or a removal, such as r4c5-7".into()),
    }
}

#[derive(Serialize)]
struct WhyReport {
    steps: Vec<StepReport>,
    /// For each step, the places in `steps` of those that it needs directly.
    rests_on: Vec<Vec<usize>>,
}

impl Why {
    pub fn run(self) -> Result<(), Failure> {
        self.input.each(|puzzle| {
            self.answer(&puzzle.position).map_err(|message| self.reporter.text(message))
        })
    }

    fn answer(&self, start: &Position) -> Result<String, Text> {
        self.choice.require_fit(start)?;
        let rules = start.rules();
        let size = rules.size();
        match self.target {
            Goal::Filled(cell) if !rules.cells().contains(cell) => {
                return Err(format!("a {size} board has no {cell}").into());
            }
            Goal::Settled(at) if !rules.has_candidate(at) => {
                return Err(format!("a {size} board has no {} in {}", at.digit, at.cell).into());
            }
            _ => {}
        }
        let diagnosis = diagnose(start);
        if !matches!(diagnosis, Diagnosis::Proper | Diagnosis::SeveralSolutions(_)) {
            return Err(diagnosis.text());
        }
        let unsettled = |_| match diagnosis {
            Diagnosis::Proper => "the techniques in use do not get that far".into(),
            _ => text!(
                "the techniques in use do not settle that. {diagnosis}",
                diagnosis = diagnosis.text()
            ),
        };
        let reasons =
            self.choice.solver(start).why(start, &[], self.target, self.path).map_err(unsettled)?;
        if let Goal::Settled(at) = self.target
            && (start.digit(at.cell) == Some(at.digit)
                || reasons.iter().any(|reason| reason.step.place.contains(&at)))
        {
            return Err(text!(
                "{cell} is {digit}, so that candidate is never removed",
                cell = at.cell,
                digit = at.digit
            ));
        }
        let report = WhyReport {
            steps: reasons
                .iter()
                .map(|reason| self.reporter.report(&reason.position, &reason.step))
                .collect(),
            rests_on: reasons.into_iter().map(|reason| reason.rests_on).collect(),
        };
        if self.input.json {
            Ok(to_json(&report)?)
        } else if report.steps.is_empty() {
            Ok(format!("{start}\nThat is so from the start.\n"))
        } else {
            Ok(format!("{start}\n{}", self.reporter.listing(&report.steps)))
        }
    }
}
