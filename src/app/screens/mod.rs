//! The screens. Each owns its state, and alone decides what the board shows and what Hint, Enter
//! and Esc mean.

mod edit;
mod explore;
mod layout;
mod learn;
mod picture;
mod play;
mod present;
mod review;
mod screen;
mod start;
mod surroundings;

pub use edit::Edit;
pub use explore::Explore;
pub use learn::Learn;
pub use picture::PictureCheck;
pub use play::Play;
pub use present::Present;
pub use review::Review;
pub use screen::Screen;
pub use start::{RecentGame, Start};
pub use surroundings::Surroundings;
