//! Turns a position and a scene into plain shapes, which the window and the exporters both draw.

mod geometry;
mod marks;
mod palette;
mod routing;
mod shape;

pub use geometry::Geometry;
pub use palette::{Colour, Palette};
pub use shape::{BOLD_FONT, Point, REGULAR_FONT, Shape, Stroke, Weight};

use super::{Naming, Role, Scene, words};
use crate::board::{Candidate, CandidateSet, Cell, CellSet, DigitSet, Position};

/// Everything that decides how the board looks.
#[derive(Clone, Copy)]
pub struct Picture<'a> {
    pub position: &'a Position,
    pub scene: &'a Scene,
    pub palette: &'a Palette,
    pub naming: Naming,
    pub extras: &'a Extras,
}

/// What the viewer adds to a picture, apart from any explanation.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Extras {
    pub selected: Option<Cell>,
    /// Cells that a name under the pointer stands for.
    pub pointed: CellSet,
    /// Cells picked out by a digit filter.
    pub highlighted: CellSet,
    /// The digits that the filter is about.
    pub highlighted_digits: DigitSet,
    /// Cells that are wrong, beyond those that clash.
    pub faulty: CellSet,
    /// Whether all that lies outside the scene stays at full strength, for someone still searching.
    pub unfaded: bool,
    /// The player's own notes, to be shown in place of the candidates.
    pub notes: Option<CandidateSet>,
    /// The player's colours, by the number of their set.
    pub cell_colours: Vec<(Cell, u8)>,
    pub candidate_colours: Vec<(Candidate, u8)>,
}

impl Picture<'_> {
    /// The shapes, from back to front.
    pub fn shapes(&self, geometry: &Geometry) -> Vec<Shape> {
        let mut canvas =
            Canvas { picture: *self, geometry: *geometry, shapes: Vec::with_capacity(512) };
        canvas.coordinates();
        canvas.tints();
        canvas.grid_lines();
        canvas.borders();
        canvas.links();
        canvas.digits();
        canvas.candidates();
        canvas.set_letters();
        canvas.shapes
    }
}

struct Canvas<'a> {
    picture: Picture<'a>,
    geometry: Geometry,
    shapes: Vec<Shape>,
}

impl Canvas<'_> {
    /// A length given in cells.
    fn units(&self, cells: f32) -> f32 {
        cells * self.geometry.cell
    }

    fn text(&mut self, at: Point, text: char, size: f32, weight: Weight, colour: Colour) {
        self.shapes.push(Shape::Glyph { at, text, size, weight, colour });
    }

    fn tint(&mut self, cells: CellSet, fill: Colour) {
        for cell in cells {
            let (min, max) = self.geometry.bounds(cell.into(), 0.0);
            self.shapes.push(Shape::Rect { min, max, radius: 0.0, fill, stroke: Stroke::NONE });
        }
    }

    /// A line around the box that holds the cells, `inset` cells inside it.
    fn frame(&mut self, cells: CellSet, inset: f32, width: f32, colour: Colour) {
        let (min, max) = self.geometry.bounds(cells, self.geometry.snap(self.units(inset)));
        let stroke = Stroke { width: self.geometry.line(width), colour };
        self.shapes.push(Shape::Rect {
            min,
            max,
            radius: self.units(0.07),
            fill: Colour::CLEAR,
            stroke,
        });
    }

    fn coordinates(&mut self) {
        let Picture { palette, naming, extras, .. } = self.picture;
        let (size, middle) = (self.geometry.margin * 0.56, self.geometry.margin * 0.45);
        for slot in 0..9 {
            let along = self.geometry.centre(Cell::at(slot, slot));
            let labels = [
                (
                    Point::new(along.x, middle),
                    naming.column(slot),
                    extras.selected.map(Cell::column),
                ),
                (
                    Point::new(middle, along.y),
                    Naming::RowColumn.column(slot),
                    extras.selected.map(Cell::row),
                ),
            ];
            for (at, label, selected) in labels {
                let (weight, colour) = match selected.is_some_and(|line| line.slot() == slot) {
                    true => (Weight::Bold, palette.given),
                    false => (Weight::Regular, palette.coordinate),
                };
                self.text(at, label, size, weight, colour);
            }
        }
    }

    fn faulty(&self) -> CellSet {
        let Picture { position, extras, .. } = self.picture;
        position.clashes() | extras.faulty | (position.open() - position.candidates().cells())
    }

    fn tints(&mut self) {
        let Picture { scene, palette, extras, .. } = self.picture;
        let (min, max) = self.geometry.bounds(CellSet::ALL, 0.0);
        self.shapes.push(Shape::Rect {
            min,
            max,
            radius: 0.0,
            fill: palette.paper,
            stroke: Stroke::NONE,
        });
        self.tint(extras.highlighted, palette.highlight);
        for &(cell, number) in &extras.cell_colours {
            self.tint(cell.into(), palette.role(Role::Set(number)).faded(0.3));
        }
        for &(house, role) in &scene.houses {
            self.tint(house.cells(), palette.role(role).faded(0.09));
        }
        for &(cells, number) in &scene.outlines {
            self.tint(cells, palette.role(Role::Set(number)).faded(0.1));
        }
        for &(cells, role) in &scene.cells {
            // Opaque, since a tint over a house of another hue would turn to mud.
            self.tint(cells, palette.role(role).over(palette.paper, 0.2));
        }
        for &(from, to) in &scene.beams {
            let (min, max) = self.geometry.bounds(CellSet::of(from).with(to), self.units(0.4));
            let fill = palette.role(Role::Cause).faded(0.25);
            self.shapes.push(Shape::Rect {
                min,
                max,
                radius: self.units(0.1),
                fill,
                stroke: Stroke::NONE,
            });
        }
        self.tint(self.faulty(), palette.fault.faded(0.16));
        self.tint(extras.pointed, palette.given.faded(0.1));
    }

    fn grid_lines(&mut self) {
        let palette = self.picture.palette;
        let (min, max) = self.geometry.bounds(CellSet::ALL, 0.0);
        // Thin lines first, so that the thick ones cross over them.
        for index in [1, 2, 4, 5, 7, 8, 0, 3, 6, 9] {
            let (width, fill) = match index % 3 {
                0 => (self.geometry.line(0.032), palette.box_line),
                _ => (self.geometry.line(0.012), palette.cell_line),
            };
            // Filled strips on whole pixels stay crisp at any scale, where strokes would blur.
            let before = self.geometry.snap(width / 2.0);
            let at = min.x + self.units(index as f32) - before;
            let (start, end) = (min.x - before, max.x - before + width);
            for (min, max) in [((at, start), (at + width, end)), ((start, at), (end, at + width))] {
                let (min, max) = (Point::new(min.0, min.1), Point::new(max.0, max.1));
                self.shapes.push(Shape::Rect { min, max, radius: 0.0, fill, stroke: Stroke::NONE });
            }
        }
    }

    fn borders(&mut self) {
        let Picture { scene, palette, extras, .. } = self.picture;
        for &(house, role) in &scene.houses {
            self.frame(house.cells(), 0.0, 0.034, palette.role(role));
        }
        for &(cells, number) in &scene.outlines {
            // Sets may overlap, so neighbouring numbers keep to different depths.
            let inset = self.units(0.03 * f32::from(number % 2) + 0.02);
            let stroke = Stroke {
                width: self.geometry.line(0.034),
                colour: palette.role(Role::Set(number)),
            };
            let edges = self.geometry.outline(cells, inset, stroke.width / 2.0);
            self.shapes.extend(edges.into_iter().map(|edge| Shape::line(edge.to_vec(), stroke)));
        }
        for cell in self.faulty() {
            // A folded corner, so that colour is not the only cue.
            let (min, _) = self.geometry.bounds(cell.into(), 0.0);
            let side = self.units(0.2);
            let points = vec![min, min + Point::new(side, 0.0), min + Point::new(0.0, side)];
            self.shapes.push(Shape::Polygon { points, fill: palette.fault, stroke: Stroke::NONE });
        }
        if extras.pointed.len() < 9 {
            extras
                .pointed
                .iter()
                .for_each(|cell| self.frame(cell.into(), 0.0, 0.03, palette.given));
        }
        if let Some(cell) = extras.selected {
            self.frame(cell.into(), 0.0, 0.05, palette.selection);
        }
    }

    /// The cells that the scene is about; all of them when there is no scene.
    fn in_focus(&self) -> CellSet {
        let scene = self.picture.scene;
        if scene.is_empty() || self.picture.extras.unfaded {
            return CellSet::ALL;
        }
        let houses = scene.houses.iter().map(|(house, _)| house.cells());
        let cells = scene.cells.iter().map(|&(cells, _)| cells);
        let outlined = scene.outlines.iter().map(|&(cells, _)| cells);
        let marked = scene.candidates.iter().map(|(candidate, _)| candidate.cell.into());
        houses.chain(cells).chain(outlined).chain(marked).collect()
    }

    fn digits(&mut self) {
        let Picture { position, palette, .. } = self.picture;
        let (in_focus, faulty) = (self.in_focus(), self.faulty());
        for Candidate { cell, digit } in position.filled() {
            let (weight, ink) = match position.is_given(cell) {
                true => (Weight::Bold, palette.given),
                false => (Weight::Regular, palette.placed),
            };
            let ink = if faulty.contains(cell) { palette.fault } else { ink };
            let ink = if in_focus.contains(cell) { ink } else { ink.faded(0.5) };
            self.text(self.geometry.centre(cell), digit.to_char(), self.units(0.58), weight, ink);
        }
    }

    fn candidates(&mut self) {
        let Picture { position, scene, palette, extras, .. } = self.picture;
        // An explanation rests on the full candidates, so notes give way to them while it shows.
        let notes = extras.notes.filter(|_| scene.candidates.is_empty());
        let ink = if notes.is_some() { palette.placed } else { palette.candidate };
        let shown = notes.unwrap_or(*position.candidates())
            & CandidateSet::of(position.open(), DigitSet::ALL);
        let coloured = extras
            .candidate_colours
            .iter()
            .filter(|&&(at, _)| scene.candidates.is_empty() && shown.contains(at));
        let marked: Vec<_> = (coloured.map(|&(at, number)| (at, Role::Set(number))))
            .chain(
                scene
                    .candidates
                    .iter()
                    .copied()
                    .filter(|(at, _)| position.open().contains(at.cell)),
            )
            .collect();
        let in_focus = self.in_focus();
        for candidate in (shown - marked.iter().map(|&(at, _)| at).collect()).iter() {
            let (weight, ink) = if extras.highlighted_digits.contains(candidate.digit) {
                (Weight::Bold, palette.given)
            } else if scene.ruled_out.contains(candidate) {
                (Weight::Regular, ink.faded(0.16))
            } else {
                (
                    Weight::Regular,
                    if in_focus.contains(candidate.cell) { ink } else { ink.faded(0.55) },
                )
            };
            self.small_digit(candidate, weight, ink);
        }
        for (candidate, role) in marked {
            self.mark(candidate, role, shown.contains(candidate));
        }
    }

    fn small_digit(&mut self, candidate: Candidate, weight: Weight, ink: Colour) {
        self.text(
            self.geometry.slot(candidate),
            candidate.digit.to_char(),
            self.units(0.235),
            weight,
            ink,
        );
    }

    /// Each outlined set's letter, on the top edge of its first cell and clear of the candidates.
    fn set_letters(&mut self) {
        let Picture { scene, palette, .. } = self.picture;
        let mut taken = CellSet::EMPTY;
        for &(cells, number) in &scene.outlines {
            let Some(cell) = (cells - taken).first().or(cells.first()) else { continue };
            taken.insert(cell);
            let (centre, _) = self.geometry.bounds(cell.into(), 0.0);
            let fill = palette.role(Role::Set(number));
            self.shapes.push(Shape::Circle {
                centre,
                radius: self.units(0.125),
                fill,
                stroke: Stroke::NONE,
            });
            self.text(centre, words::letter(number), self.units(0.19), Weight::Bold, palette.paper);
        }
    }
}
