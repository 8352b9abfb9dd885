//! How a variant's rules show on its board. A new kind of clue is drawn in `lines` or in `signs`.

use std::borrow::Cow;

use super::cage::CageLayout;
use super::{Canvas, Palette, Point, Shape, Stroke, Weight, width_of};
use crate::board::{CellSet, Clue, ClueKind, Diagonal, Drawing, Setup};
use crate::explain::Role;

/// The size of what is written in the corner of a cell, in cells.
pub(super) const LABEL_SIZE: f32 = 0.2;
/// Where it begins, from that corner.
pub(super) const LABEL_START: Point = Point::new(0.07, 0.135);

/// The rules with all that only looks like one, since those are drawn alike.
fn as_drawn(setup: &Setup) -> Cow<'_, Setup> {
    if setup.drawings().all(|drawing| !matches!(drawing, Drawing::Like(_))) {
        return Cow::Borrowed(setup);
    }
    let likenesses =
        setup.drawings().filter_map(Drawing::likeness).filter(|it| it.fault(setup).is_none());
    Cow::Owned(setup.clone().with_rules(likenesses))
}

pub(super) fn has_edge_marks(setup: &Setup) -> bool {
    setup.is_partial()
        || setup.clues().any(|it| it.kind().is_pair() || it.kind() == ClueKind::Quadruple)
}

pub(super) fn has_outside_clues(setup: &Setup) -> bool {
    let grid = -20..=100 * setup.size.side() as i16 + 20;
    let is_outside =
        |clue: &Clue| matches!(clue.kind(), ClueKind::Sandwich | ClueKind::LittleKiller);
    as_drawn(setup).clues().any(is_outside)
        || setup.drawings().flat_map(Drawing::spots).flatten().any(|along| !grid.contains(along))
}

/// Whether the small digits have to leave the top of each cell free.
pub(super) fn has_corner_labels(setup: &Setup) -> bool {
    as_drawn(setup).cages().next().is_some() || run_together(&setup.shaded_regions())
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
        let setup = &as_drawn(self.picture.setup());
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
        self.drawings_under_grid();
        self.lines(setup);
    }

    /// Gives the middle of each clue's label, for links to keep off.
    pub(super) fn rules_over_grid(&mut self) -> Vec<Point> {
        let setup = &as_drawn(self.picture.setup());
        let mut cages = CageLayout::new(&self.picture);
        for cage in setup.cages() {
            cages.add(cage, &self.geometry);
        }
        self.cages(&cages);
        self.signs(setup);
        self.drawings_over_grid();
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
