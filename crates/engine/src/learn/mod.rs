//! The course, its lessons and drills, the judging of answers, and the learner's record.

mod course;
mod drill;
mod exercise;
mod ideas;
mod lesson;
mod page;
mod placement;
mod record;
mod round;
mod stock;
#[cfg(test)]
mod tests;

pub use course::{Chapter, Unit, chapters, in_learning_order, unit_of, units};
pub use drill::{Drill, Solution, Task};
pub use exercise::{Answer, Reply};
pub use lesson::{Film, search_shown};
pub use placement::Placement;
pub use record::{Day, GUIDED, Record, Standing};
pub use round::{Attempt, Round};
pub use stock::{ceiling_of, choose_drills};
