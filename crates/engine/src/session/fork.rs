//! The ways on from a point of the timeline, as a presentation sees them: without pencil marks.

use super::{NodeId, Timeline};

/// A point with several moves to go on by.
pub struct Fork {
    pub point: NodeId,
    pub branches: Vec<Branch>,
    /// The first move of the branch that is being shown.
    pub chosen: NodeId,
}

pub struct Branch {
    pub first_move: NodeId,
    /// The name that it was given, or else its number. Naming its move would give the answer away.
    pub name: String,
}

impl Fork {
    pub(super) fn at(timeline: &Timeline, point: NodeId, chosen: NodeId) -> Option<Self> {
        let mut branches = Vec::new();
        let mut waiting = vec![(point, "")];
        while let Some((id, inherited)) = waiting.pop() {
            if id == point || is_marking(timeline, id) {
                for &child in timeline.children(id).iter().rev() {
                    let own = timeline.branch_name(child);
                    waiting.push((child, if own.is_empty() { inherited } else { own }));
                }
                continue;
            }
            let name = match inherited {
                "" => format!("Branch {}", branches.len() + 1),
                name => name.into(),
            };
            branches.push(Branch { first_move: id, name });
        }
        (branches.len() > 1).then_some(Self { point, branches, chosen })
    }
}

fn is_marking(timeline: &Timeline, id: NodeId) -> bool {
    timeline.came_from(id).is_some_and(|(_, played)| played.is_marking())
}

/// The next point along the line, or off it the newest, which is the one that it would follow.
pub(super) fn next_on_branch(timeline: &Timeline, id: NodeId) -> Option<NodeId> {
    let children = timeline.children(id);
    children.iter().find(|&&child| timeline.is_on_line(child)).or(children.last()).copied()
}

/// The moves from a point to the end of its branch that are more than pencil marks.
pub(super) fn moves_after(timeline: &Timeline, id: NodeId) -> impl Iterator<Item = NodeId> {
    let way_on = std::iter::successors(Some(id), |&id| next_on_branch(timeline, id));
    way_on.skip(1).filter(|&id| !is_marking(timeline, id))
}
