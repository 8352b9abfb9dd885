//! The units of the course, read from `assets/course.ron`.

use std::sync::LazyLock;

use ron::extensions::Extensions;
use serde::Deserialize;

use super::page::Page;
use crate::board::Position;
use crate::explain::Text;
use crate::techniques::{Technique, catalogue, technique};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Course {
    board: String,
    chapters: Vec<Chapter>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Chapter {
    pub title: String,
    pub units: Vec<Unit>,
}

/// One technique, or one idea that techniques rest on.
#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Unit {
    technique: Option<String>,
    idea: Option<Idea>,
    title: String,
    needs: Vec<String>,
    /// Whether its boards go without candidates, which a later unit brings in.
    pub bare: bool,
    /// Whether the placement asks about it.
    pub(super) placement: bool,
    /// Said before the technique's own lesson.
    pub(super) tip: String,
    pub(super) pages: Vec<Page>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub enum Idea {
    Rules,
    Candidates,
    Sees,
    StrongLink,
    WeakLink,
    AlmostLockedSet,
}

impl Idea {
    pub fn id(self) -> &'static str {
        ["rules", "candidates", "sees", "strong-link", "weak-link", "almost-locked-set"]
            [self as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Topic {
    Idea(Idea),
    Technique(&'static Technique),
}

static COURSE: LazyLock<Course> = LazyLock::new(|| {
    let options = ron::Options::default().with_default_extension(Extensions::IMPLICIT_SOME);
    options
        .from_str(include_str!("../../../../assets/course.ron"))
        .expect("the bundled course parses")
});

pub fn chapters() -> &'static [Chapter] {
    &COURSE.chapters
}

/// The units, in the order in which they are taught.
pub fn units() -> impl DoubleEndedIterator<Item = &'static Unit> + Clone {
    chapters().iter().flat_map(|chapter| &chapter.units)
}

/// A technique that has no unit is further reading.
pub fn unit_of(technique: &Technique) -> Option<&'static Unit> {
    units().find(|unit| unit.id() == technique.id)
}

/// The techniques that have a unit, in the course's order.
pub(super) fn taught() -> &'static [&'static Technique] {
    static TAUGHT: LazyLock<Vec<&Technique>> =
        LazyLock::new(|| units().filter_map(Unit::technique).collect());
    &TAUGHT
}

/// Every technique: those that are taught, and then the further reading.
pub fn in_learning_order() -> impl Iterator<Item = &'static Technique> {
    let further = catalogue().iter().filter(|technique| unit_of(technique).is_none());
    taught().iter().chain(further).copied()
}

/// The board on which ideas are explained.
pub(super) fn board() -> Position {
    COURSE.board.parse().unwrap_or(Position::EMPTY)
}

impl Unit {
    pub fn topic(&self) -> Topic {
        self.technique().map_or(Topic::Idea(self.idea.unwrap_or(Idea::Rules)), Topic::Technique)
    }

    pub fn technique(&self) -> Option<&'static Technique> {
        technique(self.technique.as_deref()?)
    }

    /// Stable, since the record holds it. A technique's unit has the technique's id.
    pub fn id(&self) -> &str {
        self.technique.as_deref().or(self.idea.map(Idea::id)).unwrap_or_default()
    }

    pub fn title(&self) -> Text {
        self.technique().map_or_else(|| self.title.as_str().into(), |it| Text::of(&it))
    }

    /// The units that it builds on.
    pub fn needs(&self) -> impl Iterator<Item = &'static Self> {
        units().filter(|unit| self.needs.iter().any(|id| id == unit.id()))
    }

    /// Whether it builds on the other, directly or not.
    pub fn rests_on(&self, other: &Self) -> bool {
        self.needs().any(|need| need == other || need.rests_on(other))
    }
}

impl PartialEq for Unit {
    fn eq(&self, other: &Self) -> bool {
        self.id() == other.id()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_unit_has_one_topic_and_comes_after_all_that_it_needs() {
        for (index, unit) in units().enumerate() {
            assert_ne!(unit.technique().is_some(), unit.idea.is_some(), "{unit:?}");
            assert_eq!(unit.pages.is_empty(), unit.idea.is_none(), "{unit:?}");
            assert!(unit.technique().is_none_or(|it| it.figure.is_some()), "{unit:?}");
            assert!(units().take(index).all(|earlier| earlier != unit), "{unit:?}");
            for need in &unit.needs {
                assert!(units().take(index).any(|it| it.id() == need), "{need} of {}", unit.id());
            }
        }
    }

    #[test]
    fn the_order_is_that_of_learning_and_not_of_rating() {
        let place = |id| units().position(|unit| unit.id() == id).unwrap();
        assert!(place("hidden-triple") < place("finned-x-wing"));
        assert!(place("xy-wing") < place("sashimi-x-wing"));
    }
}
