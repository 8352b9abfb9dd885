//! Names the place of a value, as in `"hard": item 3: `.

use super::gather::PUZZLE_KEYS;
use crate::formats::json_tree::{Id, Tree};

/// One container on the way to a value.
struct TrailStep {
    container: Id,
    /// The child that the way goes through, and its number from 1.
    child: Id,
    number: usize,
}

/// The way to the last value that was asked for. Each search goes on from there, since counting
/// from the start for every bad record of a long list would take quadratic time.
#[derive(Default)]
pub struct Trail(Vec<TrailStep>);

impl Trail {
    /// Values must be asked for in the order of the file.
    pub fn place_of(&mut self, tree: &Tree, target: Id) -> String {
        let mut place = String::new();
        let mut container = tree.root();
        for depth in 0.. {
            if container.id() == target {
                break;
            }
            let known = self.0.get(depth).filter(|turn| turn.container == container.id());
            let earlier = known.map(|turn| (tree.at(turn.child), turn.number));
            let later = container.children_after(known.map(|turn| turn.child));
            let later = later.zip(known.map_or(1, |turn| turn.number + 1)..);
            let mut children = earlier.into_iter().chain(later);
            let Some((child, number)) = children.find(|(it, _)| it.holds(target)) else { break };
            let turn = TrailStep { container: container.id(), child: child.id(), number };
            match self.0.get_mut(depth) {
                Some(slot) => *slot = turn,
                None => self.0.push(turn),
            }
            if container.is_array() {
                place += &format!("item {number}: ");
            } else if !PUZZLE_KEYS.contains(&child.key()) {
                place += &format!("\"{:.30}\": ", child.key());
            }
            container = child;
        }
        place
    }
}
