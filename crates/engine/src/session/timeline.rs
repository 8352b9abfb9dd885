//! The tree of moves. Going back and trying something else loses nothing.

use std::sync::{Arc, OnceLock};

use super::proved::prove;
use super::{Colours, Move, Proved, State, clean_line, clean_text};
use crate::board::{Candidate, Cell};
use crate::proof::{ProofError, Unique};

/// The most moves in one session, over all its branches.
pub const MAX_MOVES: usize = 100_000;

/// While a session is read, a state is kept whenever the changes since the last come to this many.
const CHANGES_BETWEEN_STATES: usize = 32;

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
    #[error("this board has no {0}")]
    OffBoard(Candidate),
    #[error("the step fails its proof: {0}")]
    Unproved(#[from] ProofError),
    #[error("a session holds at most {MAX_MOVES} moves")]
    Full,
    #[error("the step was proved for another position")]
    Elsewhere,
}

/// What never changes about a point. Shared, so that a timeline is cheap to copy for saving.
#[derive(Debug)]
struct Arrival {
    /// The point before, and the move from there. The start has neither.
    came_from: Option<(NodeId, Move)>,
    /// How many moves lead here from the start.
    depth: usize,
    /// Derived by replay. It is kept once it has been asked for, so that scrubbing costs nothing,
    /// and not before, since it is many times the size of its move.
    state: OnceLock<Box<State>>,
}

/// A state follows from the start and the moves, so only the start's is compared.
impl PartialEq for Arrival {
    fn eq(&self, other: &Self) -> bool {
        self.came_from == other.came_from && (self.came_from.is_some() || self.state == other.state)
    }
}

#[derive(Clone, Debug, PartialEq)]
struct Node {
    arrival: Arc<Arrival>,
    note: String,
    /// The name of the branch that begins with this move.
    name: String,
    /// The colours from here on, if they were changed here.
    colours: Option<Arc<Colours>>,
    /// What the game's clock read when the player made this move.
    seconds: Option<u32>,
    children: Vec<NodeId>,
}

impl Node {
    fn new(arrival: Arrival) -> Self {
        Self {
            arrival: Arc::new(arrival),
            note: String::new(),
            name: String::new(),
            colours: None,
            seconds: None,
            children: Vec::new(),
        }
    }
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
        let state = OnceLock::from(Box::new(start));
        let nodes = vec![Node::new(Arrival { came_from: None, depth: 0, state })];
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
        self.nodes[id.0].arrival.state.get_or_init(|| self.replayed(id).into())
    }

    /// The state at a point, from the nearest one before it that is kept.
    pub(super) fn replayed(&self, id: NodeId) -> State {
        let mut moves = Vec::new();
        let mut from = id;
        let kept = loop {
            match &*self.nodes[from.0].arrival {
                Arrival { state, .. } if let Some(kept) = state.get() => break kept,
                Arrival { came_from: Some((parent, played)), .. } => {
                    moves.push(played);
                    from = *parent;
                }
                Arrival { came_from: None, .. } => unreachable!("the start's state is kept"),
            }
        };
        moves.iter().rev().fold(State::clone(kept), |state, played| state.after(played))
    }

    /// Keeps the state at this point if replaying the way there again would be slow.
    fn keep_if_far(&self, id: NodeId, state: &State) {
        let unkept =
            self.way_back(id).take_while(|id| self.nodes[id.0].arrival.state.get().is_none());
        let changes: usize = unkept.filter_map(|id| self.came_from(id)).map(|it| it.1.size()).sum();
        if changes >= CHANGES_BETWEEN_STATES {
            self.nodes[id.0].arrival.state.get_or_init(|| state.clone().into());
        }
    }

    /// The point before this one, and the move that leads here.
    pub fn came_from(&self, id: NodeId) -> Option<(NodeId, &Move)> {
        self.nodes[id.0].arrival.came_from.as_ref().map(|(parent, played)| (*parent, played))
    }

    pub fn depth(&self, id: NodeId) -> usize {
        self.nodes[id.0].arrival.depth
    }

    pub fn children(&self, id: NodeId) -> &[NodeId] {
        &self.nodes[id.0].children
    }

    /// The point that this move leads to from `parent`, if it has been made there.
    pub(super) fn child_by(&self, parent: NodeId, played: &Move) -> Option<NodeId> {
        let is_reached = |&child: &NodeId| self.came_from(child).is_some_and(|it| it.1 == played);
        self.children(parent).iter().copied().find(is_reached)
    }

    pub fn note(&self, id: NodeId) -> &str {
        &self.nodes[id.0].note
    }

    pub fn set_note(&mut self, id: NodeId, note: String) {
        self.nodes[id.0].note = clean_text(&note);
    }

    /// The name of the branch that begins with this move, or nothing.
    pub fn branch_name(&self, id: NodeId) -> &str {
        &self.nodes[id.0].name
    }

    pub fn set_branch_name(&mut self, id: NodeId, name: String) {
        self.nodes[id.0].name = clean_line(&name);
    }

    /// What the game's clock read at this move, if it was made in a game that kept its times.
    pub fn seconds(&self, id: NodeId) -> Option<u32> {
        self.nodes[id.0].seconds
    }

    /// A move that is taken back and made again keeps its first time.
    pub fn stamp(&mut self, id: NodeId, seconds: u32) {
        self.nodes[id.0].seconds.get_or_insert(seconds);
    }

    /// The colours at a point: its own, or else those of the nearest point before that has any.
    pub fn colours(&self, id: NodeId) -> &Colours {
        self.way_back(id).find_map(|id| self.own_colours(id)).unwrap_or(Colours::NONE)
    }

    pub fn own_colours(&self, id: NodeId) -> Option<&Colours> {
        self.nodes[id.0].colours.as_deref()
    }

    pub fn set_colours(&mut self, id: NodeId, colours: Option<Colours>) {
        self.nodes[id.0].colours = colours.map(Arc::new);
    }

    /// This point, and each before it back to the start.
    pub(super) fn way_back(&self, id: NodeId) -> impl Iterator<Item = NodeId> {
        std::iter::successors(Some(id), |&id| Some(self.came_from(id)?.0))
    }

    /// Whether `later` is the point `earlier`, or comes after it on some branch.
    pub fn leads_to(&self, earlier: NodeId, later: NodeId) -> bool {
        self.way_back(later).any(|id| id == earlier)
    }

    /// The point itself, or if its branch has been deleted, the point where that branch began.
    pub fn last_kept(&self, id: NodeId) -> NodeId {
        let cut_from = |id| {
            let (parent, _) = self.came_from(id)?;
            (!self.children(parent).contains(&id)).then_some(parent)
        };
        self.way_back(id).filter_map(cut_from).last().unwrap_or(id)
    }

    /// This point and all that follow it on any branch, each after its parent.
    pub fn subtree(&self, root: NodeId) -> Vec<NodeId> {
        let mut ids = Vec::new();
        let mut waiting = vec![root];
        while let Some(id) = waiting.pop() {
            ids.push(id);
            waiting.extend(self.children(id));
        }
        ids.sort();
        ids
    }

    /// How many moves there are on all branches.
    pub fn move_count(&self) -> usize {
        self.subtree(NodeId::START).len() - 1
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
        self.play_proved(at, Proved::new(played, &self.state(at).position, self.unique())?)
    }

    /// The same for a move that has been checked already.
    pub fn play_proved(&mut self, at: NodeId, proved: Proved) -> Result<NodeId, MoveError> {
        let played =
            proved.open(&self.state(at).position, self.unique()).ok_or(MoveError::Elsewhere)?;
        if let Some(child) = self.child_by(at, &played) {
            return Ok(child);
        }
        if played.step().is_none() && self.state(at).after(&played) == *self.state(at) {
            return Ok(at);
        }
        let id = self.append(at, played)?;
        if self.tip() == at {
            self.line.push(id);
        }
        Ok(id)
    }

    /// Adds a stored move exactly as told, once it is proved within the work that is left.
    pub(super) fn restore(
        &mut self,
        parent: NodeId,
        played: Move,
        work: &mut u64,
    ) -> Result<NodeId, MoveError> {
        let before = self.replayed(parent);
        self.keep_if_far(parent, &before);
        let played = prove(played, &before.position, self.unique(), work)?;
        self.append(parent, played)
    }

    /// The only way in. Both callers have proved the move, so no step on a timeline is unproved.
    fn append(&mut self, parent: NodeId, played: Move) -> Result<NodeId, MoveError> {
        let start = &self.state(NodeId::START).position;
        if self.nodes.len() > MAX_MOVES {
            return Err(MoveError::Full);
        }
        if let Some(cell) = played.written_cells().find(|&cell| start.is_given(cell)) {
            return Err(MoveError::Given(cell));
        }
        if let Some(at) = played.written().find(|&at| !start.rules().has_candidate(at)) {
            return Err(MoveError::OffBoard(at));
        }
        let id = NodeId(self.nodes.len());
        let state = OnceLock::new();
        let depth = self.depth(parent) + 1;
        self.nodes.push(Node::new(Arrival { came_from: Some((parent, played)), depth, state }));
        self.nodes[parent.0].children.push(id);
        Ok(id)
    }

    /// Takes a move and all that follows it out of the session, or puts them back. Their ids stay
    /// valid, so that this can be undone.
    pub fn set_deleted(&mut self, id: NodeId, deleted: bool) {
        let Some((parent, _)) = self.came_from(id) else { return };
        let siblings = &mut self.nodes[parent.0].children;
        siblings.retain(|&other| other != id);
        if !deleted {
            siblings.insert(siblings.partition_point(|&other| other < id), id);
            self.follow(id);
        } else if self.is_on_line(id) {
            self.follow(parent);
        }
    }

    pub fn is_on_line(&self, id: NodeId) -> bool {
        self.line.get(self.depth(id)) == Some(&id)
    }

    /// Moves the cursor, changing branch if need be.
    pub fn go_to(&mut self, id: NodeId) {
        if !self.is_on_line(id) {
            self.follow(id);
        }
        self.cursor = id;
    }

    /// Makes the line run through this point, and on along the newest moves after it.
    /// If the cursor is left off the line, it goes to the point.
    pub fn follow(&mut self, id: NodeId) {
        self.line = self.way_back(id).collect();
        self.line.reverse();
        while let Some(&next) = self.children(self.tip()).last() {
            self.line.push(next);
        }
        if !self.is_on_line(self.cursor) {
            self.cursor = id;
        }
    }

    /// The point this many moves along the line from the cursor, stopping at either end.
    pub fn along(&self, moves: isize) -> NodeId {
        let depth = self.depth(self.cursor).saturating_add_signed(moves);
        self.line[depth.min(self.line.len() - 1)]
    }
}
