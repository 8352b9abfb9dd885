//! What finders work with: the search that they are handed, its bound on work, and the indexes
//! of a position that several families use.

pub mod almost_locked;
pub mod bit_table;
pub mod budget;
pub mod consequences;
pub mod locked_sets;
pub mod search;
pub mod strong_links;
pub mod templates;
