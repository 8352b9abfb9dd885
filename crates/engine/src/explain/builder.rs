//! Records an explanation beat by beat.

use super::{Notation, Role, Scene, Text};
use crate::proof::Step;

/// One plain sentence and the picture that goes with it.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Beat {
    pub text: Text,
    pub scene: Scene,
    /// 0 in the main argument, and one more in each inner proof. An inner proof comes right after
    /// the beat that states its result, so a reader can skip all deeper beats and still follow.
    pub depth: u8,
    /// On the beat that opens a case or an inner proof, such as `Case 2: r4c5 is 7`.
    pub heading: Option<Text>,
}

impl Beat {
    /// A beat of the main argument.
    pub fn new(text: Text, scene: Scene) -> Self {
        Self { text, scene, depth: 0, heading: None }
    }
}

/// A step, told. The last beat shows the whole pattern with its result.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Explanation {
    /// The finest name that the step goes by.
    pub name: Text,
    /// The pattern in a few words, such as `1,4,7 in r4c456`.
    pub headline: Text,
    pub notation: Option<Notation>,
    pub beats: Vec<Beat>,
}

/// An explanation in the making. Add to [`Self::scene`], then [`Self::say`] what it now shows.
pub struct ExplanationBuilder {
    /// Carries over from beat to beat, so each picture builds on the last.
    pub scene: Scene,
    /// The depth of the beats to come.
    pub depth: u8,
    heading: Option<Text>,
    told: Explanation,
    with_pictures: bool,
}

impl ExplanationBuilder {
    /// Without pictures the beats' scenes stay empty, which is faster where only text is wanted.
    pub fn new(with_pictures: bool) -> Self {
        let scene = Scene { is_unseen: !with_pictures, ..Scene::default() };
        Self { scene, depth: 0, heading: None, told: Explanation::default(), with_pictures }
    }

    pub fn has_pictures(&self) -> bool {
        self.with_pictures
    }

    /// Makes the next beat the first of a case or an inner proof.
    pub fn open(&mut self, heading: Text) {
        self.heading = Some(heading);
    }

    pub fn headline(&mut self, text: Text) {
        self.told.headline = text;
    }

    pub fn notation(&mut self, text: Text) {
        self.told.notation = Some(Notation::Pattern(text.kept_packed()));
    }

    /// The notation of one chain, or of a chain for each case.
    pub fn chains(&mut self, branches: impl IntoIterator<Item = Text>) {
        let branches = branches.into_iter().map(Text::kept_packed).collect();
        self.told.notation = Some(Notation::Chains(branches));
    }

    /// Ends a beat.
    pub fn say(&mut self, text: Text) {
        let scene = if self.with_pictures { self.scene.clone() } else { Scene::default() };
        self.told.beats.push(Beat { text, scene, depth: self.depth, heading: self.heading.take() });
    }

    /// Marks what the step places and removes, and ends the last beat.
    pub fn conclude(&mut self, step: &Step, text: Text) {
        for &placed in &step.place {
            self.scene.shade_cells(placed.cell, Role::Placed);
            self.scene.mark(placed, Role::Placed);
        }
        for &gone in &step.remove {
            let role = match self.scene.role_of(gone) {
                Some(Role::Set(number)) => Role::RemovedFromSet(number),
                _ => Role::Removed,
            };
            self.scene.mark(gone, role);
        }
        self.say(text);
    }

    pub fn finish(self) -> Explanation {
        self.told
    }
}
