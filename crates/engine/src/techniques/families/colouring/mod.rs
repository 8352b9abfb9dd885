//! Colouring: candidates joined by strong links fall into two colours, and one colour is true.

mod cluster;
mod finder;
mod pattern;
mod spreading;
mod wording;

use crate::techniques::spotting::ColourFigure;
use crate::techniques::{Cost, Difficulty, Family, Lesson, Needs, Technique};
use pattern::{Colouring, ColouringKind};

const SIMPLE_COLORS: Technique = Technique {
    id: "simple-colors",
    name: "Simple colouring",
    forum_name: None,
    other_names: &["Simple colors", "Single's chain", "Colour trap", "Colour wrap"],
    family: Family::Colouring,
    needs: Needs::Nothing,
    difficulty: Difficulty(48),
    surcharge: |_| 0,
    cost: Cost::Quick,
    lesson: Lesson {
        idea: "Where a digit has two places in a [house], give them opposite colours, and carry on \
               from each. One colour is true throughout and the other false. A [candidate] that \
               [sees] both colours goes, and a colour that appears twice in a house is the false \
               one.",
        spotting: "Pick a digit with many two-place houses, and colour outward from any of \
                   them.",
    },
    example: ":0000:x:+19...+456+7.57+61+984.+4+68..7+1.9+5.147+6..+8.8+6..5+7+1+4+74+91..6..9+14.6.+27.+675..2.+8+1+8..+7.1..+6:368 985 395 397 398::",
    find: finder::find_simple,
    read: |position, step| Colouring::read(position, step, ColouringKind::Simple),
    figure: Some(&ColourFigure),
};

pub const TECHNIQUES: &[Technique] = &[
    SIMPLE_COLORS,
    Technique {
        id: "multi-colors",
        name: "Multi-colouring",
        other_names: &["Multi-colors", "Colour wing"],
        difficulty: Difficulty(53),
        lesson: Lesson {
            idea: "Colour two separate networks of one digit, each with its own pair of colours. \
                   If a colour of one [sees] a colour of the other, they are not both true, so one \
                   of their opposites is. A colour that sees both colours of the other network is \
                   false.",
            spotting: "When simple colouring stalls, start a second pair of colours, and look for \
                       a [house] where the two networks meet.",
        },
        example: ":0000:x:3..+8....+282...+63..+5.1+3.2.+8.+15+2.38.6.6..2.1+853.+38+5+67+2.1.+8+6.+2..+3.2.+36....87.+5.839+26:928 452 974::",
        find: finder::find_multi,
        read: |position, step| Colouring::read(position, step, ColouringKind::Multi),
        figure: None,
        ..SIMPLE_COLORS
    },
    Technique {
        id: "3d-medusa",
        name: "3D Medusa",
        other_names: &["Medusa colouring"],
        difficulty: Difficulty(60),
        lesson: Lesson {
            idea: "Colour across digits: the two [candidates] of a two-candidate cell get opposite \
                   colours too. A candidate that [clashes] with both colours goes. A colour is \
                   false if it clashes with itself, or would leave a cell with no candidate.",
            spotting: "Start where two-candidate cells are thick, and spread through cells and \
                       [houses] alike. Then check each uncoloured candidate near the network.",
        },
        example: ":0000:x:6+451+39+2+7+8..8..+2+93+43+2+98+74+6+5+1.+6.+9..+1+25......396.9..2.84+7+45+62+98+713......5+6+99.....48+2:383 393 594 196 396 796::",
        find: finder::find_medusa,
        read: |position, step| Colouring::read(position, step, ColouringKind::Medusa),
        figure: None,
        ..SIMPLE_COLORS
    },
];

#[cfg(test)]
mod tests {
    use crate::testing::{beats, candidate, candidates, confined, findings, results};

    const THREE_LINKS: &str = "1r1 r1c1 r1c5, 1c5 r1c5 r5c5, 1r5 r5c5 r5c2";

    #[test]
    fn a_trap_cites_only_the_links_that_it_needs() {
        let position = confined(&format!("{THREE_LINKS}, 1c1 r1c1 r4c1 r9c1, 1b2 r1c5 r2c4"));
        let step = &findings("simple-colors", &position)[0];
        assert_eq!(step.removed(), candidates("1r2c2 1r3c2 1r4c1"));
        assert_eq!(step.premises.len(), 2);
        assert!(!beats(&position, step).concat().contains("r2c4"));
    }

    #[test]
    fn a_colour_that_sees_itself_goes() {
        let position = confined(&format!("{THREE_LINKS}, 1c2 r5c2 r2c2"));
        assert_eq!(results("simple-colors", &position)[0], "r1c1,r2c2,r5c5<>1");
    }

    #[test]
    fn the_links_that_a_clash_does_not_need_are_told_after_it_in_one_sentence() {
        let branch = "1b2 r1c5 r2c4, 1b5 r5c5 r6c6, 1r6 r6c6 r6c9";
        let position = confined(&format!("{THREE_LINKS}, 1c2 r5c2 r2c2, {branch}"));
        let steps = findings("simple-colors", &position);
        let step = steps.iter().find(|step| step.remove.contains(&candidate("1r1c1"))).unwrap();
        let beats = beats(&position, step);
        let (argument, ending) = beats.split_at(beats.len() - 2);
        assert!(!argument.concat().contains("r6c"), "{beats:?}");
        assert!(ending[0].ends_with("links: the 1s of row 6, box 2 and box 5."), "{beats:?}");
    }

    #[test]
    fn two_networks_that_meet_trap_what_sees_their_other_colours() {
        let position = confined("1r1 r1c1 r1c5, 1r5 r5c5 r5c2");
        assert_eq!(results("multi-colors", &position), ["r46c1,r23c2<>1"]);
        assert_eq!(results("simple-colors", &position), [""; 0]);
        assert_eq!(results("multi-colors", &confined("1r1 r1c1 r1c5, 1r5 r5c7 r5c2")), [""; 0]);
    }

    #[test]
    fn medusa_crosses_digits_only_in_cells_with_two_candidates() {
        let links = "1r1 r1c1 r1c5, 2c5 r1c5 r5c5, 2r5 r5c5 r5c1, 2c1 r5c1 r1c1";
        assert_eq!(results("3d-medusa", &confined(links)), [""; 0]);
        let position = confined(&format!("{links}, r1c5 12"));
        assert_eq!(results("3d-medusa", &position), ["r1c1<>3456789, r1c2346789<>2"]);
    }
}
