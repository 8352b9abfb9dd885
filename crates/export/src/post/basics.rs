//! The routine steps between two steps of a post, in one sentence.

use engine::explain::words::{and, joined, outcome, plural};
use engine::explain::{Text, text};
use engine::formats::BASICS;
use engine::proof::Step;
use engine::techniques::{is_single, name_of};

/// It is in words, since a reader of posts takes a line of notation for a step.
pub fn in_a_sentence(basics: &[Step]) -> Text {
    let phrase = |run: &[Step]| match run {
        [step] if !is_single(step) => {
            text!("{name} {outcome}", name = name_of(step), outcome = outcome(step))
        }
        singles => {
            let placed = singles.iter().flat_map(|step| &step.place);
            let digits =
                placed.map(|at| text!("{digit} in {cell}", digit = at.digit, cell = at.cell));
            let subject = plural(singles.len(), "A single places", "Singles place");
            text!("{subject} {digits}", subject, digits = and(digits))
        }
    };
    let runs = basics.chunk_by(|a, b| is_single(a) && is_single(b));
    text!("{label} {runs}.", label = BASICS, runs = joined(runs.map(phrase), ". "))
}
