//! Eureka notation, in which forums write chains: `=` is a strong link and `-` a weak one.
//!
//! Reading knows no position. It turns text into [`syntax`], and says nothing of what holds.

mod chains;
mod claims;
mod cursor;
mod ending;
mod line;
mod mentions;
mod nice_loop;
pub mod syntax;
#[cfg(test)]
mod tests;
mod write;

pub use cursor::SyntaxError;
pub use ending::is_ending;
pub use line::{is_argument, read, read_each};
pub use write::{Eureka, Notation};

/// The most characters in one argument. Our longest nested forcing steps fit.
pub const MAX_LENGTH: usize = 200_000;
/// The most brackets that may be open at once.
pub const MAX_DEPTH: usize = 20;
