//! The tree of moves. Going back and trying something else loses nothing.

use std::sync::Arc;

use super::{Move, State};
use crate::board::Cell;
use crate::proof::{MOST_WORK, ProofError, Unique, check_within};

/// The most moves in one session, over all its branches.
pub const MOST_MOVES: usize = 100_000;

/// A point of the timeline: the start, or just after one move. Ids count up as moves are made.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct NodeId(pub usize);

impl NodeId {
    pub const START: Self = Self(0);
}

/// Why a move was not made.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum MoveError {
    #[error("{0} is a given, so it cannot be changed")]
    Given(Cell),
    #[error("the step fails its proof: {0}")]
    Unproved(#[from] ProofError),
    #[error("a session holds at most {MOST_MOVES} moves")]
    Full,
}

/// What never changes about a point. Shared, so that a timeline is cheap to copy for saving.
#[derive(Debug, PartialEq)]
struct Point {
    /// The point before, and the move from there. The start has neither.
    came_from: Option<(NodeId, Move)>,
    /// How many moves lead here from the start.
    depth: usize,
    /// Derived by replay, and kept so that scrubbing costs nothing.
    state: State,
}

#[derive(Clone, Debug, PartialEq)]
struct Node {
    point: Arc<Point>,
    note: String,
    children: Vec<NodeId>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Timeline {
    nodes: Vec<Node>,
    /// From the start, through the cursor, to the end of the branch being followed.
    line: Vec<NodeId>,
    cursor: NodeId,
    unique: Option<Unique>,
}

impl Timeline {
    pub fn new(start: State) -> Self {
        let unique = Unique::establish(&start.position);
        let point = Arc::new(Point { came_from: None, depth: 0, state: start });
        let nodes = vec![Node { point, note: String::new(), children: Vec::new() }];
        Self { nodes, line: vec![NodeId::START], cursor: NodeId::START, unique }
    }

    /// Evidence that this timeline's puzzle has one solution, if it has.
    pub fn unique(&self) -> Option<&Unique> {
        self.unique.as_ref()
    }

    pub fn cursor(&self) -> NodeId {
        self.cursor
    }

    /// The state at the cursor.
    pub fn current(&self) -> &State {
        self.state(self.cursor)
    }

    pub fn state(&self, id: NodeId) -> &State {
        &self.nodes[id.0].point.state
    }

    /// The point before this one, and the move that leads here.
    pub fn came_from(&self, id: NodeId) -> Option<(NodeId, &Move)> {
        self.nodes[id.0].point.came_from.as_ref().map(|(parent, played)| (*parent, played))
    }

    pub fn depth(&self, id: NodeId) -> usize {
        self.nodes[id.0].point.depth
    }

    pub fn children(&self, id: NodeId) -> &[NodeId] {
        &self.nodes[id.0].children
    }

    pub fn note(&self, id: NodeId) -> &str {
        &self.nodes[id.0].note
    }

    pub fn set_note(&mut self, id: NodeId, note: String) {
        self.nodes[id.0].note = note;
    }

    /// Every point, each after its parent.
    pub fn ids(&self) -> impl ExactSizeIterator<Item = NodeId> + use<> {
        (0..self.nodes.len()).map(NodeId)
    }

    /// The branch being followed, from the start to its end. A point's depth is its index.
    pub fn line(&self) -> &[NodeId] {
        &self.line
    }

    /// The end of the branch being followed.
    pub fn tip(&self) -> NodeId {
        self.line[self.line.len() - 1]
    }

    /// The moves of the branch being followed.
    pub fn line_moves(&self) -> impl Iterator<Item = &Move> {
        self.line.iter().filter_map(|&id| Some(self.came_from(id)?.1))
    }

    /// Makes a move at the cursor, and goes there. In the past this starts a branch, unless the
    /// same move was made there before. A move that changes nothing is not recorded.
    pub fn play(&mut self, played: Move) -> Result<NodeId, MoveError> {
        let id = self.play_at(self.cursor, played)?;
        self.go_to(id);
        Ok(id)
    }

    /// Makes a move at any point, and leaves the cursor where it is.
    pub fn play_at(&mut self, at: NodeId, played: Move) -> Result<NodeId, MoveError> {
        let made_before =
            |&&child: &&NodeId| self.came_from(child).is_some_and(|(_, other)| *other == played);
        if let Some(&child) = self.children(at).iter().find(made_before) {
            return Ok(child);
        }
        if played.step().is_none() && self.state(at).after(&played) == *self.state(at) {
            return Ok(at);
        }
        let id = self.append(at, played, &mut { MOST_WORK })?;
        if self.tip() == at {
            self.line.push(id);
        }
        Ok(id)
    }

    /// Adds a point exactly as told. Every step is proved here, so none on a timeline is unproved.
    pub(super) fn append(
        &mut self,
        parent: NodeId,
        played: Move,
        work: &mut u64,
    ) -> Result<NodeId, MoveError> {
        let before = self.state(parent);
        if self.nodes.len() > MOST_MOVES {
            return Err(MoveError::Full);
        }
        if let Some(cell) = played.written_cell().filter(|&cell| before.position.is_given(cell)) {
            return Err(MoveError::Given(cell));
        }
        if let Some(step) = played.step() {
            check_within(step, &before.position, self.unique(), work)?;
        }
        let (id, state) = (NodeId(self.nodes.len()), before.after(&played));
        let point = Arc::new(Point {
            came_from: Some((parent, played)),
            depth: self.depth(parent) + 1,
            state,
        });
        self.nodes.push(Node { point, note: String::new(), children: Vec::new() });
        self.nodes[parent.0].children.push(id);
        Ok(id)
    }

    /// Moves the cursor, changing branch if need be.
    pub fn go_to(&mut self, id: NodeId) {
        if self.line.get(self.depth(id)) != Some(&id) {
            self.follow(id);
        }
        self.cursor = id;
    }

    /// Makes the line run through this point, and on along the newest moves after it.
    /// If the cursor is left off the line, it goes to the point.
    pub fn follow(&mut self, id: NodeId) {
        self.line = std::iter::successors(Some(id), |&id| Some(self.came_from(id)?.0)).collect();
        self.line.reverse();
        while let Some(&next) = self.children(self.tip()).last() {
            self.line.push(next);
        }
        if self.line.get(self.depth(self.cursor)) != Some(&self.cursor) {
            self.cursor = id;
        }
    }

    /// The point this many moves along the line from the cursor, stopping at either end.
    pub fn along(&self, moves: isize) -> NodeId {
        let depth = self.depth(self.cursor).saturating_add_signed(moves);
        self.line[depth.min(self.line.len() - 1)]
    }
}
