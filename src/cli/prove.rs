//! The `prove` command.

use std::sync::atomic::{AtomicBool, Ordering};

use clap::Args;
use engine::board::Position;
use engine::solve::Solver;
use serde_json::json;

use super::Failure;
use super::batch::BatchInput;
use super::report::{Reporter, to_json};

#[derive(Args)]
pub struct Prove {
    #[command(flatten)]
    input: BatchInput,
    /// In Eureka notation, such as "(7)r4c1 = r4c3 - (7=9)r8c3 => r8c1<>7"
    #[arg(allow_hyphen_values = true)]
    chain: String,
    #[command(flatten)]
    reporter: Reporter,
}

impl Prove {
    pub fn run(self) -> Result<(), Failure> {
        let any_refused = AtomicBool::new(false);
        self.input.each(|puzzle| self.answer(&puzzle.position, &any_refused))?;
        if any_refused.into_inner() { Err(Failure::Refused) } else { Ok(()) }
    }

    fn answer(&self, position: &Position, any_refused: &AtomicBool) -> Result<String, String> {
        let proved = Solver::new(position).prove(position, &self.chain);
        any_refused.fetch_or(proved.is_err(), Ordering::Relaxed);
        match proved.map(|step| self.reporter.report(position, &step)) {
            Ok(step) if self.input.json => to_json(&json!({ "valid": true, "step": step })),
            Ok(step) => Ok(format!("{position}\n{}", self.reporter.listing(&[step]))),
            Err(error) if self.input.json => {
                let mut answer =
                    json!({ "valid": false, "reason": self.reporter.text(error.sentence.clone()) });
                if let Some((line, column)) = error.place() {
                    answer["line"] = line.into();
                    answer["column"] = column.into();
                }
                if let Some(link) = error.link() {
                    answer["link"] = link.into();
                }
                to_json(&answer)
            }
            Err(error) => Err(self.reporter.text(error.sentence)),
        }
    }
}
