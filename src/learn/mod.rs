//! The course, its lessons and drills, the judging of answers, and the learner's record.

mod course;
#[cfg(feature = "gui")]
mod drill;
#[cfg(feature = "gui")]
mod exercise;
#[cfg(feature = "gui")]
mod ideas;
#[cfg(feature = "gui")]
mod lesson;
mod page;
#[cfg(feature = "gui")]
mod placement;
#[cfg(feature = "gui")]
mod record;
#[cfg(feature = "gui")]
mod round;
mod stock;
#[cfg(all(test, feature = "gui"))]
mod tests;

#[cfg(feature = "gui")]
pub use course::{Chapter, Unit, chapters, in_learning_order, unit_of, units};
#[cfg(feature = "gui")]
pub use drill::{Drill, Solution, Task};
#[cfg(feature = "gui")]
pub use exercise::{Answer, Reply};
#[cfg(feature = "gui")]
pub use lesson::{Film, search_shown};
#[cfg(feature = "gui")]
pub use placement::Placement;
#[cfg(feature = "gui")]
pub use record::{Day, GUIDED, Record, Standing};
#[cfg(feature = "gui")]
pub use round::{Attempt, Round};
pub use stock::{ceiling_of, choose_drills};
