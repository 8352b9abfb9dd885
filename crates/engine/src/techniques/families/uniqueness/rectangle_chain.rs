//! Chains from the ways out of a deadly rectangle.
//!
//! Its layout is the houses in which the way out is that a digit of the rectangle goes elsewhere.

use super::UNIQUE_RECTANGLE_1;
use super::shape::DeadlyShape;
use crate::board::{
    CLASSIC, CandidateSet, CellSet, DigitSet, HouseKind, HouseSet, Position, Premise, combinations,
};
use crate::explain::eureka::syntax::Basis;
use crate::explain::words::{and, houses};
use crate::explain::{ExplanationBuilder, Role, Text, text};
use crate::proof::{Part, Proposition, Step};
use crate::techniques::arguments::cases::{self, Cases, MAX_OPTIONS, Stem, StemSummary};
use crate::techniques::arguments::guardians::{
    Banned, Guarded, guardians_in_brief, one_is_true, tell_guardians,
};
use crate::techniques::arguments::pattern::Recognised;
use crate::techniques::own::rectangles;
use crate::techniques::{Cost, Difficulty, Findings, Flow, Lesson, Search, Technique};

pub const TECHNIQUE: Technique = Technique {
    id: "ur-chain",
    name: "Rectangle chain",
    other_names: &["UR chain", "AIC with unique rectangle", "Almost unique rectangle"],
    difficulty: Difficulty(76),
    cost: Cost::LastResort,
    lesson: Lesson {
        idea: "A [deadly] rectangle must have a way out: one of its cells takes another digit, or one \
               of its digits goes elsewhere in a [house]. Two ways out are a [strong link], and more \
               are cases. If a [chain] from each rules out the same [candidate], it is false.",
        spotting: "When a rectangle has two or three extra candidates and fits none of the types, \
                   suppose each extra in turn, and look for what they agree on.",
    },
    example: ":0000:x:+3..+6841+9....+2+1+93.669+15+3+7.+4.+16.......5...+624....7..1+6.9..+6.73..4.53.2+6....1.....6+3:219 828 993 721 597 877 843 891 974 991 354 748 897::",
    find,
    read,
    figure: None,
    ..UNIQUE_RECTANGLE_1
};

/// In the houses `outside`, the ways out are the other places of the rectangle's digits.
fn ways_out(
    position: &Position,
    cells: CellSet,
    digits: DigitSet,
    outside: HouseSet,
) -> CandidateSet {
    let outside = outside.cells(&CLASSIC);
    position.among(cells - outside, !digits) | position.among(outside - cells, digits)
}

fn stem(position: &Position, pattern: CandidateSet, outside: HouseSet) -> Stem {
    let digits = pattern.digits();
    let mut basis =
        Guarded::deadly(position, pattern).basis().with_parts(outside.iter().map(Part::House));
    basis.cite(
        outside.iter().flat_map(|house| digits.iter().map(move |it| Premise::Digit(it, house))),
    );
    Stem { options: ways_out(position, pattern.cells(), digits, outside), basis }
}

fn read(position: &Position, step: &Step) -> Recognised {
    let pattern = step.deadly.iter().copied().collect();
    if !DeadlyShape::Rectangle.fits(position, pattern) {
        return None;
    }
    let side = |part: &Part| match *part {
        Part::House(house) if (house.cells(&CLASSIC) & pattern.cells()).len() == 2 => Some(house),
        _ => None,
    };
    let outside = cases::layout(step).iter().map(side).collect::<Option<HouseSet>>()?;
    let stem = stem(position, pattern, outside);
    if stem.basis.premises.iter().any(|&need| position.meets(need)) {
        return None;
    }
    let options = stem.options;
    Cases::read(position, step, stem, Basis::Rectangle(pattern), move |position, out| {
        let deadly = Guarded::deadly(position, pattern);
        DeadlyShape::Rectangle.tell(position, &deadly, out);
        let in_brief = if outside.is_empty() {
            tell_guardians(&deadly, out);
            guardians_in_brief(&DeadlyShape::Rectangle, &deadly)
        } else {
            let ways_out = tell_ways_out(pattern, outside, options, out);
            text!("{ban} {ways_out}", ban = DeadlyShape::Rectangle.in_brief(&deadly), ways_out)
        };
        StemSummary { headline: DeadlyShape::Rectangle.headline(&deadly), in_brief }
    })
}

/// Gives its sentence, which serves the gist too.
fn tell_ways_out(
    pattern: CandidateSet,
    outside: HouseSet,
    options: CandidateSet,
    out: &mut ExplanationBuilder,
) -> Text {
    let corners = pattern & CandidateSet::of(outside.cells(&CLASSIC), DigitSet::ALL);
    let elsewhere = options & CandidateSet::of(outside.cells(&CLASSIC), pattern.digits());
    out.scene.shade_houses(outside, Role::Cause);
    out.scene.label_houses(Role::Cause, "needs both digits");
    out.scene.mark(options, Role::Exception);
    out.scene.label(Role::Exception, "guardian");
    out.claim_if(Proposition::none_of(elsewhere), Proposition::each_cell_of(corners));
    out.claim(Proposition::one_of(options));
    let sentence = text!(
        "In {outside}, {digits} fill the corners unless one of them goes elsewhere. So a [guardian] \
         is true: {ways_out}.",
        digits = and(pattern.digits()),
        outside = houses(outside),
        ways_out = one_is_true(options)
    );
    out.say(sentence.clone());
    sentence
}

fn find(search: &Search, found: &mut Findings) -> Flow {
    let Some(unique) = search.unique else { return Flow::Continue(()) };
    let position = search.position;
    let mut ways = Vec::new();
    let possible = position.allowed() & *unique.swappable();
    let open = rectangles().filter(|cells| cells.is_subset(position.open()));
    for cells in open.take_while(|_| search.spend(20).is_continue()) {
        let sides: HouseSet = cells.iter().map(|cell| cell.house_set(&CLASSIC)).collect();
        let pairs = HouseKind::MAIN.map(|kind| sides & kind.houses());
        for digits in combinations(DigitSet::ALL.filter(|it| cells.is_subset(possible[it])), 2) {
            let count = |cells: CellSet, digits: DigitSet| -> usize {
                cells.iter().map(|cell| (position.digits(cell) & digits).len()).sum()
            };
            if count(cells, digits) < 7 {
                continue;
            }
            search.budget.charge(100);
            let choices =
                pairs.into_iter().flat_map(|pair| pair.iter().map(HouseSet::of).chain([pair]));
            for outside in [HouseSet::EMPTY].into_iter().chain(choices) {
                if count(cells - outside.cells(&CLASSIC), !digits) <= MAX_OPTIONS {
                    ways.push((
                        ways_out(position, cells, digits, outside),
                        (cells, digits, outside),
                    ));
                }
            }
        }
    }
    cases::find(search, found, ways, |&(cells, digits, outside)| {
        stem(position, CandidateSet::of(cells, digits), outside)
    })
}
