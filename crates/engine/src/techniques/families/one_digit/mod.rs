//! Patterns in the places of one digit, other than fish.

mod overlay;
mod trim;
mod turbots;

pub use trim::trimmed;
pub use turbots::promising_digits;

use crate::techniques::spotting::{BentBox, TwoLinks};
use crate::techniques::{Cost, Difficulty, Family, Lesson, Needs, Technique};
use turbots::{Turbot, TurbotShape};

const SKYSCRAPER: Technique = Technique {
    id: "skyscraper",
    name: "Skyscraper",
    forum_name: None,
    other_names: &[],
    family: Family::OneDigit,
    needs: Needs::Nothing,
    difficulty: Difficulty(40),
    surcharge: |_| 0,
    cost: Cost::Quick,
    lesson: Lesson {
        idea: "Two parallel [lines] each have two places for a digit, and one place of each stands \
               on the same crossing line. Those two cannot both hold the digit, so one of the \
               other two does. A cell that [sees] both of these tops loses it.",
        spotting: "Look for an X-Wing with one corner slid along its line: two towers of \
                   different height on level ground.",
    },
    example: ":0000:x:..+16.9+4...59+42+1+6..4.+6.7..1+9.+9.+7.4+1.+686.1..+9+7417+4.9+6...+6+4+75+1..+9.+5.896.+741+91..+47.6.:818 819 837 548::",
    find: |search, found| turbots::find(search, found, TurbotShape::Skyscraper),
    read: |position, step| Turbot::read(position, step, TurbotShape::Skyscraper),
    figure: Some(&TwoLinks::Parallel),
};

pub const TECHNIQUES: &[Technique] = &[
    SKYSCRAPER,
    Technique {
        id: "two-string-kite",
        name: "Two-string kite",
        other_names: &["Kite"],
        difficulty: Difficulty(41),
        lesson: Lesson {
            idea: "A row and a column each have two places for a digit, and one place of each lies \
                   in the same box. The box has room for only one, so one of the two loose ends \
                   holds the digit. The cell that [sees] both ends loses it.",
            spotting: "Find a box from which a two-place row and a two-place column lead away, and \
                       check the cell in [line] with both of their far ends.",
        },
        example: ":0000:x:+695..7..21.7+9..+5..4.+3...9..+24+1+79..8+5.76....+2..+582.....+71+4+689+25+3+8+325+7+1+4+96+56+94.....:668::",
        find: |search, found| turbots::find(search, found, TurbotShape::Kite),
        read: |position, step| Turbot::read(position, step, TurbotShape::Kite),
        figure: Some(&TwoLinks::Crossing),
        ..SKYSCRAPER
    },
    Technique {
        id: "turbot-fish",
        name: "Turbot fish",
        other_names: &["Turbot crane"],
        difficulty: Difficulty(42),
        lesson: Lesson {
            idea: "Any two [houses] with two places each for a digit work together if a place of \
                   one [sees] a place of the other. At least one of the two remaining places holds \
                   the digit. Skyscrapers and kites are special cases, listed under their own \
                   names.",
            spotting: "Draw the two-place links of one digit, those in boxes too, and look for \
                       two whose ends share a house.",
        },
        example: ":0000:x:..9.+8241...4...2+8.82.4+1+79.3..+28.1+6+3+4...+2..+8+7+1...+7..5+929..+1+7+43+2.+341.2.7.8+2.7.3+8+14+9:326 352 362::",
        find: |search, found| turbots::find(search, found, TurbotShape::Turbot),
        read: |position, step| Turbot::read(position, step, TurbotShape::Turbot),
        figure: Some(&TwoLinks::Any),
        ..SKYSCRAPER
    },
    Technique {
        id: "empty-rectangle",
        name: "Empty rectangle",
        other_names: &["Hinge", "Rectangle elimination"],
        needs: Needs::ClassicBoxes,
        difficulty: Difficulty(43),
        lesson: Lesson {
            idea: "If a digit's places in a box all lie on one row and one column, the box puts it \
                   on one of the two. Add a [line] with two places, one of them on that row: \
                   either its other place holds the digit, or the box's column does. The same goes \
                   with rows and columns exchanged.",
            spotting: "Look for a box whose places form an L, a T or a cross, which leaves a \
                       rectangle of four cells empty. Follow each arm to a two-place line.",
        },
        example: ":0000:x:.+8..+6.+2..+64.+1+2.7.+8.+2...8.6429.+61.+8..4.+18.+9+6+2.8.67.2.....8+29.4+16.1+43+8+69.2+9+62..1.8.:319 519 369 569::",
        find: turbots::find_empty_rectangles,
        read: Turbot::read_empty_rectangle,
        figure: Some(&BentBox),
        ..SKYSCRAPER
    },
    Technique {
        id: "template",
        name: "Template",
        other_names: &["Pattern overlay"],
        difficulty: Difficulty(82),
        cost: Cost::Slow,
        lesson: Lesson {
            idea: "List every complete way to place one digit. A cell that none of them uses \
                   loses the digit, and a cell that all of them use takes it. Such a cell is then \
                   closed to the other digits, which shortens their lists in turn.",
            spotting: "This is bookkeeping rather than a shape. By hand, try it on a digit that \
                       has few places left, starting from the [house] where it has the fewest.",
        },
        example: ":0000:x:.+15..2+9+7.7.219.+6.5.+9+6....+21..4.2.+1+9+696.4..2+5+7+2.+1..+9+438+6.9+2..51.1.79.+6..+2.2....+76+9:882 885 396 485 395 315 891::",
        find: overlay::find,
        read: overlay::Agreement::read,
        figure: None,
        ..SKYSCRAPER
    },
];

#[cfg(test)]
mod tests {
    use crate::testing::{beats, candidate, confined, findings, results};

    #[test]
    fn each_shape_is_found_under_its_own_name_and_not_with_a_place_too_many() {
        let shapes = [
            ("skyscraper", "1r1 r1c1 r1c4, 1r5 r5c1 r5c5", " r5c9", "r46c4,r23c5<>1"),
            ("two-string-kite", "1r1 r1c2 r1c7, 1c1 r2c1 r7c1", " r5c1", "r7c7<>1"),
            ("turbot-fish", "1b1 r1c2 r2c1, 1r7 r7c1 r7c7", " r7c5", "r1c7<>1"),
            ("empty-rectangle", "1r7 r7c1 r7c7, 1b1 r1c2 r1c3 r2c1 r3c1", " r2c2", "r1c7<>1"),
        ];
        for (id, limits, extra_place, result) in shapes {
            assert_eq!(results(id, &confined(limits)), [result]);
            assert_eq!(results(id, &confined(&format!("{limits}{extra_place}"))), [""; 0], "{id}");
        }
        assert_eq!(results("turbot-fish", &confined(shapes[0].1)), [""; 0]);
    }

    #[test]
    fn an_x_wing_is_no_skyscraper() {
        assert_eq!(results("skyscraper", &confined("1r1 r1c1 r1c4, 1r5 r5c1 r5c4")), [""; 0]);
    }

    #[test]
    fn a_template_step_cites_only_the_houses_it_needs() {
        let steps = findings("template", &confined("1r1 r1c2 r1c7, 1c1 r2c1 r7c1"));
        assert_eq!(steps.len(), 1);
        assert_eq!(steps[0].remove, [candidate("1r7c7")]);
        assert_eq!(steps[0].premises, ["1r1", "1c1"].map(|name| name.parse().unwrap()));
        assert_eq!(results("template", &confined("1r1 r1c2 r1c7")), [""; 0]);
    }

    #[test]
    fn a_cell_that_one_digit_needs_narrows_the_templates_of_another() {
        let position = confined("1r1 r1c1, 2r1 r1c1 r1c5");
        let steps = findings("template", &position);
        let step = steps.iter().find(|step| step.place == [candidate("2r1c5")]).unwrap();
        assert!(beats(&position, step)[2].ends_with("uses r1c1, so no other digit can go there."));
    }
}
