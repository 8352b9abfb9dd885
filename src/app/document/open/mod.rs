//! The open session. Every change to it goes through here.

mod intake;

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use egui::Context;
use engine::board::{CellSet, DigitSet, Position};
use engine::generate::fresh_seed;
use engine::proof::Step;
use engine::session::{
    Colours, Corrected, Game, Move, MoveError, NodeId, Session, State, Timeline, clean_line,
};
use engine::solve::{Diagnosis, PathKind, Rating, Routine, Solver, Suspects, Toolkit};
use engine::techniques::Control;

pub use self::intake::DocumentEvent;

use self::intake::Errand;
use super::collection::Collection;
use super::draft::{Draft, with_own_digits};
use super::findings::Findings;
use super::history::{Amendment, History};
use super::job::{Derived, Job};
use super::move_names::MoveNames;
use super::profile::Profile;
use super::saved_file::SavedFile;
use super::solving::Incoming;

/// Stands for the contents of a session at one moment. No two moments share one, across sessions.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Revision(u64);

impl Revision {
    fn fresh() -> Self {
        static NEXT: AtomicU64 = AtomicU64::new(0);
        Self(NEXT.fetch_add(1, Ordering::Relaxed))
    }
}

/// A name for a game that no other has.
pub fn fresh_id() -> String {
    format!("{:016x}", fresh_seed())
}

/// The givens to doubt in a classic puzzle. In a variant the fault may as well lie in its rules.
pub fn suspects_of(puzzle: &Position) -> Option<Suspects> {
    if puzzle.is_classic() { Suspects::of(puzzle) } else { None }
}

pub struct Document {
    ctx: Context,
    session: Session,
    /// The name of its copy among the recent games.
    pub id: String,
    /// The session file that Save writes. A puzzle that was imported has none.
    pub file: Option<SavedFile>,
    /// The file of many puzzles that it is from, and its place there.
    pub collection: Option<(Arc<Collection>, usize)>,
    /// Whether it holds something that the user made or chose, and not only a puzzle and a solve.
    pub has_own_work: bool,
    /// What has been typed under Edit the givens, and not yet confirmed.
    pub correction: Option<Draft>,
    /// For a post that was opened, the step that does not hold, and the point that it is about.
    pub(super) faulty_step: Option<(NodeId, String)>,
    /// For an example, the pattern that it is there to show, and the point where that applies.
    featured: Option<(NodeId, Step)>,
    revision: Revision,
    /// The latest revision that the user made, unless that has been saved.
    unsaved: Option<Revision>,
    history: History,
    proving: Option<(Incoming, Errand)>,
    solving: Option<Incoming>,
    correcting: Option<Job<Corrected>>,
    /// The inner `None` is for a puzzle that cannot be rated.
    rating: Derived<(), Option<Rating>>,
    start_diagnosis: Derived<(), Diagnosis>,
    suspects: Derived<(), Option<Suspects>>,
    diagnosis: Derived<Position, Diagnosis>,
    pub findings: Findings,
    pub profile: Profile,
    pub move_names: MoveNames,
}

impl Document {
    /// A new document holds nothing that could be lost.
    pub fn new(ctx: &Context, session: Session) -> Self {
        Self {
            ctx: ctx.clone(),
            session,
            id: fresh_id(),
            file: None,
            collection: None,
            has_own_work: false,
            correction: None,
            faulty_step: None,
            featured: None,
            revision: Revision::fresh(),
            unsaved: None,
            history: History::default(),
            proving: None,
            solving: None,
            correcting: None,
            rating: Derived::default(),
            start_diagnosis: Derived::default(),
            suspects: Derived::default(),
            diagnosis: Derived::default(),
            findings: Findings::default(),
            profile: Profile::default(),
            move_names: MoveNames::default(),
        }
    }

    /// Marks it as holding work that is in no file of the user's.
    pub fn with_own_work(mut self) -> Self {
        self.note_own_work();
        self
    }

    /// Has Explore open on this pattern of the position.
    pub fn featuring(self, step: Option<Step>) -> Self {
        Self { featured: step.map(|step| (self.timeline().cursor(), step)), ..self }
    }

    pub fn featured(&self) -> Option<&Step> {
        let (id, step) = self.featured.as_ref()?;
        (self.timeline().cursor() == *id).then_some(step)
    }

    /// What stands in until the first puzzle is opened.
    pub fn blank(ctx: &Context) -> Self {
        Self { id: String::new(), ..Self::new(ctx, Session::new("", Position::EMPTY.into())) }
    }

    pub fn is_blank(&self) -> bool {
        self.id.is_empty()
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

    /// The digits that the puzzle came with, the player's among them.
    pub fn starting_digits(&self) -> Position {
        with_own_digits(self.start(), self.start().placed())
    }

    pub fn colours(&self) -> &Colours {
        self.timeline().colours(self.timeline().cursor())
    }

    /// A post's first faulty step, while the cursor is where it would have come.
    pub fn faulty_step(&self) -> Option<&str> {
        let (id, text) = self.faulty_step.as_ref()?;
        (self.timeline().cursor() == *id).then_some(text)
    }

    pub fn revision(&self) -> Revision {
        self.revision
    }

    /// Whether the user has changed it since it was opened or saved. Looking around, the clock and
    /// Solve from here do not count.
    pub fn is_unsaved(&self) -> bool {
        self.unsaved.is_some()
    }

    pub fn mark_saved(&mut self, file: SavedFile, revision: Revision) {
        self.file = Some(file);
        self.unsaved.take_if(|own| *own <= revision);
    }

    pub fn name(&self) -> String {
        let file = || Some(self.file.as_ref()?.path.file_stem()?.display().to_string());
        let title = self.session.title.lines().next().filter(|title| !title.is_empty());
        let title = title.map(|title| title.chars().take(80).collect());
        title.or_else(file).unwrap_or_else(|| "Untitled".into())
    }

    pub fn solver(&self, toolkit: &Toolkit) -> Solver {
        toolkit.solver(self.timeline().unique())
    }

    /// The outer `None` is for a rating that is still being found.
    pub fn rating(&self) -> Option<Option<Rating>> {
        self.rating.current().copied()
    }

    /// What is wrong with the position, the player's mistakes included.
    pub fn fault(&self) -> Option<&Diagnosis> {
        self.diagnosis.latest().filter(|&found| *found != Diagnosis::Proper)
    }

    /// What is wrong with the puzzle itself. It gives away nothing about the player's moves.
    pub fn fault_of_puzzle(&self) -> Option<&Diagnosis> {
        match self.start_diagnosis.current()? {
            Diagnosis::Proper | Diagnosis::Mistakes { .. } => None,
            fault => Some(fault),
        }
    }

    /// Where the givens have no solution, those to doubt.
    pub fn suspects(&self) -> Option<&Suspects> {
        self.suspects.current()?.as_ref()
    }

    /// Has a worker answer a question about the session as it stands.
    pub fn ask<T: Send + 'static>(
        &self,
        toolkit: &Toolkit,
        question: impl FnOnce(&Timeline, &Solver) -> T + Send + 'static,
    ) -> Job<T> {
        let timeline = self.timeline().clone();
        let solver = self.solver(toolkit);
        Job::once(&self.ctx, move |control: &Control| {
            question(&timeline, &Solver { control: control.clone(), ..solver })
        })
    }

    /// Keeps the patterns in step with the position, for a screen that shows them.
    pub fn update_findings(&mut self, toolkit: &Toolkit, with_idle: bool) {
        self.findings.update(&self.ctx, &self.session.timeline, toolkit, with_idle);
        self.move_names.update(&self.ctx, &self.session.timeline);
    }

    pub fn update_profile(&mut self, toolkit: &Toolkit) {
        self.profile.update(&self.ctx, &self.session.timeline, toolkit);
    }

    fn note_own_work(&mut self) {
        self.revision = Revision::fresh();
        self.unsaved = Some(self.revision);
        self.has_own_work = true;
    }

    /// Makes moves from the cursor, and goes to their end. The player's own are made at once.
    /// If any has a proof they all wait for the checker, and [`DocumentEvent::Arrived`] follows.
    pub fn play(&mut self, moves: Vec<Move>) -> Result<(), MoveError> {
        if moves.iter().any(|played| played.step().is_some()) {
            self.play_once_proved(moves);
            return Ok(());
        }
        for played in moves {
            let before = self.timeline().cursor();
            let after = self.session.timeline.play(played)?;
            if after != before {
                self.session.note_move(after);
                self.note_own_work();
                self.history.note_a_move();
            }
        }
        Ok(())
    }

    /// Has the checker prove these moves, and then makes them from the cursor as the player's.
    pub fn play_once_proved(&mut self, moves: Vec<Move>) {
        let timeline = self.timeline();
        let incoming = Incoming::moves(&self.ctx, timeline, timeline.cursor(), moves);
        self.proving = Some((incoming, Errand::Play));
    }

    /// Adds moves at any point once they are proved, and goes to just before the one at `stand_at`.
    pub fn play_from(&mut self, from: NodeId, moves: Vec<Move>, stand_at: usize) {
        let incoming = Incoming::moves(&self.ctx, self.timeline(), from, moves);
        self.proving = Some((incoming, Errand::StandAt(stand_at)));
    }

    /// Makes all the routine steps that there are. One undo takes them back.
    pub fn do_routine(&mut self, routine: Routine, toolkit: &Toolkit, tidy: bool) {
        let solver = self.solver(toolkit).limited_to(routine);
        let steps = Incoming::solve(&self.ctx, self.timeline(), solver, PathKind::Simplest, tidy);
        self.proving = Some((steps, Errand::Routine(routine)));
    }

    /// Whether moves are waiting for the checker. Whatever comes next should wait too.
    pub fn is_proving(&self) -> bool {
        self.proving.is_some() || self.is_correcting()
    }

    /// Whether the game is being carried over to corrected givens.
    pub fn is_correcting(&self) -> bool {
        self.correcting.is_some()
    }

    pub fn solve(&mut self, toolkit: &Toolkit, kind: PathKind, tidy_notes: bool) {
        let solver = self.solver(toolkit);
        self.solving = Some(Incoming::solve(&self.ctx, self.timeline(), solver, kind, tidy_notes));
    }

    /// How many steps the running solve has made.
    pub fn solving(&self) -> Option<usize> {
        self.solving.as_ref().map(|incoming| incoming.path.len())
    }

    /// How far the search for a better path has come, while it runs.
    pub fn improving(&self) -> Option<f32> {
        let incoming = self.solving.as_ref()?;
        incoming.is_improving.then(|| incoming.job.progress())
    }

    pub fn stop_solving(&mut self) {
        if let Some(incoming) = &self.solving {
            incoming.job.cancel();
        }
    }

    /// Changes the title, the rules and the starting digits, and keeps every move that still holds.
    pub fn correct(&mut self, givens: Position, title: &str) {
        self.correction = None;
        let title = clean_line(title);
        if givens != self.starting_digits() {
            self.solving = None;
            let session = Session { title, ..self.session.clone() };
            self.correcting = Some(Job::once(&self.ctx, move |_| session.with_givens(givens)));
        } else if title != self.session.title {
            self.session.title = title;
            self.note_own_work();
        }
    }

    pub fn set_note(&mut self, id: NodeId, note: String) {
        self.session.timeline.set_note(id, note);
        self.note_own_work();
    }

    pub fn set_colours(&mut self, colours: Colours) {
        if colours != *self.colours() {
            self.amend(Amendment::Colours(self.timeline().cursor(), Some(colours)));
        }
    }

    pub fn name_branch(&mut self, first: NodeId, name: String) {
        self.amend(Amendment::BranchName(first, name));
    }

    pub fn delete_branch(&mut self, first: NodeId) {
        // The solve may be growing that very branch.
        self.solving = None;
        self.amend(Amendment::Deleted(first, true));
    }

    fn amend(&mut self, amendment: Amendment) {
        self.history.amend(&mut self.session.timeline, amendment);
        self.note_own_work();
    }

    pub fn can_undo(&self) -> bool {
        self.history.can_undo(self.timeline())
    }

    pub fn can_redo(&self) -> bool {
        self.history.can_redo(self.timeline())
    }

    /// Whether there is something to redo that is not the solver's.
    pub fn can_redo_in_game(&self) -> bool {
        let game = &self.session.game;
        game.cursor != game.tip || self.history.can_redo_amendment(self.timeline())
    }

    pub fn undo(&mut self) {
        let before = self.timeline().cursor();
        if self.history.undo(&mut self.session.timeline) {
            self.note_own_work();
        }
        self.take_game_along(before);
    }

    pub fn redo(&mut self) {
        let before = self.timeline().cursor();
        if self.history.redo(&mut self.session.timeline) {
            self.solving = None;
            self.note_own_work();
        }
        self.take_game_along(before);
    }

    /// Undo and Redo move the player's game too, if they start from it and stay on its line.
    fn take_game_along(&mut self, before: NodeId) {
        let Session { timeline, game, .. } = &mut self.session;
        if game.cursor == before && timeline.leads_to(timeline.cursor(), game.tip) {
            game.cursor = timeline.cursor();
        }
    }

    /// Puts the cursor where the player's own game stands.
    pub fn return_to_game(&mut self) {
        self.session.return_to_game();
    }

    /// Has the player's game go on from this point.
    pub fn resume_at(&mut self, id: NodeId) {
        self.go_to(id);
        self.session.game.advance_to(id);
    }

    /// Strikes out one of a cage's combinations, or brings it back.
    pub fn toggle_strike(&mut self, cage: CellSet, digits: DigitSet) {
        let struck = &mut self.session.game.struck;
        if !struck.remove(&(cage, digits)) {
            struck.insert((cage, digits));
        }
        self.note_own_work();
    }

    /// The clock and the count of hints.
    pub fn game_mut(&mut self) -> &mut Game {
        &mut self.session.game
    }

    pub fn go_to(&mut self, id: NodeId) {
        self.session.timeline.go_to(id);
    }

    /// Makes the line run through this point, unless it does already.
    pub fn follow(&mut self, id: NodeId) {
        if !self.timeline().is_on_line(id) {
            self.session.timeline.follow(id);
        }
    }
}
