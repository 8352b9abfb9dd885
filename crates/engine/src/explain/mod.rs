//! Explanations: beats of one sentence and one picture, and the layout that draws a picture.

mod builder;
pub mod eureka;
mod from_premises;
mod glossary;
pub mod layout;
mod naming;
mod scene;
pub mod sums;
pub mod template;
mod text;
mod wording;
pub mod words;

pub use builder::{Beat, Explanation, ExplanationBuilder};
pub use eureka::{Eureka, Notation};
pub use from_premises::explain_from_premises;
pub use glossary::Term;
pub use naming::{Naming, TechniqueNames};
pub use scene::{CardLine, Link, LinkKind, Node, Role, Scene};
pub use template::text;
pub use text::{Mention, Phrase, Text, whereabouts};
pub use wording::Wording;
