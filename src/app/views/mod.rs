//! The parts that screens are made of. Each draws borrowed state, and asks for changes by pushing
//! a [`Command`] into its [`View`].

mod action;
pub mod argument;
pub mod board;
pub mod collection;
mod command;
mod context;
pub mod drawing;
pub mod explanation;
mod graph;
pub mod hint;
pub mod levels;
pub mod number_pad;
pub mod palette;
pub mod patterns;
pub mod rating;
pub mod scanner;
pub mod searches;
mod selection;
pub mod settings;
pub mod technique_search;
pub mod thumbnail;
pub mod timeline;

pub use action::{Action, ActionGroup, command_key};
pub use command::{BoardInput, Command, Exported, Held, Tab};
pub use context::View;
pub use selection::Selection;
pub use settings::{ScreenName, Settings};
