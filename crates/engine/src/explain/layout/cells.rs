//! The grid, and all that is drawn on whole cells: tints, outlines and corner cues.

use std::ops::Range;

use super::{Canvas, Colour, Geometry, Picture, Point, Shape, Stroke, Weight};
use crate::board::{Cell, CellSet, House, Setup, Size};
use crate::explain::words::letter;
use crate::explain::{Naming, Role};

impl Canvas<'_> {
    pub(super) fn coordinates(&mut self) {
        let Picture { palette, naming, extras, .. } = self.picture;
        let size = self.geometry.rim * 0.56;
        let middle = self.geometry.rim * 0.45;
        for slot in 0..self.geometry.size.side() {
            let along = self.geometry.centre(Cell::at(slot, slot));
            let labels = [
                (Point::new(along.x, middle), naming, extras.cursor.map(Cell::column)),
                (Point::new(middle, along.y), Naming::RowColumn, extras.cursor.map(Cell::row)),
            ];
            for (at, naming, cursor) in labels {
                let (weight, colour) = if cursor.is_some_and(|line| line.slot() == slot) {
                    (Weight::Bold, palette.given)
                } else {
                    (Weight::Regular, palette.coordinate)
                };
                self.text(at, naming.column(slot), size, weight, colour);
            }
        }
    }

    pub(super) fn tint(&mut self, cells: CellSet, fill: Colour) {
        for cell in cells & self.geometry.cells() {
            self.fill(self.geometry.bounds(cell.into(), 0.0), 0.0, fill);
        }
    }

    pub(super) fn tints(&mut self) {
        let Picture { position, scene, palette, extras, .. } = self.picture;
        self.fill(self.geometry.bounds(self.geometry.cells(), 0.0), 0.0, palette.paper);
        self.tint(extras.shaded - extras.selected, palette.shade);
        let digits = extras.highlighted_digits;
        self.tint(digits.iter().map(|digit| position.holders(digit)).collect(), palette.holder);
        // With several digits nearly every open cell would be tinted, so the chips stand alone.
        let places = digits.single().map(|digit| self.picture.shown()[digit]).unwrap_or_default();
        self.tint(places | extras.highlighted_cells, palette.highlight);
        for &(cell, number) in &extras.cell_colours {
            self.tint(cell.into(), palette.set_tint(number));
        }
        for &(house, role) in &scene.houses {
            self.house_tint(house.cells(position.rules()), role);
        }
        for &(cells, number) in &scene.outlines {
            self.tint(cells, palette.role(Role::Set(number)).faded(0.1));
        }
        for &(cells, role) in &scene.cells {
            self.role_tint(cells, role);
        }
        self.beams();
        self.tint(extras.selected, palette.selection.faded(0.12));
        self.fault_tint(self.picture.faulty());
        self.tint(extras.pointed, palette.given.faded(0.1));
    }

    pub(super) fn house_tint(&mut self, cells: CellSet, role: Role) {
        self.tint(cells, self.picture.palette.role(role).faded(0.09));
    }

    /// Opaque, since a tint over a house of another hue would turn to mud.
    pub(super) fn role_tint(&mut self, cells: CellSet, role: Role) {
        let palette = self.picture.palette;
        self.tint(cells, palette.role(role).over(palette.paper, 0.2));
    }

    /// Opaque, so that no tint of the scene makes a wrong digit look right.
    pub(super) fn fault_tint(&mut self, cells: CellSet) {
        let palette = self.picture.palette;
        self.tint(cells, palette.fault.over(palette.paper, 0.16));
    }

    pub(super) fn grid_lines(&mut self) {
        let palette = self.picture.palette;
        let setup = self.picture.setup();
        // An irregular box is known only by its border, and among cages a fine one is lost.
        let heavy = if setup.is_jigsaw() {
            0.056
        } else if palette.may_be_grey
            || self.geometry.has_corner_labels()
            || setup.size != Size::Nine
        {
            0.046
        } else {
            0.032
        };
        // The large cells of a small board need no wider lines.
        let scale = setup.size.side() as f32 / 9.0;
        // Thin lines first, so that the thick ones cross over them.
        for (is_heavy, width, fill) in
            [(false, 0.012, palette.cell_line), (true, heavy, palette.box_line)]
        {
            let width = self.geometry.line(width * scale);
            // Filled strips on whole pixels stay crisp at any scale, where strokes would blur.
            let before = self.geometry.snap(width / 2.0);
            let Geometry { margin, cell, .. } = self.geometry;
            let at = |index: usize| margin + index as f32 * cell - before;
            for index in 0..=setup.size.side() {
                for run in stretches(setup, index, is_heavy, Cell::at) {
                    let min = Point::new(at(index), at(run.start));
                    self.fill((min, Point::new(at(index) + width, at(run.end) + width)), 0.0, fill);
                }
                for run in stretches(setup, index, is_heavy, |column, row| Cell::at(row, column)) {
                    let min = Point::new(at(run.start), at(index));
                    self.fill((min, Point::new(at(run.end) + width, at(index) + width)), 0.0, fill);
                }
            }
        }
    }

    pub(super) fn borders(&mut self) {
        let Picture { scene, palette, extras, .. } = self.picture;
        for &(house, role) in &scene.houses {
            self.house_frame(house.cells(self.picture.position.rules()), 0.0, 0.034, role);
        }
        // These must catch the eye among any other tints.
        let framed = scene.cells.iter().filter(|it| matches!(it.1, Role::Chosen | Role::Doubtful));
        for &(cells, role) in framed {
            cells.iter().for_each(|cell| self.frame(cell.into(), 0.05, 0.04, palette.role(role)));
        }
        for &(cells, number) in &scene.outlines {
            // Sets may overlap, so neighbouring numbers keep to different depths.
            let inset = self.units(0.03 * f32::from(number % 2) + 0.02);
            self.outline(cells, inset, self.geometry.line(0.034), palette.role(Role::Set(number)));
        }
        extras.wanted.iter().for_each(|cell| self.dashed_frame(cell));
        self.picture.faulty().iter().for_each(|cell| self.fault_corner(cell));
        if extras.pointed.len() < 9 {
            for cell in extras.pointed {
                self.frame(cell.into(), 0.0, 0.03, palette.given);
            }
        }
        let width = self.geometry.line(0.045);
        self.outline(extras.selected, width / 2.0, width, palette.selection);
        if let Some(cell) = extras.cursor
            && extras.selected.has_several()
        {
            let (_, corner) = self.geometry.bounds(cell.into(), 0.0);
            self.fold(corner, Point::new(-1.0, -1.0) * self.units(0.21), palette.selection);
        }
    }

    /// In grey a frame has to be heavier than the lines of the boxes, and only the pattern's own
    /// houses are framed without a break.
    pub(super) fn house_frame(&mut self, cells: CellSet, inset: f32, width: f32, role: Role) {
        let palette = self.picture.palette;
        let colour = palette.role(role);
        let width = if palette.may_be_grey { width + 0.04 } else { width };
        let is_unbroken = !palette.may_be_grey || role == Role::Pattern;
        if !is_rectangle(cells) {
            let stroke = Stroke { width: self.geometry.line(width), colour };
            let dash = (!is_unbroken).then(|| self.units(0.2));
            let edges = self.geometry.outline(cells, self.units(inset + 0.03), stroke.width / 2.0);
            let line = |edge: [Point; 2]| Shape::Line { points: edge.to_vec(), stroke, dash };
            return self.shapes.extend(edges.into_iter().map(line));
        }
        if is_unbroken {
            return self.frame(cells, inset, width, colour);
        }
        // Set in, so that the gaps do not fall on a line of the grid.
        let (min, max) = self.geometry.bounds(cells, self.units(inset + 0.03));
        let points = vec![min, Point::new(max.x, min.y), max, Point::new(min.x, max.y), min];
        let stroke = Stroke { width: self.geometry.line(width), colour };
        self.shapes.push(Shape::Line { points, stroke, dash: Some(self.units(0.2)) });
    }

    /// A line around the box that holds the cells, `inset` cells inside it.
    fn frame(&mut self, cells: CellSet, inset: f32, width: f32, colour: Colour) {
        let (min, max) = self.geometry.bounds(cells, self.geometry.snap(self.units(inset)));
        let stroke = Stroke { width: self.geometry.line(width), colour };
        let radius = self.units(0.07);
        self.shapes.push(Shape::Rect { min, max, radius, fill: Colour::CLEAR, stroke });
    }

    /// One line around cells of any shape.
    fn outline(&mut self, cells: CellSet, inset: f32, width: f32, colour: Colour) {
        let edges = self.geometry.outline(cells, inset, width / 2.0);
        let stroke = Stroke { width, colour };
        self.shapes.extend(edges.into_iter().map(|edge| Shape::line(edge.to_vec(), stroke)));
    }

    pub(super) fn dashed_frame(&mut self, cell: Cell) {
        const DASHES: f32 = 4.0;
        let width = self.geometry.line(0.028);
        let stroke = Stroke { width, colour: self.picture.palette.selection };
        let inset = self.geometry.snap(self.units(0.06)) + width / 2.0;
        for [from, to] in self.geometry.outline(cell.into(), inset, width / 2.0) {
            // Each side starts and ends on a dash, so that the corners are drawn.
            let dash = (to - from).length() / (DASHES + (DASHES - 1.0) * Shape::GAP);
            self.shapes.push(Shape::Line { points: vec![from, to], stroke, dash: Some(dash) });
        }
    }

    /// A folded corner, so that colour is not the only cue.
    pub(super) fn fault_corner(&mut self, cell: Cell) {
        let (min, max) = self.geometry.bounds(cell.into(), 0.0);
        let side = self.units(0.24).max(6.0).min(self.units(0.4));
        let fill = self.picture.palette.fault;
        if self.geometry.has_corner_labels() {
            self.fold(Point::new(max.x, min.y), Point::new(-side, side), fill);
        } else {
            self.fold(min, Point::new(side, side), fill);
        }
    }

    /// A triangle that has its right angle at the corner.
    fn fold(&mut self, corner: Point, reach: Point, fill: Colour) {
        let mut points =
            vec![corner, corner + Point::new(reach.x, 0.0), corner + Point::new(0.0, reach.y)];
        if reach.x * reach.y < 0.0 {
            points.reverse();
        }
        self.shapes.push(Shape::Polygon { points, fill, stroke: Stroke::NONE });
    }

    /// Each outlined set's letter, on the corner of its first cell and clear of the candidates.
    pub(super) fn set_letters(&mut self) {
        let mut taken = CellSet::EMPTY;
        for &(cells, number) in &self.picture.scene.outlines {
            let Some(cell) = (cells - taken).first().or(cells.first()) else { continue };
            taken.insert(cell);
            let (corner, _) = self.geometry.bounds(cell.into(), 0.0);
            // It would hide the sum of a cage.
            let aside = if self.geometry.has_corner_labels() { self.units(0.68) } else { 0.0 };
            self.set_letter(corner + Point::new(aside, 0.0), number);
        }
    }

    pub(super) fn set_letter(&mut self, centre: Point, number: u8) {
        let palette = self.picture.palette;
        let radius = self.units(0.125);
        let fill = palette.role(Role::Set(number));
        self.shapes.push(Shape::Circle { centre, radius, fill, stroke: Stroke::NONE });
        self.text(centre, letter(number), self.units(0.19), Weight::Bold, palette.paper);
    }
}

/// The stretches of one line of the grid that part two boxes, or those that do not. `cell` gives
/// a cell by its place along the line and across it.
fn stretches(
    setup: &Setup,
    line: usize,
    is_border: bool,
    cell: fn(usize, usize) -> Cell,
) -> Vec<Range<usize>> {
    let side = setup.size.side();
    let region = |along, across| setup.regions[cell(along, across).index()];
    let parts_boxes =
        |along| line == 0 || line == side || region(along, line - 1) != region(along, line);
    let mut runs: Vec<Range<usize>> = Vec::new();
    for along in (0..side).filter(|&along| parts_boxes(along) == is_border) {
        match runs.last_mut() {
            Some(run) if run.end == along => run.end += 1,
            _ => runs.push(along..along + 1),
        }
    }
    runs
}

fn is_rectangle(cells: CellSet) -> bool {
    let span = |line: fn(Cell) -> House| {
        let slots = cells.iter().map(|cell| line(cell).slot());
        slots.clone().max().zip(slots.min()).map_or(1, |(last, first)| last - first + 1)
    };
    span(Cell::row) * span(Cell::column) == cells.len()
}
