//! Help for a player: hints, checks of their work and their arguments, and answers to "why?".

pub mod check_argument;
pub mod check_work;
pub mod hint;
pub mod singles_only;
pub mod why;
pub mod why_wrong;
