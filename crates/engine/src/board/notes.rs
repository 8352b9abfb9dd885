//! The player's own pencil marks, which need not agree with the candidates.

use std::ops::{BitOr, Index, IndexMut, Sub};

use super::CandidateSet;

/// Where in its cell a note is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NoteStyle {
    Corner,
    Centre,
}

/// The notes of the whole board. Index it with a style. A digit may be noted in both styles.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Notes {
    pub corner: CandidateSet,
    pub centre: CandidateSet,
}

impl Notes {
    pub const EMPTY: Self = Self { corner: CandidateSet::EMPTY, centre: CandidateSet::EMPTY };

    /// These notes in one style, and none in the other.
    pub fn of(style: NoteStyle, noted: CandidateSet) -> Self {
        let mut notes = Self::EMPTY;
        notes[style] = noted;
        notes
    }

    /// What is noted in either style.
    pub fn all(&self) -> CandidateSet {
        self.corner | self.centre
    }

    pub fn is_empty(&self) -> bool {
        self.all().is_empty()
    }

    /// The notes that are in `kept`, each in its own style.
    pub fn among(&self, kept: CandidateSet) -> Self {
        Self { corner: self.corner & kept, centre: self.centre & kept }
    }
}

impl Index<NoteStyle> for Notes {
    type Output = CandidateSet;
    fn index(&self, style: NoteStyle) -> &CandidateSet {
        match style {
            NoteStyle::Corner => &self.corner,
            NoteStyle::Centre => &self.centre,
        }
    }
}

impl IndexMut<NoteStyle> for Notes {
    fn index_mut(&mut self, style: NoteStyle) -> &mut CandidateSet {
        match style {
            NoteStyle::Corner => &mut self.corner,
            NoteStyle::Centre => &mut self.centre,
        }
    }
}

impl BitOr for Notes {
    type Output = Self;
    fn bitor(self, other: Self) -> Self {
        Self { corner: self.corner | other.corner, centre: self.centre | other.centre }
    }
}

impl Sub for Notes {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Self { corner: self.corner - other.corner, centre: self.centre - other.centre }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::candidates;

    #[test]
    fn the_two_styles_are_kept_apart() {
        let corner = Notes::of(NoteStyle::Corner, candidates("1r1c1 2r1c1"));
        let centre = Notes::of(NoteStyle::Centre, candidates("2r1c1 3r1c1"));
        let both = corner | centre;
        assert_eq!(both.all(), candidates("1r1c1 2r1c1 3r1c1"));
        assert_eq!(both - corner, centre);
        assert_eq!(both.among(candidates("1r1c1 2r1c1"))[NoteStyle::Centre], candidates("2r1c1"));
        assert!((both - both).is_empty() && !centre.is_empty());
    }
}
