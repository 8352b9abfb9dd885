//! The ink of every digit, large and small.

use super::pencil::{SIZE, Spot};
use super::{Canvas, Colour, Picture, Point, Shape, Stroke, Weight};
use crate::board::{Candidate, CandidateSet};
use crate::explain::Role;

impl Canvas<'_> {
    pub(super) fn digits(&mut self) {
        let Picture { position, palette, .. } = self.picture;
        let faulty = self.picture.faulty();
        let spare = self.picture.spare();
        let strong = self.picture.in_focus() - spare;
        let stripped = self.picture.stripped();
        for Candidate { cell, digit } in position.filled() {
            let (weight, full, faded) = if position.is_given(cell) {
                (Weight::Bold, palette.given, palette.faded_given)
            } else {
                (Weight::Regular, palette.placed, palette.faded_placed)
            };
            let ink = if faulty.contains(cell) {
                palette.fault
            } else if stripped.contains(cell) {
                faded.faded(palette.stripped_share)
            } else if strong.contains(cell) {
                full
            } else {
                faded
            };
            self.text(self.geometry.centre(cell), digit.to_char(), self.units(0.58), weight, ink);
        }
        for cell in spare {
            self.spare_badge(self.geometry.centre(cell) + Point::new(1.0, -1.0) * self.units(0.32));
        }
    }

    /// A minus sign in a disc, so that dimness is not the only cue.
    pub(super) fn spare_badge(&mut self, centre: Point) {
        let palette = self.picture.palette;
        let radius = self.units(0.1);
        let fill = palette.faded_given;
        self.shapes.push(Shape::Circle { centre, radius, fill, stroke: Stroke::NONE });
        let reach = Point::new(radius * 0.58, (radius * 0.15).max(0.5));
        self.fill((centre - reach, centre + reach), 0.0, palette.paper);
    }

    pub(super) fn small_digits(&mut self, spots: &[Spot]) {
        let picture @ Picture { position, scene, palette, extras, .. } = self.picture;
        let in_focus = picture.in_focus();
        let set_aside = picture.set_aside();
        let marked: CandidateSet = picture.marks().map(|(at, _)| at).collect();
        for &spot in spots.iter().filter(|spot| !marked.contains(spot.candidate)) {
            let Candidate { cell, digit } = spot.candidate;
            if scene.ruled_out.contains(spot.candidate) || set_aside.contains(spot.candidate) {
                self.ghost(spot);
            } else if let Some(number) = picture.colour_of(spot.candidate) {
                self.mark(spot, Role::Set(number), palette.role(Role::Set(number)));
            } else if extras.highlighted_digits.contains(digit) {
                self.chip(spot);
            } else {
                let ink = match (spot.is_note, in_focus.contains(cell)) {
                    (false, true) => palette.candidate,
                    (false, false) => palette.faded_candidate,
                    (true, true) => palette.placed,
                    (true, false) => palette.faded_note,
                };
                let weight = if set_aside.is_empty() { Weight::Regular } else { Weight::Bold };
                self.small_digit(spot, weight, ink);
            }
        }
        for &(start, case) in &scene.starts {
            self.start_ring(self.geometry.slot(start), case);
        }
        for (candidate, role) in picture.marks() {
            let spot = Spot::fixed(&self.geometry, candidate);
            let is_wrong = role == Role::Placed && extras.faulty.contains(candidate.cell);
            let colour = if is_wrong { palette.fault } else { palette.role(role) };
            if position.has(candidate) {
                self.mark(spot, role, colour)
            } else {
                self.struck_digit(spot, colour)
            }
        }
    }

    pub(super) fn small_digit(&mut self, spot: Spot, weight: Weight, ink: Colour) {
        let size = self.units(SIZE * spot.scale * self.geometry.fit.digit);
        self.text(spot.at, spot.candidate.digit.to_char(), size, weight, ink);
    }

    pub(super) fn ghost(&mut self, spot: Spot) {
        let palette = self.picture.palette;
        self.small_digit(spot, Weight::Regular, palette.candidate.faded(palette.ghost_share));
    }

    /// Upright and with no edge, so that it is not taken for one of the scene's marks.
    fn chip(&mut self, spot: Spot) {
        let Picture { palette, extras, .. } = self.picture;
        let fill = palette.chip(spot.candidate.digit, extras.highlighted_digits);
        let reach = Point::new(0.122, 0.142) * self.mark_units(spot.scale);
        let snap = |p: Point| Point::new(self.geometry.snap(p.x), self.geometry.snap(p.y));
        let at = snap(spot.at);
        let reach = snap(reach);
        self.fill((at - reach, at + reach), reach.x * 0.55, fill);
        self.small_digit(Spot { at, ..spot }, Weight::Bold, palette.on_chip);
    }
}
