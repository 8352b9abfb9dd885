//! Decides what the board shows.

use std::borrow::Cow;

use super::App;
use super::board::{Clicks, Showing};
use super::command::Tab;
use super::story::Story;
use super::study::Study;
use crate::board::CellSet;
use crate::explain::layout::Extras;
use crate::explain::{Role, Scene};
use crate::session::NodeId;
use crate::solve::Diagnosis;

impl App {
    /// What is wrong with the puzzle, unless it is a mistake that the user would rather find alone.
    pub(super) fn shown_diagnosis(&self) -> Option<&Diagnosis> {
        let was_asked = self.study.is_some() || self.desk.timeline().cursor() == NodeId::START;
        self.patterns.diagnosis.as_ref().filter(|diagnosis| match diagnosis {
            Diagnosis::Proper => false,
            Diagnosis::Mistakes { .. } => self.settings.flag_mistakes || was_asked,
            _ => true,
        })
    }

    pub(super) fn showing(&self) -> Showing<'_> {
        let story = self.story.as_ref();
        // Candidates would only be in the way of a puzzle being typed or glanced at.
        let bare = |position| Showing {
            extras: Extras { notes: Some(Default::default()), ..Extras::default() },
            ..Showing::plain(position)
        };
        let previewed = self
            .browser
            .as_ref()
            .filter(|_| self.tab == Tab::Puzzles && self.study.is_none())
            .and_then(|browser| browser.preview.as_ref());
        let mut showing = if let Some(editor) = &self.editor {
            bare(editor.draft())
        } else if let Some(position) = previewed {
            bare(position)
        } else if let Some((position, scene)) =
            story.and_then(|story| story.elsewhere.as_ref().zip(story.scene()))
        {
            // While a mistake is followed to its contradiction, its cells stay marked.
            let is_argument = matches!(self.study, Some(Study::Argument(_)));
            let faulty = if is_argument
                && let Some(&Diagnosis::Mistakes { placed, .. }) = self.shown_diagnosis()
            {
                placed.filter(|cell| position.digit(cell) == self.desk.position().digit(cell))
            } else {
                CellSet::EMPTY
            };
            Showing {
                scene: Cow::Borrowed(scene),
                extras: Extras { faulty, ..Extras::default() },
                clicks: if is_argument { Clicks::Ask } else { Clicks::Nothing },
                position,
            }
        } else if let Some(Study::Practice(practice)) = &self.study
            && let Some((position, marks)) = practice.board()
        {
            Showing {
                position,
                scene: Cow::Owned(marks),
                extras: Extras { unfaded: true, ..Extras::default() },
                clicks: Clicks::Mark,
            }
        } else {
            self.showing_the_session()
        };
        self.board.decorate(showing.position, &mut showing.extras);
        showing
    }

    fn showing_the_session(&self) -> Showing<'_> {
        let (state, mut scene) = (self.desk.state(), Scene::default());
        let mut extras = Extras {
            notes: self.board.own_notes.then_some(state.marks.notes),
            cell_colours: state.marks.cell_colours.clone().into_iter().collect(),
            candidate_colours: state.marks.candidate_colours.clone().into_iter().collect(),
            unfaded: self.hint.is_some(),
            ..Extras::default()
        };
        match self.shown_diagnosis() {
            Some(&Diagnosis::SeveralSolutions(cells)) => scene.shade_cells(cells, Role::Cause),
            Some(diagnosis) => extras.faulty = diagnosis.cells(),
            None => {}
        }
        let overlay = match (&self.hint, &self.study, self.tab) {
            (Some(hint), ..) => Some(&hint.scene),
            (_, Some(_), _) | (.., Tab::Rating) => None,
            (.., Tab::Scanner) => self.scanner.scene(),
            _ => self.patterns.preview().or(self.story.as_ref().and_then(Story::scene)),
        };
        extras.unfaded |= overlay.is_none();
        Showing {
            position: &state.position,
            scene: overlay.map_or(Cow::Owned(scene), Cow::Borrowed),
            extras,
            clicks: Clicks::Play(state),
        }
    }
}
