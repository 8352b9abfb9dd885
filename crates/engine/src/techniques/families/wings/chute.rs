//! The chute remote pair: two like cells in a band or stack, which its third box keeps apart.
//!
//! A step cites the two cells, and then each digit that the third box lacks in the third line.

use super::XY_WING;
use crate::board::{CandidateSet, Cell, CellSet, DigitSet, House, Position, Premise};
use crate::explain::words::{action, and, capital, digit_list, joined, or, packed};
use crate::explain::{ExplanationBuilder, Role, text};
use crate::proof::Step;
use crate::techniques::arguments::pattern::{Pattern, Recognised};
use crate::techniques::spotting::Twins;
use crate::techniques::{Difficulty, Findings, Flow, Lesson, Search, Technique};

pub const TECHNIQUE: Technique = Technique {
    id: "chute-remote-pair",
    name: "Chute remote pair",
    other_names: &[],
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
    figure: Some(&Twins),
    ..XY_WING
};

struct Chute {
    twins: [Cell; 2],
    third_box: House,
    /// The cells of that box that see neither twin.
    unseen: CellSet,
    /// The twins' digits that cannot go there.
    missing: DigitSet,
}

impl Chute {
    fn new(position: &Position, twins @ [a, b]: [Cell; 2]) -> Option<Self> {
        let digits = position.digits(a);
        let are_twins = digits.len() == 2 && digits == position.digits(b) && a != b && !a.sees(b);
        if !are_twins {
            return None;
        }
        let line = [Cell::row, Cell::column]
            .into_iter()
            .find(|line: &fn(Cell) -> House| line(a).slot() / 3 == line(b).slot() / 3)?;
        let third_box = (line(a).cells() - a.box_().cells() - b.box_().cells()).first()?.box_();
        let unseen = third_box.cells() - line(a).cells() - line(b).cells();
        let missing = digits.filter(|it| {
            !position.places(it).intersects(unseen)
                && !position.meets(Premise::Digit(it, third_box))
        });
        (!missing.is_empty()).then_some(Self { twins, third_box, unseen, missing })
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
        chutes.into_iter().try_for_each(|chute| found.add(chute.full_step(position)))?;
    }
    Flow::Continue(())
}

impl Pattern for Chute {
    fn full_step(&self, position: &Position) -> Step {
        let twins = CellSet::from_iter(self.twins);
        let digits = position.digits(self.twins[0]);
        let mut gone = position.among(twins.common_peers(), digits - self.missing);
        if self.missing == digits {
            // Each digit has its places in the third box in line with the twin that lacks it.
            let beside = |twin: Cell| {
                let line = [twin.row(), twin.column()]
                    .into_iter()
                    .filter(|it| it.cells().intersects(self.third_box.cells()));
                line.map(|line| line.cells() & twin.box_().cells()).collect::<CellSet>()
            };
            gone = position
                .among((twins.common_peers() | twins.iter().map(beside).collect()) - twins, digits);
        }
        let confined = self.missing.iter().map(|digit| Premise::Digit(digit, self.third_box));
        Step::removing(gone, self.twins.map(Premise::Cell).into_iter().chain(confined))
    }

    fn tell(&self, position: &Position, step: &Step, out: &mut ExplanationBuilder) {
        let Self { twins: [a, b], third_box, unseen, missing } = *self;
        let twins = CellSet::of(a).with(b);
        let digits = position.digits(a);
        let headline =
            text!("{digits} in {twins}", digits = digit_list(digits), twins = packed(twins));
        out.headline(headline);
        let confined = missing
            .iter()
            .map(|digit| text!(" {premise}", premise = Premise::Digit(digit, third_box)));
        out.notation(text!(
            "({digits}){twins}{confined}",
            digits,
            twins = packed(twins),
            confined = joined(confined, "")
        ));
        out.scene.shade_cells(twins, Role::Pattern);
        out.scene.mark(position.among(twins, digits), Role::Pattern);
        out.say(text!("{a} and {b} can each only be {digits}.", a, b, digits = or(digits)));
        out.scene.shade_houses(third_box, Role::Cause);
        out.scene.shade_cells(unseen, Role::Cause);
        out.scene.mark(position.among(third_box.cells(), missing), Role::Cause);
        out.say(text!(
            "{third_box} cannot have its {missing} in {unseen}, the only cells there that [see] \
             neither of them.",
            third_box = capital(third_box),
            missing = or(missing),
            unseen = or(unseen)
        ));
        let reason = match (digits - missing).single() {
            Some(other) => {
                out.say(text!(
                    "So they cannot both be {missing}, and at least one of them is {other}.",
                    missing = and(missing),
                    other
                ));
                text!("A cell that [sees] both cannot be {other}", other)
            }
            None => {
                out.say(text!(
                    "So they differ, and {third_box} has each digit in line with the cell that \
                     lacks it.",
                    third_box
                ));
                let seen = CandidateSet::of(twins.common_peers(), digits);
                if step.removed().is_subset(&seen) {
                    text!("A cell that [sees] both can be neither digit")
                } else {
                    text!(
                        "A cell that [sees] both, or that shares a box and that line with one, \
                         can be neither digit"
                    )
                }
            }
        };
        out.conclude(step, text!("{reason}, so {action}.", reason, action = action(step)));
    }
}
