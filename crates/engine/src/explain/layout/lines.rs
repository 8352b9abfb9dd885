//! The clues that lie under the digits. Each is pale, and has a look of its own in grey too.

use super::{Canvas, Colour, Point, Shape, Stroke};
use crate::board::{Cell, CellSet, Clue, ClueKind, Setup};

/// The hues that setters use.
const GREEN: Colour = Colour::hex(0x2fb344);
const ORANGE: Colour = Colour::hex(0xf08c00);
const PURPLE: Colour = Colour::hex(0xc840e0);
const BLUE: Colour = Colour::hex(0x1ca3ec);

/// The radius of a bulb or a circle, in cells.
const ROUND: f32 = 0.42;

/// Wide lines are drawn first, so that narrow ones show on top of them.
const ORDER: [ClueKind; 9] = [
    ClueKind::Thermo,
    ClueKind::Renban,
    ClueKind::Whisper,
    ClueKind::Palindrome,
    ClueKind::RegionSum,
    ClueKind::Odd,
    ClueKind::Even,
    ClueKind::Between,
    ClueKind::Arrow,
];

impl Canvas<'_> {
    pub(super) fn lines(&mut self, setup: &Setup) {
        let in_focus = self.picture.in_focus();
        for kind in ORDER {
            let own = || {
                setup
                    .clues()
                    .filter(move |it| it.kind() == kind && it.cells().is_subset(setup.size.cells()))
            };
            // Where clues run together, the stronger one shows.
            let mut clues =
                Vec::from_iter(own().map(|clue| (self.picture.strength_of(clue, in_focus), clue)));
            clues.sort_by(|a, b| a.0.total_cmp(&b.0));
            for (strength, clue) in clues {
                self.line_of(clue, strength);
            }
        }
    }

    fn line_of(&mut self, clue: &Clue, strength: f32) {
        let palette = self.picture.palette;
        let pale = |hue: Colour, share: f32| hue.over(palette.paper, share * strength);
        let grey = |share| pale(palette.clue, share);
        let strokes = Vec::from_iter(clue.strokes().iter().map(|cells| self.middles(cells)));
        let Some(&first) = strokes.first().and_then(|points| points.first()) else { return };
        let draw = |canvas: &mut Self, width, colour| {
            for stroke in strokes.iter() {
                canvas.thick_line(stroke, width, colour);
            }
        };
        match clue.kind() {
            ClueKind::Thermo => {
                draw(self, 0.26, grey(0.26));
                self.disc(first, self.units(ROUND), grey(0.26), Stroke::NONE);
            }
            ClueKind::Whisper => {
                let is_usual = clue.value() == self.geometry.size.whisper_gap();
                draw(self, 0.15, pale(if is_usual { GREEN } else { ORANGE }, 0.42));
            }
            ClueKind::Renban => {
                draw(self, 0.27, pale(PURPLE, 0.5));
                draw(self, 0.2, pale(PURPLE, 0.14));
            }
            ClueKind::Palindrome => {
                let stroke = Stroke { width: self.units(0.14), colour: grey(0.34) };
                for pair in strokes.iter().flat_map(|points| points.windows(2)) {
                    self.dashes_of([pair[0], pair[1]], 0.16, stroke);
                }
            }
            ClueKind::RegionSum => {
                draw(self, 0.11, pale(BLUE, 0.45));
                self.crossbars(clue, pale(BLUE, 0.75));
            }
            ClueKind::Odd | ClueKind::Even => {
                let inset = self.units(0.5 - ROUND + 0.02);
                let radius =
                    if clue.kind() == ClueKind::Odd { self.units(ROUND - 0.02) } else { 0.0 };
                for cell in clue.cells() {
                    self.fill(
                        self.geometry.bounds(cell.into(), inset),
                        radius,
                        palette.clue.faded(0.22 * strength),
                    );
                }
            }
            ClueKind::Between => {
                let points = &strokes[0];
                self.thick_line(&self.shortened(points, [ROUND + 0.03; 2]), 0.08, grey(0.4));
                for end in [clue.path().first(), clue.path().last()].into_iter().flatten() {
                    self.ring((*end).into(), palette.clue.faded(0.1 * strength), grey(0.5));
                }
            }
            ClueKind::Arrow => self.arrow_clue(clue, &strokes, grey(0.55)),
            _ => {}
        }
    }

    fn middles(&self, cells: &[Cell]) -> Vec<Point> {
        cells.iter().map(|&cell| self.geometry.centre(cell)).collect()
    }

    /// With round ends and joints. Its colour must be opaque, or those would show.
    pub(super) fn thick_line(&mut self, points: &[Point], width: f32, colour: Colour) {
        let stroke = Stroke { width: self.units(width).max(1.0), colour };
        self.shapes.extend(points.windows(2).map(|pair| Shape::line(pair.to_vec(), stroke)));
        for &point in points {
            self.disc(point, stroke.width / 2.0, colour, Stroke::NONE);
        }
    }

    /// With so many cells cut off its start and its end.
    fn shortened(&self, points: &[Point], by: [f32; 2]) -> Vec<Point> {
        let mut points = points.to_vec();
        for length in by {
            if let [end, next, ..] = points[..] {
                points[0] = end + (next - end).unit() * self.units(length);
            }
            points.reverse();
        }
        points
    }

    fn ring(&mut self, cells: CellSet, fill: Colour, colour: Colour) {
        let (min, max) = self.geometry.bounds(cells, self.units(0.5 - ROUND - 0.02));
        let stroke = Stroke { width: self.units(0.035).max(1.0), colour };
        self.shapes.push(Shape::Rect { min, max, radius: self.units(ROUND + 0.02), fill, stroke });
    }

    fn arrow_clue(&mut self, clue: &Clue, strokes: &[Vec<Point>], colour: Colour) {
        self.ring(clue.circle().iter().copied().collect(), Colour::CLEAR, colour);
        for (points, place) in strokes.iter().zip(0..) {
            // The head stands past the middle, where it is clear of a large digit.
            let points =
                self.shortened(points, [if place == 0 { ROUND + 0.02 } else { 0.0 }, -0.2]);
            self.thick_line(&points, 0.04, colour);
            self.head(&points, 0.2, 0.04, colour);
        }
    }

    /// The two barbs at the end of a line.
    pub(super) fn head(&mut self, points: &[Point], length: f32, width: f32, colour: Colour) {
        let [.., before, tip] = points[..] else { return };
        let back = (before - tip).unit() * self.units(length * std::f32::consts::FRAC_1_SQRT_2);
        self.thick_line(
            &[tip + back + back.across(), tip, tip + back - back.across()],
            width,
            colour,
        );
    }

    /// Where a region sum line passes from one segment to the next.
    fn crossbars(&mut self, clue: &Clue, colour: Colour) {
        let is_in_one = |pair: &[Cell]| {
            clue.parts().iter().any(|part| pair.iter().all(|cell| part.contains(cell)))
        };
        for pair in
            clue.strokes().iter().flat_map(|cells| cells.windows(2)).filter(|it| !is_in_one(it))
        {
            let [from, to] = [pair[0], pair[1]].map(|cell| self.geometry.centre(cell));
            let along = (to - from).unit();
            for side in [-1.0, 1.0] {
                let middle = (from + to) * 0.5 + along * (side * self.units(0.07));
                let reach = along.across() * self.units(0.11);
                self.thick_line(&[middle - reach, middle + reach], 0.035, colour);
            }
        }
    }
}
