//! Takes what the workers have found into the open session, and tells the screen what that changed.

use std::sync::Arc;

use engine::session::{Corrected, MoveError, NodeId};
use engine::solve::{Length, Outcome, Routine, diagnose_from, rate_start};

use super::{Document, Revision, suspects_of};
use crate::app::document::job::poll;
use crate::app::document::solving::{Incoming, SolveProgress};

/// What a worker has brought about, for the screen to react to.
pub enum DocumentEvent {
    /// Moves that were handed in are on the timeline, and the cursor has moved.
    Arrived,
    /// The solve has added the move that follows the cursor.
    NextMoveFound,
    /// The solve has put a better path in place of its own.
    PathImproved,
    /// The solve is over, and leads to the point `end`.
    SolveEnded {
        outcome: Outcome,
        steps: usize,
        length: Length,
        end: NodeId,
    },
    /// This many routine steps were made, and the cursor is after them.
    RoutineDone(Routine, usize),
    /// The givens have been corrected, and this many moves no longer held.
    Corrected {
        lost_moves: usize,
    },
    Refused(MoveError),
}

/// Why the cursor is waiting for moves to be proved.
#[derive(Clone, Copy)]
pub(super) enum Errand {
    /// To go on with the player's game.
    Play,
    /// To stand this many moves from their start.
    StandAt(usize),
    Routine(Routine),
}

impl Document {
    /// Takes in what the workers have found, and starts those whose subject has changed.
    pub fn update(&mut self) -> Vec<DocumentEvent> {
        let mut events = Vec::new();
        if self.is_blank() {
            return events;
        }
        self.take_corrected(&mut events);
        self.take_proved(&mut events);
        self.take_solved(&mut events);
        let ctx = &self.ctx;
        let start = Arc::new(self.start().clone());
        let for_rating = start.clone();
        let for_start = start.clone();
        let for_suspects = start.clone();
        self.rating.update(ctx, &(), move |(), control| rate_start(&for_rating, control));
        self.start_diagnosis.update(ctx, &(), move |(), _| diagnose_from(&for_start, &for_start));
        self.suspects.update(ctx, &(), move |(), _| suspects_of(&for_suspects.puzzle()));
        let position = &self.session.timeline.current().position;
        self.diagnosis.update(ctx, position, move |position, _| diagnose_from(&start, &position));
        events
    }

    fn take_corrected(&mut self, events: &mut Vec<DocumentEvent>) {
        let Some(Corrected { session, lost_moves }) = poll(&mut self.correcting) else { return };
        let mut corrected = Self::new(&self.ctx, session).with_own_work();
        corrected.file = self.file.take();
        // Under a new id, it leaves the game with all its moves among the recent ones.
        if lost_moves == 0 {
            corrected.id.clone_from(&self.id);
        }
        *self = corrected;
        events.push(DocumentEvent::Corrected { lost_moves });
    }

    fn take_proved(&mut self, events: &mut Vec<DocumentEvent>) {
        let Some((mut incoming, errand)) = self.proving.take() else { return };
        let refusal = self.take_moves(&mut incoming, events, |_, _, _| None).err();
        if refusal.is_none() && !incoming.job.is_finished() {
            self.proving = Some((incoming, errand));
            return;
        }
        events.extend(refusal.map(DocumentEvent::Refused));
        let end = incoming.frontier();
        self.follow(end);
        if incoming.has_made_a_move() {
            self.note_own_work();
        }
        let continues_game =
            incoming.has_made_a_move() || incoming.from == self.session.game.cursor;
        if continues_game && end != incoming.from && !matches!(errand, Errand::StandAt(_)) {
            self.session.note_move(end);
        }
        match errand {
            Errand::Play => {
                self.go_to(end);
                events.push(DocumentEvent::Arrived);
            }
            Errand::StandAt(moves) => {
                let mut points = [incoming.from].into_iter().chain(incoming.path);
                self.go_to(points.nth(moves).unwrap_or(end));
                events.push(DocumentEvent::Arrived);
            }
            Errand::Routine(routine) => {
                self.go_to(end);
                self.history.note_a_leap(incoming.from, end);
                events.push(DocumentEvent::RoutineDone(routine, incoming.path.len()));
            }
        }
    }

    fn take_solved(&mut self, events: &mut Vec<DocumentEvent>) {
        let Some(mut incoming) = self.solving.take() else { return };
        let taken = self.take_moves(&mut incoming, events, |document, from, to| {
            let timeline = document.timeline();
            let cursor = timeline.cursor();
            // If the user has gone down another branch meanwhile, the solve grows without them.
            if timeline.depth(cursor) <= timeline.depth(from) && timeline.is_on_line(from) {
                document.follow(to);
            }
            (cursor == from).then_some(DocumentEvent::NextMoveFound)
        });
        match taken {
            Ok(Some(outcome)) => {
                let moves = incoming.path.iter().filter_map(|&id| self.timeline().came_from(id));
                let length = Length::of(moves.filter_map(|(_, played)| played.step()));
                let steps = incoming.path.len();
                events.push(DocumentEvent::SolveEnded {
                    outcome,
                    steps,
                    length,
                    end: incoming.frontier(),
                });
            }
            Ok(None) if incoming.job.is_finished() => {}
            Ok(None) => self.solving = Some(incoming),
            Err(error) => events.push(DocumentEvent::Refused(error)),
        }
    }

    /// Calls `added` with the two ends of each move. Gives how a solve ended, if it has.
    fn take_moves(
        &mut self,
        incoming: &mut Incoming,
        events: &mut Vec<DocumentEvent>,
        mut added: impl FnMut(&mut Self, NodeId, NodeId) -> Option<DocumentEvent>,
    ) -> Result<Option<Outcome>, MoveError> {
        while let Some(progress) = incoming.job.next() {
            match progress {
                SolveProgress::Refused(error) => return Err(error),
                SolveProgress::Ended(outcome) => return Ok(Some(outcome)),
                SolveProgress::Move(proved) => {
                    let from = incoming.frontier();
                    incoming.add(&mut self.session.timeline, *proved)?;
                    events.extend(added(self, from, incoming.frontier()));
                }
                SolveProgress::Better(path) => {
                    incoming.replace(&mut self.session.timeline, path)?;
                    events.push(DocumentEvent::PathImproved);
                }
            }
            self.revision = Revision::fresh();
            self.history.note_a_move();
        }
        Ok(None)
    }
}
