//! Opening and saving: the dialogs, the questions and the work, all without blocking the window.

mod chooser;
mod file_type;
mod flow;
mod question;
mod writing;

pub use super::store::Opened;
pub use flow::{FileContext, Files};
pub use question::{Next, Purpose};
