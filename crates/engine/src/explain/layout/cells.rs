//! The grid, and all that is drawn on whole cells: tints, outlines and corner cues.

use super::{Canvas, Colour, Picture, Point, Shape, Stroke, Weight};
use crate::board::{Cell, CellSet};
use crate::explain::words::letter;
use crate::explain::{Naming, Role};

impl Canvas<'_> {
    pub(super) fn coordinates(&mut self) {
        let Picture { palette, naming, extras, .. } = self.picture;
        let size = self.geometry.margin * 0.56;
        let middle = self.geometry.margin * 0.45;
        for slot in 0..9 {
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
        for cell in cells {
            self.fill(self.geometry.bounds(cell.into(), 0.0), 0.0, fill);
        }
    }

    pub(super) fn tints(&mut self) {
        let Picture { position, scene, palette, extras, .. } = self.picture;
        self.fill(self.geometry.bounds(CellSet::ALL, 0.0), 0.0, palette.paper);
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
        for &(from, to) in &scene.beams {
            self.beam(self.geometry.bounds(CellSet::of(from).with(to), self.units(0.4)));
        }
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

    pub(super) fn beam(&mut self, bounds: (Point, Point)) {
        self.fill(bounds, self.units(0.1), self.picture.palette.role(Role::Cause).faded(0.25));
    }

    pub(super) fn grid_lines(&mut self) {
        let palette = self.picture.palette;
        let (min, max) = self.geometry.bounds(CellSet::ALL, 0.0);
        // Thin lines first, so that the thick ones cross over them.
        for index in [1, 2, 4, 5, 7, 8, 0, 3, 6, 9] {
            let (width, fill) = match index % 3 {
                0 if palette.may_be_grey => (self.geometry.line(0.046), palette.box_line),
                0 => (self.geometry.line(0.032), palette.box_line),
                _ => (self.geometry.line(0.012), palette.cell_line),
            };
            // Filled strips on whole pixels stay crisp at any scale, where strokes would blur.
            let before = self.geometry.snap(width / 2.0);
            let at = min.x + self.units(index as f32) - before;
            let start = min.x - before;
            let end = max.x - before + width;
            self.fill((Point::new(at, start), Point::new(at + width, end)), 0.0, fill);
            self.fill((Point::new(start, at), Point::new(end, at + width)), 0.0, fill);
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
            self.fold(corner, -self.units(0.21), palette.selection);
        }
    }

    /// In grey a frame has to be heavier than the lines of the boxes, and only the pattern's own
    /// houses are framed without a break.
    pub(super) fn house_frame(&mut self, cells: CellSet, inset: f32, width: f32, role: Role) {
        let palette = self.picture.palette;
        let colour = palette.role(role);
        let width = if palette.may_be_grey { width + 0.04 } else { width };
        if !palette.may_be_grey || role == Role::Pattern {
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
        let (corner, _) = self.geometry.bounds(cell.into(), 0.0);
        self.fold(
            corner,
            self.units(0.24).max(6.0).min(self.units(0.4)),
            self.picture.palette.fault,
        );
    }

    fn fold(&mut self, corner: Point, side: f32, fill: Colour) {
        let points = vec![corner, corner + Point::new(side, 0.0), corner + Point::new(0.0, side)];
        self.shapes.push(Shape::Polygon { points, fill, stroke: Stroke::NONE });
    }

    /// Each outlined set's letter, on the corner of its first cell and clear of the candidates.
    pub(super) fn set_letters(&mut self) {
        let mut taken = CellSet::EMPTY;
        for &(cells, number) in &self.picture.scene.outlines {
            let Some(cell) = (cells - taken).first().or(cells.first()) else { continue };
            taken.insert(cell);
            self.set_letter(self.geometry.bounds(cell.into(), 0.0).0, number);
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
