//! The data folder: the settings, the learner's record and the recent games. One thread does all
//! the work on it, in the order that it was asked for, so that what is read is never behind a
//! write. Other windows use the same folder, so no write trusts this window's copy.

mod games;
mod handle;
mod keeper;
mod lock;
mod salvage;
mod shared_file;
mod trailer;
mod user_data;

pub use games::{Delivery, Opened};
pub use handle::Store;
pub use user_data::UserData;
