//! Cages as a newspaper prints them: a dashed line just inside, which breaks off for the sum.

use super::rules::{LABEL_SIZE, LABEL_START, tag};
use super::{Canvas, Geometry, Picture, Point, Shape, Stroke, Weight, width_of};
use crate::board::{Cage, Cell, CellSet};

/// How far the line lies inside the cells. Cages that overlap take different ones.
const INSETS: [f32; 3] = [0.065, 0.03, 0.1];
const LARGE_LABEL_SIZE: f32 = 0.27;
const DASH: f32 = 0.07;

/// The cages of one board, each keeping clear of those before it.
pub(super) struct CageLayout {
    /// The size of a sum, in cells.
    label_size: f32,
    /// The cells of each, and which of the insets it has.
    outlines: Vec<(CellSet, usize)>,
    labels: Vec<Label>,
    /// How many are in several pieces.
    scattered: usize,
}

struct Label {
    cell: Cell,
    cage: CellSet,
    text: String,
    start: Point,
    /// The corners of the room in which no line is drawn.
    min: Point,
    max: Point,
}

impl CageLayout {
    pub fn new(picture: &Picture) -> Self {
        // A printed board is small, and without small digits it has room to spare.
        let is_printed_bare = picture.palette.may_be_grey && picture.shown().is_empty();
        let label_size = if is_printed_bare { LARGE_LABEL_SIZE } else { LABEL_SIZE };
        Self { label_size, outlines: Vec::new(), labels: Vec::new(), scattered: 0 }
    }

    pub fn add(&mut self, cage: Cage, geometry: &Geometry) {
        let cells = cage.cells & geometry.cells();
        let crossed = Vec::from_iter(
            self.outlines.iter().copied().filter(|(other, _)| other.intersects(cells)),
        );
        let is_free = |depth: &usize| crossed.iter().all(|(_, taken)| taken != depth);
        self.outlines.push((cells, (0..INSETS.len()).find(is_free).unwrap_or(0)));

        let shared: CellSet = crossed.iter().map(|&(other, _)| other).collect();
        let pieces = cells.pieces();
        let mut tie = String::new();
        if pieces.len() > 1 {
            tie.push(tag(self.scattered));
            self.scattered += 1;
        }
        let mut sum = cage.sum;
        for piece in pieces {
            let text = sum.take().map(|sum| sum.to_string()).unwrap_or_default() + &tie;
            let labelled: CellSet = self.labels.iter().map(|label| label.cell).collect();
            let choices = [piece - shared, piece - labelled, piece];
            if let Some(cell) = choices.into_iter().find_map(CellSet::first)
                && !text.is_empty()
            {
                self.label(cell, cells, text, geometry);
            }
        }
    }

    pub fn label_middles(&self) -> Vec<Point> {
        self.labels.iter().map(|it| Point::new(it.start.x.midpoint(it.max.x), it.start.y)).collect()
    }

    fn label(&mut self, cell: Cell, cage: CellSet, text: String, geometry: &Geometry) {
        let (corner, _) = geometry.bounds(cell.into(), 0.0);
        let earlier = self.labels.iter().rfind(|label| label.cell == cell);
        let min = earlier.map_or(corner, |label| Point::new(label.max.x, corner.y));
        let size = self.label_size;
        let start =
            min + (LABEL_START + Point::new(0.0, 0.3 * (size - LABEL_SIZE))) * geometry.cell;
        let extent = Point::new(width_of(&text) * size + 0.035, 0.6 * size);
        let max = start + extent * geometry.cell;
        self.labels.push(Label { cell, cage, text, start, min, max });
    }
}

impl Canvas<'_> {
    pub(super) fn cages(&mut self, layout: &CageLayout) {
        let palette = self.picture.palette;
        let in_focus = self.picture.in_focus();
        let width = self.geometry.line(0.014);
        for &(cells, depth) in &layout.outlines {
            let inset = self.geometry.snap(self.units(INSETS[depth]));
            let mut sides = joined(self.geometry.outline(cells, inset + width / 2.0, width / 2.0));
            for label in layout.labels.iter().filter(|label| cells.contains(label.cell)) {
                sides = sides.into_iter().flat_map(|side| label.leaves_of(side)).collect();
            }
            let colour = palette.clue.faded(if cells.intersects(in_focus) { 1.0 } else { 0.5 });
            for side in sides {
                self.dashes_of(side, DASH, Stroke { width, colour });
            }
        }
        for Label { cage, text, start, .. } in &layout.labels {
            let ink = if cage.intersects(in_focus) { palette.given } else { palette.clue };
            self.phrase(*start, text, self.units(layout.label_size), Weight::Bold, ink);
        }
    }

    /// It starts and ends on a dash, so that the corners are drawn.
    pub(super) fn dashes_of(&mut self, [from, to]: Side, usual: f32, stroke: Stroke) {
        let length = (to - from).length();
        let gaps = ((length / self.units(usual) - 1.0) / (1.0 + Shape::GAP)).round().max(0.0);
        let dash = length / (1.0 + gaps * (1.0 + Shape::GAP));
        self.shapes.push(Shape::Line { points: vec![from, to], stroke, dash: Some(dash) });
    }
}

/// A stretch of an outline, which runs to the right or downwards.
type Side = [Point; 2];

/// Makes one side of the edges that continue each other. They must come in reading order.
fn joined(edges: Vec<[Point; 2]>) -> Vec<Side> {
    let mut sides: Vec<Side> = Vec::new();
    for [a, b] in edges {
        let [from, to] = if a.x + a.y < b.x + b.y { [a, b] } else { [b, a] };
        let leads_here = |side: &&mut Side| {
            (side[1] - from).length() < 0.01
                && (side[1] - side[0]).unit().dot((to - from).unit()) > 0.5
        };
        match sides.iter_mut().find(leads_here) {
            Some(side) => side[1] = to,
            None => sides.push([from, to]),
        }
    }
    sides
}

impl Label {
    /// The parts of a side that lie outside its room.
    fn leaves_of(&self, side @ [from, to]: Side) -> Vec<Side> {
        let Self { min, max, .. } = *self;
        if to.x < min.x || to.y < min.y || from.x > max.x || from.y > max.y {
            return vec![side];
        }
        let clamped = |corner: Point| {
            Point::new(corner.x.max(from.x).min(to.x), corner.y.max(from.y).min(to.y))
        };
        let parts = [[from, clamped(min)], [clamped(max), to]];
        parts.into_iter().filter(|&[from, to]| (to - from).length() > 0.5).collect()
    }
}
