//! The commands that describe and deduce nothing: `read`, `count` and `techniques`.

use std::io::{self, Write};

use clap::Args;
use serde_json::json;

use super::Failure;
use super::batch::Input;
use crate::board::Cell;
use crate::search::count_solutions;
use crate::techniques::catalogue;

#[derive(Args)]
pub struct Read {
    #[command(flatten)]
    input: Input,
}

impl Read {
    pub fn run(self) -> Result<(), Failure> {
        self.input.each(|puzzle| {
            let position = &puzzle.position;
            let candidates: Vec<_> =
                Cell::all().map(|cell| position.digits(cell).to_string()).collect();
            Ok(json!({
                "givens": position.puzzle().to_string(),
                "filled": position.to_string(),
                "candidates": candidates,
                "solutions": count_solutions(position) as u8,
            })
            .to_string())
        })
    }
}

#[derive(Args)]
pub struct Count {
    #[command(flatten)]
    input: Input,
}

impl Count {
    pub fn run(self) -> Result<(), Failure> {
        self.input.each(|puzzle| {
            let (position, solutions) = (&puzzle.position, count_solutions(&puzzle.position) as u8);
            Ok(match self.input.json {
                true => {
                    json!({ "filled": position.to_string(), "solutions": solutions }).to_string()
                }
                false => format!("{position} {solutions}"),
            })
        })
    }
}

#[derive(Args)]
pub struct Techniques {
    /// Print one line of JSON per technique
    #[arg(long)]
    json: bool,
}

impl Techniques {
    pub fn run(self) -> Result<(), Failure> {
        let mut out = io::stdout().lock();
        for technique in catalogue() {
            let (id, name, family) = (technique.id, technique.name, technique.family.name());
            if self.json {
                let line = json!({
                    "id": id,
                    "name": name,
                    "family": family,
                    "difficulty": technique.difficulty.value(),
                    "other_names": technique.other_names,
                    "idea": technique.lesson.idea,
                    "spotting": technique.lesson.spotting,
                    "example": technique.example,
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
