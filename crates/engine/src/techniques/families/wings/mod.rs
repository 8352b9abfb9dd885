//! Wings: a few cells, one of which must hold a certain digit.

mod chute;
mod pivot;
mod w_wing;

use crate::board::{CandidateSet, CellSet, Digit, Position};
use crate::explain::words::{and, or};
use crate::explain::{ExplanationBuilder, Node, Role, text};
use crate::proof::{Proposition, Step};
use crate::techniques::families::wording::{conclude_by_sight, one_of_is};
use crate::techniques::spotting::{Pivoted, Twins};
use crate::techniques::{Cost, Difficulty, Family, Lesson, Needs, Technique};
pub use chute::Chute;
use pivot::Wing;
use w_wing::WWing;

pub const XY_WING: Technique = Technique {
    id: "xy-wing",
    name: "XY-Wing",
    forum_name: None,
    other_names: &["Y-Wing"],
    family: Family::Wings,
    needs: Needs::Nothing,
    difficulty: Difficulty(42),
    surcharge: |_| 0,
    cost: Cost::Quick,
    lesson: Lesson {
        idea: "A [pivot] cell is X or Y. It [sees] one [wing] that is X or Z, and another that is \
               Y or Z. Whichever digit the pivot takes, one wing becomes Z, so a cell that sees \
               both wings cannot be Z.",
        spotting: "Among the two-candidate cells, look for three that would be a triple if they \
                   shared a [house], but that bend round a corner.",
    },
    example: ":0000:x:+26+7.1+9.841+94.+87...3+5+8+4+62+79+1+5+82+19+467+34+3.8+7...+9+97...+3.48..3+9.+8+4..8+4+5+7+3.9.2..9.4.+8+3.:158 564 267 594::",
    find: |search, found| pivot::find(search, found, 3, 2..=2),
    read: |position, step| Wing::read(position, step, 3, 2..=2),
    figure: Some(&Pivoted { digits: 3, in_pivot: 2 }),
};

pub const XYZ_WING: Technique = Technique {
    id: "xyz-wing",
    name: "XYZ-Wing",
    other_names: &[],
    difficulty: Difficulty(44),
    lesson: Lesson {
        idea: "The [pivot] is X, Y or Z, and [sees] [wings] that are X or Z, and Y or Z. One \
               of the three cells must be Z, so only a cell that sees all three loses it.",
        spotting: "Start from a three-candidate cell. Look for one wing in its box and one \
                   along its [line]; the removals are where the two [houses] overlap.",
    },
    example: ":0000:x:4+58.+9.+3+129+621+53.+8....+2+8+4+956....2.8...+2..+1+8.9.8...+3.12.+2+8.349+5.+1+1+945.+2.+38..5+8.1+2+4+9:641 653 654::",
    find: |search, found| pivot::find(search, found, 3, 3..=3),
    read: |position, step| Wing::read(position, step, 3, 3..=3),
    figure: Some(&Pivoted { digits: 3, in_pivot: 3 }),
    ..XY_WING
};

pub const TECHNIQUES: &[Technique] = &[
    XY_WING,
    XYZ_WING,
    Technique {
        id: "w-wing",
        name: "W-Wing",
        other_names: &[],
        difficulty: Difficulty(44),
        lesson: Lesson {
            idea: "Two cells that do not [see] each other are both X or Z. If both were X, some \
                   [house] would have no place left for X. So one of them is Z, and a cell that \
                   sees both cannot be.",
            spotting: "Find two cells with the same two [candidates]. Then look for a house with \
                       two places for one of the digits, each place seeing one of the cells.",
        },
        example: ":0000:x:3+2..897+1..+71.2+3+6+8+998.+7.+12.+3+7+3+81+96......+3+7+2+198+1+9284+53+7+68.+3..+7+9.1.+17+9+34+86...+9.+1+8.3+7:653::",
        find: w_wing::find,
        read: WWing::read,
        figure: Some(&Twins),
        ..XY_WING
    },
    Technique {
        id: "wxyz-wing",
        name: "WXYZ-Wing",
        other_names: &["Bent quad"],
        difficulty: Difficulty(55),
        lesson: Lesson {
            idea: "A [pivot] and three cells that it [sees] have four digits between them. Three \
                   of the digits can be used only once, because the cells that hold each all see \
                   one another. That fills three cells at most, so the fourth digit, Z, is used \
                   too. A cell that sees every Z of the pattern loses it.",
            spotting: "Look for a quad that spills from a box into a [line], and find the one \
                       digit that could appear in it twice.",
        },
        example: ":0000:x:.3+2+7...5.+5.8+2.9.....+7.3.2..8+4+6.7....2+954.....+37+1.+9.+6..7+2+36+5489+1+659+3+18+47+2+1+84+92+7+5+63:147 869::",
        find: |search, found| pivot::find(search, found, 4, 2..=4),
        read: |position, step| Wing::read(position, step, 4, 2..=4),
        figure: Some(&Pivoted { digits: 4, in_pivot: 4 }),
        ..XY_WING
    },
    chute::TECHNIQUE,
];

/// What goes if one of `holders` is the digit.
fn removals(position: &Position, digit: Digit, holders: CellSet) -> CandidateSet {
    CandidateSet::of(holders.common_peers(position.rules()) & position.places(digit), digit)
}

/// The first beat of a pattern that has two cells with the same two candidates.
fn introduce_twins(position: &Position, twins: CellSet, out: &mut ExplanationBuilder) {
    let digits = position.digits_in(twins);
    out.scene.label(Role::Pattern, "twin cell");
    out.scene.shade_cells(twins, Role::Pattern);
    out.scene.mark(position.among(twins, digits), Role::Pattern);
    out.claim_with(|| Proposition::each_cell_of(position.among(twins, digits)));
    out.say(text!("{twins} can each only be {digits}.", twins = and(twins), digits = or(digits)));
}

/// The last beats of any wing.
fn conclude(step: &Step, holders: Node, out: &mut ExplanationBuilder) {
    out.scene.label(Role::OneIsTrue, "at least one is true");
    out.scene.mark(holders, Role::OneIsTrue);
    out.claim(Proposition::one_of(holders));
    out.say(text!("So in every case, {holders}.", holders = one_of_is(holders)));
    conclude_by_sight(step, holders, out);
}

#[cfg(test)]
mod tests {
    use crate::solve::Solver;
    use crate::techniques::{Wanted, explain, technique};
    use crate::testing::{beats, confined, findings, results};

    #[test]
    fn each_wing_is_found_and_its_near_miss_is_not() {
        for (id, wing, result, near_miss) in [
            ("xy-wing", "r1c1 12, r1c5 13, r5c1 23", "r5c5<>3", "r1c1 12, r1c5 13, r5c2 23"),
            ("xyz-wing", "r1c1 123, r1c5 13, r2c2 23", "r1c23<>3", "r1c1 123, r1c5 13, r5c1 23"),
            (
                "w-wing",
                "r1c1 12, r5c5 12, 1r9 r9c1 r9c5",
                "r1c5,r5c1<>2",
                "r1c1 12, r5c5 12, 1r9 r9c1 r9c6",
            ),
            (
                "wxyz-wing",
                "r1c1 123, r1c5 124, r1c8 124, r2c2 34",
                "r1c23<>4",
                "r1c1 123, r1c5 124, r1c8 124, r2c2 234",
            ),
        ] {
            assert_eq!(results(id, &confined(wing)), [result]);
            assert_eq!(results(id, &confined(near_miss)), [""; 0], "{id}");
        }
    }

    #[test]
    fn a_wing_is_told_case_by_case() {
        let position = confined("r1c1 12, r1c5 13, r5c1 23");
        let step = &findings("xy-wing", &position)[0];
        assert!(beats(&position, step)[2].starts_with("If r1c1 is 1, then r1c5 is not"));
        let notation = explain(&position, step, false).notation;
        assert_eq!(notation.unwrap().line().as_str(), "(3=1)r1c5-(1=2)r1c1-(2=3)r5c1");
    }

    #[test]
    fn a_case_of_a_larger_wing_is_told_as_a_run_of_forced_cells_where_it_is_one() {
        let told = |limits| {
            let position = confined(limits);
            beats(&position, &findings("wxyz-wing", &position)[0])[2].clone()
        };
        let run = told("r1c1 123, r1c5 12, r1c8 124, r2c2 34");
        assert_eq!(run, "If r1c1 is 1, then r1c5 is 2, so r1c8 is 4.");
        let pair = told("r1c1 123, r1c5 124, r1c8 124, r2c2 34");
        assert!(pair.starts_with("If r1c1 is 1, then r1c5 and r1c8 have only 2 and 4"), "{pair}");
    }

    #[test]
    fn a_wing_that_removes_nothing_is_listed_on_request() {
        let position = confined("r1c1 12, r1c5 13, r5c1 23, r5c5 456");
        let solver = Solver::new(&position).only(&[technique("xy-wing").unwrap()]);
        solver.list(&position, Wanted::AllWithIdle, |listing| assert_eq!(listing.steps.len(), 1));
        assert_eq!(results("xy-wing", &position), [""; 0]);
    }
}
