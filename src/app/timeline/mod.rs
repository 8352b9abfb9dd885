//! The timeline's controls: the transport bar, the list of the path, and solving into it.

mod naming;
mod path;
mod scrubber;
mod transport;

pub use naming::MoveNames;
pub use path::PathList;
pub use transport::Transport;

use crate::session::Move;
use crate::techniques::{Difficulty, difficulty};

/// How hard a move is, if it is a deduction of a known technique.
fn difficulty_of(played: &Move) -> Option<Difficulty> {
    played.step().and_then(difficulty)
}
