//! Draws links, bending each around the candidates and digits it would cross.

use super::marks::RADIUS;
use super::pencil::Spot;
use super::{Canvas, Colour, Point, Shape, Stroke};
use crate::board::{Candidate, HouseKind, HouseSet, Rules};
use crate::explain::{Link, LinkKind, Node, Role, Scene};

/// The bends to try, in cells sideways at the middle of the link, straightest first.
const BENDS: [f32; 13] =
    [0.0, 0.15, -0.15, 0.28, -0.28, 0.42, -0.42, 0.6, -0.6, 0.8, -0.8, 1.1, -1.1];

/// Marks closer than this, in cells, leave no room for a line between them, so it goes round.
const CLOSE: f32 = 0.62;
/// How far such a link reaches out to the side.
const HOOPS: [f32; 6] = [0.2, -0.2, 0.28, -0.28, 0.38, -0.38];
/// The least of a link that has to show for its dashes to be seen.
const SHORTEST: f32 = 0.4;
/// The width of a joint link, in cells.
const JOINT_WIDTH: f32 = 0.015;

const LINES: HouseSet =
    HouseSet::from_bits(HouseKind::Row.houses().bits() | HouseKind::Column.houses().bits());

/// Something that a link should keep `reach` away from, and how much it matters.
struct Obstacle {
    at: Point,
    reach: f32,
    weight: f32,
}

/// The outermost candidates of a node, if it has several that lie close in one line.
pub fn band_ends(node: Node, rules: &Rules) -> Option<[Candidate; 2]> {
    let ends = [node.cells.first()?, node.cells.iter().last()?];
    let is_close = node.cells.has_several()
        && node.cells.shared_houses(rules).intersects(LINES)
        && node.cells.shared_houses(rules).has_several();
    is_close.then(|| ends.map(|cell| cell.with(node.digit)))
}

/// The length along the points.
fn extent(points: &[Point]) -> f32 {
    points.windows(2).map(|pair| (pair[1] - pair[0]).length()).sum()
}

impl Canvas<'_> {
    pub(super) fn links(&mut self, spots: &[Spot], labels: &[Point]) {
        let Scene { links, guides, .. } = self.picture.scene;
        if links.is_empty() && guides.is_empty() {
            return;
        }
        let mut groups: Vec<Node> =
            links.iter().chain(guides).flat_map(|link| [link.from, link.to]).collect();
        groups.sort();
        groups.dedup();
        let rules = self.picture.position.rules();
        for [first, last] in groups.into_iter().filter_map(|it| band_ends(it, rules)) {
            self.band(self.geometry.slot(first), self.geometry.slot(last));
        }
        let mut obstacles = self.obstacles(spots);
        obstacles.extend(labels.iter().map(|&at| Obstacle {
            at,
            reach: self.units(0.15),
            weight: 4.0,
        }));
        for guide in guides {
            if let Some(points) = self.route(guide, &obstacles) {
                self.guide(points);
            }
        }
        for link in links {
            let Some(points) = self.route(link, &obstacles) else { continue };
            // Later links keep off this one, so that two never run on top of each other.
            let reach = self.units(0.07);
            obstacles.extend(points.iter().step_by(2).map(|&at| Obstacle {
                at,
                reach,
                weight: 0.4,
            }));
            self.arrow(points, link);
        }
    }

    pub(super) fn guide(&mut self, points: Vec<Point>) {
        let colour = self.picture.palette.role(Role::Offered).faded(0.5);
        let stroke = Stroke { width: self.units(0.024).max(1.0), colour };
        self.shapes.push(Shape::Line { points, stroke, dash: None });
    }

    /// Ties together the candidates of a node.
    pub(super) fn band(&mut self, first: Point, last: Point) {
        let reach = Point::new(1.0, 1.0) * self.mark_units(RADIUS + 0.035);
        let stroke =
            Stroke { width: self.units(0.018).max(1.0), colour: self.picture.palette.link };
        self.shapes.push(Shape::Rect {
            min: first - reach,
            max: last + reach,
            radius: reach.x,
            fill: Colour::CLEAR,
            stroke,
        });
    }

    fn obstacles(&self, spots: &[Spot]) -> Vec<Obstacle> {
        let position = self.picture.position;
        let scene = self.picture.scene;
        let unmarked = spots.iter().filter(|spot| scene.role_of(spot.candidate).is_none());
        let small = unmarked.map(|spot| Obstacle {
            at: spot.at,
            reach: self.units(0.12 * spot.scale),
            weight: 1.0,
        });
        let marks = self.picture.marks().map(|(candidate, _)| Obstacle {
            at: self.geometry.slot(candidate),
            reach: self.units(0.2),
            weight: 12.0,
        });
        let digit = |cell| Obstacle {
            at: self.geometry.centre(cell),
            reach: self.units(0.24),
            weight: 0.5,
        };
        small.chain(marks).chain(position.filled_cells().iter().map(digit)).collect()
    }

    /// The least obstructed curve between the nearest members of the link's ends.
    fn route(&self, link: &Link, obstacles: &[Obstacle]) -> Option<Vec<Point>> {
        let spots = |node: Node| {
            node.cells.iter().map(move |cell| self.geometry.slot(cell.with(node.digit)))
        };
        let pairs = spots(link.from).flat_map(|from| spots(link.to).map(move |to| (from, to)));
        let (from, to) =
            pairs.min_by(|a, b| (a.0 - a.1).length().total_cmp(&(b.0 - b.1).length()))?;
        let middle = (from + to) * 0.5;
        let length = (to - from).length();
        let is_end = |at: Point| (at - from).length().min((at - to).length()) < self.units(0.01);
        let within = length / 2.0 + self.units(0.5);
        let near: Vec<_> = obstacles
            .iter()
            .filter(|o| !is_end(o.at) && (o.at - middle).length() < within)
            .collect();
        let (min, max) = self.geometry.bounds(self.geometry.cells(), 0.0);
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
        let is_close = length < self.units(CLOSE);
        let bends = if is_close { &HOOPS[..] } else { &BENDS };
        let tries = (bends.iter())
            .filter(|bend| is_close || self.units(bend.abs()) <= length * 0.75)
            .filter_map(|bend| {
                let points = self.curve(from, to, self.units(*bend), is_close);
                let shows = !is_close || extent(&points) >= self.units(SHORTEST);
                (shows && points.len() >= 3).then(|| (cost(&points) + 2.0 * bend.abs(), points))
            });
        tries.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, points)| points)
    }

    /// Points from one mark to another, leaving out those under the marks. The curve is a
    /// parabola, or a hoop that leaves both marks sideways.
    fn curve(&self, from: Point, to: Point, bend: f32, is_hoop: bool) -> Vec<Point> {
        let aside = (to - from).unit().across() * (bend * 4.0 / 3.0);
        let inward = (to - from) * if is_hoop { -0.15 } else { 1.0 / 3.0 };
        let [first, second] = [from + inward + aside, to - inward + aside];
        let count = (((to - from).length() / self.units(0.07)) as usize).max(24);
        let at = |t: f32| {
            let s = 1.0 - t;
            from * s.powi(3) + (first * s + second * t) * (3.0 * s * t) + to * t.powi(3)
        };
        let clear =
            |&p: &Point| (p - from).length().min((p - to).length()) > self.mark_units(RADIUS);
        (0..=count).map(|index| at(index as f32 / count as f32)).filter(clear).collect()
    }

    pub(super) fn arrow(&mut self, mut points: Vec<Point>, link: &Link) {
        let palette = self.picture.palette;
        let colour = link.case.map_or(palette.link, |case| palette.role(Role::Set(case)));
        // A short link has a smaller head and finer dashes, so that it is more than a head.
        let scale = (extent(&points) / self.units(0.7)).clamp(0.7, 1.0);
        let tip = points[points.len() - 1];
        let size = self.units(0.115 * scale);
        let back = (points[points.len() - 3] - tip).unit() * size;
        let head = vec![tip, tip + back - back.across() * 0.48, tip + back + back.across() * 0.48];
        while points.len() > 2
            && points.last().is_some_and(|&last| (last - tip).length() < size * 0.5)
        {
            points.pop();
        }
        let (width, dash) = match link.kind {
            LinkKind::Strong => (0.03, None),
            LinkKind::Weak => (0.022, Some(self.units(0.085 * scale * scale))),
        };
        let width = if link.is_joint { JOINT_WIDTH } else { width };
        let stroke = Stroke { width: self.units(width).max(1.0), colour };
        self.shapes.push(Shape::Line { points, stroke, dash });
        self.shapes.push(if link.is_joint {
            Shape::Polygon { points: head, fill: palette.paper, stroke }
        } else {
            Shape::Polygon { points: head, fill: colour, stroke: Stroke::NONE }
        });
    }
}
