//! The open session with all that is derived from it, and the jobs that derive it.
//! Opening a puzzle replaces the whole [`Document`]. Nothing here draws.

mod argument;
mod collection;
mod draft;
pub mod examples;
mod findings;
mod history;
pub mod job;
pub mod loading;
mod move_names;
mod open;
mod pasted_path;
pub mod picture;
mod profile;
mod query;
mod record;
mod saved_file;
mod solving;
mod title;

pub use argument::{Argument, ArgumentPage};
pub use collection::{Collection, Shown};
pub use draft::{Draft, StoredSetup, board_for, with_own_digits};
pub use findings::{Edition, Findings, ListedPattern, TechniqueGroup};
pub use open::{Document, DocumentEvent, Revision, fresh_id, suspects_of};
pub use profile::Profile;
pub use query::{HIGHEST, Order, Query, level_spanning, span_of};
pub use saved_file::{FileStamp, SavedFile};
