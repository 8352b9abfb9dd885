//! Tells an SK loop as a walk round its eight pairs of cells.

use crate::board::{CLASSIC, CandidateSet, CellSet, DigitSet, House, Position, Premise};
use crate::explain::words::{and, capital, number, packed};
use crate::explain::{ExplanationBuilder, LinkKind, Node, Role, Scene, text};
use crate::proof::{Proposition, Step};
use crate::techniques::arguments::counting::{Count, digits_in, draw_count};
use crate::techniques::arguments::pattern::Pattern;

/// A house of the loop, and the digits by which it links one pair of cells to the next.
#[derive(Clone, Copy)]
struct Joint {
    house: House,
    digits: DigitSet,
    from: CellSet,
    to: CellSet,
}

impl Joint {
    fn links(self) -> impl Iterator<Item = Premise> {
        self.digits.iter().map(move |digit| Premise::Digit(digit, self.house))
    }

    /// One arrow stands for all its digits, since an arrow for each would hide the loop.
    fn draw_arrow(self, position: &Position, scene: &mut Scene) {
        let ends = |digit| {
            [self.from, self.to].map(|pair| Node { digit, cells: pair & position.places(digit) })
        };
        let mut arrows = self.digits.iter().map(ends);
        if let Some([from, to]) = arrows.find(|ends| ends.iter().all(|end| !end.cells.is_empty())) {
            scene.link(from, to, LinkKind::Weak);
        }
    }
}

pub struct SkLoop {
    count: Count,
    /// Clockwise, from the upper row.
    joints: [Joint; 8],
}

impl SkLoop {
    /// Nothing unless each house of the loop links two pairs, and there is no other link.
    pub fn new(count: &Count) -> Option<Self> {
        let [top_left, top_right, bottom_left, bottom_right] = Vec::from_iter(count.corners)[..]
        else {
            return None;
        };
        let houses = [
            top_left.row(),
            top_right.box_(&CLASSIC),
            top_right.column(),
            bottom_right.box_(&CLASSIC),
            bottom_right.row(),
            bottom_left.box_(&CLASSIC),
            bottom_left.column(),
            top_left.box_(&CLASSIC),
        ];
        let cells = count.cells();
        let pair_before = |index: usize| {
            cells & houses[(index + 7) % 8].cells(&CLASSIC) & houses[index % 8].cells(&CLASSIC)
        };
        let joints: [Joint; 8] = std::array::from_fn(|index| Joint {
            house: houses[index],
            digits: digits_in(&count.links, houses[index]),
            from: pair_before(index),
            to: pair_before(index + 1),
        });
        let is_whole =
            joints.iter().all(|joint| !joint.digits.is_empty() && !joint.from.is_empty());
        let linked: usize = joints.iter().map(|joint| joint.digits.len()).sum();
        (is_whole && linked == count.links.len()).then(|| Self { count: count.clone(), joints })
    }

    fn walk(&self, position: &Position, out: &mut ExplanationBuilder) {
        let mut links = Vec::new();
        for (index, &joint) in self.joints.iter().enumerate() {
            links.extend(joint.links());
            draw_count(position, &self.count.truths, &links, &mut out.scene);
            joint.draw_arrow(position, &mut out.scene);
            let link = text!(
                "{house} links {from} to {to} by {digits}",
                house = joint.house,
                from = packed(joint.from),
                to = packed(joint.to),
                digits = and(joint.digits)
            );
            let room = links.len();
            out.claim(Proposition::see(joint.from | joint.to, joint.house.cells(&CLASSIC)));
            out.say(match index {
                0 => text!(
                    "{link}. It can hold each digit only once, so that is room for {room}.",
                    link = capital(link),
                    room
                ),
                7 => text!(
                    "Last, {link}. That closes the loop, with room for {room} in all.",
                    link,
                    room
                ),
                _ => text!("{link}, which makes room for {room}.", link = capital(link), room),
            });
        }
    }
}

impl Pattern for SkLoop {
    fn full_step(&self, position: &Position) -> Step {
        self.count.step(position)
    }

    fn tell(&self, position: &Position, step: &Step, out: &mut ExplanationBuilder) {
        let Count { corners, ref truths, .. } = self.count;
        let count = truths.len();
        out.headline(text!("{count} cells round {corners}", count, corners = packed(corners)));
        out.notation(self.count.notation());
        out.gist(|| {
            text!(
                "The {count} shaded cells each need a digit: {count} [truths]. Their candidates all \
                 lie in the {houses} houses that join them into a loop, which have room for just \
                 {count} of them: {count} [links]. {upshot}",
                count,
                houses = number(self.joints.len()),
                upshot = self.count.upshot(position, step)
            )
        });
        draw_count(position, truths, &[], &mut out.scene);
        out.scene.shade_cells(corners, Role::Cause);
        out.scene.label(Role::Cause, "filled corner");
        self.count.claim_truths(position, out);
        out.say(text!(
            "The filled cells {corners} are the corners of a rectangle. Beside them lie eight pairs, \
             whose {count} open cells must each take a digit: {pairs}.",
            corners = and(corners),
            count,
            pairs = and(self.joints.map(|joint| packed(joint.from)))
        ));
        self.walk(position, out);
        for (before, after) in self.joints.iter().zip(self.joints.iter().cycle().skip(1)) {
            let unlinked = !(before.digits | after.digits);
            out.claim(Proposition::none_of(CandidateSet::of(before.to, unlinked)));
        }
        self.count.claim_balance(position, out);
        out.say(text!(
            "No pair has a candidate outside its two links. So {count} cells need {count} digits, \
             and the loop has room for just {count}: every digit of every link is used.",
            count
        ));
        self.count.conclude(position, step, out);
    }
}
