//! Explanations: beats of one sentence and one picture, and the layout that draws a picture.

mod film;
mod from_premises;
pub mod layout;
mod naming;
mod scene;
pub mod words;

pub use film::{Beat, Explanation, Film};
pub use from_premises::explain_from_premises;
pub use naming::Naming;
pub use scene::{Link, LinkKind, Node, Role, Scene};
