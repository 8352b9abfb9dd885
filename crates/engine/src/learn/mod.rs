//! The course, its lessons and drills, the judging of answers, and the learner's record and games.

mod chain_ramp;
mod course;
mod day;
mod drill;
mod exercise;
mod follow_up;
mod game_review;
mod games;
mod guidance;
mod ideas;
mod lesson;
mod own_drills;
mod page;
mod placement;
mod record;
mod round;
mod stock;
#[cfg(test)]
mod tests;

pub use course::{Chapter, Unit, chapters, in_learning_order, unit_of, units};
pub use day::{Day, day_and_time};
pub use drill::{Drill, Solution, Task};
pub use exercise::{Answer, Reply};
pub use follow_up::{FollowUp, Verdict};
pub use game_review::{GameReview, Moment, MomentKind, count_mistakes};
pub use games::{Frequency, GameResult, Games, Times};
pub use lesson::{Film, search_shown};
pub use placement::Placement;
pub use record::{GUIDED, Record, Scores, Standing};
pub use round::{Attempt, Round};
pub use stock::{ceiling_of, choose_drills};
