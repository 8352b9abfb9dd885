//! A solve and its history: the timeline of moves, its RON file, and safe writing.

mod load;
mod moves;
mod review;
mod safe_write;
mod stored;
#[cfg(test)]
mod tests;
mod timeline;

pub use load::{LoadError, MOST_BYTES, is_session, load};
pub use moves::{Move, State};
pub use safe_write::{write_atomically, write_document};
pub use stored::to_ron;
pub use timeline::{MoveError, NodeId, Timeline};

/// Everything that is saved.
#[derive(Clone, Debug, PartialEq)]
pub struct Session {
    pub title: String,
    pub timeline: Timeline,
}

impl Session {
    pub fn new(title: impl Into<String>, start: State) -> Self {
        Self { title: title.into(), timeline: Timeline::new(start) }
    }
}
