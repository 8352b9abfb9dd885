//! A solve and its history: the timeline of moves, its RON file, and safe writing.

mod change;
mod clean;
mod colours;
mod comparison;
mod correction;
mod destination;
mod fork;
mod game;
mod guess_limit;
mod load;
mod moves;
mod proved;
mod review;
mod safe_write;
mod slides;
mod state;
mod stored;
#[cfg(test)]
mod tests;
mod timeline;
#[cfg(test)]
mod variant_tests;
mod version_1;

pub use change::Change;
pub use clean::{clean_line, clean_text};
pub use colours::Colours;
pub use correction::Corrected;
pub use destination::Destination;
pub use fork::Fork;
pub use game::Game;
pub use guess_limit::{MAX_GUESSES, TooManyGuesses, solutions_within_limit};
pub use load::{LoadError, MAX_BYTES, is_session, load};
pub use moves::Move;
pub use proved::Proved;
pub use review::{MoveVerdict, judge_move};
pub use safe_write::{check_size, write_atomically, write_document};
pub use slides::{Origin, Showing, Slide};
pub use state::State;
pub(crate) use stored::Givens;
pub use stored::to_ron;
pub use timeline::{MoveError, NodeId, Timeline};

/// Everything that is saved.
#[derive(Clone, Debug, PartialEq)]
pub struct Session {
    pub title: String,
    /// The setter's own statement of the rules, or nothing. Only a variant's is saved.
    pub prose: String,
    /// The reasons why the puzzle that was read may not be the whole of it.
    pub unsure: Vec<String>,
    pub timeline: Timeline,
    pub game: Game,
}

impl Session {
    pub fn new(title: impl Into<String>, start: State) -> Self {
        let title = clean_line(&title.into());
        Self {
            title,
            prose: String::new(),
            unsure: Vec::new(),
            timeline: Timeline::new(start),
            game: Game::default(),
        }
    }

    /// Whether a person has put anything in it that solving the puzzle again would not bring back.
    pub fn has_own_work(&self) -> bool {
        let timeline = &self.timeline;
        let is_own = |id| {
            timeline.came_from(id).is_some_and(|(_, played)| played.is_own())
                || !timeline.note(id).is_empty()
                || !timeline.branch_name(id).is_empty()
                || timeline.own_colours(id).is_some()
        };
        self.game.tip != NodeId::START
            || !timeline.state(NodeId::START).notes.is_empty()
            || timeline.subtree(NodeId::START).into_iter().any(is_own)
    }
}
