//! The chute remote pair: two like cells in a band or stack, which its third box keeps apart.
//!
//! A step cites the two cells, and then each digit that the third box lacks in the third line.

mod wording;

use super::XY_WING;
use crate::board::{CLASSIC, Cell, CellSet, DigitSet, House, HouseSet, Position, Premise};
use crate::proof::Step;
use crate::techniques::arguments::pattern::Recognised;
use crate::techniques::spotting::ChuteTwins;
use crate::techniques::{Difficulty, Findings, Flow, Lesson, Needs, Search, Technique};

pub const TECHNIQUE: Technique = Technique {
    id: "chute-remote-pair",
    name: "Chute remote pair",
    other_names: &[],
    needs: Needs::ClassicBoxes,
    difficulty: Difficulty(45),
    lesson: Lesson {
        idea: "Two cells with the same two [candidates] lie in one band of boxes, in different boxes \
               and [lines]. If both held the same digit, the third box would need that digit in the \
               third line. Where it cannot go there, one of the two cells holds the other digit, \
               and a cell that [sees] both loses that.",
        spotting: "When two like pairs share a band or a stack, look at the three cells that \
                   neither of them sees. Check whether either digit is missing there, as a \
                   candidate and as a filled cell.",
    },
    example: ":0000:x:.8.....4..+924.+8....+3.5.9..6.6..8...5.53.......719.5....4.6.3...+3+2.1+5+47...15+89..34:871 657 716::",
    find,
    read,
    figure: Some(&ChuteTwins),
    ..XY_WING
};

/// Two cells with the same two candidates, in different boxes and lines of one band or stack.
#[derive(Clone, Copy)]
pub struct Chute {
    pub twins: [Cell; 2],
    /// The line of each twin that runs through the third box.
    lines: [House; 2],
    pub third_box: House,
    /// The cells of that box that see neither twin.
    pub unseen: CellSet,
    /// The twins' digits that the box still needs, and that cannot go there.
    pub missing: DigitSet,
}

impl Chute {
    /// It may have no digit missing, and then proves nothing.
    pub fn of_twins(position: &Position, twins @ [a, b]: [Cell; 2]) -> Option<Self> {
        let digits = position.digits(a);
        let are_twins =
            digits.len() == 2 && digits == position.digits(b) && a != b && !a.sees(b, &CLASSIC);
        if !are_twins {
            return None;
        }
        let line = [Cell::row, Cell::column]
            .into_iter()
            .find(|line: &fn(Cell) -> House| line(a).slot() / 3 == line(b).slot() / 3)?;
        let third_box = (line(a).cells(&CLASSIC)
            - a.box_(&CLASSIC).cells(&CLASSIC)
            - b.box_(&CLASSIC).cells(&CLASSIC))
        .first()?
        .box_(&CLASSIC);
        let unseen = third_box.cells(&CLASSIC) - line(a).cells(&CLASSIC) - line(b).cells(&CLASSIC);
        let missing = digits.filter(|it| {
            !position.places(it).intersects(unseen)
                && !position.meets(Premise::Digit(it, third_box))
        });
        Some(Self { twins, lines: twins.map(line), third_box, unseen, missing })
    }

    fn new(position: &Position, twins: [Cell; 2]) -> Option<Self> {
        Self::of_twins(position, twins).filter(|chute| !chute.missing.is_empty())
    }

    pub fn cells(&self) -> CellSet {
        CellSet::from_iter(self.twins)
    }

    pub fn step(&self, position: &Position) -> Step {
        let twins = self.cells();
        let digits = position.digits_in(twins);
        let gone = if self.missing == digits {
            // Each digit has its places in the third box in line with the twin that lacks it.
            let in_line =
                HouseSet::from_iter(self.lines).cells(&CLASSIC) - self.third_box.cells(&CLASSIC);
            position.among((twins.common_peers(&CLASSIC) | in_line) - twins, digits)
        } else {
            position.among(twins.common_peers(&CLASSIC), digits - self.missing)
        };
        let confined = self.missing.iter().map(|digit| Premise::Digit(digit, self.third_box));
        Step::removing(gone, self.twins.map(Premise::Cell).into_iter().chain(confined))
    }
}

fn read(position: &Position, step: &Step) -> Recognised {
    let [Premise::Cell(a), Premise::Cell(b), ..] = step.premises[..] else { return None };
    let chute = Chute::new(position, [a, b])?;
    let missing = chute.missing & step.premise_digits();
    if missing.is_empty() {
        return None;
    }
    Some(Box::new(Chute { missing, ..chute }))
}

fn find(search: &Search, found: &mut Findings) -> Flow {
    let position = search.position;
    let bivalue = search.links().bivalue;
    for a in bivalue {
        search.spend(bivalue.len())?;
        let chutes = bivalue.iter().filter(|&b| b > a).filter_map(|b| Chute::new(position, [a, b]));
        chutes.into_iter().try_for_each(|chute| found.add(chute.step(position)))?;
    }
    Flow::Continue(())
}
