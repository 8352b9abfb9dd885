//! The `rate` command.

use clap::Args;
use serde_json::json;

use super::Failure;
use super::batch::Input;
use crate::board::Position;
use crate::solve::{Rating, diagnose, rate};
use crate::techniques::Control;

#[derive(Args)]
pub struct Rate {
    #[command(flatten)]
    input: Input,
}

impl Rate {
    pub fn run(self) -> Result<(), Failure> {
        self.input.each(|puzzle| {
            let position = &puzzle.position;
            let rating = rate(position, &Control::default())
                .ok_or_else(|| format!("{position} cannot be rated. {}", diagnose(position)))?;
            Ok(if self.input.json { as_json(position, rating) } else { as_line(position, rating) })
        })
    }
}

fn as_line(position: &Position, rating: Rating) -> String {
    let Rating { hardest, to_first_placement, first, estimated } = rating;
    let label = if estimated { " (estimate)" } else { "" };
    format!("{position} ED={hardest}/{to_first_placement}/{first}{label}")
}

fn as_json(position: &Position, rating: Rating) -> String {
    let answer = json!({
        "filled": position.to_string(),
        "er": rating.hardest.value(),
        "ep": rating.to_first_placement.value(),
        "ed": rating.first.value(),
        "estimated": rating.estimated,
        "word": rating.word(),
    });
    answer.to_string()
}
