//! A user's own argument: a chain that they wrote or drew, or facts that they marked.
//!
//! Each link is checked here, so that a fault can be named. What comes out is an ordinary step,
//! which the checker then proves from its premises like any other.

mod argument;
mod error;
mod false_links;
mod false_mentions;
mod ground;
mod label;
mod linkless;
mod links;
mod naming;
mod objection;
mod oddagon;
mod onward;
mod proving;
mod sketch;
mod statement;
#[cfg(test)]
mod tests;
mod trace;
mod wording;

pub(super) use argument::WrittenArgument;
pub use error::ArgumentError;
pub(super) use ground::rectangles;
pub use links::links_for;
pub use naming::{labelled, names_an_oddagon};
pub use onward::strong_links;
pub use proving::Judge;
pub use sketch::{Sketch, SketchReport};
pub(super) use statement::clashing_with_all;
pub use wording::tell_written;
