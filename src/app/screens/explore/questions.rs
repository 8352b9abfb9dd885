//! The answers to questions about the position, made on a worker and read as explanations.

use engine::board::{Candidate, Position};
use engine::explain::text;
use engine::explain::words::brief;
use engine::proof::Effect;
use engine::solve::{Routines, Solver};
use engine::techniques::what_if;

use crate::app::views::Command;
use crate::app::views::explanation::Reader;

pub fn suppose(position: &Position, assumption: Effect) -> Reader {
    let unfolded = what_if(position, assumption);
    let Candidate { cell, digit } = assumption.candidate();
    let is = if matches!(assumption, Effect::Place(_)) { "is" } else { "is not" };
    let reader = Reader::new(
        text!("What if {cell} {is} {digit}?", cell, is, digit),
        position,
        unfolded.explanation,
    );
    match unfolded.step {
        Some(step) => reader.with_action(
            text!("Apply {brief}", brief = brief(&step)),
            Command::Apply(position.clone().into(), step),
        ),
        None => reader,
    }
}

pub fn backdoors(position: &Position, solver: &Solver) -> Reader {
    Reader::new("Backdoors", position, Routines::of(solver).explain_backdoors(position)).at_end()
}
