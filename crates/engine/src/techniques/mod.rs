//! The techniques. `families` holds them all, and the other modules hold what they share.

/// The practice positions of a technique for variants, a line of JSON each.
macro_rules! variant_practice {
    ($id:literal) => {
        include_str!(concat!(
            env!("CARGO_MANIFEST_DIR"),
            "/../../assets/variant-practice/",
            $id,
            ".jsonl"
        ))
    };
}

mod arguments;
mod catalogue;
mod families;
mod finding;
pub mod own;
pub mod scale;
pub mod scanner;
mod spotting;
mod technique;
#[cfg(test)]
mod tests;

pub use arguments::counting::draw_count;
pub use catalogue::{
    caption, catalogue, classic_catalogue, confirm_name, difficulty, explain, finest_name, in_full,
    in_notation, is_single, name_of, renamed, starting_cells, summary, technique, technique_of,
};
pub use families::forcing::what_if;
pub use families::singles::single_for;
pub use finding::budget::{Control, Flow};
pub use finding::consequences::{Consequences, MAX_FACTS, consequences};
pub use finding::search::{Changed, Findings, Search, Wanted};
pub use finding::templates::StrandedPlaces;
pub use spotting::{ChainKind, Way};
pub use technique::{Cost, Difficulty, Family, Lesson, Needs, Technique};
