//! The `rate` command.

use clap::Args;
use engine::board::Position;
use engine::solve::{Effort, Rating, diagnose, rate, rate_in_full};
use engine::techniques::Control;
use serde_json::json;

use super::Failure;
use super::batch::BatchInput;

const OFF_THE_SCALE: &str = "the ER scale does not apply to a variant";

#[derive(Args)]
pub struct Rate {
    #[command(flatten)]
    input: BatchInput,
}

impl Rate {
    pub fn run(self) -> Result<(), Failure> {
        self.input.each(|puzzle| {
            let position = &puzzle.position;
            let control = &Control::default();
            let answer = if self.input.json {
                rate_in_full(position, control).map(|(it, _)| as_json(position, it))
            } else {
                rate(position, control).map(|it| as_line(position, it))
            };
            answer.ok_or_else(|| format!("{position} cannot be rated. {}", diagnose(position)))
        })
    }
}

fn as_line(position: &Position, rating: Rating) -> String {
    if !rating.is_on_scale() {
        return format!("{position} {} ({OFF_THE_SCALE})", rating.word());
    }
    let Rating { hardest, to_first_placement, first, estimated, .. } = rating;
    let label = if estimated { " (estimate)" } else { "" };
    format!("{position} ED={hardest}/{to_first_placement}/{first}{label}")
}

fn as_json(position: &Position, rating: Rating) -> String {
    if !rating.is_on_scale() {
        let filled = position.to_string();
        return json!({ "filled": filled, "word": rating.word(), "remark": OFF_THE_SCALE })
            .to_string();
    }
    let answer = json!({
        "filled": position.to_string(),
        "er": rating.hardest.value(),
        "ep": rating.to_first_placement.value(),
        "ed": rating.first.value(),
        "estimated": rating.estimated,
        "word": rating.word(),
        "effort": rating.effort.map(Effort::value),
        "effort_words": rating.effort.map(Effort::words),
    });
    answer.to_string()
}
