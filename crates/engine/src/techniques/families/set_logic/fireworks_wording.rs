//! Tells fireworks: why each digit is in one of three cells, and what that fills.

use crate::board::{CLASSIC, CandidateSet, Cell, CellSet, DigitSet, Position};
use crate::explain::words::{and, capital, digit_list, houses, joined, number, or, packed};
use crate::explain::{ExplanationBuilder, Role, Text, text};
use crate::proof::{Proposition, Step};
use crate::techniques::arguments::counting::{Count, draw_count};
use crate::techniques::arguments::pattern::Pattern;
use crate::techniques::families::wording::Removals;

pub struct Fireworks {
    pub count: Count,
    /// Each cell where a row and a column cross, with the digits that spread from it.
    pub corners: Vec<(Cell, DigitSet)>,
    /// The cells that the digits escape to.
    pub wings: CellSet,
}

impl Fireworks {
    fn tell_corner(
        &self,
        position: &Position,
        (corner, digits): (Cell, DigitSet),
        out: &mut ExplanationBuilder,
    ) {
        let home = corner.box_(&CLASSIC);
        for line in [corner.row(), corner.column()] {
            let wing = self.wings & line.cells(&CLASSIC);
            let room = (line.cells(&CLASSIC) & home.cells(&CLASSIC)) | wing;
            out.scene.shade_houses(line, Role::Pattern);
            out.scene.mark(position.among(room, digits), Role::Pattern);
            out.claim(Proposition::each_digit_of(CandidateSet::of(room, digits)));
            out.say(text!(
                "{line} must have {digits} inside {home}, or else in {wing}.",
                line = capital(line),
                digits = and(digits),
                home,
                wing = or(wing)
            ));
        }
        let cells = self.wings.with(corner);
        out.scene.shade_houses(home, Role::Cause);
        out.scene.shade_cells(cells, Role::Target);
        out.scene.mark(position.among(cells, digits), Role::Target);
        out.claim(Proposition::each_digit_of(CandidateSet::of(cells, digits)));
        out.say(text!(
            "If one of these digits is not in {wings}, both lines have it inside {home}, which can \
             only be where they cross. So each of {digits} is in {cells}: a firework.",
            wings = or(self.wings),
            home,
            digits = and(digits),
            cells = or(cells)
        ));
    }

    fn gist(&self, in_boxes: CandidateSet) -> Text {
        let firework = |&(corner, digits): &(Cell, DigitSet)| {
            text!(
                "{lines} can have {digits} outside {home} only in {wings}. The box has room for each \
                 digit once, so each is in one of those cells or in {corner}.",
                lines = capital(and([corner.row(), corner.column()])),
                digits = and(digits),
                home = corner.box_(&CLASSIC),
                wings = and(self.wings),
                corner
            )
        };
        let boxes = if in_boxes.is_empty() {
            ""
        } else {
            ". Each digit is also left to one line inside the box, so it goes from the box's other cells"
        };
        text!(
            "{fireworks} That fills all {cells} cells ({count} [truths], {count} [links]), so they hold \
             nothing else{boxes}.",
            fireworks = joined(self.corners.iter().map(firework), " "),
            cells = number(self.count.linked_cells().len()),
            count = self.count.truths.len(),
            boxes
        )
    }
}

impl Pattern for Fireworks {
    fn full_step(&self, position: &Position) -> Step {
        self.count.step(position)
    }

    fn tell(&self, position: &Position, step: &Step, out: &mut ExplanationBuilder) {
        let cells = self.count.linked_cells();
        let digits: DigitSet = self.corners.iter().map(|&(_, digits)| digits).collect();
        let in_cells = step.removed() & CandidateSet::of(cells, DigitSet::ALL);
        let in_boxes = step.removed() - in_cells;
        out.headline(text!(
            "{digits} in {cells}",
            digits = digit_list(digits),
            cells = packed(cells)
        ));
        out.notation(self.count.notation());
        out.gist(|| self.gist(in_boxes));
        out.scene.label_houses(Role::Pattern, "needs the digits");
        out.scene.label(Role::Pattern, "their only places");
        out.scene.label(Role::Cause, "box of the crossing");
        out.scene.label(Role::Target, "cell of the firework");
        for &corner in &self.corners {
            self.tell_corner(position, corner, out);
        }
        out.scene.clear();
        draw_count(position, &self.count.truths, &self.count.links, &mut out.scene);
        let own = self.count.options(position) & CandidateSet::of(cells, DigitSet::ALL);
        out.claim(Proposition::each_cell_of(own));
        out.say(text!(
            "That is {count} digits for the {count} cells {cells}, so each cell takes one of them.",
            count = number(cells.len()),
            cells = and(cells)
        ));
        let by_cells = if self.corners.len() == 1 {
            "Those cells have no room for any other digit"
        } else {
            "Each crossing keeps to its own two digits, and the other cells to those four"
        };
        let by_boxes = text!(
            "Each digit takes just one of those cells, which leaves at least one of its lines to have \
             it inside {boxes}",
            boxes = houses(self.count.corners.iter().map(|cell| cell.box_(&CLASSIC)).collect())
        );
        let mut removals = Removals::of(step);
        removals.tell(in_cells, out, |_, _| by_cells.into());
        removals.tell(in_boxes, out, |_, _| by_boxes);
        removals.finish(out);
    }
}
