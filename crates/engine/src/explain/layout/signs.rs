//! The clues that lie on the lines of the grid, or outside it.

use super::geometry::BAND;
use super::{Canvas, Colour, Point, Stroke, Weight};
use crate::board::{Cell, Clue, ClueKind, Mark, Setup};

/// A dot keeps its colour in both themes, since that is its name.
const WHITE: Colour = Colour::hex(0xffffff);
const BLACK: Colour = Colour::hex(0x0c0e12);

impl Canvas<'_> {
    pub(super) fn signs(&mut self, setup: &Setup) {
        let palette = self.picture.palette;
        let in_focus = self.picture.in_focus();
        for clue in setup
            .clues()
            .filter(|it| !it.cells().is_empty() && it.cells().is_subset(setup.size.cells()))
        {
            let strength = self.picture.strength_of(clue, in_focus);
            let ink = palette.given.over(palette.paper, strength);
            let (min, max) = self.geometry.bounds(clue.cells(), 0.0);
            let middle = (min + max) * 0.5;
            match (clue.kind(), clue.path()) {
                (ClueKind::Marked(mark), _) => {
                    self.mark_of_pair(mark, clue.value(), middle, strength)
                }
                (ClueKind::Greater, &[larger, smaller]) => self.chevron([larger, smaller], ink),
                (ClueKind::Quadruple, _) => self.quadruple(clue, middle, ink),
                (ClueKind::Sandwich | ClueKind::LittleKiller, _) => {
                    self.outside_number(clue, setup, ink)
                }
                (ClueKind::Whisper, &[first, second, ..])
                    if clue.value() != setup.size.whisper_gap() =>
                {
                    self.numbered_disc(
                        self.between([first, second]),
                        clue.value(),
                        palette.paper,
                        ink,
                    )
                }
                _ => {}
            }
            if self.picture.extras.spare_clues.contains(clue) {
                let corner = self.geometry.centre(clue.circle()[0])
                    + Point::new(-1.0, 1.0) * self.units(0.34);
                self.spare_badge(if clue.kind().is_pair() {
                    middle + Point::new(1.0, -1.0) * self.units(0.16)
                } else {
                    corner
                });
            }
        }
    }

    fn between(&self, cells: [Cell; 2]) -> Point {
        (self.geometry.centre(cells[0]) + self.geometry.centre(cells[1])) * 0.5
    }

    fn thin(&self, colour: Colour) -> Stroke {
        Stroke { width: self.units(0.022).max(1.0), colour }
    }

    fn numbered_disc(&mut self, centre: Point, number: u32, fill: Colour, ink: Colour) {
        self.disc(centre, self.units(0.135), fill, self.thin(self.picture.palette.clue));
        self.centred(centre, &number.to_string(), self.units(0.19), Weight::Bold, ink);
    }

    fn mark_of_pair(&mut self, mark: Mark, value: u32, centre: Point, strength: f32) {
        let palette = self.picture.palette;
        let faded = |colour: Colour| colour.over(palette.paper, strength.sqrt());
        let [fill, ink] =
            if mark == Mark::Ratio { [BLACK, WHITE] } else { [WHITE, BLACK] }.map(faded);
        match (mark, value) {
            (Mark::Difference, 1) | (Mark::Ratio, 2) => {
                self.disc(centre, self.units(0.105), fill, self.thin(faded(palette.given)))
            }
            (Mark::Sum, _) => {
                let letter =
                    if [5, 10].contains(&value) { mark.name(value) } else { value.to_string() };
                self.disc(centre, self.units(0.14), palette.paper, Stroke::NONE);
                self.centred(centre, &letter, self.units(0.29), Weight::Bold, faded(palette.given));
            }
            _ => self.numbered_disc(centre, value, fill, ink),
        }
    }

    fn chevron(&mut self, cells @ [larger, smaller]: [Cell; 2], ink: Colour) {
        let way = (self.geometry.centre(smaller) - self.geometry.centre(larger)).unit();
        let tip = self.between(cells) + way * self.units(0.06);
        self.head(&[tip - way, tip], 0.17, 0.09, self.picture.palette.paper);
        self.head(&[tip - way, tip], 0.17, 0.035, ink);
    }

    fn quadruple(&mut self, clue: &Clue, centre: Point, ink: Colour) {
        self.disc(centre, self.units(0.24), self.picture.palette.paper, self.thin(ink));
        let digits = clue.value().to_string();
        let rows =
            if digits.len() > 2 { vec![&digits[..2], &digits[2..]] } else { vec![&digits[..]] };
        for (row, place) in rows.iter().zip(0_u8..) {
            let down = (f32::from(place) - (rows.len() - 1) as f32 / 2.0) * self.units(0.18);
            self.centred(centre + Point::new(0.0, down), row, self.units(0.19), Weight::Bold, ink);
        }
    }

    fn outside_number(&mut self, clue: &Clue, setup: &Setup, ink: Colour) {
        let Some((place @ [row, column], [down, across])) = clue.outside(setup.size) else {
            return;
        };
        let way = Point::new(across as f32, down as f32);
        // Where the line of its cells enters the grid.
        let entry = self.geometry.at(row as f32 + 0.5, column as f32 + 0.5) + way * self.units(0.5);
        let is_here =
            |other: &&Clue| other.outside(setup.size).is_some_and(|(own, _)| own == place);
        let is_shared = setup.clues().filter(is_here).count() > 1;
        let is_sandwich = clue.kind() == ClueKind::Sandwich;
        // Numbers that share a place are smaller, and each keeps to the side that it points to.
        let is_above_or_below = !(0..setup.size.side() as i32).contains(&row);
        let [back_across, back_down] = match (is_sandwich, is_shared) {
            (true, _) => [BAND / 2.0; 2],
            (false, true) if is_above_or_below => [0.2, 0.47],
            (false, true) => [0.47, 0.2],
            (false, false) => [0.47; 2],
        };
        let back = Point::new(way.x * self.units(back_across), way.y * self.units(back_down));
        let size = if is_shared {
            0.25
        } else if is_sandwich {
            0.4
        } else {
            0.33
        };
        self.centred(entry - back, &clue.value().to_string(), self.units(size), Weight::Bold, ink);
        if is_sandwich {
            return;
        }
        let shaft = [0.25, 0.05].map(|back| entry - way * self.units(back));
        self.thick_line(&shaft, 0.03, ink);
        self.head(&shaft, 0.13, 0.03, ink);
    }
}
