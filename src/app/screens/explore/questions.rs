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
    let question = match assumption {
        Effect::Place(_) => text!("What if {cell} is {digit}?", cell, digit),
        Effect::Remove(_) => text!("What if {cell} is not {digit}?", cell, digit),
    };
    let reader = Reader::new(question, position, unfolded.explanation);
    match unfolded.step {
        Some(step) => reader.with_action(
            text!("Apply {result}", result = brief(&step)),
            Command::Apply(position.clone().into(), step.into()),
        ),
        None => reader,
    }
}

pub fn backdoors(position: &Position, solver: &Solver) -> Reader {
    Reader::new("Backdoors", position, Routines::of(solver).explain_backdoors(position)).at_end()
}
