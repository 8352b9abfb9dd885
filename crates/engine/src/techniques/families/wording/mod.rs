//! The sentences that several families share, each with its claims and its marks.

mod endings;
mod nodes;
mod sets;

pub use endings::{Removals, conclude_by_sight, draw_sight, one_of_is, sight_gist};
pub use nodes::{contents, is, is_not, mark_true, weak_reason};
pub use sets::{introduce_set, lock_set};
