//! The open session, and whether it is saved.

use std::path::PathBuf;
use std::sync::atomic::{AtomicU64, Ordering};

use crate::board::Position;
use crate::session::{Move, MoveError, NodeId, Session, State, Timeline};

/// Stands for the contents of a session at one moment. No two moments share one, across sessions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Revision(u64);

impl Revision {
    fn fresh() -> Self {
        static NEXT: AtomicU64 = AtomicU64::new(0);
        Self(NEXT.fetch_add(1, Ordering::Relaxed))
    }
}

pub struct Desk {
    session: Session,
    /// The session file that Save writes. A puzzle that was imported has none.
    pub path: Option<PathBuf>,
    /// The first revision, which tells this session from any other.
    identity: Revision,
    revision: Revision,
    saved: Option<Revision>,
}

impl Desk {
    /// With nothing in it that could be lost.
    pub fn new(session: Session, path: Option<PathBuf>) -> Self {
        let revision = Revision::fresh();
        Self { session, path, identity: revision, revision, saved: Some(revision) }
    }

    /// Holding work that exists nowhere else.
    pub fn unsaved(session: Session, path: Option<PathBuf>) -> Self {
        Self { saved: None, ..Self::new(session, path) }
    }

    pub fn session(&self) -> &Session {
        &self.session
    }

    pub fn timeline(&self) -> &Timeline {
        &self.session.timeline
    }

    pub fn state(&self) -> &State {
        self.timeline().current()
    }

    pub fn position(&self) -> &Position {
        &self.state().position
    }

    pub fn start(&self) -> &Position {
        &self.timeline().state(NodeId::START).position
    }

    pub fn identity(&self) -> Revision {
        self.identity
    }

    pub fn revision(&self) -> Revision {
        self.revision
    }

    pub fn is_unsaved(&self) -> bool {
        self.saved != Some(self.revision)
    }

    pub fn mark_saved(&mut self, path: PathBuf, revision: Revision) {
        (self.path, self.saved) = (Some(path), Some(revision));
    }

    pub fn name(&self) -> String {
        let file = || Some(self.path.as_ref()?.file_stem()?.to_string_lossy().into_owned());
        let title = self.session.title.lines().next().filter(|title| !title.is_empty());
        title
            .map(|title| title.chars().take(80).collect())
            .or_else(file)
            .unwrap_or_else(|| "Untitled".into())
    }

    /// Makes a move at any point, and leaves the cursor where it is.
    pub fn play_at(&mut self, at: NodeId, played: Move) -> Result<NodeId, MoveError> {
        let before = self.timeline().ids().len();
        let id = self.session.timeline.play_at(at, played)?;
        if self.timeline().ids().len() > before {
            self.revision = Revision::fresh();
        }
        Ok(id)
    }

    pub fn set_note(&mut self, id: NodeId, note: String) {
        self.session.timeline.set_note(id, note);
        self.revision = Revision::fresh();
    }

    /// Looking around is not work, so it leaves a saved session saved.
    pub fn go_to(&mut self, id: NodeId) {
        self.session.timeline.go_to(id);
    }

    pub fn follow(&mut self, id: NodeId) {
        let timeline = &mut self.session.timeline;
        if timeline.line().get(timeline.depth(id)) != Some(&id) {
            timeline.follow(id);
        }
    }
}
