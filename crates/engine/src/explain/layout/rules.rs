//! How a variant's rules show on its board. A new kind of clue is drawn from here.

use super::cage::CageLayout;
use super::{Canvas, Palette, Point, Shape, Stroke, Weight, width_of};
use crate::board::{CellSet, Clue, Diagonal, Setup};
use crate::explain::Role;

/// The size of what is written in the corner of a cell, in cells.
pub(super) const LABEL_SIZE: f32 = 0.2;
/// Where it begins, from that corner.
pub(super) const LABEL_START: Point = Point::new(0.07, 0.135);

/// Whether the small digits have to leave the top of each cell free.
pub(super) fn has_corner_labels(setup: &Setup) -> bool {
    let is_labelled = |clue: &Clue| match clue {
        Clue::Cage(_) => true,
    };
    setup.clues().any(is_labelled) || run_together(&setup.shaded_regions())
}

/// Whether one grey would leave it unclear which cells form a region.
fn run_together(regions: &[CellSet]) -> bool {
    let pieces = regions.iter().copied().collect::<CellSet>().pieces();
    regions.len() > 1 && !regions.iter().all(|region| pieces.contains(region))
}

/// The small letter that ties the parts of one cage or region together.
pub(super) fn tag(index: usize) -> char {
    char::from(b'a' + (index % 26) as u8)
}

impl Canvas<'_> {
    /// These are translucent, so that they show under any tint.
    pub(super) fn rules_under_grid(&mut self) {
        let palette = self.picture.palette;
        let setup = self.picture.setup();
        let regions = setup.shaded_regions();
        // At full strength over the tint of a house, the shade would turn to mud.
        let houses = self.picture.scene.houses.iter();
        let in_houses =
            houses.map(|(house, _)| house.cells(self.picture.position.rules())).collect();
        let has_hues = run_together(&regions);
        for (cells, number) in regions.into_iter().zip((0..Palette::SETS).cycle()) {
            let hue = palette.role(Role::Set(number)).faded(0.17);
            let shade = if has_hues { hue } else { palette.clue.faded(0.15) };
            self.tint(cells - in_houses, shade);
            self.tint(cells & in_houses, shade.faded(0.45));
        }
        for diagonal in setup.diagonals() {
            let (min, max) = self.geometry.bounds(self.geometry.cells(), 0.0);
            let ends = match diagonal {
                Diagonal::Falling => vec![min, max],
                Diagonal::Rising => vec![Point::new(min.x, max.y), Point::new(max.x, min.y)],
            };
            let stroke =
                Stroke { width: self.geometry.line(0.03), colour: palette.clue.faded(0.3) };
            self.shapes.push(Shape::line(ends, stroke));
        }
    }

    /// Gives the middle of each clue's label, for links to keep off.
    pub(super) fn rules_over_grid(&mut self) -> Vec<Point> {
        let setup = self.picture.setup();
        let mut cages = CageLayout::new(&self.picture);
        for clue in setup.clues() {
            match *clue {
                Clue::Cage(cage) => cages.add(cage, &self.geometry),
            }
        }
        self.cages(&cages);
        let regions = setup.shaded_regions();
        if run_together(&regions) {
            self.region_tags(&regions);
        }
        cages.label_middles()
    }

    fn region_tags(&mut self, regions: &[CellSet]) {
        let size = self.units(LABEL_SIZE);
        for cell in self.geometry.cells() {
            let holding = regions.iter().enumerate().filter(|(_, cells)| cells.contains(cell));
            let tags: String = holding.map(|(index, _)| tag(index)).collect();
            let (min, max) = self.geometry.bounds(cell.into(), 0.0);
            let left = max.x - self.units(0.1) - width_of(&tags) * size;
            let start = Point::new(left, min.y + self.units(LABEL_START.y));
            self.phrase(start, &tags, size, Weight::Regular, self.picture.palette.clue);
        }
    }
}
