//! What goes into a picture of the board, and what follows from that before anything is drawn.

use super::Palette;
use crate::board::{
    Candidate, CandidateSet, Cell, CellSet, Clue, DigitSet, Notes, Position, Setup,
};
use crate::explain::{Naming, Role, Scene};

/// Everything that decides how the board looks.
#[derive(Clone, Copy)]
pub struct Picture<'a> {
    pub position: &'a Position,
    pub scene: &'a Scene,
    pub palette: &'a Palette,
    pub naming: Naming,
    pub extras: &'a Extras,
}

/// What the viewer adds to a picture, apart from any explanation.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Extras {
    pub selected: CellSet,
    /// The cell that the arrow keys move from.
    pub cursor: Option<Cell>,
    /// The houses of the selection.
    pub shaded: CellSet,
    /// Cells that a name under the pointer stands for.
    pub pointed: CellSet,
    /// Digits to pick out, both where they are filled in and where they are pencilled.
    pub highlighted_digits: DigitSet,
    /// Cells to pick out, such as those with two candidates.
    pub highlighted_cells: CellSet,
    /// Cells in which the editor still expects a given.
    pub wanted: CellSet,
    /// Givens that the puzzle can do without.
    pub spare: CellSet,
    /// Clues that it can do without.
    pub spare_clues: Vec<Clue>,
    /// Cells that are wrong, beyond those that clash.
    pub faulty: CellSet,
    /// Whether all that lies outside the scene stays at full strength, for someone still searching.
    pub unfaded: bool,
    /// The player's own notes. They take the place of the candidates, which then show only in the
    /// cells where the scene marks one.
    pub notes: Option<Notes>,
    /// The player's colours, by the number of their set.
    pub cell_colours: Vec<(Cell, u8)>,
    pub candidate_colours: Vec<(Candidate, u8)>,
    /// Rules that are being written, and may be faulty. They are drawn in place of the position's.
    pub draft: Option<Setup>,
}

impl<'a> Picture<'a> {
    /// The rules that are drawn.
    pub fn setup(&self) -> &'a Setup {
        self.extras.draft.as_ref().unwrap_or(self.position.rules().setup())
    }

    pub(super) fn faulty(&self) -> CellSet {
        let Self { position, extras, .. } = self;
        let exhausted = match extras.notes {
            Some(_) => CellSet::EMPTY,
            None => position.open() - position.candidates().cells(),
        };
        let mut clashes = position.clashes();
        // Where the wrong digits are known, a given or a right digit that they clash with is not one.
        if !clashes.is_empty() && !extras.faulty.is_empty() {
            clashes = position.puzzle().clashes();
        }
        clashes | extras.faulty | exhausted
    }

    pub(super) fn spare(&self) -> CellSet {
        self.extras.spare - self.position.open() - self.faulty()
    }

    /// The cells that the scene is about; all of them when there is no scene.
    pub(super) fn in_focus(&self) -> CellSet {
        let scene = self.scene;
        if scene.is_empty() || self.extras.unfaded {
            return CellSet::ALL;
        }
        let houses = scene.houses.iter().map(|(house, _)| house.cells(self.position.rules()));
        let cells = scene.cells.iter().map(|&(cells, _)| cells);
        let outlined = scene.outlines.iter().map(|&(cells, _)| cells);
        let marked = scene.candidates.iter().map(|(candidate, _)| candidate.cell.into());
        let is_sifted = !scene.set_aside.is_empty();
        let kept = is_sifted.then(|| (*self.position.candidates() - scene.set_aside).cells());
        houses.chain(cells).chain(outlined).chain(marked).chain(kept).collect()
    }

    /// How much of its ink a clue has.
    pub(super) fn strength_of(&self, clue: &Clue, in_focus: CellSet) -> f32 {
        if clue.cells().intersects(in_focus) { 1.0 } else { 0.5 }
    }

    /// What the scene sets aside, unless the viewer has picked it out or pencilled it in.
    pub(super) fn set_aside(&self) -> CandidateSet {
        let highlighted = CandidateSet::of(CellSet::ALL, self.extras.highlighted_digits);
        (self.scene.set_aside & self.pencilled().0) - highlighted
    }

    /// The cells whose large digits fade with the candidates that are set aside. On a board without
    /// candidates they are all that there is to go by.
    pub(super) fn stripped(&self) -> CellSet {
        let tinted: CellSet = self.scene.cells.iter().map(|&(cells, _)| cells).collect();
        let is_stripped = !self.scene.set_aside.is_empty() && self.extras.notes.is_none();
        if is_stripped { !tinted } else { CellSet::EMPTY }
    }

    /// The scene's marks that can be drawn: those in open cells.
    pub(super) fn marks(&self) -> impl Iterator<Item = (Candidate, Role)> {
        self.scene
            .candidates
            .iter()
            .copied()
            .filter(|(at, _)| self.position.open().contains(at.cell))
    }

    /// The true candidates that are shown, and the notes that are shown in the other open cells.
    pub(super) fn pencilled(&self) -> (CandidateSet, Notes) {
        let Self { position, extras, .. } = self;
        let Some(notes) = extras.notes else { return (*position.candidates(), Notes::EMPTY) };
        let revealed: CellSet = self.marks().map(|(at, _)| at.cell).collect();
        let kept = CandidateSet::of(position.open() - revealed, DigitSet::ALL);
        (position.among(revealed, DigitSet::ALL), notes.among(kept))
    }

    /// Every small digit that is shown, whether candidate or note.
    pub(super) fn shown(&self) -> CandidateSet {
        let (candidates, notes) = self.pencilled();
        candidates | notes.all()
    }

    /// The player's colour for a small digit. It gives way to a scene, which may use the same marks.
    pub(super) fn colour_of(&self, candidate: Candidate) -> Option<u8> {
        if !self.scene.candidates.is_empty() {
            return None;
        }
        let found = self.extras.candidate_colours.iter().find(|&&(at, _)| at == candidate);
        found.map(|&(_, number)| number)
    }
}
