//! How hard a puzzle is: its hardest step, the looking that it takes, and where the work lies.

pub mod effort;
pub mod explainer_scale;
pub mod guessing;
pub mod path_profile;
pub mod puzzle_report;
pub mod setting;
