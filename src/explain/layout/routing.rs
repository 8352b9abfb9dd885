//! Draws links, bending each around the candidates and digits it would cross.

use super::marks::RADIUS;
use super::{Canvas, Colour, Point, Shape, Stroke};
use crate::board::CellSet;
use crate::explain::{Link, LinkKind, Node};

/// The bends to try, in cells sideways at the middle of the link, straightest first.
const BENDS: [f32; 13] =
    [0.0, 0.15, -0.15, 0.28, -0.28, 0.42, -0.42, 0.6, -0.6, 0.8, -0.8, 1.1, -1.1];

/// Something that a link should keep `reach` away from, and how much it matters.
struct Obstacle {
    at: Point,
    reach: f32,
    weight: f32,
}

impl Canvas<'_> {
    pub(super) fn links(&mut self) {
        let links = &self.picture.scene.links;
        if links.is_empty() {
            return;
        }
        let mut groups: Vec<Node> = links.iter().flat_map(|link| [link.from, link.to]).collect();
        groups.sort();
        groups.dedup();
        groups.into_iter().for_each(|node| self.group(node));
        let mut obstacles = self.obstacles();
        for link in links {
            let Some(points) = self.route(link, &obstacles) else { continue };
            // Later links keep off this one, so that two never run on top of each other.
            let reach = self.units(0.07);
            obstacles.extend(points.iter().step_by(2).map(|&at| Obstacle {
                at,
                reach,
                weight: 0.4,
            }));
            self.arrow(points, link.kind);
        }
    }

    /// A band that ties together the candidates of a node, where they lie close in one line.
    fn group(&mut self, node: Node) {
        let (Some(first), Some(last)) = (node.cells.first(), node.cells.iter().last()) else {
            return;
        };
        if first == last || node.cells.shared_houses().len() < 2 {
            return;
        }
        let reach = Point::new(1.0, 1.0) * self.units(RADIUS + 0.035);
        let [min, max] = [first, last].map(|cell| self.geometry.slot(cell.with(node.digit)));
        let stroke =
            Stroke { width: self.units(0.018).max(1.0), colour: self.picture.palette.link };
        self.shapes.push(Shape::Rect {
            min: min - reach,
            max: max + reach,
            radius: reach.x,
            fill: Colour::CLEAR,
            stroke,
        });
    }

    fn obstacles(&self) -> Vec<Obstacle> {
        let (position, scene) = (self.picture.position, self.picture.scene);
        let candidates = position.candidates().iter().map(|candidate| {
            let (reach, weight) =
                if scene.role_of(candidate).is_some() { (0.2, 12.0) } else { (0.12, 1.0) };
            Obstacle { at: self.geometry.slot(candidate), reach: self.units(reach), weight }
        });
        let digit = |cell| Obstacle {
            at: self.geometry.centre(cell),
            reach: self.units(0.24),
            weight: 0.5,
        };
        candidates.chain((!position.open()).iter().map(digit)).collect()
    }

    /// The least obstructed curve between the nearest members of the link's ends.
    fn route(&self, link: &Link, obstacles: &[Obstacle]) -> Option<Vec<Point>> {
        let spots = |node: Node| {
            node.cells.iter().map(move |cell| self.geometry.slot(cell.with(node.digit)))
        };
        let pairs = spots(link.from).flat_map(|from| spots(link.to).map(move |to| (from, to)));
        let (from, to) =
            pairs.min_by(|a, b| (a.0 - a.1).length().total_cmp(&(b.0 - b.1).length()))?;
        let (middle, length) = ((from + to) * 0.5, (to - from).length());
        let is_end = |at: Point| (at - from).length().min((at - to).length()) < self.units(0.01);
        let within = length / 2.0 + self.units(0.5);
        let near: Vec<_> = obstacles
            .iter()
            .filter(|o| !is_end(o.at) && (o.at - middle).length() < within)
            .collect();
        let (min, max) = self.geometry.bounds(CellSet::ALL, 0.0);
        let off_board = |p: &&Point| p.x < min.x || p.y < min.y || p.x > max.x || p.y > max.y;
        let cost = |points: &[Point]| -> f32 {
            let hit = |o: &Obstacle| {
                points
                    .iter()
                    .any(|&p| (p.x - o.at.x).powi(2) + (p.y - o.at.y).powi(2) < o.reach.powi(2))
            };
            near.iter().filter(|o| hit(o)).map(|o| o.weight).sum::<f32>()
                + points.iter().filter(off_board).count() as f32
        };
        let tries = BENDS
            .into_iter()
            .filter(|bend| self.units(bend.abs()) <= length * 0.75)
            .filter_map(|bend| {
                let points = self.curve(from, to, self.units(bend));
                (points.len() >= 3).then(|| (cost(&points) + 2.0 * bend.abs(), points))
            });
        tries.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, points)| points)
    }

    /// Points along a parabola from one mark to another, leaving out those under the marks.
    fn curve(&self, from: Point, to: Point, bend: f32) -> Vec<Point> {
        let control = (from + to) * 0.5 + (to - from).unit().across() * (2.0 * bend);
        let count = (((to - from).length() / self.units(0.07)) as usize).max(24);
        let at = |t: f32| {
            from * ((1.0 - t) * (1.0 - t)) + control * (2.0 * t * (1.0 - t)) + to * (t * t)
        };
        let clear = |&p: &Point| (p - from).length().min((p - to).length()) > self.units(RADIUS);
        (0..=count).map(|index| at(index as f32 / count as f32)).filter(clear).collect()
    }

    fn arrow(&mut self, mut points: Vec<Point>, kind: LinkKind) {
        let colour = self.picture.palette.link;
        let (tip, size) = (points[points.len() - 1], self.units(0.115));
        let back = (points[points.len() - 3] - tip).unit() * size;
        let head = vec![tip, tip + back - back.across() * 0.48, tip + back + back.across() * 0.48];
        while points.len() > 2
            && points.last().is_some_and(|&last| (last - tip).length() < size * 0.5)
        {
            points.pop();
        }
        let (width, dash) = match kind {
            LinkKind::Strong => (0.03, None),
            LinkKind::Weak => (0.022, Some(self.units(0.085))),
        };
        self.shapes.push(Shape::Line {
            points,
            stroke: Stroke { width: self.units(width).max(1.0), colour },
            dash,
        });
        self.shapes.push(Shape::Polygon { points: head, fill: colour, stroke: Stroke::NONE });
    }
}
