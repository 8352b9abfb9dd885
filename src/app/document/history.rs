//! Undo and redo. Moves are taken back by walking the timeline; this keeps the changes that are not
//! moves, and decides which of the two is next.

use engine::session::{Colours, NodeId, Timeline};

/// A change to the timeline that is not a move.
#[derive(Clone, Debug, PartialEq)]
pub enum Amendment {
    Colours(NodeId, Option<Colours>),
    BranchName(NodeId, String),
    Deleted(NodeId, bool),
}

impl Amendment {
    /// Makes the change, and gives the one that takes it back.
    fn apply(self, timeline: &mut Timeline) -> Self {
        match self {
            Self::Colours(id, colours) => {
                let before = timeline.own_colours(id).cloned();
                timeline.set_colours(id, colours);
                Self::Colours(id, before)
            }
            Self::BranchName(id, name) => {
                let before = timeline.branch_name(id).into();
                timeline.set_branch_name(id, name);
                Self::BranchName(id, before)
            }
            Self::Deleted(id, deleted) => {
                timeline.set_deleted(id, deleted);
                Self::Deleted(id, !deleted)
            }
        }
    }
}

/// An amendment that has been made, with what it takes to reverse it.
struct UndoRecord {
    reversal: Amendment,
    /// Where the cursor was before and after the change.
    before: NodeId,
    after: NodeId,
    /// Whether a move has been made since, which has to be taken back first.
    is_buried: bool,
}

impl UndoRecord {
    fn make(amendment: Amendment, timeline: &mut Timeline) -> Self {
        let before = timeline.cursor();
        let reversal = amendment.apply(timeline);
        Self { reversal, before, after: timeline.cursor(), is_buried: false }
    }

    fn is_next(&self, timeline: &Timeline) -> bool {
        !self.is_buried || self.after == timeline.cursor()
    }

    fn reverse(self, timeline: &mut Timeline) -> Self {
        let reversal = self.reversal.apply(timeline);
        timeline.go_to(self.before);
        Self { reversal, before: self.after, after: self.before, is_buried: true }
    }
}

/// A run of moves that was made in one go, and so is undone in one go.
struct Leap {
    from: NodeId,
    to: NodeId,
}

#[derive(Default)]
pub struct History {
    done: Vec<UndoRecord>,
    undone: Vec<UndoRecord>,
    leaps: Vec<Leap>,
}

impl History {
    pub fn amend(&mut self, timeline: &mut Timeline, amendment: Amendment) {
        let record = UndoRecord::make(amendment, timeline);
        // A name is typed a letter at a time, and undone in one go.
        let is_same_name = self.done.last().is_some_and(|last| {
            matches!((&last.reversal, &record.reversal),
                (Amendment::BranchName(a, _), Amendment::BranchName(b, _)) if a == b)
        });
        if !is_same_name {
            self.done.push(record);
        }
        self.undone.clear();
    }

    pub fn note_a_move(&mut self) {
        for record in &mut self.done {
            record.is_buried = true;
        }
        self.undone.clear();
    }

    pub fn note_a_leap(&mut self, from: NodeId, to: NodeId) {
        if from != to {
            self.leaps.push(Leap { from, to });
        }
    }

    pub fn can_undo(&self, timeline: &Timeline) -> bool {
        timeline.along(-1) != timeline.cursor()
            || self.done.last().is_some_and(|record| record.is_next(timeline))
    }

    pub fn can_redo(&self, timeline: &Timeline) -> bool {
        timeline.along(1) != timeline.cursor() || self.can_redo_amendment(timeline)
    }

    pub fn can_redo_amendment(&self, timeline: &Timeline) -> bool {
        self.undone.last().is_some_and(|record| record.is_next(timeline))
    }

    /// Gives whether that changed the session, and not only the cursor.
    pub fn undo(&mut self, timeline: &mut Timeline) -> bool {
        let leap = self.leaps.iter().rfind(|leap| leap.to == timeline.cursor());
        let back = leap.map_or(timeline.along(-1), |leap| leap.from);
        step(&mut self.done, &mut self.undone, timeline, back)
    }

    pub fn redo(&mut self, timeline: &mut Timeline) -> bool {
        let is_ahead =
            |leap: &&Leap| leap.from == timeline.cursor() && timeline.is_on_line(leap.to);
        let leap = self.leaps.iter().rfind(is_ahead);
        let onward = leap.map_or(timeline.along(1), |leap| leap.to);
        step(&mut self.undone, &mut self.done, timeline, onward)
    }
}

/// Reverses the next change, or else moves the cursor.
fn step(
    from: &mut Vec<UndoRecord>,
    to: &mut Vec<UndoRecord>,
    timeline: &mut Timeline,
    next: NodeId,
) -> bool {
    let Some(record) = from.pop_if(|record| record.is_next(timeline)) else {
        timeline.go_to(next);
        return false;
    };
    to.push(record.reverse(timeline));
    true
}
