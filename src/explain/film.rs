//! Records an explanation beat by beat.

use super::{Role, Scene};
use crate::proof::Step;

/// One plain sentence and the picture that goes with it.
#[derive(Clone, Debug, PartialEq)]
pub struct Beat {
    /// Names cells as `r4c4`. [`super::Naming`] renames them and finds them for hovering.
    pub text: String,
    pub scene: Scene,
}

/// A step, told. The last beat shows the whole pattern with its result.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Explanation {
    /// The pattern in a few words, such as `1,4,7 in r4c456`.
    pub headline: String,
    /// The argument in Eureka notation, without its result, where the technique has one.
    pub notation: Option<String>,
    pub beats: Vec<Beat>,
}

/// An explanation in the making. Add to [`Film::scene`], then [`Film::say`] what it now shows.
pub struct Film {
    /// Carries over from beat to beat, so each picture builds on the last.
    pub scene: Scene,
    told: Explanation,
    with_pictures: bool,
}

impl Film {
    /// Without pictures the beats' scenes stay empty, which is faster where only text is wanted.
    pub fn new(with_pictures: bool) -> Self {
        Self { scene: Scene::default(), told: Explanation::default(), with_pictures }
    }

    pub fn headline(&mut self, text: String) {
        self.told.headline = text;
    }

    pub fn notation(&mut self, text: String) {
        self.told.notation = Some(text);
    }

    /// Ends a beat.
    pub fn say(&mut self, text: String) {
        let scene = if self.with_pictures { self.scene.clone() } else { Scene::default() };
        self.told.beats.push(Beat { text, scene });
    }

    /// Marks what the step places and removes, and ends the last beat.
    pub fn conclude(&mut self, step: &Step, text: String) {
        for &placed in &step.place {
            self.scene.shade_cells(placed.cell, Role::Placed);
            self.scene.mark(placed, Role::Placed);
        }
        self.scene.mark(step.removed(), Role::Removed);
        self.say(text);
    }

    pub fn finish(self) -> Explanation {
        self.told
    }
}
